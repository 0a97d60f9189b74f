//! The way in: records work, and hands it to the threads.

use std::sync::Arc;
use std::time::Duration;

use crate::{Clear, Draw, Feedback, Image, OutOfMemory, PixelDraw, Rect, Settings, Surface, Target};

/// The form of a pixel in a caller's memory. Colours convert between any two depths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Bytes in this order.
    Rgba8,
    Bgra8,
    Rgb8,
    Bgr8,
    /// Four native `u16`.
    Rgba16,
    /// A native `f32`.
    Depth,
    /// One byte.
    Stencil,
}

/// How a rectangle's pixels lie in a slice of bytes, which needs no alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows {
    pub layout: Layout,
    /// Bytes from one row to the next.
    pub stride: usize,
    /// The first row is the top one.
    pub top_down: bool,
}

/// Takes a finished picture, on whichever thread finishes it.
pub trait Presenter: Send {
    /// The memory to convert the picture into.
    fn pixels(&mut self) -> &mut [u8];
    fn present(self: Box<Self>);
}

/// Totals over all renderers of the process. Times add up all threads.
#[derive(Clone, Copy, Debug, Default)]
pub struct Statistics {
    pub triangles: u64,
    pub lines: u64,
    pub points: u64,
    pub geometry: Duration,
    pub tiles: Duration,
    pub transfers: Duration,
}

impl Statistics {
    /// Starts counting, which is off until then.
    pub fn enable() {}

    pub fn read() -> Self {
        Self::default()
    }
}

/// Calls take effect in order. Another renderer sees their results after `finish`.
/// Dropping a renderer finishes its work.
pub struct Renderer {
    settings: Settings,
}

#[allow(unused_variables)]
impl Renderer {
    pub fn new(settings: Settings) -> Self {
        Self { settings }
    }

    /// The settings in effect.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Cheap when the surfaces are the same as before.
    pub fn set_target(&mut self, target: &Target) {}

    pub fn clear(&mut self, clear: &Clear) {}

    pub fn draw(&mut self, draw: &Draw<'_>) {}

    pub fn draw_pixels(&mut self, draw: PixelDraw<'_>) {}

    /// Reports the primitives in place of drawing them, after polygon mode and offset. Quads and polygons come as
    /// triangles. Every field of the vertices is computed, whatever the fragment state.
    pub fn feedback(&mut self, draw: &Draw<'_>, report: &mut dyn FnMut(Feedback<'_>)) {}

    /// Starts all recorded work, and may return before it is done.
    pub fn flush(&mut self) {}

    pub fn finish(&mut self) {}

    /// Copies pixels out, on all threads. Bytes for pixels outside the surface stay as they are.
    /// Samples resolve to their mean colour, or to the first one's depth or stencil value.
    /// Does nothing if the layout does not suit the surface or the bytes are too few.
    pub fn read(&mut self, surface: &Arc<Surface>, area: Rect, rows: Rows, bytes: &mut [u8]) {}

    /// Replaces pixels, in all their samples, with no test or mask. The rules of `read` apply.
    pub fn write(&mut self, surface: &Arc<Surface>, area: Rect, rows: Rows, bytes: &[u8]) {}

    /// Reads the whole surface into the presenter without waiting. At most one picture is under way: the next
    /// `present`, `read` or `finish` waits for it.
    pub fn present(&mut self, surface: &Arc<Surface>, rows: Rows, presenter: Box<dyn Presenter>) {}

    /// Copies an area to the same place in another surface of the same kind. Samples resolve, spread or are kept.
    pub fn copy(&mut self, from: &Arc<Surface>, to: &Arc<Surface>, area: Rect) {}

    /// A depth surface as it is now, for sampling. Tiles that were only cleared cost nothing.
    pub fn depth_image(&mut self, surface: &Arc<Surface>) -> Result<Image, OutOfMemory> {
        Err(OutOfMemory)
    }
}
