//! Brings back a corner of a grid that has fanned away from the picture's lines.
//!
//! Snapping cannot, since it looks only near where a line already is. Straight lines can, unless the page is bent.

use super::mesh::Mesh;
use super::probe::Probe;
use super::snap::snap_all;
use super::statistics::median;
use super::survey::Survey;
use super::vector::Vector;

/// A grid whose crossings are all this near to straight lines, in cells, has nothing to mend.
const STRAIGHT_ENOUGH: f32 = 0.15;

/// The grid as it is, or snapped afresh from straight lines: whichever lies on more of the picture's lines.
pub fn mended(probe: &Probe, grid: Mesh, faintest: f32) -> Mesh {
    // Four turns do the rows and the columns twice, since in perspective each moves the other a little.
    let straight = (0..4).fold(grid.clone(), |mesh, _| with_straight_rows(mesh).turned());
    let near = STRAIGHT_ENOUGH * grid.cell_area().sqrt();
    let is_straight = |line| grid.line(line).iter().zip(straight.line(line)).all(|(&a, &b)| (a - b).length() < near);
    if (0..=grid.rows).all(is_straight) {
        return grid;
    }
    let snapped = snap_all(probe, &straight, faintest);
    let clearness = |mesh| Survey::of(probe, mesh).inner_contrasts().iter().sum::<f32>();
    if clearness(&snapped) > clearness(&grid) { snapped } else { grid }
}

/// Each line takes the direction and the place that most of it has.
fn with_straight_rows(mut mesh: Mesh) -> Mesh {
    for line in 0..=mesh.rows {
        let crossings = mesh.line_mut(line);
        let (first, whole) = (crossings[0], crossings[crossings.len() - 1] - crossings[0]);
        let normal = Vector { x: -whole.y, y: whole.x };
        let slope =
            median(crossings.windows(2).map(|edge| normal.dot(edge[1] - edge[0]) / whole.dot(edge[1] - edge[0])));
        let off_line = |crossing: Vector| (normal - whole * slope).dot(crossing - first) / whole.dot(whole);
        let usual = median(crossings.iter().map(|&crossing| off_line(crossing)));
        crossings.iter_mut().for_each(|crossing| *crossing = *crossing - normal * (off_line(*crossing) - usual));
    }
    mesh
}
