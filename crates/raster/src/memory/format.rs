//! What a surface's words mean.

use ferrogl_simd::{Vec4, each, math};

/// One pixel's words. Only deep colour uses the second.
pub(crate) type Value = [u32; 2];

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

impl SurfaceFormat {
    pub(crate) fn words(self) -> usize {
        if matches!(self, Self::DeepColor { .. }) { 2 } else { 1 }
    }

    pub(crate) fn is_color(self) -> bool {
        matches!(self, Self::Color { .. } | Self::DeepColor { .. })
    }

    /// Whether a block's samples share one plane until it is split.
    pub(crate) fn shares_samples(self) -> bool {
        !matches!(self, Self::Depth { .. })
    }

    /// Whether a channel has bits, but fewer than 8.
    pub(crate) fn is_shallow(self) -> bool {
        matches!(self, Self::Color { bits } if bits.iter().any(|bits| (1..8).contains(bits)))
    }

    /// What the bits outside `writable` always hold, and the others at first.
    pub(crate) fn initial(self) -> Value {
        match self {
            Self::Color { bits: [.., 0] } => [0xff00_0000, 0],
            Self::DeepColor { alpha: false } => [0, 0xffff_0000],
            Self::Depth { .. } => [1f32.to_bits(), 0],
            _ => [0, 0],
        }
    }

    /// The stored bits that a write mask lets through.
    pub(crate) fn writable(self, mask: [u8; 4]) -> Value {
        match self {
            Self::Color { bits } => [u32::from_le_bytes(each!(4, |c| mask[c] * u8::from(bits[c] > 0))), 0],
            Self::DeepColor { alpha } => {
                bytemuck::cast([mask[0], mask[1], mask[2], mask[3] * u8::from(alpha)].map(|mask| [mask; 2]))
            }
            Self::Depth { .. } => [u32::MAX, 0],
            Self::Stencil => [mask[0].into(), 0],
        }
    }

    pub(crate) fn encode_color(self, color: Vec4) -> Value {
        let Self::Color { bits } = self else { return bytemuck::cast(color.map(math::to_color)) };
        let channel = |c: usize| {
            let steps = (1 << bits[c].clamp(1, 8)) - 1;
            let step = (u32::from(math::to_color(color[c])) * steps + 0x8000) >> 16;
            ((step * 255 + steps / 2) / steps) as u8
        };
        [u32::from_le_bytes([0, 1, 2, 3].map(channel)), 0]
    }
}
