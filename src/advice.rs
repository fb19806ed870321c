//! What the searches find for one grid, as far as it may be told.

use crate::finding::Status;
use crate::judge::Judgement;
use crate::options::{Format, Input};
use crate::report::Locator;
use crate::rules::Position;
use crate::settings::Settings;
use crate::solve::{self, Completion, CompletionOutcome, Mistakes, MistakesOutcome, Repair, RepairOutcome};
use crate::spoilers;

const NO_REPAIR: Repair = Repair { outcome: RepairOutcome::NotApplicable, changes: Vec::new(), text: None };

/// Help with one grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Advice {
    /// The cells that are left to fill. A grid that has any is unfinished, whatever its status.
    pub empty: Vec<Position>,
    /// Whether the right entries are told only on request: the grid is unfinished, or has over three wrong cells.
    /// Without `reveal`, the repair is then `not-applicable`, the completion has no cells, and no mistake has its
    /// `right` entry.
    pub is_secret: bool,
    /// Whether most givens differ, so that the puzzle is more likely wrong than the grid.
    pub is_of_other_puzzle: bool,
    /// The fewest changes that make a full grid valid.
    pub repair: Repair,
    /// Whether the grid can be finished.
    pub completion: Completion,
    /// The entries that must go first.
    pub mistakes: Mistakes,
}

pub fn advise<'a>(input: Input<'a>, mut settings: Settings<'a>) -> Advice {
    let stated = settings.options;
    let mut judgement = Judgement::of(input, &settings);
    if stated.format == Format::Task {
        // That format takes the dot of an empty cell for a wrong entry, so an unfinished grid is searched as auto.
        settings.options.format = Format::Auto;
        match Judgement::of(input, &settings) {
            as_auto if !empty_cells(&as_auto).is_empty() => judgement = as_auto,
            _ => settings.options = stated,
        }
    }
    let is_of_other_puzzle = judgement.status() == Status::Invalid && judgement.is_of_other_puzzle();
    let (empty, judgement) = (empty_cells(&judgement), judgement.with_givens());
    let mut completion = solve::complete(&judgement, Locator::new(input, stated.span_unit));
    let mut repair = match judgement.status() {
        Status::Invalid => solve::repair(input, &settings),
        _ => NO_REPAIR,
    };
    let without_cells = |outcome| Mistakes { outcome, cells: Vec::new() };
    // Each search may take a second, so none is run whose answer is known.
    let mut mistakes = match (completion.outcome, repair.outcome) {
        (CompletionOutcome::Unique | CompletionOutcome::Several, _) => without_cells(MistakesOutcome::None),
        (_, RepairOutcome::Unknown) => without_cells(MistakesOutcome::Unknown),
        _ => solve::find_mistakes(&judgement),
    };

    let is_secret = spoilers::is_secret(empty.len(), repair.changes.len().max(mistakes.cells.len()));
    if is_secret && !stated.reveal {
        repair = NO_REPAIR;
        completion.cells = None;
        mistakes.cells.iter_mut().for_each(|mistake| mistake.right = None);
    }
    Advice { empty, is_secret, is_of_other_puzzle, repair, completion, mistakes }
}

/// An unreadable grid has none: what it lacks was lost, not left to fill.
fn empty_cells(judgement: &Judgement) -> Vec<Position> {
    let is_readable = judgement.status() != Status::Unreadable;
    judgement.grid.empty_cells().filter(|_| is_readable).map(Position::of).collect()
}
