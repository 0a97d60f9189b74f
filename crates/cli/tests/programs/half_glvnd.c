/* A program that reaches some of the system's libraries by their full path, and ours by their names. */
#include "check.h"
#include <EGL/egl.h>
#include <GL/glx.h>
#include <dlfcn.h>

#if defined(__aarch64__)
#define SYSTEM(file) "/usr/lib/aarch64-linux-gnu/" file
#else
#define SYSTEM(file) "/usr/lib/x86_64-linux-gnu/" file
#endif
#define CALL(library, function) ((__typeof__(function) *)dlsym(library, #function))

static void *load(const char *name) {
    void *library = dlopen(name, RTLD_NOW);
    if (!library) FAIL("%s\n", dlerror());
    return library;
}

static void open_egl(void *egl, EGLenum api) {
    EGLDisplay display = CALL(egl, eglGetDisplay)(EGL_DEFAULT_DISPLAY);
    EGLConfig config;
    EGLint count, wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_NONE}, size[] = {EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_NONE};
    CHECK(CALL(egl, eglInitialize)(display, NULL, NULL) && CALL(egl, eglBindAPI)(api));
    CHECK(CALL(egl, eglChooseConfig)(display, wanted, &config, 1, &count) && count);
    EGLSurface surface = CALL(egl, eglCreatePbufferSurface)(display, config, size);
    CHECK(CALL(egl, eglMakeCurrent)(display, surface, surface, CALL(egl, eglCreateContext)(display, config, NULL, NULL)));
}

static void draw_with(void *gl) {
    uint32_t pixel = 0;
    const char *renderer = (const char *)CALL(gl, glGetString)(GL_RENDERER);
    CHECK(renderer && strstr(renderer, "ferrogl"));
    CALL(gl, glClearColor)(0, 1, 0, 1);
    CALL(gl, glClear)(GL_COLOR_BUFFER_BIT);
    CALL(gl, glReadPixels)(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    EQUAL(pixel, 0xff00ff00);
}

static void *their_opengl_on_thread(void *gl) {
    open_egl(load("libEGL.so.1"), EGL_OPENGL_API);
    draw_with(gl);
    return NULL;
}

static void their_opengl(void) {
    their_opengl_on_thread(load(SYSTEM("libOpenGL.so.0")));
    on_new_thread(their_opengl_on_thread, load(SYSTEM("libOpenGL.so.0")));
}

static void their_libraries_loaded_late(void) {
    open_egl(load("libEGL.so.1"), EGL_OPENGL_ES_API);
    draw_with(load(SYSTEM("libGL.so.1")));
    draw_with(load(SYSTEM("libGLESv2.so.2")));
}

static void their_egl(void) {
    open_egl(load("libEGL.so.1"), EGL_OPENGL_API);
    open_egl(load(SYSTEM("libEGL.so.1")), EGL_OPENGL_API);
    draw_with(load("libOpenGL.so.0"));
    draw_with(load(SYSTEM("libOpenGL.so.0")));
}

static void their_glx(void) {
    void *gl = load(SYSTEM("libGL.so.1"));
    Display *x = XOpenDisplay(NULL);
    int count;
    GLXFBConfig config = *CALL(gl, glXChooseFBConfig)(x, 0, (int[]){None}, &count);
    GLXPbuffer pbuffer = CALL(gl, glXCreatePbuffer)(x, config, (int[]){GLX_PBUFFER_WIDTH, 1, GLX_PBUFFER_HEIGHT, 1, None});
    CHECK(CALL(gl, glXMakeCurrent)(x, pbuffer, CALL(gl, glXCreateNewContext)(x, config, GLX_RGBA_TYPE, NULL, True)));
    CHECK(CALL(gl, glXGetCurrentDisplay)() == x && CALL(gl, glXGetCurrentDrawable)() == pbuffer);
    draw_with(gl);
    CALL(gl, glXWaitX)();
}

MAIN(CASE(their_opengl), CASE(their_libraries_loaded_late), CASE(their_egl), CASE(their_glx))
