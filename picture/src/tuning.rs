//! Every threshold of the reader, under the name of the file that uses it, in the order that a picture meets them.
//!
//! Those in `symbols/ink.rs` stay there, since the network was trained with them.

pub mod threshold {
    /// By how many levels of grey ink differs from the mean of the blocks around it, and from the barest of them.
    pub const FROM_MEAN: u8 = 3;
    pub const FROM_BAREST: u8 = 6;
}

pub mod patches {
    /// The width and height of a patch, in pixels. Larger cells are found at a smaller size of the picture.
    pub const SIDES: std::ops::RangeInclusive<u32> = 6..=64;
    /// The least share of its bounding box that a patch fills. A cell that is tilted by 45° fills half, less its symbol.
    pub const LEAST_FILL: f32 = 0.35;
}

pub mod seeds {
    /// At most this many patches are tried as a seed, evenly spread, which bounds the time that graph paper takes.
    pub const MOST_TRIED: usize = 600;
    /// How many times as wide or as high as another a patch may be, and still be like it.
    pub const LIKE: f32 = 1.3;
    /// How far the neighbours of a patch are looked for, in its own size: past the diagonal ones, even with thick lines.
    pub const REACH: f32 = 2.5;
    /// The sine of the sharpest angle between rows and columns, 55°. It keeps a diagonal from passing for a column.
    pub const LEAST_SINE: f32 = 0.82;
    /// The least share of its cell that a patch fills. Lines and a bold symbol take the rest.
    pub const LEAST_FILL: f32 = 0.3;
    /// How far from its expected place a neighbour may be, in cells.
    pub const TOLERANCE: f32 = 0.15;
}

pub mod search {
    /// How many seeds are traced from each set of patches.
    pub const MOST_SEEDS: usize = 8;
    /// How often one lattice is traced, from different seeds, before it is given up.
    pub const MOST_TRIES: usize = 3;
    /// How many cells are traced in all, which bounds the time that any picture takes.
    pub const MOST_CELLS: usize = 4000;
    /// Cells of two lattices are different cells if one has this many times the area of the other.
    pub const OTHER_CELL_AREA: f32 = 1.5;
    /// Those of a 9x9 and of a 16x16.
    pub const BOXES_TO_A_SIDE: [usize; 2] = [3, 4];
    /// A smaller mesh is as likely to lie on print or a pattern as on a part of a grid.
    pub const LEAST_REAL_CELLS: usize = 36;
    /// A mesh within what may be boxes is real if it has grown to this many cells.
    pub const LEAST_FINER_CELLS: usize = 9;
}

pub mod trace {
    /// Growth stops here, with room for a 25x25 and some of a spreadsheet around it.
    pub const MOST_ROWS: usize = 40;
    /// How many of a seed's twelve edges must be seen. At the corner of a box, four may be in the opposite ink.
    pub const LEAST_SEED_EDGES: usize = 8;
    /// The share of a row's rungs that must be seen. Glare, blur and coloured cells hide the rest.
    pub const SHARE_OF_RUNGS: f32 = 0.6;
    /// The share that must be seen on the far side of a break.
    pub const SHARE_AFTER_BREAK: f32 = 0.7;
    /// The widest gap between boxes, in cells.
    pub const WIDEST_GAP: f32 = 0.4;
}

pub mod expect {
    /// The direction of a column is averaged over fewer rows than their height is, to follow the bend of a page.
    pub const ROWS_FOR_DIRECTION: usize = 2;
    /// Columns this near to each other go on alike. Left to itself, one that has gone astray would keep going.
    pub const COLUMNS_ALIKE: f32 = 8.0;
}

pub mod mesh {
    /// A row's height is averaged over this many rows: a box's worth, so that one thick line does not skew it.
    pub const ROWS_AVERAGED: usize = 4;
}

pub mod snap {
    /// How far a whole line may be from where it is expected, in cells. A gap between boxes moves it this much.
    pub const LINE_TOLERANCE: f32 = 0.36;
    /// How far the border may be. A line that is further off is the frame of a window, or the side of the page.
    pub const BORDER_TOLERANCE: f32 = 0.22;
    /// A crossing follows the edges within this many cells of it: enough to outvote a bad one, and few enough to bend.
    pub const SMOOTHING: f32 = 3.0;
    /// The say that an edge has in where its line lies if nothing is seen there, when a clear edge has 1.
    pub const LEAST_SAY: f32 = 0.1;
    /// An edge has at least this share of the contrast of its line.
    pub const SHARE_OF_LINE: f32 = 0.3;
    /// A line in the opposite ink is preferred if it has this many times the contrast.
    pub const OPPOSITE_WINS: f32 = 2.0;
}

pub mod probe {
    /// The picture is sampled at the smallest size at which cells are this many pixels wide. Then no line falls between
    /// two samples, and noise is averaged away.
    pub const LEAST_CELL: f32 = 22.0;
    /// The share of the edge that is left out at each end, where other lines cross it.
    pub const END: f32 = 0.08;
}

pub mod section {
    /// Added to the brightness that a contrast is divided by, so that noise in the dark does not count as lines.
    pub const DARKNESS: f32 = 64.0;
    /// Ink this many steps from a line counts as part of it, since it may be a double one.
    pub const LINE_REACH: usize = 5;
    /// Ink with this many times a line's contrast is no part of it, but a pencil mark beside a faint line.
    pub const MUCH_DARKER: f32 = 1.5;
    /// A line with this many times the faintest contrast is clear. Among clear lines the nearest wins, not the darkest.
    pub const CLEAR: f32 = 4.0;
    /// What a line loses of its merit by being as far from its expected place as is allowed.
    pub const DISTANCE_PENALTY: f32 = 0.6;
    /// How far one edge may be from where it is expected, in cells.
    pub const EDGE_TOLERANCE: f32 = 0.13;
}

pub mod contrast {
    /// Nothing with less contrast is a line: about two levels of grey on white.
    pub const LEAST_CONTRAST: f32 = 0.006;
    /// The quantile of a mesh's contrasts that stands for its thin lines. Those of one direction may be the fainter.
    pub const THIN_LINES: f32 = 0.25;
    /// A line has at least this share of the contrast of the thin lines in its mesh.
    pub const SHARE_OF_THIN: f32 = 0.3;
}

pub mod whole {
    /// The sizes that puzzles are printed in.
    pub const SIZES: [usize; 10] = [4, 6, 8, 9, 10, 12, 16, 20, 25, 36];
    /// The sizes that are believed with no boxes to confirm them. Keypads and chessboards are smaller.
    pub const PLAIN_SIZES: [usize; 6] = [9, 10, 12, 16, 20, 25];
    /// The size that most pictures show. A smaller plain grid that reaches the picture's side is likelier a part of one.
    pub const LIKELIEST_SIZE: usize = 16;
    /// A smaller grid is believed only if it stands alone, since the cells around any heavy crossing look like one.
    pub const LEAST_SURE_SIZE: usize = 9;
    /// The stretch of the next row in which lines are looked for that would show that the grid went on.
    pub const STUB: std::ops::Range<f32> = 0.12..0.28;
    /// The share of lines that must go on. Fewer may be the ticks of a label, or a pen's.
    pub const SHARE_OF_STUBS: f32 = 0.75;
}

pub mod boxes {
    /// The sides that a box may have, in cells.
    pub const BOX_SIDES: std::ops::RangeInclusive<usize> = 2..=6;
    /// The quantiles of its edges by which a line is judged. To choose among windows, a line that is plain along one box
    /// of five must count as plain. To tell a part from a whole, one that coloured cells hide here and there must not.
    pub const ALL_ALONG: f32 = 0.15;
    pub const MOSTLY: f32 = 0.5;
    /// How many lines away a line is still compared with. Further off, the light may differ.
    pub const NEAR_LINES: usize = 3;
}

pub mod mend {
    /// A crossing this near to that of a flat grid, in cells, agrees with it.
    pub const NEAR: f32 = 0.15;
}

pub mod twist {
    /// How much a cell's top may differ from its bottom, as a share of its width. In real photos it is up to 0.05.
    pub const MOST_TWIST: f32 = 0.07;
    /// A twist shifts the cells this far around it, since lines are smoothed over as many.
    pub const REACH: usize = 3;
}

pub mod checks {
    /// How much of an outer cell may be outside the picture. Its symbol is still whole.
    pub const MOST_CUT: f32 = 0.25;
    /// Lines have this many times the contrast that is found where there should be none.
    pub const ABOVE_CLUTTER: f32 = 2.0;
    /// An edge is bare with less than this share of the faintest line's contrast. In deep shade a line still has more.
    pub const BARE: f32 = 0.3;
    /// How many cells may have four bare edges: a selected one, or those under a spot of glare.
    pub const MOST_BARE_CELLS: usize = 3;
}

pub mod highlights {
    /// Where a cell's grey is taken, as shares of its height and of its width: clear of both the lines and the symbol.
    pub const NEAR_CORNERS: [f32; 2] = [0.17, 0.83];
    /// Where a symbol is looked for, as shares of a cell's width, along its middle. They are closer than a stroke is wide.
    pub const ACROSS_SYMBOL: [f32; 9] = [0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65, 0.7];
    /// Greys that differ by less than this are one colour.
    pub const SAME_GREY: f32 = 10.0;
    /// The share of an area that a highlight fills. The selected cell, and pencil marks, take the rest.
    pub const LEAST_FILL: f32 = 0.8;
    /// A colour that fills more than this share of the grid is the paper's.
    pub const PAPER_FILL: f32 = 0.67;
}

pub mod gaps {
    /// A row that is higher than usual by less than this share is left as it is. A heavy line does as much.
    pub const LEAST_GAP: f32 = 0.14;
    /// A row is compared with the lowest of this many on each side. The next one may be beside the same gap.
    pub const NEAR_ROWS: usize = 2;
}

pub mod colour {
    /// A cell with this share of the picture's ink reads well in grey, which JPEG keeps sharper than colour.
    pub const STRONG_SHARE: f32 = 0.4;
    /// A channel must have so many times the contrast of the grey. A shadow or a stain has about the same in both.
    pub const LEAST_GAIN: f32 = 2.0;
    /// In levels. The colour noise of JPEG and of a phone's camera stays below this.
    pub const FAINTEST_COLOUR: f32 = 40.0;
}

pub mod scorer {
    /// A shape with this chance needs no closer look.
    pub const CLEAR: f32 = 0.95;
    /// Nor does a cell with this chance of being empty: from close by, a pencil mark would pass for an entry.
    pub const MAYBE_EMPTY: f32 = 0.1;
    /// The closer look leaves out so many of the cell's pixels all round, and so enlarges it by a third.
    pub const CLOSER_MARGIN: usize = 4;
    /// Ink weaker than this at the edge of the closer look is only the blur around an entry.
    pub const FRINGE: f32 = 0.4;
    /// How much the closer look counts, against the first.
    pub const CLOSER_WEIGHT: f32 = 0.7;
}

pub mod turn {
    /// Enough filled cells that some are not `0`, `6`, `8` or `9`, which also read well on their heads.
    pub const SAMPLE: usize = 16;
    /// The log-likelihood by which a turn must win: about one cell that can be read in no other way.
    pub const MARGIN: f32 = 3.0;
    /// A turn must also give a typical cell's best shape this chance. A blur that reads badly every way is left as it lies.
    pub const LEGIBLE: f32 = 0.4;
}

pub mod zeros {
    /// Zeros that are this many times as common as any other symbol are no entry.
    pub const TOO_COMMON: f32 = 2.0;
    /// Nor are they beside more cells than this with a `16` or a `G`, which no alphabet from 0 has. One may be a typo.
    pub const MOST_TYPOS: f32 = 1.5;
}

pub mod alphabet {
    /// The log-likelihood by which an alphabet must beat a more usual one. One clear cell gives over 4.
    pub const MARGIN: f32 = 1.0;
    /// The chance that a hand's entry looks like one of another alphabet, as a `D` like a `0`. So print weighs more.
    pub const HAND_SLIPS: f32 = 0.2;
}

pub mod likeness {
    /// The cell's lines lie within this many pixels of its edge, and are left out of a comparison.
    pub const MARGIN: usize = 5;
    /// How far two cells may be out of step, in pixels.
    pub const SHIFT: usize = 2;
}

pub mod writing {
    /// Among the trainer's cells that are not print, the odds of an empty one.
    pub const TRAINED_ODDS_OF_EMPTY: f32 = 0.65;
    /// By how many times the odds that a cell is empty may rise or fall.
    pub const MOST_SHIFT: f32 = 10.0;
    /// Someone has written in a grid that has so many cells with at least this chance of being handwritten.
    pub const WRITTEN_CELLS: usize = 4;
    pub const CLEARLY_HANDWRITTEN: f32 = 0.9;
    /// The most that print differs from its likest peer, at the median. What differs more is a neat hand.
    pub const MOST_USUAL_DIFFERENCE: f32 = 0.02;
    /// The odds of handwriting grow with this power of a cell's difference from its peers, against the usual one,
    pub const DIFFERENCE_POWER: i32 = 3;
    /// but by no less or more than these. A printed entry may have no printed peer, and two bare strokes look alike.
    pub const ODDS_FACTORS: [f32; 2] = [0.15, 100.0];
    /// A cell is not surely empty with this share of the ink that a written entry usually has.
    pub const INKED_SHARE: f32 = 0.25;
}

pub mod choice {
    /// How much a symbol outside the alphabet counts against one inside. At this weight, a cell that looks most like
    /// one outside falls short of either certainty below.
    pub const OUTSIDE_WEIGHT: f32 = 0.2;
    /// A symbol outside the alphabet that is this clear is a typo, and is given as it was drawn.
    pub const CLEAR_TYPO: f32 = 0.97;
    /// An entry that has no more of its chance than this from its own shape is doubtful: a serifed `I` among digits.
    pub const LEAST_OWN_SHARE: f32 = 0.02;
    /// A cell stands out if it is this unlike its entry, and so many times more so than most cells with that entry.
    pub const ODD_UNLIKENESS: f32 = 0.02;
    pub const ODD_RATIO: f32 = 12.0;
    /// A picture is illegible if so many cells, and this share of the filled ones, hold no symbol that was learnt.
    pub const ILLEGIBLE_CELLS: usize = 8;
    pub const ILLEGIBLE_SHARE: f32 = 0.15;
    /// Print and empty cells that are less certain than this are doubtful. Handwriting always is.
    pub const SURE: f32 = 0.9;
    /// The same for an empty cell where someone has written, since faint writing passes for paper.
    pub const SURELY_EMPTY: f32 = 0.97;
    /// The certainty of a reading that something other than its shape speaks against.
    pub const SUSPECT: f32 = 0.5;
}

pub mod height {
    /// Ink this strong is part of a stroke. Hairlines of small print are little stronger.
    pub const STROKE: f32 = 0.35;
    /// A symbol has ink this far from every edge of its cell, and what is left of the cell's lines has none.
    pub const MIDDLE_MARGIN: usize = 8;
}

pub mod pencil {
    /// An entry with less than this share of the full height may be a mark. Old-style figures have a little more.
    pub const LEAST_SHARE: f32 = 0.7;
    /// The same among handwriting, whose height varies more.
    pub const LEAST_WRITTEN_SHARE: f32 = 0.55;
    /// The least share of the cells that a solution fills, in the easiest puzzle.
    pub const LEAST_SOLVED: f32 = 0.33;
    /// One in so many entries is above the full height. The median would not do, since most cells may hold marks.
    pub const ONE_IN: usize = 5;
    /// Small letters and pairs of digits have at least this share of the height of other entries.
    pub const SHORT_SHARE: f32 = 0.65;
}
