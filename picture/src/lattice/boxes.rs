//! Reads the pattern of boxes, which tells where a grid begins and how large it is when whole.
//!
//! Boxes of 4 by 4 cells belong to a 16x16, however many of them are in the picture.

use super::statistics::quantile;
use super::survey::{Lines, Measures, Survey, Window};
use crate::tuning::boxes::*;
use std::ops::Range;

/// One way in which a line can be set off from the others.
pub struct Emphasis {
    measure: fn(&Measures) -> f32,
    /// A line that is set off measures this many times as much as any that is not,
    ratio: f32,
    /// and this much more, which noise does not.
    pub margin: f32,
}

const HEAVIER: Emphasis = Emphasis { measure: |measures| measures.weight, ratio: 1.2, margin: 0.0 };
const OPPOSITE_INK: Emphasis = Emphasis { measure: |measures| measures.opposite_weight, ratio: 2.0, margin: 0.1 };
pub const SHADED: Emphasis = Emphasis { measure: |measures| measures.change_of_shade, ratio: 2.0, margin: 0.01 };

impl Emphasis {
    /// The strength of each line between the `cells`, along their `span`. The border may be anything, and is left out.
    pub fn strengths(&self, lines: &Lines, cells: Range<usize>, span: Range<usize>, share: f32) -> Vec<f32> {
        let strength = |line: &Vec<Measures>| quantile(line[span.clone()].iter().map(self.measure), share);
        lines[cells.start + 1..cells.end].iter().map(strength).collect()
    }

    /// Whether each chosen line, counted from 1, is set off from the others that are within `reach` lines of it.
    pub fn sets_off(&self, strengths: &[f32], is_chosen: &dyn Fn(usize) -> bool, reach: usize) -> bool {
        let lines = || (1usize..).zip(strengths);
        lines().filter(|&(line, _)| is_chosen(line)).all(|(chosen, &strength)| {
            let mut others = lines().filter(|&(line, _)| line.abs_diff(chosen) <= reach && !is_chosen(line));
            others.all(|(_, other)| strength > self.ratio * other + self.margin)
        })
    }
}

/// In cells.
#[derive(Clone, Copy)]
pub struct BoxShape {
    pub height: usize,
    pub width: usize,
}

/// The boxes, if they are those of a whole grid of the window's size.
pub fn own_boxes(survey: &Survey, window: Window) -> Option<BoxShape> {
    let side = |lines, cells, span| rhythm(lines, cells, span, ALL_ALONG).filter(|rhythm| rhythm.fits(window.size));
    let height = side(&survey.between_rows, window.rows(), window.columns())?.period;
    let width = side(&survey.between_columns, window.columns(), window.rows())?.period;
    (height * width == window.size).then_some(BoxShape { height, width })
}

/// Whether the boxes are those of a larger grid, or of one that begins elsewhere.
pub fn has_other_boxes(survey: &Survey, window: Window) -> bool {
    let down = rhythm(&survey.between_rows, window.rows(), window.columns(), MOSTLY);
    let along = rhythm(&survey.between_columns, window.columns(), window.rows(), MOSTLY);
    // If they are marked one way only, they are taken to be square.
    let (Some(height), Some(width)) = (down.or(along), along.or(down)) else { return false };
    !height.fits(window.size) || !width.fits(window.size) || height.period * width.period > window.size
}

/// Lines that are set off at even spaces.
#[derive(Clone, Copy)]
struct Rhythm {
    period: usize,
    /// How many cells from the window's side the first is.
    first: usize,
}

impl Rhythm {
    fn fits(self, cells: usize) -> bool {
        self.first == 0 && cells.is_multiple_of(self.period)
    }

    /// Each line is compared with all those of its two boxes, or smaller boxes could hide among them.
    fn reach(self) -> usize {
        NEAR_LINES.max(self.period - 1)
    }

    /// One line alone may be a fold or the side of a shadow, unless it halves the grid.
    fn repeats_within(self, cells: usize) -> bool {
        if self.first == 0 { 2 * self.period <= cells } else { self.first + self.period < cells }
    }
}

fn rhythm(lines: &Lines, cells: Range<usize>, span: Range<usize>, share: f32) -> Option<Rhythm> {
    // Weight comes last. Where boxes are two cells high and marked another way, the thin lines would pass for heavier.
    [OPPOSITE_INK, SHADED, HEAVIER].iter().find_map(|emphasis| {
        let strengths = emphasis.strengths(lines, cells.clone(), span.clone(), share);
        let rhythms = BOX_SIDES.flat_map(|period| (0..period).map(move |first| Rhythm { period, first }));
        rhythms
            .filter(|rhythm| rhythm.repeats_within(cells.len()))
            .find(|rhythm| emphasis.sets_off(&strengths, &|line| line % rhythm.period == rhythm.first, rhythm.reach()))
    })
}
