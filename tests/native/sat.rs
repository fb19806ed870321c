//! The answers of a SAT solver, which shares nothing with the crate. Grids are in 0 to F, with "" for an empty cell.

use crate::grids::{Cells, box_of};
use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use hexadoku_validator::CompletionOutcome;

struct Sudoku {
    solver: BasicSolver,
    /// For each cell and entry, that the cell holds it.
    holds: Vec<Vec<Lit>>,
}

fn filled(cells: &Cells) -> impl Iterator<Item = (usize, usize)> {
    cells.iter().enumerate().filter_map(|(cell, entry)| Some((cell, usize::from_str_radix(entry, 16).ok()?)))
}

fn new_literals(solver: &mut BasicSolver, count: usize) -> Vec<Lit> {
    (0..count).map(|_| Lit::new(solver.new_var_default(), true)).collect()
}

impl Sudoku {
    fn new(givens: &Cells) -> Self {
        let mut solver = BasicSolver::default();
        let holds: Vec<Vec<Lit>> = (0..256).map(|_| new_literals(&mut solver, 16)).collect();
        for (cell, entry) in filled(givens) {
            solver.add_clause_reuse(&mut vec![holds[cell][entry]]);
        }
        let mut groups = holds.clone();
        for unit_of in [(|cell| cell / 16) as fn(usize) -> usize, |cell| cell % 16, box_of] {
            for unit in 0..16 {
                let cells: Vec<usize> = (0..256).filter(|&cell| unit_of(cell) == unit).collect();
                groups.extend((0..16).map(|entry| cells.iter().map(|&cell| holds[cell][entry]).collect()));
            }
        }
        for mut group in groups {
            group.retain(|&literal| solver.value_lvl_0(literal) != lbool::FALSE);
            for (a, b) in (0..group.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                solver.add_clause_reuse(&mut vec![!group[a], !group[b]]);
            }
            solver.add_clause_reuse(&mut group);
        }
        Self { solver, holds }
    }

    fn allows(&mut self, assumptions: &[Lit]) -> bool {
        self.solver.solve_limited(assumptions) == lbool::TRUE
    }

    /// Forbids the solution just found, as far as these literals tell it from others.
    fn forbid_again(&mut self, literals: &[Lit]) {
        let were_true = literals.iter().filter(|&&literal| self.solver.value_lit(literal) == lbool::TRUE);
        let mut another = were_true.map(|&literal| !literal).collect();
        self.solver.add_clause_reuse(&mut another);
    }

    /// A sequential counter: item `n` of the result is true if more than `n` of the literals are.
    fn count(&mut self, literals: &[Lit], most: usize) -> Vec<Lit> {
        let mut before = new_literals(&mut self.solver, most + 1);
        for &literal in literals {
            let after = new_literals(&mut self.solver, most + 1);
            for n in 0..=most {
                self.solver.add_clause_reuse(&mut vec![!before[n], after[n]]);
                let mut one_more = vec![!literal, after[n]];
                one_more.extend(n.checked_sub(1).map(|fewer| !before[fewer]));
                self.solver.add_clause_reuse(&mut one_more);
            }
            before = after;
        }
        before
    }
}

pub fn completion(cells: &Cells) -> CompletionOutcome {
    let mut sudoku = Sudoku::new(cells);
    if !sudoku.allows(&[]) {
        return CompletionOutcome::None;
    }
    sudoku.forbid_again(&sudoku.holds.concat());
    if sudoku.allows(&[]) { CompletionOutcome::Several } else { CompletionOutcome::Unique }
}

/// How few entries must go, which is `most` at most, and whether only one set is that small.
pub fn fewest_removals(cells: &Cells, givens: &Cells, most: usize) -> (usize, bool) {
    let mut sudoku = Sudoku::new(givens);
    let removals: Vec<Lit> = filled(cells).map(|(cell, entry)| !sudoku.holds[cell][entry]).collect();
    let more_than = sudoku.count(&removals, most);
    let size = (0..=most).find(|&size| sudoku.allows(&[!more_than[size]])).unwrap();
    sudoku.forbid_again(&removals);
    (size, !sudoku.allows(&[!more_than[size]]))
}

/// For each of some empty cells, the entry that it has in every solution. The grid must have a solution.
pub fn certain_entries(cells: &Cells, asked: &[usize]) -> Vec<Option<String>> {
    let mut sudoku = Sudoku::new(cells);
    let certain = |&cell: &usize| {
        assert!(sudoku.allows(&[]));
        let entry = sudoku.holds[cell].iter().position(|&holds| sudoku.solver.value_lit(holds) == lbool::TRUE).unwrap();
        (!sudoku.allows(&[!sudoku.holds[cell][entry]])).then(|| format!("{entry:X}"))
    };
    asked.iter().map(certain).collect()
}
