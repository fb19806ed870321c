//! What reading and judging find, as data. `report` puts it into words.

use crate::read::Style;

/// Something wrong, and where.
pub struct Fault<'a> {
    pub kind: Kind<'a>,
    /// The part of the input to point at.
    pub at: &'a str,
    pub cells: Vec<usize>,
    pub unit: Option<usize>,
    /// The entries that the unit, or the cell's row, lacks.
    pub lacks: Vec<&'a str>,
}

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    EmptyText,
    NotText,
    NoGrid,
    SeveralGrids(usize),
    WrongSize { rows: usize, columns: usize },
    CellCount(usize),
    RowLength(usize),
    MisplacedBreak(usize),
    RowCount(usize),
    TextAfterGrid,
    MissingList,
    BadListItem,
    Unusable { character: char, is_listable: bool },
    TooLong,
    ExtraEntry,
    Repeat,
    NoEntryFits,
    NoPlaceLeft(&'a str),
}

impl<'a> Fault<'a> {
    pub fn new(kind: Kind<'a>, at: &'a str) -> Self {
        Self { kind, at, cells: Vec::new(), unit: None, lacks: Vec::new() }
    }

    /// Whether the text is not one 16x16 grid, as opposed to a grid that breaks a rule.
    pub fn is_about_shape(&self) -> bool {
        use Kind::*;
        match self.kind {
            MissingList | BadListItem | Unusable { .. } | TooLong | ExtraEntry | Repeat => false,
            NoEntryFits | NoPlaceLeft(_) => false,
            EmptyText | NotText | NoGrid | SeveralGrids(_) | WrongSize { .. } | CellCount(_) => true,
            RowLength(_) | MisplacedBreak(_) | RowCount(_) | TextAfterGrid => true,
        }
    }
}

/// A report holds no more problems than this. A grid cannot have more repeats than 384.
pub const MOST_FAULTS: usize = 500;

/// Something that the reader took for granted, and the part of the input that it concerns.
pub type Assumed<'a> = (Assumption, &'a str);

#[derive(Clone, Copy, PartialEq)]
pub enum Assumption {
    LostLineBreaks,
    Layout { style: Style, is_in_rows: bool },
    NoList,
    List,
    ListLikeRow,
    SizeLine,
    ColumnLabels,
    RowLabels,
    EmptyColumns,
    EmptyRows,
    Skipped { lines: usize },
    Ellipsis,
    Blank,
    NotBlank,
    CaseIgnored,
}
