//! A text in which each puzzle is followed by its answer. One missing answer must not shift every pair after it, so
//! each grid is first asked whether it is the next puzzle.

use super::lost::{Gap, Lines, tells_of_failure};
use super::row::{Grade, Grader};
use crate::finding::{Kind, Status};
use crate::judge::Judgement;
use crate::options::{Format, Input, Options};
use crate::piece::{Piece, pieces};
use crate::puzzle::puzzle_of;
use crate::read::Sheet;
use crate::settings::Settings;
use crate::text::{between, end_of, first_line, start_of};
use std::collections::VecDeque;
use std::iter::Peekable;

pub struct Pairs<'a> {
    text: &'a str,
    options: Options<'a>,
    /// For a grid by itself.
    alone: Settings<'a>,
    grids: Peekable<Box<dyn Iterator<Item = Piece<'a>> + 'a>>,
    grader: Grader<'a>,
    lines: Lines<'a>,
    /// The puzzle that waits for its answer.
    puzzle: Option<Piece<'a>>,
    last_pair: Option<Pair<'a>>,
    /// Whether one puzzle was answered twice in succession. If so, it is no echo when it comes again.
    repeats_puzzles: bool,
    ready: VecDeque<Grade<'a>>,
}

struct Pair<'a> {
    puzzle: Piece<'a>,
    answer_cells: &'a str,
    is_on_one_line: bool,
}

impl<'a> Iterator for Pairs<'a> {
    type Item = Grade<'a>;

    fn next(&mut self) -> Option<Grade<'a>> {
        while let Some(grid) = self.ready.is_empty().then(|| self.grids.next()).flatten() {
            let number = grid.number;
            match self.puzzle.take() {
                Some(puzzle) => self.meet(puzzle, grid),
                None => {
                    self.report_lost_records(Some(&grid), number);
                    self.puzzle = Some(grid);
                }
            }
            if self.grids.peek().is_none() {
                match self.puzzle.take() {
                    Some(puzzle) => self.give_up_on(puzzle, None),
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
        let grids: Box<dyn Iterator<Item = _>> = Box::new(pieces);
        Self {
            text,
            options: *options,
            alone: Settings { options: Options { format: Format::Auto, ..*options }, puzzle: None },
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
    fn meet(&mut self, puzzle: Piece<'a>, grid: Piece<'a>) {
        let mut settings = Settings {
            options: self.alone.options,
            puzzle: Some(puzzle_of(puzzle.input, &puzzle.sheet, &self.options)),
        };
        let mut judgement = grid.judge(&settings);
        let (next, is_on_one_line) = (self.grids.peek(), puzzle.shares_line_with(&grid, self.text));
        let opens_line = !is_on_one_line && next.is_some_and(|next| grid.shares_line_with(next, self.text));
        let is_unfinished = has_empty_cells(&judgement) && is_readable(&grid.judge(&self.alone));
        let leads_full_grid = is_unfinished && next.is_some_and(|next| is_full(&next.judge(&self.alone)));
        let has_failed = || tells_of_failure(self.text_between(&puzzle, Some(&grid)));
        if leads_full_grid && judgement.is_echo() && !opens_line && !has_failed() {
            self.puzzle = Some(puzzle);
            return;
        }
        if opens_line
            || judgement.is_echo() && has_failed()
            || is_unfinished && judgement.is_of_other_puzzle()
            || leads_full_grid && !is_readable(&puzzle.judge(&self.alone))
        {
            self.give_up_on(puzzle, Some(&grid));
            self.puzzle = Some(grid);
            return;
        }

        if self.options.format == Format::Task {
            settings.options = self.options;
            judgement = Judgement::of(grid.input, &settings);
        }
        let bad_puzzle = judgement.sheet.faults.iter_mut().find(|fault| matches!(fault.kind, Kind::BadPuzzle));
        bad_puzzle.into_iter().for_each(|fault| fault.at = first_line(puzzle.cells()));
        self.grader.skip_to(puzzle.text());
        let puzzle_span = self.grader.span(puzzle.text());
        self.ready.push_back(Grade { puzzle_span, ..self.grader.grade(grid.number, &judgement, &settings) });
        self.repeats_puzzles |= self.is_last_puzzle(&puzzle);
        self.last_pair = Some(Pair { puzzle, answer_cells: grid.cells(), is_on_one_line });
    }

    fn text_between(&self, grid: &Piece, next: Option<&Piece>) -> &'a str {
        let end = next.map_or(self.text.len(), |next| start_of(self.text, next.cells()));
        between(self.text, end_of(self.text, grid.cells()), end)
    }

    fn is_last_puzzle(&self, grid: &Piece) -> bool {
        self.last_pair.as_ref().is_some_and(|last| grid.sheet.cells == last.puzzle.sheet.cells)
    }

    /// A puzzle that was just answered is an echo, unless it has a record of its own or a failure follows it. A text
    /// that is no grid keeps its own reason.
    fn give_up_on(&mut self, puzzle: Piece<'a>, next: Option<&Piece>) {
        let is_record = self.repeats_puzzles
            || tells_of_failure(self.text_between(&puzzle, next))
            || self.last_pair.as_ref().is_some_and(|last| last.is_on_one_line);
        let mut judgement = puzzle.judge(&self.alone);
        if self.is_last_puzzle(&puzzle) && judgement.status() == Status::Incomplete && !is_record {
            return;
        }
        if is_readable(&judgement) {
            judgement.sheet.faults.clear();
            judgement.sheet.assumed.clear();
            judgement.sheet.fault(Kind::NoAnswer, first_line(puzzle.cells()));
        }
        self.grader.skip_to(puzzle.text());
        self.ready.push_back(self.grader.grade(puzzle.number, &judgement, &self.alone));
    }

    /// Those between the last pair and the next grid, if any. They take the number that would be the next.
    fn report_lost_records(&mut self, next: Option<&Piece<'a>>, number: usize) {
        let (text, last) = (self.text, self.last_pair.as_ref());
        let start = last.map_or(0, |last| end_of(text, last.answer_cells));
        let end = next.map_or(text.len(), |next| start_of(text, next.cells()));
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

fn is_readable(judgement: &Judgement) -> bool {
    judgement.status() != Status::Unreadable
}

fn has_empty_cells(judgement: &Judgement) -> bool {
    judgement.grid.cells.contains(&None)
}

fn is_full(judgement: &Judgement) -> bool {
    is_readable(judgement) && !has_empty_cells(judgement)
}
