//! What a list of usable characters, column labels and a size line look like.

use super::split::{BAR, BRACKET, COMMA, SEMICOLON, SPACE, Style, split};
use crate::alphabet::is_wordy;
use crate::read::Row;
use crate::rules::{Characters, SIDE};
use crate::text::{after, end_of, is_longer_than, start_of, trim};

/// The items of a line that may be a list or labels, after a caption such as `Symbols:`.
pub fn items(line: &str) -> Vec<&str> {
    let line = trim(line);
    let letters = line.bytes().take_while(|byte| byte.is_ascii_alphabetic() || *byte == b' ').count();
    let is_caption = line.bytes().skip(1).take(4).all(|byte| byte.is_ascii_lowercase())
        && (5..24).contains(&letters)
        && matches!(line.as_bytes().get(letters), Some(b':' | b'='))
        && line.len() > letters + 10;
    let line = if is_caption { after(line, letters + 1) } else { line };
    // One semicolon may be an item; many are separators.
    let semicolons = if line.bytes().filter(|&byte| byte == b';').count() > 2 { SEMICOLON } else { 0 };
    let words = split(line, 0, SPACE | COMMA | BAR | BRACKET | semicolons);
    if words.len() == 1 || words.len() == 4 && words.iter().all(|word| word.len() == 4) {
        return words.into_iter().flat_map(|word| Style::Characters.cells(word)).collect();
    }
    words
}

/// The place of a label in its sequence: `7`, `R7`, `7:`, or a letter, which counts on from 9.
pub fn ordinal(label: &str) -> Option<u32> {
    let ([label @ .., b':' | b'.' | b')'] | label) = label.as_bytes();
    match label {
        &[letter] => char::from(letter).to_digit(36),
        [prefix @ .., tens @ b'0'..=b'9', units @ b'0'..=b'9'] if !prefix.iter().any(u8::is_ascii_digit) => {
            Some(u32::from(tens - b'0') * 10 + u32::from(units - b'0'))
        }
        [prefix @ .., units @ b'0'..=b'9'] if prefix.first().is_some_and(u8::is_ascii_alphabetic) => {
            Some(u32::from(units - b'0'))
        }
        _ => None,
    }
}

/// Sixteen labels that count up, after at most one item for the corner.
pub fn are_labels(items: &[&str]) -> bool {
    let labels: Vec<&str> = items.iter().copied().filter(|item| is_wordy(item)).collect();
    let counts_up = |pair: &[&str]| ordinal(pair[0]).is_some_and(|n| ordinal(pair[1]) == Some(n + 1));
    matches!(labels.len(), SIDE | 17) && labels[labels.len() - SIDE..].windows(2).all(counts_up)
}

fn count_single(items: &[&str]) -> usize {
    items.iter().filter(|item| !is_longer_than(item, 1)).count()
}

pub fn count_repeats(items: &[&str]) -> usize {
    (0..items.len()).filter(|&at| items[..at].contains(&items[at])).count()
}

/// Whether a line as wide as a row could be a list: single characters, nearly all different, none of them a gap.
pub fn could_be_list(items: &[&str]) -> bool {
    let is_gap = |item: &&str| matches!(*item, "-" | "*" | "?");
    let is_row_wide = (SIDE - 1..=SIDE + 2).contains(&items.len());
    let most_odd = if items.len() == SIDE { 0 } else { 2 };
    items.len() >= 8
        && count_single(items) + most_odd >= items.len()
        && items.iter().filter(|item| is_wordy(item)).count() * 2 > items.len()
        && !(is_row_wide && (count_repeats(items) > 2 || items.iter().any(is_gap)))
}

pub fn could_head(line: &str) -> bool {
    let items = items(line);
    could_be_list(&items) || are_labels(&items) && items.len() == SIDE
}

/// In order, but for the steps between digits, capitals, small letters and punctuation.
pub fn is_ascending(items: &[&str]) -> bool {
    items.windows(2).filter(|pair| pair[0] >= pair[1]).count() <= items.len() / 8
}

/// Whether the items hold at least half of the characters that the grid uses.
pub fn covers(items: &[&str], used: Characters) -> bool {
    let is_listed = |byte: &u8| items.iter().any(|item| item.as_bytes().contains(byte));
    used.iter().filter(is_listed).count() * 2 >= used.iter().count().max(1)
}

/// Whether a line that is no row is the list. Titles can have the form of one, so they need more evidence.
pub fn is_list(line: &str, items: &[&str], used: Characters) -> bool {
    let is_one_word = matches!(items, [first, second, ..] if end_of(line, first) == start_of(line, second));
    let is_clean = items.iter().all(|item| item.len() == 1 && Characters::ALLOWED.spells(item));
    let is_spelled_out = items.first().is_some_and(|first| trim(line).starts_with(first));
    if is_one_word {
        let is_sorted = items.len() >= 10 && is_ascending(items) && is_clean;
        let is_used = items.iter().filter(|item| used.spells(item)).count() * 2 > items.len();
        let is_apt =
            covers(items, used) && (is_used || is_ascending(items)) && count_repeats(items) <= 2 && !is_size(line);
        return is_sorted || is_apt && (is_clean || could_be_list(items));
    }
    could_be_list(items) && (is_spelled_out || covers(items, used))
        || count_single(items) * 3 >= items.len() * 2 && covers(items, used)
        || is_clean && is_spelled_out && !is_size(line) && !(items.len() == 1 && ordinal(items[0]) < Some(10))
}

/// `16`, `4 4`, `16x16` and the like.
pub fn is_size(line: &str) -> bool {
    let is_gap = |byte: &u8| b" \t,;xX".contains(byte) || !byte.is_ascii();
    let mut numbers = line.as_bytes().split(is_gap);
    line.bytes().any(|byte| byte.is_ascii_digit())
        && numbers.all(|number| matches!(number, b"" | b"4" | b"16" | b"256"))
}

/// In how many columns a line repeats an entry of the rows below it.
pub fn clashes(line: &[&str], rows: &[Row]) -> usize {
    let repeats = |(at, cell): &(usize, &&str)| rows.iter().take(SIDE - 1).any(|row| row.cells.get(*at) == Some(cell));
    line.iter().enumerate().filter(repeats).count()
}

/// Whether the first of only 16 lines is a list over 15 rows: it is in order, and unlike the next it fits no column.
pub fn is_list_above(items: &[&str], rows: &[Row]) -> bool {
    let is_next_a_row = rows.split_first().is_some_and(|(next, below)| clashes(&next.cells, below) < SIDE / 2);
    could_be_list(items) && is_ascending(items) && clashes(items, rows) >= SIDE / 2 && is_next_a_row
}
