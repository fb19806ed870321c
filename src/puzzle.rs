//! Reads the puzzle of the options, like any other grid.

use crate::alphabet::Family;
use crate::finding::Status;
use crate::judge::Judgement;
use crate::options::{Format, Input, Options};
use crate::read::{Sheet, read};
use crate::report::{Locator, Note, NoteCode, Report};
use crate::settings::{Puzzle, Settings};
use crate::text::before;

pub fn settings_of<'a>(options: &Options<'a>) -> Settings<'a> {
    let puzzle = options.puzzle.map(|puzzle| puzzle_of(puzzle, &read(puzzle, Format::Auto), options));
    Settings { options: *options, puzzle }
}

/// The stated entries are the input's. The puzzle has the same, or else both are usual alphabets.
pub fn puzzle_of<'a>(puzzle: Input<'a>, sheet: &Sheet<'a>, options: &Options<'a>) -> Result<Puzzle<'a>, String> {
    let in_same_entries = judge(puzzle, sheet, Options { entries: options.entries, ..Options::default() });
    let is_usual = |entries: &[&str]| Family::holding(entries).next().is_some();
    if in_same_entries.is_ok() || !options.entries.is_some_and(|entries| is_usual(&entries)) {
        return in_same_entries;
    }
    let by_itself = judge(puzzle, sheet, Options::default())?;
    if is_usual(&by_itself.entries) { Ok(by_itself) } else { in_same_entries }
}

fn judge<'a>(puzzle: Input<'a>, sheet: &Sheet<'a>, options: Options<'a>) -> Result<Puzzle<'a>, String> {
    let judgement = Judgement::of_sheet(puzzle, sheet.clone(), &Settings { options, puzzle: None });
    let locator = Locator::new(puzzle, options.span_unit);
    if !judgement.sheet.faults.is_empty() {
        return Err(refusal(&Report::new(&judgement, locator)));
    }
    let doubts = judgement.sheet.assumed.iter().filter(|assumed| assumed.is_doubtful);
    let doubts = doubts.map(|&assumed| as_doubt(&Note::new(assumed, &locator))).collect();
    let mut grid = judgement.grid;
    // A spreadsheet's `12.0` is the 12 of a usual alphabet, even in a board.
    let whole: Vec<&str> =
        grid.entries.iter().map(|entry| entry.text.strip_suffix(".0").unwrap_or(entry.text)).collect();
    if Family::holding(&whole).next().is_some() {
        grid.entries.iter_mut().zip(whole).for_each(|(entry, whole)| entry.text = whole);
    }
    // Not all that were stated: a puzzle of 1 to F may be in 1 to G, though the input is in 0 to F.
    let (mut entries, mut places) = (Vec::new(), Vec::new());
    for entry in &grid.entries {
        places.push(entries.len());
        entries.extend((entry.count > 0).then_some(entry.text));
    }
    Ok(Puzzle {
        entries,
        givens: grid.cells.iter().map(|index| index.map(|index| places[usize::from(index)])).collect(),
        blank: grid.blank,
        list: judgement.sheet.list.map(|list| list.usable),
        doubts,
    })
}

fn refusal(Report { status, problems, grid_count, .. }: &Report) -> String {
    match status {
        _ if *grid_count > 1 => format!("The puzzle must be one grid, but its text holds {grid_count}."),
        Status::Invalid => format!("The puzzle breaks a rule. {}", problems[0].message),
        _ => format!("The puzzle cannot be read. {}", problems[0].message),
    }
}

/// The notes on blanks end by advising the option `blank`, which does not apply to the puzzle.
fn as_doubt(Note { code, message, .. }: &Note) -> String {
    let advice = message.rfind(". ").filter(|_| matches!(code, NoteCode::BlankAssumed | NoteCode::EntryAssumed));
    format!("In the puzzle: {}", before(message, advice.map_or(message.len(), |stop| stop + 1)))
}
