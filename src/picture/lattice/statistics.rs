//! Summaries that a few wild measurements do not move.

/// The value that `share` of the values are below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    quantile_of(&mut values.into_iter().collect::<Vec<_>>(), share)
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// Not generic, so that the wasm holds it once.
fn quantile_of(values: &mut [f32], share: f32) -> f32 {
    values.sort_unstable_by(f32::total_cmp);
    values.get((values.len() as f32 * share) as usize).copied().unwrap_or(0.0)
}
