//! Prints how the text on standard input is read: `cargo run --example trace < paste.txt`.

fn main() -> std::io::Result<()> {
    println!("{}", hexadoku_validator::trace(&std::io::read_to_string(std::io::stdin())?));
    Ok(())
}
