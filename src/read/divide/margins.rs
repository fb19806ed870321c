//! The empty columns of a table that is wider than 16.

use crate::alphabet::NARROW;
use crate::read::limits::{HALF_A_ROW, MOST_SLIPS};
use crate::rules::{BOX_SIDE, SIDE};
use crate::text::{commonest, is_longer_than};

#[derive(Clone, Copy, Default)]
pub struct Margins {
    pub left: usize,
    pub right: usize,
    pub between_boxes: bool,
    /// Whether the 16 columns could as well be others.
    pub is_doubtful: bool,
}

impl Margins {
    /// The margins with the fewest marks in them, and of those the nearest to `likeliest` columns on the left.
    /// A stray mark may stand in columns that are otherwise empty.
    pub fn of(mut table: Vec<Vec<&str>>, likeliest: usize, fewest_left: usize) -> Self {
        let width = commonest(&table.iter().map(Vec::len).collect::<Vec<_>>()).0;
        let is_title = |row: &[&str]| is_longer_than(row[0], NARROW) && row[1..].iter().all(|cell| cell.is_empty());
        table.retain(|row| row.len() == width && width > 0 && !is_title(row));
        let marks: Vec<usize> =
            (0..width).map(|column| table.iter().filter(|row| !row[column].is_empty()).count()).collect();
        let (mut best, mut fewest) = (Self::default(), None);
        for (between_boxes, span) in [(true, SIDE + BOX_SIDE - 1), (false, SIDE)] {
            for left in (fewest_left..SIDE).filter(|left| left + span <= width) {
                let margins = Self { left, right: width - left - span, between_boxes, is_doubtful: false };
                let is_margin = |column: &usize| margins.skips(*column) || *column >= left + span;
                let strays: usize = (0..width).filter(is_margin).map(|column| marks[column]).sum();
                if fewest == Some(strays) {
                    best = Self { is_doubtful: true, ..if left == likeliest { margins } else { best } };
                } else if strays <= fewest.unwrap_or(MOST_SLIPS.min(table.len() / HALF_A_ROW)) {
                    (best, fewest) = (margins, Some(strays));
                }
            }
        }
        best
    }

    fn skips(&self, column: usize) -> bool {
        let is_between_boxes = |column: usize| column < SIDE && column % (BOX_SIDE + 1) == BOX_SIDE;
        column < self.left || self.between_boxes && is_between_boxes(column - self.left)
    }

    /// Only empty cells go, so a row with a mark in a margin stays too long.
    pub fn trim<'a>(&self, mut cells: Vec<&'a str>) -> Vec<&'a str> {
        // The right margin is counted from the end, so that a short row does not take it for a cell.
        cells.truncate(cells.len() - cells.iter().rev().take(self.right).take_while(|cell| cell.is_empty()).count());
        let mut columns = 0..;
        cells.retain(|cell| !(columns.next().is_some_and(|column| self.skips(column)) && cell.is_empty()));
        // After a row with an empty cell, one more comma could as well have shifted the cells.
        if cells.len() > SIDE && cells.iter().enumerate().all(|(column, cell)| cell.is_empty() == (column >= SIDE)) {
            cells.truncate(SIDE);
        }
        cells
    }
}
