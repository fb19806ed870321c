//! Moves the lines of a mesh onto the lines of the picture.

use super::mesh::Mesh;
use super::probe::{Probe, Profile};
use super::vector::Vector;

/// How far a whole line may be from where it is expected, in cells. A gap between boxes moves it this much.
pub const LINE_TOLERANCE: f32 = 0.36;

/// How far one edge may be from the rest of its line, in cells.
pub const EDGE_TOLERANCE: f32 = 0.13;

/// A crossing follows the edges within this many cells of it: enough to outvote a bad one, and few enough to bend.
const SMOOTHING: f32 = 3.0;

/// The say that an edge has in where its line lies if nothing is seen there, when a clear edge has 1.
const LEAST_SAY: f32 = 0.02;

/// Snaps every line, both ways. `faintest` is the least contrast that counts as a line.
pub fn snap_all(probe: &Probe, mesh: &Mesh, faintest: f32) -> Mesh {
    let mut mesh = mesh.clone();
    for _ in ["rows", "columns"] {
        (0..=mesh.rows).for_each(|line| snap_line(probe, &mut mesh, line, EDGE_TOLERANCE, faintest));
        mesh = mesh.turned();
    }
    mesh
}

/// Moves a line by up to `tolerance` as a whole, and then bends it. Where none is seen, it is only smoothed.
pub fn snap_line(probe: &Probe, mesh: &mut Mesh, line: usize, tolerance: f32, faintest: f32) {
    let profiles: Vec<_> = mesh.edges(line).map(|edge| probe.profile(edge)).collect();
    let whole = Profile::shared_by(&profiles).line_near(0.0, tolerance);
    let shift = if whole.contrast > faintest { whole.offset } else { 0.0 };

    let middles = mesh.edges(line).zip(&profiles).map(|(edge, profile)| {
        let sighting = profile.line_near(shift, EDGE_TOLERANCE);
        let (offset, say) = if sighting.contrast > faintest { (sighting.offset, 1.0) } else { (shift, LEAST_SAY) };
        (edge.shifted(offset).middle(), say)
    });
    let middles: Vec<_> = middles.collect();
    for (column, crossing) in mesh.line_mut(line).iter_mut().enumerate() {
        let (place, direction) = straight_line_near(column, &middles);
        // Only across the line: where the crossing is along it is for the other line to say.
        *crossing = place + direction * ((*crossing - place).dot(direction) / direction.dot(direction));
    }
}

/// A place on, and the direction of, the least-squares line through the middles of the edges near a crossing.
fn straight_line_near(crossing: usize, middles: &[(Vector, f32)]) -> (Vector, Vector) {
    let near = middles.iter().enumerate().filter_map(|(edge, &(middle, say))| {
        let along = edge as f32 + 0.5 - crossing as f32;
        (along.abs() < SMOOTHING).then_some((along, middle, say * (SMOOTHING - along.abs())))
    });
    let (mut total, mut mean_along, mut mean) = (0.0, 0.0, Vector::default());
    for (along, middle, say) in near.clone() {
        total += say;
        mean_along += (along - mean_along) * (say / total);
        mean = mean.towards(middle, say / total);
    }
    let slope = |sum, (along, middle, say): (f32, Vector, f32)| sum + (middle - mean) * (say * (along - mean_along));
    (mean, near.fold(Vector::default(), slope))
}
