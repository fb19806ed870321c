//! A picture as it is handed in, and places in it.

/// `[x, y]` in pixels, from the top left corner of the top left pixel.
pub type Point = [f32; 2];

/// A picture, as a browser's `ImageData` holds it.
#[derive(Clone, Copy, Debug)]
pub struct Pixels<'a> {
    /// Red, green, blue and alpha for each pixel, row by row.
    pub data: &'a [u8],
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
}
