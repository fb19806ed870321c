//! What a line looks like beside the marks that the grid's rows hold.

use super::line::{Line, LineKind};
use crate::alphabet::{NARROW, is_usual_blank, is_wordy, plain_number};
use crate::read::divide::misfits::is_misfit;
use crate::read::find::foreign::is_legend;
use crate::read::limits::HALF_A_ROW;
use crate::read::tally::{Mark, Tally};
use crate::rules::{BOX_SIDE, CELLS, Characters, LONGEST_ENTRY, SIDE};
use crate::text::{is_longer_than, is_most};

/// Half a row is cells if more than this share of it is marks of the grid.
const KNOWN_PERCENT: usize = 75;
/// The marks of a page's first rows.
pub struct GridMarks<'a>(Vec<Mark<'a>>);

impl<'a> GridMarks<'a> {
    pub fn of(lines: &[Line<'a>]) -> Self {
        let rows: Vec<&Line> = lines.iter().filter(|line| line.record.looks_like_cells && line.is_whole()).collect();
        let mut cells = Vec::with_capacity(CELLS);
        // The first may be a heading.
        for row in rows.iter().skip(usize::from(rows.len() > HALF_A_ROW)).take(SIDE) {
            cells.extend_from_slice(&row.divided.cells);
        }
        let mut marks = Tally::of(&cells).marks;
        // So may others be titles or footers.
        marks.retain(|mark| mark.count > BOX_SIDE || !is_misfit(mark.text));
        Self(marks)
    }

    fn has(&self, cell: &str) -> bool {
        self.0.iter().any(|mark| mark.text == cell)
    }

    /// The letters and digits that the grid uses.
    pub fn characters(&self) -> Characters {
        let all = self.0.iter().fold(Characters::NONE, |all, mark| all.with(Characters::of(mark.text)));
        all.within(Characters::ALLOWED).without(Characters::of(":.;_"))
    }

    /// Whether these characters spell more than half of the different entries, or there are none.
    pub fn are_mostly_spelled_by(&self, characters: Characters) -> bool {
        let is_entry = |mark: &&Mark| is_wordy(mark.text) && !is_usual_blank(mark.text);
        let entries = || self.0.iter().filter(is_entry);
        entries().next().is_none()
            || is_most(entries().filter(|mark| characters.spells(mark.text)).count(), entries().count())
    }

    /// Whether the grid has enough entries to show that none is wide, but for a typo to a row's worth.
    fn are_narrow(&self) -> bool {
        let count = |longest| {
            let fits = |mark: &&Mark| !is_usual_blank(mark.text) && !is_longer_than(mark.text, longest);
            self.0.iter().filter(fits).map(|mark| mark.count).sum::<usize>()
        };
        count(NARROW) >= SIDE && SIDE * (count(LONGEST_ENTRY) - count(NARROW)) < count(LONGEST_ENTRY)
    }

    fn is_other_word(&self, cell: &str) -> bool {
        is_longer_than(plain_number(cell), NARROW) && !self.has(cell) && (self.are_narrow() || is_misfit(cell))
    }

    pub fn kind_of(&self, line: &Line, is_packed: bool) -> LineKind {
        let shape = &line.record.shape;
        let marks = || line.divided.cells.iter().copied().filter(|cell| !cell.is_empty());
        let count = marks().count();
        if shape.is_drawing() || count == 0 && line.is_whole() {
            return self.kind_of_strokes(line, is_packed);
        }
        let known = || marks().filter(|cell| self.has(cell)).count();
        let new_blanks = || marks().filter(|cell| is_usual_blank(cell) && !self.has(cell)).count();
        let is_familiar = || count >= HALF_A_ROW && 100 * known() > KNOWN_PERCENT * count;
        let is_unusual_row = || {
            let foreign = marks().filter(|cell| self.is_other_word(cell)).count();
            (!is_packed || shape.packed.length == SIDE) && is_most(count - foreign, count)
        };
        // Packed glyphs are familiar in a date or a hash too.
        let is_cells = line.record.looks_like_cells || !is_packed && is_familiar() && !is_legend(&line.record);
        match line.is_whole() {
            _ if count < BOX_SIDE && self.is_padded_title(line) => LineKind::Prose,
            true if self.is_line_of_types(line) => LineKind::Prose,
            true if is_cells || line.divided.label.is_some() => LineKind::Row,
            false if is_cells => LineKind::Damaged,
            true if !line.divided.has_remark && is_unusual_row() => LineKind::Unsure,
            _ if known() > 0 && count - known() - new_blanks() <= count / HALF_A_ROW => LineKind::Stray,
            _ => LineKind::Prose,
        }
    }

    fn kind_of_strokes(&self, line: &Line, is_packed: bool) -> LineKind {
        // `----------------` is a rule if the grid has another mark for its empty cells.
        let may_be_new = !(is_packed && self.0.iter().any(|mark| is_usual_blank(mark.text)));
        let is_blank = |cell: &&str| self.has(cell) || may_be_new && is_usual_blank(cell) && !is_longer_than(cell, 1);
        match line.is_whole() && line.divided.cells.iter().all(|cell| cell.is_empty() || is_blank(cell)) {
            true if line.divided.label.is_some() => LineKind::Row,
            true => LineKind::Empty,
            false if (1..SIDE).contains(&line.width()) && line.divided.cells.iter().all(|cell| self.has(cell)) => {
                LineKind::Blanks
            }
            false => LineKind::Drawing,
        }
    }

    /// A data frame prints `i64` or the like above each column. No other line has that word.
    fn is_line_of_types(&self, line: &Line) -> bool {
        let (cells, first) = (&line.divided.cells, line.divided.cells[0]);
        first.len() > 1
            && first.contains(|character: char| character.is_ascii_lowercase())
            && !is_usual_blank(first)
            && cells.iter().all(|cell| *cell == first)
            && self.0.iter().all(|mark| mark.text != first || mark.count == SIDE)
    }

    /// `My puzzle,,,,` is a title that a spreadsheet has padded.
    fn is_padded_title(&self, line: &Line) -> bool {
        let cells = &line.divided.cells;
        let is_title =
            |first: &&str| self.is_other_word(first) && (is_misfit(first) || *first == cells[0] || !line.is_whole());
        cells.len() > HALF_A_ROW && cells.iter().find(|cell| !cell.is_empty()).is_some_and(is_title)
    }
}
