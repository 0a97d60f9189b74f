//! Transform feedback: its objects, and the writing of vertices into their buffers.

use super::executable::{Executable, WORD};
use super::reflect::{ActiveVariable, active};
use super::types::type_constant;
use crate::buffer::BufferRange;
use crate::prelude::*;
use crate::{ObjectKind, Primitive};
use ferrogl_glsl::limits;
use std::ops::Range;
use std::sync::Arc;

const BUFFERS: usize = limits::FEEDBACK_SEPARATE_ATTRIBUTES as usize;

gl_enum! {
    /// How transform feedback spreads a vertex over buffers.
    pub enum CaptureMode: "GL_INTERLEAVED_ATTRIBS or GL_SEPARATE_ATTRIBS" {
        /// All varyings go to the first buffer.
        Interleaved = GL_INTERLEAVED_ATTRIBS,
        /// Each varying goes to a buffer of its own.
        Separate = GL_SEPARATE_ATTRIBS,
    }
}

/// One buffer, and which words of each captured vertex go there.
struct Stream {
    binding: BufferRange,
    words: Range<usize>,
}

impl Stream {
    fn vertex_bytes(&self) -> usize {
        self.words.len() * WORD
    }
}

/// Lasts from `glBeginTransformFeedback` to `glEndTransformFeedback`.
pub(crate) struct Recording {
    /// Points, lines or triangles.
    pub primitive: Primitive,
    pub is_paused: bool,
    executable: Arc<Executable>,
    /// Keeps the program from being linked again.
    _hold: Arc<()>,
    streams: Vec<Stream>,
    /// Those written so far.
    vertices: usize,
}

impl Recording {
    /// How many more primitives fit all the buffers.
    pub fn room(&self) -> usize {
        let capacity = self.streams.iter().map(|stream| stream.binding.range().len() / stream.vertex_bytes()).min();
        capacity.unwrap_or(0).saturating_sub(self.vertices) / self.corners()
    }

    pub fn corners(&self) -> usize {
        self.primitive.separate_size().unwrap_or(1)
    }

    /// Writes as many whole primitives as fit, and returns their number.
    pub fn write(&mut self, words: &[u32]) -> Result<usize> {
        let vertex_words = self.streams.last().map_or(1, |stream| stream.words.end);
        let primitives = self.room().min(words.len() / vertex_words / self.corners());
        let vertices = primitives * self.corners();
        for stream in self.streams.iter().filter(|_| vertices > 0) {
            let Some(buffer) = &stream.binding.buffer else { continue };
            let start = stream.binding.range().start + self.vertices * stream.vertex_bytes();
            buffer.modify_range(start..start + vertices * stream.vertex_bytes(), |bytes| {
                if stream.words.len() == vertex_words {
                    return bytes.copy_from_slice(bytemuck::cast_slice(&words[..vertices * vertex_words]));
                }
                for (place, vertex) in bytes.chunks_mut(stream.vertex_bytes()).zip(words.chunks(vertex_words)) {
                    place.copy_from_slice(bytemuck::cast_slice(&vertex[stream.words.clone()]));
                }
            })?;
        }
        self.vertices += vertices;
        Ok(primitives)
    }
}

/// While an object is bound, its buffers are in `Context::buffer`, and its recording in `Context::draw`.
#[derive(Default)]
struct FeedbackObject {
    buffers: [BufferRange; BUFFERS],
    recording: Option<Recording>,
    /// The vertices of its last recording that ended.
    recorded: Option<usize>,
}

#[derive(Default)]
pub(crate) struct TransformFeedback {
    objects: Names<FeedbackObject>,
    unnamed: FeedbackObject,
    bound: u32,
}

impl TransformFeedback {
    fn object(&mut self, name: u32) -> &mut FeedbackObject {
        if name == 0 { &mut self.unnamed } else { self.objects.get_or_insert_with(name, Default::default) }
    }
}

impl Topic for TransformFeedback {
    queries! { |gl|
        GL_TRANSFORM_FEEDBACK_BINDING => gl.transform_feedback.bound,
        GL_TRANSFORM_FEEDBACK_BUFFER_ACTIVE => gl.draw.capture.recording.is_some(),
        GL_TRANSFORM_FEEDBACK_BUFFER_PAUSED => gl.draw.capture.recording.as_ref().is_some_and(|it| it.is_paused),
        GL_MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS => limits::FEEDBACK_INTERLEAVED_COMPONENTS,
        GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS => limits::FEEDBACK_SEPARATE_ATTRIBUTES,
        GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_COMPONENTS => limits::FEEDBACK_SEPARATE_COMPONENTS,
    }
}

impl Context {
    /// `glTransformFeedbackVaryings`. It takes effect at the next link.
    pub fn transform_feedback_varyings(
        &mut self,
        program: u32,
        names: &[impl AsRef<str>],
        mode: CaptureMode,
    ) -> Result {
        let mut objects = self.shader_objects()?;
        let options = &mut objects.program(program)?.options;
        let (count, is_separate) = (names.len(), mode == CaptureMode::Separate);
        ensure!(!is_separate || count <= BUFFERS, InvalidValue, "{count} varyings do not fit {BUFFERS} buffers");
        options.captured = try_collected(names.iter().map(|name| name.as_ref().to_owned()))?;
        options.separate_buffers = is_separate;
        Ok(())
    }

    /// `glGetTransformFeedbackVarying`
    pub fn get_transform_feedback_varying(&self, program: u32, index: u32) -> Result<ActiveVariable> {
        let executable = self.linked_or_empty(program)?;
        let varying = active(&executable.linked.captured, index, "varyings to record")?;
        Ok(ActiveVariable { name: varying.name.clone(), size: varying.size, kind: type_constant(varying.value_type) })
    }

    /// `glGenTransformFeedbacks`
    pub fn gen_transform_feedbacks(&mut self, names: &mut [u32]) -> Result {
        self.outside_begin()?;
        self.transform_feedback.objects.generate(names);
        Ok(())
    }

    /// `glIsTransformFeedback`
    pub fn is_transform_feedback(&self, name: u32) -> Result<bool> {
        self.outside_begin()?;
        Ok(self.transform_feedback.objects.get(name).is_some())
    }

    /// `glDeleteTransformFeedbacks`
    pub fn delete_transform_feedbacks(&mut self, names: &[u32]) -> Result {
        self.outside_begin()?;
        let names = names.iter().copied().filter(|name| *name != 0);
        for name in names.clone() {
            let TransformFeedback { objects, bound, .. } = &self.transform_feedback;
            let is_active = name == *bound && self.draw.capture.recording.is_some()
                || objects.get(name).is_some_and(|object| object.recording.is_some());
            ensure!(!is_active, InvalidOperation, "transform feedback {name} is active");
        }
        for name in names {
            if name == self.transform_feedback.bound {
                self.flush_vertices();
                self.switch_feedback_object(0);
            }
            self.transform_feedback.objects.remove(name);
            self.forget_label(ObjectKind::TransformFeedback, name);
        }
        Ok(())
    }

    /// `glBindTransformFeedback`
    pub fn bind_transform_feedback(&mut self, name: u32) -> Result {
        self.listed(move |gl| {
            gl.check_not_recording()?;
            let exists = name == 0 || gl.transform_feedback.objects.is_used(name);
            ensure!(exists, InvalidOperation, "{name} is no name from glGenTransformFeedbacks");
            gl.switch_feedback_object(name);
            Ok(())
        })
    }

    fn switch_feedback_object(&mut self, name: u32) {
        let old = std::mem::replace(&mut self.transform_feedback.bound, name);
        for name in [old, name] {
            let object = self.transform_feedback.object(name);
            std::mem::swap(&mut object.buffers, &mut self.buffer.feedback);
            std::mem::swap(&mut object.recording, &mut self.draw.capture.recording);
        }
        self.note_recording();
    }

    fn note_recording(&mut self) {
        self.buffer.is_feedback_active = self.draw.capture.recording.is_some();
        self.dirty |= Dirty::PROGRAM;
    }

    pub(super) fn check_not_recording(&self) -> Result {
        ensure!(
            self.draw.capture.running().is_none(),
            InvalidOperation,
            "transform feedback is active, and not paused"
        );
        Ok(())
    }

    /// `glBeginTransformFeedback`, for points, lines or triangles.
    pub fn begin_transform_feedback(&mut self, primitive: Primitive) -> Result {
        self.listed(move |gl| {
            if !matches!(primitive, Primitive::Points | Primitive::Lines | Primitive::Triangles) {
                return Err(Error::bad_enum(primitive.to_gl(), "GL_POINTS, GL_LINES or GL_TRIANGLES"));
            }
            ensure!(gl.draw.capture.recording.is_none(), InvalidOperation, "transform feedback is active already");
            let executable = gl.program.in_use()?.clone();
            let (streams, _hold) = (gl.feedback_streams(&executable)?, executable.recorded.clone());
            gl.draw.capture.recording =
                Some(Recording { primitive, is_paused: false, executable, _hold, streams, vertices: 0 });
            gl.note_recording();
            Ok(())
        })
    }

    fn feedback_streams(&self, executable: &Executable) -> Result<Vec<Stream>> {
        let mut sizes: Vec<_> = executable.linked.captured.iter().map(|varying| varying.outputs.len()).collect();
        ensure!(!sizes.is_empty(), InvalidOperation, "the program was linked with no varyings to record");
        if !executable.recipe.options.separate_buffers {
            sizes = vec![sizes.iter().sum()];
        }
        let mut streams: Vec<Stream> = Vec::new();
        for (index, (size, binding)) in sizes.into_iter().zip(&self.buffer.feedback).enumerate() {
            ensure!(binding.buffer.is_some(), InvalidOperation, "no buffer is bound to the binding point {index}");
            let start = streams.last().map_or(0, |stream| stream.words.end);
            streams.push(Stream { binding: binding.clone(), words: start..start + size });
        }
        Ok(streams)
    }

    /// `glEndTransformFeedback`
    pub fn end_transform_feedback(&mut self) -> Result {
        self.listed(|gl| {
            let recording = gl.draw.capture.recording.take().ok_or_else(not_active)?;
            gl.transform_feedback.object(gl.transform_feedback.bound).recorded = Some(recording.vertices);
            gl.note_recording();
            Ok(())
        })
    }

    /// `glPauseTransformFeedback`
    pub fn pause_transform_feedback(&mut self) -> Result {
        self.listed(|gl| {
            let recording = gl.draw.capture.recording.as_mut().ok_or_else(not_active)?;
            ensure!(!recording.is_paused, InvalidOperation, "transform feedback is paused already");
            recording.is_paused = true;
            gl.note_recording();
            Ok(())
        })
    }

    /// `glResumeTransformFeedback`
    pub fn resume_transform_feedback(&mut self) -> Result {
        self.listed(|gl| {
            let recording = gl.draw.capture.recording.as_mut().ok_or_else(not_active)?;
            ensure!(recording.is_paused, InvalidOperation, "transform feedback is not paused");
            let is_same = Arc::ptr_eq(gl.program.in_use()?, &recording.executable);
            ensure!(is_same, InvalidOperation, "transform feedback began with another program");
            recording.is_paused = false;
            gl.note_recording();
            Ok(())
        })
    }

    /// The count that `glDrawTransformFeedback` gives to [`draw_arrays`](Self::draw_arrays).
    pub fn transform_feedback_vertices(&self, name: u32) -> Result<usize> {
        self.outside_begin()?;
        let TransformFeedback { objects, unnamed, .. } = &self.transform_feedback;
        let object = if name == 0 { Some(unnamed) } else { objects.get(name) };
        let object = object.ok_or_else(|| gl_error!(InvalidValue, "no transform feedback has the name {name}"))?;
        object.recorded.ok_or_else(|| gl_error!(InvalidOperation, "transform feedback {name} has never ended"))
    }
}

fn not_active() -> Error {
    gl_error!(InvalidOperation, "transform feedback is not active")
}
