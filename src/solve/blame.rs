//! Traces the dead ends of a search back to the filled cells that led to them.

use super::board::{Cells, Entries, Need};
use super::cell_set::CellSet;
use crate::rules::{CELLS, SIDE, cells_of, share_unit};

/// An entry that the search placed.
#[derive(Clone, Copy)]
pub struct Move {
    pub cell: usize,
    pub entry: Entries,
    /// `None` for a guess.
    pub forced_by: Option<Need>,
}

pub struct Blame {
    /// What the search started from.
    pub filled: Cells,
    /// Those of them that the dead ends so far rest on. It starts with the givens, which cost nothing to blame.
    pub blamed: CellSet,
}

/// The grid as it was before some move.
struct Past {
    /// For each entry, the cells that hold it, the earliest first.
    holders: [Vec<usize>; SIDE],
    /// When each cell was filled; 0 is at the start.
    turns: [Option<usize>; CELLS],
    blamed: CellSet,
}

impl Blame {
    /// Goes back through the moves. One that is to blame passes the blame on to whatever forced it.
    pub fn trace(&mut self, dead_end: Need, moves: &[Move]) {
        let mut past = Past { holders: Default::default(), turns: [None; CELLS], blamed: self.blamed };
        for (cell, &entry) in self.filled.iter().enumerate().filter(|(_, entry)| **entry != 0) {
            past.fill(cell, entry, 0);
        }
        for (turn, placed) in moves.iter().enumerate() {
            past.fill(placed.cell, placed.entry, turn + 1);
        }
        past.blame(dead_end);
        let mut placed = CellSet::default();
        for &Move { cell, entry, forced_by } in moves.iter().rev() {
            past.holders[index_of(entry)].pop();
            (past.turns[cell], placed) = (None, placed.plus(cell));
            if let Some(need) = forced_by.filter(|_| past.blamed.has(cell)) {
                past.blame(need);
            }
        }
        self.blamed = past.blamed.without(placed);
    }
}

impl Past {
    fn fill(&mut self, cell: usize, entry: Entries, turn: usize) {
        self.holders[index_of(entry)].push(cell);
        self.turns[cell] = Some(turn);
    }

    fn blame(&mut self, need: Need) {
        match need {
            Need::Cell(cell) => (0..SIDE).for_each(|entry| self.blame_for_barring(cell, entry)),
            Need::Place(unit, entry) => cells_of(unit).for_each(|cell| self.blame_for_barring(cell, index_of(entry))),
        }
    }

    /// Blames one cell that keeps an entry out of this one: if possible one that is blamed already, or else the earliest.
    /// If there is none, the search tried the entry there, and the dead ends of that try have been traced.
    fn blame_for_barring(&mut self, cell: usize, entry: usize) {
        let holders = &self.holders[entry];
        let seeing = holders.iter().copied().filter(|&other| other != cell && share_unit(other, cell));
        let itself = Some(cell).filter(|cell| self.turns[*cell].is_some() && !holders.contains(cell));
        let cost = |&other: &usize| if self.blamed.has(other) { None } else { self.turns[other] };
        if let Some(other) = seeing.chain(itself).min_by_key(cost) {
            self.blamed = self.blamed.plus(other);
        }
    }
}

fn index_of(entry: Entries) -> usize {
    entry.trailing_zeros() as usize % SIDE
}
