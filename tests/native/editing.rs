//! `set_cell` and `to_task_format`.

use crate::grids::*;
use crate::writers::{WRITERS, dress, spaced, writer};
use hexadoku_validator::{Input, Options, Position, Status, check, repair, set_cell, to_task_format, validate};

fn set(text: &str, cell: usize, entry: Option<&str>) -> String {
    set_cell(text, position(cell), entry, &Options::default())
        .unwrap_or_else(|error| panic!("{error} {cell} {entry:?}\n{text}"))
}

#[test]
fn set_cell_changes_one_cell_in_every_layout() {
    for_cases(20, |random| {
        for writer in WRITERS {
            let alphabet = writer.alphabet(random);
            let (solution, blank, count) =
                (random.grid(alphabet), writer.blank(random, alphabet), random.pick(&[0, 1, 90]));
            let cells = random.erase(&solution, count, blank);
            let text = dress(random, &writer.text(&cells));
            let (cell, own) = (random.below(256), random.pick(&solution));
            let entry = random.pick(&[Some(own.as_str()), Some(&own), None, Some("12"), Some("EF29")]);
            let mut expected = entries(&auto(&text));
            expected[cell] = entry.unwrap_or_default().into();
            let edited = set(&text, cell, entry);
            assert_eq!(entries(&auto(&edited)), expected, "{}:\n{text}\n{edited}", writer.name);

            let is_same_width = entry.is_none_or(|entry| entry == own && own.len() == solution[cell].len());
            if is_same_width {
                let changed = text.split(['\n', '\r']).zip(edited.split(['\n', '\r'])).filter(|(a, b)| a != b).count();
                assert!(changed <= 1, "{} was laid out afresh:\n{text}\n{edited}", writer.name);
            }
        }
    });
}

#[test]
fn repair_gives_back_the_users_own_text_in_every_layout() {
    for_cases(5, |random| {
        for writer in WRITERS {
            let alphabet = writer.alphabet(random);
            let cells = random.grid(alphabet);
            let text = writer.text(&random.spoil(&cells, 3));
            let mended = repair(&text, &Options::default()).text.unwrap();
            // The writers pad an entry by its length, and a repair leaves the padding be.
            assert_eq!(mended.replace(' ', ""), writer.text(&cells).replace(' ', ""), "{}:\n{text}", writer.name);
        }
    });
}

#[test]
fn a_wide_entry_lays_the_rows_out_afresh_and_keeps_the_title() {
    let mut cells = Random(1).grid(HEX);
    let text = format!("My puzzle\n{}The end\n", joined(&cells, ""));
    cells[17] = "12".into();
    assert_eq!(set(&text, 17, Some("12")), format!("My puzzle\n{}The end\n", spaced(&cells)));
}

#[test]
fn an_edit_that_would_tip_a_guess_respells_the_blanks_or_adds_a_list() {
    let solution = spaced(&Random(2).grid(NUMBERS));
    let last_sixteen = entries(&auto(&solution)).iter().rposition(|entry| entry == "16").unwrap();
    let puzzle = solution.replacen("16", "0", 15);
    assert_eq!(set(&puzzle, last_sixteen, None).replace(' ', ""), solution.replace("16", ".").replace(' ', ""));

    let from_zero = solution.replace("16", "0");
    let edited = set(&from_zero, entries(&auto(&solution)).iter().position(|entry| entry == "12").unwrap(), Some("16"));
    assert_eq!(edited, format!("0 1 2 3 4 5 6 7 8 9\n{}", from_zero.replacen("12", "16", 1)));
}

#[test]
fn a_grid_can_be_typed_into_an_empty_text() {
    for alphabet in [HEX, NUMBERS, LETTERS, WORDS] {
        let cells = Random(3).grid(alphabet);
        let text = (0..256).fold(String::new(), |text, cell| set(&text, cell, Some(&cells[cell])));
        assert_eq!(text, spaced(&cells));
    }
}

#[test]
fn the_last_cell_of_a_short_row_can_be_added() {
    assert_eq!(set(&EXAMPLE.replacen(" 0 EF29\n", " 0\n", 1), 15, Some("EF29")), EXAMPLE);
}

#[test]
fn what_cannot_be_written_is_refused_with_its_cause() {
    let refusal = |text, at, entry| set_cell(text, at, Some(entry), &Options::default()).unwrap_err().to_string();
    for (row, column) in [(0, 1), (1, 0), (17, 1), (1, 17)] {
        assert_eq!(refusal(EXAMPLE, Position { row, column }, "7"), "Rows and columns are counted from 1 to 16.");
    }
    assert_eq!(refusal(EXAMPLE, position(0), "a b"), "\"a b\" cannot be written as one entry of this grid.");
    assert_eq!(
        refusal("Dear diary", position(0), "7"),
        "The text must be one 16x16 grid first. No grid was found. A grid is 16 rows of 16 entries, with a mark such as a dot in each empty cell."
    );
    let greek = spaced(&Random(4).grid(GREEK));
    assert!(
        to_task_format(&greek, &Options::default()).unwrap_err().message.starts_with("The task's format cannot hold")
    );
}

#[test]
fn a_blank_that_the_list_spells_does_not_complete_the_grid() {
    let options = Options::default().with_blank("0");
    let tens = spaced(&Random(5).grid(NUMBERS)).replace("16", "0");
    for text in [EXAMPLE, &tens] {
        let rewritten = to_task_format(text, &options).unwrap();
        assert_eq!(validate(&rewritten), "INVALID");
        assert_eq!(auto(&rewritten).status, Status::Incomplete);
        assert_eq!(entries(&auto(&rewritten)), entries(&check(text, &options)));
    }
}

#[test]
fn the_task_format_needs_no_options_to_be_read_back() {
    let mut cells = entries(&auto(EXAMPLE));
    cells[0].clear();
    for (second, status) in [("F", Status::Incomplete), ("6", Status::Invalid)] {
        cells[1] = second.into();
        for blank in [" ", "\n", "A B", "1", "E", "#", "x"] {
            let text = to_task_format(Input::Cells(&strs(&cells)), &Options::default().with_blank(blank)).unwrap();
            assert_eq!((entries(&auto(&text)), auto(&text).status), (cells.clone(), status), "{text}");
        }
    }
}

#[test]
fn the_task_format_takes_no_stated_entry_for_its_blank() {
    let stated: Vec<&str> = "A B C D E F G H I J K L M N O .".split(' ').collect();
    let options = Options::default().with_entries(&stated).unwrap();
    let text = to_task_format(Input::Cells(&[""; 256]), &options).unwrap();
    assert_eq!(hexadoku_validator::check(&text, &options).status, Status::Incomplete, "{text}");
}

#[test]
fn the_task_format_keeps_cells_and_status() {
    for_cases(100, |random| {
        let alphabet = random.pick(&[HEX, NUMBERS, LETTERS, WORDS]);
        let (solution, count) = (random.grid(alphabet), random.pick(&[0, 3]));
        let (cells, count) = (random.spoil(&solution, count), random.pick(&[0, 0, 150]));
        let text = joined(&random.erase(&cells, count, ""), ",");
        let rewritten = to_task_format(&text, &Options::default()).unwrap();
        let (before, after) = (auto(&text), auto(&rewritten));
        assert_eq!((entries(&before), before.status), (entries(&after), after.status), "{rewritten}");
        assert_eq!(validate(&rewritten) == "VALID", before.status == Status::Valid);
    });
}

#[test]
fn json_gets_null_and_quoted_strings() {
    let numbers = writer("json").text(&Random(6).grid(NUMBERS));
    let rest = numbers.split_once(',').unwrap().1;
    assert_eq!(set(&numbers, 0, None), format!("[[null,{rest}"));
    assert_eq!(set(&numbers, 0, Some("A")), format!("[[\"A\",{rest}"));
}

#[test]
fn spacing_rows_out_keeps_the_text_around_and_between_them() {
    let mut cells = Random(7).grid(HEX);
    let object = |cells: &Cells, separator: &str| {
        let rows: Cells = cells.chunks(16).map(|row| format!("\"{}\"", row.join(separator))).collect();
        format!(
            "{{\"level\": 3, \"rows\": [\n{},\n// the lower half\n{}\n], \"by\": \"me\"}}",
            rows[..8].join(",\n"),
            rows[8..].join(",\n")
        )
    };
    let edited = set(&object(&cells, ""), 5, Some("12"));
    cells[5] = "12".into();
    assert_eq!(edited, object(&cells, " "));
}

#[test]
fn a_frame_or_a_table_can_be_filled_in_from_empty() {
    let cells = Random(8).grid(NUMBERS);
    let bars = |line: &str| line.chars().map(|glyph| "|+║│".contains(glyph)).collect::<Vec<_>>();
    let table =
        format!("{0}|\n{1}|\n{2}", "|   ".repeat(16), "|---".repeat(16), ("|   ".repeat(16) + "|\n").repeat(16));
    for empty in [writer("frame").text(&vec![".".into(); 256]), writer("table").text(&vec![String::new(); 256]), table]
    {
        let text = (0..256).fold(empty.clone(), |text, cell| set(&text, cell, Some(&cells[cell])));
        assert_eq!((entries(&auto(&text)), text.lines().count()), (cells.clone(), empty.lines().count()), "{text}");
        let rows: Vec<&str> = text.lines().filter(|line| line.starts_with(['|', '║'])).collect();
        assert!(rows.iter().all(|row| bars(row) == bars(rows[0])), "{text}");
    }
}

#[test]
fn any_words_can_be_typed_along_a_row() {
    for words in
        ["cat dog fox owl bee ant elk emu yak pig", "red green blue pink grey teal gold plum lime rose sand rust"]
    {
        let text = words.split(' ').enumerate().fold(String::new(), |text, (cell, word)| set(&text, cell, Some(word)));
        assert!(text.starts_with(words), "{text}");
        assert_eq!(auto(&text).status, Status::Incomplete);
    }
}

#[test]
fn a_doubled_quotation_mark_in_csv_is_one() {
    let cells = Random(9).grid(&HEX.replace('F', "\"").replace('E', "5\""));
    let quoted: Cells = cells.iter().map(|cell| format!("\"{}\"", cell.replace('"', "\"\""))).collect();
    assert_eq!(entries(&auto(&joined(&quoted, ","))), cells);
}

#[test]
fn an_entry_goes_inside_an_empty_tag_and_never_breaks_json() {
    let cells = Random(30).grid(HEX);
    let row = |row: &[String]| format!("<row><c/><c>{}</c></row>\n", row[1..].join("</c><c>"));
    let xml: String = cells.chunks(16).map(row).collect();
    let edited = set_cell(&xml, position(0), Some(&cells[0]), &Options::default());
    assert_eq!(edited, Ok(xml.replacen("<c/>", &format!("<c>{}</c>", cells[0]), 1)));
    assert!(set_cell(&writer("json").text(&cells), position(0), Some("\\"), &Options::default()).is_err());
}
