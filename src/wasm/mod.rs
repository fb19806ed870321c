//! The wasm-bindgen layer. It only translates, and calls nothing but the crate's public API.

#[cfg(feature = "wasm-full")]
mod arguments;
#[cfg(feature = "wasm-small")]
mod buffer;
#[cfg(feature = "wasm-full")]
mod calls;
#[cfg(feature = "wasm-full")]
mod json;
#[cfg(feature = "wasm-validate")]
mod plain;

/// Smaller than the standard allocator; `docs/performance.md` has the saving.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
