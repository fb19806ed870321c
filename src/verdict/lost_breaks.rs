//! A text in the task's format whose line breaks turned into spaces or into nothing.

use crate::rules::{CELLS, LONGEST_ENTRY, SIDE};
use crate::text::{after, before, first_line, start_of, trim, words};

/// With every break lost, the first and last cells of neighbouring rows share a word.
const FEWEST_WORDS: usize = CELLS - SIDE + 1;

/// Cuts a text of one line into its list and its cells. If any cut is valid, this is it.
///
/// It works from the end, where the only open question in a row is how much of a word its first cell takes.
/// In a valid grid that is the one entry which the rest of the row lacks.
pub fn restore(text: &str) -> Option<(&str, [&str; CELLS])> {
    let text = trim(text);
    if first_line(text).len() < text.len() {
        return None;
    }
    let (mut recent, mut count) = ([""; CELLS], 0);
    for word in words(text) {
        recent[count % CELLS] = word;
        count += 1;
    }
    if count < FEWEST_WORDS {
        return None;
    }
    let from_end = |back: usize| count.checked_sub(back + 1).map(|index| recent[index % CELLS]);
    // An entry stands alone in at least 13 of the last words; two entries run together in at most 5.
    let is_entry = |word: &str| (0..CELLS - SIDE).filter(|&back| from_end(back) == Some(word)).count() >= SIDE / 2;

    let mut cells = [""; CELLS];
    let (mut taken, mut leftover) = (0, "");
    for row in cells.chunks_mut(SIDE).rev() {
        for cell in row.iter_mut().rev() {
            *cell = std::mem::take(&mut leftover);
            if cell.is_empty() {
                *cell = from_end(taken)?;
                taken += 1;
            }
        }
        let (word, others) = row.split_first_mut()?;
        let cuts = || {
            (word.len().saturating_sub(LONGEST_ENTRY)..word.len()).filter(|&at| word.get(at..).is_some_and(is_entry))
        };
        let cut = cuts()
            .find(|&at| !others.contains(&after(word, at)))
            .or_else(|| cuts().find(|&at| at == 0 || is_entry(before(word, at))))
            .unwrap_or(0);
        (leftover, *word) = (before(word, cut), after(word, cut));
    }
    Some((trim(before(text, start_of(text, cells[0]))), cells))
}
