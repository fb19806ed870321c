//! Finds a square lattice of cells.

use super::Point;
use image::GrayImage;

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
pub fn find(_image: &GrayImage) -> Option<Lattice> {
    None
}
