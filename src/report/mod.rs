//! A judgement as callers see it: with words, and with places in the text.

mod locate;
mod notes;
mod phrases;
mod problems;

pub use locate::Locator;
pub use phrases::quote;

use crate::alphabet;
use crate::finding::{Fault, Kind, MOST_FAULTS};
use crate::judge::Judgement;
use crate::rules::{Position, SIDE, Unit};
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

/// The verdict of a [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-full", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Status {
    /// Every cell is filled and no rule is broken.
    Valid,
    /// A rule is broken.
    Invalid,
    /// Cells are empty, and no rule is broken so far.
    Incomplete,
    /// The input is not one 16x16 grid.
    Unreadable,
}

/// One cell of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-full", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Cell<'a> {
    /// As it was written; `None` for an empty cell.
    pub entry: Option<&'a str>,
    /// The entry, or the mark of an empty cell; `None` in a board and where a row is short.
    pub span: Option<Span>,
}

/// A place in a text: `&text[span.start..span.end]`, unless [`Options::span_unit`](crate::Options::span_unit) asks
/// for another unit than bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-full", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Span {
    /// The offset of its start.
    pub start: usize,
    /// The offset just past its end.
    pub end: usize,
    /// Counted from 1.
    pub line: usize,
    /// In the same unit as the offsets, counted from 1.
    pub column: usize,
}

/// One mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-full", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Problem {
    /// Stable and in kebab-case. Later releases may add codes.
    pub code: &'static str,
    /// A sentence for a puzzler. Later releases may reword it.
    pub message: String,
    /// The cells that take part.
    pub cells: Vec<Position>,
    /// The rows, columns and boxes to light.
    pub units: Vec<Unit>,
    /// The place to fix; `None` in a board.
    pub span: Option<Span>,
}

/// One thing that was assumed in reading.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-full", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Note {
    /// Stable and in kebab-case. Later releases may add codes.
    pub code: &'static str,
    /// A sentence for a puzzler. Later releases may reword it.
    pub message: String,
}

impl<'a> Report<'a> {
    pub(crate) fn new(judgement: &Judgement<'a>, mut locator: Locator) -> Self {
        let Judgement { text, sheet, grid, .. } = judgement;
        let span = text.and_then(|text| locator.span(text));
        let cell = |(&written, entry): (&Option<&'a str>, &Option<u8>)| Cell {
            entry: entry.and(written),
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
            alphabet::fill(&mut entries, grid, sheet.list);
        }
        sort(&mut entries, |a, b| alphabet::precedes(a, b));
        Self {
            status: judgement.status(),
            problems: problems.collect(),
            truncated: faults.len() > MOST_FAULTS,
            notes: sheet.assumed.iter().map(|&assumed| notes::word(assumed, &locator)).collect(),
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

impl Problem {
    pub(crate) fn new(fault: &Fault, span: Option<Span>) -> Self {
        let (code, message) = problems::word(fault);
        let cells = fault.cells.iter().map(|&cell| Position::of(cell)).collect();
        Self { code, message, cells, units: fault.unit.map(Unit::of).into_iter().collect(), span }
    }
}
