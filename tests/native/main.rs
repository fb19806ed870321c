//! The crate's tests, in one binary so that they link once.

mod answers;
mod any_text;
mod blanks;
mod completing;
mod decorations;
mod editing;
mod foreign;
mod grading;
mod grids;
mod guesses;
mod laws;
mod layouts;
mod messages;
mod mistakes;
mod oracle;
mod pastes;
mod reading;
mod repairing;
mod reviewing;
mod samples;
mod sat;
mod scripts;
mod snapshots;
mod spoilers;
mod verdicts;
mod writers;
