//! The easiest cell that a person could fill next, and why.

mod chain;
mod marks;
mod reason;
mod start;
mod techniques;
mod words;

pub use reason::{PencilMarks, Reason};
pub use techniques::Technique;

use crate::finding::Status;
use crate::judge::Judgement;
use crate::rules::{CELLS, Position, Unit};
use crate::solve::{Alphabet, Certainty, Entries, Unsolved};
use chain::Chain;
use marks::Marks;
use reason::reasons;
use start::Start;

/// A hint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Step {
    /// Whether there is a cell to fill, with reasons.
    pub outcome: StepOutcome,
    /// The cell to fill.
    pub cell: Option<Position>,
    /// What goes in it. One that the grid has nowhere is named as in a report's `entries`, and the answer says so.
    pub entry: Option<String>,
    /// Where to look.
    pub unit: Option<Unit>,
    /// In order. The last fills the cell, and needs all those before it.
    pub reasons: Vec<Reason>,
    /// With a `cell`, three that each tell more: where to look, what to look for, and the answer.
    /// Without, one that says why there is no hint.
    pub messages: Vec<String>,
}

/// Whether there is a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum StepOutcome {
    /// The reasons lead to the cell.
    Found,
    /// No technique applies, or the search ran out of steps. The cell, if there is one, has the fewest candidates
    /// among those whose entry is certain.
    TooHard,
    /// The grid breaks a rule, or cannot be finished.
    Mistakes,
    /// It is full and valid.
    Finished,
    /// The input is unreadable, or the fault is in its list.
    NotApplicable,
}

impl Step {
    fn without_cell(outcome: StepOutcome, message: &str) -> Self {
        Self { outcome, cell: None, entry: None, unit: None, reasons: Vec::new(), messages: vec![message.into()] }
    }

    fn filling(start: &Start, cell: usize, entry: Entries, outcome: StepOutcome, messages: Vec<String>) -> Self {
        let (cell, entry) = (Some(Position::of(cell)), Some(start.alphabet.name(entry).into()));
        Self { outcome, cell, entry, unit: None, reasons: Vec::new(), messages }
    }
}

pub fn next_step(judgement: &Judgement) -> Step {
    let Some(alphabet) = alphabet_of(judgement) else {
        return Step::without_cell(StepOutcome::NotApplicable, words::NOT_APPLICABLE);
    };
    match judgement.status() {
        Status::Valid => Step::without_cell(StepOutcome::Finished, words::FINISHED),
        Status::Incomplete => step_from(&Start::of(judgement, &alphabet)),
        _ => Step::without_cell(StepOutcome::Mistakes, words::MISTAKES),
    }
}

fn alphabet_of(judgement: &Judgement) -> Option<Alphabet> {
    if judgement.has_fault_beyond_entries() { None } else { Alphabet::of(judgement) }
}

fn step_from(start: &Start) -> Step {
    // The techniques would reason from a wrong entry as readily as from a right one.
    let mut certainty = match Certainty::of(&start.filled) {
        Ok(certainty) => certainty,
        Err(Unsolved::NoSolution) => return Step::without_cell(StepOutcome::Mistakes, words::MISTAKES),
        Err(Unsolved::OutOfSteps) => return Step::without_cell(StepOutcome::TooHard, words::UNSETTLED),
    };
    if let Some(chain) = Chain::easiest(&start.marks) {
        let block = chain.filling.pattern.block;
        let cell = block.cells().next().expect("a filling has one cell");
        let step =
            Step::filling(start, cell, block.entries, StepOutcome::Found, words::leading_to(start, &chain, cell));
        return Step { unit: Some(Unit::of(block.unit)), reasons: reasons(start, &chain), ..step };
    }
    let mut empty: Vec<usize> = (0..CELLS).filter(|&cell| start.filled[cell] == 0).collect();
    empty.sort_by_key(|&cell| start.marks.0[cell].count_ones());
    match empty.into_iter().find_map(|cell| Some((cell, certainty.entry_of(cell)?))) {
        Some((cell, entry)) => {
            Step::filling(start, cell, entry, StepOutcome::TooHard, words::revealing(start, cell, entry))
        }
        None => Step::without_cell(StepOutcome::TooHard, words::NOTHING_CERTAIN),
    }
}

/// For each cell, the entries that its row, column and box all lack.
pub fn candidates(judgement: &Judgement) -> Vec<Vec<String>> {
    let Some(alphabet) = alphabet_of(judgement) else { return Vec::new() };
    let Marks(marks) = Start::of(judgement, &alphabet).marks;
    let of_cell = |cell: usize| alphabet.names(if judgement.grid.cells[cell].is_none() { marks[cell] } else { 0 });
    (0..CELLS).map(of_cell).collect()
}
