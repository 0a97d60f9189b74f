//! Runs Debian's piglit on the tests that apply to ferrogl, which `profile` chooses by rule.

mod profile;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::Result;
use crate::system::{Options, Xvfb, fresh_folder, on_servers};
use profile::{Test, tests_that_apply};

/// The profiles that make up piglit's `quick`, and of how many tests of each `--sample` takes one.
const PROFILES: [(&str, usize); 3] = [("quick_gl", 12), ("quick_shader", 30), ("glslparser", 30)];
const EXCEPTIONS: &str = include_str!("exceptions.txt");
const SCREEN: &str = "1280x1024";
const SECONDS_A_TEST: &str = "300";

/// Tests skip where they need more than they declare. If more than one in so many does, a feature has been lost.
const TESTS_A_SKIP: usize = 6;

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
    Skipped,
    Disputed,
    Failed,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// Run only the sample that CI runs
    #[arg(long = "sample")]
    pub is_sample: bool,
    /// Only name the tests
    #[arg(long = "list")]
    pub is_listing: bool,
    #[command(flatten)]
    pub options: Options,
}

pub fn run(Arguments { is_sample, is_listing, options }: Arguments) -> Result {
    options.need_packages(&["piglit", "xvfb"])?;
    let piglit = piglit_folder()?;
    let mut tests = Vec::new();
    for (profile, step) in PROFILES {
        let sample = tests_that_apply(&piglit, profile)?.into_iter().step_by(if is_sample { step } else { 1 });
        tests.extend(sample.filter(|test| !is_excepted(test) && options.selects(&test.name)));
    }
    if tests.is_empty() {
        return Err("no test matches".into());
    }
    if is_listing {
        tests.iter().for_each(|test| println!("{}\t{}", test.name, test.command.join(" ")));
        return Ok(());
    }

    let (ferrogl, folder) = (options.build_command()?, fresh_folder("conformance")?);
    let glinfo = Test { name: String::new(), command: vec!["glinfo".into(), "-auto".into()], needs_egl: false };
    let info = run_test(&ferrogl, &piglit, &Xvfb::start(SCREEN, &folder)?, &glinfo)?.stdout;
    let info = String::from_utf8_lossy(&info);
    if !info.lines().any(|line| line.contains("GL_RENDERER") && line.contains("ferrogl")) {
        return Err(format!("piglit does not reach ferrogl:\n{info}").into());
    }
    let verdict = |server: &Xvfb, test: &Test| {
        let outcome = run_test(&ferrogl, &piglit, server, test).and_then(|output| judge(test, output));
        outcome.inspect_err(|cause| println!("{}: {cause}", test.name)).unwrap_or(Verdict::Failed)
    };
    let verdicts = on_servers(SCREEN, &folder, &tests, verdict)?;
    let [passed, skipped, disputed, failed] = [Verdict::Passed, Verdict::Skipped, Verdict::Disputed, Verdict::Failed]
        .map(|wanted| verdicts.iter().filter(|verdict| **verdict == wanted).count());
    println!("{passed} passed, {skipped} skipped, {disputed} fail only where they contradict the specification");
    match failed {
        0 if options.words.is_empty() && skipped * TESTS_A_SKIP > tests.len() => Err("too many skipped".into()),
        0 => Ok(()),
        _ => Err(format!("{failed} failed").into()),
    }
}

fn is_excepted(test: &Test) -> bool {
    let mut patterns = EXCEPTIONS.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    patterns.any(|pattern| pattern.strip_suffix('*').map_or(pattern == test.name, |start| test.name.starts_with(start)))
}

fn piglit_folder() -> Result<PathBuf> {
    let mut folders = std::fs::read_dir("/usr/lib")?.flatten().map(|entry| entry.path().join("piglit"));
    Ok(folders.find(|folder| folder.join("bin").is_dir()).ok_or("there is no /usr/lib/*/piglit")?)
}

/// Tests name their files from piglit's folder.
fn run_test(ferrogl: &Path, piglit: &Path, server: &Xvfb, test: &Test) -> Result<Output> {
    let (program, arguments) = test.command.split_first().ok_or("the test has no command")?;
    let mut command = Command::new("timeout");
    command.args(["--kill-after=5", SECONDS_A_TEST]).arg(ferrogl).args(["run", "--"]);
    command.arg(piglit.join("bin").join(program)).args(arguments).current_dir(piglit);
    command.env("DISPLAY", &server.display).env("PIGLIT_SOURCE_DIR", piglit);
    Ok(command.env("PIGLIT_PLATFORM", if test.needs_egl { "x11_egl" } else { "glx" }).output()?)
}

fn judge(test: &Test, output: Output) -> Result<Verdict> {
    let text = String::from_utf8_lossy(&output.stdout);
    if let Some((_, disputed)) = DISPUTED.iter().find(|(name, _)| *name == test.command[0]) {
        let failed: Vec<_> = text.lines().filter_map(failed_subtest).collect();
        if failed == *disputed && text.contains(r#"{"result": "fail""#) {
            return Ok(Verdict::Disputed);
        }
        return Err(format!("{} | {failed:?} failed, and not {disputed:?}", output.status).into());
    }
    if output.status.success() && text.contains(r#"{"result": "pass""#) {
        return Ok(Verdict::Passed);
    }
    if output.status.success() && text.contains(r#"{"result": "skip""#) {
        return Ok(Verdict::Skipped);
    }
    let lines: Vec<_> = text.lines().collect();
    Err(format!("{} | {}", output.status, lines[lines.len().saturating_sub(3)..].join(" | ")).into())
}

fn failed_subtest(line: &str) -> Option<&str> {
    line.strip_prefix(r#"PIGLIT: {"subtest": {""#)?.strip_suffix(r#"" : "fail"}}"#)
}
