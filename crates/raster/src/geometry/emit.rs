//! Takes assembled primitives through either kind of vertex stage, and on to the bins or to a sink.

use ferrogl_simd::{LANES, Simd, each, kernel, set_bits};

use super::assemble::Assembly;
use super::bin::{Chunk, Item, ItemKind};
use super::clip::{Clipper, Sink};
use super::cull::Culling;
use super::flat::FlatValues;
use crate::stage::input::Input;
use crate::stage::layout::VertexLayout;
use crate::stage::position::{Positions, Viewport};
use crate::stage::vertex::{VertexStage, VerticesLeft};
use crate::state::Class;
use crate::statistics::Counter;

/// What is known of each vertex.
#[derive(Default)]
pub struct Lists {
    positions: Positions,
    culling: Culling,
    /// For each vertex in use, where its rows start in the chunk.
    rows: Vec<u32>,
    used: Vec<u32>,
}

pub struct Emitter<'a> {
    pub chunk: &'a mut Chunk,
    pub lists: &'a mut Lists,
    pub input: &'a Input<'a>,
    pub viewport: &'a Viewport,
    pub layout: &'a VertexLayout,
    /// The pipeline, if triangles are simply filled. Most of them then pass the sink by.
    pub binning: Option<u16>,
}

impl Emitter<'_> {
    pub fn emit<S: Simd>(&mut self, assembly: &Assembly, stage: &mut dyn VertexStage<S>, sink: &mut impl Sink) {
        let (chunk, layout) = (&mut *self.chunk, self.layout);
        let Lists { positions, culling, rows, used } = &mut *self.lists;
        let counter = match assembly.class {
            Class::Polygon => Counter::Triangles,
            Class::Line => Counter::Lines,
            Class::Point | Class::Pixels => Counter::Points,
        };
        counter.add(assembly.primitives as u64);
        stage.positions(self.viewport, positions);
        let binning = self.binning.filter(|_| assembly.class == Class::Polygon);
        if let Some(number) = binning {
            let (pipeline, raster) = (&chunk.pipelines[usize::from(number)], &*self.input.state.raster);
            kernel!(S, culling.cull::<S>(assembly.triangles(), positions, raster, pipeline));
            culling.keep_provoking(&assembly.provoking);
        } else if !kernel!(S, culling.keep_inside(assembly, positions)) {
            return;
        }
        let own_rows = culling.place_vertices(chunk, layout, rows, used);
        if !used.is_empty() {
            VerticesLeft { layout, used, positions, sides: &culling.sides }.shade(stage, own_rows);
        }

        let mut clipper = Clipper::new(self.input, self.viewport, layout, assembly, positions, rows);
        let rows = &rows[..];
        match (binning, assembly.class) {
            (Some(pipeline), _) => kernel!(S, {
                let has_flat_values = !(assembly.provoking.is_empty() && assembly.ids.is_empty());
                for (number, (group, triangles)) in
                    culling.groups.iter().zip(assembly.triangles().chunks(LANES)).enumerate()
                {
                    for lane in set_bits(group.kept) {
                        if group.unusual >> lane & 1 != 0 {
                            clipper.triangle(number * LANES + lane, chunk, sink);
                            continue;
                        }
                        let mut data = each!(3, |k| rows[triangles[lane][k] as usize]);
                        if has_flat_values {
                            data[2] =
                                FlatValues::of(assembly, number * LANES + lane, rows).apply(chunk, layout, data[2]);
                        }
                        let kind = ItemKind::small(group.back >> lane & 1 != 0);
                        chunk.push(Item::new(data, pipeline, Class::Polygon, kind), group.tiles[lane]);
                    }
                }
            }),
            (None, Class::Polygon) => kernel!(S, clipper.triangles(chunk, sink)),
            (None, Class::Line) => (0..assembly.primitives).for_each(|number| clipper.line(number, chunk, sink)),
            (None, _) => kernel!(
                S,
                for number in 0..assembly.primitives {
                    clipper.point(number, chunk, sink);
                }
            ),
        }
    }
}
