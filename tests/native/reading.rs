//! Texts that could be misread.

use crate::grids::*;
use crate::writers::{WRITERS, spaced};
use hexadoku_validator::{Options, Status, check_all};

fn messages(text: &str) -> Vec<String> {
    auto(text).problems.into_iter().map(|problem| problem.message).collect()
}

#[test]
fn other_sizes_are_named() {
    for (side, separator) in
        [(4, " "), (9, ""), (9, " "), (9, ","), (9, " | "), (12, " "), (20, ","), (25, " "), (25, "")]
    {
        let cells: Cells =
            (0..side * side).map(|cell| char::from(b'A' + ((cell + cell / side * 3) % side) as u8).into()).collect();
        let rows: Cells = cells.chunks(side).map(|row| row.join(separator)).collect();
        let expected = [format!("This is a {side}x{side} grid, not a 16x16.")];
        assert_eq!(messages(&format!("Puzzle\n{}", rows.join("\n"))), expected);
        assert_eq!(messages(&[rows.join("\n"), rows.join("\n"), rows.join("\n")].join("\n\n")), expected);
        if side == 9 || side == 25 {
            assert_eq!(messages(&cells.join(separator)), expected);
            assert_eq!(messages(&format!("{:?}", cells.chunks(side).collect::<Vec<_>>())), expected);
        }
    }
}

#[test]
fn a_run_of_255_or_257_cells_gives_the_count() {
    let cells = Random(1).grid(HEX);
    for separator in ["", " ", ","] {
        let line = cells.join(separator);
        assert_eq!(messages(&cells[1..].join(separator)), ["The grid has 255 entries, not 256."]);
        assert_eq!(messages(&format!("{line}{separator}7")), ["The grid has 257 entries, not 256."]);
    }
    assert_eq!(messages(&format!("{}7\n", spaced(&cells))), ["The grid has 17 rows, not 16."]);
}

#[test]
fn a_17th_cell_in_every_row_is_no_label() {
    let cells = Random(2).grid(NUMBERS);
    let rows = |row: fn(usize, String) -> String| {
        cells.chunks(16).enumerate().map(|(at, cells)| row(at, cells.join(" ")) + "\n").collect::<String>()
    };
    for text in [
        rows(|_, row| format!("7 {row}")),
        rows(|at, row| format!("{row} {}", at + 1)),
        rows(|_, row| format!("{row} .")),
    ] {
        assert_eq!(messages(&text), ["The text has 16 rows of 17 entries, not 16 rows of 16."]);
    }
    assert_eq!(
        problem_codes(&auto(&rows(|at, row| format!("{} {row}", if at == 6 { 2 } else { at + 1 })))),
        ["long-row"]
    );
}

#[test]
fn a_17th_row_is_no_title() {
    let grid = spaced(&Random(3).grid(NUMBERS));
    let dots = ". ".repeat(16);
    for extra in [grid.lines().nth(5).unwrap(), "3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3", &dots] {
        for text in [format!("{extra}\n{grid}"), format!("{grid}{extra}")] {
            assert_eq!(messages(&text).last().unwrap(), "The grid has 17 rows, not 16.", "{text}");
        }
        assert_eq!(problem_codes(&auto(&format!("{grid}\n{extra}"))), ["several-grids"]);
    }
}

#[test]
fn a_line_that_could_be_the_list_is_the_list() {
    let grid = spaced(&Random(4).grid(HEX));
    for list in ["K L M N O P Q R S T U V W X Y Z", "0 1 2", "0123456789", "Symbols: 0 1 2 3 4 5 6 7 8 9", "x"] {
        assert!(problem_codes(&auto(&format!("{list}\n{grid}"))).contains(&"unusable-character"), "{list}");
    }
    assert_eq!(auto(&format!("Symbols: {HEX}\n{grid}")).status, Status::Valid);
    assert_eq!(messages(&format!("{HEX}\n{}", &grid[32..])), ["The grid has 15 rows, not 16."]);
}

#[test]
fn what_a_tablet_makes_of_dots_and_dashes_is_read_or_named() {
    let mut random = Random(5);
    let solution = random.grid(HEX);
    let text = joined(&random.erase(&solution, 150, "."), "");
    let (rewritten, dashes) = (text.replace("...", "…"), text.replace('.', "–"));
    assert_eq!(entries(&auto(&rewritten)), entries(&auto(&text)));
    assert!(note_codes(&auto(&rewritten)).contains(&"ellipsis"));
    assert_eq!(entries(&auto(&dashes)), entries(&auto(&text)));
    let merged = messages(&text.replace('.', "-").replacen("--", "—", 1));
    assert_eq!(merged, ["Row 1 has 15 entries, not 16. It contains \"—\" (U+2014)."]);
}

#[test]
fn cells_may_run_on_over_lines_of_any_length() {
    let cells = Random(6).grid(HEX);
    for (length, separator) in [(1, ""), (64, ""), (32, " "), (4, " ")] {
        let text: String = cells.chunks(length).map(|line| line.join(separator) + "\n").collect();
        assert_eq!(entries(&auto(&text)), cells, "{text}");
    }
}

#[test]
fn a_puzzle_and_its_solution_may_share_a_line_or_differ_in_layout() {
    let mut random = Random(7);
    let solution = random.grid(HEX);
    let puzzle = random.erase(&solution, 140, ".");
    let (first, second) = (puzzle.concat(), solution.concat());
    let mut texts = vec![
        format!("puzzle,solution\n{first},{second}\n"),
        format!("puzzle,solution,\n{first},{second},\n"),
        format!("\"{first}\" \"{second}\" "),
        format!("{first}\n{},", solution.chunks(16).map(<[_]>::concat).collect::<Vec<_>>().join(",")),
        format!(";{first};;\n;{second};;\n"),
        format!("{{\"puzzle\": \"{first}\", \"solution\": \"{second}\"}}"),
    ];
    texts.extend(
        WRITERS.iter().map(|writer| format!("Before:\n{}\nAfter:\n{}", spaced(&puzzle), writer.text(&solution))),
    );
    for text in texts {
        let statuses: Vec<Status> = check_all(&text, &Options::default()).map(|report| report.status).collect();
        assert_eq!(statuses, [Status::Incomplete, Status::Valid], "{text}");
    }
}

#[test]
fn a_damaged_grid_does_not_spoil_the_next() {
    let grid = spaced(&Random(8).grid(NUMBERS));
    let short = grid.split_once('\n').unwrap().1;
    let long = format!("{grid}{}\n", short.lines().next().unwrap());
    let text = [&grid, short, &grid, &long, &grid].join("\n");
    let codes: Vec<Vec<&str>> = check_all(&text, &Options::default()).map(|report| problem_codes(&report)).collect();
    assert_eq!(codes, [vec![], vec!["too-few-rows"], vec![], vec!["too-many-rows"], vec![]]);
}

#[test]
fn seventeen_grids_are_not_sixteen_with_lists() {
    let mut random = Random(9);
    for (count, has_list) in [(17, false), (16, true)] {
        let list = |random: &mut Random| if has_list { spaced(&random.grid(HEX)[..16]) } else { String::new() };
        let text: String = (0..count).map(|_| list(&mut random) + &spaced(&random.grid(HEX))).collect();
        assert_eq!(
            check_all(&text, &Options::default()).filter(|report| report.status == Status::Valid).count(),
            count
        );
    }
}

#[test]
fn what_stands_around_a_puzzle_does_not_shift_it() {
    for_cases(50, |random| {
        let solution = random.grid(&LETTERS.to_uppercase());
        let cells = random.erase(&solution, 100, "");
        let rows = |row: fn(usize, &[String]) -> String| {
            cells.chunks(16).enumerate().map(|(at, cells)| row(at + 1, cells) + "\n").collect::<String>()
        };
        let dotted: Cells = cells.iter().map(|cell| if cell.is_empty() { ".".into() } else { cell.clone() }).collect();
        let commas = ",".repeat(17);
        let texts = [
            format!("Title{commas}\n{commas}\n{}{commas}\n", rows(|_, row| format!(",,{}", row.join(",")))),
            format!("{}{}", joined(&cells, ","), ",,,,,,,,,,,,,,,\n".repeat(3)),
            rows(|number, row| format!("\"{number}\",{}", row.join(","))),
            format!("HEXADOKU PUZZLE 12\n{}END\n", joined(&dotted, "")),
            format!("puzzle={}", dotted.concat()),
            dotted.chunks(16).map(|row| format!("{} {}\n", row[..8].concat(), row[8..].concat())).collect(),
        ];
        for text in texts {
            assert_eq!((entries(&auto(&text)), auto(&text).status), (cells.clone(), Status::Incomplete), "{text}");
        }
    });
}

#[test]
fn puzzles_with_empty_fields_may_follow_each_other_without_a_gap() {
    for_cases(30, |random| {
        let solution = random.grid(HEX);
        let puzzles: Vec<Cells> = (0..4).map(|_| random.erase(&solution, 80, "")).collect();
        let text: String = puzzles.iter().map(|cells| joined(cells, ",")).collect();
        assert_eq!(
            check_all(&text, &Options::default()).map(|report| entries(&report)).collect::<Vec<_>>(),
            puzzles,
            "{text}"
        );
    });
}
