use super::*;

/// Puts a shader to use whose colour is `expression`.
fn show(gl: &mut Context, expression: &str) -> Result<u32> {
    use_fragment(gl, &format!("#version 120\nvoid main() {{ gl_FragColor = {expression}; }}"))
}

type Change = fn(&mut Context) -> Result;

#[test]
fn it_follows_the_calls_after_a_first_draw() -> Result {
    let cases: [(&str, Change, [f32; 4]); 15] = [
        (
            "gl_LightSource[1].position",
            |gl| gl.light(1, LightParam::Position([1.0, 1.0, 1.0, 1.0])),
            [2.0, 3.0, 4.0, 1.0],
        ),
        (
            "gl_EyePlaneS[1]",
            |gl| gl.tex_gen(TexCoord::S, TexGenParam::EyePlane([1.0, 1.0, 0.0, 0.0])),
            [1.0, 1.0, 0.0, -3.0],
        ),
        ("gl_ObjectPlaneQ[1]", |gl| gl.tex_gen(TexCoord::Q, TexGenParam::ObjectPlane([5.0; 4])), [5.0; 4]),
        ("gl_ClipPlane[2]", |gl| gl.clip_plane(2, [0.0, 0.0, 2.0, 1.0]), [0.0, 0.0, 2.0, -5.0]),
        ("gl_ModelViewMatrix[3]", |gl| gl.translate(1.0, 0.0, 0.0), [2.0, 2.0, 3.0, 1.0]),
        ("gl_ModelViewMatrixInverse[3]", |gl| gl.scale(2.0, 4.0, 1.0), [-0.5, -0.5, -3.0, 1.0]),
        ("gl_ModelViewMatrixTranspose[1]", |gl| gl.scale(2.0, 4.0, 1.0), [0.0, 4.0, 0.0, 2.0]),
        ("vec4(gl_NormalMatrix * vec3(1), gl_NormalScale)", |gl| gl.scale(2.0, 4.0, 8.0), [0.5, 0.25, 0.125, 8.0]),
        ("gl_TextureEnvColor[1]", |gl| gl.tex_env(TexEnvParam::Color([0.5; 4])), [0.5; 4]),
        (
            "vec4(gl_Fog.density, gl_Fog.start, gl_Fog.end, gl_Fog.scale)",
            |gl| gl.fog(FogParam::End(4.0)),
            [1.0, 0.0, 4.0, 0.25],
        ),
        (
            "vec4(gl_DepthRange.near, gl_DepthRange.far, gl_DepthRange.diff, 0)",
            |gl| gl.depth_range(0.75, 0.5),
            [0.75, 0.5, -0.25, 0.0],
        ),
        ("vec4(gl_Point.size)", |gl| gl.point_size(3.0), [3.0; 4]),
        ("gl_BackLightProduct[0].specular", |gl| gl.material(Face::Back, MaterialParam::Specular([0.5; 4])), [0.5; 4]),
        ("gl_FrontLightModelProduct.sceneColor", |gl| gl.light_model(LightModelParam::Ambient([5.0; 4])), [1.0; 4]),
        (
            "gl_LightSource[3].halfVector",
            |gl| gl.light(3, LightParam::Position([0.0, 24.0, 7.0, 0.0])),
            [0.0, 0.6, 0.8, 1.0],
        ),
    ];
    for (expression, change, wanted) in cases {
        let gl = &mut float_context()?;
        gl.active_texture(1)?;
        gl.translate(1.0, 2.0, 3.0)?;
        show(gl, expression)?;
        fill(gl)?;
        change(gl)?;
        assert_eq!(shade(gl)?, wanted, "{expression}");
    }
    Ok(())
}

#[test]
fn a_material_follows_the_colour_from_block_to_block() -> Result {
    let gl = &mut context(2, 1)?;
    show(gl, "gl_FrontMaterial.diffuse")?;
    gl.enable(Capability::ColorMaterial)?;
    for (color, left) in [(RED, -1.0), (GREEN, 0.0)] {
        gl.color(color)?;
        gl.rect(left, -1.0, left + 1.0, 1.0)?;
    }
    assert_eq!(colors(gl)?, [RED, GREEN]);
    Ok(())
}

#[test]
fn a_material_inside_a_block_shows_after_it_in_a_list_too() -> Result {
    let gl = &mut float_context()?;
    gl.new_list(1, ListMode::Compile)?;
    gl.begin(Primitive::Points)?;
    gl.material(Face::Front, MaterialParam::Specular([2.0; 4]))?;
    gl.vertex([0.0, 0.0])?;
    gl.end()?;
    gl.end_list()?;
    show(gl, "gl_FrontMaterial.specular")?;
    gl.call_list(1)?;
    assert_eq!([float_pixel(gl)?, shade(gl)?], [[0.0, 0.0, 0.0, 1.0], [2.0; 4]]);
    Ok(())
}

#[test]
fn the_top_left_origin_follows_the_height_of_the_target() -> Result {
    let gl = &mut float_context()?;
    let source = "#version 150\nlayout(origin_upper_left) in vec4 gl_FragCoord; out vec4 color;
        void main() { color = vec4(gl_FragCoord.y); }";
    use_both(gl, "#version 150\nin vec4 position; void main() { gl_Position = position; }", source)?;
    assert_eq!(shade(gl)?, [0.5; 4]);
    gl.renderbuffer_storage(InternalFormat::Rgba32F, [1, 5], 0)?;
    assert_eq!(shade(gl)?, [4.5; 4]);
    Ok(())
}
