//! The one cost function. A reading pays for each thing that a careful writer would not have written.
//!
//! No repeat costs anything, so a mistake in a grid is never explained away.

use super::dialects::Cells;
use super::headings::Fit;
use super::lines::{Look, Page};
use crate::rules::{BOX_SIDE, SIDE};

pub type Cost = usize;

/// A rule, an empty row or an odd title where such things are usual. It only breaks ties.
const SLIGHT: Cost = 1;
/// A cell that is too long, or that has a separator in it.
const MISFIT: Cost = 5;
/// A first row that is in order, as a heading would be.
const ROW_IN_ORDER: Cost = 10;
/// Two readings within this of each other leave a doubt.
pub const DOUBT: Cost = 15;
/// A row of the wrong length, and each cell that it is off by, up to half a row.
const DAMAGED_ROW: Cost = 30;
const CELL_OFF: Cost = 4;
/// A list out of order, which looks just like a row.
const SHUFFLED_LIST: Cost = 35;
/// A grid with the wrong number of rows, and each row that it is off by.
const ROW_COUNT: Cost = 40;
const ROW_OFF: Cost = 5;
/// More than a grid that is one row off: what is priced so is the last resort, before the count is blamed.
const UNLIKELY: Cost = ROW_COUNT + 2 * ROW_OFF;
/// A gap within a band of boxes, or none between two grids. Together they outweigh two wrong counts.
pub const MISPLACED_GAP: Cost = UNLIKELY;
/// Prose as what is left of a row. It pays only where a gap and a missing row are the other reading.
const GARBLED_ROW: Cost = 80;
/// A few entries right below a grid, skipped. It is more than taking them for a 17th row.
const SKIPPED_ENTRIES: Cost = 120;
/// A dialect that cannot see an empty field, so that a comma too many in a row or two is still reported.
const LOOSE_DIALECT: Cost = 3 * DAMAGED_ROW;
/// Where no line looks like cells by itself, a reading as dear as this is one of prose.
pub const WILD_GUESS: Cost = 2 * UNLIKELY;
/// The refusals: a square of another size, and any other number of cells.
pub const OTHER_SQUARE: Cost = 60;
pub const OTHER_COUNT: Cost = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Row,
    List,
    Labels,
    /// A rule, a gap or prose.
    Skipped,
}

pub fn of_dialect(cells: Cells) -> Cost {
    if cells == Cells::LooseWords { LOOSE_DIALECT } else { 0 }
}

pub fn of_misfits(cells: usize) -> Cost {
    MISFIT * cells
}

pub fn of_row_count(rows: usize) -> Cost {
    if rows == SIDE { 0 } else { ROW_COUNT + ROW_OFF * rows.abs_diff(SIDE) }
}

/// What it costs to give a line a role, below this many rows of its grid. `None` if it cannot have the role.
pub fn of_role(page: &Page, at: usize, role: Role, rows: usize) -> Option<Cost> {
    let line = &page.lines[at];
    let is_at_band_edge = rows.is_multiple_of(BOX_SIDE) && rows < SIDE;
    let heading = || (!line.is_run()).then(|| page.heading(at)).filter(|heading| heading.is_list || heading.is_labels);
    match role {
        Role::Row => {
            let own = match line.look {
                Look::Row => of_misfits(line.misfits),
                Look::Empty => SLIGHT * 2 * usize::from(line.is_table_head),
                Look::Damaged => DAMAGED_ROW + CELL_OFF * line.width().abs_diff(SIDE).min(SIDE / 2),
                Look::Stray => UNLIKELY,
                Look::Prose if line.width() == SIDE && rows > 0 => DAMAGED_ROW,
                Look::Prose if rows > 0 => GARBLED_ROW,
                Look::Prose | Look::Drawing => return None,
            };
            let as_first = match (rows == 0 && line.is_solid()).then(heading).flatten() {
                Some(heading) if line.look == Look::Damaged => ROW_COUNT * usize::from(heading.is_labels),
                Some(heading) if heading.fit == Fit::StandsApart => {
                    if heading.is_in_order {
                        UNLIKELY
                    } else {
                        SHUFFLED_LIST
                    }
                }
                Some(heading) if heading.fit == Fit::Unknown && heading.is_in_order => ROW_IN_ORDER,
                _ => 0,
            };
            Some(own + as_first + if line.follows_gap && !is_at_band_edge { MISPLACED_GAP } else { 0 })
        }
        // Labels may be repeated below a grid that has them at the side too.
        Role::Labels if rows == SIDE && page.layout.left.label.is_some() => {
            heading().filter(|it| it.is_in_order).map(|_| 0)
        }
        Role::List | Role::Labels if rows > 0 || matches!(line.look, Look::Empty | Look::Drawing) => None,
        Role::List | Role::Labels => {
            heading().filter(|heading| heading.is_list == (role == Role::List)).map(|heading| match heading.fit {
                Fit::Completes => UNLIKELY + DOUBT,
                Fit::Unknown if line.is_solid() && !heading.is_in_order && line.width().abs_diff(SIDE) <= 1 => {
                    SHUFFLED_LIST
                }
                _ => 0,
            })
        }
        Role::Skipped => match line.look {
            Look::Row | Look::Damaged => None,
            Look::Drawing => Some(0),
            Look::Empty => {
                let dialect = page.layout.dialect;
                let has_marks = line.record.texture.words > 0;
                let could_be_rule = dialect.cells == Cells::Packed || dialect.has_bars();
                Some(match rows {
                    0 if has_marks => {
                        if could_be_rule {
                            3 * SLIGHT
                        } else {
                            UNLIKELY
                        }
                    }
                    1 if could_be_rule => 2 * SLIGHT,
                    _ if is_at_band_edge => SLIGHT,
                    _ => MISPLACED_GAP,
                })
            }
            Look::Stray if page.trails_grid(at) => Some(SKIPPED_ENTRIES),
            Look::Stray | Look::Prose => Some(SLIGHT * usize::from(rows == 0 && heading().is_some())),
        },
    }
}
