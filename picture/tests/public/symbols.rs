//! Reading cells, in grids whose symbols are drawn here with a ruler. The JS tests draw in real fonts.

use hexadoku_picture::{PictureError, PictureReading, Pixels, read_picture};

const CELL: usize = 36;
const MARGIN: usize = 20;
const SIDE: usize = 16 * CELL + 2 * MARGIN;

/// Level and upright bars, as left, top, right and bottom in a cell's pixels.
fn bars(symbol: char) -> &'static [[usize; 4]] {
    match symbol {
        'E' => &[[12, 9, 15, 28], [12, 9, 25, 12], [12, 17, 24, 20], [12, 25, 25, 28]],
        'F' => &[[12, 9, 15, 28], [12, 9, 25, 12], [12, 17, 24, 20]],
        'H' => &[[11, 9, 14, 28], [23, 9, 26, 28], [11, 17, 26, 20]],
        'L' => &[[12, 9, 15, 28], [12, 25, 25, 28]],
        _ => &[],
    }
}

/// `cells` fill the grid from its top left. The picture is turned clockwise by `quarters`.
fn read(cells: &str, quarters: usize, entries: Option<&[&str]>) -> Result<PictureReading, PictureError> {
    let is_ink = |x: usize, y: usize| {
        let within = |place: usize| place.checked_sub(MARGIN).filter(|&place| place <= 16 * CELL);
        let (Some(x), Some(y)) = (within(x), within(y)) else { return false };
        let symbol = cells.as_bytes().get(y / CELL * 16 + x / CELL).map_or('.', |&byte| byte.into());
        let (x, y) = (x % CELL, y % CELL);
        let covers =
            |&[left, top, right, bottom]: &[usize; 4]| (left..right).contains(&x) && (top..bottom).contains(&y);
        x == 0 || y == 0 || bars(symbol).iter().any(covers)
    };
    let pixel = |index: usize| {
        let (x, y) = (0..quarters).fold((index % SIDE, index / SIDE), |(x, y), _| (y, SIDE - 1 - x));
        if is_ink(x, y) { [0, 0, 0, 255] } else { [255; 4] }
    };
    let data: Vec<u8> = (0..SIDE * SIDE).flat_map(pixel).collect();
    read_picture(Pixels { data: &data, width: SIDE as u32, height: SIDE as u32 }, entries)
}

/// Without the empty cells at its end.
fn compact(reading: &PictureReading) -> String {
    reading.text.replace([' ', '\n'], "").trim_end_matches('.').into()
}

#[test]
fn a_grid_reads_the_same_whichever_way_up_and_its_corners_follow() {
    let cells = "EF.HL..EE.F.LH..F..L.E";
    let (near, far) = (MARGIN as f32, (SIDE - MARGIN) as f32);
    for (quarters, [x, y]) in [[near, near], [far, near], [far, far], [near, far]].into_iter().enumerate() {
        let reading = read(cells, quarters, None).unwrap();
        assert_eq!(compact(&reading), cells, "{quarters} quarters");
        assert_eq!(reading.entries.concat(), "ABCDEFGHIJKLMNOP");
        let [first, second] = [0, 1].map(|index| reading.cells[index].corners);
        assert!((first[0][0] - x).hypot(first[0][1] - y) < 2.0, "{first:?} at {quarters} quarters");
        assert_eq!([first[1], first[2]], [second[0], second[3]]);
    }
}

#[test]
fn an_empty_grid_is_empty_beyond_doubt() {
    let reading = read("", 0, None).unwrap();
    assert_eq!(reading.text, ". . . . . . . . . . . . . . . .\n".repeat(16));
    assert!(reading.cells.iter().all(|cell| !cell.doubtful));
}

#[test]
fn one_entry_is_enough() {
    let reading = read("...F", 0, None).unwrap();
    assert_eq!(compact(&reading), "...F");
    assert!(reading.cells.iter().all(|cell| !cell.doubtful));
}

#[test]
fn stated_entries_overrule_the_guess() {
    let reading = read("EFH", 0, Some(&["e", "f"])).unwrap();
    assert!(reading.text.starts_with("e f "));
    assert_eq!([0, 1, 2].map(|index| reading.cells[index].doubtful), [false, false, true]);
    assert_eq!(read("EFH", 0, Some(&["e", "z"])), Err(PictureError::UnreadableEntries));
}
