/* osmesa.dll, linked and loaded by name. */
#include "check.h"
#include <GL/osmesa.h>
#include <windows.h>

static uint32_t buffer[4];

static void linked(void) {
    CHECK(OSMesaMakeCurrent(OSMesaCreateContext(OSMESA_BGRA, NULL), buffer, GL_UNSIGNED_BYTE, 2, 2));
    CHECK_RENDERER();
    draw_halves(RED, GREEN);
    glFinish();
    CHECK(buffer[0] == 0xff00ff00 && buffer[3] == 0xffff0000 && !GetModuleHandleA("opengl32.dll"));
}

/* As VTK does it: a core context, and every function from OSMesaGetProcAddress. */
static void loaded_by_name(void) {
    HMODULE library = LoadLibraryA("osmesa.dll");
#define EXPORTED(name) ((__typeof__(&name))(void *)GetProcAddress(library, #name))
#define FOUND(name) ((__typeof__(&name))(void *)EXPORTED(OSMesaGetProcAddress)(#name))
    int wanted[] = {OSMESA_PROFILE, OSMESA_CORE_PROFILE, OSMESA_CONTEXT_MAJOR_VERSION, 3, OSMESA_CONTEXT_MINOR_VERSION, 2, 0};
    CHECK(EXPORTED(OSMesaMakeCurrent)(EXPORTED(OSMesaCreateContextAttribs)(wanted, NULL), buffer, GL_UNSIGNED_BYTE, 2, 2));
    const char *sources[] = {"#version 150\nvoid main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }",
                             "#version 150\nout vec4 color; void main() { color = vec4(gl_FragCoord.xy - .5, 0, 1); }"};
    GLuint program = FOUND(glCreateProgram)(), array;
    for (int stage = 0; stage < 2; stage++) {
        GLuint shader = FOUND(glCreateShader)(stage ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        FOUND(glShaderSource)(shader, 1, &sources[stage], NULL), FOUND(glCompileShader)(shader);
        FOUND(glAttachShader)(program, shader);
    }
    FOUND(glLinkProgram)(program), FOUND(glUseProgram)(program);
    FOUND(glGenVertexArrays)(1, &array), FOUND(glBindVertexArray)(array);
    FOUND(glDrawArrays)(GL_TRIANGLES, 0, 3), FOUND(glFinish)();
    CHECK(buffer[0] == 0xff000000 && buffer[1] == 0xff0000ff && buffer[3] == 0xff00ffff);
}

MAIN(CASE(linked), CASE(loaded_by_name))
