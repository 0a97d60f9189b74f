//! The format, size and border of a texture image, the rules for them, and boxes inside an image.

use super::s3tc::BLOCK_SIDE;
use super::{Base, ImageTarget, InternalFormat, TextureTarget};
use crate::pixel::{Extent, PixelClass, PixelFormat};
use crate::prelude::*;
use std::array::from_fn;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub format: InternalFormat,
    /// With the border. Axes that the texture lacks are 1.
    pub extent: Extent,
    pub border: bool,
}

pub(super) fn padded<T: Copy, const N: usize>(values: [T; N], filler: T) -> [T; 3] {
    from_fn(|axis| values.get(axis).copied().unwrap_or(filler))
}

pub(super) fn sides(extent: Extent) -> [usize; 3] {
    [extent.width, extent.height, extent.depth]
}

impl Shape {
    /// Checks all but the limits on size, which are no error for a proxy.
    pub fn new(target: ImageTarget, level: u32, format: InternalFormat, extent: Extent, border: bool) -> Result<Self> {
        let texture = target.texture();
        target.check_dimensions(extent.dimensions.into())?;
        texture.check_level(level)?;
        let shape = Self { format: format.specific(texture.can_compress() && !border), extent, border };
        let base = format.base();
        ensure!(base != Base::Stencil, InvalidValue, "{format} is only for renderbuffers");
        ensure!(!border || texture != TextureTarget::Rectangle, InvalidValue, "{texture} cannot have a border");
        let holds_border = sides(extent).into_iter().zip(shape.margins()).all(|(side, margin)| side >= 2 * margin);
        ensure!(holds_border, InvalidValue, "{shape} has no room for its border");
        if texture == TextureTarget::CubeMap {
            ensure!(extent.width == extent.height, InvalidValue, "a face of a cube map is square, and not {shape}");
        }
        if format.codec().is_some() {
            ensure!(texture.can_compress(), InvalidEnum, "{format} is only for 2D textures and cube maps");
        }
        // OpenGL 3.0 allows depths in cube maps, and programs do not ask before they use that.
        let is_volume = texture == TextureTarget::Texture3D;
        ensure!(!(is_volume && base.has_depth()), InvalidOperation, "{texture} cannot hold depths");
        let is_paletted_rectangle = base == Base::Index && texture == TextureTarget::Rectangle;
        ensure!(!is_paletted_rectangle, InvalidEnum, "{texture} cannot have a palette");
        Ok(shape)
    }

    pub fn check_limits(&self, texture: TextureTarget, level: u32) -> Result {
        let limit = (texture.max_side() >> level) as usize;
        let fits = self.interior().iter().all(|&side| side <= limit);
        ensure!(
            fits,
            InvalidValue,
            "{self} is too large for level {level} of {texture}, whose limit is {limit} a side"
        );
        ensure!(
            self.bytes() <= MAX_IMAGE_BYTES as u64,
            OutOfMemory,
            "{self} takes more than the 1 GiB that one image may"
        );
        Ok(())
    }

    /// The memory that the texels take. The sides must be within the limits.
    pub fn bytes(&self) -> u64 {
        let texels: u64 = sides(self.extent).iter().map(|&side| side as u64).product();
        texels * 4 * self.format.texel_format().words() as u64
    }

    /// Whether pixels of this format can be stored in the image.
    pub fn check_source(&self, source: PixelFormat) -> Result {
        let (class, format) = (source.class(), self.format);
        let suits = match format.base() {
            Base::Depth | Base::DepthStencil => matches!(class, PixelClass::Depth | PixelClass::DepthStencil),
            Base::Index => class == PixelClass::Index,
            _ => matches!(class, PixelClass::Color | PixelClass::Index),
        };
        if class == PixelClass::Stencil && !format.base().has_depth() {
            return Err(Error::bad_enum(source.to_gl(), "a format of texture images"));
        }
        ensure!(suits, InvalidOperation, "a texture of {format} cannot take pixels of {source}");
        Ok(())
    }

    /// The width of the border along each axis.
    pub fn margins(&self) -> [usize; 3] {
        from_fn(|axis| usize::from(self.border && axis < self.extent.dimensions.into()))
    }

    /// The size without the border.
    pub fn interior(&self) -> [usize; 3] {
        let (sides, margins) = (sides(self.extent), self.margins());
        from_fn(|axis| sides[axis] - 2 * margins[axis])
    }

    pub fn is_empty(&self) -> bool {
        self.interior().contains(&0)
    }

    /// The shape of the next mipmap level, unless this is the last.
    pub fn halved(&self) -> Option<Self> {
        let (interior, margins) = (self.interior(), self.margins());
        let [width, height, depth] = from_fn(|axis| (interior[axis] / 2).max(1) + 2 * margins[axis]);
        (interior != [1; 3]).then_some(Self { extent: Extent { width, height, depth, ..self.extent }, ..*self })
    }

    /// Whether the two count as the same for completeness.
    pub fn matches(self, other: Self) -> bool {
        Self { format: self.format.symbolic(), ..self } == Self { format: other.format.symbolic(), ..other }
    }

    pub fn whole(&self) -> Region {
        Region { origin: [0; 3], extent: self.extent }
    }

    pub fn layer(&self, layer: usize) -> Region {
        Region { origin: [0, 0, layer], extent: Extent::two(self.extent.width, self.extent.height) }
    }

    /// The box of a sub-image command, whose offsets do not count the border.
    pub fn region(&self, offset: [i32; 3], extent: Extent) -> Result<Region> {
        let (limits, margins, size) = (sides(self.extent), self.margins(), sides(extent));
        let mut origin = [0; 3];
        for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
            let (start, len, limit) = (i64::from(offset[axis]) + margins[axis] as i64, size[axis], limits[axis]);
            let is_inside = start >= 0 && start + len as i64 <= limit as i64;
            ensure!(is_inside, InvalidValue, "{len} texels from {name} = {} reach outside {self}", offset[axis]);
            origin[axis] = start as usize;
        }
        let is_aligned = |axis: usize| {
            let end = origin[axis] + size[axis];
            origin[axis].is_multiple_of(BLOCK_SIDE) && (end.is_multiple_of(BLOCK_SIDE) || end == limits[axis])
        };
        let splits_blocks = self.format.codec().is_some() && !(is_aligned(0) && is_aligned(1));
        ensure!(!splits_blocks, InvalidOperation, "{} changes only in whole blocks of 4×4", self.format);
        Ok(Region { origin, extent })
    }

    /// The place of a texel in the image.
    pub fn index(&self, [x, y, z]: [usize; 3]) -> usize {
        (z * self.extent.height + y) * self.extent.width + x
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let sides = sides(self.extent).map(|side| side.to_string());
        let border = if self.border { " with border" } else { "" };
        write!(formatter, "{} {}{border}", sides[..self.extent.dimensions.into()].join("×"), self.format)
    }
}

/// A box of texels inside an image. The first texel of the border is at 0.
#[derive(Clone, Copy)]
pub(crate) struct Region {
    pub origin: [usize; 3],
    pub extent: Extent,
}

impl Region {
    /// For each row: its `y` and `z` within the region, and its texels' places in an image of `shape`.
    pub fn rows(self, shape: Shape) -> impl Iterator<Item = (usize, usize, std::ops::Range<usize>)> {
        let [left, bottom, front] = self.origin;
        self.extent.rows().map(move |(y, z)| {
            let start = shape.index([left, bottom + y, front + z]);
            (y, z, start..start + self.extent.width)
        })
    }

    pub fn texels(&self) -> usize {
        sides(self.extent).iter().product()
    }
}
