//! Why a picture gives no grid.

/// Why a picture gives no grid. It speaks of the largest lattice that was seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "wasm"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Refusal {
    /// No lines were found that make square cells. The dashes and bars of a console are none.
    NoLines,
    /// There are lines around the boxes only.
    OnlyBoxes,
    /// A side of the grid is missing, or its cells are not a square of a usual size.
    NotWhole,
    /// The lines go on around the grid, and nothing shows where it begins.
    NoBorder,
    /// Something hides the lines around some cells.
    Covered,
    /// The lines could not be followed: they are faint, bent or among pencil marks.
    LinesLost,
}
