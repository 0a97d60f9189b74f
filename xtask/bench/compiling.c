/* Each frame compiles and links a new fragment shader, and draws a few pixels with it. See timing.h for the arguments. */
#define STENCIL_BITS 0
#include "programs.h"

static const char vertex[] = "#version 330\n out vec4 at;"
                             "void main() { gl_Position = at = vec4(gl_VertexID & 1, gl_VertexID >> 1, 0, 1); }";

static void compile(int frame) {
    static const char *const lines[] = {
        "a = mix(a, b.yzwx, 0.%d);\n",
        "b += tints[%d & 7] * dot(a, at);\n",
        "if (a.x > 0.%d) b = normalize(b + 1.0);\n",
        "a = clamp(a * b + 0.%d, -1.0, 1.0);\n",
        "b = lit(b, a.y + 0.%d);\n",
    };
    char *text = allocated(64 * variant + 999), *end = text;
    end += sprintf(end, "#version 330\n in vec4 at; out vec4 color; uniform vec4 tints[8];\n"
                        "vec4 lit(vec4 c, float k) { return c * max(k, 0.5) * 0.5; }\n"
                        "void main() { vec4 a = at, b = at.yxwz;\n");
    for (int i = 0; i < variant; i++) end += sprintf(end, lines[i % 5], i + frame + 1);
    strcpy(end, "color = a + b; }\n");
    GLuint program = use_program(vertex, NULL, text, NULL), arrays;
    if (!frame) glGenVertexArrays(1, &arrays), glBindVertexArray(arrays);
    glDrawArrays(GL_TRIANGLES, 0, 3), glDeleteProgram(program), free(text);
}

static const Case cases[] = {{"100-lines", compile, 100}, {"1000-lines", compile, 1000}, {"10000-lines", compile, 10000}, {NULL}};

int main(int argc, char **argv) {
    context_attributes = core_profile;
    return run(argc, argv, cases, 16, 16);
}
