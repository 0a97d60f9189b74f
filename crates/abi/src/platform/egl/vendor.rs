//! The way in for glvnd's `libEGL`.

use std::ptr::null;
use std::sync::atomic::{AtomicPtr, Ordering};

use super::*;
use crate::platform::glvnd::{Fetch, Vendor, dispatch_stubs};
use crate::platform::x11::NativeDisplay;

/// The start of `__EGLapiExports`.
#[repr(C)]
pub struct Exports {
    thread_init: unsafe extern "C" fn(),
    _current: [*const c_void; 5],
    fetch_dispatch_entry: Fetch,
    set_error: unsafe extern "C" fn(i32),
    set_last_vendor: unsafe extern "C" fn(Vendor) -> Boolean,
    vendor_from_display: unsafe extern "C" fn(Handle) -> Vendor,
    vendor_from_device: unsafe extern "C" fn(Handle) -> Vendor,
}

/// The start of `__EGLapiImports`. The rest is optional.
#[repr(C)]
pub struct Imports {
    get_platform_display: extern "C" fn(i32, NativeDisplay, AttributeList<Attribute>) -> Handle,
    supports_api: extern "C" fn(i32) -> Boolean,
    vendor_string: extern "C" fn(i32) -> *const c_char,
    proc_address: extern "C" fn(Text) -> *const c_void,
    dispatch_address: extern "C" fn(Text) -> *const c_void,
    set_dispatch_index: extern "C" fn(Text, i32),
}

static EXPORTS: AtomicPtr<Exports> = AtomicPtr::new(std::ptr::null_mut());

/// # Safety
/// Only glvnd may call it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn __egl_Main(
    version: u32,
    exports: *mut Exports,
    _vendor: Vendor,
    imports: *mut Imports,
) -> Boolean {
    if version >> 16 != 0 || imports.is_null() {
        return 0;
    }
    EXPORTS.store(exports, Ordering::Release);
    let proc_address = crate::platform::proc_address;
    // SAFETY: glvnd passes its table for us to fill.
    unsafe {
        imports.write(Imports {
            get_platform_display,
            supports_api,
            vendor_string,
            proc_address,
            dispatch_address,
            set_dispatch_index,
        })
    };
    1
}

extern "C" fn get_platform_display(platform: i32, native: NativeDisplay, list: AttributeList<Attribute>) -> Handle {
    if platform == NONE { eglGetDisplay(native) } else { eglGetPlatformDisplay(platform, native, list) }
}

extern "C" fn supports_api(api: i32) -> Boolean {
    matches!(api, OPENGL_API | OPENGL_ES_API).into()
}

extern "C" fn vendor_string(name: i32) -> *const c_char {
    if name == 0 { PLATFORM_EXTENSIONS.as_ptr() } else { null() }
}

impl Exports {
    /// Starts a call on the vendor that `find` gives for `handle`. With none, it sets the error `missing`.
    fn enter(&self, find: unsafe extern "C" fn(Handle) -> Vendor, handle: Handle, missing: i32) -> Vendor {
        // SAFETY: glvnd checks the handle, and the vendor is its own.
        unsafe {
            (self.thread_init)();
            let vendor = find(handle);
            if vendor.is_null() {
                (self.set_error)(missing);
            } else {
                (self.set_last_vendor)(vendor);
            }
            vendor
        }
    }
}

dispatch_stubs! {
    eglQueryDeviceStringEXT(device: Handle, name: i32) -> *const c_char =
        |glvnd| glvnd.enter(glvnd.vendor_from_device, device, BAD_DEVICE_EXT), or null();
    eglQueryDeviceAttribEXT(device: Handle, name: i32, value: Place<Attribute>) -> Boolean =
        |glvnd| glvnd.enter(glvnd.vendor_from_device, device, BAD_DEVICE_EXT), or 0;
    eglQueryDisplayAttribEXT(display: Handle, name: i32, value: Place<Attribute>) -> Boolean =
        |glvnd| glvnd.enter(glvnd.vendor_from_display, display, BAD_DISPLAY), or 0;
}
