//! Allocations whose size the program chooses. A failure is `GL_OUT_OF_MEMORY`.

use crate::prelude::*;
use ferrogl_raster::OutOfMemory;

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        gl_error!(OutOfMemory, "there is not enough memory")
    }
}

/// Comes before making anything that lasts, however small. The reserve that small blocks come from is finite.
#[inline]
pub(crate) fn check_room() -> Result {
    Ok(ferrogl_raster::check_room()?)
}

pub(crate) fn try_zeroed<T: bytemuck::Zeroable>(len: usize) -> Result<Vec<T>> {
    check_room()?;
    Ok(bytemuck::try_zeroed_vec(len).map_err(|()| OutOfMemory)?)
}

/// Zeros for an image or a part of one, within the limit on its size.
pub(crate) fn try_image<T: bytemuck::Zeroable>(len: usize) -> Result<Vec<T>> {
    let fits = len.saturating_mul(size_of::<T>()) <= MAX_IMAGE_BYTES;
    ensure!(fits, OutOfMemory, "the pixels take more than the 1 GiB that one image may");
    try_zeroed(len)
}

/// An empty vector with room for `capacity` items.
pub(crate) fn try_reserved<T>(capacity: usize) -> Result<Vec<T>> {
    check_room()?;
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

pub(crate) fn try_copied<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = try_reserved(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

/// The iterator must know an upper bound on its length.
pub(crate) fn try_collected<T>(items: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let mut all = try_reserved(items.size_hint().1.unwrap_or(usize::MAX))?;
    all.extend(items);
    Ok(all)
}
