//! What stands before or after the cells of a row: a comment mark, a time stamp, a label, a remark.

use super::dialects::{Cells, Dialect, WHITE_SPACE};
use super::split::{self, bare};
use crate::alphabet::{NARROW, is_usual_blank, is_wordy};
use crate::read::classify::items::{counts_up, ordinal};
use crate::read::cut::shape::Shape;
use crate::read::cut::tokens::tokens;
use crate::read::limits::{HALF_A_ROW, MOST_OF_A_ROW, MOST_SLIPS};
use crate::rules::{BOX_SIDE, Characters, LONGEST_ENTRY, SIDE};
use crate::text::{after, before, between, end_of, is_longer_than, is_most, start_of, trim};

/// The punctuation that is neither a usual blank nor part of a usual entry.
const ODD: Characters = Characters::of("!\"#$%&'()+,/:;<=>@[\\]^`{|}~");
/// The most words that decoration may have at one end of a row.
const MOST_WORDS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Left,
    Right,
}

/// The decoration that the rows share at one end.
#[derive(Clone, Copy, Default)]
pub struct Edge {
    pub words: usize,
    /// Which of those words counts up.
    pub label: Option<usize>,
    /// The marks that end it where it touches the outer cell, as in `#7 0 E` or `A 4 D;`.
    touching: Characters,
}

/// The words of a row from one end inwards.
fn words<'a>(row: &'a str, dialect: &Dialect, end: End) -> Vec<&'a str> {
    let separators = dialect.delimiters.with(dialect.gaps).with(WHITE_SPACE);
    let (mut words, mut word) = (Vec::new(), None);
    for token in tokens(row).map(Some).chain([None]) {
        match token.filter(|token| !separators.has(token.plain)) {
            Some(token) => word = Some((word.map_or(token.start, |(start, _)| start), token.end)),
            None => words.extend(word.take().map(|(start, end)| between(row, start, end))),
        }
    }
    if end == End::Right {
        words.reverse();
    }
    words
}

fn is_odd(word: &str) -> bool {
    bare(word).bytes().any(|byte| ODD.has(byte))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word is an entry or a blank on its face.
fn is_plain(word: &str) -> bool {
    is_usual_blank(bare(word)) || !is_odd(word) && !is_longer_than(bare(word), NARROW)
}

/// The same at an end of a row. There `--` may open a comment, and a star or a dash be a bullet.
fn is_plain_cell(word: &str, end: End) -> bool {
    !matches!((bare(word), end), ("--", _) | ("*" | "-", End::Left)) && is_plain(word)
}

/// Whether a word could be a whole row of another grid, as `7,0,E,…` or `70E9C625…` could. A time has colons.
fn is_whole_row(word: &str) -> bool {
    word.len() >= SIDE && {
        let shape = Shape::of(word);
        shape.narrow >= MOST_OF_A_ROW || shape.glyphs == SIDE && !is_odd(word)
    }
}

impl Edge {
    /// No decoration, and the two deepest cuts that these rows allow. The cost of the reading settles between them.
    ///
    /// It goes inwards word by word, while most rows have a word there that is foreign to the cells or that counts up.
    /// For `12:04 [solver] #7 0 E …` the cuts are after `12:04`, after `[solver]`, and after the `#`.
    pub fn proposals(rows: &[&str], dialect: &Dialect, end: End, may_be_label: bool) -> Vec<Self> {
        // A dash that has a field to itself, or another dash beside it, is a blank and not a bullet.
        let is_blank_cell = |word: &str| {
            let run = vec![word; if dialect.delimiters.is_empty() { 2 } else { 1 }];
            is_usual_blank(word)
                && rows.iter().any(|row| split::cells(row, dialect).windows(run.len()).any(|cells| cells == run))
        };
        let rows: Vec<Vec<&str>> = rows.iter().map(|row| words(row, dialect, end)).collect();
        let is_packed = dialect.cells == Cells::Packed;
        let middle = |row: &[&'_ str], word: &str| {
            let length = HALF_A_ROW.min(row.len() / 2);
            row[(row.len() - length) / 2..][..length].contains(&word)
        };
        let is_among_cells =
            |word: &str| !is_packed && rows.iter().any(|row| row.len() > HALF_A_ROW && middle(row, word));
        let all = rows.concat();
        let is_narrow = !is_packed && is_most(all.iter().filter(|word| is_plain(word)).count(), all.len());

        let (mut edge, mut cuts) = (Self::default(), Vec::new());
        while edge.words < MOST_WORDS {
            let column: Vec<&str> = rows.iter().filter_map(|row| row.get(edge.words).copied()).collect();
            let is_mostly =
                |is_so: &dyn Fn(&str) -> bool| is_most(column.iter().filter(|word| is_so(word)).count(), rows.len());
            let is_foreign = |word: &str| {
                let is_long = !is_packed && is_longer_than(bare(word), LONGEST_ENTRY);
                !is_plain_cell(word, end)
                    && !is_among_cells(word)
                    && !is_blank_cell(word)
                    && (word == column[column.len() / 2]
                        || (is_narrow || is_long || is_odd(word)) && !is_whole_row(word))
            };
            let mut touching = Characters::NONE;
            let present = column.iter().fold(Characters::NONE, |all, word| all.with(Characters::of(word)));
            for mark in ODD.iter().filter(|&mark| present.has(mark)) {
                if is_mostly(&|word| bare(word).as_bytes().contains(&mark) && !is_among_cells(word)) {
                    touching.insert(mark);
                }
            }
            cuts.extend((!touching.is_empty()).then_some(Self { touching, ..edge }));
            if may_be_label
                && edge.label.is_none()
                && column.len() > BOX_SIDE
                && is_most(counts_up(&column), rows.len())
            {
                edge.label = Some(edge.words);
            } else if !is_mostly(&is_foreign) {
                break;
            }
            edge.words += 1;
            // A bare number right after the cells, such as their sum, is a 17th cell.
            cuts.extend(
                (end == End::Left || edge.label == Some(edge.words - 1) || !is_mostly(&is_number)).then_some(edge),
            );
        }
        [Self::default()].into_iter().chain(cuts.split_off(cuts.len().saturating_sub(2))).collect()
    }

    /// The row without this decoration, and its label. A row that lacks the decoration keeps its cells.
    pub fn strip<'a>(self, mut row: &'a str, dialect: &Dialect, end: End) -> (&'a str, Option<&'a str>) {
        if self.words == 0 && self.touching.is_empty() {
            return (row, None);
        }
        let mut label = None;
        for (at, word) in words(row, dialect, end).into_iter().take(self.words + 1).enumerate() {
            let mut odd = word.bytes().enumerate().filter(|&(_, byte)| self.touching.has(byte)).map(|(at, _)| at);
            let cut = match end {
                _ if self.label == Some(at) && ordinal(word).is_some() => *label.insert(word),
                _ if at < self.words && !is_plain_cell(word, end) => word,
                End::Left if at == self.words => before(word, odd.next_back().map_or(0, |last| last + 1)),
                End::Right if at == self.words => after(word, odd.next().unwrap_or(word.len())),
                _ => break,
            };
            if !cut.is_empty() {
                row = if end == End::Left { after(row, end_of(row, cut)) } else { before(row, start_of(row, cut)) };
            }
        }
        (row, label)
    }
}

/// A mark that touches the outer cell of nearly every row and no inner cell, as in a diff's `+7 0 E …` or in `… 4 D.`.
pub fn touching_mark(rows: &[Vec<&str>], end: End) -> Option<char> {
    let mark_of = |cell: &&str| {
        let mark = if end == End::Left { cell.chars().next() } else { cell.chars().next_back() };
        mark.filter(|mark| !is_wordy(mark.encode_utf8(&mut [0; 4])) && is_wordy(cell) && !is_usual_blank(cell))
    };
    let outer_cells = || rows.iter().filter_map(|row| if end == End::Left { row.first() } else { row.last() });
    let mark = outer_cells().find_map(mark_of)?;
    let has_mark = |cell: &&&str| cell.len() > mark.len_utf8() && (cell.starts_with(mark) || cell.ends_with(mark));
    let is_inside = |row: &Vec<&str>| row.iter().skip(1).take(SIDE - 2).any(|cell| mark_of(cell) == Some(mark));
    (outer_cells().filter(has_mark).count() >= MOST_OF_A_ROW && !rows.iter().any(is_inside)).then_some(mark)
}

/// What a row would be without a remark of its own: `… 4 D # hard`, `… 4 D ED=7.1`, or `Solution: 7 0 …`.
pub fn without_remark<'a>(row: &'a str, dialect: &Dialect) -> Option<&'a str> {
    let words = words(row, dialect, End::Left);
    let opens_remark = |&(at, word): &(usize, &&str)| {
        let (first, is_last) = (word.as_bytes()[0], at + 1 == words.len());
        let could_be_entry =
            !is_longer_than(word, 1) || Characters::ALLOWED.spells(word) && word.len() <= LONGEST_ENTRY;
        let is_long = dialect.cells != Cells::Packed && is_longer_than(bare(word), LONGEST_ENTRY) && !is_number(word);
        let is_mark = (ODD.has(first) && bare(word) == *word || *word == "--")
            && !before(row, start_of(row, word)).as_bytes().contains(&first);
        at > 0 && (is_mark && !(is_last && could_be_entry) || is_long || word.as_bytes().contains(&b'='))
    };
    let caption = row.find([':', '=']).map(|end| before(row, end + 1)).filter(|caption| {
        is_wordy(caption)
            && trim(caption).len() > NARROW + 1
            && Shape::of(caption).words < BOX_SIDE
            && words.first().is_some_and(|first| !is_plain_cell(first, End::Left))
    });
    let remark =
        words.iter().take(2 * SIDE).enumerate().find(opens_remark).map(|(_, word)| after(row, start_of(row, word)));
    match (caption, remark.filter(|remark| is_aside(remark))) {
        (Some(caption), _) if Shape::of(caption).size() < SIDE - 1 => Some(after(row, caption.len())),
        (_, remark) => remark.map(|remark| before(row, start_of(row, remark))),
    }
}

pub fn starts_with_bar(row: &str) -> bool {
    tokens(trim(row)).next().is_some_and(|first| first.plain == b'|')
}

/// A row in a closed frame, without what stands to the right of it.
pub fn within_frame(row: &str) -> &str {
    let end = tokens(row).filter(|token| token.plain == b'|').last().map_or(row.len(), |bar| bar.end);
    if starts_with_bar(row) && is_aside(after(row, end)) { before(row, end) } else { row }
}

/// A second grid beside the first is no remark.
fn is_aside(text: &str) -> bool {
    let shape = Shape::of(text);
    shape.narrow < HALF_A_ROW && !(shape.packed.length == SIDE && shape.words <= MOST_SLIPS) && shape.spaced < SIDE
}

/// What brackets or quotes enclose in a row that is too short to have been cut out of them, as in `["7", "0"],`.
pub fn within_brackets(row: &str) -> Option<&str> {
    let row = trim(row).trim_matches([',', ' ']);
    let enclosed = |opening: &[char], closing: &[char]| {
        let end = row.find(closing).filter(|&end| end > 0).or(row.rfind(closing))?;
        Some(after(before(row, end), before(row, end).rfind(opening)? + 1))
    };
    enclosed(&['[', '{'], &[']', '}']).or_else(|| row.strip_prefix('"')?.strip_suffix('"').filter(|inside| !inside.contains('"')))
}
