//! `reviewPaper`, and its cells.

use super::arguments::{fields, items, wrong_type};
use super::options::read_options;
use super::results::{Answer, to_js};
use crate::PaperCell;
use bumpalo::Bump;
use js_sys::{JsString, RangeError};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};

/// In UTF-16 code units. Nothing longer is an entry, and it is not copied in.
const LONGEST_ENTRY: u32 = 100;
const CELLS: usize = 256;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** One cell of a paper, as `readPicture` gives it. */
export interface PaperCell {
    entry: string | null;
    /** Whether the reader by itself would have a person look at it. */
    doubtful: boolean;
    /** By hand, not printed. */
    written: boolean;
    /** The chance that `entry` is right. */
    certainty: number;
    /** Whether a person has compared `entry` with the paper. */
    confirmed?: boolean | undefined;
}
"#;

/// Takes a paper's printed cells as its puzzle, and names the cells that a person must look at before it is judged.
/// It stops within about a second, and throws a `RangeError` unless there are 256 cells.
#[wasm_bindgen(js_name = reviewPaper, unchecked_return_type = "Review")]
pub fn review_paper(
    #[wasm_bindgen(unchecked_param_type = "readonly PaperCell[]")] cells: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = r#"Pick<Options, "entries">"#)] options: &JsValue,
) -> Answer {
    let arena = Bump::new();
    let cells = items(cells)?.ok_or_else(|| wrong_type("cells", "an array", cells))?;
    let cells: Vec<_> = cells.take(CELLS + 1).map(|cell| read_cell(&cell?, &arena)).collect::<Answer<_>>()?;
    let cells = cells.try_into().map_err(|_| RangeError::new("A paper must have 256 cells."))?;
    to_js(&crate::review_paper(&cells, &read_options(options, &arena)?))
}

fn read_cell<'a>(value: &JsValue, arena: &'a Bump) -> Answer<PaperCell<'a>> {
    let [entry, doubtful, written, certainty, confirmed] =
        fields("Each cell", value, ["entry", "doubtful", "written", "certainty", "confirmed"])?;
    let flag = |name, value: JsValue| value.as_bool().ok_or_else(|| wrong_type(name, "a boolean", &value));
    let entry = match entry.dyn_ref::<JsString>() {
        Some(entry) if entry.length() > LONGEST_ENTRY => {
            return Err(RangeError::new("A cell's entry is too long.").into());
        }
        Some(entry) => Some(&*arena.alloc_str(&String::from(entry))),
        None if entry.is_null() => None,
        None => return Err(wrong_type("A cell's entry", "a string or null", &entry)),
    };
    let certainty = certainty.as_f64().ok_or_else(|| wrong_type("A cell's certainty", "a number", &certainty))?;
    if !(0.0..=1.0).contains(&certainty) {
        return Err(RangeError::new("A cell's certainty must be from 0 to 1.").into());
    }
    Ok(PaperCell {
        entry: entry.filter(|entry| !entry.is_empty()),
        doubtful: flag("A cell's doubtful", doubtful)?,
        written: flag("A cell's written", written)?,
        certainty,
        confirmed: !confirmed.is_undefined() && flag("A cell's confirmed", confirmed)?,
    })
}
