//! From the input to cells. Nothing here judges the entries.

mod auto;
mod choose;
mod classify;
mod cut;
mod dialects;
mod divide;
mod entries;
mod find;
mod finish;
mod grids;
mod items;
mod limits;
mod sheet;
mod tally;
mod task;
mod trace;

pub use cut::tokens::{bar_columns, tokens};
pub use entries::marks::Grid;
pub use limits::MOST_SLIPS;
pub use sheet::Sheet;
pub use tally::Mark;
pub use task::objection;
pub use trace::trace;

use crate::finding::Kind;
use crate::options::{Format, Input};
use sheet::{MOST_ROWS, Row};
use std::sync::LazyLock;

/// Entries are borrowed strings, so those of a board of numbers must live somewhere.
static NUMERALS: LazyLock<Vec<String>> = LazyLock::new(|| (0..=u8::MAX).map(|number| number.to_string()).collect());

/// What is written where. No setting but the format bears on that, so one sheet serves for several judgements.
pub fn read(input: Input<'_>, format: Format) -> Sheet<'_> {
    match input {
        Input::Text(text) if format == Format::Task => task::read(text),
        Input::Text(text) => auto::read(text, &mut |_, _| ()),
        Input::Cells(cells) => {
            let mut sheet = Sheet::default();
            sheet.place_run("", cells);
            sheet
        }
        Input::Rows(rows) => {
            let mut sheet = Sheet::default();
            let kept = rows.iter().take(MOST_ROWS).map(|row| Row { text: "", cells: row.to_vec() });
            sheet.place("", kept.collect(), rows.len());
            sheet
        }
        Input::Numbers(rows) => {
            let cells: Vec<&str> = rows.as_flattened().iter().map(|&number| &*NUMERALS[usize::from(number)]).collect();
            let mut sheet = Sheet::default();
            sheet.place_run("", &cells);
            sheet
        }
        Input::TooLarge { megabytes } => Sheet::refused(Kind::TooLarge { megabytes }, ""),
    }
}
