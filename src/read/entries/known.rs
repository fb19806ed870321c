//! The entries that are known before the input is read: those that the caller states, and the puzzle's.

use super::matching::{Pair, families_of, likeliest_pair};
use crate::alphabet::{Family, has_case_twins, is_same_but_for_case, is_same_but_for_decimals};
use crate::finding::Assumption;
use crate::read::sheet::Sheet;
use crate::read::tally::Tally;
use crate::rules::{Characters, SIDE};
use crate::settings::{Puzzle, Settings};

#[derive(Default)]
pub struct Known<'a> {
    /// As the input spells them, or would.
    pub entries: Vec<&'a str>,
    /// For each cell, the index in `entries` of its given. Empty without a puzzle.
    pub givens: Vec<Option<u16>>,
    /// The puzzle's mark for an empty cell.
    pub blank: Option<&'a str>,
    pub are_stated: bool,
    /// Whether two of them differ in letter case alone.
    pub is_case_significant: bool,
}

impl<'a> Known<'a> {
    pub fn of(settings: &Settings<'a>, tally: &Tally<'a>, sheet: &mut Sheet<'a>) -> Self {
        let (stated, puzzle) = (settings.options.entries.as_ref(), settings.sound_puzzle());
        let pair = puzzle.and_then(|puzzle| likeliest_pair(puzzle, settings, tally));
        let by_rank = pair.filter(|pair| pair.of_input != pair.of_puzzle);
        let mut entries = match (stated, by_rank) {
            (Some(stated), _) => stated.to_vec(),
            (None, Some(pair)) => pair.of_input.members(false).collect(),
            (None, None) => puzzle.map_or_else(Vec::new, |puzzle| puzzle.entries.clone()),
        };
        if let Some(family) = pair.map(|pair| pair.of_input).or_else(|| Family::holding(&entries).next()) {
            take_letter_case(&mut entries, family, tally, sheet);
        }
        if entries.len() == SIDE {
            sheet.assumed.retain(|assumed| assumed.what != Assumption::NoList);
        }
        let mut known = Self {
            is_case_significant: has_case_twins(&entries),
            entries,
            givens: Vec::new(),
            blank: puzzle.and_then(|puzzle| puzzle.blank).filter(|_| by_rank.is_none()),
            are_stated: stated.is_some(),
        };
        let Some(puzzle) = puzzle else { return known };
        if let Some(Pair { of_input: input, of_puzzle }) = by_rank {
            sheet.assume(Assumption::MatchedByRank { input, puzzle: of_puzzle }, "", families_of(puzzle).count() > 1);
        }
        known.add_givens(puzzle, by_rank);
        known
    }

    fn add_givens(&mut self, puzzle: &Puzzle<'a>, by_rank: Option<Pair>) {
        let mut index_of = |given: &'a str| {
            let translated = by_rank.and_then(|pair| Some(pair.of_input.member(pair.of_puzzle.rank(given)?, false)));
            // A given is never dropped, as any answer would then do. If it is no entry, it becomes a 17th.
            self.index_of(translated.unwrap_or(given), true).unwrap_or_else(|| {
                self.entries.push(given);
                self.entries.len() - 1
            }) as u16
        };
        let indices: Vec<u16> = puzzle.entries.iter().map(|&given| index_of(given)).collect();
        self.givens = puzzle.givens.iter().map(|given| given.map(|given| indices[given])).collect();
    }

    /// Which of the entries a mark is, if need be in another spelling.
    pub fn index_of(&self, mark: &str, ignores_decimals: bool) -> Option<usize> {
        let is_respelled = |entry: &&str| {
            !self.is_case_significant && is_same_but_for_case(entry, mark)
                || ignores_decimals && is_same_but_for_decimals(entry, mark)
        };
        self.entries.iter().position(|entry| *entry == mark).or_else(|| self.entries.iter().position(is_respelled))
    }
}

/// Respells the entries in small letters or in capitals, if the input or its list has only the one or the other.
fn take_letter_case(entries: &mut [&str], family: Family, tally: &Tally, sheet: &Sheet) {
    let mut used = Characters::NONE;
    for mark in tally.marks.iter().filter(|mark| family.has(mark.text)) {
        used = used.with(Characters::of(mark.text));
    }
    let used = sheet.list.map_or(used, |list| list.usable);
    let has_letter = |is_small| family.members(is_small).any(|member| member > "9" && used.spells(member));
    let is_small = has_letter(true);
    for entry in entries.iter_mut().filter(|_| is_small != has_letter(false)) {
        *entry = family.rank(entry).map_or(entry, |rank| family.member(rank, is_small));
    }
}
