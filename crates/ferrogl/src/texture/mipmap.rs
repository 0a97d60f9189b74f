//! Mipmap generation, on request and automatic. It computes only what the changes since the last time affect.

use super::halve::Halving;
use super::{Level, Texture, TextureTarget};
use crate::Api;
use crate::format::{InternalFormat, es};
use crate::prelude::*;
use ferrogl_raster::Renderer;

impl Texture {
    /// Brings the levels of a face that follow the base level up to date.
    fn derive_levels(&mut self, renderer: &mut Renderer, face: usize) -> Result {
        let (first, last) = (self.base_level(), self.max_level().min(self.target.max_level()));
        let Some(base) = self.level(face, first).map(Level::shape).filter(|base| !base.is_empty()) else {
            return Ok(());
        };
        let levels = (first + 1..=last).zip(std::iter::successors(base.halved(), |shape| shape.halved()));
        let lacking = levels.clone().filter(|&(level, shape)| self.level(face, level).map(Level::shape) != Some(shape));
        let made: Vec<_> = lacking.map(|(level, shape)| Ok((level, Level::blank(shape)?))).collect::<Result<_>>()?;
        made.into_iter().for_each(|(level, image)| self.set_level(face, level, image));
        for (level, _) in levels.clone() {
            self.derive_level(renderer, face, level)?;
        }
        // Each level comes from texels that are not yet compressed, so that the losses do not add up.
        for (level, shape) in levels.filter(|_| base.format.codec().is_some()) {
            let Some(image) = self.level_mut(face, level) else { continue };
            image.change(renderer, shape.whole(), |texels, _| {
                texels.compress(shape.whole());
                Ok(())
            })?;
        }
        Ok(())
    }

    fn derive_level(&mut self, renderer: &mut Renderer, face: usize, level: u32) -> Result {
        let Some([source, target]) = self.level_pair(face, level - 1) else { return Ok(()) };
        let image = source.texels(renderer)?.image.clone();
        let halving = Halving { source: image.bytes(), from: source.shape(), to: target.shape() };
        let stale =
            if target.is_derived { source.changed.map(|at| halving.affected_by(at)) } else { Some(halving.to.whole()) };
        if let Some(region) = stale {
            target
                .change(renderer, region, |texels, renderer| halving.run(region, texels.unshare(renderer, region)?))?;
        }
        (source.changed, target.is_derived) = (None, !target.is_leased());
        Ok(())
    }

    /// Does what `GL_GENERATE_MIPMAP` asks for after an image has changed.
    pub(super) fn level_changed(&mut self, renderer: &mut Renderer, face: usize, level: u32) -> Result {
        if self.params.generate_mipmap && level == self.base_level() {
            self.derive_levels(renderer, face)?;
        }
        Ok(())
    }
}

fn check_filterable(format: InternalFormat, api: Api) -> Result {
    let is_refused =
        format.is_integer() || format.base().has_stencil() || api.is_es() && !es::can_derive_mipmaps(format);
    ensure!(!is_refused, InvalidOperation, "{api} derives no mipmaps from {format}");
    Ok(())
}

impl Context {
    /// `glGenerateMipmap`
    pub fn generate_mipmap(&mut self, target: TextureTarget) -> Result {
        self.outside_begin()?;
        ensure!(target.max_level() > 0, InvalidEnum, "{target} has no mipmaps");
        let api = self.api();
        self.edit_images(target, |texture, renderer| {
            match texture.base_shape() {
                Ok(shape) => check_filterable(shape.format, api)?,
                Err(fault) if target == TextureTarget::CubeMap => {
                    return Err(gl_error!(InvalidOperation, "the cube map is incomplete: {fault}"));
                }
                Err(_) => {}
            }
            (0..target.faces()).try_for_each(|face| texture.derive_levels(renderer, face))
        })
    }
}
