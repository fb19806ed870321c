//! From a JavaScript object to the crate's options.

use super::arguments::{MOST_CELLS, fields, items, read_input, wrong_type};
use super::results::{Answer, range_error};
use crate::{Format, Options, SpanUnit, quote_entry};
use bumpalo::Bump;
use js_sys::{Array, RangeError, TypeError};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** How to read the input. */
export interface Options {
    /** `"auto"`, the default, reads any layout that people use; `"task"` reads the task's format only. */
    format?: "auto" | "task" | undefined;
    /** The mark of an empty cell. It overrules any guess; `""` says that every mark is an entry. */
    blank?: string | undefined;
    /** The printed puzzle that the input answers. It may have any layout; `format` and `blank` do not apply to it. */
    puzzle?: Input | undefined;
    /** The 16 entries that a cell may hold, as an array or as people write them, such as `"0-F"`. */
    entries?: readonly string[] | string | undefined;
    /** Whether to tell right entries beyond those of a full grid with at most three wrong cells. */
    reveal?: boolean | undefined;
}

/** How to grade a text. */
export interface GradeOptions extends Options {
    /** Whether each puzzle in the text is followed by its answer. It excludes `puzzle`. */
    paired?: boolean | undefined;
    /** Whether each grade comes with its whole `report`, which is slower. */
    withReport?: boolean | undefined;
}
"#;

const OPTIONS: [&str; 5] = ["format", "blank", "puzzle", "entries", "reveal"];
const GRADE_OPTIONS: [&str; 2] = ["paired", "withReport"];

#[wasm_bindgen]
extern "C" {
    /// Unlike that of js-sys, it catches what a proxy throws.
    #[wasm_bindgen(js_namespace = Object, catch)]
    fn keys(object: &JsValue) -> Answer<Array>;
}

#[derive(Default)]
pub struct GradeOptions<'a> {
    pub options: Options<'a>,
    pub is_paired: bool,
    pub has_report: bool,
}

pub fn read_grade_options<'a>(value: &JsValue, arena: &'a Bump) -> Answer<GradeOptions<'a>> {
    let options = read_options_among(value, &GRADE_OPTIONS, arena)?;
    if value.is_undefined() {
        return Ok(GradeOptions { options, ..GradeOptions::default() });
    }
    let [paired, with_report] = fields("options", value, GRADE_OPTIONS)?;
    let is_paired = read_flag("options.paired", &paired)?;
    if is_paired && options.puzzle.is_some() {
        return Err(TypeError::new("options.paired and options.puzzle cannot be used together.").into());
    }
    Ok(GradeOptions { options, is_paired, has_report: read_flag("options.withReport", &with_report)? })
}

pub fn read_options<'a>(value: &JsValue, arena: &'a Bump) -> Answer<Options<'a>> {
    read_options_among(value, &[], arena)
}

/// `others` are the names that the caller reads by itself.
fn read_options_among<'a>(value: &JsValue, others: &[&str], arena: &'a Bump) -> Answer<Options<'a>> {
    let mut options = Options::default().with_span_unit(SpanUnit::Utf16);
    if value.is_undefined() {
        return Ok(options);
    }
    let [format, blank, puzzle, entries, reveal] = fields("options", value, OPTIONS)?;
    refuse_unknown_options(value, &[&OPTIONS, others].concat())?;
    options.reveal = read_flag("options.reveal", &reveal)?;
    options.format = match format.as_string().as_deref() {
        None if format.is_undefined() => Format::Auto,
        Some("auto") => Format::Auto,
        Some("task") => Format::Task,
        _ => return Err(TypeError::new(r#"options.format must be "auto" or "task"."#).into()),
    };
    if !blank.is_undefined() {
        let mark = blank.as_string().ok_or_else(|| wrong_type("options.blank", "a string", &blank))?;
        options.blank = Some(arena.alloc_str(&mark));
    }
    if !puzzle.is_undefined() {
        options.puzzle = Some(read_input("options.puzzle", &puzzle, arena)?);
    }
    match entries.as_string() {
        Some(written) => options.with_alphabet(arena.alloc_str(&written)).map_err(range_error),
        None if entries.is_undefined() => Ok(options),
        None => options.with_entries(&read_entries(&entries, arena)?).map_err(range_error),
    }
}

/// With a misspelt `puzzle`, the answer to any other would be valid.
fn refuse_unknown_options(options: &JsValue, known: &[&str]) -> Answer<()> {
    match keys(options)?.iter().filter_map(|key| key.as_string()).find(|key| !known.contains(&key.as_str())) {
        Some(key) => {
            let message = format!("There is no option {}. The options are {}.", quote_entry(&key), known.join(", "));
            Err(TypeError::new(&message).into())
        }
        None => Ok(()),
    }
}

fn read_flag(name: &str, value: &JsValue) -> Answer<bool> {
    value.as_bool().or(value.is_undefined().then_some(false)).ok_or_else(|| wrong_type(name, "a boolean", value))
}

fn read_entries<'a>(value: &JsValue, arena: &'a Bump) -> Answer<Vec<&'a str>> {
    let entries = items(value)?.ok_or_else(|| wrong_type("options.entries", "an array or a string", value))?;
    let copy = |entry: Answer| match entry?.as_string() {
        Some(entry) => Ok(&*arena.alloc_str(&entry)),
        None => Err(RangeError::new("Each of the 16 entries must be a string.").into()),
    };
    entries.take(MOST_CELLS).map(copy).collect()
}
