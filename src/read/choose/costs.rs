//! What a reading pays for each thing that a careful writer would not have written.
//!
//! Costs choose the roles of the lines, and the dialect. Two things are settled before: which records are cells, in
//! `find`, and each dialect's layout, by its `Rank`.
//!
//! No single repeat costs anything, so a mistake in a grid is never explained away. Only many at once count, to tell a
//! heading from a row (`items::fit`) and to part grids that have no gap between them (`FITTING_ROWS`).

use crate::read::classify::heading::{Heading, HeadingKind};
use crate::read::classify::line::{Gap, Line, LineKind};
use crate::read::classify::page::Page;
use crate::read::dialects::Cells;
use crate::read::items::Fit;
use crate::rules::{BOX_SIDE, SIDE};

pub type Cost = isize;

/// Breaks a tie: an empty row that is skipped, or a line of blanks such as `| - | - |` for a rule.
const SLIGHT: Cost = 1;
/// A cell that is too long, or that has a separator in it.
const MISFIT: Cost = 5;
/// Two readings within this of each other leave a doubt.
pub const DOUBT: Cost = 15;
/// Markdown's empty header as a row. It is skipped, beyond doubt, if the grid has its rows without it.
const EMPTY_HEADER: Cost = 20;
/// A fifth band of boxes. With a wrong count it is less than an ending and a piece of a grid.
const FIFTH_BAND: Cost = 40;
/// A row of the wrong length.
const DAMAGED_ROW: Cost = 30;
/// A few marks as a row. It is less than a grid that lacks the row.
const CUT_ROW: Cost = 35;
/// Cells that run on over several lines. They may add up to 256 by chance, so rows with one damaged are likelier.
pub const WRAPPED_RUN: Cost = 40;
/// A list out of order, which looks just like a row.
const SHUFFLED_LIST: Cost = 35;
/// A grid with the wrong number of rows, and each row that it is off by.
const ROW_COUNT: Cost = 40;
const ROW_OFF: Cost = 5;
/// More than a grid that is one row off: what is priced so is the last resort, before the count is blamed.
const UNLIKELY: Cost = ROW_COUNT + 2 * ROW_OFF;
/// A gap within a band of boxes, or none between two grids. Together they outweigh two wrong counts.
pub const MISPLACED_GAP: Cost = UNLIKELY;
/// Where no gap shows how rows divide into grids, 16 that fit together earn this. It outweighs a wrong count and an ending.
pub const FITTING_ROWS: Cost = 120;
/// A reading that fails its check. A dialect that finds a damaged row or two is taken instead.
pub const MISREADING: Cost = 65;
/// A few entries right below a grid, skipped. It is more than taking them for a 17th row.
const SKIPPED_ENTRIES: Cost = 120;
/// A dialect that cannot see an empty field, so that a comma too many in a row or two is still reported.
const LOOSE_DIALECT: Cost = 3 * DAMAGED_ROW;
/// Where no line looks like cells by itself, a reading as dear as this is one of prose.
pub const WILD_GUESS: Cost = 2 * UNLIKELY;
/// The refusals: a square of another size, and any other number of cells.
pub const OTHER_SQUARE: Cost = 60;
pub const OTHER_COUNT: Cost = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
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
    MISFIT * cells as Cost
}

pub fn of_row_count(rows: usize) -> Cost {
    if rows == SIDE { 0 } else { ROW_COUNT + ROW_OFF * rows.abs_diff(SIDE) as Cost }
}

/// The same within one dialect's page, where a grid that stops early is one mistake, however early that is.
pub fn of_row_count_on_page(rows: usize) -> Cost {
    of_row_count(rows.max(SIDE + 1 - BOX_SIDE))
}

/// What it costs to end a grid above these lines: something, if another row follows without a break.
pub fn of_ending(below: &[Line], is_cut_off: bool) -> Cost {
    for line in below {
        match line.gap {
            Gap::Break | Gap::TableHead => return 0,
            _ if line.is_cells() || line.kind == LineKind::Empty && line.record.shape.words > 0 => {
                return MISPLACED_GAP;
            }
            _ => {}
        }
    }
    if is_cut_off { MISPLACED_GAP } else { 0 }
}

/// What it costs to give a line a role, below this many rows of its grid. `None` if it cannot have the role.
pub fn of_role(page: &Page, at: usize, role: Role, rows: usize) -> Option<Cost> {
    let line = &page.lines[at];
    match role {
        Role::Row if rows > 0 && line.is_run() => None,
        Role::Row => {
            let heading = (rows == 0).then(|| page.heading(at)).flatten();
            let gap = of_gap(line, rows);
            Some(of_row(line)? + heading.map_or(0, |heading| of_heading_as_row(line, heading)) + gap)
        }
        // Labels may be repeated below a grid that has them at the side too.
        Role::Labels if rows == SIDE && page.layout.has_row_labels() => {
            (page.heading(at)?.is_in_order && of_ending(&page.lines[at + 1..], false) == 0).then_some(0)
        }
        Role::List | Role::Labels if rows > 0 || trails_grid(page, at) => None,
        Role::List | Role::Labels => {
            let heading =
                page.heading(at).filter(|heading| (heading.kind == HeadingKind::List) == (role == Role::List))?;
            let is_above_title = page.lines.get(at + 1).is_some_and(|next| next.kind == LineKind::Prose);
            Some(of_heading(line, heading) + if role == Role::Labels && is_above_title { SLIGHT } else { 0 })
        }
        Role::Skipped => {
            Some(of_skipping(page, at, rows)? + if line.kind == LineKind::Empty { 0 } else { of_gap(line, rows) })
        }
    }
}

fn of_gap(line: &Line, rows: usize) -> Cost {
    match line.gap {
        Gap::None => 0,
        _ if rows == 0 => 0,
        Gap::Band if is_at_band_edge(rows) || line.follows_whole_band && rows < SIDE => 0,
        Gap::Band if rows == SIDE => FIFTH_BAND,
        _ => MISPLACED_GAP,
    }
}

/// Whether a line is nearer to the rows above it than to any below.
fn trails_grid(page: &Page, at: usize) -> bool {
    let above = page.lines[..at].iter().rfind(|line| line.kind != LineKind::Drawing);
    above.is_some_and(Line::is_cells)
        && matches!(page.lines[at].gap, Gap::None | Gap::Band)
        && page.lines[at].kind != LineKind::Prose
        && of_ending(&page.lines[at + 1..], false) == 0
}

fn is_at_band_edge(rows: usize) -> bool {
    rows.is_multiple_of(BOX_SIDE) && rows < SIDE
}

fn of_row(line: &Line) -> Option<Cost> {
    Some(match line.kind {
        LineKind::Row => of_misfits(line.misfits),
        LineKind::Empty if line.gap == Gap::TableHead => EMPTY_HEADER,
        LineKind::Empty => 0,
        LineKind::Damaged => DAMAGED_ROW,
        LineKind::Unsure => SLIGHT + of_misfits(line.misfits),
        LineKind::Stray | LineKind::Blanks => CUT_ROW,
        LineKind::Prose | LineKind::Drawing => return None,
    })
}

fn of_heading_as_row(line: &Line, heading: Heading) -> Cost {
    match (heading.fit, heading.is_in_order) {
        _ if line.kind == LineKind::Damaged && heading.kind != HeadingKind::List => ROW_COUNT,
        (Fit::StandsApart, true) => UNLIKELY,
        (Fit::StandsApart, false) => SHUFFLED_LIST,
        _ => 0,
    }
}

fn of_heading(line: &Line, heading: Heading) -> Cost {
    let is_like_row = !heading.is_in_order && line.width().abs_diff(SIDE) <= 1;
    match heading.fit {
        Fit::Completes => UNLIKELY + DOUBT,
        Fit::Unknown if is_like_row => SHUFFLED_LIST,
        _ => 0,
    }
}

fn of_skipping(page: &Page, at: usize, rows: usize) -> Option<Cost> {
    let (line, dialect) = (&page.lines[at], page.layout.dialect);
    let (has_marks, could_be_rule) =
        (line.record.shape.words > 0, dialect.cells == Cells::Packed || dialect.has_bars());
    // Entries also spell `FACE`, `4711` and the name in `A = [`, but `7A3` is neither a word nor a number.
    let has = |is_so: fn(&u8) -> bool| line.divided.body.as_bytes().iter().any(is_so);
    let is_few_entries = line.width() == line.record.shape.words
        || dialect.cells == Cells::Packed
            && line.record.shape.words == 1
            && line.width() < SIDE
            && has(u8::is_ascii_digit)
            && has(u8::is_ascii_alphabetic);
    Some(match line.kind {
        LineKind::Row | LineKind::Damaged => return None,
        LineKind::Drawing | LineKind::Blanks => 0,
        LineKind::Empty if rows == 0 && has_marks && could_be_rule => SLIGHT,
        LineKind::Empty if rows == 0 && has_marks => UNLIKELY,
        LineKind::Empty if rows == 1 && could_be_rule => SLIGHT,
        // A sheet that has empty columns between its boxes will have empty rows there too.
        LineKind::Empty if is_at_band_edge(rows) && rows > 0 && page.layout.margins.between_boxes => -SLIGHT,
        LineKind::Empty if is_at_band_edge(rows) => SLIGHT,
        LineKind::Empty => MISPLACED_GAP,
        LineKind::Stray if is_few_entries && ((1..SIDE).contains(&rows) || trails_grid(page, at)) => SKIPPED_ENTRIES,
        LineKind::Unsure if (1..SIDE).contains(&rows) => SKIPPED_ENTRIES,
        LineKind::Unsure | LineKind::Stray | LineKind::Prose => 0,
    })
}
