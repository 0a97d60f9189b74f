//! glvnd leaves it to a vendor to route the extension functions that it does not know itself, to any vendor.

use std::ffi::{CStr, c_char, c_void};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

pub type Vendor = *mut c_void;

/// The functions that we route, and the places that glvnd gave them in every vendor's table.
pub struct DispatchStubs<const N: usize> {
    names: [&'static CStr; N],
    indices: [AtomicI32; N],
}

impl<const N: usize> DispatchStubs<N> {
    pub const fn new(names: [&'static CStr; N]) -> Self {
        Self { names, indices: [const { AtomicI32::new(-1) }; N] }
    }

    unsafe fn position(&self, name: *const c_char) -> Option<usize> {
        // SAFETY: the callers' promise.
        let name = unsafe { CStr::from_ptr(name) };
        self.names.iter().position(|known| *known == name)
    }

    /// # Safety
    /// `name` must be a C string.
    pub unsafe fn address(&self, name: *const c_char, stubs: [*const c_void; N]) -> *const c_void {
        // SAFETY: the caller's promise.
        unsafe { self.position(name) }.map_or(std::ptr::null(), |stub| stubs[stub])
    }

    /// # Safety
    /// `name` must be a C string.
    pub unsafe fn set_index(&self, name: *const c_char, index: i32) {
        // SAFETY: the caller's promise.
        if let Some(stub) = unsafe { self.position(name) } {
            self.indices[stub].store(index, Relaxed);
        }
    }

    /// # Safety
    /// `fetch` must be glvnd's `fetchDispatchEntry`, and `F` the function's pointer type.
    pub unsafe fn fetch<F>(
        &self,
        stub: usize,
        vendor: Vendor,
        fetch: unsafe extern "C" fn(Vendor, i32) -> *const c_void,
    ) -> Option<F> {
        let index = Some(self.indices[stub].load(Relaxed)).filter(|&index| index >= 0 && !vendor.is_null())?;
        // SAFETY: the caller's promises.
        unsafe {
            Some(fetch(vendor, index))
                .filter(|address| !address.is_null())
                .map(|address| std::mem::transmute_copy(&address))
        }
    }
}
