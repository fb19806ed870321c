//! Which empty cells of a grid have the same entry in every solution.

use super::board::{Board, Cells, Entries};
use super::search::{Found, Search, Wanted};

pub enum Unsolved {
    NoSolution,
    OutOfSteps,
}

pub struct Certainty {
    board: Board,
    search: Search,
    /// What all the solutions so far agree on, and 0 elsewhere.
    agreed: Cells,
}

impl Certainty {
    pub fn of(filled: &Cells) -> Result<Self, Unsolved> {
        let (board, mut search) = (Board::new(filled), Search::new());
        let found = search.run(&board, Wanted::One).or(Err(Unsolved::OutOfSteps))?;
        Ok(Self { board, search, agreed: found.ok_or(Unsolved::NoSolution)?.solution })
    }

    /// `None` if a solution has another, or the steps run out. All calls share them.
    pub fn entry_of(&mut self, cell: usize) -> Option<Entries> {
        let entry = Some(self.agreed[cell]).filter(|&entry| entry != 0)?;
        let mut otherwise = self.board.clone();
        otherwise.options[cell] &= !entry;
        let Some(Found { solution, .. }) = self.search.run(&otherwise, Wanted::One).ok()? else { return Some(entry) };
        self.agreed.iter_mut().zip(solution).for_each(|(agreed, entry)| *agreed &= entry);
        None
    }
}
