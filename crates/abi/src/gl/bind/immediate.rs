use super::*;

#[inline]
pub fn begin(gl: &mut Context, mode: u32) -> Result {
    gl.begin(mode.try_into()?)
}

#[inline]
pub fn end(gl: &mut Context) -> Result {
    gl.end()
}

#[inline]
pub fn vertex<T: Number, const N: usize>(gl: &mut Context, position: [T; N]) -> Result {
    gl.vertex(position)
}

#[inline]
pub fn color<T: Number, const N: usize>(gl: &mut Context, color: [T; N]) -> Result {
    gl.color(color)
}

#[inline]
pub fn secondary_color<T: Number>(gl: &mut Context, color: [T; 3]) -> Result {
    gl.secondary_color(color)
}

#[inline]
pub fn index<T: Number>(gl: &mut Context, [index]: [T; 1]) -> Result {
    gl.index(index)
}

#[inline]
pub fn normal<T: Number>(gl: &mut Context, normal: [T; 3]) -> Result {
    gl.normal(normal)
}

#[inline]
pub fn fog_coord<T: Number>(gl: &mut Context, [coord]: [T; 1]) -> Result {
    gl.fog_coord(coord.to_f32())
}

#[inline]
pub fn tex_coord<T: Number, const N: usize>(gl: &mut Context, coords: [T; N]) -> Result {
    gl.tex_coord(coords)
}

#[inline]
pub fn multi_tex_coord<T: Number, const N: usize>(gl: &mut Context, target: u32, coords: [T; N]) -> Result {
    gl.multi_tex_coord(offset_from(GL_TEXTURE0, target), coords)
}

pub fn edge_flag(gl: &mut Context, flag: u8) -> Result {
    gl.edge_flag(flag != 0)
}

pub unsafe fn edge_flagv(gl: &mut Context, flag: *const u8) -> Result {
    // SAFETY: the caller's promise.
    let [flag] = unsafe { read(flag) }?;
    edge_flag(gl, flag)
}

pub fn rect<T: Number>(gl: &mut Context, x1: T, y1: T, x2: T, y2: T) -> Result {
    gl.rect(x1.to_f32(), y1.to_f32(), x2.to_f32(), y2.to_f32())
}

pub unsafe fn rect_corners<T: Number>(gl: &mut Context, first: *const T, second: *const T) -> Result {
    // SAFETY: the caller's promise.
    let ([x1, y1], [x2, y2]) = unsafe { (read(first)?, read(second)?) };
    rect(gl, x1, y1, x2, y2)
}
