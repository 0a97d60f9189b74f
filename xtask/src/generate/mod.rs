//! Writes the committed files that follow from the Khronos registry.

mod binding;
mod c;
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

pub fn run(arguments: &[String]) -> Result {
    let check = match arguments {
        [] => false,
        [flag] if flag == "--check" => true,
        _ => return Err("the only option is --check".into()),
    };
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
        ("crates/cli/prefix/include/GL/fgl.h", fortran77::gl(&classic)),
        ("crates/cli/prefix/include/GL/fglu.h", fortran77::glu()),
        ("crates/cli/prefix/include/GL/fglut.h", fortran77::glut()),
        ("crates/cli/prefix/include/GL/fosmesa.h", fortran77::osmesa()),
        ("crates/cli/prefix/include/opengl_kinds.f90", fortran2003::kinds()),
        ("crates/cli/prefix/include/opengl_gl.f90", fortran2003::gl(&desktop)),
        ("crates/cli/prefix/include/opengl_osmesa.f90", fortran2003::osmesa()),
        ("crates/cli/prefix/lib/pkgconfig/ferrogl.pc", c::package("ferrogl", "OpenGL on the CPU", VERSION, "ferrogl")),
        ("crates/cli/prefix/lib/pkgconfig/fgl.pc", c::package("fgl", "ferrogl for Fortran", VERSION, "fgl")),
        ("crates/cli/prefix/lib/pkgconfig/gl.pc", c::package("gl", "ferrogl as OpenGL", "1.5", "GL")),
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
        fs::write(path, text)?;
        println!("wrote {name}");
    }
    Ok(())
}
