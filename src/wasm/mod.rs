//! The wasm-bindgen layer. It only translates, and calls nothing but the crate's public API.

#[cfg(feature = "wasm-full")]
mod arguments;
#[cfg(feature = "wasm-small")]
mod buffer;
#[cfg(feature = "wasm-full")]
mod calls;
#[cfg(feature = "wasm-full")]
mod json;
#[cfg(feature = "wasm-picture")]
mod picture;
#[cfg(feature = "wasm-validate")]
mod plain;

/// The standard allocator would put `validate` over its size budget (`docs/performance.md`).
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
