//! Settles what each line of one grid's text is: a row, a heading, a rule or prose.

use super::above::read_headings;
use super::heading::ordinal;
use super::layout::Layout;
use super::records::comment;
use super::split::Style;
use super::survey::Record;
use crate::alphabet::is_wordy;
use crate::finding::Assumption;
use crate::read::{Row, Sheet};
use crate::rules::{BOX_SIDE, SIDE};
use crate::text::{Glyphs, is_longer_than, trim};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Row,
    /// One of the rows of a grid that is written on one line.
    Part,
    /// A row of empty cells or a rule, depending on whether the grid needs it.
    Spare,
    Prose,
    /// Accounted for, or only drawn.
    Done,
}

pub struct Line<'a> {
    pub row: Row<'a>,
    pub role: Role,
}

impl Line<'_> {
    pub fn is_row(&self) -> bool {
        matches!(self.role, Role::Row | Role::Part)
    }
}

/// `parts` are the rows of the record that holds a whole grid, if there is one.
pub fn assemble<'a>(text: &'a str, records: &[Record<'a>], layout: &Layout<'a>, parts: Vec<Row<'a>>) -> Sheet<'a> {
    let mut sheet = Sheet { style: layout.style, ..Sheet::default() };
    sheet.assumed.push((Assumption::Layout { style: layout.style, is_in_rows: parts.is_empty() }, text));
    let mut lines = sort_out(records, layout, parts);
    read_headings(text, &mut lines, layout, &mut sheet);
    use_spare_rows(&mut lines, &mut sheet);
    claim_damaged_rows(&mut lines);

    let mut prose = lines.iter().filter(|line| line.role == Role::Prose);
    if let Some(first) = prose.next() {
        sheet.assumed.push((Assumption::Skipped { lines: prose.count() + 1 }, first.row.text));
    }
    let mut rows: Vec<Row> = lines.into_iter().filter(Line::is_row).map(|line| line.row).collect();
    if layout.has_labels() {
        check_labels(&mut rows, layout, &mut sheet);
    }
    if let Some(ellipsis) = rows.iter().flat_map(|row| &row.cells).find(|cell| **cell == "…") {
        sheet.assumed.extend((layout.style == Style::Characters).then_some((Assumption::Ellipsis, *ellipsis)));
    }
    if sheet.list.is_none() {
        sheet.assumed.push((Assumption::NoList, text));
    }
    let count = rows.len();
    sheet.place(text, rows, count);
    sheet
}

/// A first role for each record, by how much it has in common with the sure rows.
fn sort_out<'a>(records: &[Record<'a>], layout: &Layout<'a>, mut parts: Vec<Row<'a>>) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    let mut known: Vec<&str> = Vec::new();
    for record in records {
        let cells = if record.shape.is_some_and(|shape| shape.is_whole_grid()) && !parts.is_empty() {
            parts.iter().flat_map(|row| row.cells.iter().copied()).collect()
        } else if record.is_grid && !record.is_hollow {
            layout.cells(record.text)
        } else {
            continue;
        };
        for cell in cells {
            if known.len() < 256 && !known.contains(&cell) {
                known.push(cell);
            }
        }
    }
    let longest = known.iter().map(|cell| Glyphs(cell).count()).filter(|&length| length < 6).max().unwrap_or(0).max(2);

    for record in records {
        if record.shape.is_some_and(|shape| shape.is_whole_grid()) && !parts.is_empty() {
            lines.extend(parts.drain(..).map(|row| Line { row, role: Role::Part }));
            continue;
        }
        let cells = layout.cells(record.text);
        let marks = || cells.iter().filter(|cell| !cell.is_empty());
        let is_sure = record.is_grid && !record.is_hollow;
        let (count, familiar) = (marks().count(), marks().filter(|cell| is_sure || known.contains(cell)).count());
        let short = marks().filter(|cell| !is_longer_than(cell, longest)).count();
        let is_full_width = cells.len() == SIDE && record.shape.is_some();
        // A short word such as END can be spelled with entries.
        let is_stray = count > 0 && familiar == count && (count < 3 || layout.style != Style::Characters);
        let role = if record.is_hollow {
            let is_spaced_out =
                layout.style != Style::Characters && marks().all(|cell| matches!(*cell, "-" | "_" | "*"));
            if is_full_width && (familiar == count || known.is_empty() || is_spaced_out) {
                Role::Spare
            } else {
                Role::Done
            }
        } else if record.is_grid || is_full_width && short >= SIDE / 2 && short * 4 >= count * 3 {
            Role::Row
        } else if is_full_width && short == count {
            Role::Spare
        } else if comment(record.text).is_some_and(|comment| trim(comment) == trim(record.text)) {
            Role::Prose
        } else if count >= SIDE / 2 && familiar * 4 > count * 3 || is_stray && has_rows(&lines) {
            Role::Row
        } else if is_wordy(record.text) {
            Role::Prose
        } else {
            Role::Done
        };
        lines.push(Line { row: Row { text: trim_or_keep(record.text), cells }, role });
    }
    lines
}

fn has_rows(lines: &[Line]) -> bool {
    lines.iter().rev().take(64).filter(|line| line.role == Role::Row).count() > 1
}

fn trim_or_keep(text: &str) -> &str {
    Some(trim(text)).filter(|text| !text.is_empty()).unwrap_or(text)
}

/// Takes as many spare lines for rows as the grid lacks. Those between the bands go first, then those at the end.
fn use_spare_rows<'a>(lines: &mut [Line<'a>], sheet: &mut Sheet<'a>) {
    let count = |role| lines.iter().filter(|line| line.role == role).count();
    let (spare, mut wanted) = (count(Role::Spare), SIDE.saturating_sub(count(Role::Row) + count(Role::Part)));
    // Rules come several at a time. One line too many of 16 separate marks is a 17th row.
    let is_marked = |line: &Line| line.role != Role::Spare || !line.row.cells.contains(&"");
    if spare == wanted + 1 && sheet.style != Style::Characters && lines.iter().all(is_marked) {
        wanted += 1;
    }
    let mut surplus = spare.saturating_sub(wanted);
    if let Some(first) = lines.iter().find(|line| line.role == Role::Spare && surplus > 0) {
        sheet.assumed.push((Assumption::EmptyRows, first.row.text));
    }
    let trailing = lines.iter().rev().take_while(|line| !line.is_row()).filter(|line| line.role == Role::Spare).count();
    let (mut rows, mut last_rule) = (0usize, usize::MAX);
    for line in lines {
        if line.role == Role::Spare {
            let is_rule = rows.is_multiple_of(BOX_SIDE) && last_rule != rows && surplus > trailing;
            if is_rule || wanted == 0 {
                line.role = if is_wordy(line.row.text) { Role::Prose } else { Role::Done };
                (surplus, last_rule) = (surplus.saturating_sub(1), rows);
            } else {
                line.role = Role::Row;
                wanted -= 1;
            }
        }
        rows += usize::from(line.is_row());
    }
}

/// Where rows are missing, prose among the rows is taken to be what is left of them.
fn claim_damaged_rows(lines: &mut [Line]) {
    let missing = SIDE.saturating_sub(lines.iter().filter(|line| line.is_row()).count());
    let (first, last) = (lines.iter().position(Line::is_row), lines.iter().rposition(Line::is_row));
    let (Some(first), Some(last)) = (first, last) else { return };
    let marks: Vec<&str> = lines[first].row.cells.iter().chain(&lines[last].row.cells).copied().collect();
    let is_damaged = |(at, line): &(usize, &mut Line)| {
        let is_familiar = line.row.cells.iter().filter(|cell| marks.contains(cell)).count() * 2 > line.row.cells.len();
        let is_beside = (at + 1 == first || *at == last + 1) && is_familiar;
        line.role == Role::Prose && ((first..last).contains(at) || is_beside) && comment(line.row.text).is_none()
    };
    lines.iter_mut().enumerate().filter(is_damaged).take(missing).for_each(|(_, line)| line.role = Role::Row);
}

/// A label that is out of sequence is a cell after all, which makes its row too long.
fn check_labels<'a>(rows: &mut [Row<'a>], layout: &Layout<'a>, sheet: &mut Sheet<'a>) {
    let offset = |at: usize, row: &Row<'a>| Some(ordinal(layout.label(row.text)?)?.wrapping_sub(at as u32));
    let offsets: Vec<Option<u32>> = rows.iter().take(SIDE).enumerate().map(|(at, row)| offset(at, row)).collect();
    sheet.assumed.push((Assumption::RowLabels, ""));
    if rows.len() == SIDE {
        for (row, own) in rows.iter_mut().zip(&offsets) {
            if own.is_some() && offsets.iter().filter(|other| *other == own).count() < SIDE / 2 {
                row.cells.extend(layout.label(row.text).filter(|_| row.cells.len() == SIDE));
            }
        }
    }
}
