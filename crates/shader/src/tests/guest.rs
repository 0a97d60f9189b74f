//! What machine code does to the process. Each test runs in a forked child, where it is the only thread.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};

use ferrogl_simd::SimdLevel;

use super::comparison::harness::{Case, input, output};
use super::put;
use crate::{Builder, Executable, Scratch, Type};

fn multiplier(factor: i32) -> Executable {
    let mut b = Builder::new();
    let x = b.input(input(0), Type::Int);
    let product = b.mul(x, factor);
    put(&mut b, 0, product);
    Executable::new(&b.finish().unwrap(), &[output(0)], SimdLevel::Avx512, true).unwrap()
}

fn of_seven(executable: &Executable) -> u32 {
    Case::of(vec![vec![7]]).run(executable, &mut Scratch::default()).traces[0].outputs[0]
}

fn in_a_child(test: impl FnOnce()) {
    let mut status = -1;
    // SAFETY: the child only computes and allocates, which the C library allows after a fork, and never returns.
    unsafe {
        match libc::fork() {
            0 => libc::_exit(catch_unwind(AssertUnwindSafe(test)).is_err().into()),
            child => libc::waitpid(child, &mut status, 0),
        }
    };
    assert_eq!(status, 0);
}

/// In all the mappings whose permissions start so.
fn mapped_bytes(permissions: &str) -> usize {
    let size = |line: &str| {
        let (range, _) = line.split_once(' ').filter(|(_, rest)| rest.starts_with(permissions))?;
        let [start, end] = <[&str; 2]>::from(range.split_once('-')?).map(|hex| usize::from_str_radix(hex, 16).unwrap());
        Some(end - start)
    };
    fs::read_to_string("/proc/self/maps").unwrap().lines().filter_map(size).sum()
}

#[test]
fn code_is_never_writable_and_goes_with_its_executable() {
    in_a_child(|| {
        let before = ["r-x", "rwx"].map(mapped_bytes);
        let executables: Vec<_> = (3..103).map(multiplier).collect();
        let has_emitter = cfg!(target_pointer_width = "64") && SimdLevel::Avx512.available() != SimdLevel::Sse2;
        assert!(executables.iter().all(|executable| executable.is_native() == has_emitter));
        assert_eq!(mapped_bytes("r-x") > before[0], has_emitter);
        assert_eq!(mapped_bytes("rwx"), before[1]);
        drop(executables);
        assert_eq!(["r-x", "rwx"].map(mapped_bytes), before);
    });
}

#[test]
fn a_forked_child_runs_old_code_and_makes_new() {
    let mut inherited = Some(multiplier(3));
    in_a_child(|| {
        assert_eq!(of_seven(&inherited.take().unwrap()), 21);
        assert_eq!(of_seven(&multiplier(5)), 35);
    });
    assert_eq!(of_seven(&inherited.unwrap()), 21);
}

/// The child forbids itself executable memory, as systemd's `MemoryDenyWriteExecute` does. qemu has no such filters.
#[cfg(target_arch = "x86_64")]
#[test]
fn the_interpreter_runs_where_executable_memory_is_forbidden() {
    use std::mem::offset_of;

    use libc::*;

    let step = |code: u32, k: u32, jf: u8| sock_filter { code: code as u16, jt: 0, jf, k };
    let load = |offset: usize| step(BPF_LD | BPF_W | BPF_ABS, offset as u32, 0);
    let mut filter = [
        load(offset_of!(seccomp_data, nr)),
        step(BPF_JMP | BPF_JEQ | BPF_K, SYS_mprotect as u32, 3),
        load(offset_of!(seccomp_data, args) + 2 * size_of::<u64>()),
        step(BPF_JMP | BPF_JSET | BPF_K, PROT_EXEC as u32, 1),
        step(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM as u32, 0),
        step(BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0),
    ];
    let program = sock_fprog { len: filter.len() as u16, filter: filter.as_mut_ptr() };
    in_a_child(|| {
        // SAFETY: the program outlives the call, and binds only this child.
        let results = unsafe {
            [
                prctl(PR_SET_NO_NEW_PRIVS, 1usize, 0usize, 0usize, 0usize),
                prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER as usize, &raw const program),
            ]
        };
        assert_eq!(results, [0, 0]);
        for factor in [3, 5] {
            let executable = multiplier(factor);
            assert_eq!((executable.is_native(), of_seven(&executable)), (false, 7 * factor as u32));
        }
    });
}
