//! The window systems' C interfaces. Each translates its calls to `winsys`. EGL and GLX share `x11`.

#[cfg(target_os = "linux")]
pub mod egl;
#[cfg(target_os = "linux")]
pub mod glx;
#[cfg(unix)]
pub mod osmesa;
#[cfg(windows)]
pub mod wgl;
#[cfg(target_os = "linux")]
pub mod x11;
