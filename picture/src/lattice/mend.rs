//! Brings back a part of a grid that has strayed from the picture's lines, as it does along rows of pencil marks.
//!
//! Snapping cannot, since it looks only near where a line already is. A flat grid can, unless the page is bent.

use super::mesh::Mesh;
use super::probe::Probe;
use super::snap::snap_all;
use super::survey::Survey;
use super::vector::Vector;
use crate::tuning::mend::*;
use imageproc::geometric_transformations::Projection;

/// The squares that flat grids are laid through are measured in quarters of the grid's side.
const QUARTERS: usize = 4;

/// The grid as it is, or snapped afresh from a flat one, whichever lies on more of the picture's lines.
pub fn mended(probe: &Probe, grid: Mesh, faintest: f32) -> Mesh {
    let near = NEAR * grid.cell_area().sqrt();
    let strays = |flat: &Mesh| {
        let pairs = (0..=grid.rows).flat_map(|line| grid.line(line).iter().zip(flat.line(line)));
        pairs.filter(|&(&own, &other)| (own - other).length() > near).count()
    };
    let Some(flat) = flat_grids(&grid).min_by_key(strays).filter(|flat| strays(flat) > 0) else { return grid };
    let snapped = snap_all(probe, &flat, faintest);
    let clearness = |mesh: &Mesh| Survey::of(probe, mesh).inner_contrasts().iter().sum::<f32>();
    if clearness(&snapped) > clearness(&grid) { snapped } else { grid }
}

/// One through the corners of each square of half the grid's side or more, so that some avoid the strayed part.
fn flat_grids(grid: &Mesh) -> impl Iterator<Item = Mesh> {
    let squares = (QUARTERS / 2..=QUARTERS).flat_map(|side| {
        let starts = move || 0..=QUARTERS - side;
        starts().flat_map(move |top| starts().map(move |left| (top, left, side)))
    });
    squares.filter_map(|(top, left, side)| {
        let corners = [[top, left], [top, left + side], [top + side, left + side], [top + side, left]];
        flat_through(grid, corners.map(|corner| corner.map(|quarters| quarters * grid.rows / QUARTERS)))
    })
}

/// The flat grid, seen in perspective, that shares these four crossings. Each is given by its line and its column.
fn flat_through(grid: &Mesh, crossings: [[usize; 2]; 4]) -> Option<Mesh> {
    let places = crossings.map(|[line, column]| grid.at(line, column));
    // The solver would never settle on a NaN.
    if !places.iter().all(|place| place.length().is_finite()) {
        return None;
    }
    let on_page = crossings.map(|[line, column]| (column as f32, line as f32));
    let projection = Projection::from_control_points(on_page, places.map(|Vector { x, y }| (x, y)))?;
    Some(Mesh::from_fn(grid.rows, grid.columns, &|line, column| {
        let (x, y) = projection * (column as f32, line as f32);
        Vector { x, y }
    }))
}
