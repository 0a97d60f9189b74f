//! What the tests of textures and framebuffer objects share.

use ferrogl::*;

pub const PLANE: TextureTarget = TextureTarget::Texture2D;
pub const IMAGE: ImageTarget = ImageTarget::Texture2D;
pub const NO_PIXELS: Pixels =
    Pixels { format: PixelFormat::Rgba, kind: PixelType::UnsignedByte, data: PixelData::Absent };
pub const NO_DEPTHS: Pixels =
    Pixels { format: PixelFormat::DepthComponent, kind: PixelType::Float, data: PixelData::Absent };

pub fn set_all(gl: &mut Context, target: TextureTarget, params: &[TexParam]) -> Result {
    params.iter().try_for_each(|param| gl.tex_parameter(target, *param))
}

/// Gives the bound 2D texture an image, and makes it replace the fragments' colours unfiltered.
pub fn show(gl: &mut Context, format: InternalFormat, size: [u32; 2], pixels: Pixels) -> Result {
    gl.tex_image(IMAGE, 0, format, size, false, pixels)?;
    set_all(gl, PLANE, &[TexParam::MinFilter(MinFilter::Nearest), TexParam::MagFilter(Filter::Nearest)])?;
    gl.tex_env(TexEnvParam::Mode(TexEnvMode::Replace))?;
    gl.enable(Capability::Texture2D)
}

/// Fills the viewport, with texture coordinates from a function of x and y, which run from 0 to 1.
pub fn cover_with(gl: &mut Context, coords: impl Fn(f32, f32) -> [f32; 4]) -> Result {
    gl.begin(Primitive::Quads)?;
    for [x, y] in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] {
        gl.tex_coord(coords(x, y))?;
        gl.vertex([2.0 * x - 1.0, 2.0 * y - 1.0])?;
    }
    gl.end()
}

pub fn cover(gl: &mut Context) -> Result {
    cover_with(gl, |s, t| [s, t, 0.0, 1.0])
}

/// Covers the drawable and reads it.
pub fn drawn(gl: &mut Context) -> Result<Vec<[u8; 4]>> {
    cover(gl)?;
    crate::picture::colors(gl)
}

pub fn level_value(gl: &Context, target: ImageTarget, level: u32, name: u32) -> i32 {
    first(gl.get_tex_level_parameter(target, level, name))
}

#[track_caller]
pub fn first(value: Result<Value>) -> i32 {
    value.unwrap().integers().next().unwrap()
}

pub fn texels_as<T: bytemuck::Pod>(
    gl: &mut Context,
    target: ImageTarget,
    level: u32,
    format: PixelFormat,
    kind: PixelType,
) -> Result<Vec<T>> {
    let sides = [consts::GL_TEXTURE_WIDTH, consts::GL_TEXTURE_HEIGHT, consts::GL_TEXTURE_DEPTH];
    let mut texels =
        vec![T::zeroed(); sides.map(|side| level_value(gl, target, level, side) as usize).iter().product()];
    gl.get_tex_image(target, level, PixelsMut::new(format, kind, &mut texels))?;
    Ok(texels)
}

pub fn texels(gl: &mut Context, target: ImageTarget, level: u32) -> Result<Vec<[u8; 4]>> {
    texels_as(gl, target, level, PixelFormat::Rgba, PixelType::UnsignedByte)
}

pub fn random_texels(random: &mut crate::support::Random, count: usize) -> Vec<[u8; 4]> {
    (0..count).map(|_| (random.bits() as u32).to_le_bytes()).collect()
}

pub fn unit_color(color: [u8; 4]) -> [f64; 4] {
    color.map(|component| f64::from(component) / 255.0)
}

pub fn is_near(found: [u8; 4], expected: [f64; 4], steps: f64) -> bool {
    found.iter().zip(expected).all(|(&found, expected)| (f64::from(found) - 255.0 * expected).abs() <= steps)
}

pub const BASE_FORMATS: [InternalFormat; 6] = [
    InternalFormat::Alpha,
    InternalFormat::Luminance,
    InternalFormat::LuminanceAlpha,
    InternalFormat::Intensity,
    InternalFormat::Rgb,
    InternalFormat::Rgba,
];

/// Tables 3.15 and 3.21: the colour that sampling gives for an RGBA value stored in a base format.
pub fn source_color(format: InternalFormat, [r, g, b, a]: [f64; 4]) -> [f64; 4] {
    match format {
        InternalFormat::Alpha => [0.0, 0.0, 0.0, a],
        InternalFormat::Luminance => [r, r, r, 1.0],
        InternalFormat::LuminanceAlpha => [r, r, r, a],
        InternalFormat::Intensity => [r; 4],
        InternalFormat::Rgb => [r, g, b, 1.0],
        _ => [r, g, b, a],
    }
}
