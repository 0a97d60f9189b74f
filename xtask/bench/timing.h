/* Times a workload on any OpenGL behind EGL or OSMesa. Each frame is read back whole, as a headless renderer's would be.
 *
 *   PROGRAM                                                     lists the cases
 *   PROGRAM [-s WIDTHxHEIGHT] [-d DETAIL] [-o OUT.ppm] CASE FRAMES
 *
 * It prints the renderer's name, then a line of NAME=VALUE figures.
 */
#pragma once
#ifdef WITH_OSMESA
#include <GL/osmesa.h>
#else
#include <EGL/egl.h>
#include <EGL/eglext.h>
#endif
#include <GL/gl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    const char *name;
    /* Frame 0 also sets up. */
    void (*draw)(int frame);
    int variant;
} Case;

static int width, height, variant;
/* The last frame, as BGRA. */
static uint8_t *pixels;
/* A factor on the number of triangles, for the cases that heed it. */
static float detail = 1;
static void (*before_each_frame)(int frame);

static void require(int ok, const char *what) {
    if (!ok) fprintf(stderr, "%s failed\n", what), exit(1);
}

/* A want of memory has an exit status of its own. */
static void require_room(int ok, const char *what) {
    if (!ok) fprintf(stderr, "%s found no memory\n", what), exit(3);
}

static void *allocated(size_t bytes) {
    void *block = malloc(bytes);
    require_room(block != NULL, "malloc");
    return block;
}

static void check_errors(void) {
    GLenum error = glGetError();
    require_room(error != GL_OUT_OF_MEMORY, "a GL call");
    require(error == GL_NO_ERROR, "a GL call");
}

static double milliseconds(clockid_t clock) {
    struct timespec t;
    clock_gettime(clock, &t);
    return t.tv_sec * 1e3 + t.tv_nsec / 1e6;
}

#ifdef WITH_OSMESA
static OSMesaContext context;

static void bind_buffer(void) { require(OSMesaMakeCurrent(context, pixels, GL_UNSIGNED_BYTE, width, height), "OSMesaMakeCurrent"); }

/* The case's variant is the number of accumulation bits. */
static void open_context(void) { context = OSMesaCreateContextExt(OSMESA_BGRA, 24, STENCIL_BITS, variant, NULL), bind_buffer(); }
static void read_back(void) { glFinish(); }
#else
static EGLDisplay display;
static EGLConfig config;
static EGLSurface surface;
static EGLContext context;
static const EGLint *context_attributes;

static void open_context(void) {
    display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    require(eglInitialize(display, NULL, NULL) && eglBindAPI(EGL_OPENGL_API), "eglInitialize");
    EGLint want[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_BUFFER_SIZE, 32,
                     EGL_ALPHA_SIZE, 8, EGL_DEPTH_SIZE, 24, EGL_STENCIL_SIZE, STENCIL_BITS, EGL_NONE};
    EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE}, found = 0;
    require(eglChooseConfig(display, want, &config, 1, &found) && found, "eglChooseConfig");
    surface = eglCreatePbufferSurface(display, config, size);
    require_room(eglGetError() != EGL_BAD_ALLOC, "eglCreatePbufferSurface");
    context = eglCreateContext(display, config, EGL_NO_CONTEXT, context_attributes);
    require_room(eglGetError() != EGL_BAD_ALLOC, "eglCreateContext");
    require(eglMakeCurrent(display, surface, surface, context), "eglMakeCurrent");
}

static void read_back(void) { glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, pixels); }
#endif

static long status_kib(const char *format) {
    FILE *status = fopen("/proc/self/status", "r");
    long kib = 0;
    for (char line[256]; fgets(line, sizeof line, status);) sscanf(line, format, &kib);
    fclose(status);
    return kib;
}

/* Not getrusage: its peak is inherited from the parent process. */
static long peak_mib(void) { return status_kib("VmHWM: %ld") / 1024; }

static int ascending(const void *a, const void *b) {
    return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b);
}

static void save(const char *file, const uint8_t *bgra) {
    FILE *out = fopen(file, "wb");
    require(out != NULL, "opening the picture");
    fprintf(out, "P6\n%d %d\n255\n", width, height);
    for (int y = height - 1; y >= 0; y--)
        for (int x = 0; x < width; x++)
            for (int c = 2; c >= 0; c--) fputc(bgra[(y * width + x) * 4 + c], out);
    require(fclose(out) == 0, "writing the picture");
}

static void measure(const Case *chosen, int frames, const char *picture) {
    pixels = allocated((size_t)width * height * 4);
    double *times = allocated(sizeof *times * (frames + 1)), start = milliseconds(CLOCK_MONOTONIC), sum = 0, cpu = 0;
    variant = chosen->variant;
    open_context();
    puts((const char *)glGetString(GL_RENDERER));
    glClearColor(.1f, .1f, .15f, 1);
    for (int frame = 0; frame <= frames; frame++) {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | (STENCIL_BITS ? GL_STENCIL_BUFFER_BIT : 0));
        if (before_each_frame) before_each_frame(frame);
        chosen->draw(frame);
        read_back();
        times[frame] = milliseconds(CLOCK_MONOTONIC) - start, start += times[frame];
        if (frame) sum += times[frame];
        else cpu = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    }
    cpu = milliseconds(CLOCK_PROCESS_CPUTIME_ID) - cpu;
    check_errors();
    qsort(times + 1, frames, sizeof *times, ascending);
    printf("frame_ms=%.3f mean_ms=%.3f cpu_ms=%.3f first_ms=%.1f peak_mib=%ld\n", times[1 + frames / 2], sum / frames,
           cpu / frames, times[0], peak_mib());
    if (picture) save(picture, pixels);
}

/* `cases` ends with one that has no name. */
static int run(int argc, char **argv, const Case *cases, int usual_width, int usual_height) {
    const char *picture = NULL;
    width = usual_width, height = usual_height;
    for (int option; (option = getopt(argc, argv, "s:d:o:")) != -1;)
        if (option == 's') require(sscanf(optarg, "%dx%d", &width, &height) == 2, "reading WIDTHxHEIGHT");
        else if (option == 'd') require((detail = atof(optarg)) > 0, "reading DETAIL");
        else if (option == 'o') picture = optarg;
        else return 2;
    if (argc == 1) {
        for (; cases->name; cases++) puts(cases->name);
        return 0;
    }
    require(argc == optind + 2 && atoi(argv[optind + 1]) > 0, "reading CASE FRAMES");
    while (cases->name && strcmp(cases->name, argv[optind])) cases++;
    require(cases->name != NULL, "finding the case");
    measure(cases, atoi(argv[optind + 1]), picture);
    return 0;
}
