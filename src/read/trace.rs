//! Says how a text is read, for whoever works on the reader: `cargo run --example trace < paste.txt`.

use super::auto;
use super::choose::costs::{self, Role};
use super::choose::readings::{Found, Reading};
use super::cut::records::Record;
use crate::finding::Fault;
use crate::report::{quote, word};
use crate::text::{before, count_line_ends, start_of, trim};

/// For each grid of a text: what each dialect's reading costs, why the winner won, and the role of each line in it.
pub fn trace(text: &str) -> String {
    let mut lines = Vec::new();
    let sheet = auto::read(text, &mut |records, readings| lines.extend(of_choice(text, records, readings)));
    if lines.is_empty() {
        lines.push("No dialect was tried: the text is in the task's format, or is no text.".into());
    }
    if sheet.pieces.len() > 1 {
        let starts: Vec<String> = sheet.pieces.iter().map(|piece| line_of(text, trim(piece)).to_string()).collect();
        lines.push(format!("The pieces that start at lines {} are then each read alone.", starts.join(", ")));
    }
    lines.join("\n")
}

fn line_of(text: &str, part: &str) -> usize {
    1 + count_line_ends(before(text, start_of(text, part)))
}

fn of_choice(text: &str, records: &[Record], readings: &[Reading]) -> Vec<String> {
    let mut lines = vec!["cost  lines    dialect".to_owned()];
    for Reading { dialect, cost, records: range, grid } in readings {
        let place =
            format!("{}-{}", line_of(text, records[range.start].text), line_of(text, records[range.end - 1].text));
        let refusal = grid.as_ref().err().map(|&kind| format!(": {}", word(&Fault::new(kind, "")).1));
        lines.push(format!("{cost:4}  {place:7}  {dialect}{}", refusal.unwrap_or_default()));
    }
    let winner = readings.iter().min_by_key(|reading| reading.cost);
    lines.push(match winner {
        Some(Reading { dialect, cost: ..=0, .. }) => {
            format!("\"{dialect}\" wins: it costs nothing, so no later dialect is tried.")
        }
        Some(Reading { dialect, .. }) => format!("\"{dialect}\" wins: it is the first of the cheapest."),
        None => "No dialect divides these lines into a table.".into(),
    });
    match winner.map(|winner| &winner.grid) {
        Some(Ok(found)) => lines.extend(roles(text, found)),
        _ => lines.extend(records.iter().map(|record| of_record(text, record))),
    }
    lines.push(String::new());
    lines
}

fn of_record(text: &str, record: &Record) -> String {
    let verdict = if record.looks_like_cells { "cells" } else { "other" };
    format!("line {:<4} {verdict}  {:23}", line_of(text, record.text), quote(trim(record.text)))
}

fn roles(text: &str, found: &Found) -> Vec<String> {
    let (mut lines, mut rows) = (Vec::new(), 0);
    for (at, (line, &role)) in found.page.lines.iter().zip(&found.roles.roles).take(found.roles.length).enumerate() {
        let cost = costs::of_role(&found.page, at, role, rows).unwrap_or_default();
        let (record, kind) = (of_record(text, &line.record), format!("{:?},", line.kind));
        lines.push(format!("{record} {kind:8} {:3} wide; as {role:?} it costs {cost}", line.width()));
        rows += if role == Role::Row { line.rows } else { 0 };
    }
    lines.push(format!("Having {rows} rows costs {}.", costs::of_row_count(rows)));
    lines
}
