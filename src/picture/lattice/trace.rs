//! Grows a mesh from a seed, a row at a time, for as long as the picture's lines go on.

use super::mesh::Mesh;
use super::probe::Probe;
use super::seeds::Seed;
use super::snap::{EDGE_TOLERANCE, LINE_TOLERANCE, snap_all, snap_line};
use super::statistics::{median, quantile};

/// Growth stops here, with room for a 25x25 and some of a spreadsheet around it.
const MOST_ROWS: usize = 48;

/// Nothing with less contrast is a line: about two levels of grey on white.
pub const LEAST_CONTRAST: f32 = 0.006;

/// The quantile of a mesh's contrasts that stands for its thin lines. Those of one direction may be the fainter.
const THIN_LINES: f32 = 0.25;

/// A line has at least this share of the contrast of the thin lines in its mesh.
const SHARE_OF_THIN: f32 = 0.3;

/// The share of a row's rungs that must be seen. Glare, blur and coloured cells hide the rest.
const SHARE_OF_RUNGS: f32 = 0.6;

/// The least contrast that counts as a line, among lines of these contrasts.
pub fn faintest(contrasts: &[f32]) -> f32 {
    LEAST_CONTRAST.max(SHARE_OF_THIN * quantile(contrasts.iter().copied(), THIN_LINES))
}

/// All the cells that are joined to the seed's four, or `None` if those have no lines.
pub fn trace(probe: &Probe, seed: Seed) -> Option<Mesh> {
    let [right, down] = seed.steps;
    let sown = |line, column| seed.crossing + down * (line as f32 - 1.0) + right * (column as f32 - 1.0);
    let mut mesh = snap_all(probe, &Mesh::from_fn(2, 2, &sown), LEAST_CONTRAST);

    let mut contrasts = Vec::new();
    for mesh in mesh.turns() {
        contrasts.extend(mesh.rungs(0).map(|rung| probe.profile(rung).line_near(0.0, EDGE_TOLERANCE).contrast));
    }
    if median(contrasts.iter().copied()) < LEAST_CONTRAST {
        return None;
    }

    // A side that has failed is tried again once another has grown, since it then has more rungs to show.
    let mut sides_failed = 0;
    while sides_failed < 4 {
        match with_next_row(probe, &mesh, &mut contrasts) {
            Some(grown) => (mesh, sides_failed) = (grown, 0),
            None => sides_failed += 1,
        }
        mesh = mesh.turned();
    }
    Some(snap_all(probe, &mesh, faintest(&contrasts)))
}

/// A row is there if its rungs are. Its bottom line need not be, since a grid may have no border, or a dark surround.
///
/// The contrasts of the new rungs are added to `contrasts`.
fn with_next_row(probe: &Probe, mesh: &Mesh, contrasts: &mut Vec<f32>) -> Option<Mesh> {
    if mesh.rows == MOST_ROWS {
        return None;
    }
    let faintest = faintest(contrasts);
    let mut grown = mesh.extended();
    let rungs: Vec<_> = grown.rungs(mesh.rows).collect();
    let mut seen = Vec::new();
    let (mut inner, mut inner_seen) = (0, 0);
    for (column, rung) in rungs.into_iter().enumerate() {
        if probe.overshoot(rung.middle()) > 0.0 {
            continue;
        }
        let sighting = probe.profile(rung).line_near(0.0, EDGE_TOLERANCE);
        let is_seen = sighting.contrast > faintest;
        if is_seen {
            grown.line_mut(mesh.rows + 1)[column] = rung.shifted(sighting.offset).to;
            seen.push(sighting.contrast);
        }
        // The outer rungs may be the border, which need not show.
        if is_seen || (1..mesh.columns).contains(&column) {
            inner += 1;
            inner_seen += usize::from(is_seen);
        }
    }
    if inner_seen < 2 || (inner_seen as f32) < SHARE_OF_RUNGS * inner as f32 {
        return None;
    }
    contrasts.append(&mut seen);
    snap_line(probe, &mut grown, mesh.rows + 1, LINE_TOLERANCE, faintest);
    Some(grown)
}
