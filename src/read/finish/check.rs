//! Checks a reading against its text, knowing no dialect: nothing may be dropped, and nothing may have moved.

use crate::alphabet::{NARROW, is_usual_blank, is_wordy};
use crate::finding::Misreading;
use crate::read::choose::costs::Role;
use crate::read::choose::readings::Found;
use crate::read::classify::items::{Fit, count_repeats, counts_up, fit};
use crate::read::cut::fields::fields;
use crate::read::cut::tokens::{CLOSING_TAG, Token, tokens};
use crate::read::divide::dialects::DELIMITERS;
use crate::read::limits::MOST_SLIPS;
use crate::rules::{BOX_SIDE, SIDE};
use crate::text::{after, before, between, end_of, first_line, is_most, lines, spanning, start_of};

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
        // Ragged lines may add up to 256 cells by chance, once their empty fields are dropped.
        let rows: Vec<Row> = cells.chunks(SIDE).map(|cells| Row { text, cells }).collect();
        let is_wrapped = first_line(text).len() < text.len();
        return is_wrapped.then(|| overlooked_field(&rows)).flatten().map(|field| (Misreading::DroppedField, field));
    }
    if rows.len() != SIDE || rows.iter().any(|row| row.cells.len() != SIDE) {
        return None;
    }
    let rows = with_whole_lines(found.page.text, rows);
    let dropped = beside_rows(&rows)
        .or_else(|| in_decoration(&rows))
        .or_else(|| between_rows(found.page.text, &rows))
        .or_else(|| in_tags(&rows));
    dropped
        .map(|mark| (Misreading::DroppedMark, mark))
        .or_else(|| overlooked_field(&rows).map(|field| (Misreading::DroppedField, field)))
        .or_else(|| are_labels_cells(&rows).then(|| (Misreading::LabelsAsCells, rows[0].cells[0])))
}

/// A row in brackets may have more on its line. Rows that share a line stay as they are.
fn with_whole_lines<'a, 'b>(text: &'a str, mut rows: Vec<Row<'a, 'b>>) -> Vec<Row<'a, 'b>> {
    let are_apart =
        |pair: &[Row]| between(text, end_of(text, pair[0].text), start_of(text, pair[1].text)).contains(['\n', '\r']);
    if rows.windows(2).all(are_apart) {
        for row in &mut rows {
            let start = before(text, start_of(text, row.text)).rfind(['\n', '\r']).map_or(0, |end| end + 1);
            row.text = between(text, start, end_of(text, first_line(after(text, end_of(text, row.text)))));
        }
    }
    rows
}

fn words(text: &str) -> Vec<&str> {
    let words = fields(text).filter(|field| field.length > 0).take(SIDE);
    words.map(|word| between(text, word.start, word.end)).collect()
}

fn is_cell(rows: &[Row], word: &str) -> bool {
    rows.iter().any(|row| row.cells.contains(&word))
}

/// The first entry among words that are all marks of the grid. A remark has other words too.
fn entry_among<'a>(rows: &[Row], words: &[&'a str]) -> Option<&'a str> {
    let entry = words.iter().find(|word| is_wordy(word) && !is_usual_blank(word))?;
    words.iter().all(|word| is_cell(rows, word)).then_some(entry)
}

/// An entry before or after the cells of a row, unless it is one of labels that count up.
fn beside_rows<'a>(rows: &[Row<'a, '_>]) -> Option<&'a str> {
    let left = |row: &Row<'a, '_>| words(before(row.text, start_of(row.text, row.cells[0])));
    let right = |row: &Row<'a, '_>| words(after(row.text, end_of(row.text, row.cells[SIDE - 1])));
    [rows.iter().map(left).collect::<Vec<_>>(), rows.iter().map(right).collect()].iter().find_map(|side| {
        let labels: Vec<&str> = side.iter().filter_map(|words| words.first().copied()).collect();
        let are_labels = |words: &Vec<&str>| words.len() == 1 && is_most(counts_up(&labels), labels.len());
        side.iter().filter(|words| !are_labels(words)).find_map(|words| entry_among(rows, words))
    })
}

/// Entries that went with the decoration that they touch, as `+13` does before 16 more, or `Row1.L` before `,G,A`.
fn in_decoration<'a>(rows: &[Row<'a, '_>]) -> Option<&'a str> {
    let last_run = |row: &Row<'a, '_>| {
        let word = *words(before(row.text, start_of(row.text, row.cells[0]))).last()?;
        let is_time = word.contains(':') && !row.cells[0].is_empty();
        alphanumeric_runs(word).last().filter(|_| !is_time)
    };
    let runs: Vec<&str> = rows.iter().filter_map(last_run).collect();
    let mut entries = runs.iter().copied().filter(|run| is_cell(rows, run));
    let is_column =
        entries.clone().count() > BOX_SIDE && count_repeats(&runs) < BOX_SIDE && !is_most(counts_up(&runs), runs.len());
    entries.next().filter(|_| is_column)
}

fn alphanumeric_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_ascii_alphanumeric())
}

/// An entry on a line of its own, as the end of a wrapped row is.
fn between_rows<'a>(text: &'a str, rows: &[Row<'a, '_>]) -> Option<&'a str> {
    rows.windows(2).find_map(|pair| {
        let gap = between(text, end_of(text, pair[0].text), start_of(text, pair[1].text));
        let whole_lines = between(gap, gap.find(['\n', '\r'])?, gap.rfind(['\n', '\r'])?);
        lines(whole_lines).find_map(|line| entry_among(rows, &words(line)))
    })
}

/// An entry as the value of an attribute, as in `<input value="7">`. If the cells are all empty, any name will do.
fn in_tags<'a>(rows: &[Row<'a, '_>]) -> Option<&'a str> {
    let is_empty = rows.iter().all(|row| row.cells.iter().all(|cell| cell.is_empty()));
    let tagged = rows.iter().filter(|row| row.text.contains('<'));
    let after_name = |name| {
        let values = tagged.clone().flat_map(|row| row.text.split(name).skip(1));
        values
            .filter_map(|rest| alphanumeric_runs(rest.trim_start_matches(['"', '\''])).next())
            .find(|value| (1..=NARROW).contains(&value.len()))
    };
    after_name("value=").or_else(|| after_name("=").filter(|_| is_empty))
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
    counts_up(&column(0)) == SIDE - 1 && {
        let others: Vec<Vec<&str>> = (1..SIDE).map(column).collect();
        fit(&column(0), &others.iter().map(Vec::as_slice).collect::<Vec<_>>()) == Fit::StandsApart
    }
}
