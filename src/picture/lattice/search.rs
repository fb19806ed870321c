//! Tries seeds all over the picture, and keeps the most prominent whole grid.

use super::boxes::BOX_SIDES;
use super::ink::Ink;
use super::mesh::Mesh;
use super::patches::{LIGHT_BLOCK, patches};
use super::probe::Probe;
use super::pyramid::{Level, Pyramid};
use super::seeds::{Seed, seeds};
use super::trace::trace;
use super::whole::whole_grid;
use image::GrayImage;
use imageproc::filter::box_filter;

/// By how many levels of grey ink differs from its surroundings: for clear lines among noise, and for faint ones.
const MARGINS: [u8; 2] = [10, 2];

/// How many seeds are traced from each set of patches.
const MOST_SEEDS: usize = 8;

/// How often one lattice is traced, from different seeds, before it is given up.
const MOST_TRIES: usize = 3;

/// How many cells are traced in all, which bounds the time that any picture takes.
const MOST_CELLS: usize = 6000;

/// Cells of two lattices are different cells if one has this many times the area of the other.
const OTHER_CELL_AREA: f32 = 2.0;

pub fn most_prominent_grid(image: &GrayImage) -> Option<Mesh> {
    let pyramid = Pyramid::of(image);
    let levels = pyramid.levels();
    let mut search = Search { levels: &levels, traced: Vec::new(), best: None };
    // Small sizes first: they are quick, and show the large grids.
    for (level, blocks) in levels.iter().zip(levels.iter().skip(LIGHT_BLOCK.ilog2() as usize)).rev() {
        // One size past the first find, in case a grid as large has smaller cells.
        let is_last = search.best.is_some();
        search.try_level(*level, &box_filter(blocks.image, 1, 1));
        if is_last {
            break;
        }
    }
    search.best
}

/// Of two that are about as large, the one with more cells wins: the other may be its boxes, or a keypad.
fn prominence(grid: &Mesh) -> f32 {
    grid.area() * grid.rows as f32
}

struct Search<'a> {
    levels: &'a [Level<'a>],
    traced: Vec<Traced>,
    best: Option<Mesh>,
}

struct Traced {
    mesh: Mesh,
    ink: Ink,
    is_grid: bool,
}

impl Search<'_> {
    fn try_level(&mut self, level: Level, light: &GrayImage) {
        for ink in [Ink::Dark, Ink::Light] {
            for margin in MARGINS {
                let mut tried = 0;
                for seed in seeds(&patches(level.image, light, ink, margin)) {
                    let seed = seed.scaled(level.scale);
                    if tried < MOST_SEEDS && self.is_worth_tracing(seed, ink) {
                        self.try_seed(seed, ink);
                        tried += 1;
                    }
                }
            }
        }
    }

    fn is_worth_tracing(&self, seed: Seed, ink: Ink) -> bool {
        let (mut cells, mut tries) = (0, 0);
        for traced in &self.traced {
            cells += traced.mesh.rows * traced.mesh.columns;
            let ratio = traced.mesh.cell_area() / seed.cell_area();
            if traced.mesh.contains(seed.crossing) && ratio.max(1.0 / ratio) < OTHER_CELL_AREA {
                tries += if traced.is_grid { MOST_TRIES } else { usize::from(traced.ink == ink) };
            }
        }
        cells < MOST_CELLS && tries < MOST_TRIES
    }

    fn try_seed(&mut self, seed: Seed, ink: Ink) {
        let probe = Probe::new(self.levels, seed.cell_area(), ink);
        let Some(mesh) = trace(&probe, seed) else { return };
        let grid = self.grid_of_boxes(&mesh, ink).or_else(|| whole_grid(&probe, &mesh));
        self.traced.push(Traced { mesh, ink, is_grid: false });
        if let Some(grid) = grid {
            self.traced.push(Traced { mesh: grid.clone(), ink, is_grid: true });
            if self.best.as_ref().is_none_or(|best| prominence(&grid) > prominence(best)) {
                self.best = Some(grid);
            }
        }
    }

    /// Dotted or faint lines enclose no patches, so what was traced may be the boxes. Their number gives the cells.
    fn grid_of_boxes(&self, mesh: &Mesh, ink: Ink) -> Option<Mesh> {
        if !BOX_SIDES.contains(&mesh.rows) || !BOX_SIDES.contains(&mesh.columns) {
            return None;
        }
        let cells = mesh.with_rows_divided(mesh.columns).turned().with_rows_divided(mesh.rows);
        let probe = Probe::new(self.levels, cells.cell_area(), ink);
        let middle = cells.at(1, 1);
        let steps = [cells.at(1, 2) - middle, cells.at(2, 1) - middle];
        whole_grid(&probe, &trace(&probe, Seed { crossing: middle, steps })?)
    }
}
