//! The alphabets that people use, for telling a blank from an entry and for naming entries that a grid lacks.

use crate::rules::{Characters, LONGEST_ENTRY, SIDE};
use crate::text::{after, before, between, first_char, glyphs, words};
use std::cmp::Ordering;

/// The entries of the usual alphabets have at most this many characters.
pub const NARROW: usize = 2;

/// Sixteen entries that count up, as numbers or as digits and then letters.
#[derive(Clone, Copy, PartialEq)]
pub struct Family {
    first: u32,
    digits: Digits,
}

#[derive(Clone, Copy, PartialEq)]
enum Digits {
    ThenLetters,
    Decimal,
    /// `01` to `16`.
    Padded,
}

/// As a radix: `A` comes after `9`, and `Z` is last.
pub const DIGITS_AND_LETTERS: u32 = 36;

const ZERO_TO_F: Family = Family { first: 0, digits: Digits::ThenLetters };
const ONE_TO_SIXTEEN: Family = Family { first: 1, digits: Digits::Decimal };
const ONE_TO_G: Family = Family { first: 1, digits: Digits::ThenLetters };
const A_TO_P: Family = Family { first: 10, digits: Digits::ThenLetters };
const ZERO_TO_FIFTEEN: Family = Family { first: 0, digits: Digits::Decimal };
const PADDED_TO_SIXTEEN: Family = Family { first: 1, digits: Digits::Padded };

/// In order of preference, where the entries so far fit several.
const FAMILIES: [Family; 6] = [ZERO_TO_F, ONE_TO_SIXTEEN, ONE_TO_G, A_TO_P, ZERO_TO_FIFTEEN, PADDED_TO_SIXTEEN];

/// An alphabet that many puzzles use.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize))]
#[non_exhaustive]
pub struct UsualAlphabet {
    /// Such as `0-F`.
    pub name: String,
    /// In order.
    pub entries: Vec<String>,
}

/// The alphabets to offer for a new grid, the commonest first.
///
/// ```
/// # use hexadoku_validator::*;
/// assert_eq!(usual_alphabets()[0].entries.concat(), "0123456789ABCDEF");
/// ```
pub fn usual_alphabets() -> Vec<UsualAlphabet> {
    let describe = |family: Family| UsualAlphabet {
        name: format!("{}-{}", family.member(0, false), family.member(SIDE - 1, false)),
        entries: family.members(false).map(String::from).collect(),
    };
    FAMILIES.into_iter().filter(|family| family.digits != Digits::Padded).map(describe).collect()
}

/// The entries that a person means by `0-F`, `1-9 A-G`, `0123…` or `a, b, c, …`. There may be any number.
pub fn parse_alphabet(written: &str) -> Vec<&str> {
    let items: Vec<&str> = written.split(',').flat_map(words).take(SIDE + 1).collect();
    if items.len() == SIDE {
        return items;
    }
    let expand = |item| range(item).unwrap_or_else(|| glyphs(item).take(SIDE + 1).collect());
    items.into_iter().flat_map(expand).collect()
}

/// The entries of a usual alphabet from one to another, as in `A-F`.
fn range(item: &str) -> Option<Vec<&str>> {
    let (first, last) = item.split_once(['-', '–'])?;
    let is_small = item.bytes().any(|byte| byte.is_ascii_lowercase());
    FAMILIES.into_iter().find_map(|family| {
        Some((family.rank(first)?..=family.rank(last)?).map(|rank| family.member(rank, is_small)).collect())
    })
}

impl Family {
    /// The place of an entry among the sixteen, in either letter case.
    pub fn rank(self, entry: &str) -> Option<usize> {
        let value = match (entry.as_bytes(), self.digits) {
            (&[byte], Digits::ThenLetters) => char::from(byte).to_digit(DIGITS_AND_LETTERS)?,
            (&[units], Digits::Decimal) | (&[b'0', units], Digits::Padded) => char::from(units).to_digit(10)?,
            (&[b'1', units], Digits::Decimal | Digits::Padded) => 10 + char::from(units).to_digit(10)?,
            _ => return None,
        };
        Some(value.checked_sub(self.first)? as usize).filter(|&rank| rank < SIDE)
    }

    pub fn has(self, entry: &str) -> bool {
        self.rank(entry).is_some()
    }

    pub fn member(self, rank: usize, is_small: bool) -> &'static str {
        let value = self.first as usize + rank;
        match self.digits {
            Digits::Padded => padded(value),
            Digits::Decimal => decimal(value),
            Digits::ThenLetters if is_small => between("0123456789abcdefghijklmnop", value, value + 1),
            Digits::ThenLetters => between("0123456789ABCDEFGHIJKLMNOP", value, value + 1),
        }
    }

    /// In order.
    pub fn members(self, is_small: bool) -> impl Iterator<Item = &'static str> {
        (0..SIDE).map(move |rank| self.member(rank, is_small))
    }

    /// The families that have a member for each of these entries.
    pub fn holding(entries: &[&str]) -> impl Iterator<Item = Self> {
        let has_twins = has_case_twins(entries);
        FAMILIES.into_iter().filter(move |family| !has_twins && entries.iter().all(|entry| family.has(entry)))
    }

    /// The family that holds the most of these marks, if that is nearly all of them.
    pub fn most_like<'a>(marks: impl Iterator<Item = &'a str>) -> Option<Self> {
        const MOST_TYPOS: usize = 2;
        let words: Vec<&str> = marks.filter(|&mark| is_wordy(mark) && mark != "0").collect();
        if let Some(family) = FAMILIES.into_iter().find(|family| words.iter().all(|mark| family.has(mark))) {
            return Some(family);
        }
        let sizes = FAMILIES.map(|family| (family, words.iter().filter(|mark| family.has(mark)).count()));
        let (family, size) = sizes.into_iter().rev().max_by_key(|&(_, size)| size)?;
        (size + MOST_TYPOS >= words.len().min(SIDE + 1)).then_some(family)
    }
}

pub fn is_same_but_for_case(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() {
        return a.eq_ignore_ascii_case(b);
    }
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

/// `5` for `5.`, `5.0` and `5.0e+00`, as spreadsheets and programs print it. Any other mark stays as it is.
#[inline]
pub fn plain_number(mark: &str) -> &str {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let point = mark.bytes().take(NARROW + 1).position(|byte| byte == b'.');
    let Some((whole, fraction)) = point.map(|at| (before(mark, at), after(mark, at + 1))) else { return mark };
    match fraction.contains('+').then(|| mark.parse::<f32>()) {
        _ if !is_digits(whole) && whole != "-1" => mark,
        None if fraction.bytes().all(|byte| byte == b'0') => whole,
        Some(Ok(value)) => (0..=SIDE).find(|&number| number as f32 == value).map_or(mark, |number| decimal(number)),
        _ => mark,
    }
}

/// For 0 to 16.
fn decimal(number: usize) -> &'static str {
    padded(number).strip_prefix('0').unwrap_or(padded(number))
}

fn padded(number: usize) -> &'static str {
    between("0001020304050607080910111213141516", 2 * number, 2 * number + 2)
}

pub fn is_same_but_for_decimals(a: &str, b: &str) -> bool {
    plain_number(a) == plain_number(b)
}

/// Whether two of these differ in letter case alone.
pub fn has_case_twins(entries: &[&str]) -> bool {
    let may_be_small = |entry: &&str| entry.bytes().any(|byte| byte.is_ascii_lowercase() || !byte.is_ascii());
    entries.iter().any(may_be_small)
        && (0..entries.len()).any(|at| entries[..at].iter().any(|other| is_same_but_for_case(other, entries[at])))
}

/// Whether a mark is how programs write a missing value.
pub fn is_word_for_nothing(mark: &str) -> bool {
    let words = ["-1", "null", "none", "nil", "nan", "na", "n/a", "undefined"];
    mark.starts_with(['-', 'n', 'N', 'u', 'U']) && words.iter().any(|word| word.eq_ignore_ascii_case(mark))
}

/// Whether a mark usually stands for an empty cell, whatever the alphabet.
#[inline]
pub fn is_usual_blank(mark: &str) -> bool {
    !matches!(mark.as_bytes(), [byte] if byte.is_ascii_alphanumeric()) && is_gap_or_word_for_nothing(mark)
}

fn is_gap_or_word_for_nothing(mark: &str) -> bool {
    let first = first_char(mark);
    let is_gap = matches!(first, '.' | '-' | '_' | '*' | '?' | '·' | '•' | '–' | '—' | '−' | '…' | '□' | '⬜');
    mark.is_empty() || is_gap && mark.chars().all(|character| character == first) || is_word_for_nothing(mark)
}

/// Whether a mark has a digit, a letter or a picture, unlike the punctuation of frames and gaps.
pub fn is_wordy(text: &str) -> bool {
    let is_punctuation = |code| matches!(code, 0..=0xbf | 0x2000..=0x206f | 0x2212 | 0x2500..=0x257f | 0xfeff);
    text.chars().any(|character| character.is_ascii_alphanumeric() || !is_punctuation(u32::from(character)))
}

/// Shorter first, so that 9 comes before 10.
pub fn compare(a: &str, b: &str) -> Ordering {
    (a.len(), a).cmp(&(b.len(), b))
}

/// Adds names until there are sixteen: the rest of the grid's family, or else what the list can spell.
pub fn fill(names: &mut Vec<String>, blank: Option<&str>, list: Option<Characters>) {
    if names.len() >= SIDE {
        return;
    }
    let usable = list.unwrap_or(Characters::ALLOWED);
    let is_small = match list {
        Some(_) => !usable.has(b'A'),
        None => names.iter().any(|name| name.bytes().any(|byte| byte.is_ascii_lowercase())),
    };
    let is_free = |name: &str| usable.spells(name) && Characters::ALLOWED.spells(name) && Some(name) != blank;
    let fits = |family: &Family| names.iter().all(|name| family.has(name)) && family.members(is_small).all(is_free);
    let mut spare: Vec<String> = FAMILIES
        .into_iter()
        .find(fits)
        .into_iter()
        .flat_map(|family| family.members(is_small))
        .map(String::from)
        .collect();
    // Punctuation comes last, since it may pass for a blank.
    let (mut letters, punctuation): (Vec<u8>, Vec<u8>) = usable.iter().partition(u8::is_ascii_alphanumeric);
    letters.extend(punctuation);
    let spellable = (1..=LONGEST_ENTRY as u32).map(|length| letters.len().saturating_pow(length)).sum::<usize>();
    for mut number in 1..=spellable.min(2 * Characters::ALLOWED.len()) {
        let mut name = String::new();
        while number > 0 {
            name.push(letters[(number - 1) % letters.len()].into());
            number = (number - 1) / letters.len();
        }
        spare.push(name);
    }
    for name in spare {
        let is_taken = |other: &String| *other == name || list.is_none() && other.eq_ignore_ascii_case(&name);
        if names.len() < SIDE && is_free(&name) && !names.iter().any(is_taken) {
            names.push(name);
        }
    }
}
