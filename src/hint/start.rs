//! The grid before any reasoning.

use super::marks::Marks;
use crate::judge::Judgement;
use crate::rules::cells_of;
use crate::solve::{Alphabet, Cells, Entries};

pub struct Start<'a> {
    pub filled: Cells,
    pub marks: Marks,
    pub alphabet: &'a Alphabet,
}

impl<'a> Start<'a> {
    pub fn of(judgement: &Judgement, alphabet: &'a Alphabet) -> Self {
        let filled = alphabet.bits(&judgement.grid.cells);
        Self { filled, marks: Marks::of(&filled), alphabet }
    }

    /// The entries that a unit lacks.
    pub fn lacking(&self, unit: usize) -> Entries {
        !cells_of(unit).fold(0, |held, cell| held | self.filled[cell])
    }
}
