//! What shaders compute.

use crate::harness::position;

/// `body` sets `r`. It runs with `zero` and `none` known when it is linked, and again with them as inputs.
#[track_caller]
fn evaluate(globals: &str, body: &str) -> Vec<f32> {
    let [folded, computed] = ["float zero = 0.0; int none = 0;", "in float zero; in int none;"].map(|zeros| {
        let head = format!("#version 330\n#extension GL_ARB_shading_language_packing : require\n{zeros}");
        position(&format!("{head}\n{globals}\n#define r gl_Position\nvoid main() {{ {body} }}"))
    });
    assert_eq!(bytemuck::cast_slice::<_, u32>(&folded), bytemuck::cast_slice(&computed), "{body}");
    computed
}

#[track_caller]
fn check(globals: &str, body: &str, expected: [i32; 4]) {
    assert_eq!(evaluate(globals, body), expected.map(|value| value as f32), "{body}");
}

#[test]
fn integers_become_floats_from_120_on() {
    let shader = |version| {
        format!(
            "#version {version}\nvoid main() {{ float a = 1; a *= 500; \
                gl_Position = vec4(a, 1 / 2, 1 / 2.0, sqrt(9)); }}"
        )
    };
    assert_eq!(position(&shader(120)), [500.0, 0.0, 0.5, 3.0]);
    for version in [110, 100] {
        assert!(crate::harness::compile(ferrogl_glsl::Stage::Vertex, shader(version)).is_err());
    }
}

#[test]
fn code_that_never_runs_has_no_effect() {
    check("", "int n = 7; if (none > 0 && n / none > 1) r.x = 1.0; if (none == 0 || ++n > 0) r.y = n;", [0, 7, 0, 0]);
    check("", "int a = 1, b = 1; r.x = none == 0 ? ++a : ++b; r.yz = vec2(a, b);", [2, 2, 1, 0]);
    check(
        "int n; bool f() { n++; return true; }",
        "r.x = float(none != 0 && f()); r.y = float(none == 0 && f()); r.z = n;",
        [0, 1, 1, 0],
    );
}

#[test]
fn operands_are_evaluated_once_from_left_to_right() {
    check("", "int a = 1 + none; r.x = a + (a = 5); r.y = a++ * a; r.z = (a += 2, a);", [6, 30, 8, 0]);
    check("", "int i = none; float a[3] = float[](1, 2, 3); a[i++] += 10; r = vec4(a[0], a[1], i, 0);", [11, 2, 1, 0]);
    check("void f(out float x, int i) { x = i; }", "int i = none; f(r[i++], i); r.w = i;", [1, 0, 0, 1]);
}

#[test]
fn parameters_are_copied_in_and_out() {
    let functions = "float g = 1; void f(inout float a, float b, out int c) { a += 1; b += g; c = int(b); }";
    check(functions, "float b = 3 + zero; f(g, b, r.z); r.xy = vec2(g, b);", [2, 3, 4, 0]);
    check("float f(float x) { x += 1; return x * 2; }", "r.x = f(f(zero)) + f(1);", [10, 0, 0, 0]);
}

#[test]
fn jumps_leave_the_right_construct() {
    let find =
        "int find(int n) { for (int i = 0; i < 9; i++) { for (;;) { if (i == n) return i * 10; break; } } return -1; }";
    check(find, "r.xy = vec2(find(none + 3), find(none + 20));", [30, -1, 0, 0]);
    check("", "for (int i = none; i < 6; i++) { if (i == 1) continue; if (i == 4) break; r.x += i; }", [5, 0, 0, 0]);
    check("", "int i = none; do { if (++i < 3) continue; r.x++; } while (i < 2); r.y = i;", [0, 2, 0, 0]);
    check("", "r.x = 1; if (none == 0) return; r.x = 2;", [1, 0, 0, 0]);
}

#[test]
fn a_switch_falls_through_from_any_label() {
    let body = "for (int i = none; i < 4; i++) { switch (i) {
        case 0: r[i] += 1; default: r[i] += 10; case 1: if (i == 1) continue; r[i] += 100; break; case 2: r[i] += 5; }
        r[i] += 1000; }";
    check("", body, [1111, 0, 1005, 1110]);
    check("", "switch (none + 1) { case 0: int x = 5; case 1: r.x = x; x = 2; r.y = x; }", [0, 2, 0, 0]);
}

#[test]
fn matrices_go_column_by_column() {
    let matrix = "mat2x3 m = mat2x3(1 + zero, 2, 3, 4, 5, 6);";
    check("", &format!("{matrix} r.xyz = m * vec2(1, 10);"), [41, 52, 63, 0]);
    check("", &format!("{matrix} r.xy = vec3(1, 10, 100) * m; r.zw = transpose(m)[2];"), [321, 654, 3, 6]);
    check("", &format!("{matrix} r = vec4(transpose(m) * m);"), [14, 32, 32, 77]);
    check("", &format!("{matrix} r = mat4(m)[1] + mat4(m)[3] + mat4(10)[2];"), [4, 5, 16, 1]);
    check("", "r = vec4(inverse(mat2(1 + zero, 2, 3, 7))) * determinant(mat3(2 + zero));", [56, -16, -24, 8]);
}

#[test]
fn any_part_of_any_variable_takes_an_index_at_run_time() {
    let types = "struct S { float a; vec2 v[2]; }; \
        const S c[2] = S[](S(1, vec2[](vec2(2, 3), vec2(4, 5))), S(6, vec2[](vec2(7, 8), vec2(9, 10))));
        uniform S u[2] = c; S[2] f() { return c; }";
    let body = "S s[2] = c; int i = none + 1; s[i].v[none][i] = 20; \
        r = vec4(c[i].v[i][none], u[i].v[none].y, s[1].v[0].y, f()[i].a);";
    check(types, body, [9, 8, 20, 6]);
    check("", "r.wzy[none] = 1; r.wzy.zy[none] = 2; r.x = r.zw[none + 1];", [1, 2, 0, 1]);
}

#[test]
fn blocks_are_read_where_std140_puts_them() {
    let block = "struct S { float a; vec2 v[2]; }; \
        layout(std140) uniform B { float x; vec3 y; S s[2]; layout(row_major) mat2x3 m; } b[2];";
    check(
        block,
        "int i = none + 1; r = vec4(b[1].y.z, b[0].s[i].a, b[0].s[i].v[i].y, b[0].m[i][i + 1]);",
        [6, 20, 29, 41],
    );
}

#[test]
fn a_shared_block_pads_only_arrays_of_three_components() {
    let block = "uniform B { float a[3]; vec2 b[2]; vec3 c[2]; float last; };";
    check(block, "int i = none + 1; r = vec4(a[i + 1], b[i].y, c[i].x, last);", [2, 7, 12, 16]);
}

#[test]
fn what_is_undefined_has_one_result() {
    check(
        "float g; float f(out float y) { if (none > 0) return 1.0; }",
        "float x, y = 3; r = vec4(x, g, f(y), y);",
        [0; 4],
    );
    check("", "for (int i = none; i < 2; i++) { float x; r[i] = x; x = 5; }", [0; 4]);
    check(
        "",
        "float a[3] = float[](1, 2, 3); a[none + 9] = 7; \
            r = vec4(a[none - 1], a[2], a[uint(none) - 1u], vec2(4, 5)[none + 2]);",
        [1, 7, 7, 5],
    );
    check(
        "",
        "r = vec4(7 / none, 7 % none, 1 << (none + 33), (-2147483647 - 1) / (none - 1) == -2147483647 - 1);",
        [-1, 7, 2, 1],
    );
    check(
        "",
        "float nan = zero / zero, two = zero + 2; \
            r = vec4(max(two, nan), max(nan, two), min(3.0, nan), clamp(nan, two, 5.0));",
        [2, 2, 3, 2],
    );
    check("", "r = vec4(noise2(zero + 0.5), int(1e20 + zero) == -2147483647 - 1, pow(zero, zero));", [0, 0, 1, 1]);
}

#[test]
fn a_projected_lookup_divides_its_coordinates_and_its_reference() {
    check("uniform sampler2D s;", "r = textureProjLod(s, vec4(2, 4, 9, 2 + zero), 3.0);", [1, 2, 3, 0]);
    check("uniform sampler1DShadow s;", "r = shadow1DProj(s, vec4(2, 9, 6, 2 + zero));", [1, 3, 0, 0]);
    check("uniform sampler1DArray s;", "r = textureGrad(s, vec2(1, 2), 3.0, 4.0);", [1, 2, 3, 4]);
}

#[test]
fn built_in_functions_follow_their_formulas() {
    let rows: &[(&str, [f32; 4])] = &[
        (
            "radians(180.0 + zero), degrees(1.0), mod(-1.0 + zero, 3.0), fract(-0.25 + zero)",
            [std::f32::consts::PI, 57.29578, 2.0, 0.75],
        ),
        (
            "step(1.0, 1.0 + zero), smoothstep(1.0, 5.0, 2.0 + zero), mix(2.0, 4.0, 0.25 + zero), \
                roundEven(2.5 + zero)",
            [1.0, 0.15625, 2.5, 2.0],
        ),
        ("normalize(vec2(3, 4 + zero)), distance(vec2(1), vec2(4, 5 + zero)), length(zero - 2)", [0.6, 0.8, 5.0, 2.0]),
        ("cross(vec3(1, 2, 3 + zero), vec3(4, 5, 6)), faceforward(1.0, 1.0, 1.0 + zero)", [-3.0, 6.0, -3.0, -1.0]),
        (
            "reflect(vec2(1, zero - 1), vec2(0, 1)), refract(vec2(0.6, zero - 0.8), vec2(0, 1), 4.0 / 3.0)",
            [1.0, 1.0, 0.8, -0.6],
        ),
        ("refract(vec2(0.6, zero - 0.8), vec2(0, 1), 2.0), modf(zero - 2.5, r.w), r.w", [0.0, 0.0, -0.5, -2.0]),
        ("outerProduct(vec2(1, 2 + zero), vec2(3, 4))", [3.0, 6.0, 4.0, 8.0]),
        ("unpackSnorm4x8(0x7f8081c0u + uint(none))", [-64.0 / 127.0, -1.0, -1.0, 1.0]),
        (
            "unpackHalf2x16(packHalf2x16(vec2(0.5, zero - 3))), packUnorm2x16(vec2(2, zero)), \
                packSnorm4x8(vec4(zero - 1, 1, 0, 0))",
            [0.5, -3.0, 65535.0, 32641.0],
        ),
    ];
    for (components, expected) in rows {
        let found = evaluate("", &format!("r = vec4({components});"));
        let is_near =
            found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() <= 1e-6 * expected.abs());
        assert!(is_near, "{components} gave {found:?}");
    }
}
