//! Measures the line at every edge of a mesh, once.

use super::mesh::Mesh;
use super::probe::Probe;
use std::ops::Range;

/// What is seen at one edge.
#[derive(Clone, Copy)]
pub struct Measures {
    pub contrast: f32,
    pub weight: f32,
    /// Of a line in the opposite ink, such as the light gap between two boxes that each have a dark border.
    pub opposite_weight: f32,
    pub change_of_shade: f32,
    /// Whether it is within a highlight, where a line that is not seen tells nothing.
    pub is_hidden: bool,
}

/// For each line that runs one way, the measures of each of its edges.
pub type Lines = Vec<Vec<Measures>>;

pub struct Survey {
    /// From the top, each from the left.
    pub between_rows: Lines,
    /// From the left, each from the top.
    pub between_columns: Lines,
}

/// A square of cells in a mesh.
#[derive(Clone, Copy)]
pub struct Window {
    pub top: usize,
    pub left: usize,
    pub size: usize,
}

impl Window {
    pub fn rows(self) -> Range<usize> {
        self.top..self.top + self.size
    }

    pub fn columns(self) -> Range<usize> {
        self.left..self.left + self.size
    }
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
        inner.into_iter().flatten().flatten().map(|measures| measures.contrast).collect()
    }
}

fn lines_of(probe: &Probe, mesh: &Mesh) -> Lines {
    let measure = |edge| {
        let section = probe.section(edge);
        Measures {
            contrast: probe.profile_of(&section).contrast(),
            weight: section.profile(probe.ink).weight(),
            opposite_weight: section.profile(probe.ink.opposite()).weight(),
            change_of_shade: section.change_of_shade(),
            is_hidden: false,
        }
    };
    (0..=mesh.rows).map(|line| mesh.edges(line).map(measure).collect()).collect()
}
