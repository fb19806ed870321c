//! A board of numbers, and results as JSON.

use crate::grids::{NUMBERS, Random, entries, for_cases, joined};
use hexadoku_validator::{Options, Status, check, complete};
use std::array::from_fn;

fn board_of(number: impl Fn(usize) -> usize) -> [[u8; 16]; 16] {
    from_fn(|row| from_fn(|column| number(16 * row + column) as u8))
}

#[test]
fn a_board_is_judged_as_its_text_is() {
    for_cases(200, |random| {
        let (solution, lowest, gaps) = (random.solution(), random.below(2), random.below(4) * random.below(60));
        let (emptied, typos) = (random.some(gaps, 256), random.below(2));
        let mistyped = random.some(typos, 256);
        let typo = random.below(256);
        let board = board_of(|cell| match cell {
            _ if emptied.contains(&cell) => 0,
            _ if mistyped.contains(&cell) => typo,
            _ => solution[cell] + lowest,
        });
        let text = joined(&board.as_flattened().iter().map(u8::to_string).collect::<Vec<_>>(), ",");
        let (of_board, of_text) = (check(&board, &Options::default()), check(&text, &Options::default()));
        assert_eq!((of_board.status, entries(&of_board)), (of_text.status, entries(&of_text)), "{text}");
    });
}

#[test]
fn zero_to_15_is_valid_with_a_doubt_unless_the_entries_or_the_puzzle_say_1_to_16() {
    let solution = Random(1).solution();
    let board = board_of(|cell| solution[cell]);
    let report = check(&board, &Options::default());
    assert_eq!((report.status, report.notes[0].doubtful), (Status::Valid, true));

    let puzzle = board_of(|cell| if cell < 100 { board[cell / 16][cell % 16].into() } else { 0 });
    for options in [Options::default().with_alphabet(NUMBERS).unwrap(), Options::default().with_puzzle(&puzzle)] {
        assert_eq!(check(&board, &options).status, Status::Incomplete);
        assert_eq!(complete(&board, &options).cells.unwrap().iter().filter(|entry| *entry == "16").count(), 16);
    }
}

#[cfg(feature = "serde")]
#[test]
fn results_serialise_with_the_names_of_javascript() {
    use hexadoku_validator::{grade, next_step, repair};
    use serde_json::{json, to_value};

    let (typo, options) = (crate::grids::EXAMPLE.replace("8 F 6", "8 8 6"), Options::default());
    let report = to_value(check(&typo, &options)).unwrap();
    assert_eq!([&report["status"], &report["gridCount"]], [&json!("invalid"), &json!(1)]);
    assert_eq!(report["problems"][0]["units"], json!([{ "kind": "row", "number": 1 }]));
    let changes = json!([{ "row": 1, "column": 2, "from": "8", "to": "F" }]);
    assert_eq!(to_value(repair(&typo, &options)).unwrap()["changes"], changes);
    assert_eq!(to_value(grade(&typo, &options).next()).unwrap()["report"], report);
    assert_eq!(to_value(next_step(&typo, &options)).unwrap()["outcome"], "mistakes");
}
