/* Written by `cargo xtask generate`. Do not edit. */
#ifdef __GNUC__
#pragma GCC system_header
#endif

#ifdef __has_include_next
#if __has_include_next(<GLES3/gl3ext.h>)
#define FERROGL_GLES3_GL3EXT_H
#include_next <GLES3/gl3ext.h>
#endif
#endif

#ifndef FERROGL_GLES3_GL3EXT_H
#define FERROGL_GLES3_GL3EXT_H

#include <GLES3/gl3.h>

#endif
