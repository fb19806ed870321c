//! Decides whether a mesh holds a whole grid, and which of its cells that is.

use super::boxes::{ALL_ALONG, BoxShape, SHADED, has_other_boxes, own_boxes};
use super::contrast::faintest;
use super::expect::extended;
use super::mend::mendings;
use super::mesh::{Edge, Mesh};
use super::outlines::misses_an_outline;
use super::probe::{Evidence, Probe};
use super::snap::snap_all;
use super::sound::is_sound;
use super::statistics::median;
use super::survey::{Lines, Survey, Window};
use super::twist::has_twist;
use std::ops::Range;

/// The sizes that puzzles are printed in.
const SIZES: [usize; 10] = [4, 6, 8, 9, 10, 12, 16, 20, 25, 36];

/// The sizes that are believed with no boxes to confirm them. Keypads and chessboards are smaller.
const PLAIN_SIZES: [usize; 6] = [9, 10, 12, 16, 20, 25];

/// The size that most pictures show. A smaller plain grid that reaches the picture's side is likelier a part of one.
const LIKELIEST_SIZE: usize = 16;

/// A smaller grid is believed only if it stands alone, since the cells around any heavy crossing look like one.
pub const LEAST_SURE_SIZE: usize = 9;

/// The stretch of the next row in which lines are looked for that would show that the grid went on.
const STUB: Range<f32> = 0.12..0.28;

/// The share of lines that must go on. Fewer may be the ticks of a label, or a pen's.
const SHARE_OF_STUBS: f32 = 0.75;

pub fn whole_grid(probe: &Probe, mesh: &Mesh) -> Option<Mesh> {
    if !SIZES.iter().any(|&size| may_hold(mesh, size)) {
        return None;
    }
    let survey = Survey::of(probe, mesh);
    let faintest = faintest(&survey.inner_contrasts());
    let (window, boxes) = match boxed_window(&survey, mesh) {
        Some((window, boxes)) => (window, Some(boxes)),
        // Colours with no boxes may be a chessboard or a mosaic.
        None if probe.evidence == Evidence::LinesOrShades => return None,
        None => (plain_window(probe, &survey, mesh, faintest)?, None),
    };
    // Once more, now that nothing around the grid pulls at its border.
    let grid = snap_all(probe, &mesh.part(window.rows(), window.columns()), faintest);
    // Boxes can go unseen while a mesh is astray.
    let outlines = boxes.or(BoxShape::square(window.size));
    let is_astray = |grid: &Mesh| outlines.is_some_and(|boxes| misses_an_outline(probe, grid, boxes));
    let grid = mendings(probe, grid, faintest).into_iter().find(|grid| !is_astray(grid))?;
    // A twisted mesh may have lost count of the rows. Boxes confirm its size, unless it can be a part of a 16x16.
    let is_size_sure = !has_twist(&grid) || (boxes.is_some() && window.size >= LIKELIEST_SIZE);
    // If this one fails, the other is not tried: it lies on fewer lines, and a refusal is better than a misreading.
    (is_size_sure && is_sound(probe, &grid, boxes)).then_some(grid)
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
fn plain_window(probe: &Probe, survey: &Survey, mesh: &Mesh, faintest: f32) -> Option<Window> {
    let rows = without_heading(&survey.between_rows, mesh.rows, mesh.columns);
    let columns = without_heading(&survey.between_columns, mesh.columns, mesh.rows);

    let window = Window { top: rows.start, left: columns.start, size: rows.len() };
    let may_go_on = |mesh: Mesh| match below(probe, &mesh, faintest) {
        Beyond::MoreCells => true,
        Beyond::Unseen => window.size < LIKELIEST_SIZE,
        Beyond::SomethingElse => false,
    };
    let is_grid = columns.len() == window.size
        && PLAIN_SIZES.contains(&window.size)
        && !has_other_boxes(survey, window)
        // Not past the headings, whose lines stick out of the mesh if they are wider than a cell.
        && !mesh.part(rows, columns).turns().any(may_go_on);
    is_grid.then_some(window)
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
