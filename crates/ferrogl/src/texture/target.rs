//! The names by which commands choose a texture, and an image of it.

use crate::prelude::*;
use ferrogl_raster::{MAX_SIDE, TextureKind};

const MAX_3D_SIDE: u32 = 2048;
pub(super) const MAX_ARRAY_LAYERS: u32 = 2048;

gl_enum! {
    /// A kind of texture. A unit has a binding for each.
    pub enum TextureTarget: "a texture target" {
        Texture1D = GL_TEXTURE_1D,
        Texture2D = GL_TEXTURE_2D,
        Rectangle = GL_TEXTURE_RECTANGLE,
        Texture3D = GL_TEXTURE_3D,
        CubeMap = GL_TEXTURE_CUBE_MAP,
        Array1D = GL_TEXTURE_1D_ARRAY,
        Array2D = GL_TEXTURE_2D_ARRAY,
        Buffer = GL_TEXTURE_BUFFER,
        Multisample = GL_TEXTURE_2D_MULTISAMPLE,
        MultisampleArray = GL_TEXTURE_2D_MULTISAMPLE_ARRAY,
    }
}

pub(super) const TARGETS: usize = TextureTarget::ALL.len();

/// The targets that fixed function can sample, each with its switch. The first that is on wins.
pub(super) const FIXED_TARGETS: [(TextureTarget, Capability); 5] = [
    (TextureTarget::CubeMap, Capability::TextureCubeMap),
    (TextureTarget::Texture3D, Capability::Texture3D),
    (TextureTarget::Rectangle, Capability::TextureRectangle),
    (TextureTarget::Texture2D, Capability::Texture2D),
    (TextureTarget::Texture1D, Capability::Texture1D),
];

impl TextureTarget {
    /// The axes of its images, of which an array's last one counts layers.
    pub(crate) fn dimensions(self) -> usize {
        match self {
            Self::Texture1D | Self::Buffer => 1,
            Self::Texture2D | Self::Rectangle | Self::CubeMap | Self::Array1D | Self::Multisample => 2,
            Self::Texture3D | Self::Array2D | Self::MultisampleArray => 3,
        }
    }

    /// The axes that have a border, and that mipmaps halve.
    pub(super) fn spatial_axes(self) -> usize {
        self.dimensions() - usize::from(self.is_array())
    }

    pub(crate) fn is_array(self) -> bool {
        matches!(self, Self::Array1D | Self::Array2D | Self::MultisampleArray)
    }

    pub(crate) fn is_multisample(self) -> bool {
        matches!(self, Self::Multisample | Self::MultisampleArray)
    }

    /// Whether shaders can only fetch its texels, so that no filter or wrap mode applies.
    pub(super) fn is_fetched(self) -> bool {
        self == Self::Buffer || self.is_multisample()
    }

    pub(crate) fn faces(self) -> usize {
        if self == Self::CubeMap { 6 } else { 1 }
    }

    pub(crate) fn max_side(self) -> u32 {
        if self == Self::Texture3D { MAX_3D_SIDE } else { MAX_SIDE }
    }

    /// How many layers an image can have, for framebuffers to choose from.
    pub(crate) fn max_layers(self) -> u32 {
        match self {
            Self::Texture3D => MAX_3D_SIDE,
            _ if self.is_array() => MAX_ARRAY_LAYERS,
            _ => 1,
        }
    }

    pub(crate) fn max_level(self) -> u32 {
        if self == Self::Rectangle || self.is_fetched() { 0 } else { self.max_side().ilog2() }
    }

    pub(crate) fn check_level(self, level: u32) -> Result {
        let last = self.max_level();
        ensure!(level <= last, InvalidValue, "the level is {level}, but the last one of {self} is {last}");
        Ok(())
    }

    pub(super) fn can_compress(self) -> bool {
        matches!(self, Self::Texture2D | Self::CubeMap | Self::Array2D)
    }

    pub(super) fn kind(self, seamless: bool) -> TextureKind {
        match self {
            Self::Texture1D => TextureKind::Line,
            Self::Texture2D => TextureKind::Plane,
            Self::Rectangle => TextureKind::Rectangle,
            Self::Texture3D => TextureKind::Volume,
            Self::CubeMap => TextureKind::Cube { seamless },
            Self::Array1D => TextureKind::LineArray,
            Self::Array2D => TextureKind::PlaneArray,
            Self::Buffer => TextureKind::Buffer,
            Self::Multisample | Self::MultisampleArray => TextureKind::Multisample,
        }
    }
}

gl_enum! {
    /// Where an image goes: to a bound texture, to one face of a cube map, or to a proxy that only tests its size.
    pub enum ImageTarget: "the target of a texture image" {
        PositiveX = GL_TEXTURE_CUBE_MAP_POSITIVE_X,
        NegativeX = GL_TEXTURE_CUBE_MAP_NEGATIVE_X,
        PositiveY = GL_TEXTURE_CUBE_MAP_POSITIVE_Y,
        NegativeY = GL_TEXTURE_CUBE_MAP_NEGATIVE_Y,
        PositiveZ = GL_TEXTURE_CUBE_MAP_POSITIVE_Z,
        NegativeZ = GL_TEXTURE_CUBE_MAP_NEGATIVE_Z,
        Texture1D = GL_TEXTURE_1D,
        Texture2D = GL_TEXTURE_2D,
        Texture3D = GL_TEXTURE_3D,
        Rectangle = GL_TEXTURE_RECTANGLE,
        Array1D = GL_TEXTURE_1D_ARRAY,
        Array2D = GL_TEXTURE_2D_ARRAY,
        Buffer = GL_TEXTURE_BUFFER,
        Multisample = GL_TEXTURE_2D_MULTISAMPLE,
        MultisampleArray = GL_TEXTURE_2D_MULTISAMPLE_ARRAY,
        Proxy1D = GL_PROXY_TEXTURE_1D,
        Proxy2D = GL_PROXY_TEXTURE_2D,
        Proxy3D = GL_PROXY_TEXTURE_3D,
        ProxyRectangle = GL_PROXY_TEXTURE_RECTANGLE,
        ProxyCubeMap = GL_PROXY_TEXTURE_CUBE_MAP,
        ProxyArray1D = GL_PROXY_TEXTURE_1D_ARRAY,
        ProxyArray2D = GL_PROXY_TEXTURE_2D_ARRAY,
        ProxyMultisample = GL_PROXY_TEXTURE_2D_MULTISAMPLE,
        ProxyMultisampleArray = GL_PROXY_TEXTURE_2D_MULTISAMPLE_ARRAY,
    }
}

impl ImageTarget {
    /// The faces of a cube map.
    pub const FACES: [Self; 6] =
        [Self::PositiveX, Self::NegativeX, Self::PositiveY, Self::NegativeY, Self::PositiveZ, Self::NegativeZ];

    /// The kind of texture that has such images.
    pub fn texture(self) -> TextureTarget {
        match self {
            Self::Texture1D | Self::Proxy1D => TextureTarget::Texture1D,
            Self::Texture2D | Self::Proxy2D => TextureTarget::Texture2D,
            Self::Texture3D | Self::Proxy3D => TextureTarget::Texture3D,
            Self::Rectangle | Self::ProxyRectangle => TextureTarget::Rectangle,
            Self::Array1D | Self::ProxyArray1D => TextureTarget::Array1D,
            Self::Array2D | Self::ProxyArray2D => TextureTarget::Array2D,
            Self::Buffer => TextureTarget::Buffer,
            Self::Multisample | Self::ProxyMultisample => TextureTarget::Multisample,
            Self::MultisampleArray | Self::ProxyMultisampleArray => TextureTarget::MultisampleArray,
            _ => TextureTarget::CubeMap,
        }
    }

    pub(crate) fn face(self) -> usize {
        if self <= Self::NegativeZ { self as usize } else { 0 }
    }

    /// Whether it only tests a size.
    pub fn is_proxy(self) -> bool {
        self >= Self::Proxy1D
    }

    /// The number of sides in the size of its images.
    pub fn dimensions(self) -> usize {
        self.texture().dimensions()
    }

    /// For a command that passes pixels with this many dimensions.
    pub(super) fn check_takes_pixels(self, dimensions: usize) -> Result {
        let suits = self.dimensions() == dimensions && !self.texture().is_fetched();
        ensure!(suits, InvalidEnum, "{self} takes no {dimensions}D images");
        Ok(())
    }

    pub(super) fn check_has_texels(self) -> Result {
        ensure!(!self.is_proxy(), InvalidEnum, "{self} is a proxy, which has no texels");
        ensure!(!self.texture().is_fetched(), InvalidEnum, "only shaders can read the texels of {self}");
        Ok(())
    }
}
