//! How many threads render, and with which instructions. Neither changes a pixel.

use std::num::NonZeroUsize;
use std::str::FromStr;
use std::{env, fmt, thread};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The threads that render, the calling one included.
    pub threads: NonZeroUsize,
    /// A cap: see `SimdLevel::available`.
    pub simd: SimdLevel,
}

impl Default for Settings {
    /// Every core that affinity and cgroup limits allow, and the best instructions of this CPU.
    fn default() -> Self {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { threads: cores.min(Self::MAX_THREADS), simd: SimdLevel::Avx512.available() }
    }
}

impl Settings {
    pub const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(256).unwrap();

    /// The defaults, changed by `FERROGL_THREADS` and `FERROGL_SIMD`. An empty variable counts as unset.
    pub fn from_env() -> Result<Self, SettingsError> {
        fn variable<T>(name: &str, parse: fn(&str) -> Result<T, SettingsError>) -> Result<Option<T>, SettingsError> {
            let value = env::var_os(name).unwrap_or_default();
            let value = value.to_string_lossy();
            let parsed = (!value.trim().is_empty()).then(|| parse(&value)).transpose();
            parsed.map_err(|error| SettingsError(format!("{name}: {error}")))
        }
        let defaults = Self::default();
        Ok(Self {
            threads: variable("FERROGL_THREADS", Self::parse_threads)?.unwrap_or(defaults.threads),
            simd: variable("FERROGL_SIMD", str::parse)?.unwrap_or(defaults.simd).available(),
        })
    }

    pub fn parse_threads(text: &str) -> Result<NonZeroUsize, SettingsError> {
        let count = text.trim().parse().ok().filter(|&count| count <= Self::MAX_THREADS);
        count.ok_or_else(|| SettingsError(format!("{text:?} is not a whole number from 1 to {}", Self::MAX_THREADS)))
    }
}

/// A sentence that names the bad value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsError(String);

impl fmt::Display for SettingsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for SettingsError {}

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
            let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
            let avx512 =
                has!("avx512bw") && has!("avx512dq") && has!("avx512vl") && has!("avx512vbmi") && has!("avx512vbmi2");
            match self {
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
}

impl FromStr for SimdLevel {
    type Err = SettingsError;

    fn from_str(text: &str) -> Result<Self, SettingsError> {
        let level = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        level.ok_or_else(|| SettingsError(format!("{text:?} is not one of sse2, avx2, avx512 and neon")))
    }
}
