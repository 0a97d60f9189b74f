/* What the scenes with shaders share. */

/* Fails with the log. A stage that is null stays fixed. */
static GLuint attach_all(const char *vertex, const char *geometry, const char *fragment) {
    const char *sources[] = {vertex, geometry, fragment};
    const GLenum kinds[] = {GL_VERTEX_SHADER, GL_GEOMETRY_SHADER, GL_FRAGMENT_SHADER};
    GLuint program = LATE(glCreateProgram)();
    for (size_t i = 0; i < COUNT(sources); i++) {
        if (!sources[i]) continue;
        GLuint shader = LATE(glCreateShader)(kinds[i]);
        GLint is_compiled;
        char log[1024];
        LATE(glShaderSource)(shader, 1, sources + i, NULL), LATE(glCompileShader)(shader);
        LATE(glGetShaderiv)(shader, GL_COMPILE_STATUS, &is_compiled), LATE(glGetShaderInfoLog)(shader, sizeof log, NULL, log);
        if (!is_compiled) FAIL("%s\n", log);
        LATE(glAttachShader)(program, shader), LATE(glDeleteShader)(shader);
    }
    return program;
}

/* The program lasts until another is used. */
static void link_and_use(GLuint program) {
    GLint is_linked;
    char log[1024];
    LATE(glLinkProgram)(program);
    LATE(glGetProgramiv)(program, GL_LINK_STATUS, &is_linked), LATE(glGetProgramInfoLog)(program, sizeof log, NULL, log);
    if (!is_linked) FAIL("%s\n", log);
    LATE(glUseProgram)(program), LATE(glDeleteProgram)(program);
}

static void use_shaders(const char *vertex, const char *fragment) { link_and_use(attach_all(vertex, NULL, fragment)); }

static GLint location_of(const char *name) { return LATE(glGetUniformLocation)(get_integer(GL_CURRENT_PROGRAM), name); }

/* Valid until the next one is made. */
#define FORMATTED(...) ({ static char text[4096]; snprintf(text, sizeof text, __VA_ARGS__); text; })

static void choose_cell(int cell, int cells) {
    glViewport(cell % cells * (WIDTH / cells), cell / cells * (HEIGHT / cells), WIDTH / cells, HEIGHT / cells);
}

/* Covers the viewport with no arrays. `at` runs from 0 to 1. */
#define COVERING_SHADER \
    "out vec2 at; void main() { at = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0; gl_Position = vec4(2.0 * at - 1.0, 0, 1); }"

/* Draws a colour that `body` computes from `at`. */
static void use_cover(const char *declarations, const char *body) {
    use_shaders("#version 330\n" COVERING_SHADER,
                FORMATTED("#version 330\n#extension GL_ARB_shading_language_packing : require\n"
                          "in vec2 at; %s void main() { %s }", declarations, body));
}

static void cover(void) { glDrawArrays(GL_TRIANGLES, 0, 3); }

/* Later draws go to a buffer of floats, so that no bit of a result is lost. */
static void begin_floats(void) {
    LATE(glBindFramebufferEXT)(GL_FRAMEBUFFER, 1), LATE(glBindRenderbufferEXT)(GL_RENDERBUFFER, 1);
    LATE(glRenderbufferStorage)(GL_RENDERBUFFER, GL_RGBA32F, WIDTH, HEIGHT);
    LATE(glFramebufferRenderbuffer)(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, 1);
    clear();
}

static void end_floats(void) {
    add_buffer_to_hash(GL_RGBA, GL_FLOAT, 16);
    LATE(glBindFramebuffer)(GL_DRAW_FRAMEBUFFER, 0);
    LATE(glBlitFramebuffer)(0, 0, WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    LATE(glBindFramebuffer)(GL_FRAMEBUFFER, 0);
}

static const GLfloat *random_floats(float low, float high) {
    static GLfloat floats[1 << 14];
    for (size_t i = 0; i < COUNT(floats); i++) floats[i] = BETWEEN(low, high);
    return floats;
}
