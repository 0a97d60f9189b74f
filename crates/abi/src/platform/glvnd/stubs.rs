//! glvnd leaves it to a vendor to route the extension functions that it does not know itself, to any vendor.

use std::ffi::c_void;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

pub type Vendor = *mut c_void;
/// glvnd's `fetchDispatchEntry`.
pub type Fetch = unsafe extern "C" fn(Vendor, i32) -> *const c_void;

/// The place that glvnd gave a function in every vendor's table.
pub struct Slot(AtomicI32);

impl Slot {
    pub const fn new() -> Self {
        Self(AtomicI32::new(-1))
    }

    pub fn set(&self, index: i32) {
        self.0.store(index, Relaxed);
    }

    /// # Safety
    /// `vendor` must be null or come from the glvnd that gave `fetch`. `F` must be the function's pointer type.
    pub unsafe fn function<F>(&self, vendor: Vendor, fetch: Fetch) -> Option<F> {
        let index = Some(self.0.load(Relaxed)).filter(|&index| index >= 0 && !vendor.is_null())?;
        // SAFETY: the index is one that glvnd gave out, and its entry is null or the function.
        let address = unsafe { fetch(vendor, index) };
        // SAFETY: `F` is the function's type.
        (!address.is_null()).then(|| unsafe { std::mem::transmute_copy(&address) })
    }
}

/// Writes `dispatch_address` and `set_dispatch_index` for a list of functions. Each becomes a stub that calls the same
/// function of the vendor that its expression picks from glvnd's `Exports`, or else gives the value after `or`.
macro_rules! dispatch_stubs {
    ($($name:ident($($parameter:ident: $type:ty),*) -> $result:ty = |$glvnd:ident| $vendor:expr, or $failure:expr;)+) => {
        $(#[allow(non_snake_case)]
        mod $name {
            use super::*;

            pub static SLOT: $crate::platform::glvnd::Slot = $crate::platform::glvnd::Slot::new();

            pub extern "C" fn stub($($parameter: $type),*) -> $result {
                // SAFETY: only glvnd hands out the stubs, and its table lives as long as it does. The function that it
                // finds has the stub's own type.
                let function = unsafe {
                    EXPORTS.load(std::sync::atomic::Ordering::Acquire).as_ref().and_then(|$glvnd| {
                        SLOT.function::<extern "C" fn($($type),*) -> $result>($vendor, $glvnd.fetch_dispatch_entry)
                    })
                };
                function.map_or($failure, |function| function($($parameter),*))
            }
        })+

        extern "C" fn dispatch_address(name: Text) -> *const c_void {
            $(if name.bytes() == stringify!($name).as_bytes() {
                return $name::stub as *const c_void;
            })+
            std::ptr::null()
        }

        extern "C" fn set_dispatch_index(name: Text, index: i32) {
            $(if name.bytes() == stringify!($name).as_bytes() {
                $name::SLOT.set(index);
            })+
        }
    };
}
pub(crate) use dispatch_stubs;
