//! Cutting text. Every piece is a slice of the input, so a piece knows its own place.

pub fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

// `before` and `after` stand in for slicing, whose panic messages ship kilobytes of Unicode tables.
pub fn before(text: &str, at: usize) -> &str {
    text.get(..at).unwrap_or(text)
}

pub fn after(text: &str, at: usize) -> &str {
    text.get(at..).unwrap_or_default()
}

/// Where `part` starts in `text`.
pub fn start_of(text: &str, part: &str) -> usize {
    (part.as_ptr() as usize).wrapping_sub(text.as_ptr() as usize)
}

pub fn end_of(text: &str, part: &str) -> usize {
    start_of(text, part).wrapping_add(part.len())
}

/// From the start of `first` to the end of `last`.
pub fn spanning<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    after(before(text, end_of(text, last)), start_of(text, first))
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

pub fn count_byte(text: &str, wanted: u8) -> usize {
    text.bytes().filter(|&byte| byte == wanted).count()
}

pub fn has_byte(text: &str, wanted: u8) -> bool {
    count_byte(text, wanted) > 0
}

pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Up to the first line end.
pub fn first_line(text: &str) -> &str {
    before(text, text.bytes().position(is_line_end).unwrap_or(text.len()))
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
        let (text, mut start, mut end) = (self.0, 0, 0);
        while let Some(&byte) = text.as_bytes().get(end) {
            if byte.is_ascii_graphic() {
                end += 1;
                continue;
            }
            let character = if byte == b' ' { ' ' } else { first_char(after(text, end)) };
            if is_space(character) {
                if start < end {
                    break;
                }
                start = end + character.len_utf8();
            }
            end += character.len_utf8();
        }
        self.0 = after(text, end);
        text.get(start..end).filter(|word| !word.is_empty())
    }
}

/// NUL for an empty text.
pub fn first_char(text: &str) -> char {
    text.chars().next().unwrap_or_default()
}

/// Characters as a reader counts them: a letter with its accents, or a whole emoji.
/// This covers what people use as entries; Unicode's full rules would add 20 KB of tables.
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
        let glyph;
        (glyph, self.0) = self.0.split_at_checked(length)?;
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

/// The small letter of a Latin, Greek or Cyrillic capital.
pub fn small_letter(character: char) -> char {
    match u32::from(character) {
        code @ (0x41..=0x5a | 0xc0..=0xd6 | 0xd8..=0xde | 0x391..=0x3a9 | 0x410..=0x42f) => {
            char::from_u32(code + 32).unwrap_or(character)
        }
        _ => character,
    }
}

/// A quick hash that ignores the case of ASCII letters.
#[inline]
pub fn hash(text: &str) -> u32 {
    text.bytes().fold(0, |hash: u32, byte| (hash ^ u32::from(byte | 32)).wrapping_mul(0x9e37_79b1))
}

/// A stable insertion sort: the lists here are short, and the standard sort is kilobytes per use.
pub fn sort<T>(items: &mut [T], comes_first: impl Fn(&T, &T) -> bool) {
    for mut at in 1..items.len() {
        while at > 0 && comes_first(&items[at], &items[at - 1]) {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}
