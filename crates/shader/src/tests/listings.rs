//! Snapshots of optimised programs. Each shows one thing that the optimiser does.

use super::comparison::harness::{input, outputs_of};
use super::{put, repeat};
use crate::{Builder, Executable, Type, Value};

/// The function gets two integer inputs, and its result is the output. Their declarations are left out.
#[track_caller]
fn check(body: impl FnOnce(&mut Builder, Value, Value) -> Value, expected: &str) {
    let mut b = Builder::new();
    let [x, y] = [0, 1].map(|index| b.input(input(index), Type::Int));
    let result = body(&mut b, x, y);
    put(&mut b, 0, result);
    let function = b.finish().unwrap();
    let listing = Executable::listing(&function, &outputs_of(&function)).unwrap();
    let found: Vec<_> =
        listing.lines().filter(|line| !line.starts_with("input") && !line.starts_with("output")).collect();
    let expected: Vec<_> = expected.lines().filter_map(|line| line.trim_start().strip_prefix("| ")).collect();
    assert!(found == expected, "\n{listing}");
}

fn square_if(b: &mut Builder, condition: Value, x: Value, times: usize) -> Value {
    let result = b.variable(Type::Int);
    b.begin_if(condition);
    let power = (0..times).fold(x, |x, _| b.mul(x, x));
    b.store(result, power);
    b.end();
    b.load(result)
}

#[test]
fn common_work_is_done_once_and_dead_work_never() {
    check(
        |b, x, y| {
            b.mul(x, x);
            let [first, second] = [b.add(x, y), b.add(y, x)];
            let four = b.add(1, 3);
            let scaled = b.mul(first, four);
            b.xor(scaled, second)
        },
        "| %3 = Add %1 %2
         | %4 = ShiftLeft %3 2
         | %6 = Xor %3 %4",
    );
}

#[test]
fn work_on_uniforms_is_done_once_a_draw() {
    check(
        |b, x, _| {
            let [u, v] = [0, 1].map(|word| b.uniform(0, word, Type::Int));
            let product = b.mul(u, v);
            b.add(x, product)
        },
        "| uniform %2 = block0[0]
         | uniform %3 = block0[1]
         | uniform %4 = Mul %2 %3
         | %6 = Add %1 %4",
    );
}

#[test]
fn a_short_branch_is_a_selection() {
    check(
        |b, x, y| {
            let condition = b.less(x, y);
            square_if(b, condition, x, 1)
        },
        "| %3 = Greater %2 %1
         | %8 = Mul %1 %1
         | %11 = And %3 %8",
    );
}

#[test]
fn a_long_branch_is_skipped_where_no_lane_takes_it() {
    check(
        |b, x, y| {
            let (result, condition) = (b.variable(Type::Int), b.less(x, y));
            b.begin_if(condition);
            let words = [x, y].map(|index| b.uniform(0, index, Type::Float));
            let ratio = b.div(words[0], words[1]);
            b.store(result, ratio);
            b.end();
            b.load(result)
        },
        "| Lanes where -1 -> %0
         | %4 = Copy 0
         | %3 = Greater %2 %1
         | %8 = And %0 %3
         | if any %8
         |   Read(Block(0), [0]) %1 where -1 -> %9
         |   Read(Block(0), [0]) %2 where -1 -> %10
         |   %11 = FloatDiv %9 %10
         |   %4 = Select %8 %11 %4
         | end
         | %12 = Copy %4",
    );
}

#[test]
fn a_uniform_condition_is_a_real_branch() {
    check(
        |b, x, _| {
            let condition = b.uniform(0, 0, Type::Bool);
            square_if(b, condition, x, 6)
        },
        "| uniform %2 = block0[0]
         | uniform %3 = Equal %2 0
         | uniform %4 = Xor %3 -1
         | %5 = Copy 0
         | if any %4
         |   %8 = Mul %1 %1
         |   %9 = Mul %8 %8
         |   %10 = Mul %9 %9
         |   %11 = Mul %10 %10
         |   %12 = Mul %11 %11
         |   %5 = Mul %12 %12
         | end
         | %14 = Copy %5",
    );
}

#[test]
fn a_short_loop_is_unrolled_and_its_array_becomes_values() {
    check(
        |b, x, y| {
            let array = b.array(3);
            repeat(b, 3.into(), |b, index| {
                let sum = b.add(x, index);
                b.store_element(array, index, sum);
            });
            let last = b.load_element(array, 2, Type::Int);
            b.mul(last, y)
        },
        "| %4 = Add %1 2
         | %6 = Mul %2 %4",
    );
}

#[test]
fn a_loop_counts_its_turns_and_leaves_what_does_not_change_outside() {
    check(
        |b, x, y| {
            let sum = b.variable(Type::Int);
            repeat(b, x, |b, _| {
                let (so_far, square) = (b.load(sum), b.mul(y, y));
                let next = b.add(so_far, square);
                b.store(sum, next);
            });
            b.load(sum)
        },
        "| Lanes where -1 -> %0
         | %1 = Copy 1048576
         | %4 = Copy 0
         | %6 = Copy 0
         | %7 = Copy 0
         | %8 = Copy %0
         | %15 = Mul %3 %3
         | loop
         |   %1 = Add %1 %8
         |   %11 = Greater 0 %1
         |   %4 = Select %8 %6 %4
         |   %9 = Greater %2 %7
         |   %18 = AndNot %11 %8
         |   %8 = And %9 %18
         |   while any %8
         |   %6 = Add %6 %15
         |   %7 = Add %7 1
         | end
         | %20 = Copy %4
         | %21 = Greater 0 %1
         | ReportOverdue where %21 ->",
    );
}

#[test]
fn temporaries_are_used_as_soon_as_they_are_made() {
    check(
        |b, x, y| {
            let [left, right] = [x, y].map(|of| [3, 5].map(|factor| b.mul(of, factor)));
            let sums = [0, 1].map(|component| b.add(left[component], right[component]));
            b.xor(sums[0], sums[1])
        },
        "| %3 = Mul %1 3
         | %5 = Mul %2 3
         | %7 = Add %3 %5
         | %4 = Mul %1 5
         | %6 = Mul %2 5
         | %8 = Add %4 %6
         | %10 = Xor %7 %8",
    );
}

#[test]
fn what_follows_a_discard_is_skipped_where_no_lane_is_left() {
    check(
        |b, x, y| {
            let condition = b.less(x, y);
            b.begin_if(condition);
            b.discard();
            b.end();
            (0..3).fold(x, |index, _| b.uniform(0, index, Type::Int))
        },
        "| Lanes where -1 -> %0
         | %1 = Copy 0
         | %4 = Greater %3 %2
         | %1 = Or %1 %4
         | %9 = AndNot %1 %0
         | if any %9
         |   Read(Block(0), [0]) %2 where -1 -> %10
         |   Read(Block(0), [0]) %10 where -1 -> %11
         |   Read(Block(0), [0]) %11 where -1 -> %13
         | end
         | Discard where %1 ->",
    );
}
