/* One lit, textured draw in GLSL 3.30, with one more feature in each case. See timing.h for the arguments. */
#define STENCIL_BITS 0
#include "programs.h"
#include <math.h>

enum { CELLS = 64, CORNERS = CELLS * CELLS * 6, SIDE = 256, LAYERS = 2, DRAWS = 5000 };

#define VARYINGS "Varyings { vec3 normal; vec3 uvw; }"
#define VERTEX_HEAD \
    "#version 330\n layout(location = 0) in vec2 cell; uniform float turn; uniform vec4 shift; out " VARYINGS ";"
#define HILLS                                                                                       \
    "float a = cell.x * 11 + turn, b = cell.y * 8;"                                                 \
    "normal = vec3(-cos(a) * cos(b), sin(a) * sin(b), 1.5); uvw = vec3(cell * 1.5, cell.x * cell.y);" \
    "gl_Position = vec4(cell * 2.2 - 1.1, sin(a) * cos(b) * 0.5 - turn * 0.01, 1 + cell.y * 0.1) + shift;"

static const char hills[] = VERTEX_HEAD "void main() {" HILLS "}";

/* What a case changes. All may be left out. */
typedef struct {
    const char *vertex, *geometry, *captured;
    /* Declarations, an expression for the surface's colour, and statements that follow the lighting. */
    const char *declared, *albedo, *finally;
} Shaders;

static uint8_t bytes[SIDE * SIDE * 4];
static GLuint program;

static GLuint build(Shaders s) {
    char fragment[2000];
    snprintf(fragment, sizeof fragment,
             "#version 330\n in " VARYINGS "; layout(location = 0) out vec4 color; uniform vec4 tint; %s\n"
             "void main() { vec3 n = normalize(normal); vec4 albedo = %s;"
             "color = albedo * max(dot(n, vec3(.3, .5, .8)), .1) + pow(max(n.z, 0.), 30.) * .3 + tint; %s }",
             s.declared ? s.declared : "uniform sampler2D map;", s.albedo ? s.albedo : "texture(map, uvw.xy)",
             s.finally ? s.finally : "");
    return use_program(s.vertex ? s.vertex : hills, s.geometry, fragment, s.captured);
}

static GLuint buffer(GLenum target, size_t size, const void *data) {
    GLuint name;
    glGenBuffers(1, &name), glBindBuffer(target, name), glBufferData(target, size, data, GL_DYNAMIC_DRAW);
    return name;
}

static GLuint new_texture(GLenum target) {
    GLuint name;
    glGenTextures(1, &name), glBindTexture(target, name);
    return name;
}

static void filter(GLenum target, GLenum minify) {
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minify);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, minify == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    if (minify == GL_LINEAR_MIPMAP_LINEAR) glGenerateMipmap(target);
}

static void image(GLenum target, GLenum format) {
    GLenum given = format == GL_DEPTH_COMPONENT24 ? GL_DEPTH_COMPONENT : format == GL_RGBA8UI ? GL_RGBA_INTEGER : GL_RGBA;
    if (target == GL_TEXTURE_1D) glTexImage1D(target, 0, format, SIDE, 0, given, GL_UNSIGNED_BYTE, bytes);
    else if (target == GL_TEXTURE_3D || target == GL_TEXTURE_2D_ARRAY)
        glTexImage3D(target, 0, format, 64, 64, 16, 0, given, GL_UNSIGNED_BYTE, bytes);
    else if (target == GL_TEXTURE_CUBE_MAP)
        for (int face = 0; face < 6; face++) image(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, format);
    else glTexImage2D(target, 0, format, SIDE, SIDE, 0, given, GL_UNSIGNED_BYTE, bytes);
}

static void map(GLenum target, GLenum format, GLenum minify) { new_texture(target), image(target, format), filter(target, minify); }

static void set_up(Shaders shaders) {
    static float cells[(CELLS + 1) * (CELLS + 1)][2];
    static GLushort indices[CORNERS];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = 150 + 80 * sinf(i / 4 % SIDE * .1f + i % 4) + i * 2654435761u % 20;
    for (int i = 0; i < (CELLS + 1) * (CELLS + 1); i++) cells[i][0] = i % (CELLS + 1) / (float)CELLS, cells[i][1] = i / (CELLS + 1) / (float)CELLS;
    for (int i = 0; i < CORNERS; i++) indices[i] = i / 6 + i / 6 / CELLS + (int[]){0, 1, CELLS + 2, 0, CELLS + 2, CELLS + 1}[i % 6];
    GLuint arrays;
    glGenVertexArrays(1, &arrays), glBindVertexArray(arrays);
    buffer(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices), buffer(GL_ARRAY_BUFFER, sizeof cells, cells);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL), glEnableVertexAttribArray(0);
    map(GL_TEXTURE_2D, GL_RGBA8, GL_LINEAR), glEnable(GL_DEPTH_TEST), glDepthFunc(GL_ALWAYS);
    glEnable(GL_BLEND), glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    program = build(shaders);
}

static void draw_corners(int first, int count) { glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, (GLushort *)NULL + first); }

static void layers(int frame) {
    for (int i = 0; i < LAYERS; i++) glUniform1f(glGetUniformLocation(program, "turn"), frame * .1f + i), draw_corners(0, CORNERS);
}

/* A case with other shaders, and some calls before its first frame. */
#define SHADED(name, calls, ...)                               \
    static void name(int frame) {                              \
        if (!frame) set_up((Shaders){__VA_ARGS__}), calls;     \
        layers(frame);                                         \
    }
#define SAMPLES(name, calls, type, expression) SHADED(name, calls, .declared = "uniform " type " map;", .albedo = expression)

static void compare_depths(void) {
    map(GL_TEXTURE_2D, GL_DEPTH_COMPONENT24, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

static void texture_buffer(void) { glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA8, buffer(GL_TEXTURE_BUFFER, sizeof bytes, bytes)); }

static void multisampled_map(void) {
    new_texture(GL_TEXTURE_2D_MULTISAMPLE), glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, 4, GL_RGBA8, SIDE, SIDE, GL_TRUE);
}

SHADED(base, (void)0, 0)
SHADED(format, map(GL_TEXTURE_2D, variant, GL_LINEAR), 0)
SAMPLES(filtered, map(GL_TEXTURE_2D, GL_RGBA8, variant), "sampler2D", "texture(map, uvw.xy * 4)")
SAMPLES(with_level, filter(GL_TEXTURE_2D, GL_LINEAR_MIPMAP_LINEAR), "sampler2D", "textureLod(map, uvw.xy, uvw.z * 3)")
SAMPLES(with_gradients, filter(GL_TEXTURE_2D, GL_LINEAR_MIPMAP_LINEAR), "sampler2D", "textureGrad(map, uvw.xy, uvw.xz * .02, uvw.zy * .02)")
SAMPLES(with_offset, (void)0, "sampler2D", "textureOffset(map, uvw.xy, ivec2(2, -3))")
SAMPLES(fetched, (void)0, "sampler2D", "texelFetch(map, ivec2(uvw.xy * 170), 0)")
SAMPLES(line, map(GL_TEXTURE_1D, GL_RGBA8, GL_LINEAR), "sampler1D", "texture(map, uvw.z)")
SAMPLES(volume, map(GL_TEXTURE_3D, variant, GL_LINEAR), "sampler3D", "texture(map, uvw)")
SAMPLES(cube, map(GL_TEXTURE_CUBE_MAP, GL_RGBA8, GL_LINEAR), "samplerCube", "texture(map, n)")
SAMPLES(array, map(GL_TEXTURE_2D_ARRAY, GL_RGBA8, GL_LINEAR), "sampler2DArray", "texture(map, uvw * vec3(1, 1, 16))")
SAMPLES(rectangle, map(GL_TEXTURE_RECTANGLE, GL_RGBA8, GL_LINEAR), "sampler2DRect", "texture(map, uvw.xy * 170)")
SAMPLES(shadow, compare_depths(), "sampler2DShadow", "vec4(texture(map, uvw))")
SAMPLES(integers, map(GL_TEXTURE_2D, GL_RGBA8UI, GL_NEAREST), "usampler2D", "vec4(texture(map, uvw.xy)) / 255")
SAMPLES(from_buffer, texture_buffer(), "samplerBuffer", "texelFetch(map, int(uvw.z * 9999))")
SAMPLES(multisampled, multisampled_map(), "sampler2DMS", "texelFetch(map, ivec2(uvw.xy * 170), 1) * 0.001 + .5")
SHADED(discards, (void)0, .finally = "if (albedo.r < .5) discard;")
SHADED(own_depth, (void)0, .finally = "gl_FragDepth = albedo.r;")
SHADED(derivatives, (void)0, .finally = "color += fwidth(albedo);")
SHADED(indexed_uniforms, (void)0, .declared = "uniform vec4 tints[64];", .albedo = "tints[int(uvw.z * 63)] + .5")
SHADED(indexed_variables, (void)0, .finally = "float f[8] = float[](n.x, n.y, n.z, 1., uvw.x, uvw.y, uvw.z, 0.);"
                                              "f[int(albedo.g * 7)] += .5; color += f[int(albedo.r * 7)] * .2;")
SHADED(divergent_loop, (void)0, .finally = "for (float x = albedo.r; x < 4; x *= 1.2) color.g += x * .005;")
SHADED(vertex_texture, (void)0, .vertex = VERTEX_HEAD "uniform sampler2D map; void main() {" HILLS "gl_Position.y += texture(map, cell).r * .01; }")
SHADED(geometry_shader, (void)0,
       .geometry = "#version 330\n layout(triangles) in; layout(triangle_strip, max_vertices = 3) out; in " VARYINGS " corners[];"
                   "out " VARYINGS "; void main() { for (int i = 0; i < 3; i++) {"
                   "normal = corners[0].normal; uvw = corners[i].uvw; gl_Position = gl_in[i].gl_Position; EmitVertex(); } }")

/* Draws into `count` renderbuffers, and shows the first. */
static void through_targets(int frame, Shaders shaders, GLenum format, int count, int samples) {
    static GLuint framebuffer;
    if (!frame) {
        GLuint storage[4];
        GLenum points[4];
        set_up(shaders), glGenFramebuffers(1, &framebuffer), glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glGenRenderbuffers(count, storage);
        for (int i = 0; i < count; i++) {
            glBindRenderbuffer(GL_RENDERBUFFER, storage[i]), glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, points[i] = GL_COLOR_ATTACHMENT0 + i, GL_RENDERBUFFER, storage[i]);
        }
        glDrawBuffers(count, points), check_errors();
        if (format == GL_SRGB8_ALPHA8) glEnable(GL_FRAMEBUFFER_SRGB);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer), glClear(GL_COLOR_BUFFER_BIT), layers(frame);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

static void target(int frame) { through_targets(frame, (Shaders){0}, variant, 1, 0); }
static void four_samples(int frame) { through_targets(frame, (Shaders){0}, GL_RGBA8, 1, 4); }
static void four_targets(int frame) {
    Shaders shaders = {.declared = "uniform sampler2D map; layout(location = 1) out vec4 more[3];",
                       .finally = "more[0] = albedo; more[1] = vec4(n, 1); more[2] = vec4(uvw, 1);"};
    through_targets(frame, shaders, variant, 4, 0);
}

static void transform_feedback(int frame) {
    enum { PASSES = 20 };
    if (!frame) {
        set_up((Shaders){.captured = "gl_Position"});
        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer(GL_TRANSFORM_FEEDBACK_BUFFER, PASSES * CORNERS * 16, NULL));
    }
    glEnable(GL_RASTERIZER_DISCARD), glBeginTransformFeedback(GL_TRIANGLES);
    for (int i = 0; i < PASSES; i++) draw_corners(0, CORNERS);
    glEndTransformFeedback(), glDisable(GL_RASTERIZER_DISCARD), layers(frame);
}

static void one_cell(int number) { draw_corners(number % (CELLS * CELLS) * 6, 6); }

static void uniform_each_draw(int frame) {
    if (!frame) set_up((Shaders){0});
    GLint tint = glGetUniformLocation(program, "tint"), shift = glGetUniformLocation(program, "shift");
    for (int i = 0; i < DRAWS; i++) glUniform4f(tint, i % 7 * .03f, 0, 0, 0), glUniform4f(shift, i % 3 * .001f, 0, 0, 0), one_cell(i);
}

static void program_each_draw(int frame) {
    static GLuint other;
    if (!frame) set_up((Shaders){0}), other = build((Shaders){.finally = "color.g *= .5;"});
    for (int i = 0; i < DRAWS; i++) glUseProgram(i & 1 ? other : program), one_cell(i);
}

static void patched_block(int frame) {
    if (!frame) {
        set_up((Shaders){.declared = "layout(std140) uniform Tints { vec4 tints[1024]; };", .albedo = "tints[5] + .5"});
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer(GL_UNIFORM_BUFFER, 1024 * 16, (float[1024 * 4]){0}));
    }
    for (int i = 0; i < DRAWS; i++) glBufferSubData(GL_UNIFORM_BUFFER, 5 * 16, 16, (float[]){i % 7 * .05f, 0, 0, 0}), one_cell(i);
}

/* A point light's shadow map: each small draw goes to all six faces. */
static void layered_draws(int frame) {
    static GLuint framebuffer;
    if (!frame) {
        set_up((Shaders){.geometry = "#version 330\n layout(triangles) in; layout(triangle_strip, max_vertices = 18) out;"
                                     "in " VARYINGS " corners[]; out " VARYINGS "; void main() { for (int face = 0; face < 6; face++) {"
                                     "for (int i = 0; i < 3; i++) { normal = corners[i].normal; uvw = corners[i].uvw; gl_Layer = face;"
                                     "gl_Position = gl_in[i].gl_Position; EmitVertex(); } EndPrimitive(); } }"});
        GLuint faces = new_texture(GL_TEXTURE_CUBE_MAP);
        image(GL_TEXTURE_CUBE_MAP, GL_DEPTH_COMPONENT24), filter(GL_TEXTURE_CUBE_MAP, GL_NEAREST);
        glGenFramebuffers(1, &framebuffer), glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, faces, 0), glDrawBuffer(GL_NONE), glReadBuffer(GL_NONE);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer), glViewport(0, 0, SIDE, SIDE), glClear(GL_DEPTH_BUFFER_BIT);
    GLint shift = glGetUniformLocation(program, "shift");
    for (int i = 0; i < DRAWS / 10; i++) glUniform4f(shift, i % 3 * .001f, 0, 0, 0), draw_corners(i % CELLS * CELLS * 6, CELLS * 6);
    glBindFramebuffer(GL_FRAMEBUFFER, 0), glViewport(0, 0, width, height), layers(frame);
}

static void instances(int frame) {
    if (!frame)
        set_up((Shaders){.vertex = VERTEX_HEAD "void main() { vec2 at = vec2(gl_InstanceID % 400, gl_InstanceID / 400) / vec2(400, 250);"
                                               "normal = vec3(at - .5, 1); uvw = vec3(at + cell, 0);"
                                               "gl_Position = vec4(at * 2 - 1 + cell * .4, 0, 1); }"});
    glDrawElementsInstanced(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, NULL, 100000);
}

static const Case cases[] = {
    {"base", base},
    {"format-r8", format, GL_R8},
    {"format-srgb", format, GL_SRGB8_ALPHA8},
    {"format-rgba16", format, GL_RGBA16},
    {"format-rgb10-a2", format, GL_RGB10_A2},
    {"format-r11f-g11f-b10f", format, GL_R11F_G11F_B10F},
    {"format-rgba16f", format, GL_RGBA16F},
    {"format-r32f", format, GL_R32F},
    {"format-rgba32f", format, GL_RGBA32F},
    {"format-depth", format, GL_DEPTH_COMPONENT24},
    {"filter-nearest", filtered, GL_NEAREST},
    {"filter-trilinear", filtered, GL_LINEAR_MIPMAP_LINEAR},
    {"texture-lod", with_level},
    {"texture-grad", with_gradients},
    {"texture-offset", with_offset},
    {"texel-fetch", fetched},
    {"sampler-1d", line},
    {"sampler-3d", volume, GL_RGBA8},
    {"sampler-3d-r32f", volume, GL_R32F},
    {"sampler-cube", cube},
    {"sampler-array", array},
    {"sampler-rectangle", rectangle},
    {"sampler-shadow", shadow},
    {"sampler-integer", integers},
    {"sampler-buffer", from_buffer},
    {"sampler-multisample", multisampled},
    {"target-r8", target, GL_R8},
    {"target-srgb", target, GL_SRGB8_ALPHA8},
    {"target-rgb10-a2", target, GL_RGB10_A2},
    {"target-r11f-g11f-b10f", target, GL_R11F_G11F_B10F},
    {"target-rgba16", target, GL_RGBA16},
    {"target-rgba16f", target, GL_RGBA16F},
    {"target-rg32f", target, GL_RG32F},
    {"target-rgba32f", target, GL_RGBA32F},
    {"target-multisample", four_samples},
    {"targets-4", four_targets, GL_RGBA8},
    {"targets-4-rgba16f", four_targets, GL_RGBA16F},
    {"discard", discards},
    {"frag-depth", own_depth},
    {"derivatives", derivatives},
    {"indexed-uniforms", indexed_uniforms},
    {"indexed-variables", indexed_variables},
    {"divergent-loop", divergent_loop},
    {"vertex-texture", vertex_texture},
    {"geometry-shader", geometry_shader},
    {"transform-feedback", transform_feedback},
    {"uniform-each-draw", uniform_each_draw},
    {"program-each-draw", program_each_draw},
    {"patched-block", patched_block},
    {"layered-draws", layered_draws},
    {"instances", instances},
    {NULL},
};

int main(int argc, char **argv) {
    context_attributes = core_profile;
    return run(argc, argv, cases, 960, 540);
}
