//! From a draw's vertices to binned primitives.
//!
//! The steps, each over the whole draw: `assemble` corners, transform `position`s, `cull`, `shade` the vertices that
//! are left, and emit. Small triangles are binned as they are. All else goes through `clip` and `shape`, one by one.

pub mod assemble;
pub mod bin;
mod clip;
mod cull;
mod draw;
mod feedback;
pub mod pixels;
pub mod position;
mod shape;

use std::sync::Arc;

use ferrogl_simd::{LANES, Simd, each, kernel, set_bits};

use self::assemble::{Assembly, Part};
use self::clip::{Clipper, Sink};
use self::cull::Culling;
pub use self::draw::{Draw, PixelDraw, PixelSource};
use self::feedback::Reporter;
use self::position::{Positions, Viewport};
use self::shape::ShapeMaker;
use crate::geometry::bin::{Chunk, Item, ItemKind};
use crate::memory::TargetInfo;
use crate::stage::DrawState;
use crate::stage::fixed::lighting::Lights;
use crate::stage::fixed::vertex;
use crate::stage::program::{Class, Program, VertexLayout};
use crate::state::{Array, Attribute, Current, Feedback, Indices, Material, Matrix, PolygonMode};
use crate::statistics::Counter;

/// Some primitives of one draw.
pub struct Input<'a> {
    /// Its modelview matrix and materials are not used, so that draws can share it.
    pub state: &'a DrawState,
    pub modelview: &'a Matrix,
    pub materials: &'a [Material; 2],
    pub current: &'a Current,
    pub arrays: &'a [(Attribute, Array<'a>)],
    pub indices: Option<Indices<'a>>,
    /// The number of the vertex with which the arrays start.
    pub first_vertex: u32,
    pub parts: &'a [Part],
    pub bounds: Option<[[f32; 3]; 2]>,
}

impl<'a> Input<'a> {
    pub fn of_draw(draw: &Draw<'a>, parts: &'a [Part]) -> Self {
        let Draw { state, current, arrays, indices, bounds, .. } = *draw;
        let (modelview, materials) = (&state.modelview, &state.materials);
        Self { state, modelview, materials, current, arrays, indices, first_vertex: 0, parts, bounds }
    }

    pub fn array(&self, attribute: Attribute) -> Option<&'a Array<'a>> {
        self.arrays.iter().find(|(name, _)| *name == attribute).map(|(_, array)| array)
    }
}

/// A thread's room to work in.
#[derive(Default)]
pub struct Scratch {
    assembly: Assembly,
    positions: Positions,
    culling: Culling,
    lights: Lights,
    /// For each vertex in use, where its rows start in the chunk.
    rows: Vec<u32>,
    used: Vec<u32>,
}

/// Fills one chunk.
pub struct Geometry<'a> {
    pub chunk: &'a mut Chunk,
    scratch: &'a mut Scratch,
    target: &'a TargetInfo,
    /// What the last program and the lights were made from.
    program_state: Option<&'a DrawState>,
    lit_state: Option<&'a DrawState>,
}

impl<'a> Geometry<'a> {
    pub fn new(chunk: &'a mut Chunk, scratch: &'a mut Scratch, target: &'a TargetInfo) -> Self {
        Self { chunk, scratch, target, program_state: None, lit_state: None }
    }

    fn program(&mut self, state: &'a DrawState) -> u16 {
        let two_sided = |state: &DrawState| state.vertex.lighting.as_ref().is_some_and(|lighting| lighting.two_sided);
        let known = self.program_state.replace(state).is_some_and(|last| {
            Arc::ptr_eq(&last.fragment, &state.fragment)
                && Arc::ptr_eq(&last.raster, &state.raster)
                && two_sided(last) == two_sided(state)
        });
        if !known {
            self.chunk.programs.push(Program::new(state, self.target));
        }
        (self.chunk.programs.len() - 1) as u16
    }

    /// `state` is the input's, which must outlive this.
    pub fn draw<S: Simd>(&mut self, state: &'a DrawState, input: &Input<'_>) {
        let number = self.program(state);
        let program = &self.chunk.programs[usize::from(number)];
        if !program.scissor.intersect(state.raster.viewport.into()).is_empty() {
            let layout = program.layout;
            let mut maker = ShapeMaker::new(&state.raster, program, number);
            self.process::<S>(state, input, &layout, Some(number), &mut maker);
        }
    }

    pub fn feedback<S: Simd>(&mut self, state: &'a DrawState, input: &Input<'_>, report: &mut dyn FnMut(Feedback<'_>)) {
        let layout = VertexLayout::complete(state);
        let offset = Program::new(state, self.target).offset;
        self.process::<S>(state, input, &layout, None, &mut Reporter::new(&state.raster, layout, offset, report));
    }

    /// With no program, everything goes to the sink.
    fn process<S: Simd>(
        &mut self,
        state: &'a DrawState,
        input: &Input<'_>,
        layout: &VertexLayout,
        program: Option<u16>,
        sink: &mut impl Sink,
    ) {
        let Some(positions) = input.array(Attribute::Position) else { return };
        let viewport = Viewport::new(input);
        if input.bounds.is_some_and(|corners| viewport.hides(corners)) {
            return;
        }
        if self.lit_state.replace(state).is_none_or(|last| !Arc::ptr_eq(&last.vertex, &state.vertex)) {
            self.scratch.lights.prepare(state.vertex.lighting.as_ref());
        }
        let polygon = &state.raster.polygon;
        let smooth = program.is_some_and(|number| self.chunk.programs[usize::from(number)].is_smooth(Class::Polygon));
        let outlined = smooth || program.is_none() || polygon.modes != [PolygonMode::Fill; 2];

        for parts in input.parts.chunk_by(|a, b| a.class() == b.class()) {
            let class = parts[0].class();
            let Scratch { assembly, positions: transformed, culling, lights, rows, used } = &mut *self.scratch;
            kernel!(S, assembly.assemble(input, parts, outlined));
            kernel!(S, transformed.transform::<S>(input, positions, &viewport, &assembly.vertices));
            let binned = program.filter(|_| class == Class::Polygon && !outlined);
            match binned.map(|number| &self.chunk.programs[usize::from(number)]) {
                Some(program) => {
                    kernel!(S, culling.cull::<S>(assembly.triangles(), transformed, &state.raster, program))
                }
                None => culling.keep_all(assembly.vertices.len()),
            }
            culling.place_vertices(self.chunk, layout, rows, used);
            let vertices = vertex::Vertices { input, layout, lights, numbers: &assembly.vertices, rows, used };
            kernel!(S, vertices.shade::<S>(transformed, &culling.sides, &mut self.chunk.rows));

            let mut clipper = Clipper::new(input, &viewport, layout, assembly, transformed, rows);
            let counter = match (binned, class) {
                (Some(program), _) => {
                    let (rows, chunk) = (&rows[..], &mut *self.chunk);
                    kernel!(S, {
                        for (number, (group, triangles)) in
                            culling.groups.iter().zip(assembly.triangles().chunks(LANES)).enumerate()
                        {
                            for lane in set_bits(group.kept) {
                                if group.unusual >> lane & 1 != 0 {
                                    clipper.triangle(number * LANES + lane, chunk, sink);
                                } else {
                                    let data = each!(3, |k| rows[triangles[lane][k] as usize]);
                                    let kind = ItemKind::small(group.back >> lane & 1 != 0);
                                    chunk.push(Item::new(data, program, Class::Polygon, kind), group.tiles[lane]);
                                }
                            }
                        }
                    });
                    Counter::Triangles
                }
                (None, Class::Polygon) => {
                    (0..assembly.primitives).for_each(|number| clipper.triangle(number, self.chunk, sink));
                    Counter::Triangles
                }
                (None, Class::Line) => {
                    (0..assembly.primitives).for_each(|number| clipper.line(number, self.chunk, sink));
                    Counter::Lines
                }
                (None, _) => {
                    kernel!(
                        S,
                        for number in 0..assembly.primitives {
                            clipper.point(number, self.chunk, sink);
                        }
                    );
                    Counter::Points
                }
            };
            counter.add(assembly.primitives as u64);
        }
    }
}
