//! The one policy on what is told unasked. Messages and advice both follow it.

use crate::finding::{Fault, Kind};
use crate::read::Grid;
use crate::rules::{CELL_UNITS, CELLS, SIDE, UNITS, Units};

/// More wrong cells than this are no typo, and putting them right would solve the puzzle for its solver.
const MOST_TOLD: usize = 3;

/// Whether the right entries of a grid with so many empty and so many wrong cells are told only on request.
pub fn is_secret(empty: usize, wrong: usize) -> bool {
    empty > 0 || wrong > MOST_TOLD
}

/// The same for a message, which has no search to count the wrong cells. `held_in` has the units that hold each entry.
pub fn are_lacks_secret(grid: &Grid, faults: &[Fault], held_in: &[Units]) -> bool {
    let empty = grid.empty_cells().count();
    is_secret(empty, if empty == 0 { count_wrong_cells(faults, held_in) } else { 0 })
}

/// Each row and each column that lacks an entry has a wrong cell. It is the same one if both have a fault where they cross.
fn count_wrong_cells(faults: &[Fault], held_in: &[Units]) -> usize {
    let mut faulty_in: [Units; CELLS] = [0; CELLS];
    for fault in faults {
        fault.cells.iter().for_each(|&cell| faulty_in[cell] |= fault.unit.map_or(CELL_UNITS[cell], |unit| 1 << unit));
    }
    let for_entry = |held: Units| {
        let lacking = |first: usize| (first..first + SIDE).filter(move |unit| held >> unit & 1 == 0);
        let (rows, columns, boxes) = (lacking(0), lacking(SIDE), lacking(2 * SIDE));
        let shares_cell = |row: &usize| {
            columns.clone().any(|column| {
                let both = 1 << row | 1 << column;
                faulty_in[row * SIDE + column - SIDE] & both == both
            })
        };
        let in_lines = columns.clone().count() + rows.clone().filter(|row| !shares_cell(row)).count();
        in_lines.max(rows.count()).max(boxes.count())
    };
    let held = (0..SIDE).map(|entry| held_in.get(entry).copied().unwrap_or(0));
    let changed_givens = faults.iter().filter(|fault| matches!(fault.kind, Kind::GivenChanged)).count();
    changed_givens.max(held.filter(|held| (held.count_ones() as usize) < UNITS).map(for_entry).sum())
}
