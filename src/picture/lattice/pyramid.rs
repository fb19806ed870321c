//! The picture at its own size, at half of that, at a quarter, and so on.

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
