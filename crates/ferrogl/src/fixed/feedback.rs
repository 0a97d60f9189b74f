//! Feedback, and the choice between it, selection and drawing.

use crate::prelude::*;
use ferrogl_raster::{self as raster, WindowVertex};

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
    values: Vec<T>,
    overflowed: bool,
}

impl<T: Copy> Output<T> {
    pub fn write(&mut self, values: &[T]) {
        let room = self.size.unwrap_or(0).saturating_sub(self.values.len());
        let fitting = &values[..values.len().min(room)];
        if self.overflowed || self.values.try_reserve(fitting.len()).is_err() {
            self.overflowed = true;
            return;
        }
        self.values.extend_from_slice(fitting);
        self.overflowed = values.len() > room;
    }

    /// The values, and whether some were lost.
    pub fn take(&mut self) -> (Vec<T>, bool) {
        (std::mem::take(&mut self.values), std::mem::take(&mut self.overflowed))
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
    pub fn primitive(&mut self, primitive: raster::Feedback, is_indexed: bool) {
        match primitive {
            raster::Feedback::Point(vertex) => self.record(&[GL_POINT_TOKEN], [vertex], is_indexed),
            raster::Feedback::Line { ends, resets_stipple } => {
                self.record(&[if resets_stipple { GL_LINE_RESET_TOKEN } else { GL_LINE_TOKEN }], ends, is_indexed);
            }
            raster::Feedback::Polygon(vertices) => {
                self.record(&[GL_POLYGON_TOKEN, vertices.len() as u32], vertices, is_indexed);
            }
        }
    }

    fn record<'a>(&mut self, header: &[u32], vertices: impl IntoIterator<Item = &'a WindowVertex>, is_indexed: bool) {
        let color = if is_indexed { 1 } else { 4 };
        let (position, color, texture) = match self.kind {
            FeedbackType::Xy => (2, 0, 0),
            FeedbackType::Xyz => (3, 0, 0),
            FeedbackType::XyzColor => (3, color, 0),
            FeedbackType::XyzColorTexture => (3, color, 4),
            FeedbackType::XyzwColorTexture => (4, color, 4),
        };
        for &word in header {
            self.output.write(&[word as f32]);
        }
        for vertex in vertices {
            self.output.write(&vertex.position[..position]);
            self.output.write(&vertex.color[..color]);
            self.output.write(&vertex.tex_coords[0][..texture]);
        }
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
            RenderMode::Select => self.select.finish(),
            RenderMode::Feedback => {
                let (feedback, overflowed) = self.feedback.output.take();
                Gathered { feedback, overflowed, ..Gathered::default() }
            }
        })
    }

    /// `glFeedbackBuffer`. [`render_mode`](Self::render_mode) returns up to `size` values.
    pub fn feedback_buffer(&mut self, size: usize, kind: FeedbackType) -> Result {
        self.feedback_buffer_at(size, kind, 0)
    }

    pub(crate) fn feedback_buffer_at(&mut self, size: usize, kind: FeedbackType, address: usize) -> Result {
        self.outside_begin()?;
        ensure!(self.draw.mode != RenderMode::Feedback, InvalidOperation, "it is not allowed in feedback mode");
        self.feedback.kind = kind;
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
            self.feedback.record(&[token], [&self.raster_pos.vertex], is_indexed);
        }
        self.draw.mode != RenderMode::Render
    }
}
