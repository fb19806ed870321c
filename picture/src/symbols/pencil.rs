//! Doubts entries that may be pencil marks. In the middle of a cell, only its size tells a mark from an entry.

use super::choice::Choice;

/// An entry with less than this share of the full height may be a mark. Old-style figures have a little more.
const LEAST_SHARE: f32 = 0.7;
/// One in so many entries is above the full height. The median would not do, since most cells may hold marks.
const ONE_IN: usize = 5;
/// Small letters and pairs of digits have at least this share of the height of other entries.
const SHORT_SHARE: f32 = 0.65;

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
    // With no cell left empty, small entries are a solution that is printed among its givens.
    if choices.iter().all(|choice| choice.entry.is_some()) {
        return;
    }
    let measure = |(choice, &height): (&Choice, _)| Some(Kind::of(choice.entry.as_ref()?, is_lower_case)).zip(height);
    let cells: Vec<_> = choices.iter().zip(heights).map(measure).collect();
    let least_full = SHORT_SHARE * full_height(&cells, Kind::Tall);
    for kind in [Kind::Tall, Kind::SmallLetter, Kind::TwoDigits] {
        let least = LEAST_SHARE * full_height(&cells, kind).max(least_full);
        for (choice, cell) in choices.iter_mut().zip(&cells) {
            choice.doubtful |= cell.is_some_and(|(own, height)| own == kind && height < least);
        }
    }
}

/// 0 if there is no entry of this kind.
fn full_height(cells: &[Option<(Kind, f32)>], kind: Kind) -> f32 {
    let heights = || cells.iter().flatten().filter(|&&(own, _)| own == kind).map(|&(_, height)| height);
    let most_taller = heights().count() / ONE_IN;
    let is_tall = |&height: &f32| heights().filter(|&other| other > height).count() <= most_taller;
    heights().filter(is_tall).reduce(f32::min).unwrap_or(0.0)
}
