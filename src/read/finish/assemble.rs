//! From the chosen reading to a sheet, with a note for each thing that it assumed.

use crate::alphabet::{NARROW, is_usual_blank};
use crate::finding::{Assumption, Kind};
use crate::read::choose::costs::Role;
use crate::read::choose::readings::Found;
use crate::read::classify::heading::HeadingKind;
use crate::read::classify::line::{Line, LineKind};
use crate::read::dialects::Cells;
use crate::read::divide::misfits::has_separator;
use crate::read::grids::Skipped;
use crate::read::items::{covers, ordinal};
use crate::read::limits::USUAL_LIST;
use crate::read::sheet::{Row, Sheet};
use crate::rules::{CELLS, SIDE};
use crate::text::{after, end_of, is_longer_than, is_most, trim};

pub fn assemble<'a>(found: &Found<'a>, skipped: &Skipped<'a>) -> Sheet<'a> {
    let (text, layout) = (found.page.text, &found.page.layout);
    let dialect = layout.dialect;
    let mut sheet = Sheet {
        is_packed: dialect.cells == Cells::Packed,
        delimiters: dialect.written_delimiters(),
        ..Sheet::default()
    };
    let lines = found.lines(Role::Row).map(|(_, line)| line);
    let is_in_rows = !lines.clone().any(Line::is_run);
    sheet.assume(Assumption::Layout { dialect: dialect.name, is_in_rows }, text, found.is_doubtful);
    if let Some(line) = skipped.size_line {
        sheet.assume(Assumption::SizeLine, line, false);
    }
    note_headings(found, &mut sheet);
    note_skipped(found, skipped, &mut sheet);

    let mut rows: Vec<Row> = lines.clone().flat_map(rows_of).collect();
    if let Some(cell) = common_separator(text, &rows, &sheet) {
        return Sheet::refused(Kind::UnknownLayout(cell), cell);
    }
    if layout.has_row_labels() {
        sheet.assume(Assumption::RowLabels, text, false);
        take_back_stray_labels(&mut rows, &lines.clone().map(|line| line.divided.label).collect::<Vec<_>>());
    }
    if let Some(ellipsis) = rows.iter().flat_map(|row| &row.cells).find(|cell| sheet.is_packed && **cell == "…") {
        sheet.assume(Assumption::Ellipsis, ellipsis, false);
    }
    if sheet.list.is_none() {
        sheet.assume(Assumption::NoList, text, false);
    }
    match lines.clone().find(|line| line.is_run() && line.width() != CELLS) {
        Some(run) => sheet.place_run(trim(run.record.text), &run.divided.cells),
        None => {
            let count = rows.len();
            sheet.place(text, rows, count);
        }
    }
    sheet
}

fn rows_of<'a>(line: &Line<'a>) -> Vec<Row<'a>> {
    let text = Some(trim(line.record.text)).filter(|text| !text.is_empty()).unwrap_or(line.record.text);
    let row = |cells: &[&'a str]| Row { text, cells: cells.to_vec() };
    if line.is_run() { line.divided.cells.chunks(SIDE).map(row).collect() } else { vec![row(&line.divided.cells)] }
}

/// A cell with a separator or the like in it, if most rows have one. A list or CSV's quotes show that it is meant.
fn common_separator<'a>(text: &str, rows: &[Row<'a>], sheet: &Sheet) -> Option<&'a str> {
    let is_listed = |cell: &str| sheet.list.is_some_and(|list| list.usable.spells(cell));
    let has_doubled_quote = |cell: &str| cell.ends_with('"') && after(text, end_of(text, cell)).starts_with('"');
    let is_unmeant = |cell: &&str| has_separator(cell) && !is_listed(cell) && !has_doubled_quote(cell);
    // Before only 15 cells, a `#`, an `INFO` or a `1:` would pass for the first. No other column has the like.
    let first_cells = || rows.iter().filter_map(|row| row.cells.first().copied());
    let is_margin = |cell: &&str| {
        let is_tag =
            is_longer_than(cell, NARROW) && is_most(first_cells().filter(|other| other == cell).count(), rows.len());
        (is_tag || cell.ends_with(['#', '%', '>', ':', ')']))
            && !is_listed(cell)
            && !is_usual_blank(cell)
            && rows.iter().all(|row| !row.cells.iter().skip(1).any(|other| other == cell))
    };
    let with_separator =
        |row: &Row<'a>| row.cells.iter().copied().find(is_unmeant).or(row.cells.first().copied().filter(is_margin));
    let found: Vec<&str> = rows.iter().filter_map(with_separator).collect();
    found.first().copied().filter(|_| is_most(found.len(), rows.len()))
}

fn note_headings<'a>(found: &Found<'a>, sheet: &mut Sheet<'a>) {
    let (page, rows) = (&found.page, found.lines(Role::Row).map(|(_, line)| &line.divided.cells));
    for (at, line) in found.lines(Role::List) {
        let (items, text) = (page.items(at), trim(line.record.text));
        sheet.set_list(text, &mut items.iter().copied());
        let is_copy = rows.clone().any(|row| *row == items);
        let has_rival = line.kind == LineKind::Row && found.has_rival(at);
        if line.kind == LineKind::Row
            && (is_copy || has_rival || page.heading(at).is_some_and(|heading| !heading.is_in_order))
        {
            sheet.assume(Assumption::ListLikeRow, text, is_copy || has_rival);
        } else if items.len() < USUAL_LIST || !covers(&items, page.marks.characters()) {
            let is_lacking = sheet.list.is_some_and(|list| !page.marks.characters().without(list.usable).is_empty());
            sheet.assume(Assumption::List, text, is_lacking);
        }
    }
    if let Some((at, line)) = found.lines(Role::Labels).next() {
        let is_doubtful = page.heading(at).is_some_and(|heading| heading.kind == HeadingKind::LikelyLabels)
            || line.kind == LineKind::Row && found.has_rival(at);
        sheet.assume(Assumption::ColumnLabels, trim(line.record.text), is_doubtful);
    }
}

fn note_skipped<'a>(found: &Found<'a>, skipped: &Skipped<'a>, sheet: &mut Sheet<'a>) {
    let (page, roles) = (&found.page, &found.roles.roles);
    let mut empty = page.lines.iter().enumerate().filter(|(_, line)| line.kind == LineKind::Empty);
    if let Some((_, line)) = empty.clone().find(|&(at, _)| roles[at] == Role::Skipped) {
        // A row with marks could move only if the first or the last empty row could have another role.
        let mut edges = [empty.find(|&(at, _)| roles[at] == Role::Row), empty.rfind(|&(at, _)| roles[at] == Role::Row)]
            .into_iter()
            .flatten();
        sheet.assume(Assumption::EmptyRows, line.record.text, edges.any(|(at, _)| found.has_rival(at)));
    }
    if page.layout.has_empty_columns() {
        sheet.assume(Assumption::EmptyColumns, page.text, page.layout.margins.is_doubtful);
    }
    if let Some(decoration) = found.lines(Role::Row).find_map(|(_, line)| line.divided.decoration(line.record.text)) {
        sheet.assume(Assumption::Decoration, decoration, false);
    }
    if let Some(first) = skipped.first {
        sheet.assume(Assumption::Skipped { lines: skipped.count }, trim(first), false);
    }
}

/// A label that is out of sequence is a cell after all, which makes its row too long.
fn take_back_stray_labels<'a>(rows: &mut [Row<'a>], labels: &[Option<&'a str>]) {
    let place = |row: usize| labels.get(row).copied().flatten().and_then(ordinal);
    for (at, row) in rows.iter_mut().enumerate().filter(|_| labels.len() == SIDE) {
        let (above, below) = (at.checked_sub(1).and_then(place), place(at + 1));
        let is_in_sequence = place(at) > above && (below.is_none() || place(at) < below || below <= above);
        row.cells.extend(labels.get(at).copied().flatten().filter(|_| !is_in_sequence && row.cells.len() == SIDE));
    }
}
