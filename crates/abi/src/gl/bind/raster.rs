use super::*;
use ferrogl::PointParam;

pub fn point_size(gl: &mut Context, size: f32) -> Result {
    gl.point_size(size)
}

pub fn point_parameter(gl: &mut Context, name: u32, params: Params) -> Result {
    gl.point_parameter(match name {
        GL_POINT_SIZE_MIN => PointParam::SizeMin(params.float()?),
        GL_POINT_SIZE_MAX => PointParam::SizeMax(params.float()?),
        GL_POINT_FADE_THRESHOLD_SIZE => PointParam::FadeThresholdSize(params.float()?),
        GL_POINT_DISTANCE_ATTENUATION => PointParam::DistanceAttenuation(params.floats()?),
        GL_POINT_SPRITE_COORD_ORIGIN => {
            let origin = params.constant()?;
            let unknown = || gl_error!(InvalidValue, "{origin:#06X} is not GL_LOWER_LEFT or GL_UPPER_LEFT");
            PointParam::SpriteOrigin(GlEnum::find(origin).ok_or_else(unknown)?)
        }
        _ => return Err(Error::bad_enum(name, "a point parameter")),
    })
}

pub fn line_width(gl: &mut Context, width: f32) -> Result {
    gl.line_width(width)
}

pub fn line_stipple(gl: &mut Context, factor: i32, pattern: u16) -> Result {
    gl.line_stipple(factor, pattern)
}

pub fn cull_face(gl: &mut Context, face: u32) -> Result {
    gl.cull_face(face.try_into()?)
}

pub fn front_face(gl: &mut Context, winding: u32) -> Result {
    gl.front_face(winding.try_into()?)
}

pub fn provoking_vertex(gl: &mut Context, vertex: u32) -> Result {
    gl.provoking_vertex(vertex.try_into()?)
}

pub fn polygon_mode(gl: &mut Context, face: u32, mode: u32) -> Result {
    gl.polygon_mode(face.try_into()?, mode.try_into()?)
}

pub fn polygon_offset(gl: &mut Context, factor: f32, units: f32) -> Result {
    gl.polygon_offset(factor, units)
}

pub fn polygon_offset_ext(gl: &mut Context, factor: f32, bias: f32) -> Result {
    gl.polygon_offset_bias(factor, bias)
}

pub fn raster_pos<T: Number, const N: usize>(gl: &mut Context, position: [T; N]) -> Result {
    gl.raster_pos(position)
}

pub fn window_pos<T: Number, const N: usize>(gl: &mut Context, position: [T; N]) -> Result {
    gl.window_pos(position)
}

pub fn draw_tex_oes<T: Number>(gl: &mut Context, rectangle: [T; 5]) -> Result {
    let [x, y, z, width, height] = rectangle.map(T::to_f32);
    gl.draw_texture([x, y, z], width, height)
}
