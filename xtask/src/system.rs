//! What the tasks that use this machine's programs share: options, packages, the built command, and X servers.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::{env, fs, thread};

use crate::{Result, root};

#[derive(clap::Args, Clone)]
pub struct Options {
    /// Install the packages that are missing
    #[arg(long)]
    pub install: bool,
    /// Use the development profile, which builds faster and runs slower
    #[arg(long)]
    pub dev: bool,
    /// Chooses among the task's tests, steps or products [default: all]
    #[arg(value_name = "NAME")]
    pub words: Vec<String>,
}

impl Options {
    /// With no words, everything is selected.
    pub fn selects(&self, name: &str) -> bool {
        self.words.is_empty() || self.words.iter().any(|word| name.to_lowercase().contains(&word.trim().to_lowercase()))
    }

    /// The rows of a table that the words name, or with no words all of them.
    pub fn choose<'a, T>(&self, table: &'a [(&str, T)]) -> Result<Vec<&'a (&'a str, T)>> {
        let find = |word: &String| {
            table.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim())).ok_or_else(|| {
                let names: Vec<_> = table.iter().map(|(name, _)| *name).collect();
                format!("{word:?} is not one of {}", names.join(", ")).into()
            })
        };
        if self.words.is_empty() { Ok(table.iter().collect()) } else { self.words.iter().map(find).collect() }
    }

    /// The name of Cargo's output folder.
    pub fn profile(&self) -> &'static str {
        if self.dev { "debug" } else { "release" }
    }

    pub fn cargo(&self, verb: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(root()).args([verb, "--package", "ferrogl-cli"]).args((!self.dev).then_some("--release"));
        cargo
    }

    /// Builds the `ferrogl` command, and returns its path.
    pub fn build_command(&self) -> Result<PathBuf> {
        succeed(&mut self.cargo("build"))?;
        Ok(target_folder().join(self.profile()).join("ferrogl"))
    }

    /// Makes sure of some Debian packages.
    pub fn need_packages(&self, packages: &[&str]) -> Result {
        let is_installed = |package: &&str| {
            let status = Command::new("dpkg-query").args(["--show", "--showformat=${Status}", package]).output();
            status.map(|output| output.stdout.ends_with(b"ok installed"))
        };
        // Without dpkg we cannot tell, and the tests themselves will say what they lack.
        let missing: Vec<&str> =
            packages.iter().copied().filter(|package| is_installed(package).is_ok_and(|is| !is)).collect();
        if missing.is_empty() {
            return Ok(());
        }
        if !self.install {
            return Err(
                format!("these packages are missing: {}. Add --install to install them", missing.join(" ")).into()
            );
        }
        let is_root = Command::new("id").arg("-u").output()?.stdout.trim_ascii() == b"0";
        let apt = || {
            let mut apt = Command::new(if is_root { "env" } else { "sudo" });
            apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=600"]);
            apt
        };
        succeed(apt().arg("update"))?;
        succeed(apt().args(["install", "--yes", "--no-install-recommends"]).args(missing))
    }

    /// Makes sure of some Python packages, in an environment of the project's own. Returns its interpreter.
    pub fn need_python(&self, packages: &[&str]) -> Result<PathBuf> {
        let folder = target_folder().join("venv");
        let python = folder.join("bin/python");
        let has = |package: &&str| {
            let find = "import sys, importlib.metadata as m; m.version(sys.argv[1])";
            Command::new(&python).args(["-c", find, package]).output().is_ok_and(|output| output.status.success())
        };
        if packages.iter().all(has) {
            return Ok(python);
        }
        if !self.install {
            let (folder, packages) = (folder.display(), packages.join(", "));
            return Err(format!("{folder} needs the Python packages {packages}. Add --install to install them").into());
        }
        if !python.exists() {
            succeed(Command::new("python3").args(["-m", "venv"]).arg(&folder))?;
        }
        succeed(
            Command::new(&python)
                .args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check"])
                .args(packages),
        )?;
        Ok(python)
    }
}

pub fn target_folder() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// A folder for tools that are slow to set up, which all checkouts share and `cargo clean` leaves alone.
pub fn cache_folder(name: &str) -> Result<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache"))).ok_or("there is no home folder")?;
    let folder = cache.join("ferrogl-xtask").join(name);
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// An empty folder under the target folder.
pub fn fresh_folder(name: &str) -> Result<PathBuf> {
    let folder = target_folder().join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

pub fn succeed(command: &mut Command) -> Result {
    let name = command.get_program().display().to_string();
    let status = command.status().map_err(|error| format!("cannot run {name}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{name} ended with {status}").into()) }
}

/// What a command that succeeds prints on standard output.
pub fn output_of(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output().map_err(|error| format!("cannot run {name}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{name} ended with {}", output.status).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// An X server that ends when this is dropped.
pub struct Xvfb {
    process: Child,
    pub display: String,
    /// The screen's pixels, as an XWD file that the server keeps up to date.
    pub screen_file: PathBuf,
}

impl Xvfb {
    pub fn start(size: &str, folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &format!("{size}x24"), "-fbdir"])
            .arg(folder);
        let process = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|error| format!("cannot run Xvfb: {error}"))?;
        let mut server = Self { process, display: String::new(), screen_file: folder.join("Xvfb_screen0") };
        let number = server.process.stdout.take().and_then(|output| BufReader::new(output).lines().next());
        server.display = format!(":{}", number.ok_or("Xvfb did not start")??);
        Ok(server)
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        terminate(&mut self.process);
    }
}

/// Unlike `Child::kill`, this lets the process clean up.
pub fn terminate(process: &mut Child) {
    if process.try_wait().is_ok_and(|status| status.is_none()) {
        // SAFETY: the call takes no pointer, and the id is still the child's, since nobody has waited for it.
        unsafe { libc::kill(process.id() as i32, libc::SIGTERM) };
        drop(process.wait());
    }
}

/// Runs the jobs on all cores. Each core has an X server of its own, since windows that overlap spoil each other.
pub fn on_servers<J: Sync, R: Send>(
    size: &str,
    folder: &Path,
    jobs: &[J],
    run: impl Fn(&Xvfb, &J) -> R + Sync,
) -> Result<Vec<R>> {
    let cores = thread::available_parallelism()?.get().min(jobs.len());
    let servers =
        (0..cores).map(|core| Xvfb::start(size, &folder.join(format!("server-{core}")))).collect::<Result<Vec<_>>>()?;
    let (queue, results) = (Mutex::new(jobs.iter()), Mutex::new(Vec::new()));
    let next = || queue.lock().expect("no job runs under the lock").next();
    thread::scope(|scope| {
        for server in &servers {
            scope.spawn(|| {
                while let Some(job) = next() {
                    let result = run(server, job);
                    results.lock().expect("no job runs under the lock").push(result);
                }
            });
        }
    });
    Ok(results.into_inner().expect("no job runs under the lock"))
}
