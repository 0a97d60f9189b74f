//! Writes the committed files that follow from the Khronos registry.

mod binding;
mod c;
mod embedded;
mod fortran2003;
mod fortran77;
mod level;
mod registry;
mod rules;
mod rust;

use crate::{Result, root};
pub use level::extensions;
use level::{Profile, mask_of};
use registry::Registry;
use std::fs;

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn run(check: bool) -> Result {
    let all = Registry::load(mask_of(|_| true))?;
    let desktop = Registry::load(mask_of(|level| level.profile != Profile::Es))?;
    // The binding of Fortran 77 is older than shaders.
    let classic = Registry::load(mask_of(|level| level.version == "1.5"))?;
    let outputs = [
        ("crates/ferrogl/src/consts.rs", rust::constants(&all)),
        ("crates/ferrogl/src/context/api/tables.rs", rust::api_tables()),
        ("crates/abi/src/gl/commands.rs", rust::commands(&all)),
        ("crates/abi/src/gl/unsupported_names.rs", rust::unsupported_names(&all)),
        ("crates/abi/src/fortran/commands.rs", rust::fortran_commands(&classic)),
        ("crates/cli/prefix/include/GL/gl.h", c::header(&desktop)),
        ("crates/cli/prefix/include/EGL/egl.h", embedded::egl_header()?),
        ("crates/cli/prefix/include/EGL/eglext.h", embedded::extension_header("EGL/eglext.h", "EGL/egl.h")),
        ("crates/cli/prefix/include/GLES/gl.h", embedded::es_header("GLES/gl.h", "1.1")?),
        ("crates/cli/prefix/include/GLES/glext.h", embedded::extension_header("GLES/glext.h", "GLES/gl.h")),
        ("crates/cli/prefix/include/GLES2/gl2.h", embedded::es_header("GLES2/gl2.h", "2.0")?),
        ("crates/cli/prefix/include/GLES2/gl2ext.h", embedded::extension_header("GLES2/gl2ext.h", "GLES2/gl2.h")),
        ("crates/cli/prefix/include/GLES3/gl3.h", embedded::es_header("GLES3/gl3.h", "3.0")?),
        ("crates/cli/prefix/include/GLES3/gl3ext.h", embedded::extension_header("GLES3/gl3ext.h", "GLES3/gl3.h")),
        ("crates/cli/prefix/include/GL/fgl.h", fortran77::gl(&classic)),
        ("crates/cli/prefix/include/GL/fglu.h", fortran77::glu()),
        ("crates/cli/prefix/include/GL/fglut.h", fortran77::glut()),
        ("crates/cli/prefix/include/GL/fosmesa.h", fortran77::osmesa()),
        ("crates/cli/prefix/include/opengl_kinds.f90", fortran2003::kinds()),
        ("crates/cli/prefix/include/opengl_gl.f90", fortran2003::gl(&desktop)),
        ("crates/cli/prefix/include/opengl_osmesa.f90", fortran2003::osmesa()),
        ("crates/cli/prefix/lib/pkgconfig/ferrogl.pc", c::package("ferrogl", "OpenGL on the CPU", VERSION, "ferrogl")),
        ("crates/cli/prefix/lib/pkgconfig/fgl.pc", c::package("fgl", "ferrogl for Fortran", VERSION, "fgl")),
        ("crates/cli/prefix/lib/pkgconfig/gl.pc", c::package("gl", "ferrogl as OpenGL", "3.3", "GL")),
        ("crates/cli/prefix/lib/pkgconfig/egl.pc", c::package("egl", "ferrogl as EGL", "1.5", "EGL")),
        (
            "crates/cli/prefix/lib/pkgconfig/glesv1_cm.pc",
            c::package("glesv1_cm", "ferrogl as ES 1", "1.1", "GLESv1_CM"),
        ),
        ("crates/cli/prefix/lib/pkgconfig/glesv2.pc", c::package("glesv2", "ferrogl as ES 2 and 3", "3.0", "GLESv2")),
        ("crates/cli/prefix/lib/pkgconfig/osmesa.pc", c::package("osmesa", "ferrogl as OSMesa", "11.2.0", "OSMesa")),
    ];
    for (name, text) in outputs {
        let path = root().join(name);
        if fs::read_to_string(&path).is_ok_and(|old| old == text) {
            continue;
        }
        if check {
            return Err(format!("{name} is stale: run `cargo xtask generate`").into());
        }
        fs::create_dir_all(path.parent().unwrap_or(root()))?;
        fs::write(path, text)?;
        println!("wrote {name}");
    }
    Ok(())
}
