//! `with_current`, alone and mixed with a window system's contexts and with debug callbacks.

use crate::gl::glLineWidth;
use crate::gl::{glEnable, glIsEnabled};
use crate::platform::osmesa::{OSMesaCreateContext, OSMesaDestroyContext, OSMesaGetCurrentContext, OSMesaMakeCurrent};
use crate::{get_proc_address, with_current};
use ferrogl::Context;
use ferrogl::consts::GL_LINE_WIDTH;
use ferrogl::consts::{GL_DEBUG_OUTPUT, GL_DITHER, GL_RGBA, GL_UNSIGNED_BYTE};
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;

#[test]
fn only_opengl_functions_are_found() {
    assert_eq!(get_proc_address("glLineWidth"), glLineWidth as *const c_void);
    for name in ["", "glLineWidth\0", "glNothing", "OSMesaMakeCurrent"] {
        assert!(get_proc_address(name).is_null(), "{name:?}");
    }
}

#[test]
fn the_context_before_comes_back_even_after_a_panic() {
    // SAFETY: it takes no pointer.
    let set_width = |width| unsafe { glLineWidth(width) };
    let (mut outer, mut inner) = (Context::new(), Context::new());
    with_current(&mut outer, || {
        let fail = || {
            set_width(3.0);
            panic!("on purpose");
        };
        assert!(catch_unwind(AssertUnwindSafe(|| with_current(&mut inner, fail))).is_err());
        set_width(2.0);
    });
    set_width(4.0);
    assert_eq!([outer, inner].map(|gl| gl.get(GL_LINE_WIDTH).unwrap()), [2f32.into(), 3f32.into()]);
}

fn bind_osmesa(pixel: &mut u32) -> usize {
    let context = OSMesaCreateContext(GL_RGBA, 0);
    // SAFETY: each test destroys the context before the pixel goes.
    assert_eq!(unsafe { OSMesaMakeCurrent(context, std::ptr::from_mut(pixel).cast(), GL_UNSIGNED_BYTE, 1, 1) }, 1);
    context
}

/// Dithering starts on, so this tells whether GL calls reach a context.
fn has_context() -> bool {
    // SAFETY: it takes no pointer.
    unsafe { glIsEnabled(GL_DITHER) != 0 }
}

#[test]
fn a_window_systems_context_comes_back_unless_the_body_destroyed_it() {
    let mut pixel = 0;
    let context = bind_osmesa(&mut pixel);
    assert!(has_context());
    with_current(&mut Context::new(), || ());
    assert!(has_context());
    with_current(&mut Context::new(), || OSMesaDestroyContext(context));
    assert!(!has_context());
}

#[test]
fn a_rust_callback_reaches_no_context_even_after_a_nested_one() {
    fn fail_with_callback(callback: impl Fn() + Send + 'static) {
        let mut gl = Context::new();
        gl.debug_message_callback(Some(Box::new(move |_| callback()))).unwrap();
        // SAFETY: they take no pointer.
        with_current(&mut gl, || unsafe {
            glEnable(GL_DEBUG_OUTPUT);
            glLineWidth(-1.0);
        });
    }
    let mut pixel = 0;
    let context = bind_osmesa(&mut pixel);
    let (sender, seen) = mpsc::channel();
    fail_with_callback(move || {
        sender.send(has_context()).unwrap();
        fail_with_callback(|| ());
        sender.send(has_context()).unwrap();
    });
    assert_eq!(seen.try_iter().collect::<Vec<_>>(), [false, false]);
    assert!(has_context() && OSMesaGetCurrentContext() == context);
    OSMesaDestroyContext(context);
}
