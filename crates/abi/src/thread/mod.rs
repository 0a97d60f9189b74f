//! The calling thread's current context, and the one path from a C entry point to it. It knows no other folder.

pub mod lifetime;
pub mod loader;
pub mod shortcut;

use ferrogl::internal::{ContextInternals, Rule};
use ferrogl::{Context, Result, gl_error};
use ferrogl_raster::with_default_float_mode;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;

thread_local! {
    static CURRENT: Cell<*mut Context> = const { Cell::new(null_mut()) };
    /// Finds the window system's context, or null, when a GL call meets none.
    static WAKE: Cell<fn() -> *mut Context> = const { Cell::new(null_mut) };
    static IS_SUSPENDED: Cell<bool> = const { Cell::new(false) };
}

/// Makes `context`, or with null none, the target of this thread's GL calls. Returns the one before.
///
/// # Safety
/// Until it is replaced, `context` must stay valid, and nothing else may use it during a GL call of this thread.
pub unsafe fn replace(context: *mut Context) -> *mut Context {
    shortcut::set(context);
    CURRENT.replace(context)
}

/// Forgets the context. The next GL call asks `wake` for one.
pub fn sleep_until(wake: fn() -> *mut Context) {
    // SAFETY: null is never followed.
    unsafe { replace(null_mut()) };
    WAKE.set(wake);
}

/// Whether a function of the program is running in the middle of a command, whose context must not be touched.
pub fn is_suspended() -> bool {
    IS_SUSPENDED.get()
}

/// Runs a function of the program in the middle of a command. The context is in use, so its GL calls do nothing, and
/// its window-system calls change no binding.
pub fn suspended(callback: impl FnOnce()) {
    struct Resume {
        context: *mut Context,
        was_suspended: bool,
    }

    impl Drop for Resume {
        fn drop(&mut self) {
            IS_SUSPENDED.set(self.was_suspended);
            // SAFETY: it was current before the callback, during which no binding could end.
            unsafe { replace(self.context) };
        }
    }

    // SAFETY: null is never followed.
    let _resume = Resume { context: unsafe { replace(null_mut()) }, was_suspended: IS_SUSPENDED.replace(true) };
    callback();
}

/// Runs the body of an entry point in the default floating-point mode. A panic gives `None`, and so does a call that
/// comes too late to be carried out.
#[inline(always)]
pub(crate) fn guarded<R>(body: impl FnOnce() -> R) -> Option<R> {
    if lifetime::is_process_ending() {
        return None;
    }
    with_default_float_mode(|| catch_unwind(AssertUnwindSafe(body)).ok())
}

/// Runs the body of a GL entry point on the current context, and stores its error. A failed call returns zero.
#[inline(always)]
pub(crate) fn dispatch<R: Default>(name: &'static str, rule: Rule, body: impl FnOnce(&mut Context) -> Result<R>) -> R {
    dispatch_as::<true, R>(name, rule, body)
}

/// Unless `COMPUTES`, the body starts in the host's floating-point mode.
#[inline(always)]
pub(crate) fn dispatch_as<const COMPUTES: bool, R: Default>(
    name: &'static str,
    rule: Rule,
    body: impl FnOnce(&mut Context) -> Result<R>,
) -> R {
    // SAFETY: whoever called `replace` keeps the context valid, and for this call alone.
    let Some(gl) = (unsafe { shortcut::get().as_mut().or_else(|| look_up(name).as_mut()) }) else {
        return R::default();
    };
    let outcome = if COMPUTES { guarded(|| body(gl)) } else { catch_unwind(AssertUnwindSafe(|| body(gl))).ok() };
    match outcome {
        Some(Ok(result)) => return result,
        Some(Err(error)) => fail(gl, name, rule, Some(error)),
        None => fail(gl, name, rule, None),
    }
    R::default()
}

#[inline]
fn look_up(name: &'static str) -> *mut Context {
    let context = CURRENT.get();
    if context.is_null() { wake_or_warn(name) } else { context }
}

/// The first call after a binding comes here too.
#[cold]
#[inline(never)]
fn wake_or_warn(name: &'static str) -> *mut Context {
    if IS_SUSPENDED.get() {
        ferrogl::internal::warn_on_console(format_args!("{name}: a call inside a debug callback does nothing"));
        return null_mut();
    }
    let context = WAKE.get()();
    if context.is_null() {
        ferrogl::internal::warn_without_context(name);
    }
    context
}

#[cold]
#[inline(never)]
fn fail(gl: &mut Context, name: &str, rule: Rule, error: Option<ferrogl::Error>) {
    // After this error alone, the specification leaves the state undefined.
    let error = error.unwrap_or_else(|| gl_error!(OutOfMemory, "ferrogl panicked, which is a bug in it"));
    guarded(|| gl.fail(name, rule, error));
}
