//! What `ferrogl run` says of a program's refusals, frames and statistics.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use crate::support::*;
use crate::system::{WINDOW_FLAGS, system_tests};

/// The status, and what was said.
fn outcome(options: &[&str], program: &Path, case: &str) -> (Option<i32>, String) {
    let output = capped_run(options).arg(program).arg(case).output().unwrap();
    (output.status.code(), text(&output.stderr))
}

fn refusal(gl: &str, case: &str) -> (Option<i32>, String) {
    outcome(&["--gl", gl], &compiled("refusals", "-lEGL -lGL"), case)
}

fn osmesa(options: &[&str], case: &str) -> (Option<i32>, String) {
    outcome(options, &compiled("osmesa", "-lOSMesa"), case)
}

#[track_caller]
fn assert_says((status, report): (Option<i32>, String), wanted_status: i32, parts: &[&str]) {
    assert!(status == Some(wanted_status) && parts.iter().all(|part| report.contains(part)), "{status:?} {report}");
}

/// Rewrites a frame as the first release saved it, without a version, and with one pixel changed by `step`.
fn rewrite(path: &Path, step: u8) {
    let mut pixels = [0; 8 * 4 * 3];
    png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap().next_frame(&mut pixels).unwrap();
    pixels[(8 + 7) * 3 + 1] += step;
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), 8, 4);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
}

system_tests! {
    fn each_refusal_that_ends_a_program_gets_one_line() {
        for (case, parts) in [
            ("version", &["OpenGL 4.1", "--gl 4.1"][..]),
            ("version_after_a_context", &["OpenGL 4.1", "--gl 4.1"]),
            ("config", &["SAMPLES 16"]),
            ("wayland", &["Wayland", "WAYLAND_DISPLAY"]),
            ("shader", &["unheard_of", "--debug"]),
        ] {
            let (status, report) = refusal("3.3", case);
            let lines: Vec<_> = report.lines().filter(|line| line.starts_with("ferrogl: ")).collect();
            assert!(status != Some(0) && lines.len() == 1 && parts.iter().all(|part| lines[0].contains(part)), "{report}");
        }
    }

    fn a_program_that_goes_on_gets_no_line() {
        assert_eq!(refusal("3.3", "falling_back"), (Some(3), String::new()));
        assert_eq!(refusal("3.3", "only_asking"), (Some(0), String::new()));
        assert_eq!(refusal("4.1", "version"), (Some(0), String::new()));
    }

    fn without_the_command_the_library_names_a_refusal_itself() {
        let mut alone = isolated("sh");
        alone.args(["-c", r#"eval "$("$0" env)"; exec "$@""#, FERROGL]).arg(compiled("refusals", "-lEGL -lGL"));
        let report = text(&alone.arg("version").output().unwrap().stderr);
        assert!(report.contains("FERROGL_GL=4.1") && report.lines().count() == 1, "{report}");
    }

    fn a_command_that_ferrogl_lacks_is_named_once() {
        let mut run = capped_run(&[]);
        let report = text(&succeed(run.arg(compiled("osmesa", "-lOSMesa")).arg("compute")).stderr);
        assert!(report.contains("calls glDispatchCompute") && report.lines().count() == 1, "{report}");
    }

    fn frames_are_saved_in_order_and_the_count_stops_the_program() {
        let (server, folder) = (Xvfb::start(24, &[]), tempfile::tempdir_in(SCRATCH).unwrap());
        let frames = folder.path().join("my frames");
        let run = |options: &[&str]| {
            let mut run = capped_run(&[&[options[0], frames.to_str().unwrap()], &options[1..]].concat());
            let output = run.arg(compiled("window", WINDOW_FLAGS)).arg("endless").env("DISPLAY", &server.display).output().unwrap();
            (output.status.code(), text(&output.stderr))
        };
        assert_says(run(&["--frames", "--count", "3"]), 0, &["saved 3 of 3 frames"]);
        assert_says(run(&["--frames", "--count", "2"]), 1, &["my frames holds the frames of an earlier run"]);
        assert_eq!(fs::read_dir(&frames).unwrap().count(), 3);
        for number in 1..=3 {
            let file = BufReader::new(File::open(frames.join(format!("00000{number}.png"))).unwrap());
            let mut pixels = [0; 64 * 48 * 3];
            png::Decoder::new(file).read_info().unwrap().next_frame(&mut pixels).unwrap();
            assert_eq!((&pixels[..3], &pixels[pixels.len() - 3..]), (&[number, 0, 0][..], &[0, 255, 0][..]));
        }
        assert_says(run(&["--expect", "--count", "3"]), 0, &["3 of 3"]);
        assert_says(run(&["--expect", "--count", "2"]), 0, &["2 of 2"]);
        assert_says(run(&["--expect"]), 1, &["frame 4: it is extra", "--count 3"]);
    }

    fn expected_frames_must_all_come_and_be_equal() {
        let folder = tempfile::tempdir_in(SCRATCH).unwrap();
        let (frames, failed) = (folder.path().join("shots"), folder.path().join("shots.failed"));
        let run = |option| osmesa(&[option, frames.to_str().unwrap()], "three_triangles");
        assert_says(run("--expect"), 1, &["cannot read the frames in"]);
        assert_says(run("--frames"), 0, &["saved 3 frames"]);
        let second = frames.join("000002.png");
        let original = fs::read(&second).unwrap();
        assert!(text(&original).contains(concat!("Software\0ferrogl ", env!("CARGO_PKG_VERSION"))));

        rewrite(&second, 7);
        let place = "frame 2: 1 of 32 pixels differ, by up to 7 of 255, in columns 7 to 7 and rows 1 to 1";
        assert_says(run("--expect"), 1, &[place, "an earlier version", "shots.failed"]);
        assert!(fs::read(failed.join("000002.png")).unwrap() == original && failed.join("000002.diff.png").exists());

        fs::write(&second, &original).unwrap();
        rewrite(&second, 0);
        assert_says(run("--expect"), 0, &["3 of 3"]);
        assert!(!failed.exists());

        fs::copy(&second, frames.join("000004.png")).unwrap();
        assert_says(run("--expect"), 1, &["missing: the program presented 3"]);
        fs::write(&second, "no picture").unwrap();
        assert_says(run("--expect"), 1, &["cannot read", "000002.png"]);
    }

    fn statistics_count_frames_and_triangles_once_with_or_without_run() {
        let program = compiled("osmesa", "-lOSMesa");
        let mut alone = isolated("sh");
        alone.args(["-c", r#"eval "$("$0" env --stats)"; exec "$@""#, FERROGL]);
        for mut command in [capped_run(&["--stats"]), alone] {
            let report = text(&succeed(command.arg(&program).arg("idle_children")).stderr);
            assert!(report.starts_with("ferrogl: 3 frames presented, 0 read back; 3 triangles"), "{report}");
            assert!(report.contains("geometry") && report.lines().count() == 2, "{report}");
        }
    }

    fn statistics_outlive_processes_that_are_killed() {
        let mut run = capped_run(&["--stats"]);
        run.args(["sh", "-c", r#""$0" killed; "$0" killed; true"#]).arg(compiled("osmesa", "-lOSMesa"));
        let report = text(&succeed(&mut run).stderr);
        let is_total = |line: &&str| line.starts_with("ferrogl: process ") && line.contains("1 read back; 3 triangles");
        assert_eq!(report.lines().filter(is_total).count(), 2, "{report}");
    }
}
