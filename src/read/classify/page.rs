//! The records of the window, as one layout sees them.

use super::gaps::{mark_broken_rows, mark_gaps, mark_numbered_titles, mark_openers, shorten_open_row};
use super::heading::{Heading, HeadingKind, items_of};
use super::kinds::GridMarks;
use super::line::{Gap, Line, LineKind};
use crate::alphabet::is_usual_blank;
use crate::read::dialects::Cells;
use crate::read::divide::layout::Layout;
use crate::read::limits::{HALF_A_ROW, LONG_RUN, MOST_FOR_AN_ENTRY};
use crate::read::tally::Tally;
use crate::rules::{BOX_SIDE, CELLS, SIDE};
use crate::text::{after, before, count_line_ends, is_space, start_of};
use std::cell::Cell;

pub struct Page<'a> {
    pub text: &'a str,
    pub layout: Layout,
    pub lines: Vec<Line<'a>>,
    pub marks: GridMarks<'a>,
    /// Each is worked out when it is first asked for, as few ever are.
    headings: Vec<Cell<Option<Option<Heading>>>>,
}

impl<'a> Page<'a> {
    pub fn new(text: &'a str, layout: Layout, mut lines: Vec<Line<'a>>) -> Self {
        if layout.dialect.cells == Cells::Placed {
            shorten_open_row(&mut lines);
        }
        let marks = GridMarks::of(&lines);
        for line in &mut lines {
            line.kind = marks.kind_of(line, layout.dialect.cells == Cells::Packed);
        }
        mark_openers(text, &mut lines);
        mark_numbered_titles(&mut lines);
        mark_broken_rows(&mut lines);
        mark_gaps(text, &mut lines);
        Self { text, layout, headings: vec![Cell::new(None); lines.len()], lines, marks }
    }

    pub fn heading(&self, at: usize) -> Option<Heading> {
        let (line, below) = (&self.lines[at], &self.lines[at + 1..]);
        if self.headings[at].get().is_none() && !line.is_run() {
            self.headings[at].set(Some(Heading::of(self.text, line, below, &self.marks, self.layout.has_row_labels())));
        }
        self.headings[at].get().flatten()
    }

    pub fn items(&self, at: usize) -> Vec<&'a str> {
        items_of(&self.lines[at], &self.lines[at + 1..])
    }

    /// Ends the page where cells start that are plainly in another layout, and says whether it did.
    pub fn end_at_other_layout(&mut self) -> bool {
        let (mut start, mut cells) = (0, 0);
        for (at, line) in self.lines.iter().enumerate().filter(|(_, line)| line.is_cells()) {
            let is_other = line.width().abs_diff(SIDE) > BOX_SIDE || line.misfits > HALF_A_ROW;
            start = if cells == 0 { at } else { start };
            cells = if is_other { cells + line.record.shape.size().max(1) } else { 0 };
            if cells > LONG_RUN {
                // The list above this grid's successor need not look like a row of this layout.
                let is_list = start < at
                    && self.lines[start].kind == LineKind::Damaged
                    && self.heading(start).is_some_and(|heading| heading.kind == HeadingKind::List);
                self.lines.truncate(start + usize::from(is_list));
                return true;
            }
        }
        false
    }

    /// Whether the first rows are those of several grids with no gap between them, and not just a few too many.
    pub fn has_unparted_grids(&self) -> bool {
        let rows = self.lines.iter().skip_while(|line| !line.is_cells()).skip(1);
        let rows = rows.take_while(|line| matches!(line.gap, Gap::None | Gap::Band)).filter(|line| line.is_cells());
        let first = self.lines.first().filter(|line| line.is_cells());
        let above = first.map_or("", |first| before(self.text, start_of(self.text, first.record.text)));
        let last_row = above.trim_end_matches(is_space);
        let follows_grid = !last_row.is_empty() && count_line_ends(after(above, last_row.len())) == 1;
        rows.count() >= if follows_grid { SIDE } else { SIDE + HALF_A_ROW }
    }

    /// Whether the 16 rows that end at a line have so few repeats in their columns that they belong together.
    pub fn ends_fitting_rows(&self, at: usize) -> bool {
        let rows =
            self.lines[..=at].iter().rev().filter(|line| line.is_likely_row() && line.width() == SIDE).take(SIDE);
        let mut cells = Vec::with_capacity(CELLS);
        rows.for_each(|row| cells.extend_from_slice(&row.divided.cells));
        let tally = Tally::of(&cells);
        let (mut columns_of, mut repeats) = ([0u16; CELLS], 0);
        for (cell, index) in tally.cells.iter().flatten().map(|&index| usize::from(index)).enumerate() {
            let (mark, column) = (tally.marks[index], 1 << (cell % SIDE));
            repeats += usize::from(
                columns_of[index] & column != 0 && mark.count <= MOST_FOR_AN_ENTRY && !is_usual_blank(mark.text),
            );
            columns_of[index] |= column;
        }
        cells.len() == CELLS && repeats <= BOX_SIDE
    }
}
