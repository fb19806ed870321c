//! How much contrast it takes to be a line.

use super::statistics::quantile;
use crate::tuning::contrast::*;

/// The least contrast that counts as a line, among lines of these contrasts.
pub fn faintest(contrasts: &[f32]) -> f32 {
    LEAST_CONTRAST.max(SHARE_OF_THIN * quantile(contrasts.iter().copied(), THIN_LINES))
}
