//! Reads the pattern of heavy lines, which tells where a grid begins and how large it is when whole.
//!
//! Boxes of 4 by 4 cells belong to a 16x16, however many of them are in the picture.

use super::statistics::quantile;
use super::survey::{Lines, Survey};
use std::ops::{Range, RangeInclusive};

/// The sides that a box may have, in cells.
pub const BOX_SIDES: RangeInclusive<usize> = 2..=6;

/// The lightest line between boxes has this many times the weight of the heaviest line within them.
const HEAVIER: f32 = 1.2;

/// A line's weight is what all but this share of its edges reach. A line that is light along one box of four is light.
const LIGHT_SHARE: f32 = 0.2;

/// A square of cells in a mesh.
#[derive(Clone, Copy)]
pub struct Window {
    pub top: usize,
    pub left: usize,
    pub size: usize,
}

impl Window {
    pub fn rows(self) -> Range<usize> {
        self.top..self.top + self.size
    }

    pub fn columns(self) -> Range<usize> {
        self.left..self.left + self.size
    }
}

#[derive(PartialEq)]
pub enum Boxes {
    /// The heavy lines make the boxes of a whole grid of the window's size.
    Whole,
    /// They make those of another size, or of a grid that begins elsewhere.
    Misfit,
    /// No pattern is seen.
    Unmarked,
}

pub fn boxes(survey: &Survey, window: Window) -> Boxes {
    let down = rhythm(&survey.between_rows, window.rows(), window.columns());
    let along = rhythm(&survey.between_columns, window.columns(), window.rows());
    let fits = |rhythm: Rhythm| rhythm.first == 0 && window.size.is_multiple_of(rhythm.period);
    match (down, along) {
        (Some(down), Some(along)) if fits(down) && fits(along) && down.period * along.period == window.size => {
            Boxes::Whole
        }
        (Some(_), Some(_)) => Boxes::Misfit,
        (Some(one), None) | (None, Some(one)) if !fits(one) => Boxes::Misfit,
        _ => Boxes::Unmarked,
    }
}

/// Heavy lines at even spaces.
#[derive(Clone, Copy)]
struct Rhythm {
    period: usize,
    /// How many cells from the window's side the first is.
    first: usize,
}

/// Of the lines between the `cells`, along their `span`. The border is left out, since it may be anything.
fn rhythm(lines: &Lines, cells: Range<usize>, span: Range<usize>) -> Option<Rhythm> {
    let weight = |line: usize| quantile(lines[line][span.clone()].iter().map(|edge| edge.weight), LIGHT_SHARE);
    let weights: Vec<_> = (cells.start + 1..cells.end).map(weight).collect();
    let stands_out = |&Rhythm { period, first }: &Rhythm| {
        let (mut lightest_heavy, mut heaviest_light) = (f32::INFINITY, 0.0_f32);
        for (line, &weight) in (1..).zip(&weights) {
            match line % period == first {
                true => lightest_heavy = lightest_heavy.min(weight),
                false => heaviest_light = heaviest_light.max(weight),
            }
        }
        lightest_heavy.is_finite() && lightest_heavy > HEAVIER * heaviest_light
    };
    BOX_SIDES.flat_map(|period| (0..period).map(move |first| Rhythm { period, first })).find(stands_out)
}
