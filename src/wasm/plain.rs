//! What a plain `wasm-pack build` exports.

use wasm_bindgen::prelude::wasm_bindgen;

/// Runs by itself as the module starts, and sends any panic's message to the console.
#[wasm_bindgen(start, private)]
fn start() {
    std::panic::set_hook(Box::new(console_error_panic_hook::hook));
}

/// The task's judge: `"VALID"` or `"INVALID"`, for a line of usable characters and then 16 lines of 16 entries.
#[wasm_bindgen]
pub fn validate(text: &str) -> String {
    crate::validate(text)
}
