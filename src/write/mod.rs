//! Changing a text. Every edit is read back, and is given only if it says what was meant.

mod fresh;
mod in_place;

pub use fresh::to_task_format;

use crate::judge::Judgement;
use crate::options::{Input, Options};
use crate::report::{Problem, Status, quote};
use crate::rules::{CELLS, Position};
use crate::text::{after, before, between, end_of, start_of, trim};
use std::fmt;

/// Why a text cannot be written as asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WriteError {
    /// A sentence for a puzzler.
    pub message: String,
}

impl fmt::Display for WriteError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for WriteError {}

impl WriteError {
    fn unreadable(judgement: &Judgement) -> Self {
        let fault = judgement.sheet.faults.iter().find(|fault| fault.is_about_shape());
        let cause = fault.map(|fault| Problem::new(fault, None).message).unwrap_or_default();
        Self { message: format!("The text must be one 16x16 grid first. {cause}") }
    }
}

/// A part of a text, and what replaces it.
type Patch<'a> = (&'a str, String);

/// The patches must be in order and apart.
fn apply(text: &str, patches: &[Patch]) -> String {
    let (mut patched, mut at) = (String::new(), 0);
    for (old, new) in patches {
        patched += between(text, at, start_of(text, old));
        patched += new;
        at = end_of(text, old);
    }
    patched + after(text, at)
}

/// `""` empties the cell.
pub fn set_cell<'a>(text: &'a str, at: Position, entry: &str, options: &Options<'a>) -> Result<String, WriteError> {
    let cell = at.cell().ok_or_else(|| WriteError { message: "Rows and columns are counted from 1 to 16.".into() })?;
    let judgement = Judgement::of(Input::Text(text), options);
    edit(text, &judgement, options, &[(cell, entry)], false).ok_or_else(|| match judgement.status() {
        Status::Unreadable if !trim(text).is_empty() => WriteError::unreadable(&judgement),
        _ => WriteError { message: format!("{} cannot be written as one entry of this grid.", quote(entry)) },
    })
}

/// The least intrusive way to put entries into cells that changes no other cell. `edits` are in reading order.
pub fn edit<'a>(
    text: &'a str,
    judgement: &Judgement<'a>,
    options: &Options,
    edits: &[(usize, &str)],
    must_be_valid: bool,
) -> Option<String> {
    let entry = |cell: usize| if judgement.grid.cells[cell].is_some() { judgement.written(cell) } else { "" };
    let mut wanted: [&str; CELLS] = std::array::from_fn(entry);
    edits.iter().for_each(|&(cell, entry)| wanted[cell] = entry);
    let was_readable = judgement.status() != Status::Unreadable || trim(text).is_empty();

    let patched = |patches: Vec<Patch>| apply(text, &patches);
    let reads_back = |edited: &String| {
        let result = Judgement::of(Input::Text(edited), options);
        // A blank mark that is set as an entry is still a blank mark.
        let is_right = |cell: usize| match result.grid.cells[cell] {
            Some(_) => result.written(cell) == wanted[cell],
            None => {
                wanted[cell].is_empty()
                    || result.written(cell) == wanted[cell] && edits.iter().any(|edit| edit.0 == cell)
            }
        };
        let status = result.status();
        (0..CELLS).all(is_right)
            && (status == Status::Valid || !must_be_valid && (status != Status::Unreadable || !was_readable))
    };

    let own_mark = judgement.grid.blank.or(options.blank);
    let clears = edits.iter().any(|(_, entry)| entry.is_empty());
    let marks = [own_mark.unwrap_or("."), ".", "-", "?"];
    let in_place = || {
        marks
            .into_iter()
            .take(if clears { 4 } else { 1 })
            .filter_map(|mark| in_place::patches(text, judgement, edits, mark))
    };
    if let Some(edited) = in_place().map(patched).find(reads_back) {
        return Some(edited);
    }
    if !was_readable {
        return None;
    }
    // An edit can tip a guess about other cells, such as whether 0 is a blank. A list settles it.
    let list = fresh::list(judgement, &wanted);
    let listed = |mut patches: Vec<Patch<'a>>| {
        patches.insert(0, (before(text, 0), list.clone()));
        patches
    };
    let is_listless = judgement.sheet.list.is_none();
    let rows = fresh::rows(&wanted, fresh::blank_mark(judgement, options, &wanted));
    let mut others = Vec::new();
    others.extend(in_place().next().filter(|_| is_listless).map(listed));
    others.extend(fresh::over_rows(text, judgement, &rows));
    others.extend(is_listless.then(|| vec![(text, rows.clone())]));
    others.push(vec![(text, list.clone() + &rows)]);
    others.into_iter().map(patched).find(reads_back)
}
