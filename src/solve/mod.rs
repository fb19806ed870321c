//! Looking beyond the rules: the smallest repair of a wrong grid, and the end of an unfinished one.

mod alphabet;
mod complete;
mod repair;
mod search;

pub use complete::{Completion, CompletionOutcome, complete};
pub use repair::{Change, Repair, RepairOutcome, repair};
