//! The one export to JavaScript. `js/picture.ts` checks the types of its arguments.

use crate::Pixels;
use js_sys::{JSON, RangeError};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use web_sys::ImageData;

/// Runs by itself as the module starts, and sends any panic's message to the console.
#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Finds a grid in a picture, and reads its cells.
// The glue only reads the picture's properties, so a plain object does as well as an `ImageData`, which Node lacks.
#[wasm_bindgen(js_name = readPicture, unchecked_return_type = "PictureReading")]
pub fn read_picture(
    #[wasm_bindgen(unchecked_param_type = "{ data: Uint8ClampedArray | Uint8Array; width: number; height: number }")]
    picture: &ImageData,
    entries: Option<Vec<String>>,
) -> Result<JsValue, JsValue> {
    let pixels = Pixels { data: &picture.data(), width: picture.width(), height: picture.height() };
    let entries: Option<Vec<&str>> = entries.as_ref().map(|entries| entries.iter().map(String::as_str).collect());
    let reading =
        crate::read_picture(pixels, entries.as_deref()).map_err(|error| RangeError::new(&error.to_string()))?;
    JSON::parse(&serde_json::to_string(&reading).expect("a reading holds nothing that JSON lacks"))
}
