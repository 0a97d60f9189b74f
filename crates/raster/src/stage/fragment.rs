//! The seam of the fragment stage, and the tests of alpha that follow either kind.

use ferrogl_shader::Plane;
use ferrogl_simd::math::{clamp, to_byte, to_color};
use ferrogl_simd::{F32, I32, Lanes, Simd, U16, each};

use super::batch::{Entry, Grid};
use super::locate::Batch;
use crate::memory::{Number, SurfaceFormat};
use crate::sampler::{self, Channel};
use crate::state::{BATCH, Compare, Comparison, DRAW_BUFFERS, SAMPLES};

/// Turns batches of fragments into colours. For each batch, `interpolate` comes before `shade`.
pub trait FragmentStage {
    /// If not, `interpolate` may be left out.
    fn interpolates(&self) -> bool;

    fn interpolate<S: Simd>(&mut self, batch: &Batch<'_>);

    /// Discarded samples leave the slots.
    fn shade<S: Simd>(&mut self, fragments: Fragments<'_>) -> Shaded<'_>;
}

/// Up to `BATCH` vectors of fragments.
pub struct Fragments<'a> {
    pub grid: &'a Grid,
    /// A mask of pixels times this is that of all their samples.
    pub every_sample: u64,
    /// For each vector, its block and samples.
    pub slots: &'a mut [Entry],
    /// For each vector, the lanes that need results. With derivatives, those are whole quads.
    pub lanes: &'a mut [u16],
    /// The share of each pixel that a smooth primitive covers.
    pub coverage: Option<&'a [Lanes<f32>; BATCH]>,
    pub sampling: &'a mut sampler::Scratch,
}

pub struct Shaded<'a> {
    pub colors: Colors<'a>,
    /// Where the stage has its own.
    pub depths: Option<&'a Plane>,
}

pub enum Colors<'a> {
    /// One colour for all draw buffers, in 16 bits a channel.
    Short([&'a Channel; 4]),
    /// Floats or integers. A colour is four of the `planes`, named by the first.
    Wide { planes: &'a [Plane], slots: &'a [Option<u8>; DRAW_BUFFERS], second: Option<u8> },
}

/// It compares as precisely as the first draw buffer would store.
#[derive(Clone, Copy)]
pub struct AlphaTest {
    compare: Compare,
    comparison: Comparison,
    reference: Reference,
}

#[derive(Clone, Copy)]
enum Reference {
    Byte(u8),
    Short(u16),
    Float { value: f32, clamps: bool },
}

impl AlphaTest {
    pub fn new(compare: Compare, reference: f32, format: Option<SurfaceFormat>, clamps: bool) -> Self {
        let reference = match format.map(SurfaceFormat::packing) {
            Some(packing) if !clamps || packing.number == Number::Float => {
                Reference::Float { value: if clamps { clamp(reference, 0.0, 1.0) } else { reference }, clamps }
            }
            Some(packing) if packing.bits.iter().any(|&bits| bits > 8) => Reference::Short(to_color(reference)),
            _ => Reference::Byte(to_byte(to_color(reference))),
        };
        Self { compare, comparison: compare.into(), reference }
    }

    /// The lanes that pass.
    #[inline(always)]
    pub fn of_short<S: Simd>(&self, alpha: U16<S>) -> u16 {
        let (alpha, reference) = match self.reference {
            Reference::Byte(reference) => (alpha.to_byte(), reference.into()),
            Reference::Short(reference) => (alpha, reference),
            Reference::Float { value, .. } => (alpha, to_color(value)),
        };
        self.comparison.passes(alpha.widen(), I32::splat(reference.into())).signs()
    }

    #[inline(always)]
    pub fn of_float<S: Simd>(&self, alpha: F32<S>) -> u16 {
        let Reference::Float { value, clamps } = self.reference else {
            return self.of_short(alpha.clamp(0.0, 1.0).to_color());
        };
        let (alpha, reference) = (if clamps { alpha.clamp(0.0, 1.0) } else { alpha }, F32::splat(value));
        let (at_most, at_least) = (alpha.less_equal(reference).signs(), reference.less_equal(alpha).signs());
        match self.compare {
            Compare::Never => 0,
            Compare::Less => at_most & !at_least,
            Compare::Equal => at_most & at_least,
            Compare::LessEqual => at_most,
            Compare::Greater => at_least & !at_most,
            Compare::NotEqual => !(at_most & at_least),
            Compare::GreaterEqual => at_least,
            Compare::Always => u16::MAX,
        }
    }
}

/// The samples that alpha-to-coverage keeps: the first ones, as many as is nearest.
#[inline(always)]
pub fn samples_of_alpha<S: Simd>(alpha: U16<S>) -> u64 {
    let threshold = |sample: usize| ((2 * sample + 1) * 65536 / (2 * SAMPLES)) as i32;
    let kept =
        each!(4, |sample| u64::from(alpha.widen().greater(I32::splat(threshold(sample))).signs()) << (16 * sample));
    kept.iter().sum()
}
