//! What follows from a row of the table: sizes, types, and the renderer's formats.

use super::{Base, Codec, InternalFormat, Naming, Storage, es};
use crate::prelude::*;
use crate::{Api, Profile};
use ferrogl_raster::{Number, Packing, SurfaceFormat, TexelFormat};

/// One component of an internal format, for size queries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Component {
    Red,
    Green,
    Blue,
    Alpha,
    Luminance,
    Intensity,
    Index,
    Depth,
    Stencil,
}

impl Component {
    pub const RGBA: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Alpha];

    fn is_in(self, base: Base) -> bool {
        match self {
            Self::Red | Self::Green | Self::Blue => base.keeps(self.channel()) && !base.is_gray(),
            Self::Alpha => base.keeps(self.channel()),
            Self::Luminance => matches!(base, Base::Luminance | Base::LuminanceAlpha),
            Self::Intensity => base == Base::Intensity,
            Self::Index => base == Base::Index,
            Self::Depth => base.has_depth(),
            Self::Stencil => base.has_stencil(),
        }
    }

    /// The channel in which it is stored.
    fn channel(self) -> usize {
        match self {
            Self::Green => 1,
            Self::Blue => 2,
            Self::Alpha => 3,
            _ => 0,
        }
    }
}

impl InternalFormat {
    /// The unsized name of the base format.
    fn base_name(self) -> Self {
        match self.base() {
            Base::Alpha => Self::Alpha,
            Base::Luminance => Self::Luminance,
            Base::LuminanceAlpha => Self::LuminanceAlpha,
            Base::Intensity => Self::Intensity,
            Base::Red => Self::Red,
            Base::Rg => Self::Rg,
            Base::Rgb => Self::Rgb,
            Base::Rgba => Self::Rgba,
            Base::Index | Base::Depth | Base::DepthStencil | Base::Stencil => self,
        }
    }

    /// What `GL_TEXTURE_INTERNAL_FORMAT` says of an image in this format.
    pub(crate) fn reported(self) -> Self {
        if self.naming() == Naming::Generic { self.base_name() } else { self }
    }

    /// The same for all the names that count as one format in a texture's completeness.
    pub(crate) fn canonical(self) -> Self {
        let is_alias = matches!(self.naming(), Naming::Count | Naming::Generic) && !self.is_srgb();
        if is_alias { self.base_name() } else { self }
    }

    /// The format of an image that was asked to have this one. One that stays uncompressed has a generic format.
    pub(crate) fn stored(self, can_compress: bool) -> Self {
        match self {
            Self::CompressedRgb if can_compress => Self::RgbDxt1,
            Self::CompressedRgba if can_compress => Self::RgbaDxt5,
            Self::CompressedSrgb if can_compress => Self::SrgbDxt1,
            Self::CompressedSrgbAlpha if can_compress => Self::SrgbAlphaDxt5,
            _ if can_compress => self,
            Self::RgbDxt1 => Self::CompressedRgb,
            Self::RgbaDxt1 | Self::RgbaDxt3 | Self::RgbaDxt5 => Self::CompressedRgba,
            Self::SrgbDxt1 => Self::CompressedSrgb,
            Self::SrgbAlphaDxt1 | Self::SrgbAlphaDxt3 | Self::SrgbAlphaDxt5 => Self::CompressedSrgbAlpha,
            _ => self,
        }
    }

    pub(crate) fn codec(self) -> Option<Codec> {
        match self.storage() {
            Storage::Blocks(codec) | Storage::SrgbBlocks(codec) => Some(codec),
            _ => None,
        }
    }

    /// Whether an image can only be given whole, and compressed.
    pub(crate) fn is_write_once(self) -> bool {
        self == Self::RgbEtc1 || self.is_paletted()
    }

    /// Whether it is one of OpenGL ES's formats whose data start with a palette.
    pub fn is_paletted(self) -> bool {
        matches!(self.storage(), Storage::Paletted(..))
    }

    /// Whether `GL_COMPRESSED_TEXTURE_FORMATS` has it. The extensions keep off what suits only some pictures.
    pub(crate) fn is_listed_as_compressed(self) -> bool {
        use Codec::*;
        match self.codec() {
            Some(Dxt1 | Dxt3 | Dxt5) => !self.is_srgb(),
            Some(Dxt1Alpha | Rgtc1 | SignedRgtc1 | Rgtc2 | SignedRgtc2) => false,
            Some(_) => true,
            None => self.is_paletted(),
        }
    }

    /// Whether every value lies on an even scale between two ends.
    pub(crate) fn is_fixed_point(self) -> bool {
        matches!(self.number(), Number::Unorm | Number::Snorm)
    }

    pub(crate) fn is_srgb(self) -> bool {
        matches!(self.storage(), Storage::Srgb | Storage::SrgbBlocks(_))
    }

    /// The kind of number in its colours or depths.
    pub(crate) fn number(self) -> Number {
        match self.texel_format() {
            TexelFormat::Packed(packing) => packing.number,
            _ if self.storage() == Storage::FloatDepth => Number::Float,
            _ => Number::Unorm,
        }
    }

    pub(crate) fn is_integer(self) -> bool {
        matches!(self.number(), Number::Uint | Number::Sint)
    }

    /// Whether each of red, green, blue and alpha can be negative.
    pub(crate) fn signed_channels(self) -> [bool; 4] {
        let is_signed =
            matches!(self.number(), Number::Snorm | Number::Float | Number::Sint) && self != Self::R11FG11FB10F;
        let is_grey = matches!(self.base(), Base::Luminance | Base::LuminanceAlpha);
        let has = |component| is_grey && component != Component::Alpha || self.attachment_bits(component) > 0;
        Component::RGBA.map(|component| is_signed && has(component))
    }

    /// What the queries of a component's type report.
    pub(crate) fn component_type(self) -> u32 {
        match self.number() {
            Number::Unorm | Number::Srgb => GL_UNSIGNED_NORMALIZED,
            Number::Snorm => GL_SIGNED_NORMALIZED,
            Number::Float => GL_FLOAT,
            Number::Uint => GL_UNSIGNED_INT,
            Number::Sint => GL_INT,
        }
    }

    /// The bits of a depth, unless it is a float.
    pub(crate) fn fixed_depth_bits(self) -> Option<u8> {
        match self.storage() {
            Storage::FixedDepth(bits) => Some(bits),
            _ => None,
        }
    }

    /// The stored components of a plain colour format, with nothing expanded.
    pub(crate) fn packing(self) -> Option<Packing> {
        let each = |number, bits| Some(Packing { number, bits: self.base().channel_bits(bits) });
        match self.storage() {
            Storage::Bytes | Storage::Srgb => each(Number::Unorm, 8),
            Storage::Shorts => each(Number::Unorm, 16),
            Storage::Each(number, bits) => each(number, bits),
            Storage::Fields(number, bits) => Some(Packing { number, bits }),
            _ => None,
        }
    }

    pub(crate) fn texel_format(self) -> TexelFormat {
        let packed = |number, bits| TexelFormat::Packed(Packing { number, bits });
        match self.storage() {
            Storage::Bytes | Storage::Srgb | Storage::Paletted(..) | Storage::Indices(_) | Storage::Stencil => {
                TexelFormat::Rgba8
            }
            Storage::Shorts => TexelFormat::Rgba16,
            Storage::Each(number, bits) => packed(number, self.base().channel_bits(bits)),
            Storage::Fields(number, bits) => packed(number, bits),
            Storage::SharedExponent => packed(Number::Float, self.base().channel_bits(16)),
            Storage::Blocks(codec) | Storage::SrgbBlocks(codec) => codec.texel_format(),
            Storage::FixedDepth(_) | Storage::FloatDepth => TexelFormat::Depth,
        }
    }

    /// The resolution of a component, or 0 if the format lacks it.
    pub(crate) fn bits(self, component: Component) -> u8 {
        match self.storage() {
            _ if !component.is_in(self.base()) => 0,
            _ if component == Component::Stencil => 8,
            Storage::Bytes | Storage::Srgb | Storage::Paletted(..) | Storage::Stencil => 8,
            Storage::Shorts => 16,
            Storage::Each(_, bits) | Storage::Indices(bits) | Storage::FixedDepth(bits) => bits,
            Storage::Fields(_, bits) => bits[component.channel()],
            Storage::SharedExponent => 9,
            Storage::Blocks(codec) | Storage::SrgbBlocks(codec) => codec.resolution()[component.channel()],
            Storage::FloatDepth => 32,
        }
    }

    /// [`Self::bits`] as a framebuffer has them, where luminance and intensity are red.
    pub(crate) fn attachment_bits(self, component: Component) -> u8 {
        match (component, self.base()) {
            (Component::Red, Base::Luminance | Base::LuminanceAlpha) => self.bits(Component::Luminance),
            (Component::Red, Base::Intensity) => self.bits(Component::Intensity),
            _ => self.bits(component),
        }
    }

    /// Whether the core profile lacks it.
    pub(crate) fn is_legacy(self) -> bool {
        self.base().is_legacy() || self.naming() == Naming::Count
    }

    /// Whether a texture of this API can be asked to have it.
    pub(crate) fn is_texture_format(self, api: Api) -> bool {
        match api.profile {
            Profile::Es => es::is_texture_format(self, api.version.major),
            Profile::Core if self.is_legacy() => false,
            _ if self.base() == Base::Red && api.version.major < 2 => false,
            _ => self.base() != Base::Stencil && self != Self::Bgra && !self.is_write_once(),
        }
    }

    /// Whether this API lets a framebuffer object hold it, as colours, depths or stencil values.
    pub(crate) fn is_renderable(self, api: Api) -> bool {
        let base = self.base();
        match api.profile {
            Profile::Es => es::is_renderable(self, api.version.major),
            _ if base.has_depth() || base.has_stencil() => true,
            _ => self.packing().is_some() && self.is_texture_format(api) && self.naming() != Naming::Generic,
        }
    }

    /// The layout of a buffer texture in this format, if it may have it.
    pub(crate) fn buffer_packing(self) -> Option<Packing> {
        use InternalFormat::*;
        let suits = match self.storage() {
            Storage::Each(number, _) => {
                number != Number::Snorm && self.base() != Base::Rgb && self.naming() == Naming::Sized
            }
            _ => matches!(
                self,
                Alpha8
                    | Alpha16
                    | Luminance8
                    | Luminance16
                    | Luminance8Alpha8
                    | Luminance16Alpha16
                    | Intensity8
                    | Intensity16
                    | Rg8
                    | Rgba8
                    | Rgba16
            ),
        };
        self.packing().filter(|_| suits)
    }

    /// The surface that takes the colours or depths drawn to it, if the renderer has one.
    pub(crate) fn surface_format(self) -> Option<SurfaceFormat> {
        match (self.storage(), self.base()) {
            (Storage::FixedDepth(_) | Storage::FloatDepth, _) => {
                Some(SurfaceFormat::Depth { bits: self.fixed_depth_bits() })
            }
            // Blending would need the one stored value as both colour and alpha.
            (_, Base::Intensity) => None,
            (Storage::Bytes | Storage::Srgb | Storage::Each(Number::Unorm, 8), base) => {
                Some(SurfaceFormat::Color { bits: base.channel_bits(8) })
            }
            (Storage::Shorts, base @ (Base::Rgb | Base::Rgba)) => {
                Some(SurfaceFormat::DeepColor { alpha: base.has_alpha() })
            }
            _ => self.packing().map(SurfaceFormat::Packed),
        }
    }
}
