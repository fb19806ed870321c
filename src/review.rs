//! The cells of a photographed paper that a person must still look at.
//!
//! The rules never choose a reading. They only excuse a person from looking at one that they would have forced anyway.

use crate::judge::Judgement;
use crate::options::Input;
use crate::rules::{CELLS, Position};
use crate::settings::Settings;
use crate::solve::Readings;

/// A less certain reading is asked about even if it is the right entry, since the paper may hold a wrong one that looks
/// like it. `docs/pictures.md` has the looks that this costs, and the mistakes that it misses.
const LEAST_CERTAINTY: f64 = 0.7;
/// An entry that is read in so many cells where it cannot be right, each more likely than not, is what other symbols
/// of this hand pass for. Where it would be right, it may then hide a mistake.
const HABIT_CELLS: usize = 3;
const HABIT_CERTAINTY: f64 = 0.5;

/// One cell, as a reader of pictures gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaperCell<'a> {
    /// An empty cell has none.
    pub entry: Option<&'a str>,
    /// Whether the reader by itself would have a person look at it.
    pub doubtful: bool,
    /// By hand, not printed.
    pub written: bool,
    /// The chance that `entry` is right.
    pub certainty: f64,
    /// Whether a person has compared `entry` with the paper.
    pub confirmed: bool,
}

/// What is left to do before a paper can be judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Review {
    /// The printed cells, as a board. There is none if nothing is handwritten, or nothing is printed.
    pub puzzle: Option<Vec<Option<String>>>,
    /// What a person must still compare with the paper, the likeliest misreading first. Answer all of it before
    /// the next review, which may raise more.
    pub to_confirm: Vec<Position>,
}

impl PaperCell<'_> {
    fn is_printed(&self) -> bool {
        self.entry.is_some() && !self.written
    }

    fn is_written(&self) -> bool {
        self.entry.is_some() && self.written
    }

    /// Only handwriting that is fairly clear can be excused.
    fn needs_look_anyway(&self) -> bool {
        let may_be_excused = self.is_written() && self.certainty >= LEAST_CERTAINTY;
        !self.confirmed && !may_be_excused && (self.doubtful || self.is_written())
    }
}

pub fn review(cells: &[PaperCell; CELLS], settings: &Settings) -> Review {
    let has_writing = cells.iter().any(PaperCell::is_written);
    let mut asked: Vec<usize> = (0..CELLS).filter(|&cell| cells[cell].needs_look_anyway()).collect();
    let mut readings = has_writing.then(|| weighed(cells, settings)).flatten();
    if let Some(readings) = &mut readings {
        let open = (0..CELLS).filter(|&cell| !cells[cell].confirmed && !cells[cell].needs_look_anyway());
        let lacks_support = |&cell: &usize| match cells[cell].is_written() {
            true => is_often_misread_as(cells[cell].entry, cells, readings) || !readings.is_forced(cell),
            false => readings.is_disputed(cell) && !readings.is_forced(cell),
        };
        asked.extend(open.filter(lacks_support));
    }
    asked.sort_by(|&a, &b| cells[a].certainty.total_cmp(&cells[b].certainty));
    asked.sort_by_key(|&cell| !readings.as_ref().is_some_and(|readings| readings.is_disputed(cell)));

    let printed = |cell: &PaperCell| cell.entry.filter(|_| !cell.written).map(String::from);
    let has_puzzle = has_writing && cells.iter().any(PaperCell::is_printed);
    Review {
        puzzle: has_puzzle.then(|| cells.iter().map(printed).collect()),
        to_confirm: asked.into_iter().map(Position::of).collect(),
    }
}

fn is_often_misread_as(entry: Option<&str>, cells: &[PaperCell; CELLS], readings: &Readings) -> bool {
    let is_alike = |it: &PaperCell| it.entry == entry && it.written && !it.confirmed && it.certainty >= HABIT_CERTAINTY;
    (0..CELLS).filter(|&cell| is_alike(&cells[cell]) && readings.is_against_puzzle(cell)).count() >= HABIT_CELLS
}

/// `None` while unclear print may yet settle the puzzle. Trusted before it, a clearly written mistake could lead to
/// another solution, and make every right entry a question.
fn weighed(cells: &[PaperCell; CELLS], settings: &Settings) -> Option<Readings> {
    let board = cells.map(|cell| cell.entry.unwrap_or_default());
    let mut readings = Readings::of(&Judgement::of(Input::Cells(&board), settings));
    let is_clear = |cell: usize| !cells[cell].needs_look_anyway();
    let is_clear_print = |cell: usize| cells[cell].is_printed() && is_clear(cell);
    let is_confirmed_print = |cell: usize| cells[cell].is_printed() && cells[cell].confirmed;
    if !readings.trust_puzzle(&is_clear_print) {
        if (0..CELLS).any(|cell| cells[cell].is_printed() && !is_clear(cell)) {
            return None;
        }
        readings.trust_most(&is_clear, [&is_clear_print, &is_confirmed_print]);
    }
    Some(readings)
}
