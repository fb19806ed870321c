//! The sentences of a hint.

use super::chain::{Chain, Deduction};
use super::marks::Block;
use super::start::Start;
use super::techniques::{Pattern, Technique};
use crate::report::{self, Named, joint, quote};
use crate::rules::{BOX_SIDE, CELLS, Position, SIDE, UNIT_CELLS, Unit, UnitKind};
use crate::solve::{Cells, Entries};
use std::collections::BTreeMap;

pub const FINISHED: &str = "The grid is finished.";
pub const MISTAKES: &str = "There is no hint, as the grid cannot be finished. Put the wrong entries right first.";
pub const NOT_APPLICABLE: &str = "There is no hint, as the text is not one grid, or its list of characters is wrong.";
pub const UNSETTLED: &str = "There is no hint, as it was too hard to tell whether the grid can be finished.";
pub const NOTHING_CERTAIN: &str = "There is no hint, as no cell was found whose entry is certain. Fill in more cells.";
const NO_TECHNIQUE: &str = "The next step is too hard for these hints to explain, but they can tell you one cell.";

/// Where to look, what to look for, and the answer.
pub fn leading_to(start: &Start, chain: &Chain, cell: usize) -> Vec<String> {
    let Deduction { technique, pattern: Pattern { block, .. } } = chain.filling;
    let question = match technique {
        Technique::LastCell => "It has one empty cell. Which entry is missing?".into(),
        Technique::LastPlace => format!("Where can {} go?", names(start, block.entries, " or ")),
        _ => "One of its empty cells can take only one entry. Which cell?".into(),
    };
    let steps = chain.deductions().count();
    let detour = match chain.eliminations.first().map(|first| first.pattern.block.unit) {
        Some(first) if first == block.unit => format!(" It takes {steps} steps."),
        Some(first) => format!(" It takes {steps} steps, and the first is in {}.", unlit_unit(first)),
        None => String::new(),
    };
    vec![format!("Look at {}.", unit(block.unit)), question + &detour, answer(start, cell, block.entries)]
}

/// The same three, for a cell that only the search can fill.
pub fn revealing(start: &Start, cell: usize, entry: Entries) -> Vec<String> {
    let (at, candidates) = (report::cell(cell), names(start, start.marks.0[cell], " or "));
    vec![NO_TECHNIQUE.into(), format!("Row {at} can be {candidates}."), answer(start, cell, entry)]
}

fn answer(start: &Start, cell: usize, entry: Entries) -> String {
    let (at, name) = (report::cell(cell), quote(start.alphabet.name(entry)));
    match start.alphabet.sure_name(entry) {
        Some(_) => format!("Row {at} is {name}."),
        None => format!("Row {at} is {name}, or whichever entry the grid has nowhere yet."),
    }
}

/// `cells` are those that its entries go in, and `crossed_out` has the marks that a later reason needs gone.
pub fn reason(
    start: &Start,
    Deduction { technique, pattern }: Deduction,
    cells: &[usize],
    crossed_out: &Cells,
) -> String {
    let Pattern { block, ruled_out, crosses_out } = pattern;
    let (subject, there) = (Named(Unit::of(block.unit)), unit(crosses_out.unit));
    let (entries, lacks) = (names(start, block.entries, " and "), names(start, start.lacking(block.unit), " and "));
    let (places, across, result) = (places(block.unit, cells), across(block.unit), result(start, crossed_out));
    let size = if cells.len() == 2 { "two" } else { "three" };
    let builds_on_earlier = start.marks.has_any(ruled_out);
    let since = if builds_on_earlier { ", after an earlier step" } else { "" };
    match technique {
        Technique::LastCell => format!("{subject} lacks only {entries}, and has one empty cell: {places}."),
        Technique::LastPlace => {
            let others = if builds_on_earlier { ", or an earlier step ruled it out" } else { "" };
            format!(
                "{subject} has only one place for {entries}: {places}. Each other empty cell has {entries} in its {across}{others}."
            )
        }
        Technique::LastEntry => {
            let causes = why_no_other_entry(start, block, cells[0]);
            format!("{subject} lacks {lacks}. Its cell in {places} can only be {entries}, since {causes}.")
        }
        Technique::LockedInLine | Technique::LockedInBox => format!(
            "{subject} needs {entries}, and has places for it only in {there}{since}. That uses up the {entries} of {there}, so {result}."
        ),
        Technique::NakedPair | Technique::NakedTriple => {
            let any = names(start, block.entries, " or ");
            format!(
                "{subject} lacks {lacks}, but its cells in {places} can only be {any}{since}. These {size} use them up, so {result}."
            )
        }
        Technique::HiddenPair | Technique::HiddenTriple => format!(
            "{subject} has only {size} places for {entries}{since}: {places}. That leaves no room there for another entry, so {result}."
        ),
    }
}

fn why_no_other_entry(start: &Start, block: Block, cell: usize) -> String {
    let fitting = start.marks.0[cell];
    let (seen, crossed_out) = (start.lacking(block.unit) & !fitting, fitting & !block.entries);
    let causes = [
        (seen != 0).then(|| format!("its {} has {}", across(block.unit), names(start, seen, " and "))),
        (crossed_out != 0).then(|| format!("an earlier step ruled out {}", names(start, crossed_out, " and "))),
    ];
    causes.into_iter().flatten().collect::<Vec<_>>().join(", and ")
}

/// "row 4, column 15 cannot be 1 or B".
fn result(start: &Start, crossed_out: &Cells) -> String {
    let mut cells_by_loss = BTreeMap::<Entries, Vec<usize>>::new();
    for cell in (0..CELLS).filter(|&cell| crossed_out[cell] != 0) {
        cells_by_loss.entry(crossed_out[cell]).or_default().push(cell);
    }
    let clause =
        |(entries, cells): (_, Vec<_>)| format!("{} cannot be {}", anywhere(&cells), names(start, entries, " or "));
    cells_by_loss.into_iter().map(clause).collect::<Vec<_>>().join(", and ")
}

/// "column 3".
fn unit(unit: usize) -> String {
    Named(Unit::of(unit)).to_string().to_lowercase()
}

/// The two other units of a cell of this one.
fn across(unit: usize) -> &'static str {
    match Unit::of(unit).kind {
        UnitKind::Row => "column or box",
        UnitKind::Column => "row or box",
        UnitKind::Box => "row or column",
    }
}

/// A box has no number on the grid, so one that is not lit is named by its lines too.
fn unlit_unit(index: usize) -> String {
    let (Position { row, column }, more) = (Position::of(UNIT_CELLS[index][0].into()), BOX_SIDE - 1);
    match Unit::of(index).kind {
        UnitKind::Box => {
            format!("{} (rows {row} to {}, columns {column} to {})", unit(index), row + more, column + more)
        }
        _ => unit(index),
    }
}

/// "columns 2 and 9", for cells of a row.
fn places(unit: usize, cells: &[usize]) -> String {
    match Unit::of(unit).kind {
        UnitKind::Row => lines("column", cells, |at| at.column),
        UnitKind::Column => lines("row", cells, |at| at.row),
        UnitKind::Box => anywhere(cells),
    }
}

/// "row 4, columns 2 and 9".
fn anywhere(cells: &[usize]) -> String {
    let (first, all) = (Position::of(cells[0]), || cells.iter().map(|&cell| Position::of(cell)));
    if all().all(|at| at.row == first.row) {
        format!("row {}, {}", first.row, lines("column", cells, |at| at.column))
    } else if all().all(|at| at.column == first.column) {
        format!("column {}, {}", first.column, lines("row", cells, |at| at.row))
    } else {
        cells.chunk_by(|a, b| a / SIDE == b / SIDE).map(anywhere).collect::<Vec<_>>().join(" and ")
    }
}

fn lines(name: &str, cells: &[usize], number: fn(Position) -> usize) -> String {
    let numbers = cells.iter().map(|&cell| number(Position::of(cell)).to_string()).collect();
    format!("{name}{} {}", if cells.len() > 1 { "s" } else { "" }, listed(numbers, " and "))
}

fn names(start: &Start, entries: Entries, last_joint: &'static str) -> String {
    listed(start.alphabet.names(entries).iter().map(|name| quote(name).into()).collect(), last_joint)
}

fn listed(items: Vec<String>, last_joint: &'static str) -> String {
    items.iter().enumerate().flat_map(|(index, item)| [joint(index, items.len(), "", last_joint), item]).collect()
}
