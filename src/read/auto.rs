//! Reads grids in any layout that people use. `docs/architecture.md` explains how.

use super::choose::readings::Reading;
use super::find::grids::Grids;
use super::finish::assemble;
use super::sheet::Sheet;
use super::task;
use crate::alphabet::is_wordy;
use crate::finding::Kind;
use crate::text::{after, before, between, count_line_ends, end_of, first_line, lines, start_of, trim};

pub fn read(text: &str) -> Sheet<'_> {
    if let Some(sheet) = task::read_if_plain(text) {
        return sheet;
    }
    if is_binary(text) {
        return Sheet::refused(Kind::NotText, before(text, 0));
    }
    let mut grids = Grids::of(text);
    let Some((first, part)) = grids.next() else {
        let kind = if trim(text).is_empty() { Kind::EmptyText } else { Kind::NoGrid };
        return Sheet::refused(kind, if trim(text).is_empty() { before(text, 0) } else { first_line(trim(text)) });
    };
    let pieces = cut(text, &first, part, &mut grids);
    if let [_, second, ..] = *pieces {
        let refused = Sheet::refused(Kind::SeveralGrids(pieces.len()), first_line(trim(second)));
        return Sheet { pieces, ..refused };
    }
    match &first.grid {
        Ok(found) => assemble::assemble(found, &grids.skipped),
        Err(kind @ Kind::UnknownLayout(cell)) => Sheet::refused(*kind, cell),
        Err(kind) => Sheet::refused(*kind, first_line(trim(part))),
    }
}

/// Cuts the text between each two grids. A file of 9x9 puzzles is one problem, not one for each.
fn cut<'a>(text: &'a str, first: &Reading, mut part: &'a str, later: &mut Grids<'a>) -> Vec<&'a str> {
    let is_other_puzzle =
        |reading: &Reading| matches!(reading.grid, Err(Kind::WrongSize { .. } | Kind::NoGrid | Kind::UnknownLayout(_)));
    let (mut pieces, mut start, mut was_other_puzzle) = (Vec::new(), 0, is_other_puzzle(first));
    for (reading, next) in later {
        if !(was_other_puzzle && is_other_puzzle(&reading)) {
            let end = end_of(text, part) + closing_length(between(text, end_of(text, part), start_of(text, next)));
            pieces.push(between(text, start, end));
            // What divides two grids on one line belongs to neither.
            start = end
                + usize::from(end < start_of(text, next) && after(text, end).starts_with([',', ';', '|', '/', '\t']));
        }
        (part, was_other_puzzle) = (next, is_other_puzzle(&reading));
    }
    pieces.push(after(text, start));
    pieces
}

/// How much of the text between two grids closes the first: the rest of its last line, and the frame below it.
fn closing_length(gap: &str) -> usize {
    let mut end = first_line(gap).len();
    if end == gap.len() {
        // In `"puzzle" "solution"`, the quotation mark after the space opens the second.
        let closing = gap.bytes().take_while(|byte| b"]})\"'".contains(byte)).count();
        return closing + after(gap, closing).bytes().take_while(|byte| b"]}) ".contains(byte)).count();
    }
    for line in lines(after(gap, end)) {
        let is_adjacent = count_line_ends(between(gap, end, start_of(gap, line))) == 1;
        if !is_adjacent || end_of(gap, line) == gap.len() || is_wordy(line) || line.contains(['[', '{', '(']) {
            break;
        }
        end = end_of(gap, line);
    }
    end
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
    let is_junk = |pair: &&[u8]| is_control(&pair[0]) || matches!(pair, [0xbf, 0xbd]);
    // A PDF may be ASCII throughout.
    text.starts_with("%PDF-")
        || head.iter().take(HEADER).filter(|byte| is_control(byte)).count() > MOST_CONTROLS_IN_HEADER
        || head.windows(2).filter(is_junk).count() > MOST_JUNK + head.len() / BYTES_PER_JUNK
}
