//! Where one grid ends and the next begins.

use super::heading::{could_head, is_ascending, items};
use super::shape::Shape;
use super::split::Style;
use super::survey::Record;
use crate::alphabet::is_wordy;
use crate::rules::SIDE;
use crate::text::{after, before, between, end_of, first_line, is_line_end, lines, start_of};

/// A record that is a row or a whole grid.
struct Line<'a> {
    text: &'a str,
    shape: &'a Shape,
    is_hollow: bool,
    /// Whether an empty line, prose or a change of style comes before it.
    follows_gap: bool,
}

impl Line<'_> {
    /// A row with empty fields has no item twice, but only labels have a gap, in their corner.
    fn could_head(&self) -> bool {
        let width = usize::from(self.shape.width);
        let corner = width.saturating_sub(SIDE).min(2);
        self.shape.print.iter().take(width).skip(corner).all(|&mark| mark != 0) && could_head(self.text)
    }
}

/// Fewer rows than this are strays that belong to a neighbour, where they are reported.
const FEWEST_ROWS: usize = SIDE / 2;

pub fn pieces<'a>(text: &'a str, records: &[Record]) -> Vec<&'a str> {
    let mut found: Vec<Line> = Vec::new();
    for record in records.iter().filter(|record| record.is_grid) {
        let Some(shape) = &record.shape else { continue };
        let follows_gap = found.last().is_none_or(|last| {
            let between = between(text, end_of(text, last.text), start_of(text, record.text));
            let count = |end| between.bytes().filter(|&byte| byte == end).count();
            count(b'\n').max(count(b'\r')) > 1 || is_wordy(between) || last.shape.style != shape.style
        });
        found.push(Line { text: record.text, shape, is_hollow: record.is_hollow, follows_gap });
    }
    // Puzzles of another size are not cut into sixteens.
    let is_other_size = |line: &&Line| match line.shape.width {
        20 | 24 => !matches!(line.shape.style, Style::Bars | Style::Tabs),
        width => usize::from(width) < SIDE,
    };
    if found.iter().filter(is_other_size).count() * 2 > found.len() {
        return vec![text];
    }

    let mut pieces = Vec::new();
    let (mut rest, mut lines) = (text, found.as_slice());
    while !lines.is_empty() {
        let (grid, later) = lines.split_at(grid_length(lines));
        lines = later;
        let next = later.iter().take(3 * SIDE).filter(|line| !line.is_hollow);
        if next.clone().count() >= FEWEST_ROWS || next.clone().any(|line| line.shape.is_whole_grid()) {
            let end = piece_end(rest, grid, later[0].text);
            pieces.push(before(rest, end));
            rest = after(rest, end);
            // What divides two grids on one line belongs to neither.
            if let [b',' | b';' | b'|' | b'/', ..] = rest.as_bytes() {
                rest = after(rest, 1);
            }
        }
    }
    pieces.push(rest);
    pieces
}

/// How many of these lines the first grid takes.
fn grid_length(lines: &[Line]) -> usize {
    let rows = lines.iter().take(2 * SIDE).take_while(|line| !line.shape.is_whole_grid()).count();
    if rows < FEWEST_ROWS {
        return lines.len().min(rows + 1);
    }
    let is_heading = |at: usize| rows > at + SIDE && has_heading(&lines[at..]);
    // There may be both a list and labels.
    let headings = if is_heading(1) && lines[0].could_head() { 2 } else { usize::from(is_heading(0)) };
    let expected = SIDE + headings;
    // A gap below this grid's heading will be there below the next one's too.
    let is_below_heading =
        |at: usize| (expected + 1..=expected + headings).contains(&at) && lines[at - expected].follows_gap;
    let is_gap = |&at: &usize| at == rows || at < rows && lines[at].follows_gap && !is_below_heading(at);
    let is_rule = |&at: &usize| at < rows && lines[at - 1].is_hollow && !lines[at].is_hollow;
    // A grid may be a few rows short or long, but a gap four rows off is only the edge of a band.
    let near = || [0, 1, -1, 2, -2, 3, -3].into_iter().map(|offset| expected.wrapping_add_signed(offset));
    let has_rules = lines.iter().take(SIDE).any(|line| line.is_hollow);
    let solid_end = (0..rows).filter(|&at| !lines[at].is_hollow).nth(expected - 1).map(|at| at + 1);
    solid_end
        .filter(|end| has_rules && end - expected >= 3 && lines[4].is_hollow != lines[5].is_hollow)
        .or_else(|| near().find(is_gap))
        .or_else(|| near().find(is_rule).filter(|&end| end > expected))
        .unwrap_or(expected)
        .min(rows)
}

/// Whether the first of 17 lines is a list or labels: it could be, and it does not look like a row of this grid.
fn has_heading(lines: &[Line]) -> bool {
    let (first, rows) = (lines[0].shape, &lines[1..SIDE]);
    let (mut counts, mut clashes) = ([0u8; 256], 0u16);
    for row in rows {
        for (at, &mark) in row.shape.print.iter().enumerate() {
            counts[usize::from(mark)] += 1;
            clashes |= u16::from(mark == first.print[at]) << at;
        }
    }
    // Even two entries with one print are not as frequent as the blank of a puzzle.
    let is_blank = |&count: &u8| count > 40;
    let has_gaps = counts.iter().any(is_blank);
    let shares_gaps = first.print.iter().any(|&mark| is_blank(&counts[usize::from(mark)]));
    let is_unlike_next = first.width != rows[0].shape.width && !lines[SIDE].follows_gap;
    let is_clashing = !shares_gaps && clashes.count_ones() > if has_gaps { 2 } else { 8 };
    lines[0].could_head() && {
        let items = items(lines[0].text);
        let has_corner = usize::from(first.width) > SIDE && items.len() == SIDE;
        is_clashing || is_unlike_next || has_corner || has_gaps && is_ascending(&items)
    }
}

/// A grid keeps the rest of its last line and the frame below it. One that is short of rows keeps
/// any lines that follow directly, as they may be what is left of them.
fn piece_end(text: &str, grid: &[Line], next: &str) -> usize {
    let text = before(text, start_of(text, next));
    let is_short = grid.len() < SIDE && !grid[grid.len() - 1].shape.is_whole_grid();
    let mut end = end_of(text, grid[grid.len() - 1].text);
    let rest_of_line = first_line(after(text, end));
    if end + rest_of_line.len() == text.len() {
        return end + rest_of_line.bytes().take_while(|byte| b"]})\"' ".contains(byte)).count();
    }
    end += rest_of_line.len();
    for line in lines(after(text, end)) {
        let breaks = between(text, end, start_of(text, line));
        let is_adjacent = breaks.len() == 1 || breaks == "\r\n";
        let is_whole_line = text.as_bytes().get(end_of(text, line)).is_some_and(|&byte| is_line_end(byte));
        if !is_adjacent || !is_whole_line || is_wordy(line) && !is_short {
            break;
        }
        end = end_of(text, line);
    }
    end
}
