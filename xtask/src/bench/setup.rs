//! Gets the workloads and Mesa ready.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::system::{Options, Xvfb, succeed};
use crate::{Result, root};

const GL_PACKAGES: [&str; 5] = ["libgl-dev", "libosmesa6-dev", "libegl-dev", "libgl1-mesa-dri", "libegl-mesa0"];
const REPLAY_PACKAGES: [&str; 3] = ["xvfb", "apitrace", "mesa-utils"];
const RECORD_PACKAGES: [&str; 3] = ["apitrace-tracers", "xdotool", "x11-utils"];

/// Programs whose calls are recorded once, and replayed on each renderer.
pub struct Recordings {
    pub name: &'static str,
    pub programs: &'static [&'static str],
    packages: &'static [&'static str],
}

const GAME_NAMES: &[&str] = &["chromium-bsu", "gltron", "neverball", "openarena"];
pub const GAMES: Recordings = Recordings { name: "games", programs: GAME_NAMES, packages: GAME_NAMES };
pub const HACKS: Recordings = Recordings {
    name: "hacks",
    programs: &[
        "atlantis",
        "atunnel",
        "cubicgrid",
        "flyingtoasters",
        "glblur",
        "hypertorus",
        "noof",
        "pipes",
        "quasicrystal",
        "queens",
        "sproingies",
    ],
    packages: &["xscreensaver-gl", "xscreensaver-gl-extra"],
};

pub const SHADERS: Recordings = Recordings {
    name: "shaders",
    programs: &[
        "glmark2-build",
        "glmark2-bump:bump-render=normals",
        "glmark2-desktop:effect=blur",
        "glmark2-ideas",
        "glmark2-jellyfish",
        "glmark2-loop:fragment-steps=10",
        "glmark2-shading:shading=phong",
        "glmark2-shadow",
        "glmark2-terrain",
        "glmark2-texture:texture-filter=mipmap",
    ],
    packages: &["glmark2-x11"],
};

const SCIENCE_PACKAGES: [&str; 11] =
    ["numpy", "vtk", "pyvista", "vispy", "trimesh", "PyOpenGL", "pyglet", "scipy", "networkx", "imageio", "six"];

pub struct Setup {
    pub options: Options,
    /// For what is built, and the results.
    pub folder: PathBuf,
    pub cache: PathBuf,
    pub python: Option<PathBuf>,
}

fn source(name: &str) -> PathBuf {
    root().join("xtask/bench").join(name)
}

/// Builds one of the C workloads in `folder`.
pub fn compile(name: &str, folder: &Path) -> Result<PathBuf> {
    let (code, program) = (source(&format!("{name}.c")), folder.join(name));
    let libraries: &[_] = if name == "osmesa" { &["-lOSMesa"] } else { &["-lEGL", "-lGL", "-lm"] };
    succeed(Command::new("cc").arg("-O2").arg(code).arg("-o").arg(&program).args(libraries))?;
    Ok(program)
}

impl Setup {
    /// The libraries of a Mesa that is newer than the system's, if there is one or it can be installed.
    pub fn current_mesa(&self) -> Result<Option<PathBuf>> {
        self.options.need_packages(&GL_PACKAGES)?;
        let prefix = self.cache.join("mesa");
        if !prefix.exists() && self.options.install {
            let mut create = Command::new("micromamba");
            create.args(["create", "--quiet", "--yes", "--channel", "conda-forge", "mesa-llvmpipe", "--prefix"]);
            if let Err(error) = succeed(create.arg(&prefix)) {
                eprintln!("only the system's Mesa is compared: {error}");
            }
        }
        Ok(Some(prefix.join("lib")).filter(|libraries| libraries.exists()))
    }

    pub fn compile(&self, name: &str) -> Result<Vec<PathBuf>> {
        Ok(vec![compile(name, &self.folder)?])
    }

    pub fn robots(&self) -> Result<Vec<PathBuf>> {
        let python =
            self.python.clone().map_or_else(|| self.options.need_python(&["mujoco", "dm_control", "gymnasium"]), Ok)?;
        Ok(vec![python, source("robots.py")])
    }

    pub fn science(&self) -> Result<Vec<PathBuf>> {
        let python = self.python.clone().map_or_else(|| self.options.need_python(&SCIENCE_PACKAGES), Ok)?;
        if self.python.is_none() && self.options.install {
            // It pins a PyOpenGL that is too old for the others.
            let install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps", "pyrender"];
            succeed(Command::new(&python).args(install))?;
        }
        Ok(vec![python, source("science.py")])
    }

    /// An X server for recording and replaying.
    pub fn server(&self, size: &str) -> Result<Xvfb> {
        self.options.need_packages(&REPLAY_PACKAGES)?;
        Xvfb::start(size, &self.folder.join(format!("server-{size}")))
    }

    pub fn trace(&self, group: &Recordings, program: &str) -> Result<PathBuf> {
        let folder = self.cache.join(group.name);
        let trace = folder.join(format!("{program}.trace"));
        if !trace.exists() {
            self.record(group, program, &folder)?;
        }
        Ok(trace)
    }

    fn record(&self, group: &Recordings, program: &str, folder: &Path) -> Result {
        self.options.need_packages(&[&RECORD_PACKAGES, group.packages].concat())?;
        fs::create_dir_all(folder)?;
        eprintln!("recording {program}");
        let server = self.server("1280x720")?;
        succeed(Command::new(source("record")).arg(folder).arg(program).env("DISPLAY", &server.display))
    }
}
