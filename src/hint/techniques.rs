//! The ways in which a person reasons. Each looks at one unit.

use super::marks::{Block, Marks, places_where};
use crate::rules::{CELL_UNITS, SIDE, UNITS, Unit, UnitKind};
use crate::solve::{each_of, indices};

/// A way to fill a cell, or to cross out candidates. They are in order, the easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Technique {
    /// A unit has one empty cell.
    LastCell,
    /// An entry fits one cell of a unit. Solvers call it a hidden single.
    LastPlace,
    /// One entry fits a cell. Solvers call it a naked single.
    LastEntry,
    /// In a box, an entry fits only in one row or column, so it is nowhere else in that line.
    LockedInLine,
    /// In a row or column, an entry fits only in one box, so it is nowhere else in that box.
    LockedInBox,
    /// Two cells of a unit can hold only two entries, so those are nowhere else in it.
    NakedPair,
    /// Two entries fit only two cells of a unit, so those hold nothing else.
    HiddenPair,
    /// As a naked pair, with three.
    NakedTriple,
    /// As a hidden pair, with three.
    HiddenTriple,
}

impl Technique {
    pub(super) fn fills_cell(self) -> bool {
        self <= Self::LastEntry
    }
}

/// The entries of `block` go in its cells, since no mark of `ruled_out` is left. So those of `crosses_out` can go.
#[derive(Clone, Copy)]
pub struct Pattern {
    pub block: Block,
    pub ruled_out: Block,
    pub crosses_out: Block,
}

type Finder = fn(&Marks, usize) -> Vec<Pattern>;

pub const TECHNIQUES: [(Technique, Finder); 9] = [
    (Technique::LastCell, last_cell),
    (Technique::LastPlace, hidden::<1>),
    (Technique::LastEntry, naked::<1>),
    (Technique::LockedInLine, |marks, unit| if is_box(unit) { locked(marks, unit) } else { Vec::new() }),
    (Technique::LockedInBox, |marks, unit| if is_box(unit) { Vec::new() } else { locked(marks, unit) }),
    (Technique::NakedPair, naked::<2>),
    (Technique::HiddenPair, hidden::<2>),
    (Technique::NakedTriple, naked::<3>),
    (Technique::HiddenTriple, hidden::<3>),
];

fn is_box(unit: usize) -> bool {
    Unit::of(unit).kind == UnitKind::Box
}

fn last_cell(marks: &Marks, unit: usize) -> Vec<Pattern> {
    if marks.count_empty(unit) == 1 { naked::<1>(marks, unit) } else { Vec::new() }
}

/// Cells that have only as many candidates between them as they are.
fn naked<const SIZE: u32>(marks: &Marks, unit: usize) -> Vec<Pattern> {
    let pattern = |(places, entries)| {
        let block = Block { unit, places, entries };
        Pattern { block, ruled_out: block.of_other_entries(), crosses_out: block.in_other_cells() }
    };
    tight_groups(marks.by_place(unit), SIZE).into_iter().map(pattern).collect()
}

/// Entries that have only as many places between them as they are.
fn hidden<const SIZE: u32>(marks: &Marks, unit: usize) -> Vec<Pattern> {
    let pattern = |(entries, places)| {
        let block = Block { unit, places, entries };
        Pattern { block, ruled_out: block.in_other_cells(), crosses_out: block.of_other_entries() }
    };
    tight_groups(marks.by_entry(unit), SIZE).into_iter().map(pattern).collect()
}

/// Entries whose places all lie where this unit meets another.
fn locked(marks: &Marks, unit: usize) -> Vec<Pattern> {
    let pattern = |(entries, places)| {
        let shared = Block { unit, places, entries }.cells().map(|cell| CELL_UNITS[cell]).reduce(|a, b| a & b)?;
        let other = (0..UNITS).find(|&other| other != unit && shared >> other & 1 == 1)?;
        let overlap = |unit, with: usize| {
            let places = places_where(unit, |cell| CELL_UNITS[cell] >> with & 1 == 1);
            Block { unit, places, entries }
        };
        let block = overlap(unit, other);
        Some(Pattern { block, ruled_out: block.in_other_cells(), crosses_out: overlap(other, unit).in_other_cells() })
    };
    each_of(u16::MAX).zip(marks.by_entry(unit)).filter_map(pattern).collect()
}

/// Each choice of `size` of the sets, none of them empty, that have only `size` members between them; and those members.
fn tight_groups(sets: [u16; SIDE], size: u32) -> Vec<(u16, u16)> {
    let mut groups: Vec<(u16, u16)> = vec![(0, 0)];
    for index in indices(u16::MAX).filter(|&index| sets[index] != 0) {
        let grown = groups.iter().map(|(chosen, members)| (chosen | 1 << index, members | sets[index]));
        groups.extend(grown.filter(|(_, members)| members.count_ones() <= size).collect::<Vec<_>>());
    }
    groups.retain(|(chosen, _)| chosen.count_ones() == size);
    groups
}
