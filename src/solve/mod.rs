//! Looking beyond the rules: the smallest repair of a wrong grid, the end of an unfinished one, and its mistakes.

mod alphabet;
mod blame;
mod board;
mod cell_set;
mod certainty;
mod complete;
mod mistakes;
mod nearest;
mod puzzle;
mod removal;
mod repair;
mod search;
mod vouching;

pub use alphabet::Alphabet;
pub use board::{Board, Cells, Entries, each_of, indices};
pub use certainty::{Certainty, Unsolved};
pub use complete::{Completion, CompletionOutcome, complete, is_dead_end};
pub use mistakes::{Mistake, Mistakes, MistakesOutcome, find_mistakes};
pub use repair::{Change, Repair, RepairOutcome, repair};
pub use vouching::Readings;
