//! The reader's ten laws, which `docs/architecture.md` states.

use crate::any_text::assert_sound_on;
use crate::decorations::{decorate, plain_writers};
use crate::grids::*;
use crate::layouts::for_layouts;
use crate::writers::{WRITERS, Writer, dress, spaced};
use hexadoku_validator::{Options, Report, Status, check, check_all, set_cell, validate};

const ZERO_TO_FIFTEEN: &str = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15";

/// Half the time, the options name the blank.
fn options_for(random: &mut Random, blank: &'static str) -> Options<'static> {
    if random.below(2) == 0 { Options::default() } else { Options::default().with_blank(blank) }
}

fn without(cells: &[String], blank: &str) -> Cells {
    cells.iter().map(|cell| if cell == blank { String::new() } else { cell.clone() }).collect()
}

#[track_caller]
fn assert_cells(report: &Report, cells: &Cells, text: &str) {
    assert!(entries(report) == *cells, "{:?}\n{:?}\n{text}", report.problems.first(), report.notes);
}

fn doubts(report: &Report) -> Vec<&'static str> {
    report.notes.iter().filter(|note| note.doubtful).map(|note| note.code.into()).collect()
}

fn plain_grid(random: &mut Random) -> (&'static Writer, &'static str, Cells) {
    let writer = random.pick(&plain_writers());
    let alphabet = writer.alphabet(random);
    (writer, alphabet, random.grid(alphabet))
}

#[test]
fn law_1_what_validate_accepts_is_valid_in_both_formats() {
    for_cases(300, |random| {
        let alphabet = random.alphabet();
        let (solution, wrong) = (random.grid(&alphabet), random.below(2));
        let text = task_text(&alphabet, &random.spoil(&solution, wrong));
        let text =
            text.replace(' ', random.pick(&[" ", "\t", "  "])).replace('\n', random.pick(&["\n", "\r\n", "\n\n", " "]));
        let is_valid = [
            validate(&text) == "VALID",
            check(&text, &task()).status == Status::Valid,
            auto(&text).status == Status::Valid,
        ];
        assert_eq!(is_valid, [wrong == 0; 3], "{text}");
    });
}

#[test]
fn law_2_a_damaged_grid_between_good_ones_never_vanishes() {
    for_layouts(25, |random, writer, alphabet, cells| {
        let own = if random.below(3) == 0 { random.pick(&plain_writers()[..3]) } else { writer };
        let mut rows: Vec<Cells> = random.grid(alphabet).chunks(16).map(<[String]>::to_vec).collect();
        match random.below(5) {
            0 => rows.truncate(2 + random.below(14)),
            1 => rows.iter_mut().for_each(|row| row.truncate(12)),
            2 => rows = rows.concat()[..250].chunks(40 + random.below(60)).map(<[String]>::to_vec).collect(),
            3 => rows = vec![rows.concat()[..100 + random.below(150)].to_vec()],
            _ => rows[random.below(16)].swap(0, 15),
        }
        let (good, damaged) = (writer.text(&cells), (own.write)(&rows));
        let text =
            [good.trim_end(), damaged.trim_end(), good.trim_end()].join(random.pick(&["\n", "\n\n", "\nNext\n"]));
        let options = options_for(random, ".");
        assert!(check_all(&text, &options).any(|report| report.status != Status::Valid), "{}:\n{text}", writer.name);
    });
}

#[test]
fn law_3_what_the_rows_share_at_their_ends_is_no_cell() {
    for_cases(1500, |random| {
        let (writer, _, solution) = plain_grid(random);
        let (wrong, empty) = (random.pick(&[0, 0, 2]), random.pick(&[0, 0, 130]));
        let spoilt = random.spoil(&solution, wrong);
        let cells = random.erase(&spoilt, empty, ".");
        let decorated = decorate(random, &writer.text(&cells));
        let text = dress(random, &decorated);
        assert_cells(&check(&text, &options_for(random, ".")), &without(&cells, "."), &text);
        assert_sound_on(&text);
    });
}

#[test]
fn law_3_a_bare_17th_entry_or_blank_is_no_decoration() {
    for_cases(200, |random| {
        let (writer, _, cells) = plain_grid(random);
        let (extra, column) =
            (if random.below(2) == 0 { ".".into() } else { random.pick(&cells) }, random.pick(&[0, 16]));
        let mut rows: Vec<Cells> = cells.chunks(16).map(<[String]>::to_vec).collect();
        rows.iter_mut().for_each(|row| row.insert(column, extra.clone()));
        let text = (writer.write)(&rows);
        assert_eq!(check(&text, &options_for(random, ".")).status, Status::Unreadable, "{text}");
    });
}

#[test]
fn law_4_a_separator_in_most_rows_is_no_entry_but_in_one_it_is_a_typo() {
    for_cases(200, |random| {
        let alphabet = random.pick(&[HEX, NUMBERS, LETTERS]);
        let (mut cells, separator) = (random.grid(alphabet), random.pick(&["/", "#", "<", "%", "\\", "&"]));
        // `\n` is a line end, as in a string of a program.
        let separator = if separator == "\\" && cells[0] == "n" { "/" } else { separator };
        let count = random.pick(&[1, 12, 16]);
        for row in random.some(count, 16) {
            let other = random.pick(&cells[..1]).repeat(usize::from(cells[0].len() == 1));
            cells[row * 16 + 2 + random.below(12)] += &format!("{separator}{other}");
        }
        let text = spaced(&cells);
        let report = check(&text, &options_for(random, "."));
        if count == 1 {
            assert_cells(&report, &cells, &text);
            assert_eq!(report.status, Status::Invalid, "{text}");
        } else {
            assert_eq!((report.status, problem_codes(&report)), (Status::Unreadable, vec!["unknown-layout"]), "{text}");
        }
    });
}

#[test]
fn law_5_mistyping_one_cell_moves_no_other() {
    for_layouts(60, |random, writer, alphabet, solution| {
        let (count, blank) = (random.pick(&[0, 0, 100]), writer.blank(random, alphabet));
        let mut cells = random.erase(&solution, count, blank);
        let (anywhere, own) = (random.below(256), random.pick(&solution));
        let cell = random.pick(&[0, 15, 240, 255, anywhere, anywhere % 16]);
        let typos = [own.as_str(), &own, "Z", "q", "+", "~", "77", "oops", "toolong"];
        cells[cell] = random.pick(&typos[..if writer.is_narrow { 6 } else { 9 }]).into();
        let text = dress(random, &writer.text(&cells));
        assert_cells(&check(&text, &options_for(random, blank)), &without(&cells, blank), &text);
    });
}

#[test]
fn law_6_emptying_cells_moves_no_other() {
    for_layouts(60, |random, writer, alphabet, solution| {
        let (count, blank) = (random.pick(&[1, 60, 150]), writer.blank(random, alphabet));
        let mut cells = random.erase(&solution, count, blank);
        let (top, bottom, left, right) = (random.below(3), random.below(3), random.below(3), random.below(3));
        let is_kept =
            |cell: usize| (top..16 - bottom).contains(&(cell / 16)) && (left..16 - right).contains(&(cell % 16));
        (0..256).filter(|&cell| !is_kept(cell)).for_each(|cell| cells[cell] = blank.into());
        let text = writer.text(&cells);
        let report = check(&text, &options_for(random, blank));
        assert_cells(&report, &without(&cells, blank), &text);
        assert_eq!(report.status, Status::Incomplete, "{text}");
    });
}

#[test]
fn law_7_a_full_grid_under_a_list_obeys_the_task() {
    for_layouts(20, |random, writer, alphabet, mut cells| {
        if !alphabet.is_ascii() {
            return;
        }
        let (mut list, cell) = (list_of(alphabet), random.below(256));
        match random.below(4) {
            0 => list.truncate(list.len() - 2),
            1 => cells[cell] = cells[cell].to_uppercase(),
            2 => cells[cell] = cells[cell].to_lowercase(),
            _ => {}
        }
        let (text, verdict) =
            (format!("{list}\n{}", writer.text(&cells)), validate(&format!("{list}\n{}", spaced(&cells))));
        let expected = if verdict == "VALID" { Status::Valid } else { Status::Invalid };
        let report = check(&text, &options_for(random, "."));
        // By law 14, what could be column labels is the list in the task's own layout alone.
        let is_labels =
            list.len() == HEX.len() && writer.name != "spaces" && note_codes(&report).contains(&"column-labels");
        assert!(report.status == expected || is_labels, "{text}");
    });
}

#[test]
fn law_7_a_to_p_are_labels_only_over_other_entries() {
    for_cases(100, |random| {
        let separator = random.pick(&[" ", "\t"]);
        let (alphabet, is_labels) = random.pick(&[(NUMBERS, true), (HEX, true), (ONE_TO_G, true), (LETTERS, false)]);
        let text = LETTERS.to_uppercase().replace(' ', separator) + "\n" + &joined(&random.grid(alphabet), separator);
        let report = check(&text, &options_for(random, "."));
        let expected = if is_labels { (Status::Valid, true) } else { (Status::Invalid, false) };
        assert_eq!((report.status, doubts(&report).contains(&"column-labels")), expected, "{text}");
    });
}

#[test]
fn law_8_zero_is_an_entry_among_1_to_15() {
    for_cases(200, |random| {
        let writer = random.pick(&WRITERS.iter().filter(|writer| !writer.is_narrow).collect::<Vec<_>>());
        let (solution, wrong) = (random.grid(ZERO_TO_FIFTEEN), random.below(2));
        let cells = random.spoil(&solution, wrong);
        let text = writer.text(&cells);
        let report = auto(&text);
        assert_cells(&report, &cells, &text);
        assert_eq!(report.status, [Status::Valid, Status::Invalid][wrong], "{text}");
        assert!(doubts(&report).contains(&"entry-assumed"), "{text}");
        assert_cells(&check(&text, &Options::default().with_blank("0")), &without(&cells, "0"), &text);

        let puzzle = random.erase(&solution, 100, "0");
        let text = writer.text(&puzzle);
        assert_cells(&auto(&text), &without(&puzzle, "0"), &text);
    });
}

#[test]
fn law_9_a_note_is_doubtful_only_where_another_reading_is_near() {
    for_layouts(15, |random, writer, alphabet, solution| {
        let (count, blank) = (random.pick(&[0, 100]), writer.blank(random, alphabet));
        let cells = random.erase(&solution, count, blank);
        let text = dress(random, &writer.text(&cells));
        assert_eq!(doubts(&check(&text, &options_for(random, blank))), [""; 0], "{text}");
    });
    for_cases(50, |random| {
        let cells = random.grid(HEX);
        let empty_row = ",".repeat(15) + "\n";
        let first_column_empty: Cells =
            (0..256).map(|cell| if cell % 16 == 0 { String::new() } else { cells[cell].clone() }).collect();
        let ambiguous = [
            (spaced(&cells[..16]) + &spaced(&cells), "list-or-row"),
            (spaced(&cells).replace('F', "."), "blank-assumed"),
            (spaced(&cells).replacen('A', "a", 2), "case-ignored"),
            (format!("{empty_row}{}{empty_row}", joined(&cells[..240], ",")), "empty-rows"),
            (joined(&first_column_empty, ",").replace('\n', ",\n"), "empty-columns"),
        ];
        for (text, code) in ambiguous {
            assert!(doubts(&auto(&text)).contains(&code), "{code}:\n{text}");
        }
    });
}

#[test]
fn law_10_a_writer_changes_one_cell_and_keeps_the_layout() {
    let bars = |line: &str| {
        line.chars().enumerate().filter(|(_, glyph)| "|│║".contains(*glyph)).map(|(at, _)| at).collect::<Vec<_>>()
    };
    for_layouts(15, |random, writer, alphabet, solution| {
        let (count, blank) = (random.pick(&[0, 90]), writer.blank(random, alphabet));
        let (cells, options) = (random.erase(&solution, count, blank), options_for(random, blank));
        let (cell, own) = (random.below(256), random.pick(&solution));
        let entry = random.pick(&[Some(own.as_str()), None, Some("12"), Some("EF29")]);
        let body = writer.text(&cells);
        let text = format!("My puzzle\n\n{body}\nThe end\n");
        let edited = set_cell(&text, position(cell), entry, &options).unwrap_or_else(|error| panic!("{error}\n{text}"));

        let mut expected = without(&cells, blank);
        expected[cell] = entry.unwrap_or_default().into();
        assert_cells(&check(&edited, &options), &expected, &edited);
        let body_after =
            edited.split_once("My puzzle\n\n").and_then(|(_, rest)| rest.strip_suffix("\nThe end\n")).expect(&edited);
        let is_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).is_ok();
        assert!(is_json(body_after) || !is_json(&body), "{body}\n{edited}");
        let is_in_line = |text: &str| {
            let rows: Vec<Vec<usize>> = text.lines().map(bars).filter(|bars| !bars.is_empty()).collect();
            rows.iter().all(|row| *row == rows[0])
        };
        assert!(
            is_in_line(body_after) || !is_in_line(&body) || alphabet == EMOJI || writer.is_narrow,
            "{body}\n{edited}"
        );
    });
}
