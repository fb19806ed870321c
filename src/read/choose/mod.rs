//! Stage 5: a role for each line, and the cheapest reading.

pub mod costs;
pub mod readings;
pub mod roles;
pub mod run;
pub mod table;
