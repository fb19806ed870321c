//! `review_paper`, with a made-up reader that misreads where it is told to, and a person who answers truly.

use crate::grids::{Cells, HEX, Random, cell_at, for_cases, strs};
use hexadoku_validator::{CompletionOutcome, Input, Options, PaperCell, Review, complete, review_paper};

struct Paper {
    solution: Cells,
    /// What is on it, with "" in the empty cells.
    cells: Cells,
    is_printed: Vec<bool>,
}

impl Paper {
    /// Full and right. With 150 printed cells or more, they have one solution.
    fn new(random: &mut Random, printed: usize) -> Self {
        loop {
            let solution = random.grid(HEX);
            let puzzle = random.erase(&solution, 256 - printed, "");
            let outcome = || complete(Input::Cells(&strs(&puzzle)), &Options::default()).outcome;
            if printed < 150 || outcome() == CompletionOutcome::Unique {
                let is_printed = puzzle.iter().map(|entry| !entry.is_empty()).collect();
                return Self { cells: solution.clone(), solution, is_printed };
            }
        }
    }

    fn written(&self, random: &mut Random, count: usize) -> Vec<usize> {
        random.some(256, 256).into_iter().filter(|&cell| !self.is_printed[cell]).take(count).collect()
    }

    /// An entry that is neither the cell's nor its right one.
    fn another(&self, random: &mut Random, cell: usize) -> &'static str {
        let others: Vec<_> = HEX.split(' ').filter(|&it| it != self.solution[cell] && it != self.cells[cell]).collect();
        random.pick(&others)
    }

    fn read(&self, random: &mut Random) -> [PaperCell<'_>; 256] {
        std::array::from_fn(|cell| {
            let entry = Some(self.cells[cell].as_str()).filter(|entry| !entry.is_empty());
            let written = entry.is_some() && !self.is_printed[cell];
            let certainty = 1.0 - random.below(50) as f64 / 1000.0;
            PaperCell { entry, doubtful: written, written, certainty, confirmed: false }
        })
    }

    /// The cells that were asked about, round after round.
    fn answer<'a>(&'a self, cells: &mut [PaperCell<'a>; 256]) -> Vec<usize> {
        let mut asked = Vec::new();
        loop {
            let round = questions(cells);
            if round.is_empty() {
                return asked;
            }
            for &cell in &round {
                assert!(!cells[cell].confirmed);
                cells[cell].entry = Some(self.cells[cell].as_str()).filter(|entry| !entry.is_empty());
                cells[cell].confirmed = true;
            }
            asked.extend(round);
        }
    }
}

fn review(cells: &[PaperCell; 256]) -> Review {
    review_paper(cells, &Options::default().with_alphabet("0-F").unwrap())
}

fn questions(cells: &[PaperCell; 256]) -> Vec<usize> {
    review(cells).to_confirm.into_iter().map(cell_at).collect()
}

fn sorted(mut cells: Vec<usize>) -> Vec<usize> {
    cells.sort_unstable();
    cells
}

#[test]
fn with_a_printed_puzzle_the_questions_are_the_misreadings_and_the_mistakes() {
    for_cases(30, |random| {
        let mut paper = Paper::new(random, 150);
        let chosen = paper.written(random, 60);
        let (odd, empty) = (&chosen[..random.below(8)], &chosen[10..10 + random.pick(&[0, 50])]);
        let (mistaken, misread) = odd.split_at(odd.len() / 2);
        mistaken.iter().for_each(|&cell| paper.cells[cell] = paper.another(random, cell).into());
        empty.iter().for_each(|&cell| paper.cells[cell].clear());
        let mut cells = paper.read(random);
        misread.iter().for_each(|&cell| cells[cell].entry = Some(paper.another(random, cell)));

        let is_habit = |cell: usize| odd.iter().filter(|&&other| cells[other].entry == cells[cell].entry).count() >= 3;
        let expected: Vec<_> = (0..256).filter(|&it| odd.contains(&it) || cells[it].written && is_habit(it)).collect();
        assert_eq!(sorted(paper.answer(&mut cells)), expected);
        let printed = (0..256).map(|cell| paper.is_printed[cell].then(|| paper.cells[cell].clone()));
        assert_eq!(review(&cells).puzzle, Some(printed.collect()));
    });
}

#[test]
fn with_little_or_no_print_every_misreading_is_still_asked_and_little_else_of_a_full_grid() {
    for_cases(30, |random| {
        let printed = random.pick(&[0, 0, 40]);
        let mut paper = Paper::new(random, printed);
        let (chosen, is_full) = (paper.written(random, 110), random.below(2) == 0);
        paper.cells[chosen[0]] = paper.another(random, chosen[0]).into();
        chosen[10..].iter().filter(|_| !is_full).for_each(|&cell| paper.cells[cell].clear());
        let mut cells = paper.read(random);
        chosen[1..4].iter().for_each(|&cell| cells[cell].entry = Some(paper.another(random, cell)));

        let asked = paper.answer(&mut cells);
        assert!(chosen[1..4].iter().all(|cell| asked.contains(cell)), "full: {is_full}, printed: {printed}");
        assert!(!is_full || asked.len() <= 8, "{asked:?}");
        assert_eq!(review(&cells).puzzle.is_some(), printed > 0);
    });
}

#[test]
fn a_mistake_is_asked_even_if_it_is_misread_as_the_right_entry_by_habit() {
    for_cases(10, |random| {
        let mut paper = Paper::new(random, 150);
        let written = paper.written(random, 106);
        let count = |entry: &&str| written.iter().filter(|&&cell| paper.solution[cell] == *entry).count();
        let drawn = HEX.split(' ').max_by_key(count).unwrap();
        let mistake = *written.iter().find(|&&cell| paper.solution[cell] != drawn).unwrap();
        paper.cells[mistake] = drawn.into();
        let mut cells = paper.read(random);
        let misread = cells.iter_mut().filter(|cell| cell.written && cell.entry == Some(drawn));
        misread.for_each(|cell| cell.entry = Some(&paper.solution[mistake]));
        assert!(paper.answer(&mut cells).contains(&mistake));
    });
}

#[test]
fn a_cell_cannot_vouch_for_itself() {
    let random = &mut Random(1);
    let mut paper = Paper::new(random, 0);
    paper.cells[20..].iter_mut().for_each(String::clear);
    let asked = questions(&paper.read(random));
    // Row 1 is full, so each of its entries is the one that the others lack.
    assert_eq!(sorted(asked), [16, 17, 18, 19]);
}

#[test]
fn an_unsure_cell_is_asked_even_if_it_is_right_but_after_one_that_disagrees() {
    let random = &mut Random(2);
    let mut paper = Paper::new(random, 150);
    let [faint, unsure, empty, misread] = paper.written(random, 4)[..] else { unreachable!() };
    paper.cells[empty].clear();
    let mut cells = paper.read(random);
    (cells[faint].certainty, cells[unsure].certainty) = (0.3, 0.5);
    (cells[empty].doubtful, cells[empty].certainty) = (true, 0.8);
    cells[misread].entry = Some(paper.another(random, misread));
    assert_eq!(questions(&cells), [misread, faint, unsure, empty]);
}

#[test]
fn unclear_print_is_asked_first_if_the_rest_does_not_settle_the_puzzle() {
    let random = &mut Random(3);
    let mut paper = Paper::new(random, 150);
    let mistake = paper.written(random, 1)[0];
    paper.cells[mistake] = paper.another(random, mistake).into();
    let unclear: Vec<usize> = (0..64).filter(|&cell| paper.is_printed[cell]).collect();
    let mut cells = paper.read(random);
    unclear.iter().for_each(|&cell| cells[cell].doubtful = true);
    assert_eq!(sorted(questions(&cells)), unclear);
    assert_eq!(paper.answer(&mut cells)[unclear.len()..], [mistake]);
}

#[test]
fn print_that_was_misread_without_doubt_is_found_when_it_leaves_no_solution() {
    for_cases(10, |random| {
        let paper = Paper::new(random, 170);
        let mut cells = paper.read(random);
        let cell = paper.is_printed.iter().position(|&is_printed| is_printed).unwrap();
        cells[cell].entry = Some(paper.another(random, cell));
        assert!(paper.answer(&mut cells).contains(&cell));
    });
}

#[test]
fn of_print_alone_only_the_doubts_are_asked_and_there_is_no_puzzle() {
    let random = &mut Random(4);
    let paper = Paper::new(random, 256);
    let mut cells = paper.read(random);
    (cells[0].entry, cells[9].doubtful) = (cells[1].entry, true);
    assert_eq!((questions(&cells), review(&cells).puzzle), (vec![9], None));
}
