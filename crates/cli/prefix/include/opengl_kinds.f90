! Written by `cargo xtask generate`. Do not edit.
module opengl_kinds
  use, intrinsic :: iso_c_binding
  implicit none
  integer, parameter :: GLchar = c_char
  integer, parameter :: GLbyte = c_signed_char
  integer, parameter :: GLubyte = c_signed_char
  integer, parameter :: GLboolean = c_signed_char
  integer, parameter :: GLshort = c_short
  integer, parameter :: GLushort = c_short
  integer, parameter :: GLint = c_int
  integer, parameter :: GLuint = c_int
  integer, parameter :: GLsizei = c_int
  integer, parameter :: GLenum = c_int
  integer, parameter :: GLbitfield = c_int
  integer, parameter :: GLhandle = c_int
  integer, parameter :: GLcint = c_int
  integer, parameter :: GLint64 = c_int64_t
  integer, parameter :: GLuint64 = c_int64_t
  integer, parameter :: GLintptr = c_intptr_t
  integer, parameter :: GLsizeiptr = c_intptr_t
  integer, parameter :: GLfloat = c_float
  integer, parameter :: GLclampf = c_float
  integer, parameter :: GLdouble = c_double
  integer, parameter :: GLclampd = c_double
end module opengl_kinds
