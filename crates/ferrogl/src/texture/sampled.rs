//! Completeness, and the textures of the enabled units as the renderer takes them.

use super::shape::Shape;
use super::{Base, Level, MAX_LOD_BIAS, MinFilter, Texture, TextureTarget, palette};
use crate::draw::Backlog;
use crate::fixed::imaging::ColorTable;
use crate::prelude::*;
use ferrogl_raster::{self as raster, Renderer, TextureKind, TextureUnit};
use std::array::from_fn;
use std::fmt;
use std::sync::Arc;

/// A complete texture.
#[derive(Clone)]
pub(super) struct Sampled {
    pub texture: Arc<raster::Texture>,
    /// As the texture environment sees it.
    base: Base,
    lod_bias: f32,
    /// The palette that coloured it, which another context may not share.
    palette: Option<Arc<ColorTable>>,
}

/// Why a texture cannot be sampled.
pub(super) enum Fault {
    NoBase { face: usize, level: u32 },
    UnequalFaces(Shape, Shape),
    NoLevels { base: u32, max: u32 },
    BadMipmap { filter: MinFilter, level: u32, wanted: Shape, found: Option<Shape> },
    NoPalette,
    Failed(Error),
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoBase { face: 0, level } => write!(formatter, "its base level, {level}, has no texels"),
            Self::NoBase { face, level } => {
                write!(formatter, "{} has no texels at level {level}", super::ImageTarget::FACES[*face])
            }
            Self::UnequalFaces(first, other) => write!(formatter, "one face is {first}, and another {other}"),
            Self::NoLevels { base, max } => write!(formatter, "its base level, {base}, is past its last level, {max}"),
            Self::BadMipmap { filter, level, wanted, found } => {
                let found = found.map_or("missing".into(), |shape| shape.to_string());
                write!(formatter, "its filter {filter} needs level {level} to be {wanted}, but that is {found}")
            }
            Self::NoPalette => formatter.write_str("its palette is empty"),
            Self::Failed(error) => error.fmt(formatter),
        }
    }
}

impl Texture {
    /// The shape of the base level, which all faces must share.
    pub(super) fn base_shape(&self) -> Result<Shape, Fault> {
        let level = self.params.base_level;
        let shape = |face| {
            let shape = self.level(face, level).map(Level::shape);
            shape.filter(|shape| !shape.is_empty()).ok_or(Fault::NoBase { face, level })
        };
        let first = shape(0)?;
        for face in 1..self.target.faces() {
            let other = shape(face)?;
            if !other.matches(first) {
                return Err(Fault::UnequalFaces(first, other));
            }
        }
        Ok(first)
    }

    /// The last level that sampling uses, if all up to it are as section 3.8.10 requires.
    fn last_level(&self, base: Shape) -> Result<u32, Fault> {
        let (filter, mut level, max) = (self.params.min_filter, self.params.base_level, self.params.max_level);
        if !filter.needs_mipmaps() {
            return Ok(level);
        }
        if level > max {
            return Err(Fault::NoLevels { base: level, max });
        }
        for wanted in std::iter::successors(base.halved(), Shape::halved).take((max - level) as usize) {
            level += 1;
            let mut shapes = (0..self.target.faces()).map(|face| self.level(face, level).map(Level::shape));
            if let Some(found) = shapes.find(|found| !found.is_some_and(|found| found.matches(wanted))) {
                return Err(Fault::BadMipmap { filter, level, wanted, found });
            }
        }
        Ok(level)
    }

    fn sample(
        &mut self,
        renderer: &mut Renderer,
        backlog: &mut Backlog,
        seamless: bool,
        shared_palette: Option<&Arc<ColorTable>>,
    ) -> Result<Sampled, Fault> {
        let kind = match self.target {
            TextureTarget::Texture1D => TextureKind::Line,
            TextureTarget::Texture2D => TextureKind::Plane,
            TextureTarget::Rectangle => TextureKind::Rectangle,
            TextureTarget::Texture3D => TextureKind::Volume,
            TextureTarget::CubeMap => TextureKind::Cube { seamless },
        };
        let palette = shared_palette.or(self.palette.as_ref());
        if let Some(sampled) = &self.sampled
            && sampled.texture.kind() == kind
            && sampled.palette.as_ref().is_none_or(|used| palette.is_some_and(|palette| Arc::ptr_eq(used, palette)))
        {
            return Ok(sampled.clone());
        }
        let shape = self.base_shape()?;
        let (first, last) = (self.params.base_level, self.last_level(shape)?);
        let palette = match shape.format.base() {
            Base::Index => Some(palette.filter(|table| !table.entries.is_empty()).ok_or(Fault::NoPalette)?.clone()),
            _ => None,
        };
        let (mut images, mut is_leased) = (Vec::new(), false);
        for number in first..=last {
            for face in 0..self.target.faces() {
                let is_only_image = first == last && self.target.faces() == 1;
                let level = self.level_mut(face, number).ok_or(Fault::NoBase { face, level: number })?;
                is_leased |= level.is_leased();
                backlog.add(renderer, level.shape().bytes() as usize);
                let drawn = if is_only_image { level.drawn_depths(renderer) } else { None };
                let image = match (drawn, &palette) {
                    (Some(image), _) => Ok(image),
                    (None, None) => level.texels(renderer).map(|texels| texels.image.clone()),
                    (None, Some(table)) => {
                        level.texels(renderer).and_then(|texels| Ok(palette::apply(table, texels)?.image))
                    }
                };
                images.push(image.map_err(Fault::Failed)?);
            }
        }
        let base = palette.as_deref().map_or(shape.format.base(), palette::base);
        let sampled = Sampled {
            texture: Arc::new(raster::Texture::new(kind, images, self.params.sampler(base))),
            base: if base.has_depth() { self.params.depth_base() } else { base },
            lod_bias: self.params.lod_bias,
            palette,
        };
        self.sampled = (!is_leased).then(|| sampled.clone());
        Ok(sampled)
    }
}

impl Context {
    /// The texture of the highest kind that is enabled on a unit, if it is complete.
    fn sample_unit(&mut self, unit: usize) -> Option<Sampled> {
        let target = *TextureTarget::ALL.iter().rfind(|target| self.enabled_on_unit(target.capability(), unit))?;
        let seamless = self.enabled(Capability::TextureCubeMapSeamless);
        let shared_palette = self.shared_palette();
        let object = &self.texture.bindings[unit][target as usize];
        let (name, renderer, backlog) = (object.name, &mut self.raw_renderer, &mut self.draw.backlog);
        let outcome = object.lock().sample(renderer, backlog, seamless, shared_palette.as_ref());
        let explain = |fault: &Fault| {
            self.warn(|_| format!("unit {unit} is skipped, since its {target} {name} is incomplete: {fault}"));
        };
        outcome.inspect_err(explain).ok()
    }

    /// The units for the next draw, if they may differ from those last returned.
    #[inline]
    pub(crate) fn changed_texture_units(&mut self) -> Option<[Option<TextureUnit>; MAX_TEXTURE_UNITS]> {
        self.dirty.take(Dirty::TEXTURE).then(|| self.texture_units())
    }

    fn texture_units(&mut self) -> [Option<TextureUnit>; MAX_TEXTURE_UNITS] {
        let mut sampled: [_; MAX_TEXTURE_UNITS] = from_fn(|unit| self.sample_unit(unit));
        let has_texture = sampled.each_ref().map(Option::is_some);
        from_fn(|unit| {
            let sampled = sampled[unit].take();
            self.texture.in_use[unit] = sampled.as_ref().map(|sampled| sampled.texture.clone());
            let Sampled { texture, base, lod_bias, .. } = sampled?;
            let env = &self.texenv.units[unit];
            let lod_bias = (lod_bias + env.lod_bias).clamp(-MAX_LOD_BIAS, MAX_LOD_BIAS);
            let combiner = env.combiner(unit, base, &has_texture);
            if let Err(source) = combiner {
                self.warn(|_| format!("unit {unit} is skipped, since it reads unit {source}, which has no texture"));
            }
            Some(TextureUnit { texture, lod_bias, combiner: combiner.ok() })
        })
    }
}
