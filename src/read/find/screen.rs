//! Tells cells from foreign text. A record that its shape leaves in doubt is cells if it is written in the marks of the
//! grid before it or of the grid after it.

use super::evidence::{Evidence, evidence, is_written_in};
use crate::read::cut::mark_set::MarkSet;
use crate::read::cut::records::{Record, Records};
use crate::read::limits::LONG_RUN;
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

    fn is_cells(&mut self, record: &Record, is_likely: bool) -> bool {
        if record.shape.is_packed() && record.shape.size() <= LONG_RUN && record.is_beside_grid(self.text) {
            return false;
        }
        let before = self.marks_before.into_iter().fold(MarkSet::default(), MarkSet::bitor);
        if !before.is_empty() && is_written_in(record, before) {
            return true;
        }
        let after = *self.marks_after.get_or_insert_with(|| {
            let marks = self.records.clone().map(|(_, evidence)| evidence.marks());
            marks.skip_while(Option::is_none).take(SAMPLE).flatten().fold(MarkSet::default(), MarkSet::bitor)
        });
        if after.is_empty() { is_likely && before.is_empty() } else { is_written_in(record, after) }
    }
}

impl<'a> Iterator for Screened<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        let (mut record, evidence) = self.records.next()?;
        record.looks_like_cells = match evidence {
            Evidence::Sure(marks) => {
                self.marks_before.rotate_right(1);
                (self.marks_before[0], self.marks_after) = (marks, None);
                true
            }
            Evidence::Likely => self.is_cells(&record, true),
            Evidence::Possible => self.is_cells(&record, false),
            Evidence::None => false,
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
