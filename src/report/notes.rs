//! The code and the sentence for each thing that the reader assumes.

use super::codes::NoteCode;
use super::locate::Locator;
use super::phrases::{counted, quote};
use crate::alphabet::Family;
use crate::finding::{Assumed, Assumption, ListFault};
use crate::rules::SIDE;

/// One thing that was assumed in reading.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Note {
    /// What kind it is. Match on this, and never on the message.
    pub code: NoteCode,
    /// A sentence for a puzzler. Later releases may reword it.
    pub message: String,
    /// Whether another reading was nearly as likely, and gives other cells or another status.
    pub doubtful: bool,
}

impl Note {
    pub(crate) fn new(Assumed { what, at, is_doubtful }: Assumed, locator: &Locator) -> Self {
        let (code, message) = word(what, at, locator);
        Self { code, message, doubtful: is_doubtful }
    }

    pub(crate) fn on_puzzle(doubt: &str) -> Self {
        Self { code: NoteCode::PuzzleAssumed, message: doubt.into(), doubtful: true }
    }
}

fn word(assumption: Assumption, at: &str, locator: &Locator) -> (NoteCode, String) {
    let line = || locator.clone().span(at).map_or(1, |span| span.line);
    let about_line = |rest: &str| format!("Line {} was read as {rest}.", line());
    let about_mark = |rest: &str| format!("{} was read as {rest}.", quote(at));
    match assumption {
        Assumption::LostLineBreaks => {
            (NoteCode::LineBreaksLost, "The text has no line breaks, so it was cut into a list and 16 rows.".into())
        }
        Assumption::Layout { dialect, is_in_rows } => (
            NoteCode::Layout,
            format!("The grid was read as {} with {dialect}.", if is_in_rows { "rows" } else { "one run" }),
        ),
        Assumption::NoList => {
            (NoteCode::NoList, "There is no list of usable characters, so any 16 entries will do.".into())
        }
        Assumption::List => {
            (NoteCode::ListAssumed, about_line("the list of usable characters. If it is not, delete it"))
        }
        Assumption::ListLikeRow => (
            NoteCode::ListOrRow,
            about_line("the list of usable characters. If it is a row, the grid has a row too many"),
        ),
        Assumption::SizeLine => (NoteCode::SizeLine, about_line("the size of the grid")),
        Assumption::ColumnLabels => (NoteCode::ColumnLabels, about_line("column labels")),
        Assumption::RowLabels => (NoteCode::RowLabels, "The first item of each row was read as its label.".into()),
        Assumption::EmptyColumns => (NoteCode::EmptyColumns, "Empty columns beside the boxes were skipped.".into()),
        Assumption::EmptyRows => (NoteCode::EmptyRows, about_line("a rule or a gap, not as a row of empty cells")),
        Assumption::Decoration => (
            NoteCode::DecorationSkipped,
            format!("Text beside the cells, such as {} on line {}, was skipped.", quote(at), line()),
        ),
        Assumption::Skipped { lines } => {
            let others = if lines > 1 {
                format!(", and {}", counted(lines - 1, "more piece", "more pieces"))
            } else {
                String::new()
            };
            (NoteCode::TextSkipped, format!("Text on line {} ({}) was skipped{others}.", line(), quote(at)))
        }
        Assumption::Ellipsis => (NoteCode::Ellipsis, about_mark("three full stops")),
        Assumption::Blank => (
            NoteCode::BlankAssumed,
            about_mark("an empty cell. If it is an entry, set the blank mark to another or to none"),
        ),
        Assumption::NotBlank => {
            (NoteCode::EntryAssumed, about_mark("an entry. If it is an empty cell, set it as the blank mark"))
        }
        Assumption::CaseIgnored => (
            NoteCode::CaseIgnored,
            "Small and capital letters were read as the same entry, since there are more than 16 otherwise. \
             To tell them apart, list the usable characters on the first line."
                .into(),
        ),
        Assumption::DecimalsIgnored => {
            (NoteCode::DecimalsIgnored, "Numbers such as 5 and 5.0 were read as the same entry.".into())
        }
        Assumption::MatchedByRank { input, puzzle } => {
            let range = |family: Family| format!("{} to {}", family.member(0, false), family.member(SIDE - 1, false));
            (
                NoteCode::MatchedByRank,
                format!(
                    "The puzzle's entries, {}, were matched in order with the grid's, {}.",
                    range(puzzle),
                    range(input)
                ),
            )
        }
        Assumption::TaskJudgeDisagrees { list, has_text_after } => {
            let list = match list {
                Some(ListFault::Missing) => "line 1 does not list the usable characters",
                Some(ListFault::Unspaced) => "line 1 has no spaces between the usable characters",
                None => "",
            };
            let joint = if has_text_after && !list.is_empty() { " and " } else { "" };
            let text_after = if has_text_after { "text follows the grid" } else { "" };
            (
                NoteCode::TaskJudgeDisagrees,
                format!(
                    "The grid is valid, but the task's judge would say INVALID, because {list}{joint}{text_after}."
                ),
            )
        }
    }
}
