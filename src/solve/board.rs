//! A grid as the search sees it: what each cell can still be.

use crate::rules::{CELLS, SIDE, UNITS, units_of};

/// A set of the 16 entries, one bit each.
pub type Entries = u16;
pub type Cells = [Entries; CELLS];
pub const ALL: Entries = Entries::MAX;

#[derive(Clone)]
pub struct Board {
    /// What each cell can still be.
    pub options: Cells,
    /// The entries that have their place in each unit.
    pub placed: [Entries; UNITS],
}

impl Board {
    /// The filled cells, each struck from the cells that it sees. They must not clash.
    pub fn new(filled: &Cells) -> Self {
        let mut placed = [0; UNITS];
        for (cell, &entry) in filled.iter().enumerate() {
            units_of(cell).into_iter().for_each(|unit| placed[unit] |= entry);
        }
        let mut options = *filled;
        for (cell, options) in options.iter_mut().enumerate().filter(|(_, options)| **options == 0) {
            *options = units_of(cell).into_iter().fold(ALL, |open, unit| open & !placed[unit]);
        }
        Self { options, placed }
    }

    pub fn cell_without_options(&self) -> Option<usize> {
        self.options.iter().position(|&options| options == 0)
    }
}

/// What every solution has. With no way left to meet it, it is a dead end; with one, it forces an entry.
#[derive(Clone, Copy)]
pub enum Need {
    /// An entry for this cell.
    Cell(usize),
    /// A place in this unit for this entry.
    Place(usize, Entries),
}

pub fn is_single(entries: Entries) -> bool {
    entries & entries.wrapping_sub(1) == 0
}

pub fn lowest(entries: Entries) -> Entries {
    entries & entries.wrapping_neg()
}

/// Which bits of a set of entries, or of a unit's cells, are set.
pub fn indices(set: u16) -> impl Iterator<Item = usize> {
    (0..SIDE).filter(move |index| set >> index & 1 == 1)
}

/// Each entry of a set, as a set of its own.
pub fn each_of(entries: Entries) -> impl Iterator<Item = Entries> {
    indices(entries).map(|index| 1 << index)
}
