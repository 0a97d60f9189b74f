//! OpenGL ES's columns of the table. ES converts almost nothing, so it lists the pixels that each format takes.

use super::{Base, Component, InternalFormat, Naming, PixelFormat, PixelType};
use crate::prelude::*;
use ferrogl_raster::Number;

/// What ES allows with one internal format.
struct Row {
    internal: InternalFormat,
    format: PixelFormat,
    types: &'static [PixelType],
    /// The major version from which a texture can be asked to have it.
    texture_since: u8,
    /// The major version from which it can be drawn to.
    renderable_since: u8,
}

const NEVER: u8 = u8::MAX;

macro_rules! rows {
    ($($internal:ident: $format:ident [$($kind:ident),*], $texture_since:expr, $renderable_since:expr;)+) => {
        &[$(Row {
            internal: InternalFormat::$internal,
            format: PixelFormat::$format,
            types: &[$(PixelType::$kind),*],
            texture_since: $texture_since,
            renderable_since: $renderable_since,
        }),+]
    };
}

/// An unsized format with a float type stands for the first row that has both, as the extensions of ES 2.0 have it.
static ROWS: &[Row] = rows! {
    Alpha: Alpha [UnsignedByte], 1, NEVER;
    Luminance: Luminance [UnsignedByte], 1, NEVER;
    LuminanceAlpha: LuminanceAlpha [UnsignedByte], 1, NEVER;
    Red: Red [UnsignedByte], 2, 2;
    Rg: Rg [UnsignedByte], 2, 2;
    Rgb: Rgb [UnsignedByte, UnsignedShort565], 1, 1;
    Rgba: Rgba [UnsignedByte, UnsignedShort4444, UnsignedShort5551], 1, 1;
    Bgra: Bgra [UnsignedByte], 1, 1;
    Depth: DepthComponent [UnsignedShort, UnsignedInt], 2, 2;
    DepthStencil: DepthStencil [UnsignedInt248], 2, 2;

    Alpha32F: Alpha [Float], NEVER, NEVER;
    Alpha16F: Alpha [HalfFloatOes, HalfFloat], NEVER, NEVER;
    Luminance32F: Luminance [Float], NEVER, NEVER;
    Luminance16F: Luminance [HalfFloatOes, HalfFloat], NEVER, NEVER;
    LuminanceAlpha32F: LuminanceAlpha [Float], NEVER, NEVER;
    LuminanceAlpha16F: LuminanceAlpha [HalfFloatOes, HalfFloat], NEVER, NEVER;
    R32F: Red [Float], 3, 3;
    R16F: Red [HalfFloatOes, HalfFloat, Float], 3, 3;
    Rg32F: Rg [Float], 3, 3;
    Rg16F: Rg [HalfFloatOes, HalfFloat, Float], 3, 3;
    Rgb32F: Rgb [Float], 3, NEVER;
    Rgb16F: Rgb [HalfFloatOes, HalfFloat, Float], 3, NEVER;
    Rgba32F: Rgba [Float], 3, 3;
    Rgba16F: Rgba [HalfFloatOes, HalfFloat, Float], 3, 3;
    R11FG11FB10F: Rgb [UnsignedInt10F11F11FRev, HalfFloat, Float], 3, 3;
    Rgb9E5: Rgb [UnsignedInt5999Rev, HalfFloat, Float], 3, NEVER;

    R8: Red [UnsignedByte], 3, 2;
    Rg8: Rg [UnsignedByte], 3, 2;
    Rgb8: Rgb [UnsignedByte], 3, 1;
    Rgb565: Rgb [UnsignedShort565, UnsignedByte], 3, 1;
    Rgba8: Rgba [UnsignedByte], 3, 1;
    Rgba4: Rgba [UnsignedByte, UnsignedShort4444], 3, 1;
    Rgb5A1: Rgba [UnsignedByte, UnsignedShort5551, UnsignedInt2101010Rev], 3, 1;
    Rgb10A2: Rgba [UnsignedInt2101010Rev], 3, 3;
    Srgb8: Rgb [UnsignedByte], 3, NEVER;
    Srgb8Alpha8: Rgba [UnsignedByte], 3, 3;
    R8Snorm: Red [Byte], 3, NEVER;
    Rg8Snorm: Rg [Byte], 3, NEVER;
    Rgb8Snorm: Rgb [Byte], 3, NEVER;
    Rgba8Snorm: Rgba [Byte], 3, NEVER;

    R8I: RedInteger [Byte], 3, 3;
    R8Ui: RedInteger [UnsignedByte], 3, 3;
    R16I: RedInteger [Short], 3, 3;
    R16Ui: RedInteger [UnsignedShort], 3, 3;
    R32I: RedInteger [Int], 3, 3;
    R32Ui: RedInteger [UnsignedInt], 3, 3;
    Rg8I: RgInteger [Byte], 3, 3;
    Rg8Ui: RgInteger [UnsignedByte], 3, 3;
    Rg16I: RgInteger [Short], 3, 3;
    Rg16Ui: RgInteger [UnsignedShort], 3, 3;
    Rg32I: RgInteger [Int], 3, 3;
    Rg32Ui: RgInteger [UnsignedInt], 3, 3;
    Rgb8I: RgbInteger [Byte], 3, NEVER;
    Rgb8Ui: RgbInteger [UnsignedByte], 3, NEVER;
    Rgb16I: RgbInteger [Short], 3, NEVER;
    Rgb16Ui: RgbInteger [UnsignedShort], 3, NEVER;
    Rgb32I: RgbInteger [Int], 3, NEVER;
    Rgb32Ui: RgbInteger [UnsignedInt], 3, NEVER;
    Rgba8I: RgbaInteger [Byte], 3, 3;
    Rgba8Ui: RgbaInteger [UnsignedByte], 3, 3;
    Rgba16I: RgbaInteger [Short], 3, 3;
    Rgba16Ui: RgbaInteger [UnsignedShort], 3, 3;
    Rgba32I: RgbaInteger [Int], 3, 3;
    Rgba32Ui: RgbaInteger [UnsignedInt], 3, 3;
    Rgb10A2Ui: RgbaInteger [UnsignedInt2101010Rev], 3, 3;

    Depth16: DepthComponent [UnsignedShort, UnsignedInt], 3, 1;
    Depth24: DepthComponent [UnsignedInt], 3, 1;
    Depth32F: DepthComponent [Float], 3, 3;
    Depth24Stencil8: DepthStencil [UnsignedInt248], 3, 1;
    Depth32FStencil8: DepthStencil [Float32UnsignedInt248Rev], 3, 3;
    Stencil8: StencilIndex [], NEVER, 1;
};

fn row(internal: InternalFormat) -> Option<&'static Row> {
    ROWS.iter().find(|row| row.internal == internal)
}

/// Whether a texture can be asked to have this uncompressed format in the version `major`.
pub(crate) fn is_texture_format(internal: InternalFormat, major: u8) -> bool {
    row(internal).is_some_and(|row| row.texture_since <= major)
}

pub(crate) fn is_renderable(internal: InternalFormat, major: u8) -> bool {
    row(internal).is_some_and(|row| row.renderable_since <= major)
}

/// A format must be unsized, or both drawn to and filtered. Those of floats may stand for an unsized one.
pub(crate) fn can_derive_mipmaps(internal: InternalFormat) -> bool {
    let has_unsized_name = internal.naming() == Naming::Unsized
        || internal.number() == Number::Float && internal.packing().is_some()
        || internal.is_paletted();
    !internal.base().has_depth() && (has_unsized_name || is_renderable(internal, 3))
}

/// The format and type that hold an internal format's pixels as they are.
pub(crate) fn natural_pixels(internal: InternalFormat) -> Option<(PixelFormat, PixelType)> {
    let row = row(internal)?;
    Some((row.format, *row.types.iter().find(|&&kind| kind != PixelType::HalfFloatOes)?))
}

/// Refuses a format or a type that no row has.
pub(crate) fn check_enums(format: PixelFormat, kind: PixelType) -> Result {
    let textures = || ROWS.iter().filter(|row| !row.types.is_empty());
    ensure!(textures().any(|row| row.format == format), InvalidEnum, "{format} is not a pixel format of OpenGL ES");
    ensure!(textures().any(|row| row.types.contains(&kind)), InvalidEnum, "{kind} is not a pixel type of OpenGL ES");
    Ok(())
}

/// Whether an image in `internal` can take such pixels.
pub(crate) fn check_source(internal: InternalFormat, format: PixelFormat, kind: PixelType) -> Result {
    check_enums(format, kind)?;
    let suits = row(internal).is_some_and(|row| row.format == format && row.types.contains(&kind));
    ensure!(suits, InvalidOperation, "in OpenGL ES, {internal} cannot take pixels of {format} and {kind}");
    Ok(())
}

/// The format of an image that is asked to have `internal`, and is given such pixels.
pub(crate) fn effective(
    internal: InternalFormat,
    format: PixelFormat,
    kind: PixelType,
    major: u8,
) -> Result<InternalFormat> {
    let is_float = matches!(kind, PixelType::Float | PixelType::HalfFloat | PixelType::HalfFloatOes);
    let is_chosen_by_type =
        major >= 2 && is_float && internal.naming() == Naming::Unsized && !internal.base().has_depth();
    let by_type = ROWS.iter().find(|row| row.format.to_gl() == internal.to_gl() && row.types.contains(&kind));
    let effective = by_type.filter(|_| is_chosen_by_type).map_or(internal, |row| row.internal);
    check_source(effective, format, kind).map(|()| effective)
}

/// The pixels that `glReadPixels` gives from a buffer in this format, besides those that every such buffer gives.
pub(crate) fn preferred_read(internal: InternalFormat) -> (PixelFormat, PixelType) {
    match (internal.number(), natural_pixels(internal)) {
        (_, Some(natural)) => natural,
        (Number::Uint, _) => (PixelFormat::RgbaInteger, PixelType::UnsignedInt),
        (Number::Sint, _) => (PixelFormat::RgbaInteger, PixelType::Int),
        (Number::Float | Number::Snorm, _) => (PixelFormat::Rgba, PixelType::Float),
        (Number::Unorm | Number::Srgb, _) => (PixelFormat::Rgba, PixelType::UnsignedByte),
    }
}

/// What `GL_EXT_read_format_bgra` adds.
fn is_bgra_read(format: PixelFormat, kind: PixelType) -> bool {
    use PixelType::{UnsignedByte, UnsignedShort1555Rev, UnsignedShort4444Rev};
    format == PixelFormat::Bgra && matches!(kind, UnsignedByte | UnsignedShort4444Rev | UnsignedShort1555Rev)
}

pub(crate) fn check_readable_enums(format: PixelFormat, kind: PixelType) -> Result {
    let class = format.class();
    ensure!(!class.has_depth() && !class.has_stencil(), InvalidEnum, "OpenGL ES reads only colours, and not {format}");
    if is_bgra_read(format, kind) { Ok(()) } else { check_enums(format, kind) }
}

/// Whether `glReadPixels` gives such pixels from a buffer in `internal`.
pub(crate) fn check_readable(internal: InternalFormat, format: PixelFormat, kind: PixelType) -> Result {
    let is_usual = match (internal.number(), format, kind) {
        (Number::Uint, PixelFormat::RgbaInteger, PixelType::UnsignedInt)
        | (Number::Sint, PixelFormat::RgbaInteger, PixelType::Int)
        | (Number::Float, PixelFormat::Rgba, PixelType::Float)
        | (Number::Unorm, PixelFormat::Rgba, PixelType::UnsignedByte) => true,
        (number, ..) => number == Number::Unorm && is_bgra_read(format, kind),
    };
    let suits = is_usual || (format, kind) == preferred_read(internal);
    ensure!(suits, InvalidOperation, "in OpenGL ES, {internal} cannot be read as {format} and {kind}");
    Ok(())
}

/// Whether a texture in `to` can be copied from a buffer in `from`. A copy may drop components, but not convert them.
pub(crate) fn check_copy(from: InternalFormat, to: InternalFormat) -> Result {
    let has_components = (0..4).all(|channel| !to.base().keeps(channel) || from.base().keeps(channel));
    let is_color = !matches!(to.base(), Base::Depth | Base::DepthStencil) && to.packing().is_some();
    let is_alike = from.number() == to.number() && from.is_srgb() == to.is_srgb();
    let suits = has_components && is_color && is_alike;
    ensure!(suits, InvalidOperation, "in OpenGL ES, {from} cannot be copied to {to}");
    Ok(())
}

/// `glCopyTexImage` also needs a sized format to have the sizes of the buffer.
pub(crate) fn check_copy_sizes(from: InternalFormat, to: InternalFormat) -> Result {
    let differs = |component| to.bits(component) != 0 && to.bits(component) != from.bits(component);
    let suits = to.naming() != Naming::Sized || !Component::RGBA.into_iter().any(differs);
    ensure!(suits, InvalidOperation, "in OpenGL ES, the components of {to} must have the sizes of {from}");
    Ok(())
}
