//! The picture in grey, and no larger than it need be.

use super::pixels::{Pixels, Point};
use image::GrayImage;

pub const BYTES_PER_PIXEL: usize = 4;

/// A 4K screenshot stays as it is, since its cells may be small and its lines one pixel wide. A 12-megapixel photo is
/// halved, which loses little but noise.
const MOST_PIXELS: usize = 4096 * 2160;

/// The shares of red, green and blue in brightness, out of 256, as JPEG has them.
const LUMA: [u32; 3] = [77, 150, 29];

/// About how many pixels are looked at to choose a backdrop.
const BACKDROP_SAMPLES: usize = 100_000;

pub struct Grey {
    pub image: GrayImage,
    /// How many of the picture's pixels one of these spans.
    scale: f32,
}

impl Grey {
    pub fn of(Pixels { data, width, height }: Pixels) -> Self {
        let (pixels, _) = data.as_chunks::<BYTES_PER_PIXEL>();
        let scale = pixels.len().div_ceil(MOST_PIXELS).saturating_sub(1).isqrt() + 1;
        let mut image = GrayImage::new(width / scale as u32, height / scale as u32);
        if !image.is_empty() {
            shrink(pixels, width as usize, scale, &mut image);
        }
        Self { image, scale: scale as f32 }
    }

    pub fn in_picture(&self, point: Point) -> Point {
        point.map(|coordinate| coordinate * self.scale)
    }
}

/// Fills `image` with the mean grey of each square of `scale` pixels to a side.
fn shrink(pixels: &[[u8; BYTES_PER_PIXEL]], width: usize, scale: usize, image: &mut GrayImage) {
    let backdrop = backdrop(pixels);
    let shrunk_width = image.width() as usize;
    let mut column_sums = vec![0; width];
    for (shrunk_row, band) in image.chunks_exact_mut(shrunk_width).zip(pixels.chunks_exact(width * scale)) {
        if scale == 1 {
            shrunk_row.iter_mut().zip(band).for_each(|(grey, &pixel)| *grey = grey_over(backdrop, pixel) as u8);
            continue;
        }
        column_sums.fill(0);
        for row in band.chunks_exact(width) {
            column_sums.iter_mut().zip(row).for_each(|(sum, &pixel)| *sum += grey_over(backdrop, pixel));
        }
        for (grey, sums) in shrunk_row.iter_mut().zip(column_sums.chunks_exact(scale)) {
            *grey = (sums.iter().sum::<u32>() / (scale * scale) as u32) as u8;
        }
    }
}

/// The pixel's brightness and its alpha. Shifts of one word let the compiler do four pixels at a time.
fn luma_and_alpha(pixel: [u8; BYTES_PER_PIXEL]) -> (u32, u32) {
    let channel = |index: u32| (u32::from_le_bytes(pixel) >> (8 * index)) & 0xff;
    ((LUMA[0] * channel(0) + LUMA[1] * channel(1) + LUMA[2] * channel(2)) >> 8, channel(3))
}

fn grey_over(backdrop: u32, pixel: [u8; BYTES_PER_PIXEL]) -> u32 {
    let (luma, alpha) = luma_and_alpha(pixel);
    // Dividing by 256 is quicker than by 255, and rounding up makes it exact for opaque pixels.
    (luma * alpha + backdrop * (255 - alpha) + 255) >> 8
}

/// The grey that shows through transparent pixels: black behind light ink, and white otherwise.
fn backdrop(pixels: &[[u8; BYTES_PER_PIXEL]]) -> u32 {
    let (mut seen, mut covered, mut brightness) = (0, 0, 0);
    // An odd step does not keep to the same few columns of an even width.
    for &pixel in pixels.iter().step_by((pixels.len() / BACKDROP_SAMPLES) | 1) {
        let (luma, alpha) = luma_and_alpha(pixel);
        seen += 255;
        covered += u64::from(alpha);
        brightness += u64::from(luma * alpha);
    }
    // What covers most of the picture is paper, not ink.
    let is_ink = covered < seen / 2;
    let is_light = brightness > covered * 128;
    if is_ink && is_light { 0 } else { 255 }
}
