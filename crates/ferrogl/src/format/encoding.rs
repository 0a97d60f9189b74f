//! The formats and types of pixels in the caller's memory, and which go together.

use crate::prelude::*;

gl_enum! {
    /// What each pixel in memory holds, and in which order.
    pub enum PixelFormat: "a pixel format" {
        ColorIndex = GL_COLOR_INDEX,
        StencilIndex = GL_STENCIL_INDEX,
        DepthComponent = GL_DEPTH_COMPONENT,
        DepthStencil = GL_DEPTH_STENCIL,
        Red = GL_RED,
        Green = GL_GREEN,
        Blue = GL_BLUE,
        Alpha = GL_ALPHA,
        Rgb = GL_RGB,
        Bgr = GL_BGR,
        Rgba = GL_RGBA,
        Bgra = GL_BGRA,
        Abgr = GL_ABGR_EXT,
        Luminance = GL_LUMINANCE,
        LuminanceAlpha = GL_LUMINANCE_ALPHA,
        Rg = GL_RG,
        RedInteger = GL_RED_INTEGER,
        GreenInteger = GL_GREEN_INTEGER,
        BlueInteger = GL_BLUE_INTEGER,
        AlphaInteger = GL_ALPHA_INTEGER,
        RgInteger = GL_RG_INTEGER,
        RgbInteger = GL_RGB_INTEGER,
        BgrInteger = GL_BGR_INTEGER,
        RgbaInteger = GL_RGBA_INTEGER,
        BgraInteger = GL_BGRA_INTEGER,
        LuminanceInteger = GL_LUMINANCE_INTEGER_EXT,
        LuminanceAlphaInteger = GL_LUMINANCE_ALPHA_INTEGER_EXT,
    }
}

gl_enum! {
    /// How the components of a pixel are stored. The packed types name their bit fields from the most significant
    /// one; the first component takes that field, or the least significant one in the `Rev` types.
    pub enum PixelType: "a pixel type" {
        Bitmap = GL_BITMAP,
        UnsignedByte = GL_UNSIGNED_BYTE,
        Byte = GL_BYTE,
        UnsignedShort = GL_UNSIGNED_SHORT,
        Short = GL_SHORT,
        UnsignedInt = GL_UNSIGNED_INT,
        Int = GL_INT,
        Float = GL_FLOAT,
        HalfFloat = GL_HALF_FLOAT,
        /// OpenGL ES 2.0's constant for the same.
        HalfFloatOes = GL_HALF_FLOAT_OES,
        UnsignedByte332 = GL_UNSIGNED_BYTE_3_3_2,
        UnsignedByte233Rev = GL_UNSIGNED_BYTE_2_3_3_REV,
        UnsignedShort565 = GL_UNSIGNED_SHORT_5_6_5,
        UnsignedShort565Rev = GL_UNSIGNED_SHORT_5_6_5_REV,
        UnsignedShort4444 = GL_UNSIGNED_SHORT_4_4_4_4,
        UnsignedShort4444Rev = GL_UNSIGNED_SHORT_4_4_4_4_REV,
        UnsignedShort5551 = GL_UNSIGNED_SHORT_5_5_5_1,
        UnsignedShort1555Rev = GL_UNSIGNED_SHORT_1_5_5_5_REV,
        UnsignedInt8888 = GL_UNSIGNED_INT_8_8_8_8,
        UnsignedInt8888Rev = GL_UNSIGNED_INT_8_8_8_8_REV,
        UnsignedInt1010102 = GL_UNSIGNED_INT_10_10_10_2,
        UnsignedInt2101010Rev = GL_UNSIGNED_INT_2_10_10_10_REV,
        UnsignedInt10F11F11FRev = GL_UNSIGNED_INT_10F_11F_11F_REV,
        UnsignedInt5999Rev = GL_UNSIGNED_INT_5_9_9_9_REV,
        UnsignedInt248 = GL_UNSIGNED_INT_24_8,
        Float32UnsignedInt248Rev = GL_FLOAT_32_UNSIGNED_INT_24_8_REV,
    }
}

/// The kind of value that a format carries, which decides its way through the pixel path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PixelClass {
    Color,
    /// Colours whose components are whole numbers. No pixel transfer applies to them.
    Integer,
    Index,
    Depth,
    Stencil,
    DepthStencil,
}

impl PixelClass {
    pub fn has_depth(self) -> bool {
        matches!(self, Self::Depth | Self::DepthStencil)
    }

    pub fn has_stencil(self) -> bool {
        matches!(self, Self::Stencil | Self::DepthStencil)
    }

    /// A colour index or a stencil index.
    pub fn has_index(self) -> bool {
        self == Self::Index || self.has_stencil()
    }
}

impl PixelFormat {
    /// Whether its components are whole numbers, which are never scaled.
    pub fn is_integer(self) -> bool {
        self >= Self::RedInteger
    }

    pub(crate) fn class(self) -> PixelClass {
        match self {
            Self::ColorIndex => PixelClass::Index,
            Self::StencilIndex => PixelClass::Stencil,
            Self::DepthComponent => PixelClass::Depth,
            Self::DepthStencil => PixelClass::DepthStencil,
            _ if self.is_integer() => PixelClass::Integer,
            _ => PixelClass::Color,
        }
    }

    /// The place in an RGBA colour of each stored component. Luminance counts as red.
    pub(crate) fn channels(self) -> &'static [usize] {
        match self {
            Self::Green | Self::GreenInteger => &[1],
            Self::Blue | Self::BlueInteger => &[2],
            Self::Alpha | Self::AlphaInteger => &[3],
            Self::Rg | Self::RgInteger => &[0, 1],
            Self::Rgb | Self::RgbInteger => &[0, 1, 2],
            Self::Bgr | Self::BgrInteger => &[2, 1, 0],
            Self::Rgba | Self::RgbaInteger => &[0, 1, 2, 3],
            Self::Bgra | Self::BgraInteger => &[2, 1, 0, 3],
            Self::Abgr => &[3, 2, 1, 0],
            Self::LuminanceAlpha | Self::LuminanceAlphaInteger => &[0, 3],
            _ => &[0],
        }
    }

    pub(crate) fn is_luminance(self) -> bool {
        matches!(self, Self::Luminance | Self::LuminanceAlpha | Self::LuminanceInteger | Self::LuminanceAlphaInteger)
    }
}

/// One component of a packed pixel.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub shift: u8,
    pub bits: u8,
}

impl Field {
    pub fn max(self) -> u32 {
        (1 << self.bits) - 1
    }
}

macro_rules! fields {
    ($($bits:literal at $shift:literal),*) => { &[$(Field { shift: $shift, bits: $bits }),*] };
}

impl PixelType {
    /// The bit fields of a packed colour type, in the order of the format's components. Empty for other types.
    pub(crate) fn fields(self) -> &'static [Field] {
        match self {
            Self::UnsignedByte332 => fields![3 at 5, 3 at 2, 2 at 0],
            Self::UnsignedByte233Rev => fields![3 at 0, 3 at 3, 2 at 6],
            Self::UnsignedShort565 => fields![5 at 11, 6 at 5, 5 at 0],
            Self::UnsignedShort565Rev => fields![5 at 0, 6 at 5, 5 at 11],
            Self::UnsignedShort4444 => fields![4 at 12, 4 at 8, 4 at 4, 4 at 0],
            Self::UnsignedShort4444Rev => fields![4 at 0, 4 at 4, 4 at 8, 4 at 12],
            Self::UnsignedShort5551 => fields![5 at 11, 5 at 6, 5 at 1, 1 at 0],
            Self::UnsignedShort1555Rev => fields![5 at 0, 5 at 5, 5 at 10, 1 at 15],
            Self::UnsignedInt8888 => fields![8 at 24, 8 at 16, 8 at 8, 8 at 0],
            Self::UnsignedInt8888Rev => fields![8 at 0, 8 at 8, 8 at 16, 8 at 24],
            Self::UnsignedInt1010102 => fields![10 at 22, 10 at 12, 10 at 2, 2 at 0],
            Self::UnsignedInt2101010Rev => fields![10 at 0, 10 at 10, 10 at 20, 2 at 30],
            Self::UnsignedInt10F11F11FRev => fields![11 at 0, 11 at 11, 10 at 22],
            Self::UnsignedInt5999Rev => fields![9 at 0, 9 at 9, 9 at 18],
            _ => &[],
        }
    }

    /// Whether it holds floats of fewer than 32 bits.
    pub(crate) fn is_small_float(self) -> bool {
        matches!(self, Self::HalfFloat | Self::HalfFloatOes | Self::UnsignedInt10F11F11FRev | Self::UnsignedInt5999Rev)
    }

    pub(crate) fn is_packed_color(self) -> bool {
        !self.fields().is_empty()
    }

    /// The size of the unit that byte swapping reverses.
    pub(crate) fn element_bytes(self) -> usize {
        use PixelType::*;
        match self {
            Bitmap | UnsignedByte | Byte | UnsignedByte332 | UnsignedByte233Rev => 1,
            UnsignedShort | Short | UnsignedShort565 | UnsignedShort565Rev | UnsignedShort4444
            | UnsignedShort4444Rev | UnsignedShort5551 | UnsignedShort1555Rev | HalfFloat | HalfFloatOes => 2,
            _ => 4,
        }
    }

    fn is_depth_stencil(self) -> bool {
        matches!(self, Self::UnsignedInt248 | Self::Float32UnsignedInt248Rev)
    }
}

/// A format and a type that may be used together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Encoding {
    format: PixelFormat,
    kind: PixelType,
}

impl Encoding {
    pub const RGBA8: Self = Self { format: PixelFormat::Rgba, kind: PixelType::UnsignedByte };
    pub const STENCIL8: Self = Self { format: PixelFormat::StencilIndex, kind: PixelType::UnsignedByte };
    pub const RGBA16: Self = Self { format: PixelFormat::Rgba, kind: PixelType::UnsignedShort };
    pub const RGBA_FLOAT: Self = Self { format: PixelFormat::Rgba, kind: PixelType::Float };
    pub const RGBA_INT: Self = Self { format: PixelFormat::RgbaInteger, kind: PixelType::Int };
    pub const RGBA_UINT: Self = Self { format: PixelFormat::RgbaInteger, kind: PixelType::UnsignedInt };

    pub fn new(format: PixelFormat, kind: PixelType) -> Result<Self> {
        let class = format.class();
        ensure!(
            kind != PixelType::Bitmap || matches!(class, PixelClass::Index | PixelClass::Stencil),
            InvalidEnum,
            "GL_BITMAP holds colour or stencil indices, not {format}"
        );
        ensure!(
            class != PixelClass::DepthStencil || kind.is_depth_stencil(),
            InvalidEnum,
            "GL_DEPTH_STENCIL needs a packed depth-stencil type, not {kind}"
        );
        ensure!(
            class != PixelClass::Integer || !matches!(kind, PixelType::Float | PixelType::HalfFloat),
            InvalidEnum,
            "{format} needs a type of integers, not {kind}"
        );
        let fits = match kind.fields().len() {
            3 => format == PixelFormat::Rgb || format == PixelFormat::RgbInteger && !kind.is_small_float(),
            4 => format.channels().len() == 4,
            _ => !kind.is_depth_stencil() || class == PixelClass::DepthStencil,
        };
        ensure!(fits, InvalidOperation, "the fields of {kind} are not the components of {format}");
        Ok(Self { format, kind })
    }

    /// The encoding that loses nothing of a class's values between two stages of the pixel path.
    pub fn widest(class: PixelClass) -> Self {
        let (format, kind) = match class {
            PixelClass::Color => return Self::RGBA_FLOAT,
            PixelClass::Integer => return Self::RGBA_INT,
            PixelClass::Index => (PixelFormat::ColorIndex, PixelType::UnsignedInt),
            PixelClass::Stencil => (PixelFormat::StencilIndex, PixelType::UnsignedInt),
            PixelClass::Depth => (PixelFormat::DepthComponent, PixelType::Float),
            PixelClass::DepthStencil => (PixelFormat::DepthStencil, PixelType::Float32UnsignedInt248Rev),
        };
        Self { format, kind }
    }

    pub fn format(self) -> PixelFormat {
        self.format
    }

    pub fn kind(self) -> PixelType {
        self.kind
    }

    pub fn class(self) -> PixelClass {
        self.format.class()
    }

    pub fn pixel_bits(self) -> usize {
        match self.kind {
            PixelType::Bitmap => 1,
            PixelType::Float32UnsignedInt248Rev => 64,
            kind if kind.fields().is_empty() => 8 * kind.element_bytes() * self.format.channels().len(),
            kind => 8 * kind.element_bytes(),
        }
    }
}
