//! Whether an unfinished grid can be finished, and in how many ways.

use super::alphabet::Alphabet;
use super::board::{Board, Entries, lowest};
use super::search::{Found, Search, Wanted};
use crate::finding::{Fault, Kind, Status};
use crate::judge::Judgement;
use crate::report::{Locator, Problem, Report};
use crate::rules::{CELLS, UNITS, cells_of};

/// Whether a grid can be finished.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Completion {
    /// In how many ways the grid can be finished.
    pub outcome: CompletionOutcome,
    /// The finished grid in reading order: the only one, or one of several.
    pub cells: Option<Vec<String>>,
    /// Why it cannot be finished or read, where there is a simple reason.
    pub reason: Option<Problem>,
}

/// In how many ways a grid can be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum CompletionOutcome {
    /// In exactly one.
    Unique,
    /// In more than one.
    Several,
    /// In none.
    None,
    /// The search ran out of steps, or the input is not one grid.
    Unknown,
}

pub fn complete(judgement: &Judgement, mut locator: Locator) -> Completion {
    let without_cells = |outcome, reason| Completion { outcome, cells: None, reason };
    if let status @ (Status::Invalid | Status::Unreadable) = judgement.status() {
        let outcome = if status == Status::Invalid { CompletionOutcome::None } else { CompletionOutcome::Unknown };
        return without_cells(outcome, Report::new(judgement, locator).problems.into_iter().next());
    }
    let Some(alphabet) = Alphabet::of(judgement) else {
        return without_cells(CompletionOutcome::None, None);
    };
    let board = Board::new(&alphabet.bits(&judgement.grid.cells));
    if let Some(fault) = dead_end(&board, judgement, &alphabet) {
        return without_cells(CompletionOutcome::None, Some(Problem::at(&fault, &mut locator)));
    }

    let (outcome, solution) = match Search::new().run(&board, Wanted::Two) {
        Ok(Some(Found { solution, is_only: true })) => (CompletionOutcome::Unique, solution),
        Ok(Some(Found { solution, .. })) => (CompletionOutcome::Several, solution),
        Ok(None) => return without_cells(CompletionOutcome::None, None),
        Err(_) => return without_cells(CompletionOutcome::Unknown, None),
    };
    let entry = |cell: usize| match judgement.grid.cells[cell] {
        Some(_) if !judgement.grid.keeps_given(cell) => judgement.written(cell).into(),
        _ => alphabet.name(solution[cell]).into(),
    };
    Completion { outcome, cells: Some((0..CELLS).map(entry).collect()), reason: None }
}

/// Whether a grid that breaks no rule has no way to be finished, as `complete` would find.
pub fn is_dead_end(judgement: &Judgement) -> bool {
    let Some(alphabet) = Alphabet::of(judgement) else { return true };
    let (entries, givens) = (alphabet.bits(&judgement.grid.cells), alphabet.bits(&judgement.grid.givens));
    let board = Board::new(&std::array::from_fn(|cell| entries[cell] | givens[cell]));
    matches!(Search::new().run(&board, Wanted::One), Ok(None))
}

/// A reason that a person can confirm by looking at the filled cells alone.
fn dead_end<'a>(board: &Board, judgement: &Judgement<'a>, alphabet: &'a Alphabet) -> Option<Fault<'a>> {
    if let Some(cell) = board.cell_without_options() {
        return Some(Fault { cells: vec![cell], ..Fault::new(Kind::NoEntryFits, judgement.written(cell)) });
    }
    (0..UNITS).find_map(|unit| {
        let homeless: Entries = !cells_of(unit).fold(0, |fitting, cell| fitting | board.options[cell]);
        let cells: Vec<usize> = cells_of(unit).filter(|&cell| judgement.grid.cells[cell].is_none()).collect();
        let at = judgement.written(*cells.first().filter(|_| homeless != 0)?);
        let entry = alphabet.name(lowest(homeless));
        Some(Fault { cells, unit: Some(unit), lacks: vec![entry], ..Fault::new(Kind::NoPlaceLeft(entry), at) })
    })
}
