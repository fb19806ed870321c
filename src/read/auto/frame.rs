//! Rows in a frame that has bars only between the boxes, where a cell is known by its place.

use super::split::{BAR, Style, Visible, kind};
use crate::rules::BOX_SIDE;
use crate::text::{after, before, end_of, start_of};

/// No cells, unless bars divide the line into four boxes, with or without a label outside them.
pub fn cells(line: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut rest = line;
    for bar in Visible(line).filter(|glyph| kind(glyph) == BAR).take(12) {
        let part = before(rest, start_of(rest, bar));
        // A doubled bar is one bar.
        if !part.is_empty() || parts.is_empty() {
            parts.push(part);
        }
        rest = after(rest, end_of(rest, bar));
    }
    parts.push(rest);
    let (margins, boxes) = match parts.as_slice() {
        [left, boxes @ .., right] if boxes.len() == BOX_SIDE => ([*left, *right], boxes),
        [left, boxes @ ..] if boxes.len() == BOX_SIDE => ([*left, ""], boxes),
        boxes if boxes.len() == BOX_SIDE => (["", ""], boxes),
        _ => return Vec::new(),
    };

    let width = Visible(boxes[1]).count().max(Visible(boxes[2]).count());
    let mut cells = Style::Spaces.cells(margins[0]);
    for (index, &part) in boxes.iter().enumerate() {
        // Without the outer bars, the outer boxes lack their padding, and the last its trailing spaces too.
        let missing = width.wrapping_sub(Visible(part).count());
        let (is_open_left, is_open_right) = (index == 0 && parts.len() == BOX_SIDE, index == 3 && parts.len() < 6);
        let written = if width < 7 { Style::Characters.cells(part) } else { Style::Spaces.cells(part) };
        let placed = match missing {
            _ if written.len() >= BOX_SIDE => None,
            0 => place(part, &written, width, 0),
            1 if is_open_left => place(part, &written, width, 1),
            _ if is_open_right => place(part, &written, width, 0),
            _ => None,
        };
        cells.extend(placed.unwrap_or(written));
    }
    cells.extend(Style::Spaces.cells(margins[1]));
    cells
}

/// Spreads a box's entries over its four slots, if each has one to itself. An empty cell is the middle of its slot.
fn place<'a>(part: &'a str, written: &[&'a str], width: usize, indent: usize) -> Option<Vec<&'a str>> {
    let pitch = Some((width + 1) / BOX_SIDE).filter(|&pitch| pitch > 0)?;
    // Places are in half characters, so that middles are whole numbers, and shifted by one to stay positive.
    let margin = width + 1 - BOX_SIDE * pitch;
    let mut slots: Vec<&str> = (0..BOX_SIDE)
        .map(|slot| {
            let column = ((margin + (2 * slot + 1) * pitch).saturating_sub(2) / 2).saturating_sub(indent);
            before(Visible(part).nth(column).unwrap_or(after(part, part.len())), 0)
        })
        .collect();
    for &entry in written {
        let column = Visible(before(part, start_of(part, entry))).count() + indent;
        let middle = 2 * column + Visible(entry).count() + 1;
        let slot = slots.get_mut(middle.checked_sub(margin)? / (2 * pitch)).filter(|slot| slot.is_empty())?;
        *slot = entry;
    }
    Some(slots)
}

/// Places mean something only where the bars line up. And if the one gap in a frame is at the end of a line,
/// that row is more likely short.
pub fn is_plausible(rows: &[&str], table: &[Vec<&str>]) -> bool {
    let second_bar = |row: &str| {
        let mut bars = 0;
        Visible(row).position(|glyph| {
            bars += usize::from(kind(glyph) == BAR);
            bars == 2
        })
    };
    let (mut aligned, mut gaps) = (0, 0);
    for (row, cells) in rows.iter().zip(table) {
        aligned += usize::from(second_bar(row) == second_bar(rows[rows.len() / 2]));
        for gap in cells.iter().filter(|cell| cell.is_empty()) {
            gaps += if end_of(row, gap) == row.len() { 1 } else { 2 };
        }
    }
    aligned + 3 >= rows.len() && gaps != 1
}
