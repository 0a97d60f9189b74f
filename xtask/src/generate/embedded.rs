//! The headers of OpenGL ES and EGL, for a machine that has none. Where the system has its own, which know every
//! extension, ours give way to those.

use roxmltree::{Document, Node};

use super::c::{TYPES, pointer_type, prototype};
use super::level::{Profile, extensions, mask_of};
use super::registry::{Registry, children};
use crate::Result;

const ES_TYPES: &str = "\
#define GL_APICALL GLAPI
#define GL_API GLAPI
#define GL_APIENTRY GLAPIENTRY
#define GL_APIENTRYP GLAPIENTRY *
typedef int32_t GLfixed, GLclampx;
typedef GLDEBUGPROC GLDEBUGPROCKHR;
";

const EGL_TYPES: &str = "\
#include <stdint.h>

#define EGLAPI extern
#define EGLAPIENTRY
#define EGLAPIENTRYP *
#define EGL_CAST(type, value) ((type)(value))

typedef int32_t EGLint;
typedef unsigned int EGLBoolean, EGLenum;
typedef intptr_t EGLAttrib;
typedef uint64_t EGLTime;
typedef void *EGLDisplay, *EGLConfig, *EGLSurface, *EGLContext, *EGLClientBuffer, *EGLSync, *EGLImage, *EGLDeviceEXT;
typedef void *EGLNativeDisplayType;
typedef uintptr_t EGLNativeWindowType, EGLNativePixmapType;
typedef void (*__eglMustCastToProperFunctionPointerType)(void);
";

/// Those of ours that add names.
const EGL_EXTENSIONS: &str = "EGL_EXT_device_base EGL_EXT_platform_base EGL_EXT_platform_device EGL_EXT_platform_x11 \
    EGL_KHR_create_context EGL_KHR_gl_colorspace EGL_KHR_no_config_context EGL_KHR_platform_x11 \
    EGL_MESA_platform_surfaceless";

/// The header that programs include as `name`.
fn unless_the_system_has(name: &str, body: &str) -> String {
    let guard = format!("FERROGL_{}", name.to_uppercase().replace(['/', '.'], "_"));
    format!(
        "/* Written by `cargo xtask generate`. Do not edit. */\n#ifdef __GNUC__\n#pragma GCC system_header\n#endif\n\n\
         #ifdef __has_include_next\n#if __has_include_next(<{name}>)\n#define {guard}\n#include_next <{name}>\n#endif\n#endif\n\n\
         #ifndef {guard}\n#define {guard}\n\n{body}\n#endif\n"
    )
}

fn with_c_linkage(declarations: &str) -> String {
    format!("#ifdef __cplusplus\nextern \"C\" {{\n#endif\n\n{declarations}\n#ifdef __cplusplus\n}}\n#endif\n")
}

/// Our extensions are in the main header already.
pub fn extension_header(name: &str, main: &str) -> String {
    unless_the_system_has(name, &format!("#include <{main}>\n"))
}

pub fn es_header(name: &str, version: &str) -> Result<String> {
    let mask = mask_of(|level| level.profile == Profile::Es && level.version == version);
    let registry = Registry::load(mask)?;
    let is_version = |origin: &str| origin.contains("_VERSION_");
    let mut features: Vec<&str> =
        registry.commands.iter().map(|each| &*each.origin).filter(|it| is_version(it)).collect();
    features.extend(extensions().filter(|row| row.mask & mask != 0).map(|row| row.name));
    features.sort();
    features.dedup();
    let mut definitions: String = features.iter().map(|name| format!("#define {name} 1\n")).collect();
    definitions.extend(registry.constants.iter().map(|row| format!("#define {} {:#06X}\n", row.name, row.value)));
    if registry.command("glWaitSync").is_some() {
        definitions += "#define GL_TIMEOUT_IGNORED 0xFFFFFFFFFFFFFFFFull\n";
    }
    let prototypes = |of_versions: bool| -> String {
        registry.commands.iter().filter(|each| is_version(&each.origin) == of_versions).map(prototype).collect()
    };
    let pointer_types: String = registry.commands.iter().map(pointer_type).collect();
    let declarations =
        format!("{}\n#ifdef GL_GLEXT_PROTOTYPES\n{}#endif\n\n{pointer_types}", prototypes(true), prototypes(false));
    Ok(unless_the_system_has(name, &format!("{TYPES}{ES_TYPES}\n{definitions}\n{}", with_c_linkage(&declarations))))
}

pub fn egl_header() -> Result<String> {
    let document = Document::parse(std::str::from_utf8(khronos_api::EGL_XML)?.trim_start_matches('\u{feff}'))?;
    let top = document.root_element();
    let all = |list, item| children(top, list).flat_map(move |list| children(list, item));
    let name = |node: Node<'_, '_>| node.attribute("name").unwrap_or_default().to_owned();
    // A declaration's text without its name.
    let c_type = |node: Node| -> String {
        node.children().filter(|part| !part.has_tag_name("name")).filter_map(|part| part.text()).collect()
    };
    let ours = all("extensions", "extension").filter(|node| EGL_EXTENSIONS.split(' ').any(|ours| ours == name(*node)));
    let (mut definitions, mut declarations) = (String::new(), String::new());
    for origin in children(top, "feature").chain(ours) {
        definitions += &format!("#define {} 1\n", name(origin));
        for item in children(origin, "require").flat_map(|list| list.children()).filter(Node::is_element) {
            let wanted = name(item);
            if let Some(value) =
                all("enums", "enum").find(|row| name(*row) == wanted).and_then(|row| row.attribute("value"))
            {
                definitions += &format!("#define {wanted} {value}\n");
            }
            let is_wanted = |head: &Node| children(*head, "name").any(|name| name.text() == Some(&wanted));
            let Some(head) = all("commands", "command").flat_map(|it| children(it, "proto")).find(is_wanted) else {
                continue;
            };
            let parameters = head.next_siblings().filter(|node| node.has_tag_name("param"));
            let parameters: Vec<_> = parameters.map(|node| c_type(node).trim().to_owned()).collect();
            let (result, parameters) =
                (c_type(head), if parameters.is_empty() { "void".into() } else { parameters.join(", ") });
            declarations += &format!("{result}{wanted}({parameters});\n");
            declarations += &format!("typedef {result}(*PFN{}PROC)({parameters});\n", wanted.to_uppercase());
        }
    }
    Ok(unless_the_system_has("EGL/egl.h", &format!("{EGL_TYPES}\n{definitions}\n{}", with_c_linkage(&declarations))))
}
