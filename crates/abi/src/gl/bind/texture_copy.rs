//! Copies from the framebuffer to textures.

use super::texture_image::{has_border, sides};
use super::*;

fn copy_tex_image<const N: usize>(
    gl: &mut Context,
    target: u32,
    level: i32,
    format: u32,
    corner: [i32; 2],
    size: [i32; N],
    border: i32,
) -> Result {
    gl.copy_tex_image(
        target.try_into()?,
        side("the level", level)?,
        format.try_into()?,
        corner,
        sides(size)?,
        has_border(border)?,
    )
}

pub fn copy_tex_image_1d(
    gl: &mut Context,
    target: u32,
    level: i32,
    format: u32,
    x: i32,
    y: i32,
    width: i32,
    border: i32,
) -> Result {
    copy_tex_image(gl, target, level, format, [x, y], [width], border)
}

pub fn copy_tex_image_2d(
    gl: &mut Context,
    target: u32,
    level: i32,
    format: u32,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    border: i32,
) -> Result {
    copy_tex_image(gl, target, level, format, [x, y], [width, height], border)
}

pub fn copy_tex_sub_image_1d(
    gl: &mut Context,
    target: u32,
    level: i32,
    x: i32,
    left: i32,
    bottom: i32,
    width: i32,
) -> Result {
    gl.copy_tex_sub_image(target.try_into()?, side("the level", level)?, [x], [left, bottom], sides([width, 1])?)
}

pub fn copy_tex_sub_image_2d(
    gl: &mut Context,
    target: u32,
    level: i32,
    x: i32,
    y: i32,
    left: i32,
    bottom: i32,
    width: i32,
    height: i32,
) -> Result {
    gl.copy_tex_sub_image(
        target.try_into()?,
        side("the level", level)?,
        [x, y],
        [left, bottom],
        sides([width, height])?,
    )
}

pub fn copy_tex_sub_image_3d(
    gl: &mut Context,
    target: u32,
    level: i32,
    x: i32,
    y: i32,
    z: i32,
    left: i32,
    bottom: i32,
    width: i32,
    height: i32,
) -> Result {
    gl.copy_tex_sub_image(
        target.try_into()?,
        side("the level", level)?,
        [x, y, z],
        [left, bottom],
        sides([width, height])?,
    )
}
