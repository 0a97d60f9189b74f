//! The way in for glvnd's `libEGL`.

use std::ptr::null;
use std::sync::atomic::{AtomicPtr, Ordering};

use super::*;
use crate::winsys::glvnd::{DispatchStubs, Vendor};

/// The start of `__EGLapiExports`.
#[repr(C)]
pub struct Exports {
    thread_init: unsafe extern "C" fn(),
    _current: [*const c_void; 5],
    fetch_dispatch_entry: unsafe extern "C" fn(Vendor, i32) -> *const c_void,
    set_error: unsafe extern "C" fn(i32),
    set_last_vendor: unsafe extern "C" fn(Vendor) -> Boolean,
    _vendor_from_display: *const c_void,
    vendor_from_device: unsafe extern "C" fn(Handle) -> Vendor,
}

/// The start of `__EGLapiImports`. The rest is optional.
#[repr(C)]
pub struct Imports {
    get_platform_display: unsafe extern "C" fn(i32, *mut c_void, *const Attribute) -> Handle,
    supports_api: extern "C" fn(i32) -> Boolean,
    vendor_string: extern "C" fn(i32) -> *const c_char,
    proc_address: unsafe extern "C" fn(*const c_char) -> *const c_void,
    dispatch_address: unsafe extern "C" fn(*const c_char) -> *const c_void,
    set_dispatch_index: unsafe extern "C" fn(*const c_char, i32),
}

static EXPORTS: AtomicPtr<Exports> = AtomicPtr::new(std::ptr::null_mut());
static STUBS: DispatchStubs<2> = DispatchStubs::new([c"eglQueryDeviceStringEXT", c"eglQueryDeviceAttribEXT"]);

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
    let proc_address = winsys::proc_address;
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

unsafe extern "C" fn get_platform_display(platform: i32, native: *mut c_void, list: *const Attribute) -> Handle {
    // SAFETY: the program's promises, passed on.
    unsafe { if platform == NONE { eglGetDisplay(native) } else { eglGetPlatformDisplay(platform, native, list) } }
}

extern "C" fn supports_api(api: i32) -> Boolean {
    (api == OPENGL_API).into()
}

extern "C" fn vendor_string(name: i32) -> *const c_char {
    if name == 0 { PLATFORM_EXTENSIONS.as_ptr() } else { null() }
}

unsafe extern "C" fn dispatch_address(name: *const c_char) -> *const c_void {
    // SAFETY: glvnd passes a C string.
    unsafe { STUBS.address(name, [query_device_string as _, query_device_attribute as _]) }
}

unsafe extern "C" fn set_dispatch_index(name: *const c_char, index: i32) {
    // SAFETY: glvnd passes a C string.
    unsafe { STUBS.set_index(name, index) }
}

/// The function of whichever vendor the device belongs to. `F` must be its type.
unsafe fn function_for<F>(device: Handle, stub: usize) -> Option<F> {
    // SAFETY: only glvnd hands out the stubs, and its table lives as long as it does.
    unsafe {
        let glvnd = EXPORTS.load(Ordering::Acquire).as_ref()?;
        (glvnd.thread_init)();
        let vendor = (glvnd.vendor_from_device)(device);
        let function = STUBS.fetch(stub, vendor, glvnd.fetch_dispatch_entry);
        match function {
            Some(_) => _ = (glvnd.set_last_vendor)(vendor),
            None => (glvnd.set_error)(BAD_DEVICE_EXT),
        }
        function
    }
}

unsafe extern "C" fn query_device_string(device: Handle, name: i32) -> *const c_char {
    type Function = unsafe extern "C" fn(Handle, i32) -> *const c_char;
    // SAFETY: that is the function's type.
    unsafe { function_for::<Function>(device, 0).map_or(null(), |function| function(device, name)) }
}

unsafe extern "C" fn query_device_attribute(device: Handle, name: i32, value: *mut Attribute) -> Boolean {
    type Function = unsafe extern "C" fn(Handle, i32, *mut Attribute) -> Boolean;
    // SAFETY: that is the function's type.
    unsafe { function_for::<Function>(device, 1).map_or(0, |function| function(device, name, value)) }
}
