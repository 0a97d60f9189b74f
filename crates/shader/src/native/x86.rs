//! AVX2 and AVX-512. Most instructions differ only in their prefix: VEX for 256 bits, EVEX for 512.
//!
//! Masks are vectors on both. On AVX-512, `k1` carries a comparison to its vector, and `k2` collects lanes.

use super::machine::{Jump, Machine, Register, Source};
use crate::ir::Op;
use crate::plan::{Address, Space};

pub type Avx2 = X86<8>;
pub type Avx512 = X86<16>;

#[derive(Default)]
pub struct X86<const LANES: usize> {
    code: Vec<u8>,
}

/// The legacy prefix that an opcode implies, by its code in VEX and EVEX.
#[derive(Clone, Copy)]
enum Prefix {
    None,
    X66,
    XF3,
}

/// The bytes that lead to an opcode's table, by their code in VEX and EVEX.
#[derive(Clone, Copy, PartialEq)]
enum Map {
    X0F = 1,
    X0F38,
    X0F3A,
}

#[derive(Clone, Copy)]
struct Opcode {
    prefix: Prefix,
    map: Map,
    byte: u8,
    /// The bit W.
    is_wide: bool,
    immediate: Option<u8>,
}

const fn opcode(prefix: Prefix, map: Map, byte: u8) -> Opcode {
    Opcode { prefix, map, byte, is_wide: false, immediate: None }
}

const fn float(byte: u8) -> Opcode {
    opcode(Prefix::None, Map::X0F, byte)
}

const fn integer(map: Map, byte: u8) -> Opcode {
    opcode(Prefix::X66, map, byte)
}

impl Opcode {
    const fn with(self, immediate: u8) -> Self {
        Self { immediate: Some(immediate), ..self }
    }
}

const VMOVAPS_LOAD: Opcode = float(0x28);
const VMOVAPS_STORE: Opcode = float(0x29);
const VMOVMSKPS: Opcode = float(0x50);
const VCMPPS: Opcode = float(0xc2);
const VBROADCASTSS: Opcode = integer(Map::X0F38, 0x18);
const VPERMQ: Opcode = Opcode { is_wide: true, ..integer(Map::X0F3A, 0x00) };
const VPTERNLOGD: Opcode = integer(Map::X0F3A, 0x25);
const VBLENDVPS: Opcode = integer(Map::X0F3A, 0x4a);
const SHIFT_BY_IMMEDIATE: Opcode = integer(Map::X0F, 0x72);
const VPMOVM2D: Opcode = opcode(Prefix::XF3, Map::X0F38, 0x38);
const VPMOVD2M: Opcode = opcode(Prefix::XF3, Map::X0F38, 0x39);
const KORW: Opcode = float(0x45);

/// The operands of `vpternlogd` as truth tables. A formula of them is the instruction's immediate.
const TERNARY: [u8; 3] = [0xf0, 0xcc, 0xaa];

/// For an instruction with no operand in the field `vvvv`.
const UNUSED: Register = 0;
const K1: Register = 1;
const K2: Register = 2;
const EAX: Register = 0;
const R10D: Register = 10;

fn opcode_of(op: Op) -> Opcode {
    use Map::*;
    match op {
        Op::FloatAdd => float(0x58),
        Op::FloatSub => float(0x5c),
        Op::FloatMul => float(0x59),
        Op::FloatDiv => float(0x5e),
        Op::FloatMin => float(0x5d),
        Op::FloatMax => float(0x5f),
        Op::FloatLess => VCMPPS.with(0x11),
        Op::FloatLessEqual => VCMPPS.with(0x12),
        Op::FloatEqual => VCMPPS.with(0x00),
        Op::Sqrt => float(0x51),
        Op::Floor => integer(X0F3A, 0x08).with(0x09),
        Op::TruncateToInt => opcode(Prefix::XF3, X0F, 0x5b),
        Op::RoundToInt => integer(X0F, 0x5b),
        Op::IntToFloat => float(0x5b),
        Op::FirstColumn => opcode(Prefix::XF3, X0F, 0x12),
        Op::SecondColumn => opcode(Prefix::XF3, X0F, 0x16),
        Op::FirstRow => VPERMQ.with(0b01_00_01_00),
        Op::SecondRow => VPERMQ.with(0b11_10_11_10),
        Op::Add => integer(X0F, 0xfe),
        Op::Sub => integer(X0F, 0xfa),
        Op::Mul => integer(X0F38, 0x40),
        Op::Min => integer(X0F38, 0x39),
        Op::Max => integer(X0F38, 0x3d),
        Op::MinUnsigned => integer(X0F38, 0x3b),
        Op::Equal => integer(X0F, 0x76),
        Op::Greater => integer(X0F, 0x66),
        Op::And => integer(X0F, 0xdb),
        Op::AndNot => integer(X0F, 0xdf),
        Op::Or => integer(X0F, 0xeb),
        Op::Xor => integer(X0F, 0xef),
        Op::ShiftLeft => integer(X0F38, 0x47),
        Op::ShiftRight => integer(X0F38, 0x45),
        Op::ShiftRightSigned => integer(X0F38, 0x46),
        Op::Copy => VMOVAPS_LOAD,
        Op::Canonical | Op::Select => unreachable!("{op:?} is no single instruction"),
    }
}

/// The first five arguments: rdi, rsi, rdx, rcx and r8. None needs a SIB byte.
fn base(space: Space) -> u8 {
    match space {
        Space::Inputs => 7,
        Space::Outputs => 6,
        Space::Planes => 2,
        Space::Locals => 1,
        Space::Constants => 8,
    }
}

fn number(operand: Source) -> u8 {
    match operand {
        Source::Register(register) => register as u8,
        Source::Memory(address) => base(address.space),
    }
}

/// The prefixes hold the high bits of registers' numbers inverted.
fn inverted_bit(number: u8, bit: u8) -> u8 {
    !number >> bit & 1
}

impl<const LANES: usize> X86<LANES> {
    const IS_AVX512: bool = LANES == 16;

    /// The operands go into the fields `reg`, `vvvv` and `r/m`.
    fn vector(&mut self, opcode: Opcode, reg: Register, vvvv: Register, rm: Source) {
        if Self::IS_AVX512 {
            self.evex(opcode, reg as u8, vvvv as u8, rm)
        } else {
            self.vex(opcode, reg as u8, vvvv as u8, rm)
        }
    }

    fn vex(&mut self, opcode: Opcode, reg: u8, vvvv: u8, rm: Source) {
        const LENGTH_256: u8 = 1 << 2;
        let (r, b) = (inverted_bit(reg, 3), inverted_bit(number(rm), 3));
        let last = (!vvvv & 15) << 3 | LENGTH_256 | opcode.prefix as u8;
        if b == 1 && opcode.map == Map::X0F && !opcode.is_wide {
            self.code.extend([0xc5, r << 7 | last]);
        } else {
            self.code.extend([0xc4, r << 7 | 1 << 6 | b << 5 | opcode.map as u8, u8::from(opcode.is_wide) << 7 | last]);
        }
        self.operands(opcode, reg, rm, 1);
    }

    fn evex(&mut self, opcode: Opcode, reg: u8, vvvv: u8, rm: Source) {
        const LENGTH_512: u8 = 1 << 6;
        let [r, high_r] = [3, 4].map(|bit| inverted_bit(reg, bit));
        let [b, x] = [3, 4].map(|bit| inverted_bit(number(rm), bit));
        self.code.extend([
            0x62,
            r << 7 | x << 6 | b << 5 | high_r << 4 | opcode.map as u8,
            u8::from(opcode.is_wide) << 7 | (!vvvv & 15) << 3 | 1 << 2 | opcode.prefix as u8,
            LENGTH_512 | inverted_bit(vvvv, 4) << 3,
        ]);
        let is_scalar = matches!(rm, Source::Memory(Address { space: Space::Constants, .. }));
        self.operands(opcode, reg, rm, size_of::<u32>() * if is_scalar { 1 } else { LANES });
    }

    /// All that follows the prefix. A short displacement counts in `unit`s.
    fn operands(&mut self, opcode: Opcode, reg: u8, rm: Source, unit: usize) {
        let fields = (reg & 7) << 3 | number(rm) & 7;
        self.code.push(opcode.byte);
        match rm {
            Source::Register(_) => self.code.push(0xc0 | fields),
            Source::Memory(Address { offset, .. }) if offset.is_multiple_of(unit) && offset / unit < 128 => {
                self.code.extend([0x40 | fields, (offset / unit) as u8]);
            }
            Source::Memory(Address { offset, .. }) => {
                self.code.push(0x80 | fields);
                self.word(offset);
            }
        }
        self.code.extend(opcode.immediate);
    }

    fn word(&mut self, value: usize) {
        self.code.extend(i32::try_from(value).expect("the limits keep a frame below 2 GiB").to_le_bytes());
    }

    fn jump_by(&mut self, opcode: &[u8]) -> Jump {
        self.code.extend(opcode);
        self.word(0);
        Jump(self.code.len())
    }
}

const JZ: [u8; 2] = [0x0f, 0x84];
const JNZ: [u8; 2] = [0x0f, 0x85];

impl<const LANES: usize> Machine for X86<LANES> {
    const LANES: usize = LANES;
    const REGISTERS: usize = if Self::IS_AVX512 { 32 } else { 16 };
    const READS_MEMORY: bool = true;

    fn code(&mut self) -> &mut Vec<u8> {
        &mut self.code
    }

    fn enter(&mut self) {
        const ENDBR64: [u8; 4] = [0xf3, 0x0f, 0x1e, 0xfa];
        self.code.extend(ENDBR64);
    }

    fn advance(&mut self, bytes: usize) -> Jump {
        const SUB_FROM_R9: [u8; 3] = [0x49, 0x81, 0xe9];
        let add_to = |space| [0x48, 0x81, 0xc0 | base(space)];
        for instruction in [add_to(Space::Inputs), add_to(Space::Outputs), add_to(Space::Planes), SUB_FROM_R9] {
            self.code.extend(instruction);
            self.word(bytes);
        }
        self.jump_by(&JNZ)
    }

    fn leave(&mut self) {
        const VZEROUPPER: [u8; 3] = [0xc5, 0xf8, 0x77];
        const RET: u8 = 0xc3;
        self.code.extend(VZEROUPPER);
        self.code.push(RET);
    }

    fn load(&mut self, to: Register, from: Address) {
        let opcode = if from.space == Space::Constants { VBROADCASTSS } else { VMOVAPS_LOAD };
        self.vector(opcode, to, UNUSED, Source::Memory(from));
    }

    fn store(&mut self, to: Address, from: Register) {
        self.vector(VMOVAPS_STORE, from, UNUSED, Source::Memory(to));
    }

    fn unary(&mut self, op: Op, to: Register, a: Source) {
        self.vector(opcode_of(op), to, UNUSED, a);
    }

    fn binary(&mut self, op: Op, to: Register, a: Register, b: Source) {
        let compares = matches!(op, Op::FloatLess | Op::FloatLessEqual | Op::FloatEqual | Op::Equal | Op::Greater);
        if Self::IS_AVX512 && compares {
            self.vector(opcode_of(op), K1, a, b);
            self.vector(VPMOVM2D, to, UNUSED, Source::Register(K1));
        } else {
            self.vector(opcode_of(op), to, a, b);
        }
    }

    fn shift(&mut self, op: Op, to: Register, a: Register, count: u8) {
        let kind = match op {
            Op::ShiftRight => 2,
            Op::ShiftRightSigned => 4,
            _ => 6,
        };
        self.vector(SHIFT_BY_IMMEDIATE.with(count), kind, to, Source::Register(a));
    }

    fn select(&mut self, to: Register, mask: Register, yes: Source, no: Register) {
        if !Self::IS_AVX512 {
            return self.vector(VBLENDVPS.with((mask as u8) << 4), to, no, yes);
        }
        let choose = |mask: u8, yes: u8, no: u8| VPTERNLOGD.with(mask & yes | !mask & no);
        let [first, second, third] = TERNARY;
        match yes {
            Source::Register(yes) if yes == to => {
                self.vector(choose(second, first, third), to, mask, Source::Register(no))
            }
            _ if no == to => self.vector(choose(second, third, first), to, mask, yes),
            _ => {
                self.copy(to, mask);
                self.vector(choose(first, third, second), to, no, yes);
            }
        }
    }

    fn collect(&mut self, mask: Register, is_first: bool) {
        const OR_R10D_INTO_EAX: [u8; 3] = [0x44, 0x09, 0xd0];
        let (opcode, all, latest) = if Self::IS_AVX512 { (VPMOVD2M, K2, K1) } else { (VMOVMSKPS, EAX, R10D) };
        self.vector(opcode, if is_first { all } else { latest }, UNUSED, Source::Register(mask));
        match (is_first, Self::IS_AVX512) {
            (true, _) => {}
            (false, true) => self.vex(KORW, all as u8, all as u8, Source::Register(latest)),
            (false, false) => self.code.extend(OR_R10D_INTO_EAX),
        }
    }

    fn jump_if_none_collected(&mut self) -> Jump {
        const KORTESTW_K2: &[u8] = &[0xc5, 0xf8, 0x98, 0xd2];
        const TEST_EAX: &[u8] = &[0x85, 0xc0];
        self.code.extend(if Self::IS_AVX512 { KORTESTW_K2 } else { TEST_EAX });
        self.jump_by(&JZ)
    }

    fn jump_if_zero(&mut self, constant: Address) -> Jump {
        const CMP_AT_R8: [u8; 3] = [0x41, 0x83, 0xb8];
        self.code.extend(CMP_AT_R8);
        self.word(constant.offset);
        self.code.push(0);
        self.jump_by(&JZ)
    }

    fn jump(&mut self) -> Jump {
        self.jump_by(&[0xe9])
    }

    fn aim(&mut self, Jump(end): Jump, target: usize) {
        self.code[end - 4..end].copy_from_slice(&(target.wrapping_sub(end) as i32).to_le_bytes());
    }
}
