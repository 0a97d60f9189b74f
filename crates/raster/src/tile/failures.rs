//! Notes where fragments that were taken for solid are not.

use ferrogl_simd::{F32, I32, Simd, set_bits};

use super::entries::Entry;
use crate::memory::BLOCKS;
use crate::stage::fragment::Colors;
use crate::stage::pipeline::Pipeline;
use crate::state::BATCH;

/// The samples whose fragments were discarded or translucent.
pub struct Failures {
    samples: [u64; BLOCKS],
    /// Counted in vectors.
    failed: usize,
    tried: usize,
}

impl Default for Failures {
    fn default() -> Self {
        Self { samples: [0; BLOCKS], failed: 0, tried: 0 }
    }
}

impl Failures {
    pub fn of(&self, block: u8) -> u64 {
        self.samples[usize::from(block)]
    }

    pub fn any(&self) -> bool {
        self.failed != 0
    }

    pub fn are_many(&self) -> bool {
        2 * self.failed > self.tried
    }

    /// Leaves only the solid samples in the slots. `wanted` are those that they had before shading.
    #[inline(always)]
    pub fn note<S: Simd>(
        &mut self,
        pipeline: &Pipeline,
        colors: &Colors<'_>,
        wanted: &[u64; BATCH],
        slots: &mut [Entry],
    ) {
        if let (Some(_), Colors::Wide { planes, slots: firsts, .. }) = (&pipeline.fragment.blend, colors) {
            for first in set_bits(pipeline.written_slots.into()).filter_map(|slot| firsts[slot]) {
                for (slot, alpha) in slots.iter_mut().zip(&planes[usize::from(first) + 3]) {
                    let solid = F32::splat(1.0).less_equal(I32::<S>::load(alpha).as_float()).signs();
                    slot.samples &= bytemuck::cast::<_, u64>([solid; 4]);
                }
            }
        }
        for (slot, wanted) in slots.iter().zip(wanted) {
            self.samples[usize::from(slot.block())] |= wanted ^ slot.samples;
            self.failed += usize::from(*wanted != slot.samples);
        }
        self.tried += slots.len();
    }
}
