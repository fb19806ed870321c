//! How one dialect would find the 16 cells in each row of a grid: what it strips, and which columns it skips.

use super::decoration::{Edge, End, has_odd_end, touching_mark};
use super::margins::Margins;
use super::misfits::{has_separator, is_clean_row};
use super::remarks::{starts_with_bar, within_brackets, within_frame, without_remark};
use super::split;
use crate::read::cut::tokens::{bar_columns, tokens};
use crate::read::dialects::{Cells, Dialect, SEPARATORS};
use crate::read::items::first_label;
use crate::read::limits::MOST_SLIPS;
use crate::rules::{BOX_SIDE, SIDE};
use crate::text::{after, before, commonest, end_of, is_most, start_of, trim};
use std::cmp::Reverse;

#[derive(Clone, Copy)]
pub struct Layout {
    pub dialect: &'static Dialect,
    left: Edge,
    right: Edge,
    /// The marks that touch the first and the last cell.
    touching: [Option<char>; 2],
    is_closed_frame: bool,
    /// Whether most rows have a remark of their own, so that a row of the wrong length will have one too.
    has_remarks: bool,
    pub margins: Margins,
}

/// A record as a layout divides it.
#[derive(Clone, Default)]
pub struct Divided<'a> {
    pub cells: Vec<&'a str>,
    pub label: Option<&'a str>,
    /// The record without its decoration.
    pub body: &'a str,
    /// Whether some of that decoration is its own, and not shared with the other rows.
    pub has_remark: bool,
}

/// Ranks the layouts of one dialect, by these fields in order. Only the best goes on to be costed.
#[derive(PartialEq, PartialOrd)]
struct Rank {
    /// A row of 16 cells gets two points, and two more if they are clean. It gets a fifth if it has no remark of its
    /// own, since what every row has is shared decoration.
    points: usize,
    has_labels_beside_margin: bool,
    /// An empty first column is more likely the grid's own than a margin.
    narrow_margin: Reverse<usize>,
}

impl Layout {
    fn new(dialect: &'static Dialect, left: Edge) -> Self {
        Self {
            dialect,
            left,
            right: Edge::default(),
            touching: [None; 2],
            is_closed_frame: false,
            has_remarks: false,
            margins: Margins::default(),
        }
    }

    /// For cells that are not in rows of 16, nothing but the cost shows where the decoration ends.
    pub fn for_run(dialect: &'static Dialect, lines: &[&str]) -> impl Iterator<Item = Self> {
        let lefts = Edge::proposals(if lines.len() > 1 { lines } else { &[] }, dialect, End::Left, true);
        lefts.into_iter().map(move |left| Self::new(dialect, left))
    }

    /// The layout in which most of these rows have 16 cells, if any has. Of equally good ones, the plainest.
    pub fn best_for(dialect: &'static Dialect, rows: &[&str]) -> Option<Self> {
        let plain = Self::new(dialect, Edge::default());
        let cells: Vec<Vec<&str>> = rows.iter().map(|row| split::cells(row, dialect)).collect();
        let odd_ends = cells.iter().filter(|row| has_odd_end(row)).count();
        if cells.iter().all(|row| is_clean_row(row)) && odd_ends <= MOST_SLIPS {
            return plain.is_plausible(rows).then(|| plain.with_touching_marks(&cells));
        }
        let mut best: Option<(Self, Rank)> = None;
        for layout in Self::proposals(dialect, rows) {
            let layout = Self { margins: layout.margins_of(rows), ..layout };
            let rank = layout.rank(rows);
            if rank.points > 0 && best.as_ref().is_none_or(|(_, best)| rank > *best) && layout.is_plausible(rows) {
                best = Some((layout, rank));
            }
        }
        let (best, _) = best?;
        let (cells, remarks): (Vec<_>, Vec<_>) =
            rows.iter().map(|row| best.divide(row)).map(|row| (row.cells, row.has_remark)).unzip();
        let has_remarks = is_most(remarks.iter().filter(|&&has_remark| has_remark).count(), rows.len());
        Some(Self { has_remarks, ..best.with_touching_marks(&cells) })
    }

    fn with_touching_marks(self, cells: &[Vec<&str>]) -> Self {
        Self { touching: [End::Left, End::Right].map(|end| touching_mark(cells, end)), ..self }
    }

    /// Each way to decorate these rows, the plainest first.
    fn proposals(dialect: &'static Dialect, rows: &[&str]) -> Vec<Self> {
        let mut layouts = Vec::new();
        let could_be_frame = dialect.gaps.with(dialect.delimiters).has(b'|');
        for left in Edge::proposals(rows, dialect, End::Left, true) {
            // Numbers on the right alone are a 17th cell, not a label.
            for right in Edge::proposals(rows, dialect, End::Right, left.label.is_some()) {
                layouts.push(Self { right, ..Self::new(dialect, left) });
            }
            let is_open = |row: &&&str| !starts_with_bar(left.strip(row, dialect, End::Left).0);
            if could_be_frame && rows.iter().filter(is_open).count() <= MOST_SLIPS {
                layouts.push(Self { is_closed_frame: true, ..Self::new(dialect, left) });
            }
        }
        layouts
    }

    fn rank(&self, rows: &[&str]) -> Rank {
        let divided: Vec<Divided> = rows.iter().map(|row| self.divide(row)).collect();
        let points = |divided: &Divided| match divided.cells.len() {
            SIDE => {
                2 + 2 * usize::from(is_clean_row(&divided.cells) && !has_odd_end(&divided.cells))
                    + usize::from(!divided.has_remark)
            }
            _ => 0,
        };
        let has_corner = || {
            let cells = split::cells(rows[0], self.dialect);
            cells.iter().rposition(|cell| !cell.is_empty()).is_some_and(|last| last >= SIDE)
                && first_label(&cells).is_some()
        };
        Rank {
            points: divided.iter().map(points).sum(),
            narrow_margin: Reverse(self.margins.left),
            has_labels_beside_margin: self.has_row_labels()
                && self.margins.left > 0
                && (has_corner() || are_true_labels(&divided)),
        }
    }

    /// Places mean something only where the bars line up.
    fn is_plausible(&self, rows: &[&str]) -> bool {
        let box_width = |row: &&str| Some(bar_columns(row).nth(2)? - bar_columns(row).nth(1)?);
        self.dialect.cells != Cells::Placed
            || commonest(&rows.iter().filter_map(box_width).collect::<Vec<_>>()).1 + MOST_SLIPS >= rows.len()
    }

    fn margins_of(&self, rows: &[&str]) -> Margins {
        let (mut table, mut follows_word) = (Vec::new(), false);
        for row in rows.iter().take_while(|_| !self.dialect.delimiters.is_empty()) {
            let body = self.strip(row).body;
            follows_word |= self.left.words > 0
                && tokens(body)
                    .find(|token| token.plain != b' ')
                    .is_some_and(|token| self.dialect.delimiters.has(token.plain));
            // A comment after a trailing comma would hide that it is one.
            table.push(split::cells(without_remark(body, self.dialect).unwrap_or(body), self.dialect));
        }
        // An outer bar, or the delimiter after a label, makes one empty field.
        let margins =
            Margins::of(table, usize::from(self.dialect.has_bars() || follows_word), usize::from(follows_word));
        match self.dialect.has_bars() {
            // Many more empty fields are doubled bars between the cells.
            true if margins.left + margins.right > BOX_SIDE => Margins::default(),
            true => Margins { is_doubtful: false, ..margins },
            false => margins,
        }
    }

    pub fn has_row_labels(&self) -> bool {
        self.left.label.is_some()
    }

    /// Whether it skips columns that a person would see as such, unlike what is outside a frame or a tag.
    pub fn has_empty_columns(&self) -> bool {
        let Margins { left, right, between_boxes, .. } = self.margins;
        let is_sheet = !self.dialect.has_bars() && !self.dialect.written_delimiters().is_empty();
        between_boxes || is_sheet && left + right > usize::from(self.left.words > 0)
    }

    pub fn strip<'a>(&self, row: &'a str) -> Divided<'a> {
        let (row, label) = self.left.strip(row, self.dialect, End::Left);
        let mut row = self.right.strip(row, self.dialect, End::Right).0;
        if self.touching != [None; 2] {
            row = trim(row)
                .trim_start_matches(|mark| Some(mark) == self.touching[0])
                .trim_end_matches(|mark| Some(mark) == self.touching[1]);
        }
        Divided { label, body: if self.is_closed_frame { within_frame(row) } else { row }, ..Divided::default() }
    }

    pub fn divide<'a>(&self, row: &'a str) -> Divided<'a> {
        let cells = |body| self.margins.trim(split::cells(body, self.dialect));
        let stripped = self.strip(row);
        let whole = Divided { cells: cells(stripped.body), ..stripped };
        if whole.cells.len() < SIDE && !self.has_remarks {
            return within_brackets(whole.body).map_or(whole, |body| Divided { cells: cells(body), body, ..stripped });
        }
        if is_clean_row(&whole.cells) && !has_odd_end(&whole.cells) && !self.has_remarks {
            return whole;
        }
        let shorter = without_remark(whole.body, self.dialect).map(|body| Divided {
            cells: cells(body),
            body,
            has_remark: true,
            ..whole
        });
        // A mistyped last cell is no remark, though `…,4, # hard` is one in a row that has other empty cells.
        let keeps_last_cell = |shorter: &Divided| {
            whole.cells.len() != SIDE
                || !shorter.cells[SIDE - 1].is_empty()
                || has_separator(whole.cells[SIDE - 1]) && whole.cells.contains(&"")
        };
        shorter
            .filter(|shorter| if shorter.cells.len() == SIDE { keeps_last_cell(shorter) } else { self.has_remarks })
            .unwrap_or(whole)
    }
}

impl<'a> Divided<'a> {
    /// What was stripped from a record, other than its label.
    pub fn decoration(&self, record: &'a str) -> Option<&'a str> {
        let ends = [
            before(record, start_of(record, self.label.unwrap_or(self.body))),
            after(record, end_of(record, self.body)),
        ];
        ends.map(trim).into_iter().find(|part| tokens(part).any(|token| !SEPARATORS.has(token.plain)))
    }
}

/// In `1,…,` a first column that counts up is labels beside an empty last column, or else cells before a trailing
/// comma. Cells would be entries of the other rows, and never of their own.
fn are_true_labels(rows: &[Divided]) -> bool {
    let holds = |row: &Divided, label: &str| row.cells.contains(&label);
    // One of the rows may be the column labels.
    let is_rare = |label: &str| rows.iter().filter(|row| holds(row, label)).count() <= 1;
    rows.iter().filter(|row| row.label.is_some_and(|label| holds(row, label) || is_rare(label))).count() > MOST_SLIPS
}
