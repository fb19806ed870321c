//! The code and the sentence for each thing that the reader assumes.

use super::phrases::{counted, quote};
use super::{Locator, Note};
use crate::finding::{Assumed, Assumption};
use crate::read::Style;

pub fn word((assumption, at): Assumed, locator: &Locator) -> Note {
    let line = || locator.clone().span(at).map_or(1, |span| span.line);
    let about_line = |rest: &str| format!("Line {} was read as {rest}.", line());
    let about_mark = |rest: &str| format!("{} was read as {rest}.", quote(at));
    let (code, message) = match assumption {
        Assumption::LostLineBreaks => {
            ("line-breaks-lost", "The text has no line breaks, so it was cut into a list and 16 rows.".into())
        }
        Assumption::Layout { style, is_in_rows } => {
            let separator = match style {
                Style::Tabs => "tabs between the cells",
                Style::Commas => "commas between the cells",
                Style::Semicolons => "semicolons between the cells",
                Style::Spaces => "spaces between the cells",
                Style::Boxes => "bars between the boxes",
                Style::Bars => "bars between the cells",
                Style::Frame => "a frame, in which a space may be an empty cell",
                Style::Characters => "one character to a cell",
                Style::Loose => "spaces, commas or brackets between the cells",
            };
            (
                "layout",
                format!("The grid was read as {} with {separator}.", if is_in_rows { "rows" } else { "one run" }),
            )
        }
        Assumption::NoList => ("no-list", "There is no list of usable characters, so any 16 entries will do.".into()),
        Assumption::List => ("list-assumed", about_line("the list of usable characters. If it is not, delete it")),
        Assumption::ListLikeRow => {
            ("list-or-row", about_line("the list of usable characters. If it is a row, the grid has a row too many"))
        }
        Assumption::SizeLine => ("size-line", about_line("the size of the grid")),
        Assumption::ColumnLabels => ("column-labels", about_line("column labels")),
        Assumption::RowLabels => ("row-labels", "The first item of each row was read as its label.".into()),
        Assumption::EmptyColumns => ("empty-columns", "Empty columns beside the boxes were skipped.".into()),
        Assumption::EmptyRows => ("empty-rows", about_line("a rule or a gap, not as a row of empty cells")),
        Assumption::Skipped { lines } => {
            let others = if lines > 1 {
                format!(", and {}", counted(lines - 1, "more piece", "more pieces"))
            } else {
                String::new()
            };
            ("text-skipped", format!("Text on line {} ({}) was skipped{others}.", line(), quote(at)))
        }
        Assumption::Ellipsis => ("ellipsis", about_mark("three full stops")),
        Assumption::Blank => {
            ("blank-assumed", about_mark("an empty cell. If it is an entry, set the blank mark to another or to none"))
        }
        Assumption::NotBlank => {
            ("entry-assumed", about_mark("an entry. If it is an empty cell, set it as the blank mark"))
        }
        Assumption::CaseIgnored => (
            "case-ignored",
            "Small and capital letters were read as the same entry, since there are more than 16 otherwise. \
             To tell them apart, list the usable characters on the first line."
                .into(),
        ),
    };
    Note { code, message }
}
