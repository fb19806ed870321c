//! A judgement as callers see it: with words, and with places in the text.

mod locate;
mod notes;
mod phrases;
mod problems;

pub use locate::{Locator, Span};
pub use notes::Note;
pub use phrases::quote;
pub use problems::Problem;

use crate::alphabet;
use crate::finding::{Fault, Kind, MOST_FAULTS, Status};
use crate::judge::Judgement;
use crate::rules::SIDE;
use crate::text::sort;

/// What [`check`](crate::check) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-full", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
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
    /// The grid's 16 entries, in order. Any that it lacks come from the list or from the usual alphabets.
    pub entries: Vec<String>,
    /// How many grids `span` holds: 1 unless the problem is `several-grids`.
    pub grid_count: usize,
    /// The part of the text that this report is about.
    pub span: Option<Span>,
}

/// One cell of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-full", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Cell<'a> {
    /// As it was written; `None` for an empty cell.
    pub entry: Option<&'a str>,
    /// What the puzzle has in this cell, as the input spells it.
    pub given: Option<&'a str>,
    /// The entry, or the mark of an empty cell; `None` in a board and where a row is short.
    pub span: Option<Span>,
}

impl<'a> Report<'a> {
    pub(crate) fn new(judgement: &Judgement<'a>, mut locator: Locator) -> Self {
        let Judgement { text, sheet, grid, .. } = judgement;
        let span = text.and_then(|text| locator.span(text));
        let cell = |(&written, entry): (&Option<&'a str>, &Option<u8>)| Cell {
            entry: entry.and(written),
            given: None,
            span: written.and_then(|written| locator.span(written)),
        };
        let cells: Vec<Cell> = sheet.cells.iter().zip(&grid.cells).map(cell).collect();

        let mut faults: Vec<&Fault> = sheet.faults.iter().collect();
        let place = |fault: &Fault| match text {
            Some(_) => fault.at.as_ptr() as usize,
            None => fault.cells.first().copied().or(fault.unit.map(|row| row * SIDE)).unwrap_or(0),
        };
        sort(&mut faults, |a, b| place(a) < place(b));
        let problems = faults.iter().take(MOST_FAULTS).map(|fault| Problem::new(fault, locator.span(fault.at)));

        let mut entries: Vec<String> =
            judgement.sound_entries().take(SIDE).map(|(_, entry)| entry.text.into()).collect();
        if !cells.is_empty() {
            judgement.fill_names(&mut entries);
        }
        sort(&mut entries, |a, b| alphabet::precedes(a, b));
        Self {
            status: judgement.status(),
            problems: problems.collect(),
            truncated: faults.len() > MOST_FAULTS,
            notes: sheet.assumed.iter().map(|&assumed| Note::new(assumed, &locator)).collect(),
            grid_count: if let Some(Kind::SeveralGrids(count)) = faults.first().map(|fault| fault.kind) {
                count
            } else {
                1
            },
            span,
            cells,
            entries,
        }
    }
}
