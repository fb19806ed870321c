//! What a line could be above a grid: its list of usable characters, or its column labels.

use super::kinds::GridMarks;
use super::line::{Line, LineKind};
use super::list::is_list;
use crate::read::items::{self, Fit, first_label, is_ascending};
use crate::rules::{Characters, SIDE};
use crate::text::{after, before, start_of};

const A_TO_P: Characters = Characters::of("ABCDEFGHIJKLMNOPabcdefghijklmnop");

#[derive(Clone, Copy, PartialEq)]
pub enum HeadingKind {
    List,
    Labels,
    /// `A` to `P`, with nothing but the grid's entries to show that they are labels.
    LikelyLabels,
}

#[derive(Clone, Copy)]
pub struct Heading {
    pub kind: HeadingKind,
    pub is_in_order: bool,
    /// How it would sit on the rows below, as a row.
    pub fit: Fit,
}

/// The items of a line, without the comment mark that the rows below it have too.
pub fn items_of<'a>(line: &Line<'a>, below: &[Line]) -> Vec<&'a str> {
    let row = below.iter().find(|line| line.kind == LineKind::Row);
    let mark =
        Characters::of(row.map_or("", |row| before(row.record.text, start_of(row.record.text, row.divided.body))));
    let length = line.record.text.bytes().take_while(|&byte| !byte.is_ascii_alphanumeric() && mark.has(byte)).count();
    items::items(after(line.record.text, length))
}

impl Heading {
    pub fn of(text: &str, line: &Line, below: &[Line], marks: &GridMarks, has_row_labels: bool) -> Option<Self> {
        let (cells, items) = (&line.divided.cells, items_of(line, below));
        let first_label = first_label(&items).or_else(|| first_label(cells));
        let is_list = is_list(text, line, &items, below, marks);
        let is_indented = !items.first().is_some_and(|first| line.record.text.starts_with(first));
        let is_a_to_p = first_label.is_some_and(|first| first.eq_ignore_ascii_case("A"));
        let kind = match first_label {
            Some(_) if is_a_to_p && !has_row_labels && !marks.are_mostly_spelled_by(A_TO_P) => {
                HeadingKind::LikelyLabels
            }
            Some(_) if !is_list || has_row_labels && is_indented => HeadingKind::Labels,
            _ if is_list => HeadingKind::List,
            _ => return None,
        };
        let rows = below.iter().filter(|line| line.kind == LineKind::Row).take(SIDE);
        let rows: Vec<&[&str]> = rows.flat_map(|row| row.divided.cells.chunks_exact(SIDE)).collect();
        let fit = if line.width() == SIDE && !rows.is_empty() { items::fit(cells, &rows) } else { Fit::Unknown };
        Some(Self { kind, is_in_order: first_label.is_some() || is_ascending(&items), fit })
    }
}
