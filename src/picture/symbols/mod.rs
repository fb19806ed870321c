//! Reads what the cells of a lattice hold.
//!
//! Each cell is cut out (`cut`), made to look alike whatever the light (`ink`), and given `scores` by a small
//! `network`, whose weights come from `trainer/`. The scores of many cells together choose which way up the picture
//! is (`turn`) and its `alphabet`. Last, `choice` settles each cell's entry, and whether to doubt it.
//!
//! A cell's place in the grid, and how often an entry occurs, play no part.

mod alphabet;
mod choice;
mod cut;
mod ink;
mod network;
mod quad;
mod scores;
mod shape;
#[cfg(test)]
mod tests;
mod turn;

pub use alphabet::Alphabet;
pub use choice::Choice;

use super::lattice::Lattice;
use cut::Corners;
use image::GrayImage;
use network::Network;
use scores::Scores;
use turn::Turn;

pub struct Reading {
    pub entries: Vec<String>,
    /// In reading order, whichever way up the picture is.
    pub cells: Vec<(Choice, Corners)>,
}

pub fn read(image: &GrayImage, lattice: &Lattice, stated: Option<Alphabet>) -> Reading {
    let size = lattice.size;
    let corners: Vec<_> = (0..size * size).map(|index| lattice.corners(index / size, index % size)).collect();
    let greys: Vec<_> = corners.iter().map(|&corners| cut::cell(image, corners)).collect();
    let picture_ink = ink::of_picture(&greys);
    let network = Network::trained();
    let score =
        |index: usize, turn: Turn| Scores::of(&network.run(&ink::normalise(&turn.upright(&greys[index]), picture_ink)));

    let turn = Turn::likeliest(greys.len(), score);
    let order = (0..greys.len()).map(|index| turn.source(index, size));
    let scores: Vec<_> = order.clone().map(|index| score(index, turn)).collect();
    let alphabet = stated.unwrap_or_else(|| Alphabet::likeliest(size, &scores)).in_case_of(&scores);
    let choices = choice::choose(&scores, &alphabet);
    Reading {
        entries: alphabet.spellings(),
        cells: choices.into_iter().zip(order.map(|index| turn.corners(corners[index]))).collect(),
    }
}
