//! The grid before any reasoning.

use super::marks::Marks;
use crate::judge::Judgement;
use crate::rules::UNITS;
use crate::solve::{Alphabet, Board, Cells, Entries};

pub struct Start<'a> {
    pub filled: Cells,
    /// The entries that a cell's row, column and box all lack.
    pub marks: Marks,
    pub alphabet: &'a Alphabet,
    placed: [Entries; UNITS],
}

impl<'a> Start<'a> {
    pub fn of(judgement: &Judgement, alphabet: &'a Alphabet) -> Self {
        let filled = alphabet.bits(&judgement.grid.cells);
        let Board { options, placed } = Board::new(&filled);
        let marks = Marks(std::array::from_fn(|cell| if filled[cell] == 0 { options[cell] } else { 0 }));
        Self { filled, marks, alphabet, placed }
    }

    /// The entries that a unit lacks.
    pub fn lacking(&self, unit: usize) -> Entries {
        !self.placed[unit]
    }
}
