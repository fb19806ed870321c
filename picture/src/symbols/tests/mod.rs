//! The steps that the public API cannot reach alone. `tests/picture` reads whole pictures.

mod agreement;
mod choices;
