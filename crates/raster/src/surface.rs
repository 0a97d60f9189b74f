//! Pixels in memory: square tiles of 4×4 blocks.

use std::sync::Arc;

use crate::OutOfMemory;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SurfaceFormat {
    /// Up to 8 bits in each of red, green, blue and alpha. A channel of none stays 0, or 1 if it is alpha.
    Color { bits: [u8; 4] },
    /// 16 bits a channel.
    DeepColor { alpha: bool },
    /// Always stored as `f32`. `bits` sets the unit of polygon offset; `None` is a floating-point format.
    Depth { bits: Option<u8> },
    /// 8 bits.
    Stencil,
}

/// One buffer of a framebuffer. It starts as zeros, or ones if it holds depths.
#[derive(Debug)]
pub struct Surface {
    format: SurfaceFormat,
    size: [u32; 2],
    multisampled: bool,
}

impl Surface {
    pub fn new(format: SurfaceFormat, size: [u32; 2], multisampled: bool) -> Result<Arc<Self>, OutOfMemory> {
        Ok(Arc::new(Self { format, size, multisampled }))
    }

    pub fn format(&self) -> SurfaceFormat {
        self.format
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    pub fn is_multisampled(&self) -> bool {
        self.multisampled
    }
}

/// Where draws go: the area that all the surfaces share. They must agree on multisampling, or nothing is drawn.
#[derive(Clone, Debug, Default)]
pub struct Target {
    pub colors: Vec<Arc<Surface>>,
    pub depth: Option<Arc<Surface>>,
    pub stencil: Option<Arc<Surface>>,
}
