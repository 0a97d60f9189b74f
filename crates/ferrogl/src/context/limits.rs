//! The implementation's limits that more than one topic needs.

pub(crate) const MAX_TEXTURE_UNITS: usize = ferrogl_raster::UNITS;
pub(crate) const MAX_LIGHTS: usize = 8;
pub(crate) const MAX_CLIP_PLANES: usize = 8;

/// The most memory that one image may take.
pub(crate) const MAX_IMAGE_BYTES: usize = 1 << 30;
