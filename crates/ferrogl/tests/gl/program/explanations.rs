//! What debug output says about a picture that a shader spoils.

use super::*;

fn messages(calls: impl FnOnce(&mut Context) -> Result) -> Result<String> {
    let gl = &mut context(1, 1)?;
    gl.enable(Capability::DebugOutput)?;
    calls(gl)?;
    let all = std::iter::from_fn(|| gl.take_debug_message(|_| true).unwrap());
    Ok(all.map(|message| String::from_utf8(message.text).unwrap() + "\n").collect())
}

#[track_caller]
fn assert_explained(vertex: &str, fragment: &str, words: &str) {
    let text = messages(|gl| use_both(gl, vertex, fragment).and_then(|_| fill(gl))).unwrap();
    assert!(text.contains(words), "{text}");
}

const WHITE_SHADER: &str = "void main() { gl_FragColor = vec4(1.0); }";

#[test]
fn the_logs_of_failures_are_shown() -> Result {
    for (source, words) in [("void main() { tint; }", "does not compile:\n0:1("), ("void f() {}", "does not link:\n")] {
        let text = messages(|gl| gl.build_program(&[(ShaderType::Vertex, source)]).map(drop).or(Ok(())))?;
        assert!(text.contains(words), "{text}");
    }
    Ok(())
}

#[test]
fn the_usual_causes_of_a_black_picture_are_named() {
    let sampling = "uniform sampler2D s; void main() { gl_FragColor = texture2D(s, vec2(0.5)); }";
    assert_explained(PASS_POSITION, sampling, "incomplete");
    assert_explained("uniform mat4 view; void main() { gl_Position = view * gl_Vertex; }", WHITE_SHADER, "matrix view");
    let block = "#version 140\nuniform Tints { vec4 tint; }; out vec4 color; void main() { color = tint; }";
    assert_explained("#version 140\nin vec4 p; void main() { gl_Position = p; }", block, "block Tints");
}

#[test]
fn two_kinds_of_sampler_on_one_unit_stop_the_draw_until_they_part() -> Result {
    let gl = &mut context(1, 1)?;
    let source = "uniform sampler2D a; uniform samplerCube b;
        void main() { gl_FragColor = texture2D(a, vec2(0.5)) + textureCube(b, vec3(1.0)); }";
    let program = use_fragment(gl, source)?;
    for _ in 0..2 {
        assert!(fill(gl).unwrap_err().to_string().contains("both use unit 0"));
    }
    gl.validate_program(program)?;
    assert_eq!(integer(gl.get_program(program, GL_VALIDATE_STATUS)), 0);
    gl.set_uniform("b", 1)?;
    assert_eq!(shade(gl)?, [0.0, 0.0, 0.0, 1.0]);
    Ok(())
}

#[test]
fn a_sound_program_gets_no_message() -> Result {
    let text = messages(|gl| {
        // A fragment shader does not read the enabled unit, so its empty texture does not matter.
        gl.enable(Capability::Texture2D)?;
        use_both(gl, "uniform mat4 view; void main() { gl_Position = view * gl_Vertex; }", WHITE_SHADER)?;
        gl.set_uniform("view", [[0.0; 4]; 4])?;
        fill(gl)
    })?;
    assert_eq!(text, "");
    Ok(())
}
