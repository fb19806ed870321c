//! Cuts a cell out of the picture, as a square of fixed size with half of its lines around it.

use crate::picture::pixels::Point;
use image::GrayImage;

/// In pixels, as the network was trained.
pub const SIDE: usize = 32;
/// Samples to a side of one pixel, at most. Beyond this a stroke is several samples wide, and none is missed.
const MOST_SAMPLES: usize = 3;

/// Row by row.
pub type Greys = [u8; SIDE * SIDE];
/// Clockwise from the top left.
pub type Corners = [Point; 4];

/// Perspective within one cell is too slight to matter, so its sides are divided evenly.
pub fn cell(image: &GrayImage, [top_left, top_right, bottom_right, bottom_left]: Corners) -> Greys {
    let length = |[x, y]: Point| (x - top_left[0]).abs().max((y - top_left[1]).abs());
    let samples = (length(top_right).max(length(bottom_left)) / SIDE as f32).round() as usize;
    let samples = samples.clamp(1, MOST_SAMPLES);
    let share = |step: usize| (step as f32 + 0.5) / (SIDE * samples) as f32;

    let mut sums = [0.0; SIDE * SIDE];
    for row in 0..SIDE * samples {
        let (left, right) = (between(top_left, bottom_left, share(row)), between(top_right, bottom_right, share(row)));
        for (column, sum) in sums[row / samples * SIDE..][..SIDE].iter_mut().enumerate() {
            for step in column * samples..(column + 1) * samples {
                *sum += grey_at(image, between(left, right, share(step)));
            }
        }
    }
    sums.map(|sum| (sum / (samples * samples) as f32).round() as u8)
}

/// The corners of the cell without `margin` of its side all round.
pub fn inset(corners: Corners, margin: f32) -> Corners {
    std::array::from_fn(|corner| between(corners[corner], corners[(corner + 2) % corners.len()], margin))
}

fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

fn between(from: Point, to: Point, share: f32) -> Point {
    [mix(from[0], to[0], share), mix(from[1], to[1], share)]
}

/// Interpolates between the four nearest pixels. Outside the picture, its edge goes on.
fn grey_at(image: &GrayImage, [x, y]: Point) -> f32 {
    let neighbours = |place: f32, length: u32| {
        // A pixel's grey is that of its middle.
        let (place, last) = (place - 0.5, length.saturating_sub(1));
        let before = (place as u32).min(last);
        (before as usize, (before + 1).min(last) as usize, (place - before as f32).clamp(0.0, 1.0))
    };
    let (left, right, across) = neighbours(x, image.width());
    let (top, bottom, down) = neighbours(y, image.height());
    let pixel =
        |row, column| image.as_raw().get(row * image.width() as usize + column).map_or(0.0, |&grey: &u8| grey.into());
    let along = |row: usize| mix(pixel(row, left), pixel(row, right), across);
    mix(along(top), along(bottom), down)
}
