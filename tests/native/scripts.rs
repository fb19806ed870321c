//! Entries in other scripts than ASCII.

use crate::grids::{auto, entries, note_codes};
use hexadoku_validator::Status;

/// A valid grid, with each cell spelled from its row and its entry's rank.
fn grid(separator: &str, spell: impl Fn(usize, usize) -> String) -> (Vec<String>, String) {
    let cell = |at: usize| spell(at / 16, (at / 16 % 4 * 4 + at / 64 + at % 16) % 16);
    let cells: Vec<String> = (0..256).map(cell).collect();
    let text = cells.chunks(16).map(|row| row.join(separator) + "\n").collect();
    (cells, text)
}

#[test]
fn a_capital_of_any_alphabet_matches_its_small_letter() {
    for capitals in ["ЁІЄЇЎЂЉЊАБВГДЕЖЗ", "ŁŠŽČŘĄĘŃŐŰĞŞABCD", "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀ"]
    {
        let letters: Vec<char> = capitals.chars().collect();
        let (_, text) = grid(" ", |row, rank| match letters[rank] {
            capital if row % 2 == 0 => capital.into(),
            capital => capital.to_lowercase().collect(),
        });
        let report = auto(&text);
        assert_eq!(report.status, Status::Valid, "{capitals}");
        assert!(note_codes(&report).contains(&"case-ignored"), "{capitals}");
    }
}

#[test]
fn a_syllable_is_one_cell_of_a_packed_row() {
    let thai = ('\u{e01}', "\u{e34}");
    let devanagari = ('\u{915}', "\u{93f}");
    let decomposed_hangul = ('\u{1100}', "\u{1161}\u{11a8}");
    for (first_consonant, rest) in [thai, devanagari, decomposed_hangul] {
        let (cells, text) = grid("", |_, rank| format!("{}{rest}", (first_consonant..).nth(rank).unwrap()));
        let report = auto(&text);
        assert_eq!((report.status, entries(&report)), (Status::Valid, cells), "{text}");
    }
}
