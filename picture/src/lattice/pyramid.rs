//! The picture at its own size, at half of that, at a quarter, and so on.

use super::vector::Vector;
use image::GrayImage;

/// Halving stops before a side is shorter than this.
const SHORTEST_SIDE: u32 = 16;

pub struct Pyramid<'a> {
    whole: &'a GrayImage,
    halved: Vec<GrayImage>,
}

/// One size of the picture.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub image: &'a GrayImage,
    /// How many pixels of the whole picture one of these spans.
    pub scale: f32,
}

impl<'a> Pyramid<'a> {
    pub fn of(whole: &'a GrayImage) -> Self {
        let halved = std::iter::successors(half_of(whole), half_of).collect();
        Self { whole, halved }
    }

    /// The largest first.
    pub fn levels(&self) -> Vec<Level<'_>> {
        let images = std::iter::once(self.whole).chain(&self.halved);
        images.zip(0..).map(|(image, halvings)| Level { image, scale: (1 << halvings) as f32 }).collect()
    }
}

impl Level<'_> {
    /// Adds to `sums` the greys at even steps from `first`, both given in the whole picture's pixels.
    ///
    /// Between pixels the grey is interpolated, and outside the picture it is that of the nearest pixel. Most of the
    /// search's time is spent here, so places are in fixed point: in wasm, floats are slow to clamp and to round.
    pub fn add_samples(&self, first: Vector, step: Vector, sums: &mut [f32]) {
        const FRACTION_BITS: u32 = 11;
        const ONE: i32 = 1 << FRACTION_BITS;
        let fixed = |pixels: f32| (pixels / self.scale * ONE as f32) as i32;
        let split = |coordinate: i32, side: usize| {
            let from_first_centre = coordinate.wrapping_sub(ONE / 2).min((side as i32 - 1) * ONE - 1).max(0);
            ((from_first_centre >> FRACTION_BITS) as usize, from_first_centre & (ONE - 1))
        };
        let (width, height) = (self.image.width() as usize, self.image.height() as usize);
        let (mut x, mut y, step_x, step_y) = (fixed(first.x), fixed(first.y), fixed(step.x), fixed(step.y));
        for sum in sums {
            let ((column, right), (row, down)) = (split(x, width), split(y, height));
            let square = &self.image.as_raw()[row * width + column..][..width + 2];
            let mix = |a: i32, b: i32, share: i32| a * ONE + (b - a) * share;
            let in_row = |start: usize| mix(square[start].into(), square[start + 1].into(), right);
            *sum += mix(in_row(0), in_row(width), down) as f32 / (ONE * ONE) as f32;
            (x, y) = (x.wrapping_add(step_x), y.wrapping_add(step_y));
        }
    }
}

fn half_of(image: &GrayImage) -> Option<GrayImage> {
    if image.width().min(image.height()) / 2 < SHORTEST_SIDE {
        return None;
    }
    let mut half = GrayImage::new(image.width() / 2, image.height() / 2);
    let width = image.width() as usize;
    for (row, two_rows) in half.chunks_exact_mut(width / 2).zip(image.chunks_exact(2 * width)) {
        let (upper, lower) = two_rows.split_at(width);
        for (grey, (&[a, b], &[c, d])) in row.iter_mut().zip(upper.as_chunks().0.iter().zip(lower.as_chunks().0)) {
            *grey = ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) / 4) as u8;
        }
    }
    Some(half)
}
