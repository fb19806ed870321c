//! Finds where a grid is twisted, as it is where pencil marks have pulled it off faint lines.
//!
//! Even on a bent page that is seen at a slant, each cell is nearly a parallelogram.

use super::mesh::Mesh;
use crate::tuning::twist::*;

pub fn has_twist(grid: &Mesh) -> bool {
    (0..grid.rows).any(|row| (0..grid.columns).any(|column| is_twisted(grid, row, column)))
}

pub fn is_near_twist(grid: &Mesh, row: usize, column: usize) -> bool {
    let around = |middle: usize, count: usize| middle.saturating_sub(REACH)..count.min(middle + REACH + 1);
    has_twist(&grid.part(around(row, grid.rows), around(column, grid.columns)))
}

fn is_twisted(grid: &Mesh, row: usize, column: usize) -> bool {
    let [top, bottom] = [row, row + 1].map(|line| grid.at(line, column + 1) - grid.at(line, column));
    (top - bottom).length() > MOST_TWIST * top.length()
}
