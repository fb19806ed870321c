//! A result as JSON.

use serde::Serialize;
use std::io::{self, Write};

/// Room for a report with a few problems.
const USUAL_LENGTH: usize = 2048;

/// serde writes a few bytes at a time, for which wasm's `memory.copy` is slower than a loop (`docs/performance.md`).
struct ByteByByte(Vec<u8>);

impl Write for ByteByByte {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        bytes.iter().for_each(|&byte| self.0.push(byte));
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn to_json(result: &impl Serialize) -> String {
    let mut json = ByteByByte(Vec::with_capacity(USUAL_LENGTH));
    // `expect` would ship the code that prints the error.
    serde_json::to_writer(&mut json, result).unwrap_or_else(|_| unreachable!("results hold nothing that JSON lacks"));
    // SAFETY: serde_json writes only UTF-8, as its own `to_string` relies on.
    unsafe { String::from_utf8_unchecked(json.0) }
}
