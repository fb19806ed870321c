//! Cuts a text of several grids into pieces of one each. Each piece is then read by itself.

use super::missing::items_without_grids;
use super::titles::titles_without_grids;
use crate::alphabet::is_wordy;
use crate::finding::Kind;
use crate::read::choose::readings::Reading;
use crate::text::{after, before, between, count_line_ends, end_of, first_line, lines, spanning, start_of};

/// What a reading found, as far as it bears on the pieces.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Grid,
    /// Too few or too many rows.
    Rows,
    OtherSize,
    Nothing,
}

/// A *part* runs from the first line of a reading to its last. A *piece* is a part with the text around it.
pub struct Parts<'a> {
    text: &'a str,
    parts: Vec<&'a str>,
    last: Outcome,
    has_grid: bool,
}

impl<'a> Parts<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, parts: Vec::new(), last: Outcome::Grid, has_grid: false }
    }

    /// What is left of one grid is one problem, and so is a whole file of 9x9 puzzles.
    pub fn add(&mut self, reading: &Reading, part: &'a str) {
        let outcome = match &reading.grid {
            Ok(found) if found.has_all_rows() => Outcome::Grid,
            Err(Kind::WrongSize { .. }) => Outcome::OtherSize,
            Ok(_) => Outcome::Rows,
            Err(_) => Outcome::Nothing,
        };
        let text = self.text;
        let goes_on = |last: &&mut &str| match (self.last, outcome) {
            (Outcome::Grid, _) | (_, Outcome::Grid) => false,
            (Outcome::OtherSize, Outcome::OtherSize) => true,
            (Outcome::OtherSize | Outcome::Nothing, Outcome::OtherSize | Outcome::Nothing) if !self.has_grid => true,
            _ => count_line_ends(between(text, end_of(text, last), start_of(text, part))) <= 1,
        };
        match self.parts.last_mut().filter(goes_on) {
            Some(last) => *last = spanning(text, last, part),
            None => self.parts.push(part),
        }
        (self.last, self.has_grid) = (outcome, self.has_grid || outcome == Outcome::Grid);
    }

    /// Together they are the whole text, but for what divides two grids on one line.
    pub fn into_pieces(self) -> Vec<&'a str> {
        let Self { text, parts, has_grid, .. } = self;
        let starts = [0].into_iter().chain(parts.iter().map(|part| end_of(text, part)));
        let ends = parts.iter().map(|part| start_of(text, part)).chain([text.len()]);
        let gaps: Vec<&str> = starts.zip(ends).map(|(start, end)| between(text, start, end)).collect();
        let mut missing = if has_grid { items_without_grids(text, &gaps) } else { Vec::new() };
        if has_grid && missing.is_empty() {
            missing = titles_without_grids(&gaps);
        }
        let is_missing = |part: &str| missing.binary_search_by_key(&part.as_ptr(), |place| place.as_ptr()).is_ok();
        let mut parts = [parts, missing.clone()].concat();
        parts.sort_by_key(|part| start_of(text, part));

        let (mut pieces, mut start) = (Vec::new(), 0);
        for pair in parts.windows(2) {
            let gap = between(text, end_of(text, pair[0]), start_of(text, pair[1]));
            // A piece with no grid is blamed at its first line, so it starts where the grid should be.
            let closing = if is_missing(pair[1]) { gap } else { before(gap, closing_length(gap)) };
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
