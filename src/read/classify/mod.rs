//! Stage 4: what kind of line each record is in one layout.

pub mod gaps;
pub mod heading;
pub mod kinds;
pub mod line;
pub mod list;
pub mod page;
