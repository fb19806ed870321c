//! What tells a piece of a grid from a hash, a date or a sentence that has the same shape.

use crate::alphabet::{NARROW, is_usual_blank};
use crate::read::cut::fields::{Field, fields};
use crate::read::cut::mark_set::MarkSet;
use crate::read::cut::records::Record;
use crate::read::cut::shape::BLANKS;
use crate::read::items::count_steps;
use crate::read::limits::{LONG_RUN, MOST_OF_A_ROW, MOST_SLIPS};
use crate::rules::{BOX_SIDE, CELLS, SIDE};
use crate::text::{alphanumeric_runs, between, glyphs, is_most};

/// A *stranger* is a word that is no mark of the grid. A piece of a grid has fewer than one for so many words.
const WORDS_PER_STRANGER: usize = 4;

fn could_be_blank(mark: &str) -> bool {
    is_usual_blank(mark) || mark.len() == 1 && BLANKS.contains(mark)
}

/// Whether a record could be a piece of a grid that has these marks.
pub fn is_written_in(record: &Record, marks: MarkSet) -> bool {
    let shape = &record.shape;
    if !shape.is_packed() {
        let is_box = |field: &Field| field.length == BOX_SIDE && (field.glyphs - marks).is_empty();
        let is_known = |field: &Field| {
            marks.has(field.code()) || is_box(field) || could_be_blank(between(record.text, field.start, field.end))
        };
        // One stranger may be a label.
        let strangers = fields(record.text).filter(|field| !is_known(field)).skip(1);
        return WORDS_PER_STRANGER * strangers.count() < shape.words.max(1);
    }
    let (text, length) = (record.packed_text(), shape.packed.length);
    let marks = if length > SIDE { marks.in_either_case() } else { marks };
    let strangers = (shape.packed.glyphs - marks - MarkSet::of(BLANKS)).len();
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let is_number =
        is_most(digits, length) && text.bytes().all(|byte| byte.is_ascii_digit() || b".:- ".contains(&byte));
    // The longest hashes in use have half as many digits as a grid has cells.
    strangers <= (length / SIDE).min(MOST_SLIPS) && !is_number && (length > CELLS / 2 || is_tidy(record))
}

/// Whether packed glyphs come in rows with next to no repeats. Those of a hash, a
/// date or a long number do not.
pub fn is_tidy(record: &Record) -> bool {
    if record.shape.packed.glyphs.len() == record.shape.packed.length {
        return true;
    }
    let marks = glyphs(record.packed_text()).filter(|glyph| !matches!(*glyph, " " | "|" | "/"));
    let marks: Vec<&str> = marks.take(2 * CELLS).collect();
    let repeats =
        |row: &[&str]| (1..row.len()).filter(|&at| row[..at].contains(&row[at]) && !could_be_blank(row[at])).count();
    // A line of a wrapped grid may start within a row.
    let mut starts = 0..if marks.len() >= 3 * SIDE { SIDE } else { 1 };
    starts.any(|start| marks[start..].chunks(SIDE).map(repeats).sum::<usize>() <= marks.len() / SIDE)
}

/// Whether it is a packed word with more beside it than a row would have: an id beside a grid, or a commit's in a log.
pub fn is_key(record: &Record, text: &str) -> bool {
    let size = record.shape.size();
    record.shape.is_packed()
        && size <= LONG_RUN
        && record.shares_line_with(if size < SIDE { SIDE } else { CELLS }, text)
}

/// Whether it names the entries in their order, as "It uses 1, 2, 3, …" does.
pub fn is_legend(record: &Record) -> bool {
    record.shape.size() <= LONG_RUN && count_steps(&short_words(record.text).collect::<Vec<_>>()) >= MOST_OF_A_ROW
}

/// The marks of a line that holds a row in no known dialect, such as `7-0-E-…` or `Some(7), Some(0), …`.
pub fn loose_marks(record: &Record) -> Option<MarkSet> {
    if record.text.len() < 2 * SIDE - 1 || record.shape.is_drawing() {
        return None;
    }
    let count = short_words(record.text).take(2 * CELLS).count();
    let is_whole = count.abs_diff(SIDE) <= MOST_SLIPS || count.abs_diff(CELLS) < SIDE;
    (is_whole && !is_legend(record)).then(|| {
        let mut marks = MarkSet::default();
        short_words(record.text).flat_map(fields).for_each(|word| marks.insert(word.code()));
        marks
    })
}

fn short_words(text: &str) -> impl Iterator<Item = &str> {
    alphanumeric_runs(text).filter(|word| (1..=NARROW).contains(&word.len()))
}
