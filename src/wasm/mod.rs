//! The wasm-bindgen layer. It only translates, and calls nothing but the crate's public API.
//!
//! `calls`, `paper` and `sequences` are the interface of `pkg`. `buffer` and `packed` are quicker ways across for the npm package,
//! which need its JavaScript, and so are left out of the types.

mod buffer;

#[cfg(for_js)]
mod arguments;
#[cfg(for_js)]
mod calls;
#[cfg(for_js)]
mod options;
#[cfg(for_js)]
mod packed;
#[cfg(for_js)]
mod paper;
#[cfg(for_js)]
mod results;
#[cfg(for_js)]
mod sequences;
