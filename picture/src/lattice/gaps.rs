//! Takes the gaps between boxes out of the cells beside them.
//!
//! A mesh has one line where boxes that stand apart have two borders, so a row beside it is too high, and its symbols
//! are off its middle.

use super::contrast::faintest;
use super::mesh::Mesh;
use super::probe::Probe;
use super::section::Profile;
use super::statistics::median;
use crate::tuning::gaps::*;
use crate::tuning::section::EDGE_TOLERANCE;

/// For each row, the shares of its height between which its cells are.
pub fn row_spans(probe: &Probe, grid: &Mesh) -> Vec<[f32; 2]> {
    let heights: Vec<_> = (0..grid.rows).map(|row| median(grid.rungs(row).map(|rung| rung.length()))).collect();
    let span = |row: usize| {
        let lowest = |rows: &[f32]| rows.iter().copied().fold(f32::INFINITY, f32::min);
        let above = lowest(&heights[row.saturating_sub(NEAR_ROWS)..row]);
        let below = lowest(&heights[row + 1..grid.rows.min(row + 1 + NEAR_ROWS)]);
        // In perspective a row is higher than those on one side only.
        let gap = 1.0 - above.max(below) / heights[row];
        if gap < LEAST_GAP {
            return [0.0, 1.0];
        }
        let faintest = faintest(&grid.rungs(row).map(|rung| probe.profile(rung).contrast()).collect::<Vec<_>>());
        let has_border = |line, offset| {
            let profiles: Vec<_> = grid.edges(line).map(|edge| probe.profile(edge.shifted(offset))).collect();
            Profile::shared_by(&profiles).line_near(0.0, EDGE_TOLERANCE, faintest).is_some()
        };
        match (has_border(row, gap), has_border(row + 1, -gap)) {
            (true, false) => [gap, 1.0],
            (false, true) => [0.0, 1.0 - gap],
            _ => [gap / 2.0, 1.0 - gap / 2.0],
        }
    };
    (0..grid.rows).map(span).collect()
}
