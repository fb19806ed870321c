//! Checks a reading against its text, knowing no dialect: nothing may be dropped, and nothing may have moved.

use crate::alphabet::{NARROW, is_usual_blank, is_wordy};
use crate::finding::Misreading;
use crate::read::choose::costs::Role;
use crate::read::choose::readings::Found;
use crate::read::cut::fields::fields;
use crate::read::cut::tokens::{CLOSING_TAG, Token, tokens};
use crate::read::dialects::{BRACKETS, DELIMITERS};
use crate::read::items::{Fit, count_repeats, count_steps, fit};
use crate::read::limits::{HALF_A_ROW, MOST_SLIPS};
use crate::rules::{BOX_SIDE, CELLS, SIDE};
use crate::text::{after, alphanumeric_runs, before, between, end_of, first_line, is_most, lines, spanning, start_of};

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// A line of the grid, and the cells that the reading has found in it.
struct Row<'a, 'b> {
    text: &'a str,
    cells: &'b [&'a str],
}

/// What is wrong with a reading, and where it shows. One that has a row of the wrong length is a problem anyway.
pub fn misreading<'a>(found: &Found<'a>) -> Option<(Misreading, &'a str)> {
    let rows: Vec<Row> =
        found.lines(Role::Row).map(|(_, line)| Row { text: line.record.text, cells: &line.divided.cells }).collect();
    if let [Row { text, cells }] = rows[..] {
        if first_line(text).len() == text.len() {
            return None;
        }
        // Ragged lines may add up to 256 cells by chance, once their empty fields are dropped.
        let rows: Vec<Row> = cells.chunks(SIDE).map(|cells| Row { text, cells }).collect();
        return overlooked_field(&rows).map(|field| (Misreading::DroppedField, field));
    }
    if rows.len() != SIDE || rows.iter().any(|row| row.cells.len() != SIDE) {
        return None;
    }
    let rows = with_surroundings(found.page.text, &rows);
    let dropped = beside_rows(&rows)
        .or_else(|| in_decoration(&rows))
        .or_else(|| between_rows(found.page.text, &rows))
        .or_else(|| in_tags(&rows));
    dropped
        .map(|mark| (Misreading::DroppedMark, mark))
        .or_else(|| overlooked_field(&rows).map(|field| (Misreading::DroppedField, field)))
        .or_else(|| are_labels_cells(&rows).then(|| (Misreading::LabelsAsCells, rows[0].cells[0])))
}

/// A row in brackets may have more before or after it, up to the ends of its line or to the row before.
fn with_surroundings<'a, 'b>(text: &'a str, rows: &[Row<'a, 'b>]) -> Vec<Row<'a, 'b>> {
    let gap = |at: usize| between(text, end_of(text, rows[at - 1].text), start_of(text, rows[at].text));
    let are_apart = (1..SIDE).all(|at| gap(at).contains(LINE_ENDS));
    let widened = |at: usize, row: &Row<'a, 'b>| match at {
        _ if are_apart => {
            let start = before(text, start_of(text, row.text)).rfind(LINE_ENDS).map_or(0, |end| end + 1);
            between(text, start, end_of(text, first_line(after(text, end_of(text, row.text)))))
        }
        1.. if !gap(at).contains(LINE_ENDS) => spanning(text, gap(at), row.text),
        _ => row.text,
    };
    rows.iter().enumerate().map(|(at, row)| Row { text: widened(at, row), ..*row }).collect()
}

fn bare_words(text: &str) -> impl Iterator<Item = &str> {
    fields(text).filter(|field| field.length > 0).map(|word| between(text, word.start, word.end))
}

fn is_entry(rows: &[Row], word: &str) -> bool {
    is_wordy(word) && !is_usual_blank(word) && rows.iter().any(|row| row.cells.contains(&word))
}

impl<'a> Row<'a, '_> {
    fn word_before(&self) -> Option<&'a str> {
        let left = before(self.text, start_of(self.text, self.cells[0]));
        bare_words(left).last().filter(|word| is_within_reach(after(left, end_of(left, word))))
    }

    fn word_after(&self) -> Option<&'a str> {
        let right = after(self.text, end_of(self.text, self.cells[SIDE - 1]));
        bare_words(right).next().filter(|word| is_within_reach(before(right, start_of(right, word))))
    }
}

/// A word beyond more brackets than the row's own is not the row's, as in `problem(1, [[` or `(16) [`.
fn is_within_reach(gap: &str) -> bool {
    gap.bytes().filter(|&byte| BRACKETS.has(byte)).count() <= 1
}

/// An entry right before or after the cells of a row, unless it is one of labels that count up.
fn beside_rows<'a>(rows: &[Row<'a, '_>]) -> Option<&'a str> {
    [Row::word_before, Row::word_after].into_iter().find_map(|beside| {
        let words: Vec<&str> = rows.iter().filter_map(beside).collect();
        words.iter().copied().find(|word| is_entry(rows, word)).filter(|_| !are_labels(&words))
    })
}

fn are_labels(words: &[&str]) -> bool {
    is_most(count_steps(words), words.len())
}

/// Entries that went with the decoration that they touch, as `+13` does before 16 more, or `Row1.L` before `,G,A`.
fn in_decoration<'a>(rows: &[Row<'a, '_>]) -> Option<&'a str> {
    /// Fewer entries than this, or more repeats, are chance.
    const FEW: usize = 4;
    let ending = |row: &Row<'a, '_>| {
        let word = row.word_before()?;
        let is_time = word.contains(':') && !row.cells[0].is_empty();
        alphanumeric_runs(word).last().filter(|_| !is_time)
    };
    let endings: Vec<&str> = rows.iter().filter_map(ending).collect();
    let mut entries = endings.iter().copied().filter(|ending| is_entry(rows, ending));
    let is_column = entries.clone().count() > FEW && count_repeats(&endings) < FEW && !are_labels(&endings);
    entries.next().filter(|_| is_column)
}

/// Entries on a line of their own, as the end of a wrapped row is.
fn between_rows<'a>(text: &'a str, rows: &[Row<'a, '_>]) -> Option<&'a str> {
    rows.windows(2).find_map(|pair| {
        let gap = text.get(end_of(text, pair[0].text)..start_of(text, pair[1].text))?;
        lines(gap)
            .find_map(|line| bare_words(line).next().filter(|_| bare_words(line).all(|word| is_entry(rows, word))))
    })
}

/// An entry in the tags of an empty cell, as in `<input value="7">`. Under any other name it takes many to show it.
fn in_tags<'a>(rows: &[Row<'a, '_>]) -> Option<&'a str> {
    let mut tags = Vec::new();
    for row in rows.iter().filter(|row| row.text.contains('<')) {
        let pairs = row.cells.windows(2).filter(|pair| pair[1].is_empty());
        tags.extend(pairs.map(|pair| between(row.text, end_of(row.text, pair[0]), start_of(row.text, pair[1]))));
    }
    let values_of = |name: &str| -> Vec<&'a str> {
        let values = tags.iter().flat_map(|tags| tags.split(name).skip(1));
        let values = values.filter_map(|rest| alphanumeric_runs(rest.trim_start_matches(['"', '\''])).next());
        values.filter(|value| (1..=NARROW).contains(&value.len()) && *value != "0").take(CELLS).collect()
    };
    let is_empty = rows.iter().all(|row| row.cells.iter().all(|cell| cell.is_empty()));
    let varied = Some(values_of("=")).filter(|values| is_empty && values.len() - count_repeats(values) > HALF_A_ROW);
    values_of("value=").first().or(varied.as_ref().and_then(|values| values.first())).copied()
}

/// Two delimiters between two cells, where the same place of another box has fewer, are an empty field. A slip or two
/// are no layout.
fn overlooked_field<'a>(rows: &[Row<'a, '_>]) -> Option<&'a str> {
    let pairs = || {
        rows.iter()
            .flat_map(|row| row.cells.windows(2).enumerate().map(move |(at, pair)| (row.text, at % BOX_SIDE, pair)))
    };
    let delimiters = |text: &str, pair: &[&str]| {
        let gap = end_of(text, pair[0])..start_of(text, pair[1]);
        let is_delimiter = |token: &Token| DELIMITERS.has(token.plain) && [token.plain] != CLOSING_TAG.as_bytes();
        if gap.len() > 1 { tokens(between(text, gap.start, gap.end)).filter(is_delimiter).count() } else { 0 }
    };
    let (mut fewest, mut most) = ([usize::MAX; BOX_SIDE], 0);
    pairs().for_each(|(text, place, pair)| {
        let count = delimiters(text, pair).max(1);
        (fewest[place], most) = (fewest[place].min(count), most.max(count));
    });
    let wider = pairs().take_while(|_| most > 1).filter(|&(text, place, pair)| delimiters(text, pair) > fewest[place]);
    wider.map(|(text, _, pair)| spanning(text, pair[0], pair[1])).nth(MOST_SLIPS)
}

/// Whether the first column counts up, and fits its rows no better than any 16 marks would.
fn are_labels_cells(rows: &[Row]) -> bool {
    let column = |column: usize| rows.iter().map(|row| row.cells[column]).collect::<Vec<_>>();
    count_steps(&column(0)) == SIDE - 1 && {
        let others: Vec<Vec<&str>> = (1..SIDE).map(column).collect();
        fit(&column(0), &others.iter().map(Vec::as_slice).collect::<Vec<_>>()) == Fit::StandsApart
    }
}
