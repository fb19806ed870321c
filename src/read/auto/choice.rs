//! Every dialect proposes its readings of the first grid in some records, and the cheapest is taken.

use super::costs::{self, Cost, DOUBT, Role};
use super::dialects::{Cells, DIALECTS, Dialect, SPACES};
use super::layout::{Divided, Layout, has_residue};
use super::limits::{HALF_A_ROW, LONG_RUN, LONGEST_RECORD};
use super::lines::{Line, Page};
use super::records::Record;
use super::roles::{Roles, Sequel, cheapest};
use super::{run, split};
use crate::finding::Kind;
use crate::rules::{BOX_SIDE, Characters, SIDE};
use crate::text::spanning;
use std::ops::Range;

pub struct Reading<'a> {
    pub cost: Cost,
    /// From its list, labels or first row to its last row.
    pub records: Range<usize>,
    pub grid: Result<Found<'a>, Kind<'a>>,
}

pub struct Found<'a> {
    pub page: Page<'a>,
    pub roles: Roles,
    pub sequel: Sequel,
    /// Whether a reading in another dialect was nearly as cheap, and had other cells.
    pub is_doubtful: bool,
}

impl<'a> Found<'a> {
    /// The lines of this grid that have a role.
    pub fn lines(&self, role: Role) -> impl Iterator<Item = (usize, &Line<'a>)> + Clone {
        self.page.lines[..self.roles.length].iter().enumerate().filter(move |&(at, _)| self.roles.roles[at] == role)
    }

    /// Whether the page could be read nearly as cheaply with another role for this line.
    pub fn has_rival(&self, at: usize) -> bool {
        let rival = cheapest(&self.page, self.sequel, Some((at, self.roles.roles[at])));
        rival.is_some_and(|rival| rival.cost_of_page <= self.roles.cost_of_page + DOUBT)
    }
}

/// If no record looks like cells by itself, the dialects try those that might be, and may find nothing.
pub fn choose<'a>(text: &'a str, records: &[Record<'a>], sequel: Sequel) -> Option<Reading<'a>> {
    let is_sure = records.iter().any(|record| record.looks_like_cells);
    let is_member: fn(&Record) -> bool = if is_sure { |record| record.looks_like_cells } else { might_be_cells };
    let could_be_empty_row =
        |record: &Record| record.texture.spaced > HALF_A_ROW || split::places(record.text).len() == SIDE;
    let samples = [is_member, could_be_empty_row, |record| record.texture.packed > HALF_A_ROW]
        .map(|is_apt| records.iter().filter(move |record| is_apt(record)));
    let sample: Vec<&Record> = samples.into_iter().find(|sample| sample.clone().next().is_some())?.take(SIDE).collect();
    let characters = sample.iter().fold(Characters::NONE, |all, record| all.with(record.texture.characters));
    let is_packed = 2 * sample.iter().filter(|record| record.texture.is_packed()).count() >= sample.len();
    let suits =
        |dialect: &&Dialect| if dialect.cells == Cells::Packed { is_packed } else { characters.meets(dialect.signs) };
    let rows: Vec<&str> = sample
        .iter()
        .take_while(|record| record.texture.size() <= LONG_RUN && record.text.len() <= LONGEST_RECORD)
        .map(|record| record.text)
        .collect();

    let mut readings: Vec<Reading> = Vec::new();
    for dialect in DIALECTS.iter().filter(suits) {
        let in_rows = (!rows.is_empty())
            .then(|| Layout::best_for(dialect, &rows))
            .flatten()
            .and_then(|layout| in_rows(text, records, layout, sequel));
        let mut proposed = Vec::from_iter(in_rows);
        if proposed.iter().all(|reading| reading.cost > costs::OTHER_SQUARE) {
            proposed
                .extend(Layout::for_run(dialect, &rows).filter_map(|layout| in_run(text, records, layout, is_member)));
        }
        readings.extend(
            proposed
                .into_iter()
                .map(|reading| Reading { cost: reading.cost + costs::of_dialect(dialect.cells), ..reading }),
        );
        if readings.iter().any(|reading| reading.cost == 0) {
            break;
        }
    }

    let Some(best) = (0..readings.len()).min_by_key(|&at| readings[at].cost) else { return unexplained(records) };
    let mut best = readings.swap_remove(best);
    if let Ok(found) = &mut best.grid {
        let cells = |found: &Found<'a>| {
            found.lines(Role::Row).flat_map(|(_, line)| line.divided.cells.clone()).collect::<Vec<_>>()
        };
        let mut rivals = readings.iter().filter(|rival| rival.cost <= best.cost + DOUBT);
        found.is_doubtful = rivals.any(|rival| !rival.grid.as_ref().is_ok_and(|rival| cells(rival) == cells(found)));
    }
    (is_sure || best.cost < costs::WILD_GUESS || matches!(best.grid, Err(Kind::WrongSize { .. }))).then_some(best)
}

fn might_be_cells(record: &Record) -> bool {
    let texture = record.texture;
    let is_spaced = texture.spaced >= texture.words
        && (texture.spaced >= BOX_SIDE || split::places(record.text).len() > HALF_A_ROW);
    !texture.is_drawing()
        && (is_spaced
            || texture.packed == texture.glyphs
                && texture.packed >= BOX_SIDE
                && (texture.words > 1
                    || !record.text.bytes().any(|byte| byte.is_ascii_lowercase())
                    || texture.packed >= SIDE))
}

fn in_rows<'a>(text: &'a str, records: &[Record<'a>], layout: Layout, sequel: Sequel) -> Option<Reading<'a>> {
    let lines = records.iter().map(|&record| Line::new(record, layout.divide(record.text))).collect();
    let mut page = Page::new(text, layout, lines);
    let sequel = if page.end_at_other_layout() { Sequel::OtherLayout } else { sequel };
    with_roles(page, sequel, 0)
}

fn in_run<'a>(
    text: &'a str,
    records: &[Record<'a>],
    layout: Layout,
    is_member: fn(&Record) -> bool,
) -> Option<Reading<'a>> {
    let run = run::propose(text, records, &layout, is_member)?;
    let Range { start, end } = run.records;
    let cells = match run.cells {
        Ok(cells) => cells,
        Err(kind) => return Some(Reading { cost: run.cost, records: start..end, grid: Err(kind) }),
    };
    // The run is one line of 16 rows, below any headings.
    let whole = Record {
        text: spanning(text, records[start].text, records[end - 1].text),
        looks_like_cells: true,
        ..records[start]
    };
    let mut lines: Vec<Line> =
        records[..start].iter().map(|&record| Line::new(record, layout.divide(record.text))).collect();
    lines.push(Line::new(whole, Divided { cells, label: None, body: whole.text }));
    with_roles(Page::new(text, layout, lines), Sequel::Nothing, end - start - 1)
        .map(|reading| Reading { cost: reading.cost + run.cost, ..reading })
}

/// `joined` is how many more records the last line is made of.
fn with_roles(page: Page<'_>, sequel: Sequel, joined: usize) -> Option<Reading<'_>> {
    let roles = cheapest(&page, sequel, None)?;
    let start = roles.roles.iter().position(|&role| role != Role::Skipped)?;
    let end = roles.length + if roles.length == page.lines.len() { joined } else { 0 };
    Some(Reading { cost: roles.cost, records: start..end, grid: Ok(Found { page, roles, sequel, is_doubtful: false }) })
}

/// What looks like cells is a problem even if no dialect reads it.
fn unexplained<'a>(records: &[Record<'a>]) -> Option<Reading<'a>> {
    let start = records.iter().position(|record| record.looks_like_cells)?;
    let size = records[start].texture.size();
    let is_alike = |record: &&Record| record.looks_like_cells && record.texture.size().abs_diff(size) <= BOX_SIDE;
    let length = records[start..].iter().take_while(is_alike).count();
    let cause = split::cells(records[start].text, &SPACES).into_iter().find(|cell| has_residue(cell));
    Some(Reading {
        cost: costs::OTHER_COUNT,
        records: start..start + length,
        grid: Err(cause.map_or(Kind::NoGrid, Kind::UnknownLayout)),
    })
}
