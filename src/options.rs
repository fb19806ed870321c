//! What a caller hands in.

use crate::alphabet::parse_alphabet;
use crate::report::quote;
use crate::rules::{LONGEST_ENTRY, SIDE};
use crate::text::is_longer_than;
use std::fmt;

/// A text, or an app's own board. A board's cells have no spans, and nothing is guessed about one of strings.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Input<'a> {
    /// A text in any layout that [`Options::format`] allows.
    Text(&'a str),
    /// 256 entries in reading order; `""` is an empty cell.
    Cells(&'a [&'a str]),
    /// 16 rows of 16 entries; `""` is an empty cell.
    Rows(&'a [&'a [&'a str]]),
    /// 16 rows of 16 numbers. These have no other way to be empty, so a 0 is read as in a text: it is an entry among 0
    /// to 15, and an empty cell beside a 16 or in more than 24 cells. [`Options::with_alphabet`] settles that,
    /// with `1-16` or `0-15`: the numbers are decimal, so `0-F` does not suit them.
    Numbers(&'a [[u8; SIDE]; SIDE]),
    /// Stands for an input that the caller would not load. It is unreadable, and its problem names the limit.
    TooLarge {
        /// The caller's limit. The crate has none of its own.
        megabytes: usize,
    },
}

impl<'a> Input<'a> {
    pub(crate) fn text(self) -> Option<&'a str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

impl<'a> From<&'a str> for Input<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a String> for Input<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a [[u8; SIDE]; SIDE]> for Input<'a> {
    fn from(board: &'a [[u8; SIDE]; SIDE]) -> Self {
        Self::Numbers(board)
    }
}

/// Which layouts a text may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Any layout that people use.
    #[default]
    Auto,
    /// The list of usable characters, then 16 rows, and nothing else.
    Task,
}

/// What the offsets and the column of a [`Span`](crate::Span) count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpanUnit {
    /// As Rust slices a string.
    #[default]
    Bytes,
    /// UTF-16 code units, as JavaScript and most editors count.
    Utf16,
}

/// How to read the input. Start from `Options::default()`.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options<'a> {
    /// Which layouts a text may have.
    pub format: Format,
    /// The mark of an empty cell. It overrules any guess; `""` says that every mark is an entry.
    pub blank: Option<&'a str>,
    /// What spans count.
    pub span_unit: SpanUnit,
    /// The printed puzzle that the input answers. It may have any layout; `format` and `blank` do not apply to it.
    pub puzzle: Option<Input<'a>>,
    /// Whether to tell right entries beyond those of a full grid with at most three wrong cells.
    pub reveal: bool,
    pub(crate) entries: Option<[&'a str; SIDE]>,
}

impl<'a> Options<'a> {
    /// Sets [`Options::format`].
    ///
    /// ```
    /// # use hexadoku_validator::*;
    /// # let solved = include_str!("../www/example.txt");
    /// let (_list, rows) = solved.split_once('\n').unwrap();
    /// let report = check(rows, &Options::default().with_format(Format::Task));
    /// assert_eq!(report.problems[0].code, ProblemCode::MissingList);
    /// ```
    #[must_use]
    pub fn with_format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// Sets [`Options::blank`].
    ///
    /// ```
    /// # use hexadoku_validator::*;
    /// let report = check(&[[255; 16]; 16], &Options::default().with_blank("255"));
    /// assert_eq!(report.status, Status::Incomplete);
    /// ```
    #[must_use]
    pub fn with_blank(self, blank: &'a str) -> Self {
        Self { blank: Some(blank), ..self }
    }

    /// Sets [`Options::span_unit`].
    ///
    /// ```
    /// # use hexadoku_validator::*;
    /// let report = check("é", &Options::default().with_span_unit(SpanUnit::Utf16));
    /// assert_eq!(report.span.unwrap().end, 1);
    /// ```
    #[must_use]
    pub fn with_span_unit(self, span_unit: SpanUnit) -> Self {
        Self { span_unit, ..self }
    }

    /// Sets [`Options::puzzle`].
    ///
    /// ```
    /// # use hexadoku_validator::*;
    /// let (mut puzzle, mut answer) = ([[0; 16]; 16], [[0; 16]; 16]);
    /// (puzzle[0][0], answer[0][0]) = (16, 7);
    /// let report = check(&answer, &Options::default().with_puzzle(&puzzle));
    /// assert_eq!(report.problems[0].code, ProblemCode::GivenChanged);
    /// ```
    #[must_use]
    pub fn with_puzzle(self, puzzle: impl Into<Input<'a>>) -> Self {
        Self { puzzle: Some(puzzle.into()), ..self }
    }

    /// Sets [`Options::reveal`].
    ///
    /// ```
    /// # use hexadoku_validator::*;
    /// # let solved = include_str!("../www/example.txt");
    /// let advice = advise(&solved.replace("8 F 6", ". . ."), &Options::default().with_reveal(true));
    /// assert_eq!(advice.completion.cells.unwrap()[0], "8");
    /// ```
    #[must_use]
    pub fn with_reveal(self, reveal: bool) -> Self {
        Self { reveal, ..self }
    }

    /// States the entries as people write them: `0-F`, `1-9 A-G`, 16 characters run together, or 16 entries between
    /// spaces or commas.
    ///
    /// ```
    /// # use hexadoku_validator::*;
    /// let report = check(&[[0; 16]; 16], &Options::default().with_alphabet("1-16")?);
    /// assert_eq!((report.status, &*report.entries[15]), (Status::Incomplete, "16"));
    /// # Ok::<(), EntriesError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Options::with_entries`].
    pub fn with_alphabet(self, written: &'a str) -> Result<Self, EntriesError> {
        let entries = parse_alphabet(written);
        if entries.len() != SIDE {
            let message =
                format!("There must be 16 entries, or a range such as 0-F, 1-16 or A-P, not {}.", quote(written));
            return Err(EntriesError { message });
        }
        self.with_entries(&entries)
    }

    /// States the 16 entries that a cell may hold. They are never read as blanks, whatever `blank` is set to later.
    /// Letter case is ignored, unless two of them differ only in it.
    ///
    /// ```
    /// # use hexadoku_validator::*;
    /// let error = Options::default().with_entries(&["A", "B"]).unwrap_err();
    /// assert_eq!(error.message, "There must be 16 entries, not 2.");
    /// ```
    ///
    /// # Errors
    ///
    /// Unless they are 16 different strings of 1 to 5 characters, none of them the blank mark.
    pub fn with_entries(self, entries: &[&'a str]) -> Result<Self, EntriesError> {
        let refuse = |message| Err(EntriesError { message });
        let Ok(sixteen) = entries.try_into() else {
            return refuse(format!("There must be 16 entries, not {}.", entries.len()));
        };
        for (at, &entry) in entries.iter().enumerate() {
            let flaw = match entry {
                _ if entry.is_empty() || is_longer_than(entry, LONGEST_ENTRY) => "must have 1 to 5 characters",
                _ if entries[..at].contains(&entry) => "is the same as an earlier one",
                _ if self.blank == Some(entry) => "is the blank mark too",
                _ => continue,
            };
            return refuse(format!("Entry {} of the 16 {flaw}.", at + 1));
        }
        Ok(Self { entries: Some(sixteen), ..self })
    }
}

/// Why [`Options::with_entries`] refuses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EntriesError {
    /// A sentence that names the entry.
    pub message: String,
}

impl fmt::Display for EntriesError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for EntriesError {}
