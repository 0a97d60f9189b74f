//! ferrogl as a shared library. Pointers become slices here, and numbers become enums.
//!
//! As a Rust crate, it serves `glow`, `gl` and other loaders of function pointers. Give [`get_proc_address`] to the
//! loader, and make the calls inside [`with_current`]. With `glow` that is
//! `glow::Context::from_loader_function(ferrogl_abi::get_proc_address)`. By hand:
//!
//! ```
//! use ferrogl::{Config, Context, PixelsMut};
//! use ferrogl_abi::{get_proc_address, with_current};
//!
//! // SAFETY: this is the function's type in the specification.
//! let rect: unsafe extern "system" fn(i32, i32, i32, i32) = unsafe { std::mem::transmute(get_proc_address("glRecti")) };
//! let mut gl = Context::offscreen(Config::default(), 2, 1)?;
//! // SAFETY: it takes no pointer.
//! with_current(&mut gl, || unsafe { rect(-1, -1, 0, 1) });
//!
//! let mut pixels = [[9; 4]; 2];
//! gl.read_pixels(0, 0, 2, 1, PixelsMut::rgba8(&mut pixels))?;
//! assert_eq!(pixels, [[255; 4], [0; 4]]);
//! # Ok::<(), ferrogl::Error>(())
//! ```
//!
//! The crate defines the `gl*` symbols, so do not link a program with both it and another OpenGL.

#[cfg(target_os = "linux")]
mod fortran;
mod gl;
mod platform;
mod thread;
#[cfg_attr(windows, allow(dead_code, unused_imports, reason = "WGL needs only a part of the core"))]
mod winsys;

#[cfg(any(test, fuzzing))]
pub mod harness;
#[cfg(test)]
mod tests;

pub use thread::loader::with_current;

#[cfg(all(feature = "allocator", not(any(test, fuzzing))))]
#[global_allocator]
static ALLOCATOR: ferrogl::Allocator = ferrogl::Allocator(std::alloc::System);

/// The address of a `gl*` function, or null if there is none of that name. It is the same for every context.
///
/// The functions work inside [`with_current`]. Elsewhere they do nothing and return zero.
pub fn get_proc_address(name: &str) -> *const std::ffi::c_void {
    gl::proc_address(name.as_bytes()).unwrap_or_default()
}
