//! Framebuffer objects, renderbuffers and blits.

use super::*;
use ferrogl::{AttachmentPoint, ImageTarget};

pub unsafe fn gen_framebuffers(gl: &mut Context, n: i32, names: *mut u32) -> Result {
    // SAFETY: the array has room for `n` names.
    gl.gen_framebuffers(unsafe { slice_mut(names, size("n", n)?) }?)
}

pub unsafe fn delete_framebuffers(gl: &mut Context, n: i32, names: *const u32) -> Result {
    // SAFETY: the array holds `n` names.
    gl.delete_framebuffers(unsafe { slice(names, size("n", n)?) }?)
}

pub fn is_framebuffer(gl: &mut Context, name: u32) -> Result<u8> {
    gl.is_framebuffer(name).map(u8::from)
}

pub unsafe fn gen_renderbuffers(gl: &mut Context, n: i32, names: *mut u32) -> Result {
    // SAFETY: the array has room for `n` names.
    gl.gen_renderbuffers(unsafe { slice_mut(names, size("n", n)?) }?)
}

pub unsafe fn delete_renderbuffers(gl: &mut Context, n: i32, names: *const u32) -> Result {
    // SAFETY: the array holds `n` names.
    gl.delete_renderbuffers(unsafe { slice(names, size("n", n)?) }?)
}

pub fn is_renderbuffer(gl: &mut Context, name: u32) -> Result<u8> {
    gl.is_renderbuffer(name).map(u8::from)
}

pub fn bind_framebuffer(gl: &mut Context, target: u32, name: u32) -> Result {
    gl.bind_generated_framebuffer(target.try_into()?, name)
}

pub fn bind_framebuffer_ext(gl: &mut Context, target: u32, name: u32) -> Result {
    gl.bind_framebuffer(target.try_into()?, name)
}

pub fn bind_renderbuffer(gl: &mut Context, target: u32, name: u32) -> Result {
    only(target, GL_RENDERBUFFER)?;
    gl.bind_generated_renderbuffer(name)
}

pub fn bind_renderbuffer_ext(gl: &mut Context, target: u32, name: u32) -> Result {
    only(target, GL_RENDERBUFFER)?;
    gl.bind_renderbuffer(name)
}

pub fn renderbuffer_storage(gl: &mut Context, target: u32, format: u32, width: i32, height: i32) -> Result {
    renderbuffer_storage_multisample(gl, target, 0, format, width, height)
}

pub fn renderbuffer_storage_multisample(
    gl: &mut Context,
    target: u32,
    samples: i32,
    format: u32,
    width: i32,
    height: i32,
) -> Result {
    only(target, GL_RENDERBUFFER)?;
    let (format, size) = (format.try_into()?, [side("the width", width)?, side("the height", height)?]);
    gl.renderbuffer_storage(format, size, side("the number of samples", samples)?)
}

pub fn get_renderbuffer_parameter(gl: &mut Context, target: u32, name: u32, out: Out) -> Result {
    only(target, GL_RENDERBUFFER)?;
    out.write(gl.get_renderbuffer_parameter(name)?)
}

pub fn framebuffer_renderbuffer(gl: &mut Context, target: u32, point: u32, kind: u32, name: u32) -> Result {
    if name != 0 {
        only(kind, GL_RENDERBUFFER)?;
    }
    gl.framebuffer_renderbuffer(target.try_into()?, AttachmentPoint::of_constant(point)?, name)
}

/// The texture 0 detaches, and the arguments that describe its image then do not count.
fn attach_image(
    gl: &mut Context,
    dimensions: usize,
    target: u32,
    point: u32,
    image: u32,
    name: u32,
    level: i32,
    layer: i32,
) -> Result {
    let (target, point) = (target.try_into()?, AttachmentPoint::of_constant(point)?);
    if name == 0 {
        return gl.framebuffer_renderbuffer(target, point, 0);
    }
    let image = ImageTarget::try_from(image)?;
    let is_array = matches!(image, ImageTarget::Array1D | ImageTarget::Array2D | ImageTarget::MultisampleArray);
    ensure!(image.dimensions() == dimensions && !is_array, InvalidOperation, "{image} has no {dimensions}D images");
    gl.framebuffer_texture(target, point, image, name, side("the level", level)?, side("the layer", layer)?)
}

pub fn framebuffer_texture_1d(gl: &mut Context, target: u32, point: u32, image: u32, name: u32, level: i32) -> Result {
    attach_image(gl, 1, target, point, image, name, level, 0)
}

pub fn framebuffer_texture_2d(gl: &mut Context, target: u32, point: u32, image: u32, name: u32, level: i32) -> Result {
    attach_image(gl, 2, target, point, image, name, level, 0)
}

pub fn framebuffer_texture_3d(
    gl: &mut Context,
    target: u32,
    point: u32,
    image: u32,
    name: u32,
    level: i32,
    layer: i32,
) -> Result {
    attach_image(gl, 3, target, point, image, name, level, layer)
}

pub fn framebuffer_texture_layer(
    gl: &mut Context,
    target: u32,
    point: u32,
    name: u32,
    level: i32,
    layer: i32,
) -> Result {
    let (target, point) = (target.try_into()?, AttachmentPoint::of_constant(point)?);
    if name == 0 {
        return gl.framebuffer_renderbuffer(target, point, 0);
    }
    gl.framebuffer_texture_layer(target, point, name, side("the level", level)?, side("the layer", layer)?)
}

pub fn framebuffer_texture(gl: &mut Context, target: u32, point: u32, name: u32, level: i32) -> Result {
    let level = if name == 0 { 0 } else { side("the level", level)? };
    gl.framebuffer_texture_level(target.try_into()?, AttachmentPoint::of_constant(point)?, name, level)
}

pub unsafe fn invalidate_framebuffer(gl: &mut Context, target: u32, count: i32, points: *const u32) -> Result {
    // SAFETY: the array holds `count` attachment points.
    gl.invalidate_framebuffer(target.try_into()?, unsafe { slice(points, size("the count", count)?) }?)
}

pub unsafe fn invalidate_sub_framebuffer(
    gl: &mut Context,
    target: u32,
    count: i32,
    points: *const u32,
    _x: i32,
    _y: i32,
    width: i32,
    height: i32,
) -> Result {
    super::texture_image::sides([width, height])?;
    // SAFETY: the array holds `count` attachment points.
    unsafe { invalidate_framebuffer(gl, target, count, points) }
}

pub unsafe fn discard_framebuffer_ext(gl: &mut Context, target: u32, count: i32, points: *const u32) -> Result {
    only(target, GL_FRAMEBUFFER)?;
    // SAFETY: the array holds `count` attachment points.
    unsafe { invalidate_framebuffer(gl, target, count, points) }
}

pub fn get_framebuffer_attachment_parameter(gl: &mut Context, target: u32, point: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_framebuffer_attachment_parameter(target.try_into()?, point, name)?)
}

pub fn check_framebuffer_status(gl: &mut Context, target: u32) -> Result<u32> {
    gl.check_framebuffer_status(target.try_into()?).map(GlEnum::to_gl)
}

pub fn blit_framebuffer(
    gl: &mut Context,
    from_x0: i32,
    from_y0: i32,
    from_x1: i32,
    from_y1: i32,
    x0: i32,
    y0: i32,
    x1: i32,
    y1: i32,
    mask: u32,
    filter: u32,
) -> Result {
    let buffers = buffer_mask(mask)?;
    gl.blit_framebuffer([from_x0, from_y0, from_x1, from_y1], [x0, y0, x1, y1], buffers, filter.try_into()?)
}
