//! Runs a shader on one batch, and serves what it asks for.

use std::io::{Write, stderr};
use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, Ordering};

use bytemuck::Zeroable;
use ferrogl_shader::{Executable, Host, MAX_LOOP_TURNS, Plane, Run, TextureOp};
use ferrogl_simd::{Lanes, Simd};

use super::Resources;
use super::emitted::VertexSink;
use crate::memory::{give_up, grow};
use crate::sampler::{self, BoundTexture};

/// A thread's planes for the inputs and outputs of any shader.
#[derive(Default)]
pub struct Workspace {
    pub(super) inputs: Vec<Plane>,
    pub(super) outputs: Vec<Plane>,
    scratch: ferrogl_shader::Scratch,
}

/// All that a run needs besides its planes.
pub(super) struct Call<'a> {
    pub executable: &'a Executable,
    pub constants: &'a [u32],
    pub resources: &'a Resources,
    pub sampling: &'a mut sampler::Scratch,
    /// For a geometry shader.
    pub sink: Option<&'a mut VertexSink>,
}

impl Workspace {
    pub(super) fn fit(&mut self, inputs: usize, outputs: usize) {
        for (planes, count) in [(&mut self.inputs, inputs), (&mut self.outputs, outputs)] {
            if let Some(missing @ 1..) = count.checked_sub(planes.len()) {
                grow(planes, missing);
                planes.resize(count, Plane::zeroed());
            }
        }
    }

    pub(super) fn run<S: Simd>(&mut self, call: Call<'_>, lanes: &mut [u16]) {
        let Call { executable, constants, resources, sampling, sink } = call;
        let host = &mut Services::<S> { textures: &resources.textures, sampling, sink, level: PhantomData };
        let Self { inputs, outputs, scratch } = self;
        match executable.run(Run { constants, blocks: resources, inputs, outputs, lanes, scratch, host }) {
            Ok(outcome) if outcome.hit_loop_limit => report_loop_limit(),
            Ok(_) => {}
            Err(_) => give_up(),
        }
    }
}

/// The picture is wrong and no GL error can say so.
#[cold]
fn report_loop_limit() {
    static IS_REPORTED: AtomicBool = AtomicBool::new(false);
    if !IS_REPORTED.swap(true, Ordering::Relaxed) {
        let line = format!("ferrogl: a shader's loops were ended at the limit of {MAX_LOOP_TURNS} turns\n");
        let _ = stderr().write_all(line.as_bytes());
    }
}

struct Services<'a, S> {
    textures: &'a [Option<BoundTexture>],
    sampling: &'a mut sampler::Scratch,
    sink: Option<&'a mut VertexSink>,
    level: PhantomData<S>,
}

impl<S: Simd> Host for Services<'_, S> {
    fn texture(&mut self, op: &TextureOp, arguments: &[&[Lanes<u32>]], lanes: &[u16], results: [&mut [Lanes<u32>]; 4]) {
        sampler::serve::<S>(self.textures, op, arguments, lanes, results, self.sampling);
    }

    fn emit_vertex(&mut self, outputs: &[Plane], first: usize, lanes: &[u16]) {
        if let Some(sink) = &mut self.sink {
            (first..).zip(lanes).for_each(|(vector, &lanes)| sink.emit_vertex::<S>(outputs, vector, lanes));
        }
    }

    fn end_primitive(&mut self, first: usize, lanes: &[u16]) {
        if let Some(sink) = &mut self.sink {
            (first..).zip(lanes).for_each(|(vector, &lanes)| sink.end_primitive(vector, lanes));
        }
    }
}
