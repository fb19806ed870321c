//! The easiest cell to fill, and the eliminations that lead to it.

use super::marks::Marks;
use super::techniques::{Pattern, TECHNIQUES, Technique};
use crate::rules::UNITS;

#[derive(Clone, Copy)]
pub struct Deduction {
    pub technique: Technique,
    pub pattern: Pattern,
}

pub struct Chain {
    pub eliminations: Vec<Deduction>,
    pub filling: Deduction,
}

impl Chain {
    /// `None` if the techniques reach no cell.
    pub fn easiest(start: &Marks) -> Option<Self> {
        let (mut marks, mut made) = (start.clone(), Vec::new());
        loop {
            let found = easiest_deductions(&marks)?;
            if found[0].technique.fills_cell() {
                let chain = |filling| Self { eliminations: made.clone(), filling }.without_detours(start);
                // A unit with few empty cells is the quickest to look through.
                let effort = |chain: &Self| (chain.eliminations.len(), start.count_empty(chain.unit()));
                return found.into_iter().map(chain).min_by_key(effort);
            }
            found.iter().for_each(|deduction| marks.cross_out(deduction.pattern.crosses_out));
            made.extend(found);
        }
    }

    /// The one in which the cell is found.
    pub fn unit(&self) -> usize {
        self.filling.pattern.block.unit
    }

    pub fn deductions(&self) -> impl Iterator<Item = Deduction> {
        self.eliminations.iter().copied().chain([self.filling])
    }

    /// Drops each elimination that the rest can do without. Going backwards, one pass leaves none to spare.
    fn without_detours(mut self, start: &Marks) -> Self {
        for index in (0..self.eliminations.len()).rev() {
            let dropped = self.eliminations.remove(index);
            if !self.holds(start) {
                self.eliminations.insert(index, dropped);
            }
        }
        self
    }

    fn holds(&self, start: &Marks) -> bool {
        let mut marks = start.clone();
        self.deductions().all(|Deduction { pattern, .. }| {
            let is_sound = !marks.has_any(pattern.ruled_out);
            marks.cross_out(pattern.crosses_out);
            is_sound
        })
    }
}

/// All that the easiest technique which gets anywhere can do.
fn easiest_deductions(marks: &Marks) -> Option<Vec<Deduction>> {
    TECHNIQUES.into_iter().find_map(|(technique, find)| {
        let is_progress = |pattern: &Pattern| technique.fills_cell() || marks.has_any(pattern.crosses_out);
        let patterns = (0..UNITS).flat_map(|unit| find(marks, unit)).filter(is_progress);
        let found: Vec<Deduction> = patterns.map(|pattern| Deduction { technique, pattern }).collect();
        (!found.is_empty()).then_some(found)
    })
}
