//! Gets a cell's scores from the picture, with a closer look at a small entry that is hard to read.

use super::colour::Original;
use super::cut::{self, Corners, Greys, SIDE};
use super::height;
use super::ink::{self, Ink};
use super::network::Network;
use super::scores::Scores;
use super::turn::Turn;
use image::GrayImage;

/// A shape with this chance needs no closer look.
const CLEAR: f32 = 0.95;
/// Nor does a cell with this chance of being empty: from close by, a pencil mark would pass for an entry.
const MAYBE_EMPTY: f32 = 0.1;
/// The closer look leaves out so many of the cell's pixels all round, and so enlarges it by a third.
const CLOSER_MARGIN: usize = 4;
/// Ink weaker than this at the edge of the closer look is only the blur around an entry.
const FRINGE: f32 = 0.4;
/// How much the closer look counts, against the first.
const CLOSER_WEIGHT: f32 = 0.7;

pub struct Scorer<'a> {
    image: &'a GrayImage,
    original: Original<'a>,
    corners: &'a [Corners],
    cells: Vec<Greys>,
    picture_ink: f32,
    network: Network,
}

impl<'a> Scorer<'a> {
    pub fn new(image: &'a GrayImage, original: Original<'a>, corners: &'a [Corners]) -> Self {
        let mut cells: Vec<_> = corners.iter().map(|&corners| cut::cell(image, corners)).collect();
        let picture_ink = ink::of_picture(&cells);
        for (cell, &corners) in cells.iter_mut().zip(corners) {
            *cell = original.clearer(cell, corners, picture_ink).unwrap_or(*cell);
        }
        Self { image, original, corners, cells, picture_ink, network: Network::trained() }
    }

    pub fn glance(&self, index: usize, turn: Turn) -> Scores {
        Scores::of(&self.network.run(&self.ink(&self.cells[index], turn)))
    }

    /// In a whole cell, a small `15` or `16` is seven pixels high, though the picture may have more to give.
    pub fn study(&self, index: usize, turn: Turn) -> Scores {
        let whole = self.ink(&self.cells[index], turn);
        let mut logits = self.network.run(&whole);
        let first = Scores::of(&logits);
        if first.best_shape() >= CLEAR || first.empty >= MAYBE_EMPTY || !fits_closer_look(&whole) {
            return first;
        }
        let corners = cut::inset(self.corners[index], CLOSER_MARGIN as f32 / SIDE as f32);
        let middle = cut::cell(self.image, corners);
        let middle = self.original.clearer(&middle, corners, self.picture_ink).unwrap_or(middle);
        for (logit, closer) in logits.iter_mut().zip(self.network.run(&self.ink(&middle, turn))) {
            *logit += CLOSER_WEIGHT * (closer - *logit);
        }
        Scores::of(&logits)
    }

    pub fn height(&self, index: usize, turn: Turn) -> Option<f32> {
        height::of(&self.ink(&self.cells[index], turn))
    }

    fn ink(&self, cell: &Greys, turn: Turn) -> Ink {
        ink::normalise(&turn.upright(cell), self.picture_ink)
    }
}

/// Whether no ink crosses the edge of the closer look. An `E` that lost its foot there would be an `F`.
fn fits_closer_look(ink: &Ink) -> bool {
    let (first, last) = (CLOSER_MARGIN, SIDE - 1 - CLOSER_MARGIN);
    let edge = (first..=last).flat_map(|along| [(first, along), (last, along), (along, first), (along, last)]);
    edge.map(|(row, column)| ink[row * SIDE + column]).all(|ink| ink.abs() < FRINGE)
}
