//! The records of the window, as one layout sees them.

use super::gaps::{mark_broken_rows, mark_gaps};
use super::heading::{Heading, HeadingKind, items_of};
use super::kinds::GridMarks;
use super::line::{Line, LineKind};
use crate::read::divide::dialects::Cells;
use crate::read::divide::layout::Layout;
use crate::read::limits::{HALF_A_ROW, LONG_RUN};
use crate::rules::{BOX_SIDE, SIDE};
use crate::text::count_line_ends;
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
        let marks = GridMarks::of(&lines);
        for line in &mut lines {
            line.kind = marks.kind_of(line, layout.dialect.cells == Cells::Packed);
        }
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

    /// Whether a line is right below the last row of the page.
    pub fn trails_grid(&self, at: usize) -> bool {
        let is_right_above =
            |above: &Line| above.is_cells() && count_line_ends(above.up_to(&self.lines[at], self.text)) == 1;
        self.lines[..at].last().is_some_and(is_right_above) && !self.lines[at..].iter().any(Line::is_cells)
    }
}
