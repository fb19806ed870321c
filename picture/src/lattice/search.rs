//! Tries seeds all over the picture, and keeps the most prominent whole grid.

use super::boxes::BOX_SIDES;
use super::mesh::Mesh;
use super::patches::patches;
use super::probe::{Evidence, Probe};
use super::pyramid::Level;
use super::seeds::{Seed, seeds};
use super::threshold::{BLOCK, for_each_threshold};
use super::trace::Trace;
use super::whole::{LEAST_SURE_SIZE, whole_grid};

/// How many seeds are traced from each set of patches.
const MOST_SEEDS: usize = 8;

/// How often one lattice is traced, from different seeds, before it is given up.
const MOST_TRIES: usize = 3;

/// How many cells are traced in all, which bounds the time that any picture takes.
const MOST_CELLS: usize = 4000;

/// Cells of two lattices are different cells if one has this many times the area of the other.
const OTHER_CELL_AREA: f32 = 1.5;

/// A mesh within what may be boxes is real if it has grown to this many cells.
const LEAST_FINER_CELLS: usize = 9;

/// The grid, and the probe that sees its lines. `levels` begin with the whole picture.
pub fn most_prominent_grid<'a>(levels: &[Level<'a>]) -> Option<(Mesh, Probe<'a>)> {
    let mut search = Search::new(levels, Evidence::Lines, MOST_CELLS);
    let mut sets_of_seeds = Vec::new();
    // Small sizes first: they are quick, and show the large grids.
    for (level, blocks) in levels.iter().zip(levels.iter().skip(BLOCK.ilog2() as usize)).rev() {
        // One size past the first find, in case a grid as large has smaller cells.
        let is_last = search.grids.iter().any(|(grid, _)| grid.rows >= LEAST_SURE_SIZE);
        for_each_threshold(blocks.image, &mut |threshold| {
            let seeds = seeds(&patches(level.image, &threshold));
            let seeds: Vec<_> = seeds.iter().map(|seed| seed.scaled(level.scale)).collect();
            search.try_seeds(&seeds);
            sets_of_seeds.push(seeds);
        });
        if is_last {
            break;
        }
    }
    // Beside a larger lattice, a small grid is likelier a keypad, or some of the lines of one that was refused.
    let most_cells = search.traced.iter().map(Mesh::cells).max().unwrap_or(0);
    let cells_left = search.cells_left();
    search.most_prominent(&|grid| grid.rows >= LEAST_SURE_SIZE || most_cells < 2 * grid.cells()).or_else(|| {
        // Colours are a second resort, since the side of a shadow or of a symbol looks like one.
        let mut search = Search::new(levels, Evidence::LinesOrShades, cells_left);
        sets_of_seeds.iter().for_each(|seeds| search.try_seeds(seeds));
        search.most_prominent(&|grid| grid.rows >= LEAST_SURE_SIZE)
    })
}

/// Of two that are about as large, the one with more cells wins.
fn prominence(grid: &Mesh) -> f32 {
    grid.area() * grid.rows as f32
}

struct Search<'a> {
    levels: Vec<Level<'a>>,
    evidence: Evidence,
    /// No seed is tried once this many cells have been traced.
    most_cells: usize,
    /// Every mesh so far, whether or not it held a grid.
    traced: Vec<Mesh>,
    grids: Vec<(Mesh, Probe<'a>)>,
}

impl<'a> Search<'a> {
    fn new(levels: &[Level<'a>], evidence: Evidence, most_cells: usize) -> Self {
        Self { levels: levels.to_vec(), evidence, most_cells, traced: Vec::new(), grids: Vec::new() }
    }

    fn cells_left(&self) -> usize {
        self.most_cells.saturating_sub(self.traced.iter().map(Mesh::cells).sum())
    }

    fn most_prominent(self, is_believed: &dyn Fn(&Mesh) -> bool) -> Option<(Mesh, Probe<'a>)> {
        let believed = self.grids.into_iter().filter(|(grid, _)| is_believed(grid));
        believed.max_by(|(a, _), (b, _)| prominence(a).total_cmp(&prominence(b)))
    }

    fn try_seeds(&mut self, seeds: &[Seed]) {
        let mut tried = 0;
        for &seed in seeds {
            if tried < MOST_SEEDS && self.is_worth_tracing(seed) {
                self.try_seed(seed);
                tried += 1;
            }
        }
    }

    fn is_worth_tracing(&self, seed: Seed) -> bool {
        let has_seed = |mesh: &Mesh| {
            let ratio = mesh.cell_area() / seed.cell_area();
            mesh.contains(seed.crossing) && ratio.max(1.0 / ratio) < OTHER_CELL_AREA
        };
        // In perspective its own cells differ too much to be known by their size. A small grid may yet be boxes.
        let is_settled_by =
            |grid: &Mesh| has_seed(grid) || (grid.rows >= LEAST_SURE_SIZE && grid.contains(seed.crossing));
        self.cells_left() > 0
            && self.traced.iter().filter(|mesh| has_seed(mesh)).count() < MOST_TRIES
            && !self.grids.iter().any(|(grid, _)| is_settled_by(grid))
    }

    fn try_seed(&mut self, seed: Seed) {
        let Some(mut trace) = Trace::from_seed(&self.levels, seed, self.evidence) else { return };
        // Dotted or faint lines enclose no patches, so what was traced may be the boxes.
        let finer = seed_within_boxes(&trace.mesh)
            .filter(|&seed| self.is_worth_tracing(seed))
            .and_then(|seed| Trace::from_seed(&self.levels, seed, self.evidence));
        if let Some(finer) = finer.filter(|finer| finer.mesh.cells() >= LEAST_FINER_CELLS) {
            self.traced.push(std::mem::replace(&mut trace, finer).mesh);
        }
        let mut grid = whole_grid(&trace.probe, &trace.mesh);
        if grid.is_none() && trace.cross_breaks() {
            grid = whole_grid(&trace.probe, &trace.mesh);
        }
        self.traced.push(trace.mesh);
        self.grids.extend(grid.map(|grid| (grid, trace.probe)));
    }
}

/// Where the cells would be if those of the mesh were boxes: 3 rows of 4 boxes have 4 rows of 3 cells each.
fn seed_within_boxes(mesh: &Mesh) -> Option<Seed> {
    if !BOX_SIDES.contains(&mesh.rows) || !BOX_SIDES.contains(&mesh.columns) {
        return None;
    }
    let (row, column) = (mesh.rows / 2, mesh.columns / 2);
    let [top_left, top_right, bottom_right, bottom_left] = mesh.part(row..row + 1, column..column + 1).corners();
    let (cells_along, cells_down) = (mesh.rows, mesh.columns);
    let right = (top_right - top_left + bottom_right - bottom_left) * (0.5 / cells_along as f32);
    let down = (bottom_left - top_left + bottom_right - top_right) * (0.5 / cells_down as f32);
    let crossing = top_left + right * (cells_along / 2) as f32 + down * (cells_down / 2) as f32;
    Some(Seed { crossing, steps: [right, down] })
}
