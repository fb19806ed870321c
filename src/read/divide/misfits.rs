//! Signs that a cell was cut wrongly.

use crate::alphabet::plain_number;
use crate::read::cut::tokens::tokens;
use crate::read::dialects::SEPARATORS;
use crate::rules::{Characters, LONGEST_ENTRY, SIDE};
use crate::text::is_longer_than;

/// What is left in a cell of a separator, a tag or a comment mark that was not understood.
const LEFTOVERS: Characters = SEPARATORS.with(Characters::of("<>#%/\\")).without(Characters::of(":;"));

/// Whether a cell holds a separator or the like. The task allows a semicolon in an entry, so it counts only at the end.
pub fn has_separator(cell: &str) -> bool {
    let is_plain = cell.bytes().all(|byte| byte.is_ascii_alphanumeric()) || !is_longer_than(cell, 1);
    !is_plain && (cell.ends_with(';') || tokens(cell).any(|token| LEFTOVERS.has(token.plain)))
}

/// Whether a cell is either mistyped or not a cell at all.
pub fn is_misfit(cell: &str) -> bool {
    cell == "|" || cell.len() > 1 && (is_longer_than(plain_number(cell), LONGEST_ENTRY) || has_separator(cell))
}

pub fn is_clean_row(cells: &[&str]) -> bool {
    cells.len() == SIDE && !cells.iter().any(|cell| is_misfit(cell))
}
