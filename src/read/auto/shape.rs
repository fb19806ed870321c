//! Whether a line, seen alone, looks like a row or like a whole grid.

use super::split::{STYLES, Style, Visible, kinds};
use crate::rules::{BOX_SIDE, CELLS, LONGEST_ENTRY, SIDE};
use crate::text::{count_byte, hash, is_longer_than};

#[derive(Clone, Copy)]
pub struct Shape {
    pub style: Style,
    pub width: u16,
    /// Whether its cells are so short and so plainly apart that it cannot be prose.
    pub is_evident: bool,
    /// Whether no cell has more than two characters.
    pub is_narrow: bool,
    /// A hash of each of the first cells, or 0 for an empty one.
    pub print: [u8; SIDE],
}

impl Shape {
    pub fn is_whole_grid(&self) -> bool {
        usize::from(self.width) > CELLS / 2
    }

    /// The style that comes closest to 16 or 256 cells.
    pub fn of(line: &str) -> Option<Self> {
        if !(12..64 * CELLS).contains(&line.len()) {
            return None;
        }
        let kinds = kinds(line);
        let mut best: Option<(usize, Self)> = None;
        for style in STYLES.into_iter().filter(|style| style.suits(kinds)) {
            let mut cells = style.cells(line);
            while cells.len() > SIDE && cells.len() != CELLS && cells.last() == Some(&"") {
                cells.pop();
            }
            let distance = match cells.len() {
                count @ 12..=24 => count.abs_diff(SIDE),
                count @ 200..=320 if has_few_marks(&cells) => count.abs_diff(CELLS),
                _ => continue,
            };
            let is_plausible = match style {
                Style::Characters => is_in_blocks(line),
                _ => cells.iter().filter(|cell| is_longer_than(cell, 8)).count() * 4 <= cells.len(),
            };
            if is_plausible && best.is_none_or(|(best, _)| distance < best) {
                best = Some((distance, Self::new(style, &cells)));
                if distance == 0 {
                    break;
                }
            }
        }
        best.map(|(_, shape)| shape)
    }

    fn new(style: Style, cells: &[&str]) -> Self {
        let mut print = [0; SIDE];
        print.iter_mut().zip(cells).for_each(|(print, cell)| *print = fingerprint(cell));
        // A title that a spreadsheet has padded with commas has one long cell, and no other.
        let has_company = cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
        let fits = |length| !cells.iter().any(|cell| is_longer_than(cell, length));
        let (is_narrow, is_delimited) = (fits(2), !matches!(style, Style::Spaces | Style::Loose));
        let is_evident =
            style != Style::Characters && (is_narrow || is_delimited && has_company && fits(LONGEST_ENTRY));
        Self { style, width: cells.len() as u16, is_evident, is_narrow, print }
    }
}

fn fingerprint(cell: &str) -> u8 {
    (hash(cell) >> 24).max(u32::from(!cell.is_empty())) as u8
}

fn has_few_marks(cells: &[&str]) -> bool {
    let mut is_seen = [false; 256];
    cells.iter().filter(|cell| !std::mem::replace(&mut is_seen[usize::from(fingerprint(cell))], true)).count() <= 48
}

/// Cells with nothing between them come in one long run or in boxes of four, unlike the letters of a title.
pub fn is_in_blocks(line: &str) -> bool {
    let (mut total, mut in_blocks) = (0, 0);
    for word in Style::Boxes.cells(line) {
        let length = Visible(word).map(|glyph| if glyph == "…" { 3 } else { 1 }).sum::<usize>();
        total += length;
        in_blocks += if length == BOX_SIDE || length >= 12 || length == 8 && line.len() >= CELLS { length } else { 0 };
    }
    in_blocks * 10 >= total * 7 && (count_byte(line, b',') + count_byte(line, b';')) * 5 < total
}
