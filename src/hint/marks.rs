//! Pencil marks: what each empty cell can still be, and blocks of those marks to look for or to cross out.

use crate::rules::{SIDE, UNIT_CELLS, cells_of};
use crate::solve::{Cells, Entries, indices};

/// A set of the 16 cells of one unit, one bit each.
pub type Places = u16;

/// Each of some entries, in each of some cells of one unit.
#[derive(Clone, Copy)]
pub struct Block {
    pub unit: usize,
    pub places: Places,
    pub entries: Entries,
}

impl Block {
    pub fn cells(self) -> impl Iterator<Item = usize> {
        indices(self.places).map(move |place| usize::from(UNIT_CELLS[self.unit][place]))
    }

    pub fn in_other_cells(self) -> Self {
        Self { places: !self.places, ..self }
    }

    pub fn of_other_entries(self) -> Self {
        Self { entries: !self.entries, ..self }
    }
}

/// The candidates of each cell. A filled cell has none.
#[derive(Clone)]
pub struct Marks(pub Cells);

impl Marks {
    pub fn has_any(&self, block: Block) -> bool {
        block.cells().any(|cell| self.0[cell] & block.entries != 0)
    }

    pub fn cross_out(&mut self, block: Block) {
        block.cells().for_each(|cell| self.0[cell] &= !block.entries);
    }

    /// For each cell of a unit, its candidates.
    pub fn by_place(&self, unit: usize) -> [Entries; SIDE] {
        UNIT_CELLS[unit].map(|cell| self.0[usize::from(cell)])
    }

    /// For each entry, the cells of a unit that it can go in.
    pub fn by_entry(&self, unit: usize) -> [Places; SIDE] {
        std::array::from_fn(|entry| places_where(unit, |cell| self.0[cell] >> entry & 1 == 1))
    }

    pub fn count_empty(&self, unit: usize) -> usize {
        cells_of(unit).filter(|&cell| self.0[cell] != 0).count()
    }
}

pub fn places_where(unit: usize, is_in: impl Fn(usize) -> bool) -> Places {
    cells_of(unit).enumerate().fold(0, |places, (place, cell)| places | Places::from(is_in(cell)) << place)
}
