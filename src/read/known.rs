//! The entries that are known before the input is read: those that the caller states, and the puzzle's.

use super::tally::Tally;
use crate::alphabet::{Family, has_case_twins, is_same_but_for_case, is_same_but_for_decimals};
use crate::finding::Assumption;
use crate::read::auto::limits::MOST_FOR_AN_ENTRY;
use crate::read::sheet::Sheet;
use crate::rules::{Characters, SIDE};
use crate::terms::{Puzzle, Terms};

/// In choosing the alphabets of an input and its puzzle, each given that the input keeps counts one. A few can agree
/// by chance, so it takes this many more to show two alphabets where one would do.
const FOR_ONE_ALPHABET: usize = SIDE;
/// A cell outside an alphabet counts this much against it: sixteen such cells outweigh `FOR_ONE_ALPHABET`.
const FOR_A_FITTING_CELL: usize = 2;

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
    pub fn of(terms: &Terms<'a>, tally: &Tally<'a>, sheet: &mut Sheet<'a>) -> Self {
        let (stated, puzzle) = (terms.options.entries.as_ref(), terms.sound_puzzle());
        let own: &[&str] = puzzle.map_or(&[], |puzzle| &puzzle.entries);
        let mut entries = stated.map_or(own, |stated| stated).to_vec();
        let mut known = Self { are_stated: stated.is_some(), ..Self::default() };
        known.is_case_significant = has_case_twins(&entries);
        known.blank = puzzle.and_then(|puzzle| puzzle.blank);

        let families = puzzle.and_then(|puzzle| likeliest_families(puzzle, terms, tally));
        let family = families.map(|(input, _)| input).or_else(|| Family::holding(&entries).next());
        let by_rank = families.filter(|(input, puzzle)| input != puzzle);
        if let Some((input, puzzle)) = by_rank {
            sheet.assume(Assumption::MatchedByRank { input, puzzle }, "", Family::holding(own).count() > 1);
            entries = stated.map_or_else(|| input.members(false).collect(), |stated| stated.to_vec());
            known.blank = None;
        }
        if let Some((family, is_small)) =
            family.and_then(|family| Some((family, is_in_small_letters(family, tally, sheet)?)))
        {
            for entry in &mut entries {
                *entry = family.rank(entry).map_or(entry, |rank| family.member(rank, is_small));
            }
        }
        known.entries = entries;
        for given in puzzle.iter().flat_map(|puzzle| &puzzle.givens) {
            let index = given.map(|given| {
                let translated = by_rank.and_then(|(input, puzzle)| Some(input.member(puzzle.rank(given)?, false)));
                // A given is never dropped, as any answer would then do. If it is no entry, it becomes a 17th.
                known.index_of(translated.unwrap_or(given), true).unwrap_or_else(|| {
                    known.entries.push(given);
                    known.entries.len() - 1
                }) as u16
            });
            known.givens.push(index);
        }
        known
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

/// The usual alphabets of the input and of the puzzle, if the puzzle is in one.
fn likeliest_families(puzzle: &Puzzle, terms: &Terms, tally: &Tally) -> Option<(Family, Family)> {
    let (mut best, mut best_score) = (None, None);
    let has_blank = |family: &Family| puzzle.blank.is_some_and(|blank| family.has(blank));
    for of_puzzle in Family::holding(&puzzle.entries).filter(|family| !has_blank(family)) {
        for of_input in Family::holding(terms.options.entries.as_ref().map_or(&[], |stated| stated)) {
            let mut score = if of_input == of_puzzle { FOR_ONE_ALPHABET } else { 0 };
            for (mark, given) in tally.cells.iter().zip(puzzle.givens.iter()) {
                let Some(mark) = mark.map(|index| tally.marks[usize::from(index)]) else { continue };
                let rank = of_input.rank(mark.text);
                let could_be_blank =
                    mark.count > MOST_FOR_AN_ENTRY || [puzzle.blank, terms.options.blank].contains(&Some(mark.text));
                score += if rank.is_some() || could_be_blank { FOR_A_FITTING_CELL } else { 0 };
                score += usize::from(given.is_some_and(|given| of_puzzle.rank(given) == rank));
            }
            if Some(score) > best_score {
                (best, best_score) = (Some((of_input, of_puzzle)), Some(score));
            }
        }
    }
    best
}

/// `None` if the input does not show it.
fn is_in_small_letters(family: Family, tally: &Tally, sheet: &Sheet) -> Option<bool> {
    let mut used = Characters::NONE;
    for mark in tally.marks.iter().filter(|mark| family.has(mark.text)) {
        used = used.with(Characters::of(mark.text));
    }
    let used = sheet.list.map_or(used, |list| list.usable);
    let has_letter = |is_small| family.members(is_small).any(|member| member > "9" && used.spells(member));
    (has_letter(true) != has_letter(false)).then(|| has_letter(true))
}
