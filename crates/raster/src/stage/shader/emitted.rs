//! Runs a geometry shader with a primitive in each lane, and puts what the lanes emit in order.

use ferrogl_shader::{Input as ShaderInput, Plane};
use ferrogl_simd::{I32, Indices, LANES, Lanes, Simd, kernel, set_bits};

use super::vertex_run::{BATCH_LANES, first_lanes};
use super::workspace::Call;
use super::{Bound, ShaderVertices, VertexRoom, VertexShader, VertexSource};
use crate::memory::grow;
use crate::stage::fetch::padded;
use crate::state::{BATCH, Class, Mode, Part, Run};

/// Outputs, kept as the whole vectors that they were made in.
#[derive(Default)]
pub struct Records {
    vectors: Vec<Lanes<u32>>,
    /// The vectors of one record.
    width: usize,
}

/// Sixteen vertices among the records.
pub(super) struct RecordedVertices<'a> {
    words: &'a [u32],
    addresses: Indices,
}

impl Records {
    fn start(&mut self, width: usize) {
        self.vectors.clear();
        self.width = width;
    }

    /// Returns the address of its first lane. Those of the others follow.
    #[inline(always)]
    fn push(&mut self, planes: &[Plane], vector: usize) -> u32 {
        let address = self.vectors.len() * LANES;
        grow(&mut self.vectors, self.width);
        self.vectors.extend(planes[..self.width].iter().map(|plane| plane[vector % BATCH]));
        address as u32
    }

    /// There must be a record.
    #[inline(always)]
    pub(super) fn at<S: Simd>(&self, addresses: I32<S>) -> RecordedVertices<'_> {
        let last_lane = (self.vectors.len() - self.width) * LANES + LANES - 1;
        RecordedVertices { words: bytemuck::cast_slice(&self.vectors), addresses: Indices::new(addresses, last_lane) }
    }
}

impl RecordedVertices<'_> {
    #[inline(always)]
    pub fn value<S: Simd>(&self, number: usize) -> I32<S> {
        self.addresses.words(&self.words[number * LANES..])
    }
}

#[derive(Clone, Copy, Default)]
struct EmittedVertex {
    address: u32,
    starts_strip: bool,
}

/// Takes what the invocations of one batch emit, in whatever order they do.
#[derive(Default)]
pub(super) struct VertexSink {
    records: Records,
    max_vertices: usize,
    /// Each invocation has `max_vertices` places, and uses the first `counts` of them.
    vertices: Vec<EmittedVertex>,
    counts: Vec<u32>,
    /// For each vector, the lanes whose next vertex starts a strip.
    between_strips: [u16; BATCH],
}

impl VertexSink {
    fn start(&mut self, invocations: usize, max_vertices: usize, width: usize) {
        self.records.start(width);
        self.max_vertices = max_vertices;
        if let Some(missing) = (invocations * max_vertices).checked_sub(self.vertices.len()) {
            grow(&mut self.vertices, missing);
            self.vertices.resize(invocations * max_vertices, EmittedVertex::default());
        }
        self.counts.clear();
        self.counts.resize(invocations, 0);
        self.between_strips = [u16::MAX; BATCH];
    }

    /// A lane that has no room left emits nothing.
    pub fn emit_vertex<S: Simd>(&mut self, outputs: &[Plane], vector: usize, lanes: u16) {
        kernel!(S, {
            let mut record = None;
            for lane in set_bits(lanes) {
                let invocation = vector * LANES + lane;
                let Some(count) =
                    self.counts.get_mut(invocation).filter(|count| (**count as usize) < self.max_vertices)
                else {
                    continue;
                };
                let first = match record {
                    Some(first) => first,
                    None => *record.insert(self.records.push(outputs, vector)),
                };
                let (address, starts_strip) = (first + lane as u32, self.between_strips[vector] >> lane & 1 != 0);
                self.vertices[invocation * self.max_vertices + *count as usize] =
                    EmittedVertex { address, starts_strip };
                *count += 1;
            }
        });
        self.between_strips[vector] &= !lanes;
    }

    pub fn end_primitive(&mut self, vector: usize, lanes: u16) {
        self.between_strips[vector] |= lanes;
    }
}

/// What a geometry shader takes.
#[derive(Clone, Copy)]
pub struct Primitives<'a> {
    /// Places in the list of vertices, `corners_each` for a primitive.
    pub corners: &'a [u32],
    pub corners_each: usize,
    pub ids: &'a [u32],
}

/// What a geometry shader has made of one batch of primitives.
#[derive(Default)]
pub struct Emitted {
    /// What it reads of all the vertices that come in.
    corner_values: Records,
    sink: VertexSink,
    /// Of the vertices that the parts count.
    addresses: Vec<u32>,
    pub parts: Vec<Part>,
    /// Those that any primitive went to, even if it was not kept. One may be named several times.
    pub layers: Vec<u32>,
}

impl Emitted {
    /// The most primitives that `run` takes.
    pub const BATCH: usize = BATCH_LANES;

    /// Runs the vertex shader on all the vertices that the next primitives use.
    pub fn start<S: Simd>(&mut self, mut vertices: ShaderVertices<'_>) {
        let Some(geometry) = vertices.bound.shader.geometry() else { return };
        self.corner_values.start(geometry.corners.outputs().len());
        vertices.run::<S>(&geometry.corners, None, &mut |planes, count| {
            kernel!(
                S,
                for vector in 0..count.div_ceil(LANES) {
                    self.corner_values.push(planes, vector);
                }
            )
        });
    }

    /// With a `layer`, it keeps only the primitives that go there.
    pub fn run<S: Simd>(
        &mut self,
        bound: &Bound<VertexShader>,
        primitives: Primitives<'_>,
        layer: Option<u32>,
        room: &mut VertexRoom,
    ) {
        let Some(geometry) = bound.shader.geometry() else { return };
        let (executable, resources, count) = (&geometry.executable, &*bound.resources, primitives.ids.len());
        let VertexRoom { workspace, sampling, constants, .. } = room;
        workspace.fit(executable.inputs().len(), executable.outputs().len());
        let inputs = executable.inputs().iter().zip(&geometry.corner_planes);
        kernel!(
            S,
            for (vector, ids) in primitives.ids.chunks(LANES).enumerate() {
                let first_corners =
                    (I32::<S>::lane_numbers() + (vector * LANES) as i32) * primitives.corners_each as i32;
                // The inputs are sorted, so each corner is looked up once.
                let mut last: Option<(u8, RecordedVertices<'_>)> = None;
                for (plane, (input, &number)) in workspace.inputs.iter_mut().zip(inputs.clone()) {
                    let ShaderInput::Corner { corner, .. } = *input else {
                        plane[vector] = Lanes(padded(ids));
                        continue;
                    };
                    let (_, vertices) = match &mut last {
                        Some(last) if last.0 == corner => last,
                        last => {
                            let vertices = I32::gather(primitives.corners, first_corners + i32::from(corner));
                            let addresses = (vertices & !15) * self.corner_values.width as i32 + (vertices & 15);
                            last.insert((corner, self.corner_values.at(addresses)))
                        }
                    };
                    plane[vector] = vertices.value::<S>(number.into()).lanes();
                }
            }
        );
        executable.prepare(resources, constants);
        self.sink.start(count, geometry.max_vertices as usize, executable.outputs().len());
        let call = Call { executable, constants, resources, sampling, sink: Some(&mut self.sink) };
        workspace.run::<S>(call, &mut first_lanes(count)[..count.div_ceil(LANES)]);
        self.list_strips(geometry.output, layer);
    }

    fn list_strips(&mut self, mode: Mode, wanted_layer: Option<u32>) {
        let Self { sink: VertexSink { records, max_vertices, vertices, counts, .. }, addresses, parts, layers, .. } =
            self;
        addresses.clear();
        parts.clear();
        layers.clear();
        let words: &[u32] = bytemuck::cast_slice(&records.vectors);
        let (corners, list_mode) = match mode.class() {
            Class::Polygon => (3, Mode::Triangles),
            Class::Line => (2, Mode::Lines),
            _ => (1, Mode::Points),
        };
        for (invocation, &count) in counts.iter().enumerate() {
            let emitted = &vertices[invocation * *max_vertices..][..count as usize];
            for strip in
                emitted.chunk_by(|_, next| corners > 1 && !next.starts_strip).filter(|strip| strip.len() >= corners)
            {
                // The layer is the last output.
                let layer = words[strip[0].address as usize + (records.width - 1) * LANES];
                layers.extend(Some(layer).filter(|layer| layers.last() != Some(layer)));
                if wanted_layer.is_some_and(|wanted| wanted != layer) {
                    continue;
                }
                let mode = if strip.len() == corners { list_mode } else { mode };
                let mut run = Run { mode, first: addresses.len() as u32, count: strip.len() as u32 };
                if let Some(last) = parts.pop_if(|last| mode == list_mode && last.run.mode == list_mode) {
                    run = Run { count: last.run.count + run.count, ..last.run };
                }
                parts.push(Part::whole(run));
                addresses.extend(strip.iter().map(|vertex| vertex.address));
            }
        }
    }

    pub fn source(&self) -> VertexSource<'_> {
        VertexSource::Emitted { records: &self.sink.records, addresses: &self.addresses }
    }
}
