//! The texels of one texture level.

use std::fmt;

use super::check_room;
use crate::memory::{OutOfMemory, TiledPicture};
use crate::state::MAX_SIDE;

const MAX_BYTES: u64 = 1 << 30;
/// Words before and after the texels. Samplers load this many at once, even from an empty image.
pub(crate) const PADDING: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TexelFormat {
    /// One word, with red in its lowest byte.
    Rgba8,
    /// Two words: red under green, then blue under alpha.
    Rgba16,
    /// One word, the bits of an `f32`.
    Depth,
}

impl TexelFormat {
    pub const fn words(self) -> usize {
        if matches!(self, Self::Rgba16) { 2 } else { 1 }
    }
}

/// Texels in rows, and rows in slices, with no gaps.
pub struct Image {
    format: TexelFormat,
    size: [u32; 3],
    border: bool,
    pub(crate) grid: TexelGrid,
    pub(crate) padded: Vec<u32>,
    /// Only in a picture of a depth surface, whose texels stay in tile order.
    pub(crate) tiles: Option<TiledPicture>,
}

/// An image's sizes without the border, in the forms that samplers need.
#[derive(Clone, Copy)]
pub(crate) struct TexelGrid {
    pub sides: [i32; 3],
    /// The sides, and the distance from the first texel's centre to the last one's, in fixed point.
    pub scales: [f32; 3],
    pub last_center: [f32; 3],
    pub slice: i32,
}

impl TexelGrid {
    /// Bits of a texel coordinate below the texel.
    pub const FRACTION: i32 = 16;

    fn new(size: [u32; 3], border: bool) -> Self {
        let sides = size.map(|side| (side as i32 - 2 * i32::from(border)).max(1));
        Self {
            sides,
            scales: sides.map(|side| (side << Self::FRACTION) as f32),
            last_center: sides.map(|side| ((side - 1) << Self::FRACTION) as f32),
            slice: sides[0] * sides[1],
        }
    }
}

impl Image {
    /// An image of zeros. `size` includes the border, which lies along each axis that the texture's kind has.
    pub fn new(format: TexelFormat, size: [u32; 3], border: bool) -> Result<Self, OutOfMemory> {
        if size.iter().any(|&side| side > MAX_SIDE + 2) {
            return Err(OutOfMemory);
        }
        let words = size.iter().map(|&side| u64::from(side)).product::<u64>() * format.words() as u64;
        if words * 4 > MAX_BYTES {
            return Err(OutOfMemory);
        }
        check_room()?;
        let padded = bytemuck::try_zeroed_vec(words as usize + 2 * PADDING).map_err(|()| OutOfMemory)?;
        Ok(Self { format, size, border, grid: TexelGrid::new(size, border), padded, tiles: None })
    }

    pub(crate) fn from_depth_tiles(size: [u32; 2], tiles: TiledPicture) -> Self {
        let size = [size[0], size[1], 1];
        Self {
            format: TexelFormat::Depth,
            size,
            border: false,
            grid: TexelGrid::new(size, false),
            padded: vec![0; 2 * PADDING],
            tiles: Some(tiles),
        }
    }

    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        check_room()?;
        let mut padded = Vec::new();
        padded.try_reserve_exact(self.padded.len()).map_err(|_| OutOfMemory)?;
        padded.extend_from_slice(&self.padded);
        Ok(Self { padded, tiles: self.tiles.clone(), ..*self })
    }

    pub fn format(&self) -> TexelFormat {
        self.format
    }

    pub fn size(&self) -> [u32; 3] {
        self.size
    }

    pub fn has_border(&self) -> bool {
        self.border
    }

    /// Empty for an image from `Renderer::depth_image`, which only samplers can read.
    pub fn words(&self) -> &[u32] {
        &self.padded[PADDING..self.padded.len() - PADDING]
    }

    pub fn words_mut(&mut self) -> &mut [u32] {
        let end = self.padded.len() - PADDING;
        &mut self.padded[PADDING..end]
    }

    /// The words, and the padding after them.
    #[inline(always)]
    pub(crate) fn texels(&self) -> &[u32] {
        &self.padded[PADDING..]
    }

    /// One of the `words` words of a texel in the first slice.
    pub(crate) fn texel_word(&self, [x, y]: [i32; 2], words: usize, word: usize) -> Option<u32> {
        match &self.tiles {
            None => self.texels().get((y as usize * self.size[0] as usize + x as usize) * words + word).copied(),
            Some(tiles) => tiles.word([x, y]),
        }
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({:?}, {:?}, border: {})", self.format, self.size, self.border)
    }
}
