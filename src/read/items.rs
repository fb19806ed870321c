//! What a list of usable characters, column labels and a size line look like.

use super::dialects::{BRACKETS, WHITE_SPACE};
use super::divide::split::{bare, fields};
use super::limits::{HALF_A_ROW, MOST_FOR_AN_ENTRY, MOST_OF_A_ROW, MOST_SLIPS, USUAL_LIST};
use super::tally::{Mark, Tally};
use crate::alphabet::{DIGITS_AND_LETTERS, is_usual_blank, is_wordy};
use crate::rules::{BOX_SIDE, CELLS, Characters, LONGEST_LIST, SIDE};
use crate::text::{after, glyphs, is_longer_than, is_most, trim};

/// The items of a line that may be a list or labels, after a caption such as `Symbols:`.
pub fn items(line: &str) -> Vec<&str> {
    let line = trim(line);
    const LONGEST_CAPTION: usize = 24;
    /// After its capital, a caption has so many small letters, unlike `A B C D E F :`.
    const SMALL_LETTERS: usize = 4;
    let letters = line.bytes().take_while(|byte| byte.is_ascii_alphabetic() || *byte == b' ').count();
    let is_word =
        line.bytes().skip(1).take(SMALL_LETTERS).all(|byte| byte.is_ascii_lowercase()) && letters < LONGEST_CAPTION;
    let is_caption = is_word && after(line, letters).starts_with([':', '=']) && line.len() > letters + USUAL_LIST;
    let line = if is_caption { after(line, letters + 1) } else { line };
    // One semicolon may be an item; many are separators.
    let has_semicolons = line.bytes().filter(|&byte| byte == b';').count() > MOST_SLIPS;
    let gaps = Characters::of(if has_semicolons { ",|&;" } else { ",|&" }).with(WHITE_SPACE).with(BRACKETS);
    let words = fields(line, Characters::NONE, gaps);
    if words.len() == 1 || words.len() == BOX_SIDE && words.iter().all(|word| word.len() == BOX_SIDE) {
        return words.into_iter().flat_map(glyphs).take(SIDE * SIDE).collect();
    }
    words
}

/// The place of a label in its sequence: `7`, `R7`, `7:`, or a letter.
pub fn ordinal(label: &str) -> Option<u32> {
    let label = bare(label).trim_matches(|character: char| character.is_ascii_punctuation() && character != '-');
    let digits =
        label.trim_start_matches(|character: char| character.is_ascii_alphabetic() || matches!(character, ' ' | '_'));
    match *label.as_bytes() {
        [letter] => char::from(letter).to_digit(DIGITS_AND_LETTERS),
        _ => digits.parse().ok(),
    }
}

fn is_step(pair: &[&str]) -> bool {
    ordinal(pair[0]).is_some_and(|place| ordinal(pair[1]) == place.checked_add(1))
}

/// How many of these follow the one before them.
pub fn count_steps(labels: &[&str]) -> usize {
    labels.windows(2).filter(|pair| is_step(pair)).count()
}

/// The first of sixteen labels that count up, after any corner.
pub fn first_label<'a>(items: &[&'a str]) -> Option<&'a str> {
    let words: Vec<&str> = items.iter().copied().filter(|item| is_wordy(item)).collect();
    let labels = &words[words.len().checked_sub(SIDE).filter(|&corner| corner <= 1)?..];
    labels.windows(2).all(is_step).then_some(labels[0])
}

fn count_single(items: &[&str]) -> usize {
    items.iter().filter(|item| !is_longer_than(item, 1)).count()
}

/// A list may have slips, but a title has long words.
pub fn is_mostly_single(items: &[&str]) -> bool {
    const ITEMS_PER_SLIP: usize = 3;
    ITEMS_PER_SLIP * (items.len() - count_single(items)) <= items.len()
}

pub fn count_repeats(items: &[&str]) -> usize {
    items.len().min(CELLS) - Tally::of(items).marks.len()
}

/// Whether a line that looks like cells could be a list: single characters, nearly all different.
pub fn could_be_list(items: &[&str]) -> bool {
    let is_row_wide = items.len().abs_diff(SIDE) <= MOST_SLIPS;
    (HALF_A_ROW..=LONGEST_LIST).contains(&items.len())
        && count_single(items) + if items.len() == SIDE { 0 } else { MOST_SLIPS } >= items.len()
        && count_repeats(items) <= if is_row_wide { MOST_SLIPS } else { items.len() / BOX_SIDE }
}

/// In order, but for the steps between digits, capitals, small letters and punctuation.
pub fn is_ascending(items: &[&str]) -> bool {
    items.windows(2).filter(|pair| pair[0] >= pair[1]).count() <= items.len() / HALF_A_ROW
}

/// Whether the items hold at least half of the characters that the grid uses.
pub fn covers(items: &[&str], used: Characters) -> bool {
    let listed = items.iter().fold(Characters::NONE, |all, item| all.with(Characters::of(item)));
    !is_most(used.without(listed).len(), used.len()) && !used.is_empty()
}

/// `16`, `4 4`, `16x16` and the like.
pub fn is_size(line: &str) -> bool {
    let mut numbers = line.as_bytes().split(|byte| b" \t,;xX".contains(byte) || !byte.is_ascii());
    line.bytes().any(|byte| byte.is_ascii_digit())
        && numbers.all(|number| matches!(number, b"" | b"4" | b"16" | b"256"))
}

/// How a line sits on the 15 rows below it.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    /// It has just what their columns lack.
    Completes,
    /// It fits no better than any 16 marks would, though the next line does.
    StandsApart,
    Unknown,
}

/// Each row `below` has 16 cells. Only the mass of the columns counts, so that a mistyped cell cannot tip this.
pub fn fit(line: &[&str], below: &[&[&str]]) -> Fit {
    /// A row of a sparse puzzle can have a few entries that no other row has.
    const MOST_UNSEEN: usize = 5;
    let below = &below[..below.len().min(SIDE - 1)];
    let Tally { marks, cells } = Tally::of(&below.concat());
    // Whatever fills many cells is a blank, be it 0 or x.
    let is_entry = |mark: &Mark| mark.count <= MOST_FOR_AN_ENTRY && !is_usual_blank(mark.text);
    let index_of = |cell: &&str| marks.iter().position(|mark| mark.text == *cell).map(|index| index as u8);
    let line: Vec<Option<u8>> = line.iter().map(index_of).collect();
    let (next_row, later_rows) = cells.split_at(SIDE);
    let clashes = |line: &[Option<u8>], below: &[Option<u8>]| {
        let is_clash = |&(at, cell): &(usize, &Option<u8>)| {
            cell.is_some_and(|index| is_entry(&marks[usize::from(index)]))
                && below.iter().skip(at).step_by(SIDE).any(|other| other == cell)
        };
        line.iter().enumerate().filter(is_clash).count()
    };
    let filled: usize = marks.iter().filter(|mark| is_entry(mark)).map(|mark| mark.count).sum();
    let unknown = line.iter().filter(|index| index.is_none()).count();
    // Any 16 marks clash in one column for each 16 filled cells.
    let is_chance = |clashes: usize| clashes > MOST_SLIPS && 2 * SIDE * clashes >= filled;
    let own = clashes(&line, &cells);
    if own + unknown <= MOST_SLIPS && filled >= MOST_OF_A_ROW * SIDE {
        Fit::Completes
    } else if filled >= 2 * SIDE && unknown > MOST_UNSEEN || is_chance(own) && !is_chance(clashes(next_row, later_rows))
    {
        Fit::StandsApart
    } else {
        Fit::Unknown
    }
}
