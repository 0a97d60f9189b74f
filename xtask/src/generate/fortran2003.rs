//! The source of the Fortran modules, which bind the C names directly.

use super::fortran77::library_constants;
use super::registry::{CType, Command, Parameter, Registry};

const HEADER: &str = "! Written by `cargo xtask generate`. Do not edit.\n";
const OSMESA_INTERFACES: &str = include_str!("osmesa_interfaces.f90");

const KINDS: [(&str, &str); 8] = [
    ("c_char", "GLchar"),
    ("c_signed_char", "GLbyte GLubyte GLboolean"),
    ("c_short", "GLshort GLushort"),
    ("c_int", "GLint GLuint GLsizei GLenum GLbitfield GLhandle GLcint"),
    ("c_int64_t", "GLint64 GLuint64"),
    ("c_intptr_t", "GLintptr GLsizeiptr"),
    ("c_float", "GLfloat GLclampf"),
    ("c_double", "GLdouble GLclampd"),
];

pub fn kinds() -> String {
    let rows = KINDS.iter().flat_map(|(kind, names)| {
        names.split(' ').map(move |name| format!("  integer, parameter :: {name} = {kind}\n"))
    });
    let rows: String = rows.collect();
    format!(
        "{HEADER}module opengl_kinds\n  use, intrinsic :: iso_c_binding\n  implicit none\n{rows}end module opengl_kinds\n"
    )
}

pub fn gl(registry: &Registry) -> String {
    let constants: Vec<_> = registry.constants.iter().map(|row| (row.name.clone(), row.value as i32)).collect();
    let interfaces: String = registry.commands.iter().map(interface).collect();
    module(
        "opengl_gl",
        &constants,
        &format!("  integer(GLuint64), parameter :: GL_TIMEOUT_IGNORED = -1\n\n{interfaces}"),
    )
}

pub fn osmesa() -> String {
    module("opengl_osmesa", &library_constants("OSMESA_"), OSMESA_INTERFACES)
}

fn module(name: &str, constants: &[(String, i32)], interfaces: &str) -> String {
    let constants: String =
        constants.iter().map(|(name, value)| format!("  integer(GLenum), parameter :: {name} = {value}\n")).collect();
    format!(
        "{HEADER}module {name}\n  use opengl_kinds\n  implicit none\n\n{constants}\n{interfaces}end module {name}\n"
    )
}

fn interface(command: &Command) -> String {
    let name = &command.name;
    let is_flag = |each: &Parameter| each.c_type.base == "GLboolean" && each.c_type.pointer_depth == 0;
    if !command.parameters.iter().any(is_flag) {
        return format!("  interface\n{}  end interface\n", procedure(command, name, "GLboolean"));
    }
    // GL_TRUE has one kind, yet programs pass it both for integers and for flags. Both travel in the same register.
    let forms = ["GLboolean", "GLenum"].map(|kind| procedure(command, &format!("{name}_{kind}"), kind)).concat();
    format!("  interface {name}\n{forms}  end interface\n")
}

fn procedure(command: &Command, name: &str, flag_kind: &str) -> String {
    let is_subroutine = command.result.is_void();
    let sort = if is_subroutine { "subroutine" } else { "function" };
    let names: Vec<_> = command.parameters.iter().map(|each| each.name.as_str()).collect();
    // A line ends at column 132.
    let names = names.chunks(8).map(|line| line.join(", ")).collect::<Vec<_>>().join(", &\n        ");
    let mut text = format!("    {sort} {name}({names}) &\n        bind(c, name='{}')\n      import\n", command.name);
    for Parameter { name, c_type } in &command.parameters {
        let intent = if c_type.is_const { ", intent(in)" } else { "" };
        text += &match (&*c_type.base, c_type.pointer_depth) {
            ("GLboolean", 0) => format!("      integer({flag_kind}), value :: {name}\n"),
            ("void", 1) | (_, 0) => format!("      {}, value :: {name}\n", scalar(c_type)),
            ("void", _) if !c_type.is_const => format!("      type(c_ptr) :: {name}\n"),
            (_, 2) => format!("      type(c_ptr){intent} :: {name}(*)\n"),
            _ => format!("      {}{intent} :: {name}(*)\n", scalar(c_type)),
        };
    }
    if !is_subroutine {
        let result = if command.result.pointer_depth > 0 { "type(c_ptr)".into() } else { scalar(&command.result) };
        text += &format!("      {result} :: {name}\n");
    }
    text + &format!("    end {sort}\n")
}

fn scalar(c_type: &CType) -> String {
    match c_type.base.trim_end_matches("ARB") {
        "void" | "GLsync" => "type(c_ptr)".into(),
        "GLDEBUGPROC" => "type(c_funptr)".into(),
        "GLchar" => "character(kind=GLchar)".into(),
        real @ ("GLfloat" | "GLclampf" | "GLdouble" | "GLclampd") => format!("real({real})"),
        integer => format!("integer({integer})"),
    }
}
