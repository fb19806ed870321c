//! Solves a puzzle as a person would, and says why at each cell: `cargo run --example hints`.

use hexadoku_validator::{Options, WriteError, next_step, set_cell};

fn main() -> Result<(), WriteError> {
    let (mut text, options) = (include_str!("../www/start/puzzle.txt").to_string(), Options::default());
    loop {
        let step = next_step(&text, &options);
        step.messages.last().inspect(|answer| println!("{answer}"));
        for reason in &step.reasons {
            println!("  {}", reason.message);
        }
        let Some(cell) = step.cell else { return Ok(()) };
        text = set_cell(&text, cell, step.entry.as_deref(), &options)?;
    }
}
