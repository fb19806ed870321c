//! A text in which each puzzle is followed by its answer. One missing answer must not shift every pair after it, so
//! each grid is first asked whether it is the next puzzle.

use super::lost::{Gap, Lines};
use super::row::{Grade, Grader};
use crate::finding::{Kind, Status};
use crate::judge::Judgement;
use crate::options::{Format, Input, Options};
use crate::piece::{Piece, pieces};
use crate::puzzle::puzzle_of;
use crate::read::Sheet;
use crate::rules::CELLS;
use crate::settings::Settings;
use crate::text::{between, end_of, first_line, is_most, spanning, start_of, trim};
use std::collections::VecDeque;
use std::iter::Peekable;

/// So many changed givens are no slip. Two puzzles of 60 givens each differ in about 13.
const FEWEST_CHANGED_BY_ANOTHER_PUZZLE: usize = 6;

pub struct Pairs<'a> {
    text: &'a str,
    options: Options<'a>,
    grids: Peekable<Box<dyn Iterator<Item = Candidate<'a>> + 'a>>,
    grader: Grader<'a>,
    lines: Lines<'a>,
    /// The puzzle that waits for its answer.
    puzzle: Option<Candidate<'a>>,
    last_pair: Option<Pair<'a>>,
    /// Whether one puzzle was answered twice in succession. If so, it is no echo when it comes again.
    repeats_puzzles: bool,
    ready: VecDeque<Grade<'a>>,
}

/// A grid that may be a puzzle or an answer.
struct Candidate<'a> {
    piece: Piece<'a>,
    /// From its first cell to its last, or all of a text that has none.
    cells: &'a str,
    is_readable: bool,
    has_empty_cells: bool,
}

struct Pair<'a> {
    puzzle: Candidate<'a>,
    answer_cells: &'a str,
    is_on_one_line: bool,
}

impl<'a> Candidate<'a> {
    fn of(piece: Piece<'a>, settings: &Settings<'a>) -> Self {
        let judgement = piece.judge(settings);
        let (text, mut written) = (piece.text(), piece.sheet.cells.iter().flatten());
        let cells =
            written.next().map_or(trim(text), |first| spanning(text, first, written.next_back().unwrap_or(first)));
        let is_readable = judgement.status() != Status::Unreadable;
        Self { piece, cells, is_readable, has_empty_cells: is_readable && judgement.grid.cells.contains(&None) }
    }

    fn is_full(&self) -> bool {
        self.is_readable && !self.has_empty_cells
    }

    fn has_same_marks(&self, other: &Self) -> bool {
        self.has_empty_cells && self.piece.sheet.cells == other.piece.sheet.cells
    }

    /// Whether a later grid starts on the line that this one starts on.
    fn shares_line_with(&self, later: &Self, text: &str) -> bool {
        let way = between(text, start_of(text, self.cells), start_of(text, later.cells));
        first_line(way).len() == way.len()
    }
}

impl<'a> Iterator for Pairs<'a> {
    type Item = Grade<'a>;

    fn next(&mut self) -> Option<Grade<'a>> {
        while let Some(grid) = self.ready.is_empty().then(|| self.grids.next()).flatten() {
            let number = grid.piece.number;
            match self.puzzle.take() {
                Some(puzzle) => self.meet(puzzle, grid),
                None => {
                    self.report_lost_records(Some(&grid), number);
                    self.puzzle = Some(grid);
                }
            }
            if self.grids.peek().is_none() {
                match self.puzzle.take() {
                    Some(puzzle) => self.give_up_on(puzzle),
                    None => self.report_lost_records(None, number + 1),
                }
            }
        }
        self.ready.pop_front()
    }
}

impl<'a> Pairs<'a> {
    pub fn of(text: &'a str, options: &Options<'a>) -> Self {
        // The task's format holds one grid, so the text is always cut as auto cuts it.
        let pieces = pieces(text.into(), Format::Auto);
        let count = pieces.len();
        let alone = Settings { options: Options { format: Format::Auto, ..*options }, puzzle: None };
        let grids: Box<dyn Iterator<Item = _>> = Box::new(pieces.map(move |piece| Candidate::of(piece, &alone)));
        Self {
            text,
            options: *options,
            grids: grids.peekable(),
            grader: Grader::new(text.into(), options, count),
            lines: Lines::of(text, count / 2),
            puzzle: None,
            last_pair: None,
            repeats_puzzles: false,
            ready: VecDeque::new(),
        }
    }

    /// Settles whether the grid after a puzzle is its echo, the next puzzle or its answer.
    fn meet(&mut self, puzzle: Candidate<'a>, grid: Candidate<'a>) {
        let mut settings = Settings {
            options: Options { format: Format::Auto, ..self.options },
            puzzle: Some(puzzle_of(puzzle.piece.input, &puzzle.piece.sheet, &self.options)),
        };
        let mut judgement = grid.piece.judge(&settings);
        let (next, is_on_one_line) = (self.grids.peek(), puzzle.shares_line_with(&grid, self.text));
        let opens_line = !is_on_one_line && next.is_some_and(|next| grid.shares_line_with(next, self.text));
        let leads_full_grid = grid.has_empty_cells && next.is_some_and(Candidate::is_full);
        if leads_full_grid && judgement.is_echo() && !opens_line {
            self.puzzle = Some(puzzle);
            return;
        }
        if opens_line
            || grid.has_empty_cells && changes_most_givens(&judgement)
            || leads_full_grid && !puzzle.is_readable
        {
            self.give_up_on(puzzle);
            self.puzzle = Some(grid);
            return;
        }

        if self.options.format == Format::Task {
            settings.options = self.options;
            judgement = Judgement::of(grid.piece.input, &settings);
        }
        let bad_puzzle = judgement.sheet.faults.iter_mut().find(|fault| matches!(fault.kind, Kind::BadPuzzle));
        bad_puzzle.into_iter().for_each(|fault| fault.at = first_line(puzzle.cells));
        self.grader.skip_to(puzzle.piece.text());
        let puzzle_span = self.grader.span(puzzle.piece.text());
        self.ready.push_back(Grade { puzzle_span, ..self.grader.grade(grid.piece.number, &judgement, &settings) });
        self.repeats_puzzles |= self.is_last_puzzle(&puzzle);
        self.last_pair = Some(Pair { puzzle, answer_cells: grid.cells, is_on_one_line });
    }

    fn is_last_puzzle(&self, grid: &Candidate) -> bool {
        self.last_pair.as_ref().is_some_and(|last| grid.has_same_marks(&last.puzzle))
    }

    /// A puzzle that was just answered is an echo, unless it has a record of its own. A text that is no grid keeps its
    /// own reason.
    fn give_up_on(&mut self, puzzle: Candidate<'a>) {
        let is_record = self.repeats_puzzles || self.last_pair.as_ref().is_some_and(|last| last.is_on_one_line);
        if self.is_last_puzzle(&puzzle) && !is_record {
            return;
        }
        let settings = Settings { options: Options { format: Format::Auto, ..self.options }, puzzle: None };
        let mut judgement = puzzle.piece.judge(&settings);
        if puzzle.is_readable {
            judgement.sheet.faults.clear();
            judgement.sheet.assumed.clear();
            judgement.sheet.fault(Kind::NoAnswer, first_line(puzzle.cells));
        }
        self.grader.skip_to(puzzle.piece.text());
        self.ready.push_back(self.grader.grade(puzzle.piece.number, &judgement, &settings));
    }

    /// Those between the last pair and the next grid, if any. They take the number that would be the next.
    fn report_lost_records(&mut self, next: Option<&Candidate<'a>>, number: usize) {
        let (text, last) = (self.text, self.last_pair.as_ref());
        let start = last.map_or(0, |last| end_of(text, last.answer_cells));
        let end = next.map_or(text.len(), |next| start_of(text, next.cells));
        let gap = Gap { text: between(text, start, end), follows_grid: last.is_some(), precedes_grid: next.is_some() };
        let opens_line = next.zip(self.grids.peek()).is_some_and(|(next, after)| next.shares_line_with(after, text));
        let is_data_set = opens_line || last.is_some_and(|last| last.is_on_one_line);
        for line in self.lines.lost_records(&gap, is_data_set) {
            let settings = Settings::default();
            let judgement = Judgement::of_sheet(Input::Text(line), Sheet::refused(Kind::LostRecord, line), &settings);
            self.ready.push_back(self.grader.grade(number, &judgement, &settings));
        }
    }
}

/// `judgement` is of a grid against the puzzle before it.
fn changes_most_givens(Judgement { grid, .. }: &Judgement) -> bool {
    let shared = || (0..CELLS).filter(|&cell| grid.cells[cell].is_some() && grid.given(cell).is_some());
    let changed = shared().filter(|&cell| !grid.keeps_given(cell)).count();
    changed >= FEWEST_CHANGED_BY_ANOTHER_PUZZLE && is_most(changed, shared().count())
}
