//! Looks for a text that panics the reader or breaks a law.
#![no_main]

#[path = "../native/laws.rs"]
mod laws;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| laws::assert_laws(&String::from_utf8_lossy(bytes)));
