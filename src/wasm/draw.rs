//! Draws the grid of `GridView`. It keeps nothing, so there is nothing for a user to free.

use crate::rules::{BOX_SIDE, LONGEST_ENTRY, SIDE};
use crate::text::Glyphs;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use web_sys::{Document, Element};

/// The class for each bit of a cell's marks. Keep these in step with `js/view/marks.ts`.
const MARKS: [&str; 8] = ["in-row", "in-column", "in-box", "clash", "culprit", "same", "selected", "crowded"];

fn add(document: &Document, parent: &Element, role: &str, class: &str) -> Result<Element, JsValue> {
    let child = document.create_element("div")?;
    child.set_attribute("role", role)?;
    child.set_attribute("class", class)?;
    parent.append_child(&child)?;
    Ok(child)
}

/// Fills an empty element with the numbered rows and columns.
#[wasm_bindgen]
pub fn draw_grid(document: &Document, grid: &Element) -> Result<(), JsValue> {
    for row in 0..=SIDE {
        let line = add(document, grid, "row", "hexadoku-row")?;
        for column in 0..=SIDE {
            match (row, column) {
                (0, 0) => drop(add(document, &line, "none", "hexadoku-label")?),
                (0, number) | (number, 0) => {
                    let role = if row == 0 { "columnheader" } else { "rowheader" };
                    add(document, &line, role, "hexadoku-label")?.set_text_content(Some(&number.to_string()));
                }
                _ => {
                    let cell = add(document, &line, "gridcell", "hexadoku-cell")?;
                    cell.set_attribute("data-row", &row.to_string())?;
                    cell.set_attribute("data-column", &column.to_string())?;
                    add(document, &cell, "none", "hexadoku-entry")?;
                }
            }
        }
        if row == 0 {
            // The corner is no cell, so the numbers above would be taken for the wrong columns.
            line.set_attribute("aria-hidden", "true")?;
        }
    }
    Ok(())
}

/// Shows a cell's marks. `label` is what a screen reader says of it.
#[wasm_bindgen]
pub fn draw_marks(cell: &Element, index: usize, marks: u32, label: &str) -> Result<(), JsValue> {
    let (row, column) = (index / SIDE % BOX_SIDE, index % BOX_SIDE);
    let edges =
        [(row == 0, "top"), (row == BOX_SIDE - 1, "bottom"), (column == 0, "left"), (column == BOX_SIDE - 1, "right")];
    let marked = MARKS.into_iter().enumerate().map(|(bit, mark)| (marks >> bit & 1 == 1, mark));
    let mut class = String::from("hexadoku-cell");
    for (_, name) in marked.chain(edges).filter(|(applies, _)| *applies) {
        class += " hexadoku-";
        class += name;
    }
    cell.set_attribute("class", &class)?;
    cell.set_attribute("aria-label", label)
}

/// Shows a cell's entry. It is apart from the marks, because new text costs the browser a layout.
#[wasm_bindgen]
pub fn draw_entry(cell: &Element, entry: &str) -> Result<(), JsValue> {
    if let Some(text) = cell.first_child() {
        text.set_text_content(Some(entry));
    }
    cell.set_attribute("data-length", &Glyphs(entry).count().min(LONGEST_ENTRY).to_string())
}
