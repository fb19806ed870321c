//! What opens a grid on its first line or closes it on its last: `grid = """7 0 E …`, or `… 7 A[/code]`.

use super::shape::Shape;
use super::tokens::Token;
use crate::read::dialects::{DELIMITERS, QUOTES};
use crate::read::divide::split::places;
use crate::read::limits::LONGEST_RECORD;
use crate::rules::SIDE;
use crate::text::{after, before, between, is_line_end};

/// The tags of forums that enclose a block of text.
const BLOCK_TAGS: [&str; 4] = ["code", "pre", "quote", "spoiler"];

/// The fence that starts at a token of the first line: a block's tag, or quotation marks that the line does not close
/// and that have a whole row on one side alone, or that open a field of CSV.
pub fn fence(text: &str, opening: Token, closing: Option<Token>) -> Option<&str> {
    if let Some(closing) = closing {
        let name = between(text, opening.end, closing.start).trim_start_matches('/');
        let is_tag = opening.plain == b'[' && BLOCK_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name));
        return is_tag.then(|| between(text, opening.start, closing.end));
    }
    let (left, right) = (before(text, opening.start), after(text, opening.end));
    if !QUOTES.has(opening.plain) || left.len() > LONGEST_RECORD {
        return None;
    }
    let left = left.trim_end_matches(between(text, opening.start, opening.end));
    let right = before(right, right.bytes().position(is_line_end).unwrap_or(right.len()));
    let opens_field = left.ends_with([',', ';', '\t']) && is_row(right);
    (opens_field || is_row(left) != is_row(right)).then(|| between(text, left.len(), opening.end))
}

fn is_row(text: &str) -> bool {
    let shape = Shape::of(text);
    // An empty field at the end goes uncounted.
    shape.size() + usize::from(shape.characters.meets(DELIMITERS)) >= SIDE
        || text.contains('|') && places(text).len() == SIDE
}
