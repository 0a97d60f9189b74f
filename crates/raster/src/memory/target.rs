//! The surfaces that a draw goes to.

use std::sync::Arc;

use super::{Surface, SurfaceFormat};
use crate::state::{Bounds, DRAW_BUFFERS};

/// Where draws go: the area that all the surfaces share. They must agree on multisampling, or nothing is drawn.
#[derive(Clone, Debug, Default)]
pub struct Target {
    pub colors: Vec<ColorTarget>,
    pub depth: Option<Arc<Surface>>,
    pub stencil: Option<Arc<Surface>>,
}

/// A colour buffer, and the draw buffer whose colour it gets. Several may get the same.
#[derive(Clone, Debug)]
pub struct ColorTarget {
    pub slot: u8,
    pub surface: Arc<Surface>,
}

impl From<Arc<Surface>> for ColorTarget {
    fn from(surface: Arc<Surface>) -> Self {
        Self { slot: 0, surface }
    }
}

/// What geometry needs to know of a target.
#[derive(Clone, Copy, Default)]
pub(crate) struct TargetInfo {
    pub bounds: Bounds,
    pub multisampled: bool,
    /// For each draw buffer.
    pub colors: [Option<SurfaceFormat>; DRAW_BUFFERS],
    /// A bit for each draw buffer that needs more than colours of 16 bits a channel.
    pub wide_slots: u8,
    pub depth: Option<SurfaceFormat>,
    pub stencil: bool,
}

impl Target {
    pub(crate) fn surfaces(&self) -> impl Iterator<Item = &Arc<Surface>> {
        self.colors.iter().map(|color| &color.surface).chain(&self.depth).chain(&self.stencil)
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let slot = |color: &ColorTarget| color.slot;
        self.surfaces().map(Arc::as_ptr).eq(other.surfaces().map(Arc::as_ptr))
            && self.colors.iter().map(slot).eq(other.colors.iter().map(slot))
    }

    /// Without surfaces of the wrong kind or named twice, and in the order in which all threads lock tiles.
    pub(crate) fn normalized(&self) -> Self {
        let mut colors: Vec<_> = self
            .colors
            .iter()
            .filter(|color| color.surface.format().is_color() && usize::from(color.slot) < DRAW_BUFFERS)
            .cloned()
            .collect();
        colors.sort_by_key(|color| Arc::as_ptr(&color.surface));
        colors.dedup_by_key(|color| Arc::as_ptr(&color.surface));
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
            colors: std::array::from_fn(|slot| {
                Some(self.colors.iter().find(|color| usize::from(color.slot) == slot)?.surface.format())
            }),
            wide_slots: self.colors.iter().fold(0, |slots, color| {
                slots | u8::from(!color.surface.format().takes_short_colors(false)) << color.slot
            }),
            depth: self.depth.as_ref().map(|surface| surface.format()),
            stencil: self.stencil.is_some(),
        }
    }
}
