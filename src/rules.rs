//! The rules of the puzzle: what an entry may be, and which cells may not share one.

/// Cells in a row, column or box, and different entries in a grid.
pub const SIDE: usize = 16;
pub const BOX_SIDE: usize = 4;
pub const CELLS: usize = SIDE * SIDE;
pub const UNITS: usize = 3 * SIDE;
/// The most characters that an entry may have.
pub const LONGEST_ENTRY: usize = 5;
/// The most items that a list of usable characters may have.
pub const LONGEST_LIST: usize = 66;

/// Whether a list of usable characters may hold this.
pub fn is_list_item(item: &str) -> bool {
    item.len() == 1 && Characters::ALLOWED.spells(item)
}

/// A set of ASCII characters.
#[derive(Clone, Copy, Default)]
pub struct Characters([u64; 2]);

impl Characters {
    /// The 66 characters that a list may hold.
    pub const ALLOWED: Self = Self::of("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ:.;_");

    pub const NONE: Self = Self([0; 2]);

    pub const fn of(text: &str) -> Self {
        let (mut set, mut at) = (Self([0; 2]), 0);
        while at < text.len() {
            set.insert(text.as_bytes()[at]);
            at += 1;
        }
        set
    }

    pub const fn insert(&mut self, byte: u8) {
        self.0[(byte >> 6 & 1) as usize] |= (byte.is_ascii() as u64) << (byte & 63);
    }

    #[inline]
    pub fn has(&self, byte: u8) -> bool {
        byte.is_ascii() && self.0[usize::from(byte >> 6 & 1)] >> (byte & 63) & 1 == 1
    }

    pub const fn with(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    pub const fn without(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }

    pub const fn within(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }

    /// Whether the two have a character in common.
    pub fn meets(self, other: Self) -> bool {
        !self.within(other).is_empty()
    }

    pub fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0; 2]
    }

    pub fn spells(&self, text: &str) -> bool {
        let mut spells = true;
        for &byte in text.as_bytes() {
            spells &= self.has(byte);
        }
        spells
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..128).filter(move |&byte| self.has(byte))
    }
}

/// A cell, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub struct Position {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

impl Position {
    pub(crate) fn of(cell: usize) -> Self {
        Self { row: cell / SIDE + 1, column: cell % SIDE + 1 }
    }

    pub(crate) fn cell(self) -> Option<usize> {
        let (row, column) = (self.row.wrapping_sub(1), self.column.wrapping_sub(1));
        (row < SIDE && column < SIDE).then(|| row * SIDE + column)
    }
}

/// The three kinds of unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum UnitKind {
    /// Counted from the top.
    Row,
    /// Counted from the left.
    Column,
    /// A 4x4 box, counted in reading order.
    Box,
}

/// Sixteen cells that must hold each entry once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(for_js, derive(tsify::Tsify))]
#[cfg_attr(with_serde, derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Unit {
    /// Row, column or box.
    pub kind: UnitKind,
    /// Counted from 1.
    pub number: usize,
}

impl Unit {
    /// The unit at this index of [`UNIT_CELLS`].
    pub(crate) fn of(index: usize) -> Self {
        Self { kind: [UnitKind::Row, UnitKind::Column, UnitKind::Box][index / SIDE], number: index % SIDE + 1 }
    }
}

/// The row, column and box of a cell, as indices of [`UNIT_CELLS`].
#[inline]
pub const fn units_of(cell: usize) -> [usize; 3] {
    let (row, column) = (cell / SIDE, cell % SIDE);
    [row, SIDE + column, 2 * SIDE + row / BOX_SIDE * BOX_SIDE + column / BOX_SIDE]
}

/// The cells of the rows, then of the columns, then of the boxes.
pub static UNIT_CELLS: [[u8; SIDE]; UNITS] = {
    let (mut table, mut filled, mut step) = ([[0; SIDE]; UNITS], [0; UNITS], 0);
    while step < 3 * CELLS {
        let unit = units_of(step / 3)[step % 3];
        table[unit][filled[unit]] = (step / 3) as u8;
        filled[unit] += 1;
        step += 1;
    }
    table
};

/// A set of units: one bit for each index of [`UNIT_CELLS`].
pub type Units = u64;

/// The three units of each cell.
pub static CELL_UNITS: [Units; CELLS] = {
    let (mut table, mut cell) = ([0; CELLS], 0);
    while cell < CELLS {
        let [row, column, square] = units_of(cell);
        table[cell] = 1 << row | 1 << column | 1 << square;
        cell += 1;
    }
    table
};

/// Whether two cells lie in one row, column or box. A cell does with itself.
#[inline]
pub fn share_unit(a: usize, b: usize) -> bool {
    CELL_UNITS[a] & CELL_UNITS[b] != 0
}

pub fn cells_of(unit: usize) -> impl Iterator<Item = usize> {
    UNIT_CELLS[unit].iter().map(|&cell| usize::from(cell))
}
