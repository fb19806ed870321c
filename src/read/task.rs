//! The task's format: a list of usable characters, then 16 rows, with nothing but white space around them.

use super::{MOST_CELLS, MOST_ROWS, Row, Sheet, auto, lost_breaks};
use crate::finding::{Assumption, Kind};
use crate::rules::SIDE;
use crate::text::{self, Words, before, is_longer_than, lines, trim};

pub fn read(text: &str) -> Sheet<'_> {
    let mut sheet = Sheet::default();
    if let Some((list, cells)) = lost_breaks::restore(text) {
        read_list(&mut sheet, list);
        sheet.place_run(text, &cells);
        sheet.assumed.push((Assumption::LostLineBreaks, cells[0]));
        return sheet;
    }

    let mut lines = lines(text).map(trim).filter(|line| !line.is_empty());
    let mut rows: Vec<Row> = lines.by_ref().take(MOST_ROWS).map(row).collect();
    let Some(first) = rows.first() else { return Sheet::refused(Kind::EmptyText, before(text, 0)) };
    let first_text = first.text;
    if rows.len() == 1 && first.cells.len() > 8 * SIDE {
        return Sheet::refused(Kind::CellCount(first.cells.len()), first_text);
    }
    let is_list_missing = first.cells.len() == SIDE
        && (rows.len() == SIDE && !auto::is_list_above(&first.cells, &rows[1..]) || !is_list_like(first_text));
    if is_list_missing {
        sheet.fault(Kind::MissingList, first_text);
    } else {
        read_list(&mut sheet, rows.remove(0).text);
    }

    let is_text = |row: &Row| row.cells.len() < SIDE / 2;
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
    Row { text, cells: words(text) }
}

pub fn words(line: &str) -> Vec<&str> {
    text::words(line, MOST_CELLS)
}

/// A title in the list's place is one mistake, not one for each word.
fn is_list_like(line: &str) -> bool {
    let items = words(line);
    items.iter().filter(|item| is_longer_than(item, 1)).count() * 3 <= items.len()
}

fn read_list<'a>(sheet: &mut Sheet<'a>, line: &'a str) {
    if !line.is_empty() && is_list_like(line) {
        sheet.set_list(line, &mut Words(line));
    } else {
        sheet.fault(Kind::MissingList, line);
    }
}
