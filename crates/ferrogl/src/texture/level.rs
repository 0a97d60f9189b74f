//! One image of a texture, which framebuffer objects can draw to.
//!
//! Samplers read rows and the renderer draws in tiles, so an attached layer exists twice: in the texels and on a
//! canvas. Once a canvas may have been drawn to it holds the truth. Samplers then read it in place, and the texels catch
//! up only when something else needs them, with the tiles that have changed.

use super::region::Region;
use super::shape::Shape;
use super::texels::Texels;
use crate::format::Surfaces;
use crate::prelude::*;
use ferrogl_raster::{Image, Mirror, Renderer, Surface};
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;

/// More changed areas than this are copied as the one box around them, in a single pass.
const MOST_AREAS: usize = 64;

/// Held by a context for as long as it may draw to a canvas.
pub(crate) type Lease = Arc<()>;

pub(crate) struct Level {
    texels: Texels,
    /// No texel was ever given or read, so a new canvas needs none.
    is_blank: bool,
    /// By layer.
    canvases: BTreeMap<usize, Canvas>,
    /// Holds every texel that has changed since the next level was derived from this one.
    pub(super) changed: Option<Region>,
    /// Nothing has touched it since it was derived from the level before.
    pub(super) is_derived: bool,
    /// A draw has been given the texels as they are now.
    pub(super) is_sampled: bool,
}

struct Canvas {
    surfaces: Surfaces,
    /// What the texels have of each surface.
    mirrors: [Mirror; 2],
    is_ahead: bool,
    lease: Lease,
}

impl Canvas {
    fn is_leased(&self) -> bool {
        Arc::strong_count(&self.lease) > 1
    }
}

fn include(changed: &mut Option<Region>, region: Region) {
    *changed = Some(changed.map_or(region, |earlier| earlier.union(region)));
}

impl Level {
    pub(super) fn blank(shape: Shape) -> Result<Self> {
        let (texels, canvases, changed) = (Texels::new(shape)?, BTreeMap::new(), Some(shape.whole()));
        Ok(Self { texels, is_blank: true, canvases, changed, is_derived: false, is_sampled: false })
    }

    pub fn shape(&self) -> Shape {
        self.texels.shape
    }

    /// Whether draws may change it without further notice.
    pub(super) fn is_leased(&self) -> bool {
        self.canvases.values().any(Canvas::is_leased)
    }

    fn fill_if_blank(&mut self, renderer: &mut Renderer) -> Result {
        if self.is_blank {
            self.texels.make_black(renderer)?;
            self.is_blank = false;
        }
        Ok(())
    }

    /// The texels, with all that was drawn to them.
    pub(super) fn texels(&mut self, renderer: &mut Renderer) -> Result<&Texels> {
        self.fill_if_blank(renderer)?;
        for (&layer, canvas) in self.canvases.iter_mut().filter(|(_, canvas)| canvas.is_ahead) {
            let layer = self.texels.shape.layer(layer);
            for (surface, mirror) in canvas.surfaces.iter().zip(&mut canvas.mirrors) {
                let mut parts: Vec<_> =
                    renderer.changes(surface, mirror).into_iter().map(|at| layer.part(at)).collect();
                if parts.len() > MOST_AREAS {
                    parts = Vec::from_iter(parts.into_iter().reduce(Region::union));
                }
                for part in parts {
                    let area = part.area_in(layer);
                    // The mirror counts the tiles as copied already, so after a failure it must forget them.
                    let copied = self.texels.copy_from(renderer, part, surface, [area.x, area.y]);
                    copied.inspect_err(|_| *mirror = Mirror::default())?;
                    include(&mut self.changed, part);
                }
            }
            canvas.is_ahead = canvas.is_leased();
        }
        Ok(&self.texels)
    }

    /// Lets `write` replace all texels of a region, and passes them on to the canvases.
    pub(super) fn change(
        &mut self,
        renderer: &mut Renderer,
        region: Region,
        write: impl FnOnce(&mut Texels, &mut Renderer) -> Result,
    ) -> Result {
        let shape = self.shape();
        let is_whole = region.extent.pixels() == shape.extent.pixels();
        if shape.format.base().has_stencil() {
            // Depths may come without stencil values, and both go to the canvas.
            self.texels(renderer)?;
        } else if !is_whole {
            self.fill_if_blank(renderer)?;
        }
        write(&mut self.texels, renderer)?;
        (self.is_blank, self.is_derived, self.is_sampled) = (false, false, false);
        include(&mut self.changed, region);
        // A canvas that must be filled anew can wait until a framebuffer needs it.
        self.canvases.retain(|_, canvas| !is_whole || canvas.is_leased());
        for (&layer, canvas) in &self.canvases {
            let layer = shape.layer(layer);
            if let Some(part) = region.intersection(layer) {
                canvas.surfaces.iter().for_each(|to| self.texels.copy_to(renderer, part, to, part.area_in(layer)));
            }
        }
        Ok(())
    }

    /// The canvases as samplers read them in place, if every layer has been drawn to since the texels caught up.
    pub(super) fn drawn_picture(&self, renderer: &mut Renderer) -> Result<Option<Arc<Image>>> {
        let shape = self.shape();
        // A surface has no border, and keeps luminance in red alone.
        let suits = shape.target.spatial_axes() > 1 && !shape.border && !shape.format.base().is_gray();
        let drawn = self.canvases.values().filter(|canvas| suits && canvas.is_ahead);
        let layers: Vec<_> = drawn.filter_map(|canvas| canvas.surfaces.main.clone()).collect();
        let is_alike = |first: &Arc<Surface>| first.format().packing() == shape.format.texel_format().packing();
        if layers.len() < shape.layers() || !layers.first().is_some_and(is_alike) {
            return Ok(None);
        }
        Ok(Some(Arc::new(renderer.layered_image(&layers)?)))
    }

    /// The surfaces of a layer. A caller that will draw to them must take a lease.
    pub(super) fn surfaces(
        &mut self,
        renderer: &mut Renderer,
        layer: usize,
        leases: Option<&mut Vec<Lease>>,
    ) -> Result<Surfaces> {
        let shape = self.shape();
        let canvas = match self.canvases.entry(layer) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let surfaces = Surfaces::new(shape.format, shape.layer_size(), shape.target.is_multisample())?;
                let whole = shape.layer(layer);
                for surface in surfaces.iter().filter(|_| !self.is_blank) {
                    self.texels.copy_to(renderer, whole, surface, whole.area_in(whole));
                }
                entry.insert(Canvas { surfaces, mirrors: Default::default(), is_ahead: false, lease: Lease::default() })
            }
        };
        if let Some(leases) = leases {
            leases.push(canvas.lease.clone());
            (canvas.is_ahead, self.is_derived) = (true, false);
        }
        Ok(canvas.surfaces.clone())
    }
}
