//! For Rust programs that call OpenGL through function pointers.

use ferrogl::Context;
use std::ffi::c_void;

/// The address of a `gl*` function, or null if there is none of that name. It is the same for every context.
///
/// The functions work inside [`with_current`]. Elsewhere they do nothing and return zero.
pub fn get_proc_address(name: &str) -> *const c_void {
    crate::gl::proc_address(name.as_bytes()).unwrap_or_default()
}

/// Runs `body` with `context` as the target of this thread's `gl*` calls, then restores the one before.
///
/// Their errors go to `glGetError`, as in C.
pub fn with_current<R>(context: &mut Context, body: impl FnOnce() -> R) -> R {
    struct Restore(*mut Context);

    impl Drop for Restore {
        fn drop(&mut self) {
            // SAFETY: whoever bound it is further up this thread's stack, and still keeps it.
            unsafe { crate::thread::replace(self.0) };
        }
    }

    // SAFETY: the borrow is exclusive, and outlasts the guard.
    let _restore = Restore(unsafe { crate::thread::replace(context) });
    body()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gl::glLineWidth;
    use ferrogl::consts::GL_LINE_WIDTH;
    use std::panic::{AssertUnwindSafe, catch_unwind};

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
}
