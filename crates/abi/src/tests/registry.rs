//! Walks every command of OpenGL 3.3 and of the extensions, with arguments that it accepts.

use super::state_table::snapshot;
use crate::gl::{glGenSamplers, proc_address};
use crate::harness::*;
use ferrogl::consts::*;
use ferrogl::internal::Rule;

/// Gives most commands something to work on.
const SETUP: &str =
    "BindTexture TEXTURE_2D 1; TexImage2D TEXTURE_2D 0 COMPRESSED_RGB_S3TC_DXT1_EXT 16 16 0 RGB FLOAT 0;
    BindTexture TEXTURE_1D 2; TexImage1D TEXTURE_1D 0 RGBA 16 0 RGBA FLOAT 0;
    BindTexture TEXTURE_3D 3; TexImage3D TEXTURE_3D 0 RGBA 8 8 8 0 RGBA FLOAT 0;
    BindRenderbufferEXT RENDERBUFFER 1; CopyColorTable COLOR_TABLE RGBA 0 0 16; NewList 1 COMPILE; EndList;
    BeginQuery SAMPLES_PASSED 1; EndQuery SAMPLES_PASSED; PushMatrix; PushAttrib -1; PushClientAttrib -1;
    FenceSync SYNC_GPU_COMMANDS_COMPLETE 0";

const BUFFER: &str = "BindBuffer ARRAY_BUFFER 1; BufferData ARRAY_BUFFER 64 0 STATIC_DRAW";

const ATTACHED: &str = "BindFramebufferEXT FRAMEBUFFER 1; RenderbufferStorage RENDERBUFFER RGBA8 4 4;
    FramebufferRenderbuffer FRAMEBUFFER COLOR_ATTACHMENT0 RENDERBUFFER 1";

/// What some bindings need besides.
const MORE_SETUP: &[(&str, &str)] = &[
    ("*buffer_*data *map_buffer* get_buffer_* flush_mapped_*", BUFFER),
    ("unmap_buffer flush_mapped_*", "MapBufferRange ARRAY_BUFFER 0 64 18"),
    ("framebuffer_* get_framebuffer_*", ATTACHED),
    ("end_query", "BeginQuery SAMPLES_PASSED 2"),
    ("end_list", "NewList 2 COMPILE_AND_EXECUTE"),
    ("end", "Begin POINTS"),
    ("unlock_arrays_ext", "LockArraysEXT 0 4"),
    ("end_conditional_render", "BeginConditionalRender 1 QUERY_WAIT"),
    ("primitive_restart_nv", "Begin POINTS"),
    ("detach_shader get_handle_arb get_uniform uniform uniform_array uniform_matrix", "UseProgram 1"),
    ("*_transform_feedback", "UseProgram 1; BindBufferBase TRANSFORM_FEEDBACK_BUFFER 0 1"),
    ("end_transform_feedback pause_* resume_*", "BeginTransformFeedback POINTS"),
    ("resume_*", "PauseTransformFeedback"),
    ("tex_buffer invalidate_buffer_*", BUFFER),
    ("get_multisamplefv", ATTACHED),
    ("get_multisamplefv", "RenderbufferStorageMultisample RENDERBUFFER 4 RGBA8 4 4"),
];

/// The bindings that need the sample programs, which take a while to link.
const NEED_PROGRAMS: &str = "*program* *shader* *uniform* *_location* *_attrib *_object*_arb *_log_arb *_handle_arb
    *transform_feedback* get_frag_data_*";

/// No made-up arguments suit these: no compressed format has one dimension, binaries must be real, no small number is the
/// address of a sync object, and nothing was recorded to draw.
const NEVER_ACCEPTED: &str =
    "compressed_*_1d compressed_*_3d program_binary shader_binary *object_ptr_label draw_transform_feedback";

/// Bindings with a form for each type of uniform, and the form that the sample program has a variable for.
const TYPED: (&str, &str) = ("uniform uniform_array uniform_matrix", "glUniform1f glUniform4fv glUniformMatrix4fv");

fn prepared(command: &Command) -> Session {
    let mut session = Session::of(COMPATIBILITY);
    session.run(SETUP);
    session.context().gen_queries(&mut [0; 2]).unwrap();
    unsafe { glGenSamplers(1, &mut 0) };
    if matches_any(NEED_PROGRAMS, command.binding) {
        session.add_programs();
    }
    session.context().push_debug_group(ferrogl::DebugSource::Application, 0, b"").unwrap();
    for (_, script) in MORE_SETUP.iter().filter(|(bindings, _)| matches_any(bindings, command.binding)) {
        session.run(script);
    }
    assert_eq!(session.error(), GL_NO_ERROR);
    session
}

/// Calls `check` with an accepted call of each command that `filter` picks, and reports all that it finds wrong.
fn walk(filter: fn(&Command) -> bool, check: impl Fn(&Call) -> Option<&'static str>) {
    let mut generator = Generator::new(Entropy::seeded(0), Temper::Tame);
    let mut faults = Vec::new();
    for command in COMMANDS.iter().filter(|command| filter(command) && !matches_any(NEVER_ACCEPTED, command.binding)) {
        if matches_any(TYPED.0, command.binding) && !matches_any(TYPED.1, command.name) {
            continue;
        }
        let mut session = prepared(command);
        if !session.has(command) {
            continue;
        }
        let accepted = (0..20_000).find_map(|_| {
            let call = generator.call(command, &mut session);
            unsafe { call.run() };
            (session.error() == GL_NO_ERROR).then_some(call)
        });
        match accepted {
            Some(call) => faults.extend(check(&call).map(|fault| format!("{call} {fault}"))),
            None => faults.push(format!("{} accepts nothing", command.name)),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_command_can_be_looked_up() {
    for command in COMMANDS {
        let is_available = command.levels.intersects(ferrogl::internal::available_levels());
        assert_eq!(proc_address(command.name.as_bytes()).is_some(), is_available, "{}", command.name);
    }
    assert_eq!(proc_address(b"glVertex3f"), Some(crate::gl::glVertex3f as *const _));
    assert_eq!(proc_address(b"glVertex5f"), None);
}

#[cfg(unix)]
#[test]
fn later_commands_exist_and_are_refused() {
    let session = Session::new();
    unsafe extern "C" {
        safe fn glCreateShaderProgramv() -> u32;
    }
    assert_eq!((glCreateShaderProgramv(), session.error()), (0, GL_INVALID_OPERATION));
    assert_eq!(proc_address(b"glCreateShaderProgramv"), None);
}

#[test]
fn commands_are_refused_inside_begin_unless_allowed() {
    walk(
        |command| !matches_any("end primitive_restart_nv", command.binding),
        |call| {
            let session = prepared(call.command);
            session.run("Begin POINTS");
            unsafe { call.run() };
            session.run("End");
            let expected = if call.command.rule == Rule::Anywhere { GL_NO_ERROR } else { GL_INVALID_OPERATION };
            (session.error() != expected).then_some("gives the wrong error inside glBegin")
        },
    );
}

#[test]
fn commands_are_compiled_into_lists_unless_exempt() {
    walk(
        |command| !matches_any("new_list end_list begin end primitive_restart_nv *_instanced*", command.binding),
        |call| {
            let outcome = |before: &str, is_called: bool, after: &str| {
                let session = prepared(call.command);
                session.run(before);
                if is_called {
                    unsafe { call.run() };
                }
                session.run(after);
                (session.error(), snapshot())
            };
            let (untouched, direct) = (outcome("", false, ""), outcome("", true, ""));
            let compiled = outcome("NewList 99 COMPILE", true, "EndList");
            if call.command.rule == Rule::Immediate {
                (compiled != direct).then_some("does not run at once in a list")
            } else if compiled != untouched {
                Some("runs while it is compiled")
            } else if outcome("NewList 99 COMPILE", true, "EndList; CallList 99") != direct {
                Some("does something else in a list")
            } else {
                let both = outcome("NewList 99 COMPILE_AND_EXECUTE", true, "EndList");
                (both != direct).then_some("does something else under GL_COMPILE_AND_EXECUTE")
            }
        },
    );
}

/// A recorded command that is refused inside `glBegin` shows itself there, even if it changes no state.
#[test]
fn lists_hold_exactly_the_listed_commands() {
    walk(
        |command| {
            command.rule != Rule::Anywhere
                && !matches_any("new_list end_list *draw_*arrays* *draw_*elements*", command.binding)
        },
        |call| {
            let session = prepared(call.command);
            session.run("NewList 99 COMPILE");
            unsafe { call.run() };
            session.run("EndList; Begin POINTS; CallList 99; End");
            let is_proxy = call.to_string().contains("GL_PROXY_");
            let is_recorded = session.error() == GL_INVALID_OPERATION;
            (is_recorded != (call.command.rule == Rule::Listed && !is_proxy)).then_some("is in the list, or is missing")
        },
    );
}
