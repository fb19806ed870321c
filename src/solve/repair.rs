//! The fewest cells to change that make a full grid valid.

use super::alphabet::Alphabet;
use super::nearest::nearest;
use super::puzzle::{Solutions, solve_puzzle};
use super::search::{Found, Search, Wanted};
use crate::finding::Status;
use crate::judge::Judgement;
use crate::options::Input;
use crate::rules::{CELLS, Position};
use crate::settings::Settings;
use crate::write::edit;

/// The fewest changes that make a grid valid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Repair {
    /// Whether there is one smallest repair.
    pub outcome: RepairOutcome,
    /// The smallest repair in reading order: the only one, or one of several.
    pub changes: Vec<Change>,
    /// The text with those changes made. There is none without changes, or for a board.
    pub text: Option<String>,
}

/// Whether a grid has one smallest repair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum RepairOutcome {
    /// No other repair is as small.
    Unique,
    /// Another is as small, and there is no telling which is meant.
    Several,
    /// The grid is valid, unfinished or unreadable, the fault is in its list, or the puzzle has no solution.
    NotApplicable,
    /// The search ran out of steps.
    Unknown,
}

/// One cell of a repair.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Change {
    /// Which cell.
    #[cfg_attr(with_serde, serde(flatten))]
    pub at: Position,
    /// What it is.
    pub from: String,
    /// What it should be.
    pub to: String,
}

pub fn repair<'a>(input: Input<'a>, settings: &Settings<'a>) -> Repair {
    changes(input, settings).unwrap_or_else(|outcome| Repair { outcome, changes: Vec::new(), text: None })
}

/// The error is an outcome that has no changes.
fn changes<'a>(input: Input<'a>, settings: &Settings<'a>) -> Result<Repair, RepairOutcome> {
    use RepairOutcome::{NotApplicable, Several, Unique, Unknown};
    let judgement = Judgement::of(input, settings).with_givens();
    if judgement.status() != Status::Invalid || judgement.grid.cells.contains(&None) || judgement.has_bad_list() {
        return Err(NotApplicable);
    }
    let (alphabet, search) = (Alphabet::of(&judgement).ok_or(Unknown)?, &mut Search::new());
    let (alphabet, Found { solution, is_only }) = match solve_puzzle(search, &alphabet.bits(&judgement.grid.givens)) {
        Solutions::None => return Err(NotApplicable),
        Solutions::One(solution) => (alphabet, Found { solution: *solution, is_only: true }),
        Solutions::Open => nearest(search, &judgement, Wanted::Two).ok_or(Unknown)?,
    };

    let written = alphabet.bits(&judgement.grid.cells);
    let changed = (0..CELLS).filter(|&cell| solution[cell] != written[cell]);
    let edits: Vec<(usize, &str)> = changed.map(|cell| (cell, alphabet.name(solution[cell]))).collect();
    // The answer is given only if the judge accepts it.
    let text = input.text().and_then(|text| edit(text, &Judgement::of(input, settings), settings, &edits, true));
    let is_valid_board = || {
        let cells = solution.map(|entry| alphabet.name(entry));
        input.text().is_none() && Judgement::of(Input::Cells(&cells), settings).status() == Status::Valid
    };
    if text.is_none() && !is_valid_board() {
        return Err(Unknown);
    }
    let change = |&(cell, to): &(usize, &str)| Change {
        at: Position::of(cell),
        from: judgement.written(cell).into(),
        to: to.into(),
    };
    Ok(Repair { outcome: if is_only { Unique } else { Several }, changes: edits.iter().map(change).collect(), text })
}
