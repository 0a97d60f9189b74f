//! Feedback, and the choice between it, selection and drawing.

use crate::prelude::*;
use ferrogl_raster::{Draw, FeedbackFormat, Renderer, WindowVertex};

gl_enum! {
    /// What becomes of primitives.
    #[derive(Default)]
    pub enum RenderMode: "a render mode" {
        #[default]
        Render = GL_RENDER,
        Select = GL_SELECT,
        Feedback = GL_FEEDBACK,
    }
}

gl_enum! {
    /// What feedback reports of each vertex.
    #[derive(Default)]
    pub enum FeedbackType: "a feedback type" {
        #[default]
        Xy = GL_2D,
        Xyz = GL_3D,
        XyzColor = GL_3D_COLOR,
        XyzColorTexture = GL_3D_COLOR_TEXTURE,
        XyzwColorTexture = GL_4D_COLOR_TEXTURE,
    }
}

/// What the mode that [`Context::render_mode`] ended has gathered.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Gathered {
    /// The contents of the feedback buffer.
    pub feedback: Vec<f32>,
    /// The number of feedback values. It counts those too that went straight into a C program's buffer.
    pub feedback_count: usize,
    /// The contents of the selection buffer.
    pub selection: Vec<u32>,
    /// The number of hit records.
    pub hits: usize,
    /// There was more than the buffer holds.
    pub overflowed: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum PixelToken {
    Bitmap,
    Draw,
    Copy,
}

/// A feedback or selection buffer. It takes memory only for what is written.
#[derive(Default)]
pub(crate) struct Output<T> {
    /// `None` until the program names a buffer.
    pub size: Option<usize>,
    /// Where a C program wants the values.
    pub address: usize,
    /// Takes the values as they come. Without it they are kept.
    deliver: Option<Delivery<T>>,
    written: Written<T>,
}

/// Gets some values, and their place in the buffer. They never reach past its size.
pub type Delivery<T> = Box<dyn FnMut(usize, &[T]) + Send + Sync>;

#[derive(Default)]
pub(crate) struct Written<T> {
    pub values: Vec<T>,
    /// Those that were delivered count too.
    pub count: usize,
    /// Some were lost.
    pub overflowed: bool,
}

impl<T: Copy + Default> Output<T> {
    pub fn write(&mut self, values: &[T]) {
        let written = &mut self.written;
        let room = self.size.unwrap_or(0).saturating_sub(written.count);
        let fitting = &values[..values.len().min(room)];
        match &mut self.deliver {
            _ if written.overflowed => return,
            _ if fitting.is_empty() => {}
            Some(deliver) => deliver(written.count, fitting),
            None if written.values.try_reserve(fitting.len()).is_ok() => written.values.extend_from_slice(fitting),
            None => return written.overflowed = true,
        }
        written.count += fitting.len();
        written.overflowed = values.len() > room;
    }

    pub fn take(&mut self) -> Written<T> {
        std::mem::take(&mut self.written)
    }
}

#[derive(Default)]
pub(crate) struct Feedback {
    pub output: Output<f32>,
    kind: FeedbackType,
}

impl Topic for Feedback {
    queries! { |gl|
        GL_FEEDBACK_BUFFER_SIZE => gl.feedback.output.size.unwrap_or(0),
        GL_FEEDBACK_BUFFER_TYPE => gl.feedback.kind,
    }
}

impl Feedback {
    fn format(&self, is_indexed: bool) -> FeedbackFormat {
        let color = if is_indexed { 1 } else { 4 };
        let (position, color, tex_coord) = match self.kind {
            FeedbackType::Xy => (2, 0, 0),
            FeedbackType::Xyz => (3, 0, 0),
            FeedbackType::XyzColor => (3, color, 0),
            FeedbackType::XyzColorTexture => (3, color, 4),
            FeedbackType::XyzwColorTexture => (4, color, 4),
        };
        FeedbackFormat {
            position,
            color,
            tex_coord,
            point_token: GL_POINT_TOKEN as f32,
            line_token: GL_LINE_TOKEN as f32,
            line_reset_token: GL_LINE_RESET_TOKEN as f32,
            polygon_token: GL_POLYGON_TOKEN as f32,
        }
    }

    pub fn take(&mut self, draw: &Draw, renderer: &mut Renderer) {
        if !self.output.written.overflowed {
            renderer.feedback(draw, self.format(draw.state.vertex.indexed), &mut |values| self.output.write(values));
        }
    }

    fn record(&mut self, token: u32, vertex: &WindowVertex, is_indexed: bool) {
        let format = self.format(is_indexed);
        self.output.write(&[token as f32]);
        self.output.write(&vertex.position[..format.position.into()]);
        self.output.write(&vertex.color[..format.color.into()]);
        self.output.write(&vertex.tex_coords[0][..format.tex_coord.into()]);
    }
}

impl Context {
    /// `glRenderMode`
    pub fn render_mode(&mut self, mode: RenderMode) -> Result<Gathered> {
        self.outside_begin()?;
        let has_buffer = match mode {
            RenderMode::Render => true,
            RenderMode::Select => self.select.output.size.is_some(),
            RenderMode::Feedback => self.feedback.output.size.is_some(),
        };
        ensure!(has_buffer, InvalidOperation, "{mode} needs a buffer from glSelectBuffer or glFeedbackBuffer first");
        self.flush_vertices();
        self.dirty |= Dirty::VERTEX;
        Ok(match std::mem::replace(&mut self.draw.mode, mode) {
            RenderMode::Render => Gathered::default(),
            RenderMode::Select => self.select.finish(&mut self.raw_renderer),
            RenderMode::Feedback => {
                let Written { values: feedback, count: feedback_count, overflowed } = self.feedback.output.take();
                Gathered { feedback, feedback_count, overflowed, ..Gathered::default() }
            }
        })
    }

    /// `glFeedbackBuffer`. [`render_mode`](Self::render_mode) returns up to `size` values.
    pub fn feedback_buffer(&mut self, size: usize, kind: FeedbackType) -> Result {
        self.feedback_buffer_at(size, kind, 0, None)
    }

    pub(crate) fn feedback_buffer_at(
        &mut self,
        size: usize,
        kind: FeedbackType,
        address: usize,
        deliver: Option<Delivery<f32>>,
    ) -> Result {
        self.outside_begin()?;
        ensure!(self.draw.mode != RenderMode::Feedback, InvalidOperation, "it is not allowed in feedback mode");
        (self.feedback.kind, self.feedback.output.deliver) = (kind, deliver);
        (self.feedback.output.size, self.feedback.output.address) = (Some(size), address);
        Ok(())
    }

    /// `glPassThrough`
    pub fn pass_through(&mut self, token: f32) -> Result {
        self.listed(move |gl| {
            if gl.draw.mode == RenderMode::Feedback {
                gl.feedback.output.write(&[GL_PASS_THROUGH_TOKEN as f32, token]);
            }
            Ok(())
        })
    }

    /// Says whether the render mode keeps a pixel rectangle from being drawn, and then feeds it back if need be.
    pub(crate) fn divert_pixels(&mut self, token: PixelToken) -> bool {
        if self.draw.mode == RenderMode::Feedback && self.raster_pos.valid {
            let token = match token {
                PixelToken::Bitmap => GL_BITMAP_TOKEN,
                PixelToken::Draw => GL_DRAW_PIXEL_TOKEN,
                PixelToken::Copy => GL_COPY_PIXEL_TOKEN,
            };
            self.flush_vertices();
            let is_indexed = self.is_indexed();
            self.feedback.record(token, &self.raster_pos.vertex, is_indexed);
        }
        self.draw.mode != RenderMode::Render
    }
}
