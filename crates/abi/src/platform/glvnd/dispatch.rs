//! A program may reach glvnd's `libGL`, `libOpenGL` or `libGLES` by a full path or an RPATH, and yet get its context
//! from us. Their functions jump through a table that `libGLdispatch` keeps for each thread, so we fill that in.
//!
//! Our functions find their own context, so the table can stay. glvnd is not told that a context is current: it would
//! then refuse its own.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::ptr::{null, null_mut};
use std::sync::Arc;

use libloading::os::unix::{Library, RTLD_LAZY};

use crate::winsys::Text;
use crate::winsys::handles::{self, Handle};

const ABI_VERSION: c_int = 1;

/// `__GLdispatchThreadState`
#[repr(C)]
struct ThreadState {
    api: c_int,
    on_thread_exit: usize,
    private: usize,
}

type Table = *const c_void;
type LookUp = extern "C" fn(Text, *mut c_void) -> *const c_void;

struct Dispatcher {
    library: Library,
    thread_state: unsafe extern "C" fn() -> *const ThreadState,
    /// The address of the table with our functions.
    table: usize,
}

impl Dispatcher {
    fn load() -> Option<Self> {
        extern "C" fn look_up(name: Text, _: *mut c_void) -> *const c_void {
            crate::gl::proc_address(name.bytes()).unwrap_or_default()
        }

        // Nothing tells us when a program loads glvnd later on, so `ferrogl run` has it loaded now.
        let is_chosen = std::env::var_os("__GLX_VENDOR_LIBRARY_NAME").is_some_and(|name| name == "ferrogl");
        let flags = RTLD_LAZY | libc::RTLD_NODELETE | if is_chosen { 0 } else { libc::RTLD_NOLOAD };
        // SAFETY: the library only sets up its own tables on loading. The types are those of its ABI, whose version is
        // checked first. The thread's state is current for no longer than it lives.
        unsafe {
            let library = Library::open(Some("libGLdispatch.so.0"), flags).ok()?;
            macro_rules! function {
                ($name:literal $($type:tt)+) => { *library.get::<unsafe extern "C" fn $($type)+>($name).ok()? };
            }
            (function!(b"__glDispatchGetABIVersion" () -> c_int)() == ABI_VERSION).then_some(())?;
            let thread_state = function!(b"__glDispatchGetCurrentThreadState" () -> *const ThreadState);
            let (current, lose) =
                (function!(b"_glapi_get_current" () -> Table), function!(b"__glDispatchLoseCurrent"()));
            let make_current =
                function!(b"__glDispatchMakeCurrent" (*mut ThreadState, *mut c_void, c_int, Table) -> u8);
            function!(b"__glDispatchInit"())();
            // If glvnd has a context current, it is calling us as its vendor, and routes the calls itself.
            thread_state().is_null().then_some(())?;
            let entries =
                function!(b"__glDispatchCreateTable" (LookUp, *mut c_void) -> *mut c_void)(look_up, null_mut());
            let vendor = function!(b"__glDispatchNewVendorID" () -> c_int)();
            // The table is filled in when it first becomes current.
            let mut state = ThreadState { api: -1, on_thread_exit: 0, private: 0 };
            (!entries.is_null() && make_current(&mut state, entries, vendor, null()) != 0).then_some(())?;
            let table = current() as usize;
            lose();
            Some(Self { library, thread_state, table })
        }
    }

    fn install(&self) -> Option<()> {
        // SAFETY: the symbol is this thread's own pointer to a table, and ours is never freed.
        unsafe {
            (self.thread_state)().is_null().then_some(())?;
            self.library.get::<*mut Table>(b"_glapi_tls_Current\0").ok()?.write(self.table as Table);
        }
        Some(())
    }
}

/// Called when the context with this handle has become current.
pub fn route_calls_here(context: Handle) {
    thread_local!(static LAST_LOOKED_FOR: Cell<Handle> = const { Cell::new(0) });

    // Looking for a library that is not there is too slow for every binding.
    let load = || {
        (LAST_LOOKED_FOR.replace(LAST_LOOKED_FOR.get().max(context)) < context).then_some(())?;
        Some(handles::get_or_insert(0, Arc::new(Dispatcher::load()?)))
    };
    handles::get::<Dispatcher>(0).or_else(load).and_then(|dispatcher| dispatcher.install());
}
