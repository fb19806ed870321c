//! Finds a square lattice of cells.

mod boxes;
mod ink;
mod mesh;
mod patches;
mod probe;
mod pyramid;
mod search;
mod seeds;
mod snap;
mod statistics;
mod survey;
mod trace;
mod vector;
mod whole;

use super::Point;
use image::GrayImage;
use mesh::Mesh;

pub struct Lattice {
    /// Cells to a side.
    pub size: usize,
    /// The `size + 1` rows of `size + 1` crossings of its lines, from the one nearest to the picture's top left.
    crossings: Vec<Point>,
}

impl Lattice {
    /// Clockwise from the top left, as the picture lies. They are on the middle of the lines.
    pub fn corners(&self, row: usize, column: usize) -> [Point; 4] {
        [(0, 0), (0, 1), (1, 1), (1, 0)]
            .map(|(down, right)| self.crossings[(row + down) * (self.size + 1) + column + right])
    }
}

/// `None` unless a whole grid is in the picture.
pub fn find(image: &GrayImage) -> Option<Lattice> {
    let rightwards = |mesh: &Mesh| {
        let [top_left, top_right, bottom_right, bottom_left] = mesh.corners();
        let along_rows = (top_right - top_left) + (bottom_right - bottom_left);
        along_rows.x / along_rows.length()
    };
    let grid = search::most_prominent_grid(image)?.turns().max_by(|a, b| rightwards(a).total_cmp(&rightwards(b)))?;
    let crossings = (0..=grid.rows).flat_map(|line| grid.line(line)).map(|crossing| [crossing.x, crossing.y]);
    Some(Lattice { size: grid.rows, crossings: crossings.collect() })
}
