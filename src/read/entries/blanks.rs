//! Which marks stand for an empty cell.

use super::known::Known;
use crate::alphabet::{Family, NARROW, is_usual_blank, is_wordy};
use crate::finding::Assumption;
use crate::read::limits::{HALF_A_ROW, MOST_FOR_AN_ENTRY, MOST_OF_A_ROW, MOST_SLIPS};
use crate::read::sheet::Sheet;
use crate::read::tally::Mark;
use crate::rules::{Characters, SIDE};
use crate::text::{first_char, is_longer_than};

/// A letter or a number in more cells than this is a blank, if the grid has its entries without it.
const MOST_FOR_A_WORD: usize = 3 * SIDE;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum MarkKind {
    /// Usually an empty cell.
    Blank,
    /// An entry in some alphabets and an empty cell in others.
    Either,
    Punctuation,
    Entry,
}

fn kind_of(mark: &str) -> MarkKind {
    let first = first_char(mark);
    match first {
        _ if is_usual_blank(mark) => MarkKind::Blank,
        '0' | 'x' | 'X' if mark.chars().all(|character| character == first) => MarkKind::Either,
        _ if is_wordy(mark) => MarkKind::Entry,
        _ => MarkKind::Punctuation,
    }
}

pub fn family_of(marks: &[Mark]) -> Option<Family> {
    Family::most_like(marks.iter().map(|mark| mark.text))
}

/// Whether the marks are of a usual alphabet that this one is not in. A 0 goes with 1 to 15, and with 16 only if some
/// other mark is the blank. Whether it goes with 1 to G is for the counts to settle.
fn is_foreign(marks: &[Mark], mark: &str) -> bool {
    family_of(marks).is_some_and(|family| match mark {
        "0" if family.has("1") => marks.iter().any(|other| other.text == "16") && !has_other_blank(marks),
        _ => !family.has(mark) && marks.len() > HALF_A_ROW,
    })
}

/// Whether the other marks are 15 entries of a usual alphabet, so that this 0 or punctuation fills the place of the 16th.
fn stands_for_last_entry(mark: &str, marks: &[Mark]) -> bool {
    let others = marks.iter().map(|other| other.text).filter(|other| *other != mark && !is_usual_blank(other));
    (mark == "0" || !is_wordy(mark) && !is_longer_than(mark, NARROW)) && {
        let others: Vec<&str> = others.collect();
        let families: Vec<Family> = Family::holding(&others).collect();
        others.len() == SIDE - 1 && !families.is_empty() && !families.iter().any(|family| family.has(mark))
    }
}

fn has_other_blank(marks: &[Mark]) -> bool {
    marks
        .iter()
        .any(|other| other.text != "0" && (kind_of(other.text) <= MarkKind::Either || other.count > MOST_FOR_A_WORD))
}

/// Decides whether a mark stands for an empty cell, and notes the decision where it could have gone the other way.
pub fn guess_blank<'a>(mark: &Mark<'a>, marks: &[Mark], known: &Known, sheet: &mut Sheet<'a>) -> bool {
    let kind = kind_of(mark.text);
    let is_listed = sheet.list.is_some_and(|list| list.usable.spells(mark.text));
    // A listed `.` may be the very entry that the puzzle lacks.
    let is_puzzles_blank = known.blank == Some(mark.text) && (!is_listed || mark.count > MOST_FOR_AN_ENTRY);
    // No usual alphabet has both 0 and 16.
    let is_ruled_out = known.entries.len() == SIDE || mark.text == "0" && !is_listed && known.entries.contains(&"16");
    if is_puzzles_blank || is_ruled_out && kind <= MarkKind::Either {
        let is_other_blank = |other: &Mark| is_usual_blank(other.text) && known.index_of(other.text, true).is_none();
        // Beside dots, a 0 or two among 1 to 16 is a typo.
        let is_blank = kind != MarkKind::Either
            || is_puzzles_blank
            || mark.count > MOST_FOR_AN_ENTRY
            || !marks.iter().any(is_other_blank);
        if is_blank {
            sheet.assume(Assumption::Blank, mark.text, false);
        }
        return is_blank;
    }
    let is_blank = !is_listed && is_blank(mark, kind, marks, sheet.list.map(|list| list.usable));
    if is_blank {
        // It could be an entry if it is about as frequent as one, and the grid lacks one.
        let peers = marks.iter().filter(|other| 2 * other.count >= mark.count && !other.text.is_empty()).count();
        let could_be_entry = (HALF_A_ROW..=MOST_FOR_AN_ENTRY).contains(&mark.count) && peers == SIDE;
        sheet.assume(Assumption::Blank, mark.text, could_be_entry);
    } else if kind <= MarkKind::Either && (!is_listed || mark.count > MOST_FOR_AN_ENTRY) {
        // A solved grid of 0 to 15 is also one of 1 to 16 that lacks only its 16s.
        let is_among_numbers =
            mark.text == "0" && family_of(marks).is_some_and(|family| family.has("16")) && !has_other_blank(marks);
        sheet.assume(Assumption::NotBlank, mark.text, is_among_numbers || mark.count > SIDE + 1);
    }
    is_blank
}

fn is_blank(mark: &Mark, kind: MarkKind, marks: &[Mark], list: Option<Characters>) -> bool {
    let others = || marks.iter().filter(|other| other.text != mark.text && !other.text.is_empty());
    let is_frequent = mark.count > MOST_FOR_AN_ENTRY;
    // Sixteen other marks, none of them so much rarer than this one as to be a typo, leave it no room.
    let is_crowded_out = || {
        let is_entry = |other: &&Mark| {
            other.count <= MOST_FOR_AN_ENTRY && (other.text == "0" || kind_of(other.text) > MarkKind::Either)
        };
        others().filter(is_entry).filter(|other| 2 * other.count >= mark.count).count() >= SIDE
    };
    let is_all_single = || marks.iter().all(|other| !is_longer_than(other.text, 1));
    match kind {
        // A list that is too short to name a 16th entry has left out its 0.
        MarkKind::Either if list.is_some_and(|list| list.len() < SIDE) && is_all_single() => is_frequent,
        MarkKind::Blank | MarkKind::Either if list.is_some() => true,
        _ if list.is_none() && stands_for_last_entry(mark.text, marks) => true,
        // Programs write `null` and the like for nothing else.
        MarkKind::Blank if is_wordy(mark.text) => true,
        MarkKind::Blank => {
            // Alone among letters and digits it is a gap, even where it would complete the grid.
            let peers = || others().filter(|other| other.count * 2 >= mark.count);
            let is_one_of_sixteen = (HALF_A_ROW..=MOST_FOR_AN_ENTRY).contains(&mark.count) && peers().count() < SIDE;
            !(is_one_of_sixteen && peers().any(|other| !is_wordy(other.text) && other.count <= MOST_FOR_AN_ENTRY))
        }
        MarkKind::Either => is_frequent || is_foreign(marks, mark.text) || is_crowded_out(),
        MarkKind::Punctuation => {
            !is_longer_than(mark.text, NARROW) && (is_frequent || mark.count > MOST_SLIPS && is_crowded_out())
        }
        MarkKind::Entry => {
            let is_left_over =
                others().count() >= SIDE || others().count() >= MOST_OF_A_ROW && is_foreign(marks, mark.text);
            mark.count > MOST_FOR_A_WORD && list.is_none() && is_left_over
        }
    }
}

/// How many different marks may well be entries.
pub fn count_words(marks: &[Mark], blank: Option<&str>) -> usize {
    let is_word = |mark: &&Mark| match kind_of(mark.text) {
        _ if Some(mark.text) == blank => false,
        MarkKind::Blank => false,
        MarkKind::Either => mark.count <= MOST_FOR_AN_ENTRY && !is_foreign(marks, mark.text),
        _ => true,
    };
    marks.iter().filter(is_word).count()
}
