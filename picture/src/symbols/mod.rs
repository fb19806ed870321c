//! Reads what the cells of a lattice hold.
//!
//! The `scorer` cuts each cell out (`cut`), in `colour` if grey hides its ink, evens out its light (`ink`), and gets
//! its `scores` from a small `network`, whose weights come from `trainer/`. The scores of many cells together choose
//! which way up the picture is (`turn`), its `alphabet`, whether its `zeros` are blanks, and what is `writing`: print
//! has an exact `likeness` to other print. Then `choice` settles each cell's entry, and whether to doubt it.
//! Last, `pencil` doubts the entries whose `height` is that of a pencil mark.
//!
//! The rules play no part: no step knows of rows, columns or boxes, or how often an entry should occur.

mod alphabet;
mod choice;
mod colour;
mod cut;
mod height;
mod ink;
mod likeness;
mod network;
mod pencil;
mod quad;
mod scorer;
mod scores;
mod shape;
#[cfg(test)]
mod tests;
mod turn;
mod writing;
mod zeros;

pub use alphabet::Alphabet;
pub use choice::Choice;
pub use colour::Original;

use super::lattice::Lattice;
use cut::Corners;
use image::GrayImage;
use scorer::Scorer;
use turn::Turn;

pub struct Reading {
    pub entries: Vec<String>,
    /// In reading order, whichever way up the picture is.
    pub cells: Vec<(Choice, Corners)>,
}

pub fn read(image: &GrayImage, original: Original, lattice: &Lattice, stated: Option<Alphabet>) -> Reading {
    let size = lattice.size;
    let corners: Vec<_> = (0..size * size).map(|index| lattice.corners(index / size, index % size)).collect();
    let scorer = Scorer::new(image, original, &corners);

    let turn = Turn::most_legible(corners.len(), |index, turn| scorer.glance(index, turn));
    let order = (0..corners.len()).map(|index| turn.source(index, size));
    let mut scores: Vec<_> = order.clone().map(|index| scorer.study(index, turn)).collect();
    writing::weigh_faint_marks(&mut scores);
    let has_writing = writing::has_writing(&scores);
    let alphabet_of = |scores: &[_]| stated.clone().unwrap_or_else(|| Alphabet::guessed(size, scores));
    if !has_writing && zeros::are_blanks(&scores, &alphabet_of(&scores)) {
        zeros::take_as_blanks(&mut scores);
    }
    let alphabet = alphabet_of(&scores).in_case_of(&scores);
    let inks: Vec<_> = order.clone().map(|index| scorer.upright_ink(index, turn)).collect();
    if has_writing {
        let likenesses = likeness::to_peers(&inks, &choice::entries_of(&scores, &alphabet));
        writing::weigh_likenesses(&mut scores, &likenesses);
    }
    let mut choices = choice::choose(&scores, &alphabet);
    writing::doubt_inked_blanks(&mut choices, &inks);
    pencil::doubt_marks(&mut choices, &inks.iter().map(height::of).collect::<Vec<_>>(), alphabet.is_lower_case);
    for (choice, index) in choices.iter_mut().zip(order.clone()) {
        if lattice.may_be_misplaced(index / size, index % size) {
            choice.suspect();
        }
    }
    Reading {
        entries: alphabet.spellings(),
        cells: choices.into_iter().zip(order.map(|index| turn.corners(corners[index]))).collect(),
    }
}
