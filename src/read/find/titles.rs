//! Finds the numbered titles that have no grid below them, as `Case #2:` has none above "No solution".

use crate::read::limits::MOST_SLIPS;
use crate::text::{before, between, end_of, lines, start_of, trim};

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

    /// Whether at most a title or two could stand between this one and a later one.
    fn leads_to(&self, later: &Self) -> bool {
        self.wording == later.wording && (1..=MOST_SLIPS + 1).contains(&later.number.saturating_sub(self.number))
    }
}

/// `grids` are the parts of the text that were read, in order.
pub fn missing_numbers<'a>(text: &'a str, grids: &[&'a str]) -> Vec<&'a str> {
    let starts = [0].into_iter().chain(grids.iter().map(|grid| end_of(text, grid)));
    let ends = grids.iter().map(|grid| start_of(text, grid)).chain([text.len()]);
    let gaps: Vec<&str> = starts.zip(ends).map(|(start, end)| between(text, start, end)).collect();
    // A grid that is a value in a record has no title.
    let is_value = |gap: &str| gap.trim_end_matches([' ', '"']).ends_with([':', '=']);
    let own_title = |gap: &&'a str| lines(gap).filter_map(Title::of).last().filter(|_| !is_value(gap));
    let Some(titles) = gaps[..grids.len()].iter().map(own_title).collect::<Option<Vec<Title>>>() else {
        return Vec::new();
    };
    if titles.len() < 2 || !titles.windows(2).all(|pair| pair[0].leads_to(&pair[1])) {
        return Vec::new();
    }
    // The steps in a log are numbered too, but start again for each grid.
    let alike =
        gaps.iter().flat_map(|gap| lines(gap)).filter_map(Title::of).filter(|title| title.wording == titles[0].wording);
    if !alike.is_sorted_by_key(|title| title.number) {
        return Vec::new();
    }
    let mut missing = Vec::new();
    for (next, gap) in gaps.iter().enumerate() {
        let (previous, next) = (next.checked_sub(1).map(|previous| titles[previous]), titles.get(next));
        let is_between = |title: &Title| {
            previous.is_none_or(|previous| previous.leads_to(title)) && next.is_none_or(|next| title.leads_to(next))
        };
        missing.extend(lines(gap).filter_map(Title::of).filter(is_between).map(|title| title.line));
    }
    missing
}
