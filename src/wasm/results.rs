//! From the crate's results to JavaScript's values. Their TypeScript types are derived beside them, by tsify.

use js_sys::{JSON, RangeError};
use serde::Serialize;
use std::error::Error;
use wasm_bindgen::JsValue;

/// What an export returns, or what it throws.
pub type Answer<T = JsValue> = Result<T, JsValue>;

/// As one string, which is quicker than setting each field with a call across.
pub fn to_js(result: &impl Serialize) -> Answer {
    JSON::parse(&serde_json::to_string(result).expect("results hold nothing that JSON lacks"))
}

pub fn range_error(error: impl Error) -> JsValue {
    RangeError::new(&error.to_string()).into()
}
