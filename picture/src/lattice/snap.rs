//! Moves the lines of a mesh onto the lines of the picture.

use super::expect::reset_line;
use super::mesh::Mesh;
use super::probe::Probe;
use super::section::{Profile, Section, Sighting};
use super::statistics::trend;
use crate::tuning::section::EDGE_TOLERANCE;
use crate::tuning::snap::*;

/// Snaps every line, both ways, starting afresh from its neighbours: a line may have gone astray while the mesh was
/// narrow, and had few edges to outvote a stroke of a symbol. `faintest` is the least contrast that counts as a line.
pub fn snap_all(probe: &Probe, mesh: &Mesh, faintest: f32) -> Mesh {
    let mut mesh = mesh.clone();
    for _ in ["rows", "columns"] {
        for line in (1..mesh.rows).chain([0, mesh.rows]) {
            reset_line(&mut mesh, line);
            let is_border = line == 0 || line == mesh.rows;
            snap_line(probe, &mut mesh, line, if is_border { BORDER_TOLERANCE } else { LINE_TOLERANCE }, faintest);
        }
        mesh = mesh.turned();
    }
    mesh
}

/// Moves a line by up to `tolerance` cells as a whole, and then bends it. Where none is seen, it is only smoothed.
pub fn snap_line(probe: &Probe, mesh: &mut Mesh, line: usize, tolerance: f32, faintest: f32) {
    let sections: Vec<_> = mesh.edges(line).map(|edge| probe.section(edge)).collect();
    let best_line = |profile: &dyn Fn(&Section) -> Profile, tolerance| {
        let profiles: Vec<_> = sections.iter().map(profile).collect();
        (Profile::shared_by(&profiles).line_near(0.0, tolerance, faintest).unwrap_or_default(), profiles)
    };
    // The lines between boxes may be dark where the others are light.
    let own = best_line(&|section| probe.profile_of(section), tolerance);
    let opposite = best_line(&|section| section.profile(probe.ink.opposite()), EDGE_TOLERANCE);
    let (Sighting { offset: shift, contrast }, profiles) =
        if opposite.0.contrast > OPPOSITE_WINS * own.0.contrast { opposite } else { own };

    // Beside a heavy line, a row of pencil marks is no line.
    let faintest = faintest.max(SHARE_OF_LINE * contrast);
    let middles = mesh.edges(line).zip(&profiles).map(|(edge, profile)| {
        match profile.line_near(shift, EDGE_TOLERANCE, faintest) {
            Some(sighting) => (edge.shifted(sighting.offset).middle(), 1.0),
            None => (edge.shifted(shift).middle(), LEAST_SAY),
        }
    });
    let middles: Vec<_> = middles.collect();
    for (column, crossing) in mesh.line_mut(line).iter_mut().enumerate() {
        let (place, direction) = trend(&middles, column as f32 - 0.5, SMOOTHING);
        // Only across the line: where the crossing is along it is for the other line to say.
        *crossing = place + direction * ((*crossing - place).dot(direction) / direction.dot(direction));
    }
}
