//! Stage 2: which records are cells, and where each grid of a text starts and ends.

pub mod evidence;
pub mod foreign;
pub mod missing;
pub mod pieces;
pub mod screen;
pub mod titles;
