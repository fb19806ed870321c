//! Which of a paper's readings the others vouch for. A cell cannot vouch for itself.

use super::alphabet::Alphabet;
use super::board::{Board, Cells};
use super::cell_set::CellSet;
use super::puzzle::{Solutions, solve_puzzle};
use super::removal::{self, emptied};
use super::search::{Search, Wanted};
use crate::judge::Judgement;
use crate::rules::{CELLS, share_unit};

/// Says of each cell whether it is one of some kind.
type Kind<'a> = &'a dyn Fn(usize) -> bool;

/// A paper's entries, and those among them that may vouch for others.
pub struct Readings {
    entries: Cells,
    search: Search,
    /// They have a solution together.
    trusted: Cells,
    /// That solution, if there is known to be no other.
    solution: Option<Cells>,
    /// Clear readings that are not trusted, since they conflict with others.
    disputed: CellSet,
}

impl Readings {
    pub fn of(judgement: &Judgement) -> Self {
        let entries = Alphabet::of(judgement).map_or([0; CELLS], |alphabet| alphabet.bits(&judgement.grid.cells));
        Self { entries, search: Search::new(), trusted: [0; CELLS], solution: None, disputed: CellSet::default() }
    }

    /// Trusts these cells alone if they have exactly one solution, and says whether they have.
    pub fn trust_puzzle(&mut self, is_given: Kind) -> bool {
        let givens = self.only(is_given);
        if (0..CELLS).any(|cell| clashes(&givens, cell)) {
            return false;
        }
        let Solutions::One(solution) = solve_puzzle(&mut self.search, &givens) else { return false };
        self.disputed = cells_where(&|cell| self.entries[cell] & !solution[cell] != 0);
        self.solution = Some(*solution);
        true
    }

    /// Trusts the clear cells, but for those that clash and the fewest that must go before the rest have a solution.
    /// `spared` are the cells that are not to go, tried in turn. If the steps run out, none is trusted.
    pub fn trust_most(&mut self, is_clear: Kind, spared: [Kind; 2]) {
        self.disputed = cells_where(&|cell| clashes(&self.entries, cell));
        let clear = self.only(&|cell| is_clear(cell) && !self.disputed.has(cell));
        let smallest = |is_spared: Kind| removal::smallest(&mut self.search, &clear, cells_where(is_spared)).ok()?;
        if let Some((removed, _)) = spared.into_iter().find_map(smallest) {
            (self.trusted, self.disputed) = (emptied(&clear, removed), self.disputed.with(removed));
        }
    }

    pub fn is_disputed(&self, cell: usize) -> bool {
        self.disputed.has(cell)
    }

    /// Never, if the print has no single solution.
    pub fn is_against_puzzle(&self, cell: usize) -> bool {
        self.solution.is_some() && self.is_disputed(cell)
    }

    /// Whether the other trusted cells leave it no other entry. A search that runs out of steps forces nothing.
    pub fn is_forced(&mut self, cell: usize) -> bool {
        if let Some(solution) = &self.solution {
            return self.entries[cell] == solution[cell];
        }
        let mut otherwise = Board::new(&emptied(&self.trusted, CellSet::default().plus(cell)));
        otherwise.options[cell] &= !self.entries[cell];
        self.entries[cell] != 0 && matches!(self.search.run(&otherwise, Wanted::One), Ok(None))
    }

    fn only(&self, is_kept: Kind) -> Cells {
        std::array::from_fn(|cell| if is_kept(cell) { self.entries[cell] } else { 0 })
    }
}

fn cells_where(is_in: Kind) -> CellSet {
    (0..CELLS).filter(|&cell| is_in(cell)).fold(CellSet::default(), CellSet::plus)
}

fn clashes(entries: &Cells, cell: usize) -> bool {
    let sees = |other: usize| other != cell && share_unit(other, cell);
    (0..CELLS).any(|other| entries[other] & entries[cell] != 0 && sees(other))
}
