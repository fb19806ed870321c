//! Cutting text. Every piece is a slice of the input, so a piece knows its own place.

pub const fn is_space(character: char) -> bool {
    matches!(character as u32, 9..=13 | 32 | 0x85 | 0xa0 | 0x1680 | 0x2000..=0x200a | 0x2028 | 0x2029 | 0x202f | 0x205f | 0x3000 | 0xfeff)
}

/// `&text[start..end]`, or nothing. Slicing would ship kilobytes of Unicode tables for its panic message,
/// and `str::get` is three calls deep in a build for size.
#[inline(always)]
pub fn cut(text: &str, start: usize, end: usize) -> &str {
    #[inline(always)]
    fn is_boundary(bytes: &[u8], at: usize) -> bool {
        at == bytes.len() || at < bytes.len() && bytes[at] & 0xc0 != 0x80
    }
    if start <= end && is_boundary(text.as_bytes(), start) && is_boundary(text.as_bytes(), end) {
        // SAFETY: both ends are in order, within the text, and between characters.
        unsafe { text.get_unchecked(start..end) }
    } else {
        ""
    }
}

/// [`cut`] as a call, for where size matters more than speed.
pub fn between(text: &str, start: usize, end: usize) -> &str {
    cut(text, start, end)
}

pub fn before(text: &str, at: usize) -> &str {
    cut(text, 0, at.min(text.len()))
}

pub fn after(text: &str, at: usize) -> &str {
    cut(text, at, text.len())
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
    between(text, start_of(text, first), end_of(text, last))
}

pub fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => text.trim_matches(is_space),
    }
}

/// For entries, which are a few bytes long, a loop beats a call to `memcmp`.
#[inline(always)]
pub fn is_equal(a: &str, b: &str) -> bool {
    let (a, b, mut at) = (a.as_bytes(), b.as_bytes(), 0);
    while at < a.len() && at < b.len() && a[at] == b[at] {
        at += 1;
    }
    at == a.len() && at == b.len()
}

pub fn is_among(entry: &str, entries: &[&str]) -> bool {
    for other in entries {
        if is_equal(entry, other) {
            return true;
        }
    }
    false
}

pub fn count_byte(text: &str, wanted: u8) -> usize {
    text.bytes().filter(|&byte| byte == wanted).count()
}

pub fn has_byte(text: &str, wanted: u8) -> bool {
    count_byte(text, wanted) > 0
}

#[inline(always)]
pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Up to the first line end.
pub fn first_line(text: &str) -> &str {
    let (bytes, mut end) = (text.as_bytes(), 0);
    while end < bytes.len() && (bytes[end] > b'\r' || !is_line_end(bytes[end])) {
        end += 1;
    }
    before(text, end)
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

impl<'a> Words<'a> {
    /// The same as `next`, for the one loop that is worth a copy of it.
    #[inline(always)]
    pub fn next_inlined(&mut self) -> Option<&'a str> {
        let (text, bytes, mut start, mut end) = (self.0, self.0.as_bytes(), 0, 0);
        let mut space = 0;
        while end < bytes.len() {
            space = match bytes[end] {
                b'!'..=b'~' => 0,
                b' ' => 1,
                _ => space_at(text, end),
            };
            if space == 0 {
                end += 1;
            } else if start < end {
                break;
            } else {
                (start, end, space) = (end + space, end + space, 0);
            }
        }
        self.0 = cut(text, end + space, bytes.len());
        (start < end).then_some(cut(text, start, end))
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        self.next_inlined()
    }
}

/// The length of the white space character that starts here, or 0.
fn space_at(text: &str, at: usize) -> usize {
    let character = first_char(after(text, at));
    if is_space(character) { character.len_utf8() } else { 0 }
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
        let glyph = cut(self.0, 0, length);
        self.0 = cut(self.0, length, self.0.len());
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
#[inline(always)]
pub fn hash(text: &str) -> u32 {
    let mut hash = 0u32;
    for &byte in text.as_bytes() {
        hash = (hash ^ u32::from(byte | 32)).wrapping_mul(0x9e37_79b1);
    }
    hash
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
