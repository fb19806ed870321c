//! The parts that messages are made of.

use crate::rules::{Position, SIDE, Unit, UnitKind};
use crate::text::{glyphs, is_space, start_of};
use std::borrow::Cow;
use std::fmt;

/// A message never quotes more characters of the text than this at a time.
const LONGEST_QUOTE: usize = 20;

/// Characters that show as nothing, or that would rearrange or recolour the message around them.
pub fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(u32::from(character), 0xa0 | 0xad | 0x61c | 0x200b | 0x200c | 0x200e | 0x200f | 0x2028..=0x202f | 0x2060..=0x206f | 0xfeff)
}

fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// A short piece of the user's text: bare if it is plainly one word, else in quotes.
pub fn quote(text: &str) -> Cow<'_, str> {
    if (1..=LONGEST_QUOTE).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return text.into();
    }
    let mut quoted = String::from('"');
    // A letter counts once with its accent, so that both ways of storing it are cut at the same place.
    let end = glyphs(text).nth(LONGEST_QUOTE).map_or(text.len(), |glyph| start_of(text, glyph)).min(4 * LONGEST_QUOTE);
    for (at, character) in text.char_indices() {
        match character {
            _ if at >= end => {
                quoted.push('…');
                break;
            }
            '\t' => quoted.push(' '),
            _ if is_invisible(character) => quoted += &format!("<{}>", code_point(character)),
            _ => quoted.push(character),
        }
    }
    (quoted + "\"").into()
}

/// An entry as a message quotes it: cut short, with controls spelled out, and with the code point of a character that
/// could pass for another.
///
/// ```
/// # use hexadoku_validator::*;
/// assert_eq!(quote_entry("A"), "A");
/// assert_eq!(quote_entry("\u{1b}"), r#""<U+001B>""#);
/// ```
pub fn quote_entry(entry: &str) -> String {
    let mut odd = entry.chars().filter(|&character| !character.is_ascii() && !is_invisible(character));
    match (odd.next(), odd.next()) {
        (Some(only), None) => format!("{} ({})", quote(entry), code_point(only)),
        _ => quote(entry).into(),
    }
}

/// A character, with its code point if it could be taken for another.
pub fn character(character: char) -> String {
    let quoted = quote(character.encode_utf8(&mut [0; 4])).into_owned();
    match character {
        ' '..='~' => quoted,
        _ if is_invisible(character) => format!("the invisible character {}", code_point(character)),
        _ => format!("{quoted} ({})", code_point(character)),
    }
}

/// A sentence that names the first character outside ASCII, or nothing.
pub fn oddity(text: &str) -> String {
    let is_frame = |odd: char| matches!(u32::from(odd), 0x2500..=0x257f) || is_space(odd);
    let odd = text.chars().find(|&odd| !odd.is_ascii_graphic() && !is_frame(odd));
    odd.map(|odd| format!(" It contains {}.", character(odd))).unwrap_or_default()
}

/// What comes before each item of "a, b and c".
pub fn joint(index: usize, count: usize, first: &'static str, last: &'static str) -> &'static str {
    match index {
        0 => first,
        _ if index + 1 == count => last,
        _ => ", ",
    }
}

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// In words, so that it stands apart from the entry before it: "7 three times".
pub fn times(count: usize) -> &'static str {
    const FROM_TWO: [&str; SIDE - 1] = [
        "twice",
        "three times",
        "four times",
        "five times",
        "six times",
        "seven times",
        "eight times",
        "nine times",
        "ten times",
        "eleven times",
        "twelve times",
        "thirteen times",
        "fourteen times",
        "fifteen times",
        "sixteen times",
    ];
    FROM_TWO[count - 2]
}

/// Shows as "Row 3".
pub struct Named(pub Unit);

impl fmt::Display for Named {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let kind = match self.0.kind {
            UnitKind::Row => "Row",
            UnitKind::Column => "Column",
            UnitKind::Box => "Box",
        };
        write!(formatter, "{kind} {}", self.0.number)
    }
}

/// "5, column 9", to follow "row" or "Row".
pub fn cell(cell: usize) -> String {
    let Position { row, column } = Position::of(cell);
    format!("{row}, column {column}")
}
