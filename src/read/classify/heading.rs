//! What a line could be above a grid: its list of usable characters, or its column labels.

use super::items::{self, Fit, could_be_list, count_repeats, first_label, is_ascending};
use super::kinds::GridMarks;
use super::line::{Line, LineKind};
use crate::read::limits::{HALF_A_ROW, MOST_SLIPS};
use crate::rules::{CELLS, Characters, LONGEST_LIST, SIDE};
use crate::text::{after, before, end_of, is_line_end, start_of, trim, words};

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
        let (cells, items, used) = (&line.divided.cells, items_of(line, below), marks.characters());
        let first_label = first_label(&items).or_else(|| first_label(cells));
        let is_in_order = first_label.is_some() || is_ascending(&items);
        let rows: Vec<&Line> = below.iter().filter(|line| line.kind == LineKind::Row).take(SIDE).collect();
        let is_like_rows = rows.first().is_some_and(|row| {
            let is_as_wide = line.width() == SIDE || line.is_cells() && !is_in_order;
            !row.is_run() && is_as_wide && row.record.shape.is_packed() == line.record.shape.is_packed()
        });
        let is_as_in_task =
            is_bare(text, line, &items) && rows.iter().take(MOST_SLIPS).any(|row| is_bare_row(text, row));
        let is_right_above_rows =
            below.first().is_some_and(|next| next.is_likely_row() || next.kind == LineKind::Drawing);
        let spells_most = marks.are_mostly_spelled_by(Characters::of(&items.concat()));
        let is_list = has_form_of_list(text, line, &items, used, is_in_order, below)
            && (is_as_in_task && is_right_above_rows && count_repeats(&items) == 0
                || (is_as_in_task || !is_like_rows) && (spells_most || used.is_empty()));
        let is_indented = !items.first().is_some_and(|first| line.record.text.starts_with(first));
        let kind = match first_label {
            Some(first)
                if !has_row_labels
                    && trim(first).eq_ignore_ascii_case("A")
                    && !used.is_empty()
                    && !marks.are_mostly_spelled_by(A_TO_P) =>
            {
                HeadingKind::LikelyLabels
            }
            Some(_) if !is_list || has_row_labels && is_indented => HeadingKind::Labels,
            _ if is_list => HeadingKind::List,
            _ => return None,
        };
        let rows: Vec<&[&str]> = rows.iter().flat_map(|row| row.divided.cells.chunks(SIDE)).collect();
        let fit = if line.width() == SIDE && !rows.is_empty() { items::fit(cells, &rows) } else { Fit::Unknown };
        Some(Self { kind, is_in_order, fit })
    }
}

fn starts_line(text: &str, line: &Line) -> bool {
    let above = before(text, start_of(text, line.record.text));
    above.bytes().next_back().is_none_or(|byte| is_line_end(byte) || !byte.is_ascii())
}

/// Whether a line has nothing but these words and white space, as in the task's format.
fn is_bare(text: &str, line: &Line, its_words: &[&str]) -> bool {
    starts_line(text, line) && words(line.record.text).eq(its_words.iter().copied())
}

fn is_bare_row(text: &str, row: &Line) -> bool {
    row.width() == SIDE && is_bare(text, row, &row.divided.cells)
}

fn has_form_of_list(
    text: &str,
    line: &Line,
    items: &[&str],
    used: Characters,
    is_in_order: bool,
    below: &[Line],
) -> bool {
    let (own, shape) = (line.record.text, &line.record.shape);
    let is_field = line.record.has_beside_it(CELLS, text) || !is_in_order && !starts_line(text, line);
    if items.len() > LONGEST_LIST || is_field {
        false
    } else if line.is_cells() {
        // Characters in no order above a grid on one line are what is left of another such line.
        let is_cut_run = !is_in_order && shape.is_packed() && below.first().is_some_and(Line::is_run);
        could_be_list(items) && !is_cut_run
    } else {
        // A letter before a quote, as in `S"…"`, is code.
        let is_whole_line = starts_line(text, line) && after(text, end_of(text, own)).starts_with(['\n', '\r']);
        (is_whole_line || items.len() >= HALF_A_ROW) && items::is_list(own, items, used)
    }
}
