//! Programs that know nothing of ferrogl, run on it. Their checks are in `programs/`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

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

pub const WINDOW_FLAGS: &str = "-lGL -lEGL -lX11";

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
    formats deep_types floats color_index rows late_layout partial_updates initial_picture rebinding freed_buffer getters sharing attributes refusals
);

cases!(
    egl,
    |case| headless("egl", "-lEGL -lGL", &[], case),
    pbuffer srgb texture devices no_surface configs versions errors threads separate_read coverage_levels
);

cases!(egl_glvnd, |case| headless("egl", "-lEGL -lGL", &["--glvnd"], case), pbuffer devices no_surface versions threads);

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
    glx_resize_in_frame glx_resize_front glx_srgb
);

fn beside_server(server_options: &[&str], case: &str) {
    on_server(Xvfb::start(24, server_options), &compiled("server", WINDOW_FLAGS), &["--threads", "3"], case);
}

cases!(
    server,
    |case| beside_server(&[], case),
    glx_order egl_order egl_default_display_order grab_before_binding grab_between_frames second_connection
    lenient_configs default_display_afresh
);

cases!(plain_server, |case| beside_server(&["-extension", "GLX", "-extension", "MIT-SHM"], case), glx_order copied_visual);

cases!(
    half_glvnd,
    |case| headless("half_glvnd", "-ldl -lX11", &[], case),
    their_opengl their_libraries_loaded_late their_egl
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

    fn xlib_hears_of_a_lost_server() {
        let server = Xvfb::start(24, &[]);
        let mut run = capped_run(&[]);
        run.arg(compiled("server", WINDOW_FLAGS)).arg("lost_server").env("DISPLAY", &server.display);
        let mut program = run.stdout(Stdio::piped()).spawn().unwrap();
        BufReader::new(program.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        drop(server);
        assert!(program.wait().unwrap().success());
    }

    fn requests_through_xcb_come_after_the_frame() {
        let program = compiled("server", "-DWITH_XCB -Wno-unused-function -lGL -lEGL -lX11 -lX11-xcb -lxcb");
        on_server(Xvfb::start(24, &[]), &program, &["--threads", "3"], "xcb_order");
    }

    fn the_systems_libgl_serves_glx() {
        on_server(Xvfb::start(24, &["-extension", "GLX"]), &compiled("half_glvnd", "-ldl -lX11"), &[], "their_glx");
    }
}
