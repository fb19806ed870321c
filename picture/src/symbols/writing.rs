//! Corrects what the network says of each cell by itself, with what the whole picture shows of its handwriting.

use super::choice::Choice;
use super::height;
use super::ink::Ink;
use super::scores::{EVEN_CHANCE, Scores};
use crate::lattice::median;
use crate::tuning::writing::*;

/// On a paper that is hardly begun, a faint mark is likelier a smudge. On one that is nearly full, it is an entry.
pub fn weigh_faint_marks(cells: &mut [Scores]) {
    let is_print = |cell: &Scores| 1.0 - cell.empty - cell.handwritten > EVEN_CHANCE;
    let empty = cells.iter().filter(|cell| cell.empty > EVEN_CHANCE).count();
    let written = cells.iter().filter(|cell| cell.handwritten >= CLEARLY_HANDWRITTEN).count();
    let shift = ((empty + 1) as f32 / (written + 1) as f32 / TRAINED_ODDS_OF_EMPTY).clamp(1.0 / MOST_SHIFT, MOST_SHIFT);
    for cell in cells.iter_mut().filter(|cell| !is_print(cell)) {
        let total = shift * cell.empty + (1.0 - cell.empty);
        cell.empty *= shift / total;
        cell.shapes.iter_mut().chain([&mut cell.other, &mut cell.handwritten]).for_each(|chance| *chance /= total);
    }
}

pub fn has_writing(cells: &[Scores]) -> bool {
    cells.iter().filter(|cell| cell.handwritten >= CLEARLY_HANDWRITTEN).count() >= WRITTEN_CELLS
}

/// Print repeats exactly, and a hand never does. `likenesses` are those of each cell to its likest peer.
pub fn weigh_likenesses(cells: &mut [Scores], likenesses: &[Option<f32>]) {
    let of_print = cells.iter().zip(likenesses).filter(|(cell, _)| cell.handwritten < EVEN_CHANCE);
    let differences: Vec<_> = of_print.filter_map(|(_, likeness)| Some(1.0 - (*likeness)?)).collect();
    let usual = if differences.is_empty() { MOST_USUAL_DIFFERENCE } else { median(differences) };
    let usual = usual.clamp(f32::EPSILON, MOST_USUAL_DIFFERENCE);
    for (cell, likeness) in cells.iter_mut().zip(likenesses) {
        let Some(likeness) = likeness else { continue };
        let factor = ((1.0 - likeness) / usual).powi(DIFFERENCE_POWER).clamp(ODDS_FACTORS[0], ODDS_FACTORS[1]);
        cell.handwritten *= factor / (factor * cell.handwritten + (1.0 - cell.handwritten));
    }
}

/// Two small digits pass for pencil marks, and a blot for a scribble, both of which the network takes for empty.
pub fn doubt_inked_blanks(choices: &mut [Choice], inks: &[Ink]) {
    if !choices.iter().any(|choice| choice.written) {
        return;
    }
    let of_writing = choices.iter().zip(inks).filter(|(choice, _)| choice.written);
    let usual = median(of_writing.map(|(_, ink)| height::ink_in_middle(ink)));
    for (choice, ink) in choices.iter_mut().zip(inks) {
        if choice.entry.is_none() && height::ink_in_middle(ink) > INKED_SHARE * usual {
            choice.suspect();
        }
    }
}
