//! Depths are kept as floats, rounded to the values that their format can hold.

use ferrogl_simd::math::{Real, clamp};

/// Rounds to the nearest k / (2^bits - 1), with no division and no branch.
#[derive(Clone, Copy)]
pub struct DepthRounding {
    /// Takes k / (2^bits - 1) to k / 2^bits.
    shrink: f32,
    /// Just below this, floats are 2^-bits apart.
    coarse: f32,
    /// What k / 2^bits lacks, as a share of itself.
    grow: f32,
}

impl DepthRounding {
    /// A float holds no more than 24 bits near 1, so deeper formats and `None` keep what they are given.
    pub fn new(bits: Option<u8>) -> Self {
        let Some(bits @ 1..=24) = bits else { return Self { shrink: 1.0, coarse: 0.0, grow: 0.0 } };
        let (levels, steps) = ((1u32 << bits) as f32, ((1u32 << bits) - 1) as f32);
        Self { shrink: steps / levels, coarse: (1u32 << (24 - bits)) as f32, grow: 1.0 / steps }
    }

    /// Every float above this is left as it is.
    pub fn exact_above(self) -> f32 {
        match self.coarse {
            0.0 => 0.0,
            // With 24 bits, the steps are the floats' own from a half on.
            1.0 => 0.5,
            _ => f32::INFINITY,
        }
    }

    /// The depth must lie between 0 and 1.
    #[inline(always)]
    pub fn apply<T: Real>(self, depth: T) -> T {
        let coarse = T::constant(self.coarse);
        let rounded = depth * self.shrink - coarse + coarse;
        rounded + rounded * self.grow
    }
}

/// A depth as a format of these bits holds it. `None` is a floating-point format.
#[inline]
pub fn round_depth(depth: f32, bits: Option<u8>) -> f32 {
    DepthRounding::new(bits).apply(clamp(depth, 0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_keeps_its_value() {
        for bits in [16, 24] {
            let steps = f64::from((1u32 << bits) - 1);
            for step in 0..1u32 << bits {
                let depth = (f64::from(step) / steps) as f32;
                assert_eq!(round_depth(depth, Some(bits)), depth, "step {step} of {bits} bits");
            }
        }
    }

    #[test]
    fn with_24_bits_every_float_above_a_half_is_a_step() {
        let mut floats =
            (DepthRounding::new(Some(24)).exact_above().to_bits() + 1..=1f32.to_bits()).map(f32::from_bits);
        assert!(floats.all(|depth| round_depth(depth, Some(24)) == depth));
    }

    #[test]
    fn other_depths_go_to_the_nearest_step() {
        assert_eq!(round_depth(100.4 / 65535.0, Some(16)), 100.0 / 65535.0);
        assert_eq!(round_depth(100.6 / 65535.0, Some(16)), 101.0 / 65535.0);
        assert_eq!(round_depth(7.4 / 16_777_215.0, Some(24)), 7.0 / 16_777_215.0);
        assert_eq!(round_depth(1e-20, None), 1e-20);
    }
}
