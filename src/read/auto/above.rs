//! Settles which of the lines above a grid's rows are its list, its labels and its size.

use super::heading::{self, are_labels, clashes, could_be_list, covers, is_ascending};
use super::layout::Layout;
use super::roles::{Line, Role};
use super::split::{BAR, kinds};
use crate::alphabet::is_wordy;
use crate::finding::Assumption;
use crate::read::{Row, Sheet};
use crate::rules::{BOX_SIDE, Characters, SIDE};
use crate::text::{before, is_line_end, start_of};

pub fn read_headings<'a>(text: &'a str, lines: &mut [Line<'a>], layout: &Layout, sheet: &mut Sheet<'a>) {
    let first = lines.iter().position(Line::is_row).unwrap_or(lines.len());
    let mut used = Characters::default();
    for line in lines.iter().filter(|line| line.is_row()).skip(1).take(SIDE) {
        for cell in &line.row.cells {
            cell.bytes().filter(u8::is_ascii_alphanumeric).for_each(|byte| used.insert(byte));
        }
    }
    let mut has_labels = false;
    for at in first.saturating_sub(256)..lines.len() {
        let (line, below) = (&lines[at], &lines[at + 1..]);
        let (written, is_row) = (line.row.text, line.is_row());
        if !is_row && line.role != Role::Prose {
            continue;
        }
        let items = heading::items(written);
        if line.role == Role::Part || is_row && !is_above_rows(&items, &line.row, below) {
            break;
        }
        let preceding = before(text, start_of(text, written)).bytes().rev().take_while(|&byte| !is_line_end(byte));
        let is_indented =
            preceding.filter(u8::is_ascii).count() > 0 || !written.starts_with(items.first().unwrap_or(&""));
        let is_framed = kinds(written) & BAR != 0;
        let stands_over_columns = is_framed || layout.has_labels() && (is_indented || !covers(&items, used));
        let assumption = if are_labels(&items) && !has_labels && (stands_over_columns || !could_be_list(&items)) {
            has_labels = true;
            Some(Assumption::ColumnLabels)
        } else if sheet.list.is_none() && is_list(text, line, &items, used, is_framed) {
            sheet.set_list(written, &mut items.iter().copied());
            if is_row && line.row.cells.len() == SIDE && !is_ascending(&items) {
                Some(Assumption::ListLikeRow)
            } else {
                (items.len() < 10 || !covers(&items, used)).then_some(Assumption::List)
            }
        } else if are_labels(&items) && !has_labels && layout.has_labels() {
            has_labels = true;
            Some(Assumption::ColumnLabels)
        } else if is_row {
            break;
        } else if heading::is_size(written) {
            Some(Assumption::SizeLine)
        } else {
            continue;
        };
        sheet.assumed.extend(assumption.map(|assumption| (assumption, written)));
        lines[at].role = Role::Done;
    }

    // Labels may be repeated below a labelled grid.
    let rows = lines.iter().filter(|line| line.is_row()).count();
    if let Some(last) = lines.iter_mut().rfind(|line| line.is_row()) {
        let is_footer = has_labels && layout.has_labels() && rows > SIDE && are_labels(&heading::items(last.row.text));
        last.role = if is_footer { Role::Done } else { last.role };
    }
}

fn is_list(text: &str, line: &Line, items: &[&str], used: Characters, is_framed: bool) -> bool {
    if !line.is_row() {
        return heading::is_list(line.row.text, items, used);
    }
    // Dressed like a row, in bars or brackets, it is one unless it is in order.
    let is_bracketed =
        matches!(before(text, start_of(text, line.row.text)).as_bytes(), [.., b'[' | b'{' | b'(' | b'"' | b'\'']);
    could_be_list(items) && (is_ascending(items) || !is_framed && !is_bracketed)
}

/// Whether a line that looks like a row leaves a whole grid below it, or shows by its order that it is no row.
fn is_above_rows(items: &[&str], line: &Row, below: &[Line]) -> bool {
    let rows: Vec<Row> = below.iter().filter(|line| line.is_row()).take(SIDE).map(|line| line.row.clone()).collect();
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let is_ordered = is_ascending(items) || are_labels(items);
    // A row with empty fields has no item twice, but that does not make it a list.
    if line.cells.len() == SIDE && line.cells.contains(&"") && !(is_ordered && rows.len() == SIDE) {
        return false;
    }
    if rows.len() == SIDE {
        // A line that completes every column of the next 15 rows is the first of 17.
        let is_familiar = |item: &&str| cells().filter(|cell| *cell == item).count() >= 12;
        return line.cells.len() != SIDE
            || clashes(&line.cells, &rows) > 0
            || !items.iter().all(is_familiar)
            || line.cells == rows[SIDE - 1].cells && could_be_list(items);
    }
    let has_spares = rows.len() + below.iter().filter(|line| line.role == Role::Spare).count() >= SIDE;
    let has_gaps = cells().any(|cell| !is_wordy(cell)) || rows.is_empty();
    items.len() > SIDE + BOX_SIDE && line.cells.len() != SIDE
        || is_ordered && (line.cells.len() != SIDE || has_spares && has_gaps)
        || has_spares && clashes(&line.cells, &rows) >= SIDE / 2
        || heading::is_list_above(items, &rows)
}
