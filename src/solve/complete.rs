//! Whether an unfinished grid can be finished, and in how many ways.

use super::alphabet::Alphabet;
use super::search::{Board, Entries, Search, Stop, lowest};
use crate::finding::{Fault, Kind, Status};
use crate::judge::Judgement;
use crate::report::{Locator, Problem, Report};
use crate::rules::{CELLS, UNITS, cells_of};

/// What [`complete`](crate::complete) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-full", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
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
#[cfg_attr(feature = "wasm-full", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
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
    let Some(alphabet) = Alphabet::new(judgement, (0..judgement.grid.entries.len()).collect()) else {
        return without_cells(CompletionOutcome::None, None);
    };
    let board = Board::new(&alphabet.cells(judgement));
    if let Some(fault) = dead_end(&board, judgement, &alphabet) {
        return without_cells(CompletionOutcome::None, Some(Problem::new(&fault, locator.span(fault.at))));
    }

    let mut search = Search::new();
    let (outcome, solution) = match (search.run(&board), search.solution) {
        (Ok(()), Some(solution)) => (CompletionOutcome::Unique, solution),
        (Err(Stop::TwoSolutions), Some(solution)) => (CompletionOutcome::Several, solution),
        (Ok(()), None) => return without_cells(CompletionOutcome::None, None),
        (Err(_), _) => return without_cells(CompletionOutcome::Unknown, None),
    };
    let entry = |cell: usize| match judgement.grid.cells[cell] {
        Some(_) => judgement.written(cell).into(),
        None => alphabet.name(solution[cell]).into(),
    };
    Completion { outcome, cells: Some((0..CELLS).map(entry).collect()), reason: None }
}

/// A reason that a person can confirm by looking at the givens alone.
fn dead_end<'a>(board: &Board, judgement: &Judgement<'a>, alphabet: &'a Alphabet) -> Option<Fault<'a>> {
    if let Some(cell) = board.options.iter().position(|&options| options == 0) {
        return Some(Fault { cells: vec![cell], ..Fault::new(Kind::NoEntryFits, judgement.written(cell)) });
    }
    (0..UNITS).find_map(|unit| {
        let homeless: Entries = !cells_of(unit).fold(0, |fitting, cell| fitting | board.options[cell]);
        let cells: Vec<usize> = cells_of(unit).filter(|&cell| judgement.grid.cells[cell].is_none()).collect();
        let at = judgement.written(*cells.first().filter(|_| homeless != 0)?);
        Some(Fault { cells, unit: Some(unit), ..Fault::new(Kind::NoPlaceLeft(alphabet.name(lowest(homeless))), at) })
    })
}
