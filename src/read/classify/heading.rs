//! What a line could be above a grid: its list of usable characters, or its column labels.

use super::items::{self, Fit, could_be_list, covers, first_label, is_ascending};
use super::kinds::GridMarks;
use super::line::{Line, LineKind};
use crate::read::limits::HALF_A_ROW;
use crate::rules::{Characters, SIDE};
use crate::text::{after, before, end_of, is_line_end, start_of, trim};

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
        let (own, cells, items, used) =
            (line.record.text, &line.divided.cells, items_of(line, below), marks.characters());
        let first_label = first_label(&items).or_else(|| first_label(cells));
        let is_in_order = first_label.is_some() || is_ascending(&items);
        let starts_line = before(text, start_of(text, own))
            .bytes()
            .next_back()
            .is_none_or(|byte| is_line_end(byte) || !byte.is_ascii());
        let is_framed = line.record.shape.characters.has(b'|');
        let is_list = if line.is_cells() {
            // A row has no item twice either, but a list is seldom in a frame or in brackets, and has no empty field.
            let has_gap = cells.len() == SIDE && cells.contains(&"");
            // Characters in no order above a grid on one line are what is left of another such line.
            let is_cut_run = !is_in_order && line.record.shape.is_packed() && below.first().is_some_and(Line::is_run);
            could_be_list(&items)
                && !is_cut_run
                && !(has_gap && items.len() < SIDE)
                && (is_in_order || starts_line && !is_framed && !has_gap)
        } else {
            // A letter before a quote, as in `S"…"`, is code.
            let is_whole_line = starts_line && after(text, end_of(text, own)).starts_with(['\n', '\r']);
            (is_whole_line || items.len() >= HALF_A_ROW) && items::is_list(own, &items, used)
        };
        let is_indented = !starts_line || !items.first().is_some_and(|first| own.starts_with(first));
        let stands_over_columns = is_framed || has_row_labels && (is_indented || !covers(&items, used));
        let kind = match first_label {
            Some(_) if stands_over_columns || !is_list => HeadingKind::Labels,
            Some(first) if trim(first).eq_ignore_ascii_case("A") && !marks.are_spelled_by_a_to_p() => {
                HeadingKind::LikelyLabels
            }
            _ if is_list => HeadingKind::List,
            _ => return None,
        };
        let mut rows: Vec<&[&str]> = Vec::new();
        for row in below.iter().filter(|line| line.kind == LineKind::Row).take(SIDE) {
            rows.extend(row.divided.cells.chunks(SIDE));
        }
        let fit = if line.kind == LineKind::Row && !rows.is_empty() { items::fit(cells, &rows) } else { Fit::Unknown };
        Some(Self { kind, is_in_order, fit })
    }
}
