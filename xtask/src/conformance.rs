//! Runs Debian's piglit on the tests of `piglit.txt`. Each applies to what we advertise, so a skip is a failure.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::Result;
use crate::system::{Options, Xvfb, fresh_folder, on_servers};

const TESTS: &str = include_str!("piglit.txt");
const SCREEN: &str = "1280x1024";
const SECONDS_A_TEST: &str = "300";

/// Tests that expect the opposite of the specification, with the subtests that do. Exactly those must fail.
/// `docs/conformance.md` cites the sections.
const DISPUTED: &[(&str, &[&str])] = &[
    ("arb_point_parameters-point-attenuation", &["Antialiased combinations", "Aliased combinations"]),
    (
        "gl-1.0-beginend-coverage",
        &[
            "glMaterialf",
            "glMateriali",
            "glLightModelf",
            "glLightModeli",
            "glTexGend",
            "glTexGenf",
            "glTexGeni",
            "glTexParameterf",
            "glTexParameteri",
        ],
    ),
];

#[derive(PartialEq)]
enum Verdict {
    Passed,
    Disputed,
}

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
    let verdict = |server: &Xvfb, test: &&str| {
        let outcome = run_test(&ferrogl, &piglit, &folder, server, test).and_then(|output| judge(test, output));
        outcome.inspect_err(|cause| println!("{test}: {cause}")).ok()
    };
    let verdicts: Vec<_> = on_servers(SCREEN, &folder, &tests, verdict)?.into_iter().flatten().collect();
    let passed = verdicts.iter().filter(|verdict| **verdict == Verdict::Passed).count();
    let (disputed, failed) = (verdicts.len() - passed, tests.len() - verdicts.len());
    println!("{passed} of {} passed; {disputed} fail only where they contradict the specification", tests.len());
    if failed == 0 { Ok(()) } else { Err(format!("{failed} failed").into()) }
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

fn judge(test: &str, output: Output) -> Result<Verdict> {
    let text = String::from_utf8_lossy(&output.stdout);
    if let Some((_, disputed)) = DISPUTED.iter().find(|(name, _)| *name == test) {
        let failed: Vec<_> = text.lines().filter_map(failed_subtest).collect();
        if failed == *disputed && text.contains(r#"{"result": "fail""#) {
            return Ok(Verdict::Disputed);
        }
        return Err(format!("{} | {failed:?} failed, and not {disputed:?}", output.status).into());
    }
    if output.status.success() && text.contains(r#"{"result": "pass""#) {
        return Ok(Verdict::Passed);
    }
    let lines: Vec<_> = text.lines().collect();
    Err(format!("{} | {}", output.status, lines[lines.len().saturating_sub(3)..].join(" | ")).into())
}

fn failed_subtest(line: &str) -> Option<&str> {
    line.strip_prefix(r#"PIGLIT: {"subtest": {""#)?.strip_suffix(r#"" : "fail"}}"#)
}
