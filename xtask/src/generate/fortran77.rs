//! The Fortran include files. A statement lies in columns 7 to 72 and a comment starts with `!`, which is valid in
//! fixed form of any line length and in free form.

use std::collections::BTreeMap;

use super::registry::{Command, Registry};

const LIBRARY_CONSTANTS: &str = include_str!("library_constants.txt");
const INDENT: &str = "      ";
const COLUMNS: usize = 72;
/// The longest names that old compilers took.
const CUTS: [usize; 2] = [31, 32];
const TEXT: &str = "CHARACTER*256";

/// The constants of OSMesa, GLU or GLUT.
pub fn library_constants(prefix: &str) -> Vec<(String, i32)> {
    let mut constants = Vec::new();
    for line in LIBRARY_CONSTANTS.lines().filter_map(|line| line.strip_prefix(prefix)?.strip_prefix(' ')) {
        let mut words = line.split(' ');
        let first: i32 = words.next().and_then(|word| word.parse().ok()).expect("a value follows the prefix");
        constants.extend(words.map(|name| format!("{prefix}{name}")).zip(first..));
    }
    constants
}

pub fn gl(registry: &Registry) -> String {
    let constants: Vec<_> = registry.constants.iter().map(|row| (row.name.clone(), row.value as i32)).collect();
    let declare = |command: &Command| {
        let kind = match (&*command.result.base, command.result.pointer_depth) {
            ("void", 0) => return None,
            ("GLubyte", 1) => TEXT,
            (_, 1) => "INTEGER*8",
            ("GLboolean", _) => "LOGICAL*1",
            _ => "INTEGER*4",
        };
        Some(functions(kind, &["f"], &command.name))
    };
    parameters("OpenGL", &constants) + &registry.commands.iter().filter_map(declare).collect::<String>()
}

pub fn osmesa() -> String {
    let contexts = "OSMesaCreateContext OSMesaCreateContextExt OSMesaCreateContextAttribs OSMesaGetCurrentContext";
    parameters("OSMesa", &library_constants("OSMESA_"))
        + &functions("INTEGER*4", &["f", ""], contexts)
        + &functions("LOGICAL*1", &["f", ""], "OSMesaMakeCurrent OSMesaGetColorBuffer OSMesaGetDepthBuffer")
}

pub fn glu() -> String {
    let numbers = "gluNewQuadric gluNewTess gluNewNurbsRenderer gluProject gluUnProject gluUnProject4 gluScaleImage \
        gluBuild1DMipmaps gluBuild2DMipmaps gluBuild3DMipmaps";
    parameters("GLU", &library_constants("GLU_"))
        + &functions("INTEGER*4", &["f"], numbers)
        + &functions(TEXT, &["f"], "gluGetString gluErrorString")
}

pub fn glut() -> String {
    let numbers = "glutCreateWindow glutCreateSubWindow glutGetWindow glutCreateMenu glutGetMenu glutGet \
        glutDeviceGet glutGetModifiers glutExtensionSupported glutBitmapWidth glutStrokeWidth";
    let names = "GLUTNULL GLUT_STROKE_ROMAN GLUT_STROKE_MONO_ROMAN GLUT_BITMAP_9_BY_15 GLUT_BITMAP_8_BY_13 \
        GLUT_BITMAP_TIMES_ROMAN_10 GLUT_BITMAP_TIMES_ROMAN_24 GLUT_BITMAP_HELVETICA_10 GLUT_BITMAP_HELVETICA_12 \
        GLUT_BITMAP_HELVETICA_18";
    parameters("GLUT", &library_constants("GLUT_"))
        + &functions("INTEGER*4", &["f", ""], numbers)
        + &functions("REAL*4", &["f", ""], "glutGetColor")
        + &names.split(' ').map(|name| format!("{INDENT}EXTERNAL {name}\n")).collect::<String>()
}

fn functions(kind: &str, prefixes: &[&str], names: &str) -> String {
    let names = names.split(' ').flat_map(|name| prefixes.iter().map(move |prefix| format!("{prefix}{name}")));
    names.map(|name| format!("{INDENT}{kind} {name}\n{INDENT}EXTERNAL {name}\n")).collect()
}

/// Each constant with and without `F`, in full and cut. A cut name that could mean two values is left out.
fn parameters(library: &str, constants: &[(String, i32)]) -> String {
    let full: BTreeMap<String, i32> =
        constants.iter().flat_map(|(name, value)| [(name.clone(), *value), (format!("F{name}"), *value)]).collect();
    let mut spellings: BTreeMap<&str, Option<i32>> = BTreeMap::new();
    for (name, &value) in &full {
        for cut in CUTS.into_iter().filter_map(|length| name.get(..length)) {
            spellings.entry(cut).or_insert(Some(value)).take_if(|earlier| *earlier != value);
        }
    }
    spellings.extend(full.iter().map(|(name, &value)| (&**name, Some(value))));
    let mut text = format!("! {library}. Written by `cargo xtask generate`. Do not edit.\n");
    for (name, value) in spellings.into_iter().filter_map(|(name, value)| Some((name, value?))) {
        let definition = format!("{INDENT}PARAMETER({name}={value})");
        // No way to continue a line is valid in every form.
        if definition.len() <= COLUMNS {
            text += &format!("{INDENT}INTEGER*4 {name}\n{definition}\n");
        }
    }
    text
}
