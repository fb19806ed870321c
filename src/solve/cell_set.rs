//! A set of cells, one bit each.

use crate::rules::CELLS;

const WORD: usize = u64::BITS as usize;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct CellSet([u64; CELLS / WORD]);

impl CellSet {
    pub const ALL: Self = Self([u64::MAX; CELLS / WORD]);

    pub fn plus(mut self, cell: usize) -> Self {
        self.0[cell / WORD] |= 1 << (cell % WORD);
        self
    }

    pub fn has(&self, cell: usize) -> bool {
        self.0[cell / WORD] >> (cell % WORD) & 1 == 1
    }

    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }

    pub fn with(self, other: Self) -> Self {
        self.combined(other, |own, other| own | other)
    }

    pub fn within(self, other: Self) -> Self {
        self.combined(other, |own, other| own & other)
    }

    pub fn without(self, other: Self) -> Self {
        self.combined(other, |own, other| own & !other)
    }

    /// Whether the two have a cell in common.
    pub fn meets(self, other: Self) -> bool {
        self.within(other).0.into_iter().fold(0, |all, word| all | word) != 0
    }

    pub fn len(self) -> u32 {
        self.0.into_iter().map(u64::count_ones).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..CELLS).filter(move |&cell| self.has(cell))
    }
}
