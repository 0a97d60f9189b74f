//! Each limit is refused by name, and what is just inside it links. All of it runs on a small stack.

use ferrogl_glsl::limits::{NESTING, SOURCE_BYTES, TOKENS};
use ferrogl_glsl::{Program, Stage};

use crate::harness::{assert_refused, link};

fn build(globals: &str, body: &str) -> Result<Program, String> {
    let source = format!(
        "#version 330\nin float x; in int i;\n{globals}\nvoid main() {{ float y = x; {body} gl_Position.x = y; }}"
    );
    let small = std::thread::Builder::new().stack_size(128 << 10);
    small.spawn(move || link(&[(Stage::Vertex, &source)])).unwrap().join().unwrap()
}

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(line).collect()
}

/// `build` takes a depth.
#[track_caller]
fn check_nesting(build: impl Fn(usize) -> Result<Program, String>) {
    build(NESTING - 2).unwrap();
    [NESTING + 1, 5000].into_iter().for_each(|depth| assert_refused(build(depth), "past the limit of 128"));
}

#[test]
fn expressions_nest_128_deep() {
    for (open, close) in [("(", ")"), ("- ", ""), ("abs(", ")"), ("y = ", ""), ("x > 0 ? x : ", ""), ("M(", ")")] {
        check_nesting(|depth| build("#define M(a) a", &format!("y = {}x{};", open.repeat(depth), close.repeat(depth))));
    }
    check_nesting(|depth| build("int a[2];", &format!("y = {}i{};", "a[".repeat(depth), "]".repeat(depth))));
}

#[test]
fn statements_nest_128_deep() {
    let kinds = [
        ("{", "}"),
        ("if (y > 0) ", ""),
        ("while (y > 0) {", "}"),
        ("do ", " while (y > 0);"),
        ("switch (i) { case 0: ", "}"),
    ];
    for (open, close) in kinds {
        check_nesting(|depth| build("", &format!("{}y--;{}", open.repeat(depth), close.repeat(depth))));
    }
}

#[test]
fn conditions_macros_and_structures_nest_128_deep() {
    check_nesting(|depth| build(&("#if 1\n".repeat(depth) + &"#endif\n".repeat(depth)), ""));
    check_nesting(|depth| build(&format!("#if {}1{}\n#endif", "(".repeat(depth), ")".repeat(depth)), ""));
    check_nesting(|depth| {
        build(&numbered(depth, |n| format!("#define M{n} M{}\n", n - 1)), &format!("float M{depth};"))
    });
    check_nesting(|depth| {
        let types = numbered(depth, |n| format!("struct S{n} {{ S{} s; }};", n - 1));
        build(
            &format!("struct S0 {{ float s; }}; {types} uniform B {{ S{depth} u; }};"),
            &format!("y = u{};", ".s".repeat(depth + 1)),
        )
    });
}

#[test]
fn long_chains_need_no_stack() {
    const LONG: usize = 5000;
    for link in [" + x", ", y++", " * 2.0"] {
        build("", &format!("y = x{};", link.repeat(LONG))).unwrap();
    }
    build("", &format!("y = float(y > 0{});", " && y++ > 0".repeat(LONG))).unwrap();
    build("", &format!("y = vec2(x){}.x;", ".yx".repeat(LONG))).unwrap();
    build("", &(numbered(LONG, |n| format!("if (i == {n}) y = {n}; else ")) + ";")).unwrap();
    let calls = numbered(LONG, |n| format!("float f{n}() {{ return f{}(); }}", n - 1));
    build(&format!("float f0() {{ return x; }} {calls}"), &format!("y = f{LONG}();")).unwrap();
}

#[test]
fn the_source_and_its_tokens_are_limited() {
    build(&" ".repeat(SOURCE_BYTES - 100), "").unwrap();
    assert_refused(build(&" ".repeat(SOURCE_BYTES), ""), "limit of 4194304 bytes");
    assert_refused(build(&";".repeat(TOKENS), ""), "limit of 1000000 tokens");
}

#[test]
fn macros_that_double_are_refused() {
    for first in [";", ""] {
        let macros = numbered(60, |n| format!("#define M{n} M{0} M{0}\n", n - 1));
        assert_refused(build(&format!("#define M0 {first}\n{macros}"), "M60"), "limit of 1000000 tokens");
    }
    let pastes = format!("{}a{}", "TWICE(".repeat(60), ")".repeat(60));
    assert_refused(build("#define JOIN(a) a ## a\n#define TWICE(a) JOIN(a)", &pastes), "characters");
}

#[test]
fn calls_that_double_are_refused() {
    for work in ["g *= g;", ""] {
        let functions = numbered(60, |n| format!("void f{n}() {{ f{0}(); f{0}(); }}", n - 1));
        assert_refused(
            build(&format!("float g = x; void f0() {{ {work} }} {functions}"), "f60();"),
            "262144 operations",
        );
    }
}

#[test]
fn work_on_large_constants_is_limited() {
    let table = format!("const mat4 a[1000] = mat4[]({}mat4(1));", "mat4(1), ".repeat(999));
    build(&table, "y = a[i][0].x;").unwrap();
    assert_refused(build(&table, &"a == a;".repeat(1000)), "262144 operations");
}

#[test]
fn variables_are_limited() {
    let doubling = numbered(60, |n| format!("struct S{n} {{ S{} a, b; }};", n - 1));
    for globals in ["float a[16385];", "mat4 a[0x7fffffff];", &format!("struct S0 {{ float a; }}; {doubling}")] {
        assert_refused(build(globals, ""), "65536 bytes of variables");
    }
    assert_refused(build("float a[];", "a[1000000000] = x;"), "65536 bytes of variables");
    assert_refused(build("float a[9000], b[9000];", "a[i] = b[i];"), "65536 bytes of variables");
    build("float a[16000];", "a[i] = x; y = a[i + 1];").unwrap();
}

#[test]
fn a_huge_type_compiles_until_a_value_has_it() {
    let types = "struct Part { vec4 v[4000]; }; struct Huge { Part parts[50000]; }; struct Three { Part a, b, c; };";
    build(types, "").unwrap();
    for more in ["uniform Huge h;", "uniform B { Huge h; };", "Huge f() {}", "void f(Huge) {}", "void f(Part p[9]) {}"]
    {
        assert_refused(build(&format!("{types} {more}"), ""), "65536 bytes of variables");
    }
    for body in ["Huge h;", "Part p; Three(p, p, p);", "Part p; Part[](p, p, p);"] {
        assert_refused(build(types, body), "65536 bytes of variables");
    }
}

#[test]
fn resources_are_limited() {
    let attributes = |count| build(&format!("in vec4 a[{count}];"), "y += a[i].x;");
    attributes(14).unwrap();
    assert_refused(attributes(15), "16 attributes");
    build("uniform vec4 a[4096];", "y = a[i].x;").unwrap();
    assert_refused(build("uniform vec4 a[4096]; uniform float b;", "y = a[i].x + b;"), "16384 uniform components");
    assert_refused(build("uniform B { vec4 a[4097]; };", ""), "65536 bytes");
    assert_refused(build("uniform B { float a; } b[13];", ""), "12 uniform blocks");
    let samplers =
        |count| build("uniform sampler1D s[300];", &numbered(count, |n| format!("y += texture(s[{}], x).x;", n - 1)));
    samplers(16).unwrap();
    [17, 300].into_iter().for_each(|count| assert_refused(samplers(count), "samplers"));
    let stages = |varyings, colors| {
        let vertex = format!("#version 330\nout float a[{varyings}]; void main() {{}}");
        let fragment =
            format!("#version 330\nin float a[{varyings}]; out float c[{colors}]; void main() {{ c[0] = a[0]; }}");
        link(&[(Stage::Vertex, &vertex), (Stage::Fragment, &fragment)])
    };
    stages(128, 8).unwrap();
    assert_refused(stages(129, 8), "128 varying components");
    assert_refused(stages(128, 9), "8 draw buffers");
}
