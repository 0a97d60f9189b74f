use super::*;

const RED_SHADER: &str = "void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }";

#[test]
fn a_deleted_object_lasts_while_it_is_in_use() -> Result {
    let gl = &mut context(1, 1)?;
    let program = use_fragment(gl, RED_SHADER)?;
    let shader = gl.get_attached_shaders(program)?[0];
    gl.delete_program(program)?;
    assert_eq!(integer(gl.get_program(program, GL_DELETE_STATUS)), 1);
    assert!(gl.is_shader(shader)?);
    fill(gl)?;
    gl.use_program(0)?;
    assert!(!gl.is_program(program)? && !gl.is_shader(shader)?);
    assert_eq!(colors(gl)?, [RED]);
    Ok(())
}

#[test]
fn a_link_takes_effect_at_once_unless_it_fails() -> Result {
    let gl = &mut context(1, 1)?;
    let program = use_fragment(gl, RED_SHADER)?;
    let shader = gl.get_attached_shaders(program)?[1];
    for (source, is_linked) in [("void main() { gl_FragColor = vec4(0, 1, 0, 1); }", 1), ("void other() {}", 0)] {
        fill(gl)?;
        gl.shader_source(shader, source)?;
        gl.compile_shader(shader)?;
        gl.link_program(program)?;
        assert_eq!(integer(gl.get_program(program, GL_LINK_STATUS)), is_linked);
        fill(gl)?;
        assert_eq!(colors(gl)?, [GREEN]);
    }
    assert_fails(gl.use_program(program), ErrorCode::InvalidOperation);
    Ok(())
}

#[test]
fn a_name_of_the_wrong_kind_differs_from_an_unknown_one() -> Result {
    let gl = &mut context(1, 1)?;
    let (shader, program) = (gl.create_shader(ShaderType::Vertex)?, gl.create_program()?);
    assert_fails(gl.link_program(shader), ErrorCode::InvalidOperation);
    assert_fails(gl.compile_shader(program), ErrorCode::InvalidOperation);
    assert_fails(gl.link_program(99), ErrorCode::InvalidValue);
    assert_fails(gl.detach_shader(program, shader), ErrorCode::InvalidOperation);
    gl.attach_shader(program, shader)?;
    assert_fails(gl.attach_shader(program, shader), ErrorCode::InvalidOperation);
    Ok(())
}

#[test]
fn a_failed_build_has_the_log_and_leaves_no_object() -> Result {
    let gl = &mut context(1, 1)?;
    let error = gl.build_program(&[(ShaderType::Fragment, "void main() {\n gl_FragColor = tint; }")]).unwrap_err();
    assert!(error.to_string().contains("0:2(") && error.to_string().contains("tint"), "{error}");
    assert!((1..4).all(|name| !gl.is_program(name).unwrap() && !gl.is_shader(name).unwrap()));
    Ok(())
}

#[test]
fn outputs_go_to_the_locations_that_they_are_bound_to() -> Result {
    let gl = &mut context(1, 1)?;
    let source = "#version 130\nout vec4 a, b; void main() { a = vec4(1, 0, 1, 1); b = vec4(0, 1, 1, 1); }";
    let program = use_both(gl, &format!("#version 130\n{PASS_POSITION}"), source)?;
    gl.bind_frag_data_location(program, 1, "a")?;
    gl.bind_frag_data_location(program, 0, "b")?;
    gl.link_program(program)?;
    fill(gl)?;
    assert_eq!((gl.get_frag_data_location(program, "a")?, colors(gl)?), (1, vec![[0, 255, 255, 255]]));

    gl.bind_frag_data_location_indexed(program, 0, 1, "a")?;
    gl.link_program(program)?;
    gl.enable(Capability::Blend)?;
    gl.blend_func(BlendFactor::try_from(GL_SRC1_COLOR)?, BlendFactor::Zero)?;
    fill(gl)?;
    assert_eq!((gl.get_frag_data_index(program, "a")?, colors(gl)?), (1, vec![BLUE]));
    Ok(())
}
