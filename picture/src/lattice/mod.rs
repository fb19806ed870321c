//! Finds a square lattice of cells.
//!
//! `search` runs the steps, at each size of the picture that `pyramid` makes:
//!
//! 1. `threshold` tells ink from paper, `patches` finds paper that ink encloses, and `seeds` picks four that meet.
//! 2. `trace` grows a `mesh` from a seed for as long as the lines go on, by asking where to `expect` the next, and
//!    `snap` bends it onto them. They look at the picture through a `probe`, which takes a `section` across one edge.
//!    Its `contrast` tells whether a line is there.
//! 3. `whole` picks the grid out of the mesh, or refuses it. It goes by a `survey` of the lines, and the `boxes` that
//!    they mark. `mend` brings back any part that strayed.
//!    Last come the `checks` that it is whole, with its lines seen everywhere but under `highlights`.
//! 4. `gaps` trims the cells that lie beside a gap between boxes, and `twist` tells those that may be out of place.
//!
//! If no grid is found, steps 2 and 3 run again, and take a change of colour for a line too.

mod boxes;
mod checks;
mod contrast;
mod expect;
mod gaps;
mod highlights;
mod ink;
mod mend;
mod mesh;
mod patches;
mod probe;
mod pyramid;
mod search;
mod section;
mod seeds;
mod snap;
mod statistics;
mod survey;
mod threshold;
mod trace;
mod twist;
mod vector;
mod whole;

use super::pixels::Point;
use image::GrayImage;
use mesh::Mesh;
use pyramid::Pyramid;
use search::Found;
pub use search::Refused;
pub use statistics::median;

pub struct Lattice {
    /// Cells to a side.
    pub size: usize,
    /// With its rows as near to left-to-right as a quarter turn brings them.
    grid: Mesh,
    /// The shares of each row's height, and of each column's width, between which the cells are.
    row_spans: Vec<[f32; 2]>,
    column_spans: Vec<[f32; 2]>,
    /// The corners of the picture's other grids of this size.
    pub others: Vec<[Point; 4]>,
}

impl Lattice {
    /// Clockwise from the top left, as the picture lies. They are on the middle of the lines, or of the
    /// cell's own border where boxes stand apart.
    pub fn corners(&self, row: usize, column: usize) -> [Point; 4] {
        let ([top, bottom], [left, right]) = (self.row_spans[row], self.column_spans[column]);
        [(top, left), (top, right), (bottom, right), (bottom, left)]
            .map(|(down, along)| self.grid.within_cell(row, column, down, along).point())
    }

    /// Whether the cell may lie beside the picture's, so that nothing read in it is sure.
    pub fn may_be_misplaced(&self, row: usize, column: usize) -> bool {
        twist::is_near_twist(&self.grid, row, column)
    }
}

pub fn find(image: &GrayImage) -> Result<Lattice, Refused> {
    let pyramid = Pyramid::of(image);
    let Found { grid, probe, others } = search::most_prominent_grid(&pyramid.levels())?;
    let grid = grid.turns().max_by(|a, b| rightwardness(a).total_cmp(&rightwardness(b))).unwrap_or(grid);
    let (row_spans, column_spans) = (gaps::row_spans(&probe, &grid), gaps::row_spans(&probe, &grid.turned()));
    let others = others.iter().map(|other| other.corners().map(vector::Vector::point)).collect();
    Ok(Lattice { size: grid.rows, grid, row_spans, column_spans, others })
}

/// The cosine of the angle by which the rows are tilted.
fn rightwardness(grid: &Mesh) -> f32 {
    let [top_left, top_right, bottom_right, bottom_left] = grid.corners();
    let along_rows = (top_right - top_left) + (bottom_right - bottom_left);
    along_rows.x / along_rows.length()
}
