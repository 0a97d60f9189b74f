//! From a draw's vertices to binned primitives. It may use `state`, `memory`, `sampler` and `stage`.
//!
//! The steps, each over a whole piece of a draw: `assemble` corners, run the vertex stage for positions, `cull`, run it
//! for the varyings of what is left, and `emit`. Small triangles are binned as they are. All else goes through `clip`
//! and `shape`, one by one.

mod assemble;
pub mod bin;
mod clip;
mod cull;
mod draw;
mod emit;
mod feedback;
mod flat;
pub mod indices;
pub mod pixels;
mod shaded;
mod shape;

use std::collections::BTreeSet;
use std::sync::Arc;

use ferrogl_simd::{Simd, kernel};

use self::assemble::{Assembly, Needs, Purpose};
use self::bin::Chunk;
use self::clip::Sink;
pub use self::draw::{Draw, PixelDraw, PixelSource};
use self::emit::{Emitter, Lists};
use self::feedback::{Locator, Recorder, Selector, Window};
use self::shaded::ShaderRoom;
use self::shape::ShapeMaker;
use crate::memory::TargetInfo;
use crate::stage::DrawState;
use crate::stage::fixed::lighting::Lights;
use crate::stage::fixed::vertex::{FixedVertices, ToClip};
use crate::stage::input::Input;
use crate::stage::layout::VertexLayout;
use crate::stage::pipeline::Pipeline;
use crate::stage::position::Viewport;
use crate::state::{Attribute, Class, FeedbackFormat, Hits, PolygonMode, WindowVertex};

/// A thread's room to work in.
#[derive(Default)]
pub struct Scratch {
    assembly: Assembly,
    lists: Lists,
    lights: Lights,
    /// Made when a shader first needs it.
    shaders: Option<Box<ShaderRoom>>,
}

/// Fills one chunk.
pub struct Geometry<'a> {
    pub chunk: &'a mut Chunk,
    scratch: &'a mut Scratch,
    target: &'a TargetInfo,
    /// What the last pipeline and the lights were made from.
    pipeline_state: Option<&'a DrawState>,
    lit_state: Option<&'a DrawState>,
}

impl<'a> Geometry<'a> {
    pub fn new(chunk: &'a mut Chunk, scratch: &'a mut Scratch, target: &'a TargetInfo) -> Self {
        Self { chunk, scratch, target, pipeline_state: None, lit_state: None }
    }

    fn pipeline(&mut self, state: &'a DrawState, has_sizes: bool) -> u16 {
        let pipelines = &mut self.chunk.pipelines;
        let last = self.pipeline_state.replace(state).zip(pipelines.last());
        if !last.is_some_and(|(last_state, pipeline)| pipeline.serves(last_state, state, has_sizes)) {
            pipelines.push(Pipeline::new(state, self.target, has_sizes));
        }
        (pipelines.len() - 1) as u16
    }

    /// `state` is the input's, which must outlive this.
    pub fn draw<S: Simd>(&mut self, state: &'a DrawState, input: &Input<'_>) {
        let number = self.pipeline(state, input.has_sizes());
        let pipeline = &self.chunk.pipelines[usize::from(number)];
        if !pipeline.scissor.intersect(state.raster.viewport.into()).is_empty() {
            let layout = pipeline.layout;
            let mut maker = ShapeMaker::new(state, pipeline, number);
            self.process::<S>(state, input, &layout, Some(number), &mut maker);
        }
    }

    pub fn feedback<S: Simd>(&mut self, input: &Input<'a>, format: FeedbackFormat, words: &mut Vec<u32>) {
        let (layout, raster) = (&VertexLayout::for_feedback(input.state, format), &input.state.raster);
        let window = Window::new(raster);
        let mut recorder = Recorder { window, layout, format, is_flat: raster.flat, resets_stipple: false, words };
        self.process::<S>(input.state, input, layout, None, &mut recorder);
    }

    /// `state` is the input's, which must outlive this.
    pub fn select<S: Simd>(&mut self, state: &'a DrawState, input: &Input<'_>, hits: &Hits) {
        let (layout, mut selector) =
            (VertexLayout { rows: 1, ..VertexLayout::default() }, Selector::new(Window::new(&state.raster)));
        self.process::<S>(state, input, &layout, None, &mut selector);
        selector.finish(hits);
    }

    pub fn locate<S: Simd>(&mut self, input: &Input<'a>, found: &mut Option<WindowVertex>) {
        let (layout, window) = (&VertexLayout::complete(input.state), Window::new(&input.state.raster));
        self.process::<S>(input.state, input, layout, None, &mut Locator { window, layout, found });
    }

    /// Returns the number of primitives. `report` gets the words of whole ones, and the corners of each.
    pub fn capture<S: Simd>(&mut self, input: &Input<'_>, report: &mut dyn FnMut(&[u32], usize)) -> u64 {
        let Scratch { assembly, shaders, .. } = self.scratch;
        shaders.get_or_insert_default().capture::<S>(input, assembly, report)
    }

    /// Adds those that a geometry shader sends primitives to.
    pub fn find_layers<S: Simd>(&mut self, input: &Input<'_>, layers: &mut BTreeSet<u32>) {
        let Scratch { assembly, shaders, .. } = self.scratch;
        shaders.get_or_insert_default().find_layers::<S>(input, assembly, layers);
    }

    /// With no pipeline, everything goes to the sink.
    fn process<S: Simd>(
        &mut self,
        state: &'a DrawState,
        input: &Input<'_>,
        layout: &VertexLayout,
        pipeline: Option<u16>,
        sink: &mut impl Sink,
    ) {
        let raster = &*state.raster;
        let smooth = pipeline.is_some_and(|number| self.chunk.pipelines[usize::from(number)].is_smooth(Class::Polygon));
        let outlines = smooth || raster.polygon.modes != [PolygonMode::Fill; 2];
        let needs = Needs {
            purpose: Purpose::Drawing,
            outlines,
            as_fans: outlines || pipeline.is_none(),
            edge_flags: true,
            provoking: !layout.flat.is_empty(),
            provokes_first: raster.provokes_first,
            ids: layout.primitive_id != 0,
        };
        let Scratch { assembly, lists, lights, shaders } = &mut *self.scratch;
        let (viewport, binning) = (&Viewport::new(raster), pipeline.filter(|_| !outlines));
        let mut emitter = Emitter { chunk: self.chunk, lists, input, viewport, layout, binning };
        if state.vertex_shader.is_some() {
            let room = shaders.get_or_insert_default();
            return room
                .run::<S>(input, assembly, needs, &mut |assembly, stage| emitter.emit::<S>(assembly, stage, sink));
        }

        let to_clip = &ToClip::new(input);
        if input.bounds.is_some_and(|corners| to_clip.hides(corners)) {
            return;
        }
        if self.lit_state.replace(state).is_none_or(|last| !Arc::ptr_eq(&last.vertex, &state.vertex)) {
            lights.prepare(state.vertex.lighting.as_ref());
        }
        for instance in input.instances.clone() {
            let arrays = input.arrays_of_instance(instance);
            let input = &Input { arrays: arrays.as_deref().unwrap_or(input.arrays), ..input.clone() };
            let Some(position) = input.array(Attribute::Position) else { return };
            for parts in input.parts.chunk_by(|a, b| a.class() == b.class()) {
                kernel!(S, assembly.assemble(parts, input.indices, input.first_vertex, needs));
                let numbers = &assembly.vertices.numbers;
                emitter.emit::<S>(assembly, &mut FixedVertices { input, position, to_clip, lights, numbers }, sink);
            }
        }
    }
}
