//! Finds where a grid is twisted, as it is where pencil marks have pulled it off faint lines.
//!
//! Even on a bent page that is seen at a slant, each cell is nearly a parallelogram.

use super::mesh::Mesh;

/// How much a cell's top may differ from its bottom, as a share of its width. In real photos it is up to 0.05.
const MOST_TWIST: f32 = 0.07;

/// A twist shifts the cells this far around it, since lines are smoothed over as many.
const REACH: usize = 3;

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
