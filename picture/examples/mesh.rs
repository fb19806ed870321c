//! Shows why a picture was read as it was: `cargo run -p hexadoku-picture --example mesh -- photo.jpg mesh.png`.
//!
//! It prints each cell with its certainty in per cent, and draws the mesh over the picture, even one that was refused.

use hexadoku_picture::{PictureCell, Pixels, read_picture, refused_mesh};
use image::Rgba;
use imageproc::drawing::draw_line_segment_mut;
use std::error::Error;

const SURE: Rgba<u8> = Rgba([0, 170, 0, 255]);
const WRITTEN: Rgba<u8> = Rgba([0, 90, 255, 255]);
const DOUBTFUL: Rgba<u8> = Rgba([255, 0, 0, 255]);
/// Each cell's frame lies this far towards its middle, so that it can have a colour of its own.
const INSET: f32 = 0.04;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, from, to] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("Name a PNG or JPEG to read, and a PNG to write.".into());
    };
    let mut picture = image::open(from)?.into_rgba8();
    let pixels = Pixels { data: picture.as_raw(), width: picture.width(), height: picture.height() };
    let reading = read_picture(pixels, None)?;
    let frames: Vec<_> = if let Some(refusal) = reading.refusal {
        println!("Refused: {refusal:?}.");
        refused_mesh(pixels).into_iter().map(|corners| (corners, DOUBTFUL)).collect()
    } else {
        println!("Entries: {}. ~ is written (blue), and ? is otherwise doubtful (red).", reading.entries.join(" "));
        for row in reading.cells.chunks(reading.size) {
            println!("{}", row.iter().map(describe).collect::<Vec<_>>().join(" "));
        }
        reading.cells.iter().map(|cell| (cell.corners, look_of(cell).1)).collect()
    };
    for (corners, colour) in frames {
        let inset = |corner: usize| {
            let ([x, y], [far_x, far_y]) = (corners[corner % 4], corners[(corner + 2) % 4]);
            (x + INSET * (far_x - x), y + INSET * (far_y - y))
        };
        (0..4).for_each(|side| draw_line_segment_mut(&mut picture, inset(side), inset(side + 1), colour));
    }
    Ok(picture.save(to)?)
}

fn describe(cell: &PictureCell) -> String {
    format!("{:>2}{}{:<3.0}", cell.entry.as_deref().unwrap_or("."), look_of(cell).0, 100.0 * cell.certainty)
}

fn look_of(cell: &PictureCell) -> (char, Rgba<u8>) {
    match (cell.written, cell.doubtful) {
        (true, _) => ('~', WRITTEN),
        (false, true) => ('?', DOUBTFUL),
        (false, false) => (' ', SURE),
    }
}
