//! The ways in which a line divides into cells.

use super::frame;
use crate::read::MOST_CELLS;
use crate::text::{Glyphs, after, before, between, end_of, first_char, is_space, spanning, trim};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Style {
    Tabs,
    Commas,
    Semicolons,
    #[default]
    Spaces,
    /// Spaces, with bars between the boxes.
    Boxes,
    /// A bar between every two cells.
    Bars,
    /// Bars between the boxes, and each cell at its own place in its box, so that a space can be an empty cell.
    Frame,
    Characters,
    /// Any separators in any number. It cannot tell an empty cell, so it is the last resort.
    Loose,
}

/// Where two styles fit equally well, the earlier one is taken.
pub const STYLES: [Style; 9] = {
    use Style::*;
    [Tabs, Commas, Semicolons, Spaces, Boxes, Bars, Frame, Characters, Loose]
};

// The kinds of character that shape a layout, as bits.
pub const SPACE: u8 = 1;
const TAB: u8 = 2;
pub const COMMA: u8 = 4;
pub const SEMICOLON: u8 = 8;
pub const BAR: u8 = 16;
pub const BRACKET: u8 = 32;
const QUOTE: u8 = 64;
pub const DELIMITERS: u8 = TAB | COMMA | SEMICOLON | BAR;
/// One bar may be an entry; more are layout.
const SEVERAL_BARS: u8 = 128;

pub fn kind(glyph: &str) -> u8 {
    static ASCII_KINDS: [u8; 128] = {
        let (mut kinds, mut byte) = ([0; 128], 0u8);
        while byte < 128 {
            kinds[byte as usize] = kind_of(byte as char);
            byte += 1;
        }
        kinds
    };
    match *glyph.as_bytes() {
        [byte @ 0..128] => ASCII_KINDS[usize::from(byte)],
        _ => kind_of(first_char(glyph)),
    }
}

const fn kind_of(character: char) -> u8 {
    match character {
        '\t' => SPACE | TAB,
        ',' | '，' => COMMA,
        ';' => SEMICOLON,
        '|' | '¦' | '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '｜' => BAR,
        '[' | ']' | '{' | '}' | '(' | ')' => BRACKET,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => QUOTE,
        _ if is_space(character) => SPACE,
        _ => 0,
    }
}

/// The kinds of character in a text.
pub fn kinds(text: &str) -> u8 {
    Visible(text).map(kind).fold(0, |kinds, kind| kinds | kind | if kinds & kind & BAR != 0 { SEVERAL_BARS } else { 0 })
}

/// Glyphs, without the escape sequences that colour a terminal.
pub struct Visible<'a>(pub &'a str);

impl<'a> Iterator for Visible<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        if let [b' '..=b'~' | b'\t', 0..128, ..] = self.0.as_bytes() {
            let glyph = between(self.0, 0, 1);
            self.0 = between(self.0, 1, self.0.len());
            return Some(glyph);
        }
        while let [0x1b, b'[', rest @ ..] = self.0.as_bytes() {
            let Some(last) = rest.iter().take(32).position(u8::is_ascii_alphabetic) else { break };
            self.0 = after(self.0, last + 3);
        }
        let mut glyphs = Glyphs(self.0);
        let glyph = glyphs.next();
        self.0 = glyphs.0;
        glyph
    }
}

impl Style {
    /// Whether a line with these kinds of character could be in this style and no simpler one.
    pub fn suits(self, kinds: u8) -> bool {
        let needed = match self {
            Self::Tabs => TAB,
            Self::Commas => COMMA,
            Self::Semicolons => SEMICOLON,
            Self::Spaces => return kinds & (SPACE | SEVERAL_BARS) == SPACE,
            Self::Boxes | Self::Bars | Self::Frame => BAR,
            Self::Loose => COMMA | BRACKET,
            Self::Characters => return true,
        };
        kinds & needed != 0
    }

    pub fn cells(self, line: &str) -> Vec<&str> {
        match self {
            Self::Tabs => split(line, TAB, BAR),
            Self::Commas => split(line, COMMA, BAR | BRACKET),
            Self::Semicolons => split(line, SEMICOLON, BAR),
            Self::Spaces => split(line, 0, SPACE),
            Self::Boxes => split(line, 0, SPACE | BAR),
            Self::Bars => split(line, BAR, 0),
            Self::Frame => frame::cells(line),
            Self::Characters => characters(line),
            Self::Loose => split(line, 0, SPACE | BAR | COMMA | BRACKET),
        }
    }
}

/// Between two `delimiters` lies a cell, if only an empty one; `gaps` merely keep cells apart.
pub fn split(line: &str, delimiters: u8, gaps: u8) -> Vec<&str> {
    let mut cells = Vec::with_capacity(20);
    let mut glyphs = Visible(line);
    let (mut cell, mut field, mut is_field_empty) = (None, line, delimiters != 0);
    while cells.len() < MOST_CELLS {
        let glyph = glyphs.next();
        let kind = glyph.map_or(u8::MAX, kind);
        if kind & (delimiters | gaps) != 0 {
            if let Some((first, last)) = cell.take() {
                cells.push(unquote(spanning(line, first, last)));
                is_field_empty = false;
            }
            if kind & delimiters != 0 {
                if is_field_empty {
                    cells.push(before(after(field, usize::from(field.starts_with(' '))), 0));
                }
                (field, is_field_empty) = (glyphs.0, true);
            }
        }
        let Some(mut glyph) = glyph else { break };
        if kind & (delimiters | gaps | SPACE) == 0 {
            let first = cell.map_or(glyph, |(first, _)| first);
            let closing = || Visible(glyphs.0).take(80).find(|next| *next == glyph);
            if let Some(closing) = (kind == QUOTE && cell.is_none()).then(closing).flatten() {
                (glyph, glyphs.0) = (closing, after(line, end_of(line, closing)));
            }
            cell = Some((first, glyph));
        }
    }
    cells
}

/// A cell without the quotes around it, or Markdown's stars for bold.
fn unquote(cell: &str) -> &str {
    if let [b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'.', ..] = cell.as_bytes() {
        return cell;
    }
    let (first, last) = (first_char(cell), cell.chars().next_back().unwrap_or_default());
    let inner = match cell.as_bytes() {
        [b'*', b'*', inner, .., b'*', b'*'] if *inner != b'*' => cell.get(2..cell.len() - 2),
        _ if kind_of(first) & kind_of(last) == QUOTE => cell.get(first.len_utf8()..cell.len() - last.len_utf8()),
        _ => None,
    };
    inner.map_or(cell, trim)
}

fn characters(line: &str) -> Vec<&str> {
    let mut cells = Vec::with_capacity(20);
    for glyph in Visible(line).filter(|glyph| kind(glyph) & (SPACE | BAR) == 0).take(MOST_CELLS) {
        // Phones and word processors turn three full stops into one character.
        for _ in 0..if glyph == "…" { 3 } else { 1 } {
            cells.push(glyph);
        }
    }
    // A short word in front of a whole row is one cell, which may prove to be its label.
    if let [label, next, ..] = split(line, 0, SPACE | BAR)[..] {
        let length = Visible(label).count();
        if (2..=3).contains(&length) && cells.len() >= length + 14 && next.len() > 3 {
            cells.drain(1..length);
            cells[0] = label;
        }
    }
    cells
}
