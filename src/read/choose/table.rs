//! Gathers the lines that belong together when their cells are not in rows of 16.

use crate::read::cut::records::Record;
use crate::read::divide::layout::Layout;
use crate::read::divide::misfits::is_misfit;
use crate::read::divide::split;
use crate::read::items::{count_steps, items};
use crate::read::limits::{HALF_A_ROW, LONG_RUN, MOST_SLIPS};
use crate::read::tally::Tally;
use crate::rules::{BOX_SIDE, CELLS, SIDE};
use crate::text::{between, count_line_ends, end_of, is_most, start_of};
use std::ops::Range;

/// Between two rows of a table there may be a rule or an empty line, and no more.
const MOST_LINE_ENDS: usize = 2;

pub struct Table<'a> {
    pub records: Range<usize>,
    /// The cells of each line. There is one at least.
    pub rows: Vec<Vec<&'a str>>,
    /// Whether a line above was left out as labels.
    has_heading: bool,
    /// If so, one more gap does not show that it has ended.
    has_gaps: bool,
}

impl<'a> Table<'a> {
    /// The table around the first of the records that `is_member` takes.
    pub fn of(text: &str, records: &[Record<'a>], layout: &Layout, is_member: fn(&Record) -> bool) -> Option<Self> {
        let mut members = (0..records.len()).filter(|&at| is_member(&records[at]));
        let first = members.next()?;
        let below_heading = members.next().filter(|_| is_labels(&records[first]));
        let start = top(records, below_heading.unwrap_or(first));
        let cells = |record: &Record<'a>| split::cells(layout.strip(record.text).body, layout.dialect);
        let mut table = Self {
            records: start..start + 1,
            rows: vec![cells(&records[start])],
            has_heading: start > first,
            has_gaps: false,
        };
        let mut total = table.width();
        for (at, record) in records.iter().enumerate().skip(start + 1) {
            let size = record.shape.size();
            if table.width() > LONG_RUN && total + size > CELLS && (table.rows.len() == 1 || size > LONG_RUN) {
                break;
            }
            let (row, is_drawing) = (cells(record), record.shape.is_drawing());
            // Of the lines that have no marks, a rule is passed over and an empty row counts.
            if is_drawing && (row.len() != table.width() || record.shape.words > 0) {
                continue;
            }
            let gap = between(text, end_of(text, records[table.records.end - 1].text), start_of(text, record.text));
            let is_last = is_member(record) && !records.get(at + 1).is_some_and(is_member);
            let is_left_over = is_last && count_line_ends(gap) == 1 && table.could_end_in(&row, total);
            if !is_left_over && !table.takes(&row, total, is_member(record) || is_drawing, count_line_ends(gap)) {
                break;
            }
            (total, table.records.end) = (total + row.len(), at + 1);
            table.has_gaps |= count_line_ends(gap) > 1;
            table.rows.push(row);
        }
        table.drop_outer_fields(layout.dialect.has_bars(), total);
        // A line that is all decoration would vanish.
        table.rows.iter().all(|row| !row.is_empty()).then_some(table)
    }

    /// A line joins if it is cells, or if it goes on as the others do, like the last 16 of 6 × 40 + 16. It does not if
    /// it is plainly something else: of another width after a gap, or whole by itself. `total` cells are above it.
    fn takes(&self, row: &[&str], total: usize, is_cells: bool, line_ends_above: usize) -> bool {
        let (width, follows_gap) = (self.width(), line_ends_above > 1);
        let is_done = self.is_other_square() || total == CELLS && !self.has_gaps;
        let is_nearly_done = total.abs_diff(CELLS) < SIDE && !self.has_gaps;
        let is_last_line = total + row.len() == CELLS && is_most(self.count_familiar(row), row.len());
        let ends_wrapped_row = width < SIDE && total % SIDE + row.len() == SIDE;
        let goes_on = (is_last_line || ends_wrapped_row || row.len() == width && !is_done)
            && !follows_gap
            && !row.iter().any(|cell| is_misfit(cell));
        let is_other_width = row.len().abs_diff(width) > BOX_SIDE || row.len() != width && self.rows.len() >= SIDE;
        let is_whole_by_itself = row.len() == CELLS || row.len() == SIDE && !is_last_line;
        let starts_another = is_other_width && (follows_gap || is_done || is_whole_by_itself)
            || (is_done || is_nearly_done) && follows_gap
            || total == CELLS && self.rows.last().is_some_and(|last| last.len() < width);
        (is_cells || goes_on) && !starts_another && line_ends_above <= MOST_LINE_ENDS
    }

    /// Whether a line is what a wrapped grid has beyond its 256 cells, which could be anywhere above it.
    fn could_end_in(&self, row: &[&str], total: usize) -> bool {
        let is_wrapped = total == CELLS && self.rows.len() > 1 && self.width() > SIDE;
        is_wrapped && (HALF_A_ROW..self.width()).contains(&row.len()) && self.count_familiar(row) == row.len()
    }

    fn count_familiar(&self, row: &[&str]) -> usize {
        row.iter().filter(|cell| self.rows.iter().any(|above| above.contains(cell))).count()
    }

    fn width(&self) -> usize {
        self.rows[0].len()
    }

    /// With its heading, which may be a first row that is in order.
    pub fn height(&self) -> usize {
        self.rows.len() + usize::from(self.has_heading)
    }

    /// Whether it is a whole puzzle of another size.
    fn is_other_square(&self) -> bool {
        let side = self.width();
        [self.rows.len(), self.height()].contains(&side)
            && side != SIDE
            && Tally::of(&self.rows.concat()).marks.len() <= side + MOST_SLIPS
    }

    /// An outer bar or a trailing comma makes an empty field that is no cell.
    fn drop_outer_fields(&mut self, has_bars: bool, total: usize) {
        let (height, width) = (self.rows.len(), self.width());
        let is_framed = has_bars && self.rows.iter().all(|row| row.first() == Some(&""));
        // The last of several lines may lack its comma.
        let open_ends = self.rows.iter().filter(|row| row.last() != Some(&"")).count();
        // In one line that has other empty cells, the last field is likely one too.
        let is_last_cell = height == 1 && !is_framed && self.rows[0][..width.saturating_sub(1)].contains(&"");
        if !is_last_cell && (is_framed || total != CELLS && height != width) && open_ends <= usize::from(height > 1) {
            for row in &mut self.rows {
                row.drain(..usize::from(is_framed));
                row.pop_if(|cell| cell.is_empty());
            }
        }
    }
}

/// The first rows of a small puzzle may be too empty to look like cells.
fn top(records: &[Record], start: usize) -> usize {
    let fields = records[start].shape.fields;
    let is_alike = |record: &Record| record.shape.fields.abs_diff(fields) <= 1 && (BOX_SIDE..SIDE).contains(&fields);
    let above = (0..start).rev().filter(|&at| !records[at].shape.is_drawing());
    above.take_while(|&at| is_alike(&records[at])).last().unwrap_or(start)
}

fn is_labels(line: &Record) -> bool {
    let items = if line.shape.size() < LONG_RUN { items(line.text) } else { return false };
    let steps = count_steps(&items);
    steps + MOST_SLIPS >= items.len() && steps >= BOX_SIDE
}
