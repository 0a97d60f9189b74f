//! `GL/gl.h`, and the pkg-config files.

use super::level::{Profile, extensions, mask_of};
use super::registry::{Command, Registry};
use std::collections::BTreeSet;

pub const TYPES: &str = include_str!("gl_types.h");

/// The origins whose prototypes programs expect without asking. They declare the rest as pointers of their own.
const ALWAYS_DECLARED: [&str; 6] =
    ["GL_VERSION_1_0", "GL_VERSION_1_1", "GL_VERSION_1_2", "GL_VERSION_1_3", "GL_ARB_imaging", "GL_ARB_multitexture"];

pub fn header(registry: &Registry) -> String {
    let desktop = mask_of(|level| level.profile != Profile::Es);
    let versions: BTreeSet<_> =
        registry.commands.iter().map(|each| &*each.origin).filter(|origin| origin.starts_with("GL_VERSION")).collect();
    let features: String = (versions.into_iter())
        .chain(extensions().filter(|row| row.mask & desktop != 0).map(|row| row.name))
        .map(|name| format!("#define {name} 1\n"))
        .collect();
    let constants: String =
        registry.constants.iter().map(|row| format!("#define {} {:#06X}\n", row.name, row.value)).collect();
    let prototypes = |always: bool| -> String {
        let commands = registry.commands.iter().filter(|each| ALWAYS_DECLARED.contains(&&*each.origin) == always);
        commands.map(prototype).collect()
    };
    let pointer_types: String = registry.commands.iter().filter(|each| !each.is_in_1_1()).map(pointer_type).collect();
    format!(
        "/* OpenGL 3.3 and ferrogl's extensions. Written by `cargo xtask generate`. Do not edit. */\n\
         #ifndef __gl_h_\n#define __gl_h_\n\n{TYPES}\n{features}\n{constants}#define GL_TIMEOUT_IGNORED 0xFFFFFFFFFFFFFFFFull\n\n\
         #ifdef __cplusplus\nextern \"C\" {{\n#endif\n\n{}\n#ifdef GL_GLEXT_PROTOTYPES\n{}#endif\n\n{pointer_types}\n\
         #ifdef __cplusplus\n}}\n#endif\n\n#ifndef GL_GLEXT_LEGACY\n#include <GL/glext.h>\n#endif\n\n#endif\n",
        prototypes(true),
        prototypes(false),
    )
}

pub fn prototype(command: &Command) -> String {
    format!("GLAPI {} GLAPIENTRY {}({});\n", command.result.c(), command.name, parameters(command))
}

pub fn pointer_type(command: &Command) -> String {
    format!(
        "typedef {} (APIENTRYP PFN{}PROC)({});\n",
        command.result.c(),
        command.name.to_uppercase(),
        parameters(command)
    )
}

/// Without names, which a program may have defined as macros.
fn parameters(command: &Command) -> String {
    let types: Vec<_> = command.parameters.iter().map(|each| each.c_type.c()).collect();
    if types.is_empty() { "void".into() } else { types.join(", ") }
}

/// The folder is outside the loader's search path, so programs record it.
pub fn package(name: &str, description: &str, version: &str, library: &str) -> String {
    format!(
        "# Written by `cargo xtask generate`. Do not edit.\n\
         prefix=${{pcfiledir}}/../..\nlibdir=${{prefix}}/lib\nincludedir=${{prefix}}/include\n\n\
         Name: {name}\nDescription: {description}\nVersion: {version}\n\
         Cflags: -I${{includedir}}\nLibs: -L${{libdir}} -Wl,-rpath,${{libdir}} -l{library}\n"
    )
}
