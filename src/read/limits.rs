//! The thresholds that several stages share. What a reading pays is in `choose/costs.rs`.

use crate::rules::{BOX_SIDE, SIDE};

/// The fewest cells that are a piece of a grid.
pub const HALF_A_ROW: usize = SIDE / 2;
/// No prose has so many narrow words together, and so many entries show their alphabet.
pub const MOST_OF_A_ROW: usize = SIDE - BOX_SIDE;
/// More cells than this on one line are a grid or what is left of one, never rows.
pub const LONG_RUN: usize = 5 * SIDE;
/// A grid of any size has fewer different marks than this, and an encoded file has more.
pub const MOST_MARKS: usize = 3 * SIDE;
/// Up to this many items that are wrong or astray are slips in a list, a row or a margin. More make it something else.
pub const MOST_SLIPS: usize = 2;
/// With fewer items than the ten digits, a list is unusual.
pub const USUAL_LIST: usize = 10;
/// In bytes: enough for a grid on one line, or for a row of a spreadsheet with all its columns.
pub const LONGEST_RECORD: usize = 1 << 16;
/// A mark in more cells than this is not an entry with a few mistakes.
pub const MOST_FOR_AN_ENTRY: usize = SIDE + HALF_A_ROW;
