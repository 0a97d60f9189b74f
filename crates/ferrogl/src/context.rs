//! The context holds each topic's state.

use crate::prelude::*;
use ferrogl_raster::{Renderer, Settings};

/// The state of one topic, whose module also has its commands.
pub(crate) trait Topic: Default {
    /// The topic's `glGet` rows. Write it with `queries!`.
    fn query(_gl: &Context, _name: u32) -> Option<Value> {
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
                    crate::debug::print_once(&format!("{error}; using the defaults"));
                    Settings::default()
                });
                Self {
                    raw_renderer: Renderer::new(settings),
                    shared: group,
                    dirty: Dirty::ALL,
                    inside_begin: false,
                    error: None,
                    $($field: Default::default()),+
                }
            }

            pub(crate) fn query_topics(&self, name: u32) -> Option<Value> {
                [$(<$topic>::query),+].iter().find_map(|query| query(self, name))
            }

            pub(crate) fn save_topics(&mut self, saved: &mut Saved) {
                $(<$topic>::save(self, saved);)+
            }
        }
    };
}

context! {
    accum: crate::accum::Accum,
    arrays: crate::arrays::Arrays,
    attrib: crate::attrib::AttribStacks,
    bake: crate::bake::Baker,
    buffer: crate::buffer::Buffers,
    clear: crate::clear::Clear,
    color_buffer: crate::color_buffer::ColorBuffer,
    debug: crate::debug::Debug,
    depth: crate::depth::Depth,
    draw: crate::draw::Draw,
    drawable: crate::drawable::Drawables,
    enables: crate::enable::Enables,
    eval: crate::eval::Evaluators,
    feedback: crate::feedback::Feedback,
    fog: crate::fog::Fog,
    fragment: crate::fragment::Fragments,
    framebuffer: crate::framebuffer::Framebuffers,
    hint: crate::hint::Hints,
    imaging: crate::imaging::Imaging,
    immediate: crate::immediate::Immediate,
    lighting: crate::lighting::Lighting,
    line: crate::line::Line,
    list: crate::list::Lists,
    matrix: crate::matrix::Matrices,
    multisample: crate::multisample::Multisample,
    occlusion: crate::occlusion::Occlusion,
    pixel_maps: crate::transfer::PixelMaps,
    pixel_rect: crate::pixel_rect::PixelRects,
    pixel_store: crate::pixel::PixelStore,
    transfer: crate::transfer::Transfer,
    point: crate::point::Point,
    polygon: crate::polygon::Polygon,
    raster_pos: crate::raster_pos::RasterPos,
    scissor: crate::scissor::Scissor,
    select: crate::select::Select,
    stencil: crate::stencil::Stencil,
    texenv: crate::texenv::TexEnv,
    texgen: crate::texgen::TexGen,
    texture: crate::texture::Textures,
    transform: crate::transform::Transform,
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

    /// `glFinish`
    pub fn finish(&mut self) -> Result {
        self.outside_begin()?;
        self.renderer().finish();
        Ok(())
    }
}
