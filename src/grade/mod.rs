//! From a text of answers to the rows of a table: which grids get a verdict, against which puzzle, and why.

mod lost;
mod pairs;
mod row;

pub use pairs::Pairs;
pub use row::{Grade, Verdict};

use crate::options::Input;
use crate::piece::pieces;
use crate::settings::Settings;
use row::Grader;

/// A solver may print the puzzle before its answer or after it. Only in a text with no answer does that get a row.
pub fn answers<'a>(input: Input<'a>, settings: Settings<'a>) -> impl Iterator<Item = Grade<'a>> {
    let pieces = pieces(input, settings.options.format);
    let (count, mut has_answer) = (pieces.len(), false);
    let mut grader = Grader::new(input, &settings.options, count);
    pieces.filter_map(move |piece| {
        let number = piece.number;
        grader.skip_to(piece.text());
        let judgement = piece.into_judgement(&settings);
        if judgement.is_echo() && (has_answer || number < count) {
            return None;
        }
        has_answer = true;
        Some(grader.grade(number, &judgement, &settings))
    })
}
