//! A shader in one stage, and fixed function around it.

use super::*;

fn use_vertex_alone(gl: &mut Context, source: &str) -> Result<u32> {
    use_stages(gl, &[(ShaderType::Vertex, source)])
}

fn use_fragment_alone(gl: &mut Context, source: &str) -> Result<u32> {
    use_stages(gl, &[(ShaderType::Fragment, source)])
}

#[test]
fn a_back_face_gets_the_back_colour_only_with_two_sides_on() -> Result {
    let vertex =
        "void main() { gl_Position = gl_Vertex; gl_FrontColor = vec4(1, 0, 0, 1); gl_BackColor = vec4(0, 1, 0, 1); }";
    let stages = [(ShaderType::Vertex, vertex), (ShaderType::Fragment, "void main() { gl_FragColor = gl_Color; }")];
    for stages in [&stages[..1], &stages] {
        let gl = &mut context(1, 1)?;
        use_stages(gl, stages)?;
        gl.front_face(Winding::Clockwise)?;
        fill(gl)?;
        assert_eq!(colors(gl)?, [RED]);
        gl.enable(Capability::VertexProgramTwoSide)?;
        fill(gl)?;
        assert_eq!(colors(gl)?, [GREEN]);
    }
    Ok(())
}

#[test]
fn a_fragment_shader_gets_the_lit_colour_and_its_alpha_is_tested() -> Result {
    let gl = &mut context(2, 1)?;
    use_fragment_alone(gl, "void main() { gl_FragColor = vec4(gl_Color.bgr, gl_FragCoord.x - 0.5); }")?;
    gl.light(0, LightParam::Position([0.0, 0.8, 0.6, 0.0]))?;
    gl.material(Face::Front, MaterialParam::Ambient([0.0; 4]))?;
    gl.material(Face::Front, MaterialParam::Diffuse([1.0, 0.0, 0.0, 1.0]))?;
    gl.alpha_func(CompareFunc::Greater, 0.5)?;
    for capability in [Capability::Lighting, Capability::Light0, Capability::AlphaTest] {
        gl.enable(capability)?;
    }
    fill(gl)?;
    assert_eq!(colors(gl)?, [BLANK, [0, 0, 153, 255]]);
    Ok(())
}

#[test]
fn a_fragment_shader_gets_the_arrays_that_fixed_fragments_would_not_need() -> Result {
    let gl = &mut float_context()?;
    use_fragment_alone(
        gl,
        "void main() { gl_FragColor = vec4(gl_TexCoord[5].st, gl_FogFragCoord, gl_SecondaryColor.g); }",
    )?;
    gl.fog(FogParam::Source(FogSource::Coord))?;
    gl.begin(Primitive::Points)?;
    for (x, value) in [(0.0, 0.25), (5.0, 1.0)] {
        gl.multi_tex_coord(5, [value, 2.0 * value])?;
        gl.fog_coord(3.0 * value)?;
        gl.secondary_color([0.0, 4.0 * value, value])?;
        gl.vertex([x, 0.0])?;
    }
    gl.end()?;
    assert_eq!(float_pixel(gl)?, [0.25, 0.5, 0.75, 1.0]);
    Ok(())
}

#[test]
fn a_vertex_shader_feeds_texturing_the_colour_sum_and_fog() -> Result {
    let gl = &mut context(1, 1)?;
    let source =
        "void main() { gl_Position = gl_Vertex; gl_FrontColor = vec4(1.0); gl_TexCoord[0] = vec4(0.75, 0.5, 0, 1);
        gl_FrontSecondaryColor = vec4(1, 0, 0, 0); gl_FogFragCoord = 0.8; }";
    use_vertex_alone(gl, source)?;
    gl.tex_image(ImageTarget::Texture2D, 0, InternalFormat::Rgba8, [2, 1], false, Pixels::rgba8(&[BLUE, GREEN]))?;
    gl.tex_parameter(TextureTarget::Texture2D, TexParam::MinFilter(MinFilter::Nearest))?;
    gl.fog(FogParam::Mode(FogMode::Linear))?;
    for (capability, wanted) in [
        (Capability::Texture2D, GREEN),
        (Capability::Lighting, GREEN),
        (Capability::ColorSum, [255, 255, 0, 255]),
        (Capability::Fog, [51, 51, 0, 255]),
    ] {
        gl.enable(capability)?;
        fill(gl)?;
        assert_eq!(colors(gl)?, [wanted], "{capability}");
    }
    Ok(())
}

#[test]
fn ftransform_gives_the_depths_of_fixed_function() -> Result {
    let mut random = Random(7);
    let corners: Vec<[f32; 3]> = (0..90).map(|_| random.array(-1.0, 1.0)).collect();
    let gl = &mut context(64, 64)?;
    gl.matrix_mode(MatrixMode::Projection)?;
    gl.frustum(-0.3, 0.4, -0.35, 0.3, 0.9, 7.0)?;
    gl.matrix_mode(MatrixMode::Modelview)?;
    gl.translate(0.1, 0.2, -3.1)?;
    gl.rotate(37.0, 0.3, 1.0, 0.2)?;
    gl.enable(Capability::DepthTest)?;
    let draw = |gl: &mut Context| {
        gl.clear(ClearMask::DEPTH)?;
        gl.draw(Primitive::Triangles, &Vertices::new(&corners))?;
        depths(gl)
    };
    let wanted = draw(gl)?;
    use_vertex_alone(gl, "void main() { gl_Position = ftransform(); }")?;
    assert!(draw(gl)? == wanted);
    gl.use_program(0)?;
    gl.load_assembly_program(AssemblyTarget::Vertex, "!!ARBvp1.0 OPTION ARB_position_invariant; END")?;
    gl.enable(Capability::VertexProgram)?;
    assert!(draw(gl)? == wanted);
    Ok(())
}

#[test]
fn planes_clip_by_the_clip_vertex_and_distances_by_themselves() -> Result {
    for (body, wanted) in [
        ("gl_ClipVertex = -gl_Vertex;", [WHITE, BLANK]),
        ("gl_ClipDistance[1] = gl_Vertex.x; gl_ClipDistance[0] = -1.0;", [BLANK, WHITE]),
    ] {
        let gl = &mut context(2, 1)?;
        use_vertex_alone(
            gl,
            &format!("#version 130\nvoid main() {{ gl_Position = gl_Vertex; gl_FrontColor = gl_Color; {body} }}"),
        )?;
        gl.clip_plane(1, [1.0, 0.0, 0.0, 0.0])?;
        gl.enable(Capability::ClipPlane1)?;
        fill(gl)?;
        assert_eq!(colors(gl)?, wanted, "{body}");
    }
    Ok(())
}

const MOVED_AND_TINTED: &str =
    "void main() { gl_Position = gl_Vertex + vec4(0.5, 0, 0.5, 0); gl_FrontColor = gl_Color.bgra;
    gl_TexCoord[0] = vec4(1, 2, 3, 4); }";

#[test]
fn the_raster_position_selection_and_feedback_come_from_the_vertex_shader() -> Result {
    let gl = &mut context(4, 4)?;
    use_vertex_alone(gl, MOVED_AND_TINTED)?;
    gl.color(RED)?;
    gl.raster_pos([0.0, 0.0])?;
    assert_eq!(floats(gl, GL_CURRENT_RASTER_POSITION), [3.0, 2.0, 0.75, 1.0]);
    assert_eq!(floats(gl, GL_CURRENT_RASTER_COLOR), [0.0, 0.0, 1.0, 1.0]);
    assert_eq!(floats(gl, GL_CURRENT_RASTER_TEXTURE_COORDS), [1.0, 2.0, 3.0, 4.0]);

    let points = Vertices::new(&[[-1.25, 0.0], [0.75, 0.0]]);
    gl.feedback_buffer(64, FeedbackType::XyzColorTexture)?;
    gl.select_buffer(64)?;
    gl.render_mode(RenderMode::Feedback)?;
    gl.draw(Primitive::Points, &points)?;
    let wanted = [GL_POINT_TOKEN as f32, 0.5, 2.0, 0.75, 0.0, 0.0, 1.0, 1.0, 1.0, 2.0, 3.0, 4.0];
    assert_eq!(gl.render_mode(RenderMode::Select)?.feedback, wanted);
    gl.draw(Primitive::Points, &points)?;
    let hit = gl.render_mode(RenderMode::Render)?.selection;
    assert_eq!((hit.len(), hit[1] >> 8), (3, 0xBF_FFFF));
    Ok(())
}

#[test]
fn the_raster_colour_is_kept_for_a_fragment_shader_that_reads_it_later() -> Result {
    let gl = &mut context(4, 4)?;
    use_both(gl, MOVED_AND_TINTED, "void main() { gl_FragColor = vec4(1.0); }")?;
    gl.color(RED)?;
    gl.raster_pos([0.0, 0.0])?;
    assert_eq!(floats(gl, GL_CURRENT_RASTER_COLOR), [0.0, 0.0, 1.0, 1.0]);
    Ok(())
}

#[test]
fn pixel_rectangles_and_bitmaps_pass_through_the_fragment_shader() -> Result {
    let gl = &mut context(3, 1)?;
    use_both(gl, MOVED_AND_TINTED, "void main() { gl_FragColor = gl_Color.gbra + gl_TexCoord[0].x; }")?;
    gl.color(BLUE)?;
    gl.tex_coord([0.2])?;
    move_to(gl, 0.0, 0.0)?;
    gl.draw_pixels(2, 1, Pixels::rgba8(&[RED, GREEN]))?;
    gl.bitmap(1, 1, [-2.0, 0.0], [0.0, 0.0], PixelData::Memory(&[0x80; 4]))?;
    assert_eq!(colors(gl)?, [[51, 51, 255, 255], [255, 51, 51, 255], [51, 255, 51, 255]]);
    Ok(())
}

#[test]
fn a_list_is_not_culled_by_where_fixed_function_would_put_it() -> Result {
    let gl = &mut context(1, 1)?;
    gl.new_list(1, ListMode::Compile)?;
    gl.rect(9.0, -1.0, 11.0, 1.0)?;
    gl.end_list()?;
    use_vertex_alone(gl, "void main() { gl_Position = gl_Vertex - vec4(10, 0, 0, 0); gl_FrontColor = gl_Color; }")?;
    gl.call_list(1)?;
    assert_eq!(colors(gl)?, [WHITE]);
    Ok(())
}

#[test]
fn fixed_function_is_as_it_was_after_a_program() -> Result {
    let gl = &mut context(1, 1)?;
    gl.enable(Capability::Texture2D)?;
    plain_texture(gl, RED)?;
    fill(gl)?;
    use_fragment(gl, "void main() { gl_FragColor = vec4(1.0); }")?;
    plain_texture(gl, GREEN)?;
    fill(gl)?;
    gl.use_program(0)?;
    fill(gl)?;
    assert_eq!(colors(gl)?, [GREEN]);
    Ok(())
}
