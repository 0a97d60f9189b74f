//! For Rust programs that call OpenGL through function pointers.

use ferrogl::Context;
use ferrogl::internal::ContextInternals;
use std::cell::Cell;
use std::ptr::null_mut;

thread_local! {
    /// The context of the innermost `with_current`.
    static LENT: Cell<*mut Context> = const { Cell::new(null_mut()) };
}

/// Runs `body` with `context` as the target of this thread's `gl*` calls, then restores the one before.
///
/// Their errors go to `glGetError`, as in C.
pub fn with_current<R>(context: &mut Context, body: impl FnOnce() -> R) -> R {
    struct Restore {
        current: *mut Context,
        lent: *mut Context,
    }

    impl Drop for Restore {
        fn drop(&mut self) {
            // The body may have destroyed a window system's context, so the next call looks that up afresh.
            let current = if self.current == self.lent { self.lent } else { null_mut() };
            // SAFETY: a lent context is borrowed by a `with_current` further up this thread's stack. Ours is borrowed
            // until this guard is gone, and no call is using it.
            unsafe {
                super::replace(current);
                (*LENT.replace(self.lent)).wrap_debug_callback(None);
            }
        }
    }

    context.wrap_debug_callback(Some(|callback| super::suspended(callback)));
    let context = std::ptr::from_mut(context);
    // SAFETY: the borrow is exclusive, and outlasts the guard.
    let _restore = Restore { current: unsafe { super::replace(context) }, lent: LENT.replace(context) };
    body()
}
