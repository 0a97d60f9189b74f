//! Reads machine code with GNU's `objdump`.

use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, process};

#[derive(Clone, Copy, PartialEq)]
pub enum Disassembler {
    X86,
    AArch64,
}

pub struct Line {
    pub position: usize,
    /// Without a jump's target.
    pub text: String,
    pub target: Option<usize>,
}

pub fn disassemble(code: &[u8], disassembler: Disassembler) -> Vec<Line> {
    static FILES: AtomicUsize = AtomicUsize::new(0);
    let file =
        env::temp_dir().join(format!("ferrogl-code-{}-{}", process::id(), FILES.fetch_add(1, Ordering::Relaxed)));
    fs::write(&file, code).unwrap();
    let (program, options) = match disassembler {
        Disassembler::X86 => ("x86_64-linux-gnu-objdump", ["-mi386:x86-64", "-Mintel"]),
        Disassembler::AArch64 => ("aarch64-linux-gnu-objdump", ["-maarch64", "-Mno-aliases"]),
    };
    let output = Command::new(program).args(["-D", "-bbinary", "--no-show-raw-insn"]).args(options).arg(&file).output();
    fs::remove_file(file).unwrap();
    let output = output.unwrap_or_else(|error| panic!("{program}: {error}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().filter_map(line).collect()
}

fn line(line: &str) -> Option<Line> {
    let hexadecimal = |digits: &str| usize::from_str_radix(digits.trim().trim_start_matches("0x"), 16).ok();
    let (position, rest) = line.split_once(":\t")?;
    let mut words: Vec<_> = rest.split("//").next()?.split_whitespace().collect();
    let is_jump = matches!(words[0], "je" | "jne" | "jmp" | "b" | "cbz" | "cbnz");
    let target = words.pop_if(|_| is_jump).and_then(hexadecimal);
    Some(Line { position: hexadecimal(position)?, text: words.join(" ").trim_end_matches(',').into(), target })
}
