//! Reads grids in any layout that people use. `docs/architecture.md` explains how.

use super::choose::readings::Watcher;
use super::find::pieces::Parts;
use super::finish::assemble;
use super::grids::Grids;
use super::sheet::Sheet;
use super::task;
use crate::finding::Kind;
use crate::text::{before, first_line, trim};

pub fn read<'a>(text: &'a str, watch: Watcher<'_, 'a>) -> Sheet<'a> {
    if let Some(sheet) = task::read_if_plain(text) {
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
