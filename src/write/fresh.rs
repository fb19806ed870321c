//! Laying a grid out afresh, in the task's format.

use super::error::WriteError;
use crate::alphabet;
use crate::finding::{Kind, Status};
use crate::judge::Judgement;
use crate::options::{Input, Options};
use crate::report::quote;
use crate::rules::{CELLS, Characters, SIDE};
use crate::text::Words;
use crate::verdict;

pub fn to_task_format(input: Input, options: &Options) -> Result<String, WriteError> {
    let judgement = Judgement::of(input, options);
    if judgement.status() == Status::Unreadable {
        return Err(WriteError::unreadable(&judgement));
    }
    // A wrong grid keeps its wrong entries, but rewriting must not be what makes a grid wrong.
    let is_unwritable = |entry: &&str| match judgement.status() {
        Status::Invalid => Words(entry).next() != Some(entry),
        _ => !Characters::ALLOWED.spells(entry),
    };
    if let Some(entry) = judgement.grid.entries.iter().map(|entry| entry.text).find(is_unwritable) {
        let message = format!("The task's format cannot hold {}. It has only 0-9, a-z, A-Z and : . ; _", quote(entry));
        return Err(WriteError { message });
    }
    let cells = std::array::from_fn(|cell| judgement.grid.entry(cell).unwrap_or_default());
    let reads_back = |text: &String, options: &Options| {
        let result = Judgement::of(Input::Text(text), options);
        let has_same_gaps = result.grid.cells.iter().zip(cells).all(|(read, cell)| read.is_none() == cell.is_empty());
        verdict::is_valid(text) == (judgement.status() == Status::Valid)
            && (has_same_gaps || judgement.status() == Status::Invalid)
    };
    // A listed blank could complete the grid for a reader who is not told of it. So it leaves the list if no entry
    // needs it, and otherwise gives way to another mark.
    let own = blank_mark(&judgement, options, &cells);
    let is_needed = !cells.contains(&"") || cells.iter().any(|cell| Characters::of(cell).meets(Characters::of(own)));
    let list_for_own = list(&judgement, &cells, if is_needed { "" } else { own });
    let other = blank_mark(&judgement, &Options::default(), &cells);
    [
        (list_for_own + &rows(&cells, own), *options),
        (list(&judgement, &cells, "") + &rows(&cells, other), Options::default().with_blank(other)),
    ]
    .into_iter()
    .find_map(|(text, options)| reads_back(&text, &options).then_some(text))
    .ok_or_else(|| WriteError { message: "The task's format cannot hold this grid and keep its verdict.".into() })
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
        for cell in cells.iter().filter(|cell| !cell.is_empty()) {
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
pub fn blank_mark<'a>(judgement: &Judgement, options: &Options<'a>, cells: &[&str; CELLS]) -> &'a str {
    let is_free = |mark: &&str| {
        let is_listed = judgement.sheet.list.is_some_and(|list| list.usable.spells(mark));
        !is_listed && !cells.iter().any(|cell| Characters::of(cell).spells(mark))
    };
    options.blank.filter(|mark| !mark.is_empty()).or([".", "-", "?"].into_iter().find(is_free)).unwrap_or("*")
}

pub fn rows(cells: &[&str; CELLS], blank: &str) -> String {
    let mut rows = String::new();
    for (cell, entry) in cells.iter().enumerate() {
        rows += if entry.is_empty() { blank } else { entry };
        rows.push(if cell % SIDE == SIDE - 1 { '\n' } else { ' ' });
    }
    rows
}
