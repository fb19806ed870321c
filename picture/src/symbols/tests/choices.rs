//! From scores to an alphabet, entries and doubt. The scores are made up, so no training changes these tests.

use crate::symbols::alphabet::Alphabet;
use crate::symbols::choice::choose;
use crate::symbols::scores::Scores;
use crate::symbols::shape::{SHAPES, Shape};

/// `8` is surely an 8, and `8:0.6/B:0.4` may be a B. `.` is empty, `?` other text, and `~` the chance of handwriting.
fn cells(text: &str) -> Vec<Scores> {
    let cell = |text: &str| {
        let mut scores = Scores { empty: 0.0, shapes: [0.0; SHAPES], other: 0.0, handwritten: 0.0 };
        for part in text.split('/') {
            let (name, chance) = part.split_once(':').unwrap_or((part, "1"));
            *match name {
                "." => &mut scores.empty,
                "?" => &mut scores.other,
                "~" => &mut scores.handwritten,
                _ => &mut scores.shapes[Shape::all().position(|shape| shape.spelling() == name).unwrap()],
            } = chance.parse().unwrap();
        }
        scores
    };
    text.split(' ').map(cell).collect()
}

/// The first and last entries.
fn guessed(size: usize, text: &str) -> String {
    let entries = Alphabet::guessed(size, &cells(text)).spellings();
    format!("{}-{}", entries[0], entries[entries.len() - 1])
}

/// A doubtful cell is in brackets.
fn read_in(alphabet: Alphabet, text: &str) -> String {
    let cells = cells(text);
    let shown = choose(&cells, &alphabet.in_case_of(&cells)).into_iter().map(|choice| {
        let entry = choice.entry.unwrap_or(".".into());
        if choice.doubtful { format!("[{entry}]") } else { entry }
    });
    shown.collect::<Vec<_>>().join(" ")
}

fn read(text: &str) -> String {
    read_in(Alphabet::guessed(16, &cells(text)), text)
}

#[test]
fn the_symbols_choose_the_alphabet() {
    assert_eq!(guessed(16, "0 5 A F ."), "0-F");
    assert_eq!(guessed(16, "1 5 a g ."), "1-G");
    assert_eq!(guessed(16, "A C K p ."), "A-P");
    assert_eq!(guessed(16, "1 5 10 16 ."), "1-16");
    assert_eq!(guessed(16, "0 5 10 15 ."), "0-15");
}

#[test]
fn a_grid_that_does_not_tell_gets_the_most_usual_alphabet_that_fits() {
    assert_eq!(guessed(16, ". . ."), "1-16");
    assert_eq!(guessed(16, "3 A ."), "0-F");
    assert_eq!(guessed(16, "3 A 6:0.6/G:0.4"), "0-F");
}

#[test]
fn zeros_that_look_like_letters_still_count_against_one_typo() {
    assert_eq!(read("O:0.9/0:0.1 O:0.9/0:0.1 O:0.9/0:0.1 5 7 A G"), "0 0 0 5 7 A [G]");
}

#[test]
fn other_sizes_get_alphabets_of_their_own() {
    assert_eq!(guessed(4, "1 2"), "1-4");
    assert_eq!(guessed(9, "1 B B"), "1-9");
    assert_eq!(guessed(12, "1 12"), "1-12");
    assert_eq!(guessed(12, "1 C"), "1-C");
    assert_eq!(guessed(25, "1 16 ?"), "1-16");
}

#[test]
fn a_close_second_is_doubt_only_if_it_is_in_the_alphabet() {
    assert_eq!(read("0 A 8:0.7/B:0.3 .:0.7/1:0.3"), "0 A [8] [.]");
    assert_eq!(read("16 12 8:0.7/B:0.3"), "16 12 8");
}

#[test]
fn both_cases_of_a_letter_add_up() {
    assert_eq!(read("0 c:0.5/C:0.5"), "0 C");
}

#[test]
fn a_symbol_outside_the_alphabet_is_never_confident() {
    assert_eq!(read("0 0 5 A G"), "0 0 5 A [G]");
    assert_eq!(read("G G 5 A 0:0.5/O:0.5"), "G G 5 A [0]");
    assert_eq!(read("0 0 5 A G:0.51/6:0.49"), "0 0 5 A [6]");
    assert_eq!(read("16 ?:0.99/12:0.01"), "16 [12]");
    assert_eq!(read("16 ?:0.6/.:0.39/4:0.01"), "16 [.]");
}

#[test]
fn look_alikes_follow_the_alphabet_and_the_case() {
    assert_eq!(read("0 A 5 l:0.6/I:0.2/1:0.2"), "0 A 5 1");
    assert_eq!(read("A H M l:0.7/I:0.3 0:0.5/O:0.5"), "A H M I O");
    assert_eq!(read("a h m I:0.7/l:0.3"), "A H M L");
    // It cannot be a 1: it has serifs at both ends.
    assert_eq!(read("0 A 5 I:0.999/1:0.001"), "0 A 5 [1]");
}

#[test]
fn a_cell_unlike_the_others_of_its_entry_is_doubtful() {
    assert_eq!(read("5 5 5:0.95/?:0.05"), "5 5 [5]");
    assert_eq!(read("5:0.96/?:0.04 5:0.96/?:0.04 5:0.95/?:0.05"), "5 5 5");
    assert_eq!(read("3 3 5:0.95/?:0.05"), "3 3 5");
}

#[test]
fn repeats_are_read_as_they_are() {
    assert_eq!(read("7 7 7 7:0.55/1:0.45"), "7 7 7 [7]");
}

#[test]
fn handwriting_is_doubtful_and_casts_doubt_on_faint_marks() {
    assert_eq!(read("1/~ 2/~:0.2 ./~:0.2 3"), "[1] 2 . 3");
    assert_eq!(read("1 .:0.95/2:0.05 3"), "1 . 3");
    assert_eq!(read("1/~ .:0.95/2:0.05 3"), "[1] [.] 3");
}

#[test]
fn stated_entries_are_the_only_ones_and_keep_their_spelling() {
    let stated = |entries: &[&str], text| read_in(Alphabet::stated(entries).unwrap(), text);
    assert_eq!(stated(&["6", "a", "B"], "A b G:0.99/6:0.01"), "a B [6]");
    assert_eq!(stated(&["0", "O"], "0 O 0:0.6/O:0.4"), "0 O [0]");
}

#[test]
fn entries_that_cannot_be_read_are_refused() {
    for entries in [&[][..], &["1", "1"], &["a", "A"], &["17"], &["Q"], &["01"], &[""], &["é"]] {
        assert!(Alphabet::stated(entries).is_none(), "{entries:?}");
    }
}
