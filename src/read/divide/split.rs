//! Divides one record into cells.

use crate::alphabet::plain_number;
use crate::finding::MOST_CELLS;
use crate::read::cut::tokens::{Token, Tokens, numpy_value, tokens};
use crate::read::dialects::{Cells, Dialect, QUOTES, SPACES, WHITE_SPACE};
use crate::read::limits::LONGEST_RECORD;
use crate::rules::{BOX_SIDE, Characters, SIDE};
use crate::text::{after, before, between, end_of, start_of, trim};

/// A quotation mark that is not closed within this many characters is part of the cell.
const LONGEST_QUOTED: usize = 80;

/// The rest of an overlong record counts as one cell.
pub fn cells<'a>(record: &'a str, dialect: &Dialect) -> Vec<&'a str> {
    let end = (0..=record.len().min(LONGEST_RECORD)).rfind(|&end| record.is_char_boundary(end)).unwrap_or(0);
    let mut cells = match dialect.cells {
        Cells::Words | Cells::LooseWords | Cells::BetweenDoubledBars => {
            fields(before(record, end), dialect.delimiters, dialect.gaps)
        }
        Cells::Packed => characters(before(record, end), dialect.gaps),
        Cells::Placed => places(before(record, end)),
    };
    if dialect.cells == Cells::BetweenDoubledBars {
        let is_between_bars = |at: usize| before(record, at).ends_with('|') && after(record, at).starts_with('|');
        cells.retain(|cell| !is_between_bars(start_of(record, cell)));
    }
    cells.extend((end < record.len()).then(|| after(record, end)));
    cells
}

/// Between two `delimiters` lies a cell, if only an empty one; `gaps` merely keep cells apart.
pub fn fields(line: &str, delimiters: Characters, gaps: Characters) -> Vec<&str> {
    let mut cells = Vec::with_capacity(SIDE + BOX_SIDE);
    let (separators, mut tokens) = (delimiters.with(gaps), tokens(line));
    // Where the field began, as long as it has had no cell.
    let mut empty_field = (!delimiters.is_empty()).then_some(0);
    let mut token = tokens.next();
    while cells.len() <= MOST_CELLS {
        if let Some(first) = token.filter(|first| !separators.with(WHITE_SPACE).has(first.plain)) {
            if QUOTES.has(first.plain) {
                skip_quoted(&mut tokens, first);
            }
            let mut end = tokens.at;
            token = tokens.next();
            while let Some(next) = token.filter(|next| !separators.has(next.plain)) {
                end = if WHITE_SPACE.has(next.plain) { end } else { next.end };
                token = tokens.next();
            }
            cells.push(bare(between(line, first.start, end)));
            empty_field = None;
        }
        if token.is_none_or(|token| delimiters.has(token.plain)) {
            let end = token.map_or(line.len(), |token| token.start);
            cells.extend(empty_field.replace(tokens.at).map(|start| place_in(between(line, start, end))));
        }
        if token.is_none() {
            break;
        }
        token = tokens.next();
    }
    cells
}

fn skip_quoted(tokens: &mut Tokens, opening: Token) {
    let mut ahead = tokens.clone().take(LONGEST_QUOTED).peekable();
    let is_quote = |token: &Token| token.plain == opening.plain;
    while let Some(closing) = ahead.find(is_quote) {
        tokens.at = closing.end;
        // In CSV a doubled quotation mark does not close the cell.
        if ahead.next_if(is_quote).is_none() {
            break;
        }
    }
}

/// Where an entry would go in an empty field: inside its tags, or after one space of padding.
fn place_in(field: &str) -> &str {
    let at = if field.as_bytes().contains(&b'<') { field.len() } else { usize::from(field.starts_with(' ')) };
    between(field, at, at)
}

/// A cell without the quotes or brackets around it, Markdown's stars for bold, LaTeX's dollars or NumPy's type.
#[inline]
pub fn bare(cell: &str) -> &str {
    match cell.as_bytes() {
        [_, .., last] if !last.is_ascii_alphanumeric() => numpy_value(cell).map_or_else(|| unwrapped(cell), unwrapped),
        _ => cell,
    }
}

/// A word as the mark that it would be in a cell.
pub fn mark_in(word: &str) -> &str {
    plain_number(bare(word))
}

fn unwrapped(cell: &str) -> &str {
    let pairs = [
        ("\"", "\""),
        ("'", "'"),
        ("`", "`"),
        ("“", "”"),
        ("‘", "’"),
        ("$", "$"),
        ("**", "**"),
        ("(", ")"),
        ("[", "]"),
    ];
    let inside = pairs.iter().find_map(|&(opening, closing)| cell.strip_prefix(opening)?.strip_suffix(closing));
    let Some(inside) = inside.filter(|inside| !(cell.starts_with('*') && inside.bytes().all(|byte| byte == b'*')))
    else {
        return cell;
    };
    // Of a doubled quotation mark, one is the entry's. A cell is a slice, so it can lose the other only at an end.
    let inside = if inside.starts_with("\"\"") { after(inside, 1) } else { inside };
    trim(if inside.ends_with("\"\"") { before(inside, inside.len() - 1) } else { inside })
}

fn characters(line: &str, gaps: Characters) -> Vec<&str> {
    let mut cells = Vec::with_capacity(line.len().min(MOST_CELLS));
    for token in tokens(line).filter(|token| !gaps.has(token.plain)).take(MOST_CELLS) {
        let cell = between(line, token.start, token.end);
        // Phones and word processors turn three full stops into one character.
        if cell == "…" {
            cells.extend([cell, cell]);
        }
        cells.push(cell);
    }
    cells
}

/// The cells of a row with bars between its boxes: four boxes of four, or the three of three of a 9x9.
pub fn places(line: &str) -> Vec<&str> {
    let (mut boxes, mut start) = (Vec::new(), 0);
    for bar in tokens(line).filter(|token| token.plain == b'|').take(SIDE) {
        // A doubled bar is one bar.
        boxes.extend((start < bar.start).then(|| between(line, start, bar.start)));
        start = bar.end;
    }
    boxes.push(after(line, start));
    let width_of = |text: &str| tokens(text).count();
    let width = boxes.get(1..boxes.len() - 1).and_then(|inner| inner.iter().map(|part| width_of(part)).max());
    let Some(width) = width else { return fields(line, Characters::NONE, SPACES.gaps.with(Characters::of("|"))) };
    // What is blank outside the outer bars is no box, unless the frame is open and the box is needed.
    let is_margin = |part: &str, boxes: usize| {
        tokens(part).all(|token| WHITE_SPACE.has(token.plain)) && (boxes > BOX_SIDE + 1 || width_of(part) + 1 < width)
    };
    if is_margin(boxes[0], boxes.len()) {
        boxes.remove(0);
    }
    if is_margin(boxes[boxes.len() - 1], boxes.len() + 1) && (boxes.len() > BOX_SIDE || start_of(line, boxes[0]) > 0) {
        boxes.pop();
    }
    let slots = boxes.len().clamp(BOX_SIDE - 1, BOX_SIDE);
    let cells_of = |part| {
        let is_packed = width < 2 * slots - 1;
        let written =
            if is_packed { characters(part, SPACES.gaps) } else { fields(part, Characters::NONE, SPACES.gaps) };
        // Without the outer bars, the outer boxes lack their padding, and the last its trailing spaces too.
        let indent = match width.wrapping_sub(width_of(part)) {
            _ if written.len() >= slots => None,
            1 if start_of(line, part) == 0 => Some(1),
            missing => (missing == 0 || end_of(line, part) == line.len()).then_some(0),
        };
        indent.and_then(|indent| spread(part, &written, slots, width, indent)).unwrap_or(written)
    };
    boxes.into_iter().flat_map(cells_of).collect()
}

/// Spreads a box's entries over its slots, if each has one to itself. An empty cell is the middle of its slot.
fn spread<'a>(part: &'a str, written: &[&'a str], slots: usize, width: usize, indent: usize) -> Option<Vec<&'a str>> {
    let pitch = Some((width + 1) / slots).filter(|&pitch| pitch > 0)?;
    // Places are in half characters, so that middles are whole numbers, and shifted by one to stay positive.
    let margin = width + 1 - slots * pitch;
    let middle_of = |slot: usize| {
        let column = ((margin + (2 * slot + 1) * pitch).saturating_sub(2) / 2).saturating_sub(indent);
        before(after(part, tokens(part).nth(column).map_or(part.len(), |token| token.start)), 0)
    };
    let mut cells: Vec<&str> = (0..slots).map(middle_of).collect();
    for &entry in written {
        let column = tokens(before(part, start_of(part, entry))).count() + indent;
        let middle = 2 * column + tokens(entry).count() + 1;
        *cells.get_mut(middle.checked_sub(margin)? / (2 * pitch)).filter(|cell| cell.is_empty())? = entry;
    }
    Some(cells)
}
