//! Cutting text. Every piece is a slice of the input, so a piece knows its own place.

use unicode_segmentation::UnicodeSegmentation;

pub const fn is_space(character: char) -> bool {
    matches!(character as u32, 9..=13 | 32 | 0x85 | 0xa0 | 0x1680 | 0x2000..=0x200a | 0x2028 | 0x2029 | 0x202f | 0x205f | 0x3000 | 0xfeff)
}

/// `&text[start..end]`. A bad range is a bug: tests and the fuzzer stop at it, while a user gets no trap.
#[inline]
pub fn between(text: &str, start: usize, end: usize) -> &str {
    debug_assert!(text.get(start..end).is_some(), "{start}..{end} is no range of {text:?}");
    text.get(start..end).unwrap_or_default()
}

pub fn before(text: &str, at: usize) -> &str {
    between(text, 0, at)
}

pub fn after(text: &str, at: usize) -> &str {
    between(text, at, text.len())
}

/// Where `part` starts in `text`.
pub fn start_of(text: &str, part: &str) -> usize {
    let start = part.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
    debug_assert!(start <= text.len() && part.len() <= text.len() - start, "{part:?} is no slice of {text:?}");
    start
}

pub fn end_of(text: &str, part: &str) -> usize {
    start_of(text, part) + part.len()
}

/// From the start of `first` to the end of `last`.
pub fn spanning<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    between(text, start_of(text, first), end_of(text, last))
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// A carriage return and a line feed are one.
pub fn count_line_ends(text: &str) -> usize {
    let count = |end| text.bytes().filter(|&byte| byte == end).count();
    count(b'\n').max(count(b'\r'))
}

pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Up to the first line end.
pub fn first_line(text: &str) -> &str {
    before(text, memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()))
}

/// The lines that are not empty.
pub fn lines(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = after(rest, rest.bytes().position(|byte| !is_line_end(byte))?);
        let line = first_line(rest);
        rest = after(rest, line.len());
        Some(line)
    })
}

/// The runs of characters between white space.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// What lies between any two characters that are no ASCII letter or digit, if only nothing.
pub fn alphanumeric_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_ascii_alphanumeric())
}

/// NUL for an empty text.
pub fn first_char(text: &str) -> char {
    text.chars().next().unwrap_or_default()
}

/// Characters as a reader counts them: a letter with its accents, a syllable, or a whole emoji.
pub fn glyphs(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

pub fn is_longer_than(text: &str, most_glyphs: usize) -> bool {
    text.len() > most_glyphs && (text.is_ascii() || glyphs(text).nth(most_glyphs).is_some())
}

/// Whether a part is more than half of the whole.
pub fn is_most(part: usize, whole: usize) -> bool {
    2 * part > whole
}

/// The number that comes most often, the smaller of two that tie, and how often it comes. The lists here are short.
pub fn commonest(numbers: &[usize]) -> (usize, usize) {
    let counted = numbers.iter().map(|&number| (number, numbers.iter().filter(|&&other| other == number).count()));
    counted.max_by_key(|&(number, count)| (count, usize::MAX - number)).unwrap_or_default()
}
