//! Which way up the grid is.

use super::cut::{Corners, Greys, SIDE};
use super::scores::{Scores, likeliest, likelihood};
use crate::tuning::turn::*;

/// Steps of this prime visit every cell of any grid once, and spread the sample over it.
const STEP: usize = 101;

/// How many quarters the grid is turned clockwise in the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn(pub usize);

impl Turn {
    const NONE: Self = Self(0);

    /// The turn at which a sample of the cells looks most like clear, upright symbols.
    pub fn most_legible(cells: usize, score: impl Fn(usize, Self) -> Scores) -> Self {
        let spread = (0..cells).map(|step| step * STEP % cells);
        let sample: Vec<_> = spread.filter(|&cell| score(cell, Self::NONE).empty < 0.5).take(SAMPLE).collect();
        let legibility = |turn| likelihood(sample.iter().map(|&cell| score(cell, turn).best_shape()));
        let least = sample.len() as f32 * LEGIBLE.ln();
        let turns = (0..4).map(|quarters| (Self(quarters), legibility(Self(quarters))));
        likeliest(turns.filter(|&(turn, legibility)| turn == Self::NONE || legibility > least), MARGIN)
            .unwrap_or(Self::NONE)
    }

    /// Where an item of an upright square lies in the turned one. Both are counted row by row.
    pub fn source(self, index: usize, side: usize) -> usize {
        let (row, column) = (0..self.0).fold((index / side, index % side), |(row, column), _| (column, side - 1 - row));
        row * side + column
    }

    pub fn upright(self, cell: &Greys) -> Greys {
        std::array::from_fn(|index| cell[self.source(index, SIDE)])
    }

    /// From the top left of the upright cell.
    pub fn corners(self, corners: Corners) -> Corners {
        std::array::from_fn(|corner| corners[(corner + self.0) % corners.len()])
    }
}
