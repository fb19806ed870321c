//! From a slice of the text to its offsets, line and column.

use crate::options::{Input, SpanUnit};
use crate::text::{after, between, first_line, start_of};

/// A place in a text, which `start` and `end` slice out of it. JavaScript counts UTF-16 code units, and Rust bytes,
/// unless its `Options::span_unit` says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Span {
    /// The offset of its start.
    pub start: usize,
    /// The offset just past its end.
    pub end: usize,
    /// Counted from 1.
    pub line: usize,
    /// In the same unit as the offsets, counted from 1.
    pub column: usize,
}

/// How far a walk through the text has come.
#[derive(Clone, Copy)]
struct Point {
    byte: usize,
    /// The same place, as spans count.
    offset: usize,
    line: usize,
    /// The offset at which the line starts.
    line_offset: usize,
    /// The byte at which the next line starts.
    next_line: usize,
}

/// Walks forward through a text, so that spans in order cost one pass.
#[derive(Clone)]
pub struct Locator<'a> {
    /// `None` for a board, which has no spans.
    text: Option<&'a str>,
    counts_bytes: bool,
    /// Where to walk from when a slice lies behind `reached`.
    origin: Point,
    reached: Point,
}

impl<'a> Locator<'a> {
    pub fn new(input: Input<'a>, unit: SpanUnit) -> Self {
        let text = input.text().unwrap_or_default();
        let origin = Point { byte: 0, offset: 0, line: 1, line_offset: 0, next_line: next_line(text, 0) };
        Self { text: input.text(), counts_bytes: unit == SpanUnit::Bytes || text.is_ascii(), origin, reached: origin }
    }

    /// Promises that no later slice starts before `part`, so that a collection is not walked once for every grid.
    pub fn skip_to(&mut self, part: &str) {
        self.span(part);
        self.origin = self.reached;
    }

    #[inline]
    pub fn span(&mut self, part: &str) -> Option<Span> {
        let text = self.text?;
        let byte = start_of(text, part);
        if !(self.reached.byte..self.reached.next_line).contains(&byte) {
            self.go_to_line_of(text, byte);
        }
        self.advance(text, byte);
        let Point { offset, line, line_offset, .. } = self.reached;
        let length = if self.counts_bytes { part.len() } else { utf16_length(part) };
        Some(Span { start: offset, end: offset + length, line, column: offset - line_offset + 1 })
    }

    fn go_to_line_of(&mut self, text: &str, byte: usize) {
        if byte < self.reached.byte {
            self.reached = self.origin;
        }
        while self.reached.next_line <= byte.min(text.len()) {
            self.advance(text, self.reached.next_line);
            self.reached.line += 1;
            self.reached.line_offset = self.reached.offset;
            self.reached.next_line = next_line(text, self.reached.byte);
        }
    }

    #[inline]
    fn advance(&mut self, text: &str, byte: usize) {
        let Point { byte: from, offset, .. } = self.reached;
        self.reached.offset = if self.counts_bytes { byte } else { offset + utf16_length(between(text, from, byte)) };
        self.reached.byte = byte;
    }
}

/// Past the end of the text if this is its last line.
fn next_line(text: &str, from: usize) -> usize {
    let end = from + first_line(after(text, from)).len();
    end + if after(text, end).starts_with("\r\n") { 2 } else { 1 }
}

fn utf16_length(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}
