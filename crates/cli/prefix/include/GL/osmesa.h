/* OSMesa: OpenGL that draws into a buffer of the program's. */
#ifndef OSMESA_H
#define OSMESA_H

#include <GL/gl.h>

/* The version of the interface. */
#define OSMESA_MAJOR_VERSION 11
#define OSMESA_MINOR_VERSION 2
#define OSMESA_PATCH_VERSION 0

/* Formats of the buffer. */
#define OSMESA_COLOR_INDEX 0x1900
#define OSMESA_RGBA 0x1908
#define OSMESA_RGB 0x1907
#define OSMESA_BGRA 0x1
#define OSMESA_ARGB 0x2
#define OSMESA_BGR 0x4
#define OSMESA_RGB_565 0x5

/* For OSMesaPixelStore and OSMesaGetIntegerv. */
#define OSMESA_ROW_LENGTH 0x10
#define OSMESA_Y_UP 0x11

/* For OSMesaGetIntegerv. */
#define OSMESA_WIDTH 0x20
#define OSMESA_HEIGHT 0x21
#define OSMESA_FORMAT 0x22
#define OSMESA_TYPE 0x23
#define OSMESA_MAX_WIDTH 0x24
#define OSMESA_MAX_HEIGHT 0x25

/* For OSMesaCreateContextAttribs, with OSMESA_FORMAT. */
#define OSMESA_DEPTH_BITS 0x30
#define OSMESA_STENCIL_BITS 0x31
#define OSMESA_ACCUM_BITS 0x32
#define OSMESA_PROFILE 0x33
#define OSMESA_CORE_PROFILE 0x34
#define OSMESA_COMPAT_PROFILE 0x35
#define OSMESA_CONTEXT_MAJOR_VERSION 0x36
#define OSMESA_CONTEXT_MINOR_VERSION 0x37

#ifdef __cplusplus
extern "C" {
#endif

typedef struct osmesa_context *OSMesaContext;
typedef void (*OSMESAproc)(void);

/* These return null on failure. `share` may be null. `attributes` is names and values, ended by 0. */
GLAPI OSMesaContext GLAPIENTRY OSMesaCreateContext(GLenum format, OSMesaContext share);
GLAPI OSMesaContext GLAPIENTRY OSMesaCreateContextExt(GLenum format, GLint depth_bits, GLint stencil_bits,
                                                      GLint accum_bits, OSMesaContext share);
GLAPI OSMesaContext GLAPIENTRY OSMesaCreateContextAttribs(const int *attributes, OSMesaContext share);
GLAPI void GLAPIENTRY OSMesaDestroyContext(OSMesaContext context);

/* `type` is GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_FLOAT, or for OSMESA_RGB_565 GL_UNSIGNED_SHORT_5_6_5.
   The buffer holds the picture after glFlush or glFinish. */
GLAPI GLboolean GLAPIENTRY OSMesaMakeCurrent(OSMesaContext context, void *buffer, GLenum type, GLsizei width,
                                             GLsizei height);
GLAPI OSMesaContext GLAPIENTRY OSMesaGetCurrentContext(void);

GLAPI void GLAPIENTRY OSMesaPixelStore(GLint name, GLint value);
GLAPI void GLAPIENTRY OSMesaGetIntegerv(GLint name, GLint *value);
GLAPI GLboolean GLAPIENTRY OSMesaGetColorBuffer(OSMesaContext context, GLint *width, GLint *height, GLint *format,
                                                void **buffer);
GLAPI GLboolean GLAPIENTRY OSMesaGetDepthBuffer(OSMesaContext context, GLint *width, GLint *height,
                                                GLint *bytes_per_value, void **buffer);
GLAPI OSMESAproc GLAPIENTRY OSMesaGetProcAddress(const char *name);

/* Fragment colours start clamped unless the buffer holds floats. There are no filters. */
GLAPI void GLAPIENTRY OSMesaColorClamp(GLboolean enable);
GLAPI void GLAPIENTRY OSMesaPostprocess(OSMesaContext context, const char *filter, unsigned enable);

#ifdef __cplusplus
}
#endif

#endif
