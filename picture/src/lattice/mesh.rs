//! A rectangle of cells, held as the crossings of its lines, so that it can bend with the page.
//!
//! An *edge* is one side of one cell, and a row's *rungs* are the edges that cross it.
//!
//! Code that works on a mesh is written for the lines between rows, or for the bottom side. It reaches the columns and
//! the other sides by turning the mesh.

use super::vector::Vector;
use crate::tuning::mesh::*;
use std::ops::Range;

#[derive(Clone)]
pub struct Mesh {
    pub rows: usize,
    pub columns: usize,
    /// `rows + 1` lines of `columns + 1`.
    crossings: Vec<Vector>,
}

/// One side of one cell.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: Vector,
    pub to: Vector,
    /// One cell's step across it.
    pub across: Vector,
}

impl Edge {
    pub fn middle(self) -> Vector {
        self.from.towards(self.to, 0.5)
    }

    /// The stretch between two shares of its length.
    pub fn between(self, from: f32, to: f32) -> Self {
        Self { from: self.from.towards(self.to, from), to: self.from.towards(self.to, to), ..self }
    }

    /// Half of this edge and half of the next. A line goes on through a crossing, and a column of symbols does not.
    pub fn over_crossing(self) -> Self {
        self.between(0.5, 1.5)
    }

    pub fn length(self) -> f32 {
        (self.to - self.from).length()
    }

    /// Moved across by so many cells.
    pub fn shifted(self, cells: f32) -> Self {
        Self { from: self.from + self.across * cells, to: self.to + self.across * cells, ..self }
    }
}

impl Mesh {
    pub fn from_fn(rows: usize, columns: usize, crossing: &dyn Fn(usize, usize) -> Vector) -> Self {
        let count = (rows + 1) * (columns + 1);
        let crossings = (0..count).map(|index| crossing(index / (columns + 1), index % (columns + 1))).collect();
        Self { rows, columns, crossings }
    }

    pub fn at(&self, line: usize, column: usize) -> Vector {
        self.line(line)[column]
    }

    /// The place that is at these shares of a cell's height and width.
    pub fn within_cell(&self, row: usize, column: usize, down: f32, along: f32) -> Vector {
        let on_line = |line| self.at(line, column).towards(self.at(line, column + 1), along);
        on_line(row).towards(on_line(row + 1), down)
    }

    /// The crossings on the line above the row of that number.
    pub fn line(&self, line: usize) -> &[Vector] {
        &self.crossings[line * (self.columns + 1)..][..=self.columns]
    }

    pub fn line_mut(&mut self, line: usize) -> &mut [Vector] {
        &mut self.crossings[line * (self.columns + 1)..][..=self.columns]
    }

    /// The same cells, with the right side as the bottom.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.columns, self.rows, &|line, column| self.at(self.rows - column, line))
    }

    /// The mesh with each of its sides as the bottom.
    pub fn turns(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(Some(self.clone()), |mesh| Some(mesh.turned())).take(4)
    }

    pub fn part(&self, rows: Range<usize>, columns: Range<usize>) -> Self {
        Self::from_fn(rows.len(), columns.len(), &|line, column| self.at(rows.start + line, columns.start + column))
    }

    /// The usual step from one line to the next, near a crossing.
    fn step_down(&self, line: usize, column: usize) -> Vector {
        let rows = ROWS_AVERAGED.min(self.rows);
        let first = line.saturating_sub(rows / 2).min(self.rows - rows);
        (self.at(first + rows, column) - self.at(first, column)) * (1.0 / rows as f32)
    }

    /// The edges that make up a line.
    pub fn edges(&self, line: usize) -> impl Iterator<Item = Edge> {
        (0..self.columns).map(move |column| Edge {
            from: self.at(line, column),
            to: self.at(line, column + 1),
            across: self.step_down(line, column).towards(self.step_down(line, column + 1), 0.5),
        })
    }

    /// The edges that cross a row from its top to its bottom, as the rungs of a ladder do.
    pub fn rungs(&self, row: usize) -> impl Iterator<Item = Edge> {
        (0..=self.columns).map(move |column| {
            let (left, right) = (column.saturating_sub(1), self.columns.min(column + 1));
            let across = (self.at(row, right) - self.at(row, left)) * (1.0 / (right - left) as f32);
            Edge { from: self.at(row, column), to: self.at(row + 1, column), across }
        })
    }

    /// Clockwise.
    pub fn corners(&self) -> [Vector; 4] {
        [self.at(0, 0), self.at(0, self.columns), self.at(self.rows, self.columns), self.at(self.rows, 0)]
    }

    pub fn middle(&self) -> Vector {
        self.at(self.rows / 2, self.columns / 2)
    }

    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        (c - a).cross(d - b) / 2.0
    }

    pub fn cells(&self) -> usize {
        self.rows * self.columns
    }

    pub fn cell_area(&self) -> f32 {
        self.area() / self.cells() as f32
    }

    pub fn contains(&self, place: Vector) -> bool {
        let [a, b, c, d] = self.corners();
        [(a, b), (b, c), (c, d), (d, a)].iter().all(|&(from, to)| (to - from).cross(place - from) >= 0.0)
    }
}
