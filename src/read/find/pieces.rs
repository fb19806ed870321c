//! Cuts a text of several grids into pieces of one each. Each piece is then read by itself.

use super::missing::missing_grids;
use super::titles::missing_numbers;
use crate::alphabet::is_wordy;
use crate::finding::Kind;
use crate::read::choose::readings::Reading;
use crate::text::{after, before, between, count_line_ends, end_of, first_line, lines, spanning, start_of};

/// What a reading found, as far as it bears on the pieces.
#[derive(Clone, Copy, PartialEq)]
enum Find {
    Grid,
    /// Too few or too many rows.
    Rows,
    OtherSize,
    Nothing,
}

/// The parts of a text that get a report each.
pub struct Parts<'a> {
    text: &'a str,
    parts: Vec<&'a str>,
    last: Find,
    has_grid: bool,
}

impl<'a> Parts<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, parts: Vec::new(), last: Find::Grid, has_grid: false }
    }

    /// What is left of one grid is one problem, and so is a whole file of 9x9 puzzles.
    pub fn add(&mut self, reading: &Reading, part: &'a str) {
        let find = match &reading.grid {
            Ok(found) if found.has_all_rows() => Find::Grid,
            Err(Kind::WrongSize { .. }) => Find::OtherSize,
            Ok(_) => Find::Rows,
            Err(_) => Find::Nothing,
        };
        let text = self.text;
        let goes_on = |last: &&mut &str| match (self.last, find) {
            (Find::Grid, _) | (_, Find::Grid) => false,
            (Find::OtherSize, Find::OtherSize) => true,
            (Find::OtherSize | Find::Nothing, Find::OtherSize | Find::Nothing) if !self.has_grid => true,
            _ => count_line_ends(between(text, end_of(text, last), start_of(text, part))) <= 1,
        };
        match self.parts.last_mut().filter(goes_on) {
            Some(last) => *last = spanning(text, last, part),
            None => self.parts.push(part),
        }
        (self.last, self.has_grid) = (find, self.has_grid || find == Find::Grid);
    }

    /// Together they are the whole text, but for what divides two grids on one line.
    pub fn into_pieces(self) -> Vec<&'a str> {
        let Self { text, mut parts, has_grid, .. } = self;
        if has_grid {
            let missing = missing_grids(text, &parts);
            parts.extend(if missing.is_empty() { missing_numbers(text, &parts) } else { missing });
            parts.sort_by_key(|part| start_of(text, part));
        }
        let (mut pieces, mut start) = (Vec::new(), 0);
        for pair in parts.windows(2) {
            let gap = between(text, end_of(text, pair[0]), start_of(text, pair[1]));
            let closing = before(gap, closing_length(gap));
            pieces.push(between(text, start, end_of(text, closing)));
            start =
                end_of(text, closing) + usize::from(after(gap, closing.len()).starts_with([',', ';', '|', '/', '\t']));
        }
        pieces.push(after(text, start));
        pieces
    }
}

/// How much of the text between two grids closes the first: the rest of its last line, and the frame below it.
fn closing_length(gap: &str) -> usize {
    let mut end = first_line(gap).len();
    if end == gap.len() {
        // In `"puzzle" "solution"`, the quotation mark after the space opens the second.
        let closing = gap.bytes().take_while(|byte| b"]})\"'".contains(byte)).count();
        return closing + after(gap, closing).bytes().take_while(|byte| b"]}) ".contains(byte)).count();
    }
    for line in lines(after(gap, end)) {
        let is_adjacent = count_line_ends(between(gap, end, start_of(gap, line))) == 1;
        if !is_adjacent || end_of(gap, line) == gap.len() || is_wordy(line) || line.contains(['[', '{', '(']) {
            break;
        }
        end = end_of(gap, line);
    }
    end
}
