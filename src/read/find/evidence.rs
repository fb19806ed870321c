//! How far a record's shape, beside those of its neighbours, shows that it is cells.

use crate::alphabet::is_usual_blank;
use crate::read::cut::fields::{Field, fields};
use crate::read::cut::mark_set::MarkSet;
use crate::read::cut::records::Record;
use crate::read::cut::shape::{BLANKS, Shape};
use crate::read::limits::{HALF_A_ROW, LONG_RUN, MOST_MARKS, MOST_OF_A_ROW, MOST_SLIPS};
use crate::rules::{BOX_SIDE, CELLS, Characters, SIDE};
use crate::text::{between, glyphs, is_most};

/// The side of the smallest table that is told from prose.
const SMALLEST_TABLE: usize = 6;
/// With so many like rows nearby, a record is a row of a table.
const FEWEST_LIKE_ROWS: usize = 2;
/// Among so many that are full of repeats too, a packed row is one of a grid gone wrong. Fewer could be time stamps or keys.
const MANY_LIKE_ROWS: usize = 6;
/// Words are written in some marks if at most one in so many is not.
const WORDS_PER_STRANGER: usize = 3;
/// A grid's entries, with a few blanks and typos.
const MOST_MARKS_OF_A_GRID: usize = SIDE + HALF_A_ROW;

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
    let like_rows = nearby.filter(|other| could_be_cells(&other.shape) && is_like(record, other));
    let (count, seen) = like_rows
        .clone()
        .fold((0, MarkSet::default()), |(count, seen), other| (count + 1, seen | marks_of(&other.shape)));
    let is_in_table = count >= FEWEST_LIKE_ROWS
        && seen.len() <= MOST_MARKS
        && WORDS_PER_STRANGER * (marks_of(shape) - seen).len() <= width(shape);
    let is_among_untidy_rows =
        || width(shape) == SIDE && like_rows.filter(|other| !is_tidy(other)).count() >= MANY_LIKE_ROWS;
    if is_in_table && (!shape.is_packed() || is_tidy(record) || is_among_untidy_rows()) {
        Evidence::Sure(marks_of(shape) & seen)
    } else if is_in_table || shape.narrow >= MOST_OF_A_ROW || shape.is_sparse_frame {
        Evidence::Likely
    } else if width(shape) >= HALF_A_ROW {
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
        length == SIDE || length > LONG_RUN || length >= HALF_A_ROW && has_little_but(shape.packed.words)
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
    // A line of dots that is no whole grid shows progress.
    let fewest_marks = if shape.is_packed() || shape.narrow >= MOST_OF_A_ROW { 2 } else { HALF_A_ROW };
    if size != CELLS && marks.len() < fewest_marks || marks.len() > MOST_MARKS && shape.narrow < MOST_OF_A_ROW {
        return Evidence::None;
    }
    let is_square = size.isqrt().pow(2) == size && marks.len() <= size.isqrt() + MOST_SLIPS;
    let is_path = shape.characters.meets(Characters::of("/\\"));
    let is_like_grid = marks.len() <= MOST_MARKS_OF_A_GRID
        && (size.abs_diff(CELLS) < SIDE && !is_path || shape.narrow > LONG_RUN || shape.is_packed() && is_tidy(record));
    if is_square || is_like_grid { Evidence::Sure(marks) } else { Evidence::Likely }
}

fn width(shape: &Shape) -> usize {
    if shape.is_sparse_frame { SIDE } else { shape.size() }
}

fn marks_of(shape: &Shape) -> MarkSet {
    if shape.is_packed() { shape.packed.glyphs } else { shape.word_set }
}

fn packed_text<'a>(record: &Record<'a>) -> &'a str {
    between(record.text, record.shape.packed.start, record.shape.packed.end)
}

/// Whether two records could be rows of one table. The lines of a log are alike too, but have the same marks in the
/// same places.
fn is_like(record: &Record, other: &Record) -> bool {
    let (own, its) = (&record.shape, &other.shape);
    if own.is_packed() {
        let pairs = packed_text(record).bytes().zip(packed_text(other).bytes());
        let shared =
            pairs.filter(|&(own, its)| own == its && own.is_ascii_alphanumeric() && !BLANKS.as_bytes().contains(&own));
        return its.packed.length == own.packed.length
            && (own.packed.length == SIDE && own.words == 1 || shared.count() <= 1);
    }
    let is_as_wide = own.narrow >= SMALLEST_TABLE && its.narrow == own.narrow
        || width(own) >= MOST_OF_A_ROW && width(its).abs_diff(width(own)) <= MOST_SLIPS;
    let is_narrow = |shape: &Shape| shape.narrow >= MOST_OF_A_ROW || shape.is_sparse_frame;
    let is_echo = || is_most((own.placed_words & its.placed_words).len(), own.placed_words.len());
    is_as_wide && !its.is_packed() && (is_narrow(its) || !is_narrow(own)) && !is_echo()
}

fn could_be_blank(mark: &str) -> bool {
    is_usual_blank(mark) || matches!(mark, "0" | "x")
}

/// Whether packed glyphs come in rows with next to no repeats, from their start or from their end. Those of a hash, a
/// date or a long number do not.
fn is_tidy(record: &Record) -> bool {
    if record.shape.packed.glyphs.len() == record.shape.packed.length {
        return true;
    }
    let marks: Vec<&str> =
        glyphs(packed_text(record)).filter(|glyph| !matches!(*glyph, " " | "|" | "/")).take(2 * CELLS).collect();
    let repeats =
        |row: &[&str]| (1..row.len()).filter(|&at| row[..at].contains(&row[at]) && !could_be_blank(row[at])).count();
    let most = marks.len() / SIDE;
    marks.chunks(SIDE).map(repeats).sum::<usize>() <= most || marks.rchunks(SIDE).map(repeats).sum::<usize>() <= most
}

/// Whether a record could be a piece of a grid that has these marks.
pub fn is_written_in(record: &Record, marks: MarkSet) -> bool {
    let shape = &record.shape;
    if !shape.is_packed() {
        let is_known = |field: &Field| {
            marks.has(field.code())
                || field.length == BOX_SIDE && (field.glyphs - marks).is_empty()
                || could_be_blank(between(record.text, field.start, field.end))
        };
        let strangers = fields(record.text).filter(|field| !is_known(field)).count();
        return WORDS_PER_STRANGER * strangers <= shape.fields.max(width(shape));
    }
    let (text, length) = (packed_text(record), shape.packed.length);
    let marks = if length > SIDE { marks.in_either_case() } else { marks };
    let strangers = (shape.packed.glyphs - marks - MarkSet::of(BLANKS)).len();
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let is_number = is_most(digits, length) && text.bytes().all(|byte| byte.is_ascii_digit() || b".- ".contains(&byte));
    // The longest hashes in use have half as many digits as a grid has cells.
    strangers <= (length / SIDE).min(MOST_SLIPS) && !is_number && (length > CELLS / 2 || is_tidy(record))
}
