//! The valid grid that is nearest to a full one.

use super::alphabet::Alphabet;
use super::board::Board;
use super::search::{Found, Search, Wanted};
use crate::judge::Judgement;
use crate::rules::{CELLS, SIDE};

/// Allows one more change at a time, so that the first grid found is a nearest one. `None` past the budget.
///
/// The 16 commonest entries are nearly always the right ones, but a rarer one can stand in for one of them
/// once there are changes enough to pay for the exchange.
pub fn nearest(search: &mut Search, judgement: &Judgement, wanted: Wanted) -> Option<(Alphabet, Found)> {
    let sound: Vec<usize> = judgement.sound_entries().map(|(index, _)| index).collect();
    let (usual, rare) = sound.split_at(sound.len().min(SIDE));
    let known = judgement.grid.known;
    let count = |index: &usize| judgement.grid.entries[*index].count;
    // Not from the counts, which leave out the givens that were filled in for the search.
    let outsiders = Alphabet::of(judgement)?.bits(&judgement.grid.cells).iter().filter(|&&entry| entry == 0).count();
    let two_exchanges = match (usual.get(known..)?.last_chunk::<2>(), rare.first_chunk::<2>()) {
        (Some(out), Some(into)) => outsiders + count(&out[0]) + count(&out[1]) - count(&into[0]) - count(&into[1]),
        _ => CELLS,
    };
    for most_changes in outsiders.max(1)..two_exchanges {
        let mut alphabets = vec![usual.to_vec()];
        for (slot, out) in usual.iter().enumerate().skip(known) {
            for into in rare.iter().filter(|into| outsiders + count(out) - count(into) <= most_changes) {
                alphabets.push(usual.to_vec());
                alphabets.last_mut()?[slot] = *into;
            }
        }
        let mut best = None;
        for chosen in alphabets {
            let alphabet = Alphabet::new(judgement, chosen)?;
            (search.wishes, search.most_changes) = (alphabet.bits(&judgement.grid.cells), most_changes);
            let start = Board::new(&alphabet.bits(&judgement.grid.givens));
            let Some(mut found) = search.run(&start, wanted).ok()? else { continue };
            // An entry that the grid no longer holds anywhere could have any name.
            let kept = found.solution.iter().zip(&search.wishes).fold(0, |kept, (entry, wish)| kept | entry & wish);
            let has_new_name = wanted == Wanted::Two && u32::from(!kept) >> known != 0;
            found.is_only &= best.is_none() && !has_new_name;
            if !found.is_only {
                return Some((alphabet, found));
            }
            best = Some((alphabet, found));
        }
        if best.is_some() {
            return best;
        }
    }
    None
}
