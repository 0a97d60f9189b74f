//! The command itself. These tests need only a shell.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use crate::support::*;

#[track_caller]
fn assert_refused(command: &mut Command, status: i32, cause: &str) {
    let output = command.output().unwrap();
    assert!(text(&output.stderr).contains(cause), "{}", text(&output.stderr));
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(status), String::new()));
}

fn stdout(command: &mut Command) -> String {
    text(&succeed(command).stdout)
}

/// Starts a script, and waits for its first line.
fn started(script: &str) -> Child {
    let mut command = ferrogl(&["run", "--", "sh", "-c", script]);
    let mut run = command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    BufReader::new(run.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    run
}

#[test]
fn arguments_pass_through_untouched() {
    let mut command = ferrogl(&["run", "--", "printf", "[%s]", "a b", "", "$HOME", "--threads", "--"]);
    assert_eq!(succeed(command.arg(OsStr::from_bytes(b"\xff"))).stdout, b"[a b][][$HOME][--threads][--][\xff]");
    assert_eq!(stdout(&mut ferrogl(&["run", "printf", "%s", "--debug"])), "--debug");
}

#[test]
fn the_exit_status_and_a_fatal_signal_pass_up() {
    let status = |script| ferrogl(&["run", "--", "sh", "-c", script]).output().unwrap().status;
    assert_eq!(status("exit 42").code(), Some(42));
    assert_eq!(status("kill -USR2 $$").signal(), Some(libc::SIGUSR2));
    assert_eq!(status("kill -KILL $$").signal(), Some(libc::SIGKILL));
}

#[test]
fn signals_pass_down() {
    for (name, number) in [("TERM", libc::SIGTERM), ("USR1", libc::SIGUSR1), ("WINCH", libc::SIGWINCH)] {
        let mut run = started(&format!("trap 'kill $!; exit 7' {name}; sleep 60 & echo ready; wait"));
        signal(&run, number);
        assert_eq!(run.wait().unwrap().code(), Some(7), "{name}");
    }
}

#[test]
fn a_signal_to_the_whole_group_arrives_once() {
    // Signals are passed on in order, so a second SIGUSR1 would come before the SIGWINCH that follows it.
    let script = "trap 'echo one' USR1; trap exit USR2; trap 'echo ready' WINCH; echo; while :; do :; done";
    let mut run = started(script);
    let mut lines = BufReader::new(run.stdout.take().unwrap()).lines().map(Result::unwrap);
    signal(&run, libc::SIGWINCH);
    assert_eq!(lines.next().unwrap(), "ready");
    for _ in 0..5 {
        // SAFETY: the call takes no pointer, and the group is our child's.
        unsafe { libc::killpg(run.id() as i32, libc::SIGUSR1) };
        assert_eq!(lines.next().unwrap(), "one");
        signal(&run, libc::SIGWINCH);
        assert_eq!(lines.next().unwrap(), "ready");
    }
    signal(&run, libc::SIGUSR2);
    assert_eq!((lines.next(), run.wait().is_ok()), (None, true));
}

#[test]
fn killing_the_command_kills_the_program() {
    let mut run = started("echo ready; for i in $(seq 30); do sleep 1 >/dev/null; done; echo survived");
    run.kill().unwrap();
    let mut rest = String::new();
    run.stdout.take().unwrap().read_to_string(&mut rest).unwrap();
    assert_eq!((rest.as_str(), run.wait().unwrap().signal()), ("", Some(libc::SIGKILL)));
}

#[test]
fn a_missing_program_is_named() {
    assert_refused(&mut ferrogl(&["run"]), 2, "no program to run");
    assert_refused(&mut ferrogl(&["run", "--", "no-such-program"]), 127, "no-such-program: not found");
    assert_refused(&mut ferrogl(&["run", "--", "/"]), 126, "cannot run /");
}

#[test]
fn bad_settings_are_refused_before_the_program_starts() {
    for (name, value) in [
        ("FERROGL_THREADS", "0"),
        ("FERROGL_THREADS", "two"),
        ("FERROGL_SIMD", "mmx"),
        ("FERROGL_DEBUG", "2"),
        ("FERROGL_STATS", "loud"),
    ] {
        assert_refused(ferrogl(&["run", "--", "echo", "ran"]).env(name, value), 2, &format!("{name}: {value:?}"));
    }
    assert_refused(&mut ferrogl(&["run", "--threads", "-1", "--", "echo", "ran"]), 2, "whole number");
    assert_refused(&mut ferrogl(&["run", "--gl", "3.4", "--", "echo", "ran"]), 2, "such as 1.5");
    assert_refused(ferrogl(&["run", "--", "echo", "ran"]).env("FERROGL_GL", "new"), 2, "FERROGL_GL");
    assert_refused(&mut ferrogl(&["run", "--count", "3", "--", "echo", "ran"]), 2, "--frames");
    assert_refused(&mut ferrogl(&["run", "--frames", "/dev/null/x", "--", "echo", "ran"]), 1, "/dev/null/x");
}

#[test]
fn options_become_variables_in_their_clean_form() {
    let script = "echo $FERROGL_THREADS $FERROGL_SIMD ${LD_LIBRARY_PATH##*:}";
    let mut command = ferrogl(&["run", "--threads", " 3 ", "--simd", "SSE2", "--", "sh", "-c", script]);
    assert_eq!(stdout(command.env("LD_LIBRARY_PATH", "/inherited")), "3 sse2 /inherited\n");
}

#[test]
fn a_program_that_never_draws_is_pointed_out() {
    assert!(text(&succeed(&mut ferrogl(&["run", "--", "true"])).stderr).contains("true ended without using ferrogl"));
}

#[test]
fn every_help_has_examples() {
    for action in ["", "run", "info", "env", "prefix", "demo"] {
        assert!(
            stdout(ferrogl(&[]).args(action.split_terminator(' ')).arg("--help")).contains("Examples:"),
            "{action}"
        );
    }
}

#[test]
fn info_tells_the_settings_in_effect() {
    let plain = stdout(ferrogl(&["info", "--gl", "1.5"]).env("FERROGL_THREADS", "5"));
    let contexts = "Contexts: OpenGL 3.3, OpenGL 3.3 core, OpenGL ES 1.1, OpenGL ES 3.0\n";
    assert!(stdout(ferrogl(&["info"]).env("FERROGL_GL", "3.3")).contains(contexts));
    assert!(
        plain.starts_with("OpenGL 1.5 ferrogl")
            && plain.contains("Threads: 5\n")
            && plain.contains("  GL_ARB_imaging\n")
    );
    let json = stdout(&mut ferrogl(&["info", "--json", "--threads", "7"]));
    for part in [r#""threads": 7,"#, r#""GL_MAX_TEXTURE_SIZE": 16384,"#, r#""GL_KHR_debug""#] {
        assert!(json.contains(part), "{json}");
    }
}

#[test]
fn env_survives_a_shell_whatever_the_folder_is_called() {
    let cache = tempfile::Builder::new().prefix("it's a \"cache\" ").tempdir_in(SCRATCH).unwrap();
    let script =
        r#"eval "$("$0" env --threads 2)"; echo $FERROGL_THREADS; cat "${LD_LIBRARY_PATH%%:*}/libGL.so.1" | head -c 4"#;
    assert_eq!(stdout(isolated("sh").args(["-c", script, FERROGL]).env("XDG_CACHE_HOME", cache.path())), "2\n\x7fELF");
}

#[test]
fn a_job_script_unpacks_the_library_again_or_stops() {
    let folder = tempfile::tempdir_in(SCRATCH).unwrap();
    let (command, cache) = (folder.path().join("it's ferrogl"), folder.path().join("cache"));
    fs::hard_link(FERROGL, &command).unwrap();
    let lines = stdout(isolated(command.to_str().unwrap()).arg("env").env("XDG_CACHE_HOME", &cache));
    fs::remove_dir_all(cache).unwrap();
    let mut job = isolated("sh");
    job.args(["-c", &format!(r#"{lines}head -c 4 "${{LD_LIBRARY_PATH%%:*}}/libGL.so.1""#)]);
    assert_eq!(stdout(job.env("XDG_CACHE_HOME", folder.path().join("another node"))), "\x7fELF");
    fs::remove_file(command).unwrap();
    assert_refused(&mut job, 2, "ferrogl cannot run on this machine");
}

fn assert_whole(prefix: &Path) {
    for name in ["libGL.so.1", "libEGL.so.1", "libOSMesa.so.6", "libOSMesa.so.8", "glvnd/libGLX_ferrogl.so.0"] {
        assert!(fs::read(prefix.join("lib").join(name)).unwrap().starts_with(b"\x7fELF"), "{name}");
    }
}

#[test]
fn many_first_runs_at_once_agree_on_one_folder() {
    let cache = tempfile::tempdir_in(SCRATCH).unwrap();
    let start = |_| ferrogl(&["prefix"]).env("XDG_CACHE_HOME", cache.path()).stdout(Stdio::piped()).spawn().unwrap();
    let runs: Vec<Child> = (0..64).map(start).collect();
    let mut prefixes: Vec<_> = runs.into_iter().map(|run| text(&run.wait_with_output().unwrap().stdout)).collect();
    prefixes.dedup();
    assert_eq!((prefixes.len(), fs::read_dir(cache.path().join("ferrogl")).unwrap().count()), (1, 1));
    assert_whole(Path::new(prefixes[0].trim_end()));
}

#[test]
fn an_unwritable_home_falls_back_and_a_thinned_or_damaged_folder_is_mended() {
    let temporary = tempfile::tempdir_in(SCRATCH).unwrap();
    let mut command = ferrogl(&["prefix"]);
    command.env_remove("XDG_CACHE_HOME").env("HOME", "/dev/null").env("TMPDIR", temporary.path());
    let prefix = PathBuf::from(stdout(&mut command).trim_end());
    assert!(prefix.starts_with(temporary.path()));
    fs::remove_file(prefix.join("lib/libferrogl.so")).unwrap();
    succeed(&mut command);
    assert_whole(&prefix);
    let library = prefix.join("lib/libferrogl.so");
    let whole = fs::read(&library).unwrap();
    for damaged in [vec![0; whole.len()], [&whole[..whole.len() - 1], b"?"].concat(), [&whole[..], b"?"].concat()] {
        fs::write(&library, damaged).unwrap();
        succeed(&mut command);
        assert!(fs::read(&library).unwrap() == whole);
    }
    assert_refused(command.env("TMPDIR", "/dev/null"), 1, "XDG_CACHE_HOME");
}
