//! What the bound framebuffers hold, for queries and for the state that depends on it.

use super::attachment::{DEPTH_SLOT, STENCIL_SLOT};
use super::{Access, ColorBufferName, Drawable};
use crate::format::{Component, InternalFormat, es};
use crate::prelude::*;
use ferrogl_raster::{DRAW_BUFFERS, SAMPLES};

/// The bits of each buffer that draws go to.
#[derive(Default)]
struct DrawBits {
    color: [u8; 4],
    depth: u8,
    stencil: u8,
    accum: u8,
    aux_buffers: u8,
    multisampled: bool,
    double_buffered: bool,
}

pub(super) fn query(gl: &Context, name: u32) -> Option<Value> {
    let first_format = |access| gl.color_formats(access).into_iter().flatten().next();
    let preferred_read = || es::preferred_read(first_format(Access::Read).unwrap_or(InternalFormat::Rgba));
    let has_any = |test: fn(InternalFormat) -> bool| gl.color_formats(Access::Draw).into_iter().flatten().any(test);
    Some(match name {
        GL_RGBA_MODE => (!gl.is_indexed()).into(),
        GL_INDEX_MODE => gl.is_indexed().into(),
        GL_DOUBLEBUFFER => gl.draw_bits().double_buffered.into(),
        GL_STEREO => false.into(),
        GL_AUX_BUFFERS => gl.draw_bits().aux_buffers.into(),
        GL_RED_BITS..=GL_ALPHA_BITS => gl.draw_bits().color[(name - GL_RED_BITS) as usize].into(),
        GL_INDEX_BITS => if gl.is_indexed() { 8 } else { 0 }.into(),
        GL_DEPTH_BITS => gl.draw_bits().depth.into(),
        GL_STENCIL_BITS => gl.draw_bits().stencil.into(),
        GL_ACCUM_RED_BITS..=GL_ACCUM_ALPHA_BITS => gl.draw_bits().accum.into(),
        GL_SAMPLE_BUFFERS => gl.draw_bits().multisampled.into(),
        GL_SAMPLES => if gl.draw_bits().multisampled { SAMPLES } else { 0 }.into(),
        GL_IMPLEMENTATION_COLOR_READ_FORMAT => preferred_read().0.into(),
        GL_IMPLEMENTATION_COLOR_READ_TYPE => preferred_read().1.into(),
        GL_FRAMEBUFFER_SRGB_CAPABLE_EXT => has_any(InternalFormat::is_srgb).into(),
        GL_RGBA_INTEGER_MODE_EXT => has_any(InternalFormat::is_integer).into(),
        GL_RGBA_SIGNED_COMPONENTS_EXT => {
            gl.color_formats(Access::Draw)[0].map_or([false; 4], |it| it.signed_channels()).into()
        }
        _ => return None,
    })
}

impl Context {
    /// The format of each draw buffer, or in the first place that of the read buffer.
    fn color_formats(&self, access: Access) -> [Option<InternalFormat>; DRAW_BUFFERS] {
        if let Some(buffers) = &self.framebuffer.resolved[access as usize] {
            let mut formats = [None; DRAW_BUFFERS];
            buffers.colors.iter().for_each(|color| formats[usize::from(color.slot)] = Some(color.format));
            return formats;
        }
        let object = self.framebuffer.object(access);
        let of_drawable = self.drawable_in_use(access).map(|drawable| drawable.config().internal_format());
        self.selected_buffers(access).map(|name| match object {
            Some(object) => Some(object.attachments[name.attachment()?].as_ref()?.description()?.format),
            None => of_drawable.filter(|_| name != ColorBufferName::None),
        })
    }

    /// Whether any colour buffer that draws go to holds floats or integers.
    pub(crate) fn has_unclamped_color_buffer(&self) -> bool {
        let is_plain = |drawable: &Drawable| !drawable.config().color.is_float();
        !self.drawable_in_use(Access::Draw).is_some_and(is_plain)
            && self.color_formats(Access::Draw).into_iter().flatten().any(|format| !format.is_fixed_point())
    }

    /// Whether buffers in an sRGB format are encoded when written, and decoded when blended or blitted.
    pub(super) fn converts_srgb(&self) -> bool {
        self.enabled(Capability::FramebufferSrgb) || self.api().is_es()
    }

    /// A bit for each draw buffer whose colours are encoded on the sRGB curve.
    pub(crate) fn srgb_slots(&self) -> u8 {
        if !self.converts_srgb() {
            return 0;
        }
        let formats = self.color_formats(Access::Draw).into_iter().enumerate();
        formats.map(|(slot, format)| u8::from(format.is_some_and(InternalFormat::is_srgb)) << slot).sum()
    }

    fn draw_bits(&self) -> DrawBits {
        if let Some(config) = self.drawable_in_use(Access::Draw).map(Drawable::config) {
            return DrawBits {
                color: config.color.bits(),
                depth: config.depth_bits,
                stencil: config.stencil_bits,
                accum: config.accum_bits,
                aux_buffers: config.aux_buffers,
                multisampled: config.samples > 0,
                double_buffered: config.double_buffered,
            };
        }
        let Some(object) = self.framebuffer.object(Access::Draw) else { return DrawBits::default() };
        let format_at = |slot: usize| Some(object.attachments[slot].as_ref()?.description()?.format);
        let bits = |format: Option<InternalFormat>, component| format.map_or(0, |it| it.attachment_bits(component));
        let color = self.color_formats(Access::Draw).into_iter().chain((0..DEPTH_SLOT).map(format_at)).flatten().next();
        DrawBits {
            color: Component::RGBA.map(|component| bits(color, component)),
            depth: bits(format_at(DEPTH_SLOT), Component::Depth),
            stencil: bits(format_at(STENCIL_SLOT), Component::Stencil),
            multisampled: object.check(self.api()).is_ok_and(|common| common.multisampled),
            ..DrawBits::default()
        }
    }
}
