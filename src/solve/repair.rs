//! The fewest cells to change that make a full grid valid.

use super::alphabet::Alphabet;
use super::search::{Board, Cells, Search, Stop};
use crate::finding::{Kind, Status};
use crate::judge::Judgement;
use crate::options::{Input, Options};
use crate::rules::{CELLS, Position, SIDE};
use crate::write::edit;

/// What [`repair`](crate::repair) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-full", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Repair {
    /// Whether there is one smallest repair.
    pub outcome: RepairOutcome,
    /// The smallest repair in reading order: the only one, or one of several.
    pub changes: Vec<Change>,
    /// The text with those changes made; `None` without changes, and for a board.
    pub text: Option<String>,
}

/// Whether a grid has one smallest repair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-full", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum RepairOutcome {
    /// No other repair is as small.
    Unique,
    /// Another is as small, and there is no telling which is meant.
    Several,
    /// The grid is valid, unfinished or unreadable, or the fault is in its list.
    NotApplicable,
    /// The search ran out of steps.
    Unknown,
}

/// One cell of a [`Repair`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-full", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Change {
    /// Which cell.
    #[cfg_attr(feature = "wasm-full", serde(flatten))]
    pub at: Position,
    /// What it is.
    pub from: String,
    /// What it should be.
    pub to: String,
}

pub fn repair<'a>(input: Input<'a>, options: &Options<'a>) -> Repair {
    let without_changes = |outcome| Repair { outcome, changes: Vec::new(), text: None };
    let judgement = Judgement::of(input, options);
    let is_list_wrong =
        judgement.sheet.faults.iter().any(|fault| matches!(fault.kind, Kind::MissingList | Kind::BadListItem));
    if judgement.status() != Status::Invalid || judgement.grid.cells.contains(&None) || is_list_wrong {
        return without_changes(RepairOutcome::NotApplicable);
    }
    let Some((outcome, alphabet, solution)) = nearest(&judgement) else {
        return without_changes(RepairOutcome::Unknown);
    };

    let written = alphabet.cells(&judgement);
    let changed = (0..CELLS).filter(|&cell| solution[cell] != written[cell]);
    let edits: Vec<(usize, &str)> = changed.map(|cell| (cell, alphabet.name(solution[cell]))).collect();
    // The answer is given only if the judge accepts it.
    let text = input.text().and_then(|text| edit(text, &judgement, options, &edits, true));
    let is_valid_board = || {
        let cells = solution.map(|entry| alphabet.name(entry));
        input.text().is_none() && Judgement::of(Input::Cells(&cells), options).status() == Status::Valid
    };
    if text.is_none() && !is_valid_board() {
        return without_changes(RepairOutcome::Unknown);
    }
    let change = |&(cell, to): &(usize, &str)| Change {
        at: Position::of(cell),
        from: judgement.written(cell).into(),
        to: to.into(),
    };
    Repair { outcome, changes: edits.iter().map(change).collect(), text }
}

/// Allows one more change at a time, so that the first grid found is a nearest one.
///
/// The 16 commonest entries are nearly always the right ones, but a rarer one can stand in for one of them
/// once there are changes enough to pay for the exchange.
fn nearest(judgement: &Judgement) -> Option<(RepairOutcome, Alphabet, Cells)> {
    let sound: Vec<usize> = judgement.sound_entries().map(|(index, _)| index).collect();
    let (usual, rare) = sound.split_at(sound.len().min(SIDE));
    let count = |index: &usize| judgement.grid.entries[*index].count;
    let outsiders = CELLS - usual.iter().map(count).sum::<usize>();
    let two_exchanges = match (usual.last_chunk::<2>(), rare.first_chunk::<2>()) {
        (Some(out), Some(into)) => outsiders + count(&out[0]) + count(&out[1]) - count(&into[0]) - count(&into[1]),
        _ => CELLS,
    };
    let empty = Board::new(&[0; CELLS]);
    let mut search = Search::new();
    for most_changes in outsiders.max(1)..two_exchanges {
        let mut alphabets = vec![usual.to_vec()];
        for (slot, out) in usual.iter().enumerate() {
            for into in rare.iter().filter(|into| outsiders + count(out) - count(into) <= most_changes) {
                alphabets.push(usual.to_vec());
                alphabets.last_mut()?[slot] = *into;
            }
        }
        let mut found = None;
        for chosen in alphabets {
            let alphabet = Alphabet::new(judgement, chosen)?;
            (search.wishes, search.most_changes, search.solution) = (alphabet.cells(judgement), most_changes, None);
            let result = search.run(&empty);
            if let Err(Stop::OutOfSteps) = result {
                return None;
            }
            let Some(solution) = search.solution else { continue };
            // An entry that the grid no longer holds anywhere could have any name.
            let kept = solution.iter().zip(&search.wishes).fold(0, |kept, (entry, wish)| kept | entry & wish);
            if result.is_err() || found.is_some() || kept.count_ones() < SIDE as u32 {
                return Some((RepairOutcome::Several, alphabet, solution));
            }
            found = Some((RepairOutcome::Unique, alphabet, solution));
        }
        if found.is_some() {
            return found;
        }
    }
    None
}
