//! Which usual alphabets an input and its puzzle are in, judged by how well the two go together in each pair.

use crate::alphabet::{Family, has_case_twins};
use crate::read::limits::{HALF_A_ROW, MOST_FOR_AN_ENTRY, MOST_SLIPS};
use crate::read::tally::{Mark, Tally};
use crate::rules::{CELL_UNITS, SIDE, Units};
use crate::settings::{Puzzle, Settings};

/// A pair gains a point for each given that the input keeps, and loses one for each entry that clashes with a given.
/// A few can do so by chance, so it takes this many points to show two alphabets where one would do.
const FOR_ONE_ALPHABET: isize = SIDE as isize;
/// What it loses for each cell outside the input's alphabet: sixteen such cells outweigh `FOR_ONE_ALPHABET`.
const FOR_A_MISFIT: isize = 2;
/// What it loses if that alphabet has a mark that fills so many cells that it must be the blank.
const FOR_A_BLANK_AS_ENTRY: isize = FOR_ONE_ALPHABET;

#[derive(Clone, Copy)]
pub struct Pair {
    pub of_input: Family,
    pub of_puzzle: Family,
}

/// `None` unless the puzzle, and any stated entries, are in a usual alphabet.
pub fn likeliest_pair(puzzle: &Puzzle, settings: &Settings, tally: &Tally) -> Option<Pair> {
    let is_blank = |mark: &Mark| {
        mark.count > MOST_FOR_AN_ENTRY || [puzzle.blank, settings.options.blank].contains(&Some(mark.text))
    };
    let misfits = |family: Family| {
        // Beside a G or a 16, a few 0s are the last blanks.
        let has_last = tally.marks.iter().any(|mark| family.rank(mark.text) == Some(SIDE - 1));
        let fits = |mark: &&Mark| family.has(mark.text) || is_blank(mark) || mark.text == "0" && has_last;
        tally.marks.iter().filter(|mark| !fits(mark)).map(|mark| mark.count).sum::<usize>()
    };
    let inputs: Vec<Family> = Family::holding(settings.options.entries.as_ref().map_or(&[], |stated| stated)).collect();
    let fewest_misfits = inputs.iter().map(|&family| misfits(family)).min()?;
    // If `a` and `A` each fill over half of an entry's share, they are two entries, and the alphabet is no usual one.
    let frequent: Vec<&str> = tally.marks.iter().filter(|mark| mark.count > HALF_A_ROW).map(|mark| mark.text).collect();
    let fits_by_itself = |family| misfits(family) <= fewest_misfits + MOST_SLIPS && !has_case_twins(&frequent);

    let mut best: Option<(Pair, isize)> = None;
    for of_puzzle in families_of(puzzle) {
        // The puzzle can settle a doubt in favour of its own alphabet. Any other must be the input's by itself.
        for &of_input in inputs.iter().filter(|&&family| family == of_puzzle || fits_by_itself(family)) {
            let pair = Pair { of_input, of_puzzle };
            let has_blank = tally.marks.iter().any(|mark| is_blank(mark) && of_input.has(mark.text));
            let points = pair.agreement(puzzle, tally) - FOR_A_MISFIT * misfits(of_input) as isize
                + if of_input == of_puzzle { FOR_ONE_ALPHABET } else { 0 }
                - if has_blank { FOR_A_BLANK_AS_ENTRY } else { 0 };
            best = best.filter(|&(_, most)| most >= points).or(Some((pair, points)));
        }
    }
    best.map(|(pair, _)| pair)
}

/// Those that have its givens and not its blank, and that its list can spell.
pub fn families_of(puzzle: &Puzzle) -> impl Iterator<Item = Family> {
    Family::holding(&puzzle.entries).filter(|family| {
        let is_spelled =
            |is_small| family.members(is_small).all(|member| puzzle.list.is_none_or(|list| list.spells(member)));
        !puzzle.blank.is_some_and(|blank| family.has(blank)) && (is_spelled(false) || is_spelled(true))
    })
}

impl Pair {
    /// The givens that are kept, less the other entries that clash with a given.
    fn agreement(self, puzzle: &Puzzle, tally: &Tally) -> isize {
        let puzzle_ranks: Vec<_> = puzzle.entries.iter().map(|entry| self.of_puzzle.rank(entry)).collect();
        let rank_of = |mark: &Mark| self.of_input.rank(mark.text).filter(|_| mark.count <= MOST_FOR_AN_ENTRY);
        let ranks: Vec<_> = tally.marks.iter().map(rank_of).collect();
        let given = |cell: usize| puzzle_ranks[puzzle.givens[cell]?];
        let mut given_in: [Units; SIDE] = [0; SIDE];
        for (cell, units) in CELL_UNITS.iter().enumerate() {
            given(cell).inspect(|&rank| given_in[rank] |= units);
        }
        let mut points = 0;
        for (cell, units) in CELL_UNITS.iter().enumerate() {
            let Some(rank) = tally.cells[cell].and_then(|index| ranks[usize::from(index)]) else { continue };
            points += if given(cell) == Some(rank) { 1 } else { -isize::from(given_in[rank] & units != 0) };
        }
        points
    }
}
