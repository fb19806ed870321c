//! `find_mistakes`, against the known solution and against a SAT solver.

use crate::grids::*;
use crate::sat;
use hexadoku_validator::{
    CompletionOutcome, Input, Mistakes, MistakesOutcome, Options, RepairOutcome, Status, check, complete,
    find_mistakes, repair,
};

struct Puzzle {
    givens: Cells,
    solution: Cells,
}

impl Puzzle {
    /// Often with several solutions.
    fn random(random: &mut Random, givens: usize) -> Self {
        let solution = random.grid(HEX);
        Self { givens: random.erase(&solution, 256 - givens, ""), solution }
    }

    fn with_one_solution(random: &mut Random) -> Self {
        /// About as many as a magazine prints.
        const FEWEST_GIVENS: usize = 120;
        let Self { mut givens, solution } = Self::random(random, 256);
        let mut count = 256;
        for cell in random.some(256, 256) {
            givens[cell].clear();
            let outcome = || complete(Input::Cells(&strs(&givens)), &Options::default()).outcome;
            if count > FEWEST_GIVENS && outcome() == CompletionOutcome::Unique {
                count -= 1;
            } else {
                givens[cell] = solution[cell].clone();
            }
        }
        assert_eq!(sat::completion(&givens), CompletionOutcome::Unique);
        Self { givens, solution }
    }

    /// Fills cells until `filled` are, the last `wrong` of them wrongly. If `is_quiet`, these repeat nothing while some
    /// cell allows that.
    fn answer(&self, random: &mut Random, filled: usize, wrong: usize, is_quiet: bool) -> Cells {
        let mut cells = self.givens.clone();
        let mut open: Vec<usize> = random.some(256, 256).into_iter().filter(|&cell| cells[cell].is_empty()).collect();
        for cell in open.split_off(open.len().min(256 - filled + wrong)) {
            cells[cell] = self.solution[cell].clone();
        }
        let names: Vec<&str> = HEX.split(' ').collect();
        for _ in 0..wrong {
            let ranks = random.some(16, 16);
            let mut slips = (0..open.len())
                .flat_map(|at| ranks.iter().map(move |&rank| (at, rank)))
                .filter(|&(at, rank)| names[rank] != self.solution[open[at]]);
            let quiet = slips.clone().find(|&(at, rank)| !is_quiet || !clashes(&cells, open[at], names[rank]));
            let (at, rank) = quiet.or(slips.next()).unwrap();
            cells[open.swap_remove(at)] = names[rank].into();
        }
        cells
    }
}

fn sees(a: usize, b: usize) -> bool {
    a / 16 == b / 16 || a % 16 == b % 16 || box_of(a) == box_of(b)
}

fn clashes(cells: &Cells, cell: usize, entry: &str) -> bool {
    (0..256).any(|other| sees(cell, other) && cells[other] == entry)
}

fn found_in(cells: &Cells, givens: Option<&Cells>) -> Mistakes {
    let (givens, mut options) = (givens.map(|givens| strs(givens)), Options::default());
    options.puzzle = givens.as_deref().map(Input::Cells);
    find_mistakes(Input::Cells(&strs(cells)), &options)
}

fn named(found: &Mistakes) -> Vec<(usize, &str, Option<&str>)> {
    found.cells.iter().map(|mistake| (cell_at(mistake.at), mistake.entry.as_str(), mistake.right.as_deref())).collect()
}

#[test]
fn with_one_solution_the_mistakes_are_the_entries_that_differ_in_10_000_trials() {
    let random = &mut Random(12);
    for _ in 0..25 {
        let puzzle = Puzzle::with_one_solution(random);
        for trial in 0..400 {
            let filled = if trial % 3 == 0 { 256 } else { 160 + random.below(96) };
            let (wrong, is_quiet) = (1 + trial % 40, random.below(2) == 0);
            let cells = puzzle.answer(random, filled, wrong, is_quiet);
            let differing = (0..256).filter(|&cell| !cells[cell].is_empty() && cells[cell] != puzzle.solution[cell]);
            let expected: Vec<_> = differing.map(|cell| (cell, &*cells[cell], Some(&*puzzle.solution[cell]))).collect();
            let found = found_in(&cells, Some(&puzzle.givens));
            assert_eq!((found.outcome, found.cells.len(), named(&found)), (MistakesOutcome::Unique, wrong, expected));
        }
        assert_eq!(found_in(&puzzle.answer(random, 200, 0, true), Some(&puzzle.givens)).outcome, MistakesOutcome::None);
    }
}

/// `most` entries are wrong at most.
fn assert_agrees_with_sat(cells: &Cells, givens: Option<&Cells>, most: usize) -> MistakesOutcome {
    let (found, text) = (found_in(cells, givens), joined(cells, ","));
    let givens = givens.cloned().unwrap_or(vec![String::new(); 256]);
    let expected = match sat::fewest_removals(cells, &givens, most) {
        (0, _) => (MistakesOutcome::None, 0),
        (size, true) => (MistakesOutcome::Unique, size),
        (size, false) => (MistakesOutcome::Several, size),
    };
    assert_eq!((found.outcome, found.cells.len()), expected, "{text}");

    let wrong: Vec<usize> = found.cells.iter().map(|mistake| cell_at(mistake.at)).collect();
    let is_from_puzzle = |cell: usize| wrong.contains(&cell) || cells[cell].is_empty();
    let rest = (0..256).map(|cell| if is_from_puzzle(cell) { &givens[cell] } else { &cells[cell] }.clone()).collect();
    for ((cell, _, right), certain) in named(&found).into_iter().zip(sat::certain_entries(&rest, &wrong)) {
        let is_told = found.outcome == MistakesOutcome::Unique || !givens[cell].is_empty();
        assert_eq!(right, certain.as_deref().filter(|_| is_told), "{text}");
    }
    found.outcome
}

fn assert_each_comes_up(outcomes: &[MistakesOutcome]) {
    for outcome in [MistakesOutcome::Unique, MistakesOutcome::Several, MistakesOutcome::None] {
        let count = outcomes.iter().filter(|&&found| found == outcome).count();
        println!("{outcome:?}: {count}");
        assert!(count > 0);
    }
}

#[test]
fn without_a_puzzle_it_agrees_with_a_sat_solver_in_1000_trials() {
    let random = &mut Random(13);
    let (mut outcomes, mut quiet) = (Vec::new(), 0);
    for trial in 0..1000 {
        let filled = if trial % 25 == 0 { 256 } else { 128 + random.below(128) };
        let wrong = 1 + trial % 3;
        let cells = Puzzle::random(random, 100).answer(random, filled, wrong, trial % 10 != 0);
        quiet += usize::from(check(Input::Cells(&strs(&cells)), &Options::default()).status == Status::Incomplete);
        outcomes.push(assert_agrees_with_sat(&cells, None, wrong));
    }
    println!("{quiet} break no rule");
    assert!(quiet > 500);
    assert_each_comes_up(&outcomes);
}

#[test]
fn with_a_puzzle_of_several_solutions_it_agrees_with_a_sat_solver() {
    let random = &mut Random(14);
    let mut outcomes = Vec::new();
    for trial in 0..150 {
        let (givens, wrong) = (20 + random.below(80), 1 + trial % 3);
        let puzzle = Puzzle::random(random, givens);
        let filled = if trial % 4 == 0 { 256 } else { 128 + random.below(100) };
        let mut cells = puzzle.answer(random, filled, wrong, true);
        // Some leave givens out, and some change one.
        let given_cells: Vec<usize> = (0..256).filter(|&cell| !puzzle.givens[cell].is_empty()).collect();
        given_cells.iter().take(random.pick(&[0, 5, 256])).for_each(|&cell| cells[cell].clear());
        if trial % 5 == 0 {
            cells[random.pick(&given_cells)] = random.pick(&puzzle.solution);
        }
        outcomes.push(assert_agrees_with_sat(&cells, Some(&puzzle.givens), wrong + 1));
    }
    assert_each_comes_up(&outcomes);
}

#[test]
fn one_wrong_entry_in_a_half_full_grid_is_never_unknown() {
    for_cases(1000, |random| {
        let filled = 128 + random.pick(&[0, 0, 1, 4]) * random.below(32);
        let cells = Puzzle::random(random, 100).answer(random, filled, 1, true);
        let found = found_in(&cells, None);
        assert!(found.outcome != MistakesOutcome::Unknown && found.cells.len() <= 1, "{}", joined(&cells, ","));
    });
}

#[test]
fn a_changed_given_is_never_valid_and_no_search_names_a_kept_one() {
    for_cases(100, |random| {
        let givens = random.pick(&[1, 3, 30, 90, 150, 220]);
        let Puzzle { mut givens, solution } = Puzzle::random(random, givens);
        // The answer is a valid grid, but of a puzzle with one given miscopied.
        let miscopied = random.below(256);
        let others: Vec<&str> = HEX.split(' ').filter(|entry| *entry != solution[miscopied]).collect();
        let entry = random.pick(&others);
        (0..256).filter(|&cell| solution[cell] == entry && sees(cell, miscopied)).for_each(|cell| givens[cell].clear());
        givens[miscopied] = entry.into();
        let puzzle = strs(&givens);
        let options = Options::default().with_puzzle(Input::Cells(&puzzle));
        let full = strs(&solution);
        let report = check(Input::Cells(&full), &options);
        assert_eq!((report.status, problem_codes(&report)), (Status::Invalid, vec!["given-changed"]));
        assert_eq!(complete(Input::Cells(&full), &options).outcome, CompletionOutcome::None);

        // Wrong cells, often givens among them, under the puzzle without its miscopied given.
        let mut puzzle = puzzle.clone();
        puzzle[miscopied] = "";
        let options = Options::default().with_puzzle(Input::Cells(&puzzle));
        let spoilt = random.spoil(&solution, 3);
        let unfinished = random.erase(&spoilt, 60, "");
        for cells in [strs(&unfinished), strs(&spoilt), full] {
            let input = Input::Cells(&cells);
            let mut blamed: Vec<_> = find_mistakes(input, &options).cells.iter().map(|mistake| mistake.at).collect();
            blamed.extend(repair(input, &options).changes.iter().map(|change| change.at));
            assert!(blamed.into_iter().map(cell_at).all(|cell| cells[cell] != puzzle[cell]));
            if let Some(finished) = complete(input, &options).cells {
                assert!(puzzle.iter().zip(finished).all(|(given, entry)| given.is_empty() || *given == entry));
            }
        }
    });
}

#[test]
fn a_grid_finished_from_a_miscopied_given_is_led_back_to_the_solution() {
    for_cases(5, |random| {
        let Puzzle { givens, solution } = Puzzle::with_one_solution(random);
        // Valid by itself: the first two rows have changed places.
        let cells = [&solution[16..32], &solution[..16], &solution[32..]].concat();
        let (board, puzzle) = (strs(&cells), strs(&givens));
        let options = Options::default().with_puzzle(Input::Cells(&puzzle));
        assert_eq!(check(Input::Cells(&board), &options).status, Status::Invalid);
        let changes = repair(Input::Cells(&board), &options).changes;
        assert_eq!(changes.into_iter().map(|change| change.to).collect::<Cells>(), solution[..32]);
        assert_eq!(found_in(&cells, Some(&givens)).cells.len(), 32);
    });
}

#[test]
fn a_repair_is_smallest_even_if_the_givens_are_left_empty() {
    for_cases(50, |random| {
        let puzzle = Puzzle::random(random, 40);
        let mut cells = puzzle.answer(random, 256, 2, false);
        (0..256).filter(|&cell| !puzzle.givens[cell].is_empty()).for_each(|cell| cells[cell].clear());
        let (text, givens) = (joined(&respelled(&cells, HEX, "."), " "), strs(&puzzle.givens));
        let found = repair(&text, &Options::default().with_puzzle(Input::Cells(&givens)));
        assert_eq!((found.outcome, found.changes.len()), (RepairOutcome::Unique, 2), "{text}");
    });
}

#[test]
fn a_mark_that_cannot_be_an_entry_is_a_mistake() {
    let text = EXAMPLE.replacen("8 F 6", "8 é -", 1);
    let found = find_mistakes(&text, &Options::default());
    assert_eq!((found.outcome, named(&found)), (MistakesOutcome::Unique, vec![(1, "é", Some("F"))]));
}

#[test]
fn the_other_outcomes_name_no_cells() {
    let outcome = |found: Mistakes| found.cells.is_empty().then_some(found.outcome).unwrap();
    let of_text = |text: &str| outcome(find_mistakes(text, &Options::default()));
    assert_eq!(of_text(EXAMPLE), MistakesOutcome::None);
    assert_eq!(of_text("Dear diary"), MistakesOutcome::NotApplicable);
    assert_eq!(of_text(&EXAMPLE.replacen("x y", "xy", 1)), MistakesOutcome::NotApplicable);

    let (random, empty) = (&mut Random(15), vec![String::new(); 256]);
    assert_eq!(outcome(found_in(&empty, None)), MistakesOutcome::None);
    // It breaks no rule, but no entry fits its first cell.
    let mut hopeless = empty.clone();
    HEX.split(' ').enumerate().for_each(|(cell, entry)| hopeless[cell] = entry.into());
    hopeless.swap(0, 240);
    assert_eq!(outcome(found_in(&empty, Some(&hopeless))), MistakesOutcome::NotApplicable);
    let solution = random.grid(HEX);
    assert_eq!(outcome(found_in(&random.spoil(&solution, 256), None)), MistakesOutcome::Unknown);
}
