//! What was written where, and what is wrong with its shape.

use super::items::is_ascending;
use crate::finding::{Assumed, Assumption, Fault, Kind, MOST_FAULTS};
use crate::rules::{CELLS, Characters, LONGEST_LIST, SIDE, is_list_item};
use crate::text::{before, first_line, words};

/// A row as it was written, of any length.
#[derive(Clone)]
pub struct Row<'a> {
    pub text: &'a str,
    pub cells: Vec<&'a str>,
}

/// Past this many rows, they are only counted.
pub const MOST_ROWS: usize = 64;

/// The list of usable characters.
#[derive(Clone, Copy)]
pub struct List<'a> {
    pub text: &'a str,
    pub usable: Characters,
}

/// What was written where.
#[derive(Clone, Default)]
pub struct Sheet<'a> {
    /// 256 or none. A cell that a short or missing row leaves open is `None`.
    pub cells: Vec<Option<&'a str>>,
    /// A bit for each row whose cells are surely in their columns.
    pub sound_rows: u16,
    /// Whether each row is surely in its band of boxes.
    pub has_all_rows: bool,
    pub list: Option<List<'a>>,
    /// Whether each cell is one character, with nothing between them.
    pub is_packed: bool,
    /// What lies between every two cells, if more than white space.
    pub delimiters: Characters,
    /// If the text holds several grids, the text in pieces of one each.
    pub pieces: Vec<&'a str>,
    /// Whether one of those has no list.
    pub lacks_lists: bool,
    pub faults: Vec<Fault<'a>>,
    pub assumed: Vec<Assumed<'a>>,
}

impl<'a> Sheet<'a> {
    pub fn refused(kind: Kind<'a>, at: &'a str) -> Self {
        let mut sheet = Self::default();
        sheet.fault(kind, at);
        sheet
    }

    pub fn fault(&mut self, kind: Kind<'a>, at: &'a str) {
        self.faults.push(Fault::new(kind, at));
    }

    pub fn assume(&mut self, what: Assumption, at: &'a str, is_doubtful: bool) {
        self.assumed.push(Assumed { what, at, is_doubtful });
    }

    /// The empty rows or columns that could as well be the grid's own, if there are any.
    pub fn unsure_margin(&self) -> Option<&'a str> {
        let is_margin = |assumed: &&Assumed| matches!(assumed.what, Assumption::EmptyRows | Assumption::EmptyColumns);
        self.assumed.iter().filter(is_margin).find(|assumed| assumed.is_doubtful).map(|assumed| first_line(assumed.at))
    }

    /// A bad item still lends its characters, so that it does not make every entry that has them a problem too.
    pub fn set_list(&mut self, text: &'a str, items: &mut dyn Iterator<Item = &'a str>) {
        let (mut usable, mut count) = (Characters::default(), 0);
        for item in items {
            count += 1;
            item.bytes().for_each(|byte| usable.insert(byte));
            if !is_list_item(item) && self.faults.len() <= MOST_FAULTS {
                self.fault(Kind::BadListItem, item);
            }
        }
        if count > LONGEST_LIST && self.faults.is_empty() {
            self.fault(Kind::LongList(count), text);
        }
        self.list = Some(List { text, usable });
    }

    /// By itself, a first row that is there twice is a lawful list. Among grids that have none it is a row too many.
    pub fn refuse_copy_as_list(&mut self) {
        let first_row = || self.cells.iter().take(SIDE).flatten().copied();
        let is_copy =
            |list: &mut List| words(list.text).eq(first_row()) && !is_ascending(&first_row().collect::<Vec<_>>());
        if let Some(list) = self.list.take_if(is_copy) {
            self.assumed.retain(|assumed| assumed.what != Assumption::ListLikeRow);
            self.fault(Kind::RowCount(SIDE + 1), list.text);
            self.has_all_rows = false;
        }
    }

    /// Places cells that are not divided into rows.
    pub fn place_run(&mut self, text: &'a str, cells: &[&'a str]) {
        self.cells = (0..CELLS).map(|cell| cells.get(cell).copied()).collect();
        if cells.len() == CELLS {
            (self.sound_rows, self.has_all_rows) = (u16::MAX, true);
        } else {
            self.fault(Kind::CellCount(cells.len()), text);
        }
    }

    /// Places the first rows of `count`, with one fault for each mistake in their shape.
    pub fn place(&mut self, text: &'a str, mut rows: Vec<Row<'a>>, count: usize) {
        rows.truncate(MOST_ROWS);
        let unseen = count - rows.len();
        let mut rows = self.rejoin(rows);
        let count = rows.len() + unseen;
        self.has_all_rows = count == SIDE;
        if count < SIDE {
            self.fault(Kind::RowCount(count), rows.last().map_or(before(text, 0), |(row, _)| row.text));
        }
        while rows.len() > SIDE {
            let is_copy = |at: usize| at > 0 && rows[at].0.cells == rows[at - 1].0.cells;
            let extra = (0..rows.len()).find(|&at| rows[at].0.cells.len() != SIDE || is_copy(at)).unwrap_or(SIDE);
            if rows.len() + unseen == count {
                self.fault(Kind::RowCount(count), rows[extra].0.text);
            }
            rows.remove(extra);
        }
        if !rows.is_empty() {
            self.cells = vec![None; CELLS];
        }
        for (index, ((row, is_as_written), cells)) in rows.iter().zip(self.cells.chunks_mut(SIDE)).enumerate() {
            cells.iter_mut().zip(&row.cells).for_each(|(cell, &written)| *cell = Some(written));
            if row.cells.len() != SIDE {
                self.faults.push(Fault { unit: Some(index), ..Fault::new(Kind::RowLength(row.cells.len()), row.text) });
            } else if *is_as_written {
                self.sound_rows |= 1 << index;
            }
        }
    }

    /// Damaged neighbours that add up to whole rows are one mistake: a line break in the wrong place.
    /// Each row comes back with whether it is as it was written.
    fn rejoin(&mut self, rows: Vec<Row<'a>>) -> Vec<(Row<'a>, bool)> {
        let mut joined = Vec::with_capacity(SIDE);
        let mut rows = rows.into_iter();
        while let Some(mut row) = rows.next() {
            let written = row.cells.len();
            let completes = |next: &Row| !next.cells.is_empty() && (written + next.cells.len()).is_multiple_of(SIDE);
            let is_text = !row.text.is_empty();
            if is_text && !written.is_multiple_of(SIDE) && rows.as_slice().first().is_some_and(completes) {
                row.cells.extend(rows.next().into_iter().flat_map(|next| next.cells));
            }
            if is_text && written != SIDE && written > 0 && row.cells.len().is_multiple_of(SIDE) {
                let unit = Some(joined.len()).filter(|&index| index < SIDE);
                self.faults.push(Fault { unit, ..Fault::new(Kind::MisplacedBreak(written), row.text) });
                for cells in row.cells.chunks(SIDE) {
                    joined.push((Row { text: row.text, cells: cells.to_vec() }, false));
                }
            } else {
                joined.push((row, true));
            }
        }
        joined
    }
}
