//! Random grids in every layout, read back.

use crate::any_text::assert_sound_on;
use crate::grids::*;
use crate::writers::{WRITERS, Writer, dress};
use hexadoku_validator::{Options, Status, check_all};

pub fn for_layouts(cases: u32, property: impl Fn(&mut Random, &Writer, &str, Cells)) {
    for_cases(cases, |random| {
        let solution = random.solution();
        for writer in WRITERS {
            let alphabet = writer.alphabet(random);
            let names: Vec<&str> = alphabet.split(' ').collect();
            property(random, writer, alphabet, solution.iter().map(|&number| names[number].into()).collect());
        }
    });
}

fn assert_reads(writer: &Writer, text: &str, cells: &Cells, status: Status) {
    let report = auto(text);
    let context = format!("{}: {:?} {:?}\n{text}", writer.name, report.problems.first(), report.notes);
    assert!(entries(&report) == *cells && report.status == status, "{:?} in {context}", report.status);
    assert_sound_on(text);
}

#[test]
fn whole_grids() {
    for_layouts(15, |random, writer, _, cells| {
        assert_reads(writer, &dress(random, &writer.text(&cells)), &cells, Status::Valid)
    });
}

#[test]
fn entries_that_are_all_equally_long() {
    for_layouts(8, |random, writer, _, _| {
        if writer.is_narrow {
            return;
        }
        let spell = random.pick::<fn(usize) -> String>(&[
            |n| format!("{n:04b}"),
            |n| format!("WMW{}", n + 10),
            |n| format!("x{n:02}"),
        ]);
        let (alphabet, wrong) = ((0..16).map(spell).collect::<Vec<_>>().join(" "), random.below(2));
        let solution = random.grid(&alphabet);
        let cells = random.spoil(&solution, wrong);
        assert_reads(writer, &writer.text(&cells), &cells, [Status::Valid, Status::Invalid][wrong]);
    });
}

#[test]
fn grids_with_wrong_cells() {
    for_layouts(15, |random, writer, _, cells| {
        let count = 1 + random.below(6);
        let cells = random.spoil(&cells, count);
        assert_reads(writer, &dress(random, &writer.text(&cells)), &cells, Status::Invalid);
    });
}

#[test]
fn unfinished_grids() {
    for_layouts(30, |random, writer, alphabet, cells| {
        let (count, blank) = (random.pick(&[1, 5, 16, 100, 160]), writer.blank(random, alphabet));
        let mut written = random.erase(&cells, count, blank);
        if count > 5 && random.below(4) == 0 {
            let row = 1 + random.below(14);
            written[row * 16..][..16].fill(blank.into());
        }
        let expected = written.iter().map(|cell| if cell == blank { String::new() } else { cell.clone() }).collect();
        assert_reads(writer, &dress(random, &writer.text(&written)), &expected, Status::Incomplete);
    });
}

#[test]
fn grids_under_a_list() {
    for_layouts(10, |random, writer, alphabet, cells| {
        if alphabet.is_ascii() {
            let list = list_of(alphabet).replace(' ', random.pick(&[" ", ",", ""]));
            assert_reads(writer, &format!("{list}\n{}", writer.text(&cells)), &cells, Status::Valid);
            let text = format!("{}\n{}", &list[..list.len() - 1].trim_end_matches([' ', ',']), writer.text(&cells));
            assert!(problem_codes(&auto(&text)).contains(&"unusable-character"), "{}:\n{text}", writer.name);
        }
    });
}

#[test]
fn a_short_or_long_row_is_one_problem_at_its_line() {
    for_layouts(20, |random, writer, _, cells| {
        let mut rows: Vec<Cells> = cells.chunks(16).map(<[String]>::to_vec).collect();
        let (row, column, is_long) = (random.below(16), random.below(16), random.below(2) == 0);
        if is_long {
            rows[row].insert(column, random.pick(&cells));
        } else {
            rows[row].remove(column);
        }
        let text = (writer.write)(&rows);
        let report = auto(&text);
        let context = format!("{}: {:?}\n{text}", writer.name, report.problems.first());
        assert_sound_on(&text);
        if writer.has_rows {
            assert_eq!(problem_codes(&report), [if is_long { "long-row" } else { "short-row" }], "{context}");
            let (span, cell) = (report.problems[0].span.unwrap(), report.cells[row * 16 + 1].span.unwrap());
            assert!((span.start..span.end).contains(&cell.start), "{context}");
            assert_eq!(report.problems[0].units[0].number, row + 1, "{context}");
        } else {
            assert_eq!(report.status, Status::Unreadable, "{context}");
        }
    });
}

#[test]
fn a_missing_or_extra_row_is_never_overlooked() {
    for_layouts(15, |random, writer, _, cells| {
        let mut rows: Vec<Cells> = cells.chunks(16).map(<[String]>::to_vec).collect();
        // An extra first row of single characters is the list, by law.
        match random.below(2) {
            0 => rows.insert(1 + random.below(16), rows[1 + random.below(15)].clone()),
            _ => drop(rows.remove(random.below(16))),
        }
        let text = (writer.write)(&rows);
        let report = auto(&text);
        let is_named = report.status == Status::Unreadable
            || note_codes(&report).iter().any(|code| ["list-or-row", "line-breaks-lost"].contains(code));
        assert!(is_named && !report.problems.is_empty(), "{}: {:?}\n{text}", writer.name, report.notes);
    });
}

#[test]
fn several_grids_are_told_apart() {
    for_layouts(10, |random, writer, alphabet, cells| {
        let blank = writer.blank(random, alphabet);
        let grids = [random.erase(&cells, 120, blank), random.grid(alphabet), random.spoil(&cells, 1), cells];
        let list = if alphabet.is_ascii() && random.below(3) == 0 { list_of(alphabet) + "\n" } else { String::new() };
        let between = random.pick(&["\n", "\n\n", "\nNext puzzle\n", "\n=====\n"]);
        let text = grids
            .iter()
            .map(|cells| list.clone() + writer.text(cells).trim_end_matches('\n'))
            .collect::<Vec<_>>()
            .join(between);
        let statuses: Vec<Status> = check_all(&text, &Options::default()).map(|report| report.status).collect();
        let first = if !list.is_empty() && blank.chars().all(|mark| list.contains(mark)) && !blank.is_empty() {
            Status::Invalid
        } else {
            Status::Incomplete
        };
        assert_eq!(statuses, [first, Status::Valid, Status::Invalid, Status::Valid], "{}:\n{text}", writer.name);
        assert_eq!(problem_codes(&auto(&text)), ["several-grids"]);
        assert_sound_on(&text);
    });
}

/// Random bytes rarely make a grid, so the fuzzer starts from one in each layout.
#[test]
#[ignore = "it writes files for the fuzzer"]
fn write_fuzzing_seeds() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz/corpus/any_text");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("example"), EXAMPLE).unwrap();
    std::fs::write(folder.join("glued"), EXAMPLE.replace('\n', "")).unwrap();
    for_layouts(1, |random, writer, alphabet, cells| {
        let (count, blank) = (random.pick(&[0, 60]), writer.blank(random, alphabet));
        let text = writer.text(&random.erase(&cells, count, blank)).repeat(random.pick(&[1, 1, 2]));
        std::fs::write(folder.join(writer.name), dress(random, &text)).unwrap();
    });
}
