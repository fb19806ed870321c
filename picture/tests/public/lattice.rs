//! Finding the grid: its size, and the place of every cell.

use crate::scene::{Camera, Grid, Line, Picture, Place, is_on_symbol, random};
use hexadoku_picture::Refusal;

/// How far a corner may be from its true place, in cells.
const TOLERANCE: f32 = 0.08;

/// Every cell of the grid is found once, with its corners in place. `page` takes a corner to the page.
#[track_caller]
fn assert_cells(picture: &Picture, size: usize, page: impl Fn(Place) -> Place) {
    let reading = picture.read();
    assert_eq!(reading.size, size);
    // Blobs have no way up, so the cells may be read from any corner.
    let mut found = Vec::new();
    for cell in &reading.cells {
        let corners = cell.corners.map(&page);
        let is_in_place = corners.as_flattened().iter().all(|at| (at - at.round()).abs() < TOLERANCE);
        assert!(is_in_place, "a cell has its corners at {corners:?}");
        found.push([0, 1].map(|axis| corners[0][axis].midpoint(corners[2][axis]).floor() as i32));
    }
    found.sort_unstable();
    let all: Vec<_> = (0..size as i32).flat_map(|x| (0..size as i32).map(move |y| [x, y])).collect();
    assert_eq!(found, all);
}

#[track_caller]
fn assert_found(size: usize, camera: Camera, page: impl Fn(Place) -> f32) {
    assert_cells(&camera.take(page), size, |corner| camera.sees(corner));
}

#[track_caller]
fn assert_grid_found(grid: Grid, camera: Camera) {
    assert_found(grid.size, camera, |place| grid.grey(place));
}

#[track_caller]
fn assert_refused(camera: Camera, page: impl Fn(Place) -> f32) {
    assert_eq!(camera.take(page).read().size, 0, "with {:?} cells around {:?}", camera.view, camera.aim);
}

fn is_within(place: Place, from: f32, to: f32) -> bool {
    place.iter().all(|at| (from..to).contains(at))
}

#[test]
fn every_usual_size() {
    for size in [4, 6, 8, 9, 10, 12, 16, 20, 25] {
        assert_grid_found(Grid::of(size), Camera::over(size));
    }
    assert_grid_found(Grid::of(16).without_boxes(), Camera::over(16));
}

#[test]
fn tilt_perspective_and_a_bent_page() {
    let wide = Camera { view: [25.0; 2], ..Camera::over(16) };
    for (degrees, lean, bend) in
        [(7.0, 0.0, 0.0), (45.0, 0.0, 0.0), (93.0, 0.01, 0.0), (-12.0, 0.02, 0.0), (3.0, 0.0, 1.0)]
    {
        assert_grid_found(Grid::of(16), Camera { degrees, lean, bend, ..wide });
    }
}

#[test]
fn small_cells() {
    assert_grid_found(Grid::of(16), Camera { cell: 13.0, ..Camera::over(16) });
}

#[test]
fn a_photo_so_large_that_it_is_scaled_down() {
    let camera = Camera { cell: 40.0, ..Camera::over(16) };
    let (part, [left, top]) = (camera.take(|place| Grid::of(16).grey(place)), [2501, 1300]);
    let photo = Picture::of_greys(4000, 3000, |x, y| {
        let (x, y) = (x.wrapping_sub(left), y.wrapping_sub(top));
        if x < part.width && y < part.height { part.pixels[(y * part.width + x) as usize][0] } else { 90 }
    });
    assert_cells(&photo, 16, |[x, y]| camera.sees([x - left as f32, y - top as f32]));
}

#[test]
fn a_shadow_and_noise() {
    assert_found(16, Camera { degrees: 4.0, ..Camera::over(16) }, |place @ [x, y]| {
        let light = 0.6 + 0.3 * (x + y / 2.0 - 11.0).tanh();
        Grid::of(16).grey(place) * light + 25.0 * random(x.to_bits() ^ y.to_bits().rotate_left(16))
    });
}

#[test]
fn dark_themes_colours_and_transparency() {
    let tints: [fn(u8) -> [u8; 4]; 4] = [
        |grey| [200 - grey / 2, 200 - grey / 2, 220 - grey / 2, 255],
        |grey| [255 - grey, grey, grey, 255],
        |grey| [0, 0, 0, 255 - grey],
        |grey| [255, 255, 255, 255 - grey],
    ];
    let camera = Camera::over(16);
    for tint in tints {
        assert_cells(&camera.take(|place| Grid::of(16).grey(place)).tinted(tint), 16, |corner| camera.sees(corner));
    }
}

#[test]
fn every_style_of_line() {
    let grid = Grid::of(16);
    let faint = Grid { thin: Line { grey: 232.0, ..grid.thin }, ..grid };
    let thick = Grid { heavy: Line { width: 0.26, ..grid.heavy }, ..grid };
    let white_on_grey = Grid { thin: Line { grey: 255.0, ..grid.thin }, paper: 200.0, ..grid };
    for grid in [faint, thick, white_on_grey, Grid { is_dotted: true, ..grid }] {
        assert_grid_found(grid, Camera::over(16));
    }
}

#[test]
fn gaps_between_boxes_are_left_out_of_the_cells() {
    const GAP: f32 = 0.3;
    let grid = Grid { boxes: [4; 2], ..Grid::of(4).without_boxes() };
    let in_box = |at: f32| (at + GAP / 2.0).rem_euclid(4.0 + GAP) - GAP / 2.0;
    let camera = Camera::over(17);
    let picture = camera.take(|place| if is_within(place, -0.1, 17.0) { grid.grey(place.map(in_box)) } else { 255.0 });
    let without_gaps = |at: f32| at - GAP * ((at + GAP / 2.0) / (4.0 + GAP)).floor();
    assert_cells(&picture, 16, |corner| camera.sees(corner).map(without_gaps));
}

#[test]
fn a_highlight_that_hides_the_lines_of_a_row() {
    let grid = Grid { thin: Line { width: 0.04, grey: 190.0 }, ..Grid::of(16) };
    assert_found(16, Camera::over(16), |place @ [x, y]| {
        let is_highlighted = (0.0..16.0).contains(&x) && (5.0..6.0).contains(&y);
        grid.ink(place).unwrap_or(if is_highlighted { grid.thin.grey } else { grid.paper })
    });
}

#[test]
fn a_highlight_that_hides_the_lines_of_a_row_a_column_and_a_box() {
    let grid = Grid { thin: Line { width: 0.04, grey: 210.0 }, ..Grid::of(16) };
    for [column, row] in [[0.0, 0.0], [6.0, 9.0], [15.0, 4.0]] {
        assert_found(16, Camera::over(16), |place @ [x, y]: Place| {
            let is_in_box = [x, y].map(|at| (at / 4.0).floor()) == [column, row].map(|at: f32| (at / 4.0).floor());
            let is_highlighted = is_within(place, 0.0, 16.0) && (x.floor() == column || y.floor() == row || is_in_box);
            grid.ink(place).unwrap_or(if is_highlighted { grid.thin.grey } else { grid.paper })
        });
    }
}

/// Each cell has a shade of its own, which may be darker or lighter than the thin lines.
fn in_many_colours(place @ [x, y]: Place) -> f32 {
    let grid = Grid { thin: Line { width: 0.04, grey: 170.0 }, ..Grid::of(16) };
    let shade = 130.0 + 30.0 * (5.0 * random(y as u32 * 37 + x as u32 + 5000)).floor();
    grid.ink(place).unwrap_or(if is_within(place, 0.0, 16.0) { shade } else { grid.paper })
}

#[test]
fn cells_in_strong_colours() {
    assert_found(16, Camera::over(16), in_many_colours);
    assert_refused(Camera::framing([-1.0; 2], [12.1; 2]), in_many_colours);
}

#[test]
fn a_pop_up_that_covers_a_box_is_no_highlight() {
    for grey in [255.0, 220.0, 60.0] {
        // Over the box's outline, and just within it.
        for (from, to) in [(3.9, 8.1), (4.1, 7.9)] {
            let page = |place| if is_within(place, from, to) { grey } else { Grid::of(16).grey(place) };
            assert_refused(Camera::over(16), page);
        }
    }
}

#[test]
fn glare_on_a_stretch_of_one_line_where_none_is_heavy() {
    let grid = Grid::of(16).without_boxes();
    assert_found(16, Camera::over(16), |place @ [x, y]| {
        let is_in_glare = (4.2..7.8).contains(&x) && (7.8..8.2).contains(&y);
        if is_in_glare { grid.paper } else { grid.grey(place) }
    });
}

#[test]
fn labels_beside_the_grid() {
    assert_found(16, Camera::over(16), |place| {
        let is_label = is_within(place, -1.0, 17.0) && !is_within(place, 0.0, 16.0) && is_on_symbol(place);
        if is_label { 0.0 } else { Grid::of(16).grey(place) }
    });
}

/// A grid in a spreadsheet, whose cells begin with shaded headings and go on until `end`.
fn in_spreadsheet(grid: Grid, end: f32) -> impl Fn(Place) -> f32 {
    move |place| {
        let is_ruled = place.iter().any(|at| (at - at.round()).abs() < 0.02);
        grid.ink(place).unwrap_or(match (is_within(place, -1.02, end + 0.02), is_ruled) {
            (true, true) => 120.0,
            (true, false) if place.iter().any(|&at| at < 0.0) => 225.0,
            _ => 255.0,
        })
    }
}

#[test]
fn a_spreadsheet_around_the_grid() {
    assert_found(16, Camera::framing([-2.0; 2], [22.0, 20.0]), in_spreadsheet(Grid::of(16), 30.0));
    assert_found(16, Camera::over(16), in_spreadsheet(Grid::of(16).without_boxes(), 16.0));
}

#[test]
fn headings_never_stand_in_for_a_row_that_is_cut_off() {
    for grid in [Grid::of(16), Grid::of(16).without_boxes()] {
        assert_refused(Camera::framing([-2.0; 2], [15.0; 2]), in_spreadsheet(grid, 16.0));
    }
}

#[test]
fn the_most_prominent_of_two_grids() {
    let beside = |[x, y]: Place| Grid::of(9).grey([(x - 17.0) * 1.3, y * 1.3]);
    assert_found(16, Camera::framing([-1.0; 2], [25.0, 17.0]), |place| {
        Grid::of(16).ink(place).unwrap_or(beside(place))
    });
}

#[test]
fn a_second_grid_of_the_same_size_is_told() {
    let page = |[x, y]: Place| Grid::of(16).grey([if x > 17.0 { x - 18.0 } else { x }, y]);
    assert_eq!(Camera::framing([-1.0; 2], [35.0, 17.0]).take(page).read().other_grids.len(), 1);
    assert!(Camera::over(16).take(|place| Grid::of(16).grey(place)).read().other_grids.is_empty());
}

#[test]
fn graph_paper_has_no_border() {
    let reading = Camera::framing([0.5; 2], [23.5, 21.5]).take(|place| Grid::of(25).without_boxes().grey(place)).read();
    assert_eq!(reading.refusal, Some(Refusal::NoBorder));
}

#[test]
fn a_screenshot_cut_at_the_border_is_whole() {
    for grid in [Grid::of(16), Grid::of(16).without_boxes(), Grid::of(9)] {
        assert_grid_found(grid, Camera::framing([0.0; 2], [grid.size as f32; 2]));
    }
}

#[test]
fn a_cropped_grid_is_refused() {
    let corners = [[12.0; 2], [12.1; 2], [12.4; 2], [9.0; 2], [8.0; 2], [4.0; 2], [17.0, 15.0], [15.5, 17.0]];
    for grid in [Grid::of(16), Grid::of(16).without_boxes()] {
        for corner in corners {
            assert_refused(Camera::framing([-1.0; 2], corner), |place| grid.grey(place));
        }
    }
    assert_refused(Camera::framing([-1.0; 2], [16.0; 2]), |place| Grid::of(25).grey(place));
    assert_refused(Camera::framing([-1.0; 2], [16.3; 2]), |place| Grid::of(25).without_boxes().grey(place));
    assert_refused(Camera { degrees: 20.0, view: [17.0; 2], ..Camera::over(16) }, |place| Grid::of(16).grey(place));
}

#[test]
fn a_grid_masked_down_to_a_usual_size_is_refused() {
    for end in [12.06, 9.02, 8.06] {
        assert_refused(
            Camera::over(16),
            |place| if is_within(place, -1.0, end) { Grid::of(16).grey(place) } else { 255.0 },
        );
    }
}

#[test]
fn a_keypad_does_not_stand_in_for_a_cropped_grid() {
    let keypad = |[x, y]: Place| Grid::of(4).grey([(x - 17.0) / 1.5, y / 1.5]);
    assert_refused(Camera::framing([-1.0; 2], [24.0, 13.0]), |place| Grid::of(16).ink(place).unwrap_or(keypad(place)));
}

#[test]
fn a_grid_under_a_thumb_is_refused() {
    assert_refused(
        Camera::over(16),
        |place @ [x, y]| {
            if (x - 6.0).hypot(y - 10.0) < 1.8 { 150.0 } else { Grid::of(16).grey(place) }
        },
    );
}
