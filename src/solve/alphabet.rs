//! The entries of a grid as the bits of a search.

use super::search::{Cells, Entries};
use crate::judge::Judgement;
use crate::rules::SIDE;

/// Sixteen entries for the search's sixteen bits.
pub struct Alphabet {
    /// Indices of the grid's entries. If they are fewer than 16, the remaining names are made up.
    pub chosen: Vec<usize>,
    names: Vec<String>,
}

impl Alphabet {
    /// `None` if the list cannot spell 16 entries.
    pub fn new(judgement: &Judgement, chosen: Vec<usize>) -> Option<Self> {
        let mut names = chosen.iter().map(|&index| judgement.grid.entries[index].text.into()).collect();
        judgement.fill_names(&mut names);
        (names.len() == SIDE).then_some(Self { chosen, names })
    }

    /// The grid as bits, with 0 for a cell that is empty or holds some other entry.
    pub fn cells(&self, judgement: &Judgement) -> Cells {
        let bit = |index: u8| self.chosen.iter().position(|&chosen| chosen == usize::from(index));
        judgement.grid.cells.map(|index| index.and_then(bit).map_or(0, |bit| 1 << bit))
    }

    pub fn name(&self, entry: Entries) -> &str {
        &self.names[entry.trailing_zeros() as usize % SIDE]
    }
}
