//! Looks for a text that panics the reader or breaks a law.
#![no_main]

#[path = "../native/any_text.rs"]
mod any_text;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| any_text::assert_sound_on(&String::from_utf8_lossy(bytes)));
