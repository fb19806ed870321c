//! The easiest cell to fill, and the eliminations that lead to it.

use super::marks::Marks;
use super::techniques::{Pattern, TECHNIQUES, Technique};
use crate::rules::UNITS;

pub type Deduction = (Technique, Pattern);

/// The last deduction fills a cell. `None` if the techniques reach none.
pub fn easiest_chain(start: &Marks) -> Option<Vec<Deduction>> {
    let (mut marks, mut made) = (start.clone(), Vec::new());
    loop {
        let found = easiest_deductions(&marks)?;
        if found[0].0.fills_cell() {
            let chains = found.into_iter().map(|filling| without_detours(start, [&made[..], &[filling]].concat()));
            // A unit with few empty cells is the quickest to look through.
            return chains.min_by_key(|chain| (chain.len(), start.count_empty(chain[chain.len() - 1].1.block.unit)));
        }
        found.iter().for_each(|(_, pattern)| marks.cross_out(pattern.crosses_out));
        made.extend(found);
    }
}

/// All that the easiest technique which gets anywhere can do.
fn easiest_deductions(marks: &Marks) -> Option<Vec<Deduction>> {
    TECHNIQUES.into_iter().find_map(|(technique, find)| {
        let is_progress = |pattern: &Pattern| technique.fills_cell() || marks.has_any(pattern.crosses_out);
        let patterns = (0..UNITS).flat_map(|unit| find(marks, unit)).filter(is_progress);
        let found: Vec<Deduction> = patterns.map(|pattern| (technique, pattern)).collect();
        (!found.is_empty()).then_some(found)
    })
}

/// Drops each elimination that the rest can do without. Going backwards, one pass leaves none to spare.
fn without_detours(start: &Marks, mut chain: Vec<Deduction>) -> Vec<Deduction> {
    for index in (0..chain.len() - 1).rev() {
        let dropped = chain.remove(index);
        if !holds(start, &chain) {
            chain.insert(index, dropped);
        }
    }
    chain
}

fn holds(start: &Marks, chain: &[Deduction]) -> bool {
    let mut marks = start.clone();
    chain.iter().all(|(_, pattern)| {
        let is_sound = !marks.has_any(pattern.ruled_out);
        marks.cross_out(pattern.crosses_out);
        is_sound
    })
}
