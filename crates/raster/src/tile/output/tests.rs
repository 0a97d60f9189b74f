//! Sections 4.1.7 to 4.1.10 of OpenGL 3.3, on every kind of surface and every level.

use std::array::from_fn;

use ferrogl_simd::{Kernel, LANES, Lanes, Simd, SimdLevel, dispatch};

use super::{ColorWrite, Entry, write_planes};
use crate::memory::{Number, PLANE, Packing, Surface, SurfaceFormat};
use crate::random::Random;
use crate::state::{Blend, BlendEquation, BlendFactor, BlendFunction, LogicOp};

/// The bits of the values of a pixel's channels.
type Values = [u32; 4];

/// One pixel's write.
#[derive(Clone, Copy)]
struct Write<'a> {
    format: SurfaceFormat,
    how: ColorWrite<'a>,
    stored: Values,
    source: Values,
    second: Option<Values>,
}

impl Kernel for Write<'_> {
    /// The words of the pixel, and those of its neighbour, which is not covered.
    type Output = [Values; 2];

    fn run<S: Simd>(self) -> Self::Output {
        let surface = Surface::new(self.format, [4, 4], false).unwrap();
        let mut guard = surface.tile([0, 0]);
        let mut write = |how: &ColorWrite<'_>, color: Values, second: Option<Values>, lanes| {
            let [color, others] =
                [color, second.unwrap_or_default()].map(|color| color.map(|bits| [Lanes([bits; LANES])]));
            let [color, others] = [&color, &others].map(|planes| planes.each_ref().map(|plane| &plane[..]));
            write_planes::<S>(&mut guard, how, color, second.map(|_| others), &[Entry::new(lanes, 0, 0)]);
        };
        write(&ColorWrite { srgb: self.how.srgb, ..PLAIN }, self.stored, None, 0xffff);
        write(&self.how, self.source, self.second, 1);
        from_fn(|lane| from_fn(|word| guard.tile.blocks.get(word * PLANE).map_or(0, |block| block.0[lane])))
    }
}

const PLAIN: ColorWrite<'_> =
    ColorWrite { blend: None, logic_op: None, dither: false, mask: [0xff; 4], srgb: false, clamps: false };

impl Write<'_> {
    /// The pixel's values after the write, and before it.
    fn on_every_level(self) -> [Values; 2] {
        let mut all: Vec<_> = SimdLevel::offered().map(|level| dispatch(level, self)).collect();
        all.dedup();
        assert!(all.len() == 1, "the levels differ");
        let packing = self.format.drawn_packing(self.how.srgb);
        all[0].map(|words| {
            let mut values = [[0; 4]];
            packing.unpack(bytemuck::bytes_of(&words), &mut values);
            values[0]
        })
    }
}

const fn packed(number: Number, bits: [u8; 4]) -> SurfaceFormat {
    SurfaceFormat::Packed(Packing { number, bits })
}

/// Each with the greatest error of its values, as a share of 1 or of a larger value.
const FORMATS: [(SurfaceFormat, f64); 11] = [
    (SurfaceFormat::Color { bits: [8; 4] }, 0.0021),
    (SurfaceFormat::Color { bits: [8, 8, 8, 0] }, 0.0021),
    (SurfaceFormat::Color { bits: [5, 6, 5, 0] }, 0.019),
    (SurfaceFormat::DeepColor { alpha: true }, 1e-5),
    (packed(Number::Unorm, [8, 8, 0, 0]), 0.002),
    (packed(Number::Unorm, [10, 10, 10, 0]), 0.0005),
    (packed(Number::Snorm, [16; 4]), 2e-5),
    (packed(Number::Float, [16, 0, 0, 0]), 1.0 / 1023.0),
    (packed(Number::Float, [16; 4]), 1.0 / 1023.0),
    (packed(Number::Float, [32, 32, 0, 0]), 2e-6),
    (packed(Number::Float, [32; 4]), 2e-6),
];

fn random_function(random: &mut Random) -> BlendFunction {
    use BlendEquation::*;
    use BlendFactor::*;
    #[rustfmt::skip]
    let factors = [
        Zero, One, SourceColor, OneMinusSourceColor, DestinationColor, OneMinusDestinationColor, SourceAlpha,
        OneMinusSourceAlpha, DestinationAlpha, OneMinusDestinationAlpha, ConstantColor, OneMinusConstantColor,
        ConstantAlpha, OneMinusConstantAlpha, SourceAlphaSaturate, SecondColor, OneMinusSecondColor, SecondAlpha,
        OneMinusSecondAlpha,
    ];
    let [source, destination] = match random.below(3) {
        0 => [random.pick(&[SourceAlpha, One]), random.pick(&[OneMinusSourceAlpha, One])],
        _ => from_fn(|_| random.pick(&factors)),
    };
    BlendFunction {
        equation: random.pick(&[Add, Add, Add, Add, Subtract, ReverseSubtract, Min, Max]),
        source,
        destination,
    }
}

/// Table 4.2.
fn weight(factor: BlendFactor, c: usize, [source, second, stored, constant]: [[f64; 4]; 4]) -> f64 {
    use BlendFactor::*;
    match factor {
        Zero => 0.0,
        One => 1.0,
        SourceColor => source[c],
        OneMinusSourceColor => 1.0 - source[c],
        DestinationColor => stored[c],
        OneMinusDestinationColor => 1.0 - stored[c],
        SourceAlpha => source[3],
        OneMinusSourceAlpha => 1.0 - source[3],
        DestinationAlpha => stored[3],
        OneMinusDestinationAlpha => 1.0 - stored[3],
        ConstantColor => constant[c],
        OneMinusConstantColor => 1.0 - constant[c],
        ConstantAlpha => constant[3],
        OneMinusConstantAlpha => 1.0 - constant[3],
        SourceAlphaSaturate if c == 3 => 1.0,
        SourceAlphaSaturate => source[3].min(1.0 - stored[3]),
        SecondColor => second[c],
        OneMinusSecondColor => 1.0 - second[c],
        SecondAlpha => second[3],
        OneMinusSecondAlpha => 1.0 - second[3],
    }
}

#[test]
fn blending_follows_its_equations() {
    for seed in 0..6000 {
        let random = &mut Random(seed);
        let ((format, slack), rgb) = (random.pick(&FORMATS), random_function(random));
        let [source, second, stored, constant] = [0; 4].map(|_| random.array::<4>(-0.3, 1.4));
        let blend = Blend { rgb, alpha: if random.flag() { rgb } else { random_function(random) }, constant };
        let mask = from_fn(|_| if random.one_in(12) { 0 } else { 0xff });
        let how = ColorWrite { blend: Some(&blend), mask, srgb: random.one_in(3), ..PLAIN };
        let has_second = format!("{blend:?}").contains("Second");
        let [found, before] = Write {
            format,
            how,
            stored: stored.map(f32::to_bits),
            source: source.map(f32::to_bits),
            second: has_second.then_some(second.map(f32::to_bits)),
        }
        .on_every_level()
        .map(|values| values.map(f32::from_bits));

        let packing = format.drawn_packing(how.srgb);
        let [low, high] = packing.number.range().unwrap_or([f32::MIN, f32::MAX]).map(f64::from);
        let operands = [source, second, before, constant].map(|color| color.map(|v| f64::from(v).clamp(low, high)));
        let bits = if let SurfaceFormat::Color { bits } = format { bits } else { packing.bits };
        for c in 0..4 {
            let (function, new, old) = (if c == 3 { blend.alpha } else { rgb }, operands[0][c], operands[2][c]);
            let [a, b] = [function.source, function.destination].map(|factor| weight(factor, c, operands));
            let expected = match function.equation {
                _ if mask[c] == 0 || bits[c] == 0 => old,
                BlendEquation::Add => new * a + old * b,
                BlendEquation::Subtract => new * a - old * b,
                BlendEquation::ReverseSubtract => old * b - new * a,
                BlendEquation::Min => new.min(old),
                BlendEquation::Max => new.max(old),
            }
            .clamp(low, high);
            let slack = if packing.number == Number::Srgb { 0.0048 } else { slack * expected.abs().max(1.0) };
            assert!(
                (f64::from(found[c]) - expected).abs() <= slack,
                "seed {seed}: {found:?} for {expected} in channel {c}"
            );
        }
    }
}

#[test]
fn floats_are_neither_clamped_nor_shortened() {
    let add = BlendFunction { equation: BlendEquation::Add, source: BlendFactor::One, destination: BlendFactor::One };
    let (blend, color) = (Blend { rgb: add, alpha: add, constant: [0.0; 4] }, [2.5, -3.0, 1e-6, 70000.0f32]);
    let (how, bits) = (ColorWrite { blend: Some(&blend), ..PLAIN }, color.map(f32::to_bits));
    let write = Write { format: packed(Number::Float, [32; 4]), how, stored: bits, source: bits, second: None };
    assert_eq!(write.on_every_level()[0].map(f32::from_bits), color.map(|value| 2.0 * value));
}

#[test]
fn half_floats_are_rounded_towards_zero() {
    let source = [2049.9, -8.0077, 1e9, f32::NEG_INFINITY].map(f32::to_bits);
    let write = Write { format: packed(Number::Float, [16; 4]), how: PLAIN, stored: [0; 4], source, second: None };
    assert_eq!(write.on_every_level()[0].map(f32::from_bits), [2048.0, -8.0, 65504.0, f32::NEG_INFINITY]);
}

#[test]
fn every_nan_is_stored_alike() {
    let subtract =
        BlendFunction { equation: BlendEquation::Subtract, source: BlendFactor::One, destination: BlendFactor::One };
    let blend = Blend { rgb: subtract, alpha: subtract, constant: [0.0; 4] };
    let (infinite, how) = ([f32::INFINITY.to_bits(); 4], ColorWrite { blend: Some(&blend), ..PLAIN });
    for (bits, nan) in [([32, 0, 0, 0], 0x7fc0_0000), ([16, 0, 0, 0], 0x7e00), ([11, 0, 0, 0], 0x7e0)] {
        for (how, source) in [(how, infinite), (PLAIN, [0xffc1_2345; 4]), (PLAIN, [0x7f80_0001; 4])] {
            let write = Write { format: packed(Number::Float, bits), how, stored: infinite, source, second: None };
            assert!(SimdLevel::offered().all(|level| dispatch(level, write)[0][0] == nan), "{bits:?}");
        }
    }
}

#[test]
fn integers_keep_their_bits_and_take_logic_operations() {
    let blend =
        Blend { rgb: random_function(&mut Random(1)), alpha: random_function(&mut Random(2)), constant: [0.5; 4] };
    let (stored, source) = ([0xff00_ff00, 1, 2, 3], [0xff81_2345, 0x7fc0_0001, 0, u32::MAX]);
    let write =
        |bits, how| Write { format: packed(Number::Uint, bits), how, stored, source, second: None }.on_every_level()[0];
    assert_eq!(write([32; 4], ColorWrite { blend: Some(&blend), clamps: true, ..PLAIN }), source);
    assert_eq!(write([32; 4], ColorWrite { logic_op: Some(LogicOp(6)), ..PLAIN }), from_fn(|c| stored[c] ^ source[c]));
    assert_eq!(write([8; 4], ColorWrite { mask: [0xff, 0, 0xff, 0xff], ..PLAIN }), [255, 1, 0, 255]);
}
