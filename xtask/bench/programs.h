/* Builds GLSL programs for the workloads. */
#pragma once
#define GL_GLEXT_PROTOTYPES
#include "timing.h"

static const EGLint core_profile[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                      EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};

/* 0 if memory is short. `geometry` and `captured`, an output for transform feedback, may be NULL. */
static GLuint try_program(const char *vertex, const char *geometry, const char *fragment, const char *captured) {
    const char *sources[] = {vertex, geometry, fragment};
    const GLenum stages[] = {GL_VERTEX_SHADER, GL_GEOMETRY_SHADER, GL_FRAGMENT_SHADER};
    GLuint program = glCreateProgram();
    GLint is_linked = 0;
    char log[4096] = "";
    for (int i = 0; i < 3; i++) {
        if (!sources[i]) continue;
        GLuint shader = glCreateShader(stages[i]);
        glShaderSource(shader, 1, sources + i, NULL), glCompileShader(shader);
        glGetShaderInfoLog(shader, sizeof log - strlen(log), NULL, log + strlen(log));
        glAttachShader(program, shader), glDeleteShader(shader);
    }
    if (captured) glTransformFeedbackVaryings(program, 1, &captured, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program), glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (is_linked) return program;
    glGetProgramInfoLog(program, sizeof log - strlen(log), NULL, log + strlen(log));
    require(glGetError() == GL_OUT_OF_MEMORY || strstr(log, "memory"), log);
    glDeleteProgram(program);
    return 0;
}

static GLuint use_program(const char *vertex, const char *geometry, const char *fragment, const char *captured) {
    GLuint program = try_program(vertex, geometry, fragment, captured);
    require_room(program, "linking");
    glUseProgram(program);
    return program;
}
