//! The snapshot of everything that happens to a fragment.

use crate::prelude::*;
use ferrogl_raster::FragmentState;
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Fragments {
    snapshot: Arc<FragmentState>,
}

impl Topic for Fragments {}

impl Context {
    /// The state for the next draw. It is the same `Arc` for as long as nothing changes.
    pub(crate) fn fragment_state(&mut self) -> &Arc<FragmentState> {
        &self.fragment.snapshot
    }

    /// The scissor box, if the test is on. A change sets `Dirty::RASTER`.
    pub(crate) fn scissor_box(&self) -> Option<ferrogl_raster::Rect> {
        None
    }

    /// The bits of red, green, blue and alpha that draws and clears write.
    pub(crate) fn color_write_mask(&self) -> [u8; 4] {
        [0xFF; 4]
    }

    /// The bits that clears and pixel rectangles write.
    pub(crate) fn stencil_write_mask(&self) -> u8 {
        0xFF
    }
}
