//! A deduction as a person sees it: the cells that it is about, and what to draw on the grid to show it.

use super::chain::{Chain, Deduction};
use super::marks::{Block, places_where};
use super::start::Start;
use super::techniques::{Pattern, Technique};
use super::words;
use crate::rules::{CELLS, Position, SIDE, Unit, share_unit};
use crate::solve::{Cells, each_of};
use std::cmp::Reverse;

/// One link in the reasoning that leads to a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Reason {
    /// The way of reasoning.
    pub technique: Technique,
    /// The cells that `entries` must go in.
    pub cells: Vec<Position>,
    /// The unit to look at. For a locked entry, the one that it is crossed out in follows.
    pub units: Vec<Unit>,
    /// One entry, a pair or a triple.
    pub entries: Vec<String>,
    /// The reasoning, in a sentence or two.
    pub message: String,
    /// The filled cells whose entries rule out the other ways.
    pub blockers: Vec<Position>,
    /// The empty cells of the unit that those keep `entries` out of.
    pub blocked: Vec<Position>,
    /// Only those that matter to the step.
    pub pencil_marks: Vec<PencilMarks>,
}

/// Small entries to write in an empty cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct PencilMarks {
    /// Which cell.
    #[cfg_attr(with_serde, serde(flatten))]
    pub at: Position,
    /// Those of the reason's entries that can go there.
    pub candidates: Vec<String>,
    /// What this reason crosses out for a later one, or an earlier one did for this.
    pub crossed_out: Vec<String>,
}

pub fn reasons(start: &Start, chain: &Chain) -> Vec<Reason> {
    let mut marks = start.marks.clone();
    let reason = |(index, deduction): (usize, Deduction)| {
        let Pattern { block, ruled_out, crosses_out } = deduction.pattern;
        let candidates = part_of(&marks.0, [block]);
        // A locked entry needs no reason for the cells where its two units meet, but a person misses one.
        let places = ruled_out.places | places_where(block.unit, |cell| candidates[cell] == 0);
        let ruled_out = if block.unit == crosses_out.unit { ruled_out } else { Block { places, ..ruled_out } };
        let wanted_later = part_of(&marks.0, chain.deductions().skip(index + 1).map(|later| later.pattern.ruled_out));
        let (crossed_now, crossed_before) =
            (part_of(&wanted_later, [crosses_out]), part_of(&start.marks.0, [ruled_out]));
        marks.cross_out(crosses_out);

        let crossed_out: Cells = std::array::from_fn(|cell| crossed_now[cell] | crossed_before[cell]);
        let has_marks = |cell: usize| candidates[cell] | crossed_out[cell] != 0;
        let cells: Vec<usize> = block.cells().filter(|&cell| candidates[cell] != 0).collect();
        let mut units = vec![Unit::of(block.unit), Unit::of(crosses_out.unit)];
        units.dedup();
        let pencil_marks = |cell: usize| PencilMarks {
            at: Position::of(cell),
            candidates: start.alphabet.names(candidates[cell]),
            crossed_out: start.alphabet.names(crossed_out[cell]),
        };
        let is_blocked = |&cell: &usize| start.filled[cell] == 0 && !has_marks(cell);
        Reason {
            technique: deduction.technique,
            message: words::reason(start, deduction, &cells, &crossed_now),
            cells: cells.into_iter().map(Position::of).collect(),
            units,
            entries: start.alphabet.names(block.entries),
            blockers: blockers(start, ruled_out).into_iter().map(Position::of).collect(),
            blocked: ruled_out.cells().filter(is_blocked).map(Position::of).collect(),
            pencil_marks: (0..CELLS).filter(|&cell| has_marks(cell)).map(pencil_marks).collect(),
        }
    };
    chain.deductions().enumerate().map(reason).collect()
}

/// The marks that lie in any of these blocks.
fn part_of(marks: &Cells, blocks: impl IntoIterator<Item = Block>) -> Cells {
    let mut part = [0; CELLS];
    for block in blocks {
        block.cells().for_each(|cell| part[cell] |= marks[cell] & block.entries);
    }
    part
}

fn distance(a: usize, b: usize) -> usize {
    (a / SIDE).abs_diff(b / SIDE) + (a % SIDE).abs_diff(b % SIDE)
}

/// A few filled cells that rule out what no elimination had to. What the unit itself holds needs none.
fn blockers(start: &Start, ruled_out: Block) -> Vec<usize> {
    let mut blockers = Vec::new();
    for entry in each_of(ruled_out.entries & start.lacking(ruled_out.unit)) {
        let is_blocked = |&cell: &usize| start.filled[cell] == 0 && start.marks.0[cell] & entry == 0;
        let mut unexplained: Vec<usize> = ruled_out.cells().filter(is_blocked).collect();
        while let Some(&first) = unexplained.first() {
            let able = (0..CELLS).filter(|&cell| start.filled[cell] == entry && share_unit(cell, first));
            let count_seen = |blocker: usize| unexplained.iter().filter(|&&cell| share_unit(blocker, cell)).count();
            let best = able.max_by_key(|&blocker| (count_seen(blocker), Reverse(distance(blocker, first))));
            let blocker = best.expect("an entry that is no candidate of a cell is in one of its units");
            unexplained.retain(|&cell| !share_unit(blocker, cell));
            blockers.push(blocker);
        }
    }
    blockers.sort_unstable();
    blockers
}
