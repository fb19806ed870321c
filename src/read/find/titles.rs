//! Finds the numbered titles that have no grid below them, as `Case #2:` has none above "No solution".

use crate::text::{before, lines, trim};

/// A title with one of these is a puzzle's. Any other could be a step of a solver, of which few get a grid.
const NOUNS: [&str; 7] = ["case", "puzzle", "grid", "board", "doku", "problem", "solution"];
/// So the numbers of such titles must go up by no more than this from grid to grid.
const LONGEST_STEP: usize = 3;
/// A title is among the last so many numbered lines above its grid.
const CANDIDATES: usize = 24;

/// A line with a number in it.
#[derive(Clone, Copy)]
struct Title<'a> {
    line: &'a str,
    /// What stands before its first number.
    wording: &'a str,
    number: usize,
}

impl<'a> Title<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let (wording, rest) = trim(line).split_at(trim(line).find(|character: char| character.is_ascii_digit())?);
        let digits = before(rest, rest.bytes().take_while(u8::is_ascii_digit).count());
        Some(Self { line: trim(line), wording, number: digits.parse().ok()? })
    }
}

/// `gaps` are the text before the first grid, between each two, and after the last.
pub fn titles_without_grids<'a>(gaps: &[&'a str]) -> Vec<&'a str> {
    // One grid alone cannot show that the numbered lines are titles, and not remarks below each grid of a collection.
    // A grid that is a value in a record has no title.
    if gaps.len() <= 2 || gaps[0].trim_end_matches([' ', '"']).ends_with("\":") {
        return Vec::new();
    }
    let mut wordings: Vec<&str> = Vec::new();
    for title in gaps[0].rsplit(['\n', '\r']).filter_map(Title::of).take(CANDIDATES) {
        wordings.extend((!wordings.contains(&title.wording)).then_some(title.wording));
    }
    wordings
        .into_iter()
        .filter_map(|wording| unused_titles(gaps, wording))
        .find(|unused| !unused.is_empty())
        .unwrap_or_default()
}

/// `None` unless each grid has a title of this wording, and they count up.
fn unused_titles<'a>(gaps: &[&'a str], wording: &str) -> Option<Vec<&'a str>> {
    let titles_in = |gap: &&'a str| lines(gap).filter_map(Title::of).filter(|title| title.wording == wording);
    let used: Vec<usize> =
        gaps[..gaps.len() - 1].iter().map(|gap| Some(titles_in(gap).last()?.number)).collect::<Option<_>>()?;
    let mut titles: Vec<Title> = gaps.iter().flat_map(titles_in).collect();
    titles.dedup_by_key(|title| title.number);
    let names_puzzle = NOUNS.iter().any(|noun| wording.to_ascii_lowercase().contains(noun));
    let are_close = used.windows(2).all(|pair| pair[1].abs_diff(pair[0]) <= LONGEST_STEP);
    let are_consecutive = titles.windows(2).all(|pair| pair[1].number.checked_sub(pair[0].number) == Some(1));
    let count_up = used.is_sorted_by(|a, b| a < b) && titles.is_sorted_by_key(|title| title.number);
    titles.retain(|title| used.binary_search(&title.number).is_err());
    (count_up && (names_puzzle || are_close && are_consecutive))
        .then(|| titles.iter().map(|title| title.line).collect())
}
