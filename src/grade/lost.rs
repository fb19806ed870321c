//! Lines that stand between two pairs in place of another, as `ERROR: timeout` does.

use crate::alphabet::is_wordy;
use crate::rules::CELLS;
use crate::text::{after, alphanumeric_runs, before, first_line, lines, trim};

/// How a program says that it has no result.
const FAILURES: [&str; 6] = ["error", "killed", "exception", "crashed", "segmentation", "unsolvable"];
/// These are also the names of a setting and a count, as in `Timeout per puzzle: 10 s` and `failed: 0`.
const FAILURES_OR_FIGURES: [&str; 3] = ["timeout", "failed", "failure"];
const NOTHING: [&str; 3] = ["0", "no", "none"];
const COMMENT_MARKS: [&str; 3] = ["#", "//", "%"];
const FIELD_ENDS: [char; 3] = [',', ';', '\t'];

/// The text from one pair's last cell to the next one's first.
pub struct Gap<'a> {
    pub text: &'a str,
    pub follows_grid: bool,
    pub precedes_grid: bool,
}

/// What the lines of a text of pairs are like.
pub struct Lines<'a> {
    /// It comes again where two files were joined.
    header: Option<&'a str>,
    /// Whether a data set has a second line for each record, such as a title or a time.
    have_remarks: bool,
}

impl<'a> Lines<'a> {
    pub fn of(text: &'a str, pairs: usize) -> Self {
        let header = Some(trim(first_line(text))).filter(|line| line.len() < CELLS && line.contains(FIELD_ENDS));
        let count = lines(text).filter(|line| is_wordy(line) && Some(trim(line)) != header).count();
        Self { header, have_remarks: count >= 2 * pairs }
    }

    /// In a data set, with a pair to a line, each line between two records is one. Elsewhere it must tell of a failure.
    pub fn lost_records(&self, gap: &Gap<'a>, is_data_set: bool) -> Vec<&'a str> {
        let is_names = |line: &str| Some(trim(line)) == self.header && line.split(FIELD_ENDS).all(is_wordy);
        let mut own_lines: Vec<&str> = lines(gap.whole_lines()).collect();
        // Above the first record, a spreadsheet may have a title, an empty row and the header.
        let is_heading = |line: &&str| !gap.follows_grid && is_wordy(line) && !tells_of_failure(line);
        own_lines.drain(..own_lines.iter().rposition(is_heading).map_or(0, |last| last + 1));
        let own_lines = own_lines.into_iter().filter(|line| !is_names(line));
        if !is_data_set {
            return own_lines.filter(|line| tells_of_failure(line)).collect();
        }
        let is_among_records = gap.follows_grid && gap.precedes_grid && !self.have_remarks;
        let is_record = |line: &str| is_wordy(line) && !COMMENT_MARKS.iter().any(|mark| line.starts_with(mark));
        own_lines
            .filter(|line| {
                tells_of_failure(line) || has_only_empty_fields(line) || is_among_records && is_record(trim(line))
            })
            .collect()
    }
}

impl<'a> Gap<'a> {
    /// Without the ends of the lines that the grids are on.
    fn whole_lines(&self) -> &'a str {
        let text = if self.follows_grid { after(self.text, first_line(self.text).len()) } else { self.text };
        if self.precedes_grid { before(text, text.rfind(['\n', '\r']).unwrap_or(0)) } else { text }
    }
}

pub fn tells_of_failure(text: &str) -> bool {
    lines(text).any(|line| {
        let line = line.to_ascii_lowercase();
        let words: Vec<&str> = alphanumeric_runs(&line).filter(|word| !word.is_empty()).collect();
        let is_nothing = |word: Option<&&str>| word.is_some_and(|word| NOTHING.contains(word));
        let is_figure = |word: &&str| word.starts_with(|first: char| first.is_ascii_digit());
        (0..words.len()).any(|at| {
            let (word, rest) = (words[at], &words[at + 1..]);
            let has_figure = rest.iter().any(is_figure) && rest.first() != Some(&"after");
            let is_failure = FAILURES.contains(&word) || FAILURES_OR_FIGURES.contains(&word) && !has_figure;
            // As in `0 failed` and `Error count: 0`.
            let is_denied = is_nothing(words[..at].last()) || rest.len() <= 2 && is_nothing(rest.last());
            is_failure && !is_denied || matches!(words[at..], ["no", "solution", ..] | ["timed", "out", ..])
        })
    })
}

fn has_only_empty_fields(line: &str) -> bool {
    line.contains(FIELD_ENDS) && line.split(FIELD_ENDS).all(|field| matches!(trim(field), "" | "\"\""))
}
