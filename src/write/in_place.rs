//! Replacing cells where they stand.

use super::frame::{self, width};
use super::spelling::Spelling;
use crate::judge::Judgement;
use crate::rules::{BOX_SIDE, CELLS, SIDE};
use crate::text::{after, before, between, end_of, start_of, words};

#[derive(Clone, Copy, PartialEq)]
pub enum Fitting {
    /// The new mark takes from or gives to the spaces around it, so that the columns stay in line.
    InLine,
    AsItComes,
    /// Cells that had nothing between them get a space, so that one can be wider.
    SpacedOut,
}

/// A part of a text, and what replaces it.
type Patch<'a> = (&'a str, String);

/// `None` if a cell has no place in the text, or no room.
pub fn write(text: &str, judgement: &Judgement, edits: &[(usize, &str)], fitting: Fitting) -> Option<String> {
    let (spelling, cells) = (Spelling::of(text, judgement), &judgement.sheet.cells);
    let mut patches: Vec<Patch> = Vec::new();
    if fitting == Fitting::SpacedOut {
        for cell in (0..CELLS).take_while(|_| judgement.sheet.is_packed) {
            let old = (*cells.get(cell)?)?;
            let new =
                edits.iter().find(|edit| edit.0 == cell).map_or(if old == "…" { "." } else { old }, |edit| edit.1);
            let next = cells.get(cell + 1).copied().flatten().map(|next| start_of(text, next));
            let is_apart = next.is_none_or(|next| next > end_of(text, old) && (cell + 1).is_multiple_of(SIDE));
            // The three cells of an ellipsis share it, and the first replaces it.
            let is_shared = patches.last().is_some_and(|last| end_of(text, last.0) == end_of(text, old));
            patches.push((
                after(old, if is_shared { old.len() } else { 0 }),
                new.to_owned() + if is_apart { "" } else { " " },
            ));
        }
        return apply(text, &patches).filter(|_| judgement.sheet.is_packed);
    }
    let columns = if fitting == Fitting::InLine { Some(Columns::of(text, judgement, &spelling)?) } else { None };
    for &(cell, mark) in edits {
        let new = if judgement.sheet.is_packed { mark.into() } else { spelling.spell(mark) };
        // JSON would need an escape, which the reader does not undo.
        if spelling.is_json && mark.contains(['\\', '"']) {
            return None;
        }
        if let Some(patch) = cells.get(cell).copied().flatten().and_then(|old| fill_empty_tag(text, old, &new)) {
            patches.push(patch);
            continue;
        }
        patches.push(match ((*cells.get(cell)?), &columns) {
            (Some(_), Some(columns)) => columns.fit(cell, &new)?,
            (Some(old), None) => (if judgement.sheet.is_packed { old } else { spelling.with_quotes(old) }, new),
            // The cell that a short row lacks can be added after its neighbour.
            (None, _) => {
                let neighbour = |back: usize| cells[cell - back].map(|mark| spelling.with_quotes(mark));
                let (earlier, last) = (cell % SIDE > 1).then(|| neighbour(2).zip(neighbour(1))).flatten()?;
                (after(last, last.len()), text.get(end_of(text, earlier)..start_of(text, last))?.to_owned() + &new)
            }
        });
    }
    apply(text, &patches)
}

/// Writes `<c>7</c>` for `<c/>`.
fn fill_empty_tag<'a>(text: &'a str, old: &str, new: &str) -> Option<Patch<'a>> {
    let rest = Some(after(text, start_of(text, old)))
        .filter(|rest| rest.starts_with('<') && old.is_empty() && !new.is_empty())?;
    let tag = before(rest, rest.bytes().position(|byte| byte == b'>')? + 1);
    let opening = tag.strip_suffix("/>")?;
    let name = words(after(opening, 1)).next()?;
    Some((tag, format!("{opening}>{new}</{name}>")))
}

/// `None` unless the patches are in order and apart.
fn apply(text: &str, patches: &[Patch]) -> Option<String> {
    let (mut patched, mut at) = (String::new(), 0);
    for (old, new) in patches {
        patched += text.get(at..start_of(text, old))?;
        patched += new;
        at = end_of(text, old);
    }
    Some(patched + after(text, at))
}

/// A grid whose cells stand below each other.
struct Columns<'a> {
    text: &'a str,
    /// Each cell with its quotes, and the column of the line at which it starts.
    cells: Vec<(&'a str, usize)>,
    /// The room of each column, in a frame.
    slots: Option<Vec<(usize, usize)>>,
    is_left_aligned: bool,
}

impl<'a> Columns<'a> {
    fn of(text: &'a str, judgement: &Judgement<'a>, spelling: &Spelling<'a>) -> Option<Self> {
        let rows = frame::rows(text, judgement)?;
        let place = |cell: usize| {
            let (row, written) = (rows[cell / SIDE], judgement.sheet.cells[cell]?);
            let written = if judgement.sheet.is_packed { written } else { spelling.with_quotes(written) };
            Some((written, width(before(row, start_of(row, written)))))
        };
        let cells = (0..CELLS).map(place).collect::<Option<_>>()?;
        let mut columns = Self { text, cells, slots: frame::slots(&rows, judgement), is_left_aligned: false };
        let share = |edge: fn(&(&str, usize)) -> usize| {
            (0..SIDE).all(|column| columns.marks(column).map(edge).min() == columns.marks(column).map(edge).max())
        };
        let (share_starts, share_ends) = (share(|cell| cell.1), share(|cell| cell.1 + width(cell.0)));
        columns.is_left_aligned = share_starts && !share_ends;
        (share_starts || share_ends || columns.slots.is_some()).then_some(columns)
    }

    /// The cells of a column that are not empty fields.
    fn marks(&self, column: usize) -> impl Iterator<Item = &(&'a str, usize)> {
        self.cells.iter().skip(column).step_by(SIDE).filter(|cell| !cell.0.is_empty())
    }

    /// How many spaces stand to the left and to the right of a cell.
    fn spaces(&self, cell: &str) -> (usize, usize) {
        let is_space = |byte: &u8| *byte == b' ';
        let left = before(self.text, start_of(self.text, cell)).bytes().rev().take_while(is_space).count();
        (left, after(self.text, end_of(self.text, cell)).bytes().take_while(is_space).count())
    }

    fn fit(&self, cell: usize, new: &str) -> Option<Patch<'a>> {
        let ((old, at), column, new_width) = (self.cells[cell], cell % SIDE, width(new));
        let widest = self.cells.iter().map(|cell| width(cell.0)).max().unwrap_or(0);
        // One space stays on each side, unless some cell in the same place of its box does without.
        let alike = || {
            (column % BOX_SIDE..SIDE)
                .step_by(BOX_SIDE)
                .flat_map(|column| self.marks(column))
                .map(|cell| self.spaces(cell.0))
        };
        let (left, right) = self.spaces(old);
        let keeps_left = usize::from(
            alike().all(|spaces| spaces.0 > 0)
                && (at > left || old.is_empty() && self.marks(column).all(|cell| cell.1 > 0) && at > 0),
        );
        let is_at_line_end =
            frame::line_of(self.text, old).len() == end_of(frame::line_of(self.text, old), old) + right;
        let keeps_right = usize::from(alike().all(|spaces| spaces.1 > 0) && !is_at_line_end);
        let has_room = self.slots.as_ref().is_none_or(|slots| new_width <= widest || new_width < slots[column].1);

        // Columns are counted from the start of the spaces.
        let (origin, room) = (at - left, left + width(old) + right);
        let model = self
            .marks(column)
            .next()
            .filter(|_| old.is_empty())
            .map_or((at, width(old)), |cell| (cell.1, width(cell.0)));
        let wanted = if self.is_left_aligned {
            model.0
        } else {
            (model.0 + if model.1 == 0 { widest.max(new_width) } else { model.1 }).saturating_sub(new_width)
        };
        let latest = if is_at_line_end { usize::MAX } else { room.checked_sub(new_width + keeps_right)? };
        let start = wanted.saturating_sub(origin).max(keeps_left).min(latest);
        if !has_room || start < keeps_left {
            return None;
        }
        // Only what changes is replaced, so that the patches of neighbours stay apart.
        let (from, to) = (start.min(left), (start + new_width).max(left + width(old)));
        let old_start = start_of(self.text, old);
        let replaced =
            between(self.text, old_start - (left - from), end_of(self.text, old) + (to - left - width(old)).min(right));
        let padding = if is_at_line_end && right == 0 && !new.is_empty() { 0 } else { to - start - new_width };
        Some((replaced, " ".repeat(start - from) + new + &" ".repeat(padding)))
    }
}
