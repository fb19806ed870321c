//! What a hint says. `tests/module/hints.test.js` checks that its reasoning holds.

use crate::grids::{Cells, HEX, Random, cell_at, strs};
use hexadoku_validator::{CompletionOutcome, Input, Options, Step, complete, next_step};
use std::collections::BTreeMap;

/// Puzzles with so few givens need every technique.
const FEW_GIVENS: usize = 102;
const TECHNIQUES: usize = 9;

fn hard_puzzle(random: &mut Random) -> Cells {
    let mut cells = random.grid(HEX);
    for cell in random.some(256, 256) {
        let entry = std::mem::take(&mut cells[cell]);
        if complete(Input::Cells(&strs(&cells)), &Options::default()).outcome != CompletionOutcome::Unique {
            cells[cell] = entry;
        } else if cells.iter().filter(|entry| !entry.is_empty()).count() == FEW_GIVENS {
            break;
        }
    }
    cells
}

fn follow_hints(mut cells: Cells) -> impl Iterator<Item = Step> {
    std::iter::from_fn(move || {
        let step = next_step(Input::Cells(&strs(&cells)), &Options::default());
        cells[cell_at(step.cell?)] = step.entry.clone()?;
        Some(step)
    })
}

fn told(step: &Step) -> String {
    let reasons = step.reasons.iter().map(|reason| format!("  {:?}: {}", reason.technique, reason.message));
    step.messages.iter().cloned().chain(reasons).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_hint_by_each_technique_and_one_by_none() {
    let (mut random, mut by_hardest) = (Random(25), BTreeMap::new());
    for step in (0..40).flat_map(|_| follow_hints(hard_puzzle(&mut random))) {
        by_hardest.entry(step.reasons.iter().map(|reason| reason.technique).max()).or_insert_with(|| told(&step));
        if by_hardest.len() > TECHNIQUES {
            break;
        }
    }
    assert_eq!(by_hardest.len(), TECHNIQUES + 1);
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("hints", by_hardest.into_values().collect::<Vec<_>>().join("\n\n"));
    });
}
