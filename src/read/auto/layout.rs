//! How one dialect would find the 16 cells in each row of a grid: what it strips, and which columns it skips.

use super::decoration::{Edge, End, starts_with_bar, within_frame, without_remark};
use super::dialects::{Cells, Dialect, SEPARATORS, WHITE_SPACE};
use super::limits::{HALF_A_ROW, MOST_SLIPS};
use super::split;
use super::tokens::tokens;
use crate::rules::{BOX_SIDE, Characters, LONGEST_ENTRY, SIDE};
use crate::text::{after, before, commonest, end_of, is_longer_than, start_of, trim};

/// What is left in a cell of a separator, a tag or a comment mark that was not understood.
const RESIDUE: Characters = SEPARATORS.with(Characters::of("<>#%/\\")).without(Characters::of(":;"));

#[derive(Clone, Copy)]
pub struct Layout {
    pub dialect: &'static Dialect,
    pub left: Edge,
    right: Edge,
    is_closed_frame: bool,
    pub margins: Margins,
}

/// The empty columns of a table that is wider than 16.
#[derive(Clone, Copy, Default)]
pub struct Margins {
    left: usize,
    right: usize,
    between_boxes: bool,
    /// Whether the 16 columns could as well be others.
    pub is_doubtful: bool,
}

/// A record as a layout divides it.
#[derive(Clone, Default)]
pub struct Divided<'a> {
    pub cells: Vec<&'a str>,
    pub label: Option<&'a str>,
    /// The record without its decoration.
    pub body: &'a str,
}

/// Whether a cell holds a separator or the like. The task allows a semicolon in an entry, so it counts only at the end.
pub fn has_residue(cell: &str) -> bool {
    let is_plain = cell.bytes().all(|byte| byte.is_ascii_alphanumeric()) || !is_longer_than(cell, 1);
    !is_plain && (cell.ends_with(';') || tokens(cell).any(|token| RESIDUE.has(token.plain)))
}

/// Whether a cell is either mistyped or not a cell at all.
pub fn is_misfit(cell: &str) -> bool {
    cell == "|" || cell.len() > 1 && (is_longer_than(cell, LONGEST_ENTRY) || has_residue(cell))
}

impl Layout {
    pub fn plain(dialect: &'static Dialect) -> Self {
        Self {
            dialect,
            left: Edge::default(),
            right: Edge::default(),
            is_closed_frame: false,
            margins: Margins::default(),
        }
    }

    /// Each way to decorate these rows, the plainest first.
    pub fn proposals(dialect: &'static Dialect, rows: &[&str]) -> Vec<Self> {
        let mut layouts = Vec::new();
        let could_be_frame = dialect.gaps.with(dialect.delimiters).has(b'|');
        for left in Edge::proposals(rows, dialect, End::Left, true) {
            // Numbers on the right alone are a 17th cell, not a label.
            for right in Edge::proposals(rows, dialect, End::Right, left.label.is_some()) {
                layouts.push(Self { left, right, ..Self::plain(dialect) });
            }
            let is_opened = |row: &&&str| starts_with_bar(left.strip(row, dialect, End::Left).0);
            if could_be_frame && rows.iter().filter(is_opened).count() + MOST_SLIPS >= rows.len() {
                layouts.push(Self { left, is_closed_frame: true, ..Self::plain(dialect) });
            }
        }
        layouts
    }

    /// For cells that are not in rows of 16, nothing but the cost shows where the decoration ends.
    pub fn for_run(dialect: &'static Dialect, lines: &[&str]) -> impl Iterator<Item = Self> {
        let lefts =
            if lines.len() > 1 { Edge::proposals(lines, dialect, End::Left, true) } else { vec![Edge::default()] };
        lefts.into_iter().map(move |left| Self { left, ..Self::plain(dialect) })
    }

    /// The layout in which most of these rows have 16 cells, if any has.
    pub fn best_for(dialect: &'static Dialect, rows: &[&str]) -> Option<Self> {
        let plain = Self::plain(dialect);
        if rows.iter().all(|row| is_clean(&split::cells(row, dialect))) {
            return plain.is_plausible(rows).then_some(plain);
        }
        let scored = Self::proposals(dialect, rows).into_iter().rev().filter_map(|layout| {
            let layout = layout.with_margins(rows);
            let divided: Vec<Divided> = rows.iter().map(|row| layout.divide(row)).collect();
            let score = divided
                .iter()
                .map(|row| usize::from(row.cells.len() == SIDE) + usize::from(is_clean(&row.cells)))
                .sum::<usize>();
            // What every row has is shared decoration, not a remark in each.
            let unremarked =
                divided.iter().zip(rows).filter(|(divided, row)| divided.body == layout.strip(row).body).count();
            (score > 0 && layout.is_plausible(rows))
                .then(|| ((score, unremarked, layout.margins.left > 0 && are_true_labels(&divided)), layout))
        });
        scored.max_by_key(|&(score, _)| score).map(|(_, layout)| layout)
    }

    /// Places mean something only where the bars line up. And if the one gap in a frame is at the very end of a line,
    /// that row is more likely short.
    fn is_plausible(&self, rows: &[&str]) -> bool {
        let bars = |row| tokens(row).enumerate().filter(|(_, token)| token.plain == b'|').map(|(column, _)| column);
        let box_widths =
            || rows.iter().filter_map(|row| Some(bars(row).nth(2)? - bars(row).nth(1)?)).collect::<Vec<_>>();
        let gaps = rows.iter().flat_map(|row| {
            self.divide(row).cells.into_iter().filter(|cell| cell.is_empty()).map(|gap| end_of(row, gap) == row.len())
        });
        self.dialect.cells != Cells::Placed || commonest(&box_widths()).1 + MOST_SLIPS >= rows.len() && !gaps.eq([true])
    }

    fn with_margins(self, rows: &[&str]) -> Self {
        let bodies: Vec<&str> = rows.iter().map(|row| self.strip(row).body).collect();
        // A comment after a trailing comma would hide that it is one.
        let uncommented = |&body: &&'_ str| {
            split::cells(without_remark(body, self.dialect).unwrap_or(body), self.dialect)
                .iter()
                .map(|cell| cell.is_empty())
                .collect()
        };
        let mut table: Vec<Vec<bool>> =
            if self.dialect.delimiters.is_empty() { Vec::new() } else { bodies.iter().map(uncommented).collect() };
        let width = commonest(&table.iter().map(Vec::len).collect::<Vec<_>>()).0;
        table.retain(|row| row.len() == width);
        let marks: Vec<usize> = (0..width).map(|column| table.iter().filter(|row| !row[column]).count()).collect();

        // An outer bar, or the delimiter after a label, makes one empty field.
        let follows_word = self.left.words > 0
            && bodies.iter().any(|body| body.bytes().next().is_some_and(|byte| self.dialect.delimiters.has(byte)));
        let likeliest = usize::from(self.dialect.has_bars() || follows_word);
        let mut fitting = Vec::new();
        for (between_boxes, span) in [(true, SIDE + BOX_SIDE - 1), (false, SIDE)] {
            for left in (0..SIDE).filter(|left| left + span <= width) {
                let margins = Margins { left, right: width - left - span, between_boxes, is_doubtful: false };
                let strays = (0..width)
                    .filter(|&column| margins.skips(column) || column >= left + span)
                    .map(|column| marks[column])
                    .sum::<usize>();
                fitting.extend((strays <= MOST_SLIPS.min(table.len() / HALF_A_ROW)).then_some((
                    strays,
                    left != likeliest,
                    margins,
                )));
            }
        }
        let Some(&(strays, _, margins)) = fitting.iter().min_by_key(|&&(strays, is_unlikely, _)| (strays, is_unlikely))
        else {
            return self;
        };
        let is_doubtful = !self.dialect.has_bars() && fitting.iter().filter(|other| other.0 == strays).count() > 1;
        Self { margins: Margins { is_doubtful, ..margins }, ..self }
    }

    pub fn has_empty_columns(&self) -> bool {
        let Margins { left, right, between_boxes, .. } = self.margins;
        between_boxes
            || !self.dialect.has_bars()
                && self.dialect.delimiters.without(WHITE_SPACE).len() + usize::from(self.dialect.delimiters.has(b'\t'))
                    > 0
                && left + right > usize::from(self.left.words > 0)
    }

    pub fn strip<'a>(&self, row: &'a str) -> Divided<'a> {
        let (row, label) = self.left.strip(row, self.dialect, End::Left);
        let row = self.right.strip(row, self.dialect, End::Right).0;
        Divided { cells: Vec::new(), label, body: if self.is_closed_frame { within_frame(row) } else { row } }
    }

    pub fn divide<'a>(&self, row: &'a str) -> Divided<'a> {
        let cells = |body| self.margins.trim(split::cells(body, self.dialect));
        let stripped = self.strip(row);
        let whole = Divided { cells: cells(stripped.body), ..stripped };
        if is_clean(&whole.cells) || whole.cells.len() < SIDE {
            return whole;
        }
        let shorter =
            without_remark(whole.body, self.dialect).map(|body| Divided { cells: cells(body), body, ..whole });
        // A mistyped last cell is no remark.
        let keeps_last_cell = |shorter: &Divided| {
            whole.cells.len() > SIDE
                || shorter.cells[SIDE - 1] != ""
                || has_residue(whole.cells[SIDE - 1]) && whole.cells.contains(&"")
        };
        shorter.filter(|shorter| shorter.cells.len() == SIDE && keeps_last_cell(shorter)).unwrap_or(whole)
    }
}

impl<'a> Divided<'a> {
    /// What was stripped from a record, other than its label.
    pub fn decoration(&self, record: &'a str) -> Option<&'a str> {
        let left = before(record, start_of(record, self.label.unwrap_or(self.body)));
        [left, after(record, end_of(record, self.body))]
            .into_iter()
            .map(trim)
            .find(|part| tokens(part).any(|token| !SEPARATORS.has(token.plain)))
    }
}

impl Margins {
    fn skips(&self, column: usize) -> bool {
        let is_between_boxes = |column: usize| column < SIDE && column % (BOX_SIDE + 1) == BOX_SIDE;
        column < self.left || self.between_boxes && is_between_boxes(column - self.left)
    }

    /// Only empty cells go, so a row with a mark in a margin stays too long.
    fn trim<'a>(&self, mut cells: Vec<&'a str>) -> Vec<&'a str> {
        // The right margin is counted from the end, so that a short row does not take it for a cell.
        cells.truncate(cells.len() - cells.iter().rev().take(self.right).take_while(|cell| cell.is_empty()).count());
        let mut columns = 0..;
        cells.retain(|cell| !(columns.next().is_some_and(|column| self.skips(column)) && cell.is_empty()));
        // After a row with an empty cell, one more comma could as well have shifted the cells.
        if cells.len() > SIDE && cells.iter().enumerate().all(|(column, cell)| cell.is_empty() == (column >= SIDE)) {
            cells.truncate(SIDE);
        }
        cells
    }
}

fn is_clean(cells: &[&str]) -> bool {
    cells.len() == SIDE && !cells.iter().any(|cell| is_misfit(cell))
}

/// In `1,…,` a first column that counts up is labels beside an empty last column, or else cells before a trailing
/// comma. Cells would be entries of the other rows, and never of their own.
fn are_true_labels(rows: &[Divided]) -> bool {
    // One of the rows may be the column labels.
    let count_holding = |label: &str| rows.iter().filter(|row| row.cells.iter().any(|cell| *cell == label)).count();
    let is_no_cell =
        |row: &&Divided| row.label.is_some_and(|label| row.cells.contains(&label) || count_holding(label) <= 1);
    rows.iter().filter(is_no_cell).count() > MOST_SLIPS
}
