//! Whether a texture can be sampled, and if not, why.

use super::sampled::Request;
use super::sampler::SamplerState;
use super::shape::Shape;
use super::{ImageTarget, Level, MinFilter, Texture};
use crate::format::{InternalFormat, Naming};
use crate::prelude::*;
use crate::{Api, CompareMode};
use std::fmt;
use std::ops::RangeInclusive;

/// Why a texture cannot be sampled.
pub(crate) enum Fault {
    NoBase { face: usize, level: u32 },
    UnequalFaces(Shape, Shape),
    NoLevels { base: u32, max: u32 },
    BadMipmap { filter: MinFilter, level: u32, wanted: Shape, found: Option<Shape> },
    Unfilterable(InternalFormat),
    NoPalette,
    NoBuffer,
    Failed(Error),
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoBase { face: 0, level } => write!(formatter, "its base level, {level}, has no texels"),
            Self::NoBase { face, level } => {
                write!(formatter, "{} has no texels at level {level}", ImageTarget::FACES[*face])
            }
            Self::UnequalFaces(first, other) => write!(formatter, "one face is {first}, and another {other}"),
            Self::NoLevels { base, max } => write!(formatter, "its base level, {base}, is past its last level, {max}"),
            Self::BadMipmap { filter, level, wanted, found } => {
                let found = found.map_or("missing".into(), |shape| shape.to_string());
                write!(formatter, "its filter {filter} needs level {level} to be {wanted}, but that is {found}")
            }
            Self::Unfilterable(format) => write!(formatter, "{format} needs both its filters to be GL_NEAREST"),
            Self::NoPalette => formatter.write_str("its palette is empty"),
            Self::NoBuffer => formatter.write_str("it has no buffer"),
            Self::Failed(error) => error.fmt(formatter),
        }
    }
}

fn is_filterable(format: InternalFormat, sampler: &SamplerState, api: Api) -> bool {
    let gives_es_depths = api.is_es()
        && format.base().has_depth()
        && format.naming() == Naming::Sized
        && sampler.compare_mode == CompareMode::None;
    !format.is_integer() && !gives_es_depths
}

impl Texture {
    /// The shape of the base level, which all faces must share.
    pub(super) fn base_shape(&self) -> Result<Shape, Fault> {
        self.shape_of_faces(self.base_level())
    }

    pub fn shape_of_faces(&self, level: u32) -> Result<Shape, Fault> {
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

    /// The levels that this way of sampling uses, if they make a complete texture.
    pub(super) fn sampled_levels(&self, base: Shape, request: &Request) -> Result<RangeInclusive<u32>, Fault> {
        let (sampler, first, max) = (&request.params.sampler, self.base_level(), self.max_level());
        if self.target.is_fetched() {
            return Ok(first..=first);
        }
        if sampler.mixes_texels() && !is_filterable(base.format, sampler, request.api) {
            return Err(Fault::Unfilterable(base.format));
        }
        let filter = sampler.min_filter;
        let needs_mipmaps = filter.needs_mipmaps() && self.target.max_level() > 0;
        if needs_mipmaps && first > max {
            return Err(Fault::NoLevels { base: first, max });
        }
        let wanted_levels = if needs_mipmaps || request.may_fetch { max.saturating_sub(first) } else { 0 };
        let mut level = first;
        for wanted in std::iter::successors(base.halved(), Shape::halved).take(wanted_levels as usize) {
            level += 1;
            let mut shapes = (0..self.target.faces()).map(|face| self.level(face, level).map(Level::shape));
            if let Some(found) = shapes.find(|found| !found.is_some_and(|found| found.matches(wanted))) {
                let fault = Fault::BadMipmap { filter, level, wanted, found };
                return if needs_mipmaps { Err(fault) } else { Ok(first..=level - 1) };
            }
        }
        Ok(first..=level)
    }
}
