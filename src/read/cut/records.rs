//! Cuts a text into records: the stretches that could each be a row, or a whole grid.
//!
//! A record is usually a line. Brackets and quotes can put several on one line, or spread one over many.

use super::shape::Shape;
use super::tokens::{CLOSING_TAG, Token, tokens};
use crate::read::divide::dialects::{BRACKETS, QUOTES};
use crate::read::limits::{HALF_A_ROW, LONG_RUN, LONGEST_RECORD, MOST_OF_A_ROW};
use crate::rules::{BOX_SIDE, CELLS, Characters, SIDE};
use crate::text::{after, before, between, count_line_ends, end_of, is_line_end, is_longer_than, lines, trim, words};
use std::collections::VecDeque;

#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub text: &'a str,
    pub shape: Shape,
    pub looks_like_cells: bool,
}

/// How many records to either side can bear one out. Rules and pieces of code may stand between two rows.
const NEARBY: usize = 4;
/// What sets rows or grids apart within a line, as in `row/row` or `puzzle,solution`.
const DIVIDERS: [&str; 11] = [";", "|", "/", ",", "\t", " ", "=", ":", "#", "%", CLOSING_TAG];
const OPENING: Characters = Characters::of("[{(");

/// A part of the text that is still to be cut.
enum Stretch<'a> {
    Lines(&'a str),
    Parts(&'a str, u8),
    Whole(&'a str),
}

pub struct Records<'a> {
    /// The next is last.
    uncut: Vec<Stretch<'a>>,
    /// Those before `next` were given out already, and are kept as neighbours.
    cut: VecDeque<Record<'a>>,
    next: usize,
    /// How many of the coming lines are known to be too few for a column of cells.
    short_column: usize,
}

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        while self.cut.len() <= self.next + NEARBY {
            match self.uncut.pop() {
                Some(Stretch::Lines(text)) => self.cut_line(text),
                Some(Stretch::Parts(text, divider)) => {
                    let (part, rest) = first_part(text, divider);
                    self.uncut.extend(rest.map(|rest| Stretch::Parts(rest, divider)));
                    self.keep(part, Shape::of(part));
                }
                Some(Stretch::Whole(text)) => self.keep(text, Shape::of(text)),
                None => break,
            }
        }
        let record = *self.cut.get(self.next)?;
        let nothing = Shape::default();
        let mut nearby = [&nothing; 2 * NEARBY];
        let others = self.cut.iter().enumerate().filter(|&(at, _)| at != self.next);
        nearby.iter_mut().zip(others).for_each(|(slot, (_, other))| *slot = &other.shape);
        let looks_like_cells = record.shape.looks_like_cells(&nearby);
        if self.next < NEARBY {
            self.next += 1;
        } else {
            self.cut.pop_front();
        }
        Some(Record { looks_like_cells, ..record })
    }
}

impl<'a> Records<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { uncut: vec![Stretch::Lines(text)], cut: VecDeque::new(), next: 0, short_column: 0 }
    }

    fn keep(&mut self, text: &'a str, shape: Shape) {
        if shape.words > 0 || shape.spaced >= BOX_SIDE - 1 {
            self.cut.push_back(Record { text, shape, looks_like_cells: false });
        }
    }

    /// Cuts off what comes before the first line end, or before the first brackets or quotes that hold cells.
    fn cut_line(&mut self, text: &'a str) {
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
            let Some(closing) = closing(text, token) else { continue };
            if let Some(inside) = enclosed(between(text, token.end, closing.start), token) {
                self.uncut.extend([Stretch::Lines(after(text, closing.end)), inside]);
                end = token.start;
                break;
            }
            if QUOTES.has(token.plain) {
                tokens.at = closing.end;
            }
        }
        let (line, shape) = (before(text, end), Shape::of(before(text, end)));
        if let Some(divider) = divider(line, &shape) {
            self.uncut.push(Stretch::Parts(line, divider));
        } else if let Some(column) = self.column(text, end, &shape) {
            self.uncut.pop();
            self.uncut.extend([Stretch::Lines(after(text, column.len())), Stretch::Whole(column)]);
        } else {
            self.keep(line, shape);
        }
    }

    /// Many lines of a few cells each, such as one cell to a line, are one record.
    fn column(&mut self, text: &'a str, end: usize, first: &Shape) -> Option<&'a str> {
        let is_alike = |line: &Shape| {
            line.words == first.words && (line.words..HALF_A_ROW).contains(&line.spaced) && line.packed < SIDE - 1
        };
        let is_whole_line = text.as_bytes().get(end).is_some_and(|&byte| is_line_end(byte));
        self.short_column = self.short_column.saturating_sub(usize::from(is_whole_line));
        if self.short_column > 0 || !is_whole_line || first.words == 0 || first.packed > HALF_A_ROW || !is_alike(first)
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
        || words(line).next() == Some(line) && tokens(line).count() == SIDE && Shape::of(line).words < BOX_SIDE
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
    let shape = (trim(inside).len() > HALF_A_ROW).then(|| Shape::of(inside))?;
    let is_row = (HALF_A_ROW + 1..=2 * SIDE).contains(&shape.spaced)
        || shape.fields.abs_diff(SIDE) <= 1 && shape.glyphs < LONG_RUN;
    let is_column = shape.narrow > HALF_A_ROW && count_line_ends(inside) >= shape.words;
    if (is_row && shape.packed < LONG_RUN || is_column) && !QUOTES.has(opening.plain) {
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
    if shape.glyphs == CELLS && shape.words <= SIDE + 1 && shape.packed == CELLS {
        // The line is one whole grid. In `grid,` the comma only ends its field.
        let ends = [trim(line).bytes().next(), trim(line).bytes().last()];
        return ends.into_iter().flatten().find(|byte| b",;".contains(byte));
    }
    let mut present = DIVIDERS.iter().map(|divider| divider.as_bytes()[0]).filter(|&byte| shape.characters.has(byte));
    present.find(|&divider| {
        let mut rest = Some(line);
        let parts = std::iter::from_fn(|| {
            let (part, later) = first_part(rest?, divider);
            rest = later;
            Some(part).filter(|part| part.len() <= LONGEST_RECORD).map(Shape::of)
        });
        let (mut rows, mut grids) = (0, 0);
        for part in parts.take(2 * SIDE) {
            rows += usize::from(part.size().abs_diff(SIDE) <= 1 && part.words <= SIDE + 1);
            // An empty field at the end goes uncounted.
            grids += usize::from(
                matches!(CELLS.wrapping_sub(part.spaced), 0 | 1) || part.words == 1 && part.packed > LONG_RUN,
            );
        }
        grids > 0 || rows > HALF_A_ROW
    })
}
