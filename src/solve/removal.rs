//! The fewest entries to take out of an unfinished grid, so that it can be finished.
//!
//! A conflict is a set of entries that cannot all stay. Only a set that takes an entry from every known conflict is
//! tried, and each try that fails shows a new conflict. So a few dozen searches rule out a million sets.
//!
//! Past five or six removals the steps run out on choosing sets, not on searching. Shrinking each conflict, and
//! choosing first the cell that is in the most conflicts, were both measured and reach no further.

use super::blame::Blame;
use super::board::{Board, Cells};
use super::cell_set::CellSet;
use super::search::{Search, Stop, Wanted};
use crate::rules::{CELLS, share_unit};

/// Looking through this many conflicts takes about as long as a step of the search.
const CONFLICTS_PER_STEP: u32 = 8;

struct Removal<'a> {
    search: &'a mut Search,
    filled: &'a Cells,
    givens: CellSet,
    /// The smallest first.
    conflicts: Vec<CellSet>,
    found: Option<CellSet>,
}

/// One smallest set and whether it is the only one, or `None` if the givens alone have no solution.
pub fn smallest(search: &mut Search, filled: &Cells, givens: CellSet) -> Result<Option<(CellSet, bool)>, Stop> {
    let mut removal = Removal { search, filled, givens, conflicts: Vec::new(), found: None };
    for (a, &entry) in filled.iter().enumerate().filter(|(_, entry)| **entry != 0) {
        for b in (0..a).filter(|&b| filled[b] == entry && share_unit(a, b)) {
            removal.learn(CellSet::default().plus(a).plus(b));
        }
    }
    for size in 0..CELLS {
        match (removal.choose(CellSet::default(), CellSet::default(), size), removal.found) {
            (Err(Stop::OutOfSteps), _) => return Err(Stop::OutOfSteps),
            (result, Some(found)) => return Ok(Some((found, result.is_ok()))),
            (_, None) => {}
        }
    }
    Ok(None)
}

/// The cells of a grid, with those of a set emptied.
pub fn emptied(filled: &Cells, removed: CellSet) -> Cells {
    let mut rest = *filled;
    removed.iter().for_each(|cell| rest[cell] = 0);
    rest
}

impl Removal<'_> {
    fn learn(&mut self, conflict: CellSet) {
        let conflict = conflict.without(self.givens);
        let at = self.conflicts.partition_point(|other| other.len() <= conflict.len());
        self.conflicts.insert(at, conflict);
    }

    /// Goes through the sets that have all of `removed`, none of `kept`, and at most `left` cells more.
    /// Each turn takes one cell out, and then keeps it in for the rest. A second set that works stops it with `Enough`.
    fn choose(&mut self, removed: CellSet, mut kept: CellSet, left: usize) -> Result<(), Stop> {
        loop {
            self.search.spend(1 + self.conflicts.len() as u32 / CONFLICTS_PER_STEP)?;
            let (mut smallest, mut common) = (None::<CellSet>, CellSet::ALL);
            // Conflicts that share no cell each need a removal of their own.
            let (mut apart, mut needed) = (CellSet::default(), 0);
            for conflict in self.conflicts.iter().filter(|conflict| !conflict.meets(removed)) {
                let conflict = conflict.without(kept);
                if !conflict.meets(apart) {
                    (apart, needed) = (apart.with(conflict), needed + 1);
                }
                if needed > left {
                    return Ok(());
                }
                common = common.within(conflict);
                smallest = smallest.filter(|smallest| smallest.len() <= conflict.len()).or(Some(conflict));
            }
            let Some(smallest) = smallest else {
                let Some(conflict) = self.conflict_without(removed)? else {
                    return if *self.found.get_or_insert(removed) == removed { Ok(()) } else { Err(Stop::Enough) };
                };
                self.learn(conflict);
                continue;
            };
            // Some cell of the smallest conflict must go, and a last cell must be in all of them.
            let Some(cell) = if left == 1 { common } else { smallest }.iter().next() else { return Ok(()) };
            self.choose(removed.plus(cell), kept, left - 1)?;
            kept = kept.plus(cell);
        }
    }

    /// `None` if the rest can be finished.
    fn conflict_without(&mut self, removed: CellSet) -> Result<Option<CellSet>, Stop> {
        let filled = emptied(self.filled, removed);
        self.search.blame = Some(Blame { filled, blamed: self.givens });
        let found = self.search.run(&Board::new(&filled), Wanted::One);
        let blame = self.search.blame.take();
        Ok(if found?.is_some() { None } else { blame.map(|blame| blame.blamed) })
    }
}
