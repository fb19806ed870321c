//! Results cross as JSON, which serde derives from their types.

use serde::Serialize;
use std::io::{self, Write};

/// Enough for a report on one typo.
const USUAL_LENGTH: usize = 2048;

pub fn to_json(result: &impl Serialize) -> String {
    let mut json = ShortWrites(Vec::with_capacity(USUAL_LENGTH));
    let is_written = serde_json::to_writer(&mut json, result).is_ok();
    assert!(is_written, "results hold nothing that JSON lacks");
    // SAFETY: serde_json writes only UTF-8, and its own `to_string` relies on that in the same way.
    unsafe { String::from_utf8_unchecked(json.0) }
}

/// Most pieces of JSON are a few bytes long, and a `Vec` would copy each with `memory.copy`, a call out of wasm.
struct ShortWrites(Vec<u8>);

impl Write for ShortWrites {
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
