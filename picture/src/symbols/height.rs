//! Measures how tall the symbol in a cell is.

use super::cut::SIDE;
use super::ink::Ink;

/// Ink this strong is part of a stroke. Hairlines of small print are little stronger.
const STROKE: f32 = 0.35;
/// A symbol has ink this far from every edge of its cell, and what is left of the cell's lines has none.
const MIDDLE_MARGIN: usize = 8;

/// In the cell's pixels, of all the strokes that reach its middle. `None` if none does, or one runs into a line.
pub fn of(ink: &Ink) -> Option<f32> {
    let middle = || MIDDLE_MARGIN..SIDE - MIDDLE_MARGIN;
    let mut pending: Vec<_> = middle().flat_map(|row| middle().map(move |column| (row, column))).collect();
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
