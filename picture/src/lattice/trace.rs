//! Grows a mesh from a seed, a row at a time, for as long as the picture's lines go on.

use super::contrast::faintest;
use super::expect::extended;
use super::ink::Ink;
use super::mesh::{Edge, Mesh};
use super::probe::{Evidence, Probe};
use super::pyramid::Level;
use super::section::Section;
use super::seeds::Seed;
use super::snap::{snap_all, snap_line};
use super::statistics::median;
use crate::tuning::boxes::BOX_SIDES;
use crate::tuning::contrast::LEAST_CONTRAST;
use crate::tuning::section::{CLEAR, EDGE_TOLERANCE};
use crate::tuning::snap::LINE_TOLERANCE;
use crate::tuning::trace::*;

/// A mesh as it grows.
pub struct Trace<'a> {
    pub probe: Probe<'a>,
    pub mesh: Mesh,
    /// Of the rungs seen so far.
    contrasts: Vec<f32>,
}

impl<'a> Trace<'a> {
    /// All the cells that are joined to the seed's four, or `None` if those have no lines.
    pub fn from_seed(levels: &[Level<'a>], seed: Seed, evidence: Evidence) -> Option<Self> {
        let [right, down] = seed.steps;
        let sown = |line, column| seed.crossing + down * (line as f32 - 1.0) + right * (column as f32 - 1.0);
        let mesh = Mesh::from_fn(2, 2, &sown);
        // Patches are no guide to the ink: the glow beside a dark line encloses them too.
        let [dark, light] =
            [Ink::Dark, Ink::Light].map(|ink| Probe::new(levels, seed.cell_area(), ink, Evidence::Lines));
        let clearness = |probe| median(contrasts_of(probe, &mesh, Edge::over_crossing));
        let mut probe = if clearness(&light) > clearness(&dark) { light } else { dark };
        probe.evidence = evidence;

        let mesh = snap_all(&probe, &mesh, LEAST_CONTRAST);
        let mut contrasts = contrasts_of(&probe, &mesh, |edge| edge);
        contrasts.retain(|&contrast| contrast > LEAST_CONTRAST);
        if contrasts.len() < LEAST_SEED_EDGES {
            return None;
        }
        let mut trace = Self { probe, mesh, contrasts };
        trace.grow(&[Step::Plain]);
        Some(trace)
    }

    /// Grows on where the lines are broken. This is a second resort, since it also joins a grid to the one beside it.
    /// Returns whether there was anything to add.
    pub fn cross_breaks(&mut self) -> bool {
        self.grow(match self.probe.evidence {
            Evidence::Lines => &[Step::Plain, Step::InOtherInk, Step::OverGap, Step::OverRow],
            Evidence::LinesOrShades => &[Step::Plain, Step::AlongBoxLines],
        })
    }

    fn grow(&mut self, steps: &[Step]) -> bool {
        let cells = self.mesh.cells();
        // A side that has failed is tried again once another has grown, since it then has more rungs to show.
        let mut sides_failed = 0;
        while sides_failed < 4 {
            match steps.iter().find_map(|&step| self.with_next_row(step)) {
                Some(mesh) => (self.mesh, sides_failed) = (mesh, 0),
                None => sides_failed += 1,
            }
            self.mesh = self.mesh.turned();
        }
        let has_grown = self.mesh.cells() > cells;
        if has_grown {
            self.mesh = snap_all(&self.probe, &self.mesh, faintest(&self.contrasts));
        }
        has_grown
    }

    /// A row is there if its rungs are. Its bottom line need not be: a grid may have no border, or a dark surround.
    fn with_next_row(&mut self, step: Step) -> Option<Mesh> {
        if self.mesh.rows >= MOST_ROWS {
            return None;
        }
        let mut mesh = step.expected_after(&self.mesh);
        let (last, faintest) = (mesh.rows, faintest(&self.contrasts));
        let (mut seen, mut missed) = (Vec::new(), Vec::new());
        for (column, rung) in mesh.rungs(last - 1).enumerate().collect::<Vec<_>>() {
            if !self.probe.is_in_picture(rung.middle()) {
                continue;
            }
            let section = self.probe.section(if step == Step::OverGap { rung.between(WIDEST_GAP, 1.0) } else { rung });
            match self.probe.profile_of(&section).line_near(0.0, EDGE_TOLERANCE, faintest) {
                Some(sighting) => {
                    mesh.line_mut(last)[column] = rung.shifted(sighting.offset).to;
                    seen.push(sighting.contrast);
                }
                // The outer rungs may be the border, which need not show.
                None if column == 0 || column == mesh.columns => {}
                None if step == Step::InOtherInk && other_contrast(&section, self.probe.ink) > CLEAR * faintest => {}
                None => missed.push(column),
            }
        }
        let share = seen.len() as f32 / (seen.len() + missed.len()) as f32;
        let is_there = match step {
            Step::Plain => share >= SHARE_OF_RUNGS,
            Step::AlongBoxLines => leaves_box_lines(&missed, mesh.columns),
            _ => share >= SHARE_AFTER_BREAK,
        };
        if seen.len() < 2 || !is_there {
            return None;
        }
        self.contrasts.append(&mut seen);
        snap_line(&self.probe, &mut mesh, last, LINE_TOLERANCE, faintest);
        Some(mesh)
    }
}

/// The ways to reach the next row.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Plain,
    /// Some of its rungs are in the other ink, or are only a change of colour.
    InOtherInk,
    /// It is past a gap between boxes.
    OverGap,
    /// It is past a row whose lines a highlight or a fold hides.
    OverRow,
    /// A highlight hides all of its rungs but those between boxes.
    AlongBoxLines,
}

impl Step {
    fn expected_after(self, mesh: &Mesh) -> Mesh {
        match self {
            Self::Plain | Self::InOtherInk | Self::AlongBoxLines => extended(mesh, 1.0),
            Self::OverGap => extended(mesh, 1.0 + WIDEST_GAP / 2.0),
            Self::OverRow => extended(&extended(mesh, 1.0), 1.0),
        }
    }
}

/// Whether every n-th rung is seen, for some side n of a box that fits twice in the row. Two rungs may be enough.
fn leaves_box_lines(missed: &[usize], columns: usize) -> bool {
    let has_boxes_of = |side: usize| (0..side).any(|first| missed.iter().all(|column| column % side != first));
    BOX_SIDES.filter(|side| 2 * side <= columns).any(has_boxes_of)
}

/// The contrast of whatever marks an edge other than a line of this ink.
fn other_contrast(section: &Section, ink: Ink) -> f32 {
    section.profile(ink.opposite()).contrast().max(section.change_of_shade())
}

/// At one `stretch` of each of the twelve edges of a seed's mesh.
fn contrasts_of(probe: &Probe, mesh: &Mesh, stretch: fn(Edge) -> Edge) -> Vec<f32> {
    let mut contrasts = Vec::new();
    for mesh in mesh.turns() {
        contrasts.extend(mesh.rungs(0).map(|rung| probe.profile(stretch(rung)).contrast()));
    }
    contrasts
}
