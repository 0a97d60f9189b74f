//! How Fortran passes arguments and takes results.
//!
//! Every target is little-endian, so a variable that is wider than we read works too: `INTEGER*8` for a handle, or a
//! default `LOGICAL` for a flag.

use std::ffi::{CStr, CString, c_char, c_void};

use crate::gl::DebugProc;
use crate::winsys::{AttributeList, Place};

/// A subroutine that was passed as an argument. Its true signature depends on its use.
pub type Procedure = Option<unsafe extern "C" fn()>;

/// The hidden argument that comes with a `CHARACTER`. Compilers pass 32 or 64 bits.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Length(u32);

pub trait Argument: Sized {
    type Passed;

    /// # Safety
    /// A reference must be null or readable.
    unsafe fn receive(passed: Self::Passed) -> Option<Self>;
}

macro_rules! by_reference {
    ($($type:ty: $variable:ty),+) => {$(
        impl Argument for $type {
            type Passed = *const $variable;

            #[inline]
            unsafe fn receive(passed: Self::Passed) -> Option<Self> {
                // SAFETY: a reference that is not null is readable. A COMMON block may leave a variable unaligned.
                (!passed.is_null()).then(|| unsafe { passed.read_unaligned() } as Self)
            }
        }
    )+};
}

// Sizes and handles are `INTEGER*4`.
by_reference!(i8: i8, u8: u8, i16: i16, u16: u16, i32: i32, u32: u32, f32: f32, f64: f64, isize: i32, usize: u32);

macro_rules! as_it_is {
    ($($(<$pointee:ident>)? for $type:ty),+) => {$(
        impl$(<$pointee>)? Argument for $type {
            type Passed = Self;

            #[inline]
            unsafe fn receive(passed: Self) -> Option<Self> {
                Some(passed)
            }
        }
    )+};
}

as_it_is!(<T> for *const T, <T> for *mut T, <T> for Place<T>, for AttributeList, for Length, for Procedure, for DebugProc);

pub trait Outcome {
    type Returned: Default;

    fn send(self) -> Self::Returned;
}

macro_rules! returned_as {
    ($($type:ty: $returned:ty),+) => {$(
        impl Outcome for $type {
            type Returned = $returned;

            #[inline]
            fn send(self) -> $returned {
                self as _
            }
        }
    )+};
}

// Whole numbers fill the register, so a function may be declared with any width.
returned_as!(u8: i64, i32: i64, u32: i64, usize: i64, *mut c_void: i64, f32: f32);

impl Outcome for () {
    type Returned = ();

    fn send(self) {}
}

/// Stores the result of a `CHARACTER` function: cut, or padded with blanks.
///
/// # Safety
/// `result` must be null or hold `length` bytes, and `text` must be null or a C string.
pub unsafe fn return_text(result: *mut u8, length: Length, text: *const c_char) {
    if result.is_null() {
        return;
    }
    // SAFETY: `text` ends with a zero, and no more than `length` bytes of `result` are written.
    unsafe {
        let text = if text.is_null() { c"" } else { CStr::from_ptr(text) }.to_bytes();
        result.write_bytes(b' ', length.0 as usize);
        result.copy_from(text.as_ptr(), text.len().min(length.0 as usize));
    }
}

/// A `CHARACTER` argument without its padding.
///
/// # Safety
/// `start` must be null or hold `length` bytes.
pub unsafe fn text(start: *const u8, length: Length) -> CString {
    // SAFETY: a `CHARACTER` that is not null has the length that came with it.
    let bytes = if start.is_null() { &[] } else { unsafe { std::slice::from_raw_parts(start, length.0 as usize) } };
    CString::new(bytes.split(|&byte| byte == 0).next().unwrap_or_default().trim_ascii_end()).unwrap_or_default()
}
