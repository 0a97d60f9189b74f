//! Texture images that come and go as pixels.

use super::*;
use crate::gl::pixel_data::{destination, source};
use ferrogl::internal::Extent;
use ferrogl::{ImageTarget, InternalFormat, PixelData, Pixels};

pub(super) fn sides<const N: usize>(size: [i32; N]) -> Result<[u32; N]> {
    for (what, value) in ["the width", "the height", "the depth"].into_iter().zip(size) {
        side(what, value)?;
    }
    Ok(size.map(i32::cast_unsigned))
}

pub(super) fn has_border(border: i32) -> Result<bool> {
    ensure!(matches!(border, 0 | 1), InvalidValue, "the border is {border}, but must be 0 or 1");
    Ok(border == 1)
}

/// Runs a command that may be for a proxy.
pub(super) fn on_target(target: u32, command: impl FnOnce(ImageTarget) -> Result) -> Result {
    let target = ImageTarget::try_from(target)?;
    for_proxy_if(target.is_proxy(), || command(target))
}

unsafe fn tex_image<const N: usize>(
    gl: &mut Context,
    target: u32,
    level: i32,
    internal: i32,
    size: [i32; N],
    border: i32,
    [format, kind]: [u32; 2],
    pixels: *const c_void,
) -> Result {
    on_target(target, |target| {
        let (level, size, border) = (side("the level", level)?, sides(size)?, has_border(border)?);
        // This argument is a number, so a wrong one is an invalid value.
        let internal = gl
            .check_constant(internal as u32)
            .and_then(|()| InternalFormat::try_from(internal as u32))
            .map_err(|error| gl_error!(InvalidValue, "{error}"))?;
        let pixels =
            if target.is_proxy() || pixels.is_null() && !gl.has_pixel_buffer(ferrogl::internal::Direction::Unpack) {
                Pixels { format: format.try_into()?, kind: kind.try_into()?, data: PixelData::Absent }
            } else {
                // SAFETY: `pixels` leads to an image of this size, as the unpack modes lay it out.
                unsafe { source(gl, format, kind, Extent::with_sides(size), pixels) }?
            };
        gl.tex_image(target, level, internal, size, border, pixels)
    })
}

unsafe fn tex_sub_image<const N: usize>(
    gl: &mut Context,
    target: u32,
    level: i32,
    offset: [i32; N],
    size: [i32; N],
    [format, kind]: [u32; 2],
    pixels: *const c_void,
) -> Result {
    let (target, level, size) = (target.try_into()?, side("the level", level)?, sides(size)?);
    // SAFETY: `pixels` leads to an image of this size, as the unpack modes lay it out.
    let pixels = unsafe { source(gl, format, kind, Extent::with_sides(size), pixels) }?;
    gl.tex_sub_image(target, level, offset, size, pixels)
}

pub unsafe fn get_tex_image(
    gl: &mut Context,
    target: u32,
    level: i32,
    format: u32,
    kind: u32,
    pixels: *mut c_void,
) -> Result {
    let (target, level) = (target.try_into()?, side("the level", level)?);
    // SAFETY: the memory has room for the level, as the pack modes lay it out.
    let pixels = unsafe { destination(gl, format, kind, gl.tex_image_extent(target, level)?, pixels) }?;
    gl.get_tex_image(target, level, pixels)
}

pub unsafe fn tex_image_1d(
    gl: &mut Context,
    target: u32,
    level: i32,
    internal: i32,
    width: i32,
    border: i32,
    format: u32,
    kind: u32,
    pixels: *const c_void,
) -> Result {
    // SAFETY: `pixels` leads to an image of this size, as the unpack modes lay it out.
    unsafe { tex_image(gl, target, level, internal, [width], border, [format, kind], pixels) }
}

pub unsafe fn tex_image_2d(
    gl: &mut Context,
    target: u32,
    level: i32,
    internal: i32,
    width: i32,
    height: i32,
    border: i32,
    format: u32,
    kind: u32,
    pixels: *const c_void,
) -> Result {
    // SAFETY: `pixels` leads to an image of this size, as the unpack modes lay it out.
    unsafe { tex_image(gl, target, level, internal, [width, height], border, [format, kind], pixels) }
}

pub unsafe fn tex_image_3d(
    gl: &mut Context,
    target: u32,
    level: i32,
    internal: i32,
    width: i32,
    height: i32,
    depth: i32,
    border: i32,
    format: u32,
    kind: u32,
    pixels: *const c_void,
) -> Result {
    // SAFETY: `pixels` leads to an image of this size, as the unpack modes lay it out.
    unsafe { tex_image(gl, target, level, internal, [width, height, depth], border, [format, kind], pixels) }
}

pub unsafe fn tex_sub_image_1d(
    gl: &mut Context,
    target: u32,
    level: i32,
    x: i32,
    width: i32,
    format: u32,
    kind: u32,
    pixels: *const c_void,
) -> Result {
    // SAFETY: `pixels` leads to an image of this size, as the unpack modes lay it out.
    unsafe { tex_sub_image(gl, target, level, [x], [width], [format, kind], pixels) }
}

pub unsafe fn tex_sub_image_2d(
    gl: &mut Context,
    target: u32,
    level: i32,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    format: u32,
    kind: u32,
    pixels: *const c_void,
) -> Result {
    // SAFETY: `pixels` leads to an image of this size, as the unpack modes lay it out.
    unsafe { tex_sub_image(gl, target, level, [x, y], [width, height], [format, kind], pixels) }
}

pub unsafe fn tex_sub_image_3d(
    gl: &mut Context,
    target: u32,
    level: i32,
    x: i32,
    y: i32,
    z: i32,
    width: i32,
    height: i32,
    depth: i32,
    format: u32,
    kind: u32,
    pixels: *const c_void,
) -> Result {
    // SAFETY: `pixels` leads to an image of this size, as the unpack modes lay it out.
    unsafe { tex_sub_image(gl, target, level, [x, y, z], [width, height, depth], [format, kind], pixels) }
}
