//! Samples the picture across the edges of cells.

use super::ink::Ink;
use super::mesh::Edge;
use super::pyramid::Level;
use super::section::{PIECES, Profile, STEPS, STEPS_PER_CELL, Section};
use super::vector::Vector;
use crate::tuning::probe::*;

const SAMPLES_PER_PIECE: usize = 3;

/// The picture as one lattice is looked for in it.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    level: Level<'a>,
    /// Of the lattice's thin lines.
    pub ink: Ink,
    pub evidence: Evidence,
}

/// What is taken to show the side of a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    /// Only a line in the probe's ink.
    Lines,
    /// Any sharp change of grey too. Between coloured cells, a line may be darker than one and lighter than the other.
    LinesOrShades,
}

impl<'a> Probe<'a> {
    /// `levels` begin with the whole picture.
    pub fn new(levels: &[Level<'a>], cell_area: f32, ink: Ink, evidence: Evidence) -> Self {
        let level = levels.iter().rfind(|level| cell_area.sqrt() / level.scale >= LEAST_CELL).unwrap_or(&levels[0]);
        Self { level: *level, ink, evidence }
    }

    pub fn is_in_picture(&self, place: Vector) -> bool {
        let Level { image, scale } = self.level;
        (0.0..image.width() as f32 * scale).contains(&place.x)
            && (0.0..image.height() as f32 * scale).contains(&place.y)
    }

    pub fn profile(&self, edge: Edge) -> Profile {
        self.profile_of(&self.section(edge))
    }

    pub fn profile_of(&self, section: &Section) -> Profile {
        match self.evidence {
            Evidence::Lines => section.profile(self.ink),
            Evidence::LinesOrShades => section.profile_with_shades(self.ink),
        }
    }

    pub fn grey(&self, place: Vector) -> f32 {
        let mut grey = [0.0];
        self.level.add_samples(place, Vector::default(), &mut grey);
        grey[0]
    }

    pub fn section(&self, edge: Edge) -> Section {
        let mut pieces = [[0.0; STEPS]; PIECES];
        let step = edge.across * (1.0 / STEPS_PER_CELL);
        let samples = PIECES * SAMPLES_PER_PIECE;
        for sample in 0..samples {
            let along = END + (1.0 - 2.0 * END) * (sample as f32 + 0.5) / samples as f32;
            let first = edge.from.towards(edge.to, along) - step * (STEPS / 2) as f32;
            self.level.add_samples(first, step, &mut pieces[sample / SAMPLES_PER_PIECE]);
        }
        pieces.as_flattened_mut().iter_mut().for_each(|sum| *sum /= SAMPLES_PER_PIECE as f32);
        Section(pieces)
    }
}
