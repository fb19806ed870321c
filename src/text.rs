//! Cutting text. Every piece is a slice of the input, so a piece knows its own place.

use crate::lanes::Lanes;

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
    let (bytes, mut end) = (text.as_bytes(), 0);
    while let Some(&chunk) = bytes[end..].first_chunk() {
        let chunk = Lanes::new(chunk);
        let line_ends = chunk.equals(Lanes::all(b'\n')).or(chunk.equals(Lanes::all(b'\r'))).top_bits();
        end += line_ends.trailing_zeros() as usize;
        if line_ends != 0 {
            return before(text, end);
        }
    }
    before(text, end + bytes[end..].iter().take_while(|&&byte| !is_line_end(byte)).count())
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
pub struct Words<'a>(pub &'a str);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = self.0;
        let (mut start, mut end) = (0, 0);
        while let Some(&byte) = text.as_bytes().get(end) {
            let space = match byte {
                b'!'..=b'~' => 0,
                b' ' => 1,
                _ => space_at(text, end),
            };
            if space == 0 {
                end += 1;
            } else if start < end {
                break;
            } else {
                (start, end) = (end + space, end + space);
            }
        }
        let (passed, rest) = text.split_at_checked(end)?;
        self.0 = rest;
        passed.get(start..).filter(|word| !word.is_empty())
    }
}

/// The first `most` of a line's [`Words`]. A line of plain ASCII is taken 16 bytes at a time.
pub fn words(line: &str, most: usize) -> Vec<&str> {
    let (mut words, mut start) = (Vec::with_capacity(16), 0);
    let (chunks, rest) = line.as_bytes().as_chunks();
    // A space after the line ends its last word.
    let mut last = [b' '; 16];
    last[..rest.len()].copy_from_slice(rest);
    for (index, &chunk) in chunks.iter().chain([&last]).enumerate() {
        let chunk = Lanes::new(chunk);
        // As signed numbers, the bytes of characters outside ASCII are below a space too.
        if chunk.signed_below(Lanes::all(b' ')).top_bits() != 0 || words.len() + 16 > most {
            return Words(line).take(most).collect();
        }
        let mut spaces = chunk.equals(Lanes::all(b' ')).top_bits();
        while spaces != 0 {
            let end = 16 * index + spaces.trailing_zeros() as usize;
            if let Some(word) = line.get(start..end).filter(|word| !word.is_empty()) {
                words.push(word);
            }
            (start, spaces) = (end + 1, spaces & (spaces - 1));
        }
    }
    words
}

/// The length of the white space character that starts here, or 0, also in the middle of a character.
fn space_at(text: &str, at: usize) -> usize {
    let character = text.get(at..).map_or('\0', first_char);
    if is_space(character) { character.len_utf8() } else { 0 }
}

/// NUL for an empty text.
pub fn first_char(text: &str) -> char {
    text.chars().next().unwrap_or_default()
}

/// Characters as a reader counts them: a letter with its accents, or a whole emoji.
/// This covers what people use as entries; `docs/performance.md` has the size of Unicode's full rules.
pub struct Glyphs<'a>(pub &'a str);

impl<'a> Iterator for Glyphs<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let length = match self.0.as_bytes() {
            [] => return None,
            [0..128] | [0..128, 0..128, ..] => 1,
            _ => glyph_length(self.0),
        };
        let glyph = between(self.0, 0, length);
        self.0 = between(self.0, length, self.0.len());
        Some(glyph)
    }
}

fn glyph_length(text: &str) -> usize {
    const JOINER: u32 = 0x200d;
    let is_flag_half = |code| matches!(code, 0x1f1e6..=0x1f1ff);
    let first = first_char(text);
    let (mut length, mut previous) = (first.len_utf8(), u32::from(first));
    if is_space(first) {
        return length;
    }
    for character in after(text, length).chars() {
        let code = u32::from(character);
        let continues = matches!(code,
                0x300..=0x36f | 0x20d0..=0x20ff | 0x3099 | 0x309a | 0xfe00..=0xfe0f | 0x1f3fb..=0x1f3ff | 0xe0020..=0xe007f)
            || (code == JOINER && !first.is_ascii())
            || (previous == JOINER && code >= 0x2190 && !is_space(character))
            || (length == 4 && is_flag_half(previous) && is_flag_half(code));
        if !continues {
            break;
        }
        (length, previous) = (length + character.len_utf8(), code);
    }
    length
}

pub fn is_longer_than(text: &str, glyphs: usize) -> bool {
    text.len() > glyphs && Glyphs(text).nth(glyphs).is_some()
}

/// The small letter of a Latin, Greek or Cyrillic capital. `docs/performance.md` has the size of `to_lowercase`.
pub fn small_letter(character: char) -> char {
    match u32::from(character) {
        code @ (0x41..=0x5a | 0xc0..=0xd6 | 0xd8..=0xde | 0x391..=0x3a9 | 0x410..=0x42f) => {
            char::from_u32(code + 32).unwrap_or(character)
        }
        _ => character,
    }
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

/// A stable insertion sort: the lists here are short, and the standard sort is large (`docs/performance.md`).
pub fn sort<T>(items: &mut [T], comes_first: impl Fn(&T, &T) -> bool) {
    for mut at in 1..items.len() {
        while at > 0 && comes_first(&items[at], &items[at - 1]) {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}
