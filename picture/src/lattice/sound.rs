//! The last checks on a grid: that all of it can be seen, and that it lies on real lines.

use super::boxes::BoxShape;
use super::contrast::{LEAST_CONTRAST, faintest};
use super::highlights::mark_hidden;
use super::mesh::{Edge, Mesh};
use super::probe::{Evidence, Probe};
use super::statistics::median;
use super::survey::{Lines, Measures, Survey};

/// How much of an outer cell may be outside the picture. Its symbol is still whole.
const MOST_CUT: f32 = 0.25;

/// How many times as high as the next a row may be. One beside a gap between boxes is the highest.
const MOST_UNEVEN: f32 = 1.5;

/// Lines have this many times the contrast that is found where there should be none.
const ABOVE_CLUTTER: f32 = 2.0;

/// An edge is bare with less than this share of the faintest line's contrast. In deep shade a line still has more.
const BARE: f32 = 0.3;

/// How many cells may have four bare edges: a selected one, or those under a spot of glare.
const MOST_BARE_CELLS: usize = 3;

/// How many lines, and for how many cells, must be bare for the mesh to have strayed.
const STRAY_CELLS: usize = 3;

pub fn is_sound(probe: &Probe, grid: &Mesh, boxes: Option<BoxShape>) -> bool {
    let mut survey = Survey::of(probe, grid);
    let faintest = faintest(&survey.inner_contrasts());
    if let Some(boxes) = boxes.filter(|_| probe.evidence == Evidence::LinesOrShades) {
        mark_hidden(&mut survey, probe, grid, boxes, faintest);
    }
    grid.turns().all(|grid| has_bottom_in_picture(probe, &grid) && has_even_rows(&grid))
        && [&survey.between_rows, &survey.between_columns].into_iter().all(|lines| {
            has_outer_rungs(lines, faintest) && !has_strayed(lines, faintest) && !is_out_of_step(lines, faintest)
        })
        && !has_covered_cells(probe, grid, &survey, faintest)
        && grid.turns().take(2).all(|grid| lines_stand_out(probe, &grid))
}

fn has_bottom_in_picture(probe: &Probe, grid: &Mesh) -> bool {
    grid.edges(grid.rows).all(|edge| probe.is_in_picture(edge.shifted(-MOST_CUT).middle()))
}

/// A mesh that has slipped from one line to another has a row that is too high or too low there.
fn has_even_rows(grid: &Mesh) -> bool {
    let is_even = |(upper, lower): (Edge, Edge)| lower.length() < MOST_UNEVEN * upper.length();
    (1..grid.rows).all(|row| grid.rungs(row - 1).zip(grid.rungs(row)).all(is_even))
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

/// Whether two lines in a row are mostly unseen, as they are where three rows of the mesh share two of the picture's.
fn is_out_of_step(lines: &Lines, faintest: f32) -> bool {
    let is_unseen =
        |line: &Vec<Measures>| median(line.iter().map(|edge| edge.contrast.max(edge.change_of_shade))) < faintest;
    lines[1..lines.len() - 1].windows(2).any(|pair| pair.iter().all(is_unseen))
}

/// Whether several lines side by side are bare for some cells together, as they are where the mesh has left them.
fn has_strayed(lines: &Lines, faintest: f32) -> bool {
    let is_bare = |edges: &[Measures]| edges.iter().all(|edge| !edge.is_hidden && edge.contrast < BARE * faintest);
    let are_bare = |lines: &[Vec<Measures>], first| lines.iter().all(|line| is_bare(&line[first..][..STRAY_CELLS]));
    lines.windows(STRAY_CELLS).any(|near| (0..lines.len() - STRAY_CELLS).any(|first| are_bare(near, first)))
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
