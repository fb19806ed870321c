//! Looking beyond the rules: the smallest repair of a wrong grid, and the end of an unfinished one.

mod complete;
mod repair;
mod search;

pub use complete::{Completion, CompletionOutcome, complete};
pub use repair::{Change, Repair, RepairOutcome, repair};

use crate::alphabet;
use crate::judge::Judgement;
use crate::rules::SIDE;
use search::{Cells, Entries};

/// Sixteen entries for the search's sixteen bits.
struct Alphabet {
    /// Indices of the grid's entries. If they are fewer than 16, the remaining names are made up.
    chosen: Vec<usize>,
    names: Vec<String>,
}

impl Alphabet {
    /// `None` if the list cannot spell 16 entries.
    fn new(judgement: &Judgement, chosen: Vec<usize>) -> Option<Self> {
        let mut names = chosen.iter().map(|&index| judgement.grid.entries[index].text.into()).collect();
        alphabet::fill(&mut names, &judgement.grid, judgement.sheet.list);
        (names.len() == SIDE).then_some(Self { chosen, names })
    }

    /// The grid as bits, with 0 for a cell that is empty or holds some other entry.
    fn cells(&self, judgement: &Judgement) -> Cells {
        let bit = |index: u8| self.chosen.iter().position(|&chosen| chosen == usize::from(index));
        judgement.grid.cells.map(|index| index.and_then(bit).map_or(0, |bit| 1 << bit))
    }

    fn name(&self, entry: Entries) -> &str {
        &self.names[entry.trailing_zeros() as usize % SIDE]
    }
}
