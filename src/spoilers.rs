//! The one policy on what is told unasked. Messages and advice both follow it.

/// More wrong cells than this are no typo, and putting them right would solve the puzzle for its solver.
const MOST_TOLD: usize = 3;

/// Whether the right entries of a grid with so many empty and so many wrong cells are told only on request.
pub fn is_secret(empty: usize, wrong: usize) -> bool {
    empty > 0 || wrong > MOST_TOLD
}
