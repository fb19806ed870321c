//! The arguments of a call as `js/arguments.ts` passes them, and their translation to the crate's borrowed types.

use crate::{Format, Input, Options, SpanUnit};
use js_sys::Array;
use wasm_bindgen::prelude::wasm_bindgen;

// These are read field by field. Deriving `Deserialize` would ship the code that prints floats, for its errors alone.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = r#"{ format: "auto" | "task"; blank: string | undefined }"#)]
    pub type JsOptions;
    #[wasm_bindgen(method, getter)]
    fn format(this: &JsOptions) -> String;
    #[wasm_bindgen(method, getter)]
    fn blank(this: &JsOptions) -> Option<String>;

    #[wasm_bindgen(typescript_type = "{ text: string } | { cells: string[] } | { rows: string[][] }")]
    pub type JsInput;
    #[wasm_bindgen(method, getter)]
    fn text(this: &JsInput) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn cells(this: &JsInput) -> Option<Array>;
    #[wasm_bindgen(method, getter)]
    fn rows(this: &JsInput) -> Array;
}

/// [`Options`], owning its strings.
pub struct OwnedOptions {
    format: Format,
    blank: Option<String>,
}

impl JsOptions {
    pub fn read(&self) -> OwnedOptions {
        OwnedOptions { format: if self.format() == "task" { Format::Task } else { Format::Auto }, blank: self.blank() }
    }
}

impl OwnedOptions {
    pub fn as_options(&self) -> Options<'_> {
        Options { format: self.format, blank: self.blank.as_deref(), span_unit: SpanUnit::Utf16 }
    }
}

impl JsInput {
    /// Runs `work` on a copy of this input. It is `dyn`, so that this is compiled once and not for each caller.
    pub fn lend<T>(&self, work: &mut dyn FnMut(Input) -> T) -> T {
        if let Some(text) = self.text() {
            return work(Input::Text(&text));
        }
        if let Some(cells) = self.cells() {
            return work(Input::Cells(&borrow_all(&read_strings(&cells))));
        }
        let rows: Vec<Vec<String>> = self.rows().iter().map(|row| read_strings(&row.into())).collect();
        let rows: Vec<Vec<&str>> = rows.iter().map(|row| borrow_all(row)).collect();
        work(Input::Rows(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>()))
    }
}

fn read_strings(strings: &Array) -> Vec<String> {
    strings.iter().map(|string| string.as_string().unwrap_or_default()).collect()
}

fn borrow_all(strings: &[String]) -> Vec<&str> {
    strings.iter().map(String::as_str).collect()
}
