//! From a slice of the text to its offsets, line and column.

use super::Span;
use crate::text::start_of;

/// Where a piece starts in the whole text.
#[derive(Clone, Copy)]
pub struct Origin {
    pub offset: usize,
    pub line: usize,
    pub column: usize,
}

impl Origin {
    pub const START: Self = Self { offset: 0, line: 1, column: 1 };
}

/// The text that spans refer to, and their unit.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// `None` for a board.
    text: Option<&'a str>,
    origin: Origin,
    counts_utf16: bool,
}

impl<'a> Source<'a> {
    pub fn new(text: Option<&'a str>, origin: Origin, counts_utf16: bool) -> Self {
        Self { text, origin, counts_utf16 }
    }

    pub fn text(self) -> Option<&'a str> {
        self.text
    }

    pub fn locator(self) -> Locator<'a> {
        Locator { source: self, byte: 0, place: self.origin }
    }
}

/// Walks forward through the text, so that spans in order cost one pass.
pub struct Locator<'a> {
    source: Source<'a>,
    byte: usize,
    place: Origin,
}

impl Locator<'_> {
    pub fn span(&mut self, part: &str) -> Option<Span> {
        let text = self.source.text?;
        let (bytes, start) = (text.as_bytes(), start_of(text, part));
        let part = bytes.get(start..)?.get(..part.len())?;
        if start < self.byte {
            (self.byte, self.place) = (0, self.source.origin);
        }
        let Origin { mut offset, mut line, mut column } = self.place;
        let mut at = self.byte;
        while at < start {
            let byte = bytes[at];
            at += 1;
            let units = if byte.is_ascii() { 1 } else { self.units(byte) };
            offset += units;
            column += units;
            if byte <= b'\r' && (byte == b'\n' || byte == b'\r' && bytes.get(at) != Some(&b'\n')) {
                (line, column) = (line + 1, 1);
            }
        }
        (self.byte, self.place) = (start, Origin { offset, line, column });
        let mut end = offset;
        for &byte in part {
            end += if byte.is_ascii() { 1 } else { self.units(byte) };
        }
        Some(Span { start: offset, end, line, column })
    }

    /// The length of the character that this byte starts, or 0 if it starts none. Counting bytes, it is 1.
    fn units(&self, byte: u8) -> usize {
        if self.source.counts_utf16 { usize::from(byte & 0xc0 != 0x80) + usize::from(byte >= 0xf0) } else { 1 }
    }
}

impl From<Span> for Origin {
    fn from(span: Span) -> Self {
        Self { offset: span.start, line: span.line, column: span.column }
    }
}
