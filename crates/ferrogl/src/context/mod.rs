//! The context: it holds each topic's state, and has what all commands share, such as errors, enables and `glGet`.
//!
//! It is the one folder that knows all the others, and they reach each other through it.

#[macro_use]
mod macros;

pub(crate) mod api;
pub(crate) mod attrib;
pub(crate) mod backlog;
pub(crate) mod command;
pub(crate) mod debug;
pub(crate) mod dirty;
pub(crate) mod enable;
pub(crate) mod enums;
pub(crate) mod error;
mod fixed;
pub(crate) mod get;
pub(crate) mod hint;
pub(crate) mod limits;
pub(crate) mod memory;
pub(crate) mod number;
pub(crate) mod share;
pub(crate) mod value;

use crate::prelude::*;
use ferrogl_raster::{Renderer, Settings};

/// The state of one topic, whose module also has its commands.
pub(crate) trait Topic: Default {
    /// The topic's `glGet` rows. Write it with `queries!`.
    fn query(_gl: &Context, _name: u32) -> Option<Value> {
        None
    }

    /// The topic's `glGetIntegeri_v` rows. The error is for an index out of range.
    fn query_at(_gl: &Context, _name: u32, _index: usize) -> Option<Result<Value>> {
        None
    }

    /// Saves what the topic has in the groups that `glPushAttrib` or `glPushClientAttrib` is pushing.
    fn save(_gl: &mut Context, _saved: &mut Saved) {}
}

macro_rules! context {
    ($($field:ident: $topic:ty,)+) => {
        /// An OpenGL context. Each command is a method.
        pub struct Context {
            /// Not for a command that draws, clears or reads: see [`Self::renderer`].
            pub(crate) raw_renderer: Renderer,
            pub(crate) shared: ShareGroup,
            pub(crate) dirty: Dirty,
            pub(crate) inside_begin: bool,
            pub(crate) error: Option<ErrorCode>,
            $(pub(crate) $field: $topic,)+
        }

        impl Context {
            /// A context that shares objects with the others of `group`.
            pub fn sharing(group: ShareGroup) -> Self {
                let settings = Settings::from_env().unwrap_or_else(|error| {
                    crate::context::debug::print_once(&format!("{error}; using the defaults"));
                    Settings::default()
                });
                Self {
                    raw_renderer: Renderer::new(settings),
                    shared: group.joined(),
                    dirty: Dirty::ALL,
                    inside_begin: false,
                    error: None,
                    $($field: Default::default()),+
                }
            }

            pub(crate) fn query_topics(&self, name: u32) -> Option<Value> {
                [$(<$topic>::query),+].iter().find_map(|query| query(self, name))
            }

            pub(crate) fn query_topics_at(&self, name: u32, index: usize) -> Option<Result<Value>> {
                [$(<$topic>::query_at),+].iter().find_map(|query| query(self, name, index))
            }

            pub(crate) fn save_topics(&mut self, saved: &mut Saved) {
                $(<$topic>::save(self, saved);)+
            }
        }
    };
}

context! {
    accum: crate::fixed::accum::Accum,
    arrays: crate::vertex::Arrays,
    assembly: crate::program::AssemblyPrograms,
    attrib: crate::context::attrib::AttribStacks,
    bake: crate::fixed::bake::Baker,
    buffer: crate::buffer::Buffers,
    clamp: crate::pipeline::clamp::Clamps,
    clear: crate::framebuffer::clear::Clear,
    clip_planes: crate::fixed::clip_plane::ClipPlanes,
    color_buffer: crate::pipeline::color_buffer::ColorBuffer,
    debug: crate::context::debug::Debug,
    depth: crate::pipeline::depth::Depth,
    draw: crate::draw::Draw,
    drawable: crate::framebuffer::drawable::Drawables,
    enables: crate::context::enable::Enables,
    eval: crate::fixed::eval::Evaluators,
    feedback: crate::fixed::feedback::Feedback,
    fog: crate::fixed::fog::Fog,
    fragment: crate::draw::fragment::Fragments,
    framebuffer: crate::framebuffer::Framebuffers,
    hint: crate::context::hint::Hints,
    identity: crate::context::api::Identity,
    imaging: crate::fixed::imaging::Imaging,
    immediate: crate::fixed::immediate::Immediate,
    lighting: crate::fixed::lighting::Lighting,
    line: crate::pipeline::line::Line,
    list: crate::fixed::list::Lists,
    matrix: crate::fixed::matrix::Matrices,
    multisample: crate::pipeline::multisample::Multisample,
    pixel_maps: crate::pixel::transfer::PixelMaps,
    pixel_rect: crate::fixed::pixels::PixelRects,
    pixel_store: crate::pixel::PixelStore,
    transfer: crate::pixel::transfer::Transfer,
    point: crate::pipeline::point::Point,
    polygon: crate::pipeline::polygon::Polygon,
    program: crate::program::Programs,
    query: crate::object::query::Queries,
    raster_pos: crate::fixed::raster_pos::RasterPos,
    scissor: crate::pipeline::scissor::Scissor,
    select: crate::fixed::select::Select,
    stencil: crate::pipeline::stencil::Stencil,
    texenv: crate::fixed::texenv::TexEnv,
    texgen: crate::fixed::texgen::TexGen,
    texture: crate::texture::Textures,
    transform: crate::pipeline::transform::Transform,
    transform_feedback: crate::program::TransformFeedback,
}

impl Default for Context {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Context {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Context").field("drawable", &self.drawable()).finish_non_exhaustive()
    }
}

impl Context {
    /// A context with no drawable, which shares nothing. [`Self::offscreen`] gives one that is ready to draw.
    pub fn new() -> Self {
        Self::sharing(ShareGroup::default())
    }

    /// Its objects, for [`Self::sharing`].
    pub fn share_group(&self) -> &ShareGroup {
        &self.shared
    }

    /// The renderer, once it has all the vertices that came before.
    pub(crate) fn renderer(&mut self) -> &mut Renderer {
        self.flush_vertices();
        &mut self.raw_renderer
    }

    /// `glFlush`
    pub fn flush(&mut self) -> Result {
        self.outside_begin()?;
        self.renderer().flush();
        Ok(())
    }

    /// `glFinish`. It fails if an earlier draw was left undone for want of memory.
    pub fn finish(&mut self) -> Result {
        self.outside_begin()?;
        self.renderer().finish();
        Ok(self.raw_renderer.take_failure()?)
    }
}
