//! The surfaces that a draw goes to.

use std::sync::Arc;

use super::{Surface, SurfaceFormat};
use crate::state::Bounds;

/// Where draws go: the area that all the surfaces share. They must agree on multisampling, or nothing is drawn.
#[derive(Clone, Debug, Default)]
pub struct Target {
    pub colors: Vec<Arc<Surface>>,
    pub depth: Option<Arc<Surface>>,
    pub stencil: Option<Arc<Surface>>,
}

/// What geometry needs to know of a target.
#[derive(Clone, Copy, Default)]
pub(crate) struct TargetInfo {
    pub bounds: Bounds,
    pub multisampled: bool,
    pub color: bool,
    pub depth: Option<SurfaceFormat>,
    pub stencil: bool,
}

impl Target {
    pub(crate) fn surfaces(&self) -> impl Iterator<Item = &Arc<Surface>> {
        self.colors.iter().chain(&self.depth).chain(&self.stencil)
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.surfaces().map(Arc::as_ptr).eq(other.surfaces().map(Arc::as_ptr))
    }

    /// Without surfaces of the wrong kind or named twice, and in the order in which all threads lock tiles.
    pub(crate) fn normalized(&self) -> Self {
        let mut colors: Vec<_> = self.colors.iter().filter(|surface| surface.format().is_color()).cloned().collect();
        colors.sort_by_key(Arc::as_ptr);
        colors.dedup_by_key(|surface| Arc::as_ptr(surface));
        Self {
            colors,
            depth: self.depth.clone().filter(|surface| matches!(surface.format(), SurfaceFormat::Depth { .. })),
            stencil: self.stencil.clone().filter(|surface| surface.format() == SurfaceFormat::Stencil),
        }
    }

    pub(crate) fn info(&self) -> TargetInfo {
        let multisampled = self.surfaces().any(|surface| surface.is_multisampled());
        let agree = self.surfaces().all(|surface| surface.is_multisampled() == multisampled);
        let shared = self.surfaces().map(|surface| surface.bounds()).reduce(Bounds::intersect);
        TargetInfo {
            bounds: shared.filter(|_| agree).unwrap_or_default(),
            multisampled,
            color: !self.colors.is_empty(),
            depth: self.depth.as_ref().map(|surface| surface.format()),
            stencil: self.stencil.is_some(),
        }
    }
}
