//! From the marks in the cells to entries: which marks are the same entry, and which stand for an empty cell.

use super::auto::limits::{HALF_A_ROW, MOST_FOR_AN_ENTRY, MOST_OF_A_ROW, MOST_SLIPS};
use super::sheet::Sheet;
use super::tally::{Mark, Tally};
use crate::alphabet::{Family, NARROW, is_usual_blank, is_wordy};
use crate::finding::Assumption;
use crate::rules::{CELLS, SIDE};
use crate::text::{first_char, is_longer_than, small_letter, sort};

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// Its first appearance.
    pub text: &'a str,
    pub count: usize,
    id: u8,
}

pub struct Grid<'a> {
    /// The most frequent first, so that the 17th is the rare one.
    pub entries: Vec<Entry<'a>>,
    /// Indices of `entries`.
    pub cells: [Option<u8>; CELLS],
    /// The commonest mark of an empty cell, which may be "".
    pub blank: Option<&'a str>,
}

/// A letter or a number in more cells than this is a blank, if the grid has its entries without it.
const MOST_FOR_A_WORD: usize = 3 * SIDE;

/// Ways to spell one entry differently. Each is taken for one entry only where that brings the count nearer to 16.
const SPELLINGS: [(Assumption, IsSame); 2] = [
    (Assumption::CaseIgnored, |a, b| a.chars().map(small_letter).eq(b.chars().map(small_letter))),
    // A spreadsheet or pandas writes a column that has a gap with decimals.
    (Assumption::DecimalsIgnored, |a, b| a.strip_suffix(".0").unwrap_or(a) == b.strip_suffix(".0").unwrap_or(b)),
];

type IsSame = fn(&str, &str) -> bool;

impl<'a> Grid<'a> {
    pub(super) fn new(sheet: &mut Sheet<'a>, blank: Option<&'a str>, may_guess: bool) -> Self {
        let mut tally = Tally::of(&sheet.cells);
        let mut grid = Self::ranked(&tally);
        for (assumption, is_same) in SPELLINGS {
            if may_guess && sheet.list.is_none() && grid.entries.len() > SIDE {
                let merged = tally.merged(is_same);
                let folded = Self::ranked(&merged);
                if folded.count_words(blank).abs_diff(SIDE) < grid.count_words(blank).saturating_sub(SIDE) {
                    sheet.assume(assumption, "", assumption == Assumption::CaseIgnored);
                    (tally, grid) = (merged, folded);
                }
            }
        }

        let marks = std::mem::take(&mut grid.entries);
        let mut index_of = [None; CELLS];
        for mark in &marks {
            let is_blank = mark.text.is_empty()
                || match blank {
                    Some(blank) => mark.text == blank,
                    None => may_guess && guess_blank(mark, &marks, sheet),
                };
            if is_blank {
                grid.blank.get_or_insert(mark.text);
            } else {
                index_of[usize::from(mark.id)] = Some(grid.entries.len() as u8);
                grid.entries.push(*mark);
            }
        }
        grid.cells.iter_mut().for_each(|cell| *cell = cell.and_then(|id| index_of[usize::from(id)]));
        grid.blank = grid.blank.or(blank.filter(|blank| !blank.is_empty()));
        grid
    }

    /// Every different mark as an entry, with the cells holding their ids.
    fn ranked(tally: &Tally<'a>) -> Self {
        let entry = |(id, mark): (usize, &Mark<'a>)| Entry { text: mark.text, count: mark.count, id: id as u8 };
        let entries = tally.marks.iter().enumerate().map(entry).collect();
        let mut grid = Self { entries, cells: tally.cells, blank: None };
        // Among equally rare marks, the one to blame is the one outside the usual alphabet.
        let family = (grid.entries.len() > SIDE).then(|| family_of(&grid.entries)).flatten();
        let rank = |entry: &Entry| 2 * entry.count + usize::from(family.is_some_and(|family| family.has(entry.text)));
        sort(&mut grid.entries, |a, b| rank(a) > rank(b));
        grid
    }

    /// How many different marks may well be entries.
    fn count_words(&self, blank: Option<&str>) -> usize {
        let is_word = |mark: &&Entry| match look(mark.text) {
            _ if Some(mark.text) == blank => false,
            Look::Blank => false,
            Look::Either => mark.count <= MOST_FOR_AN_ENTRY && !is_foreign(&self.entries, mark.text),
            _ => true,
        };
        self.entries.iter().filter(is_word).count()
    }

    pub fn entry(&self, cell: usize) -> Option<&'a str> {
        self.cells[cell].map(|index| self.entries[usize::from(index)].text)
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Look {
    /// Usually an empty cell.
    Blank,
    /// An entry in some alphabets and an empty cell in others.
    Either,
    Punctuation,
    Entry,
}

fn look(mark: &str) -> Look {
    let first = first_char(mark);
    match first {
        _ if is_usual_blank(mark) => Look::Blank,
        '0' | 'x' | 'X' if mark.chars().all(|character| character == first) => Look::Either,
        _ if is_wordy(mark) => Look::Entry,
        _ => Look::Punctuation,
    }
}

fn family_of(marks: &[Entry]) -> Option<Family> {
    Family::most_like(marks.iter().map(|mark| mark.text))
}

/// Whether the marks are of a usual alphabet that this one is not in. A 0 goes with 1 to 15, and with 16 only if some
/// other mark is the blank. Whether it goes with 1 to G is for the counts to settle.
fn is_foreign(marks: &[Entry], mark: &str) -> bool {
    family_of(marks).is_some_and(|family| match mark {
        "0" if family.has("1") => marks.iter().any(|other| other.text == "16") && !has_other_blank(marks),
        _ => !family.has(mark) && marks.len() > HALF_A_ROW,
    })
}

fn has_other_blank(marks: &[Entry]) -> bool {
    marks.iter().any(|other| other.text != "0" && (look(other.text) <= Look::Either || other.count > MOST_FOR_A_WORD))
}

/// Decides whether a mark stands for an empty cell, and notes the decision where it could have gone the other way.
fn guess_blank<'a>(mark: &Entry<'a>, marks: &[Entry], sheet: &mut Sheet<'a>) -> bool {
    let look = look(mark.text);
    let is_listed = sheet.list.is_some_and(|list| list.usable.spells(mark.text));
    let is_blank = !is_listed && is_blank(mark, look, marks, sheet.list.is_some());
    if is_blank {
        // It could be an entry if it is about as frequent as one, and the grid lacks one.
        let peers = marks.iter().filter(|other| 2 * other.count >= mark.count && !other.text.is_empty()).count();
        let could_be_entry = (HALF_A_ROW..=MOST_FOR_AN_ENTRY).contains(&mark.count) && peers == SIDE;
        sheet.assume(Assumption::Blank, mark.text, could_be_entry);
    } else if look <= Look::Either && (!is_listed || mark.count > MOST_FOR_AN_ENTRY) {
        // A solved grid of 0 to 15 is also one of 1 to 16 that lacks only its 16s.
        let is_among_numbers =
            mark.text == "0" && family_of(marks).is_some_and(|family| family.has("16")) && !has_other_blank(marks);
        sheet.assume(Assumption::NotBlank, mark.text, is_among_numbers || mark.count > SIDE + 1);
    }
    is_blank
}

fn is_blank(mark: &Entry, its_look: Look, marks: &[Entry], is_under_list: bool) -> bool {
    let others = || marks.iter().filter(|other| other.id != mark.id && !other.text.is_empty());
    let is_frequent = mark.count > MOST_FOR_AN_ENTRY;
    // Sixteen other marks, none of them so much rarer than this one as to be a typo, leave it no room.
    let is_crowded_out = || {
        let is_entry =
            |other: &&Entry| other.count <= MOST_FOR_AN_ENTRY && (other.text == "0" || look(other.text) > Look::Either);
        let sixteenth = others().filter(is_entry).nth(SIDE - 1);
        sixteenth.is_some_and(|other| 2 * other.count >= mark.count)
    };
    match its_look {
        Look::Blank | Look::Either if is_under_list => true,
        Look::Blank => {
            // Alone among letters and digits it is a gap, even where it would complete the grid.
            let peers = || others().filter(|other| other.count * 2 >= mark.count);
            let is_one_of_sixteen = (HALF_A_ROW..=MOST_FOR_AN_ENTRY).contains(&mark.count) && peers().count() < SIDE;
            !(is_one_of_sixteen && peers().any(|other| !is_wordy(other.text) && other.count <= MOST_FOR_AN_ENTRY))
        }
        Look::Either => is_frequent || is_foreign(marks, mark.text) || is_crowded_out(),
        Look::Punctuation => {
            !is_longer_than(mark.text, NARROW) && (is_frequent || mark.count > MOST_SLIPS && is_crowded_out())
        }
        Look::Entry => {
            let is_left_over =
                others().count() >= SIDE || others().count() >= MOST_OF_A_ROW && is_foreign(marks, mark.text);
            mark.count > MOST_FOR_A_WORD && !is_under_list && is_left_over
        }
    }
}
