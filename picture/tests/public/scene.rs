//! Draws grids of lines and blobs, and takes pictures of them.

use hexadoku_picture::{PictureReading, Pixels, read_picture};

/// `[x, y]`: in cells from the grid's top left corner on a page, and in pixels in a picture.
pub type Place = [f32; 2];

/// A number from 0 to 1 that looks random, and is always the same for one seed.
pub fn random(seed: u32) -> f32 {
    let mix = |bits: u32| (bits ^ (bits >> 15)).wrapping_mul(0x9e37_79b1);
    (mix(mix(mix(seed.wrapping_add(1)))) >> 8) as f32 / (1 << 24) as f32
}

/// Widths are in cells, and greys from 0 to 255.
#[derive(Clone, Copy)]
pub struct Grid {
    pub size: usize,
    /// The width and the height of a box.
    pub boxes: [usize; 2],
    pub thin: Line,
    pub heavy: Line,
    pub is_dotted: bool,
    pub paper: f32,
}

#[derive(Clone, Copy)]
pub struct Line {
    pub width: f32,
    pub grey: f32,
}

impl Grid {
    /// Black on white, with the usual boxes.
    pub fn of(size: usize) -> Self {
        let height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)).unwrap();
        let (thin, heavy) = (Line { width: 0.04, grey: 0.0 }, Line { width: 0.12, grey: 0.0 });
        Self { size, boxes: [size / height, height], thin, heavy, is_dotted: false, paper: 255.0 }
    }

    pub fn without_boxes(self) -> Self {
        Self { heavy: self.thin, ..self }
    }

    /// The grey of the line or the symbol at a place, if there is one.
    pub fn ink(&self, place @ [x, y]: Place) -> Option<f32> {
        let reach = self.heavy.width / 2.0;
        if !place.iter().all(|at| (-reach..self.size as f32 + reach).contains(at)) {
            return None;
        }
        let is_on = |line: Line, at: f32, period: f32| (at - (at / period).round() * period).abs() < line.width / 2.0;
        let is_dot = |along: f32| !self.is_dotted || (along * 6.0).fract() < 0.5;
        if is_on(self.heavy, x, self.boxes[0] as f32) || is_on(self.heavy, y, self.boxes[1] as f32) {
            return Some(self.heavy.grey);
        }
        if (is_on(self.thin, x, 1.0) && is_dot(y)) || (is_on(self.thin, y, 1.0) && is_dot(x)) {
            return Some(self.thin.grey);
        }
        (random(y as u32 * 100 + x as u32) < 0.5 && is_on_symbol(place)).then_some(0.0)
    }

    pub fn grey(&self, place: Place) -> f32 {
        self.ink(place).unwrap_or(self.paper)
    }
}

/// A ring in the middle of every cell, in and around the grid.
pub fn is_on_symbol(place: Place) -> bool {
    let [x, y] = place.map(|at| at.rem_euclid(1.0) - 0.5);
    (0.2..0.3).contains(&(x * 1.4).hypot(y))
}

#[derive(Clone, Copy)]
pub struct Camera {
    /// The place on the page that is in the middle of the picture.
    pub aim: Place,
    /// The width and the height of the picture, in cells.
    pub view: [f32; 2],
    /// In pixels.
    pub cell: f32,
    pub degrees: f32,
    /// By what share the page is further away for each cell down the picture.
    pub lean: f32,
    /// How far the page is bent down at 10 cells from the middle, in cells.
    pub bend: f32,
}

impl Camera {
    /// Square on, with a margin of two cells.
    pub fn over(size: usize) -> Self {
        Self::framing([-2.0; 2], [size as f32 + 2.0; 2])
    }

    pub fn framing([left, top]: Place, [right, bottom]: Place) -> Self {
        let (aim, view) = ([(left + right) / 2.0, (top + bottom) / 2.0], [right - left, bottom - top]);
        Self { aim, view, cell: 25.0, degrees: 0.0, lean: 0.0, bend: 0.0 }
    }

    /// The place on the page that a place in the picture shows.
    pub fn sees(&self, [x, y]: Place) -> Place {
        let (x, y) = (x / self.cell - self.view[0] / 2.0, y / self.cell - self.view[1] / 2.0);
        let (x, y) = (x / (1.0 + self.lean * y), y / (1.0 + self.lean * y));
        let (sine, cosine) = self.degrees.to_radians().sin_cos();
        let (x, y) = (x * cosine + y * sine, y * cosine - x * sine);
        [self.aim[0] + x, self.aim[1] + y - self.bend * (x / 10.0).powi(2)]
    }

    /// Each pixel is the mean of four places, so that lines have soft sides.
    pub fn take(&self, page: impl Fn(Place) -> f32) -> Picture {
        let [width, height] = self.view.map(|cells| (cells * self.cell).round() as u32);
        Picture::of_greys(width, height, |x, y| {
            let places = [[0.125, 0.375], [0.375, 0.875], [0.625, 0.125], [0.875, 0.625]];
            places.iter().map(|[right, down]| page(self.sees([x as f32 + right, y as f32 + down])) / 4.0).sum::<f32>()
                as u8
        })
    }
}

pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub fn of_greys(width: u32, height: u32, grey: impl Fn(u32, u32) -> u8) -> Self {
        let greys = (0..width * height).map(|index| grey(index % width, index / width));
        Self { width, height, pixels: greys.map(|grey| [grey, grey, grey, 255]).collect() }
    }

    /// With each grey replaced by a colour.
    pub fn tinted(self, colour: impl Fn(u8) -> [u8; 4]) -> Self {
        Self { pixels: self.pixels.iter().map(|pixel| colour(pixel[0])).collect(), ..self }
    }

    pub fn read(&self) -> PictureReading {
        read_picture(Pixels { data: self.pixels.as_flattened(), width: self.width, height: self.height }, None).unwrap()
    }
}
