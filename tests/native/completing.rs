use crate::grids::*;
use crate::{oracle, sat};
use hexadoku_validator::{CompletionOutcome, Input, Options, complete};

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
        assert_eq!(found.outcome, sat::completion(&cells), "{}", joined(&cells, ","));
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
    found.reason.map(|reason| (reason.code.into(), reason.message)).unwrap()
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
