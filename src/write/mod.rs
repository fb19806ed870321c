//! Changing a text. Every edit is read back, and is given only if it says what was meant.

mod error;
mod frame;
mod fresh;
mod in_place;
mod spelling;

pub use error::WriteError;
pub use fresh::to_task_format;

use crate::finding::Status;
use crate::judge::Judgement;
use crate::options::Input;
use crate::report::quote;
use crate::rules::{CELLS, LONGEST_ENTRY, Position};
use crate::settings::Settings;
use crate::text::trim;
use in_place::Fitting;
use spelling::Spelling;

/// `""` empties the cell.
pub fn set_cell<'a>(text: &'a str, at: Position, entry: &str, settings: &Settings<'a>) -> Result<String, WriteError> {
    let cell = at.cell().ok_or_else(|| WriteError { message: "Rows and columns are counted from 1 to 16.".into() })?;
    let judgement = Judgement::of(Input::Text(text), settings);
    edit(text, &judgement, settings, &[(cell, entry)], false).ok_or_else(|| match judgement.status() {
        Status::Unreadable if !trim(text).is_empty() => WriteError::unreadable(&judgement),
        _ => WriteError { message: format!("{} cannot be written as one entry of this grid.", quote(entry)) },
    })
}

/// The least intrusive way to put entries into cells that changes no other cell. `edits` are in reading order.
pub fn edit<'a>(
    text: &'a str,
    judgement: &Judgement<'a>,
    settings: &Settings,
    edits: &[(usize, &str)],
    must_be_valid: bool,
) -> Option<String> {
    let entry = |cell: usize| if judgement.grid.cells[cell].is_some() { judgement.written(cell) } else { "" };
    let mut wanted: [&str; CELLS] = std::array::from_fn(entry);
    edits.iter().for_each(|&(cell, entry)| wanted[cell] = entry);
    let was_readable = judgement.status() != Status::Unreadable || trim(text).is_empty();
    let reads_back = |edited: &String| {
        let result = Judgement::of(Input::Text(edited), settings);
        // A blank mark that is set as an entry is still a blank mark.
        let is_right = |cell: usize| match result.grid.cells[cell] {
            Some(_) => result.written(cell) == wanted[cell],
            None => {
                wanted[cell].is_empty()
                    || result.written(cell) == wanted[cell] && edits.iter().any(|edit| edit.0 == cell)
            }
        };
        let status = result.status();
        // Givens that were left empty stay so.
        let is_valid = status == Status::Valid || status == Status::Incomplete && wanted.contains(&"");
        (0..CELLS).all(is_right) && (is_valid || !must_be_valid && (status != Status::Unreadable || !was_readable))
    };
    // An edit can tip a guess about other cells, such as whether 0 is a blank. Other blanks settle it, or else a list.
    let list = fresh::list(judgement, &wanted, "");
    if trim(text).is_empty() {
        let rows = fresh::rows(&wanted, fresh::blank_mark(judgement, settings.options.blank, &wanted));
        return [rows.clone(), list + &rows].into_iter().find(reads_back);
    }
    let spelling = Spelling::of(text, judgement);
    let is_edited_or_blank = |&(cell, entry): &(usize, &str)| {
        edits.iter().any(|edit| edit.0 == cell) || entry.is_empty() && !judgement.written(cell).is_empty()
    };
    let with_blanks: Vec<(usize, &str)> = wanted.into_iter().enumerate().filter(is_edited_or_blank).collect();
    let marks = judgement.grid.blank.or(settings.options.blank).into_iter().chain(spelling.blanks());
    let may_add_list = judgement.sheet.list.is_none() && !spelling.is_json;
    for (edits, heading) in [(edits, ""), (&with_blanks, ""), (edits, &list), (&with_blanks, &list)] {
        let clears = edits.iter().any(|(_, entry)| entry.is_empty());
        for blank in
            marks.clone().take(if clears { usize::MAX } else { 1 }).filter(|_| heading.is_empty() || may_add_list)
        {
            let edits: Vec<(usize, &str)> =
                edits.iter().map(|&(cell, new)| (cell, if new.is_empty() { blank } else { new })).collect();
            let ways = [Fitting::InLine, Fitting::AsItComes, Fitting::SpacedOut].into_iter();
            let mut written = ways.filter_map(|fitting| write(text, judgement, settings, &edits, fitting));
            if let Some(edited) = written.find_map(|edited| Some(heading.to_owned() + &edited).filter(reads_back)) {
                return Some(edited);
            }
        }
    }
    None
}

/// A frame that has no room for an entry is widened until it has.
fn write(
    text: &str,
    judgement: &Judgement,
    settings: &Settings,
    edits: &[(usize, &str)],
    fitting: Fitting,
) -> Option<String> {
    let mut written = in_place::write(text, judgement, edits, fitting);
    let mut wider = None::<String>;
    for _ in (0..=LONGEST_ENTRY + 1).take_while(|_| fitting == Fitting::InLine) {
        if written.is_some() {
            break;
        }
        let text = wider.as_deref().unwrap_or(text);
        let widened = frame::widen(text, &Judgement::of(Input::Text(text), settings))?;
        written = in_place::write(&widened, &Judgement::of(Input::Text(&widened), settings), edits, fitting);
        wider = Some(widened);
    }
    written
}
