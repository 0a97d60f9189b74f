//! `glClear`, `glClearBuffer` and the clear values.

use super::Access;
use super::selected::ColorWrite;
use crate::prelude::*;
use ferrogl_raster::{self as raster, ColorClear, ColorValue, DRAW_BUFFERS, Rect};

flags! {
    /// Buffers for [`Context::clear`].
    pub struct ClearMask {
        COLOR = GL_COLOR_BUFFER_BIT,
        DEPTH = GL_DEPTH_BUFFER_BIT,
        STENCIL = GL_STENCIL_BUFFER_BIT,
        ACCUM = GL_ACCUM_BUFFER_BIT,
    }
}

/// A colour to clear to. It should be of the kind that the buffer holds, and is converted if it is not.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ClearColor {
    /// For normalised and floating-point buffers.
    Float([f32; 4]),
    /// For buffers of signed integers.
    Int([i32; 4]),
    /// For buffers of unsigned integers.
    Uint([u32; 4]),
}

impl ClearColor {
    fn numbers(self) -> [f64; 4] {
        match self {
            Self::Float(color) => color.map(f64::from),
            Self::Int(color) => color.map(f64::from),
            Self::Uint(color) => color.map(f64::from),
        }
    }

    fn floats(self) -> [f32; 4] {
        self.numbers().map(|number| number as f32)
    }

    fn for_buffer(self, held: raster::Number) -> ColorValue {
        match held {
            raster::Number::Sint => ColorValue::Integer(self.numbers().map(|number| (number as i32).cast_unsigned())),
            raster::Number::Uint => ColorValue::Integer(self.numbers().map(|number| number as u32)),
            _ => ColorValue::Float(self.floats()),
        }
    }
}

pub(crate) struct Clear {
    color: ClearColor,
    index: f32,
    depth: f64,
    stencil: i32,
}

impl Default for Clear {
    fn default() -> Self {
        Self { color: ClearColor::Float([0.0; 4]), index: 0.0, depth: 1.0, stencil: 0 }
    }
}

/// The value for each buffer that one command clears.
#[derive(Default)]
struct Values {
    /// By draw buffer.
    colors: [Option<ClearColor>; DRAW_BUFFERS],
    depth: Option<f32>,
    stencil: Option<i32>,
}

impl Topic for Clear {
    queries! { |gl|
        GL_COLOR_CLEAR_VALUE => Value::normalized(gl.fragment_color(gl.clear.color.floats())),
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
    /// `glClearColor`. Only a buffer of floats gets values outside its range.
    pub fn clear_color(&mut self, color: [f32; 4]) -> Result {
        self.clear_color_of(ClearColor::Float(color))
    }

    /// `glClearColor`, `glClearColorIiEXT` or `glClearColorIuiEXT`
    pub fn clear_color_of(&mut self, color: ClearColor) -> Result {
        self.set(Dirty::NONE, |gl| &mut gl.clear.color, color)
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
            let (api, has_accum) = (gl.api(), buffers.intersects(ClearMask::ACCUM));
            let has_buffer = !has_accum || api.profile == crate::Profile::Compatibility;
            ensure!(has_buffer, InvalidValue, "{api} has no accumulation buffer");
            let index = f32::from(libm::roundf(gl.clear.index) as i64 as u8) / 255.0;
            let color = if gl.is_indexed() { ClearColor::Float([index, 0.0, 0.0, 1.0]) } else { gl.clear.color };
            gl.clear_to(Values {
                colors: [buffers.intersects(ClearMask::COLOR).then_some(color); _],
                depth: buffers.intersects(ClearMask::DEPTH).then_some(gl.clear.depth as f32),
                stencil: buffers.intersects(ClearMask::STENCIL).then_some(gl.clear.stencil),
            })?;
            if has_accum && gl.is_rendering() && gl.makes_fragments() { gl.clear_accumulation() } else { Ok(()) }
        })
    }

    /// `glClearBuffer` for one draw buffer. The scissor test and that buffer's mask apply.
    pub fn clear_color_buffer(&mut self, draw_buffer: usize, color: ClearColor) -> Result {
        self.listed(move |gl| {
            let mut values = Values::default();
            values.colors[draw_buffer_index(draw_buffer)?] = Some(color);
            gl.clear_to(values)
        })
    }

    /// `glClearBuffer` for the depth buffer, the stencil buffer or both. The scissor test and the write masks apply.
    pub fn clear_depth_stencil(&mut self, depth: Option<f32>, stencil: Option<i32>) -> Result {
        self.listed(move |gl| gl.clear_to(Values { depth, stencil, ..Values::default() }))
    }

    fn clear_to(&mut self, values: Values) -> Result {
        let buffers = self.buffer_set(Access::Draw)?;
        let area = self.writable_area(buffers.size).filter(|_| self.is_rendering() && self.makes_fragments());
        let Some(area) = area else { return Ok(()) };
        let (masks, is_whole) = (self.color_write_masks(), [area.width, area.height] == buffers.size);
        let mut clear = raster::Clear {
            scissor: (!is_whole).then_some(area),
            colors: [None; DRAW_BUFFERS],
            depth: values.depth.filter(|_| self.depth.write),
            stencil: values.stencil.map(|value| (value as u8, self.stencil_write_mask())),
        };
        let mut replaces_colors = is_whole;
        for color in &buffers.colors {
            let (slot, srgb) = (usize::from(color.slot), color.format.is_srgb() && self.converts_srgb());
            let value = values.colors[slot].map(|value| value.for_buffer(color.format.number()));
            clear.colors[slot] = value.map(|value| ColorClear { value, mask: masks[slot], srgb });
            replaces_colors &= value.is_some() && masks[slot] == [0xff; 4];
        }
        self.prepare_target_for(match clear.colors.iter().any(Option::is_some) {
            false => ColorWrite::Nothing,
            true if replaces_colors => ColorWrite::All,
            true => ColorWrite::Some,
        })?;
        let renderer = self.renderer();
        if buffers.layers.is_empty() {
            renderer.clear(&clear);
        }
        // The first layer comes last, and so stays the target.
        for layer in buffers.layers.iter().rev() {
            renderer.set_target(layer);
            renderer.clear(&clear);
        }
        Ok(())
    }

    /// The pixels of a framebuffer of this size that pass the scissor test, if any do.
    pub(crate) fn writable_area(&self, size: [u32; 2]) -> Option<Rect> {
        let Rect { x, y, width, height } =
            self.scissor_box().unwrap_or(Rect { x: 0, y: 0, width: size[0], height: size[1] });
        crate::pixel::overlap(size, x, y, crate::format::Extent::of(width, height))
    }
}
