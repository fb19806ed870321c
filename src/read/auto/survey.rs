//! One pass over the text that tells the rows from the prose around them.

use super::records::records;
use super::shape::Shape;
use super::split::{SPACE, Style, Visible, kind};
use crate::alphabet::is_wordy;
use crate::text::trim;

pub struct Record<'a> {
    pub text: &'a str,
    /// What it looks like alone.
    pub shape: Option<Shape>,
    /// Whether its neighbours bear that look out.
    pub is_grid: bool,
    /// Whether it is drawn with nothing but lines, like a rule or like a row of empty cells.
    pub is_hollow: bool,
}

/// Past this many, only the prose next to a row is kept, which bounds the memory.
const MOST_PROSE: usize = 20_000;

pub fn survey(text: &str) -> Vec<Record<'_>> {
    let mut found: Vec<Record> = Vec::new();
    let mut prose = 0;
    records(text, &mut |text, shape| {
        if shape.is_none() {
            if trim(text).is_empty() {
                return;
            }
            prose += 1;
            if prose > MOST_PROSE && found.iter().rev().take(2).all(|record| record.shape.is_none()) {
                found.pop();
            }
        }
        found.push(Record { text, shape, is_grid: false, is_hollow: is_hollow(text) });
    });

    let shaped: Vec<usize> = (0..found.len()).filter(|&at| found[at].shape.is_some()).collect();
    for (rank, &at) in shaped.iter().enumerate() {
        let is_rule =
            |shape: &Shape| !shape.is_narrow || shape.style == Style::Characters && !shape.width.is_multiple_of(16);
        let Some(shape) = found[at].shape.filter(|shape| !found[at].is_hollow || !is_rule(shape)) else { continue };
        found[at].is_grid = shape.is_whole_grid() || shape.is_evident && !found[at].is_hollow || {
            let mut is_nearby = [false; 256];
            for &other in shaped.iter().skip(rank.saturating_sub(3)).take(7).filter(|&&other| other != at) {
                let is_alike = found[other].is_hollow <= found[at].is_hollow;
                let marks = found[other].shape.iter().filter(|_| is_alike).flat_map(|shape| shape.print);
                marks.for_each(|mark| is_nearby[usize::from(mark)] = true);
            }
            let marks = || shape.print.into_iter().filter(|&mark| mark != 0);
            let quarters = if shape.style == Style::Characters { 3 } else { 2 };
            marks().filter(|&mark| is_nearby[usize::from(mark)]).count() * 4 >= marks().count() * quarters
        };
    }
    found
}

/// Full stops and question marks make rows of empty cells, never rules.
fn is_hollow(text: &str) -> bool {
    let is_drawing = |glyph| kind(glyph) == SPACE || !is_wordy(glyph) && !matches!(glyph, "." | "?" | "·" | "…");
    let mut marks = Visible(text).take(1024).filter(|glyph| kind(glyph) == 0);
    // A row of punctuation has more different marks than any rule.
    let mut seen = Vec::new();
    marks.all(|glyph| {
        if is_drawing(glyph) && !seen.contains(&glyph) {
            seen.push(glyph);
        }
        is_drawing(glyph) && (seen.len() < 6 || !glyph.is_ascii() && seen.len() < 12)
    })
}
