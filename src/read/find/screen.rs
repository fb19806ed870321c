//! Tells cells from foreign text. A record that its shape leaves in doubt is cells if it is written in the marks of the
//! grid before it or of the grid after it.

use super::evidence::{Evidence, evidence};
use super::foreign::{is_key, is_legend, is_written_in, loose_marks};
use crate::read::cut::mark_set::MarkSet;
use crate::read::cut::records::{Record, Records};
use crate::read::limits::MOST_OF_A_ROW;
use crate::rules::SIDE;
use std::collections::VecDeque;
use std::ops::BitOr;

/// How many records to either side are a record's neighbours. Rules and pieces of code may stand between two rows.
const NEARBY: usize = 4;

/// So many rows of a puzzle show nearly all its marks.
const SAMPLE: usize = 8;

/// The records of a text, with `looks_like_cells` set.
pub struct Screened<'a> {
    text: &'a str,
    records: WithEvidence<'a>,
    /// Those of the last rows or grids.
    marks_before: [MarkSet; SAMPLE],
    /// `None` until a record needs them, so that foreign text is cut at most twice.
    marks_after: Option<MarkSet>,
}

impl<'a> Screened<'a> {
    pub fn of(text: &'a str) -> Self {
        let records = WithEvidence { uncut: Records::of(text), held: VecDeque::new(), next: 0 };
        Self { text, records, marks_before: [MarkSet::default(); SAMPLE], marks_after: None }
    }

    /// For a text that is known to have no row that is surely cells.
    pub fn without_looking_ahead(self) -> Self {
        Self { marks_after: Some(MarkSet::default()), ..self }
    }

    /// Whether a test holds for the marks of the grid before or of the grid after. `None` if the text has no grid.
    fn holds_for_a_grid(&mut self, test: impl Fn(MarkSet) -> bool) -> Option<bool> {
        let before = self.marks_before.into_iter().fold(MarkSet::default(), MarkSet::bitor);
        if !before.is_empty() && test(before) {
            return Some(true);
        }
        let after = *self.marks_after.get_or_insert_with(|| {
            let marks = self.records.clone().map(|(_, evidence)| evidence.marks());
            marks.skip_while(Option::is_none).take(SAMPLE).flatten().fold(MarkSet::default(), MarkSet::bitor)
        });
        (!(before | after).is_empty()).then(|| test(after))
    }

    fn is_written_in_marks(&mut self, record: &Record) -> Option<bool> {
        let is_foreign = is_key(record, self.text) || is_legend(record);
        self.holds_for_a_grid(|marks| !is_foreign && is_written_in(record, marks))
    }
}

impl<'a> Iterator for Screened<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        let (mut record, evidence) = self.records.next()?;
        record.looks_like_cells = match evidence {
            Evidence::Sure(_) if record.shape.words > SIDE && is_legend(&record) => false,
            Evidence::Sure(_) if record.shape.size() >= 2 * SIDE && is_key(&record, self.text) => false,
            Evidence::Sure(marks) => {
                self.marks_before.rotate_right(1);
                (self.marks_before[0], self.marks_after) = (marks, None);
                true
            }
            Evidence::Likely => self.is_written_in_marks(&record).unwrap_or(true),
            Evidence::Possible => self.is_written_in_marks(&record).unwrap_or(false),
            Evidence::None => loose_marks(&record).is_some_and(|own| {
                self.holds_for_a_grid(|marks| (own & marks).len() >= MOST_OF_A_ROW).unwrap_or(false)
            }),
        };
        Some(record)
    }
}

#[derive(Clone)]
struct WithEvidence<'a> {
    uncut: Records<'a>,
    /// Those before `next` were given out already, and are kept as neighbours.
    held: VecDeque<Record<'a>>,
    next: usize,
}

impl<'a> Iterator for WithEvidence<'a> {
    type Item = (Record<'a>, Evidence);

    fn next(&mut self) -> Option<Self::Item> {
        self.held.extend(self.uncut.by_ref().take(self.next + NEARBY + 1 - self.held.len()));
        let record = *self.held.get(self.next)?;
        let nearby = self.held.iter().enumerate().filter(|&(at, _)| at != self.next).map(|(_, other)| other);
        let evidence = evidence(&record, nearby);
        if self.next < NEARBY {
            self.next += 1;
        } else {
            self.held.pop_front();
        }
        Some((record, evidence))
    }
}
