//! Where a line should be, going by the lines beside it.

use super::mesh::Mesh;
use super::statistics::trend;
use super::vector::Vector;
use crate::tuning::expect::*;
use crate::tuning::mesh::ROWS_AVERAGED;

/// The mesh with one more row at the bottom, `height` times as high as those above it.
pub fn extended(mesh: &Mesh, height: f32) -> Mesh {
    let next = line_beyond(mesh, mesh.rows, 0);
    Mesh::from_fn(mesh.rows + 1, mesh.columns, &|line, column| {
        if line > mesh.rows { mesh.at(mesh.rows, column).towards(next[column], height) } else { mesh.at(line, column) }
    })
}

/// Puts a line where the others say that it should be.
pub fn reset_line(mesh: &mut Mesh, line: usize) {
    let expected = if line == 0 {
        line_beyond(mesh, 1, mesh.rows)
    } else if line == mesh.rows {
        line_beyond(mesh, line - 1, 0)
    } else {
        mesh.line(line - 1).iter().zip(mesh.line(line + 1)).map(|(above, &below)| above.towards(below, 0.5)).collect()
    };
    mesh.line_mut(line).copy_from_slice(&expected);
}

/// The crossings one row past the `last` line, coming from the line that is `furthest` from it.
fn line_beyond(mesh: &Mesh, last: usize, furthest: usize) -> Vec<Vector> {
    let step = |column| {
        let mean_over = |rows: usize| {
            let from = furthest.max(last.saturating_sub(rows)).min(last + rows);
            (mesh.at(last, column) - mesh.at(from, column)) * (1.0 / last.abs_diff(from) as f32)
        };
        let direction = mean_over(ROWS_FOR_DIRECTION);
        (direction * (mean_over(ROWS_AVERAGED).length() / direction.length()), 1.0)
    };
    let steps: Vec<_> = (0..=mesh.columns).map(step).collect();
    (0..=mesh.columns).map(|column| mesh.at(last, column) + trend(&steps, column as f32, COLUMNS_ALIKE).0).collect()
}
