//! The picture in grey, and no larger than it need be.

use super::{Pixels, Point};
use image::GrayImage;

pub const BYTES_PER_PIXEL: usize = 4;

pub struct Grey {
    pub image: GrayImage,
    /// How many of the picture's pixels one of these spans.
    scale: f32,
}

impl Grey {
    pub fn of(Pixels { data, width, height }: Pixels) -> Self {
        let luma = |pixel: &[u8]| {
            ((77 * u32::from(pixel[0]) + 150 * u32::from(pixel[1]) + 29 * u32::from(pixel[2])) >> 8) as u8
        };
        let image = GrayImage::from_raw(width, height, data.chunks_exact(BYTES_PER_PIXEL).map(luma).collect());
        Self { image: image.unwrap_or_default(), scale: 1.0 }
    }

    pub fn in_picture(&self, point: Point) -> Point {
        point.map(|coordinate| coordinate * self.scale)
    }
}
