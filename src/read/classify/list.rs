//! Whether a line above a grid could be its list of usable characters, by law 14.

use super::kinds::GridMarks;
use super::line::{Line, LineKind};
use crate::read::items::{could_be_list, count_repeats, is_ascending, is_size};
use crate::read::limits::{MOST_SLIPS, USUAL_LIST};
use crate::rules::{BOX_SIDE, CELLS, Characters, LONGEST_LIST, SIDE, is_list_item};
use crate::text::{before, end_of, is_line_end, start_of, words};

pub fn is_list(text: &str, line: &Line, items: &[&str], below: &[Line], marks: &GridMarks) -> bool {
    let is_in_order = is_ascending(items);
    let is_field = line.record.shares_line_with(CELLS, text) || !is_in_order && !starts_line(text, line);
    if is_field || !has_form_of_list(line, items, is_in_order) {
        return false;
    }
    let spells_most = marks.are_mostly_spelled_by(Characters::of(&items.concat()));
    let mut rows = below.iter().filter(|line| line.kind == LineKind::Row);
    if is_bare(text, line, items) && rows.clone().take(BOX_SIDE).any(|row| is_task_row(text, row)) {
        // In the task's layout even a wrong list is the list, unless it is a title such as `S O L U T I O N`.
        let is_right_above = below.first().is_some_and(|next| !matches!(next.kind, LineKind::Prose | LineKind::Stray));
        let could_be_row =
            line.width() == SIDE && !is_in_order && below.first().is_some_and(|next| next.kind == LineKind::Prose);
        return spells_most && !could_be_row || is_right_above && count_repeats(items) == 0;
    }
    spells_most && !rows.next().is_some_and(|row| could_be_row_or_labels(line, is_in_order, row))
}

fn has_form_of_list(line: &Line, items: &[&str], is_in_order: bool) -> bool {
    let own = line.record.text;
    match items {
        _ if items.len() > LONGEST_LIST || is_size(own) => false,
        // With nothing between them, items in no order could as well be a word, a number or a piece of a grid.
        [first, second, ..] if end_of(own, first) == start_of(own, second) => {
            is_in_order && count_repeats(items) <= MOST_SLIPS
        }
        _ if line.is_cells() => could_be_list(items),
        [only] => is_list_item(only) && only.parse::<u8>().is_err(),
        _ => {
            let slips = items.iter().filter(|item| !is_list_item(item)).count();
            !items.is_empty() && slips <= if items.len() < USUAL_LIST { 0 } else { MOST_SLIPS }
        }
    }
}

fn could_be_row_or_labels(line: &Line, is_in_order: bool, row: &Line) -> bool {
    let is_as_wide = line.width() == SIDE || line.is_cells() && !is_in_order;
    is_as_wide && !row.is_run() && row.record.shape.is_packed() == line.record.shape.is_packed()
}

/// After a line end, or after the byte order mark of a file.
fn starts_line(text: &str, line: &Line) -> bool {
    let above = before(text, start_of(text, line.record.text));
    above.bytes().next_back().is_none_or(|byte| is_line_end(byte) || !byte.is_ascii())
}

/// Whether a line has nothing but these words and white space, as in the task's format.
fn is_bare(text: &str, line: &Line, its_words: &[&str]) -> bool {
    starts_line(text, line) && words(line.record.text).eq(its_words.iter().copied())
}

fn is_task_row(text: &str, row: &Line) -> bool {
    row.width() == SIDE && is_bare(text, row, &row.divided.cells)
}
