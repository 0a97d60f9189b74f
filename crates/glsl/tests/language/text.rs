//! The preprocessor, and text as editors save it.

use ferrogl_glsl::{LinkOptions, Stage};

use crate::harness::{assert_refused, compile, position};

#[test]
fn text_as_editors_save_it_gives_the_same_code() {
    let clean =
        "#version 120\n#define TWO \\\n 2.0\n// note\nvoid main() {\n /* note */ gl_Position = gl_Vertex * TWO;\n}\n";
    let code = |text: &[u8]| {
        let shader = compile(Stage::Vertex, text).unwrap();
        assert_eq!(shader.log(), "");
        ferrogl_glsl::link(&[&shader], &LinkOptions::default()).unwrap().vertex
    };
    let latin: Vec<u8> =
        clean.replace("note", "n?te").bytes().map(|byte| if byte == b'?' { 0xF6 } else { byte }).collect();
    let forms = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace(' ', "\t"),
        clean.replace("note", "it's \"größer\" \0 @ $ `"),
        clean.replace("void", "\0\u{feff}void"),
        format!("\u{feff}{clean}"),
        format!("\n \n// licence\n/* text */\n  {clean}"),
        format!("{}\0", clean.trim_end()),
        format!("{clean}// no last newline"),
    ];
    for form in forms.iter().map(String::as_bytes).chain([&latin[..]]) {
        assert_eq!(code(form), code(clean.as_bytes()), "{}", form.escape_ascii());
    }
}

#[test]
fn what_programs_get_away_with_elsewhere_compiles() {
    let heads = [
        "",
        "#extension GL_XYZ_unknown : enable",
        "#ifdef GL_ES\nprecision mediump float;\n#endif",
        "#if UNDEFINED\n#error no\n#endif",
        "#if 0\nit's not code: 09.x $\n#unknown\n#endif",
        "#version 300 es\n#extension GL_OES_standard_derivatives : require\nout highp vec4 c;\n#define gl_FragColor c",
        "#pragma unknown(1 + \"a\")",
        "float f = 1.0f;;",
        "uniform float a;\n#extension GL_ARB_texture_rectangle : enable\nuniform sampler2DRect s;",
    ];
    for head in heads {
        let shader = compile(Stage::Fragment, format!("{head}\nvoid main() {{ gl_FragColor = vec4(1.0); }}"));
        assert!(shader.is_ok_and(|shader| !shader.log().contains("error")), "{head}");
    }
}

#[test]
fn macros_expand_as_in_c() {
    let head = "#version 130\n#define MAX(a, b) ((a) > (b) ? (a) : (b))\n#define JOIN(a, \
        b) a ## b\n#define CALL MAX\nfloat x = 4.0;\n#define x (x + 1.0)";
    let found = position(&format!(
        "{head}\nvoid main() {{ gl_Position = vec4(MAX(MAX(1, 2), 3), JOIN(1, 2), x, CALL(\n1, 6)); }}"
    ));
    assert_eq!(found, [3.0, 12.0, 5.0, 6.0]);
}

#[test]
fn line_numbers_the_next_line_from_330_on() {
    for (version, line) in [("120", 11.0), ("330", 10.0), ("300 es", 10.0)] {
        let source =
            format!("#version {version}\n#line 10 3\nvoid main() {{ gl_Position = vec4(__LINE__, __FILE__, 0, 0); }}");
        let shader = compile(Stage::Vertex, source.replace("0, 0", "oops"));
        assert_refused(shader, &format!("3:{line}("));
    }
}
