//! Draws that do nothing but set the stencil value, as masks for mirrors, portals and clipping are made.
//!
//! Their order does not matter, so their coverage is gathered and written once. A block or a tile that many triangles
//! cover between them then keeps a single value.

use ferrogl_simd::{Simd, kernel};

use super::canvas::Canvas;
use super::entries::Entry;
use super::stencil;
use crate::memory::BLOCKS;
use crate::stage::pipeline::Pipeline;
use crate::state::{Class, Compare, Stencil, StencilOp};

pub struct Marks {
    /// What the gathered samples are to be set by.
    face: Option<Stencil>,
    samples: [u64; BLOCKS],
}

impl Default for Marks {
    fn default() -> Self {
        Self { face: None, samples: [0; BLOCKS] }
    }
}

/// The stencil state of a pipeline that only sets the value.
#[inline]
fn marking_face(pipeline: &Pipeline, class: Class) -> Option<Stencil> {
    if !pipeline.writes_stencil || pipeline.writes_color || pipeline.depth_test.is_some() || pipeline.discards(class) {
        return None;
    }
    let [front, back] = pipeline.fragment.stencil?;
    let sets = front.compare == Compare::Always && front.pass == StencilOp::Replace;
    (sets && front == back && pipeline.fragment.passed.is_none()).then_some(front)
}

impl Marks {
    /// Comes before each group of items. True if the group is to be [added](Self::add) in place of being tested.
    #[inline]
    pub fn prepare<S: Simd>(&mut self, canvas: &mut Canvas<'_>, pipeline: &Pipeline, class: Class) -> bool {
        let face = marking_face(pipeline, class);
        if face != self.face {
            self.write::<S>(canvas);
            self.face = face;
        }
        face.is_some()
    }

    pub fn add(&mut self, entries: &[Entry]) {
        entries.iter().for_each(|entry| self.samples[usize::from(entry.block())] |= entry.samples);
    }

    /// Comes before anything else uses the stencil values.
    pub fn write<S: Simd>(&mut self, canvas: &mut Canvas<'_>) {
        let (multisampled, all) = (canvas.multisampled, canvas.spread(u16::MAX));
        let (Some(face), Some(guard)) = (self.face.take(), &mut canvas.stencil) else { return };
        if self.samples == [all; BLOCKS] {
            guard.fill::<S>(guard.extent, [face.reference.into(), 0, 0, 0], [face.write_mask; 4]);
        } else if self.samples != [0; BLOCKS] {
            let tile = guard.materialize();
            kernel!(S, {
                for (&samples, block) in self.samples.iter().zip(0..=u8::MAX) {
                    stencil::update::<S>(&face, [0, 0, samples], tile, block, multisampled);
                }
            });
        }
        self.samples = [0; BLOCKS];
    }
}
