use super::*;
use ferrogl::ImageTarget;

pub unsafe fn gen_framebuffers(gl: &mut Context, n: i32, names: *mut u32) -> Result {
    // SAFETY: the caller's promise.
    gl.gen_framebuffers(unsafe { slice_mut(names, size("n", n)?) }?)
}

pub unsafe fn delete_framebuffers(gl: &mut Context, n: i32, names: *const u32) -> Result {
    // SAFETY: the caller's promise.
    gl.delete_framebuffers(unsafe { slice(names, size("n", n)?) }?)
}

pub fn is_framebuffer(gl: &mut Context, name: u32) -> Result<u8> {
    gl.is_framebuffer(name).map(u8::from)
}

pub unsafe fn gen_renderbuffers(gl: &mut Context, n: i32, names: *mut u32) -> Result {
    // SAFETY: the caller's promise.
    gl.gen_renderbuffers(unsafe { slice_mut(names, size("n", n)?) }?)
}

pub unsafe fn delete_renderbuffers(gl: &mut Context, n: i32, names: *const u32) -> Result {
    // SAFETY: the caller's promise.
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
    gl.framebuffer_renderbuffer(target.try_into()?, point.try_into()?, name)
}

/// The texture 0 detaches, and the arguments that describe its image then do not count.
fn framebuffer_texture(
    gl: &mut Context,
    dimensions: usize,
    target: u32,
    point: u32,
    image: u32,
    name: u32,
    level: i32,
    layer: i32,
) -> Result {
    let (target, point) = (target.try_into()?, point.try_into()?);
    if name == 0 {
        return gl.framebuffer_renderbuffer(target, point, 0);
    }
    let image = ImageTarget::try_from(image)?;
    ensure!(image.dimensions() == dimensions, InvalidOperation, "{image} has no {dimensions}D images");
    gl.framebuffer_texture(target, point, image, name, side("the level", level)?, side("the layer", layer)?)
}

pub fn framebuffer_texture_1d(gl: &mut Context, target: u32, point: u32, image: u32, name: u32, level: i32) -> Result {
    framebuffer_texture(gl, 1, target, point, image, name, level, 0)
}

pub fn framebuffer_texture_2d(gl: &mut Context, target: u32, point: u32, image: u32, name: u32, level: i32) -> Result {
    framebuffer_texture(gl, 2, target, point, image, name, level, 0)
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
    framebuffer_texture(gl, 3, target, point, image, name, level, layer)
}

pub fn framebuffer_texture_layer(
    gl: &mut Context,
    target: u32,
    point: u32,
    name: u32,
    level: i32,
    layer: i32,
) -> Result {
    framebuffer_texture(gl, 3, target, point, GL_TEXTURE_3D, name, level, layer)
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
