//! Mipmap generation, on request and automatic.

use super::halve::halve;
use super::texels::Texels;
use super::{Texture, TextureTarget};
use crate::pixel::Encoding;
use crate::prelude::*;
use ferrogl_raster::Renderer;
use std::sync::Arc;

impl Texture {
    /// Replaces the levels of a face that follow the base level.
    fn derive_levels(&mut self, renderer: &mut Renderer, face: usize) -> Result {
        let (first, last) = (self.params.base_level, self.params.max_level.min(self.target.max_level()));
        let Some(base) = self.level_mut(face, first).filter(|base| !base.shape().is_empty()) else { return Ok(()) };
        let (mut shape, mut image) = (base.shape(), base.texels(renderer)?.image.clone());
        let mut derived = Vec::new();
        for level in first + 1..=last {
            let Some(smaller) = shape.halved() else { break };
            image = Arc::new(halve(&image, &shape, &smaller)?);
            shape = smaller;
            let mut texels = Texels::new(shape, image.clone())?;
            if shape.format.codec().is_some() {
                // The next level still comes from `image`, so that the losses do not add up.
                texels.write(renderer, [0; 3], &texels.to_pixels(shape.whole(), Encoding::RGBA8)?)?;
            }
            derived.push((level, texels));
        }
        derived.into_iter().for_each(|(level, texels)| self.set_level(face, level, texels.into()));
        Ok(())
    }

    /// Does what `GL_GENERATE_MIPMAP` asks for after an image has changed.
    pub(super) fn level_changed(&mut self, renderer: &mut Renderer, face: usize, level: u32) -> Result {
        if self.params.generate_mipmap && level == self.params.base_level {
            self.derive_levels(renderer, face)?;
        }
        Ok(())
    }
}

impl Context {
    /// `glGenerateMipmap`
    pub fn generate_mipmap(&mut self, target: TextureTarget) -> Result {
        self.outside_begin()?;
        ensure!(target != TextureTarget::Rectangle, InvalidEnum, "{target} has no mipmaps");
        self.edit_images(target, |texture, renderer| {
            if target == TextureTarget::CubeMap
                && let Err(fault) = texture.base_shape()
            {
                return Err(gl_error!(InvalidOperation, "the cube map is incomplete: {fault}"));
            }
            (0..target.faces()).try_for_each(|face| texture.derive_levels(renderer, face))
        })
    }
}
