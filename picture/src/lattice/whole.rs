//! Decides whether a mesh holds a whole grid, and which of its cells that is.

use super::boxes::{BoxShape, SHADED, has_other_boxes, own_boxes};
use super::checks::check_lines;
use super::contrast::faintest;
use super::expect::extended;
use super::mend::mended;
use super::mesh::{Edge, Mesh};
use super::probe::{Evidence, Probe};
use super::snap::snap_all;
use super::statistics::median;
use super::survey::{Lines, Survey, Window};
use super::twist::has_twist;
use crate::Refusal;
use crate::tuning::boxes::ALL_ALONG;
use crate::tuning::whole::*;
use std::ops::Range;

pub fn whole_grid(probe: &Probe, mesh: &Mesh) -> Result<Mesh, Refusal> {
    if !SIZES.iter().any(|&size| may_hold(mesh, size)) {
        return Err(Refusal::NotWhole);
    }
    let survey = Survey::of(probe, mesh);
    let faintest = faintest(&survey.inner_contrasts());
    let (window, boxes) = match boxed_window(&survey, mesh) {
        Some((window, boxes)) => (window, Some(boxes)),
        // Colours with no boxes may be a chessboard or a mosaic.
        None if probe.evidence == Evidence::LinesOrShades => return Err(Refusal::NoLines),
        None => (plain_window(probe, &survey, mesh, faintest)?, None),
    };
    // Once more, now that nothing around the grid pulls at its border.
    let grid = snap_all(probe, &mesh.part(window.rows(), window.columns()), faintest);
    let grid = mended(probe, grid, faintest);
    // A twisted mesh may have lost count of the rows. Boxes confirm its size, unless it can be a part of a 16x16.
    if has_twist(&grid) && (boxes.is_none() || window.size < LIKELIEST_SIZE) {
        return Err(Refusal::LinesLost);
    }
    check_lines(probe, &grid, boxes).map(|()| grid)
}

fn may_hold(mesh: &Mesh, size: usize) -> bool {
    if size < LEAST_SURE_SIZE { (mesh.rows, mesh.columns) == (size, size) } else { mesh.rows.min(mesh.columns) >= size }
}

/// The one window that boxes mark as a grid. Around it may be labels, a keypad or the rest of a spreadsheet.
fn boxed_window(survey: &Survey, mesh: &Mesh) -> Option<(Window, BoxShape)> {
    let mut found = None;
    for size in SIZES.into_iter().filter(|&size| may_hold(mesh, size)) {
        for top in 0..=mesh.rows - size {
            for left in 0..=mesh.columns - size {
                let window = Window { top, left, size };
                // Graph paper has many.
                if own_boxes(survey, window).is_some_and(|boxes| found.replace((window, boxes)).is_some()) {
                    return None;
                }
            }
        }
    }
    found
}

/// With no boxes to go by, the mesh must be square but for its headings, and its lines must end at its border.
fn plain_window(probe: &Probe, survey: &Survey, mesh: &Mesh, faintest: f32) -> Result<Window, Refusal> {
    let rows = without_heading(&survey.between_rows, mesh.rows, mesh.columns);
    let columns = without_heading(&survey.between_columns, mesh.columns, mesh.rows);

    let window = Window { top: rows.start, left: columns.start, size: rows.len() };
    let may_go_on = |mesh: Mesh| match below(probe, &mesh, faintest) {
        Beyond::MoreCells => true,
        Beyond::Unseen => window.size < LIKELIEST_SIZE,
        Beyond::SomethingElse => false,
    };
    let has_room = mesh.rows.min(mesh.columns) > LIKELIEST_SIZE;
    let is_grid = columns.len() == window.size
        && PLAIN_SIZES.contains(&window.size)
        && !has_other_boxes(survey, window)
        // Not past the headings, whose lines stick out of the mesh if they are wider than a cell.
        && !mesh.part(rows, columns).turns().any(may_go_on);
    is_grid.then_some(window).ok_or(if has_room { Refusal::NoBorder } else { Refusal::NotWhole })
}

/// The `cells` between the lines, less the first or the last if it alone is shaded, as a spreadsheet's headings are.
fn without_heading(lines: &Lines, cells: usize, span: usize) -> Range<usize> {
    let strengths = SHADED.strengths(lines, 0..cells, 0..span, ALL_ALONG);
    let is_heading = |line: usize| SHADED.sets_off(&strengths, &|other| other == line, cells);
    usize::from(is_heading(1))..cells - usize::from(is_heading(cells - 1))
}

/// What is past one side of a mesh.
enum Beyond {
    /// The lines stick out, as they do where a row has been cut off.
    MoreCells,
    /// The picture ends too soon to tell.
    Unseen,
    SomethingElse,
}

fn below(probe: &Probe, mesh: &Mesh, faintest: f32) -> Beyond {
    let longer = extended(mesh, 1.0);
    let stubs = longer.rungs(mesh.rows).map(|rung| rung.between(STUB.start, STUB.end));
    let visible: Vec<Edge> = stubs.filter(|stub| probe.is_in_picture(stub.from)).collect();
    if visible.len() <= mesh.columns / 2 {
        return Beyond::Unseen;
    }
    let seen = visible.iter().filter(|&&stub| probe.profile(stub).contrast() > faintest).count();
    // Headings that are too narrow or too wide to pass for cells have lines too.
    let is_shaded = median(mesh.edges(mesh.rows).map(|edge| probe.section(edge).change_of_shade())) > SHADED.margin;
    if seen as f32 > SHARE_OF_STUBS * visible.len() as f32 && !is_shaded {
        Beyond::MoreCells
    } else {
        Beyond::SomethingElse
    }
}
