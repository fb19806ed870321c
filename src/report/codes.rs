//! The stable names of problems and notes. As text they are in kebab-case, such as `short-row`.

/// The kinds of problem. Later releases may add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ProblemCode {
    /// A row, column or box has an entry more than once.
    Repeat,
    /// A cell differs from what the puzzle has there.
    GivenChanged,
    /// There are more than 16 entries, and this is a rare one, or it is not among those of `entries` or the puzzle.
    ExtraEntry,
    /// An entry has a character that is not listed, a control, or bytes that were no text. If three cells or more have
    /// a character that the list lacks, the problem is in the list, and has no cells.
    UnusableCharacter,
    /// An entry has more than 5 characters.
    EntryTooLong,
    /// In the task format, line 1 is no list.
    MissingList,
    /// An item of the list is not one of the 66 characters.
    BadListItem,
    /// A row has fewer than 16 entries. The other rows are still checked.
    ShortRow,
    /// A row has more than 16 entries. The other rows are still checked.
    LongRow,
    /// The entries add up, but a line ends in the wrong place.
    MisplacedLineBreak,
    /// There are fewer than 16 rows. Columns and boxes are not checked.
    TooFewRows,
    /// There are more than 16 rows. Columns and boxes are not checked.
    TooManyRows,
    /// In the task format, something follows the grid.
    TextAfterGrid,
    /// A run of cells has more or fewer than 256.
    WrongCellCount,
    /// It is a 9x9, a 25x25 or some other table.
    WrongSize,
    /// There is more than one grid.
    SeveralGrids,
    /// Nothing looks like a grid.
    NoGrid,
    /// Most rows would have an entry with a separator, a tag or a comment mark in it.
    UnknownLayout,
    /// There is only white space.
    EmptyText,
    /// The text is past the limit.
    TextTooLarge,
    /// It is a picture, a PDF, a workbook, or text in another encoding.
    NotText,
    /// The puzzle is unreadable or too large, holds several grids, or breaks a rule. It has a span only in pairs.
    BadPuzzle,
    /// In a text that is graded in pairs, a puzzle has no answer after it.
    NoAnswer,
    /// An empty cell sees all 16 entries.
    NoEntryFits,
    /// A unit lacks an entry, and none of its empty cells can take it.
    NoPlaceLeft,
}

/// The kinds of thing that the reader assumes. Later releases may add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum NoteCode {
    /// How the cells are kept apart.
    Layout,
    /// There is no list, so any characters are usable.
    NoList,
    /// A short or unlikely line is the list.
    ListAssumed,
    /// The first of 17 like lines is the list.
    ListOrRow,
    /// One line was cut into a list and 16 rows.
    LineBreaksLost,
    /// A line gives the size.
    SizeLine,
    /// A line holds labels.
    ColumnLabels,
    /// Each row starts with its label.
    RowLabels,
    /// Empty columns are margins or spacers.
    EmptyColumns,
    /// Lines that could be empty rows are rules or gaps.
    EmptyRows,
    /// Some text beside the cells of a row is no part of it.
    DecorationSkipped,
    /// Some text is no part of the grid.
    TextSkipped,
    /// `…` is three full stops.
    Ellipsis,
    /// A mark is an empty cell.
    BlankAssumed,
    /// A mark that often means an empty cell is an entry.
    EntryAssumed,
    /// Small and capital letters are the same entry.
    CaseIgnored,
    /// `5` and `5.0` are the same entry.
    DecimalsIgnored,
    /// The puzzle and the grid are in two usual alphabets, whose entries correspond in order.
    MatchedByRank,
    /// Something doubtful in reading the puzzle.
    PuzzleAssumed,
    /// The grid is valid, but `validate` refuses it, only because line 1 is missing or unspaced or text follows the grid.
    TaskJudgeDisagrees,
}
