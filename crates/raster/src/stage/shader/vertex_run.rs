//! The vertex stage of a shader: fetches its attributes, runs it, and stores its outputs.

use ferrogl_shader::ir::CANONICAL_NAN;
use ferrogl_shader::{Executable, Input as ShaderInput, Plane};
use ferrogl_simd::math::plane_distance;
use ferrogl_simd::{F32, I32, LANES, Lanes, Simd, each, kernel};

use super::emitted::Records;
use super::vertex::{Clipping, Executables, Pass, Pick};
use super::workspace::Call;
use super::{Bound, VertexShader, Workspace};
use crate::memory::grow;
use crate::sampler;
use crate::stage::fetch::{element, fetch, padded};
use crate::stage::input::{Input, Vertices};
use crate::stage::position::{Positions, Viewport};
use crate::stage::vertex::{RowWriter, VertexStage, VerticesLeft};
use crate::state::{Attribute, BATCH, CLIP_PLANES, Current, UNITS, Vec4};

/// The invocations of one run.
pub(super) const BATCH_LANES: usize = BATCH * LANES;

/// A thread's room to run vertex and geometry shaders in.
#[derive(Default)]
pub struct VertexRoom {
    pub(super) workspace: Workspace,
    pub(super) sampling: sampler::Scratch,
    pub(super) constants: Vec<u32>,
    /// For each vector of a batch: its elements of the arrays, and its instances.
    numbers: [Lanes<u32>; BATCH],
    instances: [Lanes<u32>; BATCH],
}

/// Where the outputs for some vertices come from.
#[derive(Clone, Copy)]
pub enum VertexSource<'a> {
    /// The vertex shader runs on the arrays.
    Arrays,
    /// A geometry shader has made them. A vertex's number leads through the addresses to the records.
    Emitted { records: &'a Records, addresses: &'a [u32] },
}

pub struct ShaderVertices<'a> {
    pub input: &'a Input<'a>,
    pub bound: &'a Bound<VertexShader>,
    pub vertices: &'a Vertices,
    pub source: VertexSource<'a>,
    pub room: &'a mut VertexRoom,
}

/// For each vector, the lanes of the first `count` invocations.
pub(super) fn first_lanes(count: usize) -> [u16; BATCH] {
    std::array::from_fn(|vector| !u16::MAX.unbounded_shl(count.saturating_sub(vector * LANES) as u32))
}

impl ShaderVertices<'_> {
    /// Hands `take` the planes of a pass, batch after batch, with the number of their vertices.
    fn run_pass<S: Simd>(&mut self, pass: Pass, chosen: Option<&[u32]>, take: &mut dyn FnMut(&[Plane], usize)) {
        let shader = &*self.bound.shader;
        match (&shader.executables, self.source) {
            (Executables::Passes(passes), _) => self.run::<S>(&passes[pass as usize], chosen, take),
            (Executables::GeometryShader(_), VertexSource::Emitted { records, addresses }) => {
                let first_plane = shader.outputs[..pass as usize].iter().map(Vec::len).sum();
                let planes = shader.outputs[pass as usize].len();
                self.room.workspace.fit(0, planes);
                self.for_each_batch::<S>(chosen, &mut |this, count| {
                    let VertexRoom { workspace, numbers, .. } = &mut *this.room;
                    kernel!(
                        S,
                        for (vector, numbers) in numbers[..count.div_ceil(LANES)].iter().enumerate() {
                            let vertices = records.at(I32::<S>::gather(addresses, I32::load(numbers)));
                            for (plane, number) in workspace.outputs[..planes].iter_mut().zip(first_plane..) {
                                plane[vector] = vertices.value::<S>(number).lanes();
                            }
                        }
                    );
                    take(&workspace.outputs, count);
                });
            }
            (Executables::GeometryShader(_), VertexSource::Arrays) => {
                unreachable!("a geometry shader's vertices are emitted")
            }
        }
    }

    pub(super) fn run<S: Simd>(
        &mut self,
        executable: &Executable,
        chosen: Option<&[u32]>,
        take: &mut dyn FnMut(&[Plane], usize),
    ) {
        let resources = &*self.bound.resources;
        executable.prepare(resources, &mut self.room.constants);
        self.room.workspace.fit(executable.inputs().len(), executable.outputs().len());
        self.for_each_batch::<S>(chosen, &mut |this, count| {
            let vectors = count.div_ceil(LANES);
            if !executable.outputs().is_empty() {
                kernel!(S, this.fetch_inputs::<S>(executable.inputs(), vectors));
                let VertexRoom { workspace, sampling, constants, .. } = &mut *this.room;
                let call = Call { executable, constants, resources, sampling, sink: None };
                workspace.run::<S>(call, &mut first_lanes(count)[..vectors]);
            }
            take(&this.room.workspace.outputs, count);
        });
    }

    /// Puts the numbers and instances of each batch in the room. Without a choice, it takes all vertices.
    fn for_each_batch<S: Simd>(&mut self, chosen: Option<&[u32]>, work: &mut dyn FnMut(&mut Self, usize)) {
        let Vertices { numbers, instances } = self.vertices;
        let chosen = chosen.filter(|chosen| chosen.len() < numbers.len());
        let total = chosen.map_or(numbers.len(), <[u32]>::len);
        for start in (0..total).step_by(BATCH_LANES) {
            let batch = start..total.min(start + BATCH_LANES);
            for (out, all) in [(&mut self.room.numbers, numbers), (&mut self.room.instances, instances)] {
                kernel!(
                    S,
                    match chosen {
                        _ if all.is_empty() => {}
                        Some(chosen) =>
                            for (out, some) in out.iter_mut().zip(chosen[batch.clone()].chunks(LANES)) {
                                *out = I32::<S>::gather(all, I32::load(&Lanes(padded(some)))).lanes();
                            },
                        None =>
                            for (out, some) in out.iter_mut().zip(all[batch.clone()].chunks(LANES)) {
                                *out = Lanes(padded(some));
                            },
                    }
                );
            }
            work(self, batch.len());
        }
    }

    #[inline(always)]
    fn fetch_inputs<S: Simd>(&mut self, mut inputs: &[ShaderInput], vectors: usize) {
        let VertexRoom { workspace, numbers, instances, .. } = &mut *self.room;
        let (input, numbers, mut planes) = (self.input, &numbers[..vectors], &mut workspace.inputs[..]);
        let one_instance = self.vertices.instances.is_empty().then_some(input.instances.start);
        while let Some(&first) = inputs.first() {
            let is_same_attribute = |other: &&ShaderInput| match (first, **other) {
                (ShaderInput::Attribute { attribute: a, .. }, ShaderInput::Attribute { attribute: b, .. }) => a == b,
                (first, other) => first == other,
            };
            let (components, own_planes);
            (components, inputs) = inputs.split_at(inputs.iter().take_while(is_same_attribute).count());
            (own_planes, planes) = planes.split_at_mut(components.len());
            macro_rules! fill {
                (|$vector:ident| $values:expr) => {
                    for $vector in 0..vectors.min(BATCH) {
                        let values: [F32<S>; 4] = $values;
                        for (plane, input) in own_planes.iter_mut().zip(components) {
                            let component =
                                if let ShaderInput::Attribute { component, .. } = *input { component } else { 0 };
                            plane[$vector] = values[usize::from(component) % 4].bits().lanes();
                        }
                    }
                };
            }
            match (first, one_instance) {
                (ShaderInput::Attribute { attribute, .. }, _) => {
                    let array = input.array(attribute.into());
                    let constant = match (array, one_instance) {
                        (None, _) => Some(current_value(input.current, attribute.into())),
                        (Some(array), _) if array.stride == 0 => Some(element(array, 0)),
                        (Some(array), Some(instance)) => {
                            instance.checked_div(array.divisor).map(|number| element(array, number))
                        }
                        _ => None,
                    };
                    fill!(|vector| match (constant, array) {
                        (None, Some(array)) => match array.divisor {
                            0 => fetch(array, &numbers[vector].0),
                            1 => fetch(array, &instances[vector].0),
                            divisor => fetch(array, &instances[vector].0.map(|instance| instance / divisor)),
                        },
                        _ => F32::splat4(constant.unwrap_or_default()),
                    });
                }
                (ShaderInput::VertexId, _) => {
                    fill!(|vector| [(I32::load(&numbers[vector]) + input.first_vertex_id).as_float(); 4])
                }
                (ShaderInput::InstanceId, Some(instance)) => own_planes[0][..vectors].fill(Lanes([instance; LANES])),
                (ShaderInput::InstanceId, None) => own_planes[0][..vectors].copy_from_slice(&instances[..vectors]),
                _ => unreachable!("only later stages read {first:?}"),
            }
        }
    }

    /// Replaces `words` with the captured outputs, one vertex after another.
    pub fn capture<S: Simd>(&mut self, words: &mut Vec<u32>) {
        let is_float = &self.bound.shader.captures_float;
        let width = is_float.len();
        words.clear();
        grow(words, self.vertices.numbers.len() * width);
        self.run_pass::<S>(Pass::Captured, None, &mut |planes, count| {
            let start = words.len();
            words.resize(start + count * width, 0);
            for (place, (plane, &is_float)) in planes.iter().zip(is_float).enumerate() {
                let outputs = words[start + place..].iter_mut().step_by(width);
                for (out, &word) in outputs.zip(bytemuck::cast_slice::<_, u32>(plane)) {
                    *out = if is_float && f32::from_bits(word).is_nan() { CANONICAL_NAN } else { word };
                }
            }
        });
    }
}

fn current_value(current: &Current, attribute: Attribute) -> Vec4 {
    match attribute {
        Attribute::Normal => [current.normal[0], current.normal[1], current.normal[2], 1.0],
        Attribute::Color => current.color,
        Attribute::SecondaryColor => current.secondary_color,
        Attribute::FogCoord => [current.fog_coord, 0.0, 0.0, 1.0],
        Attribute::TexCoord(set) => current.tex_coords[usize::from(set) % UNITS],
        _ => [0.0, 0.0, 0.0, 1.0],
    }
}

#[inline(always)]
fn load<S: Simd>(planes: &[Plane], plane: usize, vector: usize) -> F32<S> {
    I32::load(&planes[plane][vector % BATCH]).as_float()
}

impl<S: Simd> VertexStage<S> for ShaderVertices<'_> {
    fn positions(&mut self, viewport: &Viewport, positions: &mut Positions) {
        const AFTER_POSITION: usize = 4;
        let (state, clipping) = (&*self.input.state.vertex, self.bound.shader.clipping);
        let (distances, planes) = match clipping {
            Clipping::Distances => (state.clip_distances.into(), &[][..]),
            _ => (0, &state.clip_planes[..state.clip_planes.len().min(CLIP_PLANES)]),
        };
        let tested = if clipping == Clipping::ClipVertex { AFTER_POSITION } else { 0 };
        positions.start(u16::count_ones(distances) as usize + planes.len());
        self.run_pass::<S>(Pass::Position, None, &mut |outputs, count| {
            kernel!(
                S,
                for vector in 0..count.div_ceil(LANES) {
                    for plane in ferrogl_simd::set_bits(distances) {
                        positions.push_distance(load::<S>(outputs, AFTER_POSITION + plane, vector));
                    }
                    for &plane in planes {
                        positions
                            .push_distance(plane_distance(plane, each!(4, |c| load::<S>(outputs, tested + c, vector))));
                    }
                    positions.push(viewport, each!(4, |c| load::<S>(outputs, c, vector)));
                }
            )
        });
    }

    fn varyings(&mut self, left: &VerticesLeft<'_>, rows: &mut [Vec4]) {
        let (layout, picks, clamps) = (left.layout, &self.bound.shader.picks, self.input.state.vertex.clamps_colors);
        let mut groups = left.used.chunks(LANES).zip(rows.chunks_mut(LANES * layout.rows as usize));
        self.run_pass::<S>(Pass::Varyings, Some(left.used), &mut |outputs, count| {
            kernel!(
                S,
                for (vector, (vertices, rows)) in (0..count.div_ceil(LANES)).zip(&mut groups) {
                    macro_rules! picked {
                        ($picks:expr) => {
                            each!(4, |c| match $picks[c] {
                                Pick::Plane(plane) => load::<S>(outputs, plane.into(), vector),
                                Pick::Constant(value) => F32::splat(value),
                            })
                        };
                    }
                    let mut out = RowWriter::new(rows, left, vertices, clamps);
                    for (side, colors) in picks.colors.iter().enumerate().take(if layout.to_back == 0 { 1 } else { 2 })
                    {
                        for (row, color) in
                            [layout.color, layout.secondary].into_iter().zip(colors).filter(|&(row, _)| row != 0)
                        {
                            out.color(row + layout.side(side == 1), picked!(color));
                        }
                    }
                    let zero = Pick::Constant(0.0);
                    let others = [
                        (layout.distances, &[picks.fog, picks.fog, zero, zero]),
                        (layout.point_size, &[picks.point_size; 4]),
                        (layout.primitive_id, &[picks.primitive_id; 4]),
                    ];
                    for (row, picks) in others.into_iter().chain(layout.tex_coords.into_iter().zip(&picks.tex_coords)) {
                        if row != 0 {
                            out.row(row, picked!(picks));
                        }
                    }
                    for number in 0..layout.user_rows {
                        let picks = picks.user.get(number as usize).unwrap_or(&[Pick::Constant(0.0); 4]);
                        out.row(layout.user + number, picked!(picks));
                    }
                }
            )
        });
    }
}
