//! Reads grids in any layout that people use. `docs/architecture.md` explains how.

use super::choose::readings::Watcher;
use super::dialects::PACKED;
use super::find::pieces::Parts;
use super::finish::assemble;
use super::grids::Grids;
use super::sheet::Sheet;
use super::task;
use crate::finding::{Assumption, Kind};
use crate::rules::{CELLS, Characters};
use crate::text::{before, between, first_line, trim};
use std::array;

pub fn read<'a>(text: &'a str, watch: Watcher<'_, 'a>) -> Sheet<'a> {
    if let Some(sheet) = task::read_if_plain(text).or_else(|| read_if_one_word(text)) {
        return sheet;
    }
    if is_binary(text) {
        return Sheet::refused(Kind::NotText, before(text, 0));
    }
    let mut grids = Grids::of(text);
    let Some((first, part)) = grids.next(watch) else {
        let kind = if trim(text).is_empty() { Kind::EmptyText } else { Kind::NoGrid };
        return Sheet::refused(kind, if trim(text).is_empty() { before(text, 0) } else { first_line(trim(text)) });
    };
    let mut parts = Parts::new(text);
    parts.add(&first, part);
    while let Some((reading, part)) = grids.next(watch) {
        parts.add(&reading, part);
    }
    let pieces = parts.into_pieces();
    if let [_, second, ..] = *pieces {
        let refused = Sheet::refused(Kind::SeveralGrids(pieces.len()), first_line(trim(second)));
        return Sheet { pieces, lacks_lists: grids.has_grid_without_list, ..refused };
    }
    match &first.grid {
        Ok(found) => assemble::assemble(found, &grids.skipped),
        Err(kind @ (Kind::UnknownLayout(cell) | Kind::Misread(_, cell))) => Sheet::refused(*kind, cell),
        Err(kind) => Sheet::refused(*kind, first_line(trim(part))),
    }
}

/// The quick way for a line of a collection or a field of a data set: 256 usual marks, and nothing else.
fn read_if_one_word(text: &str) -> Option<Sheet<'_>> {
    const USUAL_MARKS: Characters = Characters::of("0123456789ABCDEFGHIJKLMNOPabcdefghijklmnop.");
    let word = Some(trim(text)).filter(|word| word.len() == CELLS && USUAL_MARKS.spells(word))?;
    let mut sheet = Sheet { is_packed: true, ..Sheet::default() };
    sheet.assume(Assumption::Layout { dialect: PACKED.name, is_in_rows: false }, text, false);
    sheet.assume(Assumption::NoList, text, false);
    sheet.place_run(word, &array::from_fn::<_, CELLS, _>(|at| between(word, at, at + 1)));
    Some(sheet)
}

/// Whether the text starts as a file that is no text: with controls, or with what is left of bytes that were no
/// characters.
fn is_binary(text: &str) -> bool {
    /// The header of an archive or a picture has small numbers in it, even if text follows.
    const HEADER: usize = 32;
    const MOST_CONTROLS_IN_HEADER: usize = 3;
    const HEAD: usize = 4096;
    /// A grid may have an entry that did not survive its encoding, in each row and on each side.
    const MOST_JUNK: usize = 64;
    /// In random bytes, nearly every second is junk.
    const BYTES_PER_JUNK: usize = 32;
    let head = &text.as_bytes()[..text.len().min(HEAD)];
    let is_control = |byte: &u8| matches!(byte, 0..=8 | 14..=26);
    let replaced = memchr::memmem::find_iter(head, "\u{fffd}").count();
    // A PDF may be ASCII throughout.
    text.starts_with("%PDF-")
        || head.iter().take(HEADER).filter(|byte| is_control(byte)).count() > MOST_CONTROLS_IN_HEADER
        || head.iter().filter(|byte| is_control(byte)).count() + replaced > MOST_JUNK + head.len() / BYTES_PER_JUNK
}
