use super::*;
use ferrogl_raster::with_default_float_mode;
use std::any::TypeId;

/// For the bindings that start in the host's floating-point mode. Floats need no arithmetic, and nor do these bytes.
#[inline(always)]
fn converted<T: Number, const N: usize>(components: [T; N], is_normalized: bool) -> [f32; N] {
    static FRACTIONS: [f32; 256] = {
        let (mut fractions, mut byte) = ([0.0; 256], 0);
        while byte < fractions.len() {
            fractions[byte] = byte as f32 / 255.0;
            byte += 1;
        }
        fractions
    };
    if TypeId::of::<T>() == TypeId::of::<f32>() {
        // `map` would pass the floats over the stack in pieces, which stalls.
        std::array::from_fn(|index| components[index].to_f32())
    } else if is_normalized && TypeId::of::<T>() == TypeId::of::<u8>() {
        components.map(|byte| FRACTIONS[usize::from(bytemuck::bytes_of(&byte)[0])])
    } else {
        with_default_float_mode(
            || if is_normalized { components.map(T::normalized) } else { components.map(T::to_f32) },
        )
    }
}

#[inline(always)]
pub fn begin(gl: &mut Context, mode: u32) -> Result {
    gl.begin(mode.try_into()?)
}

#[inline(always)]
pub fn end(gl: &mut Context) -> Result {
    gl.end()
}

#[inline(always)]
pub fn vertex<T: Number, const N: usize>(gl: &mut Context, position: [T; N]) -> Result {
    gl.vertex(converted(position, false))
}

#[inline(always)]
pub fn color<T: Number, const N: usize>(gl: &mut Context, color: [T; N]) -> Result {
    gl.color(converted(color, true))
}

#[inline(always)]
pub fn secondary_color<T: Number>(gl: &mut Context, color: [T; 3]) -> Result {
    gl.secondary_color(color)
}

#[inline(always)]
pub fn index<T: Number>(gl: &mut Context, [index]: [T; 1]) -> Result {
    gl.index(index)
}

#[inline(always)]
pub fn normal<T: Number>(gl: &mut Context, normal: [T; 3]) -> Result {
    gl.normal(converted(normal, true))
}

#[inline(always)]
pub fn fog_coord<T: Number>(gl: &mut Context, [coord]: [T; 1]) -> Result {
    gl.fog_coord(coord.to_f32())
}

#[inline(always)]
pub fn tex_coord<T: Number, const N: usize>(gl: &mut Context, coords: [T; N]) -> Result {
    gl.tex_coord(converted(coords, false))
}

#[inline(always)]
pub fn multi_tex_coord<T: Number, const N: usize>(gl: &mut Context, target: u32, coords: [T; N]) -> Result {
    gl.multi_tex_coord(offset_from(GL_TEXTURE0, target), converted(coords, false))
}

pub fn edge_flag(gl: &mut Context, flag: u8) -> Result {
    gl.edge_flag(flag != 0)
}

pub unsafe fn edge_flagv(gl: &mut Context, flag: *const u8) -> Result {
    // SAFETY: the program passes one flag.
    let [flag] = unsafe { read(flag) }?;
    edge_flag(gl, flag)
}

pub fn rect<T: Number>(gl: &mut Context, x1: T, y1: T, x2: T, y2: T) -> Result {
    gl.rect(x1.to_f32(), y1.to_f32(), x2.to_f32(), y2.to_f32())
}

pub unsafe fn rect_corners<T: Number>(gl: &mut Context, first: *const T, second: *const T) -> Result {
    // SAFETY: the program passes two coordinates for each corner.
    let ([x1, y1], [x2, y2]) = unsafe { (read(first)?, read(second)?) };
    rect(gl, x1, y1, x2, y2)
}
