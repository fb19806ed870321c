//! Whether a stretch of text looks like cells, in whatever dialect. If it does, it is never skipped.

use super::dialects::{DELIMITERS, SEPARATORS};
use super::split::places;
use super::tokens::tokens;
use crate::alphabet::{NARROW, is_word_for_nothing};
use crate::rules::{BOX_SIDE, CELLS, Characters, LONGEST_ENTRY, SIDE};
use crate::text::between;

/// The fewest cells that are a piece of a grid.
pub const HALF_A_ROW: usize = SIDE / 2;
/// No prose has so many narrow words together.
const MOST_OF_A_ROW: usize = SIDE - BOX_SIDE;
/// More cells than this on one line are a grid or what is left of one, never rows.
pub const LONG_RUN: usize = 5 * SIDE;
/// A grid of any size has fewer different marks than this, and an encoded file has more.
pub const MOST_MARKS: usize = 3 * SIDE;
/// A rule is drawn with fewer different characters than this, unlike a row of symbols.
const MOST_STROKES: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Texture {
    pub characters: Characters,
    pub words: usize,
    pub glyphs: usize,
    /// The most words or empty fields in succession that are narrow.
    pub narrow: usize,
    /// The same, of those that are short enough for entries.
    pub spaced: usize,
    /// The glyphs in the longest word or succession of equally long words, as in `70E9 C625`. Sixteen count as longest.
    pub packed: usize,
    /// A bit for the hash of each word, and one for each glyph of the packed words.
    word_bits: u128,
    packed_bits: u128,
    packed_words: usize,
    packed_hash: u32,
    /// Whether all its words are within the first two rows' worth of fields.
    ends_early: bool,
    is_sparse_frame: bool,
}

impl Texture {
    pub fn of(text: &str) -> Self {
        let (mut texture, mut tokens) = (Self::default(), tokens(text));
        let (mut narrow, mut spaced, mut is_field_empty) = (0, 0, true);
        let (mut start, mut length, mut hash, mut bits) = (0, 0, 0u32, 0);
        let (mut block_length, mut blocks, mut block_bits) = (0, 0, 0);
        loop {
            let token = tokens.next();
            token.inspect(|token| texture.characters.insert(token.plain));
            if let Some(token) = token.filter(|token| !SEPARATORS.has(token.plain)) {
                let glyph = between(text, token.start, token.end);
                let code = glyph.bytes().fold(0, mix);
                start = if length == 0 { token.start } else { start };
                (length, hash, bits) =
                    (length + if glyph == "…" { 3 } else { 1 }, mix(hash, code as u8), bits | bit(code));
                continue;
            }
            let ends_field = token.is_some_and(|token| DELIMITERS.has(token.plain));
            if length > 0 || ends_field && is_field_empty {
                let word = || between(text, start, token.map_or(text.len(), |token| token.start));
                narrow = if length <= NARROW || is_word_for_nothing(word()) { narrow + 1 } else { 0 };
                spaced = if length <= LONGEST_ENTRY { spaced + 1 } else { 0 };
                (texture.narrow, texture.spaced) = (texture.narrow.max(narrow), texture.spaced.max(spaced));
            }
            is_field_empty = ends_field || is_field_empty && length == 0;
            if length > 0 {
                (texture.words, texture.glyphs) = (texture.words + 1, texture.glyphs + length);
                texture.word_bits |= bit(hash);
                texture.ends_early = texture.spaced <= 2 * SIDE;
                (blocks, block_bits) = if length == block_length { (blocks + 1, block_bits | bits) } else { (1, bits) };
                let packed = if length > NARROW { blocks * length } else { 0 };
                if packed == SIDE
                    || packed > texture.packed && (texture.packed != SIDE || blocks > 1 || packed > LONG_RUN)
                {
                    (texture.packed, texture.packed_bits, texture.packed_words) = (packed, block_bits, blocks);
                    texture.packed_hash = hash;
                }
                (block_length, length, hash, bits) = (length, 0, 0, 0);
            }
            if token.is_none() {
                let could_be_frame = texture.characters.has(b'|') && texture.narrow < MOST_OF_A_ROW;
                texture.is_sparse_frame =
                    could_be_frame && texture.spaced >= texture.words && places(text).len() == SIDE;
                return texture;
            }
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
        let marks = self.characters.without(SEPARATORS);
        !marks.meets(Characters::ALLOWED.without(Characters::of("_")).with(Characters::of("?")))
            && marks.len() < MOST_STROKES
    }

    /// Words and packed rows can pass for prose, so they count only if the lines nearby are made of the same marks.
    pub fn looks_like_cells<'a>(&self, nearby: impl Iterator<Item = &'a Self> + Clone) -> bool {
        let is_long_run = |it: &Self| it.packed > LONG_RUN && it.packed_bits.count_ones() as usize <= MOST_MARKS;
        let is_borne_out = |bits: fn(&Self) -> u128, quarters: u32, is_alike: &dyn Fn(&Self) -> bool| {
            let alike = nearby.clone().filter(|other| is_alike(other));
            let known = alike.clone().fold(0, |all, other| all | bits(other));
            alike.count() > 1 && 4 * (bits(self) & known).count_ones() > quarters * bits(self).count_ones()
        };
        // A comment mark or a label may stand beside the cells.
        let is_alone = |words: usize| self.words <= words + 1;
        if self.is_drawing() {
            false
        } else if self.narrow >= MOST_OF_A_ROW
            || self.is_sparse_frame
            || self.spaced > LONG_RUN && self.words > LONG_RUN && self.word_bits.count_ones() as usize <= MOST_MARKS
        {
            true
        } else if is_long_run(self) {
            // A line of dots that is no whole grid shows progress.
            self.packed_bits.count_ones() > 1 || self.packed == CELLS
        } else if self.spaced >= SIDE - 1 || self.narrow >= HALF_A_ROW && is_alone(self.narrow) {
            is_borne_out(|it| it.word_bits, 2, &|other| other.spaced >= HALF_A_ROW)
        } else if self.packed >= HALF_A_ROW && (self.packed == SIDE || is_alone(self.packed_words)) {
            // A word that comes again and again, such as `Solution`, is a title.
            let is_unlike = |other: &Self| other.packed_hash != self.packed_hash;
            let is_row = self.packed == SIDE && is_alone(self.packed_words);
            is_borne_out(|it| it.packed_bits, 3, &|other| other.packed == self.packed && (is_row || is_unlike(other)))
                || nearby.clone().any(|other| is_long_run(other) && self.packed_bits & !other.packed_bits == 0)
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

fn bit(hash: u32) -> u128 {
    1 << (hash % u128::BITS)
}
