//! Converts colours from one packing to another, sixteen at a time.

use bytemuck::pod_read_unaligned;
use ferrogl_simd::{F32, I32, Kernel, LANES, Simd, SimdLevel, Vec4, dispatch, each, kernel};

use super::{Codec, Number, Packing, Pixels, SurfaceFormat, Value};
use crate::state::DepthRounding;

/// A conversion between two packings, both of integers or neither.
pub(crate) struct Recoder {
    /// `None` where the bits stay as they are.
    codecs: Option<[Codec; 2]>,
}

impl Recoder {
    pub fn new(from: Packing, to: Packing) -> Self {
        let last = to.bits.iter().rposition(|&bits| bits > 0).unwrap_or(0);
        let takes_first_channels = from.number == to.number && from.bits[..=last] == to.bits[..=last];
        let has_spare_bits = to.bits.iter().map(|&bits| usize::from(bits)).sum::<usize>() < 8 * to.bytes();
        let keeps_bits = from == to || takes_first_channels && !has_spare_bits;
        Self { codecs: (!keeps_bits).then(|| [from.codec(), to.codec()]) }
    }

    /// Bits beyond the bytes of the new packing are left with anything.
    pub fn run<S: Simd>(&self, colors: &mut [Pixels]) {
        let Some([from, to]) = &self.codecs else { return };
        kernel!(S, {
            for color in colors {
                let words = each!(4, |word| I32::<S>::load(&color[word]));
                let values = each!(4, |c| if to.fields[c].is_some() { from.decode(&words, c) } else { words[0] });
                let words = to.encode(&values);
                *color = each!(4, |word| words[word].lanes());
            }
        });
    }
}

/// A conversion to what a surface holds.
pub(crate) struct SurfaceRecoder {
    /// Shallow channels take two steps: they are rounded to their own bits, and stored in 8.
    steps: [Recoder; 2],
    format: SurfaceFormat,
    words: usize,
    writable: Value,
}

impl SurfaceRecoder {
    /// With `srgb`, the surface's colours of 8 bits lie on that curve.
    pub fn new(from: Packing, format: SurfaceFormat, srgb: bool) -> Self {
        let stored = format.drawn_packing(srgb);
        let rounded = match format {
            SurfaceFormat::Color { bits } if format.is_shallow() => Packing { number: Number::Unorm, bits },
            _ => stored,
        };
        let steps = [Recoder::new(from, rounded), Recoder::new(rounded, stored)];
        Self { steps, format, words: format.words(), writable: format.writable([0xff; 4]) }
    }

    pub fn run<S: Simd>(&self, colors: &mut [Pixels]) {
        self.steps.iter().for_each(|step| step.run::<S>(colors));
        let (writable, initial) = (&self.writable, self.format.initial());
        kernel!(S, {
            if let SurfaceFormat::Depth { bits } = self.format {
                let rounding = DepthRounding::new(bits);
                for [depth, ..] in colors {
                    *depth = rounding.apply(I32::<S>::load(depth).as_float().clamp(0.0, 1.0)).bits().lanes();
                }
                return;
            }
            for color in colors {
                for word in 0..self.words {
                    color[word] = (I32::<S>::load(&color[word]) & writable[word] as i32 | initial[word] as i32).lanes();
                }
            }
        });
    }
}

/// Reads colours of `size` bytes, as many as there are and as there is room for. Bits beyond that size get anything.
#[inline(always)]
pub(crate) fn deinterleave<S: Simd>(bytes: &[u8], size: usize, colors: &mut [Pixels]) {
    #[inline(always)]
    fn of_size<S: Simd, const SIZE: usize>(bytes: &[u8], colors: &mut [Pixels]) {
        for (number, color) in colors.iter_mut().enumerate() {
            let rest = bytes.get(number * LANES * SIZE..).unwrap_or_default();
            if SIZE == 4 && rest.len() >= LANES * SIZE {
                color[0] = pod_read_unaligned(&rest[..LANES * SIZE]);
            } else if SIZE > 2 && rest.len() >= (LANES - 1) * SIZE + size_of::<Vec4>() {
                let words = F32::<S>::from_rows(|lane| pod_read_unaligned(&rest[lane * SIZE..][..size_of::<Vec4>()]));
                for word in 0..SIZE.div_ceil(4) {
                    color[word] = words[word].bits().lanes();
                }
            } else {
                for (lane, bytes) in rest.as_chunks::<SIZE>().0.iter().enumerate().take(LANES) {
                    let mut words = [0u32; 4];
                    bytemuck::bytes_of_mut(&mut words)[..SIZE].copy_from_slice(bytes);
                    (0..SIZE.div_ceil(4)).for_each(|word| color[word].0[lane] = words[word]);
                }
            }
        }
    }
    match size {
        1 => of_size::<S, 1>(bytes, colors),
        2 => of_size::<S, 2>(bytes, colors),
        3 => of_size::<S, 3>(bytes, colors),
        4 => of_size::<S, 4>(bytes, colors),
        8 => of_size::<S, 8>(bytes, colors),
        12 => of_size::<S, 12>(bytes, colors),
        _ => of_size::<S, 16>(bytes, colors),
    }
}

/// The reverse of `deinterleave`, for any size but 3.
#[inline(always)]
pub(crate) fn interleave<S: Simd>(colors: &[Pixels], size: usize, bytes: &mut [u8]) {
    #[inline(always)]
    fn of_size<S: Simd, const SIZE: usize>(colors: &[Pixels], bytes: &mut [u8]) {
        for (sixteen, color) in bytes.as_chunks_mut::<SIZE>().0.chunks_mut(LANES).zip(colors) {
            match <&mut [[u8; SIZE]; LANES]>::try_from(&mut *sixteen) {
                Ok(whole) if SIZE <= 4 => {
                    for (bytes, word) in whole.iter_mut().zip(color[0].0) {
                        bytes.copy_from_slice(&word.to_le_bytes()[..SIZE]);
                    }
                }
                _ => {
                    let rows = F32::to_rows(each!(4, |word| I32::<S>::load(&color[word]).as_float()));
                    for (bytes, row) in sixteen.iter_mut().zip(&rows) {
                        bytes.copy_from_slice(&bytemuck::bytes_of(row)[..SIZE]);
                    }
                }
            }
        }
    }
    match size {
        1 => of_size::<S, 1>(colors, bytes),
        2 => of_size::<S, 2>(colors, bytes),
        4 => of_size::<S, 4>(colors, bytes),
        8 => of_size::<S, 8>(colors, bytes),
        12 => of_size::<S, 12>(colors, bytes),
        _ => of_size::<S, 16>(colors, bytes),
    }
}

impl Packing {
    /// Rounds colours, whose channels are the bits of `f32` or of integers, to the nearest that it holds.
    pub fn pack(self, colors: &[[u32; 4]], packed: &mut [u8]) {
        Conversion { from: self.widest(), source: bytemuck::cast_slice(colors), to: self, target: packed }.start();
    }

    /// The reverse of `pack`.
    pub fn unpack(self, packed: &[u8], colors: &mut [[u32; 4]]) {
        Conversion { from: self, source: packed, to: self.widest(), target: bytemuck::cast_slice_mut(colors) }.start();
    }

    /// Its values as they are, a word each.
    pub(crate) fn widest(self) -> Self {
        Self { number: if self.number.is_integer() { self.number } else { Number::Float }, bits: [32; 4] }
    }
}

struct Conversion<'a> {
    from: Packing,
    source: &'a [u8],
    to: Packing,
    target: &'a mut [u8],
}

impl Conversion<'_> {
    fn start(self) {
        // Every level gives the same bits, and this cap limits none.
        dispatch(SimdLevel::Avx512, self);
    }
}

impl Kernel for Conversion<'_> {
    type Output = ();

    fn run<S: Simd>(self) {
        const VECTORS: usize = 8;
        let (recoder, [from, to]) = (Recoder::new(self.from, self.to), [self.from, self.to].map(Packing::bytes));
        let mut colors = [Pixels::default(); VECTORS];
        let parts = self.source.chunks(VECTORS * LANES * from).zip(self.target.chunks_mut(VECTORS * LANES * to));
        for (source, target) in parts {
            let count = (source.len() / from).min(target.len() / to);
            kernel!(S, deinterleave::<S>(source, from, &mut colors));
            recoder.run::<S>(&mut colors[..count.div_ceil(LANES)]);
            kernel!(S, interleave::<S>(&colors, to, &mut target[..count * to]));
        }
    }
}
