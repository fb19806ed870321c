//! What programs and people put before and after each row.

use crate::grids::*;
use crate::writers::{Writer, writer};

/// `{n}` is the number of the row, and `{t}` is two digits that change from row to row.
const BEFORE: &[&str] = &[
    "",
    "# ",
    "// ",
    "/// ",
    "% ",
    "-- ",
    "; ",
    ";; ",
    " * ",
    "> ",
    ">> ",
    "! ",
    "REM ",
    "<p>",
    "<li> ",
    "[INFO] ",
    "DEBUG:root: ",
    "12:30:{t} ",
    "[2026-01-05 09:14:{t}] ",
    "{n}: ",
    "{n}. ",
    "{n}) ",
    "Row {n}: ",
    "r{n} = ",
    "solver.py:1{t}: ",
];

const AFTER: &[&str] =
    &["", "", "", " // row {n}", "  # checked", " /* {n} */", " -- done", "<br>", "<br />", " </p>", " \\\\", " \\"];

/// These wrap the whole row.
const AROUND: &[(&str, &str)] = &[
    ("print(\"", "\")"),
    ("rows.add(\"", "\");"),
    ("setRow({n}, \"", "\");"),
    ("echo '", "'"),
    ("<row>", "</row>"),
    ("<div class=\"row\">", "</div>"),
    ("/* ", " */"),
    ("<!-- ", " -->"),
    ("\"", "\\n\" +"),
];

/// The layouts that are nothing but 16 lines of cells.
pub fn plain_writers() -> [&'static Writer; 6] {
    ["spaces", "commas", "tabs", "semicolons", "bars", "characters"].map(writer)
}

pub fn decorate(random: &mut Random, text: &str) -> String {
    let (before, after) = match random.below(4) {
        0 => random.pick(AROUND),
        _ => (random.pick(BEFORE), random.pick(AFTER)),
    };
    let first = random.below(2);
    let line = |(at, row): (usize, &str)| {
        let fill = |part: &str| {
            part.replace("{n}", &(first + at % 16).to_string()).replace("{t}", &format!("{:02}", 7 + at % 16 * 3))
        };
        format!("{}{row}{}\n", fill(before), fill(after))
    };
    text.lines().enumerate().map(line).collect()
}
