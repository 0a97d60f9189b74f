use super::*;
use ferrogl::Fixed;

pub fn matrix_mode(gl: &mut Context, mode: u32) -> Result {
    gl.matrix_mode(mode.try_into()?)
}

pub fn push_matrix(gl: &mut Context) -> Result {
    gl.push_matrix()
}

pub fn pop_matrix(gl: &mut Context) -> Result {
    gl.pop_matrix()
}

pub fn load_identity(gl: &mut Context) -> Result {
    gl.load_identity()
}

unsafe fn matrix<T: Number>(elements: *const T) -> Result<[f32; 16]> {
    // SAFETY: the program passes 16 elements.
    Ok(unsafe { read(elements) }?.map(T::to_f32))
}

pub unsafe fn load_matrix<T: Number>(gl: &mut Context, elements: *const T) -> Result {
    // SAFETY: the program passes 16 elements.
    gl.load_matrix(unsafe { matrix(elements) }?)
}

pub unsafe fn load_transpose_matrix<T: Number>(gl: &mut Context, elements: *const T) -> Result {
    // SAFETY: the program passes 16 elements.
    gl.load_transpose_matrix(unsafe { matrix(elements) }?)
}

pub unsafe fn mult_matrix<T: Number>(gl: &mut Context, elements: *const T) -> Result {
    // SAFETY: the program passes 16 elements.
    gl.mult_matrix(unsafe { matrix(elements) }?)
}

pub unsafe fn mult_transpose_matrix<T: Number>(gl: &mut Context, elements: *const T) -> Result {
    // SAFETY: the program passes 16 elements.
    gl.mult_transpose_matrix(unsafe { matrix(elements) }?)
}

pub fn translate<T: Number>(gl: &mut Context, x: T, y: T, z: T) -> Result {
    gl.translate(x.to_f32(), y.to_f32(), z.to_f32())
}

pub fn scale<T: Number>(gl: &mut Context, x: T, y: T, z: T) -> Result {
    gl.scale(x.to_f32(), y.to_f32(), z.to_f32())
}

pub fn rotate<T: Number>(gl: &mut Context, degrees: T, x: T, y: T, z: T) -> Result {
    gl.rotate(degrees.to_f32(), x.to_f32(), y.to_f32(), z.to_f32())
}

pub fn frustum(gl: &mut Context, left: f64, right: f64, bottom: f64, top: f64, near: f64, far: f64) -> Result {
    gl.frustum(left, right, bottom, top, near, far)
}

pub fn ortho(gl: &mut Context, left: f64, right: f64, bottom: f64, top: f64, near: f64, far: f64) -> Result {
    gl.ortho(left, right, bottom, top, near, far)
}

pub fn viewport(gl: &mut Context, x: i32, y: i32, width: i32, height: i32) -> Result {
    gl.viewport(x, y, size("the width", width)? as u32, size("the height", height)? as u32)?;
    crate::winsys::after_viewport(gl, [x, y], [width, height]);
    Ok(())
}

pub fn depth_range(gl: &mut Context, near: f64, far: f64) -> Result {
    gl.depth_range(near, far)
}

pub fn clip_control(gl: &mut Context, origin: u32, depth: u32) -> Result {
    gl.clip_control(origin.try_into()?, depth.try_into()?)
}

pub unsafe fn clip_plane<T: Number>(gl: &mut Context, plane: u32, equation: *const T) -> Result {
    // SAFETY: the program passes four coefficients.
    gl.clip_plane(offset_from(GL_CLIP_PLANE0, plane), unsafe { read(equation) }?.map(T::to_f32))
}

pub fn get_clip_plane(gl: &mut Context, plane: u32, out: Out) -> Result {
    out.write(gl.get_clip_plane(offset_from(GL_CLIP_PLANE0, plane))?)
}

/// Each element is its mantissa times two to its exponent. The result has a bit for each that is no finite number.
pub unsafe fn query_matrixx_oes(gl: &mut Context, mantissas: *mut Fixed, exponents: *mut i32) -> Result<u32> {
    let elements = gl.query_matrix()?;
    ensure!(!exponents.is_null(), InvalidValue, "the pointer for the exponents is null");
    // SAFETY: the program has room for 16 of each.
    unsafe {
        write(mantissas, elements.map(|element| element.unwrap_or_default().0))?;
        write(exponents, elements.map(|element| element.unwrap_or_default().1))?;
    }
    Ok(elements.iter().enumerate().map(|(index, element)| u32::from(element.is_none()) << index).sum())
}
