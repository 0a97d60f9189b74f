//! Programs in C and Fortran that are built against `ferrogl prefix`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

use crate::support::*;
use crate::system::{cases, system_tests};

const TRAPS: &str = "-ffpe-trap=invalid,zero,overflow";

static PREFIX: LazyLock<PathBuf> = LazyLock::new(|| text(&succeed(&mut ferrogl(&["prefix"])).stdout).trim_end().into());

static BINDING: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(SCRATCH).join("binding");
    fs::create_dir_all(&folder).unwrap();
    build_fortran(&folder, &[source("binding.f90")], &[])
});

fn example(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/fortran").join(file)
}

fn scratch() -> TempDir {
    tempfile::tempdir_in(SCRATCH).unwrap()
}

fn build_fortran(folder: &Path, sources: &[PathBuf], flags: &[&str]) -> PathBuf {
    let mut gfortran = Command::new("gfortran");
    gfortran.current_dir(folder).arg(TRAPS).args(flags).arg("-I").arg(PREFIX.join("include")).args(sources);
    succeed(gfortran.arg("-L").arg(PREFIX.join("lib")).args(["-lfgl", "-lOSMesa"]));
    folder.join("a.out")
}

/// pkg-config escapes the spaces inside a flag.
fn package_flags(package: &str) -> Vec<String> {
    let mut query = Command::new("pkg-config");
    query.env("PKG_CONFIG_PATH", PREFIX.join("lib/pkgconfig")).args(["--cflags", "--libs", package]);
    let flags = text(&succeed(&mut query).stdout).replace("\\ ", "\0");
    flags.split_whitespace().map(|flag| flag.replace('\0', " ")).collect()
}

/// Runs a program that writes a PPM file, and returns its pixels.
fn picture(mut program: Command, folder: &Path, file: &str) -> Vec<[u8; 3]> {
    assert_eq!(text(&succeed(program.current_dir(folder)).stderr), "");
    let bytes = fs::read(folder.join(file)).unwrap();
    bytes.splitn(2, |&byte| byte == b'\n').nth(1).unwrap().as_chunks().0.to_vec()
}

fn run(program: &Path) -> Command {
    let mut command = capped_run(&[]);
    command.arg(program);
    command
}

cases!(
    fortran,
    |case| assert_eq!(text(&succeed(run(&BINDING).arg(case)).stderr), ""),
    argument_types strings buffer_objects traps glu nurbs
);

system_tests! {
    fn fortran_77_gives_the_same_bytes_as_c() {
        let (fortran, c) = (scratch(), scratch());
        let program = build_fortran(fortran.path(), &[example("contours.f")], &[]);
        let pixels = picture(run(&program), fortran.path(), "contours.ppm");
        succeed(Command::new("cc").current_dir(&c).arg(source("contours.c")).args(package_flags("osmesa")));
        // With the flags of pkg-config, a program finds the library by itself.
        assert!(pixels == picture(isolated("./a.out"), c.path(), "contours.ppm"));

        let count = |is: fn(&&[u8; 3]) -> bool| pixels.iter().filter(is).count();
        let front = count(|[red, _, blue]| red / 2 > *blue);
        let back = count(|[red, _, blue]| blue / 2 > *red);
        let lines = count(|[red, _, blue]| *red.max(blue) < 60);
        assert!(front > 20_000 && back > 1000 && lines > 500, "{front} {back} {lines}");
    }

    fn fortran_2003_draws_through_the_modules() {
        let folder = scratch();
        let modules = ["kinds", "gl", "osmesa"].map(|name| PREFIX.join(format!("include/opengl_{name}.f90")));
        let program = build_fortran(folder.path(), &[&modules[..], &[example("triangle.f90")]].concat(), &["-std=f2003"]);
        let pixels = picture(run(&program), folder.path(), "triangle.ppm");
        // The weights of the corners at the middle of the picture are a quarter, a quarter and a half.
        let middle = pixels[128 * 256 + 128];
        assert!(middle.iter().zip([64, 64, 127]).all(|(found, wanted)| found.abs_diff(wanted) <= 2), "{middle:?}");
        assert_eq!(pixels[0], [255; 3]);
    }

    fn fortran_headers_are_valid_in_every_form() {
        let folder = scratch();
        let lines = |keyword: &str| ["fgl", "fglu", "fglut", "fosmesa"].map(|name| format!("{keyword} \"GL/{name}.h\"\n")).concat();
        let forms = [("a.f", "      include", "-ffixed-form"), ("b.f", "      include", "-ffixed-line-length-none"), ("c.F", "#include", "-cpp"), ("d.F90", "#include", "-ffree-form")];
        for (file, keyword, flag) in forms {
            fs::write(folder.path().join(file), format!("      implicit none\n{}      end\n", lines(keyword))).unwrap();
            let mut gfortran = Command::new("gfortran");
            succeed(gfortran.current_dir(&folder).args(["-fsyntax-only", "-Werror", flag, file]).args(package_flags("fgl")));
        }
    }

    fn fortran_77_has_every_classic_command_in_both_spellings() {
        let listing = text(&succeed(Command::new("nm").args(["-D", "--defined-only", "-j"]).arg(PREFIX.join("lib/libfgl.so"))).stdout);
        let symbols: BTreeSet<&str> = listing.lines().collect();
        let header = fs::read_to_string(PREFIX.join("include/GL/gl.h")).unwrap().to_lowercase();
        // The header declares OpenGL 1.3 first. The rest mixes later classic commands with those of shaders.
        let (oldest, _) = header.split_once("#ifdef gl_glext_prototypes").unwrap();
        let mut commands: Vec<_> = oldest.lines().filter_map(|line| line.strip_prefix("glapi ")?.split_once('(')?.0.rsplit(' ').next()).collect();
        assert!(commands.contains(&"glmultitexcoord2f"));
        commands.extend(["glwindowpos2i", "glgetqueryobjectuiv", "glbindbufferarb", "glblitframebufferext"]);
        for symbol in commands.iter().flat_map(|name| [format!("f{name}"), format!("f{name}_")]) {
            assert!(symbols.contains(&*symbol), "{symbol}");
        }
    }

    fn fortran_opens_a_window_with_glut() {
        let server = Xvfb::start(24, &["-extension", "GLX"]);
        succeed(run(&BINDING).arg("glut").env("DISPLAY", &server.display));
    }

    fn fortran_is_told_of_a_stale_glu_object() {
        assert!(text(&succeed(run(&BINDING).arg("stale_quadric")).stderr).contains("is not a GLU quadric"));
    }

    fn fortran_is_told_which_library_is_missing() {
        let broken = scratch();
        for file in ["libGLU.so.1", "libglut.so.3.12", "libglut.so.3"] {
            fs::write(broken.path().join(file), "").unwrap();
        }
        for (case, message) in [("glu", "gluErrorString needs the system's GLU"), ("glut", "glutInit needs the system's freeglut")] {
            let output = run(&BINDING).arg(case).env("LD_LIBRARY_PATH", broken.path()).output().unwrap();
            assert!(output.status.code() == Some(127) && text(&output.stderr).contains(message), "{output:?}");
        }
    }

    fn es_programs_build_with_only_our_headers_or_the_systems_and_run_every_way() {
        let folder = scratch();
        let compilers_own = text(&succeed(Command::new("cc").arg("-print-file-name=include")).stdout);
        for (major, package, library) in [(1, "glesv1_cm", "-lGLESv1_CM"), (2, "glesv2", "-lGLESv2"), (3, "glesv2", "-lGLESv2")] {
            let cc = || {
                let mut cc = Command::new("cc");
                cc.current_dir(&folder).args(["-Wall", "-Werror", &format!("-DMAJOR={major}")]).arg(source("embedded.c"));
                cc
            };
            let ours = [package_flags(package), package_flags("egl")].concat();
            for headers in [&["-nostdinc", "-ffreestanding", "-isystem", compilers_own.trim_end()][..], &[]] {
                succeed(cc().args(headers).args(&ours));
                succeed(isolated("./a.out").current_dir(&folder));
            }
            succeed(cc().args([library, "-lEGL"]));
            for options in [&[][..], &["--glvnd"]] {
                succeed(capped_run(options).arg("./a.out").current_dir(&folder));
            }
        }
    }

    fn c_programs_build_with_our_headers_in_front_of_the_systems() {
        let folder = scratch();
        let mut cc = Command::new("cc");
        cc.current_dir(&folder).args(["-Wall", "-Werror", "-fsyntax-only", "-DWITH_GLUT"]).args(package_flags("gl"));
        succeed(cc.args(["toolkit.c", "window.c", "refusals.c", "egl.c", "osmesa.c"].map(source)));
    }
}
