//! Checks a 16x16 sudoku and shows the one place to fix.
//!
//! ```
//! use hexadoku_validator::{Options, Status, check, repair, validate};
//!
//! let text = include_str!("../www/example.txt");
//! assert_eq!(validate(text), "VALID");
//!
//! let mistyped = text.replacen("8 F 6", "8 8 6", 1);
//! let report = check(&mistyped, &Options::default());
//! assert_eq!(report.status, Status::Invalid);
//! assert_eq!(report.problems[0].message, "Row 1 has 8 twice (columns 1 and 2) and no F.");
//! assert_eq!(repair(&mistyped, &Options::default()).text.as_deref(), Some(text));
//! ```
//!
//! Later releases may add codes, fields and variants, and may reword messages.

mod advice;
mod alphabet;
mod finding;
mod grade;
mod hint;
mod judge;
mod options;
mod piece;
mod puzzle;
mod read;
mod report;
mod review;
mod rules;
mod settings;
mod solve;
mod spoilers;
mod text;
mod verdict;
#[cfg(all(target_arch = "wasm32", feature = "wasm-verdict"))]
mod wasm;
mod write;

pub use advice::Advice;
pub use alphabet::{UsualAlphabet, usual_alphabets};
pub use finding::Status;
pub use grade::{Grade, Verdict};
pub use hint::{PencilMarks, Reason, Step, StepOutcome, Technique};
pub use options::{EntriesError, Format, Input, Options, SpanUnit};
#[doc(hidden)]
pub use read::trace;
pub use report::{Cell, Note, NoteCode, Problem, ProblemCode, Report, Span, quote_entry};
pub use review::{PaperCell, Review};
pub use rules::{Position, Unit, UnitKind};
pub use solve::{Change, Completion, CompletionOutcome, Mistake, Mistakes, MistakesOutcome, Repair, RepairOutcome};
pub use write::WriteError;

use judge::Judgement;
use piece::pieces;
use puzzle::settings_of;
use report::Locator;

/// The task's judge: `"VALID"` or `"INVALID"`, for a text in the task's format.
pub fn validate(text: &str) -> String {
    if is_valid(text) { "VALID" } else { "INVALID" }.into()
}

/// The verdict of [`validate`] as a `bool`.
pub fn is_valid(text: &str) -> bool {
    verdict::is_valid(text)
}

/// Judges one grid, with reasons and places.
pub fn check<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Report<'a> {
    let (input, settings) = (input.into(), settings_of(options));
    Report::new(&Judgement::of(input, &settings), Locator::new(input, options.span_unit)).under(&settings)
}

/// Judges each grid of a text, lazily. There is always one report at least, and in the task's format only one.
pub fn check_all<'a>(text: &'a str, options: &Options<'a>) -> impl ExactSizeIterator<Item = Report<'a>> + use<'a> {
    let (settings, mut locator) = (settings_of(options), Locator::new(Input::Text(text), options.span_unit));
    let pieces = pieces(Input::Text(text), options.format);
    let grid_count = pieces.len();
    pieces.map(move |piece| {
        locator.skip_to(piece.text());
        Report { grid_count, ..Report::new(&piece.into_judgement(&settings), locator.clone()).under(&settings) }
    })
}

/// Gives each answer in a text its verdict and a reason in one line, lazily. There is always one at least.
/// A grid that only echoes the puzzle is passed over, unless the text has no other.
pub fn grade<'a, In: Into<Input<'a>>>(
    input: In,
    options: &Options<'a>,
) -> impl Iterator<Item = Grade<'a>> + use<'a, In> {
    grade::answers(input.into(), settings_of(options))
}

/// Grades a text in which each puzzle is followed by its answer. Those puzzles take the place of [`Options::puzzle`].
pub fn grade_pairs<'a>(text: &'a str, options: &Options<'a>) -> impl Iterator<Item = Grade<'a>> + use<'a> {
    grade::Pairs::of(text, options)
}

/// Runs the searches that suit a grid, and keeps back the right entries that would spoil it.
pub fn advise<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Advice {
    advice::advise(input.into(), settings_of(options))
}

/// Finds the fewest cells to change that make a full, invalid grid valid.
pub fn repair<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Repair {
    solve::repair(input.into(), &settings_of(options))
}

/// Finds out whether an unfinished grid can be finished, and in one way or several.
pub fn complete<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Completion {
    let input = input.into();
    solve::complete(&Judgement::of(input, &settings_of(options)).with_givens(), Locator::new(input, options.span_unit))
}

/// Finds the entries that must go before the grid can be finished, whether or not they break a rule yet.
pub fn find_mistakes<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Mistakes {
    solve::find_mistakes(&Judgement::of(input.into(), &settings_of(options)).with_givens())
}

/// Finds the easiest cell that a person could fill next, and the reasoning that leads there.
pub fn next_step<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Step {
    hint::next_step(&Judgement::of(input.into(), &settings_of(options)).with_givens())
}

/// For each cell in reading order, the entries that its row, column and box all lack. A filled cell has none, and an
/// unreadable input has no cells.
pub fn candidates<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Vec<Vec<String>> {
    hint::candidates(&Judgement::of(input.into(), &settings_of(options)).with_givens())
}

/// Takes a paper's printed cells as its puzzle, and names the cells that a person must look at before it is judged.
/// Of the options, only the entries count.
pub fn review_paper<'a>(cells: &[PaperCell<'a>; rules::CELLS], options: &Options<'a>) -> Review {
    review::review(cells, &settings_of(&Options { entries: options.entries, ..Options::default() }))
}

/// The text with one cell changed, in its own layout if that can hold the entry. An empty text is an empty grid.
///
/// # Errors
///
/// If the cell has no place in the text, or no layout would read the entry back as one.
pub fn set_cell(text: &str, at: Position, entry: Option<&str>, options: &Options) -> Result<String, WriteError> {
    write::set_cell(text, at, entry.unwrap_or_default(), &settings_of(options))
}

/// The grid in the task's format, with an unlisted mark in each empty cell.
///
/// # Errors
///
/// If the input is not one grid, or the task's format cannot spell its entries.
pub fn to_task_format<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Result<String, WriteError> {
    write::to_task_format(input.into(), &settings_of(options))
}
