//! Names what a text is, when it is no 16x16 grid.

use super::split::{STYLES, Style, kinds};
use super::survey::Record;
use crate::finding::Kind;
use crate::rules::SIDE;
use crate::text::is_longer_than;

/// The size of the table that most lines form, and its first line.
pub fn other_size<'a>(records: &[Record<'a>]) -> Option<(Kind<'a>, &'a str)> {
    let lines = || records.iter().filter(|record| !record.is_hollow && record.text.len() < 8192).take(200);
    let mut best = None;
    let mut best_score = 3;
    for style in STYLES {
        let width = |record: &Record| {
            let cells = if style.suits(kinds(record.text)) { style.cells(record.text) } else { Vec::new() };

            if cells.iter().any(|cell| is_longer_than(cell, 3)) { 0 } else { cells.len() }
        };
        let widths: Vec<usize> = lines().map(width).collect();
        for (record, &columns) in lines().zip(&widths).filter(|&(_, &columns)| columns >= 4 && columns != SIDE) {
            let rows = widths.iter().filter(|&&other| other == columns).count();
            let is_one_word = style != Style::Characters || Style::Spaces.cells(record.text).len() == 1;
            let (score, rows, columns) = match columns {
                81 if is_one_word => (1000, 9, 9),
                625 if is_one_word => (1000, 25, 25),
                _ if rows.is_multiple_of(columns) => (1000 + rows, columns, columns),
                _ if rows * 2 > widths.len() => (rows, rows, columns),
                _ => continue,
            };
            if score > best_score {
                (best_score, best) = (score, Some((Kind::WrongSize { rows, columns }, record.text)));
            }
        }
    }
    best
}
