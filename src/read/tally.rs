//! Which cells hold the same mark.

use crate::rules::CELLS;

/// One of the different things that cells hold.
#[derive(Clone, Copy)]
pub struct Mark<'a> {
    /// As it first appears.
    pub text: &'a str,
    pub count: usize,
}

pub struct Tally<'a> {
    /// In the order of their first appearance.
    pub marks: Vec<Mark<'a>>,
    /// An index of `marks` for each cell that is written.
    pub cells: [Option<u8>; CELLS],
}

/// A hash table of twice as many slots as there can be marks.
const SLOT_BITS: u32 = (2 * CELLS).ilog2();
/// The multiplier of Fibonacci hashing.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
/// Marks up to this many bytes have equal keys only if they are equal.
const LONGEST_KEY: usize = 7;

impl<'a> Tally<'a> {
    /// Of the first 256.
    pub fn of<Cell: Copy + Into<Option<&'a str>>>(written: &[Cell]) -> Self {
        let (mut marks, mut cells) = (Vec::<Mark>::with_capacity(32), [None; CELLS]);
        let (mut slots, mut keys) = ([None::<u8>; 1 << SLOT_BITS], [0; CELLS]);
        for (cell, &text) in cells.iter_mut().zip(written) {
            let Some(text) = text.into() else { continue };
            let key = key(text);
            let mut slot = (key.wrapping_mul(GOLDEN_RATIO) >> (u64::BITS - SLOT_BITS)) as usize;
            let index = loop {
                let Some(index) = slots[slot].map(usize::from) else {
                    (slots[slot], keys[marks.len()]) = (Some(marks.len() as u8), key);
                    marks.push(Mark { text, count: 0 });
                    break marks.len() - 1;
                };
                if keys[index] == key && (text.len() <= LONGEST_KEY || marks[index].text == text) {
                    break index;
                }
                slot = (slot + 1) % slots.len();
            };
            marks[index].count += 1;
            *cell = Some(index as u8);
        }
        Self { marks, cells }
    }

    /// Joins the marks that `is_same` cannot tell apart.
    pub fn merged(&self, is_same: impl Fn(&str, &str) -> bool) -> Self {
        let mut marks: Vec<Mark> = Vec::new();
        let mut merge = |mark: &Mark<'a>| {
            let index = marks.iter().position(|known| is_same(known.text, mark.text)).unwrap_or_else(|| {
                marks.push(Mark { count: 0, ..*mark });
                marks.len() - 1
            });
            marks[index].count += mark.count;
            index as u8
        };
        let moved: Vec<u8> = self.marks.iter().map(&mut merge).collect();
        let mut cells = self.cells;
        cells.iter_mut().flatten().for_each(|index| *index = moved[usize::from(*index)]);
        Self { marks, cells }
    }
}

/// A mark as one number: its length, and then its first bytes.
fn key(mark: &str) -> u64 {
    let length = mark.len().min(LONGEST_KEY + 1) as u64;
    mark.bytes().take(LONGEST_KEY).fold(length, |key, byte| key << 8 | u64::from(byte))
}
