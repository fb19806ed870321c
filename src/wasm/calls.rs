//! One export for each operation of the npm package. Results cross as JSON, which serde derives from their types.

use super::arguments::{JsInput, JsOptions, range_error};
use super::json::to_json;
use crate::{Input, Options, Position, Report};
use bumpalo::Bump;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

type Answer = Result<String, JsValue>;

/// `work` is `dyn`, so that this is compiled once and not for each caller.
fn call(
    input: &JsInput,
    options: &JsOptions,
    work: &mut dyn for<'a> FnMut(Input<'a>, &Options<'a>) -> Answer,
) -> Answer {
    let arena = Bump::new();
    work(input.read(&arena), &options.read(&arena)?)
}

/// A report, with the cells of a text in `packed_cells`.
#[wasm_bindgen]
pub fn check(input: &JsInput, options: &JsOptions, packed_cells: &mut [i32]) -> Answer {
    call(input, options, &mut |input, options| Ok(report_to_json(crate::check(input, options), packed_cells)))
}

type Reports<'a> = Box<dyn ExactSizeIterator<Item = Report<'a>> + 'a>;

self_cell::self_cell! {
    /// An iterator together with the text and the options that it borrows.
    struct OwnedReports {
        owner: (String, Bump),
        #[not_covariant]
        dependent: Reports,
    }
}

/// The reports of `check_all` that are still to come.
#[wasm_bindgen]
pub struct CheckAll {
    reports: OwnedReports,
    /// How many there are in all.
    #[wasm_bindgen(readonly)]
    pub count: usize,
}

#[wasm_bindgen]
impl CheckAll {
    /// Finds the grids of the text, and judges none yet.
    #[wasm_bindgen(constructor)]
    pub fn new(text: String, options: &JsOptions) -> Result<Self, JsValue> {
        let reports = OwnedReports::try_new((text, Bump::new()), |(text, arena)| {
            Ok::<Reports, JsValue>(Box::new(crate::check_all(text, &options.read(arena)?)))
        })?;
        Ok(Self { count: reports.with_dependent(|_, reports| reports.len()), reports })
    }

    /// The next report, with its cells in `packed_cells`.
    pub fn next(&mut self, packed_cells: &mut [i32]) -> Option<String> {
        self.reports.with_dependent_mut(|_, reports| {
            let mut report = reports.next()?;
            report.grid_count = self.count;
            Some(report_to_json(report, packed_cells))
        })
    }
}

/// A `Repair`.
#[wasm_bindgen]
pub fn repair(input: &JsInput, options: &JsOptions) -> Answer {
    call(input, options, &mut |input, options| Ok(to_json(&crate::repair(input, options))))
}

/// A `Completion`.
#[wasm_bindgen]
pub fn complete(input: &JsInput, options: &JsOptions) -> Answer {
    call(input, options, &mut |input, options| Ok(to_json(&crate::complete(input, options))))
}

/// `Mistakes`.
#[wasm_bindgen(js_name = findMistakes)]
pub fn find_mistakes(input: &JsInput, options: &JsOptions) -> Answer {
    call(input, options, &mut |input, options| Ok(to_json(&crate::find_mistakes(input, options))))
}

/// The edited text.
#[wasm_bindgen(js_name = setCell)]
pub fn set_cell(text: &str, row: usize, column: usize, entry: Option<String>, options: &JsOptions) -> Answer {
    crate::set_cell(text, Position { row, column }, entry.as_deref(), &options.read(&Bump::new())?)
        .map_err(|error| range_error(&error.message))
}

/// The grid in the task's format.
#[wasm_bindgen(js_name = toTaskFormat)]
pub fn to_task_format(input: &JsInput, options: &JsOptions) -> Answer {
    call(input, options, &mut |input, options| {
        crate::to_task_format(input, options).map_err(|error| range_error(&error.message))
    })
}

/// The 256 cells of a text would take longer as JSON than all the rest of a call. So the JSON has none, and they go
/// as numbers, which `js/cells.ts` unpacks: how many cells, then five numbers for each. Their givens, if they have
/// any, follow the report in the JSON.
fn report_to_json(mut report: Report, packed_cells: &mut [i32]) -> String {
    let cells = if report.span.is_some() { std::mem::take(&mut report.cells) } else { Vec::new() };
    packed_cells[0] = cells.len() as i32;
    for (cell, numbers) in cells.iter().zip(packed_cells[1..].as_chunks_mut().0) {
        let [start, end, line, column] =
            cell.span.map_or([0; 4], |span| [span.start, span.end, span.line, span.column]);
        *numbers = [start as i32, end as i32, line as i32, column as i32, cell.entry.is_some().into()];
    }
    let count = cells.iter().rposition(|cell| cell.given.is_some()).map_or(0, |last| last + 1);
    let givens: Vec<Option<&str>> = cells[..count].iter().map(|cell| cell.given).collect();
    to_json(&(report, givens))
}
