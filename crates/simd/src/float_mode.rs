//! Hosts turn on floating-point traps, flush-to-zero and other rounding modes. None may reach our arithmetic.

/// Runs `work` with IEEE default floating-point behaviour, then gives the thread its own mode back.
#[inline(always)]
pub fn with_default_float_mode<T>(work: impl FnOnce() -> T) -> T {
    let host = control::read();
    let _restore = (host & !control::IGNORED != control::DEFAULT).then(|| {
        control::write(control::DEFAULT);
        Restore(host)
    });
    out_of_line(work)
}

/// Keeps the compiler from moving arithmetic across the switch.
#[inline(never)]
fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
    work()
}

struct Restore(control::Word);

impl Drop for Restore {
    fn drop(&mut self) {
        control::write(self.0);
    }
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod sse {
    use std::arch::asm;

    pub type Word = u32;
    pub const DEFAULT: Word = 0x1f80;
    /// The sticky flags.
    pub const IGNORED: Word = 0x3f;

    #[inline(always)]
    pub fn read() -> Word {
        let mut word = 0;
        // SAFETY: it stores four bytes into `word`.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut word, options(nostack, preserves_flags)) };
        word
    }

    #[inline(always)]
    pub fn write(word: Word) {
        // SAFETY: the word is the default, or one that the register held before.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const word, options(nostack, readonly)) };
    }
}

#[cfg(target_arch = "x86_64")]
use sse as control;

/// 32-bit code converts 64-bit integers on the x87, so its control word goes into the upper half.
#[cfg(target_arch = "x86")]
mod control {
    use super::sse;
    use std::arch::asm;

    pub type Word = u64;
    pub const DEFAULT: Word = 0x023f << 32 | sse::DEFAULT as Word;
    /// Conversions are the same in double and in extended precision. The other two bits have no effect.
    pub const IGNORED: Word = 0x1140 << 32 | sse::IGNORED as Word;

    #[inline(always)]
    pub fn read() -> Word {
        let mut x87 = 0u16;
        // SAFETY: it stores two bytes into `x87`.
        unsafe { asm!("fnstcw word ptr [{}]", in(reg) &raw mut x87, options(nostack, preserves_flags)) };
        Word::from(x87) << 32 | Word::from(sse::read())
    }

    #[inline(always)]
    pub fn write(word: Word) {
        let x87 = (word >> 32) as u16;
        // A flag that we raised would trap in the host as soon as it is unmasked.
        // SAFETY: the word is the default, or one that the register held before.
        unsafe { asm!("fnclex", "fldcw word ptr [{}]", in(reg) &raw const x87, options(nostack, readonly)) };
        sse::write(word as sse::Word);
    }
}

#[cfg(target_arch = "aarch64")]
mod control {
    use std::arch::asm;

    pub type Word = u64;
    pub const DEFAULT: Word = 0;
    pub const IGNORED: Word = 0;

    #[inline(always)]
    pub fn read() -> Word {
        let word;
        // SAFETY: reading the control register has no effect.
        unsafe { asm!("mrs {}, fpcr", out(reg) word, options(nostack, preserves_flags)) };
        word
    }

    #[inline(always)]
    pub fn write(word: Word) {
        // SAFETY: the word is the default, or one that the register held before.
        unsafe { asm!("msr fpcr, {}", in(reg) word, options(nostack, preserves_flags)) };
    }
}
