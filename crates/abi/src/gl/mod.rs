//! The `gl*` entry points. `commands.rs` has a generated row for each, which calls a binding of `bind/`.

mod arguments;
mod bind;
mod pixel_data;
// Under stdcall the callee pops the arguments, so a stub that does not know them cannot exist on Windows.
#[cfg(unix)]
pub(crate) mod unsupported;

use arguments::{Out, Params, read};
use ferrogl::Rule;
use std::ffi::{c_char, c_void};

/// `GLDEBUGPROC`
pub type DebugProc = Option<unsafe extern "system" fn(u32, u32, u32, u32, i32, *const c_char, *const c_void)>;

/// Whether a binding's entry points must switch the floating-point mode. The most frequent ones only store values, or
/// switch it themselves where they do more.
#[rustfmt::skip]
macro_rules! computes {
    (begin) => { false };
    (end) => { false };
    (vertex) => { false };
    (color) => { false };
    (normal) => { false };
    (tex_coord) => { false };
    (multi_tex_coord) => { false };
    (vertex_pointer) => { false };
    (color_pointer) => { false };
    (normal_pointer) => { false };
    (tex_coord_pointer) => { false };
    (client_active_texture) => { false };
    (enable_client_state) => { false };
    (disable_client_state) => { false };
    ($other:ident) => { true };
}

/// Microsoft's DLL exports OpenGL 1.1, and programs ask `wglGetProcAddress` for the rest.
#[rustfmt::skip]
macro_rules! exported {
    ("GL_VERSION_1_0" $function:item) => { #[unsafe(no_mangle)] $function };
    ("GL_VERSION_1_1" $function:item) => { #[unsafe(no_mangle)] $function };
    ($later:tt $function:item) => { #[cfg_attr(not(windows), unsafe(no_mangle))] $function };
}

macro_rules! commands {
    ($(
        $origin:tt $rule:ident $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)?
            => $binding:ident($($argument:expr),*);
    )+) => {
        $(exported! {
            $origin
            #[doc = concat!("From `", $origin, "`.\n\n# Safety\nPointers must be as the specification requires.")]
            #[allow(non_snake_case, clippy::too_many_arguments)]
            #[allow(unused_unsafe, reason = "only some bindings take pointers")]
            pub unsafe extern "system" fn $name($($parameter: $type),*) $(-> $result)? {
                // SAFETY: a binding needs no more of its pointers than the caller promises.
                crate::thread::dispatch_as::<{ computes!($binding) }, _>(stringify!($name), Rule::$rule, move |gl| unsafe { bind::$binding(gl, $($argument),*) })
            }
        })+

        static COMMANDS: &[Address] = &[$(Address(stringify!($name), $name as *const c_void)),+];
    };
}

include!("commands.rs");

/// An entry point's name and address.
struct Address(&'static str, *const c_void);

// SAFETY: the pointer is to code.
unsafe impl Sync for Address {}

fn find(sorted: &[Address], name: &[u8]) -> Option<*const c_void> {
    sorted.binary_search_by(|address| address.0.as_bytes().cmp(name)).ok().map(|index| sorted[index].1)
}

/// The address of an exported `gl*` function, for the `GetProcAddress` calls.
pub fn proc_address(name: &[u8]) -> Option<*const c_void> {
    let address = find(COMMANDS, name);
    #[cfg(unix)]
    let address = address.or_else(|| find(unsupported::STUBS, name));
    address
}
