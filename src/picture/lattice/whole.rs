//! Decides whether a mesh holds a whole grid, and which of its cells that is.

use super::boxes::{Boxes, Window, boxes};
use super::mesh::{Edge, Mesh};
use super::probe::Probe;
use super::snap::EDGE_TOLERANCE;
use super::statistics::median;
use super::survey::Survey;
use super::trace::{LEAST_CONTRAST, faintest};

/// The sizes that boxes of 2 to 6 cells to a side make.
const SIZES: [usize; 14] = [4, 6, 8, 9, 10, 12, 15, 16, 18, 20, 24, 25, 30, 36];

/// A smaller lattice counts only if it stands alone and has boxes. Keypads and corners of larger grids look like one.
const LEAST_PLAIN_SIZE: usize = 9;

/// How far a corner may be outside the picture, in cells. The symbol in the cell is still whole.
const MOST_OVERSHOOT: f32 = 0.25;

/// Lines have this many times the contrast that is found where there should be none.
const ABOVE_CLUTTER: f32 = 2.0;

/// Where past the border a line is looked for that would show that the grid went on, in cells.
const STUB: [f32; 2] = [0.12, 0.28];

pub fn whole_grid(probe: &Probe, mesh: &Mesh) -> Option<Mesh> {
    let survey = Survey::of(probe, mesh);
    let faintest = faintest(&survey.inner_contrasts());
    let window = boxed_window(&survey, mesh).or_else(|| plain_window(probe, &survey, mesh, faintest))?;
    let grid = mesh.part(window.rows(), window.columns());
    (is_in_picture(probe, &grid) && stands_out(probe, &survey, &grid)).then_some(grid)
}

/// The one window that heavy lines mark as a grid. Around it may be labels, a keypad or the rest of a spreadsheet.
fn boxed_window(survey: &Survey, mesh: &Mesh) -> Option<Window> {
    let is_possible = |&size: &usize| size >= LEAST_PLAIN_SIZE || (size, size) == (mesh.rows, mesh.columns);
    let mut found = None;
    for size in SIZES.into_iter().filter(is_possible) {
        for top in 0..(mesh.rows + 1).saturating_sub(size) {
            for left in 0..(mesh.columns + 1).saturating_sub(size) {
                let window = Window { top, left, size };
                // Graph paper has many.
                if boxes(survey, window) == Boxes::Whole && found.replace(window).is_some() {
                    return None;
                }
            }
        }
    }
    found
}

/// With no boxes to go by, the mesh must be square, and its lines must end at its border.
fn plain_window(probe: &Probe, survey: &Survey, mesh: &Mesh, faintest: f32) -> Option<Window> {
    let window = Window { top: 0, left: 0, size: mesh.rows };
    let is_grid = mesh.rows == mesh.columns
        && window.size >= LEAST_PLAIN_SIZE
        && SIZES.contains(&window.size)
        && boxes(survey, window) == Boxes::Unmarked
        && !mesh.turns().any(|mesh| goes_on(probe, &mesh, faintest));
    is_grid.then_some(window)
}

/// Whether most lines stick out below the bottom, as they do where a row has been cut off.
fn goes_on(probe: &Probe, mesh: &Mesh, faintest: f32) -> bool {
    let stub = |rung: Edge| {
        let [from, to] = STUB.map(|share| rung.from.towards(rung.to, share));
        Edge { from, to, ..rung }
    };
    let is_seen = |stub: &Edge| {
        probe.overshoot(stub.from) < 0.0 && probe.profile(*stub).line_near(0.0, EDGE_TOLERANCE).contrast > faintest
    };
    mesh.extended().rungs(mesh.rows).map(stub).filter(is_seen).count() * 4 > mesh.columns * 3
}

fn is_in_picture(probe: &Probe, grid: &Mesh) -> bool {
    let most = MOST_OVERSHOOT * grid.cell_area().sqrt();
    (0..=grid.rows).flat_map(|line| grid.line(line)).all(|&crossing| probe.overshoot(crossing) < most)
}

/// Whether the lines are clearer than what runs through the middles of the cells, as they are not in a texture.
fn stands_out(probe: &Probe, survey: &Survey, grid: &Mesh) -> bool {
    let diagonal = (0..grid.rows).flat_map(|row| [grid.edges(row).nth(row), grid.rungs(row).nth(row)]).flatten();
    let clutter = median(diagonal.map(|edge| probe.profile(edge.shifted(0.5)).line_near(0.0, EDGE_TOLERANCE).contrast));
    median(survey.inner_contrasts()) > LEAST_CONTRAST.max(ABOVE_CLUTTER * clutter)
}
