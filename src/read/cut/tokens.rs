//! A text as its layout sees it: each glyph, tag or command stands for one plain ASCII character.

use crate::alphabet::{NARROW, is_wordy};
use crate::read::limits::LONG_RUN;
use crate::rules::SIDE;
use crate::text::{after, before, end_of, first_char, glyphs, is_space};

/// What a closing tag such as `</td>` stands for.
pub const CLOSING_TAG: &str = "\u{3}";
pub const ESCAPE: u8 = 0x1b;
/// A `<` or an escape that is not closed within this many bytes is an ordinary character.
const LONGEST_MARKUP: usize = 1000;

#[derive(Clone, Copy)]
pub struct Token {
    /// `|` for `│`, a space for `<b>`, `a` for any letter outside ASCII, and so on.
    pub plain: u8,
    pub start: usize,
    pub end: usize,
}

/// The tokens of a text, without the escape sequences that colour a terminal.
#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    pub at: usize,
}

pub fn tokens(text: &str) -> Tokens<'_> {
    Tokens { text, at: 0 }
}

/// How far along a line its bars show.
pub fn bar_columns(line: &str) -> impl Iterator<Item = usize> {
    tokens(line).enumerate().filter(|(_, token)| token.plain == b'|').map(|(column, _)| column)
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        let (start, bytes) = (self.at, self.text.as_bytes());
        let plain = *bytes.get(start)?;
        // What follows may be an accent.
        if !IS_ITSELF[usize::from(plain)] || bytes.get(start + 1).is_some_and(|next| !next.is_ascii()) {
            return self.next_unusual();
        }
        self.at += 1;
        Some(Token { plain, start, end: self.at })
    }
}

impl Tokens<'_> {
    #[cold]
    fn next_unusual(&mut self) -> Option<Token> {
        loop {
            let (start, rest) = (self.at, Some(after(self.text, self.at)).filter(|rest| !rest.is_empty())?);
            let (plain, length) = markup(rest).unwrap_or_else(|| glyph(rest));
            self.at += length;
            if plain != ESCAPE {
                return Some(Token { plain, start, end: self.at });
            }
        }
    }
}

/// The bytes that stand for themselves and start no markup.
static IS_ITSELF: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < table.len() {
        table[byte] =
            matches!(byte as u8, b' '..=b'~' | b'\t' | b'\n') && !matches!(byte as u8, b'<' | b'&' | b'\\' | b'n');
        byte += 1;
    }
    table
};

fn glyph(text: &str) -> (u8, usize) {
    if let [plain @ b' '..=b'~', 0..=0x7f, ..] = *text.as_bytes() {
        return (plain, 1);
    }
    let first = first_char(text);
    // White space keeps cells apart even with an accent on it.
    let glyph = if is_space(first) { before(text, first.len_utf8()) } else { glyphs(text).next().unwrap_or_default() };
    let plain = match first {
        '\r' => b'\n',
        character @ (' '..='~' | '\t' | '\n') => character as u8,
        '，' | '、' => b',',
        '：' => b':',
        '¦' | '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '｜' => b'|',
        '“' | '”' => b'"',
        '‘' | '’' => b'\'',
        '·' | '…' => b'.',
        character if is_space(character) => b' ',
        character if character.is_control() || is_wordy(glyph) => b'a',
        _ => b'-',
    };
    (plain, glyph.len())
}

/// An escape sequence, a piece of HTML, a LaTeX command or a value of NumPy at the start of a text.
fn markup(text: &str) -> Option<(u8, usize)> {
    match text.as_bytes() {
        [ESCAPE, b'[', rest @ ..] => {
            let last = rest.iter().take(LONGEST_MARKUP).position(|byte| !matches!(byte, b'0'..=b'?'))?;
            rest[last].is_ascii_alphabetic().then_some((ESCAPE, "\x1b[".len() + last + 1))
        }
        [b'<', ..] => {
            let (plain, mut length) = tag(text)?;
            // `</b></td>` closes one cell, not two.
            while let Some((next, more)) = tag(after(text, length)).filter(|_| CLOSING_TAG.as_bytes() == [plain]) {
                if next != plain || !after(text, length).starts_with("</") {
                    break;
                }
                length += more;
            }
            Some((plain, length))
        }
        [b'n', b'p', b'.', ..] => numpy_value(text).map(|value| (b'a', end_of(text, value) + ")".len())),
        [b'&', ..] => {
            ["&nbsp;", "&#160;"].iter().find(|space| text.starts_with(**space)).map(|space| (b' ', space.len()))
        }
        [b'\\', b'\\' | b'n', ..] => Some((b'\n', 2)),
        [b'\\', name @ ..] => {
            let letters = name.iter().take_while(|byte| byte.is_ascii_lowercase()).count();
            (letters > 1).then_some((b' ', 1 + letters))
        }
        _ => None,
    }
}

/// The `8` of a text that starts with `np.int64(8)`.
pub fn numpy_value(text: &str) -> Option<&str> {
    let call = text.strip_prefix("np.")?;
    let length = call.bytes().take("float64('value')".len()).position(|byte| byte == b')')?;
    before(call, length).split_once('(').map(|(_, value)| value).filter(|value| !value.contains(['(', '[', ',']))
}

fn tag(text: &str) -> Option<(u8, usize)> {
    let inside = text.as_bytes().strip_prefix(b"<")?;
    let length = inside.iter().take(LONGEST_MARKUP).position(|byte| matches!(byte, b'<' | b'>'))?;
    let (inside, is_closed) = (&inside[..length], inside[length] == b'>');
    let name = inside.strip_prefix(b"/").unwrap_or(inside).split(|byte| !byte.is_ascii_alphabetic()).next()?;
    let is_named = |names: &[&str]| names.iter().any(|other| name.eq_ignore_ascii_case(other.as_bytes()));
    // As in `cat <<END`, above a line that starts with `>`.
    let is_here_document = inside.contains(&b'\n') && name.iter().all(u8::is_ascii_uppercase);
    let plain = match inside {
        _ if !is_closed
            || name.is_empty()
            || is_here_document
            || inside.split(|&byte| byte == b'"').skip(1).step_by(2).any(holds_cells) =>
        {
            return None;
        }
        _ if is_named(&["br"]) => b'\n',
        [b'/', ..] if is_named(&["tr", "row"]) => b']',
        _ if is_named(&["tr", "row"]) => b'[',
        [b'/', ..] | [.., b'/'] => CLOSING_TAG.as_bytes()[0],
        _ => b' ',
    };
    Some((plain, length + "<>".len()))
}

/// Whether the value of an attribute is a row or a grid, as in `<row cells="7 0 E …"/>`.
fn holds_cells(value: &[u8]) -> bool {
    let mut words = value.split(|byte| b" ,".contains(byte));
    let is_packed_row = value.len() == SIDE && !value.iter().any(u8::is_ascii_lowercase);
    is_packed_row
        || value.len() > LONG_RUN && words.clone().count() == 1
        || words.clone().count() >= SIDE && words.all(|word| word.len() <= NARROW)
}
