//! Every instruction that a machine writes, as GNU's disassembler reads it.

use super::machine::{Machine, Register, Source};
use super::neon::Neon;
use super::x86::X86;
use crate::ir::Op::{self, *};
use crate::plan::{Address, Space};
use crate::tests::{Disassembler, disassemble};

const PLANE_SPACES: [Space; 4] = [Space::Inputs, Space::Outputs, Space::Planes, Space::Locals];

/// A machine's code, and what it should say. A jump's target is left out.
#[derive(Default)]
struct Listing<M> {
    machine: M,
    expected: Vec<String>,
}

impl<M: Machine> Listing<M> {
    /// `text` holds instructions between semicolons.
    fn expect(&mut self, write: impl FnOnce(&mut M), text: impl AsRef<str>) {
        write(&mut self.machine);
        self.expected.extend(text.as_ref().split("; ").filter(|line| !line.is_empty()).map(String::from));
    }

    fn check(mut self, disassembler: Disassembler) {
        let found = disassemble(self.machine.code(), disassembler);
        for (found, expected) in found.iter().zip(&self.expected) {
            assert_eq!(&found.text, expected);
        }
        assert_eq!(found.len(), self.expected.len());
    }

    /// Each register in each field, and each way in which two or all of them can be the same.
    fn triples() -> impl Iterator<Item = [Register; 3]> {
        (0..M::REGISTERS).flat_map(|a| {
            let (b, c) = ((a + 5) % M::REGISTERS, (a + 11) % M::REGISTERS);
            [[a, b, c], [a, a, c], [a, b, a], [a, b, b], [a, a, a]]
        })
    }
}

fn x86_name(op: Op, is_avx512: bool) -> (String, &'static str) {
    let words = if is_avx512 { "d" } else { "" };
    let name = match op {
        And | AndNot | Or | Xor => {
            let stem = [(And, "and"), (AndNot, "andn"), (Or, "or"), (Xor, "xor")].into_iter().find(|row| row.0 == op);
            return (format!("vp{}{words}", stem.unwrap().1), "");
        }
        Floor => return (if is_avx512 { "vrndscaleps" } else { "vroundps" }.into(), ",0x9"),
        FirstRow => return ("vpermq".into(), ",0x44"),
        SecondRow => return ("vpermq".into(), ",0xee"),
        FloatAdd => "vaddps",
        FloatSub => "vsubps",
        FloatMul => "vmulps",
        FloatDiv => "vdivps",
        FloatMin => "vminps",
        FloatMax => "vmaxps",
        FloatLess => "vcmplt_oqps",
        FloatLessEqual => "vcmple_oqps",
        FloatEqual => "vcmpeqps",
        Sqrt => "vsqrtps",
        TruncateToInt => "vcvttps2dq",
        RoundToInt => "vcvtps2dq",
        IntToFloat => "vcvtdq2ps",
        FirstColumn => "vmovsldup",
        SecondColumn => "vmovshdup",
        Add => "vpaddd",
        Sub => "vpsubd",
        Mul => "vpmulld",
        Min => "vpminsd",
        Max => "vpmaxsd",
        MinUnsigned => "vpminud",
        Equal => "vpcmpeqd",
        Greater => "vpcmpgtd",
        ShiftLeft => "vpsllvd",
        ShiftRight => "vpsrlvd",
        ShiftRightSigned => "vpsravd",
        Copy => "vmovaps",
        Canonical | Select => unreachable!(),
    };
    (name.into(), "")
}

fn check_x86<const LANES: usize>() {
    let is_avx512 = LANES == 16;
    let (kind, size) = if is_avx512 { ("zmm", "ZMMWORD") } else { ("ymm", "YMMWORD") };
    let v = |register: Register| format!("{kind}{register}");
    let text = |source| match source {
        Source::Register(register) => v(register),
        Source::Memory(Address { space: Space::Constants, offset }) => format!("DWORD PTR [r8+{offset:#x}]"),
        Source::Memory(Address { space, offset }) => {
            format!("{size} PTR [{}+{offset:#x}]", ["rdi", "rsi", "rdx", "rcx"][space as usize])
        }
    };
    let mut listing = Listing::<X86<LANES>>::default();
    listing.expect(|m| m.enter(), "endbr64");
    for (turn, [to, a, b]) in Listing::<X86<LANES>>::triples().enumerate() {
        let steps = [0, 1, 2, 127, 128, 129, 1 << 20][turn % 7];
        let address = Address { space: PLANE_SPACES[turn % 4], offset: 64 * steps };
        let constant = Address { space: Space::Constants, offset: 4 * steps };
        let (to_text, a_text) = (v(to), v(a));
        for source in [Source::Register(b), Source::Memory(address)] {
            let last = text(source);
            for op in Op::ALL.into_iter().filter(|op| !matches!(op, Canonical | Select)) {
                let (name, immediate) = x86_name(op, is_avx512);
                if op.arity() == 1 {
                    listing.expect(|m| m.unary(op, to, source), format!("{name} {to_text},{last}{immediate}"));
                } else if is_avx512 && name.contains("cmp") {
                    listing.expect(
                        |m| m.binary(op, to, a, source),
                        format!("{name} k1,{a_text},{last}; vpmovm2d {to_text},k1"),
                    );
                } else {
                    listing.expect(|m| m.binary(op, to, a, source), format!("{name} {to_text},{a_text},{last}"));
                }
            }
            let (mask, no) = (a, (turn * 7) % X86::<LANES>::REGISTERS);
            let expected = match source {
                _ if !is_avx512 => format!("vblendvps {to_text},{},{last},{a_text}", v(no)),
                Source::Register(yes) if yes == to => format!("vpternlogd {to_text},{a_text},{},0xe2", v(no)),
                _ if no == to => format!("vpternlogd {to_text},{a_text},{last},0xb8"),
                _ if mask == to => format!("vpternlogd {to_text},{},{last},0xac", v(no)),
                _ => format!("vmovaps {to_text},{a_text}; vpternlogd {to_text},{},{last},0xac", v(no)),
            };
            listing.expect(|m| m.select(to, mask, source, no), expected);
        }
        for (op, name) in [(ShiftLeft, "vpslld"), (ShiftRight, "vpsrld"), (ShiftRightSigned, "vpsrad")] {
            let count = 1 + turn as u8 % 31;
            listing.expect(|m| m.shift(op, to, a, count), format!("{name} {to_text},{a_text},{count:#x}"));
        }
        let [memory, word] = [address, constant].map(|address| text(Source::Memory(address)));
        listing.expect(|m| m.load(to, address), format!("vmovaps {to_text},{memory}"));
        listing.expect(|m| m.load(to, constant), format!("vbroadcastss {to_text},{word}"));
        listing.expect(|m| m.store(address, to), format!("vmovaps {memory},{to_text}"));
        listing.expect(|m| _ = m.jump_if_zero(constant), format!("cmp {word},0x0; je"));
        let collect = |m: &mut X86<LANES>| {
            m.collect(to, true);
            m.collect(a, false);
            _ = m.jump_if_none_collected();
        };
        let avx512 = format!("vpmovd2m k2,{to_text}; vpmovd2m k1,{a_text}; korw k2,k2,k1; kortestw k2,k2; je");
        let avx2 = format!("vmovmskps eax,{to_text}; vmovmskps r10d,{a_text}; or eax,r10d; test eax,eax; je");
        listing.expect(collect, if is_avx512 { avx512 } else { avx2 });
    }
    listing.expect(|m| _ = m.jump(), "jmp");
    listing.expect(|m| _ = m.advance(256), "add rdi,0x100; add rsi,0x100; add rdx,0x100; sub r9,0x100; jne");
    listing.expect(|m| m.leave(), "vzeroupper; ret");
    listing.check(Disassembler::X86);
}

#[test]
#[ignore = "needs objdump; part of `cargo xtask release-check`"]
fn avx2_and_avx512_disassemble_as_meant() {
    check_x86::<8>();
    check_x86::<16>();
}

/// With `D`, `A` and `B` for the registers as four words, and `d`, `a` and `b` for them as bytes.
fn neon_text(op: Op, is_in_place: [bool; 2]) -> String {
    let convert = |name| {
        format!(
            "movi v30.4s, #0x4f, lsl #24; fcmgt v31.4s, v30.4s, {{A}}; {name} {{D}}, {{A}}; movi v30.4s, #0x80, lsl #24; bif {{d}}, v30.16b, v31.16b"
        )
    };
    let limit = |order| match is_in_place {
        [_, true] => format!("fcmgt v31.4s, {order}; bit {{d}}, {{a}}, v31.16b"),
        [true, _] => format!("fcmgt v31.4s, {order}; bif {{d}}, {{b}}, v31.16b"),
        _ => format!("fcmgt {{D}}, {order}; bsl {{d}}, {{a}}, {{b}}"),
    };
    let text = match op {
        TruncateToInt => return convert("fcvtzs"),
        RoundToInt => return convert("fcvtns"),
        FloatMin => return limit("{B}, {A}"),
        FloatMax => return limit("{A}, {B}"),
        FloatAdd => "fadd {D}, {A}, {B}",
        FloatSub => "fsub {D}, {A}, {B}",
        FloatMul => "fmul {D}, {A}, {B}",
        FloatDiv => "fdiv {D}, {A}, {B}",
        FloatLess => "fcmgt {D}, {B}, {A}",
        FloatLessEqual => "fcmge {D}, {B}, {A}",
        FloatEqual => "fcmeq {D}, {A}, {B}",
        Sqrt => "fsqrt {D}, {A}",
        Floor => "frintm {D}, {A}",
        IntToFloat => "scvtf {D}, {A}",
        FirstColumn => "trn1 {D}, {A}, {A}",
        SecondColumn => "trn2 {D}, {A}, {A}",
        Add => "add {D}, {A}, {B}",
        Sub => "sub {D}, {A}, {B}",
        Mul => "mul {D}, {A}, {B}",
        Min => "smin {D}, {A}, {B}",
        Max => "smax {D}, {A}, {B}",
        MinUnsigned => "umin {D}, {A}, {B}",
        Equal => "cmeq {D}, {A}, {B}",
        Greater => "cmgt {D}, {A}, {B}",
        And => "and {d}, {a}, {b}",
        AndNot => "bic {d}, {b}, {a}",
        Or => "orr {d}, {a}, {b}",
        Xor => "eor {d}, {a}, {b}",
        ShiftLeft => "ushl {D}, {A}, {B}",
        ShiftRight => "neg v30.4s, {B}; ushl {D}, {A}, v30.4s",
        ShiftRightSigned => "neg v30.4s, {B}; sshl {D}, {A}, v30.4s",
        Copy => "orr {d}, {a}, {a}",
        Canonical | Select | FirstRow | SecondRow => unreachable!(),
    };
    text.into()
}

#[test]
#[ignore = "needs objdump for AArch64; part of `cargo xtask release-check`"]
fn neon_disassembles_as_meant() {
    let saved = |name| {
        format!(
            "{name} d8, d9, [sp]; {name} d10, d11, [sp, #16]; {name} d12, d13, [sp, #32]; {name} d14, d15, [sp, #48]"
        )
    };
    let mut listing = Listing::<Neon>::default();
    listing.expect(|m| m.enter(), format!("sub sp, sp, #0x40; {}", saved("stp")));
    for (turn, [to, a, b]) in Listing::<Neon>::triples().enumerate() {
        let fill = |text: &str| {
            [("d", to), ("a", a), ("b", b)].into_iter().fold(text.to_owned(), |text, (name, register)| {
                let words = text.replace(&format!("{{{}}}", name.to_uppercase()), &format!("v{register}.4s"));
                words.replace(&format!("{{{name}}}"), &format!("v{register}.16b"))
            })
        };
        for op in Op::ALL.into_iter().filter(|op| !matches!(op, Canonical | Select | FirstRow | SecondRow)) {
            let write = |m: &mut Neon| match op.arity() {
                1 => m.unary(op, to, Source::Register(a)),
                _ => m.binary(op, to, a, Source::Register(b)),
            };
            listing.expect(write, fill(&neon_text(op, [to == a, to == b])));
        }
        for (op, name) in [(ShiftLeft, "shl"), (ShiftRight, "ushr"), (ShiftRightSigned, "sshr")] {
            let count = 1 + turn as u8 % 31;
            listing.expect(|m| m.shift(op, to, a, count), fill(&format!("{name} {{D}}, {{A}}, #{count}")));
        }
        let collect = |m: &mut Neon| {
            m.collect(a, true);
            m.collect(b, false);
            _ = m.jump_if_none_collected();
        };
        let test = "umaxp v31.4s, v31.4s, v31.4s; fmov x9, d31; cbnz x9; b";
        listing.expect(collect, fill(&format!("orr v31.16b, {{a}}, {{a}}; orr v31.16b, v31.16b, {{b}}; {test}")));
    }
    listing
        .expect(|m| m.select(1, 2, Source::Register(3), 4), "orr v1.16b, v2.16b, v2.16b; bsl v1.16b, v3.16b, v4.16b");

    for (x, space) in PLANE_SPACES.into_iter().enumerate() {
        let far = format!("movz x9, #0x0; movk x9, #0x123, lsl #16; add x9, x{x}, x9; OP q29, [x9, #17776]");
        let middle = format!("add x9, x{x}, #0x10, lsl #12; OP q29, [x9]");
        for (offset, text) in [(0xfff0, format!("OP q29, [x{x}, #65520]")), (0x1_0000, middle), (0x123_4570, far)] {
            listing.expect(|m| m.load(29, Address { space, offset }), text.replace("OP", "ldr"));
            listing.expect(|m| m.store(Address { space, offset }, 29), text.replace("OP", "str"));
        }
    }
    let constant = |offset| Address { space: Space::Constants, offset };
    listing.expect(|m| m.load(3, constant(0)), "ld1r {v3.4s}, [x4]");
    listing.expect(|m| m.load(3, constant(0xffc)), "add x9, x4, #0xffc; ld1r {v3.4s}, [x9]");
    listing.expect(|m| m.load(3, constant(0x5004)), "add x9, x4, #0x5, lsl #12; add x9, x9, #0x4; ld1r {v3.4s}, [x9]");
    listing
        .expect(|m| _ = m.jump_if_zero(constant(0x5004)), "add x9, x4, #0x4, lsl #12; ldr w9, [x9, #4100]; cbnz x9; b");
    let advance = "add x0, x0, #0x40; add x1, x1, #0x40; add x2, x2, #0x40; sub x5, x5, #0x40; cbz x5; b";
    listing.expect(|m| _ = m.advance(64), advance);
    listing.expect(|m| m.leave(), format!("{}; add sp, sp, #0x40; ret", saved("ldp")));
    listing.check(Disassembler::AArch64);
}
