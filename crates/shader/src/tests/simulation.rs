//! Runs x86 kernels from their disassembly, so that any CPU can test the AVX-512 emitter.
//!
//! Each instruction is written here from its definition, with no help from the IR. The same code runs the AVX2
//! kernels, which a real CPU checks too.

use std::array::from_fn;
use std::ops::Range;

use ferrogl_simd::{LANES, SimdLevel};

use super::disassembler::{Disassembler, disassemble};
use crate::executable::optimise;
use crate::native::code_for;
use crate::plan::{Cut, Frame};
use crate::run::Kernels;
use crate::{Executable, Function, Output};

type Vector = [u32; LANES];

/// The arguments, in the order of System V, and then the registers that a kernel may overwrite.
const GENERAL: [&str; 8] = ["rdi", "rsi", "rdx", "rcx", "r8", "r9", "eax", "r10d"];

#[derive(Clone, Copy, Debug)]
enum Operand {
    Vector(usize),
    Mask(usize),
    General(usize),
    Memory { base: usize, offset: usize, words: usize },
    Immediate(usize),
}

struct Instruction {
    name: String,
    operands: Vec<Operand>,
    /// The number of the instruction that it jumps to.
    target: Option<usize>,
}

pub struct Simulation {
    code: Vec<Instruction>,
    entries: Vec<usize>,
    group: usize,
    lanes: usize,
}

/// The function with the kernels of an x86 level, whether this CPU has it or not.
pub fn simulated(function: &Function, wanted: &[Output], level: SimdLevel) -> Executable {
    let (_, program) = optimise(function, wanted).unwrap();
    let code = code_for(&Cut::new(&program), level).unwrap();
    let lines = if code.bytes.is_empty() { Vec::new() } else { disassemble(&code.bytes, Disassembler::X86) };
    let number = |position| lines.binary_search_by_key(&position, |line| line.position).unwrap();
    let instructions = lines.iter().map(|line| {
        let (name, operands) = line.text.split_once(' ').unwrap_or((&line.text, ""));
        let operands = operands.split_terminator(',').map(operand).collect();
        Instruction { name: name.into(), operands, target: line.target.map(number) }
    });
    let mut executable = Executable::new(function, wanted, level, false).unwrap();
    executable.kernels = Kernels::Simulated(Simulation {
        code: instructions.collect(),
        entries: code.entries.into_iter().map(number).collect(),
        group: code.group,
        lanes: if level == SimdLevel::Avx512 { 16 } else { 8 },
    });
    executable
}

fn operand(text: &str) -> Operand {
    let general = |name: &str| GENERAL.iter().position(|known| *known == name).expect(name);
    let hexadecimal = |digits: &str| usize::from_str_radix(digits, 16).unwrap();
    if let Some((size, address)) = text.trim_end_matches(']').split_once(" PTR [") {
        let (base, offset) = address.split_once("+0x").unwrap();
        let (_, words) = [("DWORD", 1), ("YMMWORD", 8), ("ZMMWORD", 16)].into_iter().find(|row| row.0 == size).unwrap();
        Operand::Memory { base: general(base), offset: hexadecimal(offset), words }
    } else if let Some(number) = text.strip_prefix("ymm").or(text.strip_prefix("zmm")) {
        Operand::Vector(number.parse().unwrap())
    } else if let Some(number) = text.strip_prefix('k') {
        Operand::Mask(number.parse().unwrap())
    } else {
        text.strip_prefix("0x")
            .map_or_else(|| Operand::General(general(text)), |hex| Operand::Immediate(hexadecimal(hex)))
    }
}

struct Cpu {
    lanes: usize,
    vectors: [Vector; 32],
    masks: [usize; 8],
    general: [usize; GENERAL.len()],
    is_zero: bool,
}

impl Simulation {
    pub fn group(&self) -> usize {
        self.group
    }

    /// # Safety
    /// As for `Native::run`.
    pub unsafe fn run(&self, kernel: usize, frame: &Frame, vectors: Range<usize>) {
        const JUNK: u32 = 0xbad_f00d;
        let Frame { inputs, outputs, planes, locals, constants } = frame.starting_at(vectors.start);
        let pointers = [inputs, outputs, planes, locals, constants.cast()].map(<*const _>::expose_provenance);
        let mut general = [JUNK as usize; GENERAL.len()];
        general[..5].copy_from_slice(&pointers);
        general[5] = vectors.len() * size_of::<Vector>();
        let mut cpu = Cpu { lanes: self.lanes, vectors: [[JUNK; _]; _], masks: [0xbad; _], general, is_zero: false };
        let mut at = self.entries[kernel];
        loop {
            let Instruction { name, operands, target } = &self.code[at];
            at += 1;
            match (name.as_str(), cpu.is_zero) {
                ("ret", _) => return,
                ("jmp", _) | ("je", true) | ("jne", false) => at = target.unwrap(),
                ("je" | "jne" | "endbr64" | "vzeroupper", _) => {}
                (name, _) => cpu.execute(name, operands),
            }
        }
    }
}

impl Cpu {
    fn memory(&self, base: usize, offset: usize, words: usize) -> *mut [u32] {
        let address = self.general[base] + offset;
        assert!(address.is_multiple_of(words * size_of::<u32>()), "`vmovaps` would fault");
        std::ptr::slice_from_raw_parts_mut(std::ptr::with_exposed_provenance_mut(address), words)
    }

    fn vector(&self, operand: Operand) -> Vector {
        match operand {
            Operand::Vector(number) => self.vectors[number],
            Operand::Immediate(value) => [value as u32; LANES],
            Operand::Memory { base, offset, words } => {
                // SAFETY: the kernel addresses the frame that `run` was given.
                let words = unsafe { &*self.memory(base, offset, words) };
                from_fn(|lane| words.get(lane).copied().unwrap_or(0))
            }
            _ => panic!("{operand:?} is no vector"),
        }
    }

    fn scalar(&self, operand: Operand) -> usize {
        match operand {
            Operand::Mask(number) => self.masks[number],
            Operand::General(number) => self.general[number],
            _ => self.vector(operand)[0] as usize,
        }
    }

    /// A mask or a general register takes the lanes' signs.
    fn set_vector(&mut self, operand: Operand, value: Vector) {
        match operand {
            Operand::Vector(number) => self.vectors[number] = value,
            // SAFETY: the kernel addresses the frame that `run` was given.
            Operand::Memory { base, offset, words } => unsafe {
                (*self.memory(base, offset, words)).copy_from_slice(&value[..self.lanes]);
            },
            _ => self.set_scalar(operand, (0..self.lanes).map(|lane| (value[lane] as usize >> 31) << lane).sum()),
        }
    }

    fn set_scalar(&mut self, operand: Operand, value: usize) {
        match operand {
            Operand::Mask(number) => self.masks[number] = value,
            Operand::General(number) => self.general[number] = value,
            _ => panic!("{operand:?} is no scalar"),
        }
    }

    fn execute(&mut self, name: &str, operands: &[Operand]) {
        let scalar = |index: usize| self.scalar(operands[index]);
        let (result, is_kept) = match name {
            "add" => (scalar(0) + scalar(1), true),
            "sub" => (scalar(0) - scalar(1), true),
            "or" => (scalar(0) | scalar(1), true),
            "test" => (scalar(0) & scalar(1), false),
            "cmp" => (scalar(0) ^ scalar(1), false),
            "kortestw" => (scalar(0) | scalar(1), false),
            "korw" => return self.set_scalar(operands[0], scalar(1) | scalar(2)),
            _ => return self.set_vector(operands[0], self.compute(name, operands)),
        };
        self.is_zero = result == 0;
        if is_kept {
            self.set_scalar(operands[0], result);
        }
    }

    fn compute(&self, name: &str, operands: &[Operand]) -> Vector {
        let all = |holds: bool| if holds { u32::MAX } else { 0 };
        if name == "vpmovm2d" {
            return from_fn(|lane| all(self.scalar(operands[1]) >> lane & 1 == 1));
        }
        let [a, b, c] = [1, 2, 3].map(|index| operands.get(index).map_or([0; LANES], |&operand| self.vector(operand)));
        let words = |rule: &dyn Fn(u32, u32) -> u32| from_fn(|lane| rule(a[lane], b[lane]));
        let signed = |rule: &dyn Fn(i32, i32) -> i32| words(&|a, b| rule(a as i32, b as i32) as u32);
        let of_floats = |rule: &dyn Fn(f32, f32) -> u32| words(&|a, b| rule(f32::from_bits(a), f32::from_bits(b)));
        let floats = |rule: &dyn Fn(f32, f32) -> f32| of_floats(&|a, b| rule(a, b).to_bits());
        let integer = |whole: f32| if whole.abs() < 2147483648.0 { whole as i32 as u32 } else { 1 << 31 };
        match name {
            "vmovaps" | "vmovmskps" | "vpmovd2m" => a,
            "vbroadcastss" => [a[0]; LANES],
            "vmovsldup" => from_fn(|lane| a[lane / 2 * 2]),
            "vmovshdup" => from_fn(|lane| a[lane / 2 * 2 + 1]),
            // Two bits choose each quadword from its own 256 bits.
            "vpermq" => from_fn(|lane| a[lane / 8 * 8 + (b[0] as usize >> (lane % 8 / 2 * 2) & 3) * 2 + lane % 2]),
            "vblendvps" => from_fn(|lane| if c[lane] >> 31 == 1 { b[lane] } else { a[lane] }),
            "vpternlogd" => from_fn(|lane| {
                let inputs = [self.vector(operands[0])[lane], a[lane], b[lane]];
                let row = |bit: u32| inputs.iter().fold(0, |row, input| row << 1 | input >> bit & 1);
                (0..32).map(|bit| (c[0] >> row(bit) & 1) << bit).sum()
            }),
            "vaddps" => floats(&|a, b| a + b),
            "vsubps" => floats(&|a, b| a - b),
            "vmulps" => floats(&|a, b| a * b),
            "vdivps" => floats(&|a, b| a / b),
            "vminps" => floats(&|a, b| if a < b { a } else { b }),
            "vmaxps" => floats(&|a, b| if a > b { a } else { b }),
            "vsqrtps" => floats(&|a, _| a.sqrt()),
            "vroundps" | "vrndscaleps" if b[0] == 9 => floats(&|a, _| a.floor()),
            "vcmplt_oqps" => of_floats(&|a, b| all(a < b)),
            "vcmple_oqps" => of_floats(&|a, b| all(a <= b)),
            "vcmpeqps" => of_floats(&|a, b| all(a == b)),
            "vcvttps2dq" => of_floats(&|a, _| integer(a.trunc())),
            "vcvtps2dq" => of_floats(&|a, _| integer(a.round_ties_even())),
            "vcvtdq2ps" => words(&|a, _| (a as i32 as f32).to_bits()),
            "vpaddd" => words(&u32::wrapping_add),
            "vpsubd" => words(&u32::wrapping_sub),
            "vpmulld" => words(&u32::wrapping_mul),
            "vpminud" => words(&u32::min),
            "vpminsd" => signed(&i32::min),
            "vpmaxsd" => signed(&i32::max),
            "vpcmpeqd" => words(&|a, b| all(a == b)),
            "vpcmpgtd" => signed(&|a, b| -i32::from(a > b)),
            "vpand" | "vpandd" => words(&|a, b| a & b),
            "vpandn" | "vpandnd" => words(&|a, b| !a & b),
            "vpor" | "vpord" => words(&|a, b| a | b),
            "vpxor" | "vpxord" => words(&|a, b| a ^ b),
            "vpsllvd" | "vpslld" => words(&u32::unbounded_shl),
            "vpsrlvd" | "vpsrld" => words(&u32::unbounded_shr),
            "vpsravd" | "vpsrad" => signed(&|a, b| a.unbounded_shr(b as u32)),
            _ => panic!("{name} is not simulated"),
        }
    }
}
