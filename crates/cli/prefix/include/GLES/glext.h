/* Written by `cargo xtask generate`. Do not edit. */
#ifdef __GNUC__
#pragma GCC system_header
#endif

#ifdef __has_include_next
#if __has_include_next(<GLES/glext.h>)
#define FERROGL_GLES_GLEXT_H
#include_next <GLES/glext.h>
#endif
#endif

#ifndef FERROGL_GLES_GLEXT_H
#define FERROGL_GLES_GLEXT_H

#include <GLES/gl.h>

#endif
