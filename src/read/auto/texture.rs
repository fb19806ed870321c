//! Whether a stretch of text looks like cells, in whatever dialect. If it does, it is never skipped.

use super::dialects::{DELIMITERS, SEPARATORS};
use super::limits::{HALF_A_ROW, LONG_RUN, MOST_MARKS, MOST_OF_A_ROW};
use super::split::places;
use super::tokens::{Token, tokens};
use crate::alphabet::{NARROW, is_word_for_nothing};
use crate::rules::{BOX_SIDE, CELLS, Characters, LONGEST_ENTRY, SIDE};
use crate::text::between;

/// A rule is drawn with fewer different characters than this, unlike a row of symbols.
const MOST_STROKES: usize = 6;
/// How many of its words, or of its glyphs, a line must share with its neighbours, in percent.
const SHARED_WORDS: usize = 50;
const SHARED_GLYPHS: usize = 75;

#[derive(Clone, Copy, Default)]
pub struct Texture {
    pub characters: Characters,
    pub words: usize,
    /// The words and the empty fields.
    pub fields: usize,
    pub glyphs: usize,
    /// The most fields in succession that are narrow.
    pub narrow: usize,
    /// The same, of those that are short enough for entries.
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

impl Texture {
    pub fn of(text: &str) -> Self {
        let (mut texture, mut tokens) = (Self::default(), tokens(text));
        let (mut narrow, mut spaced, mut bars, mut is_field_empty) = (0, 0, 0, true);
        let (mut word, mut block, mut blocks) = (Word::default(), Word::default(), 0);
        loop {
            let token = tokens.next();
            token.inspect(|token| texture.characters.insert(token.plain));
            if let Some(token) = token.filter(|token| !SEPARATORS.has(token.plain)) {
                word.add(text, token);
                continue;
            }
            let ends_field = token.is_some_and(|token| DELIMITERS.has(token.plain));
            if word.length > 0 || ends_field && is_field_empty {
                let written = || between(text, word.start, token.map_or(text.len(), |token| token.start));
                narrow = if word.length <= NARROW || is_word_for_nothing(written()) { narrow + 1 } else { 0 };
                spaced = if word.length <= LONGEST_ENTRY { spaced + 1 } else { 0 };
                (texture.narrow, texture.spaced) = (texture.narrow.max(narrow), texture.spaced.max(spaced));
                texture.fields += 1;
            }
            is_field_empty = ends_field || is_field_empty && word.length == 0;
            if word.length > 0 {
                let goes_on = word.length == block.length;
                blocks = if goes_on { blocks + 1 } else { 1 };
                block = if goes_on { Word { glyphs: word.glyphs.with(block.glyphs), ..word } } else { word };
                texture.add(&block, blocks);
                word = Word::default();
            }
            let Some(token) = token else { break };
            bars += usize::from(token.plain == b'|');
        }
        // A row of entries such as `0110 1011 …` has equally long words too.
        let is_of_entries = texture.packed <= texture.packed_words * LONGEST_ENTRY;
        if is_of_entries && (MOST_OF_A_ROW..=2 * SIDE).contains(&texture.spaced) {
            texture.packed = 0;
        }
        let could_be_frame = (BOX_SIDE - 1..SIDE).contains(&bars) && texture.narrow < MOST_OF_A_ROW;
        let is_all_cells = texture.spaced >= texture.words && !texture.characters.has(b',');
        texture.is_sparse_frame = could_be_frame && is_all_cells && places(text).len() == SIDE;
        texture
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

    /// Words and packed rows can pass for prose, so they count only if two lines nearby are made of the same marks.
    pub fn looks_like_cells(&self, nearby: &[&Self]) -> bool {
        let is_borne_out = |set: fn(&Self) -> Characters, percent: usize, is_witness: &dyn Fn(&Self) -> bool| {
            let witnesses = nearby.iter().filter(|other| is_witness(other));
            let (count, unknown) =
                witnesses.fold((0, set(self)), |(count, rest), other| (count + 1, rest.without(set(other))));
            count > 1 && 100 * unknown.len() < (100 - percent) * set(self).len()
        };
        let has_words_of = |is_other: &dyn Fn(&Self) -> bool| {
            is_borne_out(|it| it.word_set, SHARED_WORDS, &|other| other.spaced >= HALF_A_ROW && is_other(other))
        };
        // A comment mark or a label may stand beside the cells.
        let is_alone = |words: usize| self.words <= words + 1;
        let is_spaced_run = self.spaced.min(self.words) > LONG_RUN && self.word_set.len() <= MOST_MARKS;
        if self.is_drawing() {
            false
        } else if self.narrow >= MOST_OF_A_ROW || self.is_sparse_frame || is_spaced_run {
            true
        } else if self.is_packed_run() {
            // A line of dots that is no whole grid shows progress.
            self.packed_set.len() > 1 || self.packed == CELLS
        } else if self.narrow >= HALF_A_ROW && is_alone(self.narrow) {
            has_words_of(&|_| true)
        } else if self.spaced >= SIDE - 1 {
            has_words_of(&|other| other.hash != self.hash)
        } else if self.spaced >= MOST_OF_A_ROW && is_alone(self.spaced) {
            // The lines of a log share their words too, but they all start alike.
            has_words_of(&|other| other.first_hash != self.first_hash)
        } else if self.packed >= HALF_A_ROW && (self.packed == SIDE || is_alone(self.packed_words)) {
            // A word that comes again and again, such as `Solution`, is a title.
            let is_row = self.packed == SIDE && is_alone(self.packed_words);
            let is_witness =
                |other: &Self| other.packed == self.packed && (is_row || other.packed_hash != self.packed_hash);
            is_borne_out(|it| it.packed_set, SHARED_GLYPHS, &is_witness)
                || nearby
                    .iter()
                    .any(|other| other.is_packed_run() && self.packed_set.without(other.packed_set).is_empty())
        } else {
            false
        }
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
