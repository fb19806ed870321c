//! Every dialect proposes its readings of the first grid in some records, and the cheapest is taken.

use super::costs::{self, Cost, DOUBT, Role};
use super::roles::{Beyond, Roles, cheapest};
use super::run;
use super::table::Table;
use crate::finding::{Kind, MOST_CELLS};
use crate::read::classify::line::{Line, LineKind};
use crate::read::classify::page::Page;
use crate::read::cut::records::Record;
use crate::read::cut::tokens::bar_columns;
use crate::read::dialects::{Cells, DIALECTS, Dialect, SPACES};
use crate::read::divide::layout::{Divided, Layout};
use crate::read::divide::misfits::has_separator;
use crate::read::divide::split;
use crate::read::finish::check::misreading;
use crate::read::limits::{HALF_A_ROW, LONG_RUN, LONGEST_RECORD};
use crate::rules::{BOX_SIDE, Characters, SIDE};
use crate::text::{is_most, spanning};
use std::ops::Range;

/// Is shown the records of a window, and all the readings of its first grid.
pub type Watcher<'w, 'a> = &'w mut dyn FnMut(&[Record<'a>], &[Reading<'a>]);

pub struct Reading<'a> {
    /// Its name, or "" if no dialect reads these records.
    pub dialect: &'static str,
    pub cost: Cost,
    /// From its list, labels or first row to its last row.
    pub records: Range<usize>,
    pub grid: Result<Found<'a>, Kind<'a>>,
}

pub struct Found<'a> {
    pub page: Page<'a>,
    pub roles: Roles,
    pub beyond: Beyond,
    /// Whether a reading in another dialect was nearly as cheap, and had other cells.
    pub is_doubtful: bool,
}

impl<'a> Found<'a> {
    /// The lines of this grid that have a role.
    pub fn lines(&self, role: Role) -> impl Iterator<Item = (usize, &Line<'a>)> + Clone {
        self.page.lines[..self.roles.length].iter().enumerate().filter(move |&(at, _)| self.roles.roles[at] == role)
    }

    pub fn has_all_rows(&self) -> bool {
        self.lines(Role::Row).map(|(_, line)| line.rows).sum::<usize>() == SIDE
    }

    fn cells(&self) -> Vec<&'a str> {
        let mut cells = Vec::new();
        self.lines(Role::Row).for_each(|(_, line)| cells.extend_from_slice(&line.divided.cells));
        cells
    }

    /// Whether the page could be read nearly as cheaply with another role for this line, and then has other cells.
    pub fn has_rival(&self, at: usize) -> bool {
        let rows_with_marks = |roles: &Roles| {
            let rows = (0..roles.length).filter(|&at| roles.roles[at] == Role::Row).enumerate();
            rows.filter(|&(_, at)| self.page.lines[at].kind != LineKind::Empty).collect::<Vec<_>>()
        };
        let rival = cheapest(&self.page, self.beyond, Some((at, self.roles.roles[at])));
        rival.is_some_and(|rival| {
            rival.cost_of_page <= self.roles.cost_of_page + DOUBT
                && rows_with_marks(&rival) != rows_with_marks(&self.roles)
        })
    }
}

/// If no record looks like cells by itself, the dialects try those that might be, and may find nothing.
pub fn choose<'a>(
    text: &'a str,
    records: &[Record<'a>],
    beyond: Beyond,
    watch: Watcher<'_, 'a>,
) -> Option<Reading<'a>> {
    let is_sure = records.iter().any(|record| record.looks_like_cells);
    let mut readings =
        propose(text, records, beyond, if is_sure { |record| record.looks_like_cells } else { might_be_cells });
    watch(records, &readings);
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
    beyond: Beyond,
    is_member: fn(&Record) -> bool,
) -> Vec<Reading<'a>> {
    let sample = sample(records, is_member);
    let characters = sample.iter().fold(Characters::NONE, |all, record| all.with(record.shape.characters));
    let is_packed = !is_most(sample.iter().filter(|record| !record.shape.is_packed()).count(), sample.len());
    let suits = |dialect: &&Dialect| match dialect.cells {
        Cells::Packed => is_packed,
        Cells::BetweenDoubledBars => sample.iter().any(|row| row.text.contains(" || ")),
        _ if dialect.delimiters.has(b'|') => sample.iter().any(|row| bar_columns(row.text).nth(BOX_SIDE + 1).is_some()),
        _ => characters.meets(dialect.signs),
    };
    let could_be_row = |record: &&&Record| record.shape.size() <= LONG_RUN && record.text.len() <= LONGEST_RECORD;
    let rows: Vec<&str> = sample.iter().take_while(could_be_row).map(|record| record.text).collect();

    let mut readings: Vec<Reading> = Vec::new();
    for dialect in DIALECTS.iter().filter(suits) {
        let first = readings.len();
        let layout = if rows.is_empty() { None } else { Layout::best_for(dialect, &rows) };
        readings.extend(layout.and_then(|layout| in_rows(text, records, layout, beyond)));
        if readings.get(first).is_none_or(|reading| reading.cost > costs::OTHER_SQUARE) {
            for layout in Layout::for_run(dialect, &rows) {
                readings.extend(in_run(text, records, layout, is_member));
            }
        }
        readings[first..].iter_mut().for_each(|reading| reading.cost += costs::of_dialect(dialect.cells));
        if readings.iter().any(|reading| reading.cost <= 0) {
            break;
        }
    }
    readings
}

/// The first rows, or for an empty grid the first lines that could be its rows.
fn sample<'a, 'b>(records: &'b [Record<'a>], is_member: fn(&Record) -> bool) -> Vec<&'b Record<'a>> {
    let has_empty_cells =
        |record: &Record| record.shape.spaced > HALF_A_ROW || split::places(record.text).len() == SIDE;
    let tests = [is_member, has_empty_cells, |record| record.shape.packed.length > HALF_A_ROW];
    let is_row = tests.into_iter().find(|test| records.iter().any(test)).unwrap_or(is_member);
    records.iter().filter(|record| is_row(record)).take(SIDE).collect()
}

fn might_be_cells(record: &Record) -> bool {
    let shape = &record.shape;
    let is_spaced =
        || shape.spaced >= shape.words && (shape.spaced >= BOX_SIDE || split::places(record.text).len() > HALF_A_ROW);
    let is_word =
        shape.words == 1 && shape.packed.length < SIDE && record.text.bytes().any(|byte| byte.is_ascii_lowercase());
    let is_packed = shape.packed.length == shape.glyphs && shape.packed.length >= BOX_SIDE && !is_word;
    !shape.is_drawing() && (is_packed || is_spaced())
}

fn in_rows<'a>(text: &'a str, records: &[Record<'a>], layout: Layout, beyond: Beyond) -> Option<Reading<'a>> {
    let lines = records.iter().map(|&record| Line::new(record, layout.divide(record.text))).collect();
    let mut page = Page::new(text, layout, lines);
    let beyond = if page.end_at_other_layout() { Beyond::OtherLayout } else { beyond };
    with_roles(page, beyond, 0)
}

fn in_run<'a>(
    text: &'a str,
    records: &[Record<'a>],
    layout: Layout,
    is_member: fn(&Record) -> bool,
) -> Option<Reading<'a>> {
    let table = Table::of(text, records, &layout, is_member)?;
    let (Range { start, end }, (run, cost)) = (table.records.clone(), run::of(&table)?);
    // A layout that makes decoration of most of the cells is not theirs.
    let size: usize =
        records[start..end].iter().filter(|record| is_member(record)).map(|record| record.shape.spaced).sum();
    if !is_most(table.rows.iter().map(Vec::len).sum(), size.min(MOST_CELLS)) {
        return None;
    }
    let cells = match run {
        // A frame has a line for each row.
        Ok(_) if layout.dialect.cells == Cells::Placed => return None,
        Ok(cells) => cells,
        Err(kind) => return Some(Reading { dialect: layout.dialect.name, cost, records: start..end, grid: Err(kind) }),
    };
    // The run is one line of 16 rows, below any headings.
    let whole = Record {
        text: spanning(text, records[start].text, records[end - 1].text),
        looks_like_cells: true,
        ..records[start]
    };
    let mut lines: Vec<Line> =
        records[..start].iter().map(|&record| Line::new(record, layout.divide(record.text))).collect();
    lines.push(Line::new(whole, Divided { cells, body: whole.text, ..Divided::default() }));
    with_roles(Page::new(text, layout, lines), Beyond::Nothing, end - start - 1)
        .map(|reading| Reading { cost: reading.cost + cost, ..reading })
}

/// `joined` is how many more records the last line is made of.
fn with_roles(page: Page<'_>, beyond: Beyond, joined: usize) -> Option<Reading<'_>> {
    let roles = cheapest(&page, beyond, None)?;
    let start = roles.roles.iter().position(|&role| role != Role::Skipped)?;
    // `Solved by Ann,,,,` looks like cells by itself, but this reading has accounted for it.
    let is_footer = |at: &usize| {
        page.lines[*at].kind == LineKind::Prose
            && page.lines[*at].record.looks_like_cells
            && roles.roles[*at] == Role::Skipped
    };
    let footers = (roles.length..page.lines.len()).take_while(is_footer).count();
    let end = roles.length + footers + if roles.length == page.lines.len() { joined } else { 0 };
    let (dialect, cost) = (page.layout.dialect.name, roles.cost);
    let found = Found { page, roles, beyond, is_doubtful: false };
    let (cost, grid) = match misreading(&found) {
        Some((cause, at)) => (cost + costs::MISREADING, Err(Kind::Misread(cause, at))),
        None => (cost, Ok(found)),
    };
    Some(Reading { dialect, cost, records: start..end, grid })
}

/// What looks like cells is a problem even if no dialect reads it.
fn unexplained<'a>(records: &[Record<'a>]) -> Option<Reading<'a>> {
    let start = records.iter().position(|record| record.looks_like_cells)?;
    let size = records[start].shape.size();
    let is_alike = |record: &&Record| record.looks_like_cells && record.shape.size().abs_diff(size) <= BOX_SIDE;
    let length = records[start..].iter().take_while(is_alike).count();
    let cause = split::cells(records[start].text, &SPACES).into_iter().find(|cell| has_separator(cell));
    Some(Reading {
        dialect: "",
        cost: costs::OTHER_COUNT,
        records: start..start + length,
        grid: Err(cause.map_or(Kind::NoGrid, Kind::UnknownLayout)),
    })
}
