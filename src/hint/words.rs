//! The sentences of a hint.

use super::chain::Deduction;
use super::start::Start;
use super::techniques::{Pattern, Technique};
use crate::report::{Named, joint, quote};
use crate::rules::{Position, Unit, UnitKind};
use crate::solve::Entries;

pub const FINISHED: &str = "The grid is finished.";
pub const MISTAKES: &str = "There is no hint, as the grid cannot be finished. Find the wrong entries first.";
pub const NOT_APPLICABLE: &str = "There is no hint, as the text has a fault that no entry can mend.";
pub const UNSETTLED: &str = "There is no hint, as it was too hard to tell whether the grid can be finished.";
pub const NOTHING_CERTAIN: &str = "There is no hint, as no cell was found whose entry is certain.";
const NO_TECHNIQUE: &str = "The next step is too hard for these hints to explain, but they can tell you one cell.";

/// Where to look, what to look for, and the answer.
pub fn leading_to(start: &Start, chain: &[Deduction], cell: usize) -> Vec<String> {
    let (technique, Pattern { block, .. }) = chain[chain.len() - 1];
    let question = match technique {
        Technique::LastCell => "It has one empty cell. Which entry is missing?".into(),
        Technique::LastPlace => format!("Where can {} go?", names(start, block.entries, " or ")),
        _ => "One of its empty cells can take only one entry. Which cell?".into(),
    };
    let detour = match chain {
        [(_, first), _, ..] => {
            format!(" It takes {} steps, and the first is in {}.", chain.len(), unit(first.block.unit))
        }
        _ => String::new(),
    };
    vec![format!("Look at {}.", unit(block.unit)), question + &detour, answer(start, cell, block.entries)]
}

/// The same three, for a cell that only the search can fill.
pub fn revealing(start: &Start, cell: usize, entry: Entries) -> Vec<String> {
    let (Position { row, column }, candidates) = (Position::of(cell), names(start, start.marks.0[cell], " or "));
    vec![NO_TECHNIQUE.into(), format!("Row {row}, column {column} can be {candidates}."), answer(start, cell, entry)]
}

fn answer(start: &Start, cell: usize, entry: Entries) -> String {
    let (Position { row, column }, name) = (Position::of(cell), quote(start.alphabet.name(entry)));
    match start.alphabet.sure_name(entry) {
        Some(_) => format!("Row {row}, column {column} is {name}."),
        None => format!("Row {row}, column {column} is {name}, or whichever entry the grid has nowhere yet."),
    }
}

pub fn reason(start: &Start, (technique, pattern): Deduction, cells: &[usize]) -> String {
    let Pattern { block, ruled_out, crosses_out } = pattern;
    let (subject, here, there) = (Named(Unit::of(block.unit)), unit(block.unit), unit(crosses_out.unit));
    let (all, any) = (names(start, block.entries, " and "), names(start, block.entries, " or "));
    let (places, across) = (places(block.unit, cells), across(block.unit));
    let size = if cells.len() == 2 { "two" } else { "three" };
    match technique {
        Technique::LastCell => format!("{subject} lacks only {all}, and has one empty cell: {places}."),
        Technique::LastPlace => {
            let others = if start.marks.has_any(ruled_out) { ", or it is crossed out there" } else { "" };
            format!(
                "{subject} has only one place for {all}: {places}. Each other empty cell has {all} in its {across}{others}."
            )
        }
        Technique::LastEntry => {
            let (lacks, fitting) = (start.lacking(block.unit), start.marks.0[cells[0]]);
            let causes = [
                (lacks & !fitting, format!("in that cell's {across}")),
                (fitting & !block.entries, "crossed out".into()),
            ];
            let causes = causes.into_iter().filter(|(entries, _)| *entries != 0).map(|(entries, cause)| {
                format!(
                    "{} {} {cause}",
                    names(start, entries, " and "),
                    if entries.count_ones() > 1 { "are" } else { "is" }
                )
            });
            let (lacks, causes) = (names(start, lacks, " and "), causes.collect::<Vec<_>>().join(", and "));
            format!("{subject} lacks {lacks}. Only {all} fits in {places}, since {causes}.")
        }
        Technique::LockedInLine | Technique::LockedInBox => {
            format!(
                "{subject} needs {all}, and has places for it only in {there}. So cross {all} out in the rest of {there}."
            )
        }
        Technique::NakedPair | Technique::NakedTriple => format!(
            "These {size} cells of {here} can hold only {all}: {places}. They use those up, so no other cell of {here} can be {any}."
        ),
        Technique::HiddenPair | Technique::HiddenTriple => format!(
            "{subject} has only {size} places for {all}: {places}. So cross out everything else in those cells."
        ),
    }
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

/// "columns 2 and 9", for cells of a row.
fn places(unit: usize, cells: &[usize]) -> String {
    let (cells, plural) = (cells.iter().map(|&cell| Position::of(cell)), if cells.len() > 1 { "s" } else { "" });
    match Unit::of(unit).kind {
        UnitKind::Row => format!("column{plural} {}", listed(cells.map(|at| at.column.to_string()).collect(), " and ")),
        UnitKind::Column => format!("row{plural} {}", listed(cells.map(|at| at.row.to_string()).collect(), " and ")),
        UnitKind::Box => cells.map(|at| format!("row {}, column {}", at.row, at.column)).collect::<Vec<_>>().join("; "),
    }
}

fn names(start: &Start, entries: Entries, last_joint: &'static str) -> String {
    listed(start.alphabet.names(entries).iter().map(|name| quote(name).into()).collect(), last_joint)
}

fn listed(items: Vec<String>, last_joint: &'static str) -> String {
    items.iter().enumerate().flat_map(|(index, item)| [joint(index, items.len(), "", last_joint), item]).collect()
}
