//! Tests through the C entry points.

#![allow(clippy::undocumented_unsafe_blocks, reason = "the tests are C programs in spirit")]

mod api;
mod debug;
mod es;
#[cfg(unix)]
mod extents;
mod geometry;
mod input;
#[cfg(target_os = "linux")]
mod limited;
mod loader;
mod memory;
mod ordering;
mod programs;
mod registry;
mod state_table;
mod threads;

use std::process::Command;
use std::time::Duration;

/// Runs the calling test again in a process of its own, where any panic aborts, a hang ends after ten minutes,
/// no block of memory may exceed 256 MiB, and the stack has 128 KiB. Returns its standard error, or `None` in that process.
fn isolated(variables: &[(&str, &str)], body: impl FnOnce() + Send + 'static) -> Option<String> {
    const MARK: &str = "FERROGL_TEST_IS_ISOLATED";
    if std::env::var_os(MARK).is_some() {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            report(panic);
            std::process::abort();
        }));
        crate::harness::allocator::refuse_blocks_above(256 << 20);
        let (done, wait) = std::sync::mpsc::channel();
        let small_stack = std::thread::Builder::new().stack_size(128 << 10);
        let run = move || {
            body();
            done.send(())
        };
        small_stack.spawn(run).unwrap();
        wait.recv_timeout(Duration::from_secs(600)).expect("the test hangs");
        return None;
    }
    let mut child = Command::new(std::env::current_exe().unwrap());
    child.args(["--exact", "--include-ignored", "--nocapture", std::thread::current().name().unwrap()]);
    let output = child.env(MARK, "1").envs(variables.iter().copied()).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    let lines: Vec<_> = errors.lines().collect();
    assert!(output.status.success(), "{}\n{}", output.status, lines[lines.len().saturating_sub(60)..].join("\n"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "the test did not run");
    Some(errors)
}
