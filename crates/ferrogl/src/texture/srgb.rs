//! The sRGB transfer function, between encoded bytes and linear shorts.

use std::array::from_fn;
use std::sync::LazyLock;

static LINEAR: LazyLock<[u16; 256]> = LazyLock::new(|| {
    from_fn(|code| {
        let encoded = code as f64 / 255.0;
        let linear = if encoded <= 0.04045 { encoded / 12.92 } else { libm::pow((encoded + 0.055) / 1.055, 2.4) };
        (linear * 65535.0 + 0.5) as u16
    })
});

pub(super) fn decode(encoded: &[[u8; 4]], linear: &mut [[u16; 4]]) {
    let table = &*LINEAR;
    for (linear, &[r, g, b, a]) in linear.iter_mut().zip(encoded) {
        *linear = [table[usize::from(r)], table[usize::from(g)], table[usize::from(b)], u16::from(a) * 257];
    }
}

/// The exact inverse of [`decode`].
pub(super) fn encode(linear: &[[u16; 4]], encoded: &mut [[u8; 4]]) {
    let midpoints: [u16; 255] = from_fn(|code| LINEAR[code].midpoint(LINEAR[code + 1]));
    let nearest = |value: u16| midpoints.partition_point(|&midpoint| midpoint < value) as u8;
    for (encoded, &[r, g, b, a]) in encoded.iter_mut().zip(linear) {
        *encoded = [nearest(r), nearest(g), nearest(b), ((u32::from(a) + 128) / 257) as u8];
    }
}
