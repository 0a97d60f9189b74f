//! Runs Debian's piglit on the tests of `piglit.txt`. Each applies to what we advertise, so a skip is a failure.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::Result;
use crate::system::{Options, Xvfb, fresh_folder, on_servers};

const TESTS: &str = include_str!("piglit.txt");
const SCREEN: &str = "1280x1024";
const SECONDS_A_TEST: &str = "300";

pub fn run(arguments: &[String]) -> Result {
    let mut options = Options::parse(arguments, &["--fifth"])?;
    let step = if options.take("--fifth") { 5 } else { 1 };
    let tests: Vec<&str> = TESTS.lines().step_by(step).filter(|test| options.selects(test)).collect();
    if tests.is_empty() {
        return Err("no test matches".into());
    }
    options.need_packages(&["piglit", "xvfb"])?;
    let (ferrogl, piglit, folder) = (options.build_command()?, piglit_folder()?, fresh_folder("conformance")?);
    let info = run_test(&ferrogl, &piglit, &folder, &Xvfb::start(SCREEN, &folder)?, "glinfo")?.stdout;
    let info = String::from_utf8_lossy(&info);
    if !info.lines().any(|line| line.contains("GL_RENDERER") && line.contains("ferrogl")) {
        return Err(format!("piglit does not reach ferrogl:\n{info}").into());
    }
    let passes = |server: &Xvfb, test: &&str| {
        let outcome = run_test(&ferrogl, &piglit, &folder, server, test).and_then(judge);
        outcome.inspect_err(|cause| println!("{test}: {cause}")).is_ok()
    };
    let passed = on_servers(SCREEN, &folder, &tests, passes)?.into_iter().filter(|&passed| passed).count();
    println!("{passed} of {} passed", tests.len());
    if passed == tests.len() { Ok(()) } else { Err(format!("{} failed", tests.len() - passed).into()) }
}

fn piglit_folder() -> Result<PathBuf> {
    let mut folders = std::fs::read_dir("/usr/lib")?.flatten().map(|entry| entry.path().join("piglit"));
    Ok(folders.find(|folder| folder.join("bin").is_dir()).ok_or("there is no /usr/lib/*/piglit")?)
}

fn run_test(ferrogl: &Path, piglit: &Path, folder: &Path, server: &Xvfb, test: &str) -> Result<Output> {
    let mut words = test.split(' ').map(|word| word.trim_matches('\''));
    let program = piglit.join("bin").join(words.next().unwrap_or_default());
    let mut command = Command::new("timeout");
    command
        .args(["--kill-after=5", SECONDS_A_TEST])
        .arg(ferrogl)
        .args(["run", "--"])
        .arg(program)
        .args(words)
        .arg("-auto");
    command
        .current_dir(folder)
        .env("DISPLAY", &server.display)
        .env("PIGLIT_PLATFORM", "glx")
        .env("PIGLIT_SOURCE_DIR", piglit);
    Ok(command.output()?)
}

fn judge(output: Output) -> Result {
    let text = String::from_utf8_lossy(&output.stdout);
    if output.status.success() && text.contains(r#"{"result": "pass""#) {
        return Ok(());
    }
    let lines: Vec<_> = text.lines().collect();
    Err(format!("{} | {}", output.status, lines[lines.len().saturating_sub(3)..].join(" | ")).into())
}
