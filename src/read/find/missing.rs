//! Finds the items of a CSV, of JSON or the like that are as their neighbours are, but have no grid in its place.
//!
//! In `{"id": 7, "grid": "70E9…"}` the grid's *lead* is `"id": 7, "grid":`. The leads of the first grids are the
//! *models*. `{"id": 8, "grid": null}` starts with a lead like a model, and its value, `null`, is no grid.

use crate::alphabet::{is_word_for_nothing, is_wordy};
use crate::rules::{CELLS, Characters};
use crate::text::{after, before, between, end_of, is_space, start_of};
use std::ptr;

/// What ends a field of a table.
const FIELD_ENDS: Characters = Characters::of(",;\t|");
/// That, and what ends the name of a value.
const PUNCTUATION: Characters = FIELD_ENDS.with(Characters::of(":="));
/// An item starts after one of these.
const ITEM_STARTS: [char; 3] = ['\n', '\r', '{'];
/// In bytes: enough for a few other grids.
const LONGEST_LEAD: usize = 8 * CELLS;
/// The first so many grids show what the items are like.
const MODELS: usize = 8;

/// `gaps` are the text before the first grid, between each two, and after the last. Each result is a lead with its value.
pub fn items_without_grids<'a>(text: &'a str, gaps: &[&'a str]) -> Vec<&'a str> {
    let leads: Vec<Option<&str>> =
        gaps[..gaps.len() - 1].iter().map(|gap| lead_of(before(text, end_of(text, gap)))).collect();
    let mut models: Vec<&str> = Vec::new();
    for &lead in leads.iter().take(MODELS).flatten() {
        models.extend(models.iter().all(|model| lead_like(model, lead) != Some(lead)).then_some(lead));
    }
    let mut missing = Vec::new();
    for (at, gap) in gaps.iter().enumerate() {
        let (start, next_lead) = (start_of(text, gap), leads.get(at).copied().flatten());
        let neighbours = Neighbours {
            after_previous: (at > 0).then_some(gap),
            leads: [at.checked_sub(1).and_then(|previous| leads[previous]), next_lead],
        };
        // The item of the last grid may have a place for another.
        let from = last_item(before(text, start)).map_or(start, |item| start_of(text, item));
        let is_in_gap = |lead: &&str| end_of(text, lead) >= start && !next_lead.is_some_and(|own| ptr::eq(own, *lead));
        for item in between(text, from, end_of(text, gap)).split(ITEM_STARTS).filter(|item| !item.is_empty()) {
            let mut leads = models.iter().filter_map(|model| lead_like(model, item)).filter(is_in_gap);
            if let Some(lead) = leads.find(|lead| stands_for_grid(item, lead, &neighbours)) {
                missing.push(between(text, start_of(text, lead).max(start), end_of(text, value_after(item, lead))));
            }
        }
    }
    missing
}

/// The nearest grids before and after a place.
struct Neighbours<'a> {
    /// The text that follows the grid before, if there is one.
    after_previous: Option<&'a str>,
    leads: [Option<&'a str>; 2],
}

/// The item in which a text ends, unless that is very long.
fn last_item(text: &str) -> Option<&str> {
    let ([a, b, c], tail) =
        (ITEM_STARTS.map(|start| start as u8), &text.as_bytes()[text.len().saturating_sub(LONGEST_LEAD)..]);
    let length = tail.len() - memchr::memrchr3(a, b, c, tail).map_or(0, |at| at + 1);
    (length < LONGEST_LEAD).then(|| after(text, text.len() - length))
}

/// An item up to the last punctuation before its grid, such as `7,` or `"id": 7, "grid":`. Code has none.
fn lead_of(above_grid: &str) -> Option<&str> {
    let opened = above_grid.trim_end_matches([' ', '\n', '\r', '"', '\'', '[']);
    // The rows of a list may start on a later line than its bracket.
    let bracket = after(above_grid, opened.len()).find('[');
    let item = last_item(bracket.map_or(above_grid, |bracket| before(above_grid, opened.len() + bracket)))?;
    let lead = before(item, punctuation(item).last().map_or(0, |(at, _)| at + 1));
    (!lead.ends_with(" =") && item.matches('(').count() <= item.matches(')').count()).then_some(lead)
}

fn punctuation(text: &str) -> impl Iterator<Item = (usize, u8)> {
    text.bytes().enumerate().take(LONGEST_LEAD).filter(|&(_, byte)| PUNCTUATION.has(byte))
}

/// The start of an item, if it has the punctuation of the model and ends in the same name. A header has no numbers.
fn lead_like<'a>(model: &str, item: &'a str) -> Option<&'a str> {
    let (mut own, mut end) = (punctuation(item), 0);
    for (_, byte) in punctuation(model) {
        end = own.next().filter(|&(_, other)| other == byte)?.0 + 1;
    }
    let lead = before(item, end);
    let has_same_name = !model.ends_with([':', '=']) || last_name(model).eq(last_name(lead));
    (has_same_name && (count_numbers(lead) == 0) == (count_numbers(model) == 0) && is_wordy(lead) == is_wordy(model))
        .then_some(lead)
}

/// Backwards, and without its digits.
fn last_name(lead: &str) -> impl Iterator<Item = u8> {
    lead.bytes().rev().skip(1).take_while(|&byte| !PUNCTUATION.has(byte)).filter(u8::is_ascii_alphabetic)
}

fn count_numbers(text: &str) -> usize {
    text.split(|character: char| !character.is_ascii_digit()).filter(|digits| !digits.is_empty()).count()
}

fn value_after<'a>(item: &'a str, lead: &str) -> &'a str {
    let rest = after(item, lead.len());
    before(rest, rest.bytes().take(LONGEST_LEAD).position(|byte| FIELD_ENDS.has(byte)).unwrap_or(rest.len()))
}

/// Any value in a table, in JSON or in XML does, and so does any in a line with a number of its own. Elsewhere only a
/// word for nothing does, since the lines of a log start alike too.
fn stands_for_grid(item: &str, lead: &str, neighbours: &Neighbours) -> bool {
    let value = value_after(item, lead);
    let word = value.trim_matches(|character| is_space(character) || "\"'[]}/>".contains(character));
    let is_field_end = |byte: &u8| FIELD_ENDS.has(*byte);
    if !is_wordy(lead) {
        // The first field of a table, or a value in a list. A bare `None` is more likely what a program returned.
        let field_end = neighbours.after_previous.and_then(|gap| gap.bytes().next()).filter(is_field_end);
        let is_empty_field = field_end.is_some() && item.bytes().next() == field_end && is_wordy(item);
        return is_empty_field || word == "null" || value.trim() == "\"\"";
    }
    if is_word_for_nothing(word) || word.is_empty() {
        true
    } else if lead.as_bytes().last().is_some_and(is_field_end) {
        let is_prose = value.starts_with(' ') && word.contains(' ');
        let has_id = lead.split([' ', ',', ';', '\t', '|']).any(|field| field.parse::<u64>().is_ok());
        let could_be_header = neighbours.after_previous.is_none() && (!has_id || word.parse::<u8>().is_ok());
        !is_prose && !could_be_header
    } else {
        let is_named = lead.ends_with("\":") || lead.ends_with("':") || lead.ends_with('=') && lead.contains('<');
        is_named || count_numbers(lead) == 1 && !neighbours.leads.contains(&Some(lead))
    }
}
