/* Programs that ask for what ferrogl lacks, and then give up or go on. */
#include "check.h"
#include <EGL/egl.h>
#include <EGL/eglext.h>

#define LIST(...) (EGLint[]){__VA_ARGS__, EGL_NONE}

static EGLDisplay display;

static EGLContext create(int major, int minor) {
    return eglCreateContext(display, NULL, NULL, LIST(EGL_CONTEXT_MAJOR_VERSION, major, EGL_CONTEXT_MINOR_VERSION, minor));
}

static void start(void) {
    CHECK(eglInitialize(display = eglGetDisplay(EGL_DEFAULT_DISPLAY), NULL, NULL) && eglBindAPI(EGL_OPENGL_API));
}

static void start_with_context(void) {
    start();
    CHECK(eglMakeCurrent(display, NULL, NULL, create(1, 0)));
}

static int has_config(int samples) {
    EGLint count = 0;
    CHECK(eglChooseConfig(display, LIST(EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_SAMPLES, samples), NULL, 0, &count));
    return count;
}

static int links(const char *source) {
    GLuint shader = glCreateShader(GL_FRAGMENT_SHADER), program = glCreateProgram();
    GLint is_linked = 0;
    glShaderSource(shader, 1, &source, NULL), glCompileShader(shader);
    glAttachShader(program, shader), glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    return is_linked;
}

static void version(void) { start(), exit(!create(4, 1)); }

static void version_after_a_context(void) {
    start_with_context();
    if (!create(4, 1)) abort();
}

static void config(void) { start_with_context(), exit(!has_config(16)); }

static void wayland(void) { exit(!eglGetPlatformDisplay(EGL_PLATFORM_WAYLAND_KHR, NULL, NULL)); }

static void shader(void) { start_with_context(), exit(!links("void main() { gl_FragColor = unheard_of; }")); }

/* It gets over each refusal, and then fails for a reason of its own. */
static void falling_back(void) {
    CHECK(!eglGetPlatformDisplay(EGL_PLATFORM_WAYLAND_KHR, NULL, NULL));
    start();
    CHECK(!create(4, 6) && eglMakeCurrent(display, NULL, NULL, create(2, 1)));
    CHECK(!has_config(16) && has_config(4));
    CHECK(!links("#version 460\nvoid main() {}") && links("void main() { gl_FragColor = vec4(1.0); }"));
    exit(3);
}

static void only_asking(void) { start_with_context(), has_config(16); }

MAIN(CASE(version), CASE(version_after_a_context), CASE(config), CASE(wayland), CASE(shader), CASE(falling_back),
     CASE(only_asking))
