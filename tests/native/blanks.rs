//! Which marks are empty cells, and which letters are the same.

use crate::grids::*;
use crate::writers::spaced;
use hexadoku_validator::Status::{Incomplete, Invalid, Valid};
use hexadoku_validator::{Options, Status, check};

/// A grid of this alphabet with these marks in its first cells that are not `0`.
fn marked(alphabet: &str, marks: &[&str]) -> String {
    let mut cells = Random(1).grid(alphabet);
    cells.iter_mut().filter(|cell| *cell != "0").zip(marks).for_each(|(cell, mark)| *cell = (*mark).into());
    spaced(&cells)
}

#[track_caller]
fn assert_read(text: &str, status: Status, note: &str) {
    let report = auto(text);
    assert_eq!(report.status, status, "{text}");
    assert!(note_codes(&report).contains(&note), "{:?}", report.notes);
}

#[test]
fn zero_is_an_entry_in_0_to_f_and_a_blank_in_1_to_16_and_1_to_g() {
    assert_read(&marked(HEX, &[]), Valid, "entry-assumed");
    assert_read(&marked(HEX, &["0"]), Invalid, "entry-assumed");
    assert_read(&marked(HEX, &["G"]), Invalid, "entry-assumed");
    assert_read(&marked(HEX, &["."]), Incomplete, "entry-assumed");
    assert_read(&marked(NUMBERS, &["0"]), Incomplete, "blank-assumed");
    assert_read(&marked(ONE_TO_G, &["0"]), Incomplete, "blank-assumed");
    assert_read(&marked(ONE_TO_G, &["0"; 20]), Incomplete, "blank-assumed");
}

#[test]
fn a_grid_that_lacks_only_its_last_entry_is_unfinished() {
    for (alphabet, last, blanks) in
        [(NUMBERS, "16", ". _ x -1"), (HEX, "F", ". _ - x X * ? null"), (LETTERS, "p", "0 . x"), (GREEK, "π", ". _")]
    {
        for blank in blanks.split(' ') {
            assert_read(&marked(alphabet, &[]).replace(last, blank), Incomplete, "blank-assumed");
        }
    }
}

#[test]
fn marks_that_look_blank_are_entries_among_their_kind() {
    assert_read(&marked("! @ # $ % ^ & * ( ) - + = ? . _", &[]), Valid, "entry-assumed");
    assert_read(&marked("K L M N O P Q R S T U V W X Y Z", &[]), Valid, "entry-assumed");
}

#[test]
fn an_unusual_blank_shows_by_its_numbers() {
    for blank in ["#", "+", "o", "17"] {
        assert_read(&marked(HEX, &[blank; 90]), Incomplete, "blank-assumed");
    }
    assert_eq!(problem_codes(&auto(&marked(HEX, &["#"]))), ["extra-entry"]);
}

#[test]
fn under_a_list_only_an_unlisted_mark_is_blank() {
    assert_read(&format!("{HEX}\n{}", marked(HEX, &["."])), Incomplete, "blank-assumed");
    assert_eq!(problem_codes(&auto(&format!("{HEX} .\n{}", marked(HEX, &["."])))), ["extra-entry"]);
    assert_read(&format!("{}\n{}", list_of(NUMBERS), marked(NUMBERS, &["0"; 90])), Invalid, "entry-assumed");
}

#[test]
fn the_option_overrules_any_guess() {
    let status = |text: String, blank| check(&text, &Options::default().with_blank(blank)).status;
    assert_eq!(status(marked(HEX, &[]), "0"), Incomplete);
    assert_eq!(status(marked(NUMBERS, &[]).replace("16", "0"), ""), Valid);
    assert_eq!(status(marked(HEX, &["."]), "-"), Invalid);
}

#[test]
fn repeats_are_reported_in_an_unfinished_grid() {
    assert!(problem_codes(&auto(&marked(HEX, &["7", "7", "."]))).contains(&"repeat"));
}

#[test]
fn case_is_ignored_only_where_that_gives_16() {
    assert_read(&marked(HEX, &[]).replacen('A', "a", 3).replacen('F', "f", 1), Valid, "case-ignored");
    assert_read(&marked(GREEK, &[]).replacen('δ', "Δ", 1), Valid, "case-ignored");
    let both_cases = auto(&marked("a b c d e f g h A B C D E F G H", &[])).status;
    assert_eq!(both_cases, Valid);
    assert_eq!(auto(&format!("{HEX} a\n{}", marked(HEX, &[]).replacen('A', "a", 1))).status, Invalid);
}

#[test]
fn zero_is_an_entry_in_0_to_15_when_another_mark_is_the_blank() {
    let mut random = Random(2);
    let cells = random.grid("0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15");
    for blank in [".", "-1", "x", "null", "16"] {
        let puzzle = random.erase(&cells, 100, blank);
        let read = entries(&auto(&spaced(&puzzle)));
        assert!(read.iter().zip(&puzzle).all(|(read, written)| read.is_empty() == (written == blank)), "{blank}");
    }
}

#[test]
fn a_word_for_nothing_finishes_no_grid_of_punctuation() {
    for word in ["null", "None", "NaN", "-1"] {
        let cells = Random(1).grid(&format!("1 2 3 4 5 6 7 8 9 A B C - * ? {word}"));
        assert_eq!(auto(&joined(&cells, ",")).status, Status::Incomplete, "{word}");
    }
}
