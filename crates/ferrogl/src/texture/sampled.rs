//! A complete texture as the renderer takes it. The last few are kept, since the renderer prepares what it samples often.

use super::complete::Fault;
use super::params::Params;
use super::shape::Shape;
use super::{DepthTextureMode, Texture, palette};
use crate::Api;
use crate::context::backlog::Backlog;
use crate::format::{Base, InternalFormat, Naming};
use crate::pixel::table::ColorTable;
use crate::prelude::*;
use arrayvec::ArrayVec;
use ferrogl_raster::{self as raster, Image, Renderer, Swizzle, TexelFormat};
use std::ops::RangeInclusive;
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Sampled {
    pub texture: Arc<raster::Texture>,
    pub format: InternalFormat,
    /// As the texture environment sees it.
    pub base: Base,
    pub lod_bias: f32,
}

/// All besides its images that decides how a texture is sampled.
#[derive(Clone)]
pub(super) struct Request {
    /// With the state of the unit's sampler object, if it has one.
    pub params: Params,
    pub api: Api,
    pub seamless: bool,
    /// A shader can fetch from any level, whatever the filter.
    pub may_fetch: bool,
    pub palette: Option<Arc<ColorTable>>,
}

impl PartialEq for Request {
    fn eq(&self, other: &Self) -> bool {
        let key = |request: &Self| {
            (request.api, request.seamless, request.may_fetch, request.palette.as_ref().map(Arc::as_ptr))
        };
        key(self) == key(other) && self.params == other.params
    }
}

/// The newest comes last. A program that switches between a few filters or sampler objects finds each again.
pub(super) type SampledCache = ArrayVec<(Request, Sampled), 3>;

impl Request {
    fn depth_mode(&self, format: InternalFormat) -> DepthTextureMode {
        let is_red = self.api.is_core() || self.api.is_es() && format.naming() == Naming::Sized;
        if is_red { DepthTextureMode::Red } else { self.params.depth_mode }
    }

    /// `base` is the palette's, if the format has one.
    fn sampler(&self, shape: Shape, base: Base) -> raster::Sampler {
        let is_spread =
            !shape.target.is_multisample() && !matches!(shape.format.texel_format(), TexelFormat::Packed(_));
        let texel = if is_spread { Swizzle::IDENTITY } else { base.swizzle() };
        raster::Sampler {
            swizzle: self
                .params
                .swizzle
                .map(|choice| texel.get(choice as usize).copied().unwrap_or(choice.to_raster())),
            compare_fail: self.params.compare_fail,
            depth_bits: shape.format.fixed_depth_bits(),
            depth_mode: self.depth_mode(shape.format).to_raster(),
            ..self.params.sampler.to_raster(base, shape.format.is_srgb())
        }
    }
}

impl Texture {
    pub(super) fn sample(
        &mut self,
        renderer: &mut Renderer,
        backlog: &mut Backlog,
        request: Request,
    ) -> Result<Sampled, Fault> {
        if let Some((_, sampled)) = self.sampled.iter().rfind(|(earlier, _)| *earlier == request) {
            return Ok(sampled.clone());
        }
        let shape = self.base_shape()?;
        let levels = self.sampled_levels(shape, &request)?;
        let palette = match shape.format.base() {
            Base::Index => {
                Some(request.palette.as_deref().filter(|it| !it.entries.is_empty()).ok_or(Fault::NoPalette)?)
            }
            _ => None,
        };
        let images = self.images(renderer, backlog, levels.clone(), palette)?;
        let base = palette.map_or(shape.format.base(), palette::base);
        let kind = self.target.kind(request.seamless);
        let sampled = Sampled {
            texture: Arc::new(raster::Texture::new(kind, images, request.sampler(shape, base))),
            format: shape.format,
            base: match base {
                Base::Red | Base::Rg => Base::Rgb,
                _ if base.has_depth() => request.depth_mode(shape.format).base(),
                _ => base,
            },
            lod_bias: request.params.sampler.lod_bias,
        };
        let is_leased =
            |level| (0..self.target.faces()).any(|face| self.level(face, level).is_some_and(|it| it.is_leased()));
        if !levels.into_iter().any(is_leased) {
            // Each palette gives images of its own, so only the last is worth its memory.
            self.sampled.retain(|_| palette.is_none());
            if self.sampled.is_full() {
                self.sampled.remove(0);
            }
            self.sampled.push((request, sampled.clone()));
        }
        Ok(sampled)
    }

    /// In the order that [`raster::Texture::new`] asks for.
    fn images(
        &mut self,
        renderer: &mut Renderer,
        backlog: &mut Backlog,
        levels: RangeInclusive<u32>,
        palette: Option<&ColorTable>,
    ) -> Result<Vec<Arc<Image>>> {
        let (mut images, faces) = (Vec::new(), self.target.faces());
        for (number, face) in levels.flat_map(|number| (0..faces).map(move |face| (number, face))) {
            let Some(level) = self.level_mut(face, number) else { continue };
            if !std::mem::replace(&mut level.is_sampled, true) || palette.is_some() {
                backlog.add(renderer, level.shape().bytes());
            }
            if level.shape().target.is_multisample() {
                for layer in 0..level.shape().layers() {
                    let Some(surface) = level.surfaces(renderer, layer, None)?.main else { continue };
                    images.push(Arc::new(renderer.surface_image(&surface)?));
                }
            } else if let Some(picture) = level.drawn_picture(renderer)? {
                images.push(picture);
            } else if let Some(table) = palette {
                images.push(palette::apply(table, level.texels(renderer)?)?.image);
            } else {
                images.push(level.texels(renderer)?.image.clone());
            }
        }
        Ok(images)
    }
}
