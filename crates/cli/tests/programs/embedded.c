/* OpenGL ES through its own libraries. It includes nothing of the system's, so that it can be built with only our headers. */
#include <EGL/egl.h>
#include <EGL/eglext.h>
#if MAJOR == 1
#include <GLES/gl.h>
#include <GLES/glext.h>
#else
#if MAJOR == 2
#include <GLES2/gl2.h>
#else
#include <GLES3/gl3.h>
#endif
#include <GLES2/gl2ext.h>
#endif

#define LIST(...) (EGLint[]){__VA_ARGS__, EGL_NONE}

static const GLfloat left_half[] = {-1, -1, 0, -1, -1, 1, 0, 1};

#if MAJOR == 1
static void prepare(void) {
    glColor4x(0, 0x10000, 0, 0x10000);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, left_half);
}
#else
static void attach(GLuint program, GLenum type, const char *source) {
    GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &source, 0), glCompileShader(shader), glAttachShader(program, shader);
}

static void prepare(void) {
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, "attribute vec4 place; void main() { gl_Position = place; }");
    attach(program, GL_FRAGMENT_SHADER, "void main() { gl_FragColor = vec4(0, 1, 0, 1); }");
    glBindAttribLocation(program, 0, "place"), glLinkProgram(program), glUseProgram(program);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, left_half);
}
#endif

int main(void) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, 0);
    EGLConfig config;
    EGLint count;
    GLuint pixels[2];
    eglInitialize(display, 0, 0);
    eglChooseConfig(display, LIST(EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_ALPHA_SIZE, 8), &config, 1, &count);
    EGLSurface surface = eglCreatePbufferSurface(display, config, LIST(EGL_WIDTH, 2, EGL_HEIGHT, 1));
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, LIST(EGL_CONTEXT_CLIENT_VERSION, MAJOR));
    if (!eglMakeCurrent(display, surface, surface, context)) return 1;
    if (__builtin_strcmp((const char *)glGetString(GL_RENDERER), "ferrogl")) return 2;
    prepare();
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glReadPixels(0, 0, 2, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return pixels[0] == 0xff00ff00 && pixels[1] == 0 && !glGetError() ? 0 : 3;
}
