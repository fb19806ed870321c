//! The entries that must go before a grid can be finished.

use super::alphabet::Alphabet;
use super::board::{Board, Cells};
use super::cell_set::CellSet;
use super::nearest::nearest;
use super::puzzle::{Solutions, solve_puzzle};
use super::removal::{self, emptied};
use super::search::{Search, Wanted};
use crate::finding::Status;
use crate::judge::Judgement;
use crate::rules::{CELLS, Position};

/// The entries that must go before a grid can be finished.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Mistakes {
    /// Whether there are any, and whether it is clear which.
    pub outcome: MistakesOutcome,
    /// A smallest set of wrong cells in reading order: the only one, or one of several.
    pub cells: Vec<Mistake>,
}

/// Whether a grid has wrong entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum MistakesOutcome {
    /// It is right so far.
    None,
    /// There is one smallest set of wrong cells.
    Unique,
    /// Another set is as small, and there is no telling which is meant.
    Several,
    /// The input is unreadable, the fault is in its list, or the puzzle has no solution.
    NotApplicable,
    /// The search ran out of steps.
    Unknown,
}

/// One wrong cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Mistake {
    /// Which cell.
    #[cfg_attr(with_serde, serde(flatten))]
    pub at: Position,
    /// What it is.
    pub entry: String,
    /// What it should be, if that is certain.
    pub right: Option<String>,
}

pub fn find_mistakes(judgement: &Judgement) -> Mistakes {
    wrong_cells(judgement).unwrap_or_else(|outcome| Mistakes { outcome, cells: Vec::new() })
}

/// It leaves early, by `Err`, with any outcome that names no cells: `None` too.
fn wrong_cells(judgement: &Judgement) -> Result<Mistakes, MistakesOutcome> {
    use MistakesOutcome::{NotApplicable, Several, Unique, Unknown};
    match judgement.status() {
        Status::Valid => return Err(MistakesOutcome::None),
        _ if judgement.has_fault_beyond_entries() => return Err(NotApplicable),
        _ => {}
    }
    let (grid, search) = (&judgement.grid, &mut Search::new());
    let mut alphabet = Alphabet::of(judgement).ok_or(NotApplicable)?;
    let givens = alphabet.bits(&grid.givens);
    let (wrong, is_only, mut right) = match solve_puzzle(search, &givens) {
        Solutions::None => return Err(NotApplicable),
        Solutions::One(solution) => (differing(judgement, &alphabet, &solution), true, Some(*solution)),
        Solutions::Open if grid.cells.contains(&None) => {
            let mut filled = alphabet.bits(&grid.cells);
            let mut given_cells = CellSet::default();
            for cell in (0..CELLS).filter(|&cell| givens[cell] != 0) {
                (filled[cell], given_cells) = (givens[cell], given_cells.plus(cell));
            }
            let (removed, is_only) =
                removal::smallest(search, &filled, given_cells).or(Err(Unknown))?.ok_or(NotApplicable)?;
            (differing(judgement, &alphabet, &emptied(&filled, removed)), is_only, None)
        }
        Solutions::Open => {
            let found;
            (alphabet, found) = nearest(search, judgement, Wanted::TwoSetsOfChanges).ok_or(Unknown)?;
            (differing(judgement, &alphabet, &found.solution), found.is_only, None)
        }
    };
    if wrong == CellSet::default() {
        return Err(MistakesOutcome::None);
    }
    if right.is_none() && is_only {
        let mut rest = emptied(&alphabet.bits(&grid.cells), wrong);
        rest.iter_mut().zip(givens).for_each(|(entry, given)| *entry |= given);
        right = certain_entries(search, &rest, wrong);
    }
    let mistake = |cell: usize| Mistake {
        at: Position::of(cell),
        entry: judgement.written(cell).into(),
        right: alphabet.sure_name(right.as_ref().map_or(0, |right| right[cell]) | givens[cell]).map(String::from),
    };
    Ok(Mistakes { outcome: if is_only { Unique } else { Several }, cells: wrong.iter().map(mistake).collect() })
}

/// The filled cells that differ from these, or that hold none of the 16 entries.
fn differing(judgement: &Judgement, alphabet: &Alphabet, from: &Cells) -> CellSet {
    let written = alphabet.bits(&judgement.grid.cells);
    let differs = |&cell: &usize| judgement.grid.cells[cell].is_some() && written[cell] & from[cell] == 0;
    (0..CELLS).filter(differs).fold(CellSet::default(), CellSet::plus)
}

/// For each of some empty cells, the entry that it has in every solution, or else 0.
fn certain_entries(search: &mut Search, filled: &Cells, cells: CellSet) -> Option<Cells> {
    (search.wishes, search.most_changes) = ([0; CELLS], CELLS);
    let board = Board::new(filled);
    let found = search.run(&board, Wanted::Two).ok()??;
    let mut certain = found.solution;
    for cell in cells.iter().filter(|_| !found.is_only) {
        let mut otherwise = board.clone();
        otherwise.options[cell] &= !certain[cell];
        if !matches!(search.run(&otherwise, Wanted::One), Ok(None)) {
            certain[cell] = 0;
        }
    }
    Some(certain)
}
