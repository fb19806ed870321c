//! The entries that a grid is written in, and which of them a shape stands for.

use super::scores::{Scores, likeliest, likelihood};
use super::shape::Shape;
use crate::tuning::alphabet::*;

/// The network knows no more letters than this. A larger grid keeps its size, but its entries cannot be trusted.
const MOST_ENTRIES: usize = 16;

#[derive(Clone, Debug)]
pub struct Alphabet {
    /// As they are to be spelled.
    entries: Vec<Shape>,
    /// Whether the picture's letters are drawn in lower case. An upright bar is then an `l`, and not an `I`.
    pub is_lower_case: bool,
    pub is_stated: bool,
}

impl Alphabet {
    /// `None` if there are no entries, or one repeats, or one has not been learnt.
    pub fn stated(spellings: &[&str]) -> Option<Self> {
        let mut alphabet = Self { entries: Vec::new(), is_lower_case: false, is_stated: true };
        for spelling in spellings {
            let shape = Shape::spelled(spelling).filter(|&shape| alphabet.position(shape).is_none())?;
            alphabet.entries.push(shape);
        }
        (!spellings.is_empty()).then_some(alphabet)
    }

    /// Of the usual alphabets for a grid of this size, the one that leaves the fewest cells unexplained.
    pub fn guessed(size: usize, cells: &[Scores]) -> Self {
        let usual = Self::usual(size);
        let guesses =
            usual.iter().map(|alphabet| (alphabet, likelihood(cells.iter().map(|cell| alphabet.chance_of(cell)))));
        likeliest(guesses, MARGIN).unwrap_or(&usual[0]).clone()
    }

    /// The chance that a cell is empty or was meant as one of these entries.
    fn chance_of(&self, cell: &Scores) -> f32 {
        let inside = cell.by_shape().filter(|&(shape, _)| self.entry_for(shape).is_some());
        cell.empty + inside.map(|(_, chance)| chance).sum::<f32>() + HAND_SLIPS * cell.handwritten
    }

    /// For 16 cells to a side: `1-16`, `0-F`, `1-G`, `A-P` and `0-15`. Up to 9 there are only the digits from 1.
    fn usual(size: usize) -> Vec<Self> {
        let number = Shape::Number;
        let letter = |rank| Shape::Letter(b'A' + rank);
        let digit = |value: u8| value.checked_sub(10).map_or(number(value), letter);
        let from = |first: u8, shape: &dyn Fn(u8) -> Shape| Self {
            entries: (first..).take(size.min(MOST_ENTRIES)).map(shape).collect(),
            is_lower_case: false,
            is_stated: false,
        };
        match size {
            ..=9 => vec![from(1, &number)],
            _ => vec![from(1, &number), from(0, &digit), from(1, &digit), from(0, &letter), from(0, &number)],
        }
    }

    /// Takes the case that most of these cells are drawn in.
    pub fn in_case_of(self, cells: &[Scores]) -> Self {
        let lead_of_lower_case = |(shape, chance): (Shape, f32)| match shape {
            Shape::Letter(letter) if shape.look_alikes().is_empty() => {
                if letter.is_ascii_lowercase() {
                    chance
                } else {
                    -chance
                }
            }
            _ => 0.0,
        };
        let lead: f32 = cells.iter().flat_map(Scores::by_shape).map(lead_of_lower_case).sum();
        // By half a cell, since a grid with no letters has crumbs of chance on both sides.
        Self { is_lower_case: lead > 0.5, ..self }
    }

    pub fn entries(&self) -> &[Shape] {
        &self.entries
    }

    pub fn spellings(&self) -> Vec<String> {
        self.entries.iter().map(|entry| entry.spelling()).collect()
    }

    /// The index of the entry that a shape stands for: in `0-F`, an `O` stands for `0`. A look-alike goes before a
    /// letter of the wrong case, so among capitals an `l` stands for `I`, and not for `L`.
    pub fn entry_for(&self, shape: Shape) -> Option<usize> {
        self.position_in_case(shape)
            .or_else(|| shape.look_alikes().iter().find_map(|&alike| self.position_in_case(alike)))
            .or_else(|| self.position(shape))
    }

    /// `None` also for a letter that is not in the picture's case.
    fn position_in_case(&self, shape: Shape) -> Option<usize> {
        match shape {
            Shape::Letter(letter) if letter.is_ascii_lowercase() != self.is_lower_case => None,
            _ => self.position(shape),
        }
    }

    fn position(&self, shape: Shape) -> Option<usize> {
        self.entries.iter().position(|entry| entry.capital() == shape.capital())
    }
}
