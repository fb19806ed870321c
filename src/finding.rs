//! What reading and judging find, as data. `report` puts it into words.

use crate::alphabet::Family;

/// Something wrong, and where.
#[derive(Clone)]
pub struct Fault<'a> {
    pub kind: Kind<'a>,
    /// The part of the input to point at.
    pub at: &'a str,
    pub cells: Vec<usize>,
    pub unit: Option<usize>,
    /// The entries that the unit, or the cell's row, lacks; or the given that a cell should have.
    pub lacks: Vec<&'a str>,
    /// Whether the message must leave out the entries that are lacking.
    pub is_secret: bool,
    /// Whether the cell could hold several candidates, not one entry.
    pub is_like_pencil_marks: bool,
    /// The sentence on a bad puzzle, which was worded when that was read.
    pub cause: String,
}

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    EmptyText,
    NotText,
    TooLarge {
        megabytes: usize,
    },
    NoGrid,
    /// Most rows would have a cell like this one, which holds a separator or the like.
    UnknownLayout(&'a str),
    /// The likeliest reading failed its check, as this part of the text shows.
    Misread(Misreading, &'a str),
    /// Boxes have repeats, but empty rows or columns leave it open where the boxes are.
    UnsurePlace,
    SeveralGrids(usize),
    WrongSize {
        rows: usize,
        columns: usize,
    },
    CellCount(usize),
    RowLength(usize),
    MisplacedBreak(usize),
    RowCount(usize),
    TextAfterGrid,
    MissingList,
    BadListItem,
    LongList(usize),
    /// The list lacks a character of the grid's own entries, which so many cells have.
    Unlisted {
        character: char,
        cells: usize,
    },
    Unusable {
        character: char,
        is_listable: bool,
    },
    TooLong,
    ExtraEntry,
    Repeat,
    GivenChanged,
    BadPuzzle,
    NoAnswer,
    /// A line stands where a puzzle and its answer should.
    LostRecord,
    NoEntryFits,
    NoPlaceLeft(&'a str),
}

#[derive(Clone, Copy)]
pub enum Misreading {
    /// What could be an entry would be no cell.
    DroppedMark,
    /// An empty field would be no cell.
    DroppedField,
    LabelsAsCells,
}

impl<'a> Fault<'a> {
    pub fn new(kind: Kind<'a>, at: &'a str) -> Self {
        Self {
            kind,
            at,
            cells: Vec::new(),
            unit: None,
            lacks: Vec::new(),
            is_secret: false,
            is_like_pencil_marks: false,
            cause: String::new(),
        }
    }

    /// Whether it is about the puzzle of the options. In a text of pairs, a puzzle has a place like anything else.
    pub fn is_outside_text(&self) -> bool {
        matches!(self.kind, Kind::BadPuzzle) && self.at.is_empty()
    }

    /// Whether there is nothing to judge, as opposed to a grid that breaks a rule.
    pub fn prevents_verdict(&self) -> bool {
        use Kind::*;
        match self.kind {
            MissingList | BadListItem | Unusable { .. } | TooLong | ExtraEntry | Repeat => false,
            GivenChanged | NoAnswer | NoEntryFits | NoPlaceLeft(_) | LongList(_) | Unlisted { .. } => false,
            Misread(..) | UnsurePlace | LostRecord => true,
            EmptyText | NotText | NoGrid | UnknownLayout(_) | SeveralGrids(_) | WrongSize { .. } | CellCount(_) => true,
            RowLength(_) | MisplacedBreak(_) | RowCount(_) | TextAfterGrid | BadPuzzle | TooLarge { .. } => true,
        }
    }
}

/// A report holds no more problems than this. A grid cannot have more repeats than 384.
pub const MOST_FAULTS: usize = 500;

/// Readers stop counting a row's cells here, which bounds their memory.
pub const MOST_CELLS: usize = 1000;

/// Something that the reader took for granted.
#[derive(Clone, Copy)]
pub struct Assumed<'a> {
    pub what: Assumption,
    /// The part of the input that it concerns.
    pub at: &'a str,
    /// Whether another reading was nearly as likely, and gives other cells or another status.
    pub is_doubtful: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Assumption {
    LostLineBreaks,
    Layout {
        dialect: &'static str,
        is_in_rows: bool,
    },
    NoList,
    List,
    ListLikeRow,
    SizeLine,
    ColumnLabels,
    RowLabels,
    EmptyColumns,
    EmptyRows,
    Decoration,
    Skipped {
        lines: usize,
    },
    Ellipsis,
    Blank,
    NotBlank,
    CaseIgnored,
    DecimalsIgnored,
    MatchedByRank {
        input: Family,
        puzzle: Family,
    },
    /// The grid is valid, and the task's judge refuses the text for these reasons alone.
    TaskJudgeDisagrees {
        list: Option<ListFault>,
        has_text_after: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum ListFault {
    Missing,
    Unspaced,
}

/// The verdict of a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Status {
    /// Every cell is filled and no rule is broken.
    Valid,
    /// A rule is broken.
    Invalid,
    /// Cells are empty, and no rule is broken so far.
    Incomplete,
    /// The input is not one 16x16 grid, or its puzzle cannot be used.
    Unreadable,
}
