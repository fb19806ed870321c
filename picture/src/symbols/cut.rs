//! Cuts a cell out of the picture, as a square of fixed size with half of its lines around it.

use crate::pixels::Point;
use image::GrayImage;

/// In pixels, as the network was trained.
pub const SIDE: usize = 32;
/// Samples to a side of one pixel, at most. Beyond this a stroke is several samples wide, and none is missed.
const MOST_SAMPLES: usize = 3;

/// Row by row.
pub type Greys = [u8; SIDE * SIDE];
/// Clockwise from the top left.
pub type Corners = [Point; 4];

pub fn cell(image: &GrayImage, corners: Corners) -> Greys {
    let grey = |index: usize| [image.as_raw().get(index).map_or(0.0, |&grey| grey.into())];
    let [greys] = channels(image.dimensions(), grey, corners);
    greys
}

/// Cuts from any picture of this width and height, whose `pixel`s are counted row by row.
///
/// Perspective within one cell is too slight to matter, so its sides are divided evenly.
pub fn channels<const N: usize>(
    dimensions: (u32, u32),
    pixel: impl Fn(usize) -> [f32; N],
    [top_left, top_right, bottom_right, bottom_left]: Corners,
) -> [Greys; N] {
    let length = |[x, y]: Point| (x - top_left[0]).abs().max((y - top_left[1]).abs());
    let samples = (length(top_right).max(length(bottom_left)) / SIDE as f32).round() as usize;
    let samples = samples.clamp(1, MOST_SAMPLES);
    let share = |step: usize| (step as f32 + 0.5) / (SIDE * samples) as f32;

    let mut sums = [[0.0; N]; SIDE * SIDE];
    for row in 0..SIDE * samples {
        let (left, right) = (between(top_left, bottom_left, share(row)), between(top_right, bottom_right, share(row)));
        for (column, sum) in sums[row / samples * SIDE..][..SIDE].iter_mut().enumerate() {
            for step in column * samples..(column + 1) * samples {
                let levels = levels_at(dimensions, &pixel, between(left, right, share(step)));
                sum.iter_mut().zip(levels).for_each(|(sum, level)| *sum += level);
            }
        }
    }
    std::array::from_fn(|channel| sums.map(|sum| (sum[channel] / (samples * samples) as f32).round() as u8))
}

/// The corners of the cell without `margin` of its side all round.
pub fn inset(corners: Corners, margin: f32) -> Corners {
    std::array::from_fn(|corner| between(corners[corner], corners[(corner + 2) % corners.len()], margin))
}

fn between<const N: usize>(from: [f32; N], to: [f32; N], share: f32) -> [f32; N] {
    std::array::from_fn(|index| from[index] + (to[index] - from[index]) * share)
}

/// Interpolates between the four nearest pixels. Outside the picture, its edge goes on.
fn levels_at<const N: usize>(
    (width, height): (u32, u32),
    pixel: impl Fn(usize) -> [f32; N],
    [x, y]: Point,
) -> [f32; N] {
    let neighbours = |place: f32, length: u32| {
        // A pixel's level is that of its middle.
        let (place, last) = (place - 0.5, length.saturating_sub(1));
        let before = (place as u32).min(last);
        (before as usize, (before + 1).min(last) as usize, (place - before as f32).clamp(0.0, 1.0))
    };
    let (left, right, across) = neighbours(x, width);
    let (top, bottom, down) = neighbours(y, height);
    let along = |row: usize| between(pixel(row * width as usize + left), pixel(row * width as usize + right), across);
    between(along(top), along(bottom), down)
}
