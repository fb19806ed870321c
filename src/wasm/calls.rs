//! One export for each operation on one grid. These comments are the ones that TypeScript's users see.

use super::arguments::{TOO_LARGE, read_input, read_position, read_text, wrong_type};
use super::options::read_options;
use super::results::{Answer, range_error, to_js};
use crate::{Input, Options};
use bumpalo::Bump;
use js_sys::RangeError;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// Runs by itself as the module starts, and sends any panic's message to the console.
#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

pub fn call<T>(
    input: &JsValue,
    options: &JsValue,
    work: impl for<'a> FnOnce(Input<'a>, &Options<'a>) -> Answer<T>,
) -> Answer<T> {
    let arena = Bump::new();
    work(read_input("input", input, &arena)?, &read_options(options, &arena)?)
}

/// The task's judge. The text is a line of usable characters, then 16 lines of 16 entries.
#[wasm_bindgen(unchecked_return_type = r#""VALID" | "INVALID""#)]
pub fn validate(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Answer<String> {
    Ok(crate::validate(&read_text(text)?.unwrap_or_default()))
}

/// Judges one grid, with reasons and places.
#[wasm_bindgen(unchecked_return_type = "Report")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: &JsValue,
) -> Answer {
    call(input, options, |input, options| to_js(&crate::check(input, options)))
}

/// Finds the fewest cells to change that make a full, invalid grid valid. It stops within about a second.
#[wasm_bindgen(unchecked_return_type = "Repair")]
pub fn repair(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: &JsValue,
) -> Answer {
    call(input, options, |input, options| to_js(&crate::repair(input, options)))
}

/// Finds out whether an unfinished grid can be finished, and in one way or several. It stops within about a second.
#[wasm_bindgen(unchecked_return_type = "Completion")]
pub fn complete(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: &JsValue,
) -> Answer {
    call(input, options, |input, options| to_js(&crate::complete(input, options)))
}

/// Finds the entries that must go before the grid can be finished, whether or not they break a rule yet.
/// It stops within about a second.
#[wasm_bindgen(js_name = findMistakes, unchecked_return_type = "Mistakes")]
pub fn find_mistakes(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: &JsValue,
) -> Answer {
    call(input, options, |input, options| to_js(&crate::find_mistakes(input, options)))
}

/// Finds the easiest cell that a person could fill next, and the reasoning that leads there. It never reasons from
/// a mistake, and stops within about a second.
#[wasm_bindgen(js_name = nextStep, unchecked_return_type = "Step")]
pub fn next_step(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: &JsValue,
) -> Answer {
    call(input, options, |input, options| to_js(&crate::next_step(input, options)))
}

/// For each cell in reading order, the entries that its row, column and box all lack. A filled cell has none. There
/// are no cells if the input is unreadable, or the fault is in its list.
#[wasm_bindgen(unchecked_return_type = "string[][]")]
pub fn candidates(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: &JsValue,
) -> Answer {
    call(input, options, |input, options| to_js(&crate::candidates(input, options)))
}

/// Runs the searches that suit a grid, and keeps back the right entries that would spoil it, unless `reveal` is set.
#[wasm_bindgen(unchecked_return_type = "Advice")]
pub fn advise(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: &JsValue,
) -> Answer {
    call(input, options, |input, options| to_js(&crate::advise(input, options)))
}

/// The alphabets to offer for a new grid, the commonest first.
#[wasm_bindgen(js_name = usualAlphabets, unchecked_return_type = "UsualAlphabet[]")]
pub fn usual_alphabets() -> Answer {
    to_js(&crate::usual_alphabets())
}

/// An entry as a message quotes it, for sentences of your own.
#[wasm_bindgen(js_name = quoteEntry)]
pub fn quote_entry(#[wasm_bindgen(unchecked_param_type = "string")] entry: &JsValue) -> Answer<String> {
    Ok(crate::quote_entry(&read_text(entry)?.unwrap_or_default()))
}

/// The grid in the task's format, with an unlisted mark in each empty cell.
/// It throws a `RangeError` if the input is not one grid, or the task's format cannot spell its entries.
#[wasm_bindgen(js_name = toTaskFormat)]
pub fn to_task_format(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: &JsValue,
) -> Answer<String> {
    call(input, options, |input, options| crate::to_task_format(input, options).map_err(range_error))
}

/// The text with one cell changed, in its own layout if that can hold the entry. `null` empties the cell.
/// An empty text counts as an empty grid.
/// It throws a `RangeError` if the cell has no place in the text, or no layout would read the entry back as one.
#[wasm_bindgen(js_name = setCell)]
pub fn set_cell(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Position")] at: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string | null")] entry: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: &JsValue,
) -> Answer<String> {
    let arena = Bump::new();
    let (text, at, options) = (read_text(text)?, read_position(at)?, read_options(options, &arena)?);
    if !entry.is_string() && !entry.is_null() {
        return Err(wrong_type("entry", "a string or null", entry));
    }
    let Some(text) = text else {
        return Err(RangeError::new(&crate::check(TOO_LARGE, &Options::default()).problems[0].message).into());
    };
    crate::set_cell(&text, at, entry.as_string().as_deref(), &options).map_err(range_error)
}
