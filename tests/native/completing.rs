use crate::grids::*;
use crate::oracle;
use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use hexadoku_validator::{CompletionOutcome, Input, Options, complete};

/// The outcome according to a SAT solver, which shares nothing with the crate.
fn by_sat(cells: &Cells) -> CompletionOutcome {
    let mut solver = BasicSolver::default();
    let holds: Vec<Vec<Lit>> =
        (0..256).map(|_| (0..16).map(|_| Lit::new(solver.new_var_default(), true)).collect()).collect();
    for (cell, entry) in cells.iter().enumerate().filter(|(_, entry)| !entry.is_empty()) {
        solver.add_clause_reuse(&mut vec![holds[cell][usize::from_str_radix(entry, 16).unwrap()]]);
    }
    let mut groups = holds.clone();
    for unit_of in [(|cell| cell / 16) as fn(usize) -> usize, |cell| cell % 16, box_of] {
        for (unit, entry) in (0..256).map(|pair| (pair / 16, pair % 16)) {
            groups.push((0..256).filter(|&cell| unit_of(cell) == unit).map(|cell| holds[cell][entry]).collect());
        }
    }
    for mut group in groups {
        group.retain(|&literal| solver.value_lvl_0(literal) != lbool::FALSE);
        for (a, b) in (0..group.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            solver.add_clause_reuse(&mut vec![!group[a], !group[b]]);
        }
        solver.add_clause_reuse(&mut group);
    }
    if solver.solve_limited(&[]) == lbool::FALSE {
        return CompletionOutcome::None;
    }
    let mut another = holds
        .concat()
        .into_iter()
        .filter(|&literal| solver.value_lit(literal) == lbool::TRUE)
        .map(|literal| !literal)
        .collect();
    solver.add_clause_reuse(&mut another);
    if solver.solve_limited(&[]) == lbool::TRUE { CompletionOutcome::Several } else { CompletionOutcome::Unique }
}

#[test]
fn it_agrees_with_a_sat_solver_on_1000_grids() {
    let mut random = Random(8);
    let mut outcomes = Vec::new();
    for trial in 0..1000 {
        let (solution, count) = (random.grid(HEX), 40 + random.below(140));
        let mut cells = random.erase(&solution, count, "");
        // Every third grid gets a wrong entry that repeats nothing, if a few tries find one.
        for _ in 0..if trial % 3 == 0 { 200 } else { 0 } {
            let (mut misled, cell) = (cells.clone(), random.below(256));
            misled[cell] = random.pick(&solution);
            if cells[cell].is_empty()
                && misled[cell] != solution[cell]
                && oracle::broken_units(&strs(&misled)).is_empty()
            {
                cells = misled;
                break;
            }
        }
        let found = complete(Input::Cells(&strs(&cells)), &Options::default());
        assert_eq!(found.outcome, by_sat(&cells), "{}", joined(&cells, ","));
        assert_eq!(found.cells.is_some(), found.outcome != CompletionOutcome::None);
        if let Some(finished) = found.cells {
            assert!(oracle::is_valid(&task_text(HEX, &finished)));
            assert!(cells.iter().zip(&finished).all(|(given, entry)| given.is_empty() || given == entry));
        }
        outcomes.push(found.outcome);
    }
    for outcome in [CompletionOutcome::Unique, CompletionOutcome::Several, CompletionOutcome::None] {
        let count = outcomes.iter().filter(|&&found| found == outcome).count();
        println!("{outcome:?}: {count}");
        assert!(count >= 100);
    }
}

fn reason(givens: &[(usize, &str)]) -> (&'static str, String) {
    let mut cells = [""; 256];
    givens.iter().for_each(|&(cell, entry)| cells[cell] = entry);
    let found = complete(Input::Cells(&cells), &Options::default());
    assert_eq!(found.outcome, CompletionOutcome::None);
    found.reason.map(|reason| (reason.code, reason.message)).unwrap()
}

#[test]
fn a_simple_reason_is_given() {
    let mut givens: Vec<(usize, &str)> = HEX.split(' ').enumerate().collect();
    givens[0].0 = 240;
    assert_eq!(
        reason(&givens),
        ("no-entry-fits", "No entry fits row 1, column 1: its row, column and box hold all 16.".into())
    );
    let givens = [(20, "7"), (40, "7"), (60, "7"), (0, "1"), (1, "2"), (2, "3"), (3, "4")];
    assert_eq!(reason(&givens), ("no-place-left", "Row 1 has no place left for 7.".into()));
    assert_eq!(reason(&[(0, "7"), (8, "7")]), ("repeat", "Row 1 has 7 twice (columns 1 and 9).".into()));
}

#[test]
fn an_entry_that_is_blank_everywhere_gets_its_usual_name() {
    for (alphabet, last, blank) in [(HEX, "F", "."), (NUMBERS, "16", "?"), (LETTERS, "p", "-")] {
        let cells = Random(9).grid(alphabet);
        let found = complete(&joined(&cells, " ").replace(last, blank), &Options::default());
        assert_eq!((found.outcome, found.cells), (CompletionOutcome::Unique, Some(cells)));
    }
}

#[test]
fn empty_full_and_unreadable_grids_get_answers() {
    let outcome = |input| complete(input, &Options::default()).outcome;
    assert_eq!(outcome(Input::Cells(&[""; 256])), CompletionOutcome::Several);
    assert_eq!(outcome(Input::Text(EXAMPLE)), CompletionOutcome::Unique);
    assert_eq!(outcome(Input::Text("Dear diary")), CompletionOutcome::Unknown);
}
