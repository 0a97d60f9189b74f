//! The names by which commands choose a texture, and an image of it.

use crate::prelude::*;
use ferrogl_raster::MAX_SIDE;

const MAX_3D_SIDE: u32 = 2048;

gl_enum! {
    /// A kind of texture. A unit has a binding for each.
    pub enum TextureTarget: "a texture target" {
        Texture1D = GL_TEXTURE_1D,
        Texture2D = GL_TEXTURE_2D,
        Rectangle = GL_TEXTURE_RECTANGLE_ARB,
        Texture3D = GL_TEXTURE_3D,
        CubeMap = GL_TEXTURE_CUBE_MAP,
    }
}

pub(super) const TARGETS: usize = TextureTarget::ALL.len();

impl TextureTarget {
    pub(crate) fn dimensions(self) -> usize {
        match self {
            Self::Texture1D => 1,
            Self::Texture2D | Self::Rectangle | Self::CubeMap => 2,
            Self::Texture3D => 3,
        }
    }

    pub(crate) fn faces(self) -> usize {
        if self == Self::CubeMap { 6 } else { 1 }
    }

    pub(crate) fn max_side(self) -> u32 {
        if self == Self::Texture3D { MAX_3D_SIDE } else { MAX_SIDE }
    }

    pub(crate) fn max_level(self) -> u32 {
        if self == Self::Rectangle { 0 } else { self.max_side().ilog2() }
    }

    pub(crate) fn check_level(self, level: u32) -> Result {
        let last = self.max_level();
        ensure!(level <= last, InvalidValue, "the level is {level}, but the last one of {self} is {last}");
        Ok(())
    }

    pub(super) fn can_compress(self) -> bool {
        matches!(self, Self::Texture2D | Self::CubeMap)
    }

    pub(super) fn capability(self) -> Capability {
        match self {
            Self::Texture1D => Capability::Texture1D,
            Self::Texture2D => Capability::Texture2D,
            Self::Rectangle => Capability::TextureRectangle,
            Self::Texture3D => Capability::Texture3D,
            Self::CubeMap => Capability::TextureCubeMap,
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
        Rectangle = GL_TEXTURE_RECTANGLE_ARB,
        Proxy1D = GL_PROXY_TEXTURE_1D,
        Proxy2D = GL_PROXY_TEXTURE_2D,
        Proxy3D = GL_PROXY_TEXTURE_3D,
        ProxyRectangle = GL_PROXY_TEXTURE_RECTANGLE_ARB,
        ProxyCubeMap = GL_PROXY_TEXTURE_CUBE_MAP,
    }
}

impl ImageTarget {
    /// The faces of a cube map.
    pub const FACES: [Self; 6] =
        [Self::PositiveX, Self::NegativeX, Self::PositiveY, Self::NegativeY, Self::PositiveZ, Self::NegativeZ];

    pub(crate) fn texture(self) -> TextureTarget {
        match self {
            Self::Texture1D | Self::Proxy1D => TextureTarget::Texture1D,
            Self::Texture2D | Self::Proxy2D => TextureTarget::Texture2D,
            Self::Texture3D | Self::Proxy3D => TextureTarget::Texture3D,
            Self::Rectangle | Self::ProxyRectangle => TextureTarget::Rectangle,
            _ => TextureTarget::CubeMap,
        }
    }

    pub(crate) fn face(self) -> usize {
        if self <= Self::NegativeZ { self as usize } else { 0 }
    }

    #[doc(hidden)]
    pub fn is_proxy(self) -> bool {
        self >= Self::Proxy1D
    }

    #[doc(hidden)]
    pub fn dimensions(self) -> usize {
        self.texture().dimensions()
    }

    pub(crate) fn check_dimensions(self, dimensions: usize) -> Result {
        ensure!(self.dimensions() == dimensions, InvalidEnum, "{self} has no {dimensions}D images");
        Ok(())
    }

    pub(crate) fn check_not_proxy(self) -> Result {
        ensure!(!self.is_proxy(), InvalidEnum, "{self} is a proxy, which has no texels");
        Ok(())
    }
}
