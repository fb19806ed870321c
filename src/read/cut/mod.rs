//! Stage 1: from a text to records, and the shape of each.

pub mod records;
pub mod shape;
pub mod tokens;
pub mod fields;
mod fences;
pub mod mark_set;
