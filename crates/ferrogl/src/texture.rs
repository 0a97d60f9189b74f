//! Texture objects and images.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Textures {}

impl Topic for Textures {}

#[derive(Default)]
pub(crate) struct SharedTextures {}

impl Context {
    /// The unit that `glActiveTexture` chose.
    pub(crate) fn active_unit(&self) -> usize {
        0
    }
}

impl Context {
    /// The units for the next draw, if they differ from those last returned. Called before every draw.
    pub(crate) fn changed_texture_units(&mut self) -> Option<[Option<ferrogl_raster::TextureUnit>; MAX_TEXTURE_UNITS]> {
        self.dirty.take(Dirty::TEXTURE).then(Default::default)
    }
}
