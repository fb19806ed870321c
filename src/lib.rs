//! Checks a 16x16 sudoku and shows the one place to fix.
//!
//! An input is a text in any usual layout, or a board such as `[[u8; 16]; 16]`. State a board's entries, or
//! [a 0 may be taken for one](Input::Numbers).
//!
//! ```
//! use hexadoku_validator::{Options, Status, check};
//!
//! let mut board = [[0; 16]; 16];
//! (board[0][0], board[0][9]) = (16, 16);
//! let report = check(&board, &Options::default().with_alphabet("1-16").unwrap());
//! assert_eq!(report.status, Status::Invalid);
//! assert_eq!(report.problems[0].message, "Row 1 has 16 twice (columns 1 and 10).");
//! ```
//!
//! In the examples of the functions, `solved` is a valid grid in the task's format, whose first row starts `8 F 6`.
//!
//! With the feature `serde`, every result implements `Serialize`, in the form that JavaScript gets: fields are in
//! camelCase, variants in kebab-case, and an `at` becomes `row` and `column`.
//! A wasm program of your own should set `default-features = false`, which leaves out the exports to JavaScript.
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
///
/// ```
/// # use hexadoku_validator::*;
/// # let solved = include_str!("../www/example.txt");
/// assert_eq!(validate(solved), "VALID");
/// let (_list, rows) = solved.split_once('\n').unwrap();
/// assert_eq!(validate(rows), "INVALID"); // `check` needs no list
/// ```
pub fn validate(text: &str) -> String {
    if is_valid(text) { "VALID" } else { "INVALID" }.into()
}

/// The verdict of [`validate`] as a `bool`.
///
/// ```
/// # use hexadoku_validator::*;
/// # let solved = include_str!("../www/example.txt");
/// assert!(is_valid(solved));
/// ```
pub fn is_valid(text: &str) -> bool {
    verdict::is_valid(text)
}

/// Judges one grid, with reasons and places.
///
/// ```
/// # use hexadoku_validator::*;
/// # let solved = include_str!("../www/example.txt");
/// let typo = solved.replace("8 F 6", "8 8 6");
/// let report = check(&typo, &Options::default());
/// assert_eq!(report.status, Status::Invalid);
/// assert_eq!(report.problems[0].message, "Row 1 has 8 twice (columns 1 and 2) and no F.");
/// ```
pub fn check<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Report<'a> {
    let (input, settings) = (input.into(), settings_of(options));
    Report::new(&Judgement::of(input, &settings), Locator::new(input, options.span_unit)).under(&settings)
}

/// Judges each grid of a text, lazily. There is always one report at least, and in the task's format only one.
///
/// ```
/// # use hexadoku_validator::*;
/// # let solved = include_str!("../www/example.txt");
/// let both = format!("{solved}\n{}", solved.replace("8 F 6", "8 8 6"));
/// let statuses: Vec<_> = check_all(&both, &Options::default()).map(|report| report.status).collect();
/// assert_eq!(statuses, [Status::Valid, Status::Invalid]);
/// ```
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
///
/// ```
/// # use hexadoku_validator::*;
/// # let solved = include_str!("../www/example.txt");
/// let puzzle = solved.replace("8 F 6", ". . .");
/// let log = format!("{puzzle}\n{solved}");
/// let row = grade(&log, &Options::default().with_puzzle(&puzzle)).next().unwrap();
/// assert_eq!((row.grid, row.verdict), (2, Verdict::Valid));
/// ```
pub fn grade<'a, In: Into<Input<'a>>>(
    input: In,
    options: &Options<'a>,
) -> impl Iterator<Item = Grade<'a>> + use<'a, In> {
    grade::answers(input.into(), settings_of(options))
}

/// Grades a text in which each puzzle is followed by its answer. Those puzzles take the place of [`Options::puzzle`].
///
/// ```
/// # use hexadoku_validator::*;
/// # let solved = include_str!("../www/example.txt");
/// let puzzle = solved.replace("8 F 6", ". . .");
/// let log = format!("{puzzle}\n{solved}\n{puzzle}\n{}", solved.replace("8 F 6", "F 8 6"));
/// let verdicts: Vec<_> = grade_pairs(&log, &Options::default()).map(|row| row.verdict).collect();
/// assert_eq!(verdicts, [Verdict::Valid, Verdict::Invalid]);
/// ```
pub fn grade_pairs<'a>(text: &'a str, options: &Options<'a>) -> impl Iterator<Item = Grade<'a>> + use<'a> {
    grade::Pairs::of(text, options)
}

/// Runs the searches that suit a grid, and keeps back the right entries that would spoil it.
///
/// ```
/// # use hexadoku_validator::*;
/// # let solved = include_str!("../www/example.txt");
/// let advice = advise(&solved.replace("8 F 6", ". . ."), &Options::default());
/// assert!(advice.is_secret && advice.completion.cells.is_none());
/// ```
pub fn advise<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Advice {
    advice::advise(input.into(), settings_of(options))
}

/// Finds the fewest cells to change that make a full, invalid grid valid.
///
/// ```
/// # use hexadoku_validator::*;
/// # let solved = include_str!("../www/example.txt");
/// let mended = repair(&solved.replace("8 F 6", "8 8 6"), &Options::default());
/// assert_eq!(mended.changes[0].to, "F");
/// assert_eq!(mended.text.as_deref(), Some(solved));
/// ```
pub fn repair<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Repair {
    solve::repair(input.into(), &settings_of(options))
}

/// Finds out whether an unfinished grid can be finished, and in one way or several.
///
/// ```
/// # use hexadoku_validator::*;
/// # let solved = include_str!("../www/example.txt");
/// let completion = complete(&solved.replace("8 F 6", ". . ."), &Options::default());
/// assert_eq!(completion.outcome, CompletionOutcome::Unique);
/// assert_eq!(completion.cells.unwrap()[..3], ["8", "F", "6"]);
/// ```
pub fn complete<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Completion {
    let input = input.into();
    solve::complete(&Judgement::of(input, &settings_of(options)).with_givens(), Locator::new(input, options.span_unit))
}

/// Finds the entries that must go before the grid can be finished, whether or not they break a rule yet.
///
/// ```
/// # use hexadoku_validator::*;
/// # let solved = include_str!("../www/example.txt");
/// let mistakes = find_mistakes(&solved.replace("8 F 6", "F . ."), &Options::default());
/// assert_eq!(mistakes.cells[0].at, Position { row: 1, column: 1 });
/// assert_eq!(mistakes.cells[0].right.as_deref(), Some("8"));
/// ```
pub fn find_mistakes<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Mistakes {
    solve::find_mistakes(&Judgement::of(input.into(), &settings_of(options)).with_givens())
}

/// Gives a hint: the easiest cell that a person could fill next, and the reasoning that leads there.
///
/// ```
/// # use hexadoku_validator::*;
/// let mut board = [[0; 16]; 16];
/// board[0] = [1, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
/// let step = next_step(&board, &Options::default());
/// assert_eq!(step.messages[0], "Look at row 1.");
/// assert_eq!((step.cell, step.entry.as_deref()), (Some(Position { row: 1, column: 2 }), Some("2")));
/// ```
pub fn next_step<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Step {
    hint::next_step(&Judgement::of(input.into(), &settings_of(options)).with_givens())
}

/// For each cell in reading order, the entries that its row, column and box all lack. A filled cell has none. There
/// are no cells if the input is unreadable, or the fault is in its list.
///
/// ```
/// # use hexadoku_validator::*;
/// # let solved = include_str!("../www/example.txt");
/// assert_eq!(candidates(&solved.replace("8 F 6", "8 . 6"), &Options::default())[1], ["F"]);
/// ```
pub fn candidates<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Vec<Vec<String>> {
    hint::candidates(&Judgement::of(input.into(), &settings_of(options)).with_givens())
}

/// Takes a paper's printed cells as its puzzle, and names the cells that a person must look at before it is judged.
/// Of the options, only the entries count.
///
/// ```
/// # use hexadoku_validator::*;
/// let empty = PaperCell { entry: None, doubtful: false, written: false, certainty: 1.0, confirmed: false };
/// let mut cells = [empty; 256];
/// cells[1] = PaperCell { entry: Some("7"), doubtful: true, written: true, certainty: 0.4, ..empty };
/// assert_eq!(review_paper(&cells, &Options::default()).to_confirm, [Position { row: 1, column: 2 }]);
/// ```
pub fn review_paper<'a>(cells: &[PaperCell<'a>; rules::CELLS], options: &Options<'a>) -> Review {
    review::review(cells, &settings_of(&Options { entries: options.entries, ..Options::default() }))
}

/// The text with one cell changed, in its own layout if that can hold the entry. An empty text is an empty grid.
///
/// ```
/// # use hexadoku_validator::*;
/// # let solved = include_str!("../www/example.txt");
/// let edited = set_cell(solved, Position { row: 1, column: 2 }, Some("8"), &Options::default())?;
/// assert_eq!(edited, solved.replace("8 F 6", "8 8 6"));
/// # Ok::<(), WriteError>(())
/// ```
///
/// # Errors
///
/// If the cell has no place in the text, or no layout would read the entry back as one.
pub fn set_cell(text: &str, at: Position, entry: Option<&str>, options: &Options) -> Result<String, WriteError> {
    write::set_cell(text, at, entry.unwrap_or_default(), &settings_of(options))
}

/// The grid in the task's format, with an unlisted mark in each empty cell.
///
/// ```
/// # use hexadoku_validator::*;
/// # let solved = include_str!("../www/example.txt");
/// let csv = solved.split_once('\n').unwrap().1.replace(' ', ",");
/// assert_eq!(validate(&to_task_format(&csv, &Options::default())?), "VALID");
/// # Ok::<(), WriteError>(())
/// ```
///
/// # Errors
///
/// If the input is not one grid, or the task's format cannot spell its entries.
pub fn to_task_format<'a>(input: impl Into<Input<'a>>, options: &Options<'a>) -> Result<String, WriteError> {
    write::to_task_format(input.into(), &settings_of(options))
}
