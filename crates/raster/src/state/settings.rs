//! How many threads render, and with which instructions. Neither changes a pixel.

use std::num::NonZeroUsize;
use std::{env, fmt, thread};

use ferrogl_simd::SimdLevel;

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
            simd: variable("FERROGL_SIMD", Self::parse_simd)?.unwrap_or(defaults.simd).available(),
        })
    }

    /// Whether shaders run as machine code, which `FERROGL_JIT=0` turns off.
    pub(crate) fn emits_code() -> bool {
        env::var("FERROGL_JIT").map_or(true, |value| value.trim() != "0")
    }

    pub fn parse_simd(text: &str) -> Result<SimdLevel, SettingsError> {
        SimdLevel::named(text)
            .ok_or_else(|| SettingsError(format!("{text:?} is not one of sse2, avx2, avx512 and neon")))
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
