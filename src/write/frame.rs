//! Rows whose bars stand below each other, and how to make room in them.

use crate::alphabet::is_wordy;
use crate::finding::Assumption;
use crate::judge::Judgement;
use crate::read::{bar_columns, tokens};
use crate::rules::{BOX_SIDE, SIDE};
use crate::text::{after, before, between, end_of, first_line, is_line_end, lines, start_of};

/// The whole line in which a part of the text starts.
pub fn line_of<'a>(text: &'a str, part: &str) -> &'a str {
    first_line(after(text, before(text, start_of(text, part)).bytes().rposition(is_line_end).map_or(0, |end| end + 1)))
}

/// How wide a text shows.
pub fn width(text: &str) -> usize {
    tokens(text.trim_start_matches('\u{feff}')).count()
}

fn bars(line: &str) -> Vec<usize> {
    bar_columns(line.trim_start_matches('\u{feff}')).collect()
}

/// The line of each row, if each has one to itself.
pub fn rows<'a>(text: &'a str, judgement: &Judgement) -> Option<Vec<&'a str>> {
    let cells = &judgement.sheet.cells;
    let row = |cells: &[Option<&str>]| {
        Some(line_of(text, cells[0]?))
            .filter(|line| cells[SIDE - 1].is_some_and(|last| end_of(text, last) <= end_of(text, line)))
    };
    let rows: Vec<&str> = cells.chunks(SIDE).map(row).collect::<Option<_>>()?;
    (rows.len() == SIDE && rows[0].as_ptr() != rows[1].as_ptr()).then_some(rows)
}

/// Where the room of each column starts, and how wide that is, if the rows are in a frame.
pub fn slots(rows: &[&str], judgement: &Judgement) -> Option<Vec<(usize, usize)>> {
    let mut bars = Some(bars(rows[0])).filter(|first| rows.iter().all(|row| self::bars(row) == *first))?;
    let column_of = |cell: usize| width(before(rows[0], start_of(rows[0], judgement.written(cell))));
    // Only the nearest bar on either side is the grid's. A box with none is as wide as its neighbour.
    let (first, last) = (column_of(0), column_of(SIDE - 1));
    let (left, right) = (bars.iter().copied().rfind(|&bar| bar < first), bars.iter().copied().find(|&bar| bar >= last));
    bars.retain(|bar| (first..last).contains(bar));
    let mut edges: Vec<usize> = bars.iter().map(|bar| bar + 1).collect();
    let cells_between = match edges.len() + 1 {
        SIDE => 1,
        BOX_SIDE => BOX_SIDE,
        _ => return None,
    };
    let usual = edges[1] - edges[0];
    edges.push(right.map_or(edges[edges.len() - 1] + usual, |bar| bar + 1));
    let mut start = left.map_or(edges[0].wrapping_sub(usual), |bar| bar + 1);
    let mut slots = Vec::new();
    for end in edges {
        let pitch = end.wrapping_sub(start) / cells_between;
        // An open frame lacks the padding at its left, so its first slot would start before the line.
        slots.extend(
            (0..cells_between)
                .map(|slot| (Some(start.wrapping_add(slot * pitch)).filter(|&at| at < end).unwrap_or(0), pitch)),
        );
        start = end;
    }
    Some(slots)
}

/// The text with each column of its frame one wider: in the rows, the rules and the labels.
pub fn widen(text: &str, judgement: &Judgement) -> Option<String> {
    let rows = rows(text, judgement)?;
    let slots = slots(&rows, judgement)?;
    let labels: Vec<&str> = judgement
        .sheet
        .assumed
        .iter()
        .filter(|it| it.what == Assumption::ColumnLabels)
        .map(|it| line_of(text, it.at))
        .collect();
    let is_among = |line: &str, lines: &[&str]| lines.iter().any(|other| other.as_ptr() == line.as_ptr());
    let is_rule = |line: &str| {
        !is_wordy(line)
            && width(line).abs_diff(width(rows[0])) < SIDE
            && (bars(line).len() < SIDE - 1 || bars(line) == bars(rows[0]))
    };
    let is_of_frame = |line: &str| is_among(line, &rows) || is_among(line, &labels) || is_rule(line);

    let above = before(text, start_of(text, rows[0])).rsplit(['\n', '\r']).filter(|line| !line.is_empty());
    let top = above.take_while(|line| is_of_frame(line)).last().unwrap_or(rows[0]);
    let (mut widened, mut copied) = (String::new(), 0);
    for line in lines(after(text, start_of(text, top))) {
        if !is_of_frame(line) && start_of(text, line) > start_of(text, rows[SIDE - 1]) {
            break;
        }
        let line = line.trim_start_matches('\u{feff}');
        let starts = tokens(line).enumerate().filter(|(column, _)| slots.iter().any(|slot| slot.0 == *column));
        for (_, token) in starts.filter(|_| is_of_frame(line_of(text, line))) {
            let (at, glyph) = (start_of(text, line) + token.start, between(line, token.start, token.end));
            let is_stroke = !is_among(line, &rows) && !is_wordy(line) && token.plain != b'|';
            widened += between(text, copied, at);
            widened += if !is_stroke {
                " "
            } else if glyph == ":" {
                ""
            } else {
                glyph
            };
            copied = at;
            // Markdown's colon stays at the edge of its dashes.
            if is_stroke && glyph == ":" {
                (widened, copied) = (widened + ":-", at + 1);
            }
        }
    }
    Some(widened + after(text, copied))
}
