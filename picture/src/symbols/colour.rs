//! Finds ink that differs from its paper in colour but hardly in brightness, such as red on a blue highlight.

use super::cut::{self, Corners, Greys};
use super::ink;
use crate::pixels::{Pixels, Point};
use crate::tuning::colour::*;

/// The picture as it was handed in.
#[derive(Clone, Copy)]
pub struct Original<'a> {
    pub pixels: Pixels<'a>,
    /// Where a point of the grey picture lies in it.
    pub in_picture: &'a dyn Fn(Point) -> Point,
}

impl Original<'_> {
    /// The cell in red, green or blue, if one of them shows it clearly better than `greys` does.
    pub fn clearer(&self, greys: &Greys, corners: Corners, picture_ink: f32) -> Option<Greys> {
        let in_grey = f32::from(ink::of_cell(greys));
        if in_grey >= STRONG_SHARE * picture_ink {
            return None;
        }
        let channels = self.cut(corners, ink::paper(greys).into());
        let (contrast, best) = channels.iter().map(|cell| (ink::of_cell(cell), cell)).max_by_key(|pair| pair.0)?;
        (f32::from(contrast) >= FAINTEST_COLOUR.max(LEAST_GAIN * in_grey)).then_some(*best)
    }

    /// `paper` shows through transparent pixels, whose own colour may be anything.
    fn cut(&self, corners: Corners, paper: f32) -> [Greys; 3] {
        let Pixels { data, width, height } = self.pixels;
        let (pixels, _) = data.as_chunks();
        let pixel = |index: usize| {
            let [red, green, blue, alpha] = pixels.get(index).copied().unwrap_or_default();
            let cover = f32::from(alpha) * f32::from(u8::MAX).recip();
            let over_paper = |level: u8| paper + (f32::from(level) - paper) * cover;
            [over_paper(red), over_paper(green), over_paper(blue)]
        };
        cut::channels((width, height), pixel, corners.map(self.in_picture))
    }
}
