//! The cheapest way to give each line of a page a role.
//!
//! It goes down the page with the cheapest path to each number of rows. Only the first grid is kept, but the paths run
//! on into the next ones, since those show where it ends.

use super::costs::{self, Cost, DOUBT, FITTING_ROWS, MISPLACED_GAP, Role};
use crate::read::classify::line::{Line, LineKind};
use crate::read::classify::page::Page;
use crate::rules::SIDE;

/// A path that costs this much more than another is given up, for speed.
const HOPELESS: Cost = 2 * FITTING_ROWS;

/// What comes after a page.
#[derive(Clone, Copy, PartialEq)]
pub enum Beyond {
    Nothing,
    OtherLayout,
    /// More lines, which may go on with the last grid.
    Unseen,
}

#[derive(Clone, Copy, Default)]
struct Path {
    cost: Cost,
    /// Of the grid that it is in.
    rows: usize,
    has_list: bool,
    has_labels: bool,
    has_marks: bool,
    has_odd_row: bool,
    /// The number of lines and the cost of the first grid, once that has ended.
    first_grid: Option<(usize, Cost)>,
    /// The index of its last role in the list of all steps.
    last_step: Option<usize>,
}

impl Path {
    /// A grid has one list, and one line of labels above it.
    fn has_had(&self, role: Role) -> bool {
        role == Role::List && self.has_list || role == Role::Labels && self.has_labels && self.rows == 0
    }

    fn with(mut self, role: Role, line: &Line) -> Self {
        self.rows += if role == Role::Row { line.rows } else { 0 };
        self.has_list |= role == Role::List;
        self.has_labels |= role == Role::Labels;
        self.has_marks |= role == Role::Row && line.kind != LineKind::Empty;
        self.has_odd_row |= role == Role::Row && !(line.is_likely_row() && line.width() == SIDE);
        self
    }
}

pub struct Roles {
    /// One for each line of the page.
    pub roles: Vec<Role>,
    /// How many of the lines the first grid takes.
    pub length: usize,
    pub cost: Cost,
    pub cost_of_page: Cost,
}

/// `barred` is a line with a role that it may not have, for finding the next best reading.
pub fn cheapest(page: &Page, beyond: Beyond, barred: Option<(usize, Role)>) -> Option<Roles> {
    // Most pages have nothing odd, and then few paths need be followed.
    let is_first_choice = barred.is_none();
    let ordinary = is_first_choice.then(|| search(page, beyond, None, DOUBT)).flatten();
    let ends_well = |roles: &Roles| {
        costs::of_ending(&page.lines[roles.length..], false) == 0 || page.ends_fitting_rows(roles.length - 1)
    };
    ordinary.filter(ends_well).or_else(|| search(page, beyond, barred, Cost::MAX))
}

/// No role and no count of rows may cost more than `dearest`.
fn search(page: &Page, beyond: Beyond, barred: Option<(usize, Role)>, dearest: Cost) -> Option<Roles> {
    // Empty rows by themselves are a grid only in a text that has nothing else.
    let needs_marks = page.lines.iter().any(Line::is_cells);
    let weighs_fit = dearest == Cost::MAX && page.has_unparted_grids();
    let (mut paths, mut next, mut steps) = (vec![Path::default()], Vec::new(), Vec::new());
    for (at, line) in page.lines.iter().enumerate() {
        let ending = costs::of_ending(&page.lines[at + 1..], beyond == Beyond::Unseen);
        for from in &paths {
            for role in [Role::Row, Role::List, Role::Labels, Role::Skipped] {
                let is_open = !from.has_had(role) && barred != Some((at, role));
                let Some(cost) = is_open.then(|| costs::of_role(page, at, role, from.rows)).flatten() else { continue };
                let path = Path { cost: from.cost + cost, last_step: Some(steps.len()), ..from.with(role, line) };
                let count = costs::of_row_count_on_page(path.rows);
                if cost > dearest || path.rows > SIDE && count > dearest {
                    continue;
                }
                steps.push((from.last_step, role));
                let is_grid = path.rows > 0 && (path.has_marks || !needs_marks);
                if is_grid && role != Role::Skipped && count <= dearest {
                    let first_grid = path.first_grid.or(Some((at + 1, path.cost + costs::of_row_count(path.rows))));
                    let is_fitting = weighs_fit && path.rows == SIDE && !path.has_odd_row && page.ends_fitting_rows(at);
                    let cost = path.cost + count + ending - if is_fitting { FITTING_ROWS } else { 0 };
                    offer(&mut next, Path { cost, first_grid, last_step: path.last_step, ..Path::default() });
                }
                offer(&mut next, path);
            }
        }
        let least = next.iter().map(|path| path.cost).min()?;
        next.retain(|path| path.cost <= least + HOPELESS);
        std::mem::swap(&mut paths, &mut next);
        next.clear();
    }

    let may_stop = |path: &&Path| match beyond {
        Beyond::Nothing => path.rows == 0 && !path.has_list && !path.has_labels,
        Beyond::OtherLayout => path.rows == 0,
        Beyond::Unseen => true,
    };
    // A grid that the page cuts off pays its share of an ending, or it would pay to put the endings off.
    let total = |path: &Path| path.cost + MISPLACED_GAP * path.rows as Cost / SIDE as Cost;
    let best = paths.iter().filter(|path| path.first_grid.is_some()).filter(may_stop).min_by_key(|path| total(path))?;
    let mut roles: Vec<Role> =
        std::iter::successors(best.last_step, |&step| steps[step].0).map(|step| steps[step].1).collect();
    roles.reverse();
    best.first_grid.map(|(length, cost)| Roles { roles, length, cost, cost_of_page: total(best) })
}

/// Of two paths that have come to the same place, the cheaper stays, or else the earlier.
fn offer(paths: &mut Vec<Path>, path: Path) {
    let place = |path: &Path| {
        (
            path.rows.min(2 * SIDE),
            path.has_marks,
            path.first_grid.is_some(),
            path.rows == 0 && path.has_list,
            path.rows == 0 && path.has_labels,
        )
    };
    match paths.iter_mut().find(|other| place(other) == place(&path)) {
        Some(other) if path.cost < other.cost => *other = path,
        Some(_) => {}
        None => paths.push(path),
    }
}
