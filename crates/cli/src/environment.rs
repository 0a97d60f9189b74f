//! The variables that point a program at ferrogl, and `ferrogl env`, which prints them.

use std::env;
use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use clap::{Args, ValueEnum};
use ferrogl::Version;
use ferrogl_raster::{Settings as RendererSettings, SimdLevel};

use crate::failure::{Explain, Failure};
use crate::prefix::{EGL_VENDOR_FILE, Prefix, STANDALONE_FOLDER, VENDOR_FOLDER};

const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";
/// With the name of the GLX vendor, this catches programs that reach the system's glvnd by its full path or an RPATH.
const EGL_VENDORS: &str = "__EGL_VENDOR_LIBRARY_FILENAMES";

#[derive(Args)]
pub struct Tuning {
    /// Render on N threads [default: every core that the process may use]
    #[arg(long, value_name = "N", value_parser = RendererSettings::parse_threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
    /// Use no wider instructions than LEVEL: sse2, avx2, avx512 or neon
    #[arg(long, value_name = "LEVEL", value_parser = RendererSettings::parse_simd)]
    simd: Option<SimdLevel>,
    /// Offer OpenGL up to VERSION: an older one, or a later one than ferrogl has, for programs that ask for more than they use
    #[arg(long, value_name = "VERSION", value_parser = parse_version)]
    gl: Option<Version>,
}

fn parse_version(text: &str) -> Result<Version, String> {
    text.parse().map_err(|_| "expected a version of OpenGL, such as 1.5, 2.1, 3.3 or 4.1".into())
}

impl Tuning {
    /// The newest OpenGL that programs will get.
    pub fn version(&self) -> Version {
        self.gl.unwrap_or_else(Version::newest)
    }

    /// What the library will use. A bad variable is refused here, where it can still stop the run.
    pub fn resolve(&self) -> Result<RendererSettings, Failure> {
        for switch in ["FERROGL_DEBUG", "FERROGL_STATS"] {
            ferrogl::internal::switch_from_env(switch).map_err(Failure::usage)?;
        }
        if let Some(text) = env::var_os("FERROGL_GL").filter(|text| !text.is_empty() && self.gl.is_none()) {
            parse_version(&text.to_string_lossy())
                .map_err(|error| Failure::usage(format_args!("FERROGL_GL is {text:?}: {error}")))?;
        }
        let inherited = RendererSettings::from_env().map_err(Failure::usage)?;
        let simd = self.simd.map_or(inherited.simd, SimdLevel::available);
        Ok(RendererSettings { threads: self.threads.unwrap_or(inherited.threads), simd })
    }
}

/// The options that `run` and `env` share.
#[derive(Args)]
pub struct Settings {
    #[command(flatten)]
    tuning: Tuning,
    /// Explain each OpenGL error, and each silent cause of a black picture
    #[arg(long)]
    debug: bool,
    /// Print frames, triangles and the time in each stage at exit
    #[arg(long)]
    stats: bool,
    /// Keep the system's libGL and libEGL, and plug in behind them as a glvnd vendor
    #[arg(long)]
    glvnd: bool,
}

impl Settings {
    pub fn wants_statistics(&self) -> bool {
        self.stats || ferrogl::internal::switch_from_env("FERROGL_STATS").unwrap_or(false)
    }

    /// The variables that name no file.
    fn variables(&self) -> Vec<(&'static str, OsString)> {
        let switch = |on: bool| on.then(|| "1".into());
        [
            ("__GLX_VENDOR_LIBRARY_NAME", Some("ferrogl".into())),
            ("FERROGL_THREADS", self.tuning.threads.map(|count| count.to_string().into())),
            ("FERROGL_SIMD", self.tuning.simd.map(|level| level.name().into())),
            ("FERROGL_GL", self.tuning.gl.map(|version| version.to_string().into())),
            ("FERROGL_DEBUG", switch(self.debug)),
            ("FERROGL_STATS", switch(self.stats)),
        ]
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?)))
        .collect()
    }

    fn library_folders(&self, prefix: &Path) -> OsString {
        let folders = if self.glvnd { &[VENDOR_FOLDER][..] } else { &[STANDALONE_FOLDER, VENDOR_FOLDER] };
        folders.iter().map(|folder| prefix.join(folder).into_os_string()).collect::<Vec<_>>().join(OsStr::new(":"))
    }

    /// What to add to our own environment for a program that we start.
    pub fn for_program(&self) -> Result<Vec<(&'static str, OsString)>, Failure> {
        self.tuning.resolve()?;
        let prefix = Prefix::unpack()?;
        let mut path = self.library_folders(prefix.path());
        // An empty entry would stand for the current folder.
        if let Some(inherited) = env::var_os(LIBRARY_PATH).filter(|inherited| !inherited.is_empty()) {
            path.extend([OsStr::new(":"), &inherited]);
        }
        let files = [(LIBRARY_PATH, path), (EGL_VENDORS, prefix.path().join(EGL_VENDOR_FILE).into())];
        Ok(files.into_iter().chain(self.variables()).collect())
    }
}

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    #[command(flatten)]
    settings: Settings,
    /// The syntax to print
    #[arg(long, value_enum, ignore_case = true, default_value = "sh")]
    shell: Shell,
}

const EXAMPLES: &str = "\
Examples:
  eval \"$(ferrogl env)\"               this shell's programs now draw on ferrogl
  ferrogl env --threads 1 >> job.sh   one thread a process, for a job of many
  ferrogl env --shell fish | source";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Shell {
    #[value(alias = "bash", alias = "zsh")]
    Sh,
    Fish,
}

impl Shell {
    fn quote(self, value: &OsStr) -> Vec<u8> {
        let escape = |byte: &u8| match byte {
            b'\'' => br"'\''".to_vec(),
            b'\\' if self == Shell::Fish => br"\\".to_vec(),
            _ => vec![*byte],
        };
        [b'\''].into_iter().chain(value.as_bytes().iter().flat_map(escape)).chain([b'\'']).collect()
    }

    /// `value` is in the shell's syntax. The semicolon serves an `eval` without quotes, which joins the lines.
    fn export(self, name: &str, value: &[u8]) -> Vec<u8> {
        let start = match self {
            Shell::Sh => format!("export {name}="),
            Shell::Fish => format!("set -gx {name} "),
        };
        [start.as_bytes(), value, b";\n"].concat()
    }

    /// Sets `ferrogl_prefix` to what `command` unpacks, or else ends a script. An interactive shell stays.
    fn find_prefix(self, command: &OsStr) -> Vec<u8> {
        const ADVICE: &str = "ferrogl cannot run on this machine. Install it, and renew these lines with ferrogl env";
        let (before, after) = match self {
            Shell::Sh => {
                ("ferrogl_prefix=$(", format!(" prefix) || ferrogl_prefix=;\n: \"${{ferrogl_prefix:?{ADVICE}}}\";\n"))
            }
            Shell::Fish => {
                ("set -l ferrogl_prefix (", format!(" prefix); or begin; echo {ADVICE} >&2; exit 1; end;\n"))
            }
        };
        [before.as_bytes(), &self.quote(command), after.as_bytes()].concat()
    }
}

/// The lines may be kept in a job script, and run after the cache is gone or on another machine. A folder that does not
/// exist would leave the system's OpenGL in charge without a word, so they have this command unpack the library again.
pub fn script(Options { settings, shell }: &Options) -> Result<Vec<u8>, Failure> {
    settings.tuning.resolve()?;
    Prefix::unpack()?;
    let command = env::current_exe().explain("cannot find the ferrogl command's own file")?;
    let folders = settings.library_folders(Path::new("$ferrogl_prefix"));
    let path = match shell {
        Shell::Sh => format!(r#""{}${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}""#, folders.display()),
        Shell::Fish => format!(r#""{}" $LD_LIBRARY_PATH"#, folders.display()),
    };
    let mut script = shell.find_prefix(command.as_os_str());
    script.extend(shell.export(LIBRARY_PATH, path.as_bytes()));
    script.extend(shell.export(EGL_VENDORS, format!(r#""$ferrogl_prefix/{EGL_VENDOR_FILE}""#).as_bytes()));
    script.extend(settings.variables().iter().flat_map(|(name, value)| shell.export(name, &shell.quote(value))));
    Ok(script)
}
