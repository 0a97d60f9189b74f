//! What the random functions have no reference for: derivatives, and what an executable tells of itself.

use ferrogl_simd::{LANES, SimdLevel};

use super::comparison::harness::{Case, input, output, outputs_of};
use super::put;
use crate::ir::CANONICAL_NAN;
use crate::{Builder, Effects, Executable, Output, Type};

fn compile(b: Builder) -> Executable {
    let function = b.finish().unwrap();
    Executable::new(&function, &outputs_of(&function), SimdLevel::Avx2, true).unwrap()
}

#[test]
fn derivatives_are_differences_within_quads() {
    let mut b = Builder::new();
    let value = b.input(input(0), Type::Float);
    for (number, slope) in [b.derivative_x(value), b.derivative_y(value)].into_iter().enumerate() {
        put(&mut b, number, slope);
    }
    let height = |x: usize, y: usize| (x * x * (y + 1) + 100 * y * y) as f32;
    let case = Case::of((0..5 * LANES).map(|lane| vec![height(lane % 4, lane / 4).to_bits()]).collect());
    for (lane, trace) in case.run_every_way(&b.finish().unwrap()).traces.into_iter().enumerate() {
        let (x, y) = (lane % 4, lane / 4);
        let expected = [height(x | 1, y) - height(x & !1, y), height(x, y | 1) - height(x, y & !1)];
        assert_eq!(trace.outputs, expected.map(f32::to_bits), "lane {lane}");
    }
}

#[test]
fn only_what_the_wanted_outputs_need_is_left() {
    let mut b = Builder::new();
    let [x, index] = [b.input(input(0), Type::Float), b.input(input(1), Type::Int)];
    let [slope, word] = [b.derivative_x(x), b.uniform(0, index, Type::Float)];
    [x, slope, word].into_iter().enumerate().for_each(|(number, value)| put(&mut b, number, value));
    let function = b.finish().unwrap();
    let [copy, slope, word] =
        [0, 1, 2].map(|number| Executable::new(&function, &[output(number)], SimdLevel::Avx2, true).unwrap());

    assert_eq!((copy.inputs(), copy.effects()), (&[input(0)][..], Effects::default()));
    assert_eq!([copy.copied_input(0), slope.copied_input(0)], [Some(input(0)), None]);
    assert_eq!(slope.effects(), Effects { takes_derivatives: true, ..Effects::default() });
    assert_eq!(
        (word.inputs(), word.effects()),
        (&[input(1)][..], Effects { reads_blocks: true, ..Effects::default() })
    );
}

#[test]
fn uniforms_can_rule_a_discard_out() {
    // The longer branch is skipped by a jump, and the shorter one is not.
    for length in [0, 40] {
        let mut b = Builder::new();
        let [outer, inner] = [0, 1].map(|word| b.uniform(0, word, Type::Bool));
        b.begin_if(outer);
        let x = b.input(input(0), Type::Float);
        let x = (0..length).fold(x, |x, _| b.mul(x, x));
        let is_outside = b.less(x, 0.0);
        let is_dropped = b.and(is_outside, inner);
        b.begin_if(is_dropped);
        b.discard();
        b.end();
        b.end();
        let executable = compile(b);
        assert!(executable.effects().discards);
        for uniforms in [[0, 0], [0, 1], [1, 0], [1, 1]] {
            let mut constants = Vec::new();
            executable.prepare(&Case { uniforms: uniforms.into(), ..Case::default() }, &mut constants);
            assert_eq!(executable.may_discard(&constants), uniforms == [1, 1]);
        }
    }
}

#[test]
fn costly_work_is_skipped_only_where_all_its_weights_are_zero() {
    let mut b = Builder::new();
    let x = b.input(input(0), Type::Float);
    let root = (0..4).fold(x, |x, _| b.sqrt(x));
    for component in 0..2 {
        let weight = b.uniform(0, u32::from(component), Type::Float);
        let (product, color) = (b.mul(root, weight), b.output(Output::AllColors(component), Type::Float));
        b.store(color, product);
    }
    let function = b.finish().unwrap();
    let run = |weights: [f32; 2]| {
        let inputs = Case::of([65536.0, f32::INFINITY].map(|x| vec![x.to_bits()]).into());
        let results = Case { uniforms: weights.map(f32::to_bits).into(), ..inputs }.run_every_way(&function);
        results.traces.into_iter().flat_map(|trace| trace.outputs).collect::<Vec<_>>()
    };
    assert_eq!(run([0.0, -0.0]), [0; 4]);
    assert_eq!(run([0.0, -3.0]), [0, (-6f32).to_bits(), CANONICAL_NAN, f32::NEG_INFINITY.to_bits()]);
}
