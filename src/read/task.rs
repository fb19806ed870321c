//! The task's format: a list of usable characters, then 16 rows, with nothing but white space around them.

use super::cut::tokens::ESCAPE;
use super::items::{Fit, could_be_list, count_repeats, fit, is_ascending, is_mostly_single};
use super::limits::{HALF_A_ROW, MOST_SLIPS};
use super::sheet::{MOST_ROWS, Row, Sheet};
use crate::finding::{Assumption, Kind, ListFault, MOST_CELLS};
use crate::rules::{CELLS, Characters, SIDE};
use crate::text::{after, before, between, end_of, is_space, lines, start_of, trim, words};
use crate::verdict::{is_valid, lost_breaks};

/// The quick way for auto. A text that has the task's form is read as the task reads it, so what the task accepts is
/// accepted, and a stray comma in it is not mistaken for layout.
pub fn read_if_plain(text: &str) -> Option<Sheet<'_>> {
    if text.trim_start_matches(is_space).chars().nth(1).is_some_and(|second| !is_space(second)) {
        return None;
    }
    let mut sheet = read(text);
    let list = sheet.list.filter(|_| sheet.faults.is_empty())?;
    let (items, is_on_one_line) = (cells_of(list.text), !sheet.assumed.is_empty());
    if !list.usable.with(Characters::of(" \r\n")).spells(text) {
        let unlisted = || sheet.cells.iter().flatten().filter(|cell| !list.usable.spells(cell));
        // Auto's other ways cannot cut lost line breaks, so such a text is read here even with many blanks.
        let most_unlisted = if is_on_one_line && list.text.len() > SIDE { CELLS } else { HALF_A_ROW };
        if unlisted().count() > most_unlisted || unlisted().any(|cell| cell.as_bytes().contains(&ESCAPE)) {
            return None;
        }
    }
    if is_on_one_line {
        return (count_repeats(&items) <= MOST_SLIPS || is_valid(text)).then_some(sheet);
    }
    // A list of 16 may be the first of 17 rows.
    let is_copy = || sheet.cells.chunks(SIDE).any(|row| row.iter().flatten().eq(&items));
    if items.len() == SIDE && (!is_ascending(&items) || is_copy()) {
        let is_doubtful = is_copy();
        sheet.assume(Assumption::ListLikeRow, list.text, is_doubtful);
        return is_valid(text).then_some(sheet);
    }
    Some(sheet)
}

/// Why the task's judge refuses a text whose grid is valid, if its rows are as the task wants them.
pub fn objection(text: &str, sheet: &Sheet) -> Option<Assumption> {
    let (first, last) = ((*sheet.cells.first()?)?, (*sheet.cells.last()?)?);
    let (start, end) = (start_of(text, first), end_of(text, last));
    let (above, rows, below) = (trim(before(text, start)), between(text, start, end), trim(after(text, end)));
    let is_spaced = sheet.delimiters.without(Characters::of("\t")).is_empty() && !sheet.is_packed;
    let is_as_the_task_wants = || {
        is_valid(
            &(Characters::ALLOWED.iter().flat_map(|byte| [char::from(byte), ' ']).collect::<String>() + "\n" + rows),
        )
    };
    let list = match sheet.list {
        None => Some(ListFault::Missing),
        Some(list) if list.text != above || words(above).count() > 1 && words(above).any(|item| item.len() > 1) => {
            return None;
        }
        Some(_) => (words(above).count() == 1).then_some(ListFault::Unspaced),
    };
    let is_refused = list.is_some() || !below.is_empty();
    let starts_line = before(text, start)
        .trim_end_matches([' ', '\t'])
        .chars()
        .next_back()
        .is_none_or(|last| matches!(last, '\r' | '\n' | '\u{feff}'));
    (is_refused && is_spaced && starts_line && lines(above).count() <= 1 && is_as_the_task_wants())
        .then_some(Assumption::TaskJudgeDisagrees { list, has_text_after: !below.is_empty() })
}

pub fn read(text: &str) -> Sheet<'_> {
    let mut sheet = Sheet::default();
    if let Some((list, cells)) = lost_breaks::restore(text) {
        read_list(&mut sheet, list);
        sheet.place_run(text, &cells);
        sheet.assume(Assumption::LostLineBreaks, cells[0], false);
        return sheet;
    }

    let mut lines = lines(text).map(trim).filter(|line| !line.is_empty());
    let mut rows: Vec<Row> = lines.by_ref().take(MOST_ROWS).map(row).collect();
    let Some(first) = rows.first() else { return Sheet::refused(Kind::EmptyText, before(text, 0)) };
    let first_text = first.text;
    if rows.len() == 1 && first.cells.len() > CELLS / 2 {
        return Sheet::refused(Kind::CellCount(first.cells.len()), first_text);
    }
    let is_list_missing = first.cells.len() == SIDE
        && (rows.len() == SIDE && !is_list_above(&first.cells, &rows[1..]) || !is_list_like(first_text));
    if is_list_missing {
        sheet.fault(Kind::MissingList, first_text);
    } else {
        read_list(&mut sheet, rows.remove(0).text);
    }

    let is_text = |row: &Row| row.cells.len() < HALF_A_ROW;
    if rows.len() > SIDE && rows[..SIDE].iter().all(|row| !is_text(row)) && rows[SIDE..].iter().all(is_text) {
        sheet.fault(Kind::TextAfterGrid, rows[SIDE].text);
        rows.truncate(SIDE);
        sheet.place(text, rows, SIDE);
    } else {
        let count = rows.len() + lines.count();
        sheet.place(first_text, rows, count);
    }
    sheet
}

fn row(text: &str) -> Row<'_> {
    Row { text, cells: cells_of(text) }
}

/// Whether the first of only 16 lines is a list over 15 rows.
fn is_list_above(items: &[&str], rows: &[Row]) -> bool {
    let below: Vec<&[&str]> = rows.iter().map(|row| row.cells.as_slice()).filter(|cells| cells.len() == SIDE).collect();
    could_be_list(items) && is_ascending(items) && fit(items, &below) == Fit::StandsApart
}

fn cells_of(line: &str) -> Vec<&str> {
    let mut cells = Vec::with_capacity(SIDE);
    cells.extend(words(line).take(MOST_CELLS));
    cells
}

/// A title in the list's place is one mistake, not one for each word.
fn is_list_like(line: &str) -> bool {
    is_mostly_single(&cells_of(line))
}

fn read_list<'a>(sheet: &mut Sheet<'a>, line: &'a str) {
    if !line.is_empty() && is_list_like(line) {
        sheet.set_list(line, &mut words(line));
    } else {
        sheet.fault(Kind::MissingList, line);
    }
}
