//! Tries seeds all over the picture, and keeps the most prominent whole grid.

use super::mesh::Mesh;
use super::patches::patches;
use super::probe::{Evidence, Probe};
use super::pyramid::Level;
use super::seeds::{Seed, seeds};
use super::threshold::{BLOCK, for_each_threshold};
use super::trace::Trace;
use super::whole::whole_grid;
use crate::Refusal;
use crate::tuning::boxes::BOX_SIDES;
use crate::tuning::search::*;
use crate::tuning::whole::LEAST_SURE_SIZE;

pub struct Found<'a> {
    pub grid: Mesh,
    /// It sees the grid's lines.
    pub probe: Probe<'a>,
    /// The picture's other grids of the same size.
    pub others: Vec<Mesh>,
}

pub struct Refused {
    pub refusal: Refusal,
    /// The largest that was traced.
    pub mesh: Option<Mesh>,
}

/// `levels` begin with the whole picture.
pub fn most_prominent_grid<'a>(levels: &[Level<'a>]) -> Result<Found<'a>, Refused> {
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
    let found = search.most_prominent(&|grid| grid.rows >= LEAST_SURE_SIZE || most_cells < 2 * grid.cells());
    let found = found.or_else(|| {
        // Colours are a second resort, since the side of a shadow or of a symbol looks like one.
        let mut search = Search::new(levels, Evidence::LinesOrShades, search.cells_left());
        sets_of_seeds.iter().for_each(|seeds| search.try_seeds(seeds));
        search.most_prominent(&|grid| grid.rows >= LEAST_SURE_SIZE)
    });
    found.ok_or_else(|| search.refused())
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
    /// The meshes that held none, and why.
    failures: Vec<(Mesh, Refusal)>,
}

impl<'a> Search<'a> {
    fn new(levels: &[Level<'a>], evidence: Evidence, most_cells: usize) -> Self {
        Self {
            levels: levels.to_vec(),
            evidence,
            most_cells,
            traced: Vec::new(),
            grids: Vec::new(),
            failures: Vec::new(),
        }
    }

    fn cells_left(&self) -> usize {
        self.most_cells.saturating_sub(self.traced.iter().map(Mesh::cells).sum())
    }

    fn most_prominent(&self, is_believed: &dyn Fn(&Mesh) -> bool) -> Option<Found<'a>> {
        let believed = self.grids.iter().filter(|(grid, _)| is_believed(grid));
        let (grid, probe) = believed.clone().max_by(|(a, _), (b, _)| prominence(a).total_cmp(&prominence(b)))?;
        let is_another = |other: &&Mesh| other.rows == grid.rows && !grid.contains(other.middle());
        let others = believed.map(|(other, _)| other).filter(is_another).cloned().collect();
        Some(Found { grid: grid.clone(), probe: *probe, others })
    }

    fn refused(self) -> Refused {
        let largest = self.failures.into_iter().max_by(|(a, _), (b, _)| prominence(a).total_cmp(&prominence(b)));
        let refusal = match &largest {
            Some((mesh, _)) if mesh.rows == mesh.columns && BOXES_TO_A_SIDE.contains(&mesh.rows) => Refusal::OnlyBoxes,
            Some((mesh, refusal)) if mesh.cells() >= LEAST_REAL_CELLS => *refusal,
            _ => Refusal::NoLines,
        };
        Refused { refusal, mesh: largest.map(|(mesh, _)| mesh) }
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
        if grid.is_err() && trace.cross_breaks() {
            grid = whole_grid(&trace.probe, &trace.mesh);
        }
        match grid {
            Ok(grid) => self.grids.push((grid, trace.probe)),
            Err(refusal) => self.failures.push((trace.mesh.clone(), refusal)),
        }
        self.traced.push(trace.mesh);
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
