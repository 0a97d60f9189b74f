/* Where the scenes are drawn on Linux. */
#include <GL/osmesa.h>

#define LATE(name) name

/* OSMesa has no OpenGL ES. Cross compilers have no headers for EGL, so what is needed of it is declared here. */
void *eglGetDisplay(void *), *eglCreatePbufferSurface(void *, void *, const int *), *eglCreateContext(void *, void *, void *, const int *);
unsigned eglInitialize(void *, int *, int *), eglChooseConfig(void *, const int *, void **, int, int *);
unsigned eglMakeCurrent(void *, void *, void *, void *), eglTerminate(void *);
enum { ALPHA_SIZE = 0x3021, DEPTH_SIZE = 0x3025, SURFACE_TYPE = 0x3033, END = 0x3038, SURFACE_HEIGHT = 0x3056, SURFACE_WIDTH, MAJOR_VERSION = 0x3098 };

static void *display;

static void open_es_surface(void) {
    void *config;
    int count;
    CHECK(eglInitialize(display = eglGetDisplay(NULL), NULL, NULL));
    CHECK(eglChooseConfig(display, (int[]){ALPHA_SIZE, 8, DEPTH_SIZE, 24, SURFACE_TYPE, 1, END}, &config, 1, &count) && count);
    void *surface = eglCreatePbufferSurface(display, config, (int[]){SURFACE_WIDTH, WIDTH, SURFACE_HEIGHT, HEIGHT, END});
    CHECK(eglMakeCurrent(display, surface, surface, eglCreateContext(display, config, NULL, (int[]){MAJOR_VERSION, 3, END})));
}

static void open_surface(enum Surface surface) {
    if (surface == ES) return open_es_surface();
    int is_index = surface == INDICES;
    static uint32_t pixels[HEIGHT][WIDTH];
    OSMesaContext context = OSMesaCreateContextExt(is_index ? OSMESA_COLOR_INDEX : OSMESA_RGBA, 24, 8, is_index ? 0 : 16, NULL);
    CHECK(OSMesaMakeCurrent(context, pixels, GL_UNSIGNED_BYTE, WIDTH, HEIGHT));
}

static void close_surface(const uint8_t *rgba) {
    (void)rgba;
    if (display) CHECK(eglMakeCurrent(display, NULL, NULL, NULL) && eglTerminate(display));
    else OSMesaDestroyContext(OSMesaGetCurrentContext());
    display = NULL;
}
