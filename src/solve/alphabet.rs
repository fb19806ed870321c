//! The entries of a grid as the bits of a search.

use super::board::{Cells, Entries, each_of};
use crate::alphabet::{Family, compare};
use crate::judge::Judgement;
use crate::rules::{CELLS, SIDE};

/// Sixteen entries for the search's sixteen bits.
pub struct Alphabet {
    /// Indices of the grid's entries. If they are fewer than 16, the remaining names are made up.
    chosen: Vec<usize>,
    names: Vec<String>,
}

impl Alphabet {
    /// The grid's own entries.
    pub fn of(judgement: &Judgement) -> Option<Self> {
        Self::new(judgement, judgement.sound_entries().map(|(index, _)| index).take(SIDE).collect())
    }

    /// `None` if the list cannot spell 16 entries, or all that were known beforehand.
    pub fn new(judgement: &Judgement, chosen: Vec<usize>) -> Option<Self> {
        let mut names = chosen.iter().map(|&index| judgement.grid.entries[index].text.into()).collect();
        judgement.fill_names(&mut names);
        let has_known = (0..judgement.grid.known).all(|index| chosen.contains(&index));
        (names.len() == SIDE && has_known).then_some(Self { chosen, names })
    }

    /// Cells or givens as bits, with 0 for one that is empty or holds some other entry.
    pub fn bits(&self, cells: &[Option<u16>]) -> Cells {
        let mut bits = [0; CELLS];
        for (bit, index) in bits.iter_mut().zip(cells) {
            let place = index.and_then(|index| self.chosen.iter().position(|&chosen| chosen == usize::from(index)));
            *bit = place.map_or(0, |place| 1 << place);
        }
        bits
    }

    pub fn name(&self, entry: Entries) -> &str {
        &self.names[entry.trailing_zeros() as usize % SIDE]
    }

    /// In the order that people write them.
    pub fn names(&self, entries: Entries) -> Vec<String> {
        let mut names: Vec<String> = each_of(entries).map(|entry| self.name(entry).into()).collect();
        names.sort_by(|a, b| compare(a, b));
        names
    }

    /// `None` for no entry, and for a name that was made up where no usual alphabet shows what it must be.
    pub fn sure_name(&self, entry: Entries) -> Option<&str> {
        let written: Vec<&str> = self.names[..self.chosen.len()].iter().map(String::as_str).collect();
        let is_sure = (entry.trailing_zeros() as usize) < written.len()
            || written.len() == SIDE - 1 && Family::holding(&written).count() == 1;
        (entry != 0 && is_sure).then(|| self.name(entry))
    }
}
