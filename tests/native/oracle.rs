//! The task, read as literally and slowly as can be.

use crate::grids::{ALLOWED, box_of};
use std::collections::BTreeSet;

fn words(line: &str) -> Vec<&str> {
    line.split(|character: char| character.is_whitespace() || character == '\u{feff}')
        .filter(|word| !word.is_empty())
        .collect()
}

pub fn is_valid(text: &str) -> bool {
    let lines: Vec<Vec<&str>> = text.split(['\n', '\r']).map(words).filter(|line| !line.is_empty()).collect();
    match lines.as_slice() {
        [only] => has_valid_cut(only.clone(), Vec::new()),
        [list, rows @ ..] => obeys_the_rules(list, rows),
        [] => false,
    }
}

/// Tries every way to take the last row off a line.
fn has_valid_cut<'a>(words: Vec<&'a str>, below: Vec<Vec<&'a str>>) -> bool {
    if below.len() == 16 {
        return obeys_the_rules(&words, &below);
    }
    let Some(start) = words.len().checked_sub(16) else { return false };
    words[start].char_indices().any(|(cut, _)| {
        let (mut above, mut row) = (words[..start].to_vec(), words[start..].to_vec());
        above.extend(Some(&row[0][..cut]).filter(|rest| !rest.is_empty()));
        row[0] = &row[0][cut..];
        let could_be_valid = below.first().is_none_or(|next| set(next) == set(&row));
        could_be_valid && has_valid_cut(above, [vec![row], below.clone()].concat())
    })
}

fn set<'a>(cells: &[&'a str]) -> BTreeSet<&'a str> {
    cells.iter().copied().collect()
}

fn obeys_the_rules(list: &[&str], rows: &[Vec<&str>]) -> bool {
    let cells = rows.concat();
    list.iter().all(|item| item.chars().count() == 1 && ALLOWED.contains(item))
        && rows.len() == 16
        && rows.iter().all(|row| row.len() == 16)
        && cells.iter().all(|cell| cell.chars().count() <= 5)
        && cells.iter().flat_map(|cell| cell.chars()).all(|character| list.contains(&character.to_string().as_str()))
        && set(&cells).len() == 16
        && broken_units(&cells).is_empty()
}

/// "Row 3", "Box 12" and so on, for each unit with a repeat.
pub fn broken_units(cells: &[&str]) -> BTreeSet<String> {
    let mut broken = BTreeSet::new();
    for a in 0..256 {
        for b in (0..a).filter(|&b| cells[a] == cells[b] && !cells[a].is_empty()) {
            for (kind, unit_of) in
                [("Row", (|cell| cell / 16) as fn(usize) -> usize), ("Column", |cell| cell % 16), ("Box", box_of)]
            {
                if unit_of(a) == unit_of(b) {
                    broken.insert(format!("{kind} {}", unit_of(a) + 1));
                }
            }
        }
    }
    broken
}
