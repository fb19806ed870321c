//! Finds the records of a CSV, of JSON or the like that are as their neighbours are, but have no grid in its place.

use crate::alphabet::{is_word_for_nothing, is_wordy};
use crate::read::limits::LONG_RUN;
use crate::rules::{CELLS, Characters};
use crate::text::{after, before, between, end_of, is_space, start_of};

/// What ends a field of a table.
const DELIMITERS: Characters = Characters::of(",;\t|");
/// That, and what ends the name of a value.
const PUNCTUATION: Characters = DELIMITERS.with(Characters::of(":="));
/// A record starts after one of these.
const RECORD_STARTS: [u8; 3] = *b"\n\r{";
/// In bytes: enough for a few other grids.
const LONGEST_LEAD: usize = 8 * CELLS;
/// The first so many grids show what the records are like.
const MODELS: usize = 8;

/// `grids` are the parts of the text that were read, in order. Each result is the place where a grid should be.
pub fn missing_grids<'a>(text: &'a str, grids: &[&'a str]) -> Vec<&'a str> {
    let mut models: Vec<&str> = Vec::new();
    for lead in grids.iter().take(MODELS).filter_map(|grid| lead_of(text, grid)) {
        models.extend(models.iter().all(|model| lead_like(model, lead) != Some(lead)).then_some(lead));
    }
    let (mut missing, mut start, mut next) = (Vec::new(), 0, 0);
    while start < text.len() && !models.is_empty() {
        let record = record_at(text, start);
        next += grids[next..].iter().take_while(|grid| end_of(text, grid) <= start).count();
        let neighbours = [next.checked_sub(1).map(|last| grids[last]), grids.get(next).copied()];
        let is_within_grid = neighbours[1].is_some_and(|grid| start_of(text, grid) < start);
        for lead in models.iter().filter(|_| !is_within_grid).filter_map(|model| lead_like(model, record)) {
            let value = value_after(record, lead);
            let place = between(text, end_of(text, lead).saturating_sub(1).max(start), end_of(text, value));
            let mut later =
                grids[next..].iter().take_while(|grid| start_of(text, grid) < end_of(text, record) + LONG_RUN);
            let is_taken = |grid: &&str| {
                start_of(text, grid) < end_of(text, place) && end_of(text, grid) > end_of(text, lead)
                    || lead_of(text, grid).is_some_and(|own| std::ptr::eq(own, lead))
            };
            if stands_for_grid(lead, value, neighbours.map(|grid| grid.map(|grid| lead_of(text, grid))))
                && !later.any(is_taken)
            {
                missing.push(place);
                break;
            }
        }
        start += record.len() + 1;
    }
    missing
}

fn record_at(text: &str, start: usize) -> &str {
    let [a, b, c] = RECORD_STARTS;
    let rest = after(text, start);
    before(rest, memchr::memchr3(a, b, c, rest.as_bytes()).unwrap_or(rest.len()))
}

/// A record up to the last punctuation before its grid, such as `7,` or `"id": 7, "grid":`. Code has none.
fn lead_of<'a>(text: &'a str, grid: &str) -> Option<&'a str> {
    let above = before(text, start_of(text, grid));
    let opened =
        above.trim_end_matches(|character| is_space(character) && character != '\t' || "\"'[".contains(character));
    // The rows of a list may start on a later line than its bracket.
    let above = after(above, opened.len()).find('[').map_or(above, |bracket| before(above, opened.len() + bracket));
    let length = above.bytes().rev().take(LONGEST_LEAD).take_while(|byte| !RECORD_STARTS.contains(byte)).count();
    let record = above.get(above.len() - length..).filter(|_| length < LONGEST_LEAD)?;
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
/// word for nothing does, since the lines of a log start alike too. `neighbours` are the leads of the nearest grids.
fn stands_for_grid(lead: &str, value: &str, neighbours: [Option<Option<&str>>; 2]) -> bool {
    let word = value.trim_matches(|character| is_space(character) || "\"'[]}/>".contains(character));
    let is_nothing = is_word_for_nothing(word) || word.is_empty() && (!lead.is_empty() || value.contains("\"\""));
    let is_field = lead.bytes().next_back().is_some_and(|byte| DELIMITERS.has(byte));
    let is_prose = is_field && value.starts_with(' ') && word.contains(' ');
    let could_be_header = neighbours[0].is_none() && (count_numbers(lead) == 0 || word.parse::<u8>().is_ok());
    let is_named = lead.ends_with("\":") || lead.ends_with("':") || lead.ends_with('=') && lead.contains('<');
    let is_numbered = count_numbers(lead) == 1 && !neighbours.contains(&Some(Some(lead)));
    is_nothing || is_named || if is_field { !is_prose && !could_be_header } else { is_numbered }
}
