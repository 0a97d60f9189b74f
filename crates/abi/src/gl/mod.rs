//! The `gl*` entry points. `commands.rs` has a generated row for each, which calls a binding of `bind/`.

mod arguments;
mod bind;
mod pixel_data;
// Under stdcall the callee pops the arguments, so a stub that does not know them cannot exist on Windows.
#[cfg(unix)]
pub(crate) mod unsupported;

use arguments::{Out, Params, read};
use ferrogl::internal::{ContextInternals, Levels, Rule};
use ferrogl::{Fixed, Number};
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
        $origin:tt $levels:literal $rule:ident $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)?
            [$($constant:ident)*] => $binding:ident($($argument:expr),*);
    )+) => {
        $(exported! {
            $origin
            #[doc = concat!("From `", $origin, "`.\n\n# Safety\nPointers must be as the specification requires.")]
            #[allow(non_snake_case, clippy::too_many_arguments)]
            #[allow(unused_unsafe, reason = "only some bindings take pointers")]
            pub unsafe extern "system" fn $name($($parameter: $type),*) $(-> $result)? {
                crate::thread::dispatch_as::<{ computes!($binding) }, _>(stringify!($name), Rule::$rule, move |gl| {
                    gl.check_command(Levels($levels))?;
                    $(gl.check_constant($constant)?;)*
                    // SAFETY: a binding needs no more of its pointers than the specification of its command does.
                    unsafe { bind::$binding(gl, $($argument),*) }
                })
            }
        })+

        static ENTRY_POINTS: &[EntryPoint] =
            &[$(EntryPoint { name: stringify!($name), address: $name as *const c_void, levels: Levels($levels) }),+];
    };
}

include!("commands.rs");

struct EntryPoint {
    name: &'static str,
    address: *const c_void,
    levels: Levels,
}

// SAFETY: the pointer is to code.
unsafe impl Sync for EntryPoint {}

/// The address of a `gl*` function, for the `GetProcAddress` calls. Loaders take an address as proof that a command
/// works, so there is none for a command that no context can have.
pub fn proc_address(name: &[u8]) -> Option<*const c_void> {
    let entry = &ENTRY_POINTS[ENTRY_POINTS.binary_search_by(|entry| entry.name.as_bytes().cmp(name)).ok()?];
    entry.levels.intersects(ferrogl::internal::available_levels()).then_some(entry.address)
}
