//! A record as one layout divides it.

use crate::read::cut::records::Record;
use crate::read::divide::layout::Divided;
use crate::read::divide::misfits::is_misfit;
use crate::rules::{CELLS, SIDE};
use crate::text::{between, end_of, start_of};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineKind {
    /// Sixteen cells, or all 256.
    Row,
    /// Cells, but too few or too many.
    Damaged,
    /// Sixteen empty cells, or else a rule or a gap.
    Empty,
    /// Sixteen cells that are not in the grid's marks: a row only if the grid needs one here.
    Unsure,
    /// Marks of the grid, but so few that they could be a number or a word.
    Stray,
    /// A few of the grid's blanks: a cut row, or else a rule.
    Blanks,
    Drawing,
    Prose,
}

/// What sets a line apart from the row before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    None,
    /// As much as there is between any two bands of boxes.
    Band,
    Break,
    /// Markdown's rule is below it, so a new table starts here.
    TableHead,
}

pub struct Line<'a> {
    pub record: Record<'a>,
    pub divided: Divided<'a>,
    pub kind: LineKind,
    pub gap: Gap,
    /// Whether its gap comes four rows after the gap before, as it does below a band that has a row too many or too few.
    pub follows_whole_band: bool,
    /// How many rows it is worth: none if it ends on the next line, two if a line break was lost.
    pub rows: usize,
    pub misfits: usize,
}

impl<'a> Line<'a> {
    pub fn new(record: Record<'a>, divided: Divided<'a>) -> Self {
        let misfits = divided.cells.iter().filter(|cell| is_misfit(cell)).count();
        Self { record, divided, kind: LineKind::Row, gap: Gap::None, follows_whole_band: false, rows: 1, misfits }
    }

    pub fn width(&self) -> usize {
        self.divided.cells.len()
    }

    /// Whether it holds all the rows.
    pub fn is_run(&self) -> bool {
        self.width().abs_diff(CELLS) < SIDE
    }

    /// Whether it is as long as a row or a grid.
    pub fn is_whole(&self) -> bool {
        self.width() == SIDE || self.is_run()
    }

    /// Whether it is surely cells, and so cannot be skipped.
    pub fn is_cells(&self) -> bool {
        matches!(self.kind, LineKind::Row | LineKind::Damaged)
    }

    /// Whether it is a row unless something speaks against that.
    pub fn is_likely_row(&self) -> bool {
        self.is_cells() || matches!(self.kind, LineKind::Empty | LineKind::Unsure)
    }

    /// The text from the end of this line to the start of a later one.
    pub fn up_to(&self, later: &Line, text: &'a str) -> &'a str {
        between(text, end_of(text, self.record.text), start_of(text, later.record.text))
    }
}
