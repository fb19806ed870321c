//! Some puzzles print a `0` in each empty cell.

use super::alphabet::Alphabet;
use super::scores::Scores;
use super::shape::Shape;
use crate::tuning::zeros::*;

const ZERO: Shape = Shape::Number(0);

/// Whether the zeros mark empty cells. `alphabet` is the stated one, or the guess with the zeros as they are.
pub fn are_blanks(cells: &[Scores], alphabet: &Alphabet) -> bool {
    let count = |wanted: Shape| -> f32 {
        cells.iter().flat_map(Scores::by_shape).filter(|(shape, _)| shape.plainest() == wanted).map(|(_, it)| it).sum()
    };
    let zeros = count(ZERO);
    let is_commonest =
        || Shape::all().all(|shape| shape.plainest() == ZERO || zeros > TOO_COMMON * count(shape.plainest()));
    let has_last = || count(Shape::Number(16)).max(count(Shape::Letter(b'G'))) > MOST_TYPOS;
    let has_numbers = alphabet.entries().iter().any(|entry| matches!(entry, Shape::Number(_)));
    let has_no_other_blank = cells.iter().map(|cell| cell.empty).sum::<f32>() < MOST_TYPOS;
    let is_no_entry = match alphabet.is_stated {
        true => alphabet.entry_for(ZERO).is_none(),
        false => has_numbers && (is_commonest() || has_last()),
    };
    has_no_other_blank && zeros > MOST_TYPOS && is_no_entry
}

pub fn take_as_blanks(cells: &mut [Scores]) {
    for cell in cells {
        let zeros = Shape::all().zip(&mut cell.shapes).filter(|(shape, _)| shape.plainest() == ZERO);
        cell.empty += zeros.map(|(_, chance)| std::mem::take(chance)).sum::<f32>();
    }
}
