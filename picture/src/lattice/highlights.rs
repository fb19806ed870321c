//! Finds the rows, columns and boxes whose thin lines may be hidden by a highlight, or by the box's own colour.
//!
//! A thumb or a pop-up hides lines too, but it hides the symbols with them, and seldom fills such an area exactly.

use super::boxes::BoxShape;
use super::mesh::Mesh;
use super::probe::Probe;
use super::statistics::median;
use super::survey::{Lines, Survey};
use crate::tuning::highlights::*;
use std::ops::Range;

/// A rectangle of cells.
struct Area {
    rows: Range<usize>,
    columns: Range<usize>,
}

/// Marks the edges within highlighted areas as hidden. `faintest` is the least contrast that counts as a line.
pub fn mark_hidden(survey: &mut Survey, probe: &Probe, grid: &Mesh, boxes: BoxShape, faintest: f32) {
    let size = grid.rows;
    let backgrounds = |mesh: &Mesh| greys(probe, mesh, &NEAR_CORNERS, &NEAR_CORNERS);
    let everywhere = backgrounds(grid);
    for Area { rows, columns } in areas(size, boxes) {
        let area = grid.part(rows.clone(), columns.clone());
        let inside = backgrounds(&area);
        let colour = median(inside.iter().copied());
        let shows_a_symbol = || fill(&greys(probe, &area, &[0.5], &ACROSS_SYMBOL), colour) < 1.0;
        let is_highlighted = fill(&inside, colour) >= LEAST_FILL
            && fill(&everywhere, colour) <= PAPER_FILL
            && shows_a_symbol()
            && shows_box_lines(&survey.between_rows, &rows, &columns, boxes.height, faintest)
            && shows_box_lines(&survey.between_columns, &columns, &rows, boxes.width, faintest);
        if is_highlighted {
            hide(&mut survey.between_rows, &rows, &columns);
            hide(&mut survey.between_columns, &columns, &rows);
        }
    }
}

/// Every row, column and box.
fn areas(size: usize, BoxShape { height, width }: BoxShape) -> impl Iterator<Item = Area> {
    (0..size).flat_map(move |index| {
        let (top, left) = (index / height * height, index % height * width);
        [
            Area { rows: index..index + 1, columns: 0..size },
            Area { rows: 0..size, columns: index..index + 1 },
            Area { rows: top..top + height, columns: left..left + width },
        ]
    })
}

/// In every cell, at each of these shares of its height and of its width.
fn greys(probe: &Probe, mesh: &Mesh, downs: &[f32], alongs: &[f32]) -> Vec<f32> {
    let mut greys = Vec::new();
    for (row, column) in (0..mesh.cells()).map(|cell| (cell / mesh.columns, cell % mesh.columns)) {
        for &down in downs {
            greys.extend(alongs.iter().map(|&along| probe.grey(mesh.within_cell(row, column, down, along))));
        }
    }
    greys
}

/// The share of the greys that are of the colour.
fn fill(greys: &[f32], colour: f32) -> f32 {
    greys.iter().filter(|&grey| (grey - colour).abs() < SAME_GREY).count() as f32 / greys.len() as f32
}

/// Whether each line between boxes that touches the `cells` is seen along their `span`. The border need not be.
fn shows_box_lines(lines: &Lines, cells: &Range<usize>, span: &Range<usize>, period: usize, faintest: f32) -> bool {
    let touching = cells.start.max(1)..(cells.end + 1).min(lines.len() - 1);
    let is_seen = |line: usize| median(lines[line][span.clone()].iter().map(|edge| edge.contrast)) > faintest;
    touching.filter(|line| line % period == 0).all(is_seen)
}

/// The lines between the `cells`, along their `span`.
fn hide(lines: &mut Lines, cells: &Range<usize>, span: &Range<usize>) {
    for line in &mut lines[cells.start + 1..cells.end] {
        line[span.clone()].iter_mut().for_each(|edge| edge.is_hidden = true);
    }
}
