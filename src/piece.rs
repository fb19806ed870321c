//! The grids of a text, each read by itself.

use crate::judge::Judgement;
use crate::options::{Format, Input};
use crate::read::{Sheet, read};
use crate::settings::Settings;
use crate::text::{between, first_line, spanning, start_of, trim};

/// One grid with the text around it, read but not yet judged.
pub struct Piece<'a> {
    /// Counted from 1.
    pub number: usize,
    pub input: Input<'a>,
    pub sheet: Sheet<'a>,
}

/// There is one at least.
pub fn pieces(input: Input<'_>, format: Format) -> impl ExactSizeIterator<Item = Piece<'_>> {
    let mut whole = read(input, format);
    let texts = std::mem::take(&mut whole.pieces);
    (0..texts.len().max(1)).map(move |index| {
        let Some(&text) = texts.get(index) else {
            return Piece { number: 1, input, sheet: std::mem::take(&mut whole) };
        };
        let mut sheet = read(text.into(), format);
        if whole.lacks_lists {
            sheet.refuse_copy_as_list();
        }
        Piece { number: index + 1, input: text.into(), sheet }
    })
}

impl<'a> Piece<'a> {
    /// Empty for a board.
    pub fn text(&self) -> &'a str {
        self.input.text().unwrap_or_default()
    }

    /// From its first cell to its last, or all of a text that has none.
    pub fn cells(&self) -> &'a str {
        let (text, mut written) = (self.text(), self.sheet.cells.iter().flatten());
        written.next().map_or(trim(text), |first| spanning(text, first, written.next_back().unwrap_or(first)))
    }

    /// Whether a later grid of the same text starts on the line that this one starts on.
    pub fn shares_line_with(&self, later: &Self, text: &str) -> bool {
        let way = between(text, start_of(text, self.cells()), start_of(text, later.cells()));
        first_line(way).len() == way.len()
    }

    pub fn judge(&self, settings: &Settings<'a>) -> Judgement<'a> {
        Judgement::of_sheet(self.input, self.sheet.clone(), settings)
    }

    pub fn into_judgement(self, settings: &Settings<'a>) -> Judgement<'a> {
        Judgement::of_sheet(self.input, self.sheet, settings)
    }
}
