//! Stage 6: checks each reading, and places the cells of the winner.

pub mod assemble;
pub mod check;
