//! `glBegin`, `glVertex` and `glEnd`.
//!
//! Vertices wait in a batch, under the state snapshot of their `glBegin`, until that snapshot or the renderer is needed
//! for something else. So consecutive blocks with equal state become one draw.
//!
//! The C entry points of these commands and of the current values leave the host's floating-point mode in place, since
//! reading it costs more than they do. So wherever they lead to arithmetic, they switch it themselves.

pub(crate) mod batch;
mod split;

use crate::Primitive;
use crate::prelude::*;
use crate::vertex::ArrayList;
use crate::vertex::{Slot, padded};
use batch::{Batch, Summary};
use ferrogl_raster::{Array, ArrayFormat, Bytes, Run, Vec4, with_default_float_mode};

/// A batch of this many vertices is drawn at the next `glEnd`. It fits the cache, and workers can start on it.
const BATCH_VERTICES: usize = 2048;

/// Its `glGet` rows are in `current.rs`.
pub(crate) struct Immediate {
    pub batch: Batch,
    /// The blocks that have ended.
    runs: Vec<Run>,
    /// The mode and the first vertex of the open block.
    open: (Primitive, usize),
    /// The open block is the rest of a line loop, whose first vertex is the batch's first.
    is_split_loop: bool,
}

impl Default for Immediate {
    fn default() -> Self {
        Self { batch: Batch::default(), runs: Vec::new(), open: (Primitive::Points, 0), is_split_loop: false }
    }
}

impl Immediate {
    /// Whether blocks have ended that are not drawn yet.
    #[inline]
    pub fn is_waiting(&self) -> bool {
        !self.runs.is_empty()
    }
}

impl Context {
    /// `glBegin`
    #[inline]
    pub fn begin(&mut self, mode: Primitive) -> Result {
        if self.is_compiling() {
            return self.compile_begin(mode);
        }
        self.outside_begin()?;
        if self.immediate.runs.is_empty() || self.dirty != Dirty::NONE {
            with_default_float_mode(|| self.prepare_draw())?;
        }
        self.check_mode(mode)?;
        self.immediate.open = (mode, self.immediate.batch.len());
        self.inside_begin = true;
        Ok(())
    }

    /// `glEnd`
    #[inline]
    pub fn end(&mut self) -> Result {
        if self.is_compiling() {
            return self.compile_end();
        }
        ensure!(self.inside_begin, InvalidOperation, "there is no glBegin to end");
        self.inside_begin = false;
        let Immediate { batch, runs, open: (mode, first), is_split_loop } = &mut self.immediate;
        if std::mem::take(is_split_loop) {
            return self.close_split_loop();
        }
        mode.append_run(runs, *first, batch.len() - *first);
        if batch.len() >= BATCH_VERTICES || self.draw.counts_primitives {
            with_default_float_mode(|| self.flush_vertices());
        }
        Ok(())
    }

    /// `glPrimitiveRestartNV`: ends the open block and begins another of its mode.
    pub fn primitive_restart(&mut self) -> Result {
        self.listed_anywhere(|gl| {
            gl.end()?;
            gl.begin(gl.immediate.open.0)
        })
    }

    /// `glVertex`, of two to four coordinates. Outside [`begin`](Self::begin) it does nothing.
    #[inline(always)]
    pub fn vertex<T: Number, const N: usize>(&mut self, position: [T; N]) -> Result {
        const { assert!(N >= 2, "a vertex has two to four coordinates") };
        self.emit(padded(position, T::to_f32))
    }

    /// `glRect`
    pub fn rect(&mut self, x1: f32, y1: f32, x2: f32, y2: f32) -> Result {
        let corners = [[x1, y1], [x2, y1], [x2, y2], [x1, y2]].map(|corner| padded(corner, f32::to_f32));
        if self.is_compiling() {
            self.bake_polygon(&corners)?;
            return self.execute_too(|gl| gl.rect(x1, y1, x2, y2));
        }
        self.block(Primitive::Polygon, |gl| corners.into_iter().try_for_each(|corner| gl.emit(corner)))
    }

    /// Encloses `vertices` in `glBegin` and `glEnd`, even if it fails.
    pub(crate) fn block(&mut self, mode: Primitive, vertices: impl FnOnce(&mut Self) -> Result) -> Result {
        self.begin(mode)?;
        vertices(self).and(self.end())
    }

    #[inline(always)]
    pub(crate) fn emit(&mut self, position: Vec4) -> Result {
        if !self.is_compiling() && self.inside_begin && self.immediate.batch.try_push(position) {
            return Ok(());
        }
        let [x, y, z, w] = position;
        self.emit_slowly(x, y, z, w)
    }

    #[inline(never)]
    fn emit_slowly(&mut self, x: f32, y: f32, z: f32, w: f32) -> Result {
        let position = [x, y, z, w];
        if self.is_compiling() {
            return self.compile_vertex(position);
        }
        if !self.inside_begin {
            self.warn(|_| "a vertex outside glBegin and glEnd is ignored".into());
            return Ok(());
        }
        if self.immediate.batch.len() >= 2 * BATCH_VERTICES {
            with_default_float_mode(|| self.split_open_block())?;
        }
        self.immediate.batch.push(position)
    }

    #[inline(never)]
    pub(crate) fn draw_and_clear_batch(&mut self) {
        if let Err(error) = self.draw_batch() {
            self.error.get_or_insert(error.code());
        }
        self.immediate.runs.clear();
        self.immediate.batch.clear();
    }

    fn draw_batch(&mut self) -> Result {
        let used = self.immediate.batch.complete()?;
        let Immediate { batch, runs, .. } = &self.immediate;
        let mut arrays = ArrayList::new();
        let mut geometry = self.draw.geometry(&batch.values, runs, &mut arrays);
        for slot in used.and(self.draw.needed) {
            let column = batch.column(slot);
            match Summary::of(column) {
                Summary { constant: Some(_), .. } if slot != Slot::POSITION && !slot.is_material() => {
                    geometry.constant(slot, &column[0]);
                }
                Summary { components, .. } => {
                    let bytes = Bytes::Borrowed(bytemuck::cast_slice(column));
                    geometry.array(
                        slot,
                        Array { bytes, stride: size_of::<Vec4>(), divisor: 0, format: ArrayFormat::floats(components) },
                    );
                }
            }
        }
        self.draw.submit(&geometry, &mut self.raw_renderer, &mut self.feedback, &mut self.select)
    }
}
