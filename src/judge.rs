//! Applies the rules to what was read.

use crate::alphabet;
use crate::finding::{Fault, Kind, Status};
use crate::options::{Format, Input};
use crate::read::{Grid, MOST_SLIPS, Mark, Sheet, objection, read};
use crate::rules::{CELL_UNITS, CELLS, Characters, LONGEST_ENTRY, SIDE, UNITS, Units, cells_of};
use crate::settings::Settings;
use crate::spoilers;
use crate::text::{glyphs, is_longer_than, is_most};

/// An input, read and judged. The faults of both steps are in the sheet.
pub struct Judgement<'a> {
    /// `None` for a board.
    pub text: Option<&'a str>,
    pub sheet: Sheet<'a>,
    pub grid: Grid<'a>,
    /// For each entry, the units that surely hold it.
    held_in: Vec<Units>,
    /// The units with a cell that is empty, or that damage to its row may have shifted.
    open_units: Units,
}

impl<'a> Judgement<'a> {
    pub fn of(input: Input<'a>, settings: &Settings<'a>) -> Self {
        Self::of_sheet(input, read(input, settings.options.format), settings)
    }

    /// For the searches, a given that the input leaves empty counts as filled.
    pub fn with_givens(mut self) -> Self {
        for cell in 0..self.sheet.cells.len() {
            self.grid.cells[cell] = self.grid.cells[cell].or(self.grid.given(cell));
        }
        self
    }

    /// `sheet` is what `read` gave for the input.
    pub fn of_sheet(input: Input<'a>, mut sheet: Sheet<'a>, settings: &Settings<'a>) -> Self {
        let grid = Grid::new(&mut sheet, input, settings);
        let mut judgement =
            Self { text: input.text(), held_in: vec![0; grid.entries.len()], open_units: 0, sheet, grid };
        let mut repeated_in = judgement.held_in.clone();
        for (cell, &units) in CELL_UNITS.iter().enumerate() {
            let Some(entry) = judgement.entry_or_given(cell) else {
                judgement.open_units |= units;
                continue;
            };
            repeated_in[entry] |= judgement.held_in[entry] & units;
            judgement.held_in[entry] |= units;
        }
        if let Some(Err(cause)) = &settings.puzzle {
            judgement.sheet.faults.push(Fault { cause: cause.clone(), ..Fault::new(Kind::BadPuzzle, "") });
        }
        judgement.judge_givens();
        judgement.judge_entries();
        judgement.judge_units(&repeated_in);
        if !judgement.sheet.faults.is_empty() && !settings.options.reveal {
            let is_secret = spoilers::are_lacks_secret(&judgement.grid, &judgement.sheet.faults, &judgement.held_in);
            judgement.sheet.faults.iter_mut().for_each(|fault| fault.is_secret = is_secret);
        }
        if let Some(text) =
            judgement.text.filter(|_| settings.options.format == Format::Auto && judgement.status() == Status::Valid)
        {
            objection(text, &judgement.sheet).inspect(|&objection| judgement.sheet.assume(objection, text, false));
        }
        judgement
    }

    /// Adds names for the entries that the grid lacks, until there are sixteen.
    pub fn fill_names(&self, names: &mut Vec<String>) {
        alphabet::fill(names, self.grid.blank, self.sheet.list.map(|list| list.usable));
    }

    /// The index of a cell's entry, unless the cell is empty or its row is damaged.
    #[inline]
    fn sure_entry(&self, cell: usize) -> Option<usize> {
        self.grid.cells[cell].filter(|_| self.sheet.sound_rows >> (cell / SIDE) & 1 == 1).map(usize::from)
    }

    /// A given clashes with other cells even where the input leaves it empty.
    #[inline]
    fn entry_or_given(&self, cell: usize) -> Option<usize> {
        let is_in_place = || self.sheet.has_all_rows && self.sheet.sound_rows >> (cell / SIDE) & 1 == 1;
        self.sure_entry(cell).or_else(|| self.grid.given(cell).filter(|_| is_in_place()).map(usize::from))
    }

    /// Whether it differs from most of the givens that it has a cell for.
    pub fn is_of_other_puzzle(&self) -> bool {
        /// So many changed givens are no slip. Two puzzles of 60 givens each differ in about 13.
        const FEWEST_CHANGED: usize = 6;
        let grid = &self.grid;
        let shared = || (0..CELLS).filter(|&cell| grid.cells[cell].is_some() && grid.given(cell).is_some());
        let changed = shared().filter(|&cell| !grid.keeps_given(cell)).count();
        changed >= FEWEST_CHANGED && is_most(changed, shared().count())
    }

    /// Whether the grid is the puzzle over again, as a solver prints it. A full grid is an answer.
    pub fn is_echo(&self) -> bool {
        self.status() == Status::Incomplete && self.grid.cells[..] == self.grid.givens
    }

    /// Whether it is unreadable or its list is wrong, which no change of an entry mends.
    pub fn has_fault_beyond_entries(&self) -> bool {
        self.status() == Status::Unreadable || self.has_bad_list()
    }

    pub fn status(&self) -> Status {
        let faults = &self.sheet.faults;
        if faults.iter().any(Fault::prevents_verdict) {
            Status::Unreadable
        } else if !faults.is_empty() {
            Status::Invalid
        } else if self.grid.cells.contains(&None) {
            Status::Incomplete
        } else {
            Status::Valid
        }
    }

    /// A cell's mark as it was written.
    pub fn written(&self, cell: usize) -> &'a str {
        self.sheet.cells.get(cell).copied().flatten().unwrap_or_default()
    }

    /// Whether the list of usable characters is missing or wrong, so that no entry can mend the text.
    pub fn has_bad_list(&self) -> bool {
        self.sheet.faults.iter().any(|fault| {
            matches!(fault.kind, Kind::MissingList | Kind::BadListItem | Kind::LongList(_) | Kind::Unlisted { .. })
        })
    }

    /// Why this cannot be an entry, whatever the rest of the grid holds.
    fn flaw(&self, entry: &str) -> Option<Kind<'a>> {
        if self.sheet.list.is_some_and(|list| list.usable.spells(entry)) && entry.len() <= LONGEST_ENTRY {
            return None;
        }
        let is_unusable = |&character: &char| match self.sheet.list {
            Some(list) => !u8::try_from(character).is_ok_and(|byte| list.usable.has(byte)),
            // U+FFFD stands for any bytes that were not text, so two of them need not be the same entry.
            None => character.is_control() || character == char::REPLACEMENT_CHARACTER,
        };
        if let Some(character) = entry.chars().find(is_unusable) {
            let is_listable = u8::try_from(character).is_ok_and(|byte| Characters::ALLOWED.has(byte));
            return Some(Kind::Unusable { character, is_listable });
        }
        is_longer_than(entry, LONGEST_ENTRY).then_some(Kind::TooLong)
    }

    /// The entries that break no rule of their own, with their indices, in the grid's order.
    pub fn sound_entries(&self) -> impl Iterator<Item = (usize, &Mark<'a>)> {
        self.grid.entries.iter().enumerate().filter(|(_, entry)| self.flaw(entry.text).is_none())
    }

    fn judge_givens(&mut self) {
        for cell in (0..self.grid.givens.len()).filter(|_| self.sheet.has_all_rows) {
            let Some((given, entry)) = self.grid.given(cell).map(usize::from).zip(self.sure_entry(cell)) else {
                continue;
            };
            if given != entry {
                let (cells, lacks) = (vec![cell], vec![self.grid.entries[given].text]);
                self.sheet.faults.push(Fault { cells, lacks, ..Fault::new(Kind::GivenChanged, self.written(cell)) });
            }
        }
    }

    /// A character that the grid's own entries have in many cells is one mistake, in the list. Gives those characters.
    fn judge_list(&mut self) -> Characters {
        let Some(list) = self.sheet.list else { return Characters::NONE };
        let entries = &self.grid.entries;
        let frequent = entries.iter().take(SIDE).filter(|entry| entry.count > MOST_SLIPS);
        let used = frequent.fold(Characters::NONE, |used, entry| used.with(Characters::of(entry.text)));
        let unlisted = used.within(Characters::ALLOWED).without(list.usable);
        for character in unlisted.iter().take(unlisted.len()).map(char::from) {
            let cells = entries.iter().filter(|entry| entry.text.contains(character)).map(|entry| entry.count).sum();
            self.sheet.fault(Kind::Unlisted { character, cells }, list.text);
        }
        unlisted
    }

    fn judge_entries(&mut self) {
        let unlisted = self.judge_list();
        for (index, entry) in self.grid.entries.iter().enumerate() {
            let Some(kind) = self.flaw(entry.text).or((index >= SIDE).then_some(Kind::ExtraEntry)) else { continue };
            if matches!(kind, Kind::Unusable { character, .. } if character.is_ascii() && unlisted.has(character as u8))
            {
                continue;
            }
            let cells: Vec<usize> = (0..CELLS).filter(|&cell| self.sure_entry(cell) == Some(index)).collect();
            if let Some(&first) = cells.first() {
                let is_like_pencil_marks = entry.count < SIDE / 2 && self.is_like_pencil_marks(entry.text);
                let fault = Fault {
                    cells,
                    lacks: self.lacks(first / SIDE),
                    is_like_pencil_marks,
                    ..Fault::new(kind, self.written(first))
                };
                self.sheet.faults.push(fault);
            }
        }
    }

    /// Whether a mark is several different entries of a grid whose entries are single characters.
    fn is_like_pencil_marks(&self, mark: &str) -> bool {
        const DIGITS: usize = 10;
        let mut single: Vec<&str> =
            self.grid.entries.iter().map(|entry| entry.text).filter(|text| !is_longer_than(text, 1)).collect();
        let is_usual = single.len() > DIGITS;
        let mut takes =
            |glyph| single.iter().position(|&entry| entry == glyph).map(|at| single.swap_remove(at)).is_some();
        is_usual && is_longer_than(mark, 1) && glyphs(mark).all(&mut takes)
    }

    /// `repeated_in` has, for each entry, the units that hold it more than once.
    fn judge_units(&mut self, repeated_in: &[Units]) {
        // With a row too many or too few, only the rows themselves are sure.
        let mut units = if self.sheet.has_all_rows { UNITS } else { SIDE };
        let broken = repeated_in.iter().fold(0, |all, units| all | units);
        let first_box = UNITS - SIDE;
        if let Some(margin) =
            self.sheet.unsure_margin().filter(|_| (first_box..units).any(|unit| includes(broken, unit)))
        {
            self.sheet.fault(Kind::UnsurePlace, margin);
            units = SIDE;
        }
        let first_repeat = self.sheet.faults.len();
        let mut clashes = [0u8; CELLS];
        for unit in (0..units).filter(|&unit| includes(broken, unit)) {
            for entry in (0..repeated_in.len()).filter(|&entry| includes(repeated_in[entry], unit)) {
                let cells: Vec<usize> =
                    cells_of(unit).filter(|&cell| self.entry_or_given(cell) == Some(entry)).collect();
                cells.iter().for_each(|&cell| clashes[cell] += 1);
                let fault = Fault { cells, unit: Some(unit), lacks: self.lacks(unit), ..Fault::new(Kind::Repeat, "") };
                self.sheet.faults.push(fault);
            }
        }
        // Point at the cell that is in the most clashes, as it is the likeliest to be wrong, and never at a given.
        for fault in self.sheet.faults.iter_mut().skip(first_repeat) {
            let is_given = |cell: usize| self.grid.cells[cell].is_none() || self.grid.keeps_given(cell);
            let suspect = fault.cells.iter().max_by_key(|&&cell| if is_given(cell) { 0 } else { clashes[cell] });
            fault.at = suspect.and_then(|&cell| self.sheet.cells[cell]).unwrap_or_default();
        }
    }

    /// Which of the grid's 16 entries a full unit does not hold.
    fn lacks(&self, unit: usize) -> Vec<&'a str> {
        let is_lacking = |&entry: &usize| !includes(self.held_in[entry] | self.open_units, unit);
        let lacking = (0..self.held_in.len().min(SIDE)).filter(is_lacking);
        let mut lacks: Vec<&str> = lacking.map(|entry| self.grid.entries[entry].text).collect();
        lacks.sort_by(|a, b| alphabet::compare(a, b));
        lacks
    }
}

fn includes(units: Units, unit: usize) -> bool {
    units >> unit & 1 == 1
}
