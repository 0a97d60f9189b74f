//! Boxes of texels inside an image.

use super::shape::Shape;
use crate::pixel::Extent;
use ferrogl_raster::Rect;
use std::array::from_fn;
use std::ops::Range;

/// A command's offset, with 0 for the axes that it lacks.
pub(super) fn offset_in_3d<const N: usize>(offset: [i32; N]) -> [i32; 3] {
    from_fn(|axis| offset.get(axis).copied().unwrap_or(0))
}

/// The first texel of the border is at 0.
#[derive(Clone, Copy)]
pub(super) struct Region {
    pub origin: [usize; 3],
    pub extent: Extent,
}

/// One row of a region.
pub(super) struct Row {
    /// Counted from the region's origin.
    pub y: usize,
    pub z: usize,
    /// The places of its texels in the image.
    pub texels: Range<usize>,
}

impl Row {
    pub fn bytes(&self, texel_bytes: usize) -> Range<usize> {
        self.texels.start * texel_bytes..self.texels.end * texel_bytes
    }
}

impl Region {
    pub fn of_ranges(ranges: [Range<usize>; 3]) -> Self {
        let [width, height, depth] = ranges.each_ref().map(Range::len);
        Self { origin: ranges.map(|range| range.start), extent: Extent { width, height, depth, dimensions: 3 } }
    }

    pub fn range(&self, axis: usize) -> Range<usize> {
        self.origin[axis]..self.origin[axis] + self.extent.sides()[axis]
    }

    pub fn rows(self, shape: Shape) -> impl Iterator<Item = Row> {
        let [left, bottom, front] = self.origin;
        self.extent.rows().map(move |(y, z)| {
            let start = shape.index([left, bottom + y, front + z]);
            Row { y, z, texels: start..start + self.extent.width }
        })
    }

    /// The least box that holds both.
    pub fn union(self, other: Self) -> Self {
        Self::of_ranges(from_fn(|axis| {
            let (own, others) = (self.range(axis), other.range(axis));
            own.start.min(others.start)..own.end.max(others.end)
        }))
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self::of_ranges(from_fn(|axis| {
            let (own, others) = (self.range(axis), other.range(axis));
            own.start.max(others.start)..own.end.min(others.end)
        }));
        (!shared.extent.is_empty()).then_some(shared)
    }

    /// A part of a flat region. `area` counts from its origin.
    pub fn part(self, area: Rect) -> Self {
        let [x, y, z] = self.origin;
        Self { origin: [x + area.x as usize, y + area.y as usize, z], extent: Extent::of(area.width, area.height) }
    }

    /// The reverse of [`Self::part`].
    pub fn area_in(self, whole: Self) -> Rect {
        let [x, y] = from_fn(|axis| (self.origin[axis] - whole.origin[axis]) as i32);
        Rect { x, y, width: self.extent.width as u32, height: self.extent.height as u32 }
    }
}
