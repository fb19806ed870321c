//! A rough set of marks, quick enough to make for every line.

use std::ops::{BitAnd, BitOr, Sub};

/// Each mark is in it as a code. An ASCII character is its own; any other mark has a hash from 128 on.
#[derive(Clone, Copy, Default)]
pub struct MarkSet([u64; 4]);

impl MarkSet {
    pub fn of(ascii: &str) -> Self {
        let mut set = Self::default();
        ascii.bytes().for_each(|byte| set.insert(byte));
        set
    }

    #[inline]
    pub fn insert(&mut self, code: u8) {
        self.0[usize::from(code / 64)] |= 1 << (code % 64);
    }

    pub fn has(self, code: u8) -> bool {
        self.0[usize::from(code / 64)] >> (code % 64) & 1 == 1
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0; 4]
    }

    pub fn in_either_case(mut self) -> Self {
        for (small, capital) in (b'a'..=b'z').zip(b'A'..=b'Z') {
            if self.has(small) || self.has(capital) {
                self.insert(small);
                self.insert(capital);
            }
        }
        self
    }

    fn combine(self, other: Self, bits: fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| bits(self.0[at], other.0[at])))
    }
}

impl BitOr for MarkSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |own, its| own | its)
    }
}

impl BitAnd for MarkSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |own, its| own & its)
    }
}

impl Sub for MarkSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |own, its| own & !its)
    }
}
