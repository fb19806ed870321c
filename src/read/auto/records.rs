//! Cuts a text into records: the stretches that could each be a row.
//!
//! A record is usually a line. Brackets and quotes can put several on one line, or spread one over many.

use super::shape::Shape;
use super::split::{COMMA, Style, Visible, split};
use crate::rules::{CELLS, SIDE};
use crate::text::{
    Words, after, before, between, end_of, first_line, is_line_end, is_longer_than, lines, start_of, trim,
};

type Sink<'a, 'b> = &'b mut dyn FnMut(&'a str, Option<Shape>);

pub fn records<'a>(text: &'a str, sink: Sink<'a, '_>) {
    let bytes = text.as_bytes();
    let (mut start, mut at) = (0, 0);
    let mut line_seen_to = 0;
    while let Some(&byte) = bytes.get(at) {
        if is_line_end(byte) {
            if start < at {
                offer(between(text, start, at), sink);
            }
            start = at + 1;
        } else if matches!(byte, b'[' | b'{' | b'(') && (at == 0 || bytes[at - 1] != 0x1b) {
            if at >= line_seen_to {
                let line = first_line(after(text, start));
                line_seen_to = start + line.len();
                if has_brackets_as_entries(line) {
                    at = line_seen_to;
                    continue;
                }
            }
            if let Some((group, is_one_record)) = group(text, at) {
                offer(between(text, start, at), sink);
                if is_one_record {
                    offer(group, sink);
                } else {
                    lines(group).for_each(|line| offer(line, sink));
                }
                at = end_of(text, group);
                start = at + 1;
            }
        }
        at += 1;
    }
    offer(after(text, start), sink);
}

fn has_brackets_as_entries(line: &str) -> bool {
    let has_one_glyph = |word| !is_longer_than(word, 1);
    line.len() < 8 * SIDE
        && (Words(line).all(has_one_glyph) && Words(line).count() == SIDE
            || Words(line).count() == 1 && Visible(trim(line)).count() == SIDE && split(line, COMMA, 0).len() < 3)
}

/// What an innermost pair of brackets holds, unless that is too little for a row, and whether it is one record.
fn group(text: &str, opening: usize) -> Option<(&str, bool)> {
    let bytes = text.as_bytes();
    let mut closing = opening + 1;
    // The bracket of a terminal's escape sequence does not count.
    while !matches!(bytes.get(closing)?, b'[' | b']' | b'{' | b'}' | b'(' | b')') || bytes[closing - 1] == 0x1b {
        closing += 1;
    }
    if !matches!(bytes[closing], b']' | b'}' | b')') || closing < opening + 10 {
        return None;
    }
    let inside = between(text, opening + 1, closing);
    let count = Style::Loose.cells(inside).len().max(Style::Commas.cells(inside).len());
    let is_one_record = count <= 2 * SIDE || !lines(inside).take(8).any(|line| Shape::of(line).is_some());
    (count > 4 || count == 1 && inside.len() >= 12).then_some((inside, is_one_record))
}

/// Passes on a line or a group, or its parts if the rows are inside it.
fn offer<'a>(record: &'a str, sink: Sink<'a, '_>) {
    if record.is_empty() {
        return;
    }
    let shape = Shape::of(record);
    if record.len() < 12 || shape.is_some_and(|shape| usize::from(shape.width) == SIDE) {
        return sink(record, shape);
    }
    if let Some(comment) = comment(record) {
        let code = before(record, start_of(record, comment));
        let code_shape = Shape::of(code);
        if code_shape.is_some_and(|shape| usize::from(shape.width) >= SIDE) || trim(code).is_empty() {
            sink(code, code_shape);
            return sink(comment, None);
        }
    }
    match divider(record, shape.is_some()) {
        Some(divider) => parts(record, divider).for_each(|part| sink(part, Shape::of(part))),
        None => sink(record, shape),
    }
}

/// The comment that ends a line. `#` and `%` can be marks too, so they count only alone and before more text.
pub fn comment(line: &str) -> Option<&str> {
    let starts_comment = |word: &&str| match word.as_bytes() {
        [b'/', b'/' | b'*', ..] => true,
        [mark @ (b'#' | b'%'), ..] => {
            let rest = after(line, start_of(line, word) + 1);
            trim(rest).len() > 1
                && !rest.as_bytes().contains(mark)
                && !before(line, start_of(line, word)).as_bytes().contains(mark)
        }
        _ => false,
    };
    Words(line).take(64).find(starts_comment).map(|word| after(line, start_of(line, word)))
}

fn parts(record: &str, divider: u8) -> impl Iterator<Item = &str> {
    let mut rest = Some(record);
    std::iter::from_fn(move || {
        let text = rest?;
        let end = text.bytes().position(|byte| byte == divider);
        rest = end.map(|end| after(text, end + 1));
        Some(before(text, end.unwrap_or(text.len())))
    })
}

/// A character that sets rows or whole grids apart within one record, as in `"row", "row"` or `puzzle,solution`.
fn divider(record: &str, has_shape: bool) -> Option<u8> {
    let dividers: &[u8] = if record.len() < 200 { b"\"'" } else { b"\"'\n;|/,\t =:" };
    dividers.iter().copied().find(|&divider| {
        let (mut count, mut rows, mut grids) = (0, 0, 0);
        let is_quote = matches!(divider, b'"' | b'\'');
        for part in parts(record, divider).take(8 * SIDE).filter(|part| part.len() < record.len()) {
            count += 1;
            match Shape::of(part) {
                Some(shape) if shape.is_whole_grid() => {
                    grids += usize::from(!has_shape || usize::from(shape.width) == CELLS)
                }
                // Of the parts between quotation marks, every other one is outside them.
                Some(_) => rows += usize::from(!is_quote || count % 2 == 0),
                None => {}
            }
        }
        let is_quoted_row = is_quote && count > 2 && rows > 0 && (!has_shape || count == 3);
        grids > 0 || is_quoted_row || rows >= 12
    })
}
