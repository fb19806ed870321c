//! Stage 6: checks the chosen reading, and places its cells.

pub mod assemble;
pub mod check;
