//! Stage 1: from a text to records, and the shape of each.

mod fences;
pub mod fields;
pub mod mark_set;
pub mod records;
pub mod shape;
pub mod tokens;
