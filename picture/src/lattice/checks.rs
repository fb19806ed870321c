//! The last checks on a grid: that all of it can be seen, and that it lies on real lines.

use super::boxes::BoxShape;
use super::contrast::faintest;
use super::highlights::mark_hidden;
use super::mesh::{Edge, Mesh};
use super::probe::{Evidence, Probe};
use super::statistics::median;
use super::survey::{Lines, Measures, Survey};
use crate::Refusal;
use crate::tuning::checks::*;
use crate::tuning::contrast::LEAST_CONTRAST;

pub fn check_lines(probe: &Probe, grid: &Mesh, boxes: Option<BoxShape>) -> Result<(), Refusal> {
    let mut survey = Survey::of(probe, grid);
    let faintest = faintest(&survey.inner_contrasts());
    if let Some(boxes) = boxes.filter(|_| probe.evidence == Evidence::LinesOrShades) {
        mark_hidden(&mut survey, probe, grid, boxes, faintest);
    }
    let both_ways = [&survey.between_rows, &survey.between_columns];
    let is_whole = grid.turns().all(|grid| has_bottom_in_picture(probe, &grid))
        && both_ways.iter().all(|lines| has_outer_rungs(lines, faintest));
    if !is_whole {
        return Err(Refusal::NotWhole);
    }
    if has_covered_cells(probe, grid, &survey, faintest) {
        return Err(Refusal::Covered);
    }
    if grid.turns().take(2).all(|grid| lines_stand_out(probe, &grid)) { Ok(()) } else { Err(Refusal::LinesLost) }
}

fn has_bottom_in_picture(probe: &Probe, grid: &Mesh) -> bool {
    grid.edges(grid.rows).all(|edge| probe.is_in_picture(edge.shifted(-MOST_CUT).middle()))
}

/// Whether most of the lines reach both ends. Otherwise the first or the last row is something beside the grid.
fn has_outer_rungs(lines: &Lines, faintest: f32) -> bool {
    let inner = &lines[1..lines.len() - 1];
    let is_reached = |cell: usize| {
        let seen = inner.iter().filter(|line| line[cell].is_hidden || line[cell].contrast > faintest);
        2 * seen.count() >= inner.len()
    };
    is_reached(0) && is_reached(lines.len() - 2)
}

/// Whether a thumb or a pop-up hides the lines around some cells, which would otherwise be read as empty.
fn has_covered_cells(probe: &Probe, grid: &Mesh, survey: &Survey, faintest: f32) -> bool {
    let is_bare = |(edge, measures): (Edge, &Measures)| {
        // A highlight may have the colour of the lines.
        !measures.is_hidden && measures.contrast < BARE * faintest && measures.change_of_shade < faintest
            // The ends of an edge may be in a gap between boxes.
            && probe.profile(edge.between(0.25, 0.75)).contrast() < BARE * faintest
    };
    let covered_in = |row: usize| {
        let sides: Vec<_> = grid.rungs(row).zip(survey.between_columns.iter().map(|line| &line[row])).collect();
        let edges = |line: usize| grid.edges(line).zip(&survey.between_rows[line]);
        let cells = edges(row).zip(edges(row + 1)).zip(sides.windows(2));
        cells.filter(|&((top, bottom), sides)| [top, bottom, sides[0], sides[1]].into_iter().all(is_bare)).count()
    };
    (0..grid.rows).map(covered_in).sum::<usize>() > MOST_BARE_CELLS
}

/// Whether the lines are clearer than what runs midway between them. In a texture they are not, nor if the mesh lies on
/// the symbols.
fn lines_stand_out(probe: &Probe, grid: &Mesh) -> bool {
    let contrast_at = |offset| {
        // Every third is enough to tell.
        let edges = (1..grid.rows).flat_map(|line| grid.edges(line).take(grid.columns - 1).skip(line % 3).step_by(3));
        median(edges.map(|edge| probe.profile(edge.over_crossing().shifted(offset)).contrast()))
    };
    contrast_at(0.0) > LEAST_CONTRAST.max(ABOVE_CLUTTER * contrast_at(0.5))
}
