//! Settles each cell's entry, and whether a person should look at it.

use super::alphabet::Alphabet;
use super::scores::{EVEN_CHANCE, Scores, likeliest};
use super::shape::Shape;
use crate::tuning::choice::*;

#[derive(Debug, PartialEq)]
pub struct Choice {
    /// `None` for an empty cell.
    pub entry: Option<String>,
    pub doubtful: bool,
    pub written: bool,
    pub certainty: f32,
}

impl Choice {
    pub fn suspect(&mut self) {
        (self.doubtful, self.certainty) = (true, self.certainty.min(SUSPECT));
    }
}

/// The best that the alphabet has for a cell.
struct Match {
    /// `None` for an empty cell.
    entry: Option<Shape>,
    /// The chance that it is right, given the alphabet.
    certainty: f32,
    /// The chance that the cell is drawn as anything else, in the alphabet or not.
    unlikeness: f32,
}

pub fn choose(cells: &[Scores], alphabet: &Alphabet) -> Vec<Choice> {
    let matches: Vec<_> = cells.iter().map(|cell| best_match(cell, alphabet)).collect();
    let is_written =
        |(cell, best): (&Scores, &Match)| best.entry.is_some() && cell.handwritten > EVEN_CHANCE * (1.0 - cell.empty);
    let has_writing = cells.iter().zip(&matches).any(is_written);
    let doubts_every_entry = is_illegible(cells);
    let choose_one = |(cell, best): (&Scores, &Match)| {
        let written = is_written((cell, best));
        let typo = typo(cell, alphabet).filter(|_| !written && !alphabet.is_stated);
        let sure = if has_writing && best.entry.is_none() { SURELY_EMPTY } else { SURE };
        let entry = typo.or(best.entry).map(Shape::spelling);
        let mut choice =
            Choice { entry, doubtful: written || best.certainty < sure, written, certainty: best.certainty };
        if typo.is_some() || (!written && stands_out(best, &matches)) || (best.entry.is_some() && doubts_every_entry) {
            choice.suspect();
        }
        choice
    };
    cells.iter().zip(&matches).map(choose_one).collect()
}

/// For each cell, the index in the alphabet of its likeliest entry.
pub fn entries_of(cells: &[Scores], alphabet: &Alphabet) -> Vec<Option<usize>> {
    cells.iter().map(|cell| alphabet.entry_for(best_match(cell, alphabet).entry?)).collect()
}

/// Whether many symbols are unknown. In a mirrored picture the rest are wrong too: a `2` passes for a `5`.
fn is_illegible(cells: &[Scores]) -> bool {
    let filled = cells.iter().filter(|cell| cell.empty < EVEN_CHANCE).count();
    let unknown = cells.iter().filter(|cell| cell.other > EVEN_CHANCE).count();
    unknown >= ILLEGIBLE_CELLS && unknown as f32 >= ILLEGIBLE_SHARE * filled as f32
}

/// Print repeats itself. So an `S` that passes for a `5` still passes far less well than the picture's true ones.
fn stands_out(cell: &Match, all: &[Match]) -> bool {
    let peers = || all.iter().filter(|peer| peer.entry == cell.entry);
    let far_better = || peers().filter(|peer| peer.unlikeness * ODD_RATIO < cell.unlikeness);
    cell.entry.is_some() && cell.unlikeness > ODD_UNLIKENESS && 2 * far_better().count() >= peers().count()
}

fn typo(cell: &Scores, alphabet: &Alphabet) -> Option<Shape> {
    let shape = likeliest(cell.by_shape(), 0.0)?.plainest();
    let chance: f32 = cell.by_shape().filter(|(other, _)| other.plainest() == shape).map(|(_, chance)| chance).sum();
    (chance >= CLEAR_TYPO && alphabet.entry_for(shape).is_none()).then_some(shape)
}

fn best_match(cell: &Scores, alphabet: &Alphabet) -> Match {
    let mut chances = vec![0.0; alphabet.entries().len()];
    let mut outside = cell.other;
    for (shape, chance) in cell.by_shape() {
        *alphabet.entry_for(shape).map_or(&mut outside, |entry| &mut chances[entry]) += chance;
    }
    let inside: f32 = chances.iter().sum();
    let total = cell.empty + inside + OUTSIDE_WEIGHT * outside;
    if cell.empty > EVEN_CHANCE * total {
        return Match { entry: None, certainty: cell.empty, unlikeness: 1.0 - cell.empty };
    }
    let best = likeliest(chances.iter().copied().enumerate(), 0.0).unwrap_or_default();
    let entry = alphabet.entries()[best];
    let own: f32 = cell.by_shape().filter(|(shape, _)| shape.capital() == entry.capital()).map(|(_, own)| own).sum();
    let certainty = if own > LEAST_OWN_SHARE * chances[best] { chances[best] / total } else { 0.0 };
    Match { entry: Some(entry), certainty, unlikeness: 1.0 - own }
}
