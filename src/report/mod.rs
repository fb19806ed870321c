//! A judgement as callers see it: with words, and with places in the text.

mod codes;
mod locate;
mod notes;
mod phrases;
mod problems;

pub use codes::{NoteCode, ProblemCode};
pub use locate::{Locator, Span};
pub use notes::Note;
pub use phrases::{Named, cell, counted, joint, quote, quote_entry};
pub use problems::{Problem, word};

use crate::alphabet;
use crate::finding::{Fault, Kind, MOST_FAULTS, Status};
use crate::judge::Judgement;
use crate::rules::SIDE;
use crate::settings::Settings;

/// The judgement on one grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Report<'a> {
    /// The verdict.
    pub status: Status,
    /// 256 in reading order, or none.
    pub cells: Vec<Cell<'a>>,
    /// In the order of the text.
    pub problems: Vec<Problem>,
    /// Whether there were more problems than the cap of 500.
    pub truncated: bool,
    /// One for each thing that was assumed.
    pub notes: Vec<Note>,
    /// The grid's 16 entries, in order. Any that it lacks come from the options, the list or the usual alphabets.
    pub entries: Vec<String>,
    /// How many grids the whole text holds.
    pub grid_count: usize,
    /// The part of the text that this report is about. A board has none.
    pub span: Option<Span>,
}

/// One cell of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Cell<'a> {
    /// As it was written. An empty cell has none.
    pub entry: Option<&'a str>,
    /// What the puzzle has in this cell, as the input spells it. It equals `entry` where that is kept.
    pub given: Option<&'a str>,
    /// The entry, or the mark of an empty cell. There is none in a board, or where a row is short.
    pub span: Option<Span>,
}

impl<'a> Report<'a> {
    pub(crate) fn new(judgement: &Judgement<'a>, mut locator: Locator) -> Self {
        let Judgement { text, sheet, grid, .. } = judgement;
        let span = text.and_then(|text| locator.span(text));
        let cell = |(&written, entry): (&Option<&'a str>, &Option<u16>)| Cell {
            entry: entry.and(written),
            given: None,
            span: written.and_then(|written| locator.span(written)),
        };
        let mut cells: Vec<Cell> = sheet.cells.iter().zip(&grid.cells).map(cell).collect();
        for (at, (cell, given)) in cells.iter_mut().zip(&grid.givens).enumerate() {
            cell.given = if grid.keeps_given(at) {
                cell.entry
            } else {
                given.map(|given| grid.entries[usize::from(given)].text)
            };
        }

        let mut faults: Vec<&Fault> = sheet.faults.iter().collect();
        let place = |fault: &Fault| match text {
            _ if matches!(fault.kind, Kind::BadPuzzle) => 0,
            Some(_) => fault.at.as_ptr() as usize,
            None => fault.cells.first().copied().or(fault.unit.map(|row| row * SIDE)).unwrap_or(0),
        };
        faults.sort_by_key(|fault| place(fault));
        let problems = faults.iter().take(MOST_FAULTS).map(|fault| Problem::at(fault, &mut locator));

        let mut entries: Vec<String> =
            judgement.sound_entries().take(SIDE).map(|(_, entry)| entry.text.into()).collect();
        if !cells.is_empty() {
            judgement.fill_names(&mut entries);
        }
        entries.sort_by(|a, b| alphabet::compare(a, b));
        let grid_count = |fault: &&Fault| if let Kind::SeveralGrids(count) = fault.kind { Some(count) } else { None };
        Self {
            status: judgement.status(),
            problems: problems.collect(),
            truncated: faults.len() > MOST_FAULTS,
            notes: sheet.assumed.iter().map(|&assumed| Note::new(assumed, &locator)).collect(),
            grid_count: faults.iter().find_map(grid_count).unwrap_or(1),
            span,
            cells,
            entries,
        }
    }

    /// Adds what only the settings know: the entries as they were stated, and the doubts about the puzzle.
    pub(crate) fn under(mut self, settings: &Settings) -> Self {
        if let Some(stated) = &settings.options.entries {
            self.entries = stated.iter().map(|&entry| entry.into()).collect();
        }
        for doubt in settings.sound_puzzle().iter().flat_map(|puzzle| &puzzle.doubts) {
            self.notes.push(Note::on_puzzle(doubt));
        }
        self
    }
}
