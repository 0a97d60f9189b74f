//! Programs that know nothing of ferrogl, run on it. Their checks are in `programs/`.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use crate::support::*;

macro_rules! system_tests {
    ($(fn $name:ident() $body:block)+) => {$(
        #[test]
        #[ignore = "needs system packages: run `cargo xtask integration`"]
        fn $name() $body
    )+};
}

/// A module with a test for each case of a C program. `$run` gets the case's name.
macro_rules! cases {
    ($module:ident, $run:expr, $($case:ident)+) => {
        mod $module {
            use super::*;

            system_tests! { $(fn $case() { $run(stringify!($case)) })+ }
        }
    };
}

pub(crate) use {cases, system_tests};

const WINDOW_FLAGS: &str = "-lGL -lEGL -lX11";

fn headless(program: &str, flags: &str, options: &[&str], case: &str) {
    let output = succeed(capped_run(options).arg(compiled(program, flags)).arg(case));
    assert_eq!(text(&output.stderr), "");
}

fn on_server(server: Xvfb, program: &Path, options: &[&str], case: &str) {
    succeed(capped_run(options).arg(program).arg(case).env("DISPLAY", &server.display));
}

fn in_window(depth: u32, server_options: &[&str], options: &[&str], case: &str) {
    on_server(Xvfb::start(depth, server_options), &compiled("window", WINDOW_FLAGS), options, case);
}

cases!(
    osmesa,
    |case| headless("osmesa", "-lOSMesa", &[], case),
    formats deep_types color_index rows initial_picture rebinding freed_buffer getters sharing attributes refusals
);

cases!(
    egl,
    |case| headless("egl", "-lEGL -lGL", &[], case),
    pbuffer devices no_surface configs versions errors threads separate_read coverage_levels
);

cases!(egl_glvnd, |case| headless("egl", "-lEGL -lGL", &["--glvnd"], case), pbuffer devices no_surface threads);

cases!(
    process,
    |case| headless("process", "-lOSMesa -lm", &["--threads", "4"], case),
    fork_when_idle fork_while_rendering fork_while_sharing exit_while_rendering no_threads workers_block_signals
    float_modes small_stack thread_exit many_contexts
);

cases!(unloading, |case| headless("unloading", "-ldl", &["--threads", "4"], case), dlclose_while_rendering no_x_libraries);

cases!(
    window,
    |case| in_window(24, &[], &[], case),
    glx_swap glx_front glx_resize glx_multisample glx_pixmap glx_pbuffer glx_font glx_copy glx_versions
    glx_destroyed_window glx_closed_display glx_grabbed_server egl_swap egl_destroyed_window egl_pixmap
    glx_resize_in_frame glx_resize_front
);

cases!(without_glx, |case| in_window(24, &["-extension", "GLX"], &[], case), glx_swap glx_front glx_multisample glx_versions egl_swap);
cases!(without_shm, |case| in_window(24, &["-extension", "MIT-SHM"], &[], case), glx_swap glx_resize egl_swap);
cases!(depth_16, |case| in_window(16, &[], &[], case), glx_swap glx_pixmap egl_swap);
cases!(depth_8, |case| in_window(8, &["-extension", "GLX"], &[], case), glx_color_index);
cases!(window_glvnd, |case| in_window(24, &[], &["--glvnd"], case), glx_swap glx_pbuffer glx_font glx_versions egl_swap);

/// On a server without GLX, where the system's own OpenGL cannot stand in.
fn toolkit(name: &str) {
    let flags = match name {
        "glut" => "-DWITH_GLUT -lglut -lGLU -lGL -lX11",
        "glfw" => "-DWITH_GLFW -lglfw -lGLU -lGL -lX11",
        "sdl1" => "-DWITH_SDL1 -lSDL -lGLU -lGL -lX11",
        _ => "-DWITH_SDL2 -lSDL2 -lGLU -lGL -lX11",
    };
    on_server(Xvfb::start(24, &["-extension", "GLX"]), &compiled("toolkit", flags), &[], name);
}

cases!(toolkits, toolkit, glut glfw sdl1 sdl2);

fn python() -> String {
    std::env::var("FERROGL_TEST_PYTHON").unwrap_or("python3".into())
}

/// Renders with MuJoCo into a file, and returns the file's bytes.
fn render_mujoco(mut command: std::process::Command, back_end: &str, renderer: &str, file: &Path) -> Vec<u8> {
    succeed(
        command
            .arg(python())
            .arg(source("mujoco_scene.py"))
            .args(["render", renderer])
            .arg(file)
            .env("MUJOCO_GL", back_end),
    );
    fs::read(file).unwrap()
}

system_tests! {
    fn mujoco_is_the_same_on_both_back_ends_and_agrees_with_llvmpipe() {
        let folder = tempfile::tempdir_in(SCRATCH).unwrap();
        let [egl, osmesa, mesa] = ["egl.npy", "osmesa.npy", "mesa.npy"].map(|name| folder.path().join(name));
        let through_egl = render_mujoco(capped_run(&[]), "egl", "ferrogl", &egl);
        assert!(through_egl == render_mujoco(capped_run(&["--threads", "3"]), "osmesa", "ferrogl", &osmesa));
        render_mujoco(isolated("env"), "osmesa", "llvmpipe", &mesa);
        succeed(isolated(&python()).arg(source("mujoco_scene.py")).arg("compare").args([egl, mesa]).env("MUJOCO_GL", "disable"));
    }

    fn mujoco_renders_on_many_threads_and_in_forked_workers() {
        for back_end in ["egl", "osmesa"] {
            succeed(capped_run(&[]).arg(python()).arg(source("mujoco_scene.py")).arg("many").env("MUJOCO_GL", back_end));
        }
    }

    fn frames_are_saved_in_order_and_the_count_stops_the_program() {
        let (server, folder) = (Xvfb::start(24, &[]), tempfile::tempdir_in(SCRATCH).unwrap());
        let frames = folder.path().join("my frames");
        let mut run = capped_run(&["--frames", frames.to_str().unwrap(), "--count", "3"]);
        let output = succeed(run.arg(compiled("window", WINDOW_FLAGS)).arg("endless").env("DISPLAY", &server.display));
        assert!(text(&output.stderr).contains("saved 3 of 3 frames"));
        assert_eq!(fs::read_dir(&frames).unwrap().count(), 3);
        for number in 1..=3 {
            let file = BufReader::new(File::open(frames.join(format!("00000{number}.png"))).unwrap());
            let mut pixels = [0; 64 * 48 * 3];
            png::Decoder::new(file).read_info().unwrap().next_frame(&mut pixels).unwrap();
            assert_eq!((&pixels[..3], &pixels[pixels.len() - 3..]), (&[number, 0, 0][..], &[0, 255, 0][..]));
        }
    }

    fn a_program_that_needs_shaders_is_told_once() {
        let report = text(&succeed(capped_run(&[]).arg(compiled("osmesa", "-lOSMesa")).arg("shaders")).stderr);
        assert!(report.contains("calls glCreateProgram") && report.lines().count() == 1, "{report}");
    }

    fn a_refused_version_is_named_if_the_program_does_not_fall_back() {
        let report = text(&succeed(capped_run(&[]).arg(compiled("osmesa", "-lOSMesa")).arg("too_new")).stderr);
        assert!(report.contains("ended without using ferrogl: it asked for OpenGL 3.3,"), "{report}");
    }

    fn statistics_count_frames_and_triangles_with_or_without_run() {
        let program = compiled("osmesa", "-lOSMesa");
        let mut alone = isolated("sh");
        alone.args(["-c", r#"eval "$("$0" env --stats)"; exec "$@""#, FERROGL]);
        for mut command in [capped_run(&["--stats"]), alone] {
            let report = text(&succeed(command.arg(&program).arg("three_triangles")).stderr);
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
