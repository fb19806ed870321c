//! The crate's tests, in one binary so that they link once.

mod blanks;
mod completing;
mod editing;
mod grids;
mod laws;
mod layouts;
mod messages;
mod oracle;
mod reading;
mod repairing;
mod verdicts;
mod writers;
