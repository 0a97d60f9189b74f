//! The program's own memory as a picture.

use ferrogl::internal::DrawableInternals;
use std::sync::Mutex;

use ferrogl::consts::{
    GL_COLOR_INDEX, GL_FLOAT, GL_RGB, GL_RGBA, GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_UNSIGNED_SHORT_5_6_5,
};
use ferrogl::{ColorFormat, Drawable, MemoryLayout, PixelFormat, PixelType};
use ferrogl_raster::Mirror;

use crate::winsys::{Failure, Gl, Native, Occasion, lock, zeroed_bytes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Format {
    Bgra = 1,
    Argb = 2,
    Bgr = 4,
    Rgb565 = 5,
    Index = GL_COLOR_INDEX,
    Rgb = GL_RGB,
    Rgba = GL_RGBA,
}

impl Format {
    pub fn from_code(code: u32) -> Option<Self> {
        use Format::*;
        [Bgra, Argb, Bgr, Rgb565, Index, Rgb, Rgba].into_iter().find(|&format| format as u32 == code)
    }

    /// The pixel of this format whose components have the GL type `kind`.
    pub fn with_type(self, kind: u32) -> Option<Pixel> {
        use ColorFormat::*;
        let (order, components) = match self {
            Self::Rgba | Self::Argb => (PixelFormat::Rgba, 4),
            Self::Bgra => (PixelFormat::Bgra, 4),
            Self::Rgb => (PixelFormat::Rgb, 3),
            Self::Bgr => (PixelFormat::Bgr, 3),
            Self::Rgb565 => (PixelFormat::Rgb, 1),
            Self::Index => (PixelFormat::ColorIndex, 1),
        };
        let by_alpha = |with, without| if components == 4 { with } else { without };
        let (component, component_bytes, color) = match (self, kind) {
            (Self::Rgb565, GL_UNSIGNED_SHORT_5_6_5) => (PixelType::UnsignedShort565, 2, Rgb565),
            (Self::Index, GL_UNSIGNED_BYTE) => (PixelType::UnsignedByte, 1, Index8),
            (Self::Rgb565 | Self::Index, _) => return None,
            (_, GL_UNSIGNED_BYTE) => (PixelType::UnsignedByte, 1, by_alpha(Rgba8, Rgb8)),
            (_, GL_UNSIGNED_SHORT) => (PixelType::UnsignedShort, 2, by_alpha(Rgba16, Rgb16)),
            (_, GL_FLOAT) => (PixelType::Float, 4, by_alpha(Rgba32F, Rgb32F)),
            _ => return None,
        };
        Some(Pixel { format: self, kind, order, component, bytes: components * component_bytes, color })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pixel {
    format: Format,
    pub kind: u32,
    order: PixelFormat,
    component: PixelType,
    bytes: usize,
    /// What we draw in for it.
    pub color: ColorFormat,
}

/// What `OSMesaMakeCurrent` was given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Memory {
    pub address: usize,
    pub pixel: Pixel,
    pub size: [u32; 2],
}

/// What `OSMesaPixelStore` sets.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Rows {
    /// In pixels. Zero means the width.
    pub length: u32,
    pub top_down: bool,
}

impl Memory {
    fn row_bytes(self) -> usize {
        self.size[0] as usize * self.pixel.bytes
    }

    /// # Safety
    /// The memory must be as large as `rows` make it, and otherwise unused while the slice lives.
    unsafe fn view<'a>(self, rows: Rows) -> Result<(MemoryLayout, &'a mut [u8]), Failure> {
        let length = if rows.length == 0 { self.size[0] } else { rows.length };
        let stride = (length as usize).checked_mul(self.pixel.bytes).filter(|&stride| stride >= self.row_bytes());
        let span = |stride: usize| stride.checked_mul(self.size[1] as usize - 1)?.checked_add(self.row_bytes());
        let (stride, span) = stride.zip(stride.and_then(span)).ok_or(Failure::Mismatch)?;
        isize::try_from(span).map_err(|_| Failure::Mismatch)?;
        let layout =
            MemoryLayout { format: self.pixel.order, kind: self.pixel.component, stride, top_down: rows.top_down };
        // SAFETY: the last row ends at `span`, which is within the memory and fits an `isize`.
        Ok((layout, unsafe { std::slice::from_raw_parts_mut(self.address as *mut u8, span) }))
    }

    /// OpenGL has no ARGB order, so that one goes through RGBA and has each pixel turned by a component.
    fn turn_pixels(self, row: &mut [u8], turn: fn(&mut [u8], usize)) {
        row.chunks_exact_mut(self.pixel.bytes).for_each(|pixel| turn(pixel, self.pixel.bytes / 4));
    }
}

#[derive(Default)]
pub struct State {
    pub memory: Option<Memory>,
    pub rows: Rows,
    /// Where the picture last went, and how much of it.
    written: Option<(Memory, Rows)>,
    mirror: Mirror,
    /// What the program did to its memory before a binding is unknown until that is read or written.
    is_memory_known: bool,
    /// Whether the picture has gone out since the binding. From then on the memory is only a copy of it.
    pub has_shown: bool,
    /// Kept up to date once `OSMesaGetDepthBuffer` has handed out its address.
    pub depths: Option<Depths>,
}

impl State {
    pub fn bind(&mut self, memory: Memory, is_new_drawable: bool) {
        (self.memory, self.is_memory_known, self.has_shown) = (Some(memory), false, false);
        self.written.take_if(|_| is_new_drawable);
    }
}

#[derive(Default)]
pub struct Buffer(pub Mutex<State>);

impl Native for Buffer {
    fn is_lent(&self) -> bool {
        true
    }

    fn fetch(&self, drawable: &Drawable, gl: &mut Gl) -> Result<(), Failure> {
        let mut state = lock(&self.0);
        let Some(memory) = state.memory else { return Ok(()) };
        // Read in another layout than we wrote it in, the picture would come back flipped or sheared.
        if state.written.is_some_and(|(written, rows)| written == memory && rows != state.rows) {
            return Ok(());
        }
        // SAFETY: the program lends this memory for as long as the context is current, and is now calling it.
        let (layout, bytes) = unsafe { memory.view(state.rows) }?;
        if memory.pixel.format == Format::Argb {
            let mut rgba = zeroed_bytes(bytes.len())?;
            for (from, to) in bytes.chunks(layout.stride).zip(rgba.chunks_mut(layout.stride)) {
                let to = &mut to[..memory.row_bytes()];
                to.copy_from_slice(&from[..memory.row_bytes()]);
                memory.turn_pixels(to, <[u8]>::rotate_left);
            }
            drawable.load_changes(Some(gl), layout, &rgba)?;
        } else {
            drawable.load_changes(Some(gl), layout, bytes)?;
        }
        state.is_memory_known = true;
        Ok(())
    }

    fn show(&self, drawable: &Drawable, mut gl: Option<&mut Gl>, _: Occasion) -> Result<(), Failure> {
        let state = &mut *lock(&self.0);
        let Some(memory) = state.memory else { return Ok(()) };
        // SAFETY: the program lends this memory for as long as the context is current, and is now calling it.
        let (layout, bytes) = unsafe { memory.view(state.rows) }?;
        if state.written.replace((memory, state.rows)) != state.written || !state.is_memory_known {
            state.mirror = Mirror::default();
        }
        (state.is_memory_known, state.has_shown) = (true, true);
        let turn = |row: &mut [u8]| memory.turn_pixels(row, <[u8]>::rotate_right);
        let turn = (memory.pixel.format == Format::Argb).then_some(&turn as _);
        drawable.store_changes(gl.as_deref_mut(), layout, bytes, &mut state.mirror, turn)?;
        state.depths.as_mut().map_or(Ok(()), |depths| depths.update(drawable, gl))
    }
}

/// A copy of the depth buffer. Rows go up, and each value has as many bits as the buffer.
#[derive(Default)]
pub struct Depths {
    /// `u32` is for the alignment.
    pub values: Vec<u32>,
    mirror: Mirror,
}

impl Depths {
    pub fn value_bytes(drawable: &Drawable) -> usize {
        if drawable.config().depth_bits > 16 { 4 } else { 2 }
    }

    pub fn update(&mut self, drawable: &Drawable, gl: Option<&mut Gl>) -> Result<(), Failure> {
        let ([width, height], bytes) = (drawable.size().map(|side| side as usize), Self::value_bytes(drawable));
        let words = (width * height * bytes).div_ceil(4);
        if self.values.len() != words {
            let values = bytemuck::allocation::try_zeroed_vec(words).map_err(|()| Failure::NoRoom)?;
            *self = Self { values, mirror: Mirror::default() };
        }
        // No type of OpenGL's has 24 bits at the low end, so wide values come as floats and are scaled in place.
        let most = ((1u64 << drawable.config().depth_bits) - 1) as f64;
        let scale = |row: &mut [u8]| {
            for value in row.as_chunks_mut().0 {
                // Adding 2^52 rounds to a whole number, and leaves that in the low bits.
                let rounded = f64::from(f32::from_ne_bytes(*value)) * most + (1u64 << 52) as f64;
                *value = (rounded.to_bits() as u32).to_ne_bytes();
            }
        };
        let (kind, scale) =
            if bytes == 4 { (PixelType::Float, Some(&scale as _)) } else { (PixelType::UnsignedShort, None) };
        let layout = MemoryLayout { format: PixelFormat::DepthComponent, kind, stride: width * bytes, top_down: false };
        Ok(drawable.store_changes(gl, layout, bytemuck::cast_slice_mut(&mut self.values), &mut self.mirror, scale)?)
    }
}
