//! Measures the line at every edge of a mesh, once.

use super::mesh::Mesh;
use super::probe::{Probe, Sighting};
use super::snap::EDGE_TOLERANCE;

/// For each line that runs one way, what was seen at each of its edges.
pub type Lines = Vec<Vec<Sighting>>;

pub struct Survey {
    /// From the top, each from the left.
    pub between_rows: Lines,
    /// From the left, each from the top.
    pub between_columns: Lines,
}

impl Survey {
    pub fn of(probe: &Probe, mesh: &Mesh) -> Self {
        let mut between_columns = lines_of(probe, &mesh.turned());
        between_columns.iter_mut().for_each(|line| line.reverse());
        Self { between_rows: lines_of(probe, mesh), between_columns }
    }

    /// The contrast of each edge that is not on the border.
    pub fn inner_contrasts(&self) -> Vec<f32> {
        let inner = [&self.between_rows, &self.between_columns].map(|lines| &lines[1..lines.len() - 1]);
        inner.into_iter().flatten().flatten().map(|sighting| sighting.contrast).collect()
    }
}

fn lines_of(probe: &Probe, mesh: &Mesh) -> Lines {
    let sight = |edge| probe.profile(edge).line_near(0.0, EDGE_TOLERANCE);
    (0..=mesh.rows).map(|line| mesh.edges(line).map(sight).collect()).collect()
}
