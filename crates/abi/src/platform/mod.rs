//! The window systems' C interfaces. Each translates its calls to `winsys`, whose `pointers` module has the contract
//! for their arguments. EGL and GLX share `x11` and `glvnd`.

/// Writes a function `$lookup` that finds the listed functions by name.
macro_rules! address_table {
    ($visibility:vis fn $lookup:ident: $($function:ident)+) => {
        $visibility fn $lookup(name: &[u8]) -> Option<*const std::ffi::c_void> {
            $(if name == stringify!($function).as_bytes() {
                return Some($function as *const std::ffi::c_void);
            })+
            None
        }
    };
}

#[cfg(target_os = "linux")]
pub mod egl;
#[cfg(target_os = "linux")]
mod glvnd;
#[cfg(target_os = "linux")]
pub mod glx;
pub mod osmesa;
#[cfg(windows)]
pub mod wgl;
#[cfg(target_os = "linux")]
pub mod x11;

use std::sync::Arc;

use crate::winsys::handles::Object;
use crate::winsys::{Context, Failure, Names, Surfaces};

/// [`crate::winsys::make_current`], for the system's libraries too.
fn make_current(
    context: &Arc<Context>,
    surfaces: Option<Surfaces>,
    names: Names,
    record: Object,
) -> Result<(), Failure> {
    crate::winsys::make_current(context, surfaces, names, record)?;
    #[cfg(target_os = "linux")]
    glvnd::route_calls_here(names.context);
    Ok(())
}

/// What every `GetProcAddress` does: finds any of our functions, or returns null.
extern "C" fn proc_address(name: crate::winsys::Text) -> *const std::ffi::c_void {
    let lookups = [
        crate::gl::proc_address,
        osmesa::proc_address,
        #[cfg(target_os = "linux")]
        egl::proc_address,
        #[cfg(target_os = "linux")]
        glx::proc_address,
        #[cfg(windows)]
        wgl::proc_address,
    ];
    lookups.iter().find_map(|lookup| lookup(name.bytes())).unwrap_or_default()
}
