//! Results as one run of numbers, which `js/decode.ts` reads in the same order.
//! Building objects from these in JS is many times faster than field by field from wasm, or from JSON.

use crate::report::Source;
use crate::write::Patch;
use crate::{Completion, Position, Problem, Repair, Report, Span, WriteError};

pub struct Encoder<'a> {
    pub numbers: Vec<u32>,
    source: Source<'a>,
}

impl<'a> Encoder<'a> {
    pub fn new(source: Source<'a>, mut numbers: Vec<u32>) -> Self {
        numbers.clear();
        Self { numbers, source }
    }

    #[inline(never)]
    fn number(&mut self, number: usize) {
        self.numbers.push(number as u32);
    }

    /// Its length in bytes, then its UTF-8, four bytes to a number.
    fn string(&mut self, string: &str) {
        let start = self.numbers.len() + 1;
        self.number(string.len());
        self.numbers.resize(start + string.len().div_ceil(4), 0);
        // SAFETY: the numbers from `start` on were just made long enough, any bytes make a u32, and `string`
        // is borrowed from elsewhere.
        unsafe {
            self.numbers.as_mut_ptr().add(start).cast::<u8>().copy_from_nonoverlapping(string.as_ptr(), string.len())
        }
    }

    fn list<T>(&mut self, items: &[T], mut each: impl FnMut(&mut Self, &T)) {
        self.number(items.len());
        items.iter().for_each(|item| each(self, item));
    }

    fn span(&mut self, span: Option<Span>) {
        self.numbers.extend_from_slice(&spell(span));
    }

    fn position(&mut self, position: &Position) {
        self.number(position.row);
        self.number(position.column);
    }

    fn problem(&mut self, problem: &Problem) {
        self.string(problem.code);
        self.string(&problem.message);
        self.list(&problem.cells, Self::position);
        self.list(&problem.units, |out, unit| {
            out.number(unit.kind as usize);
            out.number(unit.number);
        });
        self.span(problem.span);
    }

    fn patches(&mut self, patches: &[Patch]) {
        let mut locator = self.source.locator();
        self.list(patches, |out, (old, new)| {
            out.span(locator.span(old));
            out.string(new);
        });
    }

    pub fn report(&mut self, report: &Report) {
        self.number(report.status as usize);
        self.number(report.cells.len());
        let start = self.numbers.len();
        self.numbers.resize(start + 5 * report.cells.len(), 0);
        let mut rest = self.numbers.get_mut(start..).unwrap_or_default();
        for cell in &report.cells {
            let [start, end, line, column, is_filled, later @ ..] = rest else { break };
            ([*start, *end, *line, *column], *is_filled) = (spell(cell.span), cell.entry.is_some().into());
            rest = later;
        }
        self.list(&report.problems, Self::problem);
        self.number(report.truncated.into());
        self.list(&report.notes, |out, note| {
            out.string(note.code);
            out.string(&note.message);
        });
        self.list(&report.entries, |out, entry| out.string(entry));
        self.number(report.grid_count);
        self.span(report.span);
    }

    pub fn pieces(&mut self, pieces: &[&str]) {
        let mut locator = self.source.locator();
        self.list(pieces, |out, piece| out.span(locator.span(piece)));
    }

    pub fn repair(&mut self, (repair, patches): &(Repair, Vec<Patch>)) {
        self.number(repair.outcome as usize);
        self.list(&repair.changes, |out, change| {
            out.position(&change.at);
            out.string(&change.from);
            out.string(&change.to);
        });
        self.patches(patches);
    }

    pub fn completion(&mut self, completion: &Completion) {
        self.number(completion.outcome as usize);
        self.list(completion.cells.as_deref().unwrap_or_default(), |out, cell| out.string(cell));
        self.list(completion.reason.as_slice(), Self::problem);
    }

    /// The message of the error, which is empty if patches follow.
    pub fn edit(&mut self, result: &Result<Vec<Patch>, WriteError>) {
        self.string(result.as_ref().err().map_or("", |error| &error.message));
        self.patches(result.as_deref().unwrap_or_default());
    }
}

/// Line 0 means that there is none.
#[inline(always)]
fn spell(span: Option<Span>) -> [u32; 4] {
    span.map_or([0; 4], |span| [span.start as u32, span.end as u32, span.line as u32, span.column as u32])
}
