//! The calls beyond `validate`. Each reads its input from the buffer and answers in the numbers of `encode`.

use super::encode::Encoder;
use super::with_text;
use crate::judge::Judgement;
use crate::report::{Origin, Source};
use crate::text::between;
use crate::{Format, Input, Options, Position, Report, read, solve, write};
use std::cell::Cell;
use wasm_bindgen::prelude::wasm_bindgen;

// Keep these in step with `js/request.ts`.
const CHECK: u32 = 0;
const SPLIT: u32 = 1;
const REPAIR: u32 = 2;
const COMPLETE: u32 = 3;
const SET_CELL: u32 = 4;
const TEXT: u32 = 0;
const CELLS: u32 = 1;
const END_OF_CELL: u8 = 0x1f;
const END_OF_ROW: u8 = 0x1e;

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(console_error_panic_hook::hook));
}

thread_local! {
    static RESULT: Cell<Vec<u32>> = const { Cell::new(Vec::new()) };
}

/// Gives the address of the result, which lasts until the next call. `line` and `column` are where a piece of a
/// text starts, along with `offset`, or else the row and column for `SET_CELL`.
#[wasm_bindgen]
#[expect(clippy::too_many_arguments, reason = "plain numbers cross into wasm without a copy")]
pub fn call(
    operation: u32,
    length: usize,
    form: u32,
    is_task: bool,
    blank: Option<String>,
    entry: Option<String>,
    offset: usize,
    line: usize,
    column: usize,
) -> *const u32 {
    let options = Options { format: if is_task { Format::Task } else { Format::Auto }, blank: blank.as_deref() };
    with_text(length, |text| {
        let rows: Vec<Vec<&str>> = if form == TEXT { Vec::new() } else { board(text) };
        let rows: Vec<&[&str]> = rows.iter().map(Vec::as_slice).collect();
        let input = match form {
            TEXT => Input::Text(text),
            CELLS => Input::Cells(rows.first().copied().unwrap_or_default()),
            _ => Input::Rows(&rows),
        };
        let source = Source::new((form == TEXT).then_some(text), Origin { offset, line, column }, true);

        let mut encoder = Encoder::new(source, RESULT.take());
        match operation {
            CHECK => encoder.report(&Report::new(&Judgement::of(input, &options), source)),
            SPLIT => encoder.pieces(&read::pieces(text, options.format)),
            REPAIR => encoder.repair(&solve::repair(input, &options)),
            COMPLETE => encoder.completion(&solve::complete(&Judgement::of(input, &options), source)),
            SET_CELL => {
                let entry = entry.as_deref().unwrap_or_default();
                encoder.edit(&write::set_cell(text, Position { row: line, column }, entry, &options));
            }
            _ => encoder.edit(&write::to_task_format(input, &options).map(|written| vec![("", written)])),
        }
        let address = encoder.numbers.as_ptr();
        RESULT.set(encoder.numbers);
        address
    })
}

fn board(text: &str) -> Vec<Vec<&str>> {
    let (mut rows, mut row, mut start) = (Vec::new(), Vec::new(), 0);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            END_OF_CELL => row.push(between(text, start, at)),
            END_OF_ROW => rows.push(std::mem::take(&mut row)),
            _ => continue,
        }
        start = at + 1;
    }
    rows
}
