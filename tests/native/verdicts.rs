//! The task's format, against the oracle.

use crate::any_text::assert_sound_on;
use crate::grids::*;
use crate::oracle;
use hexadoku_validator::{Input, Options, Status, check, validate};

fn assert_agrees(text: &str) {
    assert_eq!(validate(text) == "VALID", oracle::is_valid(text), "{text}");
    assert_sound_on(text);
}

fn any_grid(random: &mut Random) -> (String, Cells) {
    let single: Vec<&str> = random.some(16, 66).into_iter().map(|at| &ALLOWED[at..=at]).collect();
    let alphabet = if random.below(2) == 0 { single.join(" ") } else { random.alphabet() };
    let cells = random.grid(&alphabet);
    (alphabet, cells)
}

/// One of the ways to break the rules; now and then the grid survives it.
fn damage(random: &mut Random, cells: &mut Cells) {
    let (a, b) = (random.below(256), random.below(256));
    let victim = cells[a].clone();
    let stranger = random.pick(&["G", "123456", "А", "a\u{200b}", "#", "00", "\0", "7\0", "7,", "(7)"]);
    match random.below(9) {
        0 => cells[a] = cells[b].clone(),
        1 => cells.swap(a, b),
        2 => cells.swap(a, a ^ 1),
        3 => cells.swap(a, a ^ 16),
        4 => (0..16).for_each(|column| cells.swap(a / 16 * 16 + column, b / 16 * 16 + column)),
        5 => cells[a] = stranger.into(),
        6 => cells.iter_mut().filter(|cell| **cell == victim).for_each(|cell| *cell = stranger.into()),
        7 => cells[a] = random.pick(&[String::new(), format!("{victim} {victim}")]),
        _ => cells.resize(random.pick(&[240, 255, 257, 272]), victim),
    }
}

#[test]
fn valid_grids_are_valid_however_they_are_spaced() {
    for_cases(300, |random| {
        let (alphabet, cells) = any_grid(random);
        let text = task_text(&alphabet, &cells)
            .replace(' ', random.pick(&[" ", " ", "\t", "   ", "\u{a0}", "\u{3000}"]))
            .replace('\n', random.pick(&["\n", "\n", "\r\n", "\r", " \n\n ", " ", ""]));
        let text = format!("{}{}", random.pick(&["", "", "\u{feff}", "\n"]), random.pick(&[&text, text.trim_end()]));
        assert_eq!(validate(&text), "VALID", "{text}");
        assert_eq!(entries(&check(&text, &task())), cells);
        assert_agrees(&text);
    });
}

#[test]
fn damaged_grids_get_the_oracles_verdict_in_both_formats() {
    for_cases(1000, |random| {
        let (alphabet, mut cells) = any_grid(random);
        damage(random, &mut cells);
        let text = task_text(&alphabet, &cells);
        assert_agrees(&text);
        assert_agrees(&text.replace('\n', random.pick(&[" ", "", "\r\n"])));
        // A lone extra cell on the last line may pass for a footer, which a note then names.
        if cells.len() != 257 && cells.len() != 240 {
            assert_eq!(auto(&text).status == Status::Valid, oracle::is_valid(&text), "{text}");
        }
    });
}

#[test]
fn any_one_character_changed_gets_the_oracles_verdict() {
    for_cases(2000, |random| {
        let (alphabet, cells) = any_grid(random);
        let mut text = task_text(&alphabet, &cells);
        let anywhere = random.below(text.len());
        let at = random.pick(&[anywhere, anywhere, anywhere % 40, text.len() - 1 - anywhere % 40]);
        let new = char::from(random.below(160) as u8).to_string();
        text.replace_range(at..at + random.below(2), random.pick(&[&new, "", " ", "\n", "0"]));
        assert_agrees(&text);
    });
}

#[test]
fn an_entry_may_have_five_characters_and_no_more() {
    for (entry, verdict) in [("EF299", "VALID"), ("EF2999", "INVALID"), ("EF29999", "INVALID"), ("", "INVALID")] {
        assert_eq!(validate(&EXAMPLE.replace("EF29", entry)), verdict, "{entry}");
    }
}

#[test]
fn exactly_the_broken_units_are_named() {
    for_cases(300, |random| {
        let (alphabet, cells) = any_grid(random);
        let count = random.pick(&[1, 2, 5, 200]);
        let cells = random.spoil(&cells, count);
        let text = task_text(&alphabet, &cells);
        let report = check(&text, &task());
        let named = report
            .problems
            .iter()
            .flat_map(|problem| &problem.units)
            .map(|unit| format!("{:?} {}", unit.kind, unit.number));
        assert_eq!(named.collect::<std::collections::BTreeSet<_>>(), oracle::broken_units(&strs(&cells)));
        assert!(!report.truncated);
    });
}

#[test]
fn exactly_4992_pairs_of_cells_clash() {
    let clashes = |(a, b): &(usize, usize)| {
        let mut cells = [""; 256];
        (cells[*a], cells[*b]) = ("7", "7");
        check(Input::Cells(&cells), &Options::default()).status == Status::Invalid
    };
    assert_eq!((0..256).flat_map(|a| (0..a).map(move |b| (a, b))).filter(clashes).count(), 4992);
}

#[test]
fn the_laws_hold_for_a_jumble_of_layout() {
    let bits = [
        "1",
        "0",
        "A",
        "12",
        ".",
        " ",
        " ",
        ",",
        ";",
        "|",
        "\t",
        "\n",
        "\r",
        "[",
        "]",
        "\"",
        "-",
        "#",
        "…",
        "\u{1b}[0m",
        "👩‍🔧",
        "\u{301}",
    ];
    for_cases(1000, |random| {
        let few: Vec<&str> = (0..=random.below(8)).map(|_| random.pick(&bits)).collect();
        assert_agrees(&(0..random.below(900)).map(|_| random.pick(&few)).collect::<String>());
    });
}
