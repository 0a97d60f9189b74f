//! Huge functions of several shapes: each compiles on a small stack in memory that grows with its length, or is refused.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::thread;

use ferrogl_simd::SimdLevel;

use super::comparison::harness::{Case, input, output};
use super::{put, repeat};
use crate::{Builder, Error, Executable, Function, MAX_ARRAY_BYTES, MAX_OPERATIONS, Scratch, Type, Value};

/// Counts each thread's bytes, and refuses those past its allowance.
struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

thread_local! {
    static LIVE: Cell<isize> = const { Cell::new(0) };
    static ALLOWANCE: Cell<isize> = const { Cell::new(isize::MAX) };
    static LATEST: Cell<usize> = const { Cell::new(0) };
    /// In all, but for trials: blocks that are freed before the next is allocated.
    static ALLOCATED: Cell<usize> = const { Cell::new(0) };
}

// SAFETY: every block comes from the system's allocator and goes back to it.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if LIVE.get() + layout.size() as isize > ALLOWANCE.get() {
            return std::ptr::null_mut();
        }
        LIVE.set(LIVE.get() + layout.size() as isize);
        ALLOCATED.set(ALLOCATED.get().wrapping_add(layout.size()));
        // SAFETY: the system's allocator has the same contract.
        let block = unsafe { System.alloc(layout) };
        LATEST.set(block.addr());
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LIVE.set(LIVE.get() - layout.size() as isize);
        if LATEST.take() == block.addr() {
            ALLOCATED.set(ALLOCATED.get().wrapping_sub(layout.size()));
        }
        // SAFETY: the block is the system allocator's.
        unsafe { System.dealloc(block, layout) }
    }
}

/// From an input, it builds this many steps, and gives their result.
type Shape = fn(&mut Builder, Value, i32) -> Value;

/// The result for the input 1, after this many steps.
type Expected = fn(i32) -> i32;

const SHAPES: [(&str, Shape, Expected); 6] = [
    ("chain", |b, x, n| (0..n).fold(x, |sum, _| b.add(sum, x)), |n| n + 1),
    ("all alive", all_alive, |n| n * (n - 1)),
    ("nested branches", nested_branches, |n| n),
    ("early returns", early_returns, |n| n),
    ("loops", loops, |n| n),
    ("indexed reads", |b, x, n| (0..n).fold(x, |index, _| b.uniform(0, index, Type::Int)), |_| 1),
];

fn all_alive(b: &mut Builder, x: Value, n: i32) -> Value {
    let terms: Vec<_> = (0..n).map(|factor| b.mul(x, factor)).collect();
    terms.iter().chain(&terms).fold(0.into(), |sum, &term| b.add(sum, term))
}

fn nested_branches(b: &mut Builder, x: Value, n: i32) -> Value {
    let depth = b.variable(Type::Int);
    for step in 1..=n {
        let goes_on = b.less(x, step + 1);
        b.begin_if(goes_on);
        b.store(depth, step);
    }
    (0..n).for_each(|_| b.end());
    b.load(depth)
}

fn early_returns(b: &mut Builder, x: Value, n: i32) -> Value {
    let (result, body) = (b.variable(Type::Int), b.begin_block());
    for step in 1..=n {
        let [product, returns] = [b.mul(x, step), b.equal(x, step + 1)];
        b.store(result, product);
        b.exit_if(returns, body);
    }
    b.end();
    b.load(result)
}

fn loops(b: &mut Builder, x: Value, n: i32) -> Value {
    let sum = b.variable(Type::Int);
    for _ in 0..n {
        repeat(b, x, |b, _| {
            let so_far = b.load(sum);
            let next = b.add(so_far, 1);
            b.store(sum, next);
        });
    }
    b.load(sum)
}

fn build(shape: Shape, steps: i32) -> Result<Function, Error> {
    let mut b = Builder::new();
    let x = b.input(input(0), Type::Int);
    let result = shape(&mut b, x, steps);
    put(&mut b, 0, result);
    b.finish()
}

fn compile(function: &Function, native: bool) -> Result<Executable, Error> {
    Executable::new(function, &[output(0)], SimdLevel::Avx512, native)
}

fn on_a_small_stack(test: fn()) {
    thread::Builder::new().stack_size(128 << 10).spawn(test).unwrap().join().unwrap();
}

#[test]
fn huge_functions_run_and_allocate_in_proportion() {
    on_a_small_stack(|| {
        let case = Case { uniforms: vec![0, 1], ..Case::of(vec![vec![1]]) };
        for ((name, shape, result), native) in SHAPES.into_iter().flat_map(|row| [(row, false), (row, true)]) {
            let [small, large] = [1 << 10, 1 << 14].map(|steps| {
                let (function, before) = (build(shape, steps).unwrap(), ALLOCATED.get());
                let executable = compile(&function, native).unwrap();
                let allocated = ALLOCATED.get() - before;
                assert_eq!(
                    case.run(&executable, &mut Scratch::default()).traces[0].outputs,
                    [result(steps) as u32],
                    "{name}"
                );
                allocated
            });
            assert!(large < 32 * small, "{name}: {small} bytes, then {large}");
        }
    });
}

#[test]
fn compiling_in_too_little_memory_is_an_error() {
    for (name, shape, _) in SHAPES {
        let function = build(shape, 1 << 14).unwrap();
        let mut allowances =
            std::iter::successors(Some(crate::error::UNCHECKED_BYTES as isize), |bytes| Some(bytes + bytes / 8));
        allowances.find(|bytes| {
            ALLOWANCE.set(LIVE.get() + bytes);
            let error = compile(&function, true).err();
            ALLOWANCE.set(isize::MAX);
            error.inspect(|&error| assert_eq!(error, Error::OutOfMemory, "{name}")).is_none()
        });
    }
}

#[test]
fn functions_past_a_limit_are_refused() {
    on_a_small_stack(|| {
        for (name, shape, _) in SHAPES {
            assert_eq!(build(shape, MAX_OPERATIONS as i32).err(), Some(Error::TooManyOperations), "{name}");
        }
        let arrays: Shape = |b, x, n| (0..n).map(|_| b.array(256)).last().map_or(x, |_| x);
        let most = (MAX_ARRAY_BYTES / 1024) as i32;
        assert_eq!([most, most + 1].map(|n| build(arrays, n).err()), [None, Some(Error::ArraysTooLarge)]);

        let variables_across_exits: Shape = |b, x, n| {
            let (variables, body): (Vec<_>, _) = ((0..n).map(|_| b.variable(Type::Int)).collect(), b.begin_block());
            for (step, &variable) in (0..).zip(&variables) {
                let leaves = b.equal(x, step);
                b.store(variable, x);
                b.exit_if(leaves, body);
            }
            b.end();
            let values: Vec<_> = variables.into_iter().map(|variable| b.load(variable)).collect();
            values.into_iter().fold(x, |sum, value| b.add(sum, value))
        };
        for steps in [2_000, 20_000] {
            let function = build(variables_across_exits, steps).unwrap();
            assert_eq!(compile(&function, true).err(), Some(Error::FlowTooComplex));
        }
    });
}
