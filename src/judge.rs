//! Applies the rules to what was read.

use crate::alphabet::precedes;
use crate::finding::{Fault, Kind};
use crate::options::{Input, Options};
use crate::read::{Entry, Grid, Sheet, read};
use crate::report::Status;
use crate::rules::{CELLS, Characters, LONGEST_ENTRY, SIDE, UNIT_CELLS, UNITS, cells_of};
use crate::text::{is_longer_than, sort};
use std::mem::replace;

/// An input, read and judged. The faults of both steps are in the sheet.
pub struct Judgement<'a> {
    pub sheet: Sheet<'a>,
    pub grid: Grid<'a>,
    /// The entry in each cell, or `UNSURE` if it is empty or damage to its row may have shifted it there.
    sure: [u16; CELLS],
}

const UNSURE: u16 = CELLS as u16;

impl<'a> Judgement<'a> {
    pub fn of(input: Input<'a>, options: &Options<'a>) -> Self {
        let (sheet, grid) = read(input, options);
        let mut sure = [UNSURE; CELLS];
        for (cell, sure) in sure.iter_mut().enumerate() {
            if let (Some(entry), 1) = (grid.cells[cell], sheet.sound_rows >> (cell / SIDE) & 1) {
                *sure = entry.into();
            }
        }
        let mut judgement = Self { sheet, grid, sure };
        judgement.judge_entries();
        judgement.judge_units();
        judgement
    }

    pub fn status(&self) -> Status {
        let faults = &self.sheet.faults;
        if faults.iter().any(Fault::is_about_shape) {
            Status::Unreadable
        } else if !faults.is_empty() {
            Status::Invalid
        } else if self.grid.cells.contains(&None) {
            Status::Incomplete
        } else {
            Status::Valid
        }
    }

    /// A cell's mark as it was written.
    pub fn written(&self, cell: usize) -> &'a str {
        self.sheet.cells.get(cell).copied().flatten().unwrap_or_default()
    }

    /// Why this cannot be an entry, whatever the rest of the grid holds.
    fn flaw(&self, entry: &str) -> Option<Kind<'a>> {
        if self.sheet.list.is_some_and(|list| list.usable.spells(entry)) && entry.len() <= LONGEST_ENTRY {
            return None;
        }
        let is_unusable = |&character: &char| match self.sheet.list {
            Some(list) => !u8::try_from(character).is_ok_and(|byte| list.usable.has(byte)),
            // U+FFFD stands for any bytes that were not text, so two of them need not be the same entry.
            None => character.is_control() || character == char::REPLACEMENT_CHARACTER,
        };
        if let Some(character) = entry.chars().find(is_unusable) {
            let is_listable = u8::try_from(character).is_ok_and(|byte| Characters::ALLOWED.has(byte));
            return Some(Kind::Unusable { character, is_listable });
        }
        is_longer_than(entry, LONGEST_ENTRY).then_some(Kind::TooLong)
    }

    /// The entries that break no rule of their own, with their indices, the most frequent first.
    pub fn sound_entries(&self) -> impl Iterator<Item = (usize, &Entry<'a>)> {
        self.grid.entries.iter().enumerate().filter(|(_, entry)| self.flaw(entry.text).is_none())
    }

    /// Those of these cells that surely hold an entry.
    fn holding(&self, entry: usize, cells: &mut dyn Iterator<Item = usize>) -> Vec<usize> {
        cells.filter(|&cell| usize::from(self.sure[cell]) == entry).collect()
    }

    fn judge_entries(&mut self) {
        for (index, entry) in self.grid.entries.iter().enumerate() {
            let Some(kind) = self.flaw(entry.text).or((index >= SIDE).then_some(Kind::ExtraEntry)) else { continue };
            let cells = self.holding(index, &mut (0..CELLS));
            if let Some(&first) = cells.first() {
                let fault = Fault { cells, lacks: self.lacks(first / SIDE), ..Fault::new(kind, self.written(first)) };
                self.sheet.faults.push(fault);
            }
        }
    }

    fn judge_units(&mut self) {
        // With a row too many or too few, only the rows themselves are sure.
        let units = if self.sheet.has_all_rows { UNITS } else { SIDE };
        let first_repeat = self.sheet.faults.len();
        let mut clashes = [0u8; CELLS];
        // For each entry, the unit in which it was last seen, and in which it was last reported.
        let (mut seen_in, mut reported_in) = ([UNITS as u8; CELLS + 1], [UNITS as u8; CELLS]);
        for step in 0..units * SIDE {
            let unit = step / SIDE;
            let entry = usize::from(self.sure[usize::from(UNIT_CELLS[unit][step % SIDE])]);
            let is_repeat = replace(&mut seen_in[entry], unit as u8) == unit as u8 && entry != usize::from(UNSURE);
            if is_repeat && replace(&mut reported_in[entry], unit as u8) != unit as u8 {
                let cells = self.holding(entry, &mut cells_of(unit));
                cells.iter().for_each(|&cell| clashes[cell] += 1);
                let fault = Fault { cells, unit: Some(unit), lacks: self.lacks(unit), ..Fault::new(Kind::Repeat, "") };
                self.sheet.faults.push(fault);
            }
        }
        // Point at the cell that is in the most clashes, as it is the likeliest to be wrong.
        for fault in self.sheet.faults.iter_mut().skip(first_repeat) {
            let suspect = fault.cells.iter().max_by_key(|&&cell| clashes[cell]);
            fault.at = suspect.and_then(|&cell| self.sheet.cells[cell]).unwrap_or_default();
        }
    }

    /// Which of the grid's 16 entries a full unit does not hold.
    fn lacks(&self, unit: usize) -> Vec<&'a str> {
        let mut is_held = [false; CELLS + 1];
        cells_of(unit).for_each(|cell| is_held[usize::from(self.sure[cell])] = true);
        let mut lacks = Vec::new();
        for (index, entry) in self.grid.entries.iter().enumerate() {
            if index < SIDE && !is_held[index] && !is_held[usize::from(UNSURE)] {
                lacks.push(entry.text);
            }
        }
        sort(&mut lacks, |a, b| precedes(a, b));
        lacks
    }
}
