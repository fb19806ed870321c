//! Cuts a text into records: the stretches that could each be a row, or a whole grid.
//!
//! A record is usually a line. Brackets and quotes can put several on one line, or spread one over many.

use super::fences::fence;
use super::shape::Shape;
use super::tokens::{CLOSING_TAG, Token, tokens};
use crate::read::dialects::{BRACKETS, QUOTES, SEPARATORS};
use crate::read::limits::{HALF_A_ROW, LONG_RUN, LONGEST_RECORD, MOST_OF_A_ROW};
use crate::rules::{BOX_SIDE, CELLS, Characters, SIDE};
use crate::text::{
    after, before, between, count_line_ends, end_of, is_line_end, is_longer_than, lines, start_of, trim, words,
};

#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub text: &'a str,
    pub shape: Shape,
    /// If so, it is never skipped. The next stage sets this.
    pub looks_like_cells: bool,
}

impl<'a> Record<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, shape: Shape::of(text), looks_like_cells: false }
    }

    pub fn packed_text(&self) -> &'a str {
        between(self.text, self.shape.packed.start, self.shape.packed.end)
    }

    /// Whether the rest of its line has so many bytes, so that it is one field among others.
    pub fn shares_line_with(&self, bytes: usize, text: &str) -> bool {
        let is_in_line = |byte: &u8| !is_line_end(*byte);
        let left = before(text, start_of(text, self.text)).bytes().rev().take(bytes).take_while(is_in_line);
        let right = after(text, end_of(text, self.text)).bytes().take(bytes).take_while(is_in_line);
        left.count() + right.count() >= bytes
    }
}

/// What sets rows or grids apart within a line, as in `row/row` or `puzzle,solution`.
const DIVIDERS: [&str; 12] = [";", "|", "/", ",", "\t", " ", "&", "=", ":", "#", "%", CLOSING_TAG];
const OPENING: Characters = Characters::of("[{(");

/// A part of the text that is still to be cut.
#[derive(Clone, Copy)]
enum Stretch<'a> {
    Lines(&'a str),
    Parts(&'a str, u8),
    Whole(&'a str),
}

#[derive(Clone)]
pub struct Records<'a> {
    /// The next is last.
    uncut: Vec<Stretch<'a>>,
    /// How many of the coming lines are known to be too few for a column of cells.
    short_column: usize,
}

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        loop {
            let record = match self.uncut.pop()? {
                Stretch::Lines(text) => self.cut_line(text),
                Stretch::Parts(text, divider) => {
                    let (part, rest) = first_part(text, divider);
                    self.uncut.extend(rest.map(|rest| Stretch::Parts(rest, divider)));
                    self.undivided(Record::new(part))
                }
                Stretch::Whole(text) => Some(Record::new(text)),
            };
            if let Some(record) = record.filter(|record| record.shape.words > 0 || record.shape.spaced >= BOX_SIDE - 1)
            {
                return Some(record);
            }
        }
    }
}

impl<'a> Records<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { uncut: vec![Stretch::Lines(text)], short_column: 0 }
    }

    /// The record, unless it holds several rows or grids. Then its parts come next.
    fn undivided(&mut self, record: Record<'a>) -> Option<Record<'a>> {
        let Some(divider) = divider(record.text, &record.shape) else { return Some(record) };
        self.uncut.push(Stretch::Parts(record.text, divider));
        None
    }

    /// Cuts off what comes before the first line end, or before the first brackets or quotes that hold cells.
    fn cut_line(&mut self, text: &'a str) -> Option<Record<'a>> {
        let text = text.trim_start_matches(['\n', '\r']);
        let (mut tokens, mut end, mut may_nest) = (tokens(text), text.len(), None);
        while let Some(token) = tokens.next() {
            if token.plain == b'\n' {
                self.uncut.push(Stretch::Lines(after(text, token.end)));
                end = token.start;
                break;
            }
            if !OPENING.with(QUOTES).has(token.plain) || !*may_nest.get_or_insert_with(|| !is_row_of_symbols(text)) {
                continue;
            }
            let closing = closing(text, token);
            if let Some(fence) = fence(text, token, closing) {
                self.uncut.push(Stretch::Lines(after(text, end_of(text, fence))));
                end = start_of(text, fence);
                break;
            }
            let Some(closing) = closing else { continue };
            if let Some(inside) = enclosed(between(text, token.end, closing.start), token) {
                self.uncut.extend([Stretch::Lines(after(text, closing.end)), inside]);
                end = token.start;
                break;
            }
            if QUOTES.has(token.plain) {
                tokens.at = closing.end;
            }
        }
        let line = self.undivided(Record::new(before(text, end)))?;
        let Some(column) = self.column(text, end, &line.shape) else { return Some(line) };
        self.uncut.pop();
        self.uncut.push(Stretch::Lines(after(text, column.len())));
        Some(Record::new(column))
    }

    /// Many lines of a few cells each, such as one cell to a line, are one record.
    fn column(&mut self, text: &'a str, end: usize, first: &Shape) -> Option<&'a str> {
        let is_alike = |line: &Shape| {
            line.words == first.words
                && (line.words..HALF_A_ROW).contains(&line.spaced)
                && line.packed.length < SIDE - 1
        };
        let is_whole_line = text.as_bytes().get(end).is_some_and(|&byte| is_line_end(byte));
        self.short_column = self.short_column.saturating_sub(usize::from(is_whole_line));
        if self.short_column > 0
            || !is_whole_line
            || first.words == 0
            || first.packed.length > HALF_A_ROW
            || !is_alike(first)
        {
            return None;
        }
        let alike = lines(text).take_while(|line| is_alike(&Shape::of(line)));
        let (count, end) = alike.fold((0, 0), |(count, _), line| (count + 1, end_of(text, line)));
        self.short_column = if count * first.glyphs > CELLS / 2 && count > 2 * SIDE { 0 } else { count };
        (self.short_column == 0 && count > 0).then(|| before(text, end))
    }
}

/// Whether the first line is 16 single characters, of which brackets and quotes may then be some.
fn is_row_of_symbols(text: &str) -> bool {
    let Some(end) = text.bytes().chain([b'\n']).take(CELLS).position(is_line_end) else { return false };
    let line = trim(before(text, end));
    words(line).all(|word| !is_longer_than(word, 1)) && words(line).count() == SIDE
        || words(line).next() == Some(line)
            && line.matches('"').count() < 2
            && tokens(line).count() == SIDE
            && Shape::of(line).words < BOX_SIDE
}

/// The same quotation mark later in the line, or the next bracket if that is a closing one.
fn closing(text: &str, opening: Token) -> Option<Token> {
    let mut rest = tokens(text);
    rest.at = opening.end;
    if QUOTES.has(opening.plain) {
        rest.take_while(|token| !is_line_end(text.as_bytes()[token.start])).find(|token| token.plain == opening.plain)
    } else {
        rest.find(|token| BRACKETS.has(token.plain)).filter(|token| !OPENING.has(token.plain))
    }
}

/// How to cut what brackets or quotes enclose, if it could be cells.
fn enclosed(inside: &str, opening: Token) -> Option<Stretch<'_>> {
    let shape = (inside.len() > HALF_A_ROW).then(|| Shape::of(inside))?;
    let is_row = (HALF_A_ROW + 1..=2 * SIDE).contains(&shape.spaced) && shape.fields <= 3 * SIDE
        || shape.fields.abs_diff(SIDE) <= 1 && shape.glyphs < LONG_RUN;
    let is_column = shape.spaced == shape.fields && count_line_ends(inside) >= shape.fields;
    if (is_row || is_column) && !QUOTES.has(opening.plain) {
        return Some(Stretch::Whole(inside));
    }
    // `[2026-01-05 09:14]` is a time stamp.
    let fewest = if shape.words == 2 { MOST_OF_A_ROW } else { HALF_A_ROW };
    (shape.size() > fewest || shape.characters.has(b'\n')).then_some(Stretch::Lines(inside))
}

fn first_part(text: &str, divider: u8) -> (&str, Option<&str>) {
    let found = tokens(text).take(LONGEST_RECORD).find(|token| token.plain == divider);
    found.map_or((text, None), |token| (before(text, token.start), Some(after(text, token.end))))
}

fn divider(line: &str, shape: &Shape) -> Option<u8> {
    if shape.size().max(shape.glyphs) <= LONG_RUN {
        return None;
    }
    let is_whole_grid = shape.glyphs == CELLS && shape.words <= SIDE + 1 && shape.packed.length == CELLS;
    // Each part is cut again, so it must be shorter. The semicolon of `&nbsp;` divides nothing.
    let divides = |divider: u8| first_part(line, divider).1.is_some();
    // In `grid,` the comma only ends its field.
    let ends = [trim(line).bytes().next(), trim(line).bytes().last()];
    if let Some(end) = ends.into_iter().flatten().find(|&byte| is_whole_grid && b",;".contains(&byte) && divides(byte))
    {
        return Some(end);
    }
    let mut present = DIVIDERS.iter().map(|divider| divider.as_bytes()[0]).filter(|&byte| shape.characters.has(byte));
    present.find(|&divider| {
        if !divides(divider) {
            return false;
        }
        let mut rest = Some(line);
        let parts = std::iter::from_fn(|| {
            let (part, later) = first_part(rest?, divider);
            rest = later;
            Some(part).filter(|part| part.len() <= LONGEST_RECORD).map(Shape::of)
        });
        let (mut rows, mut grids, mut runs, mut pieces) = (0, 0, 0, 0);
        for part in parts.take(2 * SIDE) {
            rows += usize::from(part.size() == SIDE);
            runs += usize::from(part.spaced > LONG_RUN);
            pieces += usize::from(part.spaced > BOX_SIDE);
            // An empty field at the end goes uncounted.
            grids += usize::from(
                matches!(CELLS.wrapping_sub(part.spaced), 0 | 1)
                    || part.packed.words == 1 && part.packed.length > LONG_RUN,
            );
        }
        // One field of a record may be a grid with cells missing. The others must not fill it up.
        let has_cut_grid = runs == 1 && pieces == 1 && SEPARATORS.has(divider);
        (grids > 0 || has_cut_grid) && !is_whole_grid || rows > HALF_A_ROW
    })
}
