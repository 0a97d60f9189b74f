//! Installs each product as a user would, outside the checkout, and renders with it.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use crate::dist::linux::{self, GLIBC, Machine};
use crate::dist::wheel;
use crate::hacks::Screen;
use crate::system::{Options, Xvfb, fresh_folder, output_of, succeed, target_folder, terminate};
use crate::{Result, root};

const MAX_WHEEL_BYTES: u64 = 8_000_000;

/// All that the checks of the wheel import. The last row is what pyrender needs.
const LIBRARIES: &str = "dm_control ipykernel mujoco moderngl panda3d pybullet pytest pyvista vispy \
    freetype-py imageio networkx pyglet scipy six trimesh";

/// A user's folder, with a space in its name.
struct Home(TempDir);

impl Home {
    fn new() -> Result<Self> {
        Ok(Self(TempDir::with_prefix("ferrogl user ")?))
    }

    fn join(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    /// A command that sees no variable of ours.
    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env_clear().env("PATH", "/usr/local/bin:/usr/bin:/bin").current_dir(&self.0);
        command.env("HOME", self.0.path()).env("TMPDIR", self.0.path());
        command
    }

    /// The command must serve programs that were linked with the system's OSMesa. Its first runs all start at once,
    /// with a home where not even root can write.
    fn check_command(&self, ferrogl: &Path, first_runs: usize) -> Result {
        let source = root().join("xtask/src/install/consumer/consumer.c");
        succeed(self.command("cc").arg(source).args(["-o", "unchanged", "-lOSMesa"]))?;
        let run = || succeed(self.command(ferrogl).env("HOME", "/dev/null").args(["run", "--", "./unchanged"])).is_ok();
        let failures = thread::scope(|scope| {
            let runs: Vec<_> = (0..first_runs).map(|_| scope.spawn(run)).collect();
            runs.into_iter().filter_map(|run| (!run.join().unwrap_or(false)).then_some(())).count()
        });
        if failures == 0 { Ok(()) } else { Err(format!("{failures} of {first_runs} first runs failed").into()) }
    }

    /// CMake and pkg-config must find the prefix, and what they build must run with no variable set.
    fn check_prefix(&self, prefix: &Path) -> Result {
        let mut cmake = self.command("cmake");
        cmake.args(["--log-level=WARNING", "-B", "build", "-S"]).arg(root().join("xtask/src/install/consumer"));
        succeed(cmake.arg(format!("-DCMAKE_PREFIX_PATH={}", prefix.display())))?;
        succeed(self.command("cmake").args(["--build", "build"]))?;
        for program in ["build/by_search", "build/by_pkg_config"] {
            succeed(&mut self.command(self.join(program)))?;
        }
        ["bin/ferrogl", "lib/libferrogl.so"].iter().try_for_each(|file| check_glibc(&prefix.join(file)))
    }

    /// An environment with the wheel, which borrows the other packages from the project's. Returns its interpreter.
    fn install_wheel(&self, wheel: &Path, options: &Options, packages: &[&str]) -> Result<PathBuf> {
        let (tools, python) = (options.need_python(packages)?, self.join("venv/bin/python"));
        succeed(self.command(&tools).args(["-m", "venv", "--without-pip", "venv"]))?;
        let site = |python: &Path| {
            let path = output_of(
                self.command(python).args(["-c", "import sysconfig; print(sysconfig.get_path('platlib'), end='')"]),
            );
            path.map(PathBuf::from)
        };
        let mut pip = self.command(&tools);
        succeed(
            pip.args(["-m", "pip", "--python"]).arg(&python).args(["install", "--quiet", "--no-index"]).arg(wheel),
        )?;
        fs::write(site(&python)?.join("borrowed.pth"), site(&tools)?.as_os_str().as_encoded_bytes())?;
        Ok(python)
    }
}

fn with_tools(options: Options) -> Result<Options> {
    options.need_packages(&[
        "binutils",
        "cmake",
        "git",
        "libegl1",
        "libfontconfig1",
        "libosmesa6-dev",
        "make",
        "pkg-config",
    ])?;
    Ok(options)
}

/// A library links even if the old glibc lacks one of its functions. That symbol then has no version.
fn check_glibc(file: &Path) -> Result {
    let numbers = |version: &str| version.split('.').map_while(|part| part.parse().ok()).collect::<Vec<u32>>();
    let is_old =
        |symbol: &str| symbol.split_once("@GLIBC_").is_some_and(|(_, needed)| numbers(needed) <= numbers(GLIBC));
    let symbols = output_of(Command::new("nm").args(["--dynamic", "--undefined-only"]).arg(file))?;
    match symbols.lines().filter_map(|line| line.trim().strip_prefix("U ")).find(|symbol| !is_old(symbol)) {
        Some(symbol) => Err(format!("{} needs what glibc {GLIBC} lacks: {symbol}", file.display()).into()),
        None => Ok(()),
    }
}

/// Installs the last commit, from a copy of the repository that is gone before the command first runs.
pub fn from_git(options: Options) -> Result {
    let (options, home) = (with_tools(options)?, Home::new()?);
    let repository = TempDir::new()?;
    succeed(Command::new("git").args(["clone", "--quiet", "--bare"]).arg(root()).arg(repository.path()))?;
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(&home.0).args(["install", "--quiet", "--locked", "ferrogl-cli", "--root", "."]);
    cargo.env_remove("CARGO_TARGET_DIR").arg(format!("--git=file://{}", repository.path().display()));
    succeed(cargo.args(options.dev.then_some("--debug")))?;
    repository.close()?;
    home.check_command(&home.join("bin/ferrogl"), 64)
}

pub fn from_tarball(options: Options) -> Result {
    let (options, home) = (with_tools(options)?, Home::new()?);
    let tarball = linux::tarball(Machine::NATIVE, &options)?;
    succeed(
        home.command("tar")
            .args(["--extract", "--one-top-level=ferrogl", "--strip-components=1", "--file"])
            .arg(tarball),
    )?;
    home.check_prefix(&home.join("ferrogl"))?;
    home.check_command(&home.join("ferrogl/bin/ferrogl"), 1)
}

/// Unpacks it in place of installing it, which needs no root.
pub fn from_deb(options: Options) -> Result {
    let (options, home) = (with_tools(options)?, Home::new()?);
    let files =
        output_of(home.command("dpkg-deb").arg("--vextract").arg(linux::deb(Machine::NATIVE, &options)?).arg("root"))?;
    let is_private = |file: &&str| {
        "./usr/bin/ferrogl".starts_with(file)
            || "./usr/lib/".starts_with(file)
            || file.starts_with("./usr/lib/ferrogl/")
    };
    if let Some(file) = files.lines().find(|file| !is_private(file)) {
        return Err(format!("{file} could change the system's OpenGL").into());
    }
    home.check_prefix(&home.join("root/usr/lib/ferrogl"))?;
    home.check_command(&home.join("root/usr/bin/ferrogl"), 1)
}

pub fn from_wheel(options: Options) -> Result {
    let (options, home) = (with_tools(options)?, Home::new()?);
    let wheel = wheel::build(Machine::NATIVE, &options)?;
    let size = fs::metadata(&wheel)?.len();
    if size >= MAX_WHEEL_BYTES && !options.dev {
        return Err(format!("the wheel has {size} bytes, and must have under {MAX_WHEEL_BYTES}").into());
    }
    let python = home.install_wheel(&wheel, &options, &LIBRARIES.split_whitespace().collect::<Vec<_>>())?;
    // pyrender pins a PyOpenGL that is too old for the others.
    let mut pip = Command::new(options.need_python(&["pip"])?);
    succeed(pip.args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps", "pyrender"]))?;
    for (check, page) in [("activation", None), ("snippets", Some("python")), ("screenshots", Some("screenshots"))] {
        let page = page.map(|page| root().join(format!("docs/{page}.md")));
        succeed(home.command(&python).arg(root().join(format!("python/checks/{check}.py"))).args(page))?;
    }
    home.check_command(&home.join("venv/bin/ferrogl"), 1)
}

/// The Ray example, with a worker killed on the way.
pub fn cluster(options: Options) -> Result {
    let home = Home::new()?;
    let wheel = wheel::build(Machine::NATIVE, &options)?;
    // Ray starts its workers from a command line that it splits at spaces, and its sockets need short paths.
    let short = TempDir::with_prefix("ray")?;
    symlink(home.0.path(), short.path().join("home"))?;
    home.install_wheel(&wheel, &options, &["mujoco", "psutil", "pyvista", "ray", "tqdm"])?;
    let mut check = home.command(short.path().join("home/venv/bin/python"));
    check
        .env("TMPDIR", short.path())
        .args(["python/checks/cluster.py", "examples/ray/render_dataset.py"].map(|file| root().join(file)));
    succeed(check.arg("frames"))
}

/// Each library crate must build from its own package.
pub fn crates(_: Options) -> Result {
    // Cargo assumes that a version never changes. In a folder that it knows, it would build on the last run's packages.
    let folder = TempDir::new()?;
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).env("CARGO_TARGET_DIR", folder.path()).env("CARGO_PROFILE_DEV_DEBUG", "false");
    cargo.args(["package", "--locked", "--allow-dirty", "--no-metadata"]);
    let names = ["ferrogl-simd", "ferrogl-shader", "ferrogl-glsl", "ferrogl-raster", "ferrogl", "ferrogl-abi"];
    succeed(cargo.args(names.map(|name| format!("--package={name}"))))
}

/// The example is outside the workspace, so nothing else compiles it.
pub fn window_example(options: Options) -> Result {
    options.need_packages(&["libx11-xcb1", "libxcursor1", "libxi6", "libxkbcommon-x11-0", "xvfb"])?;
    let mut cargo = Command::new(env!("CARGO"));
    succeed(cargo.current_dir(root().join("examples/window")).args(["build", "--target-dir"]).arg(target_folder()))?;

    let server = Xvfb::start("800x600", &fresh_folder("window-example")?)?;
    let program = target_folder().join("debug/ferrogl-window-example");
    let mut window = Command::new(program).env("DISPLAY", &server.display).spawn()?;
    let shows_cube = (0..60).any(|_| {
        thread::sleep(Duration::from_millis(500));
        Screen::read(&server.screen_file).is_some_and(|screen| !screen.is_blank())
    });
    terminate(&mut window);
    if shows_cube { Ok(()) } else { Err("the window stayed blank".into()) }
}
