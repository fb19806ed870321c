//! `checkAll` and `grade`, as JavaScript iterables that judge one grid at each step.

use super::arguments::{TOO_LARGE, as_text, read_text};
use super::options::{GradeOptions, read_grade_options, read_options};
use super::packed::pack_cells;
use super::results::{Answer, to_js};
use crate::{Grade, Input, Report};
use bumpalo::Bump;
use serde::Serialize;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// Judges each grid of a text, one at a time, since a report weighs about 27 KB. Spans refer to the whole text.
/// There is always one report at least, and with `format: "task"` only one.
#[wasm_bindgen(js_name = checkAll, unchecked_return_type = "Iterable<Report>")]
pub fn check_all(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Answer<Sequence> {
    // Bad arguments throw here, and not at the first step of a loop.
    as_text(&text)?;
    read_options(&options, &Bump::new())?;
    Ok(Sequence { text, options, start: reports })
}

/// Gives each answer in a text its verdict and a reason in one line, one at a time. There is always one at least.
/// A grid that only echoes the puzzle is passed over, unless the text has no other.
#[wasm_bindgen(unchecked_return_type = "Iterable<Grade & { report?: Report }>")]
pub fn grade(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "GradeOptions")] options: JsValue,
) -> Answer<Sequence> {
    as_text(&text)?;
    read_grade_options(&options, &Bump::new())?;
    Ok(Sequence { text, options, start: grades })
}

#[derive(Serialize)]
#[serde(untagged)]
enum Item<'a> {
    Report(Report<'a>),
    Grade(Grade<'a>),
    GradeWithReport {
        #[serde(flatten)]
        grade: Grade<'a>,
        report: Box<Report<'a>>,
    },
}

type Items<'a> = Box<dyn Iterator<Item = Item<'a>> + 'a>;

/// There is no text if it is too large.
fn reports<'a>(text: Option<&'a str>, options: &JsValue, arena: &'a Bump) -> Answer<Items<'a>> {
    let options = read_options(options, arena)?;
    Ok(match text {
        Some(text) => Box::new(crate::check_all(text, &options).map(Item::Report)),
        None => Box::new([Item::Report(crate::check(TOO_LARGE, &options))].into_iter()),
    })
}

fn grades<'a>(text: Option<&'a str>, options: &JsValue, arena: &'a Bump) -> Answer<Items<'a>> {
    let GradeOptions { options, is_paired, has_report } = read_grade_options(options, arena)?;
    let item = move |grade: Grade<'a>| match has_report {
        true => Item::GradeWithReport { report: Box::new(grade.report.clone()), grade },
        false => Item::Grade(grade),
    };
    Ok(match text {
        Some(text) if is_paired => Box::new(crate::grade_pairs(text, &options).map(item)),
        _ => Box::new(crate::grade(text.map_or(TOO_LARGE, Input::Text), &options).map(item)),
    })
}

#[wasm_bindgen(private, skip_typescript)]
pub struct Sequence {
    text: JsValue,
    options: JsValue,
    start: for<'a> fn(Option<&'a str>, &JsValue, &'a Bump) -> Answer<Items<'a>>,
}

#[wasm_bindgen]
impl Sequence {
    /// Copies the text in and finds its grids, and judges none yet.
    #[wasm_bindgen(js_name = "[Symbol.iterator]", skip_typescript)]
    pub fn iterator(&self) -> Answer<SequenceIterator> {
        let owner = (read_text(&self.text)?, Bump::new());
        Rest::try_new(owner, |(text, arena)| (self.start)(text.as_deref(), &self.options, arena)).map(SequenceIterator)
    }
}

self_cell::self_cell! {
    /// The items that are still to come, together with the text and the options that they borrow.
    struct Rest {
        owner: (Option<String>, Bump),
        #[not_covariant]
        dependent: Items,
    }
}

/// It holds its copy of the text until it is freed or collected.
#[wasm_bindgen(private, skip_typescript)]
pub struct SequenceIterator(Rest);

#[wasm_bindgen]
impl SequenceIterator {
    #[wasm_bindgen(js_name = next, skip_typescript)]
    pub fn step(&mut self) -> Answer {
        #[derive(Serialize)]
        struct Step<'a> {
            done: bool,
            value: Option<Item<'a>>,
        }
        self.0.with_dependent_mut(|_, rest| {
            let value = rest.next();
            to_js(&Step { done: value.is_none(), value })
        })
    }

    /// The next item or `null`, the givens of its report, and whether it is known to be the last.
    #[wasm_bindgen(js_name = nextPacked, skip_typescript)]
    pub fn step_packed(&mut self, numbers: &mut [i32]) -> Answer {
        self.0.with_dependent_mut(|_, rest| {
            let mut item = rest.next();
            let givens = match &mut item {
                Some(Item::Report(report)) => pack_cells(report, numbers),
                Some(Item::GradeWithReport { report, .. }) => pack_cells(report, numbers),
                _ => Vec::new(),
            };
            to_js(&(item, givens, rest.size_hint().1 == Some(0)))
        })
    }
}
