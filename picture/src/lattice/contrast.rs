//! How much contrast it takes to be a line.

use super::statistics::quantile;

/// Nothing with less contrast is a line: about two levels of grey on white.
pub const LEAST_CONTRAST: f32 = 0.006;

/// The quantile of a mesh's contrasts that stands for its thin lines. Those of one direction may be the fainter.
const THIN_LINES: f32 = 0.25;

/// A line has at least this share of the contrast of the thin lines in its mesh.
const SHARE_OF_THIN: f32 = 0.3;

/// The least contrast that counts as a line, among lines of these contrasts.
pub fn faintest(contrasts: &[f32]) -> f32 {
    LEAST_CONTRAST.max(SHARE_OF_THIN * quantile(contrasts.iter().copied(), THIN_LINES))
}
