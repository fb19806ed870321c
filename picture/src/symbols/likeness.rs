//! Measures how alike the cells of one entry look.

use super::cut::SIDE;
use super::ink::Ink;
use crate::tuning::likeness::*;

const INNER: usize = SIDE - 2 * MARGIN;

/// For each cell, how alike the cell is that is likest it among those of its entry. `None` if it has no such peer.
pub fn to_peers(inks: &[Ink], entries: &[Option<usize>]) -> Vec<Option<f32>> {
    let inks: Vec<Ink> = inks.iter().map(softened).collect();
    let mut best = vec![None::<f32>; inks.len()];
    for a in (0..inks.len()).filter(|&a| entries[a].is_some()) {
        for b in (0..a).filter(|&b| entries[b] == entries[a]) {
            let likeness = likeness(&inks[a], &inks[b]);
            [a, b]
                .into_iter()
                .for_each(|cell| best[cell] = Some(best[cell].map_or(likeness, |best| best.max(likeness))));
        }
    }
    best
}

/// Blurred a little, so that half a pixel's shift does not matter.
fn softened(ink: &Ink) -> Ink {
    let square =
        |index: usize| [0, 1, SIDE, SIDE + 1].map(|step| ink.get(index + step).map_or(0.0, |ink| ink.max(0.0)));
    std::array::from_fn(|index| square(index).iter().sum())
}

/// The correlation of the two at the shift that suits them best.
fn likeness(a: &Ink, b: &Ink) -> f32 {
    let fixed = window(a, MARGIN, MARGIN);
    let starts = || MARGIN - SHIFT..=MARGIN + SHIFT;
    let shifted = starts().flat_map(|top| starts().map(move |left| window(b, top, left)));
    shifted.map(|shifted| fixed.iter().zip(shifted).map(|(a, b)| a * b).sum()).fold(0.0, f32::max)
}

/// With a mean of 0 and a length of 1.
fn window(ink: &Ink, top: usize, left: usize) -> [f32; INNER * INNER] {
    let levels: [f32; INNER * INNER] =
        std::array::from_fn(|index| ink[(top + index / INNER) * SIDE + left + index % INNER]);
    let mean = levels.iter().sum::<f32>() / levels.len() as f32;
    let length = levels.iter().map(|level| (level - mean).powi(2)).sum::<f32>().sqrt();
    levels.map(|level| (level - mean) / length.max(f32::EPSILON))
}
