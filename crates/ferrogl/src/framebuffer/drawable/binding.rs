//! The drawables that a context is bound to.

use super::target::BoundTarget;
use super::{ColorBufferName, ColorFormat, Config, Drawable};
use crate::Access;
use crate::prelude::*;
use ferrogl_raster::{SAMPLES, SurfaceFormat};

#[derive(Default)]
pub(crate) struct Drawables {
    /// The one to draw on, then the one to read from.
    pub(super) bound: Option<[Drawable; 2]>,
    /// The draw buffer, then the read buffer. Until the program chooses, it is the back buffer if there is one.
    pub(super) chosen: [Option<ColorBufferName>; 2],
    pub(super) target: BoundTarget,
    was_ever_bound: bool,
}

impl Topic for Drawables {
    queries! { |gl|
        GL_DRAW_BUFFER => gl.selected_buffer(Access::Draw),
        GL_READ_BUFFER => gl.selected_buffer(Access::Read),
        GL_RGBA_MODE => !gl.is_indexed(),
        GL_INDEX_MODE => gl.is_indexed(),
        GL_DOUBLEBUFFER => gl.draw_format().double_buffered,
        GL_STEREO => false,
        GL_AUX_BUFFERS => gl.draw_format().aux_buffers,
        GL_RED_BITS => gl.draw_format().color[0],
        GL_GREEN_BITS => gl.draw_format().color[1],
        GL_BLUE_BITS => gl.draw_format().color[2],
        GL_ALPHA_BITS => gl.draw_format().color[3],
        GL_INDEX_BITS => if gl.is_indexed() { 8 } else { 0 },
        GL_DEPTH_BITS => gl.draw_format().depth,
        GL_STENCIL_BITS => gl.draw_format().stencil,
        GL_ACCUM_RED_BITS | GL_ACCUM_GREEN_BITS | GL_ACCUM_BLUE_BITS | GL_ACCUM_ALPHA_BITS => gl.draw_format().accum,
        GL_SAMPLE_BUFFERS => gl.draw_format().multisampled,
        GL_SAMPLES => if gl.draw_format().multisampled { SAMPLES } else { 0 },
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        for (access, group) in [(Access::Draw, Attrib::COLOR_BUFFER), (Access::Read, Attrib::PIXEL_MODE)] {
            if saved.groups.intersects(group) {
                let (chosen, of_object) = (gl.drawable.chosen[access as usize], gl.fbo_selection(access));
                saved.on_pop(move |gl| {
                    gl.drawable.chosen[access as usize] = chosen;
                    gl.drawable.target = BoundTarget::Unknown;
                    if let (Some(attachment), Some(_)) = (of_object, gl.fbo_selection(access)) {
                        gl.select_fbo_buffer(access, attachment);
                    }
                });
            }
        }
    }
}

/// The bits of each buffer that draws go to.
#[derive(Default)]
struct DrawFormat {
    color: [u8; 4],
    depth: u8,
    stencil: u8,
    accum: u8,
    aux_buffers: u8,
    multisampled: bool,
    double_buffered: bool,
}

impl Context {
    /// A context that is bound to a new drawable of its own.
    pub fn offscreen(config: Config, width: u32, height: u32) -> Result<Self> {
        let (mut gl, drawable) = (Self::new(), Drawable::new(config, width, height)?);
        gl.bind_drawables(Some((&drawable, &drawable)));
        Ok(gl)
    }

    /// Chooses the drawables to draw on and to read from. With none, only framebuffer objects can be used.
    /// The first that a context draws on sets its viewport and scissor box.
    pub fn bind_drawables(&mut self, draw_and_read: Option<(&Drawable, &Drawable)>) {
        self.flush_vertices();
        self.drawable.bound = draw_and_read.map(|(draw, read)| [draw.clone(), read.clone()]);
        self.drawable.target = BoundTarget::Unknown;
        if let Some((draw, _)) = draw_and_read
            && !std::mem::replace(&mut self.drawable.was_ever_bound, true)
        {
            self.fit_viewport(draw.size());
            self.fit_scissor_box(draw.size());
        }
        self.dirty = Dirty::ALL;
    }

    /// The drawable that is bound for drawing.
    pub fn drawable(&self) -> Option<&Drawable> {
        self.drawable.bound.as_ref().map(|[draw, _]| draw)
    }

    /// The drawable that commands use, unless a framebuffer object takes its place.
    pub(crate) fn drawable_in_use(&self, access: Access) -> Option<&Drawable> {
        let bound = self.drawable.bound.as_ref()?;
        self.fbo_selection(access).is_none().then_some(&bound[access as usize])
    }

    pub(crate) fn holds_indices(&self, access: Access) -> bool {
        let bound = self.drawable.bound.as_ref();
        bound.is_some_and(|bound| bound[access as usize].config().color == ColorFormat::Index8)
            && self.fbo_selection(access).is_none()
    }

    /// Whether the framebuffer being drawn to holds colour indices.
    pub(crate) fn is_indexed(&self) -> bool {
        self.holds_indices(Access::Draw)
    }

    fn draw_format(&self) -> DrawFormat {
        if let Some(config) = self.drawable_in_use(Access::Draw).map(Drawable::config) {
            return DrawFormat {
                color: config.color.bits(),
                depth: config.depth_bits,
                stencil: config.stencil_bits,
                accum: config.accum_bits,
                aux_buffers: config.aux_buffers,
                multisampled: config.samples > 0,
                double_buffered: config.double_buffered,
            };
        }
        let (surfaces, multisampled) = self.fbo_draw_formats();
        let mut format = DrawFormat { multisampled, ..Default::default() };
        for surface in surfaces {
            match surface {
                SurfaceFormat::Color { bits } => format.color = bits,
                SurfaceFormat::DeepColor { alpha } => format.color = [16, 16, 16, 16 * u8::from(alpha)],
                SurfaceFormat::Packed(packing) => format.color = packing.bits,
                SurfaceFormat::Depth { bits } => format.depth = bits.unwrap_or(32),
                SurfaceFormat::Stencil => format.stencil = 8,
            }
        }
        format
    }
}
