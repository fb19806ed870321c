//! Doubts entries that may be pencil marks. In the middle of a cell, only its size tells a mark from an entry.

use super::choice::Choice;
use crate::tuning::pencil::*;

/// Entries of one kind are about equally tall.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Tall,
    /// With nothing above or below the line, but for the dot of an `i`.
    SmallLetter,
    /// These are often set smaller, to fit.
    TwoDigits,
}

impl Kind {
    fn of(entry: &str, is_lower_case: bool) -> Self {
        match entry.to_ascii_lowercase().as_bytes() {
            [letter] if is_lower_case && b"aceimno".contains(letter) => Self::SmallLetter,
            [_] => Self::Tall,
            _ => Self::TwoDigits,
        }
    }
}

pub fn doubt_marks(choices: &mut [Choice], heights: &[Option<f32>], is_lower_case: bool) {
    let measure = |(choice, &height): (&Choice, _)| Some(Kind::of(choice.entry.as_ref()?, is_lower_case)).zip(height);
    let measured = |written: bool| -> Vec<_> {
        choices.iter().zip(heights).map(|cell| measure(cell).filter(|_| cell.0.written == written)).collect()
    };
    let mut small = too_small(&measured(false), LEAST_SHARE);
    // With no cell left empty, many small entries are a solution that is printed among its givens.
    if choices.iter().all(|choice| choice.entry.is_some()) && small.len() as f32 > LEAST_SOLVED * choices.len() as f32 {
        small.clear();
    }
    small.extend(too_small(&measured(true), LEAST_WRITTEN_SHARE));
    small.into_iter().for_each(|cell| choices[cell].suspect());
}

/// The cells with less than this share of the full height of their kind.
fn too_small(cells: &[Option<(Kind, f32)>], share: f32) -> Vec<usize> {
    let least_full = SHORT_SHARE * full_height(cells, Kind::Tall);
    let of_kind = |kind| {
        let least = share * full_height(cells, kind).max(least_full);
        (0..cells.len()).filter(move |&cell| cells[cell].is_some_and(|(own, height)| own == kind && height < least))
    };
    [Kind::Tall, Kind::SmallLetter, Kind::TwoDigits].into_iter().flat_map(of_kind).collect()
}

/// 0 if there is no entry of this kind.
fn full_height(cells: &[Option<(Kind, f32)>], kind: Kind) -> f32 {
    let heights = || cells.iter().flatten().filter(|&&(own, _)| own == kind).map(|&(_, height)| height);
    let most_taller = heights().count() / ONE_IN;
    let is_tall = |&height: &f32| heights().filter(|&other| other > height).count() <= most_taller;
    heights().filter(is_tall).reduce(f32::min).unwrap_or(0.0)
}
