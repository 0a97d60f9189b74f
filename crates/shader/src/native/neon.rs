//! NEON. Where it treats NaN or overflow differently from x86, a few more instructions give x86's bits.

use super::machine::{Jump, Machine, Register, Source};
use crate::ir::Op;
use crate::plan::{Address, Space};

#[derive(Default)]
pub struct Neon {
    code: Vec<u8>,
}

/// Two vector registers are kept for sequences of instructions.
const SPARE: Register = 30;
const MASK: Register = 31;
/// The general registers: after the five spaces, the bytes that are left; one for addresses and tests; the stack.
const X_LEFT: usize = 5;
const X_SPARE: usize = 9;
const SP: usize = 31;

// Instructions on four words, with their register fields empty.
const FCMGT: u32 = 0x6ea0_e400;
const FCMGE: u32 = 0x6e20_e400;
const ORR: u32 = 0x4ea0_1c00;
const BSL: u32 = 0x6e60_1c00;
const BIT: u32 = 0x6ea0_1c00;
const BIF: u32 = 0x6ee0_1c00;
const NEG: u32 = 0x6ea0_b800;
const USHL: u32 = 0x6ea0_4400;
const UMAXP: u32 = 0x6ea0_a400;
const SHL: u32 = 0x4f00_5400;
const USHR: u32 = 0x6f00_0400;
const SSHR: u32 = 0x4f00_0400;
/// Sets the top byte of each word.
const MOVI_TOP: u32 = 0x4f00_6400;

const LDR_Q: u32 = 0x3dc0_0000;
const STR_Q: u32 = 0x3d80_0000;
const LD1R: u32 = 0x4d40_c800;
const LDR_W: u32 = 0xb940_0000;
const LDP_D: u32 = 0x6d40_0000;
const STP_D: u32 = 0x6d00_0000;
const FMOV_TO_X: u32 = 0x9e66_0000;
const ADD: u32 = 0x8b00_0000;
const ADD_IMMEDIATE: u32 = 0x9100_0000;
const SUB_IMMEDIATE: u32 = 0xd100_0000;
/// In an addition, it multiplies the immediate by `IMMEDIATES`.
const SHIFTED: u32 = 1 << 22;
const MOVZ: u32 = 0xd280_0000;
const MOVK_HIGH: u32 = 0xf2a0_0000;
const CBZ: u32 = 0xb400_0000;
const CBNZ: u32 = 0xb500_0000;
const B: u32 = 0x1400_0000;
const RET: u32 = 0xd65f_03c0;

/// How many values the immediate of an addition, a load or a store has.
const IMMEDIATES: usize = 1 << 12;
const REGISTER_BYTES: usize = 16;
/// The callee saves the low halves of v8 to v15.
const SAVED_BYTES: usize = 8 * 8;

fn instruction_of(op: Op) -> u32 {
    match op {
        Op::FloatAdd => 0x4e20_d400,
        Op::FloatSub => 0x4ea0_d400,
        Op::FloatMul => 0x6e20_dc00,
        Op::FloatDiv => 0x6e20_fc00,
        Op::FloatLess => FCMGT,
        Op::FloatLessEqual => FCMGE,
        Op::FloatEqual => 0x4e20_e400,
        Op::Sqrt => 0x6ea1_f800,
        Op::Floor => 0x4e21_9800,
        Op::TruncateToInt => 0x4ea1_b800,
        Op::RoundToInt => 0x4e21_a800,
        Op::IntToFloat => 0x4e21_d800,
        Op::FirstColumn => 0x4e80_2800,
        Op::SecondColumn => 0x4e80_6800,
        Op::Add => 0x4ea0_8400,
        Op::Sub => 0x6ea0_8400,
        Op::Mul => 0x4ea0_9c00,
        Op::Min => 0x4ea0_6c00,
        Op::Max => 0x4ea0_6400,
        Op::MinUnsigned => 0x6ea0_6c00,
        Op::Equal => 0x6ea0_8c00,
        Op::Greater => 0x4ea0_3400,
        Op::And => 0x4e20_1c00,
        Op::AndNot => 0x4e60_1c00,
        Op::Or | Op::Copy => ORR,
        Op::Xor => 0x6e20_1c00,
        Op::ShiftLeft | Op::ShiftRight => USHL,
        Op::ShiftRightSigned => 0x4ea0_4400,
        Op::FloatMin | Op::FloatMax | Op::Canonical | Op::FirstRow | Op::SecondRow | Op::Select => {
            unreachable!("{op:?} is no single instruction")
        }
    }
}

fn register(source: Source) -> Register {
    let Source::Register(register) = source else { unreachable!("NEON computes only in registers") };
    register
}

/// The spaces are the first five arguments.
fn base(space: Space) -> usize {
    space as usize
}

impl Neon {
    fn push(&mut self, instruction: u32) {
        self.code.extend(instruction.to_le_bytes());
    }

    /// Fills the fields Rd, Rn and Rm.
    fn three(&mut self, instruction: u32, d: usize, n: usize, m: usize) {
        self.push(instruction | (m << 16 | n << 5 | d) as u32);
    }

    fn two(&mut self, instruction: u32, d: usize, n: usize) {
        self.three(instruction, d, n, 0);
    }

    fn with_immediate(&mut self, instruction: u32, d: usize, n: usize, immediate: usize) {
        self.two(instruction | (immediate as u32) << 10, d, n);
    }

    /// Each word becomes this one, whose low three bytes are zero.
    fn splat(&mut self, to: Register, word: u32) {
        let byte = (word >> 24) as usize;
        self.three(MOVI_TOP, to, byte & 31, byte >> 5);
    }

    /// A general register that holds the address.
    fn pointer(&mut self, Address { space, offset }: Address) -> usize {
        let mut pointer = base(space);
        if offset >= IMMEDIATES * IMMEDIATES {
            self.two(MOVZ, X_SPARE, offset & 0xffff);
            self.two(MOVK_HIGH, X_SPARE, offset >> 16);
            self.three(ADD, X_SPARE, pointer, X_SPARE);
            return X_SPARE;
        }
        for (instruction, part) in
            [(ADD_IMMEDIATE | SHIFTED, offset / IMMEDIATES), (ADD_IMMEDIATE, offset % IMMEDIATES)]
        {
            if part != 0 {
                self.with_immediate(instruction, X_SPARE, pointer, part);
                pointer = X_SPARE;
            }
        }
        pointer
    }

    /// A load or a store of this many bytes.
    fn access(&mut self, instruction: u32, bytes: usize, register: usize, address: Address) {
        let near = address.offset % (IMMEDIATES * bytes);
        let pointer = self.pointer(Address { offset: address.offset - near, ..address });
        self.with_immediate(instruction, register, pointer, near / bytes);
    }

    fn access_saved(&mut self, instruction: u32) {
        for pair in 0..4 {
            let (first, eighths) = (8 + 2 * pair, 2 * pair as u32);
            self.with_immediate(instruction | eighths << 15, first, SP, first + 1);
        }
    }

    /// A conditional branch reaches only a mebibyte, so the opposite test steps over a plain one.
    fn jump_unless(&mut self, test: u32, tested: usize) -> Jump {
        const INSTRUCTIONS_AHEAD: usize = 2;
        self.two(test, tested, INSTRUCTIONS_AHEAD);
        self.jump()
    }
}

impl Machine for Neon {
    const LANES: usize = 4;
    const REGISTERS: usize = 30;
    const READS_MEMORY: bool = false;

    fn code(&mut self) -> &mut Vec<u8> {
        &mut self.code
    }

    fn enter(&mut self) {
        self.with_immediate(SUB_IMMEDIATE, SP, SP, SAVED_BYTES);
        self.access_saved(STP_D);
    }

    fn advance(&mut self, bytes: usize) -> Jump {
        for pointer in [Space::Inputs, Space::Outputs, Space::Planes].map(base) {
            self.with_immediate(ADD_IMMEDIATE, pointer, pointer, bytes);
        }
        self.with_immediate(SUB_IMMEDIATE, X_LEFT, X_LEFT, bytes);
        self.jump_unless(CBZ, X_LEFT)
    }

    fn leave(&mut self) {
        self.access_saved(LDP_D);
        self.with_immediate(ADD_IMMEDIATE, SP, SP, SAVED_BYTES);
        self.push(RET);
    }

    fn load(&mut self, to: Register, from: Address) {
        if from.space == Space::Constants {
            let pointer = self.pointer(from);
            self.two(LD1R, to, pointer);
        } else {
            self.access(LDR_Q, REGISTER_BYTES, to, from);
        }
    }

    fn store(&mut self, to: Address, from: Register) {
        self.access(STR_Q, REGISTER_BYTES, from, to);
    }

    fn unary(&mut self, op: Op, to: Register, a: Source) {
        let (instruction, a) = (instruction_of(op), register(a));
        match op {
            Op::Copy | Op::FirstColumn | Op::SecondColumn => self.three(instruction, to, a, a),
            // NEON saturates, and gives zero for NaN.
            Op::TruncateToInt | Op::RoundToInt => {
                self.splat(SPARE, (-(i32::MIN as f32)).to_bits());
                self.three(FCMGT, MASK, SPARE, a);
                self.two(instruction, to, a);
                self.splat(SPARE, i32::MIN as u32);
                self.three(BIF, to, SPARE, MASK);
            }
            _ => self.two(instruction, to, a),
        }
    }

    fn binary(&mut self, op: Op, to: Register, a: Register, b: Source) {
        let second = register(b);
        match op {
            Op::FloatMin | Op::FloatMax => {
                let (greater, less) = if op == Op::FloatMin { (second, a) } else { (a, second) };
                let mask = if to == a || to == second { MASK } else { to };
                self.three(FCMGT, mask, greater, less);
                self.select(to, mask, Source::Register(a), second);
            }
            Op::FloatLess | Op::FloatLessEqual | Op::AndNot => self.three(instruction_of(op), to, second, a),
            Op::ShiftRight | Op::ShiftRightSigned => {
                self.two(NEG, SPARE, second);
                self.three(instruction_of(op), to, a, SPARE);
            }
            _ => self.three(instruction_of(op), to, a, second),
        }
    }

    fn shift(&mut self, op: Op, to: Register, a: Register, count: u8) {
        let (instruction, field) = match op {
            Op::ShiftRight => (USHR, 64 - count),
            Op::ShiftRightSigned => (SSHR, 64 - count),
            _ => (SHL, 32 + count),
        };
        self.three(instruction, to, a, field.into());
    }

    fn select(&mut self, to: Register, mask: Register, yes: Source, no: Register) {
        let yes = register(yes);
        if to == no {
            self.three(BIT, to, yes, mask);
        } else if to == yes {
            self.three(BIF, to, no, mask);
        } else {
            self.copy(to, mask);
            self.three(BSL, to, yes, no);
        }
    }

    fn collect(&mut self, mask: Register, is_first: bool) {
        self.three(ORR, MASK, if is_first { mask } else { MASK }, mask);
    }

    fn jump_if_none_collected(&mut self) -> Jump {
        self.three(UMAXP, MASK, MASK, MASK);
        self.two(FMOV_TO_X, X_SPARE, MASK);
        self.jump_unless(CBNZ, X_SPARE)
    }

    fn jump_if_zero(&mut self, constant: Address) -> Jump {
        self.access(LDR_W, size_of::<u32>(), X_SPARE, constant);
        self.jump_unless(CBNZ, X_SPARE)
    }

    fn jump(&mut self) -> Jump {
        self.push(B);
        Jump(self.code.len())
    }

    fn aim(&mut self, Jump(end): Jump, target: usize) {
        const DISTANCE: u32 = (1 << 26) - 1;
        let at = end - size_of::<u32>();
        let instructions = (target.wrapping_sub(at) as i32 >> 2) as u32;
        self.code[at..end].copy_from_slice(&(B | instructions & DISTANCE).to_le_bytes());
    }
}
