//! The way in for glvnd's `libGLX`.

use std::sync::atomic::{AtomicPtr, Ordering};

use super::*;
use crate::winsys::glvnd::{DispatchStubs, Vendor};

/// `__GLXapiExports`
#[repr(C)]
pub struct Exports {
    _vendor_of_screen: *const c_void,
    current_vendor: unsafe extern "C" fn() -> Vendor,
    fetch_dispatch_entry: unsafe extern "C" fn(Vendor, c_int) -> *const c_void,
    _mappings: [*const c_void; 9],
    vendor_from_drawable: unsafe extern "C" fn(XlibDisplay, Xid) -> Vendor,
}

/// The start of `__GLXapiImports`. The rest is optional.
#[repr(C)]
pub struct Imports {
    is_screen_supported: unsafe extern "C" fn(XlibDisplay, c_int) -> Bool,
    proc_address: unsafe extern "C" fn(*const c_char) -> *const c_void,
    dispatch_address: unsafe extern "C" fn(*const c_char) -> *const c_void,
    set_dispatch_index: unsafe extern "C" fn(*const c_char, c_int),
}

static EXPORTS: AtomicPtr<Exports> = AtomicPtr::new(std::ptr::null_mut());
static STUBS: DispatchStubs<4> = DispatchStubs::new([
    c"glXSwapIntervalEXT",
    c"glXSwapIntervalMESA",
    c"glXSwapIntervalSGI",
    c"glXGetSwapIntervalMESA",
]);

#[unsafe(no_mangle)]
pub unsafe extern "C" fn __glx_Main(
    version: u32,
    exports: *mut Exports,
    _vendor: Vendor,
    imports: *mut Imports,
) -> Bool {
    if version >> 16 != 1 || imports.is_null() {
        return 0;
    }
    EXPORTS.store(exports, Ordering::Release);
    let proc_address = winsys::proc_address;
    // SAFETY: glvnd passes its table for us to fill.
    unsafe { imports.write(Imports { is_screen_supported, proc_address, dispatch_address, set_dispatch_index }) };
    1
}

unsafe extern "C" fn is_screen_supported(display: XlibDisplay, screen: c_int) -> Bool {
    // SAFETY: glvnd passes an open display.
    unsafe { query(display, |server| server.display.visuals(screen).first().map(|_| 1)) }.unwrap_or(0)
}

unsafe extern "C" fn dispatch_address(name: *const c_char) -> *const c_void {
    let stubs = [swap_interval_ext as _, swap_interval::<1> as _, swap_interval::<2> as _, get_swap_interval as _];
    // SAFETY: glvnd passes a C string.
    unsafe { STUBS.address(name, stubs) }
}

unsafe extern "C" fn set_dispatch_index(name: *const c_char, index: c_int) {
    // SAFETY: glvnd passes a C string.
    unsafe { STUBS.set_index(name, index) }
}

/// The function of the vendor that `vendor` picks. `F` must be its type.
unsafe fn function_for<F>(stub: usize, vendor: impl FnOnce(&Exports) -> Vendor) -> Option<F> {
    // SAFETY: only glvnd hands out the stubs, and its table lives as long as it does.
    unsafe {
        let glvnd = EXPORTS.load(Ordering::Acquire).as_ref()?;
        STUBS.fetch(stub, vendor(glvnd), glvnd.fetch_dispatch_entry)
    }
}

unsafe extern "C" fn swap_interval_ext(display: XlibDisplay, drawable: Xid, interval: c_int) {
    type Function = unsafe extern "C" fn(XlibDisplay, Xid, c_int);
    // SAFETY: that is the function's type.
    unsafe {
        if let Some(function) = function_for::<Function>(0, |glvnd| (glvnd.vendor_from_drawable)(display, drawable)) {
            function(display, drawable, interval);
        }
    }
}

unsafe extern "C" fn swap_interval<const STUB: usize>(interval: c_int) -> c_int {
    type Function = unsafe extern "C" fn(c_int) -> c_int;
    // SAFETY: that is the function's type.
    unsafe {
        function_for::<Function>(STUB, |glvnd| (glvnd.current_vendor)())
            .map_or(BAD_CONTEXT, |function| function(interval))
    }
}

unsafe extern "C" fn get_swap_interval() -> c_int {
    type Function = unsafe extern "C" fn() -> c_int;
    // SAFETY: that is the function's type.
    unsafe { function_for::<Function>(3, |glvnd| (glvnd.current_vendor)()).map_or(0, |function| function()) }
}
