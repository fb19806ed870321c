//! Finds patches of background that ink encloses. Some of them are the insides of cells.
//!
//! Patches are joined from runs of pixels, a row at a time, so nothing as large as the picture is stored. In wasm, a
//! pass over a 4K screenshot takes 13 ms, where `imageproc`'s `connected_components` takes 150 ms and 130 MB.

use super::threshold::Threshold;
use super::vector::Vector;
use crate::tuning::patches::*;
use image::GrayImage;

pub struct Patch {
    /// Of the bounding box, which a symbol inside does not move.
    pub centre: Vector,
    /// The width and the height of the bounding box.
    pub extent: Vector,
    /// In pixels.
    pub area: f32,
}

impl Patch {
    pub fn bottom(&self) -> f32 {
        self.centre.y + self.extent.y / 2.0
    }
}

/// The patches, ordered by their bottoms, which is the order in which they end.
pub fn patches(image: &GrayImage, threshold: &Threshold) -> Vec<Patch> {
    let width = image.width() as usize;
    let mut patches = Vec::new();
    let mut regions = Regions::default();
    let mut is_ink = vec![0; width];
    for (y, row) in image.chunks_exact(width).enumerate() {
        threshold.mark_ink(y, row, &mut is_ink);
        let mut start = 0;
        for (x, &is_ink) in (0..).zip(&is_ink) {
            if is_ink != 0 {
                regions.add_run(start, x, y as u32);
                start = x + 1;
            }
        }
        regions.add_run(start, width as u32, y as u32);
        regions.end_row(&mut patches);
    }
    patches
}

/// Connected background. `right` and `bottom` are one past its last pixels.
#[derive(Clone, Copy)]
struct Region {
    left: u32,
    top: u32,
    right: u32,
    bottom: u32,
    area: u32,
}

impl Region {
    fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
            area: self.area + other.area,
        }
    }

    fn patch(self) -> Option<Patch> {
        let (width, height) = (self.right - self.left, self.bottom - self.top);
        let extent = Vector { x: width as f32, y: height as f32 };
        let centre = Vector { x: self.left as f32, y: self.top as f32 } + extent * 0.5;
        let area = self.area as f32;
        let fits = SIDES.contains(&width) && SIDES.contains(&height) && area >= LEAST_FILL * extent.x * extent.y;
        fits.then_some(Patch { centre, extent, area })
    }
}

/// Background from `start` to before `end` in one row.
struct Run {
    start: u32,
    end: u32,
    /// A later run of the same region, or this run if it is the latest.
    joins: usize,
    /// Up to date in the latest run of the region only.
    region: Region,
}

/// The runs of the row above, and after them those of this row: a union-find forest whose roots are the latest runs.
#[derive(Default)]
struct Regions {
    runs: Vec<Run>,
    /// How many of the runs are in the row above.
    above: usize,
    /// The first run above that may touch the next one to be added.
    next_above: usize,
}

impl Regions {
    fn add_run(&mut self, start: u32, end: u32, y: u32) {
        if start == end {
            return;
        }
        let new = self.runs.len();
        let region = Region { left: start, top: y, right: end, bottom: y + 1, area: end - start };
        self.runs.push(Run { start, end, joins: new, region });
        while self.next_above < self.above && self.runs[self.next_above].end <= start {
            self.next_above += 1;
        }
        for touching in self.next_above..self.above {
            if self.runs[touching].start >= end {
                break;
            }
            let latest = self.latest(touching);
            if latest != new {
                self.runs[latest].joins = new;
                self.runs[new].region = self.runs[new].region.joined(self.runs[latest].region);
            }
        }
    }

    fn latest(&mut self, mut run: usize) -> usize {
        while self.runs[run].joins != run {
            // Halving the path keeps later searches short.
            self.runs[run].joins = self.runs[self.runs[run].joins].joins;
            run = self.runs[run].joins;
        }
        run
    }

    /// Hands over the regions that did not go on into this row, and forgets the row above.
    fn end_row(&mut self, patches: &mut Vec<Patch>) {
        let ended = self.runs.drain(..self.above).enumerate().filter(|(index, run)| run.joins == *index);
        patches.extend(ended.filter_map(|(_, run)| run.region.patch()));
        self.runs.iter_mut().for_each(|run| run.joins -= self.above);
        (self.above, self.next_above) = (self.runs.len(), 0);
    }
}
