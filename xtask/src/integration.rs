//! The tests that need system packages: C programs linked against the system's OpenGL libraries, and MuJoCo.

use crate::Result;
use crate::system::{Options, succeed};

const PACKAGES: &[&str] = &[
    "gcc",
    "gfortran",
    "pkgconf",
    "libgl-dev",
    "libegl-dev",
    "libosmesa6-dev",
    "libx11-dev",
    "libx11-xcb-dev",
    "libopengl0",
    "libgles-dev",
    "libglu1-mesa-dev",
    "freeglut3-dev",
    "libglfw3-dev",
    "libsdl2-dev",
    "libsdl1.2-dev",
    "xvfb",
    "python3-venv",
];

pub fn run(options: Options) -> Result {
    options.need_packages(PACKAGES)?;
    let python = options.need_python(&["mujoco"])?;
    let mut test = options.cargo("test");
    succeed(test.args(["--test", "command", "--", "--ignored"]).args(&options.words).env("FERROGL_TEST_PYTHON", python))
}
