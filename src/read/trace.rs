//! Says how a text is read, for whoever works on the reader: `cargo run --example trace < paste.txt`.

use super::auto;
use super::choose::costs::{self, Role, WILD_GUESS};
use super::choose::readings::{Found, Reading};
use super::classify::line::Line;
use super::cut::records::Record;
use super::divide::layout::Divided;
use crate::finding::Fault;
use crate::report::{quote, word};
use crate::text::{before, count_line_ends, start_of, trim};
use crate::{Options, check_all};

/// How many lines to show below a grid.
const LINES_BELOW: usize = 4;

/// For each grid of a text: what each reading costs, why the winner won, and what became of each line. Then the reports.
pub fn trace(text: &str) -> String {
    let mut lines = Vec::new();
    auto::read(text, &mut |records, readings| lines.extend(of_choice(text, records, readings)));
    if lines.is_empty() {
        lines.push("No dialect was tried: the text is in the task's format, or is no text.".into());
    }
    for report in check_all(text, &Options::default()) {
        lines.push(format!(
            "From line {}, read by itself: {:?}",
            report.span.map_or(1, |span| span.line),
            report.status
        ));
        lines.extend(report.problems.first().map(|problem| format!("  {}", problem.message)));
        lines.extend(report.notes.iter().map(|note| format!("  note: {}", note.message)));
    }
    lines.join("\n")
}

fn line_of(text: &str, part: &str) -> usize {
    1 + count_line_ends(before(text, start_of(text, part)))
}

fn of_choice(text: &str, records: &[Record], readings: &[Reading]) -> Vec<String> {
    let mut lines = vec!["cost  lines    reading".to_owned()];
    for Reading { dialect, cost, records: range, grid } in readings {
        let (first, last) = (line_of(text, records[range.start].text), line_of(text, records[range.end - 1].text));
        let outcome = match grid {
            Ok(found) if found.page.lines[..found.roles.length].iter().any(Line::is_run) => "one run".into(),
            Ok(found) => format!("{} rows", found.lines(Role::Row).count()),
            Err(kind) => word(&Fault::new(*kind, "")).1,
        };
        lines.push(format!("{cost:4}  {:7}  {dialect}: {outcome}", format!("{first}-{last}")));
    }
    let winner = readings.iter().min_by_key(|reading| reading.cost);
    let has_cells = records.iter().any(|record| record.looks_like_cells);
    lines.push(match winner {
        None => "No dialect divides these lines into a table.".into(),
        Some(Reading { cost, .. }) if !has_cells && *cost >= WILD_GUESS => {
            "No line is surely cells, and each reading is too dear.".into()
        }
        Some(Reading { dialect, cost: ..=0, .. }) => {
            format!("\"{dialect}\" wins: it costs nothing, so no later dialect is tried.")
        }
        Some(Reading { dialect, .. }) => format!("\"{dialect}\" wins: it is the first of the cheapest."),
    });
    lines.push("line  found as  text                     kind     gap above  role     cost  cells".into());
    match winner.map(|winner| &winner.grid) {
        Some(Ok(found)) => lines.extend(roles(text, found)),
        _ => lines.extend(records.iter().map(|record| of_record(text, record))),
    }
    lines.push(String::new());
    lines
}

fn of_record(text: &str, record: &Record) -> String {
    let found_as = if record.looks_like_cells { "cells" } else { "text" };
    format!("{:4}  {found_as:8}  {}", line_of(text, record.text), quote(trim(record.text)))
}

fn roles(text: &str, found: &Found) -> Vec<String> {
    let (mut lines, mut rows, length) = (Vec::new(), 0, found.roles.length);
    for (at, (line, &role)) in found.page.lines.iter().zip(&found.roles.roles).enumerate().take(length + LINES_BELOW) {
        if at == length {
            lines.push(format!("The grid ends here. Its count of rows, {rows}, costs {}.", costs::of_row_count(rows)));
            rows = 0;
        }
        let cost = costs::of_role(&found.page, at, role, rows).unwrap_or_default();
        let [kind, gap, name] = [format!("{:?}", line.kind), format!("{:?}", line.gap), format!("{role:?}")];
        let cells = if role == Role::Skipped { String::new() } else { of_cells(line) };
        let row = format!("{:39}  {kind:7}  {gap:9}  {name:7}  {cost:4}  {cells}", of_record(text, &line.record));
        lines.push(row.trim_end().into());
        rows += if role == Role::Row { line.rows } else { 0 };
    }
    lines
}

/// Such as `16, from 7 to D, label 3, without "#"`.
fn of_cells(line: &Line) -> String {
    let Divided { cells, label, .. } = &line.divided;
    let [first, last] = [cells.first(), cells.last()].map(|cell| quote(cell.copied().unwrap_or_default()));
    let label = label.map(|label| format!(", label {}", quote(label)));
    let decoration = line.divided.decoration(line.record.text).map(|text| format!(", without {}", quote(text)));
    format!("{}, from {first} to {last}{}{}", cells.len(), label.unwrap_or_default(), decoration.unwrap_or_default())
}
