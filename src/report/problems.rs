//! The code and the sentence for each kind of problem.

use super::codes::ProblemCode;
use super::locate::{Locator, Span};
use super::phrases::{Named, cell, character, counted, joint, oddity, quote, times};
use crate::finding::{Fault, Kind, MOST_CELLS, Misreading};
use crate::rules::{CELLS, LONGEST_LIST, Position, SIDE, Unit, UnitKind};
use crate::text::{glyphs, words};
use std::fmt::{self, Write};

/// One broken rule, or one fault of the text. One wrong cell can cause three.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Problem {
    /// What kind it is. Match on this, and never on the message.
    pub code: ProblemCode,
    /// A sentence for a puzzler. Later releases may reword it.
    pub message: String,
    /// The cells that take part.
    pub cells: Vec<Position>,
    /// The rows, columns and boxes to light.
    pub units: Vec<Unit>,
    /// The entry that it is about, as it was written.
    pub entry: Option<String>,
    /// What is lacking: the entries that a full unit does not hold, or the given that a cell should have.
    pub missing: Vec<String>,
    /// The place to fix. There is none in a board, or for a bad puzzle that is not in the text.
    pub span: Option<Span>,
}

impl Problem {
    pub(crate) fn at(fault: &Fault, locator: &mut Locator) -> Self {
        let (code, message) = word(fault);
        let entry = match fault.kind {
            Kind::NoPlaceLeft(entry) => Some(entry),
            Kind::BadListItem | Kind::Unusable { .. } | Kind::TooLong | Kind::ExtraEntry => Some(fault.at),
            Kind::Repeat | Kind::GivenChanged => Some(fault.at),
            _ => None,
        };
        Self {
            code,
            message,
            cells: fault.cells.iter().map(|&cell| Position::of(cell)).collect(),
            units: fault.unit.map(Unit::of).into_iter().collect(),
            entry: entry.map(String::from),
            missing: fault.lacks.iter().map(|&entry| entry.into()).collect(),
            span: if fault.is_outside_text() { None } else { locator.span(fault.at) },
        }
    }
}

/// The code and the sentence.
pub fn word(fault: &Fault) -> (ProblemCode, String) {
    let (at, unit) = (fault.at, Named(Unit::of(fault.unit.unwrap_or(0))));
    match fault.kind {
        Kind::EmptyText => (ProblemCode::EmptyText, "The text is empty.".into()),
        Kind::NotText => (
            ProblemCode::NotText,
            "This is not text in UTF-8: open a picture by itself in the web page, take a screenshot of a PDF, \
             copy a workbook's range, or save a text as UTF-8."
                .into(),
        ),
        Kind::TooLarge { megabytes } => (
            ProblemCode::TextTooLarge,
            format!("The text is larger than the limit of {megabytes} MB. Split it into smaller parts."),
        ),
        Kind::NoGrid => (
            ProblemCode::NoGrid,
            "No grid was found. A grid is 16 rows of 16 entries, with a mark such as a dot in each empty cell.".into(),
        ),
        Kind::UnknownLayout(cell) => (
            ProblemCode::UnknownLayout,
            format!(
                "The cells cannot be told apart: most rows would have an entry such as {}, with a separator, a tag or a comment mark in it.",
                quote(cell)
            ),
        ),
        Kind::Misread(cause, at) => (ProblemCode::UnknownLayout, misreading(cause, at)),
        Kind::UnsurePlace => (
            ProblemCode::UnknownLayout,
            "Empty rows or columns leave it open where the grid starts. Put a dot in its first cell and in its last, if they are empty."
                .into(),
        ),
        Kind::SeveralGrids(count) => {
            (ProblemCode::SeveralGrids, format!("The text holds {count} grids, and each needs a verdict of its own."))
        }
        Kind::WrongSize { rows, columns } if rows == columns => {
            (ProblemCode::WrongSize, format!("This is a {rows}x{rows} grid, not a 16x16."))
        }
        Kind::WrongSize { rows, columns } => (
            ProblemCode::WrongSize,
            format!("The text has {rows} rows of {columns} entries, not 16 rows of 16.{}", run_together(at)),
        ),
        Kind::CellCount(_) if words(at).map(str::len).sum::<usize>() == SIDE * CELLS => (
            ProblemCode::WrongCellCount,
            "The text has a place for each candidate of each cell. Pencil marks are not read: give each cell its entry, or a dot."
                .into(),
        ),
        Kind::CellCount(count) => (
            ProblemCode::WrongCellCount,
            format!("The grid has {}, not 256.{}{}", entries(count), oddity(at), run_together(at)),
        ),
        Kind::RowLength(count) => {
            let code = if count < SIDE { ProblemCode::ShortRow } else { ProblemCode::LongRow };
            (code, format!("{unit} has {}, not 16.{}{}", entries(count), oddity(at), run_together(at)))
        }
        Kind::MisplacedBreak(count) => {
            let row = if fault.unit.is_some() { unit.to_string() } else { "A row".into() };
            (
                ProblemCode::MisplacedLineBreak,
                format!("{row} has {}, not 16: a line break is missing or misplaced.", entries(count)),
            )
        }
        Kind::RowCount(count) => {
            let code = if count < SIDE { ProblemCode::TooFewRows } else { ProblemCode::TooManyRows };
            (code, format!("The grid has {}, not 16.", counted(count, "row", "rows")))
        }
        Kind::TextAfterGrid => {
            (ProblemCode::TextAfterGrid, format!("Nothing may follow the grid, but {} does.", quote(at)))
        }
        Kind::MissingList => (
            ProblemCode::MissingList,
            "The first line must list the usable characters, with spaces between them.".into(),
        ),
        Kind::BadListItem => {
            let mut characters = at.chars();
            let message = match (characters.next(), characters.next()) {
                (Some(only), None) => {
                    format!("The list has {}, but may hold only 0-9, a-z, A-Z and : . ; _", character(only))
                }
                _ => format!("The list has {}, but each item must be one character.{}", quote(at), oddity(at)),
            };
            (ProblemCode::BadListItem, message)
        }
        Kind::LongList(count) => {
            let count = if count < MOST_CELLS { count.to_string() } else { format!("{MOST_CELLS} or more") };
            (ProblemCode::BadListItem, format!("The list may have {LONGEST_LIST} items, but has {count}."))
        }
        Kind::Unlisted { character: unlisted, cells } => (
            ProblemCode::UnusableCharacter,
            format!("The list of usable characters lacks {}, which {cells} cells have.", character(unlisted)),
        ),
        Kind::Unusable { character: unusable, is_listable } => {
            let reason =
                if is_listable { "is not in the list of usable characters" } else { "is not a usable character" };
            (ProblemCode::UnusableCharacter, format!("{}, and {} {reason}.", subject(fault), character(unusable)))
        }
        Kind::TooLong => {
            let length = glyphs(at).count();
            (
                ProblemCode::EntryTooLong,
                format!(
                    "{}, which has {length} characters. The most is 5.{}{}",
                    subject(fault),
                    oddity(at),
                    pencil_marks(fault)
                ),
            )
        }
        Kind::ExtraEntry => {
            let mut message = format!("{}, which is not one of the grid's 16 entries.{}", subject(fault), oddity(at));
            if let ([lacking], Some(first)) = (lacks_to_tell(fault), fault.cells.first()) {
                message += &format!(" Row {} has no {}.", first / SIDE + 1, quote(lacking));
            }
            (ProblemCode::ExtraEntry, message + pencil_marks(fault))
        }
        Kind::Repeat => (ProblemCode::Repeat, repeat(fault).unwrap_or_default()),
        Kind::GivenChanged => {
            let given = quote(fault.lacks.first().copied().unwrap_or_default());
            (ProblemCode::GivenChanged, format!("{}, but the puzzle has {given} there.", subject(fault)))
        }
        Kind::BadPuzzle => (ProblemCode::BadPuzzle, fault.cause.clone()),
        Kind::NoAnswer => (ProblemCode::NoAnswer, "This puzzle has no answer after it.".into()),
        Kind::LostRecord => (ProblemCode::NoGrid, format!("{} stands in place of a puzzle and its answer.", quote(at))),
        Kind::NoEntryFits => {
            let cell = cell(fault.cells.first().copied().unwrap_or(0));
            (ProblemCode::NoEntryFits, format!("No entry fits row {cell}: its row, column and box hold all 16."))
        }
        Kind::NoPlaceLeft(entry) => {
            (ProblemCode::NoPlaceLeft, format!("{unit} has no place left for {}.", quote(entry)))
        }
    }
}

fn misreading(cause: Misreading, at: &str) -> String {
    let consequence = match cause {
        Misreading::DroppedMark => format!("{} could be an entry, but would be in no cell", quote(at)),
        Misreading::DroppedField => format!("the empty field in {} would be no cell", quote(at)),
        Misreading::LabelsAsCells => "the first column counts up like labels, and only 15 columns follow it".into(),
    };
    format!("The cells cannot be told apart: {consequence}.")
}

fn entries(count: usize) -> String {
    if count >= MOST_CELLS { format!("{MOST_CELLS} entries or more") } else { counted(count, "entry", "entries") }
}

/// A hint where digits with nothing between them are too many for a row or a grid, and some could be 10 to 16.
fn run_together(text: &str) -> &'static str {
    let marks = text.bytes().filter(|byte| !b" |".contains(byte)).count();
    let teens = text.as_bytes().windows(2).filter(|pair| matches!(pair, [b'1', b'0'..=b'6'])).count();
    let is_packed = words(text).count() < SIDE / 2
        && !text.bytes().any(|byte| byte.is_ascii_alphabetic() || b",;\t".contains(&byte));
    if is_packed && [SIDE, CELLS].iter().any(|&whole| whole < marks && marks <= whole + teens) {
        " If the entries are the numbers 1 to 16, put a space or a comma between them."
    } else {
        ""
    }
}

fn lacks_to_tell<'f, 'a>(fault: &'f Fault<'a>) -> &'f [&'a str] {
    if fault.is_secret { &[] } else { &fault.lacks }
}

fn pencil_marks(fault: &Fault) -> &'static str {
    if fault.is_like_pencil_marks { " If these are pencil marks, empty the cell." } else { "" }
}

/// "Row 2, column 3 is G".
fn subject(fault: &Fault) -> String {
    let (first, entry) = (cell(fault.cells.first().copied().unwrap_or(0)), quote(fault.at));
    match fault.cells.len() {
        0 | 1 => format!("Row {first} is {entry}"),
        count => format!("Row {first} and {} are {entry}", counted(count - 1, "other cell", "other cells")),
    }
}

/// A longer list is only counted.
const MOST_LISTED: usize = 4;
/// A place in a box takes both a row and a column, so fewer make a long list.
const MOST_LISTED_IN_BOX: usize = 2;

/// "Row 3 has A twice (columns 2 and 9) and no 7."
fn repeat(fault: &Fault) -> Result<String, fmt::Error> {
    let (unit, cells) = (Unit::of(fault.unit.unwrap_or(0)), &fault.cells);
    let mut message = String::with_capacity(128);
    write!(message, "{} has {} {}", Named(unit), quote(fault.at), times(cells.len()))?;
    if cells.len() <= if unit.kind == UnitKind::Box { MOST_LISTED_IN_BOX } else { MOST_LISTED } {
        for (index, Position { row, column }) in cells.iter().copied().map(Position::of).enumerate() {
            let joint = |first| joint(index, cells.len(), first, " and ");
            match unit.kind {
                UnitKind::Row => write!(message, "{}{column}", joint(" (columns "))?,
                UnitKind::Column => write!(message, "{}{row}", joint(" (rows "))?,
                UnitKind::Box => write!(message, "{}row {row}, column {column}", joint(" ("))?,
            }
        }
        message.push(')');
    }
    if fault.lacks.len() > MOST_LISTED {
        write!(message, " and lacks {}", entries(fault.lacks.len()))?;
    } else {
        let lacks = lacks_to_tell(fault);
        for (index, entry) in lacks.iter().enumerate() {
            write!(message, "{}{}", joint(index, lacks.len(), " and no ", " or "), quote(entry))?;
        }
    }
    Ok(message + ".")
}
