//! Settles each cell's entry, and whether a person should look at it.

use super::alphabet::Alphabet;
use super::scores::{Scores, likeliest};
use super::shape::Shape;

/// How much a symbol outside the alphabet counts against one inside. At this weight, a cell that looks most like
/// one outside falls short of either certainty below.
const OUTSIDE_WEIGHT: f32 = 0.2;
/// A symbol outside the alphabet that is this clear is a typo, and is given as it was drawn.
const CLEAR_TYPO: f32 = 0.97;
/// An entry that has no more of its chance than this from its own shape is doubtful: a serifed `I` among digits.
const LEAST_OWN_SHARE: f32 = 0.02;
/// A cell stands out if it is this unlike its entry, and so many times more so than most cells with that entry.
const ODD_UNLIKENESS: f32 = 0.02;
const ODD_RATIO: f32 = 12.0;
/// A picture is illegible if so many cells, and this share of the filled ones, hold no symbol that was learnt.
const ILLEGIBLE_CELLS: usize = 8;
const ILLEGIBLE_SHARE: f32 = 0.15;
const EVEN_CHANCE: f32 = 0.5;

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
    let written = cells.iter().filter(|cell| cell.handwritten >= CLEARLY_HANDWRITTEN).count();
    let standard = if written >= WRITTEN_CELLS { AMONG_HANDWRITING } else { FOR_PRINT };
    let matches: Vec<_> = cells.iter().map(|cell| best_match(cell, alphabet)).collect();
    let doubts_every_entry = is_illegible(cells);
    let choose_one = |(cell, best): (&Scores, &Match)| {
        let is_print = cell.handwritten <= standard.most_handwritten;
        let typo = typo(cell, alphabet).filter(|_| is_print && !alphabet.is_stated);
        let is_sure = is_print && typo.is_none() && best.certainty >= standard.least_certainty;
        let doubtful = !is_sure || stands_out(best, &matches) || (best.entry.is_some() && doubts_every_entry);
        Choice { entry: typo.or(best.entry).map(Shape::spelling), doubtful }
    };
    cells.iter().zip(&matches).map(choose_one).collect()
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
    // Against all the rest together: a cell that holds who knows what is not empty.
    if cell.empty > inside + outside {
        return Match { entry: None, certainty: cell.empty, unlikeness: 1.0 - cell.empty };
    }
    let best = likeliest(chances.iter().copied().enumerate(), 0.0).unwrap_or_default();
    let entry = alphabet.entries()[best];
    let own: f32 = cell.by_shape().filter(|(shape, _)| shape.capital() == entry.capital()).map(|(_, own)| own).sum();
    let certainty = if own > LEAST_OWN_SHARE * chances[best] { chances[best] / total } else { 0.0 };
    Match { entry: Some(entry), certainty, unlikeness: 1.0 - own }
}
