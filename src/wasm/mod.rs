//! The wasm-bindgen layer. It only translates; `js/engine.ts` is its other half.
//!
//! Text comes in through a standing buffer, because the generated glue copies strings a character at a time.

#[cfg(feature = "wasm-full")]
mod calls;
#[cfg(feature = "wasm-full")]
mod draw;
#[cfg(feature = "wasm-full")]
mod encode;

use std::cell::RefCell;
use wasm_bindgen::prelude::wasm_bindgen;

/// A quarter of the size of the standard allocator, and quicker.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// The task's judge, for those who use wasm-pack's output as it is.
#[wasm_bindgen]
pub fn validate(text: &str) -> String {
    crate::validate(text)
}

/// Replaces the buffer with one of this size, and gives its address.
#[wasm_bindgen]
pub fn reserve(size: usize) -> *const u8 {
    BUFFER.with_borrow_mut(|buffer| {
        // Freeing first lets the new buffer take the old one's place.
        *buffer = Vec::new();
        *buffer = vec![0; size];
        buffer.as_mut_ptr().cast_const()
    })
}

/// The verdict on the first `length` bytes of the buffer, which must be UTF-8.
#[wasm_bindgen]
pub fn is_valid(length: usize) -> bool {
    with_text(length, crate::verdict::is_valid)
}

fn with_text<T>(length: usize, work: impl FnOnce(&str) -> T) -> T {
    BUFFER.with_borrow(|buffer| {
        // SAFETY: the only writer is `TextEncoder.encodeInto`, which writes whole UTF-8 characters, and `length`
        // is the count that it returned. wasm-bindgen trusts its own glue for `&str` in the same way.
        work(unsafe { std::str::from_utf8_unchecked(buffer.get(..length).unwrap_or_default()) })
    })
}
