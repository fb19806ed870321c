//! Where the line breaks of a page say something: a row broken in two, or more room between two rows than is usual.

use super::line::{Gap, Line, LineKind};
use crate::read::items::count_steps;
use crate::read::limits::HALF_A_ROW;
use crate::rules::{BOX_SIDE, SIDE};
use crate::text::{commonest, count_line_ends, end_of, trim};

/// What opens the brackets or quotes of a row on its line, as `echo '` or a label does, is no row, even if the entries
/// spell it.
pub fn mark_openers(text: &str, lines: &mut [Line]) {
    for at in 1..lines.len() {
        let (opener, row) = (&lines[at - 1], &lines[at]);
        if opener.kind == LineKind::Stray
            && opener.up_to(row, text).starts_with(['[', '{', '(', '"', '\''])
            && trim(opener.record.text).starts_with(char::is_alphanumeric)
        {
            lines[at - 1].kind = LineKind::Prose;
        }
    }
}

/// Among labelled rows, `Sudoku 2;;;;` passes for one. It is a title unless the labels around it count on from its own.
pub fn mark_numbered_titles(lines: &mut [Line]) {
    let labels: Vec<(usize, &str)> = (0..lines.len()).filter_map(|at| Some((at, lines[at].divided.label?))).collect();
    let is_in_sequence = |at: usize| {
        let Some(index) = labels.iter().position(|&(other, _)| other == at) else { return false };
        let around = labels[index.saturating_sub(1)..].iter().take(if index == 0 { 2 } else { 3 });
        count_steps(&around.map(|&(_, label)| label).collect::<Vec<_>>()) > 0
    };
    for (at, line) in lines.iter_mut().enumerate().filter(|_| labels.len() > 1) {
        // Its number is the label or the first cell, as the rows' labels have a word before them or not.
        let mut rest = line.divided.cells.iter().skip(usize::from(line.divided.label.is_none()));
        let has_word = line.divided.decoration(line.record.text).is_some();
        if line.width() >= SIDE && rest.all(|cell| cell.is_empty()) && has_word && !is_in_sequence(at) {
            line.kind = LineKind::Prose;
        }
    }
}

pub fn mark_broken_rows(lines: &mut [Line]) {
    let is_piece = |line: &Line| matches!(line.kind, LineKind::Damaged | LineKind::Stray);
    for at in 0..lines.len() {
        let line = &lines[at];
        let is_completed = lines.get(at + 1).is_some_and(|next| is_piece(next) && next.width() + line.width() == SIDE);
        if line.is_run() {
            lines[at].rows = SIDE;
        } else if line.width() > SIDE && line.width().is_multiple_of(SIDE) {
            lines[at].rows = line.width() / SIDE;
        } else if is_piece(line) && is_completed && (at == 0 || lines[at - 1].rows > 0) {
            (lines[at].kind, lines[at + 1].kind, lines[at].rows) = (LineKind::Damaged, LineKind::Damaged, 0);
        }
    }
}

/// If the only gaps in a frame are at the very end of one line, that row is more likely short.
pub fn shorten_open_row(lines: &mut [Line]) {
    let first_gap = |line: &Line| line.divided.cells.iter().position(|cell| cell.is_empty());
    let mut with_gaps =
        lines.iter_mut().filter(|line| line.width() == SIDE).filter_map(|line| Some((first_gap(line)?, line)));
    if let (Some((column, line)), None) = (with_gaps.next(), with_gaps.next())
        && end_of(line.record.text, line.divided.cells[column]) == line.record.text.len()
    {
        line.divided.cells.truncate(column);
    }
}

pub fn mark_gaps(text: &str, lines: &mut [Line]) {
    let rows: Vec<usize> =
        (0..lines.len()).filter(|&at| !matches!(lines[at].kind, LineKind::Drawing | LineKind::Prose)).collect();
    let distance = |pair: &[usize]| {
        let between = lines[pair[0]].up_to(&lines[pair[1]], text);
        let titles = lines[pair[0]..pair[1]].iter().filter(|line| line.kind == LineKind::Prose).count();
        // In `]],[[` a bracket too many ends a grid, as an empty line would.
        count_line_ends(between) + between.bytes().filter(|byte| b"]}".contains(byte)).count() + pair[1] - pair[0]
            + titles
    };
    let distances: Vec<usize> = rows.windows(2).map(distance).collect();
    let mut within_grid = distances[..distances.len().min(SIDE - 1)].to_vec();
    let usual = commonest(&within_grid).0;
    within_grid.retain(|&distance| distance > usual);
    let (band, times) = commonest(&within_grid);
    let mut last_gap = None;
    for (row, &distance) in distances.iter().enumerate().filter(|&(_, &distance)| distance > usual) {
        let line = &mut lines[rows[row + 1]];
        line.gap = if distance == band && times > 1 { Gap::Band } else { Gap::Break };
        line.follows_whole_band = last_gap.replace(row).is_some_and(|last| row - last == BOX_SIDE);
    }

    // Markdown's rule is below the first line of a table, and has no other rule near it.
    let is_rule = |line: &Line| line.kind == LineKind::Drawing && line.record.shape.characters.has(b'|');
    for at in 1..lines.len().saturating_sub(1) {
        let around = &lines[at.saturating_sub(HALF_A_ROW)..lines.len().min(at + HALF_A_ROW)];
        if is_rule(&lines[at])
            && lines[at + 1].kind != LineKind::Prose
            && around.iter().filter(|line| is_rule(line)).count() == 1
        {
            lines[at + 1].gap = if lines[at - 1].kind == LineKind::Prose { Gap::Break } else { Gap::None };
            lines[at - 1].gap = Gap::TableHead;
        }
    }
}
