//! Each rule, with its whole message and its place.

use crate::grids::*;
use hexadoku_validator::{Input, Options, RepairOutcome, Status, check, repair};

/// The problems of a text in the task's format, as `line:column code: message`.
fn problems(text: &str) -> Vec<String> {
    let line = |problem: &hexadoku_validator::Problem| {
        let span = problem.span.unwrap();
        format!("{}:{} {}: {}", span.line, span.column, problem.code, problem.message)
    };
    check(text, &task()).problems.iter().map(line).collect()
}

fn with(old: &str, new: &str) -> Vec<String> {
    assert!(EXAMPLE.contains(old));
    problems(&EXAMPLE.replacen(old, new, 1))
}

fn lines(pick: impl FnOnce(&mut Vec<&str>)) -> Vec<String> {
    let mut lines = EXAMPLE.lines().collect();
    pick(&mut lines);
    problems(&lines.join("\n"))
}

#[test]
fn one_wrong_cell_breaks_three_units_and_is_pointed_at() {
    let expected = [
        "6:17 repeat: Row 5 has 7 twice (columns 4 and 9) and no C.",
        "6:17 repeat: Column 9 has 7 twice (rows 4 and 5) and no C.",
        "6:17 repeat: Box 7 has 7 twice (row 5, column 9 and row 7, column 10) and no C.",
    ];
    assert_eq!(with("9 B C 0 EF29 F", "9 B 7 0 EF29 F"), expected);
}

#[test]
fn longer_repeats_are_counted() {
    assert_eq!(
        with("8 F 6 5 12", "8 8 8 5 12")[1],
        "2:5 repeat: Row 1 has 8 three times (columns 1, 2 and 3) and no 6 or F."
    );
    let row = with("8 F 6 5 12 A", "8 8 8 8 8 8").into_iter().find(|problem| problem.contains("Row 1 has"));
    assert_eq!(row.unwrap(), "2:11 repeat: Row 1 has 8 six times and lacks 5 entries.");
}

#[test]
fn the_last_cell_counts_with_or_without_a_final_newline() {
    for end in ["9 D D", "9 D D\n"] {
        assert_eq!(with("9 D 6\n", end)[0], "17:35 repeat: Row 16 has D twice (columns 15 and 16) and no 6.");
    }
}

#[test]
fn a_bad_entry_is_one_problem() {
    let cases = [
        ("G", "unusable-character: Row 1, column 2 is G, and G is not in the list of usable characters."),
        ("А", "unusable-character: Row 1, column 2 is \"А\", and \"А\" (U+0410) is not a usable character."),
        (
            "F\u{200b}",
            "unusable-character: Row 1, column 2 is \"F<U+200B>\", and the invisible character U+200B is not a usable character.",
        ),
        ("123456", "entry-too-long: Row 1, column 2 is 123456, which has 6 characters. The most is 5."),
        ("FF", "extra-entry: Row 1, column 2 is FF, which is not one of the grid's 16 entries. Row 1 has no F."),
    ];
    for (entry, problem) in cases {
        assert_eq!(with("8 F 6", &format!("8 {entry} 6")), [format!("2:3 {problem}")]);
    }
    let everywhere = "1:1 unusable-character: The list of usable characters lacks G, which 16 cells have.";
    assert_eq!(problems(&EXAMPLE.replace("EF29", "EG29")), [everywhere]);
}

#[test]
fn a_character_that_the_list_lacks_is_one_problem_however_many_entries_have_it() {
    let text = EXAMPLE.replacen("2 3 4", "3 4", 1);
    assert_eq!(
        problems(&text),
        ["1:1 unusable-character: The list of usable characters lacks 2, which 48 cells have."]
    );
    assert_eq!(repair(&text, &task()).outcome, RepairOutcome::NotApplicable);
    let lacking_zero = format!("{}\n{}", &HEX[2..], joined(&Random(1).grid(HEX), " "));
    assert_eq!(auto(&lacking_zero).problems[0].message, "The list of usable characters lacks 0, which 16 cells have.");
}

#[test]
fn the_rare_entry_is_blamed_even_when_it_comes_first() {
    assert_eq!(
        with("8 F 6", "x F 6"),
        ["2:1 extra-entry: Row 1, column 1 is x, which is not one of the grid's 16 entries. Row 1 has no 8."]
    );
}

#[test]
fn a_bad_list_is_one_problem() {
    assert_eq!(with("A B C", "AB C"), ["1:21 bad-list-item: The list has AB, but each item must be one character."]);
    assert_eq!(
        with("x y", "# y"),
        ["1:37 bad-list-item: The list has \"#\", but may hold only 0-9, a-z, A-Z and : . ; _"]
    );
    let missing = ["1:1 missing-list: The first line must list the usable characters, with spaces between them."];
    assert_eq!(lines(|lines| lines[0] = ""), [missing[0].replacen('1', "2", 1)]);
    assert_eq!(lines(|lines| lines[0] = "My best puzzle"), missing);
    assert_eq!(problems(&joined(&Random(1).grid(HEX), " ")), missing);
}

#[test]
fn a_wrong_shape_is_one_problem() {
    assert_eq!(with("12 4 2 3", "12 2 3"), ["3:1 short-row: Row 2 has 15 entries, not 16."]);
    assert_eq!(with("12 4 2 3", "12 4 4 2 3"), ["3:1 long-row: Row 2 has 17 entries, not 16."]);
    assert_eq!(
        with("12 4 2 3", "12 4\u{200b}2 3"),
        ["3:1 short-row: Row 2 has 15 entries, not 16. It contains the invisible character U+200B."]
    );
    let misplaced = |count| {
        [format!("2:1 misplaced-line-break: Row 1 has {count} entries, not 16: a line break is missing or misplaced.")]
    };
    assert_eq!(with("0 EF29\n12", "0\nEF29 12"), misplaced(15));
    assert_eq!(with("EF29\n12", "EF29 12"), misplaced(32));
    assert_eq!(with("8 F 6 5", "8 F\n6 5"), misplaced(2));
    assert_eq!(lines(|lines| lines.drain(3..4).for_each(drop)), ["16:1 too-few-rows: The grid has 15 rows, not 16."]);
    assert_eq!(lines(|lines| lines.insert(3, lines[3])), ["5:1 too-many-rows: The grid has 17 rows, not 16."]);
    assert_eq!(
        lines(|lines| lines.push("VALID")),
        ["18:1 text-after-grid: Nothing may follow the grid, but VALID does."]
    );
    assert_eq!(problems(" \n"), ["1:1 empty-text: The text is empty."]);
    let short = task_text(HEX, &Random(1).grid(HEX)[..240]);
    assert_eq!(problems(&short), ["16:1 too-few-rows: The grid has 15 rows, not 16."]);
}

#[test]
fn the_other_rows_are_still_checked_beside_a_short_one() {
    let text = EXAMPLE.replacen("12 4 2 3", "12 2 3", 1).replacen("9 D 6\n", "9 D D\n", 1);
    let report = check(&text, &task());
    assert_eq!(
        (report.status, problem_codes(&report)),
        (Status::Unreadable, vec!["short-row", "repeat", "repeat", "repeat"])
    );
    assert_eq!((report.cells[17].entry, report.cells[31].entry), (Some("2"), None));
}

#[test]
fn without_all_its_rows_only_the_rows_are_checked() {
    let text = EXAMPLE.replacen("8 F 6", "8 8 6", 1);
    let report = check(&text[..text.rfind("4 3 F B").unwrap()], &task());
    assert_eq!(problem_codes(&report), ["repeat", "too-few-rows"]);
}

#[test]
fn problems_are_capped_and_quotes_are_short() {
    let text = EXAMPLE.replacen("x y", &"# ".repeat(600), 1);
    let report = check(&text, &task());
    assert_eq!((report.problems.len(), report.truncated), (500, true));
    let long =
        "2:3 entry-too-long: Row 1, column 2 is \"FFFFFFFFFFFFFFFFFFFF…\", which has 9000 characters. The most is 5.";
    assert_eq!(with("8 F 6", &format!("8 {} 6", "F".repeat(9000))), [long]);
}

#[test]
fn a_board_is_taken_as_it_is() {
    let options = Options::default();
    let cells = Random(2).grid("0 1 2 3 4 5 6 7 8 9 10 11 12 13 . a");
    let (cells, messages) = (strs(&cells), |input| {
        check(input, &options).problems.into_iter().map(|problem| problem.message).collect::<Vec<_>>()
    });
    let mut rows: Vec<&[&str]> = cells.chunks(16).collect();
    let report = check(Input::Rows(&rows), &options);
    assert_eq!((report.status, report.notes.len(), report.cells[0].span), (Status::Valid, 0, None));
    assert_eq!(check(Input::Cells(&cells), &options.with_blank(".")).status, Status::Incomplete);
    assert_eq!(messages(Input::Cells(&cells[1..])), ["The grid has 255 entries, not 256."]);
    rows[3] = &rows[3][1..];
    assert_eq!(messages(Input::Rows(&rows)), ["Row 4 has 15 entries, not 16."]);
}

#[test]
fn without_a_list_only_controls_and_undecoded_bytes_are_unusable() {
    for (entry, status) in [
        ("é", Status::Valid),
        ("\u{7}", Status::Invalid),
        ("\u{fffd}", Status::Invalid),
        ("ééééé", Status::Valid),
        ("éééééé", Status::Invalid),
    ] {
        let cells = Random(3).grid(&HEX.replace('F', entry));
        assert_eq!(check(Input::Cells(&strs(&cells)), &Options::default()).status, status, "{entry}");
    }
}

#[test]
fn a_17th_entry_is_neither_lacked_nor_offered() {
    let text = EXAMPLE.replacen("8 F 6", "8 8 6", 1).replacen("9 D 6\n", "9 D x\n", 1);
    let report = check(&text, &task());
    assert_eq!(report.problems[0].message, "Row 1 has 8 twice (columns 1 and 2) and no F.");
    assert_eq!(report.entries.join(" "), "0 2 3 4 5 6 7 8 9 A B C D F 12 EF29");
}
