//! Names and texts on their way from C and back.

use crate::gl::arguments::{size, slice, write};
use ferrogl::{ActiveVariable, Result, ensure};
use std::borrow::Cow;
use std::ffi::{CStr, c_char};

/// # Safety
/// `text` is null or ends with a NUL, and lasts for `'a`.
pub(super) unsafe fn terminated<'a>(text: *const c_char) -> Result<&'a CStr> {
    ensure!(!text.is_null(), InvalidValue, "a string is null");
    // SAFETY: it is not null, so it ends with a NUL.
    Ok(unsafe { CStr::from_ptr(text) })
}

/// # Safety
/// As for [`terminated`].
pub(super) unsafe fn name_at<'a>(text: *const c_char) -> Result<Cow<'a, str>> {
    // SAFETY: the contracts are the same.
    Ok(unsafe { terminated(text) }?.to_string_lossy())
}

/// # Safety
/// `texts` is null or has `count` strings as [`terminated`] takes them.
pub(super) unsafe fn names_at<'a>(texts: *const *const c_char, count: i32) -> Result<Vec<Cow<'a, str>>> {
    // SAFETY: the array has `count` strings, each with its NUL.
    unsafe { slice(texts, size("the count", count)?)?.iter().map(|text| name_at(*text)).collect() }
}

/// Writes a result that the program may have no use for.
///
/// # Safety
/// `pointer` is null or has room for one value.
pub(in crate::gl) unsafe fn write_optional<T>(pointer: *mut T, value: T) {
    if !pointer.is_null() {
        // SAFETY: it is not null, so it has room.
        unsafe { pointer.write_unaligned(value) };
    }
}

/// The place for a text that a query returns.
pub(super) struct TextOut {
    capacity: usize,
    length: *mut i32,
    text: *mut c_char,
}

impl TextOut {
    /// # Safety
    /// `length` is null or has room for one value, and `text` is null or has room for `capacity` bytes.
    pub unsafe fn new(capacity: i32, length: *mut i32, text: *mut c_char) -> Result<Self> {
        Ok(Self { capacity: size("bufSize", capacity)?, length, text })
    }

    /// Writes as much as fits before a NUL.
    pub fn write(self, text: impl AsRef<[u8]>) -> Result {
        let room = if self.text.is_null() { 0 } else { self.capacity };
        let text = &text.as_ref()[..text.as_ref().len().min(room.saturating_sub(1))];
        // SAFETY: the text and its NUL fit the room that `new` was given.
        unsafe {
            write_optional(self.length, text.len() as i32);
            if room == 0 { Ok(()) } else { write(self.text.cast(), text.iter().copied().chain([0])) }
        }
    }

    /// # Safety
    /// `size` and `kind` are null or have room for one value.
    pub unsafe fn write_variable(self, variable: ActiveVariable, size: *mut i32, kind: *mut u32) -> Result {
        // SAFETY: the contracts are the same.
        unsafe {
            write_optional(size, variable.size as i32);
            write_optional(kind, variable.kind);
        }
        self.write(variable.name)
    }
}
