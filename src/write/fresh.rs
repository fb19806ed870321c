//! Laying a grid out afresh, in the task's format.

use super::error::WriteError;
use crate::alphabet;
use crate::finding::{Kind, Status};
use crate::judge::Judgement;
use crate::options::Input;
use crate::report::quote;
use crate::rules::{CELLS, Characters, SIDE};
use crate::settings::Settings;
use crate::text::words;
use crate::verdict;

pub fn to_task_format(input: Input, settings: &Settings) -> Result<String, WriteError> {
    let judgement = Judgement::of(input, settings);
    if judgement.status() == Status::Unreadable {
        return Err(WriteError::unreadable(&judgement));
    }
    // A wrong grid keeps its wrong entries, but rewriting must not be what makes a grid wrong.
    let is_unwritable = |entry: &&str| match judgement.status() {
        Status::Invalid => words(entry).next() != Some(entry),
        _ => !Characters::ALLOWED.spells(entry),
    };
    if let Some(entry) = judgement.grid.entries.iter().map(|entry| entry.text).find(is_unwritable) {
        let message = format!("The task's format cannot hold {}. It has only 0-9, a-z, A-Z and : . ; _", quote(entry));
        return Err(WriteError { message });
    }
    let cells = std::array::from_fn(|cell| judgement.grid.entry(cell).unwrap_or_default());
    let is_needed =
        |mark: &str| !cells.contains(&"") || cells.iter().any(|cell| Characters::of(cell).meets(Characters::of(mark)));
    // With `blank: "0"`, a list that kept its 0 would make the gaps entries again. So the caller's mark leaves the list,
    // or else gives way to a free one. Whole rows of dashes may pass for rules, but never rows of question marks.
    let marks = [blank_mark(&judgement, settings.options.blank, &cells), blank_mark(&judgement, None, &cells), "?"];
    let write = |mark: &str| list(&judgement, &cells, if is_needed(mark) { "" } else { mark }) + &rows(&cells, mark);
    let refusal = || WriteError { message: "The task's format cannot hold this grid and keep its verdict.".into() };
    marks.into_iter().map(write).find(|text| reads_back(text, &judgement, settings)).ok_or_else(refusal)
}

/// Whether a reader who is told nothing of blanks finds the same gaps and the same verdict.
fn reads_back(text: &str, original: &Judgement, settings: &Settings) -> bool {
    let result = Judgement::of(Input::Text(text), &Settings::default());
    let is_gap_kept = |(read, written): (&Option<u16>, &Option<u16>)| match original.status() {
        // A stray dot that was an entry of a wrong board passes for a gap.
        Status::Invalid => written.is_some() || read.is_none(),
        _ => read.is_none() == written.is_none(),
    };
    result.status() != Status::Unreadable
        && result.grid.cells.iter().zip(&original.grid.cells).all(is_gap_kept)
        && (verdict::is_valid(text) == (original.status() == Status::Valid)
            // A changed given, or an entry that was not stated, shows only beside the options.
            || settings.go_beyond_text() && Judgement::of(Input::Text(text), settings).status() == original.status())
}

/// The first line: the text's own list, or else the characters of the entries, those still to be filled in too.
pub fn list(judgement: &Judgement, cells: &[&str; CELLS], left_out: &str) -> String {
    let (mut line, left_out) = (String::new(), Characters::of(left_out));
    if let Some(list) = judgement.sheet.list {
        let bad_items = judgement.sheet.faults.iter().filter(|fault| matches!(fault.kind, Kind::BadListItem));
        line += &spell_out(list.usable.without(left_out));
        for fault in bad_items {
            line += fault.at;
            line.push(' ');
        }
    } else {
        let mut names: Vec<String> = Vec::new();
        let known = judgement.grid.entries.iter().take(judgement.grid.known).map(|entry| &entry.text);
        for cell in cells.iter().filter(|cell| !cell.is_empty()).chain(known) {
            names.extend((!names.iter().any(|name| name == cell)).then(|| String::from(*cell)));
        }
        if cells.contains(&"") {
            alphabet::fill(&mut names, judgement.grid.blank, None);
        }
        line = spell_out(Characters::of(&names.iter().fold(String::new(), |all, name| all + name)).without(left_out));
    }
    line.pop();
    line + "\n"
}

fn spell_out(characters: Characters) -> String {
    let mut items = String::new();
    for byte in characters.iter().filter(|&byte| Characters::ALLOWED.has(byte)) {
        items.push(byte.into());
        items.push(' ');
    }
    items
}

/// The caller's mark, or else one that neither the list nor an entry uses.
pub fn blank_mark<'a>(judgement: &Judgement, blank: Option<&'a str>, cells: &[&str; CELLS]) -> &'a str {
    let is_free = |mark: &&str| {
        let is_listed = judgement.sheet.list.is_some_and(|list| list.usable.spells(mark));
        let known = judgement.grid.entries.iter().take(judgement.grid.known).map(|entry| &entry.text);
        !is_listed && !cells.iter().chain(known).any(|entry| Characters::of(entry).spells(mark))
    };
    blank.filter(|mark| !mark.is_empty()).or([".", "-", "?"].into_iter().find(is_free)).unwrap_or("*")
}

pub fn rows(cells: &[&str; CELLS], blank: &str) -> String {
    let mut rows = String::new();
    for (cell, entry) in cells.iter().enumerate() {
        rows += if entry.is_empty() { blank } else { entry };
        rows.push(if cell % SIDE == SIDE - 1 { '\n' } else { ' ' });
    }
    rows
}
