//! What `check_all` says of each sample, so that a change of behaviour is a diff to read.
//! `INSTA_UPDATE=always cargo test snapshots` rewrites the files in `snapshots`.

use crate::any_text::assert_sound_on;
use crate::grids::{HEX, Random, by_row, entries, note_codes};
use crate::samples::{self, Sample};
use hexadoku_validator::{Options, Report, check_all, trace};
use std::fmt::Write;

fn describe(samples: &[Sample]) -> String {
    let mut lines = String::new();
    for (name, text) in samples {
        assert_sound_on(text);
        writeln!(lines, "{name}").unwrap();
        for report in check_all(text, &Options::default()) {
            writeln!(lines, "  {:?}{}", report.status, outline(&report)).unwrap();
            for problem in report.problems.iter().take(2) {
                writeln!(lines, "    line {}: {}", problem.span.unwrap().line, problem.message).unwrap();
            }
            if !report.notes.is_empty() {
                writeln!(lines, "    notes: {}", notes(&report)).unwrap();
            }
        }
    }
    lines
}

/// The diagonal shows any shift of the rows or the columns.
fn outline(report: &Report) -> String {
    let cells = entries(report);
    let diagonal: Vec<&str> = cells.iter().step_by(17).map(|cell| if cell.is_empty() { "·" } else { cell }).collect();
    let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
    if cells.is_empty() { String::new() } else { format!(", {filled} filled, diagonal {}", diagonal.join(" ")) }
}

/// A doubtful one ends in a question mark.
fn notes(report: &Report) -> String {
    let marks = report.notes.iter().map(|note| if note.doubtful { "?" } else { "" });
    note_codes(report).iter().zip(marks).map(|(code, mark)| format!("{code}{mark}")).collect::<Vec<_>>().join(" ")
}

macro_rules! snapshots {
    ($($group:ident)*) => {$(
        #[test]
        fn $group() {
            insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(describe(&samples::$group()));
            });
        }
    )*};
}

snapshots!(layouts programs surroundings headings tables damage collections marks other_sizes);

#[test]
fn a_trace() {
    let rows = by_row(&Random(1).grid(HEX), |number, row| format!("# {}", row[usize::from(number == 3)..].join(",")));
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(trace(&format!("My puzzle\n{rows}\nreal\t0m0.034s\n")));
    });
}
