//! A cross-section of the picture at one edge of a cell, and the lines that it shows.
//!
//! A line is darker than what is on both sides of it, all along the edge. The strokes of a symbol are shorter than
//! that, and the border of a shadow or of a coloured cell is darker on one side only.

use super::ink::Ink;
use super::statistics::median;
use crate::tuning::section::*;

/// Samples to a cell, across an edge.
pub const STEPS_PER_CELL: f32 = 32.0;

/// How far to each side of the edge a line is seen, in steps: nearly to the middle of the cell.
const REACH: usize = 14;

/// How far from a line its background is looked for, in steps. A line up to twice as wide is seen.
const FLANK: usize = 7;

/// The edge is cut into pieces, each of which must show the line. Within a piece, the dots of a dotted line blend.
pub const PIECES: usize = 4;

const OFFSETS: usize = 2 * REACH + 1;
pub const STEPS: usize = OFFSETS + 2 * FLANK;

/// For each piece of the edge, the mean grey at each step across it. The edge is at the middle step.
pub struct Section(pub [[f32; STEPS]; PIECES]);

/// The contrast of a line at each offset from an edge, as a share of the brightness, so that shade changes little.
pub struct Profile([f32; OFFSETS]);

/// The best line near an edge.
#[derive(Clone, Copy, Default)]
pub struct Sighting {
    /// Of its middle from the edge, in cells.
    pub offset: f32,
    pub contrast: f32,
}

impl Section {
    pub fn profile(&self, ink: Ink) -> Profile {
        let mut contrasts = [f32::MAX; OFFSETS];
        for piece in &self.0 {
            let brightness = brightness(piece);
            let greys = if ink == Ink::Dark { *piece } else { piece.map(|grey| 255.0 - grey) };
            // The lightest grey from each step to `FLANK` steps on.
            let mut lightest = [0.0; OFFSETS + FLANK];
            for further in greys.windows(lightest.len()) {
                lightest.iter_mut().zip(further).for_each(|(light, &grey)| *light = larger(*light, grey));
            }
            for (step, contrast) in contrasts.iter_mut().enumerate() {
                let background = smaller(lightest[step], lightest[step + FLANK]);
                *contrast = smaller(*contrast, (background - greys[step + FLANK]) / brightness);
            }
        }
        Profile(contrasts)
    }

    /// As `profile`, but a sharp change of grey all along the edge counts as a line.
    pub fn profile_with_shades(&self, ink: Ink) -> Profile {
        let mut changes = [f32::MAX; OFFSETS];
        for piece in &self.0 {
            let brightness = brightness(piece);
            for (step, change) in changes.iter_mut().enumerate() {
                *change = smaller(*change, (piece[step + FLANK - 1] - piece[step + FLANK + 1]).abs() / brightness);
            }
        }
        let lines = self.profile(ink).0;
        Profile(std::array::from_fn(|step| larger(lines[step], changes[step])))
    }

    /// The contrast between the two cells that meet at the edge. It is taken near their corners, away from symbols.
    pub fn change_of_shade(&self) -> f32 {
        let change =
            |piece: &[f32; STEPS]| (piece[STEPS / 2 - FLANK] - piece[STEPS / 2 + FLANK]).abs() / brightness(piece);
        change(&self.0[0]).min(change(&self.0[PIECES - 1]))
    }
}

fn brightness(greys: &[f32; STEPS]) -> f32 {
    greys.iter().sum::<f32>() / STEPS as f32 + DARKNESS
}

/// Unlike `f32::max`, which minds NaN, this is one instruction in wasm.
fn larger(a: f32, b: f32) -> f32 {
    if a < b { b } else { a }
}

fn smaller(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}

impl Profile {
    /// What the edges of one line have in common: the contrast that most of them reach at each offset.
    pub fn shared_by(profiles: &[Self]) -> Self {
        Self(std::array::from_fn(|step| median(profiles.iter().map(|profile| profile.0[step]))))
    }

    /// That of the line at the edge itself.
    pub fn contrast(&self) -> f32 {
        let tolerance = (EDGE_TOLERANCE * STEPS_PER_CELL) as usize;
        self.0[REACH - tolerance..=REACH + tolerance].iter().copied().fold(0.0, larger)
    }

    /// Contrast times width, of the line at the edge itself. Blur does not change it.
    pub fn weight(&self) -> f32 {
        self.0[REACH - LINE_REACH..=REACH + LINE_REACH].iter().sum()
    }

    /// The best line within `tolerance` of the `expected` offset, both in cells, with more contrast than `faintest`.
    pub fn line_near(&self, expected: f32, tolerance: f32, faintest: f32) -> Option<Sighting> {
        let (mut peak, mut best) = (None, 0.0);
        for (step, &contrast) in self.0.iter().enumerate() {
            let distance = (offset_of(step) - expected).abs() / tolerance;
            let merit = contrast.min(CLEAR * faintest) * (1.0 - DISTANCE_PENALTY * distance);
            let is_peak = || around(step, 1).all(|other| self.0[other] <= contrast);
            if distance <= 1.0 && contrast > faintest && merit > best && is_peak() {
                (peak, best) = (Some(step), merit);
            }
        }
        peak.map(|peak| Sighting { offset: self.middle_of_line(peak), contrast: self.0[peak] })
    }

    /// The centre of the contrast that is above half of the peak's.
    fn middle_of_line(&self, peak: usize) -> f32 {
        let is_crowded = around(peak, LINE_REACH).any(|step| self.0[step] > MUCH_DARKER * self.0[peak]);
        let (mut sum, mut moment) = (0.0, 0.0);
        for step in around(peak, if is_crowded { 1 } else { LINE_REACH }) {
            let above_half = (self.0[step] - self.0[peak] / 2.0).max(0.0);
            sum += above_half;
            moment += above_half * offset_of(step);
        }
        moment / sum
    }
}

fn around(step: usize, reach: usize) -> std::ops::Range<usize> {
    step.saturating_sub(reach)..OFFSETS.min(step + reach + 1)
}

/// In cells.
fn offset_of(step: usize) -> f32 {
    (step as f32 - REACH as f32) / STEPS_PER_CELL
}
