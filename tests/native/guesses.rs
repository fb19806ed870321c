//! The reader's laws 11 to 16, which `docs/architecture.md` states: no verdict rests on a guess.

use crate::foreign::foreign_text;
use crate::grids::*;
use crate::layouts::for_layouts;
use crate::writers::{Writer, spaced};
use hexadoku_validator::{Options, Report, Status, check, check_all, validate};

/// A grid as it is written, and as it should be read.
struct Filled {
    written: Cells,
    read: Cells,
}

impl Filled {
    fn rows(&self) -> Vec<Cells> {
        self.written.chunks(16).map(<[String]>::to_vec).collect()
    }
}

/// Full, wrong, sparse or nearly full.
fn fill(random: &mut Random, solution: &Cells, blank: &str) -> Filled {
    let written = match random.below(4) {
        0 => solution.clone(),
        1 => random.spoil(solution, 2),
        2 => random.erase(solution, 150, blank),
        _ => random.erase(solution, 3, blank),
    };
    Filled {
        read: written.iter().map(|cell| if cell == blank { String::new() } else { cell.clone() }).collect(),
        written,
    }
}

/// A report but for its spans and notes.
fn substance(report: &Report) -> (Status, Cells, Vec<&'static str>) {
    (report.status, entries(report), problem_codes(report))
}

fn substances(text: &str) -> Vec<(Status, Cells, Vec<&'static str>)> {
    check_all(text, &Options::default()).map(|report| substance(&report)).collect()
}

fn lines_of(writer: &Writer, rows: &[Cells]) -> String {
    (writer.write)(rows).trim_end_matches('\n').to_owned() + "\n"
}

#[test]
fn law_11_foreign_text_changes_nothing() {
    for_layouts(20, |random, writer, alphabet, solution| {
        let blank = writer.blank(random, alphabet);
        let grids: Cells =
            (0..1 + random.below(3)).map(|_| lines_of(writer, &fill(random, &solution, blank).rows())).collect();
        let foreign = |random: &mut Random| (0..random.below(3)).map(|_| foreign_text(random)).collect::<String>();
        let text = grids.iter().fold(foreign(random), |text, grid| text + grid + &foreign(random));
        let alone: Vec<_> = grids.iter().map(|grid| substance(&auto(grid))).collect();
        assert!(substances(&text) == alone, "{}:\n{text}", writer.name);
    });
}

#[test]
fn law_11_a_fence_is_no_part_of_a_cell() {
    let fences = [
        ("[code]", "[/code]"),
        ("grid = \"\"\"", "\"\"\""),
        ("```", "```"),
        ("let grid = `", "`;"),
        ("check(\"", "\")"),
        ("5/2/2024 10:11:00,Ben,\"", "\""),
    ];
    for_layouts(6, |random, writer, alphabet, solution| {
        let blank = writer.blank(random, alphabet);
        let (grid, (opening, closing)) = (fill(random, &solution, blank), random.pick(&fences));
        let body = writer.text(&grid.written);
        // A string cannot hold its own quotation mark.
        if !(opening.ends_with('"') && body.contains('"')) {
            let text = format!("{opening}{}{closing}", body.trim_end_matches('\n'));
            assert!(entries(&auto(&text)) == grid.read, "{}:\n{text}", writer.name);
        }
    });
}

fn damage(random: &mut Random, rows: &mut Vec<Cells>) {
    let (row, length) = (1 + random.below(15), 1 + random.below(15));
    match random.below(7) {
        0 => rows.truncate(row + usize::from(row == 1)),
        1 => drop(rows.drain(..row.min(14))),
        2 => drop(rows.remove(row)),
        3 => rows.insert(row, rows[row].clone()),
        4 => rows[row].truncate(length),
        5 => rows[row].insert(length, "?".into()),
        _ => rows[row].reverse(),
    }
}

#[test]
fn law_12_neighbours_change_nothing() {
    for_layouts(20, |random, writer, alphabet, solution| {
        let blank = writer.blank(random, alphabet);
        let mut grids: Vec<Vec<Cells>> = (0..3).map(|_| fill(random, &solution, blank).rows()).collect();
        let damaged = random.below(3);
        damage(random, &mut grids[damaged]);
        let between = random.pick(&["\n\n\n", "Next puzzle\n", "\nGrid:\n\n"]);
        let texts: Cells = grids.iter().map(|rows| lines_of(writer, rows)).collect();
        let (text, mut alone) =
            (texts.join(between), texts.iter().map(|text| substance(&auto(text))).collect::<Vec<_>>());
        let mut found = substances(&text);
        assert!(found.len() == 3 && found.remove(damaged).0 != Status::Valid, "{}:\n{text}", writer.name);
        alone.remove(damaged);
        assert!(found == alone, "{}:\n{text}", writer.name);
    });
}

#[test]
fn law_12_a_line_that_is_doubled_or_lost_is_one_problem() {
    for_layouts(20, |random, writer, _, solution| {
        let text = writer.text(&solution);
        let (row, report) = (random.below(16), auto(&text));
        let line_of = |cell: usize| report.cells[cell].span.unwrap().line - 1;
        let (mut lines, at): (Vec<&str>, _) = (text.lines().collect(), line_of(16 * row));
        // The first and the last line may open and close the grid, and a doubled first row is a lawful list.
        if line_of(255) - line_of(0) < 15 || line_of(16 * row + 15) != at || at == 0 || at + 1 == lines.len() {
            return;
        }
        let is_below_rule = row > 0 && line_of(16 * row - 1) + 1 < at;
        match random.below(3) {
            0 => drop(lines.remove(at)),
            1 if is_below_rule => drop(lines.splice(at..at, [lines[at], lines[at - 1]])),
            _ => lines.insert(at, lines[at]),
        }
        let text = lines.join("\n");
        assert!(matches!(substances(&text)[..], [(Status::Unreadable, ..)]), "{}:\n{text}", writer.name);
    });
}

#[test]
fn law_11_a_numbered_title_is_no_labelled_row() {
    for_cases(50, |random| {
        let (solution, between) = (random.grid(NUMBERS), random.pick(&[",", ";", "\t"]));
        let (grids, word) = ([(); 3].map(|()| fill(random, &solution, "").read), random.pick(&["Row ", ""]));
        let sheet = |(number, cells): (usize, &Cells)| {
            let rows = by_row(cells, |number, row| format!("{word}{number}{between}{}", row.join(between)));
            format!("Sudoku {}{padding}\n{rows}{padding}\n", number + 1, padding = between.repeat(16))
        };
        let text: String = grids.iter().enumerate().map(sheet).collect();
        assert!(substances(&text).into_iter().map(|(_, cells, _)| cells).eq(grids), "{text}");
    });
}

#[test]
fn law_11_a_line_of_types_is_no_row() {
    for_cases(50, |random| {
        let (solution, kind) = (random.grid(NUMBERS), random.pick(&["i64", "u8", "str", "int32"]));
        let line = |_, row: &[String]| format!("│ {} │", row.join(" ┆ "));
        let (grid, types) = (fill(random, &solution, "null").written, by_row(&vec![kind.to_owned(); 16], line));
        for rows in [by_row(&grid, line), by_row(&grid[16..], line)] {
            assert!(substances(&format!("{types}{rows}")) == substances(&rows), "{types}{rows}");
        }
    });
}

#[test]
fn law_12_a_doubled_first_row_is_no_list_among_grids_that_have_none() {
    for_cases(60, |random| {
        let (mut grids, damaged) = ([(); 3].map(|()| spaced(&random.grid(HEX))), random.below(3));
        grids[damaged] = format!("{}\n{}", grids[damaged].lines().next().unwrap(), grids[damaged]);
        let text = grids.join(random.pick(&["\n", "Next puzzle\n"]));
        let codes: Vec<_> = substances(&text).into_iter().map(|(.., codes)| codes).collect();
        assert_eq!(codes, [0, 1, 2].map(|at| if at == damaged { vec!["too-many-rows"] } else { vec![] }), "{text}");
    });
}

#[test]
fn law_12_each_wrapped_grid_gets_its_report() {
    for_cases(200, |random| {
        let (solution, width) = (random.grid(HEX), random.pick(&[32, 40, 60, 64, 72, 80, 100, 128]));
        let grids = [(); 3].map(|()| fill(random, &solution, "."));
        let wrap = |grid: &Filled| grid.written.chunks(width).map(|line| line.concat() + "\n").collect::<String>();
        // With no gap, only a short last line shows where a grid ends.
        let between = random.pick(&["\n", "Next puzzle\n", if 256 % width == 0 { "\n\n" } else { "" }]);
        let text = grids.each_ref().map(wrap).join(between);
        assert!(substances(&text).into_iter().map(|(_, cells, _)| cells).eq(grids.map(|grid| grid.read)), "{text}");
    });
}

#[test]
fn law_12_full_neighbours_need_no_gap() {
    for_cases(100, |random| {
        let grids = [(); 4].map(|()| random.grid(NUMBERS));
        let (damaged, separator) = (random.below(4), random.pick(&[" ", ",", "\t"]));
        let mut texts = grids.each_ref().map(|cells| joined(cells, separator));
        let mut rows: Vec<Cells> = grids[damaged].chunks(16).map(<[String]>::to_vec).collect();
        damage(random, &mut rows);
        // With no gap, a row too many at either end could as well be the neighbour's.
        if rows.len() == 17 && rows[15] == rows[16] {
            return;
        }
        texts[damaged] = rows.iter().map(|row| row.join(separator) + "\n").collect();
        let (text, others) = (texts.concat(), (0..4).filter(|&at| at != damaged));
        let found = substances(&text);
        assert!(others.into_iter().all(|at| found.contains(&(Status::Valid, grids[at].clone(), vec![]))), "{text}");
        assert!(found.iter().any(|(status, ..)| *status != Status::Valid), "{text}");
    });
}

#[test]
fn law_12_a_record_without_its_grid_gets_a_report() {
    let kinds = [
        ("id,solution\n", "{n},{grid}\n", ["", "null", "error"]),
        ("name\tgrid\tseconds\n", "run {n}\t{grid}\t0.5\n", ["", "NaN", "timeout"]),
        ("", "{\"id\": {n}, \"solution\": {quoted}}\n", ["\"\"", "null", "false"]),
        ("[", "{\"id\":{n},\"solution\":{quoted}},", ["\"\"", "null", "[]"]),
        ("[\n", "  {\n    \"grid\": {quoted},\n    \"id\": {n}\n  },\n", ["\"\"", "null", "[]"]),
        ("<games>\n", "<game id=\"{n}\" data={quoted}/>\n", ["\"\"", "\"none\"", "\"?\""]),
        ("", "Case #{n}: {grid}\n", ["", "None", "no solution"]),
    ];
    for_cases(200, |random| {
        let ((head, record, nothings), lacking, solution) = (random.pick(&kinds), random.below(3), random.grid(HEX));
        let (mut text, mut expected) = (head.to_owned(), Vec::new());
        for number in 0..3 {
            let grid = fill(random, &solution, ".").written.concat();
            let cut = &grid[..3 + random.below(253)];
            let (plain, quoted) = match random.pick(&nothings) {
                _ if number != lacking => (grid.as_str(), format!("\"{grid}\"")),
                nothing if random.below(2) == 0 => (nothing, nothing.to_owned()),
                _ => (cut, format!("\"{cut}\"")),
            };
            text +=
                &record.replace("{n}", &(number + 1).to_string()).replace("{grid}", plain).replace("{quoted}", &quoted);
            expected.push(if number == lacking { Status::Unreadable } else { auto(&grid).status });
        }
        assert_eq!(substances(&text).into_iter().map(|(status, ..)| status).collect::<Vec<_>>(), expected, "{text}");
    });
}

#[test]
fn law_12_other_fields_do_not_fill_up_a_cut_grid() {
    let kinds =
        [("{n},{grid},hard,12\n", " "), ("{n}\t{grid}\t7\n", ","), ("{grid};{n};3\n", " "), ("{n} {grid}\n", ",")];
    for_cases(100, |random| {
        let ((record, separator), cut, cells) = (random.pick(&kinds), random.below(3), random.grid(NUMBERS));
        let length = |number| if number == cut { 250 + number * 2 } else { 256 };
        let write = |number: usize| {
            record.replace("{n}", &(number + 1).to_string()).replace("{grid}", &cells[..length(number)].join(separator))
        };
        let text: String = (0..3).map(write).collect();
        let codes: Vec<_> = substances(&text).into_iter().map(|(.., codes)| codes).collect();
        assert_eq!(codes, [0, 1, 2].map(|at| if at == cut { vec!["wrong-cell-count"] } else { vec![] }), "{text}");
    });
}

#[test]
fn law_13_a_cut_row_is_a_row() {
    for_layouts(30, |random, writer, alphabet, solution| {
        // A row that is cut to empty fields may leave no trace.
        let blank = Some(writer.blank(random, alphabet)).filter(|blank| !blank.is_empty()).unwrap_or(".");
        let (mut rows, row) = (fill(random, &solution, blank).rows(), random.below(16));
        rows[row].truncate(1 + random.below(15));
        let text = (writer.write)(&rows);
        let report = auto(&text);
        let context = format!("{}, row {}: {:?}\n{text}", writer.name, row + 1, report.problems.first());
        assert_eq!(report.status, Status::Unreadable, "{context}");
        if writer.has_rows {
            let problem =
                report.problems.iter().find(|problem| problem.code.to_string() == "short-row").expect(&context);
            let (span, first_cell) = (problem.span.unwrap(), report.cells[16 * row].span.expect(&context));
            assert!(
                problem.units[0].number == row + 1 && (span.start..span.end).contains(&first_cell.start),
                "{context}"
            );
        }
    });
}

#[test]
fn law_14_a_list_has_at_most_66_items() {
    for_cases(100, |random| {
        let (count, cells) = (random.pick(&[65, 66, 67, 256]), random.grid(HEX));
        let list: Vec<&str> = HEX.split(' ').cycle().take(count).collect();
        let text = format!("{}\n{}", list.join(" "), spaced(&cells)).replace('\n', random.pick(&["\n", "\r\n", " "]));
        assert_eq!(validate(&text) == "VALID", count <= 66, "{text}");
        assert_eq!(problem_codes(&check(&text, &task())), if count <= 66 { vec![] } else { vec!["bad-list-item"] });
    });
}

#[test]
fn law_14_a_row_or_a_grid_is_no_list() {
    for_layouts(15, |random, writer, alphabet, solution| {
        let (blank, other) = (writer.blank(random, alphabet), random.grid(alphabet));
        let grid = fill(random, &solution, blank);
        let text = format!("{}\n{}", random.spoil(&other, 1).join(" "), writer.text(&grid.written));
        let found = substances(&text);
        assert!(
            found.len() == 2 && found[0].0 == Status::Invalid && found[1].1 == grid.read,
            "{}:\n{text}",
            writer.name
        );

        let text = (writer.write)(&[vec![other[..16].to_vec()], grid.rows()].concat());
        let is_in_task_layout = ["spaces", "aligned", "tabs", "spacer columns", "one line"].contains(&writer.name);
        let is_refused = check_all(&text, &Options::default()).any(|report| report.status == Status::Unreadable);
        assert!(is_refused || is_in_task_layout, "{}:\n{text}", writer.name);
    });
}

#[test]
fn law_14_a_field_is_no_list() {
    for_cases(100, |random| {
        let (solution, key) = (random.grid(HEX), random.grid(HEX)[..16].concat());
        let (grid, key) = (fill(random, &solution, "."), random.pick(&[key.to_lowercase(), key, "0123456789".into()]));
        let record = random.pick(&["{key},{grid}\n", "{grid};{key}\n", "{\"key\": \"{key}\", \"grid\": \"{grid}\"}\n"]);
        let text = record.replace("{key}", &key).replace("{grid}", &grid.written.concat()).repeat(2);
        assert!(substances(&text) == vec![substance(&auto(&grid.written.concat())); 2], "{text}");
    });
}

/// Empties a column at either side, one entry in each row, or the last rows: what lets cells slide.
fn hollow(random: &mut Random, cells: &Cells, blank: &str) -> Cells {
    let (way, entry, rows) = (random.below(4), random.pick(cells), 3 + random.below(12));
    let is_empty = |at: usize| [at.is_multiple_of(16), at % 16 == 15, cells[at] == entry, at / 16 >= rows][way];
    (0..256).map(|at| if is_empty(at) { blank.into() } else { cells[at].clone() }).collect()
}

#[test]
fn law_15_nothing_is_dropped_and_nothing_moves() {
    for_layouts(20, |random, writer, alphabet, solution| {
        let blank = if writer.has_empty_fields { "" } else { "." };
        let grid = fill(random, &solution, blank).written;
        let cells = hollow(random, &grid, blank);
        let text = writer.text(&cells);
        let read: Cells = cells.iter().map(|cell| cell.replace('.', "")).collect();
        assert!(entries(&auto(&text)) == read, "{}:\n{text}", writer.name);

        // A 17th column, beyond whatever closes the row.
        let (extra, other) = (random.grid(alphabet), writer.text(&solution));
        let mut extras = extra.iter().step_by(16).cycle();
        let with_extra = |line: &str| match line.ends_with(['|', '║', '!']) && line.chars().any(char::is_alphanumeric)
        {
            true => format!("{line} {}\n", extras.next().unwrap()),
            false => format!("{line}\n"),
        };
        let text: String = other.lines().map(with_extra).collect();
        assert!(
            text.trim_end() == other.trim_end() || auto(&text).status == Status::Unreadable,
            "{}:\n{text}",
            writer.name
        );
    });
}

#[test]
fn law_15_a_wrapped_grid_keeps_its_last_line() {
    for_cases(50, |random| {
        let (cells, row, width) = (random.grid(HEX), 16 * random.below(16), random.pick(&[32, 64, 128]));
        let (doubled, separator) = ([&cells[..row + 16], &cells[row..]].concat(), random.pick(&["", " ", ","]));
        let text: String = doubled.chunks(width).map(|line| line.join(separator) + "\n").collect();
        assert!(matches!(substances(&text)[..], [(Status::Unreadable, ..)]), "{text}");
    });
}

#[test]
fn law_15_labels_fix_the_rows_and_columns() {
    let tables = [
        ("", ",", ""),
        ("", "\t", ""),
        ("", ";", ""),
        ("| ", " | ", " |"),
        ("", " & ", " \\\\"),
        ("<tr><td>", "</td><td>", "</td></tr>"),
    ];
    for_cases(400, |random| {
        let ((start, between, end), alphabet) = (random.pick(&tables), random.pick(&[HEX, NUMBERS, ONE_TO_G, LETTERS]));
        let solution = random.grid(alphabet);
        let grid = fill(random, &solution, "").written;
        let (cells, first, has_row_labels) = (hollow(random, &grid, ""), random.below(2), random.below(3) > 0);
        let line = |label: String, row: &[String]| {
            let label = if has_row_labels { label + between } else { String::new() };
            format!("{start}{label}{}{end}", row.join(between))
        };
        let labels: Cells =
            random.pick(&[NUMBERS, "A B C D E F G H I J K L M N O P"]).split(' ').map(String::from).collect();
        let text = line(String::new(), &labels)
            + "\n"
            + &by_row(&cells, |number, row| line((number - first).to_string(), row));
        assert!(entries(&auto(&text)) == cells, "{text}");
    });
}

#[test]
fn law_16_a_blank_does_not_finish_a_grid() {
    for_layouts(12, |random, writer, _, _| {
        let (alphabet, blank) =
            random.pick(&[(ONE_TO_G, "0"), (LETTERS, "0"), (HEX, "#"), (HEX, "+"), (ONE_TO_G, "@"), (LETTERS, "~")]);
        let solution = random.grid(alphabet);
        // Without its G, a grid of 1 to G with zeros is one of 0 to F.
        let entry = random.pick(&solution).replace('G', "1");
        let with = |blank: &str| {
            solution.iter().map(|cell| if *cell == entry { blank.into() } else { cell.clone() }).collect::<Cells>()
        };
        let text = writer.text(&with(blank));
        assert!(substance(&auto(&text)) == (Status::Incomplete, with(""), vec![]), "{}:\n{text}", writer.name);
    });
}

#[test]
fn law_16_a_number_is_the_same_however_it_is_printed() {
    for_layouts(12, |random, writer, _, _| {
        if writer.is_narrow {
            return;
        }
        let solution = random.grid(NUMBERS);
        let (grid, styles) = (fill(random, &solution, "0").written, random.some(2, 4));
        let print = |(at, cell): (usize, &String)| {
            let exponent = format!("{:.18e}", cell.parse::<f64>().unwrap()).replace('e', "e+0");
            [cell.clone(), format!("{cell}."), format!("{cell}.0"), exponent][styles[at % 16 / 12]].clone()
        };
        let text = writer.text(&grid.iter().enumerate().map(print).collect::<Cells>());
        let outline =
            |report: Report| (report.status, report.cells.iter().map(|cell| cell.entry.is_some()).collect::<Vec<_>>());
        assert!(outline(auto(&text)) == outline(auto(&spaced(&grid))), "{}:\n{text}", writer.name);
    });
}

#[test]
fn a_bare_line_is_read_as_one_in_quotes_is() {
    for_cases(100, |random| {
        let alphabet = random.pick(&[HEX, ONE_TO_G, LETTERS]);
        let (solution, blank) = (random.grid(alphabet), random.pick(&[".", "0"]));
        let line = fill(random, &solution, blank).written.concat();
        let (bare, quoted) = (format!(" {line}"), format!("\"{line}\""));
        let (bare, quoted) = (auto(&bare), auto(&quoted));
        assert_eq!((bare.cells, bare.problems, bare.notes), (quoted.cells, quoted.problems, quoted.notes));
    });
}

#[test]
fn markup_that_ends_in_a_divider_divides_nothing() {
    let line = Random(5).grid(HEX).concat();
    for text in [format!("{line}&nbsp;"), format!("<b>{line}</b>&nbsp;,{line}\n"), format!("&#160;{line}&#160;")] {
        assert!(substances(&text).iter().any(|(status, ..)| *status == Status::Valid), "{text}");
    }
}
