//! The program's own memory as a picture.

use std::sync::Mutex;

use ferrogl::consts::{
    GL_COLOR_INDEX, GL_FLOAT, GL_RGB, GL_RGBA, GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_UNSIGNED_SHORT_5_6_5,
};
use ferrogl::{ColorFormat, Drawable, MemoryLayout, PixelFormat, PixelType, Side};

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
        let (order, components, shallow) = match self {
            Self::Rgba | Self::Argb => (PixelFormat::Rgba, 4, ColorFormat::Rgba8),
            Self::Bgra => (PixelFormat::Bgra, 4, ColorFormat::Rgba8),
            Self::Rgb => (PixelFormat::Rgb, 3, ColorFormat::Rgb8),
            Self::Bgr => (PixelFormat::Bgr, 3, ColorFormat::Rgb8),
            Self::Rgb565 => (PixelFormat::Rgb, 1, ColorFormat::Rgb565),
            Self::Index => (PixelFormat::ColorIndex, 1, ColorFormat::Index8),
        };
        let (component, component_bytes, color) = match (self, kind) {
            (Self::Rgb565, GL_UNSIGNED_SHORT_5_6_5) => (PixelType::UnsignedShort565, 2, shallow),
            (Self::Rgb565, _) => return None,
            (_, GL_UNSIGNED_BYTE) => (PixelType::UnsignedByte, 1, shallow),
            (Self::Index, _) => return None,
            (_, GL_UNSIGNED_SHORT) => (PixelType::UnsignedShort, 2, ColorFormat::Rgba16),
            (_, GL_FLOAT) => (PixelType::Float, 4, ColorFormat::Rgba16),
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
        // SAFETY: the caller's promise.
        Ok((layout, unsafe { std::slice::from_raw_parts_mut(self.address as *mut u8, span) }))
    }

    /// OpenGL has no ARGB order, so that one goes through RGBA and has each pixel turned.
    fn turn_pixels(self, bytes: &mut [u8], stride: usize, turn: fn(&mut [u8], usize)) {
        for row in bytes.chunks_mut(stride) {
            row[..self.row_bytes()]
                .chunks_exact_mut(self.pixel.bytes)
                .for_each(|pixel| turn(pixel, self.pixel.bytes / 4));
        }
    }
}

#[derive(Default)]
pub struct State {
    pub memory: Option<Memory>,
    pub rows: Rows,
    /// The memory that the drawable was last loaded from, and a checksum of it, while neither has been drawn on since.
    pub loaded: Option<(Memory, Rows, u64)>,
    /// Kept up to date once `OSMesaGetDepthBuffer` has handed out its address. `u32` is for the alignment.
    pub depths: Option<Vec<u32>>,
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
        // SAFETY: the program promised this memory for as long as the context is current, and is now calling it.
        let (layout, bytes) = unsafe { memory.view(state.rows) }?;
        // Simulators bind before every frame and never draw here. Converting floats costs far more than reading them.
        let contents = Some((memory, state.rows, checksum(bytes)));
        if state.loaded == contents {
            return Ok(());
        }
        if memory.pixel.format == Format::Argb {
            let mut rgba = zeroed_bytes(bytes.len())?;
            rgba.copy_from_slice(bytes);
            memory.turn_pixels(&mut rgba, layout.stride, <[u8]>::rotate_left);
            drawable.load(Some(gl), Side::Front, layout, &rgba)?;
        } else {
            drawable.load(Some(gl), Side::Front, layout, bytes)?;
        }
        state.loaded = contents;
        Ok(())
    }

    fn show(&self, drawable: &Drawable, mut gl: Option<&mut Gl>, _: Occasion) -> Result<(), Failure> {
        let mut state = lock(&self.0);
        let Some(memory) = state.memory else { return Ok(()) };
        state.loaded = None;
        // SAFETY: as in `fetch`.
        let (layout, bytes) = unsafe { memory.view(state.rows) }?;
        drawable.store(gl.as_deref_mut(), Side::Front, layout, bytes)?;
        if memory.pixel.format == Format::Argb {
            memory.turn_pixels(bytes, layout.stride, <[u8]>::rotate_right);
        }
        state.depths.as_mut().map_or(Ok(()), |depths| store_depths(drawable, gl, depths))
    }
}

pub fn depth_bytes(drawable: &Drawable) -> usize {
    if drawable.config().depth_bits > 16 { 4 } else { 2 }
}

/// Rows go up, and each value has as many bits as the depth buffer.
pub fn store_depths(drawable: &Drawable, gl: Option<&mut Gl>, depths: &mut Vec<u32>) -> Result<(), Failure> {
    let [width, height] = drawable.size().map(|side| side as usize);
    let bytes = depth_bytes(drawable);
    let words = (width * height * bytes).div_ceil(4);
    if depths.len() != words {
        *depths = bytemuck::allocation::try_zeroed_vec(words).map_err(|()| Failure::NoRoom)?;
    }
    let kind = if bytes == 4 { PixelType::UnsignedInt } else { PixelType::UnsignedShort };
    let layout = MemoryLayout { format: PixelFormat::DepthComponent, kind, stride: width * bytes, top_down: false };
    drawable.store(gl, Side::Front, layout, bytemuck::cast_slice_mut(depths))?;
    if drawable.config().depth_bits == 24 {
        depths.iter_mut().for_each(|depth| *depth >>= 8);
    }
    Ok(())
}

/// Four independent lanes, so that it runs at the speed of memory.
fn checksum(bytes: &[u8]) -> u64 {
    let mix = |sum: u64, word: u64| {
        let product = u128::from(sum ^ word) * 0x9e37_79b9_7f4a_7c15;
        (product as u64 ^ (product >> 64) as u64).wrapping_add(1)
    };
    let (blocks, rest) = bytes.as_chunks::<32>();
    let mut lanes = [1, 2, 3, 4];
    for block in blocks {
        let words: [u64; 4] = bytemuck::cast(*block);
        lanes = [mix(lanes[0], words[0]), mix(lanes[1], words[1]), mix(lanes[2], words[2]), mix(lanes[3], words[3])];
    }
    lanes.into_iter().chain(rest.iter().map(|&byte| byte.into())).fold(0, mix)
}
