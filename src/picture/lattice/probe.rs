//! Looks for a line near one edge of a cell.
//!
//! A line is darker than what is on both sides of it, all along the edge. The strokes of a symbol are shorter than
//! that, and the border of a shadow or of a coloured cell is darker on one side only.

use super::ink::Ink;
use super::mesh::Edge;
use super::pyramid::Level;
use super::vector::Vector;

/// Samples to a cell, across an edge.
const STEPS_PER_CELL: f32 = 32.0;

/// The picture is sampled at the smallest size at which cells are this many pixels wide. Then no line falls between
/// two samples, and noise is averaged away.
const LEAST_CELL: f32 = 22.0;

/// How far to each side of the edge a line is seen, in steps: nearly to the middle of the cell.
const REACH: usize = 13;

/// How far from a line its background is looked for, in steps. A line up to twice as wide is seen.
const FLANK: usize = 7;

/// The edge is cut into pieces, each of which must show the line. Within a piece, the dots of a dotted line blend.
const PIECES: usize = 4;
const SAMPLES_PER_PIECE: usize = 3;

/// The share of the edge that is left out at each end, where other lines cross it.
const END: f32 = 0.08;

/// Added to the brightness that a contrast is divided by, so that noise in the dark does not count as lines.
const DARKNESS: f32 = 64.0;

/// Ink this many steps from the darkest counts towards the same line, which may be a double one.
const LINE_REACH: usize = 5;

const OFFSETS: usize = 2 * REACH + 1;
const SAMPLED: usize = OFFSETS + 2 * FLANK;

#[derive(Clone, Copy)]
pub struct Probe<'a> {
    level: Level<'a>,
    ink: Ink,
}

/// How much of a line there is at each offset from an edge.
pub struct Profile([f32; OFFSETS]);

/// The best line near an edge.
#[derive(Clone, Copy)]
pub struct Sighting {
    /// Of its middle from the edge, in cells.
    pub offset: f32,
    /// As a share of the brightness around it, so that a shadow changes little.
    pub contrast: f32,
    /// Contrast times width, which blur does not change.
    pub weight: f32,
}

impl<'a> Probe<'a> {
    /// `levels` begin with the whole picture.
    pub fn new(levels: &[Level<'a>], cell_area: f32, ink: Ink) -> Self {
        let level = levels.iter().rfind(|level| cell_area.sqrt() / level.scale >= LEAST_CELL).unwrap_or(&levels[0]);
        Self { level: *level, ink }
    }

    /// How far the place is outside the picture, in pixels. Inside, it is negative.
    pub fn overshoot(&self, place: Vector) -> f32 {
        let Level { image, scale } = self.level;
        let beyond = |coordinate: f32, side: u32| (-coordinate).max(coordinate - side as f32 * scale);
        beyond(place.x, image.width()).max(beyond(place.y, image.height()))
    }

    /// Between pixels it is interpolated, and outside the picture it is that of the nearest pixel.
    pub fn grey(&self, place: Vector) -> f32 {
        let Level { image, scale } = self.level;
        let split = |coordinate: f32, side: u32| {
            let from_first_centre = (coordinate / scale - 0.5).clamp(0.0, side as f32 - 1.0);
            let pixel = (from_first_centre as u32).min(side - 2);
            (pixel as usize, from_first_centre - pixel as f32)
        };
        let ((x, right), (y, down)) = (split(place.x, image.width()), split(place.y, image.height()));
        let in_row = |y: usize| {
            let pair = &image.as_raw()[y * image.width() as usize + x..][..2];
            f32::from(pair[0]) * (1.0 - right) + f32::from(pair[1]) * right
        };
        in_row(y) * (1.0 - down) + in_row(y + 1) * down
    }

    pub fn profile(&self, edge: Edge) -> Profile {
        let mut contrasts = [f32::MAX; OFFSETS];
        for piece in 0..PIECES {
            let mut greys = self.greys_across(edge, piece);
            let brightness = greys.iter().sum::<f32>() / SAMPLED as f32 + DARKNESS;
            if self.ink == Ink::Light {
                greys = greys.map(|grey| 255.0 - grey);
            }
            let lightest = |flank: &[f32]| flank.iter().fold(0.0, |a, &b| if a < b { b } else { a });
            for (contrast, around) in contrasts.iter_mut().zip(greys.windows(2 * FLANK + 1)) {
                let background = lightest(&around[..=FLANK]).min(lightest(&around[FLANK..]));
                *contrast = contrast.min((background - around[FLANK]) / brightness);
            }
        }
        Profile(contrasts)
    }

    /// The mean grey along one piece of the edge, at each step across it.
    fn greys_across(&self, edge: Edge, piece: usize) -> [f32; SAMPLED] {
        let mut greys = [0.0; SAMPLED];
        let step = edge.across * (1.0 / STEPS_PER_CELL);
        for sample in piece * SAMPLES_PER_PIECE..(piece + 1) * SAMPLES_PER_PIECE {
            let along = END + (1.0 - 2.0 * END) * (sample as f32 + 0.5) / (PIECES * SAMPLES_PER_PIECE) as f32;
            let mut place = edge.from.towards(edge.to, along) - step * (REACH + FLANK) as f32;
            for grey in &mut greys {
                *grey += self.grey(place) / SAMPLES_PER_PIECE as f32;
                place = place + step;
            }
        }
        greys
    }
}

impl Profile {
    /// What the edges of one line have in common: the contrast that most of them reach at each offset.
    pub fn shared_by(profiles: &[Self]) -> Self {
        Self(std::array::from_fn(|step| super::statistics::median(profiles.iter().map(|profile| profile.0[step]))))
    }

    /// The best line within `tolerance` of the `expected` offset, both in cells. Nearer is better.
    pub fn line_near(&self, expected: f32, tolerance: f32) -> Sighting {
        let offset_of = |step: usize| (step as f32 - REACH as f32) / STEPS_PER_CELL;
        let (mut peak, mut best) = (None, 0.0);
        for (step, &contrast) in self.0.iter().enumerate() {
            let distance = (offset_of(step) - expected).abs() / tolerance;
            let merit = contrast * (1.0 - distance / 2.0);
            if distance <= 1.0 && merit > best {
                (peak, best) = (Some(step), merit);
            }
        }
        let Some(peak) = peak else { return Sighting { offset: expected, contrast: 0.0, weight: 0.0 } };

        let contrast = self.0[peak];
        let (mut weight, mut core, mut moment) = (0.0, 0.0, 0.0);
        for step in peak.saturating_sub(LINE_REACH)..OFFSETS.min(peak + LINE_REACH + 1) {
            let above_half = (self.0[step] - contrast / 2.0).max(0.0);
            weight += self.0[step];
            core += above_half;
            moment += above_half * offset_of(step);
        }
        Sighting { offset: moment / core, contrast, weight }
    }
}
