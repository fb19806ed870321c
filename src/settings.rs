//! The options with their puzzle read, so that it is read once for any number of grids.

use crate::options::Options;
use crate::rules::Characters;

#[derive(Default)]
pub struct Settings<'a> {
    pub options: Options<'a>,
    /// The puzzle, or a sentence on why it cannot be used.
    pub puzzle: Option<Result<Puzzle<'a>, String>>,
}

pub struct Puzzle<'a> {
    /// Those that its cells hold: sixteen at most.
    pub entries: Vec<&'a str>,
    /// Indices of `entries`, in reading order.
    pub givens: Vec<Option<usize>>,
    /// The mark of its empty cells.
    pub blank: Option<&'a str>,
    /// What its list of usable characters allows, if it has one.
    pub list: Option<Characters>,
    /// The sentences of its doubtful notes.
    pub doubts: Vec<String>,
}

impl<'a> Settings<'a> {
    pub fn sound_puzzle(&self) -> Option<&Puzzle<'a>> {
        self.puzzle.as_ref()?.as_ref().ok()
    }

    /// Whether the caller said anything of the grid that its text does not.
    pub fn go_beyond_text(&self) -> bool {
        self.puzzle.is_some() || self.options.entries.is_some()
    }
}
