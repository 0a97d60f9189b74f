//! What a surface's words mean.

use ferrogl_simd::math::{clamp, round};
use ferrogl_simd::{Lanes, Simd, each};

use super::{Number, Packing, SurfaceRecoder};
use crate::state::ColorValue;

/// One pixel's words, of which a format uses the first.
pub(crate) type Value = [u32; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SurfaceFormat {
    /// Up to 8 bits in each of red, green, blue and alpha. A channel of none stays 0, or 1 if it is alpha.
    Color { bits: [u8; 4] },
    /// 16 bits a channel.
    DeepColor { alpha: bool },
    /// Any other colour, in up to four words.
    Packed(Packing),
    /// Always stored as `f32`. `bits` sets the unit of polygon offset; `None` is a floating-point format.
    Depth { bits: Option<u8> },
    /// 8 bits.
    Stencil,
}

impl SurfaceFormat {
    /// How its words hold a colour. A depth or a stencil value takes the place of red.
    #[inline]
    pub fn packing(self) -> Packing {
        match self {
            Self::Color { .. } => Packing::RGBA8,
            Self::DeepColor { .. } => Packing::RGBA16,
            Self::Packed(packing) => packing,
            Self::Depth { .. } => Packing::RED_FLOAT,
            Self::Stencil => Packing { number: Number::Uint, bits: [8, 0, 0, 0] },
        }
    }

    #[inline]
    pub(crate) fn words(self) -> usize {
        self.packing().words()
    }

    pub(crate) fn is_color(self) -> bool {
        !matches!(self, Self::Depth { .. } | Self::Stencil)
    }

    /// Colours convert to colours, but integers only to integers that are as signed.
    pub(crate) fn converts_to(self, other: Self) -> bool {
        let [own, others] = [self, other].map(|format| format.packing().number);
        self.is_color() == other.is_color() && (own == others || !own.is_integer() && !others.is_integer())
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
            Self::Color { bits: [.., 0] } => [0xff00_0000, 0, 0, 0],
            Self::DeepColor { alpha: false } => [0, 0xffff_0000, 0, 0],
            Self::Depth { .. } => [1f32.to_bits(), 0, 0, 0],
            _ => [0; 4],
        }
    }

    /// The stored bits that a write mask lets through. Only channels of 8 bits can be written in part.
    #[inline]
    pub(crate) fn writable(self, mask: [u8; 4]) -> Value {
        let packing = match self {
            Self::Color { bits } => {
                return [u32::from_le_bytes(each!(4, |c| mask[c] * u8::from(bits[c] > 0))), 0, 0, 0];
            }
            Self::Stencil => return [mask[0].into(), 0, 0, 0],
            Self::DeepColor { alpha: false } => Packing { bits: [16, 16, 16, 0], ..Packing::RGBA16 },
            _ => self.packing(),
        };
        let mut writable = [0; 4];
        for (field, mask) in packing.codec().fields.into_iter().zip(mask) {
            if let Some(field) = field.filter(|_| mask != 0) {
                writable[field.word] |= (field.mask << field.shift) as u32;
            }
        }
        writable
    }

    /// What drawing takes its colours to be. With `srgb`, those of 8 bits lie on that curve.
    pub(crate) fn drawn_packing(self, srgb: bool) -> Packing {
        match self {
            Self::Color { .. } if srgb && !self.is_shallow() => Packing { number: Number::Srgb, ..Packing::RGBA8 },
            _ => self.packing(),
        }
    }

    /// Whether colours of 16 bits a channel serve it as well as floats would.
    pub(crate) fn takes_short_colors(self, srgb: bool) -> bool {
        matches!(self, Self::Color { .. } | Self::DeepColor { .. }) && self.drawn_packing(srgb).number == Number::Unorm
    }

    /// `None` if the one is of integers and the other is not.
    pub(crate) fn encode_color<S: Simd>(self, color: ColorValue, srgb: bool) -> Option<Value> {
        let packing = self.drawn_packing(srgb);
        if let (Self::Color { bits: [8, 8, 8, 0 | 8] }, ColorValue::Float(channels), false) = (self, color, srgb) {
            // A clear asks this for each tile, so the usual case is not worth vectors.
            let bytes = channels.map(|channel| round(clamp(channel, 0.0, 1.0) * 255.0) as u8);
            return Some([u32::from_le_bytes(bytes), 0, 0, 0]);
        }
        let channels = match (color, packing.number.is_integer()) {
            (ColorValue::Float(channels), false) => channels.map(f32::to_bits),
            (ColorValue::Integer(channels), true) => channels,
            _ => return None,
        };
        let mut pixels = [channels.map(|channel| Lanes([channel; 16]))];
        SurfaceRecoder::new(packing.widest(), self, srgb).run::<S>(&mut pixels);
        Some(pixels[0].map(|word| word.0[0]))
    }
}
