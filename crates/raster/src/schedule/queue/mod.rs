//! Recorded work: draws are cut into tasks, each of which one thread turns into one chunk.

mod gather;
mod parts;
mod source;

use std::ops::Range;
use std::sync::Arc;

use ferrogl_simd::Simd;

pub use self::parts::{Intake, Splitter, TASK_COST, TASK_EFFORT};
pub use self::source::Source;
use crate::geometry::pixels::{self, Pixels};
use crate::geometry::{Draw, Geometry, PixelDraw, PixelSource};
use crate::memory::{TargetInfo, grow};
use crate::stage::DrawState;
use crate::stage::input::Input;
use crate::state::{
    Array, ArrayFormat, Attribute, Bytes, Clear, Current, Hits, IndexWidth, Indices, Material, Matrix, Part, Piece,
};

/// What a draw costs besides its primitives, counted in triangles.
const DRAW_COST: usize = 12;
const MERGED_DRAW_COST: usize = 1;
const MOST_MERGED_VERTICES: usize = 256;
/// Bytes of pixels that weigh as much as a triangle.
const BYTES_A_TRIANGLE: usize = 128;

/// Bytes that a task owns or shares.
#[derive(PartialEq)]
enum Held {
    Copied(Range<usize>),
    /// One of the task's buffers, from an offset.
    Shared(usize, usize),
}

struct HeldArray {
    attribute: Attribute,
    bytes: Held,
    stride: usize,
    divisor: u32,
    format: ArrayFormat,
}

pub struct HeldDraw {
    modelview: Matrix,
    materials: [Material; 2],
    current: Current,
    arrays: Range<usize>,
    indices: Option<(Held, IndexWidth)>,
    first_vertex: u32,
    first_vertex_id: i32,
    parts: Range<usize>,
    instances: Range<u32>,
    layer: Option<u32>,
    bounds: Option<[[f32; 3]; 2]>,
    is_gathered: bool,
    /// It has so few vertices that it gains by joining its neighbours.
    is_small: bool,
    /// In selection, which draws nothing.
    hits: Option<Arc<Hits>>,
}

impl HeldDraw {
    /// With no indices.
    #[inline(always)]
    fn new(draw: &Draw<'_>, piece: &Piece, arrays: Range<usize>, parts: Range<usize>) -> Self {
        Self {
            modelview: draw.state.modelview,
            materials: draw.state.materials,
            current: *draw.current,
            arrays,
            indices: None,
            first_vertex: 0,
            first_vertex_id: 0,
            instances: piece.instances.clone(),
            layer: draw.layer,
            parts,
            bounds: draw.bounds,
            is_gathered: false,
            is_small: piece.parts.iter().map(|part| part.elements().len()).sum::<usize>() <= MOST_MERGED_VERTICES,
            hits: None,
        }
    }

    /// Whether both have one instance, and differ at most in their arrays and parts.
    fn has_values_of(&self, other: &Self) -> bool {
        let numbers = |draw: &Self| (draw.first_vertex, draw.first_vertex_id, draw.instances.clone(), draw.layer);
        self.instances.len() == 1
            && numbers(self) == numbers(other)
            && self.indices == other.indices
            && self.hits.as_ref().map(Arc::as_ptr) == other.hits.as_ref().map(Arc::as_ptr)
            && self.bounds == other.bounds
            && self.modelview == other.modelview
            && self.current == other.current
            && self.materials == other.materials
    }
}

enum Command {
    Clear(Box<Clear>),
    /// With an index into the task's states, and one into its draws or pixels.
    Draw(usize, usize),
    Pixels(usize, usize),
}

#[derive(Default)]
pub struct Task {
    commands: Vec<Command>,
    states: Vec<DrawState>,
    draws: Vec<HeldDraw>,
    pixels: Vec<Pixels>,
    arrays: Vec<HeldArray>,
    parts: Vec<Part>,
    buffers: Vec<Arc<Vec<u8>>>,
    bytes: Vec<u8>,
    /// The vertices that are being gathered.
    numbers: Vec<u32>,
    /// About the triangles that would be as much work.
    pub cost: usize,
}

impl Task {
    /// Keeps the memory, unless one draw has made it unusually large.
    pub fn reset(&mut self) {
        self.commands.clear();
        self.states.clear();
        self.draws.clear();
        self.pixels.clear();
        self.arrays.clear();
        self.parts.clear();
        self.buffers.clear();
        self.bytes.clear();
        self.bytes.shrink_to(1 << 20);
        self.cost = 0;
    }

    fn state(&mut self, state: &DrawState) -> usize {
        if !self.states.last().is_some_and(|last| last.shares_all(state)) {
            self.states.push(state.clone());
        }
        self.cost += DRAW_COST;
        self.states.len() - 1
    }

    fn copy(&mut self, bytes: &[u8]) -> Range<usize> {
        grow(&mut self.bytes, bytes.len());
        self.bytes.extend_from_slice(bytes);
        self.bytes.len() - bytes.len()..self.bytes.len()
    }

    fn share(&mut self, buffer: &Arc<Vec<u8>>, offset: usize) -> Held {
        let recent = self.buffers.iter().enumerate().rev().take(4).find(|(_, held)| Arc::ptr_eq(held, buffer));
        let number = recent.map(|(number, _)| number).unwrap_or_else(|| {
            self.buffers.push(Arc::clone(buffer));
            self.buffers.len() - 1
        });
        Held::Shared(number, offset)
    }

    pub fn push_clear(&mut self, clear: &Clear) {
        self.commands.push(Command::Clear(Box::new(*clear)));
        self.cost += DRAW_COST;
    }

    pub fn push_pixels(&mut self, draw: PixelDraw<'_>) {
        let source = match draw.source {
            PixelSource::Bitmap { width, height, bits } => {
                self.cost += bits.len() / BYTES_A_TRIANGLE;
                pixels::Source::Bitmap { size: [width, height], bits: self.copy(bits) }
            }
            PixelSource::Image(image) => {
                self.cost += size_of_val(image.words()) / BYTES_A_TRIANGLE;
                pixels::Source::Image(image)
            }
        };
        let state = self.state(draw.state);
        self.commands.push(Command::Pixels(state, self.pixels.len()));
        self.pixels.push(Pixels { vertex: *draw.vertex, zoom: draw.zoom, source });
    }

    /// Of borrowed bytes, it copies the `elements` of the indices and the `vertices` of the arrays.
    pub fn push_ranges(
        &mut self,
        draw: &Draw<'_>,
        piece: &Piece,
        elements: Range<u32>,
        vertices: Range<u32>,
    ) -> HeldDraw {
        let first_part = self.parts.len();
        self.parts.extend_from_slice(&piece.parts);
        let indices = draw.indices.map(|Indices { bytes, width, .. }| match bytes {
            Bytes::Shared(buffer, offset) => (self.share(buffer, offset), width),
            Bytes::Borrowed(bytes) => {
                self.parts[first_part..]
                    .iter_mut()
                    .for_each(|part| part.run.first = part.run.first.wrapping_sub(elements.start));
                (
                    Held::Copied(self.copy(
                        &bytes[elements.start as usize * width as usize..elements.end as usize * width as usize],
                    )),
                    width,
                )
            }
        });

        let first_array = self.arrays.len();
        // Interleaved arrays overlap, so each copies only what the one before has not.
        let mut copied: Option<(Range<usize>, usize)> = None;
        for &(attribute, Array { bytes, stride, divisor, format }) in draw.arrays {
            let skipped = if divisor == 0 { (vertices.start as usize).saturating_mul(stride) } else { 0 };
            let bytes = match bytes {
                Bytes::Shared(buffer, offset) => self.share(buffer, offset.saturating_add(skipped)),
                Bytes::Borrowed(bytes) => {
                    let bytes = bytes.get(skipped..).unwrap_or_default();
                    let bytes = &bytes[..bytes.len().min(vertices.len().saturating_sub(1) * stride + format.size())];
                    let addresses = bytes.as_ptr().addr()..bytes.as_ptr().addr() + bytes.len();
                    let (known, start) = match copied.take() {
                        Some((known, start)) if known.contains(&addresses.start) => (known, start),
                        _ => (addresses.start..addresses.start, self.bytes.len()),
                    };
                    self.copy(bytes.get(known.end - addresses.start..).unwrap_or_default());
                    copied = Some((known.start..known.end.max(addresses.end), start));
                    let start = start + addresses.start - known.start;
                    Held::Copied(start..start + bytes.len())
                }
            };
            self.arrays.push(HeldArray { attribute, bytes, stride, divisor, format });
        }

        HeldDraw {
            indices,
            first_vertex: vertices.start.wrapping_sub(draw.base_vertex() as u32),
            first_vertex_id: draw.first_vertex_id.wrapping_add_unsigned(vertices.start),
            ..HeldDraw::new(draw, piece, first_array..self.arrays.len(), first_part..self.parts.len())
        }
    }

    /// Adds the draw whose bytes have just been pushed.
    #[inline(always)]
    pub fn push_draw(&mut self, state: &DrawState, mut draw: HeldDraw, hits: Option<&Arc<Hits>>) {
        draw.hits = hits.cloned();
        let follows_its_like = draw.is_small
            && matches!(self.commands.last(), Some(Command::Draw(..)))
            && self.states.last().is_some_and(|last| last.shares_all(state));
        if follows_its_like && self.merge(&draw) {
            self.cost += MERGED_DRAW_COST;
        } else {
            let state = self.state(state);
            self.commands.push(Command::Draw(state, self.draws.len()));
            self.draws.push(draw);
        }
    }

    fn bytes(&self, held: &Held) -> Bytes<'_> {
        match *held {
            Held::Copied(ref range) => Bytes::Borrowed(&self.bytes[range.clone()]),
            Held::Shared(buffer, offset) => Bytes::Shared(&self.buffers[buffer], offset),
        }
    }

    fn run<'a, S: Simd>(&'a self, geometry: &mut Geometry<'a>, target: &TargetInfo) {
        let mut arrays = Vec::new();
        for command in &self.commands {
            match *command {
                Command::Clear(ref clear) => geometry.chunk.push_clear(clear, target.bounds),
                Command::Pixels(state, pixels) => {
                    geometry.pixels(&self.states[state], &self.pixels[pixels], &self.bytes)
                }
                Command::Draw(state, draw) => {
                    let (state, draw) = (&self.states[state], &self.draws[draw]);
                    arrays.clear();
                    arrays.extend(self.arrays[draw.arrays.clone()].iter().map(|held| {
                        (
                            held.attribute,
                            Array {
                                bytes: self.bytes(&held.bytes),
                                stride: held.stride,
                                format: held.format,
                                divisor: held.divisor,
                            },
                        )
                    }));
                    let input = Input {
                        state,
                        modelview: &draw.modelview,
                        materials: &draw.materials,
                        current: &draw.current,
                        arrays: &arrays,
                        indices: draw.indices.as_ref().map(|(held, width)| Indices::new(self.bytes(held), *width)),
                        first_vertex: draw.first_vertex,
                        first_vertex_id: draw.first_vertex_id,
                        instances: draw.instances.clone(),
                        layer: draw.layer,
                        parts: &self.parts[draw.parts.clone()],
                        bounds: draw.bounds,
                    };
                    match &draw.hits {
                        None => geometry.draw::<S>(state, &input),
                        Some(hits) => geometry.select::<S>(state, &input, hits),
                    }
                }
            }
        }
    }
}
