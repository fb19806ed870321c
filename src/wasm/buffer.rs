//! The npm package's way to `validate`. The generated glue copies a string a character at a time, which takes longer
//! than the verdict, so `js/validate.ts` encodes the text straight into a standing buffer.

use std::sync::Mutex;
use wasm_bindgen::prelude::wasm_bindgen;

/// There is one thread, so the lock is always free.
static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Replaces the buffer with one of this size, and gives its address.
#[wasm_bindgen(js_name = reserveBuffer, skip_typescript)]
pub fn reserve_buffer(size: usize) -> *const u8 {
    let Ok(mut buffer) = BUFFER.try_lock() else { unreachable!() };
    // Freeing first lets the new buffer take the old one's place.
    *buffer = Vec::new();
    *buffer = vec![0; size];
    buffer.as_mut_ptr().cast_const()
}

/// The verdict on the first `length` bytes of the buffer, which must be UTF-8.
#[wasm_bindgen(js_name = isBufferValid, skip_typescript)]
pub fn is_buffer_valid(length: usize) -> bool {
    let Ok(buffer) = BUFFER.try_lock() else { unreachable!() };
    // SAFETY: the only writer is `TextEncoder.encodeInto`, which writes whole UTF-8 characters, and `length` is the
    // count that it returned. wasm-bindgen trusts its own glue for `&str` in the same way.
    buffer.get(..length).is_some_and(|bytes| crate::is_valid(unsafe { std::str::from_utf8_unchecked(bytes) }))
}
