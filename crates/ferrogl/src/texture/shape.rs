//! The format, size and border of a texture image, and the rules for them.

use super::TextureTarget;
use super::region::Region;
use super::target::MAX_ARRAY_LAYERS;
use crate::format::{BLOCK_SIDE, Base, InternalFormat};
use crate::pixel::{Extent, PixelClass, PixelFormat};
use crate::prelude::*;
use ferrogl_raster::SAMPLES;
use std::array::from_fn;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub target: TextureTarget,
    pub format: InternalFormat,
    /// With the border. Axes that the texture lacks are 1.
    pub extent: Extent,
    pub border: bool,
    /// What the program asked of a multisample texture. The samples lie at the same places either way.
    pub fixed_sample_locations: bool,
}

/// Refuses a compressed format for a target that has no blocks.
pub(super) fn check_compressible(target: TextureTarget, format: InternalFormat) -> Result {
    ensure!(target != TextureTarget::Texture3D, InvalidOperation, "{target} cannot be {format}");
    ensure!(target.can_compress(), InvalidEnum, "{format} is only for 2D textures, their arrays and cube maps");
    Ok(())
}

impl Shape {
    /// Checks all but the limits on size, which are no error for a proxy.
    pub(super) fn new(target: TextureTarget, format: InternalFormat, extent: Extent, border: bool) -> Result<Self> {
        let stored = format.stored(target.can_compress() && !border);
        let shape = Self { target, format: stored, extent, border, fixed_sample_locations: true };
        let base = format.base();
        ensure!(!border || target != TextureTarget::Rectangle, InvalidValue, "{target} cannot have a border");
        let holds_border = extent.sides().into_iter().zip(shape.margins()).all(|(side, margin)| side >= 2 * margin);
        ensure!(holds_border, InvalidValue, "{shape} has no room for its border");
        if target == TextureTarget::CubeMap {
            ensure!(extent.width == extent.height, InvalidValue, "a face of a cube map is square, and not {shape}");
        }
        if format.codec().is_some() {
            check_compressible(target, format)?;
        }
        ensure!(!border || stored.codec().is_none(), InvalidOperation, "{format} cannot have a border");
        // OpenGL 3.0 allows depths in cube maps, and programs do not ask before they use that.
        let is_volume = target == TextureTarget::Texture3D;
        ensure!(!(is_volume && base.has_depth()), InvalidOperation, "{target} cannot hold depths");
        let has_palette = target != TextureTarget::Rectangle && !target.is_array();
        ensure!(has_palette || base != Base::Index, InvalidEnum, "{target} cannot have a palette");
        Ok(shape)
    }

    pub(super) fn check_limits(&self, level: u32) -> Result {
        let (target, interior) = (self.target, self.interior());
        let (limit, (sides, rest)) = ((target.max_side() >> level) as usize, interior.split_at(target.spatial_axes()));
        let fits = sides.iter().all(|&side| side <= limit);
        ensure!(fits, InvalidValue, "{self} is too large for level {level} of {target}, whose limit is {limit} a side");
        let has_room = rest.iter().all(|&layers| layers <= MAX_ARRAY_LAYERS as usize);
        ensure!(has_room, InvalidValue, "{self} has more than {MAX_ARRAY_LAYERS} layers");
        ensure!(self.bytes() <= MAX_IMAGE_BYTES, OutOfMemory, "{self} takes more than the 1 GiB that one image may");
        Ok(())
    }

    /// The memory that the texels take.
    pub(super) fn bytes(&self) -> usize {
        let samples = if self.target.is_multisample() { SAMPLES } else { 1 };
        self.extent.pixels().saturating_mul(samples * self.texel_bytes())
    }

    pub(super) fn texel_bytes(&self) -> usize {
        self.format.texel_format().bytes()
    }

    /// Whether pixels of this format can be stored in the image.
    pub(super) fn check_source(&self, source: PixelFormat) -> Result {
        let (class, format) = (source.class(), self.format);
        let suits = match format.base() {
            Base::Depth | Base::DepthStencil => class.has_depth(),
            Base::Index => class == PixelClass::Index,
            _ if format.is_integer() => class == PixelClass::Integer,
            _ => matches!(class, PixelClass::Color | PixelClass::Index),
        };
        if class == PixelClass::Stencil && !format.base().has_depth() {
            return Err(Error::bad_enum(source.to_gl(), "a format of texture images"));
        }
        ensure!(suits, InvalidOperation, "a texture of {format} cannot take pixels of {source}");
        Ok(())
    }

    /// The width of the border along each axis.
    pub(super) fn margins(&self) -> [usize; 3] {
        from_fn(|axis| usize::from(self.border && axis < self.target.spatial_axes()))
    }

    /// The size without the border.
    pub(super) fn interior(&self) -> [usize; 3] {
        let (sides, margins) = (self.extent.sides(), self.margins());
        from_fn(|axis| sides[axis] - 2 * margins[axis])
    }

    pub(super) fn is_empty(&self) -> bool {
        self.interior().contains(&0)
    }

    /// The shape of the next mipmap level, unless this is the last.
    pub(super) fn halved(&self) -> Option<Self> {
        let (interior, margins) = (self.interior(), self.margins());
        let mut sides = self.extent.sides();
        for axis in 0..self.target.spatial_axes() {
            sides[axis] = (interior[axis] / 2).max(1) + 2 * margins[axis];
        }
        (sides != self.extent.sides()).then_some(Self { extent: self.extent.resized(sides), ..*self })
    }

    /// Whether the two count as the same for completeness.
    pub fn matches(self, other: Self) -> bool {
        Self { format: self.format.canonical(), ..self } == Self { format: other.format.canonical(), ..other }
    }

    pub(super) fn whole(&self) -> Region {
        Region { origin: [0; 3], extent: self.extent }
    }

    /// The number of flat images in it that a framebuffer can hold.
    pub fn layers(&self) -> usize {
        if self.target == TextureTarget::Array1D { self.extent.height } else { self.extent.depth }
    }

    pub fn layer_size(&self) -> [u32; 2] {
        let Extent { width, height, .. } = self.layer(0).extent;
        [width as u32, height as u32]
    }

    pub(super) fn layer(&self, layer: usize) -> Region {
        match self.target {
            TextureTarget::Array1D => Region { origin: [0, layer, 0], extent: Extent::two(self.extent.width, 1) },
            _ => Region { origin: [0, 0, layer], extent: Extent::two(self.extent.width, self.extent.height) },
        }
    }

    /// The box of a sub-image command, whose offsets do not count the border.
    pub(super) fn region(&self, offset: [i32; 3], extent: Extent) -> Result<Region> {
        let (limits, margins, size) = (self.extent.sides(), self.margins(), extent.sides());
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
        ensure!(!self.format.is_write_once(), InvalidOperation, "{} can only be replaced whole", self.format);
        Ok(Region { origin, extent })
    }

    /// The place of a texel in the image.
    pub(super) fn index(&self, [x, y, z]: [usize; 3]) -> usize {
        (z * self.extent.height + y) * self.extent.width + x
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let sides = self.extent.sides().map(|side| side.to_string());
        let border = if self.border { " with border" } else { "" };
        write!(formatter, "{} {}{border}", sides[..self.extent.dimensions.into()].join("×"), self.format)
    }
}
