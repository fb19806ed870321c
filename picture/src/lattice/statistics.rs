//! Summaries of noisy measurements.

use super::vector::Vector;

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

/// The value and the slope, at an index, of the least-squares line through the values within `reach` of it. Each value
/// comes with its weight, and nearer ones count for more.
pub fn trend(values: &[(Vector, f32)], index: f32, reach: f32) -> (Vector, Vector) {
    let near = values.iter().enumerate().filter_map(|(other, &(value, weight))| {
        let distance = other as f32 - index;
        (distance.abs() < reach).then_some((distance, value, weight * (reach - distance.abs())))
    });
    let (mut total, mut mean_distance, mut mean) = (0.0, 0.0, Vector::default());
    for (distance, value, weight) in near.clone() {
        total += weight;
        mean_distance += (distance - mean_distance) * (weight / total);
        mean = mean.towards(value, weight / total);
    }
    let (mut covariance, mut variance) = (Vector::default(), 0.0);
    for (distance, value, weight) in near {
        covariance = covariance + (value - mean) * (weight * (distance - mean_distance));
        variance += weight * (distance - mean_distance).powi(2);
    }
    let slope = covariance * (1.0 / variance);
    (mean - slope * mean_distance, slope)
}
