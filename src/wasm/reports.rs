//! `checkAll`, as a JavaScript iterable that judges one grid at each step.

use super::arguments::{TOO_LARGE, as_text, read_options, read_text};
use super::packed::to_packed;
use super::results::{Answer, to_js};
use crate::Report;
use bumpalo::Bump;
use serde::Serialize;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// Judges each grid of a text, one at a time, since a report weighs about 27 KB. Spans refer to the whole text.
/// There is always one report at least, and with `format: "task"` only one.
#[wasm_bindgen(js_name = checkAll, unchecked_return_type = "Iterable<Report>")]
pub fn check_all(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Answer<Reports> {
    // Bad arguments throw here, and not at the first step of a loop.
    as_text(&text)?;
    read_options(&options, &Bump::new())?;
    Ok(Reports { text, options })
}

#[wasm_bindgen(private, skip_typescript)]
pub struct Reports {
    text: JsValue,
    options: JsValue,
}

#[wasm_bindgen]
impl Reports {
    /// Copies the text in and finds its grids, and judges none yet.
    #[wasm_bindgen(js_name = "[Symbol.iterator]", skip_typescript)]
    pub fn iterator(&self) -> Answer<ReportIterator> {
        let rest = Rest::try_new((read_text(&self.text)?, Bump::new()), |(text, arena)| {
            let options = read_options(&self.options, arena)?;
            Answer::<Borrowed>::Ok(match text {
                Some(text) => Box::new(crate::check_all(text, &options)),
                None => Box::new([crate::check(TOO_LARGE, &options)].into_iter()),
            })
        })?;
        Ok(ReportIterator(rest))
    }
}

type Borrowed<'a> = Box<dyn Iterator<Item = Report<'a>> + 'a>;

self_cell::self_cell! {
    /// The reports that are still to come, together with the text and the options that they borrow.
    struct Rest {
        owner: (Option<String>, Bump),
        #[not_covariant]
        dependent: Borrowed,
    }
}

/// It holds its copy of the text until it is freed or collected.
#[wasm_bindgen(private, skip_typescript)]
pub struct ReportIterator(Rest);

#[wasm_bindgen]
impl ReportIterator {
    #[wasm_bindgen(js_name = next, skip_typescript)]
    pub fn step(&mut self) -> Answer {
        #[derive(Serialize)]
        struct Step<'a> {
            done: bool,
            value: Option<Report<'a>>,
        }
        self.0.with_dependent_mut(|_, rest| {
            let value = rest.next();
            to_js(&Step { done: value.is_none(), value })
        })
    }

    #[wasm_bindgen(js_name = nextPacked, skip_typescript)]
    pub fn step_packed(&mut self, numbers: &mut [i32]) -> Answer {
        self.0.with_dependent_mut(|_, rest| rest.next().map_or(Ok(JsValue::NULL), |report| to_packed(report, numbers)))
    }
}
