//! Pictures with no grid are refused, whatever their pixels.

use crate::scene::{Picture, random};
use hexadoku_picture::{PictureError, Pixels, read_picture};

#[track_caller]
fn assert_refused(width: u32, height: u32, grey: impl Fn(u32, u32) -> u8) {
    let reading = Picture::of_greys(width, height, grey).read();
    assert_eq!((reading.size, reading.cells.len(), reading.refusal.is_some()), (0, 0, true), "{width}x{height}");
}

fn noise(x: u32, y: u32) -> u8 {
    (random(y.wrapping_mul(100_003) + x) * 256.0) as u8
}

fn black_if(is_black: bool) -> u8 {
    if is_black { 0 } else { 255 }
}

#[test]
fn any_shape() {
    let shapes =
        [(0, 0), (0, u32::MAX), (1, 1), (2, 2), (63, 65), (1, 100_000), (100_000, 1), (67, 9001), (9_000_000, 1)];
    for (width, height) in shapes {
        assert_refused(width, height, noise);
    }
}

#[test]
fn noise_of_any_grain() {
    for grain in [1, 3, 8, 20] {
        assert_refused(500, 400, |x, y| noise(x / grain, y / grain));
    }
}

#[test]
fn blank_striped_and_chequered() {
    assert_refused(400, 400, |_, _| 0);
    for period in [1, 7, 25, 50] {
        assert_refused(400, 400, |x, _| black_if(x / period % 2 == 0));
        assert_refused(400, 400, |x, y| black_if((x / period + y / period) % 2 == 0));
    }
}

#[test]
fn graph_paper() {
    let is_line = |at: u32| at.is_multiple_of(12) || at % 60 == 1;
    assert_refused(500, 450, |x, y| black_if(x % 12 == 0 || y % 12 == 0));
    assert_refused(500, 450, |x, y| black_if(is_line(x) || is_line(y)));
}

#[test]
fn lines_that_meet_in_one_point() {
    assert_refused(500, 500, |x, y| {
        let (x, y) = (x as f32 - 250.0, y as f32 - 250.0);
        black_if((y.atan2(x) * 8.0).rem_euclid(1.0) < 0.1 || x.hypot(y) % 20.0 < 2.0)
    });
}

#[test]
fn data_of_the_wrong_length() {
    for (width, height) in [(1, 1), (0, 0), (u32::MAX, u32::MAX)] {
        assert_eq!(read_picture(Pixels { data: &[0; 5], width, height }, None), Err(PictureError::WrongLength));
    }
}
