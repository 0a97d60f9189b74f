//! Runs the tests of `piglit.txt` from Debian's `piglit` package. A skip counts as a failure: all of them apply.

use crate::{Result, root};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::{env, thread};

const TESTS: &str = include_str!("piglit.txt");

pub fn run(arguments: &[String]) -> Result {
    let (mut step, mut is_release, mut wanted) = (1, true, "");
    for argument in arguments {
        match argument.as_str() {
            "--fifth" => step = 5,
            "--dev" => is_release = false,
            option if option.starts_with('-') => return Err(format!("there is no option {option}").into()),
            text => wanted = text.trim(),
        }
    }
    let tests: Vec<_> =
        TESTS.lines().step_by(step).filter(|test| test.to_lowercase().contains(&wanted.to_lowercase())).collect();
    if tests.is_empty() {
        return Err(format!("no test has {wanted:?} in its name").into());
    }
    let piglit = PathBuf::from(format!("/usr/lib/{}-linux-gnu/piglit", env::consts::ARCH));
    if !piglit.is_dir() {
        return Err(format!("{} is missing: install the packages piglit and xvfb", piglit.display()).into());
    }
    let ferrogl = build(is_release)?;

    // One X server a job, since windows that overlap fail the front-buffer tests.
    let jobs = thread::available_parallelism()?.get().min(8);
    let servers = (0..jobs).map(|_| Server::start()).collect::<Result<Vec<_>>>()?;
    let (_, info) = servers[0].run(&ferrogl, &piglit, "glinfo");
    if !info.lines().any(|line| line.contains("GL_RENDERER") && line.contains("ferrogl")) {
        return Err(format!("piglit does not reach ferrogl:\n{info}").into());
    }

    let queue = Mutex::new(tests.iter());
    let next = || queue.lock().ok()?.next();
    let work = |server: &Server| {
        let passes = |test: &&&str| {
            let (passed, output) = server.run(&ferrogl, &piglit, test);
            if !passed {
                let last: Vec<_> = output.lines().rev().take(3).collect();
                println!("FAILED {test}: {}", last.into_iter().rev().collect::<Vec<_>>().join(" | "));
            }
            passed
        };
        std::iter::from_fn(next).filter(passes).count()
    };
    let passed: usize = thread::scope(|scope| {
        let workers: Vec<_> = servers.iter().map(|server| scope.spawn(|| work(server))).collect();
        workers.into_iter().filter_map(|worker| worker.join().ok()).sum()
    });
    println!("{passed} of {} piglit tests passed", tests.len());
    if passed == tests.len() { Ok(()) } else { Err("some tests failed".into()) }
}

fn build(is_release: bool) -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).args(["build", "--package", "ferrogl-cli"]).args(is_release.then_some("--release"));
    if !cargo.status()?.success() {
        return Err("the build failed".into());
    }
    let target = root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    Ok(target.join(if is_release { "release" } else { "debug" }).join("ferrogl"))
}

struct Server {
    process: Child,
    display: String,
}

impl Server {
    fn start() -> Result<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset".split(' '));
        let spawned = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server =
            Self { process: spawned.map_err(|error| format!("cannot start Xvfb: {error}"))?, display: String::new() };
        let number = server.process.stdout.take().and_then(|pipe| BufReader::new(pipe).lines().next());
        server.display = format!(":{}", number.ok_or("Xvfb ended at once")??);
        Ok(server)
    }

    /// Whether the test passed, and what it printed.
    fn run(&self, ferrogl: &Path, piglit: &Path, test: &str) -> (bool, String) {
        let mut words = test.split(' ').map(|word| word.trim_matches('\''));
        let mut command = Command::new("timeout");
        command
            .arg("300")
            .arg(ferrogl)
            .args(["run", "--"])
            .arg(piglit.join("bin").join(words.next().unwrap_or_default()));
        command.args(words).arg("-auto").current_dir(env::temp_dir());
        command.env("DISPLAY", &self.display).env("PIGLIT_PLATFORM", "glx").env("PIGLIT_SOURCE_DIR", piglit);
        match command.output() {
            Ok(output) => {
                let text = String::from_utf8_lossy(&output.stdout);
                (output.status.success() && text.contains(r#"{"result": "pass""#), format!("{text}{}", output.status))
            }
            Err(error) => (false, error.to_string()),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // With SIGTERM, unlike the SIGKILL of `Child::kill`, the server removes its socket.
        let _ = Command::new("kill")
            .arg(self.process.id().to_string())
            .status()
            .or_else(|_| self.process.kill().and(self.process.wait()));
        let _ = self.process.wait();
    }
}
