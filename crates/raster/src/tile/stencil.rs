//! The stencil test and its operations. Like colours, a block's samples share one plane until they differ.

use ferrogl_simd::{I32, Simd, each};

use super::entries::{ENTRIES, Entries, Entry};
use crate::memory::{PLANE, Tile, TileGuard};
use crate::stage::batch::PRIMITIVES;
use crate::stage::primitive::Primitive;
use crate::state::{Comparison, SAMPLES, Stencil, StencilOp};

const EVERY_SAMPLE: u64 = 0x0001_0001_0001_0001;

#[inline(always)]
fn passes<S: Simd>(face: &Stencil, stored: I32<S>) -> u64 {
    let reference = I32::splat((face.reference & face.read_mask).into());
    Comparison::from(face.compare).passes(reference, stored & i32::from(face.read_mask)).signs().into()
}

/// The samples of a block that pass.
#[inline(always)]
pub fn passing<S: Simd>(face: &Stencil, tile: &Tile, block: u8, multisampled: bool) -> u64 {
    if !(multisampled && tile.split.contains(block)) {
        return passes::<S>(face, I32::load(&tile.blocks[usize::from(block)])) * EVERY_SAMPLE;
    }
    let [a, b, c, d] =
        each!(4, |sample| passes::<S>(face, I32::load(&tile.blocks[sample * PLANE + usize::from(block)])));
    a | b << 16 | c << 32 | d << 48
}

/// Drops what fails from the entries from `start` on, and writes nothing.
#[inline(always)]
pub fn filter<S: Simd>(
    faces: &[Stencil; 2],
    guard: &TileGuard<'_>,
    primitives: &[Primitive; PRIMITIVES],
    entries: &mut Entries,
    start: usize,
) {
    let (tile, multisampled) = (&*guard.tile, guard.surface.is_multisampled());
    let (list, mut len) = (&mut *entries.list, start);
    for number in start..entries.len {
        let entry = list[number % ENTRIES];
        let face = &faces[primitives[entry.primitive() % PRIMITIVES].back() as usize];
        let passing = match tile.uniform {
            Some([value, ..]) => passes::<S>(face, I32::splat(value as i32)) * EVERY_SAMPLE,
            None => passing::<S>(face, tile, entry.block(), multisampled),
        };
        Entries::put(list, &mut len, Entry { samples: entry.samples & passing, ..entry });
    }
    entries.len = len;
}

/// `outcomes` are the samples that fail the stencil test, that fail the depth test, and that pass.
#[inline(always)]
pub fn update<S: Simd>(face: &Stencil, outcomes: [u64; 3], tile: &mut Tile, block: u8, multisampled: bool) {
    for (operation, samples) in [face.fail, face.depth_fail, face.pass].into_iter().zip(outcomes) {
        if operation == StencilOp::Keep || samples == 0 {
            continue;
        }
        let is_split = multisampled && (samples != samples.rotate_left(16) || tile.split.contains(block));
        if is_split {
            tile.split_block(block, 1);
        }
        for sample in 0..if is_split { SAMPLES } else { 1 } {
            let stored = &mut tile.blocks[sample * PLANE + usize::from(block)];
            let old = I32::<S>::load(stored);
            let new = match operation {
                StencilOp::Keep => old,
                StencilOp::Zero => I32::splat(0),
                StencilOp::Replace => I32::splat(face.reference.into()),
                StencilOp::Increment => (old + 1).min(I32::splat(0xff)),
                StencilOp::Decrement => (old - 1).max(I32::splat(0)),
                StencilOp::Invert => !old,
                StencilOp::IncrementWrap => old + 1,
                StencilOp::DecrementWrap => old - 1,
            };
            let lanes = I32::mask((samples >> (16 * sample)) as u16);
            *stored = (old ^ (old ^ new) & lanes & i32::from(face.write_mask)).lanes();
        }
    }
}
