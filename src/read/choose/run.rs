//! What a table is whose cells are not in rows of 16: a grid on one line or wrapped over several, or another size.

use super::costs::{self, Cost};
use super::table::Table;
use crate::finding::Kind;
use crate::read::cut::tokens::tokens;
use crate::read::dialects::SEPARATORS;
use crate::read::divide::misfits::is_misfit;
use crate::read::limits::{LONG_RUN, MOST_MARKS, MOST_SLIPS};
use crate::read::tally::Tally;
use crate::rules::{BOX_SIDE, CELLS, SIDE};
use crate::text::{commonest, is_most};

/// A table with fewer cells than this for each misfit is not divided rightly.
const CELLS_PER_MISFIT: usize = 4;

/// The 256 cells or nearly that many, or else why there are none.
pub type Run<'a> = Result<Vec<&'a str>, Kind<'a>>;

/// `None` if the table is in rows of 16 after all, or is no table of cells.
pub fn of<'a>(table: &Table<'a>) -> Option<(Run<'a>, Cost)> {
    let (cells, rows) = (table.rows.concat(), table.rows.len());
    let (width, regular) = commonest(&table.rows.iter().map(Vec::len).collect::<Vec<_>>());
    let has_width = !is_most(rows - regular, rows);
    let marks = Tally::of(&cells).marks.len();
    let misfits = cells.iter().filter(|cell| is_astray(cell)).count();
    let is_in_rows = has_width && width == SIDE && regular > 1 || rows == SIDE && cells.len() == CELLS;
    if marks > MOST_MARKS || CELLS_PER_MISFIT * misfits > cells.len() || is_in_rows {
        return None;
    }

    let could_be_square = |side: usize| has_width && side >= BOX_SIDE && side != SIDE && marks <= side + MOST_SLIPS;
    let is_in_squares =
        |side: usize| rows != SIDE && [rows, table.height()].iter().any(|rows| rows.is_multiple_of(side));
    let square = |side| (Kind::WrongSize { rows: side, columns: side }, costs::OTHER_SQUARE);
    let (refusal, cost) = match cells.len() {
        CELLS => return Some((Ok(cells), if rows > 1 { costs::WRAPPED_RUN } else { 0 })),
        // Each line is a whole puzzle, such as the 81 cells of a 9x9.
        _ if width > 2 * SIDE && width.isqrt().pow(2) == width && could_be_square(width.isqrt()) => {
            square(width.isqrt())
        }
        _ if could_be_square(width) && is_in_squares(width) => square(width),
        _ if has_width && rows >= BOX_SIDE && width <= LONG_RUN => {
            (Kind::WrongSize { rows, columns: width }, costs::OTHER_COUNT)
        }
        count if count < 2 * SIDE => (Kind::NoGrid, costs::OTHER_COUNT),
        // So nearly a grid is shown, to find the place where it goes astray.
        count if count.abs_diff(CELLS) < SIDE => return Some((Ok(cells), costs::OTHER_COUNT)),
        count => (Kind::CellCount(count), costs::OTHER_COUNT),
    };
    Some((Err(refusal), cost + costs::of_misfits(misfits)))
}

fn is_astray(cell: &str) -> bool {
    !matches!(cell.as_bytes(), [byte] if byte.is_ascii_alphanumeric())
        && (is_misfit(cell) || tokens(cell).next().is_some_and(|token| SEPARATORS.has(token.plain)))
}
