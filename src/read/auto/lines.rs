//! What each record looks like in one layout, beside the rows of the grid.

use super::dialects::Cells;
use super::headings::{self, Fit, could_be_list, covers, is_ascending};
use super::layout::{Divided, Layout, is_misfit};
use super::limits::{HALF_A_ROW, LONG_RUN};
use super::records::Record;
use crate::alphabet::{NARROW, is_usual_blank, is_wordy};
use crate::read::tally::{Mark, Tally};
use crate::rules::{BOX_SIDE, CELLS, Characters, LONGEST_ENTRY, SIDE};
use crate::text::{
    Glyphs, after, before, between, commonest, count_line_ends, end_of, is_line_end, is_longer_than, start_of, trim,
};
use std::cell::OnceCell;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// Sixteen cells, or all 256.
    Row,
    /// Cells, but too few or too many.
    Damaged,
    /// Sixteen empty cells, or else a rule or a gap.
    Empty,
    /// Entries of the grid, but so few that they could be a number or a size.
    Stray,
    Drawing,
    Prose,
}

pub struct Line<'a> {
    pub record: Record<'a>,
    pub divided: Divided<'a>,
    pub look: Look,
    /// How many rows it is worth: none if it ends on the next line, two if a line break was lost.
    pub rows: usize,
    pub misfits: usize,
    /// Whether more stands between it and the row before than is usual here.
    pub follows_gap: bool,
    /// Whether that gap is not just the one between two bands of boxes.
    pub follows_break: bool,
    /// Whether Markdown's rule is below it.
    pub is_table_head: bool,
    heading: OnceCell<Heading>,
}

/// What a line could be above a grid.
#[derive(Clone, Copy)]
pub struct Heading {
    pub is_list: bool,
    pub is_labels: bool,
    pub is_in_order: bool,
    /// Whether it is `A` to `P` with nothing else to show that they are labels.
    pub could_be_either: bool,
    pub fit: Fit,
}

/// Some records in one layout.
pub struct Page<'a> {
    pub text: &'a str,
    pub layout: Layout,
    pub lines: Vec<Line<'a>>,
    /// The marks of the first rows.
    marks: Vec<Mark<'a>>,
}

impl<'a> Line<'a> {
    pub fn new(record: Record<'a>, divided: Divided<'a>) -> Self {
        let misfits = divided.cells.iter().filter(|cell| is_misfit(cell)).count();
        Self {
            record,
            divided,
            look: Look::Row,
            rows: 1,
            misfits,
            follows_gap: false,
            follows_break: false,
            is_table_head: false,
            heading: OnceCell::new(),
        }
    }

    pub fn width(&self) -> usize {
        self.divided.cells.len()
    }

    /// Whether it holds all the rows.
    pub fn is_run(&self) -> bool {
        self.width().abs_diff(CELLS) < SIDE
    }

    fn is_whole(&self) -> bool {
        self.width() == SIDE || self.is_run()
    }

    pub fn is_solid(&self) -> bool {
        matches!(self.look, Look::Row | Look::Damaged)
    }
}

impl<'a> Page<'a> {
    pub fn new(text: &'a str, layout: Layout, mut lines: Vec<Line<'a>>) -> Self {
        let rows = lines.iter().filter(|line| line.record.looks_like_cells && line.is_whole());
        // The first may be a heading.
        let rows = rows.clone().skip(usize::from(rows.count() > HALF_A_ROW));
        let cells: Vec<_> = rows.flat_map(|line| &line.divided.cells).take(CELLS).copied().collect();
        let mut page = Self { text, layout, lines: Vec::new(), marks: Tally::of(&cells).marks };
        for line in &mut lines {
            line.look = page.look(line);
        }
        page.lines = lines;
        page.find_broken_rows();
        page.find_gaps();
        page
    }

    fn is_familiar(&self, cell: &str) -> bool {
        self.marks.iter().any(|mark| mark.text == cell)
    }

    /// The letters and digits that the grid uses.
    pub fn used(&self) -> Characters {
        let mut used = Characters::NONE;
        self.marks
            .iter()
            .flat_map(|mark| mark.text.bytes())
            .filter(u8::is_ascii_alphanumeric)
            .for_each(|byte| used.insert(byte));
        used
    }

    fn look(&self, line: &Line) -> Look {
        let (cells, is_packed) = (&line.divided.cells, self.layout.dialect.cells == Cells::Packed);
        let marks = || cells.iter().filter(|cell| !cell.is_empty());
        let (count, is_whole) = (marks().count(), line.is_whole());
        let body = line.record.texture;
        if body.is_drawing() || count == 0 && is_whole {
            let has_blanks = || self.marks.iter().any(|mark| is_usual_blank(mark.text));
            let is_blank = |cell: &&str| {
                self.is_familiar(cell)
                    || is_usual_blank(cell) && !(is_packed && has_blanks()) && !is_longer_than(cell, 1)
            };
            let is_labelled = line.divided.label.is_some();
            return if is_whole && marks().all(is_blank) {
                if is_labelled { Look::Row } else { Look::Empty }
            } else {
                Look::Drawing
            };
        }
        let is_foreign = |cell: &&str| {
            is_longer_than(cell, NARROW) && !self.is_familiar(cell) && (self.is_narrow() || is_misfit(cell))
        };
        // `My puzzle,,,,` is a title that a spreadsheet has padded.
        let is_title = count < BOX_SIDE
            && cells.len() > HALF_A_ROW
            && marks().next().is_some_and(|first| {
                is_foreign(first)
                    && (is_misfit(first) || *first == cells[0] || !is_whole)
                    && first.bytes().any(|byte| !byte.is_ascii_digit())
            });
        let familiar = || marks().filter(|cell| self.is_familiar(cell)).count();
        let is_cells = !is_title
            && (line.record.looks_like_cells
                || body.packed >= SIDE
                    && body.packed == body.glyphs
                    && Glyphs(trim(line.record.text)).all(|glyph| glyph == " " || self.is_familiar(glyph))
                || count >= HALF_A_ROW && 4 * familiar() > 3 * count
                || is_whole
                    && (!is_packed || body.packed == SIDE && self.marks.is_empty())
                    && 2 * marks().filter(|cell| is_foreign(cell)).count() < count.max(1));
        match is_cells {
            true if is_whole => Look::Row,
            true => Look::Damaged,
            // A short word such as END can be spelled with entries.
            false
                if count > 0
                    && familiar() == count
                    && (is_packed || body.words == count)
                    && (count <= NARROW || !is_packed) =>
            {
                Look::Stray
            }
            false => Look::Prose,
        }
    }

    /// Whether the grid has enough entries to show that none is wide.
    fn is_narrow(&self) -> bool {
        let count = |longest| {
            self.marks
                .iter()
                .filter(|mark| !is_usual_blank(mark.text) && !is_longer_than(mark.text, longest))
                .map(|mark| mark.count)
                .sum::<usize>()
        };
        count(NARROW) >= SIDE && SIDE * count(NARROW) > (SIDE - 1) * count(LONGEST_ENTRY)
    }

    fn find_broken_rows(&mut self) {
        for at in 0..self.lines.len() {
            let is_piece = |line: &Line| matches!(line.look, Look::Damaged | Look::Stray);
            let line = &self.lines[at];
            if line.is_run() || line.width().is_multiple_of(SIDE) && line.is_solid() {
                self.lines[at].rows = if line.is_run() { SIDE } else { line.width().max(SIDE) / SIDE };
            } else if is_piece(line)
                && self.lines.get(at + 1).is_some_and(|next| is_piece(next) && next.width() + line.width() == SIDE)
                && (at == 0 || self.lines[at - 1].rows > 0)
            {
                (self.lines[at].look, self.lines[at + 1].look, self.lines[at].rows) = (Look::Damaged, Look::Damaged, 0);
            }
        }
    }

    fn find_gaps(&mut self) {
        let rows: Vec<usize> = (0..self.lines.len())
            .filter(|&at| self.lines[at].is_solid() || self.lines[at].look == Look::Empty)
            .collect();
        // In `]],[[` a bracket too many ends a grid, as an empty line would.
        let distance = |pair: &[usize]| {
            let between = between(
                self.text,
                end_of(self.text, self.lines[pair[0]].record.text),
                start_of(self.text, self.lines[pair[1]].record.text),
            );
            count_line_ends(between) + between.bytes().filter(|byte| b"]}".contains(byte)).count() + pair[1] - pair[0]
        };
        let distances: Vec<usize> = rows.windows(2).map(distance).collect();
        let within_grid = &distances[..distances.len().min(SIDE - 1)];
        let usual = commonest(within_grid).0;
        let (band_gap, bands) =
            commonest(&within_grid.iter().copied().filter(|&distance| distance > usual).collect::<Vec<_>>());
        for (&at, &distance) in rows.iter().skip(1).zip(&distances) {
            self.lines[at].follows_gap = distance > usual;
            self.lines[at].follows_break = distance > usual && (distance != band_gap || bands < 2);
        }
        // Markdown's rule is below the first line of a table, so the gap is above that line.
        let is_rule = |line: &Line| line.look == Look::Drawing && line.record.texture.characters.has(b'|');
        for at in 1..self.lines.len().saturating_sub(1) {
            let around = &self.lines[at.saturating_sub(HALF_A_ROW)..self.lines.len().min(at + HALF_A_ROW)];
            if is_rule(&self.lines[at]) && around.iter().filter(|line| is_rule(line)).count() == 1 {
                let head = &mut self.lines[at - 1];
                (head.follows_gap, head.follows_break, head.is_table_head) = (true, true, true);
                (self.lines[at + 1].follows_gap, self.lines[at + 1].follows_break) = (false, false);
            }
        }
    }

    /// Ends the page where cells start that are plainly in another layout.
    pub fn end_at_other_layout(&mut self) -> bool {
        let (mut start, mut cells) = (0, 0);
        for (at, line) in self.lines.iter().enumerate().filter(|(_, line)| line.is_solid()) {
            let is_other = line.width().abs_diff(SIDE) > BOX_SIDE || line.misfits > HALF_A_ROW;
            (start, cells) = if !is_other {
                (at + 1, 0)
            } else {
                (if cells == 0 { at } else { start }, cells + line.record.texture.size().max(1))
            };
            if cells > LONG_RUN {
                // The list above them is theirs, but need not look like a row of this layout.
                let is_list = |at: usize| self.lines[at].look == Look::Damaged && self.heading(at).is_list;
                self.lines.truncate(start + usize::from(start < at && is_list(start)));
                return true;
            }
        }
        false
    }

    /// Whether a line is right below the last row of the page.
    pub fn trails_grid(&self, at: usize) -> bool {
        let is_right_above = |line: &Line| {
            count_line_ends(between(
                self.text,
                end_of(self.text, line.record.text),
                start_of(self.text, self.lines[at].record.text),
            )) == 1
        };
        self.lines[..at].last().is_some_and(|above| above.is_solid() && is_right_above(above))
            && !self.lines[at..].iter().any(Line::is_solid)
    }

    /// The items of a heading, without the comment mark that the rows have too.
    pub fn items(&self, at: usize) -> Vec<&'a str> {
        let text = self.lines[at].record.text;
        let row = self.lines[at..].iter().skip(1).find(|line| line.look == Look::Row);
        let mark = row.map_or("", |row| before(row.record.text, start_of(row.record.text, row.divided.body)));
        headings::items(text.trim_start_matches(|character: char| {
            !character.is_ascii_alphanumeric() && mark.chars().any(|other| other == character)
        }))
    }

    pub fn heading(&self, at: usize) -> Heading {
        *self.lines[at].heading.get_or_init(|| {
            let (line, items, used) = (&self.lines[at], self.items(at), self.used());
            let labels = headings::first_label(&items).or_else(|| headings::first_label(&line.divided.cells));
            let is_in_order = labels.is_some() || is_ascending(&items);
            let preceding = before(self.text, start_of(self.text, line.record.text))
                .as_bytes()
                .last()
                .copied()
                .filter(|&byte| !is_line_end(byte) && byte.is_ascii());
            let is_framed = line.record.texture.characters.has(b'|');
            let is_list = if line.is_solid() {
                // A row with empty fields has no item twice, nor has one in a frame or in brackets.
                let is_dressed =
                    is_framed || preceding.is_some() || line.width() == SIDE && line.divided.cells.contains(&"");
                could_be_list(&items)
                    && (is_in_order || !is_dressed)
                    && !(line.width() == SIDE && items.len() < SIDE && line.divided.cells.contains(&""))
            } else {
                // A letter before a quote, as in `S"…"`, is code.
                let is_whole_line = preceding.is_none()
                    && after(self.text, end_of(self.text, line.record.text)).starts_with(['\n', '\r']);
                (is_whole_line || items.len() >= HALF_A_ROW) && headings::is_list(line.record.text, &items, used)
            };
            let is_indented =
                preceding.is_some() || !items.first().is_some_and(|first| line.record.text.starts_with(first));
            let stands_over_columns =
                is_framed || self.layout.left.label.is_some() && (is_indented || !covers(&items, used));
            let could_be_either =
                is_list && !stands_over_columns && labels.is_some_and(|first| self.are_letters_over_others(first));
            let is_labels = labels.is_some() && (stands_over_columns || !is_list || could_be_either);
            let below: Vec<&[&str]> = self.lines[at + 1..]
                .iter()
                .filter(|line| line.look == Look::Row)
                .flat_map(|line| line.divided.cells.chunks(SIDE))
                .take(SIDE)
                .collect();
            let is_row_too = line.look == Look::Row && (is_list || is_labels) && !below.is_empty();
            let fit = if is_row_too { headings::fit(&line.divided.cells, &below) } else { Fit::Unknown };
            Heading { is_list: is_list && !is_labels, is_labels, is_in_order, could_be_either, fit }
        })
    }

    /// Whether the labels are `A` to `P`, and spell under half of the grid's entries in either case.
    fn are_letters_over_others(&self, first_label: &str) -> bool {
        let entries = || {
            self.marks.iter().filter(|mark| is_wordy(mark.text) && (!is_usual_blank(mark.text) || mark.count <= SIDE))
        };
        let is_spelled =
            |mark: &&Mark| mark.text.bytes().all(|byte| (b'A'..=b'P').contains(&byte.to_ascii_uppercase()));
        trim(first_label).eq_ignore_ascii_case("A") && 2 * entries().filter(is_spelled).count() < entries().count()
    }
}
