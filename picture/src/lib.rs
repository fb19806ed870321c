//! From pixels to text. Nothing here knows the rules of the puzzle, or it would mend the mistakes that are to be found.
//!
//! `grey` makes a grey copy of the picture, `lattice` finds the cells in that, and `symbols` reads them.

mod grey;
mod lattice;
mod pixels;
mod refusal;
mod symbols;
mod tuning;
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
mod wasm;

pub use pixels::Pixels;
pub use refusal::Refusal;

use pixels::Point;
use std::fmt;

/// What a picture shows. Later releases may add fields.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "wasm"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct PictureReading {
    /// Cells to a side; 0 if no whole grid was found.
    pub size: usize,
    /// Why `size` is 0.
    pub refusal: Option<Refusal>,
    /// Rows of spaced entries, with `.` for an empty cell.
    pub text: String,
    /// The alphabet that was used.
    pub entries: Vec<String>,
    /// In reading order.
    pub cells: Vec<PictureCell>,
    /// The corners of any other grids of this size. They are not read.
    pub other_grids: Vec<[[f32; 2]; 4]>,
}

/// One cell of a picture.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(all(target_arch = "wasm32", feature = "wasm"), derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct PictureCell {
    /// An empty cell has none.
    pub entry: Option<String>,
    /// Whether a person should compare it with the picture.
    pub doubtful: bool,
    /// Whether its entry is by hand, not printed.
    pub written: bool,
    /// The chance that `entry` is right.
    pub certainty: f32,
    /// `[x, y]` in the picture's pixels, clockwise from the top left of the cell as it is read.
    pub corners: [[f32; 2]; 4],
}

/// Why [`read_picture`] cannot take its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureError {
    /// The data is not four bytes for each pixel.
    WrongLength,
    /// The entries are none, repeat, or include one that it has not learnt.
    UnreadableEntries,
}

impl fmt::Display for PictureError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::WrongLength => "The picture's data must have 4 bytes for each of its width × height pixels.",
            Self::UnreadableEntries => "In a picture, the entries must be distinct, and among 0 to 16 and A to P.",
        })
    }
}

impl std::error::Error for PictureError {}

/// Finds a grid in a picture, and reads its cells. `entries` overrules the guess of the alphabet.
///
/// ```
/// # use hexadoku_picture::*;
/// let white_page = Pixels { data: &[255; 4 * 64 * 64], width: 64, height: 64 };
/// assert_eq!(read_picture(white_page, None)?.refusal, Some(Refusal::NoLines));
/// # Ok::<(), PictureError>(())
/// ```
///
/// # Errors
///
/// If the data has the wrong length, or the entries cannot be read in a picture.
pub fn read_picture(pixels: Pixels, entries: Option<&[&str]>) -> Result<PictureReading, PictureError> {
    let area = u64::from(pixels.width) * u64::from(pixels.height);
    if area.checked_mul(grey::BYTES_PER_PIXEL as u64) != Some(pixels.data.len() as u64) {
        return Err(PictureError::WrongLength);
    }
    let stated = entries.map(|entries| symbols::Alphabet::stated(entries).ok_or(PictureError::UnreadableEntries));
    let stated = stated.transpose()?;

    let grey = grey::Grey::of(pixels);
    let lattice = match lattice::find(&grey.image) {
        Ok(lattice) => lattice,
        Err(refused) => return Ok(PictureReading { refusal: Some(refused.refusal), ..PictureReading::default() }),
    };
    let original = symbols::Original { pixels, in_picture: &|point| grey.in_picture(point) };
    let symbols::Reading { entries, cells } = symbols::read(&grey.image, original, &lattice, stated);
    let in_picture = |corners: [Point; 4]| corners.map(|corner| grey.in_picture(corner));
    let cell = |(symbols::Choice { entry, doubtful, written, certainty }, corners)| PictureCell {
        entry,
        doubtful,
        written,
        certainty,
        corners: in_picture(corners),
    };
    let cells: Vec<_> = cells.into_iter().map(cell).collect();
    let (size, other_grids) = (lattice.size, lattice.others.into_iter().map(in_picture).collect());
    Ok(PictureReading { size, refusal: None, text: text_of(&cells, size), entries, cells, other_grids })
}

/// The corners of each cell of the largest mesh that was traced in a picture that is refused, for `examples/mesh.rs`.
#[doc(hidden)]
pub fn refused_mesh(pixels: Pixels) -> Vec<[Point; 4]> {
    let grey = grey::Grey::of(pixels);
    let Some(mesh) = lattice::find(&grey.image).err().and_then(|refused| refused.mesh) else { return Vec::new() };
    let corners = |row: usize, column: usize| mesh.part(row..row + 1, column..column + 1).corners();
    let cells = (0..mesh.cells()).map(|cell| corners(cell / mesh.columns, cell % mesh.columns));
    cells.map(|corners| corners.map(|corner| grey.in_picture(corner.point()))).collect()
}

fn text_of(cells: &[PictureCell], size: usize) -> String {
    let line = |row: &[PictureCell]| {
        row.iter().map(|cell| cell.entry.as_deref().unwrap_or(".")).collect::<Vec<_>>().join(" ") + "\n"
    };
    cells.chunks(size).map(line).collect()
}
