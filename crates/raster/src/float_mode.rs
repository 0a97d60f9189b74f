//! Hosts turn on floating-point traps, flush-to-zero and other rounding modes. None may reach our arithmetic.

/// Runs `work` with IEEE default floating-point behaviour, then gives the thread its own mode back.
#[inline(always)]
pub fn with_default_float_mode<T>(work: impl FnOnce() -> T) -> T {
    let host = control::read();
    let _restore = (host & !control::STICKY_FLAGS != control::DEFAULT).then(|| {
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
mod control {
    use std::arch::asm;

    pub type Word = u32;
    pub const DEFAULT: Word = 0x1f80;
    pub const STICKY_FLAGS: Word = 0x3f;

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

#[cfg(target_arch = "aarch64")]
mod control {
    use std::arch::asm;

    pub type Word = u64;
    pub const DEFAULT: Word = 0;
    pub const STICKY_FLAGS: Word = 0;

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
