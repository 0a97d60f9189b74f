//! A framebuffer of the window system's kind: what a context draws on when no framebuffer object is bound.

mod binding;
mod buffers;
pub(crate) mod changes;
mod config;
mod surfaces;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

pub(crate) use binding::Drawables;
use buffers::Buffers;
pub use config::{ColorFormat, Config};
use ferrogl_raster::{PlainTiles, Presenter, Renderer, Settings, Surface, Underway};

use crate::pixel::{
    Bytes, Encoding, Extent, Layout, PixelClass, PixelImage, PixelWriter, Storage, direct_rows, read_surface,
    write_surface,
};
use crate::prelude::*;
use crate::{PixelFormat, PixelType};

/// One of a drawable's two main colour buffers. Without double buffering, both are the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Side {
    /// The one on show.
    Front,
    /// The one that the next swap shows.
    Back,
}

/// How a whole picture lies in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryLayout {
    /// A depth or stencil format chooses that buffer of the drawable.
    pub format: PixelFormat,
    /// The type of a component, or of a packed pixel.
    pub kind: PixelType,
    /// Bytes from one row to the next.
    pub stride: usize,
    /// The first row is the top one, as in image files and windows.
    pub top_down: bool,
}

/// Colour buffers with their depth, stencil and accumulation buffers. Clones are handles to the same pixels, and
/// may be used on any thread.
///
/// The methods that take a context come after its commands so far. Other contexts' commands must be finished.
///
/// ```
/// use ferrogl::{Config, Drawable, MemoryLayout, PixelFormat, PixelType, Side};
///
/// let drawable = Drawable::new(Config::default(), 1, 2)?;
/// let rgb = MemoryLayout { format: PixelFormat::Rgb, kind: PixelType::UnsignedByte, stride: 3, top_down: true };
/// drawable.load(None, Side::Front, rgb, &[1, 2, 3, 4, 5, 6])?;
///
/// let mut bytes = [0; 6];
/// drawable.store(None, Side::Front, MemoryLayout { top_down: false, ..rgb }, &mut bytes)?;
/// assert_eq!(bytes, [4, 5, 6, 1, 2, 3]);
/// # Ok::<(), ferrogl::Error>(())
/// ```
#[derive(Clone)]
pub struct Drawable(Arc<Shared>);

struct Shared {
    config: Config,
    buffers: Lock<Buffers>,
    /// Changes whenever a buffer moves to another surface, so that a draw need not take the lock to find out.
    revision: AtomicU32,
    front_damaged: AtomicBool,
}

impl Drawable {
    /// A drawable whose colours are all zero and whose depths are all one. A side is at most 16384.
    pub fn new(config: Config, width: u32, height: u32) -> Result<Self> {
        let config = config.rounded_up()?;
        let buffers = Lock::new(Buffers::new(config, [width, height])?);
        Ok(Self(Arc::new(Shared { config, buffers, revision: AtomicU32::new(0), front_damaged: false.into() })))
    }

    /// The buffers that it has, which may be deeper than those asked for.
    pub fn config(&self) -> Config {
        self.0.config
    }

    /// The width and the height.
    pub fn size(&self) -> [u32; 2] {
        self.buffers().size
    }

    /// A new size gives new, empty buffers. Viewports stay as they are. On failure nothing changes.
    pub fn resize(&self, width: u32, height: u32) -> Result {
        let mut buffers = self.buffers();
        if buffers.size != [width, height] {
            *buffers = Buffers::new(self.config(), [width, height])?;
            self.revise();
        }
        Ok(())
    }

    /// Makes the back buffer's picture the front one. The back buffer keeps it too.
    pub fn swap(&self, gl: Option<&mut Context>) {
        if let Some(gl) = gl {
            ferrogl_raster::with_default_float_mode(|| gl.renderer().bin_recorded());
        }
        self.buffers().swap();
        self.revise();
    }

    /// Whether the front buffer has been drawn on since this was last asked.
    pub(crate) fn take_front_damage(&self, gl: Option<&mut Context>) -> bool {
        if let Some(gl) = gl {
            gl.flush_vertices();
        }
        self.0.front_damaged.swap(false, Ordering::Relaxed)
    }

    /// Copies a whole buffer into `bytes`. No pixel storage or transfer mode applies.
    pub fn store(&self, gl: Option<&mut Context>, side: Side, memory: MemoryLayout, bytes: &mut [u8]) -> Result {
        with_renderer(gl, |renderer| {
            let surface = self.surface(side, memory.format)?;
            read_surface(renderer, &surface, [0, 0], &mut PixelWriter::new(memory.resolve(&surface)?, bytes)?)
        })
    }

    /// Replaces a whole buffer with `bytes`. No mode, test or mask applies.
    pub fn load(&self, gl: Option<&mut Context>, side: Side, memory: MemoryLayout, bytes: &[u8]) -> Result {
        with_renderer(gl, |renderer| {
            self.separate(renderer, true);
            let surface = self.surface(side, memory.format)?;
            let image = PixelImage::new(memory.resolve(&surface)?, Bytes::Borrowed(bytes))?;
            write_surface(renderer, &surface, [0, 0], &image)
        })
    }

    /// Like `store`, but with a context it may return before the presenter has its picture.
    pub(crate) fn present(
        &self,
        gl: Option<&mut Context>,
        side: Side,
        memory: MemoryLayout,
        mut presenter: Box<dyn Presenter>,
    ) -> Result<Underway> {
        with_renderer(gl, |renderer| {
            let surface = self.surface(side, memory.format)?;
            let layout = memory.resolve(&surface)?;
            // This checks the length for both ways.
            PixelWriter::new(layout, presenter.pixels())?;
            match direct_rows(&layout, &surface) {
                Some(rows) => renderer.present(&surface, rows, presenter),
                None => {
                    drop(presenter.take_plain_tiles());
                    let mut writer = PixelWriter::new(layout, presenter.pixels())?;
                    read_surface(renderer, &surface, [0, 0], &mut writer)?;
                    presenter.present(PlainTiles::default());
                }
            }
            Ok(renderer.underway())
        })
    }

    fn surface(&self, side: Side, format: PixelFormat) -> Result<Arc<Surface>> {
        let buffers = self.buffers();
        let color = buffers.back().filter(|_| side == Side::Back).unwrap_or(buffers.front());
        let surface = match (format.class(), self.config().color == ColorFormat::Index8) {
            (PixelClass::Color, false) | (PixelClass::Index, true) => Some(color),
            (PixelClass::Depth, _) => buffers.depth.as_ref(),
            (PixelClass::Stencil, _) => buffers.stencil.as_ref(),
            _ => None,
        };
        surface.cloned().ok_or_else(|| gl_error!(InvalidOperation, "the drawable has no buffer of {format}"))
    }

    pub(crate) fn buffers(&self) -> Guard<'_, Buffers> {
        self.0.buffers.lock()
    }

    /// Must come before a write to the front or back buffer.
    pub(crate) fn separate(&self, renderer: &mut Renderer, keep_back: bool) {
        if self.buffers().separate(renderer, keep_back) {
            self.revise();
        }
    }

    #[inline]
    pub(crate) fn revision(&self) -> u32 {
        self.0.revision.load(Ordering::Acquire)
    }

    fn revise(&self) {
        self.0.revision.fetch_add(1, Ordering::Release);
    }

    #[inline]
    pub(crate) fn damage_front(&self) {
        self.0.front_damaged.store(true, Ordering::Relaxed);
    }
}

/// Handles are equal when they lead to the same pixels.
impl PartialEq for Drawable {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Drawable {}

impl std::fmt::Debug for Drawable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Drawable").field("config", &self.config()).field("size", &self.size()).finish()
    }
}

impl MemoryLayout {
    fn resolve(self, surface: &Surface) -> Result<Layout> {
        let [width, height] = surface.size().map(|side| side as usize);
        let (encoding, extent) = (Encoding::new(self.format, self.kind)?, Extent::two(width, height));
        Layout::with_stride(encoding, extent, &Storage { invert: self.top_down, ..Storage::TIGHT }, self.stride as u128)
    }
}

fn with_renderer<T>(gl: Option<&mut Context>, work: impl FnOnce(&mut Renderer) -> Result<T>) -> Result<T> {
    ferrogl_raster::with_default_float_mode(|| match gl {
        Some(gl) => work(gl.renderer()),
        None => work(&mut Renderer::new(Settings::from_env().unwrap_or_default())),
    })
}
