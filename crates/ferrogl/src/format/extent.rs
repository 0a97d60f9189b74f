//! The size of an image, with its number of dimensions.

/// The size of an image in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    /// The pixels of a row.
    pub width: usize,
    /// The rows of a slice.
    pub height: usize,
    /// The slices.
    pub depth: usize,
    /// Pixel storage and convolution treat an N×1 image and a row of N differently.
    pub dimensions: u8,
}

impl Extent {
    /// A row.
    pub fn one(width: usize) -> Self {
        Self { width, height: 1, depth: 1, dimensions: 1 }
    }

    /// A rectangle.
    pub fn two(width: usize, height: usize) -> Self {
        Self { width, height, depth: 1, dimensions: 2 }
    }

    /// A size that a command was given.
    pub fn of(width: u32, height: u32) -> Self {
        Self::two(width as usize, height as usize)
    }

    /// The extent of an image with as many dimensions as `size` has sides.
    pub fn with_sides<const N: usize>(size: [u32; N]) -> Self {
        const { assert!(N >= 1 && N <= 3, "a texture image has one, two or three dimensions") };
        let [width, height, depth] = std::array::from_fn(|axis| size.get(axis).map_or(1, |&side| side as usize));
        Self { width, height, depth, dimensions: N as u8 }
    }

    pub(crate) fn sides(self) -> [usize; 3] {
        [self.width, self.height, self.depth]
    }

    pub(crate) fn resized(self, [width, height, depth]: [usize; 3]) -> Self {
        Self { width, height, depth, ..self }
    }

    /// Whether it has no pixels.
    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0 || self.depth == 0
    }

    pub(crate) fn pixels(self) -> usize {
        self.width.saturating_mul(self.height).saturating_mul(self.depth)
    }

    /// The `(y, z)` of every row that has pixels, in memory order.
    pub(crate) fn rows(self) -> impl Iterator<Item = (usize, usize)> {
        let depth = if self.is_empty() { 0 } else { self.depth };
        (0..depth).flat_map(move |z| (0..self.height).map(move |y| (y, z)))
    }
}
