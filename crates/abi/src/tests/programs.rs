//! Programs in a host: its strings, its memory and its damaged caches.

use super::isolated;
use crate::gl::*;
use crate::harness::allocator::{live_bytes, peak_bytes};
use crate::harness::*;
use ferrogl::consts::*;
use ferrogl::{AssemblyTarget, Context, Result, ShaderType};
use std::ffi::c_char;

fn session() -> Session {
    Session::of(COMPATIBILITY)
}

#[test]
fn a_token_may_be_split_between_strings_and_a_length_may_count_the_nul() {
    let session = session();
    let strings = [c"void main() { gl_Frag", c"Color = vec4(0, 1, 0, 1)ignored", c"; }"].map(|text| text.as_ptr());
    unsafe {
        let (shader, program) = (glCreateShader(GL_FRAGMENT_SHADER), glCreateProgram());
        glShaderSource(shader, 3, strings.as_ptr(), [22, 24, -1].as_ptr());
        glCompileShader(shader);
        glAttachShader(program, shader);
        glLinkProgram(program);
        glUseProgram(program);
        let (mut start, mut length) = ([1 as c_char; 6], 0);
        glGetShaderSource(shader, 5, &mut length, start.as_mut_ptr());
        assert_eq!((length, start.map(|byte| byte as u8)), (4, *b"void\0\x01"));
    }
    session.run("Rectf -1 -1 1 1");
    assert_eq!((session.error(), session.pixel(0, 0)), (GL_NO_ERROR, [0, 255, 0, 255]));
}

fn draw_with_new_programs(gl: &mut Context, number: u32) -> Result {
    let source = format!("uniform float x; void main() {{ gl_FragColor = vec4(x + {number}.0); }}");
    let program = gl.build_program(&[(ShaderType::Fragment, &source)])?;
    gl.bind_assembly_program(AssemblyTarget::Vertex, number)?;
    gl.load_assembly_program(AssemblyTarget::Vertex, "!!ARBvp1.0 MOV result.position, vertex.position; END")?;
    gl.use_program(program)?;
    gl.delete_program(program)?;
    gl.rect(-1.0, -1.0, 1.0, 1.0)?;
    gl.delete_assembly_programs(&[number])
}

#[test]
fn ten_thousand_programs_leak_nothing_and_do_not_pile_up() {
    isolated(&[], || {
        let mut session = session();
        session.run("Enable VERTEX_PROGRAM_ARB");
        let mut draw_and_finish = |numbers: std::ops::Range<u32>| {
            numbers.for_each(|number| draw_with_new_programs(session.context(), number).unwrap());
            session.context().finish().unwrap();
        };
        draw_and_finish(1..1000);
        let before = live_bytes();
        let peak = peak_bytes(|| draw_and_finish(1000..11_000));
        // One byte each would not show, but the smallest allocation would.
        assert!(live_bytes() < before + 80_000, "{} bytes stay", live_bytes() - before);
        assert!(peak < before + (32 << 20), "the peak is {} MiB", peak >> 20);
    });
}

#[test]
fn random_changes_to_a_binary() {
    isolated(&[], || {
        let linked = run_program_binaries(Entropy::seeded(1), 3000);
        assert!(linked > 20, "only {linked} binaries got as far as a draw");
    });
}
