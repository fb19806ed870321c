//! Every dialect proposes its readings of the first grid in some records, and the cheapest is taken.

use super::costs::{self, Cost, DOUBT, Role};
use super::dialects::{Cells, DIALECTS, Dialect, SPACES};
use super::layout::{Divided, Layout};
use super::limits::{HALF_A_ROW, LONG_RUN, LONGEST_RECORD};
use super::line::{Line, Look};
use super::page::Page;
use super::records::Record;
use super::residue::has_residue;
use super::roles::{Roles, Sequel, cheapest};
use super::table::Table;
use super::{run, split};
use crate::finding::Kind;
use crate::rules::{BOX_SIDE, Characters, SIDE};
use crate::text::{is_most, spanning};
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

    fn cells(&self) -> Vec<&'a str> {
        let mut cells = Vec::new();
        self.lines(Role::Row).for_each(|(_, line)| cells.extend_from_slice(&line.divided.cells));
        cells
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
    let mut readings =
        propose(text, records, sequel, if is_sure { |record| record.looks_like_cells } else { might_be_cells });
    let Some(best) = (0..readings.len()).min_by_key(|&at| readings[at].cost) else { return unexplained(records) };
    let mut best = readings.swap_remove(best);
    if let Ok(found) = &mut best.grid {
        let is_same = |rival: &Reading| rival.grid.as_ref().is_ok_and(|rival| rival.cells() == found.cells());
        found.is_doubtful = readings.iter().any(|rival| rival.cost <= best.cost + DOUBT && !is_same(rival));
    }
    (is_sure || best.cost < costs::WILD_GUESS || matches!(best.grid, Err(Kind::WrongSize { .. }))).then_some(best)
}

fn propose<'a>(
    text: &'a str,
    records: &[Record<'a>],
    sequel: Sequel,
    is_member: fn(&Record) -> bool,
) -> Vec<Reading<'a>> {
    let sample = sample(records, is_member);
    let characters = sample.iter().fold(Characters::NONE, |all, record| all.with(record.texture.characters));
    let is_packed = !is_most(sample.iter().filter(|record| !record.texture.is_packed()).count(), sample.len());
    let suits =
        |dialect: &&Dialect| if dialect.cells == Cells::Packed { is_packed } else { characters.meets(dialect.signs) };
    let could_be_row = |record: &&&Record| record.texture.size() <= LONG_RUN && record.text.len() <= LONGEST_RECORD;
    let rows: Vec<&str> = sample.iter().take_while(could_be_row).map(|record| record.text).collect();

    let mut readings: Vec<Reading> = Vec::new();
    for dialect in DIALECTS.iter().filter(suits) {
        let first = readings.len();
        let layout = if rows.is_empty() { None } else { Layout::best_for(dialect, &rows) };
        readings.extend(layout.and_then(|layout| in_rows(text, records, layout, sequel)));
        if readings.get(first).is_none_or(|reading| reading.cost > costs::OTHER_SQUARE) {
            for layout in Layout::for_run(dialect, &rows) {
                readings.extend(in_run(text, records, layout, is_member));
            }
        }
        readings[first..].iter_mut().for_each(|reading| reading.cost += costs::of_dialect(dialect.cells));
        if readings.iter().any(|reading| reading.cost == 0) {
            break;
        }
    }
    readings
}

/// The first rows, or for an empty grid the first lines that could be its rows.
fn sample<'a, 'b>(records: &'b [Record<'a>], is_member: fn(&Record) -> bool) -> Vec<&'b Record<'a>> {
    let has_empty_cells =
        |record: &Record| record.texture.spaced > HALF_A_ROW || split::places(record.text).len() == SIDE;
    let tests = [is_member, has_empty_cells, |record| record.texture.packed > HALF_A_ROW];
    let is_row = tests.into_iter().find(|test| records.iter().any(test)).unwrap_or(is_member);
    records.iter().filter(|record| is_row(record)).take(SIDE).collect()
}

fn might_be_cells(record: &Record) -> bool {
    let texture = &record.texture;
    let is_spaced = || {
        texture.spaced >= texture.words && (texture.spaced >= BOX_SIDE || split::places(record.text).len() > HALF_A_ROW)
    };
    let is_word =
        texture.words == 1 && texture.packed < SIDE && record.text.bytes().any(|byte| byte.is_ascii_lowercase());
    let is_packed = texture.packed == texture.glyphs && texture.packed >= BOX_SIDE && !is_word;
    !texture.is_drawing() && (is_packed || is_spaced())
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
    let table = Table::of(text, records, &layout, is_member)?;
    let (Range { start, end }, (run, cost)) = (table.records.clone(), run::of(&table)?);
    let cells = match run {
        Ok(cells) => cells,
        Err(kind) => return Some(Reading { cost, records: start..end, grid: Err(kind) }),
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
        .map(|reading| Reading { cost: reading.cost + cost, ..reading })
}

/// `joined` is how many more records the last line is made of.
fn with_roles(page: Page<'_>, sequel: Sequel, joined: usize) -> Option<Reading<'_>> {
    let roles = cheapest(&page, sequel, None)?;
    let start = roles.roles.iter().position(|&role| role != Role::Skipped)?;
    // `Solved by Ann,,,,` looks like cells by itself, but this reading has accounted for it.
    let is_footer = |at: &usize| {
        page.lines[*at].look == Look::Prose
            && page.lines[*at].record.looks_like_cells
            && roles.roles[*at] == Role::Skipped
    };
    let footers = (roles.length..page.lines.len()).take_while(is_footer).count();
    let end = roles.length + footers + if roles.length == page.lines.len() { joined } else { 0 };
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
