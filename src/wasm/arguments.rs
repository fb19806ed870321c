//! From JavaScript's values to the crate's arguments. The crate borrows those, so their copies live in an arena.

use super::results::{Answer, range_error};
use crate::{Format, Input, Options, SpanUnit};
use bumpalo::Bump;
use js_sys::{Array, JsString, Number, TypeError};
use serde::Deserialize;
use serde_wasm_bindgen::{Deserializer, preserve};
use tsify::Tsify;
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};

/// A wasm module never gives memory back, and traps when it has no more. So nothing larger than this is copied in.
const MOST_MEGABYTES: usize = 32;
const MOST_CODE_UNITS: usize = MOST_MEGABYTES << 20;
pub const TOO_LARGE: Input = Input::TooLarge { megabytes: MOST_MEGABYTES };

/// The reader counts no further than this in a row or a flat board, so the rest is not copied.
const MOST_CELLS: u32 = 1000;
/// What a board's entry or row counts towards the limit beyond its characters, as each costs memory.
const OVERHEAD: usize = 32;

#[wasm_bindgen(typescript_custom_section)]
const INPUT: &str = r#"
/** A cell of a board. `null` and `""` are empty. */
export type Entry = string | number | null;

/** A text, or an app's own board: 256 entries, or 16 rows of 16. Nothing is guessed about a board. */
export type Input = string | readonly Entry[] | readonly (readonly Entry[])[];
"#;

/// How to read the input.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
#[tsify(rename = "Options")]
struct JsOptions {
    /// `"auto"`, the default, reads any layout that people use; `"task"` reads the task's format only.
    #[tsify(type = "Format | undefined")]
    format: Option<Format>,
    /// The mark of an empty cell. It overrules any guess; `""` says that every mark is an entry.
    #[tsify(type = "string | undefined")]
    blank: Option<String>,
    /// The printed puzzle that the input answers. It may have any layout; `format` and `blank` do not apply to it.
    #[serde(with = "preserve")]
    #[tsify(type = "Input | undefined")]
    puzzle: JsValue,
    /// The 16 entries that a cell may hold. Letter case is ignored, unless two of them differ only in it.
    #[serde(with = "preserve")]
    #[tsify(type = "readonly string[] | undefined")]
    entries: JsValue,
}

pub fn read_options<'a>(value: &JsValue, arena: &'a Bump) -> Answer<Options<'a>> {
    let mut options = Options::default().with_span_unit(SpanUnit::Utf16);
    if value.is_undefined() {
        return Ok(options);
    }
    let JsOptions { format, blank, puzzle, entries } = read_object("options", value)?;
    options.format = format.unwrap_or_default();
    options.blank = blank.map(|blank| &*arena.alloc_str(&blank));
    if !puzzle.is_undefined() {
        options.puzzle = Some(read_input("options.puzzle", &puzzle, arena)?);
    }
    if entries.is_undefined() {
        return Ok(options);
    }
    // What is no string is refused as an empty entry is.
    let copy = |entry: JsValue| &*arena.alloc_str(&entry.as_string().unwrap_or_default());
    let entries: Vec<&str> = as_array("options.entries", &entries)?.iter().map(copy).collect();
    options.with_entries(&entries).map_err(range_error)
}

/// The error names the field that is wrong.
pub fn read_object<T: for<'de> Deserialize<'de>>(name: &str, value: &JsValue) -> Answer<T> {
    if !value.is_object() {
        return Err(wrong_type(name, "an object", value));
    }
    serde_path_to_error::deserialize(Deserializer::from(value.clone())).map_err(|error| {
        let field: String = error.path().iter().map(|step| format!(".{step}")).collect();
        let cause: js_sys::Error = JsValue::from(error.into_inner()).unchecked_into();
        TypeError::new(&format!("{name}{field}: {}.", String::from(cause.message()))).into()
    })
}

/// `None` if it is too large.
pub fn read_text(value: &JsValue) -> Answer<Option<String>> {
    let text = as_string("text", value)?;
    Ok((text.length() as usize <= MOST_CODE_UNITS).then(|| text.into()))
}

pub fn read_input<'a>(name: &str, value: &JsValue, arena: &'a Bump) -> Answer<Input<'a>> {
    if value.is_string() {
        return Ok(read_text(value)?.map_or(TOO_LARGE, |text| Input::Text(arena.alloc_str(&text))));
    }
    let board: &Array = value.dyn_ref().ok_or_else(|| wrong_type(name, "a string or an array", value))?;
    let mut copier = BoardCopier { arena, size: 0 };
    let input = if board.get(0).is_array() { copier.rows(board)? } else { Input::Cells(copier.cells(board)?) };
    Ok(if copier.is_full() { TOO_LARGE } else { input })
}

/// Copies a board until it is past the limit.
struct BoardCopier<'a> {
    arena: &'a Bump,
    size: usize,
}

impl<'a> BoardCopier<'a> {
    fn is_full(&self) -> bool {
        self.size > MOST_CODE_UNITS
    }

    fn rows(&mut self, board: &Array) -> Answer<Input<'a>> {
        let mut rows = Vec::new();
        for row in board.iter() {
            self.size += OVERHEAD;
            if self.is_full() {
                break;
            }
            rows.push(self.cells(as_array("Each row of a board", &row)?)?);
        }
        Ok(Input::Rows(self.arena.alloc_slice_copy(&rows)))
    }

    fn cells(&mut self, row: &Array) -> Answer<&'a [&'a str]> {
        let mut cells = Vec::new();
        for entry in row.slice(0, MOST_CELLS).iter() {
            let entry = spell(entry)?;
            self.size += OVERHEAD + entry.length() as usize;
            if self.is_full() {
                break;
            }
            cells.push(&*self.arena.alloc_str(&String::from(entry)));
        }
        Ok(self.arena.alloc_slice_copy(&cells))
    }
}

fn spell(entry: JsValue) -> Answer<JsString> {
    match entry.dyn_into::<JsString>() {
        Ok(entry) => Ok(entry),
        Err(entry) if entry.is_null() => Ok("".into()),
        Err(entry) if Number::is_finite(&entry) => Ok(entry.unchecked_into::<js_sys::Object>().to_string()),
        Err(entry) => Err(wrong_type("Each entry of a board", "a string, a finite number or null", &entry)),
    }
}

pub fn as_string<'a>(name: &str, value: &'a JsValue) -> Answer<&'a JsString> {
    value.dyn_ref().ok_or_else(|| wrong_type(name, "a string", value))
}

fn as_array<'a>(name: &str, value: &'a JsValue) -> Answer<&'a Array> {
    value.dyn_ref().ok_or_else(|| wrong_type(name, "an array", value))
}

fn wrong_type(name: &str, expected: &str, value: &JsValue) -> JsValue {
    let found = if value.is_null() { "null".into() } else { value.js_typeof().as_string().unwrap_or_default() };
    TypeError::new(&format!("{name} must be {expected}, not {found}.")).into()
}
