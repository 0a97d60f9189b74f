//! The work that kernels leave to Rust: textures, memory that is read at an index, and what the host must hear of.

use std::ops::Range;
use std::slice;

use ferrogl_simd::{F32, I32, LANES, Lanes, Simd, kernel, set_bits};

use super::Runner;
use crate::masked::{Call, Service};
use crate::plan::Place;
use crate::ssa::Memory;
use crate::{BATCH, Plane, TextureOp};

/// Three coordinates with two derivatives each, a layer and a reference.
const MOST_TEXTURE_ARGUMENTS: usize = 11;

/// The lanes that a call serves.
#[derive(Default)]
pub(super) struct Served {
    lanes: [u16; BATCH],
    /// From the first vector with a lane to the last.
    vectors: Range<usize>,
}

/// A word of a uniform block, which need not be aligned.
type Word = [u8; 4];

impl Runner<'_> {
    #[inline(always)]
    pub(super) fn serve<S: Simd>(&mut self, call: &Call<Place>, served: &Served) {
        match call.service {
            Service::Lanes => {
                for vector in self.active.vectors() {
                    self.store(call.results[0], vector, I32::<S>::mask(self.lanes.get(vector).copied().unwrap_or(0)));
                }
            }
            Service::Read(memory, ref offsets) => kernel!(S, self.read::<S>(memory, offsets, call)),
            _ if served.vectors.is_empty() => {}
            _ => self.serve_lanes::<S>(call, served),
        }
    }

    #[inline(always)]
    pub(super) fn served<S: Simd>(&self, mask: Place) -> Served {
        let mut lanes = [0; BATCH];
        let mut found = 0u32;
        for vector in self.active.vectors() {
            lanes[vector] = self.lanes.get(vector).copied().unwrap_or(0) & self.load::<S>(mask, vector).signs();
            found |= u32::from(lanes[vector] != 0) << vector;
        }
        Served { lanes, vectors: found.trailing_zeros() as usize..BATCH - found.leading_zeros() as usize }
    }

    #[inline(always)]
    fn serve_lanes<S: Simd>(&mut self, call: &Call<Place>, served: &Served) {
        let (first, lanes) = (served.vectors.start, &served.lanes[served.vectors.clone()]);
        match call.service {
            Service::Texture(ref op) => self.texture(op, call, first, lanes),
            Service::Write(memory) => kernel!(S, self.write::<S>(memory, call, first, lanes)),
            Service::Discard => self.lanes[first..].iter_mut().zip(lanes).for_each(|(running, gone)| *running &= !gone),
            Service::EmitVertex => {
                let count = self.executable.outputs().len();
                // SAFETY: `run` checked that there are this many planes, and nothing writes them during the call.
                let outputs = unsafe { slice::from_raw_parts(self.frame.outputs.cast::<Plane>(), count) };
                self.host.emit_vertex(outputs, first, lanes);
            }
            Service::EndPrimitive => self.host.end_primitive(first, lanes),
            Service::ReportOverdue => self.outcome.hit_loop_limit = true,
            Service::Lanes | Service::Read(..) => unreachable!("they serve every lane"),
        }
    }

    fn texture(&mut self, op: &TextureOp, call: &Call<Place>, first: usize, lanes: &[u16]) {
        let start = |place: Place| self.frame.plane(place).wrapping_add(first);
        let mut arguments: [&[Lanes<u32>]; MOST_TEXTURE_ARGUMENTS] = Default::default();
        for (argument, &place) in arguments.iter_mut().zip(&call.arguments) {
            // SAFETY: the vectors are within the plane, and no result of this call shares its place.
            *argument = unsafe { slice::from_raw_parts(start(place), lanes.len()) };
        }
        let mut results: [&mut [Lanes<u32>]; 4] = Default::default();
        for (channel, &place) in set_bits(op.channels.into()).zip(&call.results) {
            // SAFETY: the vectors are within the plane, and the layout gives each result a plane of its own.
            results[channel] = unsafe { slice::from_raw_parts_mut(start(place), lanes.len()) };
        }
        self.host.texture(op, &arguments[..call.arguments.len()], lanes, results);
    }

    #[inline(always)]
    fn read<S: Simd>(&mut self, memory: Memory, offsets: &[u32], call: &Call<Place>) {
        let shared: &[Word] = match memory {
            Memory::Block(block) => self.blocks.block(block).as_chunks().0,
            Memory::Table(table) => bytemuck::cast_slice(&self.executable.tables[table as usize]),
            Memory::Array { start, words } => return self.read_array::<S>(start, words, offsets, call),
        };
        let word = |index: u32| shared.get(index as usize).map_or(0, |word| u32::from_ne_bytes(*word));
        for vector in self.active.vectors() {
            let indices = self.load::<S>(call.arguments[0], vector);
            if let Some(index) = common_value(indices) {
                for (offset, &result) in offsets.iter().zip(&call.results) {
                    self.store(result, vector, I32::<S>::splat(word(index.wrapping_add(*offset)) as i32));
                }
                continue;
            }
            let mut done = 0;
            while let Some(&offset) = offsets.get(done) {
                let indices: Lanes<u32> = (indices + offset as i32).lanes();
                if offsets[done..].starts_with(&[0, 1, 2, 3].map(|step| offset.wrapping_add(step))) {
                    let columns = F32::<S>::from_rows(|lane| row(shared, indices.0[lane]));
                    for (column, &result) in columns.into_iter().zip(&call.results[done..]) {
                        self.store(result, vector, column.bits());
                    }
                    done += columns.len();
                } else {
                    self.store(call.results[done], vector, I32::<S>::from_words(|lane| word(indices.0[lane])));
                    done += 1;
                }
            }
        }
    }

    #[inline(always)]
    fn read_array<S: Simd>(&mut self, start: u32, words: u32, offsets: &[u32], call: &Call<Place>) {
        for vector in self.active.vectors() {
            let first_indices = self.load::<S>(call.arguments[0], vector);
            for (&offset, &result) in offsets.iter().zip(&call.results) {
                let indices = first_indices + offset as i32;
                let array = self.array(vector, start, words);
                let value = if let Some(index) = common_value(indices) {
                    I32::<S>::load(array.get(index as usize).unwrap_or(&Lanes([0; LANES])))
                } else {
                    let indices: Lanes<u32> = indices.lanes();
                    I32::from_words(|lane| array.get(indices.0[lane] as usize).map_or(0, |word| word.0[lane]))
                };
                self.store(result, vector, value);
            }
        }
    }

    #[inline(always)]
    fn write<S: Simd>(&mut self, memory: Memory, call: &Call<Place>, first: usize, lanes: &[u16]) {
        let Memory::Array { start, words } = memory else { unreachable!("only arrays are written") };
        for (vector, &lanes) in (first..).zip(lanes).filter(|(_, lanes)| **lanes != 0) {
            let (indices, values) =
                (self.load::<S>(call.arguments[0], vector), self.load::<S>(call.arguments[1], vector));
            let array = self.array(vector, start, words);
            if let Some(index) = common_value(indices) {
                if let Some(word) = array.get_mut(index as usize) {
                    *word = I32::mask(lanes).select(values, I32::load(word)).lanes();
                }
                continue;
            }
            let (indices, values): (Lanes<u32>, Lanes<u32>) = (indices.lanes(), values.lanes());
            for lane in set_bits(lanes) {
                if let Some(word) = array.get_mut(indices.0[lane] as usize) {
                    word.0[lane] = values.0[lane];
                }
            }
        }
    }

    #[inline(always)]
    fn array(&mut self, vector: usize, start: u32, words: u32) -> &mut [Lanes<u32>] {
        &mut self.arrays[vector * self.executable.array_words + start as usize..][..words as usize]
    }
}

/// The value that all lanes have, as they do when a loop's counter is the index.
#[inline(always)]
fn common_value<S: Simd>(values: I32<S>) -> Option<u32> {
    let first = values.lanes::<i32>().0[0];
    (values.equal(I32::splat(first)).signs() == u16::MAX).then_some(first as u32)
}

/// The four words from an index on, each zero if it is past the end.
#[inline(always)]
fn row(words: &[Word], index: u32) -> [f32; 4] {
    #[cold]
    fn at_the_edge(words: &[Word], index: u32) -> [Word; 4] {
        [0, 1, 2, 3].map(|step| words.get(index.wrapping_add(step) as usize).copied().unwrap_or_default())
    }
    let whole = words.get(index as usize..).and_then(<[Word]>::first_chunk).copied();
    bytemuck::cast::<[Word; 4], _>(whole.unwrap_or_else(|| at_the_edge(words, index)))
}
