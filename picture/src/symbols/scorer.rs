//! Gets a cell's scores from the picture, with a closer look at a small entry that is hard to read.

use super::colour::Original;
use super::cut::{self, Corners, Greys, SIDE};
use super::ink::{self, Ink};
use super::network::Network;
use super::scores::Scores;
use super::turn::Turn;
use crate::tuning::scorer::*;
use image::GrayImage;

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

    pub fn upright_ink(&self, index: usize, turn: Turn) -> Ink {
        self.ink(&self.cells[index], turn)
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
