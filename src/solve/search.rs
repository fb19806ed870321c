//! The one search behind `repair` and `complete`: valid grids that differ from a wished-for one in few cells.
//!
//! Completing wishes for nothing and starts from the givens. Repairing starts from an empty grid and
//! wishes for what was written.

use crate::rules::{CELLS, SIDE, UNIT_CELLS, UNITS, cells_of, units_of};

/// A set of the 16 entries, one bit each.
pub type Entries = u16;
pub type Cells = [Entries; CELLS];
const ALL: Entries = Entries::MAX;

/// A step is one pass over the units, or one entry placed. Counting them makes every machine answer alike.
const BUDGET: u32 = 3_000_000;
const STEPS_PER_PASS: u32 = 16;

#[derive(Clone)]
pub struct Board {
    /// What each cell can still be.
    pub options: Cells,
    /// The entries that have their place in each unit.
    pub placed: [Entries; UNITS],
}

impl Board {
    /// The givens, each struck from the cells that it sees. They must not clash.
    pub fn new(givens: &Cells) -> Self {
        let mut placed = [0; UNITS];
        for (cell, &given) in givens.iter().enumerate() {
            units_of(cell).into_iter().for_each(|unit| placed[unit] |= given);
        }
        let open = |cell| units_of(cell).into_iter().fold(ALL, |open, unit| open & !placed[unit]);
        Self { options: std::array::from_fn(|cell| if givens[cell] == 0 { open(cell) } else { givens[cell] }), placed }
    }
}

/// Why a search stopped before it had seen everything.
pub enum Stop {
    TwoSolutions,
    OutOfSteps,
}

enum Next {
    DeadEnd,
    Solved,
    /// Try each option of a cell.
    Cell(usize),
    /// Try each place for an entry in a unit.
    Place(usize, Entries),
}

pub struct Search {
    pub wishes: Cells,
    /// How many cells may differ from their wish.
    pub most_changes: usize,
    pub solution: Option<Cells>,
    steps: u32,
    pause_at: u32,
    /// How often each unit has caused a dead end. Branching there first finds the hard part of a puzzle.
    trouble: [u32; UNITS],
}

impl Search {
    pub fn new() -> Self {
        Self { wishes: [0; CELLS], most_changes: CELLS, solution: None, steps: 0, pause_at: 0, trouble: [1; UNITS] }
    }

    /// `Ok` if `solution` is all that there is.
    pub fn run(&mut self, board: &Board) -> Result<(), Stop> {
        // An early wrong guess can cost for ever, so it starts afresh now and then, knowing where the trouble is.
        let mut patience = if self.most_changes == CELLS { 10_000 } else { BUDGET };
        loop {
            self.pause_at = BUDGET.min(self.steps + patience);
            match self.explore(board.clone()) {
                Err(Stop::OutOfSteps) if self.steps < BUDGET => patience += patience / 2,
                result => return result,
            }
        }
    }

    fn explore(&mut self, mut board: Board) -> Result<(), Stop> {
        while self.steps < self.pause_at {
            let (cell, entry) = match self.next(&mut board) {
                Next::DeadEnd => return Ok(()),
                Next::Solved => return self.record(&board),
                Next::Cell(cell) => (cell, lowest(board.options[cell])),
                Next::Place(unit, entry) => {
                    for cell in cells_of(unit).filter(|&cell| board.options[cell] & entry != 0) {
                        self.guess(&board, cell, entry)?;
                    }
                    return Ok(());
                }
            };
            self.guess(&board, cell, entry)?;
            board.options[cell] &= !entry;
        }
        Err(Stop::OutOfSteps)
    }

    fn guess(&mut self, board: &Board, cell: usize, entry: Entries) -> Result<(), Stop> {
        let mut board = board.clone();
        if self.place(&mut board, cell, entry) { self.explore(board) } else { Ok(()) }
    }

    fn record(&mut self, board: &Board) -> Result<(), Stop> {
        let found = std::array::from_fn(|cell| self.shown(board, cell));
        if *self.solution.get_or_insert(found) == found { Ok(()) } else { Err(Stop::TwoSolutions) }
    }

    /// What a cell holds if nothing more is decided: its only option, or its wish while that can be had.
    #[inline]
    fn shown(&self, board: &Board, cell: usize) -> Entries {
        let options = board.options[cell];
        if is_single(options) { options } else { options & self.wishes[cell] }
    }

    /// Places an entry, and every entry that is then the only option of its cell. False at a dead end.
    fn place(&mut self, board: &mut Board, cell: usize, entry: Entries) -> bool {
        self.steps += 1;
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
                    return false;
                }
                if is_single(left) && !self.place(board, other, left) {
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
                return None;
            } else if forced != 0 {
                let rank = |&cell: &usize| (board.options[cell] & forced != 0, board.options[cell] == forced);
                let cell = cells_of(unit).max_by_key(rank)?;
                self.place(board, cell, forced).then_some(())?;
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
            let score = (self.trouble[row] + self.trouble[column] + self.trouble[square]) * 64 / options.count_ones();
            if score > best_score {
                (best, best_score) = (Next::Cell(cell), score);
            }
        }
        for (unit, &pair) in pairs.iter().enumerate().filter(|(_, pair)| **pair != 0) {
            let score = self.trouble[unit] * 64;
            if score > best_score {
                (best, best_score) = (Next::Place(unit, lowest(pair)), score);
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
                (next, fewest_needed) = (Next::Place(worst_unit, entry), needed);
            }
        }
        if changes > self.most_changes { Next::DeadEnd } else { next }
    }
}

fn is_single(entries: Entries) -> bool {
    entries & entries.wrapping_sub(1) == 0
}

pub fn lowest(entries: Entries) -> Entries {
    entries & entries.wrapping_neg()
}
