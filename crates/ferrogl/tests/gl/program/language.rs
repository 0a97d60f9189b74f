//! Faults that other implementations have shipped.

use super::*;

#[test]
fn integers_become_floats_from_version_120_on() -> Result {
    let gl = &mut float_context()?;
    use_fragment(gl, "#version 120\nvoid main() { float a = 1; a *= 500; gl_FragColor = vec4(a, 1 / 2, 0, 1); }")?;
    assert_eq!(shade(gl)?, [500.0, 0.0, 0.0, 1.0]);
    Ok(())
}

#[test]
fn what_programs_get_away_with_elsewhere_compiles() -> Result {
    let gl = &mut float_context()?;
    for start in [
        "",
        "#extension GL_NOBODY_has_this : enable\n",
        "#ifdef GL_ES\nprecision mediump float;\n#endif\n",
        "#if UNDEFINED\n#error\n#endif\n",
    ] {
        use_fragment(gl, &format!("{start}void main() {{ gl_FragColor = vec4(2.0); }}"))?;
        assert_eq!(shade(gl)?, [2.0; 4], "{start}");
    }
    Ok(())
}

#[test]
fn code_that_never_runs_has_no_effect() -> Result {
    let gl = &mut float_context()?;
    let source = "uniform int zero, n; void main() {
        gl_FragColor = vec4(3.0);
        if (zero > 0 && n / zero > 1) gl_FragColor = vec4(0.0);
        if (gl_FragCoord.x < 0.0) discard;
    }";
    use_fragment(gl, source)?;
    gl.set_uniform("n", i32::MIN)?;
    assert_eq!(shade(gl)?, [3.0; 4]);
    Ok(())
}

#[test]
fn derivatives_hold_in_a_lone_pixel_and_in_a_loop() -> Result {
    let gl = &mut float_context()?;
    let vertex = "varying vec2 v; void main() { gl_Position = gl_Vertex; v = gl_Vertex.xy * vec2(2.0, -4.0); }";
    let fragment = "varying vec2 v; uniform int turns; void main() {
        float sum = 0.0;
        for (int i = 0; i < turns; i++) sum += dFdx(v.x * float(i));
        gl_FragColor = vec4(dFdx(v.x), dFdy(v.y), dFdx(v.y), sum);
    }";
    use_both(gl, vertex, fragment)?;
    gl.set_uniform("turns", 4)?;
    gl.draw(Primitive::Triangles, &Vertices::new(&[[-0.5, -0.5], [0.5, -0.5], [0.0, 0.5]]))?;
    // The pixel is two units wide.
    assert_eq!(float_pixel(gl)?, [4.0, -8.0, 0.0, 24.0]);
    Ok(())
}

#[test]
fn attribute_zero_is_the_position_and_no_other_aliases() -> Result {
    let gl = &mut float_context()?;
    let vertex = "attribute vec4 own; varying vec4 v; void main() { gl_Position = gl_Vertex; v = own + gl_Color; }";
    let program = use_both(gl, vertex, "varying vec4 v; void main() { gl_FragColor = v; }")?;
    gl.bind_attrib_location(program, 3, "own")?;
    gl.link_program(program)?;
    gl.begin(Primitive::Points)?;
    gl.vertex_attrib(3, [10.0, 20.0, 30.0, 40.0])?;
    gl.color([0.5, 0.25, 0.0, 1.0])?;
    gl.vertex_attrib(0, [0.0, 0.0])?;
    gl.end()?;
    assert_eq!(float_pixel(gl)?, [10.5, 20.25, 30.0, 41.0]);
    Ok(())
}

#[test]
fn integers_keep_their_bits() -> Result {
    // As floats, these are a signalling NaN, a denormal, minus zero and infinity.
    const BITS: [u32; 4] = [0xFF81_2345, 1, 0x8000_0000, 0x7F80_0000];
    let gl = &mut context_with_target(InternalFormat::Rgba32Ui)?;
    let vertex = "#version 330\nlayout(location = 0) in vec4 position; layout(location = 1) in uvec4 bits;
        flat out uvec4 v; void main() { gl_Position = position; v = bits; }";
    use_both(gl, vertex, "#version 330\nflat in uvec4 v; out uvec4 color; void main() { color = v; }")?;
    gl.bind_buffer(BufferTarget::Array, 1)?;
    gl.buffer_data(BufferTarget::Array, bytemuck::cast_slice(&[BITS; 3]), BufferUsage::StaticDraw)?;
    let format = AttribFormat { size: 4, component: ArrayType::UnsignedInt, kind: AttribKind::Integer };
    gl.vertex_attrib_pointer(1, format, 0, 0)?;
    gl.enable_vertex_attrib_array(1)?;
    gl.bind_buffer(BufferTarget::Array, 2)?;
    let clipped_triangle: [f32; 6] = [-1e6, -1.0, 1e6, -1.0, 0.0, 1e6];
    gl.buffer_data(BufferTarget::Array, bytemuck::cast_slice(&clipped_triangle), BufferUsage::StaticDraw)?;
    gl.vertex_attrib_pointer(0, AttribFormat { size: 2, component: ArrayType::Float, kind: AttribKind::Float }, 0, 0)?;
    gl.enable_vertex_attrib_array(0)?;
    gl.draw_arrays(Primitive::Triangles, 0, 3)?;
    assert_eq!(read_as::<[u32; 4]>(gl, PixelFormat::RgbaInteger, PixelType::UnsignedInt)?, [BITS]);
    Ok(())
}

#[test]
fn float_buffers_are_not_clamped_or_shortened() -> Result {
    let gl = &mut float_context()?;
    use_fragment(gl, "void main() { gl_FragColor = vec4(2.5, -3.0, 1e-6, 70000.0); }")?;
    gl.enable(Capability::Blend)?;
    gl.blend_func(BlendFactor::One, BlendFactor::One)?;
    fill(gl)?;
    assert_eq!(shade(gl)?, [5.0, -6.0, 2e-6, 140000.0]);
    Ok(())
}

#[test]
fn srgb_applies_to_clears_and_blending() -> Result {
    let gl = &mut context_with_target(InternalFormat::Srgb8Alpha8)?;
    gl.enable(Capability::FramebufferSrgb)?;
    gl.clear_color([0.25; 4])?;
    gl.clear(ClearMask::COLOR)?;
    assert_eq!(colors(gl)?, [[137, 137, 137, 64]]);
    use_fragment(gl, "void main() { gl_FragColor = vec4(0.25); }")?;
    gl.enable(Capability::Blend)?;
    gl.blend_func(BlendFactor::One, BlendFactor::One)?;
    fill(gl)?;
    assert_eq!(colors(gl)?, [[188, 188, 188, 128]]);
    Ok(())
}

#[test]
fn text_as_editors_save_it_gives_the_same_picture() -> Result {
    const CLEAN: &str =
        "#version 120\n#define HALF 0.5\n// note\nvoid main() {\n    gl_FragColor = vec4(HALF, __LINE__, 0, 1);\n}\n";
    let with_comment = |bytes: &[u8]| CLEAN.split("note").map(str::as_bytes).collect::<Vec<_>>().join(bytes);
    let gl = &mut float_context()?;
    let program = use_fragment(gl, CLEAN)?;
    let (wanted, shader) = (shade(gl)?, gl.get_attached_shaders(program)?[1]);
    assert_eq!(wanted[0], 0.5);
    for form in [
        CLEAN.replace('\n', "\r\n").into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{CLEAN}").into_bytes(),
        format!("\n \n{}", CLEAN.replace("__LINE__", "__LINE__ - 2")).into_bytes(),
        CLEAN.trim_end().into(),
        with_comment(b"\xff\xe9\x01 \"' @"),
    ] {
        gl.shader_source(shader, &form)?;
        gl.compile_shader(shader)?;
        gl.link_program(program)?;
        assert_eq!(integer(gl.get_program(program, GL_LINK_STATUS)), 1, "{}", gl.get_shader_info_log(shader)?);
        gl.clear(ClearMask::COLOR)?;
        assert_eq!(shade(gl)?, wanted, "{}", form.escape_ascii());
    }
    Ok(())
}

#[test]
fn core_and_es_draw_nothing_without_a_program_and_need_no_arrays_with_one() -> Result {
    for (api, version) in [(Api::new(Profile::Core, 3, 3), "330"), (Api::new(Profile::Es, 3, 0), "300 es")] {
        let gl = &mut context_of(api, 2, 2)?;
        let mut array = [0];
        gl.gen_vertex_arrays(&mut array)?;
        gl.bind_vertex_array(array[0])?;
        gl.draw(Primitive::Triangles, &Vertices::new(&[[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]]))?;
        assert_eq!(colors(gl)?, [BLANK; 4]);
        let vertex = "void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }";
        let fragment = "out lowp vec4 color; void main() { color = vec4(0, 1, 0, 1); }";
        use_both(gl, &format!("#version {version}\n{vertex}"), &format!("#version {version}\n{fragment}"))?;
        gl.draw_arrays(Primitive::Triangles, 0, 3)?;
        assert_eq!(colors(gl)?, [GREEN; 4]);
    }
    Ok(())
}
