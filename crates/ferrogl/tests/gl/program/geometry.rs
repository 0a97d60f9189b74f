//! Geometry shaders.

use super::capture::{record, recorded};
use super::*;

fn use_geometry(gl: &mut Context, geometry: &str) -> Result<u32> {
    let vertex = "#version 150\nflat out int number; void main() { number = gl_VertexID; }";
    let fragment = "#version 150\nflat in int level; out vec4 color; void main() { color = vec4(level) / 255.0; }";
    let geometry = format!("#version 150\nflat in int number[]; flat out int level;\n{geometry}");
    use_stages(gl, &[(ShaderType::Vertex, vertex), (ShaderType::Geometry, &geometry), (ShaderType::Fragment, fragment)])
}

#[test]
fn only_draws_of_its_kind_of_input_are_allowed() -> Result {
    let gl = &mut context(1, 1)?;
    let source = "layout(lines_adjacency) in; layout(points, max_vertices = 1) out;
        void main() { level = number[3]; gl_Position = vec4(0, 0, 0, 1); EmitVertex(); }";
    use_geometry(gl, source)?;
    for mode in Primitive::ALL {
        let fits = matches!(mode, Primitive::LinesAdjacency | Primitive::LineStripAdjacency);
        assert_eq!(gl.draw_arrays(*mode, 10, 6).is_ok(), fits, "{mode}");
    }
    assert_eq!(colors(gl)?, [[15; 4]]);
    Ok(())
}

#[test]
fn vertices_past_its_limit_are_dropped_and_the_rest_are_recorded() -> Result {
    let gl = &mut context(1, 1)?;
    let source = "layout(points) in; layout(line_strip, max_vertices = 3) out;
        void main() { for (int i = 0; i < 1000; i++) { level = 10 * number[0] + i; EmitVertex(); } }";
    let program = use_geometry(gl, source)?;
    record(gl, program, &["level"], CaptureMode::Interleaved, 9)?;
    gl.begin_transform_feedback(Primitive::Points)?;
    assert_fails(gl.draw_arrays(Primitive::Points, 1, 2), ErrorCode::InvalidOperation);
    gl.end_transform_feedback()?;
    gl.begin_transform_feedback(Primitive::Lines)?;
    gl.draw_arrays(Primitive::Points, 1, 2)?;
    gl.end_transform_feedback()?;
    assert_eq!(recorded(gl, 1)?, [10, 11, 11, 12, 20, 21, 21, 22, -1]);
    Ok(())
}

#[test]
fn the_raster_position_passes_it_by() -> Result {
    let gl = &mut context(4, 4)?;
    let vertex = "#version 150 compatibility\nvoid main() { gl_Position = -gl_Vertex.yxzw * vec4(1, 1, 1, -1); }";
    let geometry = "#version 150\nlayout(lines) in; layout(points, max_vertices = 1) out; void main() {}";
    use_stages(gl, &[(ShaderType::Vertex, vertex), (ShaderType::Geometry, geometry)])?;
    gl.raster_pos([0.5, 0.0])?;
    assert_eq!(floats(gl, GL_CURRENT_RASTER_POSITION), [2.0, 1.0, 0.5, 1.0]);
    gl.draw(Primitive::Lines, &Vertices::new(&[[-1.0; 2], [1.0; 2]]))?;
    assert_eq!(colors(gl)?, [BLANK; 16]);
    Ok(())
}

#[test]
fn each_primitive_goes_to_its_layer_and_later_draws_to_the_first() -> Result {
    let gl = &mut context(1, 1)?;
    let (texture, image) = (gl.gen_texture()?, ImageTarget::try_from(GL_TEXTURE_2D_ARRAY)?);
    gl.bind_texture(TextureTarget::try_from(GL_TEXTURE_2D_ARRAY)?, texture)?;
    gl.tex_image(image, 0, InternalFormat::Rgba8, [1, 1, 4], false, Pixels::rgba8(&[BLANK; 4]))?;
    gl.bind_framebuffer(FramebufferTarget::Both, 1)?;
    gl.framebuffer_texture_level(FramebufferTarget::Both, AttachmentPoint::Color0, texture, 0)?;
    let source = "layout(points) in; layout(points, max_vertices = 1) out;
        void main() { level = 10 * number[0]; gl_Layer = number[0]; gl_Position = vec4(0, 0, 0, 1); EmitVertex(); }";
    use_geometry(gl, source)?;
    gl.draw_arrays(Primitive::Points, 2, 2)?;
    gl.use_program(0)?;
    fill(gl)?;
    let mut layers = [BLANK; 4];
    gl.get_tex_image(image, 0, PixelsMut::rgba8(&mut layers))?;
    assert_eq!(layers, [WHITE, BLANK, [20; 4], [30; 4]]);
    Ok(())
}

#[test]
fn draws_that_take_turns_among_layers_keep_their_order_with_a_clear_between() -> Result {
    let gl = &mut context(1, 1)?;
    gl.bind_texture(TextureTarget::Array2D, 1)?;
    gl.tex_image(ImageTarget::Array2D, 0, InternalFormat::Rgba8, [1, 1, 4], false, Pixels::rgba8(&[BLANK; 4]))?;
    gl.bind_framebuffer(FramebufferTarget::Both, 1)?;
    gl.framebuffer_texture_level(FramebufferTarget::Both, AttachmentPoint::Color0, 1, 0)?;
    let source = "layout(points) in; layout(points, max_vertices = 1) out;
        void main() { level = number[0] % 256; gl_Layer = number[0] % 4; gl_Position = vec4(0, 0, 0, 1); EmitVertex(); }";
    use_geometry(gl, source)?;
    let mut layers = [BLANK; 4];
    (0..100).try_for_each(|first| gl.draw_arrays(Primitive::Points, first, 3))?;
    gl.get_tex_image(ImageTarget::Array2D, 0, PixelsMut::rgba8(&mut layers))?;
    assert_eq!(layers, [100, 101, 98, 99].map(|level| [level; 4]));

    gl.draw_arrays(Primitive::Points, 4, 4)?;
    gl.clear(ClearMask::COLOR)?;
    gl.draw_arrays(Primitive::Points, 10, 1)?;
    gl.get_tex_image(ImageTarget::Array2D, 0, PixelsMut::rgba8(&mut layers))?;
    assert_eq!(layers, [0, 0, 10, 0].map(|level| [level; 4]));
    Ok(())
}
