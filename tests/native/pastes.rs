//! Grids as they come out of programs, pages and spreadsheets, and what is said of those that are none.

use crate::grids::*;
use crate::writers::{spaced, writer};
use hexadoku_validator::Status::{Incomplete, Invalid, Unreadable, Valid};
use hexadoku_validator::{NoteCode, Options, Status, check_all};

fn statuses(text: &str) -> Vec<Status> {
    check_all(text, &Options::default()).map(|report| report.status).collect()
}

fn first_message(text: &str) -> String {
    auto(text).problems.first().expect(text).message.clone()
}

#[track_caller]
fn assert_reads(text: &str, cells: &Cells) {
    let report = auto(text);
    assert!(entries(&report) == *cells && report.problems.is_empty(), "{:?}\n{text}", report.problems.first());
}

fn markdown(cells: &[String], rule: &str) -> String {
    by_row(cells, |number, row| {
        format!("| {} |", row.join(" | "))
            + &if number == 1 { format!("\n{}|", rule.repeat(16)) } else { String::new() }
    })
}

#[test]
fn a_cut_or_wrapped_grid_in_a_collection_gets_its_own_verdict() {
    let mut random = Random(1);
    let (good, wrong) = (random.grid(HEX), random.grid(HEX));
    let wrong = random.spoil(&wrong, 1);
    let line = good.concat();
    assert_eq!(statuses(&format!("{line}\n{}\n{line}\n", &line[..170])), [Valid, Unreadable, Valid]);
    assert_eq!(statuses(&format!("{0}{0}\n{line}\n", wrong.concat())), [Unreadable, Valid]);
    let wrapped: String = wrong.chunks(40).map(|cells| cells.join(" ") + "\n").collect();
    assert_eq!(statuses(&format!("{}\n{wrapped}", spaced(&good))), [Valid, Invalid]);
    let (whole, short) = (markdown(&good, "|---"), markdown(&good[16..], "|---"));
    assert_eq!(statuses(&[whole.as_str(), &short, &whole].join("\n")), [Valid, Unreadable, Valid]);
}

#[test]
fn a_piece_of_a_grid_is_neither_a_list_nor_part_of_the_next() {
    let mut random = Random(19);
    let cells = random.grid(HEX);
    let (line, puzzle) = (cells.concat(), random.erase(&cells, 120, ".").concat());
    for length in [10, 16, 20, 30, 70, 100] {
        for piece in [&line[..length], &puzzle[..length], &line[..length.max(20)].to_lowercase()] {
            assert_eq!(statuses(&format!("{line}\n{piece}\n{line}\n")), [Valid, Unreadable, Valid], "{piece}");
            assert_eq!(statuses(&format!("{piece}\n{line}\n")), [Unreadable, Valid], "{piece}");
        }
    }
    assert_eq!(
        statuses(&format!("1,{line},easy\n2,{},hard\n3,{line},easy\n", &line[..40])),
        [Valid, Unreadable, Valid]
    );
    let (grid, row) = (spaced(&cells), spaced(&cells[..16]));
    assert_eq!(statuses(&format!("{grid}\n{row}\n{grid}")), [Valid, Unreadable, Valid]);
}

#[test]
fn a_small_or_oddly_dressed_grid_is_no_prose() {
    let mut random = Random(20);
    let good = random.grid(NUMBERS);
    let wrong = random.spoil(&good, 1);
    let others = [
        (by_row(&wrong, |_, row| format!("<row cells=\"{}\"/>", row.join(" "))), Invalid),
        (by_row(&wrong, |_, row| format!("**{}**", row.join("** **"))), Invalid),
        (by_row(&good, |_, row| row[..7].join(" ")), Unreadable),
        (by_row(&good[..144], |_, row| format!("12:00:02 INFO {}", row[..9].join(" "))), Unreadable),
    ];
    for (other, status) in others {
        assert_eq!(statuses(&format!("{0}\n{other}\n{0}", spaced(&good))), [Valid, status, Valid], "{other}");
    }
}

#[test]
fn a_mark_that_touches_every_row_is_no_part_of_a_cell() {
    let mut random = Random(21);
    let solution = random.grid(HEX);
    let cells = random.erase(&solution, 60, ".");
    let expected: Cells = cells.iter().map(|cell| cell.replace('.', "")).collect();
    for (before, after) in [("+", ""), ("-", ""), ("•", ""), ("**", "**")] {
        assert_reads(&by_row(&cells, |_, row| format!("{before}{}{after}", row.join(" "))), &expected);
    }
    assert_reads(&by_row(&solution, |_, row| row.join(" ") + "."), &solution);
    assert_reads(&markdown(&expected, "|---").lines().map(|line| format!("> {line}\n")).collect::<String>(), &expected);
    assert_reads(&(joined(&solution, ",") + "Solved at last" + &",".repeat(15)), &solution);
}

#[test]
fn a_sum_is_a_17th_cell_and_a_margin_is_no_16th() {
    let cells = Random(22).grid(HEX);
    assert_eq!(statuses(&by_row(&cells, |_, row| row.join(" ") + " 120")), [Unreadable]);
    assert_eq!(statuses(&spaced(&cells).replacen('\n', " 123456\n", 1)), [Unreadable]);
    for margin in ["#", "INFO", "{n}:"] {
        let text = by_row(&cells, |number, row| margin.replace("{n}", &number.to_string()) + " " + &row[1..].join(" "));
        assert_eq!(statuses(&text), [Unreadable], "{text}");
    }
}

#[test]
fn rows_in_another_layout_are_no_decoration() {
    let mut random = Random(12);
    let (good, other) = (random.grid(HEX), random.grid(HEX));
    let piece = joined(&other[..176], ",");
    assert_eq!(statuses(&format!("{piece}Next\n{}\n", good.join(" "))), [Unreadable, Valid]);
    for separator in ["", ","] {
        let beside =
            by_row(&good, |number, row| other[16 * (number - 1)..][..16].join(separator) + "  " + &row.join(" "));
        assert!(statuses(&beside).contains(&Unreadable), "{beside}");
    }
}

#[test]
fn columns_of_dashes_are_no_bullets() {
    let mut cells = Random(13).grid(HEX);
    cells.iter_mut().step_by(16).for_each(|cell| *cell = "-".into());
    let text = writer("markdown").text(&cells);
    cells.iter_mut().step_by(16).for_each(String::clear);
    assert_reads(&text, &cells);

    let mut cells = Random(14).grid(WORDS);
    let text = by_row(&cells, |number, row| format!("{number}: - - {}", row[2..].join(" ")));
    cells.chunks_mut(16).for_each(|row| row[..2].fill(String::new()));
    assert_reads(&text, &cells);
}

#[test]
fn tables_and_grids_may_follow_each_other_without_a_gap() {
    let cells = Random(2).grid(NUMBERS);
    let header = (1..=16).map(|column| format!("col{column}")).collect::<Vec<_>>().join(",");
    for text in [markdown(&cells, "|:-:"), format!("{header}\n{}", joined(&cells, ",")), spaced(&cells) + "4711\n"] {
        assert_eq!(statuses(&text.repeat(3)), [Valid; 3], "{text}");
    }
}

#[test]
fn remarks_and_tags_are_no_cells() {
    let mut random = Random(3);
    let solution = random.grid(ONE_TO_G);
    let (cells, dotted) = (Random(4).erase(&solution, 90, ""), Random(4).erase(&solution, 90, "."));
    let tagged = |tag: &str, row: &[String]| {
        row.iter().map(|cell| format!("<{tag} class=\"c\">{cell}</{tag}>")).collect::<String>()
    };
    let rule = "+---------+---------+---------+---------+\n";
    let framed = by_row(&dotted, |number, row| {
        let boxes: Cells = row.chunks(4).map(|cells| cells.join(" ")).collect();
        format!("| {} |{}", boxes.join(" | "), ["   q quits", "", "  u takes a move back"][number % 3])
    });
    let texts = [
        by_row(&dotted, |_, row| format!("%{}", row.join(" "))),
        by_row(&dotted, |number, row| format!("{}, # line {number}", row.join(", "))),
        by_row(&dotted, |number, row| row.concat() + if number == 16 { "  SE=8.3" } else { "" }),
        by_row(&dotted, |number, row| format!("board.put({number}, '{}');", row.concat())),
        by_row(&dotted, |number, row| format!("[{}{}]", row.join(", "), if number == 5 { "," } else { "" })),
        format!("# tough one: {}", dotted.concat()),
        format!("{rule}{framed}{rule}"),
        format!("<table>\n{}</table>", by_row(&cells, |_, row| format!("<tr>{}</tr>", tagged("td", row)))),
        format!("<grid>{}</grid>", by_row(&cells, |_, row| format!("<row>{}</row>", tagged("cell", row)))),
        format!(
            "\\begin{{array}}{{|cccc|}}\n{}\\end{{array}}",
            by_row(&cells, |_, row| row.join(" & ") + " \\\\ \\hline")
        ),
    ];
    texts.iter().for_each(|text| assert_reads(text, &cells));
}

#[test]
fn what_a_spreadsheet_adds_is_no_cell() {
    let cells = Random(5).grid(NUMBERS);
    let (csv, padding) = (joined(&cells, ","), ",".repeat(15));
    for title in ["Sunday", "Round 3", "Mum's puzzle"] {
        assert_reads(&format!("{title}{padding}\n{csv}"), &cells);
    }
    assert_reads(&by_row(&cells, |_, row| row.join(",") + &",".repeat(1008)), &cells);
    assert_reads(&markdown(&cells, "| - "), &cells);

    let with_decimals = by_row(&cells, |number, row| {
        format!("{},{}", if number == 2 { String::new() } else { format!("{}.0", row[0]) }, row[1..].join(","))
    });
    assert_eq!(auto(&with_decimals).status, Incomplete);
    assert!(note_codes(&auto(&with_decimals)).contains(&"decimals-ignored"));
}

#[test]
fn a_first_row_in_order_is_a_row_and_labels_are_none() {
    let mut cells = Random(6).grid(HEX);
    let first = cells[..16].to_vec();
    cells.iter_mut().for_each(|cell| *cell = format!("{:X}", first.iter().position(|other| other == cell).unwrap()));
    assert_reads(&spaced(&cells), &cells);
    assert_reads(&writer("sheet with labels").text(&cells), &cells);
    assert_eq!(first_message(&spaced(&cells).replacen("3 ", "", 1)), "Row 1 has 15 entries, not 16.");
    assert_eq!(first_message(&writer("markdown").text(&cells[16..])), "The grid has 15 rows, not 16.");
}

#[test]
fn a_9x9_is_called_one_in_every_dress() {
    let rows: Vec<Cells> = (0..9)
        .map(|row| {
            (0..9)
                .map(|column| {
                    if (row + column) % 3 == 0 {
                        ((row * 3 + row / 3 + column) % 9 + 1).to_string()
                    } else {
                        ".".into()
                    }
                })
                .collect()
        })
        .collect();
    let lines = |line: &dyn Fn(usize, &Cells) -> String| {
        rows.iter().enumerate().map(|(at, row)| line(at, row) + "\n").collect::<String>()
    };
    let framed = lines(&|at, row| {
        let boxes: Cells = row.chunks(3).map(|cells| cells.join(" ")).collect();
        format!("{}| {} |", if at % 3 == 0 { "+-------+-------+-------+\n" } else { "" }, boxes.join(" | "))
    });
    let table = lines(&|at, row| {
        format!("| {} |{}", row.join(" | "), if at == 0 { format!("\n{}|", "|---".repeat(9)) } else { String::new() })
    });
    for text in [framed.replace('.', " "), framed, table.replace('.', " "), table] {
        assert_eq!(first_message(&text), "This is a 9x9 grid, not a 16x16.", "{text}");
        assert!(auto(&text).cells.is_empty());
    }
}

#[test]
fn overlapping_grids_are_another_size() {
    let cells = Random(7).grid(HEX);
    let is_in_cross = |row: usize, column: usize| (8..24).contains(&row) || (8..24).contains(&column);
    let cell = |row, column| if is_in_cross(row, column) { cells[row % 16 * 16 + column % 16].as_str() } else { "." };
    let text: String =
        (0..32).map(|row| (0..32).map(|column| cell(row, column)).collect::<Vec<_>>().join(" ") + "\n").collect();
    assert_eq!(first_message(&text), "This is a 32x32 grid, not a 16x16.");
}

#[test]
fn numbers_run_together_and_pencil_marks_get_a_hint() {
    let hint = "If the entries are the numbers 1 to 16, put a space or a comma between them.";
    let numbers = Random(8).grid(NUMBERS);
    assert_eq!(
        first_message(&joined(&numbers, "")),
        format!("The text has 16 rows of 23 entries, not 16 rows of 16. {hint}")
    );
    assert_eq!(first_message(&numbers.concat()), format!("The grid has 368 entries, not 256. {hint}"));

    let mut cells = Random(8).grid(HEX);
    cells[20] = "37".into();
    assert!(first_message(&writer("frame").text(&cells)).ends_with("If these are pencil marks, empty the cell."));
}

#[test]
fn a_note_says_why_the_tasks_judge_would_disagree() {
    let grid = spaced(&Random(9).grid(HEX));
    let reason = |text: String| {
        let note = auto(&text).notes.into_iter().find(|note| note.code == NoteCode::TaskJudgeDisagrees)?;
        Some(
            note.message
                .strip_prefix("The grid is valid, but the task's judge would say INVALID, because ")?
                .to_owned(),
        )
    };
    assert_eq!(reason(grid.clone()).unwrap(), "line 1 does not list the usable characters.");
    assert_eq!(
        reason(format!("0123456789ABCDEF\n{grid}")).unwrap(),
        "line 1 has no spaces between the usable characters."
    );
    assert_eq!(reason(format!("{HEX}\n{grid}Done\n")).unwrap(), "text follows the grid.");
    assert_eq!(reason(format!("{HEX}\n{grid}")), None);
    assert_eq!(reason(grid.replace(' ', ",")), None);
}

#[test]
fn an_empty_header_is_no_row_even_above_an_empty_one() {
    let mut cells = Random(15).grid(HEX);
    cells[48..64].fill(String::new());
    assert_reads(&markdown(&[vec![String::new(); 16], cells.clone()].concat(), "|---"), &cells);
}

#[test]
fn a_remark_between_two_rows_is_no_row() {
    let cells = Random(16).grid(HEX);
    for after in 1..16 {
        let remark = |number| if number == after { "\nsolved up to here" } else { "" };
        assert_reads(&by_row(&cells, |number, row| row.join(" ") + remark(number)), &cells);
    }
}

#[test]
fn a_long_line_of_a_few_short_words_is_prose() {
    let remarks = "(some words, here, and, there too) ".repeat(50);
    assert_eq!(statuses(&EXAMPLE.replacen('\n', &format!("\n{remarks}\n"), 1)), [Valid]);
}

#[test]
fn a_comma_too_many_is_no_layout() {
    let cells = Random(17).grid(HEX);
    assert_eq!(first_message(&joined(&cells, ",").replacen(',', ",,", 1)), "Row 1 has 17 entries, not 16.");
    assert_eq!(statuses(&spaced(&cells).replacen('\n', ",\n", 1)), [Invalid]);
}

#[test]
fn labels_do_not_make_up_for_a_missing_row() {
    let mut random = Random(18);
    let solution = random.grid(HEX);
    let cells = random.erase(&solution, 200, ".");
    let whole = writer("labelled").text(&cells);
    let text: String = whole.split_inclusive('\n').filter(|line| !line.starts_with(" 7:")).collect();
    assert_eq!(first_message(&text), "The grid has 15 rows, not 16.");
}
