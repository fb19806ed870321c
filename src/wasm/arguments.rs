//! From JavaScript's values to the crate's arguments. The crate borrows those, so their copies live in an arena.
//!
//! They are read with `Reflect`, which catches what a getter or a proxy throws. `serde-wasm-bindgen` lets that pass
//! through the wasm, whose stack then leaks until every call traps.

use super::results::Answer;
use crate::{Input, Position};
use bumpalo::Bump;
use js_sys::{JsString, Number, Object, Reflect, TypeError};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};

/// A wasm module never gives memory back, and traps when it has no more. So nothing larger than this is copied in.
const MOST_MEGABYTES: usize = 32;
const MOST_CODE_UNITS: usize = MOST_MEGABYTES << 20;
pub const TOO_LARGE: Input = Input::TooLarge { megabytes: MOST_MEGABYTES };

/// The reader counts no further than this in a row or a flat board, so the rest is not copied.
pub const MOST_CELLS: usize = 1000;
/// What a board's entry or row counts towards the limit beyond its characters, as each costs memory.
const OVERHEAD: usize = 32;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A cell of a board. `null` and `""` are empty. */
export type Entry = string | number | null;

/** A text, or an app's own board: 256 entries, or 16 rows of 16. Nothing is guessed about a board. */
export type Input = string | readonly Entry[] | readonly (readonly Entry[])[];
"#;

pub fn read_position(at: &JsValue) -> Answer<Position> {
    let [row, column] = fields("at", at, ["row", "column"])?;
    let read = |name, value: JsValue| -> Answer<usize> {
        let number = value.as_f64().ok_or_else(|| wrong_type(name, "a number", &value))?;
        // A fraction is no place either. The crate refuses the 0 that stands for it.
        Ok(if number.fract() == 0.0 { number as usize } else { 0 })
    };
    Ok(Position { row: read("at.row", row)?, column: read("at.column", column)? })
}

/// `None` if it is too large.
pub fn read_text(value: &JsValue) -> Answer<Option<String>> {
    let text = as_text(value)?;
    Ok((text.length() as usize <= MOST_CODE_UNITS).then(|| text.into()))
}

pub fn as_text(value: &JsValue) -> Answer<&JsString> {
    value.dyn_ref().ok_or_else(|| wrong_type("text", "a string", value))
}

pub fn read_input<'a>(name: &str, value: &JsValue, arena: &'a Bump) -> Answer<Input<'a>> {
    if value.is_string() {
        return Ok(read_text(value)?.map_or(TOO_LARGE, |text| Input::Text(arena.alloc_str(&text))));
    }
    let board = items(value)?.ok_or_else(|| wrong_type(name, "a string or an array", value))?;
    let is_nested = items(&Reflect::get_u32(value, 0)?)?.is_some();
    let mut copier = BoardCopier { arena, size: 0 };
    let input = if is_nested { copier.rows(board)? } else { Input::Cells(copier.cells(board)?) };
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

    fn rows(&mut self, board: impl Iterator<Item = Answer>) -> Answer<Input<'a>> {
        let mut rows = Vec::new();
        for row in board {
            self.size += OVERHEAD;
            if self.is_full() {
                break;
            }
            let row = row?;
            rows.push(self.cells(items(&row)?.ok_or_else(|| wrong_type("Each row of a board", "an array", &row))?)?);
        }
        Ok(Input::Rows(self.arena.alloc_slice_copy(&rows)))
    }

    fn cells(&mut self, row: impl Iterator<Item = Answer>) -> Answer<&'a [&'a str]> {
        let mut cells = Vec::new();
        for entry in row.take(MOST_CELLS) {
            let entry = spell(entry?)?;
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
        Err(entry) if Number::is_finite(&entry) => Ok(entry.unchecked_into::<Object>().to_string()),
        Err(entry) => Err(wrong_type("Each entry of a board", "a string, a finite number or null", &entry)),
    }
}

pub fn fields<const COUNT: usize>(name: &str, value: &JsValue, keys: [&str; COUNT]) -> Answer<[JsValue; COUNT]> {
    if !value.is_object() {
        return Err(wrong_type(name, "an object", value));
    }
    let mut fields = [JsValue::UNDEFINED; COUNT];
    for (field, key) in fields.iter_mut().zip(keys) {
        *field = Reflect::get(value, &key.into())?;
    }
    Ok(fields)
}

/// `None` if it is no array.
pub fn items(value: &JsValue) -> Answer<Option<impl Iterator<Item = Answer>>> {
    if !value.is_object() {
        return Ok(None);
    }
    // This comes first, since of a revoked proxy `is_array` would throw too, and uncaught.
    let length = Reflect::get(value, &"length".into())?.as_f64().unwrap_or_default() as u32;
    Ok(value.is_array().then(|| (0..length).map(|index| Reflect::get_u32(value, index))))
}

pub fn wrong_type(name: &str, expected: &str, value: &JsValue) -> JsValue {
    let found = if value.is_null() { "null".into() } else { value.js_typeof().as_string().unwrap_or_default() };
    TypeError::new(&format!("{name} must be {expected}, not {found}.")).into()
}
