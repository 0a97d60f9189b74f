//! The Fortran 77 binding: lower-case names, with and without an underscore, and arguments by reference.

#![allow(unused_parens, reason = "`(T)` and `()` let one macro serve functions and subroutines")]

/// Defines entry points. Each has a list of symbols, and a body that gets its arguments as C would pass them.
/// An argument that does not convert makes the call do nothing.
macro_rules! entries {
    (@exports [$($symbol:literal)+] $parameters:tt $result:ty) => {$(
        entries!(@export $symbol, $parameters $result);
        entries!(@export concat!($symbol, "_"), $parameters $result);
    )+};
    (@export $symbol:expr, ($($parameter:ident: $type:ty),*) $result:ty) => {
        const _: () = {
            #[unsafe(export_name = $symbol)]
            unsafe extern "C" fn entry($($parameter: <$type as Argument>::Passed),*) -> <$result as Outcome>::Returned {
                // SAFETY: the program passes what the C function needs, by reference.
                unsafe {
                    $(let Some($parameter) = <$type>::receive($parameter) else { return Default::default() };)*
                    body($($parameter),*).send()
                }
            }
        };
    };
    ($($symbols:tt ($($parameter:ident: $type:ty),*) $(-> $result:ty)? $body:block)+) => {$(
        const _: () = {
            #[allow(unused_unsafe, clippy::unused_unit, clippy::too_many_arguments)]
            unsafe fn body($($parameter: $type),*) -> ($($result)?) {
                // SAFETY: as above.
                unsafe { $body }
            }
            entries!(@exports $symbols ($($parameter: $type),*) ($($result)?));
        };
    )+};
}

/// Entry points that only call the C function of the same arguments, in one of our modules.
macro_rules! forward {
    ($module:ident: $($symbols:tt $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)?;)+) => {
        entries! { $($symbols ($($parameter: $type),*) $(-> $result)? { $module::$name($($parameter),*) })+ }
    };
}

/// Calls a function of a [`library::Library`].
macro_rules! call {
    ($library:ident.$name:ident($($argument:expr => $type:ty),*) $(-> $result:ty)?) => {{
        static FUNCTION: std::sync::OnceLock<unsafe extern "C" fn($($type),*) $(-> $result)?> = std::sync::OnceLock::new();
        FUNCTION.get_or_init(|| $library.symbol(stringify!($name)))($($argument),*)
    }};
}

/// Entry points for the functions of a library that compute, and were not written for floating-point traps.
macro_rules! without_traps {
    ($library:ident: $($symbols:tt $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)?;)+) => {
        entries! {$(
            $symbols ($($parameter: $type),*) $(-> $result)? {
                ferrogl_raster::with_default_float_mode(|| call!($library.$name($($parameter => $type),*) $(-> $result)?))
            }
        )+}
    };
}

mod arguments;
mod glu;
mod glut;
mod library;
mod osmesa;

use std::ffi::{c_char, c_void};

use crate::gl;
use crate::gl::DebugProc;
use arguments::{Argument, Length, Outcome, return_text};

include!("commands.rs");

entries! {
    ["fglgetstring"] (result: *mut u8, length: Length, name: u32) {
        return_text(result, length, crate::gl::glGetString(name).cast())
    }
}
