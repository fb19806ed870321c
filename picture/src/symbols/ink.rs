//! Takes the light and the colours out of a cell: its paper becomes 0 and its ink about 1, be that dark or light.
//!
//! `trainer/normalise.py` does the same, so a change to `normalise` needs a new training.

use super::cut::{Greys, SIDE};

/// Within this many pixels of a cell's edge lie its lines, which are not its paper.
const PAPER_MARGIN: usize = 3;
/// Even a thick line that is a little out of place stays within this, and so does not count as the cell's ink.
const INK_MARGIN: usize = 6;
/// So many pixels may be a speck, and do not set the contrast.
const DARKEST_IGNORED: usize = 4;
/// A cell is never brightened beyond this share of the picture's ink, or the grain of empty paper would be ink.
const FAINTEST_SHARE: f32 = 0.3;
/// Lines may be far stronger than a faint entry, and are cut off at this.
const STRONGEST: f32 = 1.5;
/// The picture's ink is that of the cell which this share of the cells exceed: print, even in a sparse grid.
const STRONGER_CELLS: f32 = 0.05;
/// In grey levels. Below this there is only noise.
const FAINTEST_INK: u8 = 16;

pub type Ink = [f32; SIDE * SIDE];

/// The contrast of the picture's print, in grey levels. Lines count too, since an empty grid has nothing else.
pub fn of_picture(cells: &[Greys]) -> f32 {
    let contrasts = cells.iter().map(|greys| contrast(greys, paper(greys), 0));
    let stronger = (cells.len() as f32 * STRONGER_CELLS) as usize;
    nth_highest(contrasts, stronger).max(FAINTEST_INK).into()
}

/// The contrast of what a cell holds, in grey levels.
pub fn of_cell(greys: &Greys) -> u8 {
    contrast(greys, paper(greys), INK_MARGIN)
}

pub fn normalise(greys: &Greys, picture_ink: f32) -> Ink {
    let paper = paper(greys);
    let darkness = |grey: u8| i32::from(paper) - i32::from(grey);
    // Squared, so that a few pixels of ink outweigh a wide, weak shade.
    let balance: i32 = inside(greys, INK_MARGIN).map(|grey| darkness(grey) * darkness(grey).abs()).sum();
    let polarity = if balance < 0 { -1.0 } else { 1.0 };
    let gain = polarity / f32::from(contrast(greys, paper, INK_MARGIN)).max(FAINTEST_SHARE * picture_ink);
    greys.map(|grey| (darkness(grey) as f32 * gain).clamp(-STRONGEST, STRONGEST))
}

/// The median grey; of the middle two, the lighter.
pub fn paper(greys: &Greys) -> u8 {
    nth_highest(inside(greys, PAPER_MARGIN), (SIDE - 2 * PAPER_MARGIN).pow(2) / 2 - 1)
}

fn contrast(greys: &Greys, paper: u8, margin: usize) -> u8 {
    nth_highest(inside(greys, margin).map(|grey| grey.abs_diff(paper)), DARKEST_IGNORED)
}

fn inside(greys: &Greys, margin: usize) -> impl Iterator<Item = u8> {
    (margin..SIDE - margin).flat_map(move |row| &greys[row * SIDE..][margin..SIDE - margin]).copied()
}

/// Counts from 0.
fn nth_highest(levels: impl Iterator<Item = u8>, rank: usize) -> u8 {
    let mut counts = [0; 256];
    levels.for_each(|level| counts[usize::from(level)] += 1);
    let mut seen = 0;
    let is_reached = |&level: &u8| {
        seen += counts[usize::from(level)];
        seen > rank
    };
    (0..=u8::MAX).rev().find(is_reached).unwrap_or(0)
}
