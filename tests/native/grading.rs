//! Which grids of a text get a row, and what the row says.

use crate::grids::*;
use hexadoku_validator::{
    CompletionOutcome, Grade, Options, Verdict, complete, grade, grade_pairs, quote_entry, usual_alphabets,
};

/// A puzzle and its solution, each on one line.
fn pair(seed: u64) -> (String, String) {
    let random = &mut Random(seed);
    let solution = random.grid(HEX);
    (random.erase(&solution, 100, ".").concat(), solution.concat())
}

fn outline<'a>(grades: impl Iterator<Item = Grade<'a>>) -> String {
    grades.map(|grade| format!("{} {}", grade.grid, grade.verdict)).collect::<Vec<_>>().join(", ")
}

fn in_pairs(lines: &[&str]) -> String {
    outline(grade_pairs(&lines.join("\n"), &Options::default()))
}

#[test]
fn an_echo_gets_a_row_only_in_a_text_with_no_answer() {
    let (puzzle, answer) = pair(1);
    let rows = |lines: &[&str]| outline(grade(&lines.join("\n"), &Options::default().with_puzzle(&puzzle)));
    assert_eq!(rows(&[&puzzle, &answer]), "2 VALID");
    assert_eq!(rows(&[&answer, &puzzle]), "1 VALID");
    assert_eq!(rows(&[&puzzle, &answer, &puzzle, &puzzle]), "2 VALID");
    assert_eq!(rows(&[&puzzle, &puzzle]), "2 INCOMPLETE");
}

#[test]
fn in_pairs_an_echo_is_passed_over_unless_it_is_a_record() {
    let ((first, answer), (second, other)) = (pair(1), pair(2));
    assert_eq!(in_pairs(&[&first, &first, &answer, &first, &second, &other, &second]), "3 VALID, 6 VALID");
    assert_eq!(in_pairs(&[&first, &answer, &second, &other, &first]), "2 VALID, 4 VALID, 5 INVALID");
    assert_eq!(in_pairs(&[&first, &answer, &first, &answer, &first]), "2 VALID, 4 VALID, 5 INVALID");
    assert_eq!(in_pairs(&[&format!("{first},{answer}"), &format!("{first},")]), "2 VALID, 4 INVALID");
    assert_eq!(in_pairs(&[&first, &answer, &first, "ERROR: timeout"]), "2 VALID, 3 INVALID");
    let gave_up = [&first, &answer, &first, "No solution found", &first, &answer];
    assert_eq!(in_pairs(&gave_up), "2 VALID, 3 INVALID, 5 VALID");
}

#[test]
fn a_record_with_no_grid_is_a_row_wherever_it_stands() {
    let records = [1, 2, 3].map(pair).map(|(puzzle, answer)| format!("{puzzle},{answer}"));
    let anywhere = [
        "ERROR: timeout",
        "ERROR 504: timeout",
        "17,error,",
        "Segmentation fault",
        "Puzzle 2: timed out",
        ",",
        "\"\",\"\"",
    ];
    for (lost, places) in anywhere.map(|lost| (lost, 0..4)).into_iter().chain([("kaputt", 1..3)]) {
        for (place, header) in places.flat_map(|place| [(place, ""), (place, "puzzle,solution\r\n")]) {
            let mut lines: Vec<&str> = records.iter().map(String::as_str).collect();
            lines.insert(place, lost);
            let text = format!("{header}{}\r\n", lines.join("\r\n"));
            let grades: Vec<Grade> = grade_pairs(&text, &Options::default()).collect();
            let wrong: Vec<usize> = (0..grades.len()).filter(|&at| grades[at].is_wrong).collect();
            assert_eq!((grades.len(), wrong), (4, vec![place]), "{text}");
            let span = grades[place].span.unwrap();
            assert!(lost.contains(text[span.start..span.end].trim_end().lines().last().unwrap_or_default()), "{text}");
        }
    }
    let ((first, answer), (second, other)) = (pair(1), pair(2));
    assert_eq!(in_pairs(&[&first, &answer, "ERROR: timeout", &second, &other]), "2 VALID, 3 INVALID, 4 VALID");
    assert_eq!(in_pairs(&[&first, "ERROR: timeout", &second, &other]), "1 INVALID, 3 VALID");
}

#[test]
fn headers_comments_times_and_totals_are_no_records() {
    let [a, b] = [1, 2].map(pair).map(|(puzzle, answer)| format!("{puzzle},{answer}"));
    let header = "puzzle,solution";
    for lines in [
        vec![
            "Timeout per puzzle: 10 s",
            &a,
            "# the hard ones",
            &b,
            "Failed: none",
            "2 solved, 0 failed",
            "no error",
            "Error count: 0",
            "real 0m1.2s",
        ],
        vec![header, &a, "", header, &b, "2 solved"],
        vec![header, &a, "took 3 ms", &b, "took 5 ms"],
        vec!["Report,", ",", header, &a, &b],
        vec!["Case 1", &a, "Case 2", &b],
    ] {
        assert_eq!(in_pairs(&lines), "2 VALID, 4 VALID", "{lines:?}");
    }
}

#[test]
fn a_row_tells_of_a_dead_end_exactly_when_the_search_finds_one() {
    let dead_ends = std::cell::Cell::new(0);
    for_cases(200, |random| {
        let solution = random.grid(HEX);
        let (wrong, puzzle) = (random.spoil(&solution, 1), joined(&random.erase(&solution, 170, "."), " "));
        let text = joined(&random.erase(&wrong, 150, "."), " ");
        for options in [Options::default(), Options::default().with_puzzle(&puzzle)] {
            let row = grade(&text, &options).next().unwrap();
            let is_lost =
                row.verdict == Verdict::Incomplete && complete(&text, &options).outcome == CompletionOutcome::None;
            assert_eq!((row.is_dead_end, row.reason.contains("no longer be finished")), (is_lost, is_lost), "{text}");
            assert!(row.is_wrong || !is_lost);
            dead_ends.set(dead_ends.get() + usize::from(is_lost));
        }
    });
    assert!(dead_ends.get() > 0);
}

#[test]
fn a_valid_row_has_the_notes_that_qualify_it_as_its_reason() {
    let reason = |text: &str| grade(text, &Options::default()).next().unwrap().reason;
    let cells = Random(3).grid(HEX);
    assert_eq!(reason(EXAMPLE), "");
    assert!(reason(&joined(&cells, " ")).contains("the task's judge would say INVALID"));
    let from_zero = respelled(&cells, "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15", "");
    assert!(reason(&joined(&from_zero, ",")).starts_with("0 was read as an entry."));
}

#[test]
fn an_alphabet_is_stated_as_people_write_it() {
    let entries = |written| {
        let options = Options::default().with_alphabet(written).map_err(|error| error.message)?;
        Ok::<_, String>(hexadoku_validator::check("", &options).entries.join(" "))
    };
    for written in ["0-F", "0–F", "0-9 A-F", "0-9,ABCDEF", "0123456789ABCDEF", HEX, " 0,1,2,3,4,5,6,7,8,9, A-F,"] {
        assert_eq!(entries(written).as_deref(), Ok(HEX), "{written}");
    }
    assert_eq!([entries("a-p"), entries("1-16"), entries(EMOJI)], [LETTERS, NUMBERS, EMOJI].map(|all| Ok(all.into())));
    for written in ["", "1-9", "F-0", "0-G", "0-F 0-F", "-", "0123456789ABCDEFG"] {
        assert!(entries(written).unwrap_err().starts_with("There must be 16 entries"), "{written}");
    }
    for usual in usual_alphabets() {
        let options = Options::default().with_alphabet(&usual.name).unwrap();
        assert_eq!(hexadoku_validator::check("", &options).entries, usual.entries);
    }
}

#[test]
fn an_entry_is_quoted_so_that_it_cannot_be_mistaken() {
    assert_eq!(["A", ".", "А", "a\u{202e}"].map(quote_entry), ["A", "\".\"", "\"А\" (U+0410)", "\"a<U+202E>\""]);
}
