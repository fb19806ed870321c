//! Settles each cell's entry, and whether a person should look at it.

use super::alphabet::Alphabet;
use super::scores::{Scores, likeliest};
use super::shape::Shape;

/// How much a symbol outside the alphabet counts against one inside. At this weight, a cell that looks most like
/// one outside falls short of either certainty below.
const OUTSIDE_WEIGHT: f32 = 0.2;
/// A symbol outside the alphabet that is this clear is a typo, and is given as it was drawn.
const CLEAR_TYPO: f32 = 0.95;
/// An entry that has no more of its chance than this from its own shape is doubtful: a serifed `I` among digits.
const LEAST_OWN_SHARE: f32 = 0.02;

/// What a cell must meet to go without doubt.
struct Standard {
    least_certainty: f32,
    most_handwritten: f32,
}

const FOR_PRINT: Standard = Standard { least_certainty: 0.9, most_handwritten: 0.5 };
/// Where someone has written, neat writing passes for print and faint writing for paper.
const AMONG_HANDWRITING: Standard = Standard { least_certainty: 0.97, most_handwritten: 0.05 };
/// Someone has written in a grid that has so many cells with at least this chance of being handwritten.
const WRITTEN_CELLS: usize = 4;
const CLEARLY_HANDWRITTEN: f32 = 0.9;

#[derive(Debug, PartialEq, Eq)]
pub struct Choice {
    /// `None` for an empty cell.
    pub entry: Option<String>,
    pub doubtful: bool,
}

pub fn choose(cells: &[Scores], alphabet: &Alphabet) -> Vec<Choice> {
    let written = cells.iter().filter(|cell| cell.handwritten >= CLEARLY_HANDWRITTEN).count();
    let standard = if written >= WRITTEN_CELLS { AMONG_HANDWRITING } else { FOR_PRINT };
    let choose_one = |cell: &Scores| {
        let is_print = cell.handwritten <= standard.most_handwritten;
        let (entry, certainty) = match typo(cell, alphabet) {
            Some(shape) if is_print && !alphabet.is_stated => (Some(shape), 0.0),
            _ => best_entry(cell, alphabet),
        };
        Choice { entry: entry.map(Shape::spelling), doubtful: !is_print || certainty < standard.least_certainty }
    };
    cells.iter().map(choose_one).collect()
}

fn typo(cell: &Scores, alphabet: &Alphabet) -> Option<Shape> {
    let (shape, _) = cell.by_shape().find(|&(_, chance)| chance >= CLEAR_TYPO)?;
    alphabet.entry_for(shape).is_none().then_some(shape.capital())
}

/// The likeliest entry of the alphabet, or `None` for an empty cell, and the chance that this is right.
fn best_entry(cell: &Scores, alphabet: &Alphabet) -> (Option<Shape>, f32) {
    let mut chances = vec![0.0; alphabet.entries().len()];
    let mut outside = cell.other;
    for (shape, chance) in cell.by_shape() {
        *alphabet.entry_for(shape).map_or(&mut outside, |entry| &mut chances[entry]) += chance;
    }
    let inside: f32 = chances.iter().sum();
    let total = cell.empty + inside + OUTSIDE_WEIGHT * outside;
    // Against all the rest together: a cell that holds who knows what is not empty.
    if cell.empty > inside + outside {
        return (None, cell.empty);
    }
    let best = likeliest(chances.iter().copied().enumerate(), 0.0).unwrap_or_default();
    let entry = alphabet.entries()[best];
    let own: f32 = cell.by_shape().filter(|(shape, _)| shape.capital() == entry.capital()).map(|(_, own)| own).sum();
    (Some(entry), if own > LEAST_OWN_SHARE * chances[best] { chances[best] / total } else { 0.0 })
}
