//! Reads what the cells of a lattice hold.

use super::PictureCell;
use super::lattice::Lattice;
use image::GrayImage;

pub struct Alphabet;

impl Alphabet {
    pub fn stated(_entries: &[&str]) -> Option<Self> {
        Some(Self)
    }
}

/// The alphabet, and the cells in reading order, whichever way up the picture is.
pub fn read(_image: &GrayImage, lattice: &Lattice, _stated: Option<Alphabet>) -> (Vec<String>, Vec<PictureCell>) {
    let cell = |index| PictureCell {
        entry: None,
        doubtful: true,
        corners: lattice.corners(index / lattice.size, index % lattice.size),
    };
    (Vec::new(), (0..lattice.size * lattice.size).map(cell).collect())
}
