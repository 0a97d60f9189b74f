//! The texels of one texture level.

use std::fmt;

use super::{OutOfMemory, Packing, Surface, SurfaceFormat, TiledPicture, Value, check_room};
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
    /// Any other colour. Texels of one or two bytes share words.
    Packed(Packing),
}

impl TexelFormat {
    /// A depth takes the place of red.
    pub const fn packing(self) -> Packing {
        match self {
            Self::Rgba8 => Packing::RGBA8,
            Self::Rgba16 => Packing::RGBA16,
            Self::Depth => Packing::RED_FLOAT,
            Self::Packed(packing) => packing,
        }
    }

    pub const fn bytes(self) -> usize {
        self.packing().bytes()
    }

    /// The words that a texel touches.
    pub const fn words(self) -> usize {
        self.packing().words()
    }
}

/// Texels in rows, and rows in slices, with no gaps.
pub struct Image {
    format: TexelFormat,
    size: [u32; 3],
    border: bool,
    pub(crate) grid: TexelGrid,
    pub(crate) padded: Vec<u32>,
    /// Empty unless its slices are pictures of surfaces, whose texels stay in tile order.
    pub(crate) layers: Vec<TiledPicture>,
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
        let words = (size.iter().map(|&side| u64::from(side)).product::<u64>() * format.bytes() as u64).div_ceil(4);
        if words * 4 > MAX_BYTES {
            return Err(OutOfMemory);
        }
        check_room()?;
        let padded = bytemuck::try_zeroed_vec(words as usize + 2 * PADDING).map_err(|()| OutOfMemory)?;
        Ok(Self { format, size, border, grid: TexelGrid::new(size, border), padded, layers: Vec::new() })
    }

    pub(crate) fn of_surface(surface: &Surface) -> Result<Self, OutOfMemory> {
        let format = match surface.format() {
            SurfaceFormat::Color { .. } => TexelFormat::Rgba8,
            SurfaceFormat::DeepColor { .. } => TexelFormat::Rgba16,
            SurfaceFormat::Depth { .. } => TexelFormat::Depth,
            other => TexelFormat::Packed(other.packing()),
        };
        let size = [surface.size()[0], surface.size()[1], 1];
        let (grid, layers) = (TexelGrid::new(size, false), vec![surface.picture()?]);
        Ok(Self { format, size, border: false, grid, padded: vec![0; 2 * PADDING], layers })
    }

    /// Both must be pictures of surfaces, of one format and size.
    pub(crate) fn append_layers(&mut self, mut other: Self) {
        assert!(self.format == other.format && self.size[..2] == other.size[..2], "the layers differ");
        self.layers.append(&mut other.layers);
        self.size[2] = self.layers.len() as u32;
        self.grid = TexelGrid::new(self.size, false);
    }

    #[inline(always)]
    pub(crate) fn is_tiled(&self) -> bool {
        !self.layers.is_empty()
    }

    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        check_room()?;
        let mut padded = Vec::new();
        padded.try_reserve_exact(self.padded.len()).map_err(|_| OutOfMemory)?;
        padded.extend_from_slice(&self.padded);
        Ok(Self { padded, layers: self.layers.clone(), ..*self })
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

    /// Empty for an image from `Renderer::surface_image`, which only samplers can read.
    pub fn words(&self) -> &[u32] {
        &self.padded[PADDING..self.padded.len() - PADDING]
    }

    pub fn words_mut(&mut self) -> &mut [u32] {
        let end = self.padded.len() - PADDING;
        &mut self.padded[PADDING..end]
    }

    /// The words, without what the last texel leaves over.
    pub fn bytes(&self) -> &[u8] {
        &bytemuck::cast_slice(self.words())[..self.byte_count()]
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        let count = self.byte_count();
        &mut bytemuck::cast_slice_mut(self.words_mut())[..count]
    }

    fn byte_count(&self) -> usize {
        let texels: usize = self.size.iter().map(|&side| side as usize).product();
        if self.is_tiled() { 0 } else { texels * self.format.bytes() }
    }

    /// The words, and the padding after them.
    #[inline(always)]
    pub(crate) fn texels(&self) -> &[u32] {
        &self.padded[PADDING..]
    }

    /// The words of a texel in the first slice.
    pub(crate) fn texel(&self, [x, y]: [i32; 2]) -> Option<Value> {
        let (mut words, size) = (Value::default(), self.format.bytes());
        if let Some(tiles) = self.layers.first() {
            for (number, word) in words.iter_mut().enumerate().take(self.format.words()) {
                *word = tiles.word([x, y], number)?;
            }
        } else {
            let start = (y as usize * self.size[0] as usize + x as usize) * size;
            bytemuck::bytes_of_mut(&mut words)[..size].copy_from_slice(self.bytes().get(start..start + size)?);
        }
        Some(words)
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({:?}, {:?}, border: {})", self.format, self.size, self.border)
    }
}
