//! Picks places to start tracing from: four like patches that meet at a crossing.

use super::patches::Patch;
use super::vector::Vector;
use crate::tuning::seeds::*;

#[derive(Clone, Copy)]
pub struct Seed {
    /// Where the four cells meet.
    pub crossing: Vector,
    /// From one cell to the next, along a row and along a column. The second is clockwise of the first.
    pub steps: [Vector; 2],
}

impl Seed {
    pub fn scaled(self, scale: f32) -> Self {
        Self { crossing: self.crossing * scale, steps: self.steps.map(|step| step * scale) }
    }

    pub fn cell_area(&self) -> f32 {
        self.steps[0].cross(self.steps[1])
    }
}

/// Those with the most like neighbours come first. `patches` are ordered by their bottoms.
pub fn seeds(patches: &[Patch]) -> Vec<Seed> {
    let tried = patches.iter().step_by(patches.len() / MOST_TRIED + 1);
    let found: Vec<_> = tried.filter_map(|patch| seed_at(patch, patches)).collect();
    let with = |neighbours| found.iter().filter(move |(_, count)| *count == neighbours).map(|(seed, _)| *seed);
    (0..=AROUND.len()).rev().flat_map(with).collect()
}

/// The steps to the cells around a cell.
const AROUND: [[f32; 2]; 8] = [[1., 1.], [1., -1.], [-1., 1.], [-1., -1.], [1., 0.], [-1., 0.], [0., 1.], [0., -1.]];

/// The seed, and how many of the cells around the patch are like it.
fn seed_at(patch: &Patch, patches: &[Patch]) -> Option<(Seed, usize)> {
    let neighbours = steps_to_like_neighbours(patch, patches);
    let first = shortest(neighbours.iter().copied())?;
    let is_crosswise = |step: &Vector| first.cross(*step).abs() > LEAST_SINE * first.length() * step.length();
    let second = shortest(neighbours.iter().copied().filter(is_crosswise))?;
    if patch.area < LEAST_FILL * first.cross(second).abs() {
        return None;
    }

    let has = |&[along, down]: &[f32; 2]| {
        let expected = first * along + second * down;
        neighbours.iter().any(|&step| (step - expected).length() < TOLERANCE * first.length())
    };
    let &[along, down] =
        AROUND.iter().find(|&&[along, down]| [[along, down], [along, 0.], [0., down]].iter().all(has))?;
    let crossing = patch.centre + (first * along + second * down) * 0.5;
    let steps = if first.cross(second) > 0.0 { [first, second] } else { [second, first] };
    Some((Seed { crossing, steps }, AROUND.iter().filter(|step| has(step)).count()))
}

fn steps_to_like_neighbours(patch: &Patch, patches: &[Patch]) -> Vec<Vector> {
    let size = patch.extent.x.max(patch.extent.y);
    let reach = REACH * size;
    let first = patches.partition_point(|other| other.bottom() < patch.bottom() - reach);
    let band = patches[first..].iter().take_while(|other| other.bottom() < patch.bottom() + reach);
    let are_like = |a: f32, b: f32| a < LIKE * b && b < LIKE * a;
    band.filter(|other| are_like(other.extent.x, patch.extent.x) && are_like(other.extent.y, patch.extent.y))
        .map(|other| other.centre - patch.centre)
        // Nearer than this is the patch itself, or one inside it.
        .filter(|step| (size / 2.0..reach).contains(&step.length()))
        .collect()
}

fn shortest(steps: impl Iterator<Item = Vector>) -> Option<Vector> {
    steps.min_by(|a, b| a.length().total_cmp(&b.length()))
}
