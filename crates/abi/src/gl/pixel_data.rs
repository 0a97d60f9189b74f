//! Turns a command's pointer to pixels into a slice of the right length, or an offset into a pixel buffer object.

use super::arguments::{slice, slice_mut};
use ferrogl::internal::{ContextInternals, Direction, EnumName, Extent, PixelTypeInternals};
use ferrogl::{Context, PixelData, PixelDataMut, PixelFormat, PixelType, Pixels, PixelsMut, Result, gl_error};
use std::ffi::c_void;

/// An unknown format breaks two rules if the type is packed, and the rule of the type is the one reported.
pub(crate) fn encoding(format: u32, kind: u32) -> Result<(PixelFormat, PixelType)> {
    let kind = PixelType::try_from(kind)?;
    match format.try_into() {
        Err(_) if kind.is_packed_color() => {
            Err(gl_error!(InvalidOperation, "the fields of {kind} are not the components of {}", EnumName(format)))
        }
        format => Ok((format?, kind)),
    }
}

/// # Safety
/// Unless an unpack buffer is bound, `pointer` is null or points to `len` bytes that last for `'a`.
pub(crate) unsafe fn source_bytes<'a>(gl: &Context, len: usize, pointer: *const c_void) -> Result<PixelData<'a>> {
    Ok(if gl.has_pixel_buffer(Direction::Unpack) {
        PixelData::Buffer(pointer.addr())
    } else if pointer.is_null() {
        PixelData::Absent
    } else {
        // SAFETY: no buffer is bound and the pointer is not null, so it leads to `len` bytes.
        PixelData::Memory(unsafe { slice(pointer.cast(), len) }?)
    })
}

/// # Safety
/// Unless a pack buffer is bound, `pointer` is null or points to `len` bytes that nothing else uses for `'a`.
pub(crate) unsafe fn destination_bytes<'a>(gl: &Context, len: usize, pointer: *mut c_void) -> Result<PixelDataMut<'a>> {
    Ok(if gl.has_pixel_buffer(Direction::Pack) {
        PixelDataMut::Buffer(pointer.addr())
    } else if pointer.is_null() {
        PixelDataMut::Absent
    } else {
        // SAFETY: no buffer is bound and the pointer is not null, so it leads to `len` bytes.
        PixelDataMut::Memory(unsafe { slice_mut(pointer.cast(), len) }?)
    })
}

/// # Safety
/// As for [`source_bytes`], with the bytes that such an image spans under the unpack modes.
pub(crate) unsafe fn source<'a>(
    gl: &Context,
    format: u32,
    kind: u32,
    extent: Extent,
    pointer: *const c_void,
) -> Result<Pixels<'a>> {
    let (format, kind) = encoding(format, kind)?;
    let len = gl.pixel_span(Direction::Unpack, format, kind, extent)?;
    // SAFETY: `len` is what such an image spans under the storage modes.
    Ok(Pixels { format, kind, data: unsafe { source_bytes(gl, len, pointer) }? })
}

/// # Safety
/// As for [`destination_bytes`], with the bytes that such an image spans under the pack modes.
pub(crate) unsafe fn destination<'a>(
    gl: &Context,
    format: u32,
    kind: u32,
    extent: Extent,
    pointer: *mut c_void,
) -> Result<PixelsMut<'a>> {
    let (format, kind) = encoding(format, kind)?;
    let len = gl.pixel_span(Direction::Pack, format, kind, extent)?;
    // SAFETY: `len` is what such an image spans under the storage modes.
    Ok(PixelsMut { format, kind, data: unsafe { destination_bytes(gl, len, pointer) }? })
}
