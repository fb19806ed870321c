//! Checks an app's own board of numbers, and mends it: `cargo run --example board`.

use hexadoku_validator::{Options, check, repair};
use std::array::from_fn;

fn main() {
    // Each row is the first, shifted so that no column or box repeats.
    let mut board: [[u8; 16]; 16] = from_fn(|row| from_fn(|column| ((4 * row + row / 4 + column) % 16 + 1) as u8));
    let options = Options::default().with_alphabet("1-16").expect("a usual alphabet");
    println!("{:?}", check(&board, &options).status);

    board[4][8] = 7;
    for problem in check(&board, &options).problems {
        println!("{}", problem.message);
    }
    for change in repair(&board, &options).changes {
        println!("Row {}, column {} should be {}.", change.at.row, change.at.column, change.to);
    }
}
