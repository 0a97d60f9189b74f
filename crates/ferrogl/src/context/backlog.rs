//! Bounds the memory that only queued draws keep alive.
//!
//! Textures and buffers are copied on write, so a program that replaces one between draws leaves each old version
//! with a queued draw. The renderer sees those draws as cheap, and would gather thousands.

use ferrogl_raster::Renderer;

const MOST_BYTES: usize = 16 << 20;

/// The bytes of the versions that draws may have taken since it last started the renderer.
#[derive(Default)]
pub(crate) struct Backlog(usize);

impl Backlog {
    pub fn add(&mut self, renderer: &mut Renderer, bytes: usize) {
        self.0 = self.0.saturating_add(bytes);
        if self.0 > MOST_BYTES {
            self.0 = 0;
            renderer.flush();
        }
    }
}
