//! `glClear` and the clear values.

use crate::Access;
use crate::framebuffer::drawable::ColorWrite;
use crate::prelude::*;
use ferrogl_raster::Rect;

flags! {
    /// Buffers for [`Context::clear`].
    pub struct ClearMask {
        COLOR = GL_COLOR_BUFFER_BIT,
        DEPTH = GL_DEPTH_BUFFER_BIT,
        STENCIL = GL_STENCIL_BUFFER_BIT,
        ACCUM = GL_ACCUM_BUFFER_BIT,
    }
}

pub(crate) struct Clear {
    color: [f32; 4],
    index: f32,
    depth: f64,
    stencil: i32,
}

impl Default for Clear {
    fn default() -> Self {
        Self { color: [0.0; 4], index: 0.0, depth: 1.0, stencil: 0 }
    }
}

impl Topic for Clear {
    queries! { |gl|
        GL_COLOR_CLEAR_VALUE => Value::normalized(gl.clear.color),
        GL_INDEX_CLEAR_VALUE => gl.clear.index,
        GL_DEPTH_CLEAR_VALUE => Value::normalized([gl.clear.depth]),
        GL_STENCIL_CLEAR_VALUE => gl.clear.stencil,
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::COLOR_BUFFER, |gl| &mut gl.clear.color);
        saved.field(gl, Attrib::COLOR_BUFFER, |gl| &mut gl.clear.index);
        saved.field(gl, Attrib::DEPTH_BUFFER, |gl| &mut gl.clear.depth);
        saved.field(gl, Attrib::STENCIL_BUFFER, |gl| &mut gl.clear.stencil);
    }
}

impl Context {
    /// `glClearColor`
    pub fn clear_color(&mut self, color: [f32; 4]) -> Result {
        self.set(Dirty::NONE, |gl| &mut gl.clear.color, color.map(saturate))
    }

    /// `glClearIndex`
    pub fn clear_index(&mut self, index: f32) -> Result {
        self.set(Dirty::NONE, |gl| &mut gl.clear.index, index)
    }

    /// `glClearDepth`
    pub fn clear_depth(&mut self, depth: f64) -> Result {
        self.set(Dirty::NONE, |gl| &mut gl.clear.depth, saturate(depth))
    }

    /// `glClearStencil`
    pub fn clear_stencil(&mut self, stencil: i32) -> Result {
        self.set(Dirty::NONE, |gl| &mut gl.clear.stencil, stencil)
    }

    /// `glClear`. The scissor test and the write masks apply.
    pub fn clear(&mut self, buffers: ClearMask) -> Result {
        self.listed(move |gl| {
            let size = gl.buffer_set(Access::Draw)?.size;
            let Some(area) = gl.writable_area(size).filter(|_| gl.is_rendering()) else { return Ok(()) };
            let (color_mask, is_whole) = (gl.color_write_mask(), [area.width, area.height] == size);
            gl.prepare_target_for(match buffers.intersects(ClearMask::COLOR) {
                false => ColorWrite::Nothing,
                true if is_whole && color_mask == [0xff; 4] => ColorWrite::All,
                true => ColorWrite::Some,
            })?;
            let index = f32::from(libm::roundf(gl.clear.index) as i64 as u8) / 255.0;
            let color = if gl.is_indexed() { [index, 0.0, 0.0, 1.0] } else { gl.clear.color };
            let color = ferrogl_raster::ColorClear {
                value: ferrogl_raster::ColorValue::Float(color),
                mask: color_mask,
                srgb: false,
            };
            let clear = ferrogl_raster::Clear {
                scissor: (!is_whole).then_some(area),
                colors: [buffers.intersects(ClearMask::COLOR).then_some(color); _],
                depth: (buffers.intersects(ClearMask::DEPTH) && gl.depth.write).then_some(gl.clear.depth as f32),
                stencil: buffers
                    .intersects(ClearMask::STENCIL)
                    .then_some((gl.clear.stencil as u8, gl.stencil_write_mask())),
            };
            gl.renderer().clear(&clear);
            if buffers.intersects(ClearMask::ACCUM) { gl.clear_accum_buffer() } else { Ok(()) }
        })
    }

    /// The pixels of a framebuffer of this size that pass the scissor test, if any do.
    pub(crate) fn writable_area(&self, size: [u32; 2]) -> Option<Rect> {
        let Rect { x, y, width, height } =
            self.scissor_box().unwrap_or(Rect { x: 0, y: 0, width: size[0], height: size[1] });
        crate::pixel::overlap(size, x, y, crate::Extent::of(width, height))
    }
}
