//! Checks a 16x16 sudoku.
