//! `GL_RGB9_E5`: three mantissas of nine bits, and one exponent for them all.

const MANTISSA_BITS: u32 = 9;
const MANTISSA_MASK: u32 = (1 << MANTISSA_BITS) - 1;
const BIAS: i32 = 15;
const GREATEST: f32 = 65408.0;

/// What one step of a mantissa is worth under a stored exponent.
fn step(exponent: u32) -> f64 {
    libm::scalbn(1.0, exponent as i32 - BIAS - MANTISSA_BITS as i32)
}

pub(crate) fn decode(word: u32) -> [f32; 4] {
    let step = step(word >> (3 * MANTISSA_BITS));
    let channel = |place: u32| (f64::from(word >> (place * MANTISSA_BITS) & MANTISSA_MASK) * step) as f32;
    [channel(0), channel(1), channel(2), 1.0]
}

pub(crate) fn encode([red, green, blue, _]: [f32; 4]) -> u32 {
    let channels = [red, green, blue].map(|value| if value > 0.0 { value.min(GREATEST) } else { 0.0 });
    let greatest = channels.into_iter().fold(0.0, f32::max);
    let mantissa = |value: f32, exponent: u32| (f64::from(value) / step(exponent) + 0.5) as u32;
    let mut exponent = (libm::ilogbf(greatest).max(-BIAS - 1) + 1 + BIAS) as u32;
    // Rounding may carry into a tenth bit.
    exponent += mantissa(greatest, exponent) >> MANTISSA_BITS;
    channels.iter().rfold(exponent, |word, &value| word << MANTISSA_BITS | mantissa(value, exponent))
}
