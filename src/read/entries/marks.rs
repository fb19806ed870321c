//! From the marks in the cells to entries: which marks are the same entry, and which is each given.

use super::blanks::{count_words, family_of, guess_blank};
use super::known::Known;
use crate::alphabet::{has_case_twins, is_same_but_for_case, is_same_but_for_decimals, plain_number};
use crate::finding::Assumption;
use crate::options::{Format, Input};
use crate::read::sheet::Sheet;
use crate::read::tally::{Mark, Tally};
use crate::rules::{CELLS, SIDE};
use crate::settings::Settings;
use std::cmp::Reverse;

pub struct Grid<'a> {
    /// Those that were known beforehand, even if no cell holds them. Then the most frequent, so that the 17th is rare.
    pub entries: Vec<Mark<'a>>,
    /// How many were known beforehand.
    pub known: usize,
    /// Indices of `entries`.
    pub cells: [Option<u16>; CELLS],
    /// The same for the puzzle; empty without one.
    pub givens: Vec<Option<u16>>,
    /// The commonest mark of an empty cell, which may be "".
    pub blank: Option<&'a str>,
}

impl<'a> Grid<'a> {
    pub fn new(sheet: &mut Sheet<'a>, input: Input, settings: &Settings<'a>) -> Self {
        let may_guess =
            matches!((input, settings.options.format), (Input::Text(_), Format::Auto) | (Input::Numbers(_), _));
        let (mut tally, blank) = (Tally::of(&sheet.cells), settings.options.blank);
        let is_as_stated = |mark: &Mark| {
            plain_number(mark.text) != mark.text
                && settings.options.entries.is_some_and(|stated| stated.contains(&mark.text))
        };
        if may_guess && sheet.list.is_none() && !tally.marks.iter().any(is_as_stated) {
            merge_numbers(&mut tally, sheet);
        }
        let known = if settings.go_beyond_text() { Known::of(settings, &tally, sheet) } else { Known::default() };
        if may_guess && sheet.list.is_none() && !known.are_stated && !known.is_case_significant {
            merge_cases(&mut tally, blank, sheet);
        }

        // Until all 16 are known, `a` and `A` may be two of them. Under a list they always are, as in the task.
        let may_mix_spellings = sheet.list.is_none() && known.entries.len() == SIDE && (may_guess || known.are_stated);
        let mut entries = Vec::with_capacity(known.entries.len() + tally.marks.len());
        entries.extend(known.entries.iter().map(|&text| Mark { text, count: 0 }));
        let (mut index_of, mut blank_in_use) = ([None; CELLS], None);
        for id in by_frequency(&tally.marks) {
            let mark = tally.marks[id];
            // Even a board's 5 is the puzzle's 5.0, since the puzzle may come from a spreadsheet.
            let alike = known.index_of(mark.text, may_guess || !known.are_stated);
            let is_blank = mark.text.is_empty()
                || match blank {
                    Some(blank) => {
                        [blank, plain_number(blank)].contains(&mark.text)
                            && !(known.are_stated && known.entries.contains(&blank))
                    }
                    None => may_guess && alike.is_none() && guess_blank(&mark, &tally.marks, &known, sheet),
                };
            if is_blank {
                blank_in_use.get_or_insert(mark.text);
                continue;
            }
            // `a` stands for the puzzle's `A` only if the input has no `A` as well.
            let is_free = |&index: &usize| {
                let exact = known.entries[index];
                let is_unused = || entries[index].count == 0 && tally.marks.iter().all(|other| other.text != exact);
                let is_listed = sheet.list.is_none_or(|list| list.usable.spells(mark.text));
                mark.text == exact || may_mix_spellings || is_unused() && is_listed
            };
            let index = alike.filter(is_free).unwrap_or(entries.len());
            match entries.get_mut(index) {
                Some(entry) if entry.count > 0 => entry.count += mark.count,
                Some(entry) => *entry = mark,
                None => entries.push(mark),
            }
            index_of[id] = Some(index as u16);
        }
        Self {
            entries,
            known: known.entries.len(),
            cells: tally.cells.map(|id| index_of[usize::from(id?)]),
            givens: known.givens,
            blank: blank_in_use.or(blank.filter(|blank| !blank.is_empty())),
        }
    }

    pub fn entry(&self, cell: usize) -> Option<&'a str> {
        self.cells[cell].map(|index| self.entries[usize::from(index)].text)
    }

    /// The index of the entry that the puzzle has in a cell.
    #[inline]
    pub fn given(&self, cell: usize) -> Option<u16> {
        *self.givens.get(cell)?
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..CELLS).filter(|&cell| self.cells[cell].is_none())
    }

    pub fn keeps_given(&self, cell: usize) -> bool {
        self.given(cell).is_some() && self.given(cell) == self.cells[cell]
    }
}

/// A number is the same entry however a program prints it.
fn merge_numbers(tally: &mut Tally, sheet: &mut Sheet) {
    if tally.marks.iter().any(|mark| plain_number(mark.text) != mark.text) {
        *tally = tally.merged(is_same_but_for_decimals);
        tally.marks.iter_mut().for_each(|mark| mark.text = plain_number(mark.text));
        sheet.assume(Assumption::DecimalsIgnored, "", false);
    }
}

/// Takes a small letter for its capital where that brings the count of entries nearer to 16.
fn merge_cases(tally: &mut Tally, blank: Option<&str>, sheet: &mut Sheet) {
    if tally.marks.len() > SIDE && has_case_twins(&tally.marks.iter().map(|mark| mark.text).collect::<Vec<_>>()) {
        let merged = tally.merged(is_same_but_for_case);
        if count_words(&merged.marks, blank).abs_diff(SIDE) < count_words(&tally.marks, blank).saturating_sub(SIDE) {
            sheet.assume(Assumption::CaseIgnored, "", true);
            *tally = merged;
        }
    }
}

/// The indices of the marks, the most frequent first. Of equally rare ones, that outside the usual alphabet is last.
fn by_frequency(marks: &[Mark]) -> Vec<usize> {
    let family = (marks.len() > SIDE).then(|| family_of(marks)).flatten();
    let weight =
        |&id: &usize| 2 * marks[id].count + usize::from(family.is_some_and(|family| family.has(marks[id].text)));
    let mut ids: Vec<usize> = (0..marks.len()).collect();
    ids.sort_by_key(|id| Reverse(weight(id)));
    ids
}
