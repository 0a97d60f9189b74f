//! Endless loops end, and say so.

use super::harness::{Case, input, output};
use crate::{Builder, MAX_LOOP_TURNS, Type};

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
