//! The one way of splitting that suits most rows of a grid, and the columns in it that are not cells.

use super::frame;
use super::heading::ordinal;
use super::shape::is_in_blocks;
use super::split::{STYLES, Style, kinds};
use crate::alphabet::is_wordy;
use crate::rules::{BOX_SIDE, SIDE};
use crate::text::{before, end_of, trim};

#[derive(Clone, Copy, PartialEq)]
enum Column<'a> {
    Cells,
    /// The same in every row: a margin, a spacer between boxes, or the word "Row".
    Filler(&'a str),
    Labels,
}

#[derive(Default)]
pub struct Layout<'a> {
    pub style: Style,
    /// Empty if every column holds cells.
    columns: Vec<Column<'a>>,
    ends_with_semicolon: bool,
    /// How many of the rows have 16 cells in this layout.
    pub fit: usize,
}

impl<'a> Layout<'a> {
    /// `likely` is tried first, and taken if it fits every row.
    pub fn best_for(rows: &[&'a str], likely: Style) -> Self {
        let mut best = Self::new(rows, likely);
        if best.fit < rows.len() || likely == Style::Loose {
            let kinds = rows.iter().fold(0, |all, row| all | kinds(row));
            best = Self::default();
            let is_in_blocks = rows.iter().filter(|row| is_in_blocks(row)).count() * 2 >= rows.len();
            for style in
                STYLES.into_iter().filter(|&style| style.suits(kinds) && (style != Style::Characters || is_in_blocks))
            {
                let layout = Self::new(rows, style);
                if layout.fit > best.fit && (style != Style::Loose || best.fit * 2 <= rows.len()) {
                    best = layout;
                }
            }
        }
        best
    }

    fn new(rows: &[&'a str], style: Style) -> Self {
        let ended = rows.iter().filter(|row| trim(row).ends_with(';')).count();
        let ends_with_semicolon = style != Style::Semicolons && ended * 4 > rows.len() * 3;
        let mut layout = Self { style, ends_with_semicolon, ..Self::default() };
        let mut table: Vec<Vec<&str>> = rows.iter().map(|row| layout.cells(row)).collect();
        let lengths = || table.iter().map(Vec::len);
        let width = lengths().max_by_key(|&width| lengths().filter(|&other| other == width).count()).unwrap_or(0);
        if width > SIDE {
            table.retain(|row| row.len() == width);
            layout.columns = columns(&table, style).unwrap_or_default();
            table = rows.iter().map(|row| layout.cells(row)).collect();
        }
        if style != Style::Frame || frame::is_plausible(rows, &table) {
            layout.fit = table.iter().filter(|row| row.len() == SIDE).count();
        }
        layout
    }

    pub fn has_labels(&self) -> bool {
        self.columns.contains(&Column::Labels)
    }

    pub fn has_empty_columns(&self) -> bool {
        self.style != Style::Bars && self.columns.contains(&Column::Filler(""))
    }

    pub fn label(&self, row: &'a str) -> Option<&'a str> {
        self.style.cells(row).get(self.columns.iter().position(|&column| column == Column::Labels)?).copied()
    }

    pub fn cells(&self, mut row: &'a str) -> Vec<&'a str> {
        if self.ends_with_semicolon && trim(row).ends_with(';') {
            row = before(row, end_of(row, trim(row)) - 1);
        }
        let mut cells = self.style.cells(row);
        let is_dropped = |column: Column, cell: &str| match column {
            Column::Cells => false,
            Column::Filler(filler) => cell == filler,
            Column::Labels => ordinal(cell).is_some(),
        };
        // The right margin goes first and from the end, so that a short row does not take it for a cell.
        for &column in self.columns.iter().rev().take_while(|&&column| column != Column::Cells) {
            if cells.last().is_some_and(|cell| is_dropped(column, cell)) {
                cells.pop();
            }
        }
        let body = self.columns.iter().rposition(|&column| column == Column::Cells).unwrap_or(0);
        let mut columns = self.columns.iter().take(body);
        cells.retain(|cell| !columns.next().is_some_and(|&column| is_dropped(column, cell)));
        cells
    }
}

/// Explains all but 16 columns of a wide table as margins, labels and spacers between the boxes.
fn columns<'a>(table: &[Vec<&'a str>], style: Style) -> Option<Vec<Column<'a>>> {
    let width = table.first()?.len();
    // The first row may be a heading, and the last its copy.
    let body = table.get(1..table.len() - 1).filter(|body| body.len() > 2)?;
    let explain = |at: usize| {
        let first = body[0][at];
        let is_mark =
            is_wordy(first) && !first.eq_ignore_ascii_case("row") || matches!(first, "." | "-" | "_" | "?" | "*");
        let counts_up = |pair: &&[Vec<&str>]| ordinal(pair[0][at]).is_some_and(|n| ordinal(pair[1][at]) == Some(n + 1));
        if !is_mark && body.iter().all(|row| row[at] == first) {
            Column::Filler(first)
        } else if body.windows(2).filter(counts_up).count() * 4 >= (body.len() - 1) * 3 {
            Column::Labels
        } else {
            Column::Cells
        }
    };
    let explained: Vec<Column> = (0..width).map(explain).collect();
    let margins = if style == Style::Bars { [1, 2, 3, 0] } else { [0, 1, 2, 3] };
    for spacer in [1, 0] {
        for left in margins.into_iter().filter(|left| left + SIDE + 3 * spacer <= width) {
            let right = left + SIDE + 3 * spacer;
            let mut columns = explained.clone();
            let has_left_labels = columns[..left].contains(&Column::Labels);
            let fits = columns.iter_mut().enumerate().all(|(at, column)| {
                if (left..right).contains(&at) && (at - left) % (BOX_SIDE + spacer) < BOX_SIDE {
                    *column = Column::Cells;
                    return true;
                }
                // Numbers on the right alone are a 17th cell, not a label.
                matches!(column, Column::Filler(_))
                    || *column == Column::Labels && (at < left || at >= right && has_left_labels)
            });
            if fits {
                return Some(columns);
            }
        }
    }
    None
}
