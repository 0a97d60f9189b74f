//! What is refused, and how the log says so.

use ferrogl_glsl::{Options, Profile, Stage};

use crate::harness::{OPTIONS, assert_refused, compile};

#[test]
fn a_log_has_the_place_the_line_and_a_caret() {
    let log = compile(Stage::Vertex, "void main() {\r\n\tgl_Position = pos;\r\n}").unwrap_err();
    assert_eq!(log, "0:2(16): error: `pos` is not declared\n     gl_Position = pos;\n                   ^\n");
}

#[test]
fn the_context_chooses_the_languages() {
    let compile = |version: &str, options| {
        ferrogl_glsl::compile(Stage::Vertex, format!("#version {version}").as_bytes(), &options)
    };
    assert_refused(
        compile("130", Options { newest: 120, newest_es: 100, ..OPTIONS }),
        "takes GLSL 1.10, GLSL 1.20, GLSL ES 1.00",
    );
    assert_refused(
        compile("150 compatibility", Options { profile: Profile::Core, ..OPTIONS }),
        "no compatibility profile",
    );
    assert_refused(compile("300", OPTIONS), "GLSL 3.00 is not supported");
}

#[test]
fn each_error_names_its_cause() {
    let rows = [
        ("110", "", "int a = 1 % 2;", "it needs GLSL 1.30"),
        ("110", "uniform sampler2D s;", "texture(s, vec2(0));", "`texture(sampler2D, vec2)` is not in GLSL 1.10"),
        ("120", "uniform sampler2D s;", "texture2DLod(s, vec2(0), 0.0);", "GLSL 1.30 or GL_ARB_shader_texture_lod"),
        ("120", "", "uint a;", "`uint` is not in GLSL 1.20"),
        ("150", "", "gl_Color;", "with the core profile"),
        ("100", "", "float a;", "add `precision highp float;`"),
        ("100", "", "dFdx(1.0);", "GL_OES_standard_derivatives"),
        ("100", "invariant gl_FrontFacing;", "", "`gl_FrontFacing` cannot be invariant"),
        ("330", "in int a;", "", "must be `flat`"),
        ("330", "uniform float a;", "a = 1.0;", "the uniform `a` is read-only"),
        ("330", "", "vec2 a; a.xx = a;", "repeats a component"),
        ("330", "", "vec2 a; a.z;", "`vec2` has no field `z`"),
        ("330", "", "float a[2]; a[2];", "out of bounds"),
        ("330", "", "vec3(1, 2);", "needs 3 components"),
        ("330", "", "mat2(1) * vec3(1);", "`*` does not take `mat2` and `vec3`"),
        ("330", "", "if (1) ;", "must be `bool`"),
        ("330", "", "for (int i;;) { int i; }", "already declared"),
        ("330", "", "switch (1) { case 1: case 1: break; }", "already has this label"),
        ("330", "", "switch (1) { case 1: continue; }", "outside any loop"),
        ("330", "void f(float a, int b) {} void f(int a, float b) {}", "f(1, 1);", "more than one `f`"),
        ("330", "out vec4 a;", "gl_FragColor = a = vec4(1);", "cannot write both"),
        ("330", "uniform sampler2D s[2]; uniform int i;", "s[i];", "must be constant"),
        ("330", "float\u{a0}a;", "", "not ASCII"),
        ("330", "", "/* open", "does not end"),
    ];
    for (version, globals, body, reason) in rows {
        assert_refused(
            compile(Stage::Fragment, format!("#version {version}\n{globals}\nvoid main() {{ {body} }}")),
            reason,
        );
    }
}
