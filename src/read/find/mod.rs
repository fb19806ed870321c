//! Stage 2: which records are cells, and where each grid of a text starts and ends.

pub mod grids;
