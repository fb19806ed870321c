//! The calls beyond `validate`. Each reads its input from the buffer and answers in the numbers of `encode`.

use super::encode::Encoder;
use super::with_text;
use crate::judge::Judgement;
use crate::report::{Origin, Source};
use crate::{Format, Input, Options, Position, Report, read, solve, write};
use wasm_bindgen::prelude::wasm_bindgen;

// Keep these in step with `js/request.ts`.
const CHECK: u32 = 0;
const SPLIT: u32 = 1;
const REPAIR: u32 = 2;
const COMPLETE: u32 = 3;
const SET_CELL: u32 = 4;
const TEXT: u32 = 0;
const CELLS: u32 = 1;
const END_OF_CELL: char = '\u{1f}';
const END_OF_ROW: char = '\u{1e}';

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// `place` is the offset, line and column of a piece of a text for `CHECK`, and the row and column for `SET_CELL`.
#[wasm_bindgen]
pub fn call(
    operation: u32,
    length: usize,
    form: u32,
    is_task: bool,
    blank: Option<String>,
    entry: Option<String>,
    place: &[usize],
) -> Vec<u32> {
    let options = Options { format: if is_task { Format::Task } else { Format::Auto }, blank: blank.as_deref() };
    with_text(length, |text| {
        let rows: Vec<Vec<&str>> = match form {
            TEXT => Vec::new(),
            _ => text.split_terminator([END_OF_ROW]).map(|row| row.split_terminator([END_OF_CELL]).collect()).collect(),
        };
        let rows: Vec<&[&str]> = rows.iter().map(Vec::as_slice).collect();
        let input = match form {
            TEXT => Input::Text(text),
            CELLS => Input::Cells(rows.first().copied().unwrap_or_default()),
            _ => Input::Rows(&rows),
        };
        let origin = if let [offset, line, column] = *place { Origin { offset, line, column } } else { Origin::START };
        let source = Source::new((form == TEXT).then_some(text), origin, true);

        let mut encoder = Encoder::new(source);
        match (operation, place) {
            (CHECK, _) => encoder.report(&Report::new(&Judgement::of(input, &options), source)),
            (SPLIT, _) => encoder.pieces(&read::pieces(text, options.format)),
            (REPAIR, _) => encoder.repair(&solve::repair(input, &options)),
            (COMPLETE, _) => encoder.completion(&solve::complete(&Judgement::of(input, &options), source)),
            (SET_CELL, &[row, column]) => {
                let entry = entry.as_deref().unwrap_or_default();
                encoder.edit(&write::set_cell(text, Position { row, column }, entry, &options));
            }
            _ => encoder.edit(&write::to_task_format(input, &options).map(|written| vec![("", written)])),
        }
        encoder.numbers
    })
}
