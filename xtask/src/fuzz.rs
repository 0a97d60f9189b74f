//! Runs the targets of `fuzz/` under AddressSanitizer.

use crate::{Result, root};
use std::process::Command;

pub fn run(seconds: std::num::NonZeroU32, targets: &[String]) -> Result {
    let listed = cargo_fuzz().arg("list").output()?;
    if !listed.status.success() {
        return Err("cargo-fuzz is missing: run `cargo install cargo-fuzz --locked`".into());
    }
    let all: Vec<_> = String::from_utf8(listed.stdout)?.lines().map(String::from).collect();
    for target in if targets.is_empty() { &all } else { targets } {
        let mut fuzz = cargo_fuzz();
        // One codegen unit, its default, takes far longer to build than it saves.
        // The bytes pick from tables, so tracing comparisons guides nothing, and it takes half the time.
        fuzz.args([
            "run",
            "--codegen-units=16",
            "--no-trace-compares",
            target,
            "--",
            &format!("-max_total_time={seconds}"),
        ]);
        // With this much code, the entropic schedule takes longer than the runs do.
        if !fuzz.args(["-timeout=60", "-len_control=0", "-max_len=2048", "-entropic=0"]).status()?.success() {
            return Err(format!("{target} failed").into());
        }
    }
    Ok(())
}

fn cargo_fuzz() -> Command {
    let mut command = Command::new(env!("CARGO"));
    // Sanitizers are unstable options of the compiler.
    command.current_dir(root()).env("RUSTC_BOOTSTRAP", "1").arg("fuzz");
    command
}
