//! The words and the empty fields of a text, if the separators of all dialects held at once.

use super::mark_set::MarkSet;
use super::tokens::{Token, Tokens, tokens};
use crate::read::dialects::{DELIMITERS, SEPARATORS};
use crate::rules::Characters;
use crate::text::between;

/// A word, or nothing between two delimiters.
#[derive(Clone, Copy, Default)]
pub struct Field {
    pub start: usize,
    pub end: usize,
    /// In glyphs.
    pub length: usize,
    hash: u32,
    /// The codes of its glyphs.
    pub glyphs: MarkSet,
}

pub struct Fields<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    /// Whether no word has come since the last delimiter.
    is_open: bool,
    /// What the tokens so far stand for.
    pub characters: Characters,
}

pub fn fields(text: &str) -> Fields<'_> {
    Fields { text, tokens: tokens(text), is_open: true, characters: Characters::NONE }
}

impl Iterator for Fields<'_> {
    type Item = Field;

    #[inline]
    fn next(&mut self) -> Option<Field> {
        let mut field = Field::default();
        for token in &mut self.tokens {
            self.characters.insert(token.plain);
            if !SEPARATORS.has(token.plain) {
                field.add(self.text, token);
                continue;
            }
            let is_delimiter = DELIMITERS.has(token.plain);
            if field.length > 0 || is_delimiter && self.is_open {
                self.is_open = is_delimiter;
                return Some(field);
            }
            self.is_open |= is_delimiter;
        }
        (field.length > 0).then_some(field)
    }
}

impl Field {
    /// The word as a member of a `MarkSet`. A single glyph has the same code as it has among packed ones.
    pub fn code(&self) -> u8 {
        if self.length == 1 { self.hash as u8 } else { code_of_hash(self.hash) }
    }

    /// The same for the word together with its place.
    pub fn code_at(&self, place: usize) -> u8 {
        code_of_hash(mix(self.hash, place as u8))
    }

    #[inline]
    fn add(&mut self, text: &str, token: Token) {
        let (mut code, mut length) = (token.plain, 1);
        if token.end - token.start > 1 {
            let glyph = between(text, token.start, token.end);
            (code, length) =
                if glyph == "…" { (b'.', "...".len()) } else { (code_of_hash(glyph.bytes().fold(0, mix)), 1) };
        }
        self.start = if self.length == 0 { token.start } else { self.start };
        (self.end, self.length, self.hash) = (token.end, self.length + length, mix(self.hash, code));
        self.glyphs.insert(code);
    }
}

/// A step of the FNV hash.
fn mix(hash: u32, byte: u8) -> u32 {
    const PRIME: u32 = 0x0100_0193;
    hash.wrapping_mul(PRIME) ^ u32::from(byte)
}

/// From 128 on, by Fibonacci hashing.
fn code_of_hash(hash: u32) -> u8 {
    const GOLDEN_RATIO: u32 = 0x9e37_79b9;
    hash.wrapping_mul(GOLDEN_RATIO).to_be_bytes()[0] | 128
}
