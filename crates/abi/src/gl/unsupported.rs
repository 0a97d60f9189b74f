//! Programs link to names of later versions and other extensions that they never call, and one missing name would stop them from loading.

use ferrogl::gl_error;
use ferrogl::internal::Rule;

#[inline(never)]
pub fn refuse(name: &'static str) -> usize {
    crate::thread::dispatch(name, Rule::Immediate, |gl| {
        crate::winsys::note_unsupported(name);
        Err(gl_error!(InvalidOperation, "it is not part of {} or of an extension on offer", gl.api()))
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
    };
}

include!("unsupported_names.rs");
