//! The way of primitives through shaders: instances, a geometry shader, and transform feedback.

use std::collections::BTreeSet;

use ferrogl_simd::{Simd, kernel};

use super::assemble::{Assembly, Needs, Purpose};
use crate::memory::grow;
use crate::stage::input::Input;
use crate::stage::shader::{Emitted, Primitives, ShaderVertices, VertexRoom, VertexSource};
use crate::state::Part;

#[derive(Default)]
pub struct ShaderRoom {
    vertices: VertexRoom,
    emitted: Emitted,
    /// Of what a geometry shader has emitted.
    assembly: Assembly,
    /// The captured words of each vertex, and of each corner.
    vertex_words: Vec<u32>,
    corner_words: Vec<u32>,
}

type Take<'a> = &'a mut dyn FnMut(&Assembly, &mut ShaderVertices<'_>);

fn assemble<S: Simd>(assembly: &mut Assembly, input: &Input<'_>, parts: &[Part], needs: Needs) {
    kernel!(S, assembly.assemble(parts, input.indices, input.first_vertex, needs));
    assembly.repeat(input.instances.clone());
}

fn needs_for(purpose: Purpose, input: &Input<'_>) -> Needs {
    let (provokes_first, ids) = (input.state.raster.provokes_first, purpose == Purpose::GeometryShader);
    Needs {
        purpose,
        outlines: false,
        as_fans: false,
        edge_flags: false,
        provoking: provokes_first,
        provokes_first,
        ids,
    }
}

impl ShaderRoom {
    /// Hands `take` the primitives that leave the shaders, in order, with the stage that has their vertices.
    pub fn run<S: Simd>(&mut self, input: &Input<'_>, assembly: &mut Assembly, needs: Needs, take: Take<'_>) {
        let Some(bound) = &input.state.vertex_shader else { return };
        if bound.shader.max_emitted().is_none() {
            for parts in input.parts.chunk_by(|a, b| a.class() == b.class()) {
                assemble::<S>(assembly, input, parts, needs);
                let (vertices, room) = (&assembly.vertices, &mut self.vertices);
                take(assembly, &mut ShaderVertices { input, bound, vertices, source: VertexSource::Arrays, room });
            }
            return;
        }
        let needs = Needs { edge_flags: false, ids: false, ..needs };
        self.amplify::<S>(input, assembly, &mut |Self { vertices: room, emitted, assembly, .. }| {
            if !emitted.parts.is_empty() {
                kernel!(S, assembly.assemble(&emitted.parts, None, 0, needs));
                take(
                    assembly,
                    &mut ShaderVertices { input, bound, vertices: &assembly.vertices, source: emitted.source(), room },
                );
            }
        });
    }

    /// Runs the geometry shader, and `then` after each batch.
    fn amplify<S: Simd>(&mut self, input: &Input<'_>, assembly: &mut Assembly, then: &mut dyn FnMut(&mut Self)) {
        let Some(bound) = input.state.vertex_shader.as_ref().filter(|_| !input.parts.is_empty()) else { return };
        assemble::<S>(assembly, input, input.parts, needs_for(Purpose::GeometryShader, input));
        let (vertices, room, corners_each) = (&assembly.vertices, &mut self.vertices, assembly.corners_each);
        self.emitted.start::<S>(ShaderVertices { input, bound, vertices, source: VertexSource::Arrays, room });
        for (corners, ids) in
            assembly.corners.chunks(Emitted::BATCH * corners_each).zip(assembly.ids.chunks(Emitted::BATCH))
        {
            self.emitted.run::<S>(bound, Primitives { corners, corners_each, ids }, input.layer, &mut self.vertices);
            then(self);
        }
    }

    pub fn find_layers<S: Simd>(&mut self, input: &Input<'_>, assembly: &mut Assembly, layers: &mut BTreeSet<u32>) {
        self.amplify::<S>(input, assembly, &mut |room| layers.extend(&room.emitted.layers));
    }

    /// Returns the number of primitives.
    pub fn capture<S: Simd>(
        &mut self,
        input: &Input<'_>,
        assembly: &mut Assembly,
        report: &mut dyn FnMut(&[u32], usize),
    ) -> u64 {
        let shader = input.state.vertex_shader.as_ref().map(|bound| &*bound.shader);
        let width = shader.map_or(0, |shader| shader.captured_words());
        if width == 0 && shader.is_none_or(|shader| shader.max_emitted().is_none()) {
            let primitives = |part: &Part| (part.primitives.len() as u64) << u8::from(part.run.mode.has_quads());
            return input.parts.iter().map(primitives).sum::<u64>() * input.instances.len() as u64;
        }
        let (mut vertex_words, mut corner_words) =
            (std::mem::take(&mut self.vertex_words), std::mem::take(&mut self.corner_words));
        let mut primitives = 0;
        self.run::<S>(input, assembly, needs_for(Purpose::Capturing, input), &mut |assembly, stage| {
            primitives += assembly.primitives as u64;
            if width == 0 {
                return;
            }
            stage.capture::<S>(&mut vertex_words);
            if assembly.corners.iter().copied().eq(0..assembly.vertices.numbers.len() as u32) {
                return report(&vertex_words, assembly.corners_each);
            }
            corner_words.clear();
            grow(&mut corner_words, assembly.corners.len() * width);
            for &vertex in &assembly.corners {
                corner_words.extend_from_slice(&vertex_words[vertex as usize * width..][..width]);
            }
            report(&corner_words, assembly.corners_each);
        });
        (self.vertex_words, self.corner_words) = (vertex_words, corner_words);
        primitives
    }
}
