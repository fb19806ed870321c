//! From the input to cells. Nothing here judges the entries.

mod auto;
mod blanks;
mod known;
mod marks;
mod matching;
mod sheet;
mod tally;
mod task;

pub use auto::tokens::{bar_columns, tokens};
pub use marks::Grid;
pub use sheet::Sheet;
pub use tally::Mark;
pub use task::objection;

use crate::finding::Kind;
use crate::options::{Format, Input};
use crate::terms::Terms;
use sheet::{MOST_ROWS, Row};

pub fn read<'a>(input: Input<'a>, terms: &Terms<'a>) -> (Sheet<'a>, Grid<'a>) {
    let options = &terms.options;
    let mut sheet = match input {
        Input::Text(text) if options.format == Format::Task => task::read(text),
        Input::Text(text) => auto::read(text),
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
        Input::TooLarge { megabytes } => Sheet::refused(Kind::TooLarge { megabytes }, ""),
    };
    let may_guess = matches!(input, Input::Text(_)) && options.format == Format::Auto;
    let grid = Grid::new(&mut sheet, terms, may_guess);
    (sheet, grid)
}
