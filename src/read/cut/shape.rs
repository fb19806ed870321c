//! Counts of a stretch of text that hold in any dialect.

use super::fields::{Field, fields};
use super::mark_set::MarkSet;
use super::tokens::bar_columns;
use crate::alphabet::{NARROW, is_word_for_nothing};
use crate::read::dialects::SEPARATORS;
use crate::read::divide::split::{mark_in, places};
use crate::read::limits::{HALF_A_ROW, LONG_RUN, MOST_OF_A_ROW, MOST_SLIPS};
use crate::rules::{BOX_SIDE, Characters, LONGEST_ENTRY, SIDE};
use crate::text::{between, end_of, start_of, trim};

/// The single characters that often stand for an empty cell.
pub const BLANKS: &str = "0x.-_*?";
/// A rule is drawn with fewer different characters than this, unlike a row of symbols.
const MOST_STROKES: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub characters: Characters,
    pub words: usize,
    /// The words and the empty fields.
    pub fields: usize,
    pub glyphs: usize,
    /// The most fields in succession that are narrow: 3 in `Row 12 A 7 hello`.
    pub narrow: usize,
    /// The same, of those that are short enough for entries: 5 there.
    pub spaced: usize,
    /// The longest block. One of sixteen glyphs counts as the longest.
    pub packed: Block,
    /// Its words that are short enough for entries.
    pub word_set: MarkSet,
    /// Each word together with its place, but for the blanks.
    pub placed_words: MarkSet,
    /// Whether it is a row between bars, with spaces for many of its cells.
    pub is_sparse_frame: bool,
    /// Whether all its words are within the first two rows' worth of fields.
    ends_early: bool,
}

/// A word that could be several cells, or a succession of equally long ones, as in `70E9 C625`.
#[derive(Clone, Copy, Default)]
pub struct Block {
    pub start: usize,
    pub end: usize,
    pub words: usize,
    /// In glyphs.
    pub length: usize,
    pub glyphs: MarkSet,
}

impl Block {
    #[inline]
    fn add(&mut self, word: &Field) {
        if self.length != self.words * word.length || self.words == 0 {
            *self = Self { start: word.start, ..Self::default() };
        }
        (self.end, self.words, self.length) = (word.end, self.words + 1, self.length + word.length);
        self.glyphs = self.glyphs | word.glyphs;
    }

    /// A remark may be longer than the row before it.
    fn outranks(&self, other: &Self) -> bool {
        self.length == SIDE
            || self.length > other.length && (other.length != SIDE || self.words > 1 || self.length > LONG_RUN)
    }
}

/// How many fields in succession have had some quality, and the most so far.
#[derive(Default)]
struct Streak {
    now: usize,
    longest: usize,
}

impl Streak {
    #[inline]
    fn count(&mut self, goes_on: bool) {
        self.now = if goes_on { self.now + 1 } else { 0 };
        self.longest = self.longest.max(self.now);
    }
}

impl Shape {
    pub fn of(text: &str) -> Self {
        let (mut shape, mut fields) = (Self::default(), fields(text));
        let (mut narrow, mut spaced, mut block) = (Streak::default(), Streak::default(), Block::default());
        for field in &mut fields {
            let is_narrow = field.length <= NARROW || stands_for_narrow_mark(between(text, field.start, field.end));
            narrow.count(is_narrow);
            spaced.count(is_narrow || field.length <= LONGEST_ENTRY);
            shape.fields += 1;
            if field.length == 0 {
                continue;
            }
            shape.add_word(&field, spaced.now > 0);
            shape.ends_early = spaced.longest <= 2 * SIDE;
            if field.length <= NARROW || is_narrow && field.length > LONGEST_ENTRY {
                block.words = 0;
            } else {
                block.add(&field);
                if block.outranks(&shape.packed) {
                    shape.packed = block;
                }
            }
        }
        (shape.characters, shape.narrow, shape.spaced) = (fields.characters, narrow.longest, spaced.longest);
        if shape.is_row_of_equally_long_entries() {
            shape.packed = Block::default();
        }
        if shape.words <= MOST_SLIPS + 1 && shape.glyphs + MOST_SLIPS >= SIDE {
            shape.take_separators_for_entries(text);
        }
        if shape.packed.words == 1 && (SIDE + 1..=LONG_RUN).contains(&shape.packed.length) {
            shape.part_caption_from_row(text);
        }
        shape.is_sparse_frame = shape.could_be_sparse_frame(text) && places(text).len() == SIDE;
        shape
    }

    #[inline]
    fn add_word(&mut self, word: &Field, is_short: bool) {
        (self.words, self.glyphs) = (self.words + 1, self.glyphs + word.length);
        if is_short {
            self.word_set.insert(word.code());
        }
        if word.length > 1 || !const { Characters::of(BLANKS) }.has(word.code()) {
            self.placed_words.insert(word.code_at(self.fields));
        }
    }

    /// In `81?:=736492@<;5>` the semicolon is one of 16 symbols.
    fn take_separators_for_entries(&mut self, text: &str) {
        let row = trim(text);
        if row.len() == SIDE && row.bytes().all(|byte| byte.is_ascii_graphic()) && !row.contains('|') {
            let (start, end) = (start_of(text, row), end_of(text, row));
            self.packed = Block { start, end, words: self.words, length: SIDE, glyphs: MarkSet::of(row) };
        }
    }

    /// In `out.txt:70E9C625381FBA4D` the row starts after the colon.
    fn part_caption_from_row(&mut self, text: &str) {
        let word = between(text, self.packed.start, self.packed.end);
        if let Some(row) = word
            .rsplit([':', '='])
            .next()
            .filter(|row| row.is_ascii() && (MOST_OF_A_ROW..word.len()).contains(&row.len()))
        {
            self.packed =
                Block { start: start_of(text, row), length: row.len(), glyphs: MarkSet::of(row), ..self.packed };
        }
    }

    /// As in `0110 1011 …`.
    fn is_row_of_equally_long_entries(&self) -> bool {
        self.packed.length <= self.packed.words * LONGEST_ENTRY && (MOST_OF_A_ROW..=2 * SIDE).contains(&self.spaced)
    }

    fn could_be_sparse_frame(&self, text: &str) -> bool {
        self.characters.has(b'|')
            && !self.characters.has(b',')
            && self.narrow < MOST_OF_A_ROW
            && self.spaced >= self.words
            && (BOX_SIDE - 1..SIDE).contains(&bar_columns(text).take(SIDE).count())
    }

    /// How many cells it has, if it has any. A spreadsheet may add a thousand empty columns to a row.
    pub fn size(&self) -> usize {
        let is_padded_row = self.spaced > LONG_RUN && (self.ends_early || self.words == 0);
        if is_padded_row { SIDE } else { self.spaced.max(self.packed.length) }
    }

    pub fn is_packed(&self) -> bool {
        self.packed.length > self.spaced && self.narrow < HALF_A_ROW
    }

    /// Whether it has nothing but strokes, like a rule or a row of empty cells. Dots and question marks are never rules.
    pub fn is_drawing(&self) -> bool {
        const NO_STROKES: Characters = Characters::ALLOWED.without(Characters::of("_:")).with(Characters::of("?"));
        let marks = self.characters.without(SEPARATORS);
        !marks.meets(NO_STROKES) && marks.len() < MOST_STROKES
    }
}

/// `**12**`, `null` and `1.2e+01` take more room than what they mean.
fn stands_for_narrow_mark(word: &str) -> bool {
    mark_in(word).len() <= NARROW || is_word_for_nothing(word)
}
