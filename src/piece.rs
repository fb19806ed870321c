//! The grids of a text, each read by itself.

use crate::judge::Judgement;
use crate::options::{Format, Input};
use crate::read::{Sheet, read};
use crate::settings::Settings;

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

    pub fn judge(&self, settings: &Settings<'a>) -> Judgement<'a> {
        Judgement::of_sheet(self.input, self.sheet.clone(), settings)
    }

    pub fn into_judgement(self, settings: &Settings<'a>) -> Judgement<'a> {
        Judgement::of_sheet(self.input, self.sheet, settings)
    }
}
