//! All that the other topics may ask of fixed function.

use crate::format::{Base, Extent};
use crate::prelude::*;
use crate::vertex::Slot;
use ferrogl_raster::{Combiner, Vec4};

impl Context {
    /// Hands the renderer the vertices that wait to be merged with later ones.
    #[inline]
    pub(crate) fn flush_vertices(&mut self) {
        if self.immediate.is_waiting() && !self.inside_begin {
            self.draw_and_clear_batch();
        }
    }

    #[inline]
    pub(crate) fn current_value(&self, slot: Slot) -> Vec4 {
        self.immediate.batch.values[slot.index()]
    }

    #[inline]
    pub(crate) fn set_generic(&mut self, slot: Slot, value: Vec4) -> Result {
        if slot != Slot::generic(0) {
            return self.attribute(slot, value);
        }
        if self.is_compiling_block() {
            return self.emit(value);
        }
        // Elsewhere in a list, only the call can tell whether this is a vertex.
        self.listed_anywhere(move |gl| if gl.inside_begin { gl.emit(value) } else { gl.attribute(slot, value) })
    }

    /// Whether the imaging subset would change such an image.
    pub(crate) fn needs_imaging(&self, extent: Extent) -> bool {
        self.is_imaging(extent)
    }

    /// `None` if a histogram or minmax took the colours.
    pub(crate) fn through_imaging(&mut self, colors: Vec<Vec4>, extent: Extent) -> Result<Option<Vec<Vec4>>> {
        self.run_imaging(colors, extent)
    }

    /// The size of an image of colours after the transfer operations.
    pub(crate) fn transferred_extent(&self, extent: Extent) -> Extent {
        self.convolved_extent(extent)
    }

    pub(crate) fn clear_accumulation(&mut self) -> Result {
        self.clear_accum_buffer()
    }

    pub(crate) fn unit_lod_bias(&self, unit: usize) -> f32 {
        self.texenv.units.get(unit).map_or(0.0, |environment| environment.lod_bias)
    }

    /// The error is the number of a unit that it reads and that has no texture.
    pub(crate) fn unit_combiner(&self, unit: usize, base: Base, has_texture: &[bool]) -> Result<Combiner, u8> {
        self.texenv.units[unit].combiner(unit, base, has_texture)
    }
}
