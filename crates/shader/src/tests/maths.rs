//! The built-in functions, against double precision. The bounds are GLSL ES 3.00's for `highp`, or tighter.

use std::f32::consts::FRAC_PI_2;

use ferrogl_simd::LANES;

use super::comparison::generator::Random;
use super::comparison::harness::{Case, input};
use super::put;
use crate::ir::CANONICAL_NAN;
use crate::{BATCH, Builder, Type, Value};

type Unary = fn(&mut Builder, Value) -> Value;
type Binary = fn(&mut Builder, Value, Value) -> Value;

type Exact = fn(f64) -> f64;
type OnWords = fn(u32, u32) -> u32;

const ULP: f64 = f32::EPSILON as f64;

/// The result for each pair of operands.
fn apply(ty: Type, function: impl Fn(&mut Builder, Value, Value) -> Value, operands: &[[u32; 2]]) -> Vec<u32> {
    let mut b = Builder::new();
    let [x, y] = [0, 1].map(|index| b.input(input(index), ty));
    let result = function(&mut b, x, y);
    put(&mut b, 0, result);
    let compiled = b.finish().unwrap();
    let run = |batch: &[[u32; 2]]| Case::of(batch.iter().map(Vec::from).collect()).run_every_way(&compiled).traces;
    operands.chunks(BATCH * LANES).flat_map(run).map(|trace| trace.outputs[0]).collect()
}

/// Folding the same operands must give the same bits.
fn of_floats(function: Unary, operands: &[f32]) -> Vec<f32> {
    let operands: Vec<_> = operands.iter().map(|x| [x.to_bits(), 0]).collect();
    let results = apply(Type::Float, |b, x, _| function(b, x), &operands);
    for ([x, _], &result) in operands.into_iter().zip(&results) {
        let folded = function(&mut Builder::new(), Value::from_bits(Type::Float, x)).constant().unwrap();
        assert!(folded == result || f32::from_bits(folded).is_nan() && result == CANONICAL_NAN, "folding {x:#x}");
    }
    results.into_iter().map(f32::from_bits).collect()
}

fn spread(from: f32, to: f32) -> Vec<f32> {
    (0..=2000).map(|step| from + (to - from) * (step as f32 / 2000.0)).collect()
}

/// Numbers of every size between two positive ones.
fn magnitudes(from: f32, to: f32) -> Vec<f32> {
    (from.to_bits()..to.to_bits())
        .step_by((to.to_bits() - from.to_bits()) as usize / 2000)
        .map(f32::from_bits)
        .collect()
}

/// `bound` takes the argument and the true result.
#[track_caller]
fn check(function: Unary, truth: Exact, operands: Vec<f32>, bound: fn(f64, f64) -> f64) {
    for (&x, found) in operands.iter().zip(of_floats(function, &operands)) {
        let expected = truth(x.into());
        assert!((f64::from(found) - expected).abs() <= bound(x.into(), expected), "at {x}: {found}, not {expected}");
    }
}

#[test]
fn exponentials_and_logarithms_are_accurate() {
    let of_exponentials = |x: f64, y: f64| (3.0 + 2.0 * x.abs()) * ULP * y;
    check(Builder::exp2, libm::exp2, spread(-126.0, 127.9), |_, y| 3.0 * ULP * y);
    check(Builder::exp, libm::exp, spread(-87.0, 88.0), of_exponentials);
    for (from, to) in [(f32::MIN_POSITIVE, f32::MAX), (0.25, 4.0)] {
        check(Builder::log2, libm::log2, magnitudes(from, to), |_, y| 3.0 * ULP * y.abs());
        check(Builder::log, libm::log, magnitudes(from, to), |_, y| 3.0 * ULP * y.abs());
        check(Builder::inverse_sqrt, |x| 1.0 / x.sqrt(), magnitudes(from, to), |_, y| ULP * y);
    }
    let exponents: Vec<_> = (-126..128).map(|exponent| exponent as f32).collect();
    let powers: Vec<_> = (-126..128).map(|exponent| libm::ldexpf(1.0, exponent)).collect();
    assert_eq!(of_floats(Builder::exp2, &exponents), powers);
    assert_eq!(of_floats(Builder::log2, &powers), exponents);
}

#[test]
fn powers_are_accurate() {
    let bound = |_, y: f64| (4.0 + 3.0 * libm::log2(y).abs()) * ULP * y;
    check(|b, x| b.pow(x, 2.2), |x| libm::pow(x, 2.2f32.into()), magnitudes(1e-10, 1e10), bound);
    check(|b, x| b.pow(0.7, x), |x| libm::pow(0.7f32.into(), x), spread(-199.9, 200.1), bound);
    check(|b, x| b.pow(x, 100.0), |x| libm::pow(x, 100.0), spread(0.5, 2.0), |_, y| 50.0 * ULP * y);
    check(|b, x| b.pow(x, 3.0), |x| x * x * x, spread(-5.0, 5.0), |_, y| ULP * y.abs());
}

#[test]
fn angles_are_accurate() {
    for reach in [3.2, 1000.0] {
        check(Builder::sin, libm::sin, spread(-reach, reach), |_, _| 2.0 * ULP);
        check(Builder::cos, libm::cos, spread(-reach, reach), |_, _| 2.0 * ULP);
    }
    check(Builder::sin, libm::sin, spread(-1e5, 1e5), |_, _| 1e-5);
    check(Builder::sin, libm::sin, magnitudes(1e-30, 1.0), |_, y| 2.0 * ULP * y);
    check(Builder::cos, |_| 0.0, magnitudes(1.0, f32::MAX), |_, _| 1.0);
    check(Builder::sin, |_| 0.0, magnitudes(1.0, f32::MAX), |_, _| 1.0 + 2.0 * ULP);
    check(Builder::tan, libm::tan, spread(1e-4 - FRAC_PI_2, FRAC_PI_2 - 1e-4), |_, y| 6.0 * ULP * y.abs());
    check(Builder::asin, libm::asin, spread(-1.0, 1.0), |_, y| 4.0 * ULP * y.abs());
    check(Builder::acos, libm::acos, spread(-1.0, 1.0), |_, y| 4.0 * ULP * y);
    check(Builder::atan, libm::atan, magnitudes(1e-20, 1e20), |_, y| 3.0 * ULP * y);
    check(|b, x| b.atan2(-0.3, x), |x| libm::atan2((-0.3f32).into(), x), spread(-4.0, 4.0), |_, y| -3.0 * ULP * y);
    check(|b, y| b.atan2(y, -0.5), |y| libm::atan2(y, -0.5), spread(-4.0, 4.0), |_, y| 3.0 * ULP * y.abs());
}

#[test]
fn hyperbolic_functions_are_accurate() {
    let bound = |x: f64, y: f64| (16.0 + 2.0 * x.abs().min(90.0)) * ULP * y.abs();
    for reach in [1e-3, 1.0, 89.0] {
        check(Builder::sinh, libm::sinh, spread(-reach, reach), bound);
        check(Builder::cosh, libm::cosh, spread(-reach, reach), bound);
        check(Builder::tanh, libm::tanh, spread(-reach, reach), bound);
        check(Builder::asinh, libm::asinh, spread(-reach, reach), bound);
    }
    check(Builder::acosh, libm::acosh, magnitudes(1.01, 1e37), bound);
    check(Builder::atanh, libm::atanh, spread(-0.99, 0.99), bound);
}

#[test]
fn rounding_is_exact() {
    let halves = (-12..12).map(|half| half as f32 / 2.0).collect();
    let large = [8_388_607.5, -8_388_607.5, 8_388_609.0, 3e9, -1e30, 0.49999997].into();
    for operands in [halves, large, spread(-9.9, 9.9)] {
        let truths: [(Unary, Exact); 4] = [
            (Builder::floor, f64::floor),
            (Builder::ceil, f64::ceil),
            (Builder::trunc, f64::trunc),
            (Builder::round, f64::round_ties_even),
        ];
        truths.into_iter().for_each(|(function, truth)| check(function, truth, Vec::clone(&operands), |_, _| 0.0));
    }
}

#[test]
fn what_glsl_leaves_undefined_has_one_result() {
    const NAN: f32 = f32::from_bits(CANONICAL_NAN);
    const INFINITY: f32 = f32::INFINITY;
    let cases: [(Unary, f32, f32); 13] = [
        (Builder::sqrt, -1.0, NAN),
        (|b, x| b.div(x, x), 0.0, NAN),
        (Builder::neg, NAN, NAN),
        (Builder::log2, -1.0, NAN),
        (Builder::log2, 0.0, -INFINITY),
        (Builder::exp2, 200.0, INFINITY),
        (Builder::exp2, -200.0, 0.0),
        (|b, x| b.pow(x, x), 0.0, 1.0),
        (|b, x| b.pow(x, 0.5), -4.0, 0.0),
        (|b, x| b.atan2(x, x), 0.0, 0.0),
        (Builder::acos, 1.5, 0.0),
        (|b, x| b.max(0.0, x), NAN, 0.0),
        (Builder::saturate, NAN, 0.0),
    ];
    for (row, (function, x, expected)) in cases.into_iter().enumerate() {
        assert_eq!(of_floats(function, &[x])[0].to_bits(), expected.to_bits(), "row {row}");
    }
    let floats = [NAN, 3e9, -3e9, INFINITY, -1.9].map(|x| [x.to_bits(), 0]);
    assert_eq!(
        apply(Type::Float, |b, x, _| b.convert(x, Type::Int), &floats),
        [1 << 31, 1 << 31, 1 << 31, 1 << 31, !0]
    );
    assert_eq!(apply(Type::Float, |b, x, _| b.bit_cast(x, Type::Uint), &[[0xffc1_2345, 0]]), [CANONICAL_NAN]);
}

#[test]
fn integers_divide_shift_and_convert_exactly() {
    const EDGES: [u32; 12] = [0, 1, 2, 3, 7, 33, 1 << 24, (1 << 24) + 1, i32::MAX as u32, 1 << 31, !1, !0];
    let mut random = Random::new(1, Vec::new());
    let mut operands: Vec<_> = EDGES.into_iter().flat_map(|a| EDGES.map(|b| [a, b])).collect();
    for _ in 0..4000 {
        let [a, b] = [0; 2].map(|_| random.word() >> random.below(32));
        // Multiples of the divisor and their neighbours are where an estimate would be off by one.
        let multiple = a - a.checked_rem(b).unwrap_or(0);
        operands.extend([[a, b], [multiple, b], [multiple.wrapping_sub(1), b], [a.wrapping_neg(), b]]);
    }
    let rules: [(Type, Binary, OnWords); 7] = [
        (Type::Uint, Builder::div, |a, b| a.checked_div(b).unwrap_or(!0)),
        (Type::Uint, Builder::rem, |a, b| a.checked_rem(b).unwrap_or(a)),
        (Type::Int, Builder::div, |a, b| if b == 0 { !0 } else { (a as i32).wrapping_div(b as i32) as u32 }),
        (Type::Int, Builder::shl, u32::wrapping_shl),
        (Type::Int, Builder::shr, |a, b| (a as i32).wrapping_shr(b) as u32),
        (Type::Uint, Builder::shr, u32::wrapping_shr),
        (Type::Uint, |b, x, _| b.convert(x, Type::Float), |a, _| (a as f32).to_bits()),
    ];
    for (row, (ty, function, truth)) in rules.into_iter().enumerate() {
        for (&[a, b], found) in operands.iter().zip(apply(ty, function, &operands)) {
            assert_eq!(found, truth(a, b), "row {row}: {a}, {b}");
        }
    }
}

#[test]
fn halves_survive_a_round_trip_and_ties_go_to_even() {
    let value = |half: u32| {
        let (exponent, mantissa) = (half >> 10, half & 0x3ff);
        libm::ldexpf((mantissa | u32::from(exponent > 0) << 10) as f32, exponent.max(1) as i32 - 25)
    };
    let halves: Vec<_> = (0..0x7c00).step_by(7).chain([0x7bff]).map(|half| [half, 0]).collect();
    let floats: Vec<_> = halves.iter().map(|&[half, _]| value(half).to_bits()).collect();
    assert_eq!(apply(Type::Uint, |b, x, _| b.unpack_half(x), &halves), floats);

    let pack = |float: &dyn Fn(u32) -> f32| {
        let floats: Vec<_> = halves.iter().map(|&[half, _]| [float(half).to_bits(), 0]).collect();
        apply(Type::Float, |b, x, _| b.pack_half(x), &floats)
    };
    assert!(pack(&|half| -value(half)).into_iter().eq(halves.iter().map(|[half, _]| half | 0x8000)));
    let ties = pack(&|half| (value(half) + value(half + 1)) / 2.0);
    assert!(ties.into_iter().eq(halves.iter().map(|[half, _]| half + half % 2)));
}
