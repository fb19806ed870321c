//! How far a record's shape, beside those of its neighbours, shows that it is cells.

use super::foreign::{is_tidy, is_written_in};
use crate::read::cut::mark_set::MarkSet;
use crate::read::cut::records::Record;
use crate::read::cut::shape::{BLANKS, Shape};
use crate::read::limits::{HALF_A_ROW, LONG_RUN, MOST_MARKS, MOST_OF_A_ROW, MOST_SLIPS};
use crate::rules::{BOX_SIDE, CELLS, Characters, SIDE};
use crate::text::is_most;

/// The side of the smallest table that is told from prose.
const SMALLEST_TABLE: usize = 6;
/// With so many like rows nearby, a record is a row of a table.
const FEWEST_LIKE_ROWS: usize = 2;
/// Among so many that are full of repeats too, a packed row is one of a grid gone wrong. Fewer could be time stamps or keys.
const MANY_LIKE_ROWS: usize = 6;
/// A packed row of a sparse puzzle may have one glyph in so many that the rows near it lack.
const GLYPHS_PER_STRANGER: usize = 3;
/// A grid's entries, with a few blanks and typos.
const ENTRIES_AND_TYPOS: usize = SIDE + HALF_A_ROW;

#[derive(Clone, Copy)]
pub enum Evidence {
    /// It is a grid or a row of one, whatever else the text holds, and these are marks of that grid.
    Sure(MarkSet),
    /// It is cells, unless the grids of the text are written in other marks.
    Likely,
    /// It is cells only if it is written in the marks of a grid.
    Possible,
    None,
}

impl Evidence {
    pub fn marks(self) -> Option<MarkSet> {
        if let Self::Sure(marks) = self { Some(marks) } else { None }
    }
}

pub fn evidence<'a>(record: &Record, nearby: impl Iterator<Item = &'a Record<'a>> + Clone) -> Evidence {
    let shape = &record.shape;
    if shape.is_drawing() || !could_be_cells(shape) {
        return Evidence::None;
    }
    if shape.size() > LONG_RUN {
        return of_run(record);
    }
    let is_wrapped_line = shape.is_packed()
        && shape.size() >= 2 * SIDE
        && (MOST_OF_A_ROW..=ENTRIES_AND_TYPOS).contains(&marks_of(shape).len());
    if is_wrapped_line && is_tidy(record) {
        return Evidence::Sure(marks_of(shape));
    }
    let like_rows = nearby.filter(|other| could_be_cells(&other.shape) && is_like(record, other));
    let (count, seen) = like_rows
        .clone()
        .fold((0, MarkSet::default()), |(count, seen), other| (count + 1, seen | marks_of(&other.shape)));
    let strangers = (marks_of(shape) - seen).len();
    let shares_marks = || {
        if shape.is_packed() { GLYPHS_PER_STRANGER * strangers <= width(shape) } else { is_written_in(record, seen) }
    };
    let is_in_table = count >= FEWEST_LIKE_ROWS && seen.len() <= MOST_MARKS && (strangers == 0 || shares_marks());
    let is_among_untidy_rows =
        || width(shape) == SIDE && like_rows.filter(|other| !is_tidy(other)).count() >= MANY_LIKE_ROWS;
    if is_in_table && (!shape.is_packed() || is_tidy(record) || is_among_untidy_rows()) {
        Evidence::Sure(marks_of(shape) & seen)
    } else if is_in_table || shape.narrow >= MOST_OF_A_ROW || shape.is_sparse_frame {
        Evidence::Likely
    } else if width(shape) >= HALF_A_ROW && (shape.packed.length != SIDE || shape.words <= shape.packed.words + 1) {
        Evidence::Possible
    } else {
        Evidence::None
    }
}

/// The fewer the cells, the less else may stand beside them: a comment mark or a label.
#[inline]
fn could_be_cells(shape: &Shape) -> bool {
    let has_little_but = |words: usize| shape.words <= words + 1;
    if shape.is_packed() {
        let length = shape.packed.length;
        // A rule or a line of dots that shows progress, with or without a time stamp before it.
        let is_rule = length > SIDE && length != CELLS && shape.packed.glyphs.len() < BOX_SIDE;
        !is_rule && (length == SIDE || length >= 2 * SIDE || length >= HALF_A_ROW && has_little_but(shape.packed.words))
    } else {
        shape.is_sparse_frame
            || shape.narrow >= HALF_A_ROW
            || shape.spaced >= SIDE - 1
            || shape.spaced >= HALF_A_ROW && has_little_but(shape.spaced)
            || shape.narrow >= SMALLEST_TABLE && has_little_but(shape.narrow)
    }
}

/// A whole grid on one line, or much of one.
fn of_run(record: &Record) -> Evidence {
    let (shape, size, marks) = (&record.shape, record.shape.size(), marks_of(&record.shape));
    if marks.len() > MOST_MARKS {
        return Evidence::None;
    }
    let is_square = size.isqrt().pow(2) == size && marks.len() <= size.isqrt() + MOST_SLIPS;
    let is_path = shape.characters.meets(Characters::of("/\\"));
    let is_like_grid = marks.len() <= ENTRIES_AND_TYPOS
        && (size.abs_diff(CELLS) < SIDE && !is_path || shape.narrow > LONG_RUN || shape.is_packed() && is_tidy(record));
    if is_square || is_like_grid { Evidence::Sure(marks) } else { Evidence::Likely }
}

fn width(shape: &Shape) -> usize {
    if shape.is_sparse_frame { SIDE } else { shape.size() }
}

fn marks_of(shape: &Shape) -> MarkSet {
    if shape.is_packed() { shape.packed.glyphs } else { shape.word_set }
}

/// Whether two records could be rows of one table. The lines of a log are alike too, but have the same marks in the
/// same places.
fn is_like(record: &Record, other: &Record) -> bool {
    let (own, its) = (&record.shape, &other.shape);
    if own.is_packed() {
        let pairs = record.packed_text().bytes().zip(other.packed_text().bytes());
        let shared =
            pairs.filter(|&(own, its)| own == its && own.is_ascii_alphanumeric() && !BLANKS.as_bytes().contains(&own));
        return its.packed.length == own.packed.length
            && (own.packed.length == SIDE && own.words == 1 || shared.count() <= 1);
    }
    let is_as_wide = own.narrow >= SMALLEST_TABLE && its.narrow == own.narrow
        || width(own) >= MOST_OF_A_ROW && width(its).abs_diff(width(own)) <= MOST_SLIPS;
    let is_echo = || is_most((own.placed_words & its.placed_words).len(), own.placed_words.len());
    is_as_wide && !is_echo()
}
