//! The contract for the pointers that C hands to a window-system call.
//!
//! Such a pointer is null, or is what the call's specification asks for until the call returns. That is the caller's
//! duty, and nothing can check it. An entry point states the duty by taking one of the types below, which are plain
//! pointers to C. Safe Rust cannot make one, so whoever holds one may rely on it, and the entry points need no `unsafe`.

use std::ffi::{CStr, c_char};

/// Where a result goes: null, or writable.
#[repr(transparent)]
pub struct Place<T>(*mut T);

impl<T: Copy> Place<T> {
    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    /// Stores a result, if the caller asked for it.
    pub fn put(self, value: T) {
        if !self.is_null() {
            // SAFETY: a place that is not null is writable.
            unsafe { self.0.write_unaligned(value) }
        }
    }

    /// Stores results in an array.
    ///
    /// # Safety
    /// The caller must have said that it has room for them all.
    pub unsafe fn put_all(self, values: &[T]) {
        if !self.is_null() {
            // SAFETY: there is room, and our own memory is no part of the caller's.
            unsafe { self.0.copy_from_nonoverlapping(values.as_ptr(), values.len()) }
        }
    }
}

/// An argument that comes by address: null, or readable.
#[repr(transparent)]
pub struct Input<T>(*const T);

impl<T: Copy> Input<T> {
    pub fn get(&self) -> Option<T> {
        // SAFETY: an input that is not null is readable.
        (!self.0.is_null()).then(|| unsafe { self.0.read_unaligned() })
    }

    /// An element of an array.
    ///
    /// # Safety
    /// The caller must have said that the array is longer than `index`.
    #[cfg(windows)]
    pub unsafe fn at(&self, index: usize) -> Self {
        Self(if self.0.is_null() { self.0 } else { self.0.wrapping_add(index) })
    }
}

/// Null, or text that ends with a zero.
#[repr(transparent)]
pub struct Text(*const c_char);

impl Text {
    /// Null gives no bytes.
    pub fn bytes(&self) -> &[u8] {
        // SAFETY: text that is not null ends with a zero.
        if self.0.is_null() { &[] } else { unsafe { CStr::from_ptr(self.0) }.to_bytes() }
    }
}

/// Names and values, readable up to the name that ends them. Null is an empty list.
#[repr(transparent)]
pub struct AttributeList<T = i32>(*const T);

/// No meaningful list is this long, so one that lacks its end is refused before it runs far.
const MAX_PAIRS: usize = 1024;

pub struct Unterminated;

/// The pairs of a list, and the name after them unless the list is null.
type Listed<T> = (Vec<(T, T)>, Option<T>);

impl<T: Copy + PartialEq + From<i8>> AttributeList<T> {
    pub const NULL: Self = Self(std::ptr::null());

    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    /// The (name, value) pairs before `end`, which is the name that this window system ends its lists with.
    pub fn read(self, end: T) -> Result<Vec<(T, T)>, Unterminated> {
        self.read_with_flags(end, |_| false)
    }

    /// Names for which `is_flag` holds have no value, and get 1.
    pub fn read_with_flags(self, end: T, is_flag: impl Fn(T) -> bool) -> Result<Vec<(T, T)>, Unterminated> {
        self.read_until(|name| name == end, is_flag).map(|(pairs, _)| pairs)
    }

    /// Also returns the name that stopped it.
    pub fn read_until(self, stops: impl Fn(T) -> bool, is_flag: impl Fn(T) -> bool) -> Result<Listed<T>, Unterminated> {
        let (mut pairs, mut cursor) = (Vec::new(), self.0);
        if self.is_null() {
            return Ok((pairs, None));
        }
        // SAFETY: the loop stops at the end of the list, up to which it is readable.
        let mut next = || unsafe {
            cursor = cursor.add(1);
            cursor.sub(1).read_unaligned()
        };
        while pairs.len() < MAX_PAIRS {
            let name = next();
            if stops(name) {
                return Ok((pairs, Some(name)));
            }
            pairs.push((name, if is_flag(name) { T::from(1) } else { next() }));
        }
        Err(Unterminated)
    }
}
