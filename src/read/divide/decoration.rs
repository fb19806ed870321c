//! What stands before or after the cells of most rows: a comment mark, a time stamp, a label.

use super::split::{self, bare, mark_in};
use crate::alphabet::{NARROW, is_usual_blank, is_wordy};
use crate::read::cut::shape::Shape;
use crate::read::cut::tokens::tokens;
use crate::read::dialects::{Cells, Dialect, WHITE_SPACE};
use crate::read::items::{count_steps, ordinal};
use crate::read::limits::{HALF_A_ROW, MOST_OF_A_ROW};
use crate::rules::{BOX_SIDE, Characters, LONGEST_ENTRY, SIDE};
use crate::text::{after, before, between, end_of, is_longer_than, is_most, start_of};

/// The punctuation that is neither a usual blank nor part of a usual entry.
pub const ODD: Characters = Characters::of("!\"#$%&'()+,/:;<=>@[\\]^`{|}~");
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
pub fn words<'a>(row: &'a str, dialect: &Dialect, end: End) -> Vec<&'a str> {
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
    !odd_marks(word).is_empty()
}

fn odd_marks(word: &str) -> Characters {
    let mut marks = Characters::NONE;
    tokens(mark_in(word)).for_each(|token| marks.insert(token.plain));
    marks.within(ODD)
}

/// Whether the first or the last cell has punctuation in it, which may be decoration that touches it.
pub fn has_odd_end(cells: &[&str]) -> bool {
    [cells.first(), cells.last()].into_iter().flatten().any(|cell| is_longer_than(cell, 1) && is_odd(cell))
}

pub fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word is an entry or a blank on its face.
fn is_plain(word: &str) -> bool {
    is_usual_blank(mark_in(word)) || !is_odd(word) && !is_longer_than(mark_in(word), NARROW)
}

/// The same at an end of a row. There `--` may open a comment, and a star or a dash be a bullet.
pub fn is_plain_cell(word: &str, end: End) -> bool {
    !matches!((bare(word), end), ("--", _) | ("*" | "-", End::Left)) && is_plain(word)
}

/// Whether a word could be a whole row of another grid, as `7,0,E,…` or `70E9C625…` could. A time has colons.
pub fn is_whole_row(word: &str) -> bool {
    word.len() >= SIDE && {
        let shape = Shape::of(word);
        shape.narrow >= MOST_OF_A_ROW || shape.glyphs == SIDE && !word.contains([':', '('])
    }
}

/// The first rows of a grid, as words from one end inwards.
struct Sample<'a> {
    rows: &'a [&'a str],
    words: Vec<Vec<&'a str>>,
    dialect: &'a Dialect,
    end: End,
    /// Whether most words are entries or blanks on their face, so that any other word stands out.
    is_mostly_plain: bool,
}

impl<'a> Sample<'a> {
    fn of(rows: &'a [&'a str], dialect: &'a Dialect, end: End) -> Self {
        let words: Vec<Vec<&str>> = rows.iter().map(|row| words(row, dialect, end)).collect();
        let all = || words.iter().flatten();
        let is_mostly_plain =
            dialect.cells != Cells::Packed && is_most(all().filter(|word| is_plain(word)).count(), all().count());
        Self { rows, words, dialect, end, is_mostly_plain }
    }

    /// The word that each row has at this depth.
    fn column(&self, depth: usize) -> Vec<&'a str> {
        self.words.iter().filter_map(|row| row.get(depth).copied()).collect()
    }

    fn is_in_most_rows(&self, column: &[&str], is_so: impl Fn(&str) -> bool) -> bool {
        is_most(column.iter().filter(|word| is_so(word)).count(), self.rows.len())
    }

    /// Whether a word is in the middle of some row, where there are only cells.
    fn is_among_cells(&self, word: &str) -> bool {
        let has_it = |row: &Vec<&str>| {
            let length = HALF_A_ROW.min(row.len() / 2);
            row.len() > HALF_A_ROW && row[(row.len() - length) / 2..][..length].contains(&word)
        };
        self.dialect.cells != Cells::Packed && self.words.iter().any(has_it)
    }

    /// A dash that has a field to itself, or another dash beside it, is a blank and not a bullet.
    fn is_blank_cell(&self, word: &str) -> bool {
        let run = vec![word; if self.dialect.delimiters.is_empty() { 2 } else { 1 }];
        is_usual_blank(word)
            && self.rows.iter().any(|row| split::cells(row, self.dialect).windows(run.len()).any(|cells| cells == run))
    }

    /// Whether a word of this column is no cell: the others are the same, or it is unlike the grid's entries.
    fn is_decoration(&self, word: &str, column: &[&str]) -> bool {
        let is_long = self.dialect.cells != Cells::Packed && is_longer_than(mark_in(word), LONGEST_ENTRY);
        let stands_out = (self.is_mostly_plain || is_long || is_odd(word)) && !is_whole_row(word);
        !is_plain_cell(word, self.end)
            && !self.is_among_cells(word)
            && !self.is_blank_cell(word)
            && (word == column[column.len() / 2] || stands_out)
    }

    /// The odd marks that most words of a column have, as `#7`, `#3` and `#D` do.
    fn shared_marks(&self, column: &[&str]) -> Characters {
        let present = column.iter().fold(Characters::NONE, |all, word| all.with(odd_marks(word)));
        let mut shared = Characters::NONE;
        // On the right, a plus sign is an exponent's.
        for mark in present.iter().filter(|&mark| mark != b'+' || self.end == End::Left) {
            if self.is_in_most_rows(column, |word| odd_marks(word).has(mark) && !self.is_among_cells(word)) {
                shared.insert(mark);
            }
        }
        shared
    }
}

impl Edge {
    /// No decoration, and the two deepest cuts that these rows allow. Their ranks settle between them.
    ///
    /// It goes inwards word by word, while most rows have a word there that is foreign to the cells or that counts up.
    /// For `12:04 [solver] #7 0 E …` the two deepest are after `[solver]` and after the `#`.
    pub fn proposals(rows: &[&str], dialect: &Dialect, end: End, may_be_label: bool) -> Vec<Self> {
        let (sample, mut edge, mut cuts) = (Sample::of(rows, dialect, end), Self::default(), Vec::new());
        while edge.words < MOST_WORDS {
            let column = sample.column(edge.words);
            let touching = sample.shared_marks(&column);
            if !touching.is_empty() {
                cuts.push(Self { touching, ..edge });
            }
            let is_label = may_be_label
                && edge.label.is_none()
                && column.len() > BOX_SIDE
                && is_most(count_steps(&column), rows.len());
            if is_label {
                edge.label = Some(edge.words);
            } else if !sample.is_in_most_rows(&column, |word| sample.is_decoration(word, &column)) {
                break;
            }
            edge.words += 1;
            // A bare number right after the cells, such as their sum, is a 17th cell.
            if end == End::Left || is_label || !sample.is_in_most_rows(&column, is_number) {
                cuts.push(edge);
            }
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
            let mut odd = tokens(word).filter(|token| self.touching.has(token.plain));
            let cut = match end {
                _ if self.label == Some(at) && ordinal(word).is_some() => *label.insert(word),
                _ if at < self.words && !is_plain_cell(word, end) => word,
                End::Left if at == self.words => before(word, odd.last().map_or(0, |last| last.end)),
                End::Right if at == self.words => after(word, odd.next().map_or(word.len(), |first| first.start)),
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
