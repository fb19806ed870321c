//! Replacing entries where they stand.

use super::Patch;
use crate::judge::Judgement;
use crate::read::Style;
use crate::rules::SIDE;
use crate::text::{Glyphs, after, between, end_of, spanning, start_of};

/// `None` if a cell has no place in the text. `blank` is written for an empty entry.
pub fn patches<'a>(
    text: &'a str,
    judgement: &Judgement<'a>,
    edits: &[(usize, &str)],
    blank: &str,
) -> Option<Vec<Patch<'a>>> {
    let style = judgement.sheet.style;
    let mut patches = Vec::new();
    for &(cell, entry) in edits {
        let new = if entry.is_empty() { blank } else { entry };
        let Some(old) = *judgement.sheet.cells.get(cell)? else {
            // The cell that a short row lacks can be added after its neighbour.
            let neighbour = |back: usize| judgement.sheet.cells[cell - back].filter(|_| cell % SIDE >= 2);
            let (earlier, last) = (cell >= 2).then(|| neighbour(2).zip(neighbour(1))).flatten()?;
            let separator = between(text, end_of(text, earlier), start_of(text, last));
            patches.push((after(last, last.len()), String::from(separator) + new));
            continue;
        };
        patches.push(if style == Style::Frame || style == Style::Bars && (old.is_empty() || new.is_empty()) {
            keeping_width(text, old, new, usize::from(style == Style::Bars))
        } else {
            with_quotes(text, judgement, old, new)
        });
    }
    Some(patches)
}

/// Takes from or gives to the spaces around a cell, so that its neighbours stay in their places.
fn keeping_width<'a>(text: &'a str, old: &'a str, new: &str, spaces_kept: usize) -> Patch<'a> {
    let (old_width, new_width) = (Glyphs(old).count(), Glyphs(new).count());
    let (mut start, mut end) = (start_of(text, old), end_of(text, old));
    let is_space = |at: usize| text.as_bytes().get(at) == Some(&b' ');
    for width in old_width..new_width {
        if width == 0 && is_space(end) && is_space(end + spaces_kept) {
            end += 1;
        } else if is_space(start.wrapping_sub(1)) && is_space(start.wrapping_sub(2)) {
            start -= 1;
        } else if is_space(end) && is_space(end + 1) {
            end += 1;
        }
    }
    (between(text, start, end), " ".repeat(old_width.saturating_sub(new_width)) + new)
}

/// Quotes the new mark as the grid quotes that mark elsewhere, or else its entries, so that JSON stays JSON.
fn with_quotes<'a>(text: &'a str, judgement: &Judgement<'a>, old: &'a str, new: &str) -> Patch<'a> {
    let quotes = |cell: &str| {
        let (start, end) = (start_of(text, cell), end_of(text, cell));
        let (opening, closing) = (text.get(start.checked_sub(1)?..start)?, text.get(end..end + 1)?);
        (opening == closing && matches!(opening, "\"" | "'")).then_some((opening, closing))
    };
    let same = judgement.sheet.cells.iter().flatten().copied().find(|mark| *mark == new);
    let model = same.or(judgement.grid.entries.first().map(|entry| entry.text).filter(|_| quotes(old).is_none()));
    let quote = quotes(model.unwrap_or(old)).map_or("", |(quote, _)| quote);
    let old = quotes(old).map_or(old, |(opening, closing)| spanning(text, opening, closing));
    (old, format!("{quote}{new}{quote}"))
}
