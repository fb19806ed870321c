//! A right entry is told unasked only for a full grid with at most three wrong cells.

use crate::grids::*;
use hexadoku_validator::{Advice, Options, advise, check, grade};

fn tells(Advice { repair, completion, mistakes, .. }: &Advice) -> bool {
    repair.text.is_some() || completion.cells.is_some() || mistakes.cells.iter().any(|mistake| mistake.right.is_some())
}

#[test]
fn messages_reasons_and_advice_follow_one_policy() {
    for_cases(200, |random| {
        let (solution, wrong, empty) = (random.grid(HEX), random.pick(&[1, 2, 3, 4, 5, 8]), random.pick(&[0, 0, 1, 5]));
        // Each wrong cell is in a row of its own, and the first row is full.
        let mut cells = solution.clone();
        for row in 0..wrong {
            cells[16 * row + random.below(8)] = random.pick(&["3/7", &solution[16 * row + 8]]).into();
        }
        (0..empty).for_each(|at| cells[255 - at] = ".".into());
        let (text, is_slip) = (joined(&cells, " "), wrong <= 3 && empty == 0);
        for reveal in [false, true] {
            let options = Options::default().with_reveal(reveal);
            let (advice, report) = (advise(&text, &options), check(&text, &options));
            let names_lack = report.problems.iter().any(|problem| problem.message.contains(" no "));
            assert_eq!((advice.is_secret, advice.empty.len()), (!is_slip, empty), "{text}");
            assert_eq!(tells(&advice), is_slip || reveal, "{text}");
            // Where two wrong cells hide each other, a message may count too many, and keep silent.
            assert!(names_lack == (is_slip || reveal) || is_slip && wrong > 1 && !reveal, "{text}");
            assert_eq!(advice.mistakes.cells.len(), wrong, "{text}");
            assert_eq!(grade(&text, &options).next().unwrap().reason, report.problems[0].message);
        }
    });
}

#[test]
fn the_solution_of_an_unfinished_grid_is_secret_in_either_format() {
    let text = EXAMPLE.replacen("8 F 6", ". . .", 1);
    for options in [Options::default(), task()] {
        assert!(!tells(&advise(&text, &options)) && tells(&advise(&text, &options.with_reveal(true))));
    }
}

#[test]
fn two_swaps_are_four_wrong_cells_whichever_way_they_lie() {
    for_cases(500, |random| {
        let mut cells = random.grid(HEX);
        for (swap, top) in [0, 128].into_iter().enumerate() {
            let cell = top + 16 * random.below(7) + 8 * swap + random.below(7);
            cells.swap(cell, cell + random.pick(&[1, 16]));
            let text = joined(&cells, " ");
            let names_lack = check(&text, &Options::default()).problems.iter().any(|it| it.message.contains(" no "));
            assert_eq!(names_lack, swap == 0, "{text}");
        }
    });
}
