//! Cells that are not in rows of 16: a grid on one line or wrapped over several, or a table of another size.

use super::costs::{self, Cost};
use super::dialects::SEPARATORS;
use super::headings::{could_be_list, counts_up, items};
use super::layout::{Layout, is_misfit};
use super::limits::{LONG_RUN, MOST_MARKS, MOST_SLIPS};
use super::records::Record;
use super::split;
use super::tokens::tokens;
use crate::finding::Kind;
use crate::read::tally::Tally;
use crate::rules::{BOX_SIDE, CELLS, SIDE};
use crate::text::{between, commonest, count_line_ends, end_of, start_of};
use std::ops::Range;

pub struct Run<'a> {
    pub records: Range<usize>,
    /// The 256 cells or nearly that many, or why there are none.
    pub cells: Result<Vec<&'a str>, Kind<'a>>,
    pub cost: Cost,
}

/// The run that starts at the first of the records that `is_member` takes, or just below it if that is a heading.
pub fn propose<'a>(
    text: &'a str,
    records: &[Record<'a>],
    layout: &Layout,
    is_member: fn(&Record) -> bool,
) -> Option<Run<'a>> {
    let mut members = (0..records.len()).filter(|&at| is_member(&records[at]));
    let first = members.next()?;
    let start = members.next().filter(|&second| is_heading(&records[first], &records[second])).unwrap_or(first);
    let fields = records[start].texture.fields;
    let is_alike = |record: &Record| record.texture.fields.abs_diff(fields) <= 1 && (BOX_SIDE..SIDE).contains(&fields);
    let above = (0..start).rev().take_while(|&at| is_alike(&records[at]) || records[at].texture.is_drawing());
    let start = above.filter(|&at| !records[at].texture.is_drawing()).last().unwrap_or(start);
    let first = first.min(start);
    let (end, mut table) = table(text, records, start, layout, is_member);

    let (width, regular) = commonest(&table.iter().map(Vec::len).collect::<Vec<_>>());
    let is_settled =
        |table: &[Vec<&str>]| table.iter().map(Vec::len).sum::<usize>() == CELLS || table.len() == table[0].len();
    // An outer bar or a trailing comma makes an empty field that is no cell.
    let is_framed = layout.dialect.has_bars() && table.iter().all(|row| row.first() == Some(&""));
    if width > 1
        && (is_framed || !is_settled(&table))
        && table.iter().filter(|row| row.last() == Some(&"")).count() + usize::from(table.len() > 1) >= table.len()
    {
        for row in &mut table {
            row.drain(..usize::from(is_framed));
            row.pop_if(|cell| cell.is_empty());
        }
    }
    let (rows, width) = (
        table.len(),
        table
            .iter()
            .map(Vec::len)
            .filter(|&width| 2 * table.iter().filter(|row| row.len() == width).count() >= table.len())
            .max(),
    );
    let cells: Vec<&str> = table.concat();
    let marks = Tally::of(&cells).marks.len();
    let misfits = cells.iter().filter(|cell| is_misfit(cell) || cells.len() != CELLS && is_separator(cell)).count();
    if cells.is_empty()
        || marks > MOST_MARKS
        || BOX_SIDE * misfits > cells.len()
        || width == Some(SIDE) && regular > 1
        || rows == SIDE && cells.len() == CELLS
    {
        return None;
    }

    let could_be_square = |side: usize| side >= BOX_SIDE && side != SIDE && marks <= side + MOST_SLIPS;
    let square = |side| (Err(Kind::WrongSize { rows: side, columns: side }), costs::OTHER_SQUARE);
    let (cells, cost) = match width {
        _ if cells.len() == CELLS => (Ok(cells), 0),
        Some(width) if width.isqrt().pow(2) == width && could_be_square(width.isqrt()) && width > 2 * SIDE => {
            square(width.isqrt())
        }
        Some(width) if could_be_square(width) && (rows == width || rows != SIDE && rows + start - first >= width) => {
            square(width)
        }
        Some(columns) if rows >= BOX_SIDE && columns <= LONG_RUN => {
            (Err(Kind::WrongSize { rows, columns }), costs::OTHER_COUNT)
        }
        _ if cells.len() < 2 * SIDE => (Err(Kind::NoGrid), costs::OTHER_COUNT),
        // So nearly a grid is shown, to find the place where it goes astray.
        _ if cells.len().abs_diff(CELLS) < SIDE => (Ok(cells), costs::OTHER_COUNT),
        _ => (Err(Kind::CellCount(cells.len())), costs::OTHER_COUNT),
    };
    let cost = cost + if cells.is_ok() { 0 } else { costs::of_misfits(misfits) };
    Some(Run { records: start..end, cells, cost })
}

fn is_separator(cell: &str) -> bool {
    tokens(cell).next().is_some_and(|token| SEPARATORS.has(token.plain))
}

fn is_heading(line: &Record, next: &Record) -> bool {
    let items = if line.texture.size() < LONG_RUN { items(line.text) } else { return false };
    counts_up(&items) + MOST_SLIPS >= items.len() && counts_up(&items) >= BOX_SIDE
        || could_be_list(&items) && next.texture.size().abs_diff(line.texture.size()) > 1
}

/// The cells of each line of the run, and the end of its records.
fn table<'a>(
    text: &'a str,
    records: &[Record<'a>],
    start: usize,
    layout: &Layout,
    is_member: fn(&Record) -> bool,
) -> (usize, Vec<Vec<&'a str>>) {
    let (mut table, mut total, mut end, mut has_gaps) = (Vec::<Vec<&str>>::new(), 0, start, false);
    for (at, record) in records.iter().enumerate().skip(start) {
        let is_member = is_member(record);
        if total > LONG_RUN && total + record.texture.size() > CELLS && table[0].len() > LONG_RUN {
            break;
        }
        let cells = split::cells(layout.strip(record.text).body, layout.dialect);
        let Some(width) = table.first().map(Vec::len) else {
            (total, end, table) = (cells.len(), at + 1, vec![cells]);
            continue;
        };
        // Of the lines that have no marks, a rule is passed over and an empty row counts.
        if record.texture.is_drawing()
            && (cells.len() != width || record.texture.words > 0 && layout.dialect.has_bars())
        {
            continue;
        }
        let follows_gap =
            count_line_ends(between(text, end_of(text, records[end - 1].text), start_of(text, record.text))) > 1;
        let is_other_width = cells.len().abs_diff(width) > BOX_SIDE;
        // Eight lines of 32 are a grid, unless they are a quarter of a 32x32.
        let is_square = || {
            records[start..].iter().filter(|other| other.texture.size() == records[start].texture.size()).count()
                == width
        };
        let is_done = table.len() == width && width != SIDE || total == CELLS && !has_gaps && !is_square();
        let is_last_line = total + cells.len() == CELLS && !follows_gap && !cells.iter().any(|cell| is_misfit(cell));
        let is_alike = cells.len() == width && !follows_gap && !is_done && !cells.iter().any(|cell| is_misfit(cell));
        if !(is_member || is_alike || is_last_line || record.texture.is_drawing())
            || cells.len() == SIDE && is_other_width && !is_last_line
            || follows_gap && is_other_width
            || is_done && (follows_gap || is_other_width)
        {
            break;
        }
        (total, end, has_gaps) = (total + cells.len(), at + 1, has_gaps || follows_gap);
        table.push(cells);
    }
    (end, table)
}
