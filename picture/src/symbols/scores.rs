//! What the network makes of one cell, before any alphabet is known.

use super::shape::{SHAPES, Shape};

pub const EVEN_CHANCE: f32 = 0.5;

/// Chances. All but the last add up to 1.
#[derive(Clone, Debug)]
pub struct Scores {
    pub empty: f32,
    /// In the order of `Shape::all`.
    pub shapes: [f32; SHAPES],
    /// Some other text, such as `17` or `X`, or a symbol that is not upright.
    pub other: f32,
    pub handwritten: f32,
}

impl Scores {
    /// The logits are in the order of the fields, as in `trainer/labels.py`.
    pub fn of(logits: &[f32]) -> Self {
        let (classes, handwritten) = (&logits[..SHAPES + 2], logits[SHAPES + 2]);
        let highest = classes.iter().copied().fold(f32::MIN, f32::max);
        let odds = |logit: f32| (logit - highest).exp();
        let total: f32 = classes.iter().copied().map(odds).sum();
        let chance = |class: usize| odds(classes[class]) / total;
        Self {
            empty: chance(0),
            shapes: std::array::from_fn(|shape| chance(1 + shape)),
            other: chance(1 + SHAPES),
            handwritten: 1.0 / (1.0 + (-handwritten).exp()),
        }
    }

    /// The chance of the likeliest shape.
    pub fn best_shape(&self) -> f32 {
        self.shapes.iter().copied().fold(0.0, f32::max)
    }

    pub fn by_shape(&self) -> impl Iterator<Item = (Shape, f32)> {
        Shape::all().zip(self.shapes.iter().copied())
    }
}

/// The log-likelihood of a guess that gives these chances to the cells. No cell has a veto, since any may be a typo
/// or a blot.
pub fn likelihood(chances: impl Iterator<Item = f32>) -> f32 {
    const ODD_CELL: f32 = 0.01;
    chances.map(|chance| (chance + ODD_CELL).ln()).sum()
}

/// Of several guesses, the likeliest. Each must beat the best before it by `margin`, so the usual ones go first.
pub fn likeliest<T>(guesses: impl Iterator<Item = (T, f32)>, margin: f32) -> Option<T> {
    guesses.reduce(|best, next| if next.1 > best.1 + margin { next } else { best }).map(|(guess, _)| guess)
}
