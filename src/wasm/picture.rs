//! The one export of the module that reads pictures.

use crate::Pixels;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = RangeError)]
    fn range_error(message: &str) -> JsValue;
}

/// A `PictureReading` as JSON.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(data: &[u8], width: u32, height: u32, entries: Option<Vec<String>>) -> Result<String, JsValue> {
    let entries: Option<Vec<&str>> = entries.as_ref().map(|entries| entries.iter().map(String::as_str).collect());
    let reading = crate::read_picture(Pixels { data, width, height }, entries.as_deref());
    let reading = reading.map_err(|error| range_error(&error.to_string()))?;
    Ok(serde_json::to_string(&reading).unwrap_or_else(|_| unreachable!("a reading holds nothing that JSON lacks")))
}
