//! Stage 3: how a dialect divides a record into cells.

pub mod decoration;
pub mod layout;
pub mod margins;
pub mod misfits;
pub mod remarks;
pub mod split;
