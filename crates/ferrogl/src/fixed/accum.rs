//! The accumulation buffer. It belongs to a drawable, and holds 16 signed bits a channel.

use crate::framebuffer::Access;
use crate::framebuffer::drawable::Drawable;
use crate::pixel::{
    Encoding, Extent, PixelClass, PixelImage, native_encoding, quantize_to_byte, read_surface, write_surface,
};
use crate::prelude::*;
use ferrogl_raster::{Rect, vectorized};

const ONE: f32 = i16::MAX as f32;

gl_enum! {
    /// What [`Context::accum`] does.
    pub enum AccumOp: "an accumulation operation" {
        Accum = GL_ACCUM,
        Load = GL_LOAD,
        Return = GL_RETURN,
        Mult = GL_MULT,
        Add = GL_ADD,
    }
}

#[derive(Default)]
pub(crate) struct Accum {
    clear_value: [f32; 4],
}

impl Topic for Accum {
    queries! { |gl|
        GL_ACCUM_CLEAR_VALUE => Value::normalized(gl.accum.clear_value),
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::ACCUM_BUFFER, |gl| &mut gl.accum.clear_value);
    }
}

/// Rounds to the nearest, and saturates at −1 and 1.
#[inline]
fn stored(level: f32) -> i16 {
    // Adding this leaves the nearest whole number in the low bits. Unlike a cast, that becomes vector code.
    const SHIFT: f32 = (3 << 22) as f32;
    let level = if level.is_nan() { 0.0 } else { level.clamp(-ONE, ONE) };
    (level + SHIFT).to_bits() as i16
}

impl Context {
    /// `glClearAccum`
    pub fn clear_accum(&mut self, value: [f32; 4]) -> Result {
        self.set(Dirty::NONE, |gl| &mut gl.accum.clear_value, value.map(|component| component.clamp(-1.0, 1.0)))
    }

    /// `glAccum`. Results saturate at −1 and 1.
    pub fn accum(&mut self, op: AccumOp, value: f32) -> Result {
        self.listed(move |gl| {
            gl.buffer_set(Access::Draw)?;
            let drawable = gl.accumulating_drawable();
            let drawable = drawable.ok_or_else(|| gl_error!(InvalidOperation, "there is no accumulation buffer"))?;
            let is_read = gl.drawable_in_use(Access::Read) == Some(&drawable);
            ensure!(is_read, InvalidOperation, "the draw and read framebuffers must be the same");
            let Some(area) = gl.writable_area(drawable.size()).filter(|_| gl.is_rendering()) else { return Ok(()) };
            match op {
                AccumOp::Accum => gl.accumulate(&drawable, area, 1.0, value),
                AccumOp::Load => gl.accumulate(&drawable, area, 0.0, value),
                AccumOp::Return => gl.return_accumulated(&drawable, area, value),
                AccumOp::Mult => map_levels(&drawable, area, |level| level * value),
                AccumOp::Add => map_levels(&drawable, area, |level| level + value * ONE),
            }
        })
    }

    pub(crate) fn clear_accum_buffer(&mut self) -> Result {
        let Some(drawable) = self.accumulating_drawable() else { return Ok(()) };
        let value = self.accum.clear_value.map(|component| stored(component * ONE));
        self.writable_area(drawable.size()).map_or(Ok(()), |area| for_rows(&drawable, area, |_, row| row.fill(value)))
    }

    fn accumulating_drawable(&self) -> Option<Drawable> {
        self.drawable_in_use(Access::Draw).filter(|drawable| drawable.config().accum_bits > 0).cloned()
    }

    fn accumulate(&mut self, drawable: &Drawable, area: Rect, kept: f32, value: f32) -> Result {
        let image = self.read_image(PixelClass::Color, area.x, area.y, Extent::of(area.width, area.height))?;
        let (mut colors, simd) = (try_image(area.width as usize)?, self.renderer().settings().simd);
        for_rows(drawable, area, |y, row| {
            let levels = row.as_flattened_mut();
            if image.encoding() == Encoding::RGBA8 {
                let colors = image.row(y, 0).iter().map(|byte| byte.normalized());
                return vectorized(
                    simd,
                    #[inline(always)]
                    || add_colors(levels, kept, colors, value),
                );
            }
            image.read_color(y, 0, &mut colors);
            add_colors(levels, kept, colors.as_flattened().iter().copied(), value);
        })
    }

    /// Only the scissor test and the colour mask apply.
    fn return_accumulated(&mut self, drawable: &Drawable, area: Rect, value: f32) -> Result {
        let (extent, origin) = (Extent::of(area.width, area.height), [area.x, area.y]);
        let written = self.color_write_mask().map(|mask| mask != 0);
        let (mut colors, simd) = (try_image::<[f32; 4]>(extent.width)?, self.renderer().settings().simd);
        for surface in self.buffers_to_write()?.colors.iter().map(|color| &color.surface) {
            let encoding = native_encoding(surface);
            let renderer = self.renderer();
            let read_old = || PixelImage::build(encoding, extent, |old| read_surface(renderer, surface, origin, old));
            let old = written.contains(&false).then(read_old).transpose()?;
            let image = PixelImage::build(encoding, extent, |writer| {
                for_rows(drawable, area, |y, row| {
                    if encoding == Encoding::RGBA8 && old.is_none() {
                        let bytes = writer.row_mut(y, 0);
                        return vectorized(
                            simd,
                            #[inline(always)]
                            || write_bytes(row.as_flattened(), value, bytes),
                        );
                    }
                    old.iter().for_each(|old| old.read_color(y, 0, &mut colors));
                    for (color, levels) in colors.iter_mut().zip(row) {
                        *color = std::array::from_fn(|c| {
                            if written[c] { f32::from(levels[c]) * (value / ONE) } else { color[c] }
                        });
                    }
                    writer.write_color(y, 0, &colors);
                })
            })?;
            write_surface(self.renderer(), surface, origin, &image)?;
        }
        Ok(())
    }
}

#[inline(always)]
fn add_colors(levels: &mut [i16], kept: f32, colors: impl Iterator<Item = f32>, value: f32) {
    for (level, color) in levels.iter_mut().zip(colors) {
        *level = stored(f32::from(*level) * kept + color * (value * ONE));
    }
}

#[inline(always)]
fn write_bytes(levels: &[i16], value: f32, bytes: &mut [u8]) {
    for (byte, &level) in bytes.iter_mut().zip(levels) {
        *byte = quantize_to_byte(f32::from(level) * (value / ONE));
    }
}

fn map_levels(drawable: &Drawable, area: Rect, change: impl Fn(f32) -> f32) -> Result {
    for_rows(drawable, area, |_, row| {
        row.as_flattened_mut().iter_mut().for_each(|level| *level = stored(change(f32::from(*level))))
    })
}

/// Visits the rows of an area of the accumulation buffer, numbered from the area's bottom.
fn for_rows(drawable: &Drawable, area: Rect, mut visit: impl FnMut(usize, &mut [[i16; 4]])) -> Result {
    let mut buffers = drawable.buffers();
    let [width, height] = buffers.size.map(|side| side as usize);
    if buffers.accum.is_empty() {
        buffers.accum = try_image(width * height)?;
    }
    let rows = buffers.accum.chunks_mut(width.max(1)).skip(area.y as usize).take(area.height as usize);
    // Another thread may have resized the drawable since the area was found.
    let rows = rows.filter_map(|row| row.get_mut(area.x as usize..area.x as usize + area.width as usize));
    rows.enumerate().for_each(|(y, row)| visit(y, row));
    Ok(())
}
