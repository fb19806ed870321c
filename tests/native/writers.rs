//! Writes a grid in each of the layouts that people use.

use crate::grids::{Cells, EMOJI, GREEK, HEX, LETTERS, NUMBERS, ONE_TO_G, Random, WORDS, joined};

pub struct Writer {
    pub name: &'static str,
    pub write: fn(&[Cells]) -> String,
    /// Whether each entry must be one character.
    pub is_narrow: bool,
    /// Whether an empty cell can be written as nothing.
    pub has_empty_fields: bool,
    /// Whether a short or long row can be told from the others.
    pub has_rows: bool,
}

fn each(rows: &[Cells], line: impl Fn(usize, &[String]) -> String) -> String {
    rows.iter().enumerate().map(|(at, row)| line(at, row) + "\n").collect()
}

fn map(row: &[String], cell: impl Fn(&str) -> String) -> Cells {
    row.iter().map(|entry| cell(entry)).collect()
}

fn boxes(row: &[String], within: &str, between: &str) -> String {
    row.chunks(4).map(|cells| cells.join(within)).collect::<Vec<_>>().join(between)
}

fn bands(rows: &[Cells], rule: &str, line: impl Fn(&[String]) -> String) -> String {
    each(rows, |at, row| if at % 4 == 0 && at > 0 { format!("{rule}\n{}", line(row)) } else { line(row) })
}

fn padded(rows: &[Cells], row: &[String]) -> Cells {
    let width = |entry: &str| if entry.is_ascii() { entry.len() } else { 1 };
    let widest = rows.iter().flatten().map(|entry| width(entry)).max().unwrap().max(1);
    map(row, |entry| " ".repeat(widest - width(entry)) + entry)
}

fn json(row: &[String]) -> Cells {
    map(
        row,
        |entry| if entry.parse::<i32>().is_ok() || entry == "null" { entry.into() } else { format!("\"{entry}\"") },
    )
}

fn numbers() -> Cells {
    NUMBERS.split(' ').map(String::from).collect()
}

const fn words(name: &'static str, write: fn(&[Cells]) -> String) -> Writer {
    Writer { name, write, is_narrow: false, has_empty_fields: false, has_rows: true }
}

const fn fields(name: &'static str, write: fn(&[Cells]) -> String) -> Writer {
    Writer { has_empty_fields: true, ..words(name, write) }
}

const fn narrow(name: &'static str, write: fn(&[Cells]) -> String) -> Writer {
    Writer { is_narrow: true, ..words(name, write) }
}

const fn run(writer: Writer) -> Writer {
    Writer { has_rows: false, ..writer }
}

pub const WRITERS: &[Writer] = &[
    words("spaces", |rows| each(rows, |_, row| row.join(" "))),
    words("aligned", |rows| bands(rows, "", |row| boxes(&padded(rows, row), " ", "   "))),
    words("ruled", |rows| bands(rows, "--------+---------+---------+--------", |row| boxes(row, " ", " | "))),
    words("colons", |rows| bands(rows, "========:=========:=========:========", |row| boxes(row, " ", " : "))),
    words("exclamation marks", |rows| each(rows, |_, row| format!("! {} !", boxes(row, " ", " ! ")))),
    words("tight bars", |rows| bands(rows, "- - - - - - - - - - - - - - - - - - -", |row| boxes(row, " ", " |"))),
    words("coloured", |rows| each(rows, |_, row| map(row, |entry| format!("\u{1b}[1;32m{entry}\u{1b}[0m")).join(" "))),
    words("labelled", |rows| {
        format!("    {NUMBERS}\n{}", each(rows, |at, row| format!("{:2}: {}", at + 1, row.join(" "))))
    }),
    words("lettered", |rows| {
        each(rows, |at, row| format!("{} | {}", char::from(b'A' + at as u8), boxes(row, " ", " | ")))
    }),
    words("row by row", |rows| each(rows, |at, row| format!("Row {at}: {}", row.join(" ")))),
    words("matlab", |rows| format!("A = [\n{}];\n", each(rows, |_, row| row.join(" ") + ";"))),
    words("numpy", |rows| format!("[{}]", each(rows, |_, row| format!(" [{}]", row.join(" "))).trim())),
    words("cells in brackets", |rows| each(rows, |_, row| map(row, |entry| format!("[{entry}]")).concat())),
    words("commas within boxes", |rows| each(rows, |_, row| boxes(row, ",", " "))),
    words("c", |rows| {
        format!(
            "int grid[16][16] = {{\n{}}};\n",
            each(rows, |at, row| format!("  {{{}}}, // row {at}", row.join(", ")))
        )
    }),
    words("flat list", |rows| {
        format!(
            "x = array2d(1..n, 1..n, [\n{}\n]);\n",
            each(rows, |_, row| row.join(", ") + ",").trim_end_matches([',', '\n'])
        )
    }),
    fields("tabs", |rows| each(rows, |_, row| row.join("\t"))),
    fields("commas", |rows| each(rows, |_, row| row.join(","))),
    fields("semicolons", |rows| each(rows, |_, row| row.join("; "))),
    fields("quoted", |rows| each(rows, |_, row| map(row, |entry| format!("\"{entry}\"")).join(","))),
    fields("trailing comma", |rows| each(rows, |_, row| row.join(",") + ",")),
    fields("spacer columns", |rows| each(rows, |_, row| boxes(row, "\t", "\t\t"))),
    fields("sheet with labels", |rows| {
        format!(",{}\n{}", numbers().join(","), each(rows, |at, row| format!("{},{}", at + 1, row.join(","))))
    }),
    fields("bars", |rows| each(rows, |_, row| row.join("|"))),
    fields("markdown", |rows| {
        let heading = format!("|   | {} |\n{}|\n", numbers().join(" | "), "|---".repeat(17));
        heading + &each(rows, |at, row| format!("| **{}** | {} |", at + 1, row.join(" | ")))
    }),
    fields("mediawiki", |rows| format!("{{|\n{}|}}\n", each(rows, |_, row| format!("|-\n| {} ", row.join(" || "))))),
    fields("table", |rows| {
        let rule = "+---".repeat(16) + "+";
        format!("{rule}\n") + &each(rows, |_, row| format!("| {} |\n{rule}", padded(rows, row).join(" | ")))
    }),
    fields("frame", |rows| {
        let body = bands(
            rows,
            "╠═════════╬═════════╬═════════╬═════════╣",
            |row| format!("║ {} ║", boxes(&padded(rows, row), " ", " │ ")),
        );
        format!("╔═════════╦═════════╗\n{body}╚═════════╩═════════╝\n")
    }),
    fields("open frame", |rows| bands(rows, "========", |row| boxes(&padded(rows, row), " ", " | "))),
    fields("json", |rows| {
        format!("[{}]", rows.iter().map(|row| format!("[{}]", json(row).join(","))).collect::<Vec<_>>().join(","))
    }),
    fields("pretty json", |rows| {
        let rows: Cells =
            rows.iter().map(|row| format!("    [\n      {}\n    ]", json(row).join(",\n      "))).collect();
        format!("{{\n  \"name\": \"Easy one\",\n  \"grid\": [\n{}\n  ]\n}}\n", rows.join(",\n"))
    }),
    fields("python", |rows| {
        format!(
            "grid = [\n{}]\n",
            each(rows, |_, row| format!("    [{}],", map(row, |entry| format!("'{entry}'")).join(", ")))
        )
    }),
    narrow("characters", |rows| each(rows, |_, row| row.concat())),
    narrow("blocks", |rows| bands(rows, "", |row| boxes(row, "", " "))),
    narrow("barred blocks", |rows| bands(rows, "----+----+----+----", |row| boxes(row, "", "|"))),
    narrow("numbered characters", |rows| each(rows, |at, row| format!("{:2} {}", at + 1, row.concat()))),
    narrow("strings", |rows| format!("[\n{}]\n", each(rows, |_, row| format!("  \"{}\",", row.concat())))),
    narrow("rows on one line", |rows| rows.iter().map(|row| row.concat()).collect::<Vec<_>>().join("/")),
    run(narrow("one word", |rows| rows.concat().concat() + "\n")),
    run(words("one line", |rows| rows.concat().join(" ") + "\n")),
    run(fields("one list", |rows| format!("[{}]\n", json(&rows.concat()).join(", ")))),
];

pub fn writer(name: &str) -> &'static Writer {
    WRITERS.iter().find(|writer| writer.name == name).unwrap()
}

impl Writer {
    pub fn text(&self, cells: &[String]) -> String {
        (self.write)(&cells.chunks(16).map(<[String]>::to_vec).collect::<Vec<_>>())
    }

    pub fn alphabet(&self, random: &mut Random) -> &'static str {
        let all = [HEX, ONE_TO_G, LETTERS, GREEK, EMOJI, NUMBERS, WORDS];
        random.pick(&all[..if self.is_narrow { 5 } else { 7 }])
    }

    pub fn blank(&self, random: &mut Random, alphabet: &str) -> &'static str {
        let mut marks = vec![".", "-", "_", "*", "?"];
        marks.extend([HEX, NUMBERS, ONE_TO_G].contains(&alphabet).then_some("x"));
        marks.extend([NUMBERS, LETTERS].contains(&alphabet).then_some("0"));
        marks.extend(if self.is_narrow { [].as_slice() } else { &["-1", "null"] });
        marks.extend(if self.has_empty_fields { [""; 4].as_slice() } else { &[] });
        random.pick(&marks)
    }
}

/// What people put around a grid.
pub fn dress(random: &mut Random, text: &str) -> String {
    let titles = [
        "",
        "",
        "Hexadoku solution\n\n",
        "# Puzzle 12 (hard)\n",
        "16\n",
        "16x16\n",
        "```text\n",
        "\u{feff}",
        "Résultat:\n",
        "Puzzle,,,\n",
        "[Puzzle]\n",
    ];
    let footers = ["", "", "\n\n", "\n```\n", "\nSolved in 12 ms\n", "\n// end of the puzzle"];
    format!("{}{text}{}", random.pick(&titles), random.pick(&footers))
        .replace('\n', random.pick(&["\n", "\n", "\r\n", "\r"]))
}

pub fn spaced(cells: &[String]) -> String {
    joined(cells, " ")
}
