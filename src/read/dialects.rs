//! The ways in which a row divides into cells. To read another, add a row to `DIALECTS`.

use super::cut::tokens::CLOSING_TAG;
use crate::rules::Characters;

pub struct Dialect {
    /// Ends the sentence "The grid was read as rows with …".
    pub name: &'static str,
    pub cells: Cells,
    /// Between two of these lies a cell, if only an empty one.
    pub delimiters: Characters,
    /// These merely keep cells apart.
    pub gaps: Characters,
    /// The dialect is tried only on rows that have one of these.
    pub signs: Characters,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cells {
    /// Each is what stands between two delimiters or gaps.
    Words,
    /// The same, but with commas as gaps, so that an empty field would go unseen.
    LooseWords,
    /// The same, but with `||` as one delimiter, as in MediaWiki.
    BetweenDoubledBars,
    /// Each is one character.
    Packed,
    /// Each has its own place between the bars of its box, so that a space can be an empty cell.
    Placed,
}

/// Of two that read a grid equally well, the earlier is taken.
pub const DIALECTS: &[Dialect] = &[
    delimited("tabs between the cells", "\t", "|"),
    delimited("commas between the cells", ",", "|[]{}()"),
    delimited("semicolons between the cells", ";", "|"),
    SPACES,
    delimited("bars between the cells", "|", ""),
    Dialect { cells: Cells::BetweenDoubledBars, ..delimited("doubled bars between the cells", "|", "") },
    spaced("bars between the boxes", Cells::Words, " \t|", "|"),
    PACKED,
    spaced("a frame, in which a space may be an empty cell", Cells::Placed, " \t|", "|"),
    delimited("tags around the cells", CLOSING_TAG, "[]"),
    delimited("ampersands between the cells", "&", "{}"),
    spaced("colons or exclamation marks between the boxes", Cells::Words, " \t|:!", ":!"),
    spaced("stars between the boxes", Cells::Words, " \t*", "*"),
    spaced("spaces, commas or brackets between the cells", Cells::LooseWords, " \t|,[]{}()", ",[{("),
];

pub const PACKED: Dialect = spaced("one character to a cell", Cells::Packed, " \t|", "");
pub const SPACES: Dialect = spaced("spaces between the cells", Cells::Words, " \t", " \t\n");

const fn delimited(name: &'static str, delimiter: &str, gaps: &str) -> Dialect {
    let (delimiters, gaps) = (Characters::of(delimiter), Characters::of(gaps).with(Characters::of("\n")));
    Dialect { name, cells: Cells::Words, delimiters, gaps, signs: delimiters }
}

const fn spaced(name: &'static str, cells: Cells, gaps: &str, signs: &str) -> Dialect {
    let gaps = Characters::of(gaps).with(WHITE_SPACE);
    Dialect { name, cells, delimiters: Characters::NONE, gaps, signs: Characters::of(signs) }
}

pub const WHITE_SPACE: Characters = Characters::of(" \t\n").with(Characters::of(CLOSING_TAG));
pub const QUOTES: Characters = Characters::of("\"'`");
pub const BRACKETS: Characters = Characters::of("[]{}()");

/// The delimiters of all dialects.
pub const DELIMITERS: Characters = {
    let (mut all, mut at) = (Characters::NONE, 0);
    while at < DIALECTS.len() {
        all = all.with(DIALECTS[at].delimiters);
        at += 1;
    }
    all
};

/// Whatever keeps cells apart in some dialect.
pub const SEPARATORS: Characters = DELIMITERS.with(WHITE_SPACE).with(BRACKETS).with(QUOTES);

impl Dialect {
    /// The delimiters that a writer can type: not a tag.
    pub fn written_delimiters(&self) -> Characters {
        self.delimiters.without(Characters::of(CLOSING_TAG))
    }

    pub fn has_bars(&self) -> bool {
        self.signs.has(b'|')
    }
}
