//! `KHR_debug` and `FERROGL_DEBUG`.

use super::isolated;
use crate::gl::*;
use crate::harness::*;
use ferrogl::consts::*;
use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;

fn make_mistakes() {
    unsafe { glFlush() };
    let session = Session::new();
    session.run("DepthFunc FOG; DepthFunc FOG; Enable TEXTURE_2D; Rectf 0 0 1 1; Finish");
}

#[test]
fn the_console_explains_each_mistake_once() {
    let Some(printed) = isolated(&[("FERROGL_DEBUG", " On ")], make_mistakes) else { return };
    let lines: Vec<_> = printed.lines().collect();
    assert_eq!(lines.len(), 3, "{printed}");
    assert!(lines[0].starts_with("ferrogl: glFlush: no context is current"));
    assert_eq!(lines[1], "ferrogl: glDepthFunc: GL_FOG is not a comparison function (GL_INVALID_ENUM)");
    assert!(lines[2].contains("incomplete"));
}

#[test]
fn the_console_is_silent_unless_asked() {
    let Some(printed) = isolated(&[("FERROGL_DEBUG", "")], make_mistakes) else { return };
    assert_eq!(printed, "");
}

#[test]
fn a_bad_switch_is_named() {
    let Some(printed) = isolated(&[("FERROGL_DEBUG", "loud")], make_mistakes) else { return };
    assert_eq!(printed, "ferrogl: FERROGL_DEBUG: \"loud\" is not 0 or 1\n");
}

#[test]
fn a_callback_gets_errors_and_cannot_reenter() {
    unsafe extern "system" fn collect(
        _: u32,
        _: u32,
        id: u32,
        _: u32,
        length: i32,
        text: *const c_char,
        user: *const c_void,
    ) {
        unsafe {
            glDepthFunc(0);
            (*user.cast_mut().cast::<Vec<_>>()).push((id, length as usize == CStr::from_ptr(text).count_bytes()));
        }
    }
    let mut received = Vec::<(u32, bool)>::new();
    let session = Session::new();
    let mut user = null_mut();
    unsafe {
        glDebugMessageCallback(Some(collect), (&raw mut received).cast());
        glGetPointerv(GL_DEBUG_CALLBACK_USER_PARAM, &raw mut user);
    }
    session.run("PopMatrix; Enable DEBUG_OUTPUT; PopAttrib");
    assert_eq!(received, [(GL_STACK_UNDERFLOW, true)]);
    assert_eq!(user, (&raw mut received).cast());
}

/// A window system lends its context to any call that finds none current.
#[cfg(unix)]
#[test]
fn a_callback_cannot_reenter_through_the_window_system() {
    use crate::platform::osmesa::*;
    unsafe extern "system" fn fail_again(_: u32, _: u32, _: u32, _: u32, _: i32, _: *const c_char, _: *const c_void) {
        unsafe { glDepthFunc(0) };
    }
    let printed = isolated(&[("FERROGL_DEBUG", "1")], || unsafe {
        let (context, mut pixel) = (OSMesaCreateContext(GL_RGBA, 0), 0u32);
        assert_eq!(OSMesaMakeCurrent(context, (&raw mut pixel).cast(), GL_UNSIGNED_BYTE, 1, 1), 1);
        glEnable(GL_DEBUG_OUTPUT);
        glDebugMessageCallback(Some(fail_again), null_mut());
        glPopMatrix();
        assert_eq!((glGetError(), glIsEnabled(GL_DEBUG_OUTPUT)), (GL_STACK_UNDERFLOW, 1));
        OSMesaDestroyContext(context);
    });
    let Some(printed) = printed else { return };
    assert!(printed.ends_with("ferrogl: glDepthFunc: a call inside a debug callback does nothing\n"), "{printed}");
}

#[test]
fn the_log_gives_the_messages_that_fit() {
    let session = Session::new();
    session.run("Enable DEBUG_OUTPUT");
    let (mut ids, mut lengths, mut texts) = ([0; 3], [0; 3], [1u8; 9]);
    let taken = unsafe {
        for (id, text) in [(7, c"one"), (8, c"two"), (9, c"six")] {
            glDebugMessageInsert(
                GL_DEBUG_SOURCE_APPLICATION,
                GL_DEBUG_TYPE_MARKER,
                id,
                GL_DEBUG_SEVERITY_HIGH,
                -1,
                text.as_ptr(),
            );
        }
        let (ids, lengths) = (ids.as_mut_ptr(), lengths.as_mut_ptr());
        glGetDebugMessageLog(3, 9, null_mut(), null_mut(), ids, null_mut(), lengths, texts.as_mut_ptr().cast())
    };
    assert_eq!((taken, ids, lengths, &texts), (2, [7, 8, 0], [4, 4, 0], b"one\0two\0\x01"));
}

#[test]
fn a_label_ends_with_its_object() {
    type Names = unsafe extern "system" fn(i32, *const u32);
    let kinds: [(u32, &str, Names); 5] = [
        (GL_TEXTURE, "BindTexture TEXTURE_2D 5", glDeleteTextures),
        (GL_BUFFER, "BindBuffer ARRAY_BUFFER 5", glDeleteBuffers),
        (GL_FRAMEBUFFER, "BindFramebufferEXT FRAMEBUFFER 5", glDeleteFramebuffers),
        (GL_RENDERBUFFER, "BindRenderbufferEXT RENDERBUFFER 5", glDeleteRenderbuffers),
        (GL_QUERY, "BeginQuery SAMPLES_PASSED 5; EndQuery SAMPLES_PASSED", glDeleteQueries),
    ];
    for (kind, create, delete) in kinds {
        let session = Session::new();
        let label = || {
            let (mut length, mut text) = (-1, [0u8; 4]);
            unsafe { glGetObjectLabel(kind, 5, 4, &raw mut length, text.as_mut_ptr().cast()) };
            (session.error(), length, text)
        };
        assert_eq!(label().0, GL_INVALID_VALUE);
        session.run(create);
        unsafe { glObjectLabel(kind, 5, -1, c"terrain".as_ptr()) };
        assert_eq!(label(), (GL_NO_ERROR, 3, *b"ter\0"));
        unsafe { delete(1, &5) };
        session.run(create);
        assert_eq!(label(), (GL_NO_ERROR, 0, [0; 4]));
    }
}
