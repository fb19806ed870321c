//! The npm package's way to a report. As JSON, the 256 cells of a text take several times as long as all the rest of a
//! call. So they go as numbers, which `js/cells.ts` unpacks.

use super::calls::call;
use super::results::{Answer, to_js};
use crate::Report;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(js_name = checkPacked, skip_typescript)]
pub fn check_packed(input: &JsValue, options: &JsValue, numbers: &mut [i32]) -> Answer {
    call(input, options, |input, options| {
        let mut report = crate::check(input, options);
        let givens = pack_cells(&mut report, numbers);
        to_js(&(report, givens))
    })
}

/// Takes the cells out of a report, and writes how many there are, then five numbers for each. Gives their givens.
pub fn pack_cells<'a>(report: &mut Report<'a>, numbers: &mut [i32]) -> Vec<Option<&'a str>> {
    let cells = if report.span.is_some() { std::mem::take(&mut report.cells) } else { Vec::new() };
    numbers[0] = cells.len() as i32;
    for (cell, numbers) in cells.iter().zip(numbers[1..].as_chunks_mut().0) {
        let [start, end, line, column] =
            cell.span.map_or([0; 4], |span| [span.start, span.end, span.line, span.column]);
        *numbers = [start as i32, end as i32, line as i32, column as i32, cell.entry.is_some().into()];
    }
    let count = cells.iter().rposition(|cell| cell.given.is_some()).map_or(0, |last| last + 1);
    cells[..count].iter().map(|cell| cell.given).collect()
}
