//! The bare verdict on a text in the task's format, as fast as it can be had.
//!
//! This is a second path to what `judge` decides. Property tests hold the two equal, natively and in wasm.

mod lanes;
pub mod lost_breaks;
mod tidy;

use crate::rules::{BOX_SIDE, CELLS, Characters, LONGEST_ENTRY, LONGEST_LIST, SIDE};
use lanes::Lanes;

/// Each cell as the column in which the first row has its entry.
type Numbered = [Lanes; SIDE];

/// The number of an entry that the first row lacks.
const STRANGER: u8 = 0xff;

pub fn is_valid(text: &str) -> bool {
    accepts(text.as_bytes())
        || !tidy::is_tidy(text.as_bytes()) && tidy::tidied(text).is_some_and(|tidied| accepts(&tidied))
}

/// Whether a text is valid and written with single spaces and line feeds.
fn accepts(text: &[u8]) -> bool {
    let Some((usable, grid)) = list(text) else { return false };
    let ([grid @ .., b'\n'] | grid) = grid;
    let mut numbered = [Lanes::all(STRANGER); SIDE];
    let is_read = match grid.try_into() {
        Ok(shortest) => number_characters(shortest, usable, &mut numbered),
        Err(_) => number_words(grid, usable, &mut numbered),
    };
    is_read.is_some() && fills_every_unit(&numbered)
}

#[inline(always)]
fn list(mut text: &[u8]) -> Option<(Characters, &[u8])> {
    let mut usable = Characters::default();
    for _ in 0..LONGEST_LIST {
        let (&[item, separator], rest) = text.split_first_chunk()?;
        Characters::ALLOWED.has(item).then(|| usable.insert(item))?;
        match separator {
            b' ' => text = rest,
            b'\n' => return Some((usable, rest)),
            _ => return None,
        }
    }
    None
}

/// A grid of this length has one character in each entry, or is not valid.
#[inline(always)]
fn number_characters(grid: &[u8; 2 * CELLS - 1], usable: Characters, numbered: &mut Numbered) -> Option<()> {
    let mut numbers = [STRANGER; 128];
    for column in 0..SIDE {
        let entry = grid[2 * column];
        usable.has(entry).then(|| numbers[usize::from(entry & 127)] = column as u8)?;
    }
    // Flipping the bits lets the zero that `pick` gives outside its table mean STRANGER.
    let table = |start: u8| Lanes::load(&numbers, start.into()).xor(Lanes::all(0xff));
    let tables = [table(0x20), table(0x30), table(0x40), table(0x50), table(0x60), table(0x70)];
    let mut wrong_separators = Lanes::all(0);
    for (row, numbered) in numbered.iter_mut().enumerate() {
        let left = Lanes::load(grid, 2 * SIDE * row);
        let right = if row < SIDE - 1 {
            Lanes::load(grid, 2 * SIDE * row + SIDE)
        } else {
            let shifted = Lanes::new([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]);
            Lanes::load(grid, grid.len() - 16).pick(shifted).or(Lanes::new(*b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\n"))
        };
        wrong_separators = wrong_separators.or(left.odds(right).xor(Lanes::new(*b"               \n")));
        let entries = left.evens(right);
        let find = |index: usize| tables[index].pick(entries.xor(Lanes::all(0x20 + 0x10 * index as u8)));
        *numbered = find(0).or(find(1)).or(find(2)).or(find(3)).or(find(4)).or(find(5)).xor(Lanes::all(0xff));
    }
    wrong_separators.is_all(0).then_some(())
}

/// Half a row with its separators spans at most 48 bytes; the rest lets any entry load as 8.
const WINDOW: usize = 72;

#[inline(always)]
fn number_words(grid: &[u8], usable: Characters, numbered: &mut Numbered) -> Option<()> {
    let mut known = Dictionary { keys: [0; SIDE], slots: [0; 1024] };
    known.read_first_row(grid, usable)?;
    // Near the end, windows come from a copy that is padded with line feeds.
    let mut tail = [b'\n'; 2 * WINDOW];
    *tail.first_chunk_mut::<WINDOW>()? = *grid.last_chunk()?;
    let mut at = 0;
    for numbered in numbered {
        let (mut numbers, mut in_row) = ([0; SIDE], 0u32);
        for half in 0..2 {
            let rest = if at + WINDOW <= grid.len() { grid.get(at..)? } else { tail.get(at + WINDOW - grid.len()..)? };
            let window: &[u8; WINDOW] = rest.first_chunk()?;
            let line_feeds = positions(window, b'\n');
            let (mut separators, mut start) = (positions(window, b' ') | line_feeds, 0);
            // Written out eight times, since the build for size would keep a loop.
            macro_rules! number {
                ($($index:literal)*) => {$(
                    let end = take_lowest(&mut separators);
                    let number = known.find(key(*window.get(start & 63..)?.first_chunk()?, end.wrapping_sub(start)));
                    numbers[half * SIDE / 2 + $index] = number;
                    in_row |= 1 << (number & 31);
                    start = end + 1;
                )*};
            }
            number!(0 1 2 3 4 5 6 7);
            let line_length = line_feeds.trailing_zeros() as usize + 1;
            (if half == 0 { line_length > start } else { line_length == start }).then_some(())?;
            at += start;
        }
        // Stopping at a wrong row spares the rest.
        (in_row == u32::from(u16::MAX)).then_some(())?;
        *numbered = Lanes::new(numbers);
    }
    (at == grid.len() + 1).then_some(())
}

/// An entry in the top bytes and its length in the bottom one. No other length gives the key of a lawful entry.
#[inline(always)]
fn key(bytes: [u8; 8], length: usize) -> u64 {
    u64::from_le_bytes(bytes).wrapping_shl((length as u32).wrapping_mul(8).wrapping_neg()) | length as u64
}

/// One bit for each of the first 48 bytes that is `byte`.
#[inline(always)]
fn positions(window: &[u8; WINDOW], byte: u8) -> u64 {
    #[inline(always)]
    fn part(window: &[u8], at: usize, byte: u8) -> u64 {
        u64::from(Lanes::load(window, at).equals(Lanes::all(byte)).top_bits()) << at
    }
    part(window, 0, byte) | part(window, 16, byte) | part(window, 32, byte)
}

#[inline(always)]
fn take_lowest(bits: &mut u64) -> usize {
    let lowest = bits.trailing_zeros();
    *bits &= bits.wrapping_sub(1);
    lowest as usize
}

/// The entries of the first row. A slot only says where to look first.
struct Dictionary {
    keys: [u64; SIDE],
    slots: [u8; 1024],
}

impl Dictionary {
    #[inline(always)]
    fn slot(key: u64) -> usize {
        ((key >> 24).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54) as usize
    }

    #[inline(always)]
    fn read_first_row(&mut self, mut grid: &[u8], usable: Characters) -> Option<()> {
        for number in 0..SIDE {
            let bytes: [u8; 8] = *grid.first_chunk()?;
            let mut length = 0;
            while length < LONGEST_ENTRY && usable.has(bytes[length]) {
                length += 1;
            }
            // If the entry goes on beyond this, reading the row finds it a stranger.
            let key = (length > 0).then(|| key(bytes, length))?;
            (self.keys[number], self.slots[Self::slot(key)]) = (key, number as u8);
            grid = grid.get(length + 1..)?;
        }
        Some(())
    }

    #[inline(always)]
    fn find(&self, key: u64) -> u8 {
        let likely = self.slots[Self::slot(key)];
        if self.keys[usize::from(likely) % SIDE] == key { likely } else { self.search(key) }
    }

    #[cold]
    fn search(&self, key: u64) -> u8 {
        self.keys.iter().position(|&known| known == key).map_or(STRANGER, |number| number as u8)
    }
}

/// A unit of 16 cells that holds all 16 numbers holds each once. A byte has room for eight, hence two rounds.
#[inline(always)]
fn fills_every_unit(numbered: &Numbered) -> bool {
    let low = Lanes::new([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
    let high = Lanes::new([0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128]);
    // Joins neighbouring lanes, of `a` into the left half and of `b` into the right.
    let join = |a: Lanes, b: Lanes| a.evens(b).or(a.odds(b));
    [low, high].into_iter().all(|bits| {
        let (mut columns, mut boxes) = (Lanes::all(0), Lanes::all(0xff));
        let mut quarter_rows = [Lanes::all(0); BOX_SIDE];
        for (band, quarters) in numbered.chunks_exact(BOX_SIDE).zip(&mut quarter_rows) {
            let (a, b, c, d) = (bits.pick(band[0]), bits.pick(band[1]), bits.pick(band[2]), bits.pick(band[3]));
            let stacked = a.or(b).or(c).or(d);
            let pairs = join(stacked, stacked);
            columns = columns.or(stacked);
            boxes = boxes.and(join(pairs, pairs));
            *quarters = join(join(a, b), join(c, d));
        }
        let [a, b, c, d] = quarter_rows;
        let rows = join(join(a, b), join(c, d));
        rows.and(columns).and(boxes).is_all(0xff)
    })
}
