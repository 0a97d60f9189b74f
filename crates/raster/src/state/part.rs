//! The pieces that a draw is cut into.

use std::ops::Range;

use super::{Mode, Run};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Class {
    #[default]
    Polygon,
    Line,
    Point,
    /// A bitmap or an image.
    Pixels,
}

impl Class {
    /// Of one triangle, line or point.
    pub fn corners(self) -> usize {
        match self {
            Self::Polygon => 3,
            Self::Line => 2,
            Self::Point | Self::Pixels => 1,
        }
    }
}

impl Mode {
    pub(crate) fn class(self) -> Class {
        use Mode::*;
        match self {
            Points => Class::Point,
            Lines | LineLoop | LineStrip | LinesAdjacency | LineStripAdjacency => Class::Line,
            _ => Class::Polygon,
        }
    }

    pub(crate) fn has_quads(self) -> bool {
        matches!(self, Self::Quads | Self::QuadStrip)
    }

    pub(crate) fn has_neighbours(self) -> bool {
        use Mode::*;
        matches!(self, LinesAdjacency | LineStripAdjacency | TrianglesAdjacency | TriangleStripAdjacency)
    }
}

impl Run {
    /// A quad counts as one, and a polygon as its triangles.
    pub(crate) fn primitives(self) -> u32 {
        let count = self.count;
        match self.mode {
            Mode::Points => count,
            Mode::Lines => count / 2,
            Mode::LineLoop => count * u32::from(count > 1),
            Mode::LineStrip => count.saturating_sub(1),
            Mode::Triangles => count / 3,
            Mode::TriangleStrip | Mode::TriangleFan | Mode::Polygon => count.saturating_sub(2),
            Mode::Quads | Mode::LinesAdjacency => count / 4,
            Mode::QuadStrip => (count / 2).saturating_sub(1),
            Mode::LineStripAdjacency => count.saturating_sub(3),
            Mode::TrianglesAdjacency => count / 6,
            Mode::TriangleStripAdjacency => (count / 2).saturating_sub(2),
        }
    }
}

/// Some of a run's primitives.
#[derive(Clone, Debug)]
pub struct Part {
    /// Its `first` wraps below zero where only a later stretch of the indices was kept.
    pub run: Run,
    pub primitives: Range<u32>,
    /// What a shader sees as the number of the run's first primitive. Counting goes on after a restart.
    pub first_id: u32,
}

impl Part {
    pub fn whole(run: Run) -> Self {
        Self { run, primitives: 0..run.primitives(), first_id: 0 }
    }

    pub fn class(&self) -> Class {
        self.run.mode.class()
    }

    /// What a shader sees as the number of one of the run's primitives.
    pub fn id(&self, primitive: u32) -> u32 {
        self.first_id + if self.run.mode == Mode::Polygon { 0 } else { primitive }
    }

    /// The vertices or indices that it reads. It must have a primitive.
    pub fn elements(&self) -> Range<u32> {
        let Range { start, end } = self.primitives;
        let (start, end) = match self.run.mode {
            Mode::Points => (start, end),
            Mode::Lines => (2 * start, 2 * end),
            Mode::LineLoop if end == self.run.count => (0, end),
            Mode::LineLoop | Mode::LineStrip => (start, end + 1),
            Mode::Triangles => (3 * start, 3 * end),
            Mode::TriangleStrip => (start, end + 2),
            Mode::TriangleFan | Mode::Polygon => (0, end + 2),
            Mode::Quads | Mode::LinesAdjacency => (4 * start, 4 * end),
            Mode::QuadStrip => (2 * start, 2 * end + 2),
            Mode::LineStripAdjacency => (start, end + 3),
            Mode::TrianglesAdjacency => (6 * start, 6 * end),
            Mode::TriangleStripAdjacency => (2 * start.saturating_sub(1), self.run.count.min(2 * end + 5)),
        };
        self.run.first.wrapping_add(start)..self.run.first.wrapping_add(end)
    }
}

/// What one thread takes of a draw at a time.
#[derive(Clone, Debug, Default)]
pub struct Piece {
    pub parts: Vec<Part>,
    /// The parts are drawn once for each.
    pub instances: Range<u32>,
}
