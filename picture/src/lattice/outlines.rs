//! Checks that a grid lies on the heavy outlines of its boxes.
//!
//! Rows of pencil marks can pass for faint lines, and lead a mesh astray by a cell or more. They do not pass for heavy
//! ones, so the mesh then has a box with one side missing, and that side is found nearby.

use super::boxes::BoxShape;
use super::mesh::{Edge, Mesh};
use super::probe::Probe;
use super::statistics::median;

/// The side of a box is missing with less than this share of the usual weight, and is there with more than that.
const MISSING: f32 = 0.4;
const THERE: f32 = 0.7;

/// Outlines are heavy with this many times the weight of the thin lines. Otherwise the next line would pass for one.
const HEAVY: f32 = 1.5;

/// Where a missing side is looked for, in cells. One that is nearer may be across a gap between boxes.
const OFFSETS: [f32; 10] = [-1.5, -1.25, -1.0, -0.75, -0.5, 0.5, 0.75, 1.0, 1.25, 1.5];

pub fn misses_an_outline(probe: &Probe, grid: &Mesh, boxes: BoxShape) -> bool {
    misses_one_between_rows(probe, grid, boxes.height, boxes.width)
        || misses_one_between_rows(probe, &grid.turned(), boxes.width, boxes.height)
}

fn misses_one_between_rows(probe: &Probe, grid: &Mesh, height: usize, width: usize) -> bool {
    let weight = |edge: Edge| probe.section(edge).profile(probe.ink).weight();
    // Edge by edge, since a mesh that is astray lies at a slant.
    let nearby = |&edge: &Edge| OFFSETS.into_iter().map(|offset| weight(edge.shifted(offset))).fold(0.0, f32::max);
    let lines: Vec<Vec<Edge>> = (0..=grid.rows).step_by(height).map(|line| grid.edges(line).collect()).collect();
    let weights_of =
        |line: &Vec<Edge>| line.chunks(width).map(|side| median(side.iter().copied().map(weight))).collect();
    let weights: Vec<Vec<f32>> = lines.iter().map(weights_of).collect();
    let usual = median(weights.iter().flatten().copied());
    let thin_lines = (0..grid.rows).filter(|line| line % height != 0);
    if usual < HEAVY * median(thin_lines.flat_map(|line| grid.edges(line)).map(weight)) {
        return false;
    }
    lines.iter().zip(&weights).enumerate().any(|(index, (line, weights))| {
        // The border may be thin all along, with a window's frame beside it.
        let is_border = index == 0 || index == lines.len() - 1;
        let due = if is_border { usual.min(median(weights.iter().copied())) } else { usual };
        line.chunks(width)
            .zip(weights)
            .any(|(side, &own)| own < MISSING * due && median(side.iter().map(nearby)) > THERE * usual)
    })
}
