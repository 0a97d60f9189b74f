//! Programs link to names of OpenGL 2 to 4 that they never call, and one missing name would stop them from loading.

use super::Address;
use ferrogl::{Rule, gl_error};
use std::ffi::c_void;

#[inline(never)]
pub fn refuse(name: &'static str) -> usize {
    crate::thread::dispatch(name, Rule::Immediate, |_| {
        crate::winsys::note_unsupported(name);
        Err(gl_error!(InvalidOperation, "it is not part of OpenGL 1.5 or of an extension on offer"))
    })
}

macro_rules! unsupported {
    ($($name:ident)+) => {
        $(
            #[unsafe(no_mangle)]
            extern "C" fn $name() -> usize {
                refuse(stringify!($name))
            }
        )+

        pub(super) static STUBS: &[Address] = &[$(Address(stringify!($name), $name as *const c_void)),+];
    };
}

include!("unsupported_names.rs");
