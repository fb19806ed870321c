//! Tells ink from paper, by comparing each pixel with those around it, so that uneven light does not matter.

use super::ink::Ink;
use crate::tuning::threshold::*;
use image::GrayImage;
use imageproc::filter::box_filter;
use imageproc::morphology::{Mask, grayscale_dilate, grayscale_erode};

/// The side of the square of pixels that share one threshold.
pub const BLOCK: usize = 4;

pub struct Threshold<'a> {
    /// The grey of the paper at each block.
    paper: &'a GrayImage,
    ink: Ink,
    margin: u8,
}

/// Calls `visit` with each threshold that is worth trying. `blocks` has the mean grey of each block.
///
/// Against the mean, a thin line is lost where it meets a heavy one. Against the barest block, shade and noise are ink.
/// One or the other leaves some cells whole.
pub fn for_each_threshold(blocks: &GrayImage, visit: &mut dyn FnMut(Threshold)) {
    let (mean, neighbours) = (box_filter(blocks, 1, 1), Mask::square(1));
    visit(Threshold { paper: &grayscale_dilate(blocks, &neighbours), ink: Ink::Dark, margin: FROM_BAREST });
    visit(Threshold { paper: &mean, ink: Ink::Dark, margin: FROM_MEAN });
    visit(Threshold { paper: &grayscale_erode(blocks, &neighbours), ink: Ink::Light, margin: FROM_BAREST });
    visit(Threshold { paper: &mean, ink: Ink::Light, margin: FROM_MEAN });
}

impl Threshold<'_> {
    /// Writes 1 for each pixel of row `y` that is ink, and 0 for the others.
    pub fn mark_ink(&self, y: usize, row: &[u8], is_ink: &mut [u8]) {
        let papers = self.paper.chunks_exact(self.paper.width() as usize).nth(y / BLOCK).unwrap_or_default();
        // First the limits are laid out, so that the comparison is one simple loop.
        is_ink.fill(0);
        for (limits, &paper) in is_ink.as_chunks_mut::<BLOCK>().0.iter_mut().zip(papers) {
            *limits = [self.ink.as_if_dark(paper).saturating_sub(self.margin); BLOCK];
        }
        for (limit, &grey) in is_ink.iter_mut().zip(row) {
            *limit = u8::from(self.ink.as_if_dark(grey) < *limit);
        }
    }
}
