//! Bad input gets an error or draws nothing harmful, and the context works afterwards.

use super::isolated;
use crate::gl::*;
use crate::harness::*;
use ferrogl::consts::*;

/// `FERROGL_SEEDS=FIRST..END` runs other seeds than the usual few.
fn run_seeds(focus: Focus, usual_count: u64) {
    isolated(&[], move || {
        let wanted = std::env::var("FERROGL_SEEDS").unwrap_or(format!("0..{usual_count}"));
        let (first, end) = wanted.split_once("..").expect("FERROGL_SEEDS is FIRST..END");
        for seed in first.parse().unwrap()..end.parse().unwrap() {
            eprintln!("seed {seed}");
            run_sequence(Entropy::seeded(seed), focus, 40);
        }
    });
}

#[test]
fn random_call_sequences() {
    run_seeds(Focus::Everything, 150);
}

#[test]
fn random_pixel_transfers() {
    run_seeds(Focus::PixelTransfers, 30);
}

#[test]
fn random_compressed_textures() {
    run_seeds(Focus::CompressedTextures, 20);
}

#[cfg(target_os = "linux")]
#[test]
fn random_attribute_lists_and_stale_handles() {
    isolated(&[], || {
        let bindings: usize = (0..100).map(|seed| run_attribute_lists(Entropy::seeded(seed), 100)).sum();
        assert!(bindings > 100, "only {bindings} calls got as far as a current context");
    });
}

#[test]
fn with_no_context_every_command_does_nothing() {
    for command in COMMANDS {
        // A pointer that was followed would fault.
        let arguments = vec![Argument::Int(8); command.parameters.len()];
        unsafe { Call { command, arguments }.run() };
    }
    assert!(unsafe { glGetString(GL_VERSION) }.is_null());
    assert_eq!(unsafe { glGenLists(1) }, 0);
    assert_eq!(Session::new().error(), GL_NO_ERROR);
}

#[test]
fn a_list_that_calls_itself_twice_returns() {
    isolated(&[], || {
        let session = Session::new();
        session.run("NewList 1 COMPILE; CallList 1; CallList 1; Color3f 1 0 0; EndList; CallList 1; Rectf -1 -1 1 1");
        assert_eq!((session.error(), session.pixel(0, 0)), (GL_NO_ERROR, [255, 0, 0, 255]));
    });
}

#[test]
fn indices_past_the_end_of_a_buffer_read_no_memory() {
    let session = Session::new();
    session.run("BindBuffer ARRAY_BUFFER 1; BufferData ARRAY_BUFFER 24 0 STATIC_DRAW; VertexPointer 2 FLOAT 0 0");
    session.run("EnableClientState VERTEX_ARRAY; DrawArrays TRIANGLES 2000000000 3");
    let indices = [0, 1 << 30, u32::MAX];
    unsafe { glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_INT, indices.as_ptr().cast()) };
    assert_eq!(session.pixel(8, 8), [0; 4]);
}

#[test]
fn a_panic_becomes_an_error() {
    let session = Session::new();
    let result: u32 = crate::thread::dispatch("glTest", ferrogl::internal::Rule::Immediate, |_| panic!("on purpose"));
    assert_eq!((result, session.error(), session.error()), (0, GL_OUT_OF_MEMORY, GL_NO_ERROR));
}

#[test]
fn the_first_error_is_kept_until_it_is_read() {
    let session = Session::new();
    session.run("Enable 0; LineWidth -1; Begin POINTS");
    assert_eq!(session.error(), GL_NO_ERROR, "glGetError is itself refused inside glBegin");
    session.run("End");
    assert_eq!((session.error(), session.error()), (GL_INVALID_ENUM, GL_NO_ERROR));
}

#[test]
fn a_bad_enum_in_a_list_fails_when_the_list_runs() {
    let session = Session::new();
    session.run("NewList 1 COMPILE; DepthFunc FOG; EndList");
    assert_eq!(session.error(), GL_NO_ERROR);
    session.run("CallList 1");
    assert_eq!(session.error(), GL_INVALID_ENUM);
    session.run("NewList 1 COMPILE_AND_EXECUTE; DepthFunc FOG; EndList");
    assert_eq!(session.error(), GL_INVALID_ENUM);
}

#[test]
fn call_lists_decodes_every_type() {
    let session = Session::new();
    let cases: [(u32, &[u8], i64); 10] = [
        (GL_BYTE, &[0xFE], -2),
        (GL_UNSIGNED_BYTE, &[0xFE], 254),
        (GL_SHORT, &(-300i16).to_ne_bytes(), -300),
        (GL_UNSIGNED_SHORT, &40_000u16.to_ne_bytes(), 40_000),
        (GL_INT, &(-700i32).to_ne_bytes(), -700),
        (GL_UNSIGNED_INT, &70_000u32.to_ne_bytes(), 70_000),
        (GL_FLOAT, &5.0f32.to_ne_bytes(), 5),
        (GL_2_BYTES, &[1, 2], 0x0102),
        (GL_3_BYTES, &[1, 2, 3], 0x01_0203),
        (GL_4_BYTES, &[1, 2, 3, 4], 0x0102_0304),
    ];
    for (data_type, bytes, offset) in cases {
        session.run(&format!("ListBase 1000; NewList {} COMPILE; ListBase {data_type}; EndList", 1000 + offset));
        let mut base = 0;
        unsafe {
            glCallLists(1, data_type, bytes.as_ptr().cast());
            glGetIntegerv(GL_LIST_BASE, &raw mut base);
        }
        assert_eq!(base as u32, data_type);
    }
}

#[test]
fn a_negative_scissor_box_is_refused_when_its_list_runs() {
    let gl = Session::new();
    gl.run("NewList 1 COMPILE; Scissor 0 0 -1 0; EndList");
    assert_eq!(gl.error(), GL_NO_ERROR);
    gl.run("CallList 1");
    assert_eq!(gl.error(), GL_INVALID_VALUE);
}

/// Section 3.6.4: a packed type with any format that is not in table 3.8 is an invalid operation.
#[test]
fn an_unknown_format_does_not_match_a_packed_type() {
    let gl = Session::new();
    for (kind, error) in [("UNSIGNED_BYTE_3_3_2", GL_INVALID_OPERATION), ("UNSIGNED_BYTE", GL_INVALID_ENUM)] {
        for command in ["DrawPixels", "ReadPixels 0 0"] {
            gl.run(&format!("{command} 1 1 FOG {kind} 0"));
            assert_eq!(gl.error(), error, "{command} {kind}");
        }
    }
}
