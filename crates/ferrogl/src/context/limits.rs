//! The implementation's limits that more than one topic needs.

use ferrogl_raster::DRAW_BUFFERS;

pub(crate) const MAX_TEXTURE_UNITS: usize = ferrogl_raster::UNITS;
/// The units that textures can be bound to, for all shader stages together.
pub(crate) const MAX_IMAGE_UNITS: usize = 48;
pub(crate) const MAX_VERTEX_ATTRIBS: usize = 16;
pub(crate) const MAX_LIGHTS: usize = 8;
pub(crate) const MAX_CLIP_PLANES: usize = 8;

/// The most memory that one image may take.
pub(crate) const MAX_IMAGE_BYTES: usize = 1 << 30;

pub(crate) fn draw_buffer_index(index: usize) -> crate::Result<usize> {
    ensure!(index < DRAW_BUFFERS, InvalidValue, "{index} is not one of the {DRAW_BUFFERS} draw buffers");
    Ok(index)
}
