//! The instruction sets, and which of them this CPU runs.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SimdLevel {
    Sse2,
    Avx2,
    /// From Ice Lake and Zen 4 on. Earlier CPUs slow down under it, and run AVX2.
    Avx512,
    Neon,
}

impl SimdLevel {
    const ALL: [Self; 4] = [Self::Sse2, Self::Avx2, Self::Avx512, Self::Neon];

    /// The level that runs on this CPU under this cap. A cap of another architecture limits nothing, so that one
    /// job script serves a mixed cluster.
    pub fn available(self) -> Self {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            use std::arch::is_x86_feature_detected as has;
            let avx2 = has!("avx2") && has!("f16c") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
            let avx512 =
                has!("avx512bw") && has!("avx512dq") && has!("avx512vl") && has!("avx512vbmi") && has!("avx512vbmi2");
            match self {
                _ if cfg!(avx2_only) => {
                    assert!(avx2, "this build has only the AVX2 kernels");
                    Self::Avx2
                }
                _ if cfg!(avx512_only) => {
                    assert!(avx2 && avx512, "this build has only the AVX-512 kernels");
                    Self::Avx512
                }
                _ if !avx2 => Self::Sse2,
                Self::Sse2 | Self::Avx2 => self,
                _ if avx512 => Self::Avx512,
                _ => Self::Avx2,
            }
        }
        #[cfg(target_arch = "aarch64")]
        Self::Neon
    }

    /// Every level that runs on this CPU.
    pub fn offered() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|level| level.available() == *level)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Sse2 => "sse2",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
            Self::Neon => "neon",
        }
    }

    /// The level of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name.trim()))
    }
}
