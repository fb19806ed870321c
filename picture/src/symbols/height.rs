//! Measures how tall the symbol in a cell is, and how much ink it has.

use super::cut::SIDE;
use super::ink::Ink;
use crate::tuning::height::*;

fn middle() -> impl Iterator<Item = (usize, usize)> {
    let places = || MIDDLE_MARGIN..SIDE - MIDDLE_MARGIN;
    places().flat_map(move |row| places().map(move |column| (row, column)))
}

/// How many pixels of the cell's middle are part of a stroke.
pub fn ink_in_middle(ink: &Ink) -> f32 {
    middle().filter(|(row, column)| ink[row * SIDE + column] >= STROKE).count() as f32
}

/// In the cell's pixels, of all the strokes that reach its middle. `None` if none does, or one runs into a line.
pub fn of(ink: &Ink) -> Option<f32> {
    let mut pending: Vec<_> = middle().collect();
    let mut unseen = *ink;
    let mut row_peaks = [0.0_f32; SIDE];
    while let Some((row, column)) = pending.pop() {
        let strength = std::mem::take(&mut unseen[row * SIDE + column]);
        if strength < STROKE {
            continue;
        }
        if [row, column].iter().any(|&place| place == 0 || place == SIDE - 1) {
            return None;
        }
        row_peaks[row] = row_peaks[row].max(strength.min(1.0));
        pending.extend((row - 1..=row + 1).flat_map(|row| (column - 1..=column + 1).map(move |column| (row, column))));
    }
    let top = row_peaks.iter().position(|&peak| peak > 0.0)?;
    let bottom = row_peaks.iter().rposition(|&peak| peak > 0.0)?;
    // The first and last rows are only as much covered as they are dark.
    Some((bottom - top) as f32 - 1.0 + row_peaks[top] + row_peaks[bottom])
}
