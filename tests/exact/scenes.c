/* Draws a picture for each stage of the pipeline, and prints a hash of its colours, depths and stencil values.
   Given a folder, it also saves the pictures there. `cargo xtask exact` runs it. */
#ifdef _WIN32
#include <windows.h>
#endif
#include "check.h"

/* No side is a multiple of a tile's. */
enum { WIDTH = 510, HEIGHT = 390, CELLS = 10, UNITS = 3 };
enum Surface { COLORS, INDICES, ES };

#ifdef _WIN32
#include "wgl.h"
#else
#include "osmesa.h"
#endif
#include "random.h"
#include "state.h"
#include "shapes.h"

static uint64_t hash;

static void add_to_hash(const void *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3;
}

/* Returns the pixels. */
static const uint8_t *add_buffer_to_hash(GLenum format, GLenum type, int pixel_size) {
    static uint8_t pixels[WIDTH * HEIGHT * 16];
    glPixelStorei(GL_PACK_ALIGNMENT, 1), glReadPixels(0, 0, WIDTH, HEIGHT, format, type, pixels);
    add_to_hash(pixels, WIDTH * HEIGHT * pixel_size);
    return pixels;
}

static void clear(void) {
    glClearColor(0.1f, 0.15f, 0.2f, 0.5f), glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

/* Draws in each cell of a grid, with a state of its own. */
static void in_cells(int cells, void (*vary)(void), void (*draw)(void)) {
    for (int cell = 0; cell < cells * cells; cell++) {
        glPushAttrib(GL_ALL_ATTRIB_BITS);
        glViewport(cell % cells * (WIDTH / cells), cell / cells * (HEIGHT / cells), WIDTH / cells, HEIGHT / cells);
        glMatrixMode(GL_PROJECTION), glLoadIdentity();
        ONE_IN(4) ? glOrtho(-1.3, 1.3, -1.3, 1.3, 1, 5) : glFrustum(-0.6, 0.6, -0.6, 0.6, 1.5, 4.5);
        glMatrixMode(GL_MODELVIEW), glLoadIdentity(), glTranslatef(0, 0, -3);
        glEnable(GL_DEPTH_TEST);
        vary(), draw();
        glMatrixMode(GL_COLOR), glLoadIdentity(), glMatrixMode(GL_TEXTURE), glLoadIdentity();
        glPopAttrib();
    }
}

/* Draws in a framebuffer object, and then stretches or resolves that onto the surface. */
static void off_screen(GLenum color, GLenum depth, int samples, int cells) {
    GLuint names[2];
    LATE(glGenRenderbuffers)(2, names), LATE(glBindFramebufferEXT)(GL_FRAMEBUFFER, 1);
    for (int i = 0; i < 2; i++) {
        LATE(glBindRenderbuffer)(GL_RENDERBUFFER, names[i]);
        LATE(glRenderbufferStorageMultisample)(GL_RENDERBUFFER, samples, i ? depth : color, WIDTH, HEIGHT);
        GLenum point = !i ? GL_COLOR_ATTACHMENT0 : depth == GL_DEPTH24_STENCIL8 ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT;
        LATE(glFramebufferRenderbuffer)(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, names[i]);
    }
    clear();
    for (int layer = 0; layer < CELLS / cells; layer++) in_cells(cells, vary_some, draw_anything);
    if (!samples) add_buffer_to_hash(GL_RGBA, GL_UNSIGNED_SHORT, 8), add_buffer_to_hash(GL_DEPTH_COMPONENT, GL_FLOAT, 4);
    LATE(glBindFramebuffer)(GL_DRAW_FRAMEBUFFER, 0);
    GLbitfield buffers = GL_COLOR_BUFFER_BIT | (samples ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : 0);
    LATE(glBlitFramebuffer)(samples ? 0 : 31, 0, WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT, buffers, samples ? GL_NEAREST : GL_LINEAR);
    LATE(glBindFramebuffer)(GL_FRAMEBUFFER, 0);
}

static void multisampling(void) { off_screen(GL_RGBA8, GL_DEPTH24_STENCIL8, 4, CELLS); }
static void large_multisampling(void) { off_screen(GL_RGBA8, GL_DEPTH24_STENCIL8, 4, 3); }
static void deep_buffers(void) { off_screen(GL_RGBA16, GL_DEPTH_COMPONENT32F, 0, CELLS); }
static void dithering(void) { off_screen(GL_RGB5, GL_DEPTH_COMPONENT16, 0, CELLS); }

static void large_shapes(void) {
    for (int layer = 0; layer < 4; layer++) in_cells(2, vary_some, draw_anything);
}

static void game(void) {
    for (int layer = 0; layer < 2; layer++) in_cells(4, vary_like_a_game, draw_polygons);
}

static void shadow_map(void) {
    glBindTexture(GL_TEXTURE_2D, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, WIDTH, HEIGHT, 0, GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_R_TO_TEXTURE);
    LATE(glBindFramebufferEXT)(GL_FRAMEBUFFER, 1), glDrawBuffer(GL_NONE), glReadBuffer(GL_NONE);
    LATE(glFramebufferTexture2D)(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, 1, 0);
    clear(), in_cells(4, vary_polygons, draw_anything);
    LATE(glBindFramebuffer)(GL_FRAMEBUFFER, 0), glEnable(GL_TEXTURE_2D);
    in_cells(3, vary_lighting, draw_polygons);
}

static void accumulation(void) {
    glClearAccum(0.1f, -0.1f, 0, 0), glClear(GL_ACCUM_BUFFER_BIT);
    for (int layer = 0; layer < 3; layer++) clear(), in_cells(3, vary_fog, draw_polygons), glAccum(GL_ACCUM, 0.3f);
    glAccum(GL_MULT, 0.9f), glAccum(GL_ADD, 0.03f), glAccum(GL_RETURN, 1.3f);
}

static void draw_with_queries(void) {
    static GLfloat feedback[1 << 14];
    static GLuint hits[16], samples;
    glFeedbackBuffer(COUNT(feedback), GL_4D_COLOR_TEXTURE, feedback), glRenderMode(GL_FEEDBACK);
    draw_polygons(), draw_lines();
    glSelectBuffer(COUNT(hits), hits);
    GLint count = glRenderMode(GL_SELECT);
    CHECK(count >= 0);
    add_to_hash(feedback, count * sizeof *feedback);
    draw_polygons(), glRenderMode(GL_RENDER), add_to_hash(hits, sizeof hits);
    LATE(glBeginQuery)(GL_SAMPLES_PASSED, 1), draw_anything(), LATE(glEndQuery)(GL_SAMPLES_PASSED);
    LATE(glGetQueryObjectuiv)(1, GL_QUERY_RESULT, &samples), add_to_hash(&samples, sizeof samples);
}

static void extreme_values(void) {
    is_extreme = 1, in_cells(2 * CELLS, vary_some, draw_anything), is_extreme = 0;
}

#include "programs.h"
#include "arithmetic.h"
#include "formats.h"
#include "stages.h"

static const struct Scene {
    const char *name;
    /* Without `vary`, `draw` draws the whole picture. */
    void (*draw)(void), (*vary)(void);
    enum Surface surface;
} SCENES[] = {
    {"polygons", draw_polygons, vary_polygons},
    {"lines", draw_lines, vary_lines_and_points},
    {"points", draw_points, vary_lines_and_points},
    {"clipping", draw_anything, vary_clipping},
    {"lighting", draw_polygons, vary_lighting},
    {"texgen", draw_polygons, vary_texgen},
    {"sampling", draw_polygons, vary_sampling},
    {"texel_formats", draw_polygons, vary_texel_format},
    {"palettes", draw_polygons, vary_palette},
    {"combiners", draw_polygons, vary_combiners},
    {"fog", draw_polygons, vary_fog},
    {"fragment_tests", draw_polygons, vary_tests},
    {"blending", draw_polygons, vary_blending},
    {"images", draw_images, vary_transfer},
    {"evaluators", draw_patch, vary_lighting},
    {"small_triangles", draw_mesh, vary_some},
    {"queries", draw_with_queries, vary_some},
    {"color_index", draw_anything, vary_some, INDICES},
    {"large_shapes", large_shapes},
    {"game", game},
    {"multisampling", multisampling},
    {"large_multisampling", large_multisampling},
    {"deep_buffers", deep_buffers},
    {"dithering", dithering},
    {"shadow_map", shadow_map},
    {"accumulation", accumulation},
    {"extreme_values", extreme_values},
    {"built_in_functions", built_in_functions},
    {"extreme_arguments", extreme_arguments},
    {"undefined_cases", undefined_cases},
    {"shader_sampling", shader_sampling},
    {"shader_formats", shader_formats},
    {"extreme_formats", extreme_formats},
    {"mixed_stages", draw_anything, vary_stages},
    {"shaded_images", draw_images, vary_stages},
    {"interpolation", interpolation},
    {"assembly_programs", draw_polygons, vary_assembly},
    {"geometry_shaders", geometry_shaders},
    {"es", es, NULL, ES},
};

static void save(const char *folder, const struct Scene *scene, const uint8_t *pixels) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.pnm", folder, scene->name);
    FILE *file = fopen(path, "wb");
    CHECK(file);
    int is_index = scene->surface == INDICES;
    fprintf(file, "P%d %d %d 255\n", is_index ? 5 : 6, WIDTH, HEIGHT);
    for (int y = HEIGHT - 1; y >= 0; y--)
        for (int i = y * WIDTH; i < (y + 1) * WIDTH; i++)
            is_index ? fwrite(pixels + i, 1, 1, file) : fwrite(pixels + 4 * i, 3, 1, file);
    CHECK(!fclose(file));
}

int main(int argc, char **argv) {
    for (const struct Scene *scene = SCENES; scene < SCENES + COUNT(SCENES); scene++) {
        int is_index = scene->surface == INDICES;
        open_surface(scene->surface);
        CHECK_RENDERER();
        hash = 0xcbf29ce484222325;
        clear();
        scene->vary ? in_cells(CELLS, scene->vary, scene->draw) : scene->draw();
        if (scene->surface != ES)
            add_buffer_to_hash(GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4), add_buffer_to_hash(GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, 1);
        const uint8_t *pixels = add_buffer_to_hash(is_index ? GL_COLOR_INDEX : GL_RGBA, GL_UNSIGNED_BYTE, is_index ? 1 : 4);
        GLenum error = glGetError();
        if (error) FAIL("%s: GL error %#x\n", scene->name, error);
        printf("%08x%08x %s\n", (unsigned)(hash >> 32), (unsigned)hash, scene->name);
        if (argc > 1) save(argv[1], scene, pixels);
        close_surface(is_index ? NULL : pixels);
    }
}
