//! The codecs of compressed formats. They work in integers, so that every CPU gives the same blocks.
//!
//! A block is one or two halves of eight bytes. Each half holds the colours, or one channel.

mod eac;
mod etc;
mod ramp;
mod s3tc;

use super::Extent;
use eac::Eac;
use ferrogl_raster::{Number, Packing, TexelFormat};
use ramp::Ramp;
use s3tc::FourthColor;
use std::array::from_fn;

/// Sixteen texels, row by row. Each starts with its bytes in the codec's texel format.
pub(crate) type Block = [[u8; 4]; 16];

/// One channel of sixteen texels, row by row.
type Channel = [i32; 16];

/// The side of a block, in texels.
pub(crate) const BLOCK_SIDE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Codec {
    /// Colour only.
    Dxt1,
    /// Colour, with texels that may be transparent black.
    Dxt1Alpha,
    /// Colour and four bits of alpha a texel.
    Dxt3,
    /// Colour and interpolated alpha.
    Dxt5,
    Rgtc1,
    SignedRgtc1,
    Rgtc2,
    SignedRgtc2,
    /// Colour only. Every valid ETC1 block means the same in it.
    Etc2,
    /// Colour, with texels that may be transparent black.
    Etc2Holes,
    Etc2Alpha,
    Eac1,
    SignedEac1,
    Eac2,
    SignedEac2,
}

/// What eight bytes of a block hold.
#[derive(Clone, Copy)]
enum Half {
    S3tcColor(FourthColor),
    EtcColor { has_holes: bool },
    FourBitAlpha,
    Ramp { channel: usize, ramp: Ramp },
    Eac { channel: usize, eac: Eac },
}

impl Codec {
    /// In the order of their bytes. Alpha, where it has a half, comes first.
    fn halves(self) -> &'static [Half] {
        const fn ramp(channel: usize, ramp: Ramp) -> Half {
            Half::Ramp { channel, ramp }
        }
        const fn eac(channel: usize, eac: Eac) -> Half {
            Half::Eac { channel, eac }
        }
        const MIXED: Half = Half::S3tcColor(FourthColor::Mixed);
        const ETC: Half = Half::EtcColor { has_holes: false };
        match self {
            Self::Dxt1 => &[Half::S3tcColor(FourthColor::Black)],
            Self::Dxt1Alpha => &[Half::S3tcColor(FourthColor::Hole)],
            Self::Dxt3 => &[Half::FourBitAlpha, MIXED],
            Self::Dxt5 => const { &[ramp(3, Ramp::Unsigned), MIXED] },
            Self::Rgtc1 => const { &[ramp(0, Ramp::Unsigned)] },
            Self::SignedRgtc1 => const { &[ramp(0, Ramp::Signed)] },
            Self::Rgtc2 => const { &[ramp(0, Ramp::Unsigned), ramp(1, Ramp::Unsigned)] },
            Self::SignedRgtc2 => const { &[ramp(0, Ramp::Signed), ramp(1, Ramp::Signed)] },
            Self::Etc2 => &[ETC],
            Self::Etc2Holes => &[Half::EtcColor { has_holes: true }],
            Self::Etc2Alpha => const { &[eac(3, Eac::Alpha), ETC] },
            Self::Eac1 => const { &[eac(0, Eac::Unsigned)] },
            Self::SignedEac1 => const { &[eac(0, Eac::Signed)] },
            Self::Eac2 => const { &[eac(0, Eac::Unsigned), eac(1, Eac::Unsigned)] },
            Self::SignedEac2 => const { &[eac(0, Eac::Signed), eac(1, Eac::Signed)] },
        }
    }

    /// The form of decoded texels.
    pub fn texel_format(self) -> TexelFormat {
        let packed = |number, bits| {
            let green = if self.halves().len() == 2 { bits } else { 0 };
            TexelFormat::Packed(Packing { number, bits: [bits, green, 0, 0] })
        };
        match self {
            Self::SignedRgtc1 | Self::SignedRgtc2 => packed(Number::Snorm, 8),
            Self::Eac1 | Self::Eac2 => packed(Number::Unorm, 16),
            Self::SignedEac1 | Self::SignedEac2 => packed(Number::Snorm, 16),
            _ => TexelFormat::Rgba8,
        }
    }

    /// Roughly the bits of each channel that the format has.
    pub fn resolution(self) -> [u8; 4] {
        match self {
            Self::Dxt1 | Self::Dxt1Alpha => [5, 6, 5, 1],
            Self::Dxt3 => [5, 6, 5, 4],
            Self::Dxt5 => [5, 6, 5, 8],
            Self::Etc2Holes => [8, 8, 8, 1],
            Self::Eac1 | Self::SignedEac1 | Self::Eac2 | Self::SignedEac2 => [11; 4],
            _ => [8; 4],
        }
    }

    pub fn block_bytes(self) -> usize {
        8 * self.halves().len()
    }

    /// The size of a compressed image. Each layer has blocks of its own.
    pub fn image_bytes(self, Extent { width, height, depth, .. }: Extent) -> usize {
        let counts = [width.div_ceil(BLOCK_SIDE), height.div_ceil(BLOCK_SIDE), depth];
        counts.into_iter().fold(self.block_bytes(), usize::saturating_mul)
    }

    /// Decodes one block of [`Self::block_bytes`] bytes.
    pub fn decode(self, bytes: &[u8]) -> Block {
        let mut texels = [[0, 0, 0, 255]; 16];
        // Colours set alpha too, so they go first.
        for (half, &bytes) in self.halves().iter().zip(bytes.as_chunks().0).rev() {
            match *half {
                Half::S3tcColor(fourth) => texels = s3tc::decode_color(u64::from_le_bytes(bytes), fourth),
                Half::EtcColor { has_holes } => texels = etc::decode(u64::from_be_bytes(bytes), has_holes),
                Half::FourBitAlpha => put_bytes(&mut texels, 3, s3tc::decode_alpha(u64::from_le_bytes(bytes))),
                Half::Ramp { channel, ramp } => put_bytes(&mut texels, channel, ramp.decode(u64::from_le_bytes(bytes))),
                Half::Eac { channel, eac: eac @ Eac::Alpha } => {
                    put_bytes(&mut texels, channel, eac.decode(u64::from_be_bytes(bytes)));
                }
                Half::Eac { channel, eac } => {
                    for (texel, value) in texels.iter_mut().zip(eac.decode(u64::from_be_bytes(bytes))) {
                        texel.as_chunks_mut().0[channel] = (value as u16).to_ne_bytes();
                    }
                }
            }
        }
        texels
    }

    /// Encodes one block into [`Self::block_bytes`] bytes.
    pub fn encode(self, texels: &Block, bytes: &mut [u8]) {
        let unsigned = |channel: usize| texels.map(|texel| texel[channel].into());
        let shorts = |channel: usize| texels.map(|texel| u16::from_ne_bytes(texel.as_chunks().0[channel]));
        for (half, bytes) in self.halves().iter().zip(bytes.as_chunks_mut().0) {
            *bytes = match *half {
                Half::S3tcColor(fourth) => s3tc::encode_color(texels, fourth).to_le_bytes(),
                Half::EtcColor { has_holes } => etc::encode(texels, has_holes).to_be_bytes(),
                Half::FourBitAlpha => s3tc::encode_alpha(&unsigned(3)).to_le_bytes(),
                Half::Ramp { channel, ramp } => {
                    ramp.encode(&texels.map(|texel| ramp.value(texel[channel]))).to_le_bytes()
                }
                Half::Eac { channel, eac } => {
                    let values = match eac {
                        Eac::Alpha => unsigned(channel),
                        Eac::Unsigned => shorts(channel).map(i32::from),
                        Eac::Signed => shorts(channel).map(|short| short.cast_signed().into()),
                    };
                    eac.encode(&values).to_be_bytes()
                }
            };
        }
    }
}

fn put_bytes(texels: &mut Block, channel: usize, values: Channel) {
    texels.iter_mut().zip(values).for_each(|(texel, value)| texel[channel] = value as u8);
}

/// `count` bits of a word, from the bit `lowest` up.
fn field(word: u64, lowest: usize, count: usize) -> i32 {
    (word >> lowest & ((1 << count) - 1)) as i32
}

/// The place of a texel in ETC's and EAC's codes, which run down each column.
fn by_columns(texel: usize) -> usize {
    texel % BLOCK_SIDE * BLOCK_SIDE + texel / BLOCK_SIDE
}

/// For each of sixteen texels, the choice with the least error. Also the sum of those errors.
fn nearest(choices: usize, error: impl Fn(usize, usize) -> u64) -> ([u64; 16], u64) {
    let mut sum = 0;
    let codes = from_fn(|texel| {
        let (least, code) = (0..choices).map(|code| (error(texel, code), code as u64)).min().unwrap_or_default();
        sum += least;
        code
    });
    (codes, sum)
}

/// Codes of `bits` bits side by side, the first one lowest.
fn packed(codes: [u64; 16], bits: usize) -> u64 {
    codes.iter().rfold(0, |word, code| word << bits | code)
}

fn squared_difference(a: i32, b: i32) -> u64 {
    u64::from(a.abs_diff(b)).pow(2)
}

fn color_distance(a: &[u8; 4], b: &[u8; 4]) -> u64 {
    (0..3).map(|channel| squared_difference(a[channel].into(), b[channel].into())).sum()
}

/// The rounded mean of `a` and `b`, with whole weights.
fn weigh(a: i32, of_a: i32, b: i32, of_b: i32) -> i32 {
    (a * of_a + b * of_b + (of_a + of_b) / 2).div_euclid(of_a + of_b)
}
