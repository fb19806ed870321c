//! The one search: valid grids that differ from a wished-for one in few cells.
//!
//! Completing wishes for nothing and starts from the filled cells. Repairing starts from the givens, if there are any,
//! and wishes for what was written.

use super::blame::{Blame, Move};
use super::board::{ALL, Board, Cells, Entries, Need, is_single, lowest};
use crate::rules::{CELLS, SIDE, UNIT_CELLS, UNITS, cells_of, units_of};

/// A step is about the time of placing one entry. Counting them makes every machine answer alike.
pub const BUDGET: u32 = 3_000_000;
const STEPS_PER_PASS: u32 = 16;
const STEPS_PER_START: u32 = 64;
const STEPS_PER_TRACE: u32 = 128;
/// The steps before the first fresh start. Each later one waits half as long again.
const FIRST_PATIENCE: u32 = 10_000;
/// Keeps the fraction when a score is divided.
const SCORE_SCALE: u32 = 64;

/// How many solutions are enough.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    One,
    Two,
    /// Two that do not change the same cells.
    TwoSetsOfChanges,
}

pub struct Found {
    pub solution: Cells,
    /// Whether the search saw everything, and found no second.
    pub is_only: bool,
}

/// Why a search stopped before it had seen everything.
pub enum Stop {
    Enough,
    OutOfSteps,
}

enum Next {
    DeadEnd,
    Solved,
    /// Try each way to meet it.
    Guess(Need),
}

pub struct Search {
    pub wishes: Cells,
    /// How many cells may differ from their wish.
    pub most_changes: usize,
    /// For all runs together.
    pub budget: u32,
    /// Where to trace the dead ends, if anyone asks.
    pub blame: Option<Blame>,
    wanted: Wanted,
    solution: Option<Cells>,
    /// From the start to the board in hand.
    moves: Vec<Move>,
    steps: u32,
    pause_at: u32,
    /// How often each unit has caused a dead end. Branching there first finds the hard part of a puzzle.
    trouble: [u32; UNITS],
}

impl Search {
    pub fn new() -> Self {
        Self {
            wishes: [0; CELLS],
            most_changes: CELLS,
            budget: BUDGET,
            blame: None,
            wanted: Wanted::One,
            solution: None,
            moves: Vec::with_capacity(CELLS),
            steps: 0,
            pause_at: 0,
            trouble: [1; UNITS],
        }
    }

    pub fn spend(&mut self, steps: u32) -> Result<(), Stop> {
        self.steps += steps;
        if self.steps < self.budget { Ok(()) } else { Err(Stop::OutOfSteps) }
    }

    /// `None` if there is no solution. The only error is `OutOfSteps`.
    pub fn run(&mut self, board: &Board, wanted: Wanted) -> Result<Option<Found>, Stop> {
        (self.wanted, self.solution) = (wanted, None);
        // An early wrong guess can cost for ever, so it starts afresh now and then, knowing where the trouble is.
        let mut patience = if self.most_changes == CELLS { FIRST_PATIENCE } else { BUDGET };
        loop {
            self.spend(STEPS_PER_START)?;
            self.moves.clear();
            if let Some(cell) = board.cell_without_options() {
                self.trace(Need::Cell(cell));
                return Ok(None);
            }
            self.pause_at = self.budget.min(self.steps + patience);
            match self.explore(board.clone()) {
                Err(Stop::OutOfSteps) => patience += patience / 2,
                result => return Ok(self.solution.map(|solution| Found { solution, is_only: result.is_ok() })),
            }
        }
    }

    fn explore(&mut self, mut board: Board) -> Result<(), Stop> {
        while self.steps < self.pause_at {
            let (cell, entry) = match self.next(&mut board) {
                Next::DeadEnd => return Ok(()),
                Next::Solved => return self.record(&board),
                Next::Guess(Need::Cell(cell)) => (cell, lowest(board.options[cell])),
                Next::Guess(need @ Need::Place(unit, entry)) => {
                    for cell in cells_of(unit).filter(|&cell| board.options[cell] & entry != 0) {
                        self.guess(&board, cell, entry)?;
                    }
                    self.trace(need);
                    return Ok(());
                }
            };
            self.guess(&board, cell, entry)?;
            board.options[cell] &= !entry;
        }
        Err(Stop::OutOfSteps)
    }

    fn guess(&mut self, board: &Board, cell: usize, entry: Entries) -> Result<(), Stop> {
        let (mut board, moves) = (board.clone(), self.moves.len());
        if self.place(&mut board, Move { cell, entry, forced_by: None }) {
            self.explore(board)?;
        }
        self.moves.truncate(moves);
        Ok(())
    }

    fn trace(&mut self, dead_end: Need) {
        if let Some(blame) = &mut self.blame {
            blame.trace(dead_end, &self.moves);
            self.steps += STEPS_PER_TRACE;
        }
    }

    fn record(&mut self, board: &Board) -> Result<(), Stop> {
        let found: Cells = std::array::from_fn(|cell| self.shown(board, cell));
        let first = *self.solution.get_or_insert(found);
        let is_enough = match self.wanted {
            Wanted::One => true,
            Wanted::Two => first != found,
            Wanted::TwoSetsOfChanges => (0..CELLS).any(|cell| (first[cell] ^ found[cell]) & self.wishes[cell] != 0),
        };
        if is_enough { Err(Stop::Enough) } else { Ok(()) }
    }

    /// What a cell holds if nothing more is decided: its only option, or its wish while that can be had.
    #[inline]
    fn shown(&self, board: &Board, cell: usize) -> Entries {
        let options = board.options[cell];
        if is_single(options) { options } else { options & self.wishes[cell] }
    }

    /// Places an entry, and every entry that is then the only option of its cell. False at a dead end.
    fn place(&mut self, board: &mut Board, placed @ Move { cell, entry, .. }: Move) -> bool {
        self.steps += 1;
        self.moves.push(placed);
        board.options[cell] = entry;
        for unit in units_of(cell) {
            board.placed[unit] |= entry;
            for &other in &UNIT_CELLS[unit] {
                let other = usize::from(other);
                if board.options[other] & entry == 0 || other == cell {
                    continue;
                }
                board.options[other] &= !entry;
                let left = board.options[other];
                if left == 0 {
                    self.trouble[unit] += 1;
                    self.trace(Need::Cell(other));
                    return false;
                }
                if is_single(left)
                    && !self.place(board, Move { cell: other, entry: left, forced_by: Some(Need::Cell(other)) })
                {
                    return false;
                }
            }
        }
        true
    }

    /// Places every entry that has one place left in a unit, and gives those with two. `None` at a dead end.
    fn settle(&mut self, board: &mut Board) -> Option<[Entries; UNITS]> {
        let mut pairs = [0; UNITS];
        let (mut unit, mut quiet) = (0, 0);
        while quiet < UNITS {
            let (mut once, mut twice, mut thrice, mut sure) = (0, 0, 0, 0);
            for &cell in &UNIT_CELLS[unit] {
                let options = board.options[usize::from(cell)];
                thrice |= twice & options;
                twice |= once & options;
                once |= options;
                sure |= if is_single(options) { options } else { 0 };
            }
            let forced = lowest((!twice | sure) & !board.placed[unit]);
            if once != ALL {
                self.trouble[unit] += 1;
                self.trace(Need::Place(unit, lowest(!once)));
                return None;
            } else if forced != 0 {
                let rank = |&cell: &usize| (board.options[cell] & forced != 0, board.options[cell] == forced);
                let cell = cells_of(unit).max_by_key(rank)?;
                let need = if board.options[cell] == forced { Need::Cell(cell) } else { Need::Place(unit, forced) };
                self.place(board, Move { cell, entry: forced, forced_by: Some(need) }).then_some(())?;
                quiet = 0;
            } else {
                pairs[unit] = twice & !thrice;
                self.steps += STEPS_PER_PASS * u32::from(unit == 0);
                (unit, quiet) = ((unit + 1) % UNITS, quiet + 1);
            }
        }
        Some(pairs)
    }

    fn next(&mut self, board: &mut Board) -> Next {
        let Some(pairs) = self.settle(board) else { return Next::DeadEnd };
        self.steps += STEPS_PER_PASS;
        if self.most_changes < CELLS { self.next_change(board) } else { self.next_guess(board, &pairs) }
    }

    /// The choice with the fewest alternatives for the trouble that its units have caused.
    fn next_guess(&self, board: &Board, pairs: &[Entries; UNITS]) -> Next {
        let (mut best, mut best_score) = (Next::Solved, 0);
        for (cell, &options) in board.options.iter().enumerate().filter(|(_, options)| !is_single(**options)) {
            let [row, column, square] = units_of(cell);
            let score =
                (self.trouble[row] + self.trouble[column] + self.trouble[square]) * SCORE_SCALE / options.count_ones();
            if score > best_score {
                (best, best_score) = (Next::Guess(Need::Cell(cell)), score);
            }
        }
        for (unit, &pair) in pairs.iter().enumerate().filter(|(_, pair)| **pair != 0) {
            let score = self.trouble[unit] * SCORE_SCALE;
            if score > best_score {
                (best, best_score) = (Next::Guess(Need::Place(unit, lowest(pair))), score);
            }
        }
        best
    }

    /// A unit that lacks an entry needs a change. No change serves two entries, nor two units of one kind,
    /// so each entry needs as many changes as its worst kind of unit lacks it.
    fn next_change(&self, board: &Board) -> Next {
        let (mut shown, mut changes) = ([0; UNITS], 0);
        for cell in 0..CELLS {
            let entry = self.shown(board, cell);
            changes += usize::from(entry != 0 && entry != self.wishes[cell]);
            let [row, column, square] = units_of(cell);
            shown[row] |= entry;
            shown[column] |= entry;
            shown[square] |= entry;
        }
        let mut next = Next::Solved;
        let mut fewest_needed = usize::MAX;
        for entry in (0..SIDE).map(|index| 1 << index) {
            let (mut needed, mut worst_unit) = (0, 0);
            for (kind, units) in shown.chunks_exact(SIDE).enumerate() {
                let lacking = units.iter().filter(|&&held| held & entry == 0).count();
                if lacking > needed {
                    needed = lacking;
                    worst_unit = kind * SIDE + units.iter().position(|&held| held & entry == 0).unwrap_or(0);
                }
            }
            changes += needed;
            if (1..fewest_needed).contains(&needed) {
                (next, fewest_needed) = (Next::Guess(Need::Place(worst_unit, entry)), needed);
            }
        }
        if changes > self.most_changes { Next::DeadEnd } else { next }
    }
}
