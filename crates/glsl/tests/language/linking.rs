//! The tables that linking makes, and the programs that it refuses.

use ferrogl_glsl::Stage::{Fragment, Geometry, Vertex};
use ferrogl_glsl::{LinkOptions, Stages, UniformStorage};

use crate::harness::{assert_refused, capturing, link, link_with, run};

#[test]
fn the_shaders_of_a_stage_share_globals_and_functions() {
    let first = "#version 120\nstruct S { float a; }; float g[]; float f(S); void main() { g[0] = 2.0; \
        gl_Position = vec4(f(S(3))); }";
    let second = "#version 120\nstruct T { int b; }; struct S { float a; }; float g[]; float f(S s) { \
        g[4] = s.a; return g[0] * g[4]; }";
    assert_eq!(run(&link_with(&[(Vertex, first), (Vertex, second)], &capturing(&["gl_Position"])).unwrap()), [6.0; 4]);
}

#[test]
fn uniforms_are_split_into_leaves_and_unused_ones_are_left_out() {
    let source = "#version 120\nstruct S { bool on; vec2 v[2]; }; uniform float unused, dead; \
        uniform S s[2]; uniform int n = 7;
        float never() { return unused; } void main() { if (false) gl_PointSize = dead; \
            gl_Position = vec4(s[n].v[0], 0, 0); }";
    let program = link(&[(Vertex, source)]).unwrap();
    let found: Vec<_> =
        program.uniforms.iter().map(|uniform| (&*uniform.name, uniform.array_size, uniform.storage)).collect();
    let expected =
        [("s[0].on", None, 0), ("s[0].v", Some(2), 1), ("s[1].on", None, 5), ("s[1].v", Some(2), 6), ("n", None, 10)];
    assert_eq!(found, expected.map(|(name, size, word)| (name, size, UniformStorage::Default { word })));
    assert_eq!(program.default_block[10], 7);
}

#[test]
fn std140_pads_arrays_matrices_and_structures() {
    let source = "#version 140\nstruct S { int d; bvec2 e; }; layout(std140) uniform B {
        float a; vec2 b; vec3 c; S f; float g; float h[2]; mat2x3 i; layout(row_major) mat2x3 j; vec3 k; \
            float l; }; void main() {}";
    let program = link(&[(Vertex, source)]).unwrap();
    let offset = |storage| if let UniformStorage::Block(member) = storage { member.offset } else { u32::MAX };
    let offsets: Vec<_> = program.uniforms.iter().map(|uniform| offset(uniform.storage)).collect();
    assert_eq!(offsets, [0, 8, 16, 32, 40, 48, 64, 96, 128, 176, 188]);
    assert_eq!(program.blocks[0].bytes, 192);
}

#[test]
fn attributes_take_their_layouts_then_their_bindings_then_what_is_free() {
    let source = "#version 330 compatibility\nin vec4 a; in mat2 m; layout(location = 2) in vec4 b; in vec4 c, unused;
        void main() { gl_Position = gl_Vertex + a + vec4(m) + b + c; }";
    let options = LinkOptions { attribute_bindings: vec![("b".into(), 9), ("c".into(), 4)], ..LinkOptions::default() };
    let program = link_with(&[(Vertex, source)], &options).unwrap();
    let found: Vec<_> = program.attributes.iter().map(|attribute| (&*attribute.name, attribute.location)).collect();
    assert_eq!(found, [("a", Some(1)), ("m", Some(5)), ("b", Some(2)), ("c", Some(4)), ("gl_Vertex", None)]);
}

#[test]
fn feedback_records_any_leaf_once() {
    let source = "#version 150\nstruct S { float a; vec2 b[2]; }; out B { S s; } blocks[2]; void main() { \
        blocks[1].s.b[1] = vec2(3, 4); }";
    let record = |names| link_with(&[(Vertex, source)], &capturing(names));
    assert_eq!(run(&record(&["B[1].s.b"]).unwrap()), [0.0, 0.0, 3.0, 4.0]);
    assert_refused(record(&["B[1].s.b", "B[1].s.b[0]"]), "recorded twice");
    for name in [&["B[1].s"], &["B[2].s.a"], &["blocks[0].s.a"]] {
        assert_refused(record(name), "has no output");
    }
}

#[test]
fn only_what_can_matter_counts() {
    let vertex = "varying vec2 at; void main() { gl_Position = gl_Vertex; }";
    let fragment = |result| {
        format!(
            "varying vec2 at; uniform sampler2D s; void main() {{ vec4 t = texture2D(s, at); \
                gl_FragColor = {result}; }}"
        )
    };
    let program = link(&[(Vertex, vertex), (Fragment, &fragment("vec4(1)"))]).unwrap();
    assert_eq!(program.samplers[0].stages, Stages::default());
    assert_refused(link(&[(Vertex, vertex), (Fragment, &fragment("t"))]), "which the vertex shader does not write");
}

#[test]
fn stages_must_agree() {
    let rows = [
        ("out vec3 a;", "in vec4 a;", "different types"),
        ("flat out vec4 a;", "in vec4 a;", "different interpolations"),
        ("out vec4 b;", "in vec4 a;", "which the vertex shader does not have"),
        ("uniform vec3 a;", "uniform vec4 a;", "different types"),
        ("uniform vec4 a = vec4(1);", "uniform vec4 a = vec4(2);", "different values"),
        ("uniform B { vec4 a, b; };", "uniform B { vec4 a; };", "the block `B`"),
        ("void f(); void g() { f(); } void f() { g(); }", "vec4 a;", "no recursion"),
        ("float f(); float b = f();", "vec4 a;", "not defined"),
    ];
    for (vertex, fragment, reason) in rows {
        let vertex = format!("#version 330\n{vertex} void main() {{}}");
        let fragment = format!("#version 330\n{fragment} out vec4 color; void main() {{ color = a; }}");
        assert_refused(link(&[(Vertex, &vertex), (Fragment, &fragment)]), reason);
    }
    let geometry = "#version 150\nlayout(points) in; layout(points) out; void main() {}";
    assert_refused(link(&[(Vertex, "#version 150\nvoid main() {}"), (Geometry, geometry)]), "`max_vertices`");
    assert_refused(
        link(&[(Vertex, "#version 100\nvoid main() {}"), (Fragment, "void main() {}")]),
        "does not link with",
    );
}

#[test]
fn a_sampler_that_is_chosen_at_run_time_may_be_any_of_its_array() {
    let source =
        "#version 330\nstruct Light { vec4 color; sampler2D map; }; uniform sampler2D other; uniform Light lights[2];
        in int i; vec4 read(Light light) { return texture(light.map, vec2(0)); }
        void main() { texture(other, vec2(0)); gl_Position = lights[i].color * read(lights[i]); }";
    let samplers = link(&[(Vertex, source)]).unwrap().samplers;
    let active = samplers.iter().filter(|sampler| sampler.stages.contains(Vertex));
    assert_eq!(active.map(|sampler| sampler.word).collect::<Vec<_>>(), [5, 10]);
}

#[test]
fn a_uniform_array_ends_with_its_last_active_element() {
    let vertex =
        "#version 120\nuniform vec4 a[9], b[9], c[2]; uniform int i; void main() { gl_Position = a[2] + b[i] + c[0]; }";
    let fragment = "#version 120\nuniform vec4 a[9], c[2]; uniform int d[2] = int[](1, 2); void main() { \
        vec4 e[2] = c; gl_FragColor = a[4]; }";
    let uniforms = link(&[(Vertex, vertex), (Fragment, fragment)]).unwrap().uniforms;
    let found: Vec<_> = uniforms.iter().map(|uniform| (&*uniform.name, uniform.array_size)).collect();
    assert_eq!(found, [("a", Some(5)), ("b", Some(9)), ("c", Some(2)), ("i", None), ("d", Some(2))]);
}
