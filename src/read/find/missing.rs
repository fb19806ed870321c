//! Finds the records of a CSV, of JSON or the like that are as their neighbours are, but have no grid in its place.

use crate::alphabet::{is_word_for_nothing, is_wordy};
use crate::rules::{CELLS, Characters};
use crate::text::{after, before, between, end_of, is_space, start_of};
use std::ptr;

/// What ends a field of a table.
const DELIMITERS: Characters = Characters::of(",;\t|");
/// That, and what ends the name of a value.
const PUNCTUATION: Characters = DELIMITERS.with(Characters::of(":="));
/// A record starts after one of these.
const RECORD_STARTS: [char; 3] = ['\n', '\r', '{'];
/// In bytes: enough for a few other grids.
const LONGEST_LEAD: usize = 8 * CELLS;
/// The first so many grids show what the records are like.
const MODELS: usize = 8;

/// `grids` are the parts of the text that were read, in order. Each result is the place where a grid should be.
pub fn missing_grids<'a>(text: &'a str, grids: &[&'a str]) -> Vec<&'a str> {
    let leads: Vec<Option<&str>> = grids.iter().map(|grid| lead_of(before(text, start_of(text, grid)))).collect();
    let mut models: Vec<&str> = Vec::new();
    for &lead in leads.iter().take(MODELS).flatten() {
        models.extend(models.iter().all(|model| lead_like(model, lead) != Some(lead)).then_some(lead));
    }
    let mut missing = Vec::new();
    for next in 0..=grids.len() {
        let previous = next.checked_sub(1);
        let start = previous.map_or(0, |previous| end_of(text, grids[previous]));
        let end = grids.get(next).map_or(text.len(), |grid| start_of(text, grid));
        let neighbours = Neighbours {
            has_previous: previous.is_some(),
            leads: [previous.and_then(|previous| leads[previous]), leads.get(next).copied().flatten()],
        };
        // The record of the last grid may have a place for another.
        let from = last_record(before(text, start)).map_or(start, |record| start_of(text, record));
        for record in between(text, from, end).split(RECORD_STARTS).filter(|record| !record.is_empty()) {
            let is_free = |lead: &&str| {
                end_of(text, lead) >= start && !neighbours.leads[1].is_some_and(|own| ptr::eq(own, *lead))
            };
            let mut leads = models.iter().filter_map(|model| lead_like(model, record)).filter(is_free);
            if let Some(lead) = leads.find(|lead| stands_for_grid(lead, value_after(record, lead), &neighbours)) {
                let value = value_after(record, lead);
                missing.push(between(text, start_of(text, lead).max(start), end_of(text, value)));
            }
        }
    }
    missing
}

/// The nearest grids before and after a place.
struct Neighbours<'a> {
    has_previous: bool,
    leads: [Option<&'a str>; 2],
}

/// The record in which a text ends, unless that is very long.
fn last_record(text: &str) -> Option<&str> {
    let length =
        text.bytes().rev().take(LONGEST_LEAD).take_while(|&byte| !RECORD_STARTS.contains(&byte.into())).count();
    (length < LONGEST_LEAD).then(|| after(text, text.len() - length))
}

/// A record up to the last punctuation before its grid, such as `7,` or `"id": 7, "grid":`. Code has none.
fn lead_of(above_grid: &str) -> Option<&str> {
    let opened = above_grid.trim_end_matches([' ', '\n', '\r', '"', '\'', '[']);
    // The rows of a list may start on a later line than its bracket.
    let bracket = after(above_grid, opened.len()).find('[');
    let record = last_record(bracket.map_or(above_grid, |bracket| before(above_grid, opened.len() + bracket)))?;
    let lead = before(record, punctuation(record).last().map_or(0, |(at, _)| at + 1));
    (!lead.ends_with(" =") && !record.contains('(')).then_some(lead)
}

fn punctuation(text: &str) -> impl Iterator<Item = (usize, u8)> {
    text.bytes().enumerate().take(LONGEST_LEAD).filter(|&(_, byte)| PUNCTUATION.has(byte))
}

/// The start of a record, if it has the punctuation of the model and ends in the same name. A header has no numbers.
fn lead_like<'a>(model: &str, record: &'a str) -> Option<&'a str> {
    let (mut own, mut end) = (punctuation(record), 0);
    for (_, byte) in punctuation(model) {
        end = own.next().filter(|&(_, other)| other == byte)?.0 + 1;
    }
    let lead = before(record, end);
    let has_same_name = !model.ends_with([':', '=']) || last_name(model).eq(last_name(lead));
    (has_same_name && count_numbers(lead).min(1) == count_numbers(model).min(1) && is_wordy(lead) == is_wordy(model))
        .then_some(lead)
}

/// Backwards, and without its digits.
fn last_name(lead: &str) -> impl Iterator<Item = u8> {
    lead.bytes().rev().skip(1).take_while(|&byte| !PUNCTUATION.has(byte)).filter(u8::is_ascii_alphabetic)
}

fn count_numbers(text: &str) -> usize {
    text.split(|character: char| !character.is_ascii_digit()).filter(|digits| !digits.is_empty()).count()
}

fn value_after<'a>(record: &'a str, lead: &str) -> &'a str {
    let rest = after(record, lead.len());
    before(rest, rest.bytes().take(LONGEST_LEAD).position(|byte| DELIMITERS.has(byte)).unwrap_or(rest.len()))
}

/// Any value in a table, in JSON or in XML does, and so does any in a line with a number of its own. Elsewhere only a
/// word for nothing does, since the lines of a log start alike too.
fn stands_for_grid(lead: &str, value: &str, neighbours: &Neighbours) -> bool {
    let word = value.trim_matches(|character| is_space(character) || "\"'[]}/>".contains(character));
    if !is_wordy(lead) {
        // An item of a list in JSON. A bare `None` or `nil` is more likely what a program returned.
        return word == "null" || word.is_empty() && value.contains("\"\"");
    }
    let is_nothing = is_word_for_nothing(word) || word.is_empty();
    let is_field = lead.bytes().next_back().is_some_and(|byte| DELIMITERS.has(byte));
    let is_prose = value.starts_with(' ') && word.contains(' ');
    let could_be_header = !neighbours.has_previous && (count_numbers(lead) == 0 || word.parse::<u8>().is_ok());
    let is_named = lead.ends_with("\":") || lead.ends_with("':") || lead.ends_with('=') && lead.contains('<');
    let is_numbered = count_numbers(lead) == 1 && !neighbours.leads.contains(&Some(lead));
    is_nothing || is_named || if is_field { !is_prose && !could_be_header } else { is_numbered }
}
