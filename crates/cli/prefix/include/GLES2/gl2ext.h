/* Written by `cargo xtask generate`. Do not edit. */
#ifdef __GNUC__
#pragma GCC system_header
#endif

#ifdef __has_include_next
#if __has_include_next(<GLES2/gl2ext.h>)
#define FERROGL_GLES2_GL2EXT_H
#include_next <GLES2/gl2ext.h>
#endif
#endif

#ifndef FERROGL_GLES2_GL2EXT_H
#define FERROGL_GLES2_GL2EXT_H

#include <GLES2/gl2.h>

#endif
