use crate::grids::*;
use crate::oracle;
use hexadoku_validator::{Input, Options, Repair, RepairOutcome, repair};

/// Repairs the damaged grid, asserts what every repair must satisfy, and says whether it restored the original.
fn restores(original: &Cells, damaged: &Cells) -> bool {
    let text = task_text(HEX, damaged);
    let Repair { outcome, changes, text: mended, .. } = repair(&text, &task());
    let Some(mended) = mended else { return false };
    assert!(oracle::is_valid(&mended), "{mended}");
    assert!(changes.len() <= original.iter().zip(damaged).filter(|(a, b)| a != b).count(), "{text}");
    let mut changed = damaged.clone();
    for change in changes {
        let cell = &mut changed[(change.at.row - 1) * 16 + change.at.column - 1];
        assert_eq!(std::mem::replace(cell, change.to), change.from);
    }
    assert_eq!(task_text(HEX, &changed), mended);
    outcome == RepairOutcome::Unique && changed == *original
}

/// Each grid is used ten times, since making one takes longer than repairing it.
fn count_restored(trials: usize, damage: impl Fn(&mut Random, &Cells) -> Cells) -> usize {
    let mut random = Random(trials as u64);
    let mut cells = Vec::new();
    let restored = (0..trials).filter(|trial| {
        if trial % 10 == 0 {
            cells = random.grid(HEX);
        }
        restores(&cells, &damage(&mut random, &cells))
    });
    let count = restored.count();
    println!("{count} of {trials} restored");
    count
}

#[test]
fn one_wrong_cell_is_always_restored() {
    assert_eq!(count_restored(10_000, |random, cells| random.spoil(cells, 1)), 10_000);
}

/// Swaps two cells with different entries, the second among the `reach` cells around the first.
fn swap(random: &mut Random, cells: &Cells, reach: usize) -> Cells {
    loop {
        let a = random.below(256);
        let b = a / reach * reach + random.below(reach);
        if cells[a] != cells[b] {
            let mut swapped = cells.clone();
            swapped.swap(a, b);
            return swapped;
        }
    }
}

#[test]
fn a_swap_is_restored() {
    assert!(count_restored(2000, |random, cells| swap(random, cells, 256)) >= 1980);
}

#[test]
fn a_swap_within_a_row_is_restored_unless_another_swap_does_as_well() {
    let mut random = Random(4);
    let is_restored = |_: &usize| {
        let cells = random.grid(HEX);
        let swapped = swap(&mut random, &cells, 16);
        let is_restored = restores(&cells, &swapped);
        assert!(is_restored || repair(&task_text(HEX, &swapped), &task()).outcome == RepairOutcome::Several);
        is_restored
    };
    println!("{} of 500 restored", (0..500).filter(is_restored).count());
}

#[test]
fn up_to_eight_wrong_cells_are_restored() {
    for count in 2..=8 {
        assert!(count_restored(500, |random, cells| random.spoil(cells, count)) >= 495, "{count} cells");
    }
}

#[test]
fn typos_and_unusable_characters_are_restored() {
    let typos = |random: &mut Random, cells: &Cells| {
        let mut damaged = random.spoil(cells, 2);
        for cell in random.some(5, 256) {
            damaged[cell] = random.pick(&["G", "АА", "77", "123456", "1F", "é"]).into();
        }
        damaged
    };
    assert!(count_restored(500, typos) >= 495);
}

#[test]
fn half_of_a_rectangle_swapped_can_be_mended_in_two_ways() {
    let cells = entries(&auto(EXAMPLE));
    let is_rectangle = |&(a, b, c): &(usize, usize, usize)| {
        a / 16 == b / 16
            && a % 16 == c % 16
            && box_of(a) == box_of(b)
            && a / 16 != c / 16
            && a != b
            && cells[a] == cells[c + b - a]
            && cells[b] == cells[c]
    };
    let corners = (0..256).flat_map(|a| (a..256).flat_map(move |b| (0..256).map(move |c| (a, b, c))));
    let (a, b, _) = corners.into_iter().find(is_rectangle).unwrap();
    let mut damaged = cells.clone();
    damaged.swap(a, b);
    let found = repair(Input::Cells(&strs(&damaged)), &Options::default());
    assert_eq!((found.outcome, found.changes.len(), found.text), (RepairOutcome::Several, 2, None));
}

#[test]
fn an_entry_spelled_two_ways_takes_the_commoner_spelling_or_either() {
    let cells = Random(5).grid(HEX);
    for (renamed, outcome, size) in
        [(7, RepairOutcome::Unique, 7), (8, RepairOutcome::Several, 8), (9, RepairOutcome::Unique, 7)]
    {
        let mut damaged = cells.clone();
        damaged.iter_mut().filter(|cell| *cell == "F").take(renamed).for_each(|cell| *cell = "FF".into());
        let found = repair(&task_text(HEX, &damaged), &task());
        assert_eq!((found.outcome, found.changes.len()), (outcome, size), "{renamed}");
    }
}

#[test]
fn an_entry_that_is_unusable_everywhere_gets_a_name_from_the_list() {
    let cells = Random(6).grid(HEX);
    let text = task_text(HEX, &cells);
    let found = repair(&format!("{HEX}\n{}", joined(&cells, " ").replace('0', "Ø")), &task());
    assert_eq!((found.outcome, found.text), (RepairOutcome::Several, Some(text)));
}

#[test]
fn only_full_invalid_grids_are_repaired() {
    let unfinished = EXAMPLE.replacen("8 F 6", "8 8 -", 1);
    for text in [EXAMPLE, "", &unfinished, &EXAMPLE.replacen("8 F 6", "8 F", 1), &EXAMPLE.replacen("x y", "xy", 1)] {
        let found = repair(text, &Options::default());
        assert_eq!((found.outcome, found.changes, found.text), (RepairOutcome::NotApplicable, vec![], None));
    }
}

#[test]
fn noise_is_unknown() {
    let mut random = Random(7);
    let cells = random.grid(HEX);
    let found = repair(&task_text(HEX, &random.spoil(&cells, 256)), &task());
    assert_eq!((found.outcome, found.changes, found.text), (RepairOutcome::Unknown, vec![], None));
}
