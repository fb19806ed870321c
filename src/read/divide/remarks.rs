//! What stands beside the cells of one row alone.

use super::decoration::{End, ODD, is_number, is_plain_cell, is_whole_row, words};
use super::split::mark_in;
use crate::alphabet::{NARROW, is_wordy};
use crate::read::cut::shape::Shape;
use crate::read::cut::tokens::tokens;
use crate::read::dialects::{Cells, Dialect};
use crate::read::limits::{HALF_A_ROW, MOST_SLIPS};
use crate::rules::{BOX_SIDE, Characters, LONGEST_ENTRY, SIDE};
use crate::text::{after, before, is_longer_than, start_of, trim};

/// What a row would be without a remark of its own: `… 4 D # hard`, `… 4 D ED=7.1`, or `Solution: 7 0 …`.
pub fn without_remark<'a>(row: &'a str, dialect: &Dialect) -> Option<&'a str> {
    let words = words(row, dialect, End::Left);
    if let Some(caption) = caption(row)
        .filter(|_| words.first().is_some_and(|first| !is_plain_cell(first, End::Left) && !is_whole_row(first)))
    {
        return Some(after(row, caption.len()));
    }
    let opening = (1..words.len().min(2 * SIDE)).find(|&at| opens_remark(row, &words[at..], dialect))?;
    let start = start_of(row, words[opening]);
    is_aside(after(row, start)).then(|| before(row, start))
}

/// A few words up to a colon or an equals sign, such as `[14:02] Ann:`.
fn caption(row: &str) -> Option<&str> {
    /// Those of a time, and two more.
    const MOST_COLONS: usize = 4;
    let captions = row.match_indices([':', '=']).take(MOST_COLONS).map(|(at, _)| before(row, at + 1));
    let is_short = |caption: &&str| {
        let shape = Shape::of(caption);
        shape.narrow < BOX_SIDE && shape.words < HALF_A_ROW
    };
    captions.take_while(is_short).last().filter(|caption| is_wordy(caption) && trim(caption).len() > NARROW + 1)
}

/// Whether the first of a row's last words is a comment mark, a word too long for an entry, or a setting.
fn opens_remark(row: &str, words: &[&str], dialect: &Dialect) -> bool {
    let (word, first) = (words[0], words[0].as_bytes()[0]);
    let is_new_mark = (ODD.has(first) && mark_in(word) == word || word == "--")
        && !before(row, start_of(row, word)).as_bytes().contains(&first);
    let could_be_last_cell = words.len() == 1
        && (!is_longer_than(word, 1) || Characters::ALLOWED.spells(word) && word.len() <= LONGEST_ENTRY);
    let is_long = dialect.cells != Cells::Packed && is_longer_than(mark_in(word), LONGEST_ENTRY) && !is_number(word);
    is_new_mark && !could_be_last_cell || is_long || word.contains('=')
}

pub fn starts_with_bar(row: &str) -> bool {
    tokens(trim(row)).next().is_some_and(|first| first.plain == b'|')
}

/// A row in a closed frame, without what stands to the right of it.
pub fn within_frame(row: &str) -> &str {
    let end = tokens(row).filter(|token| token.plain == b'|').last().map_or(row.len(), |bar| bar.end);
    if starts_with_bar(row) && is_aside(after(row, end)) { before(row, end) } else { row }
}

/// A second grid beside the first is no remark.
fn is_aside(text: &str) -> bool {
    let shape = Shape::of(text);
    shape.narrow < HALF_A_ROW && !(shape.packed.length == SIDE && shape.words <= MOST_SLIPS) && shape.spaced < SIDE
}

/// What the only pair of quotes or brackets encloses, in a row too short to have been cut out of them: `[7, 0],`.
pub fn within_brackets(row: &str) -> Option<&str> {
    [('"', '"'), ('[', ']'), ('{', '}'), ('(', ')')].into_iter().find_map(|(opening, closing)| {
        let (inside, rest) = row.split_once(opening)?.1.trim_start_matches('[').split_once(closing)?;
        (!rest.contains(opening) && !inside.is_empty()).then_some(inside)
    })
}
