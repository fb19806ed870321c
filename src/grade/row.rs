//! One judgement as a row of a table.

use crate::finding::Status;
use crate::judge::Judgement;
use crate::options::{Format, Input, Options};
use crate::report::{Locator, Note, NoteCode, Report, Span, counted};
use crate::settings::Settings;
use crate::solve::is_dead_end;

/// The verdict on one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Grade<'a> {
    /// Its place among the text's grids, from 1. Echoes and puzzles count too.
    pub grid: usize,
    /// How many grids the whole text holds.
    pub grid_count: usize,
    /// As in a report.
    pub status: Status,
    /// The word for a table.
    pub verdict: Verdict,
    /// Why, in one line. For a valid grid it is what the notes say, which is usually nothing.
    pub reason: String,
    /// Whether it breaks no rule, and yet cannot be finished.
    pub is_dead_end: bool,
    /// Whether it is the puzzle over again.
    pub is_echo: bool,
    /// Whether to count it as wrong. An unfinished grid is, if it answers a puzzle or is a dead end.
    pub is_wrong: bool,
    /// Those that qualify the verdict: the doubtful ones, and `task-judge-disagrees`.
    pub notes: Vec<Note>,
    /// The part of the text that it is about. A board has none.
    pub span: Option<Span>,
    /// In a text of pairs, the part that holds its puzzle.
    pub puzzle_span: Option<Span>,
    /// Its cells, and all its problems and notes.
    #[cfg_attr(for_js, serde(skip))]
    pub report: Report<'a>,
}

/// A status as a table shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "UPPERCASE"))]
#[strum(serialize_all = "UPPERCASE")]
pub enum Verdict {
    /// It is full, and no rule is broken.
    Valid,
    /// A rule is broken, or it is no grid. In the task's format, so is an unfinished grid.
    Invalid,
    /// Cells are empty, and no rule is broken so far.
    Incomplete,
}

/// Makes the rows of one text, in order.
pub struct Grader<'a> {
    locator: Locator<'a>,
    grid_count: usize,
}

impl<'a> Grader<'a> {
    pub fn new(input: Input<'a>, options: &Options, grid_count: usize) -> Self {
        Self { locator: Locator::new(input, options.span_unit), grid_count }
    }

    /// Promises that no later row is about anything before this part.
    pub fn skip_to(&mut self, part: &str) {
        self.locator.skip_to(part);
    }

    pub fn span(&self, part: &str) -> Option<Span> {
        self.locator.clone().span(part)
    }

    pub fn grade(&self, grid: usize, judgement: &Judgement<'a>, settings: &Settings) -> Grade<'a> {
        let grid_count = self.grid_count;
        let report = Report { grid_count, ..Report::new(judgement, self.locator.clone()).under(settings) };
        let (status, is_echo) = (report.status, judgement.is_echo());
        let is_dead_end = status == Status::Incomplete && is_dead_end(judgement);
        let verdict = match status {
            Status::Valid => Verdict::Valid,
            Status::Incomplete if settings.options.format != Format::Task => Verdict::Incomplete,
            _ => Verdict::Invalid,
        };
        let qualifies = |note: &&Note| note.doubtful || note.code == NoteCode::TaskJudgeDisagrees;
        let notes: Vec<Note> = report.notes.iter().filter(qualifies).cloned().collect();
        let reason = match status {
            Status::Valid => notes.iter().map(|note| note.message.as_str()).collect::<Vec<_>>().join(" "),
            Status::Incomplete if is_echo && !is_dead_end => "The grid only echoes the puzzle.".into(),
            Status::Incomplete => unfinished(judgement.grid.empty_cells().count(), is_dead_end),
            Status::Invalid | Status::Unreadable => first_cause(&report),
        };
        // Without a puzzle, an unfinished grid may be a puzzle itself.
        let is_wrong =
            verdict == Verdict::Invalid || verdict == Verdict::Incomplete && (is_dead_end || settings.puzzle.is_some());
        let (span, puzzle_span) = (report.span, None);
        Grade {
            grid,
            grid_count,
            status,
            verdict,
            reason,
            is_dead_end,
            is_echo,
            is_wrong,
            notes,
            span,
            puzzle_span,
            report,
        }
    }
}

fn unfinished(empty: usize, is_dead_end: bool) -> String {
    let prospect = if is_dead_end { " It can no longer be finished." } else { "" };
    format!("The grid is unfinished, with {} left to fill.{prospect}", counted(empty, "cell", "cells"))
}

/// In a text that is no grid, a repeat may be a mere consequence of what is wrong with its shape.
fn first_cause(Report { status, problems, .. }: &Report) -> String {
    let of_shape = problems.iter().find(|problem| *status == Status::Unreadable && problem.cells.is_empty());
    of_shape.or(problems.first()).map(|problem| problem.message.clone()).unwrap_or_default()
}
