//! Stage 7: from the marks in the cells to entries and blanks.

pub mod blanks;
pub mod known;
pub mod marks;
pub mod matching;
