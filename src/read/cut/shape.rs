//! Whether a stretch of text looks like cells, by counts that hold in any dialect. If it does, it is never skipped.

use super::tokens::{Token, tokens};
use crate::alphabet::{NARROW, is_word_for_nothing};
use crate::read::divide::dialects::{DELIMITERS, SEPARATORS};
use crate::read::divide::split::{bare, places};
use crate::read::limits::{HALF_A_ROW, LONG_RUN, MOST_MARKS, MOST_OF_A_ROW, MOST_SLIPS};
use crate::rules::{BOX_SIDE, CELLS, Characters, LONGEST_ENTRY, SIDE};
use crate::text::between;

/// A rule is drawn with fewer different characters than this, unlike a row of symbols.
const MOST_STROKES: usize = 6;
/// How many of its words, or of its glyphs, a line must share with its neighbours, in percent.
const SHARED_WORDS: usize = 50;
const SHARED_GLYPHS: usize = 75;
/// The side of the smallest table that is told from prose, and how many more rows must be near to show that it is one.
const SMALLEST_TABLE: usize = 6;
const FEWEST_LIKE_ROWS: usize = 3;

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
    /// The glyphs in the longest word or succession of equally long words, as in `70E9 C625`. Sixteen count as longest.
    pub packed: usize,
    packed_words: usize,
    /// A rough set of its words, and one of the packed glyphs: each is in it as the low bits of its hash.
    word_set: Characters,
    packed_set: Characters,
    /// Hashes of its first word, of the last packed word, and of all words in their order.
    first_hash: u32,
    packed_hash: u32,
    hash: u32,
    /// Whether all its words are within the first two rows' worth of fields.
    ends_early: bool,
    is_sparse_frame: bool,
}

/// A word, or a succession of equally long words, as far as it has been read.
#[derive(Clone, Copy, Default)]
struct Word {
    start: usize,
    length: usize,
    hash: u32,
    glyphs: Characters,
}

impl Word {
    #[inline]
    fn add(&mut self, text: &str, token: Token) {
        let (mut code, mut length) = (token.plain, 1);
        if token.end - token.start > 1 {
            let glyph = between(text, token.start, token.end);
            (code, length) = (glyph.bytes().fold(0, mix) as u8, if glyph == "…" { "...".len() } else { 1 });
        }
        self.start = if self.length == 0 { token.start } else { self.start };
        (self.length, self.hash) = (self.length + length, mix(self.hash, code));
        self.glyphs.insert(low_bits(code.into()));
    }
}

impl Shape {
    pub fn of(text: &str) -> Self {
        let (mut shape, mut tokens) = (Self::default(), tokens(text));
        let (mut narrow, mut spaced, mut bars, mut is_field_empty) = (0, 0, 0, true);
        let (mut word, mut block, mut blocks) = (Word::default(), Word::default(), 0);
        loop {
            let token = tokens.next();
            token.inspect(|token| shape.characters.insert(token.plain));
            if let Some(token) = token.filter(|token| !SEPARATORS.has(token.plain)) {
                word.add(text, token);
                continue;
            }
            let ends_field = token.is_some_and(|token| DELIMITERS.has(token.plain));
            if word.length > 0 || ends_field && is_field_empty {
                let written = || between(text, word.start, token.map_or(text.len(), |token| token.start));
                let is_narrow =
                    word.length <= NARROW || bare(written()).len() <= NARROW || is_word_for_nothing(written());
                narrow = if is_narrow { narrow + 1 } else { 0 };
                spaced = if is_narrow || word.length <= LONGEST_ENTRY { spaced + 1 } else { 0 };
                (shape.narrow, shape.spaced) = (shape.narrow.max(narrow), shape.spaced.max(spaced));
                shape.fields += 1;
            }
            is_field_empty = ends_field || is_field_empty && word.length == 0;
            if word.length > 0 {
                let goes_on = word.length == block.length;
                blocks = if goes_on { blocks + 1 } else { 1 };
                block = if goes_on { Word { glyphs: word.glyphs.with(block.glyphs), ..word } } else { word };
                shape.add(&block, blocks);
                word = Word::default();
            }
            let Some(token) = token else { break };
            bars += usize::from(token.plain == b'|');
        }
        // A row of entries such as `0110 1011 …` has equally long words too.
        let is_of_entries = shape.packed <= shape.packed_words * LONGEST_ENTRY;
        if is_of_entries && (MOST_OF_A_ROW..=2 * SIDE).contains(&shape.spaced) {
            shape.packed = 0;
        }
        let could_be_frame = (BOX_SIDE - 1..SIDE).contains(&bars) && shape.narrow < MOST_OF_A_ROW;
        let is_all_cells = shape.spaced >= shape.words && !shape.characters.has(b',');
        shape.is_sparse_frame = could_be_frame && is_all_cells && places(text).len() == SIDE;
        shape
    }

    /// Counts a word, which is the last of so many that are equally long.
    #[inline]
    fn add(&mut self, word: &Word, alike: usize) {
        self.first_hash = if self.words == 0 { word.hash } else { self.first_hash };
        (self.words, self.glyphs) = (self.words + 1, self.glyphs + word.length);
        self.hash = mix(self.hash, word.hash as u8);
        self.word_set.insert(low_bits(word.hash));
        self.ends_early = self.spaced <= 2 * SIDE;
        let packed = if word.length > NARROW { alike * word.length } else { 0 };
        if packed == SIDE || packed > self.packed && (self.packed != SIDE || alike > 1 || packed > LONG_RUN) {
            (self.packed, self.packed_words, self.packed_set, self.packed_hash) =
                (packed, alike, word.glyphs, word.hash);
        }
    }

    /// How many cells it has, if it has any. A spreadsheet may add a thousand empty columns to a row.
    pub fn size(&self) -> usize {
        let is_padded_row = self.spaced > LONG_RUN && (self.ends_early || self.words == 0);
        if is_padded_row { SIDE } else { self.spaced.max(self.packed) }
    }

    pub fn is_packed(&self) -> bool {
        self.packed > self.spaced && self.narrow < HALF_A_ROW
    }

    /// Whether it has nothing but strokes, like a rule or a row of empty cells. Dots and question marks are never rules.
    pub fn is_drawing(&self) -> bool {
        const NO_STROKES: Characters = Characters::ALLOWED.without(Characters::of("_:")).with(Characters::of("?"));
        let marks = self.characters.without(SEPARATORS);
        !marks.meets(NO_STROKES) && marks.len() < MOST_STROKES
    }

    fn is_packed_run(&self) -> bool {
        self.packed > LONG_RUN && self.packed_set.len() <= MOST_MARKS
    }

    pub fn looks_like_cells(&self, nearby: &[&Self]) -> bool {
        !self.is_drawing() && (self.is_surely_cells() || self.is_spaced_like(nearby) || self.is_packed_like(nearby))
    }

    /// `7 0 E 9 C 6 2 5 3 8 1 F`, a frame, or much of a grid on one line: no prose looks so.
    fn is_surely_cells(&self) -> bool {
        let is_spaced_run =
            self.spaced.min(self.words) > LONG_RUN && (HALF_A_ROW..=MOST_MARKS).contains(&self.word_set.len());
        // A line of dots that is no whole grid shows progress.
        let is_packed_run = self.is_packed_run() && (self.packed_set.len() > 1 || self.packed == CELLS);
        self.narrow >= MOST_OF_A_ROW || self.is_sparse_frame || is_spaced_run || is_packed_run
    }

    /// `cat dog fox …` or the `5 3 . . 7 . . . .` of a 9x9 could be prose, but not among lines of the same kind.
    fn is_spaced_like(&self, nearby: &[&Self]) -> bool {
        let shares_words =
            |is_witness: &dyn Fn(&Self) -> bool| self.is_borne_out(nearby, |it| it.word_set, SHARED_WORDS, is_witness);
        let is_like_row = |other: &Self| other.narrow == self.narrow && other.hash != self.hash;
        let is_in_table = || nearby.iter().filter(|other| is_like_row(other)).count() >= FEWEST_LIKE_ROWS;
        let is_wide = |other: &Self| other.spaced >= HALF_A_ROW;
        if self.narrow >= HALF_A_ROW && (is_in_table() || self.has_little_but(self.narrow) && shares_words(&is_wide)) {
            true
        } else if self.spaced >= SIDE - 1 {
            shares_words(&|other| is_wide(other) && other.hash != self.hash)
        } else if self.spaced >= MOST_OF_A_ROW && self.has_little_but(self.spaced) {
            // The lines of a log share their words too, but they all start alike.
            shares_words(&|other| is_wide(other) && other.first_hash != self.first_hash)
        } else {
            self.narrow >= SMALLEST_TABLE
                && self.has_little_but(self.narrow)
                && is_in_table()
                && shares_words(&is_like_row)
        }
    }

    /// `70E9C625381FBA4D` among equally long words of the same glyphs, or a piece of a grid beside one on a single line.
    fn is_packed_like(&self, nearby: &[&Self]) -> bool {
        let is_alone = self.has_little_but(self.packed_words);
        // A word that comes again and again, such as `Solution`, is a title.
        let is_witness = |other: &Self| {
            other.packed == self.packed && (self.packed == SIDE && is_alone || other.packed_hash != self.packed_hash)
        };
        let has_few_marks = self.packed > SIDE && self.packed_set.len() <= SIDE + MOST_SLIPS;
        let is_piece_of = |other: &&Self| {
            other.is_packed_run()
                && (has_few_marks || self.packed_set.without(other.packed_set.with(Characters::of("."))).is_empty())
        };
        (HALF_A_ROW..=LONG_RUN).contains(&self.packed)
            && (self.packed == SIDE || is_alone)
            && (self.is_borne_out(nearby, |it| it.packed_set, SHARED_GLYPHS, &is_witness)
                || nearby.iter().any(is_piece_of))
    }

    /// Whether it has no more than these words and one other, such as a comment mark or a label.
    fn has_little_but(&self, words: usize) -> bool {
        self.words <= words + 1
    }

    /// Whether two or more witnesses nearby have, between them, this share of one of its sets.
    fn is_borne_out(
        &self,
        nearby: &[&Self],
        set: fn(&Self) -> Characters,
        percent: usize,
        is_witness: &dyn Fn(&Self) -> bool,
    ) -> bool {
        let witnesses = nearby.iter().filter(|other| is_witness(other));
        let (count, unknown) =
            witnesses.fold((0, set(self)), |(count, rest), other| (count + 1, rest.without(set(other))));
        count > 1 && 100 * unknown.len() < (100 - percent) * set(self).len()
    }
}

/// A step of the FNV hash.
fn mix(hash: u32, byte: u8) -> u32 {
    const PRIME: u32 = 0x0100_0193;
    (hash ^ u32::from(byte)).wrapping_mul(PRIME)
}

fn low_bits(hash: u32) -> u8 {
    hash as u8 & 0x7f
}
