//! The way in for glvnd's `libGLX`.

use std::sync::atomic::{AtomicPtr, Ordering};

use super::*;
use crate::platform::glvnd::{Fetch, Vendor, dispatch_stubs};

/// `__GLXapiExports`
#[repr(C)]
pub struct Exports {
    _vendor_of_screen: *const c_void,
    current_vendor: unsafe extern "C" fn() -> Vendor,
    fetch_dispatch_entry: Fetch,
    _current_context: *const c_void,
    add_context: unsafe extern "C" fn(OpenDisplay, Handle, Vendor) -> c_int,
    _context_and_config_mappings: [*const c_void; 4],
    vendor_from_config: unsafe extern "C" fn(OpenDisplay, Handle) -> Vendor,
    _drawable_mappings: [*const c_void; 2],
    vendor_from_drawable: unsafe extern "C" fn(OpenDisplay, Xid) -> Vendor,
}

/// The start of `__GLXapiImports`. The rest is optional.
#[repr(C)]
pub struct Imports {
    is_screen_supported: extern "C" fn(OpenDisplay, c_int) -> Bool,
    proc_address: extern "C" fn(Text) -> *const c_void,
    dispatch_address: extern "C" fn(Text) -> *const c_void,
    set_dispatch_index: extern "C" fn(Text, c_int),
}

static EXPORTS: AtomicPtr<Exports> = AtomicPtr::new(std::ptr::null_mut());

/// # Safety
/// Only glvnd may call it.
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
    let proc_address = crate::platform::proc_address;
    // SAFETY: glvnd passes its table for us to fill.
    unsafe {
        imports.write(Imports { is_screen_supported, proc_address, dispatch_address: stub_address, set_dispatch_index })
    };
    1
}

extern "C" fn is_screen_supported(display: OpenDisplay, screen: c_int) -> Bool {
    query(display, |server| server.display.visuals(screen).first().map(|_| 1)).unwrap_or(0)
}

/// An older glvnd neither routes `glXCreateContextAttribsARB` nor hears of its contexts. Later ones never
/// ask for this stub.
extern "C" fn create_context_with_attributes(
    display: OpenDisplay,
    config: Handle,
    sharer: Handle,
    direct: Bool,
    list: AttributeList,
) -> Handle {
    let context = glXCreateContextAttribsARB::stub(display, config, sharer, direct, list);
    // SAFETY: glvnd's table lives as long as it does, and it has just found a vendor for this config.
    unsafe {
        if let Some(glvnd) = EXPORTS.load(Ordering::Acquire).as_ref().filter(|_| context != 0) {
            (glvnd.add_context)(display, context, (glvnd.vendor_from_config)(display, config));
        }
    }
    context
}

extern "C" fn stub_address(name: Text) -> *const c_void {
    if name.bytes() == b"glXCreateContextAttribsARB" {
        create_context_with_attributes as _
    } else {
        dispatch_address(name)
    }
}

dispatch_stubs! {
    glXCreateContextAttribsARB(display: OpenDisplay, config: Handle, sharer: Handle, direct: Bool, list: AttributeList)
        -> Handle = |glvnd| (glvnd.vendor_from_config)(display, config), or 0;
    glXSwapIntervalEXT(display: OpenDisplay, drawable: Xid, interval: c_int) -> () =
        |glvnd| (glvnd.vendor_from_drawable)(display, drawable), or ();
    glXSwapIntervalMESA(interval: c_int) -> c_int = |glvnd| (glvnd.current_vendor)(), or BAD_CONTEXT;
    glXSwapIntervalSGI(interval: c_int) -> c_int = |glvnd| (glvnd.current_vendor)(), or BAD_CONTEXT;
    glXGetSwapIntervalMESA() -> c_int = |glvnd| (glvnd.current_vendor)(), or 0;
}
