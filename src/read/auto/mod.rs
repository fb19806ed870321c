//! Reads a grid in any layout that people use.
//!
//! `records` cuts the text into stretches that could be rows, `survey` tells those that are from prose,
//! `several` groups them into grids, `layout` finds the one way of splitting that suits a grid, and
//! `roles` and `above` settle what each remaining line is.

mod above;
mod frame;
mod heading;
mod layout;
mod records;
mod roles;
mod several;
mod shape;
mod size;
mod split;
mod survey;

pub use heading::is_list_above;
pub use split::Style;

use super::{Row, Sheet, task};
use crate::finding::{Assumption, Kind};
use crate::rules::{CELLS, SIDE};
use crate::text::{before, first_line, trim};
use crate::verdict;
use layout::Layout;
use shape::Shape;
use split::{DELIMITERS, kinds};
use survey::{Record, survey};

pub fn pieces(text: &str) -> Vec<&str> {
    if is_binary(text) || read_as_task(text).is_some() { vec![text] } else { several::pieces(text, &survey(text)) }
}

pub fn read(text: &str) -> Sheet<'_> {
    if let Some(sheet) = read_as_task(text) {
        return sheet;
    }
    if is_binary(text) {
        return Sheet::refused(Kind::NotText, before(text, 0));
    }
    let mut records = survey(text);
    let pieces = several::pieces(text, &records);
    if let Some(second) = pieces.get(1) {
        return Sheet::refused(Kind::SeveralGrids(pieces.len()), first_line(trim(second)));
    }
    if records.is_empty() {
        return Sheet::refused(Kind::EmptyText, before(text, 0));
    }
    if let Some(sheet) = read_one_line(text, &records).or_else(|| read_rows(text, &records)) {
        return sheet;
    }
    let other_size = size::other_size(&records);
    // The last resort: 256 cells that run on over lines of some other length.
    let shape = Shape::of(text).filter(|shape| usize::from(shape.width) == CELLS || other_size.is_none());
    let is_wrapped = records.iter().all(|record| !record.is_grid) && shape.is_some_and(|shape| shape.is_whole_grid());
    if is_wrapped {
        records = vec![Record { text, shape, is_grid: true, is_hollow: false }];
    }
    read_one_line(text, &records).unwrap_or_else(|| {
        let (kind, at) = other_size.unwrap_or((Kind::NoGrid, records[0].text));
        Sheet::refused(kind, at)
    })
}

/// Whether the text starts with many controls, or with what is left of bytes that were no characters.
fn is_binary(text: &str) -> bool {
    let head = &text.as_bytes()[..text.len().min(4096)];
    let is_junk = |pair: &&[u8]| matches!(pair, [0..=8 | 14..=26, _] | [0xbf, 0xbd]);
    head.windows(2).filter(is_junk).count() > 64 + head.len() / 32
}

/// A text that has the task's form, and few characters outside its list, is read as the task reads it.
/// So what the task accepts is accepted here, and a stray comma in it is not mistaken for layout.
fn read_as_task(text: &str) -> Option<Sheet<'_>> {
    let mut sheet = task::read(text);
    let list = sheet.list.filter(|_| sheet.faults.is_empty())?;
    let is_on_one_line = !sheet.assumed.is_empty();
    let mut strays_left = if is_on_one_line && list.text.len() > SIDE { CELLS } else { SIDE / 2 };
    let mut expected = list.usable;
    b" \r\n".iter().for_each(|&byte| expected.insert(byte));
    for cell in sheet.cells.iter().take(if expected.spells(text) { 0 } else { CELLS }) {
        let cell = (*cell)?;
        if !list.usable.spells(cell) {
            strays_left = strays_left.checked_sub(1).filter(|_| !cell.contains('\x1b'))?;
        }
    }
    let items = task::words(list.text);
    if is_on_one_line && heading::count_repeats(&items) > 2 && !verdict::is_valid(text) {
        return None;
    }
    if items.len() == SIDE && !is_on_one_line && !verdict::is_valid(text) {
        // The list may be the first of 17 rows.
        if (0..CELLS - SIDE).all(|cell| sheet.cells[cell] != Some(items[cell % SIDE])) {
            return None;
        }
        if !heading::is_ascending(&items) {
            sheet.assumed.push((Assumption::ListLikeRow, list.text));
        }
    }
    Some(sheet)
}

fn read_one_line<'a>(text: &'a str, records: &[Record<'a>]) -> Option<Sheet<'a>> {
    let (record, shape) =
        records.iter().find_map(|record| Some((record, record.shape.filter(Shape::is_whole_grid)?)))?;
    let mut cells = shape.style.cells(record.text);
    while cells.len() > CELLS && cells.last() == Some(&"") {
        cells.pop();
    }
    if cells.len() != CELLS {
        let mut sheet = Sheet::default();
        sheet.place_run(trim(record.text), &cells);
        return Some(sheet);
    }
    let rows = cells.chunks(SIDE).map(|cells| Row { text: record.text, cells: cells.to_vec() }).collect();
    let mut layout = Layout::default();
    layout.style = shape.style;
    Some(roles::assemble(text, records, &layout, rows))
}

fn read_rows<'a>(text: &'a str, records: &[Record<'a>]) -> Option<Sheet<'a>> {
    let has_solid_rows = records.iter().any(|record| record.is_grid && !record.is_hollow);
    let sample = || records.iter().filter(|record| record.is_grid && record.is_hollow != has_solid_rows).take(2 * SIDE);
    let mut rows: Vec<&str> = sample().map(|record| record.text).collect();
    // The list need not be in the style of the rows, so it has no say.
    if rows.len() > 1 && heading::could_head(rows[0]) && (kinds(rows[0]) ^ kinds(rows[1])) & DELIMITERS != 0 {
        rows.remove(0);
    }
    let layout = Layout::best_for(&rows, sample().last()?.shape?.style);
    if layout.fit * 2 < rows.len() {
        return None;
    }
    let mut sheet = roles::assemble(text, records, &layout, Vec::new());
    if layout.has_empty_columns() {
        sheet.assumed.push((Assumption::EmptyColumns, rows[0]));
    }
    Some(sheet)
}
