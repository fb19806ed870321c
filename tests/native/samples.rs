//! Named texts of the kinds that people paste. `snapshots.rs` keeps what is said of each.

use crate::grids::*;
use crate::writers::{WRITERS, spaced, writer};

pub type Sample = (String, String);

macro_rules! samples {
    ($($name:literal => $text:expr,)*) => { vec![$(($name.to_owned(), String::from($text))),*] };
}

/// A valid grid, the same with one wrong cell, and a puzzle with 110 givens.
fn grids(alphabet: &str, blank: &str) -> (Cells, Cells, Cells) {
    let mut random = Random(1);
    let good = random.grid(alphabet);
    (good.clone(), random.spoil(&good, 1), random.erase(&good, 146, blank))
}

fn another(alphabet: &str) -> Cells {
    Random(2).grid(alphabet)
}

fn each_cell(cells: &[String], cell: impl Fn(&str) -> String) -> Cells {
    cells.iter().map(|entry| cell(entry)).collect()
}

fn emptied(cells: &[String], is_empty: impl Fn(usize, usize) -> bool) -> Cells {
    (0..256).map(|at| if is_empty(at / 16 + 1, at % 16 + 1) { String::new() } else { cells[at].clone() }).collect()
}

fn with_lines(text: &str, change: impl FnOnce(&mut Vec<String>)) -> String {
    let mut lines = text.lines().map(String::from).collect();
    change(&mut lines);
    lines.join("\n") + "\n"
}

fn wrapped(text: &str, width: usize) -> String {
    let pieces = text.lines().flat_map(|line| line.as_bytes().chunks(width));
    pieces.map(|piece| String::from_utf8_lossy(piece).trim().to_owned() + "\n").collect()
}

fn in_boxes(row: &[String], between: &str) -> String {
    row.chunks(4).map(|cells| cells.join(" ")).collect::<Vec<_>>().join(between)
}

fn labels(separator: &str, label: impl Fn(usize) -> String) -> String {
    (1..=16).map(label).collect::<Vec<_>>().join(separator)
}

pub fn layouts() -> Vec<Sample> {
    let mut samples = Vec::new();
    for writer in WRITERS {
        let alphabet = if writer.is_narrow { HEX } else { NUMBERS };
        let (_, wrong, puzzle) = grids(alphabet, if writer.has_empty_fields { "" } else { "." });
        samples.push((format!("{}, wrong", writer.name), writer.text(&wrong)));
        samples.push((format!("{}, a puzzle", writer.name), writer.text(&puzzle)));
    }
    samples
}

pub fn programs() -> Vec<Sample> {
    let ((good, wrong, puzzle), (numbers, _, zeros)) = (grids(HEX, "."), grids(NUMBERS, "0"));
    let (grid, empty) = (spaced(&good).trim_end().to_owned(), grids(HEX, "").2);
    let exponent = |entry: &str| format!("{:.18e}", entry.parse::<f64>().unwrap()).replace('e', "e+0");
    let columns = |range: std::ops::Range<usize>| by_row(&numbers, |_, row| row[range.clone()].join("   "));
    let wiki = |cells: &[String], end: &str| by_row(cells, |_, row| format!("|-\n| {}{end}", row.join(" || ")));
    samples! {
        "numpy integers" => writer("python").text(&each_cell(&numbers, |n| format!("np.int64({n})"))).replace('\'', ""),
        "numpy floats" => writer("numpy").text(&each_cell(&zeros, |entry| format!("{entry:>2}."))),
        "numpy.savetxt" => spaced(&each_cell(&numbers, exponent)),
        "MATLAB, in two parts" => format!("Columns 1 through 13\n\n{}\nColumns 14 through 16\n\n{}", columns(0..13), columns(13..16)),
        "two digits to a cell" => joined(&each_cell(&numbers, |entry| format!("{entry:0>2}")), ""),
        "%2d with no gap" => joined(&each_cell(&numbers, |entry| format!("{entry:>2}")), ""),
        "a frame of stars" => by_row(&good, |_, row| format!("* {} *", in_boxes(row, " * "))),
        "triple quotes" => format!("grid = \"\"\"{grid}\"\"\""),
        "a template string" => format!("const grid = `{grid}`;"),
        "a string in a shell" => format!("echo \"{grid}\" | ./check"),
        "a forum's code tags" => format!("[code]{grid}[/code]"),
        "a fence on the first and last row" => format!("```{grid}```"),
        "a string with escaped line ends" => format!("\"{}\"", grid.replace('\n', "\\n")),
        "a link" => format!("https://example.org/play/index.html?size=16&board={}&lang=en", puzzle.concat()),
        "MediaWiki" => format!("{{| class=\"wikitable\"\n{}|}}", wiki(&good, "")),
        "MediaWiki, with a 17th column" => format!("{{| class=\"wikitable\"\n{}|}}", wiki(&good, " || 7")),
        "MediaWiki, half empty" => wiki(&emptied(&good, |_, column| column > 8), ""),
        "LaTeX's sudoku" => by_row(&emptied(&good, |row, column| row == column), |_, row| format!("|{}|.", row.join("|"))),
        "HTML inputs" => by_row(&good, |_, row| format!("<tr>{}</tr>", each_cell(row, |it| format!("<td><input value=\"{it}\"></td>")).concat())),
        "HTML with bold givens" => by_row(&empty, |_, row| format!("<tr>{}</tr>", each_cell(row, |it| format!("<td><b>{it}</b></td>")).concat())),
        "givens in brackets" => spaced(&each_cell(&puzzle, |it| if ("0".."4").contains(&it) { format!("({it})") } else { it.into() })),
        "rows wrapped at 24" => wrapped(&grid, 24),
        "a frame wrapped at 36" => wrapped(&by_row(&wrong, |_, row| format!("| {} |", in_boxes(row, " | "))), 36),
        "grep -n on a CSV" => by_row(&numbers, |number, row| format!("{number}:{}", row.join(","))),
        "grep on packed rows" => by_row(&good, |_, row| format!("out/first.txt:{}", row.concat())),
        "cat -A" => by_row(&good, |_, row| row.join(" ") + "^M$"),
        "cat -n on a frame" => writer("table").text(&good).lines().zip(1..).map(|(line, n)| format!("{n:6}\t{line}\n")).collect::<String>(),
        "a diff of padded numbers" => by_row(&numbers, |_, row| format!("+{}", each_cell(row, |it| format!("{it:>2}")).join(" "))),
        "a diff of a CSV" => by_row(&empty, |_, row| format!("+{}", row.join(","))),
        "rows as Chinese sentences" => by_row(&good, |number, row| format!("第{number}行：{}", row.join("，"))),
        "rows as English sentences" => by_row(&good, |number, row| format!("Row {number}: {}.", row.join(", "))),
        "a number and a stop before a CSV" => by_row(&good, |number, row| format!("{number}.{}", row.join(","))),
        "a logger's name before the first row" => format!("INFO:root:board:{grid}"),
        "a chat's header before the first row" => format!("[14:02] Kim: {grid}"),
        "an index before each list" => by_row(&numbers, |number, row| format!("{number} [{}]", row.join(", "))),
        "a browser's console" => by_row(&numbers, |number, row| format!("{}: (16) [{}]", number - 1, row.join(", "))),
        "an entry before each list" => by_row(&numbers, |_, row| format!("{} [{}]", row[3], row.join(", "))),
        "a diff with a 17th column" => by_row(&numbers, |_, row| format!("+{} {}", row[3], row.join(" "))),
        "LaTeX's sudoku, column 1 empty" => by_row(&good, |_, row| format!("| |{}|.", row[1..].join("|"))),
        "a system's log with a cut row" => by_row(&good, |n, row| format!("Mar 11 pi solve[8]: {}", row[..if n == 5 { 3 } else { 16 }].concat())),
        "Java with a cut row" => by_row(&numbers, |n, row| format!("new int[] {{{}}},", row[..if n == 1 { 2 } else { 16 }].join(", "))),
        "OCaml with 17 rows" => by_row(&[&numbers, &numbers[..16]].concat(), |_, row| format!("  [| {} |];", row.join("; "))) + "|];;\n\nDone\n",
        "a long time stamp before packed rows" => by_row(&good, |n, row| format!("2026-01-05T09:14:{n:02}.123Z {}", row.concat())),
        "rows parted by <br>" => spaced(&good).replace('\n', "<br>"),
        "packed rows as attributes" => by_row(&good, |_, row| format!("<row cells=\"{}\"/>", row.concat())),
        "dashes between the bands of a packed puzzle" => with_lines(&joined(&puzzle, ""), |lines| lines.insert(0, "-".repeat(16))),
        "a 17th entry before a remark" => by_row(&numbers, |n, row| format!("[{}],{}", row.join(", "), if n == 7 { " 7 # oops" } else { "" })),
        "an entry between two lists on one line" => writer("json").text(&numbers).replacen("],[", "],7,[", 1),
        "HTML that repeats each entry as a value" => by_row(&good, |_, row| format!("<tr>{}</tr>", each_cell(row, |it| format!("<td data-value=\"{it}\">{it}</td>")).concat())),
        "XML with each entry as an attribute" => by_row(&good, |_, row| format!("<row>{}</row>", each_cell(row, |it| format!("<c v=\"{it}\"/>")).concat())),
        "a name and 256 fields, the last empty" => format!("bob,{},", empty[..255].join(",")),
        "a number before the whole grid" => format!("problem(1, [{}]).", by_row(&numbers, |_, row| format!("[{}],", row.join(",")))),
        "a here-document" => format!("$ cat <<END | ./check\n{}", by_row(&good, |_, row| format!("> {}", row.join(" ")))),
        "tabs trimmed from the ends" => by_row(&empty, |_, row| row.join("\t").trim_end().into()),
    }
}

pub fn surroundings() -> Vec<Sample> {
    let (good, _, puzzle) = grids(HEX, ".");
    let (grid, packed, line) = (spaced(&good), joined(&good, ""), good.concat());
    let steps: String = (0..30).map(|step| format!("single in a box ==> r{}c{} = 8\n", step % 16, step % 7)).collect();
    let times = "\nreal\t0m0.034s\nuser\t0m0.030s\nsys\t0m0.004s\n";
    samples! {
        "a shell's times" => format!("{grid}{times}"),
        "a shell's times after each of three" => format!("{grid}{times}").repeat(3),
        "a long decimal" => format!("{line}\nTime: 0.01873209817342011\n"),
        "a prompt" => format!("D:\\work\\hw2>java Solver a.txt\n{line}\n"),
        "a date above packed rows" => format!("2025-11-03 09:41:10\n{packed}"),
        "a time stamp of 16 digits" => format!("1762162870113355\n{packed}"),
        "a hash of 40 digits" => format!("{line}\n3F786850E387550FDAB836ED7E6DC881DE23001B\n"),
        "a solver's steps" => format!("{}{steps}", spaced(&puzzle)),
        "16 names" => format!("{}\n\nThose are the boxes.\n\n{grid}", labels(" ", |n| format!("Q{}", n * 3 % 17))),
        "a number right below" => format!("{grid}7\n"),
        "a number between two rows" => with_lines(&grid, |lines| lines.insert(5, "7 3".into())),
        "a word that the entries spell" => format!("FACE\n{packed}DEAD\n"),
        "a sentence that names the entries" => format!("Here's one that uses the symbols {}:\n\n{grid}", HEX.replace(' ', ", ")),
        "what a program returned" => format!("{grid}None\n{grid}None\n"),
        "indented code" => format!("rows = {{\n{}}};\n\treturn 0;\n", by_row(&good, |_, row| format!("\t\"{}\",", row.concat()))),
        "the sums of the rows" => format!("{grid}Row sums:{}\n", " 120".repeat(16)),
        "a title in spaced letters" => format!("S O L U T I O N\n{}", spaced(&another(&LETTERS.to_uppercase()))),
        "a ruler" => format!("1234567890123456\n\n{grid}"),
        "a whole number with no digit twice" => format!("{line}\n{line}\n1987654320\n"),
        "dots that show progress" => format!("{}\n{grid}", ".".repeat(100)),
        "a calendar" => format!(" 2  3  4  5  6  7  8\n 9 10 11 12 13 14 15\n\nToday's puzzle\n{}", spaced(&another(NUMBERS))),
        "a footer in a sheet" => format!("{}{}\nTime,42 min{}\n", joined(&good, ","), ",".repeat(15), ",".repeat(14)),
        "a size and a title" => format!("Hard one\n16 16\n{grid}"),
    }
}

pub fn headings() -> Vec<Sample> {
    let ((good, wrong, puzzle), numbers) = (grids(HEX, "."), grids(NUMBERS, "").0);
    let (grid, csv, other) = (spaced(&good), joined(&good, ","), another(HEX));
    let rank = |cell: &str| good.iter().step_by(16).position(|first| first == cell).unwrap();
    let in_order = each_cell(&good, |cell| (rank(cell) + 1).to_string());
    let from_zero = labels(",", |n| (n - 1).to_string());
    samples! {
        "a list" => format!("Title\n{HEX}\n{grid}"),
        "a list that lacks a character" => format!("{}\n{grid}", &HEX[2..]),
        "a list out of order" => format!("Title\n{}{grid}", spaced(&other[..16])),
        "a list with a caption" => format!("Symbols: {HEX}\n{}", spaced(&puzzle)),
        "a list with no spaces" => format!("0123456789ABCDEF\n{grid}"),
        "a list above one line" => format!("0123456789ABCDEF\n{}", good.concat()),
        "a list above a CSV" => format!("{HEX}\n{csv}"),
        "a list of 67" => format!("{} 0\n{grid}", list_of(ALLOWED)),
        "a list of other letters above a CSV" => format!("x y z\n{csv}"),
        "a wrong grid on one line above rows" => format!("{}\n\n{}", wrong.join(" "), spaced(&other)),
        "a CSV of 17 rows" => joined(&other[..16], ",") + &csv,
        "packed rows, 17 of them" => joined(&other[..16], "") + &joined(&good, ""),
        "0 to F above a CSV of 1 to G" => format!("{}\n{}", HEX.replace(' ', ","), joined(&another(ONE_TO_G), ",")),
        "A to P above four rows" => format!("{}\n{}", LETTERS.to_uppercase().replace(' ', ","), joined(&emptied(&good, |row, _| row > 4), ",")),
        "0 to 15 above three rows" => format!("{from_zero}\n{}", joined(&emptied(&numbers, |row, column| row > 3 || column % 2 == 0), ",")),
        "a list that starts with letters" => format!("Title\nA B C D E F : 0 1 2 3 4 5 6 7 8 9\n{grid}"),
        "a list that is a copy of row 1" => format!("Title\n{}{grid}", spaced(&good[..16])),
        "a first column in order" => by_row(&in_order, |_, row| row.join(",") + ","),
        "a 17th row in order" => format!("{grid}{HEX}\n"),
        "labels in words" => format!("\t{}\n{}", labels("\t", |n| format!("Col {n}")), by_row(&good, |n, row| format!("Row {n}\t{}", row.join("\t")))),
        "labels on all four sides" => format!("   {NUMBERS}\n{}   {NUMBERS}\n", by_row(&good, |n, row| format!("{n:2} {} {n}", row.join(" ")))),
    }
}

pub fn tables() -> Vec<Sample> {
    let ((good, _, puzzle), numbers) = (grids(HEX, ""), grids(NUMBERS, "").0);
    let (commas, last_column_empty) = (",".repeat(16), emptied(&puzzle, |_, column| column == 16));
    let doubled = [&good[..16], &good].concat();
    samples! {
        "Markdown with labels, one gap in each row" => writer("markdown").text(&each_cell(&numbers, |it| it.replace("16", ""))),
        "LaTeX with labels, column 16 empty" => format!(" & {} \\\\\n{}", labels(" & ", |n| n.to_string()), by_row(&last_column_empty, |n, row| format!("{n} & {} \\\\", row.join(" & ")))),
        "labels, and a row twice" => format!("\t{}\n{}", LETTERS.replace(' ', "\t"), by_row(&doubled, |n, row| format!("{n}\t{}", row.join("\t")))),
        "a margin on each side, column 16 empty" => format!("Title,{commas}\n{}", by_row(&last_column_empty, |_, row| format!(",{},", row.join(",")))),
        "from B2, row 16 empty" => format!("{commas}\n{}", by_row(&emptied(&puzzle, |row, _| row == 16), |_, row| format!(",{}", row.join(",")))),
        "sums beyond an empty column 16" => by_row(&good, |_, row| format!("{}\t\t\t120", row[..15].join("\t"))),
        "spacers, and five rows typed" => by_row(&emptied(&good, |row, _| row > 5), |n, row| {
            let line = row.chunks(4).map(|cells| cells.join(",")).collect::<Vec<_>>().join(",,");
            if n % 4 == 0 && n < 16 { format!("{line}\n{commas},,") } else { line }
        }),
        "two titles, and three rows typed" => format!("Puzzle 7{}\n{}", &commas[1..], joined(&emptied(&numbers, |row, _| row > 3), ",")).repeat(2),
        "an empty CSV" => joined(&emptied(&good, |_, _| true), ","),
        "one entry in a CSV" => joined(&emptied(&good, |row, column| (row, column) != (5, 5)), ","),
        "an empty frame" => writer("frame").text(&emptied(&good, |_, _| true)),
        "only dots" => spaced(&each_cell(&good, |_| ".".into())),
    }
}

pub fn damage() -> Vec<Sample> {
    let (good, _, puzzle) = grids(HEX, ".");
    let (grid, packed) = (spaced(&good), joined(&good, ""));
    let cut = |text: &str, line: usize, length: usize| with_lines(text, |lines| lines[line - 1].truncate(length));
    samples! {
        "row 1 cut to 7" => cut(&grid, 1, 13),
        "row 7 cut to 3" => cut(&grid, 7, 5),
        "row 16 cut to 1" => cut(&grid, 16, 1),
        "row 7 cut to 7, under a list" => format!("{HEX}\n{}", cut(&grid, 7, 13)),
        "a packed row cut to 5" => cut(&packed, 9, 5),
        "a row of a puzzle cut to 4" => cut(&spaced(&puzzle), 3, 7),
        "two short rows" => cut(&cut(&grid, 2, 29), 11, 29),
        "a row broken in two" => with_lines(&grid, |lines| lines[4].replace_range(9..10, "\n")),
        "two rows on one line" => grid.replacen('\n', " ", 1),
        "a packed row too many, and cut" => format!("{packed}7A3\n"),
        "a row of prose" => with_lines(&grid, |lines| lines[6] = "could not solve this row".into()),
        "a row in small letters" => with_lines(&packed, |lines| lines[0].make_ascii_lowercase()),
        "all rows alike" => spaced(&good[..16]).repeat(16),
    }
}

pub fn collections() -> Vec<Sample> {
    let ((good, wrong, puzzle), other) = (grids(HEX, "."), another(HEX));
    let (grid, line) = (spaced(&good), good.concat());
    let between = |second: String| format!("Grid 1\n{grid}\nGrid 2\n{second}\nGrid 3\n{grid}");
    let hash = "9b74c9897bac770ffc029102a200c5de1f2d3c4b5a69788796a5b4c3d2e1f00a";
    samples! {
        "the second stops after 2 rows" => between(spaced(&other[..32])),
        "the second has its last row cut" => between(spaced(&other[..246])),
        "the second has row 7 twice" => between(spaced(&[&other[..112], &other[96..]].concat())),
        "the second has its last row twice" => between(spaced(&[&other, &other[240..]].concat())),
        "the second lacks 3 rows, with no gaps" => joined(&[&good, &other[48..], &good, &good].concat(), ","),
        "two task texts on one line" => task_text(HEX, &wrong).replace('\n', " ") + &task_text(HEX, &good).replace('\n', " "),
        "an id before a pair" => format!("id,key,puzzle,solution\n1,5b0e7a2c94d1f368,{},{line}\n", puzzle.concat()),
        "a hash beside each" => format!("{hash},{line}\n{hash},{}\n", other.concat()),
        "an attribute of 255 cells" => format!("<all>\n<game data=\"{line}\"/>\n<game data=\"{}\"/>\n</all>", &line[1..]),
        "an empty field" => format!("id,solution\n1,{line}\n2,\n3,{line}\n"),
        "a pair that lacks its solution" => format!("{0},{line}\n{0},\n", puzzle.concat()),
        "a null in JSON Lines" => format!("{{\"id\":0,\"grid\":\"{line}\"}}\n{{\"id\":1,\"grid\":null}}\n"),
        "a numbered line with no grid" => format!("Case #1: {line}\nCase #2: impossible\nCase #3: {line}\n"),
        "a numbered title with no grid" => format!("Case #1:\n{grid}Case #2:\nNo solution\nCase #3:\n{grid}"),
        "a grid in no known dialect" => format!("{grid}\n{}", joined(&wrong, "-")),
        "17 columns between two, with no gaps" => format!("{grid}{}{grid}", by_row(&other, |_, row| row.join(" ") + " 7")),
        "an id where a row is missing" => format!("{}- id: 5646f2dd61bb4746\n{}", joined(&other[16..], ""), joined(&good, "")),
        "a null in a list" => format!("[\n  \"{line}\",\n  null,\n  \"{line}\"\n]"),
        "a failure in JSON Lines" => format!("{{\"grid\":\"{line}\"}}\n{{\"grid\":\"timeout\"}}\n"),
        "a failure in XML" => format!("<game data=\"{line}\"/>\n<game data=\"timeout\"/>\n"),
        "a header of numbers, and a remark" => format!("0,1\n7,{line}\n1 done, and more to come\n8,{line}\n"),
        "code that names the grid again" => format!("grid = \"{line}\"\ngrid = None\n"),
        "spaced grids as fields" => format!("{};{}\n", puzzle.join(" "), good.join(" ")),
        "an empty table below a grid" => format!("{}\n{}", joined(&good, ","), joined(&emptied(&good, |_, _| true), ",")),
        "packed rows of noise" => format!("{line}\n{}", joined(&Random(3).spoil(&another(LETTERS), 200), "")),
        "a line of noise" => format!("{line}\n{}\n", Random(3).spoil(&another(LETTERS), 200).concat()),
        "two cases of three have a grid" => format!("Case 1\nNo solution\nCase 2\n16x16:\n{grid}Case 3\n{grid}"),
        "numbered steps, two with a grid" => (1..=20).map(|n| format!("Step {n}\n{}", if n % 10 == 0 { &grid } else { "" })).collect::<String>(),
        "an empty first field" => format!("{line},1\n,2\n{line},3\n"),
        "names with brackets" => format!("a (easy),{line}\nb (hard),\n"),
        "a header with a digit" => format!("sha1\tgrid\n{hash}\t{line}\n"),
        "a cut grid in a line of a log" => format!("puzzle 1 took 5ms: {line}\npuzzle 2 took 9ms: {}\n", &line[..48]),
        "a diff's header" => format!("index 0000000..206FE39 100644\n{grid}"),
        "labels below each, and a title with no grid" => {
            let board = by_row(&another(LETTERS), |n, row| format!("{n:2} {}", row.join(" "))) + "   " + LETTERS;
            format!("Grid 1\nnone found\n\nGrid 2\n{board}\n\nGrid 3\n{board}\n")
        },
        "a numbered remark after each" => (1..4).map(|n| format!("{grid}Puzzle {n} is solved\n")).collect::<String>(),
        "closing quotes on a line of their own" => format!("grid = \"\"\"\n{grid}\"\"\"\n"),
        "one row, then prose, then a grid" => format!("{}That is all.\nHere is another:\n{grid}", spaced(&other[..16])),
        "a wrapped grid that lacks its first cells" => format!("{0}\n{1}\n{0}", wrapped(&line, 64), wrapped(&other[9..].concat(), 64)),
        "a log with grids in it" => format!("INFO:root:starting\nINFO:root:{line}\nINFO:root:done\n"),
        "a 9x9 between two" => format!("{line}\n{}\n{line}\n", NINE_BY_NINE.replace('\n', "")),
    }
}

pub fn marks() -> Vec<Sample> {
    let (good, one_to_g) = (grids(HEX, "").0, another(ONE_TO_G));
    let after_nine = "1 2 3 4 5 6 7 8 9 : ; < = > ? @";
    samples! {
        "1 to G whose 8s are 0" => spaced(&one_to_g).replace('8', "0"),
        "1 to G whose Gs are 0" => spaced(&one_to_g).replace('G', "0"),
        "0 to F whose 7s are #" => spaced(&good).replace('7', "#"),
        "0 to F with one #" => spaced(&good).replacen('7', "#", 1),
        "the characters after 9" => joined(&another(after_nine), ""),
        "a number in three spellings" => spaced(&another(NUMBERS)).replacen(" 5 ", " 5. ", 1).replacen(" 5 ", " 5.00 ", 1),
        "all candidates" => good.iter().map(|it| HEX.split(' ').map(|own| if own == it { own } else { "." }).collect::<String>()).collect::<String>(),
    }
}

const NINE_BY_NINE: &str =
    "410080000\n700236000\n023000070\n900070004\n500809002\n800010007\n070000190\n000521003\n000090086\n";

pub fn other_sizes() -> Vec<Sample> {
    let good = grids(HEX, "").0;
    samples! {
        "a 9x9" => NINE_BY_NINE,
        "a 9x9 on one line" => NINE_BY_NINE.replace('\n', ""),
        "a 9x9 with dots" => NINE_BY_NINE.replace('0', "."),
        "16 rows of 15" => by_row(&good, |_, row| row[1..].join(" ")),
        "two grids side by side" => by_row(&good, |_, row| format!("{0}   {0}", row.join(" "))),
        "prose" => "There is no grid in this text.\nNor in this line of it.\n",
    }
}
