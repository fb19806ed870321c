//! Drives the stages: goes through a text grid by grid, with a window of a few records.

use super::choose::costs::{OTHER_COUNT, Role};
use super::choose::readings::{Reading, Watcher, choose};
use super::choose::roles::Beyond;
use super::classify::line::{Gap, Line};
use super::cut::records::Record;
use super::find::screen::Screened;
use super::items::is_size;
use super::limits::{HALF_A_ROW, LONG_RUN, MOST_OF_A_ROW, MOST_SLIPS};
use crate::finding::Kind;
use crate::rules::{CELLS, SIDE};
use crate::text::spanning;

/// How many records to keep above the first that looks like cells: enough for empty rows with a rule below each.
const MOST_ABOVE: usize = 3 * SIDE;
/// What the window holds from there on, by `weight`: two grids with their lists.
const WINDOW: usize = 2 * (SIDE + 1) * ROW_WEIGHT;
const ROW_WEIGHT: usize = 8;
/// After so many readings in succession that are far from a grid, only a likely grid is worth a reading.
const PATIENCE: usize = 8;

pub struct Grids<'a> {
    text: &'a str,
    records: Screened<'a>,
    window: Vec<Record<'a>>,
    is_first: bool,
    /// Whether the last grid had no list.
    lacks_lists: bool,
    /// Whether any grid had none.
    pub has_grid_without_list: bool,
    failures: usize,
    pub skipped: Skipped<'a>,
}

/// The prose around and between the rows.
#[derive(Default)]
pub struct Skipped<'a> {
    pub first: Option<&'a str>,
    pub count: usize,
    pub size_line: Option<&'a str>,
}

impl<'a> Skipped<'a> {
    fn add(&mut self, record: Record<'a>, text: &str) {
        if is_size(record.text) && !record.shares_line_with(SIDE, text) {
            self.size_line.get_or_insert(record.text);
        } else if !record.shape.is_drawing() {
            self.first.get_or_insert(record.text);
            self.count += 1;
        }
    }
}

impl<'a> Grids<'a> {
    /// The next reading, and the part of the text from its first line to its last.
    pub fn next(&mut self, watch: Watcher<'_, 'a>) -> Option<(Reading<'a>, &'a str)> {
        if !self.skip_to_cells() {
            if !self.is_first {
                self.window.drain(..).for_each(|record| self.skipped.add(record, self.text));
                return None;
            }
            // An empty grid, or one with a few unusual entries, has no line that shows what it is.
            *self = Self { records: Screened::of(self.text).without_looking_ahead(), ..Self::of(self.text) };
        }
        self.is_first = false;
        let beyond = self.fill_window();
        let mut reading = choose(self.text, &self.window, beyond, watch)?;
        if let Ok(found) = &reading.grid {
            let list = found.lines(Role::List).next();
            // Among grids that have no lists, a row's worth of entries in no order is what is left of a grid.
            // One that is there twice stays with its own.
            let is_leftover = |&(at, line): &(usize, &Line)| {
                let next = found.page.lines.get(at + 1);
                self.lacks_lists
                    && line.is_cells()
                    && next.is_none_or(|next| next.gap != Gap::None || next.divided.cells != line.divided.cells)
                    && found.page.heading(at).is_some_and(|heading| !heading.is_in_order)
            };
            match list.filter(is_leftover) {
                Some((at, _)) => {
                    reading = Reading { cost: OTHER_COUNT, records: at..at + 1, grid: Err(Kind::NoGrid), ..reading }
                }
                None => self.lacks_lists = list.is_none(),
            }
            self.has_grid_without_list |= self.lacks_lists;
        }
        let (first, mut last) = (self.window[reading.records.start].text, self.window[reading.records.end - 1].text);

        let roles = reading.grid.as_ref().map_or([].as_slice(), |found| &found.roles.roles);
        for (at, record) in self.window.iter_mut().enumerate().take(roles.len()) {
            if at < reading.records.end && roles[at] == Role::Skipped {
                self.skipped.add(*record, self.text);
            }
            // What this reading took for rows of the next grid must be accounted for.
            record.looks_like_cells |= roles[at] == Role::Row && !record.shape.is_drawing();
        }
        self.window.drain(..reading.records.end);
        self.failures = if reading.grid.is_err() || reading.cost >= OTHER_COUNT { self.failures + 1 } else { 0 };
        // What is passed over here joins a part that is a problem anyway.
        while let Some(at) = (self.failures >= PATIENCE).then(|| self.next_unlikely_cells()).flatten() {
            last = self.window[at].text;
            self.window.drain(..=at);
        }
        Some((reading, spanning(self.text, first, last)))
    }

    pub fn of(text: &'a str) -> Self {
        Self {
            text,
            records: Screened::of(text),
            window: Vec::new(),
            is_first: true,
            lacks_lists: false,
            has_grid_without_list: false,
            failures: 0,
            skipped: Skipped::default(),
        }
    }

    fn skip_to_cells(&mut self) -> bool {
        let mut is_found = self.window.iter().any(|record| record.looks_like_cells);
        while let Some(record) = (!is_found).then(|| self.records.next()).flatten() {
            if self.window.len() >= 2 * MOST_ABOVE {
                self.window.drain(..MOST_ABOVE).for_each(|record| self.skipped.add(record, self.text));
            }
            is_found = record.looks_like_cells;
            self.window.push(record);
        }
        is_found
    }

    /// Where the next cells are in the window, unless they are likely to start a 16x16 grid.
    fn next_unlikely_cells(&mut self) -> Option<usize> {
        self.skip_to_cells();
        let at = self.window.iter().position(|record| record.looks_like_cells)?;
        let size = self.window[at].shape.size();
        let is_row = |record: &&Record| record.looks_like_cells && record.shape.size() == size;
        let is_likely = size.abs_diff(CELLS) < SIDE
            || size.abs_diff(SIDE) <= MOST_SLIPS && {
                self.fill_window();
                self.window[at..].iter().take(2 * SIDE).filter(is_row).count() >= MOST_OF_A_ROW
            };
        (!is_likely).then_some(at)
    }

    fn fill_window(&mut self) -> Beyond {
        let mut held: usize = self.window.iter().skip_while(|record| !record.looks_like_cells).map(weight).sum();
        while held < WINDOW {
            let Some(record) = self.records.next() else { return Beyond::Nothing };
            held += weight(&record);
            self.window.push(record);
        }
        Beyond::Unseen
    }
}

/// Code and rules count for little, since each row may come with several pieces of them.
fn weight(record: &Record) -> usize {
    match record.looks_like_cells {
        true => ROW_WEIGHT * (record.shape.size() / LONG_RUN * HALF_A_ROW).max(1),
        false if record.shape.is_drawing() => ROW_WEIGHT / 8,
        false => ROW_WEIGHT / 4,
    }
}
