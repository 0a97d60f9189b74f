//! Endless loops end, and say so.

use super::comparison::harness::{Case, input, output};
use super::repeat;
use crate::{Builder, MAX_LOOP_TURNS, Type, Variable};

#[test]
fn an_endless_loop_ends_after_the_limit_and_spares_its_neighbours() {
    let mut b = Builder::new();
    let (count, goal) = (b.output(output(0), Type::Int), b.input(input(0), Type::Int));
    let turning = b.begin_loop();
    let so_far = b.load(count);
    let is_done = b.equal(so_far, goal);
    b.exit_if(is_done, turning);
    let next = b.add(so_far, 1);
    b.store(count, next);
    b.end();

    let results = Case::of(vec![vec![u32::MAX], vec![7]]).run_every_way(&b.finish().unwrap());
    assert!(results.hit_loop_limit);
    assert_eq!([results.traces[0].outputs[0], results.traces[1].outputs[0]], [MAX_LOOP_TURNS, 7]);
}

#[test]
fn nested_loops_share_one_limit() {
    let mut b = Builder::new();
    let count = b.output(output(0), Type::Int);
    (0..3).for_each(|_| _ = b.begin_loop());
    let so_far = b.load(count);
    let next = b.add(so_far, 1);
    b.store(count, next);
    (0..3).for_each(|_| b.end());

    let results = Case::of(vec![vec![]]).run_every_way(&b.finish().unwrap());
    assert!(results.hit_loop_limit);
    assert!(results.traces[0].outputs[0].abs_diff(MAX_LOOP_TURNS) <= 3);
}

#[test]
fn loops_with_constant_bounds_count_towards_the_limit_too() {
    let mut b = Builder::new();
    let count = b.output(output(0), Type::Int);
    fn nest(b: &mut Builder, depth: usize, count: Variable) {
        let so_far = b.load(count);
        let next = b.add(so_far, 1);
        b.store(count, next);
        if depth > 0 {
            repeat(b, 1000.into(), |b, _| nest(b, depth - 1, count));
        }
    }
    nest(&mut b, 4, count);

    let results = Case::of(vec![vec![]]).run_every_way(&b.finish().unwrap());
    assert!(results.hit_loop_limit);
    assert!(results.traces[0].outputs[0] <= 2 * MAX_LOOP_TURNS);
}

#[test]
fn a_discard_ends_an_endless_loop_at_once() {
    let mut b = Builder::new();
    let result = b.output(output(0), Type::Int);
    b.store(result, 5);
    let turning = b.begin_loop();
    let word = b.input(input(0), Type::Int);
    let leaves = b.equal(word, 0);
    b.exit_if(leaves, turning);
    b.discard();
    b.end();

    let results = Case::of(vec![vec![0], vec![1]]).run_every_way(&b.finish().unwrap());
    assert!(!results.hit_loop_limit);
    assert_eq!([&results.traces[0].outputs[..], &results.traces[1].outputs], [&[5][..], &[]]);
}
