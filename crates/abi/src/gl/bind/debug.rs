use super::*;
use ferrogl::{DebugCallback, DebugMessage, DebugSelection, Fence};
use std::ffi::CStr;
use std::ptr;

pub unsafe fn debug_message_callback(gl: &mut Context, function: DebugProc, user: *const c_void) -> Result {
    let user = user.expose_provenance();
    gl.debug_message_callback(function.map(|function| -> DebugCallback {
        Box::new(move |message| {
            let DebugMessage { source, kind, id, severity, text } = message;
            let terminated = [text.as_slice(), b"\0"].concat();
            let (length, user) = (text.len() as i32, ptr::with_exposed_provenance(user));
            // SAFETY: the program's function has this type.
            crate::thread::suspended(|| unsafe {
                function(source.to_gl(), kind.to_gl(), *id, severity.to_gl(), length, terminated.as_ptr().cast(), user);
            });
        })
    }))?;
    *gl.debug_callback_addresses() = [function.map_or(0, |function| function as usize), user];
    Ok(())
}

pub unsafe fn debug_message_control(
    gl: &mut Context,
    source: u32,
    kind: u32,
    severity: u32,
    count: i32,
    ids: *const u32,
    enabled: u8,
) -> Result {
    fn one_or_any<E: TryFrom<u32, Error = Error>>(value: u32) -> Result<Option<E>> {
        (value != GL_DONT_CARE).then(|| value.try_into()).transpose()
    }
    let (source, kind, severity) = (one_or_any(source)?, one_or_any(kind)?, one_or_any(severity)?);
    // SAFETY: the program passes `count` ids.
    let ids = unsafe { slice(ids, size("count", count)?)? };
    gl.debug_message_control(DebugSelection { source, kind, severity, ids }, enabled != 0)
}

pub unsafe fn debug_message_insert(
    gl: &mut Context,
    source: u32,
    kind: u32,
    id: u32,
    severity: u32,
    length: i32,
    text: *const c_char,
) -> Result {
    let (source, kind, severity) = (source.try_into()?, kind.try_into()?, severity.try_into()?);
    // SAFETY: the program passes a string of this length.
    let text = unsafe { string(text, length)? }.to_vec();
    gl.debug_message_insert(DebugMessage { source, kind, id, severity, text })
}

pub unsafe fn get_debug_message_log(
    gl: &mut Context,
    count: u32,
    capacity: i32,
    sources: *mut u32,
    kinds: *mut u32,
    ids: *mut u32,
    severities: *mut u32,
    lengths: *mut i32,
    texts: *mut c_char,
) -> Result<u32> {
    gl.outside_begin()?;
    let capacity = if texts.is_null() { usize::MAX } else { size("bufSize", capacity)? };
    let (mut taken, mut used) = (0, 0);
    while taken < count as usize
        && let Some(message) = gl.take_debug_message(|message| message.text.len() < capacity - used)?
    {
        let length = message.text.len() + 1;
        // SAFETY: each array that is not null has room for `count` values, and `texts` for `capacity` bytes.
        unsafe {
            store(sources, taken, message.source.to_gl());
            store(kinds, taken, message.kind.to_gl());
            store(ids, taken, message.id);
            store(severities, taken, message.severity.to_gl());
            store(lengths, taken, length as i32);
            if !texts.is_null() {
                write(texts.add(used).cast(), message.text.into_iter().chain([0]))?;
            }
        }
        (taken, used) = (taken + 1, used + length);
    }
    Ok(taken as u32)
}

pub unsafe fn push_debug_group(gl: &mut Context, source: u32, id: u32, length: i32, text: *const c_char) -> Result {
    // SAFETY: the program passes a string of this length.
    gl.push_debug_group(source.try_into()?, id, unsafe { string(text, length)? })
}

pub fn pop_debug_group(gl: &mut Context) -> Result {
    gl.pop_debug_group()
}

pub unsafe fn object_label(gl: &mut Context, kind: u32, name: u32, length: i32, label: *const c_char) -> Result {
    // SAFETY: the program passes a string of this length.
    let label = if label.is_null() { &[] } else { unsafe { string(label, length)? } };
    gl.object_label(kind.try_into()?, name, label)
}

pub unsafe fn get_object_label(
    gl: &mut Context,
    kind: u32,
    name: u32,
    capacity: i32,
    length: *mut i32,
    text: *mut c_char,
) -> Result {
    let label = gl.get_object_label(kind.try_into()?, name)?;
    // SAFETY: the program's arguments are passed on as they came.
    unsafe { write_label(label, capacity, length, text) }
}

unsafe fn write_label(mut label: Vec<u8>, capacity: i32, length: *mut i32, text: *mut c_char) -> Result {
    let capacity = size("bufSize", capacity)?;
    // SAFETY: `text` is null or has room for `capacity` bytes, and `length` is null or valid.
    unsafe {
        if !text.is_null() {
            label.truncate(capacity.saturating_sub(1));
            write(text.cast(), label.iter().copied().chain([0]).take(capacity))?;
        }
        store(length, 0, label.len() as i32);
    }
    Ok(())
}

pub unsafe fn object_ptr_label(gl: &mut Context, sync: *const c_void, length: i32, label: *const c_char) -> Result {
    // SAFETY: the program passes a string of this length.
    let label = if label.is_null() { &[] } else { unsafe { string(label, length)? } };
    gl.fence_label(Fence(sync.addr()), label)
}

pub unsafe fn get_object_ptr_label(
    gl: &mut Context,
    sync: *const c_void,
    capacity: i32,
    length: *mut i32,
    text: *mut c_char,
) -> Result {
    let label = gl.get_fence_label(Fence(sync.addr()))?;
    // SAFETY: the program's arguments are passed on as they came.
    unsafe { write_label(label, capacity, length, text) }
}

/// A string of `length` bytes, or up to its NUL if that is negative. One far past every limit is cut, to be refused.
unsafe fn string<'a>(text: *const c_char, length: i32) -> Result<&'a [u8]> {
    const LONGEST: usize = 1 << 16;
    ensure!(!text.is_null(), InvalidValue, "the string is null");
    // SAFETY: the caller passes such a string.
    unsafe {
        let length = usize::try_from(length).unwrap_or_else(|_| CStr::from_ptr(text).count_bytes());
        slice(text.cast(), length.min(LONGEST))
    }
}

/// Writes to an array that the program may have left out.
unsafe fn store<T>(array: *mut T, index: usize, value: T) {
    if !array.is_null() {
        // SAFETY: the caller knows that the array is this long.
        unsafe { array.add(index).write_unaligned(value) };
    }
}
