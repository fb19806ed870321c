//! Gathers the lines that belong together when their cells are not in rows of 16.

use crate::read::classify::items::{could_be_list, counts_up, items};
use crate::read::cut::records::Record;
use crate::read::divide::layout::Layout;
use crate::read::divide::misfits::is_misfit;
use crate::read::divide::split;
use crate::read::limits::{LONG_RUN, MOST_SLIPS};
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
    /// Whether a line above was left out as a list or labels.
    has_heading: bool,
}

impl<'a> Table<'a> {
    /// The table around the first of the records that `is_member` takes.
    pub fn of(text: &str, records: &[Record<'a>], layout: &Layout, is_member: fn(&Record) -> bool) -> Option<Self> {
        let mut members = (0..records.len()).filter(|&at| is_member(&records[at]));
        let first = members.next()?;
        let below_heading = members.next().filter(|&second| is_heading(&records[first], &records[second]));
        let start = top(records, below_heading.unwrap_or(first));
        let cells = |record: &Record<'a>| split::cells(layout.strip(record.text).body, layout.dialect);
        let mut table =
            Self { records: start..start + 1, rows: vec![cells(&records[start])], has_heading: start > first };
        let (width, mut total, mut has_gaps) = (table.rows[0].len(), table.rows[0].len(), false);
        // Eight lines of 32 are a grid, unless they are a quarter of a 32x32.
        let size = records[start].shape.size();
        let is_square = records[start..].iter().filter(|other| other.shape.size() == size).count() == width;

        // A line joins if it looks like cells, or if it goes on as the others do, like the last 16 of 6 × 40 + 16.
        // The table ends before a line that is plainly something else: of another width after a gap, or whole by itself.
        for (at, record) in records.iter().enumerate().skip(start + 1) {
            if width > LONG_RUN && total + record.shape.size() > CELLS {
                break;
            }
            let (row, is_drawing) = (cells(record), record.shape.is_drawing());
            // Of the lines that have no marks, a rule is passed over and an empty row counts.
            if is_drawing && (row.len() != width || record.shape.words > 0 && layout.dialect.has_bars()) {
                continue;
            }
            let gap = between(text, end_of(text, records[table.records.end - 1].text), start_of(text, record.text));
            let (follows_gap, is_other_width) = (
                count_line_ends(gap) > 1,
                row.len().abs_diff(width) > BOX_SIDE || row.len() != width && table.rows.len() >= SIDE,
            );
            let is_done = table.is_other_square() || total == CELLS && !has_gaps && !is_square;
            let goes_on = !follows_gap && !row.iter().any(|cell| is_misfit(cell));
            let is_familiar = |cell: &&&str| table.rows.iter().any(|above| above.contains(cell));
            let is_last_line =
                goes_on && total + row.len() == CELLS && is_most(row.iter().filter(is_familiar).count(), row.len());
            let ends_wrapped_row = goes_on
                && !total.is_multiple_of(SIDE)
                && total % SIDE + row.len() == SIDE
                && width < SIDE
                && !is_square;
            let belongs = is_member(record)
                || is_drawing
                || is_last_line
                || ends_wrapped_row
                || goes_on && row.len() == width && !is_done;
            let is_whole_by_itself = row.len() == CELLS || row.len() == SIDE && !is_last_line;
            let starts_another = is_other_width && (follows_gap || is_done || is_whole_by_itself);
            if !belongs || starts_another || is_done && follows_gap || count_line_ends(gap) > MOST_LINE_ENDS {
                break;
            }
            (total, table.records.end, has_gaps) = (total + row.len(), at + 1, has_gaps || follows_gap);
            table.rows.push(row);
        }
        table.drop_outer_fields(layout.dialect.has_bars(), total);
        // A line that is all decoration would vanish.
        table.rows.iter().all(|row| !row.is_empty()).then_some(table)
    }

    /// With its heading, which may be a first row that is in order.
    pub fn height(&self) -> usize {
        self.rows.len() + usize::from(self.has_heading)
    }

    /// Whether it is a whole puzzle of another size.
    fn is_other_square(&self) -> bool {
        let side = self.rows[0].len();
        [self.rows.len(), self.height()].contains(&side)
            && side != SIDE
            && Tally::of(&self.rows.concat()).marks.len() <= side + MOST_SLIPS
    }

    /// An outer bar or a trailing comma makes an empty field that is no cell.
    fn drop_outer_fields(&mut self, has_bars: bool, total: usize) {
        let (height, width) = (self.rows.len(), self.rows[0].len());
        let is_framed = has_bars && self.rows.iter().all(|row| row.first() == Some(&""));
        // The last of several lines may lack its comma.
        let open_ends = self.rows.iter().filter(|row| row.last() != Some(&"")).count();
        if width > 1 && (is_framed || total != CELLS && height != width) && open_ends <= usize::from(height > 1) {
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

fn is_heading(line: &Record, next: &Record) -> bool {
    let items = if line.shape.size() < LONG_RUN { items(line.text) } else { return false };
    counts_up(&items) + MOST_SLIPS >= items.len() && counts_up(&items) >= BOX_SIDE
        || could_be_list(&items) && next.shape.size().abs_diff(line.shape.size()) > 1
}
