//! Boxes of pixels or tiles.

use std::ops::Range;

use ferrogl_simd::each;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
}

/// From `min` to `max`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub min: [i32; 2],
    pub max: [i32; 2],
}

impl Default for Bounds {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<Rect> for Bounds {
    fn from(rect: Rect) -> Self {
        if rect.width == 0 || rect.height == 0 {
            return Self::EMPTY;
        }
        let max = [rect.x.saturating_add_unsigned(rect.width - 1), rect.y.saturating_add_unsigned(rect.height - 1)];
        Self { min: [rect.x, rect.y], max }
    }
}

impl From<Bounds> for Rect {
    fn from(bounds: Bounds) -> Self {
        Self { x: bounds.min[0], y: bounds.min[1], width: bounds.side(0) as u32, height: bounds.side(1) as u32 }
    }
}

impl Bounds {
    pub const EMPTY: Self = Self { min: [i32::MAX; 2], max: [i32::MIN; 2] };

    pub fn of_size([width, height]: [u32; 2]) -> Self {
        Rect { x: 0, y: 0, width, height }.into()
    }

    pub fn is_empty(self) -> bool {
        self.min[0] > self.max[0] || self.min[1] > self.max[1]
    }

    pub fn intersect(self, other: Self) -> Self {
        Self {
            min: [self.min[0].max(other.min[0]), self.min[1].max(other.min[1])],
            max: [self.max[0].min(other.max[0]), self.max[1].min(other.max[1])],
        }
    }

    pub fn scissored(self, scissor: Option<Rect>) -> Self {
        scissor.map_or(self, |scissor| self.intersect(scissor.into()))
    }

    /// Each must be `EMPTY` or not empty.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: [self.min[0].min(other.min[0]), self.min[1].min(other.min[1])],
            max: [self.max[0].max(other.max[0]), self.max[1].max(other.max[1])],
        }
    }

    pub fn contains(self, point: [i32; 2]) -> bool {
        (0..2).all(|axis| self.min[axis] <= point[axis] && point[axis] <= self.max[axis])
    }

    /// The cells of side `1 << shift` that these bounds touch.
    pub fn cells(self, shift: i32) -> Self {
        if self.is_empty() {
            Self::EMPTY
        } else {
            Self { min: each!(2, |axis| self.min[axis] >> shift), max: each!(2, |axis| self.max[axis] >> shift) }
        }
    }

    /// Counted from `origin`. They must not be empty.
    pub fn relative_to(self, origin: [i32; 2]) -> Self {
        let shift = |point: [i32; 2]| [point[0] - origin[0], point[1] - origin[1]];
        Self { min: shift(self.min), max: shift(self.max) }
    }

    pub fn range(self, axis: usize) -> Range<i32> {
        self.min[axis]..self.max[axis] + 1
    }

    pub fn side(self, axis: usize) -> usize {
        self.range(axis).len()
    }

    pub fn area(self) -> usize {
        self.side(0) * self.side(1)
    }

    /// The point with this number, in rows from the bottom.
    pub fn point(self, number: usize) -> [i32; 2] {
        [self.min[0] + (number % self.side(0)) as i32, self.min[1] + (number / self.side(0)) as i32]
    }

    pub fn number(self, point: [i32; 2]) -> usize {
        (point[1] - self.min[1]) as usize * self.side(0) + (point[0] - self.min[0]) as usize
    }
}
