/* Written by `cargo xtask generate`. Do not edit. */
#ifdef __GNUC__
#pragma GCC system_header
#endif

#ifdef __has_include_next
#if __has_include_next(<EGL/eglext.h>)
#define FERROGL_EGL_EGLEXT_H
#include_next <EGL/eglext.h>
#endif
#endif

#ifndef FERROGL_EGL_EGLEXT_H
#define FERROGL_EGL_EGLEXT_H

#include <EGL/egl.h>

#endif
