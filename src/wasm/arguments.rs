//! The arguments of a call as `js/arguments.ts` passes them, and their translation to the crate's borrowed types.

use crate::{Format, Input, Options, SpanUnit};
use bumpalo::Bump;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

// These are read field by field. Deriving `Deserialize` would ship the code that prints floats, for its errors alone.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = r#"{
        format: "auto" | "task";
        blank: string | undefined;
        entries: string[] | undefined;
        puzzle: Parameters<typeof check>[0] | undefined;
    }"#)]
    pub type JsOptions;
    #[wasm_bindgen(method, getter)]
    fn format(this: &JsOptions) -> String;
    #[wasm_bindgen(method, getter)]
    fn blank(this: &JsOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn entries(this: &JsOptions) -> Option<JsArray>;
    #[wasm_bindgen(method, getter)]
    fn puzzle(this: &JsOptions) -> Option<JsInput>;

    #[wasm_bindgen(typescript_type = "{ text: string } | { cells: string[] } | { rows: string[][] }")]
    pub type JsInput;
    #[wasm_bindgen(method, getter)]
    fn text(this: &JsInput) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn cells(this: &JsInput) -> Option<JsArray>;
    #[wasm_bindgen(method, getter)]
    fn rows(this: &JsInput) -> JsArray;

    // `js-sys` has these two, but would ship its code for closures and futures with them.
    type JsArray;
    #[wasm_bindgen(method, getter)]
    fn length(this: &JsArray) -> usize;
    #[wasm_bindgen(method, indexing_getter)]
    fn string(this: &JsArray, index: usize) -> Option<String>;
    #[wasm_bindgen(method, indexing_getter)]
    fn array(this: &JsArray, index: usize) -> JsArray;

    type RangeError;
    #[wasm_bindgen(constructor)]
    fn new(message: &str) -> RangeError;
}

impl JsOptions {
    /// The crate borrows all its arguments, so their copies live in an arena that lasts for the call.
    pub fn read<'a>(&self, arena: &'a Bump) -> Result<Options<'a>, JsValue> {
        let options = Options {
            format: if self.format() == "task" { Format::Task } else { Format::Auto },
            blank: self.blank().map(|blank| &*arena.alloc_str(&blank)),
            span_unit: SpanUnit::Utf16,
            puzzle: self.puzzle().map(|puzzle| puzzle.read(arena)),
            ..Options::default()
        };
        let Some(entries) = self.entries() else { return Ok(options) };
        options.with_entries(read_strings(&entries, arena)).map_err(|error| range_error(&error.message))
    }
}

impl JsInput {
    pub fn read<'a>(&self, arena: &'a Bump) -> Input<'a> {
        if let Some(text) = self.text() {
            return Input::Text(arena.alloc_str(&text));
        }
        if let Some(cells) = self.cells() {
            return Input::Cells(read_strings(&cells, arena));
        }
        let rows = self.rows();
        Input::Rows(arena.alloc_slice_fill_with(rows.length(), |at| read_strings(&rows.array(at), arena)))
    }
}

fn read_strings<'a>(strings: &JsArray, arena: &'a Bump) -> &'a [&'a str] {
    // A hole in `entries` passes the checks in JavaScript, and is refused as an empty entry.
    arena.alloc_slice_fill_with(strings.length(), |at| &*arena.alloc_str(&strings.string(at).unwrap_or_default()))
}

pub fn range_error(message: &str) -> JsValue {
    RangeError::new(message).into()
}
