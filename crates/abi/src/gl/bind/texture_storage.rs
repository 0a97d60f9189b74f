//! The commands that pass no texels: immutable, multisample and buffer storage, and invalidation.

use super::texture_image::sides;
use super::*;
use ferrogl::ImageTarget;

fn tex_storage<const N: usize>(gl: &mut Context, target: u32, levels: i32, format: u32, size: [i32; N]) -> Result {
    let (levels, format, size) = (side("the number of levels", levels)?, format.try_into()?, sides(size)?);
    match ImageTarget::find(target).filter(|target| target.is_proxy()) {
        Some(proxy) => gl.proxy_tex_storage(proxy, levels, format, size),
        None => gl.tex_storage(target.try_into()?, levels, format, size),
    }
}

pub fn tex_storage_1d(gl: &mut Context, target: u32, levels: i32, format: u32, width: i32) -> Result {
    tex_storage(gl, target, levels, format, [width])
}

pub fn tex_storage_2d(gl: &mut Context, target: u32, levels: i32, format: u32, width: i32, height: i32) -> Result {
    tex_storage(gl, target, levels, format, [width, height])
}

pub fn tex_storage_3d(
    gl: &mut Context,
    target: u32,
    levels: i32,
    format: u32,
    width: i32,
    height: i32,
    depth: i32,
) -> Result {
    tex_storage(gl, target, levels, format, [width, height, depth])
}

fn tex_image_multisample<const N: usize>(
    gl: &mut Context,
    target: u32,
    samples: i32,
    format: u32,
    size: [i32; N],
    fixed_locations: u8,
) -> Result {
    let (target, samples) = (target.try_into()?, side("the number of samples", samples)?);
    gl.tex_image_multisample(target, samples, format.try_into()?, sides(size)?, fixed_locations != 0)
}

pub fn tex_image_2d_multisample(
    gl: &mut Context,
    target: u32,
    samples: i32,
    format: u32,
    width: i32,
    height: i32,
    fixed_locations: u8,
) -> Result {
    tex_image_multisample(gl, target, samples, format, [width, height], fixed_locations)
}

pub fn tex_image_3d_multisample(
    gl: &mut Context,
    target: u32,
    samples: i32,
    format: u32,
    width: i32,
    height: i32,
    depth: i32,
    fixed_locations: u8,
) -> Result {
    tex_image_multisample(gl, target, samples, format, [width, height, depth], fixed_locations)
}

pub fn tex_buffer(gl: &mut Context, target: u32, format: u32, buffer: u32) -> Result {
    only(target, GL_TEXTURE_BUFFER)?;
    gl.tex_buffer(format.try_into()?, buffer)
}

pub fn invalidate_tex_image(gl: &mut Context, texture: u32, level: i32) -> Result {
    gl.invalidate_tex_image(texture, side("the level", level)?, None)
}

pub fn invalidate_tex_sub_image(
    gl: &mut Context,
    texture: u32,
    level: i32,
    x: i32,
    y: i32,
    z: i32,
    width: i32,
    height: i32,
    depth: i32,
) -> Result {
    gl.invalidate_tex_image(texture, side("the level", level)?, Some(([x, y, z], sides([width, height, depth])?)))
}

pub unsafe fn get_internalformativ(
    gl: &mut Context,
    target: u32,
    format: u32,
    name: u32,
    room: i32,
    out: *mut i32,
) -> Result {
    let has_samples = matches!(target, GL_RENDERBUFFER | GL_TEXTURE_2D_MULTISAMPLE | GL_TEXTURE_2D_MULTISAMPLE_ARRAY);
    ensure!(has_samples, InvalidEnum, "{} has no samples", ferrogl::internal::EnumName(target));
    let counts = gl.sample_counts(format.try_into()?)?;
    let mut values = match name {
        GL_SAMPLES => counts,
        GL_NUM_SAMPLE_COUNTS => vec![counts.len() as u32],
        _ => return Err(Error::bad_enum(name, "a parameter of internal formats")),
    };
    values.truncate(size("the buffer size", room)?);
    // SAFETY: the array has room for `room` values, and these are no more.
    unsafe { slice_mut(out.cast(), values.len()) }?.copy_from_slice(&values);
    Ok(())
}
