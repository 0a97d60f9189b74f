//! The snapshot of everything that happens to a fragment.

use crate::QueryTarget;
use crate::prelude::*;
use ferrogl_raster::{FragmentState, TextureUnit};
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Fragments {
    snapshot: Arc<FragmentState>,
}

impl Topic for Fragments {
    queries! { |_gl|
        GL_SUBPIXEL_BITS => ferrogl_raster::SUBPIXEL_BITS,
    }
}

impl Context {
    /// The state for the next draw. It is the same `Arc` for as long as nothing changes.
    pub(super) fn fragment_state(&mut self) -> &Arc<FragmentState> {
        let changed_units = self.changed_texture_units();
        if self.dirty.take(Dirty::FRAGMENT) || changed_units.is_some() {
            let units = match changed_units {
                _ if self.draw.shading.fragment.is_some() => Default::default(),
                Some(units) => units,
                None => self.fragment.snapshot.units.clone(),
            };
            self.fragment.snapshot = Arc::new(self.fragment_snapshot(units));
        }
        &self.fragment.snapshot
    }

    /// Lets go of the snapshot's textures, so that a change to one need not copy it.
    pub(crate) fn release_fragment_state(&mut self) {
        self.flush_vertices();
        self.fragment.snapshot = Arc::default();
        self.draw.state.fragment = self.fragment.snapshot.clone();
        self.release_resources();
        self.dirty |= Dirty::TEXTURE | Dirty::FRAGMENT;
    }

    fn fragment_snapshot(&self, units: [Option<TextureUnit>; MAX_TEXTURE_UNITS]) -> FragmentState {
        let is_lit = self.enabled(Capability::Lighting) && !self.draw.is_shaded;
        FragmentState {
            units,
            color_sum: if is_lit { self.separates_specular() } else { self.enabled(Capability::ColorSum) },
            fog: self.fog_snapshot(),
            indexed: self.is_indexed(),
            multisample: self.multisample_snapshot(),
            alpha_test: self.alpha_test_snapshot(),
            stencil: self.stencil_snapshot(),
            depth: self.depth_snapshot(),
            passed: self.query.counter(QueryTarget::SamplesPassed).cloned(),
            blend: self.blend_snapshot(),
            logic_op: self.logic_op_snapshot(),
            dither: self.enabled(Capability::Dither),
            write_masks: self.color_write_masks(),
            unblended_slots: !self.blended_slots(),
            srgb_slots: self.srgb_slots(),
            clamps_colors: self.clamps_fragment_colors(),
        }
    }
}
