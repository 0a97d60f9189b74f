/* Where the scenes are drawn on Linux. */
#include <GL/osmesa.h>

#define LATE(name) name

static void open_surface(int is_index) {
    static uint32_t pixels[HEIGHT][WIDTH];
    OSMesaContext context = OSMesaCreateContextExt(is_index ? OSMESA_COLOR_INDEX : OSMESA_RGBA, 24, 8, is_index ? 0 : 16, NULL);
    CHECK(OSMesaMakeCurrent(context, pixels, GL_UNSIGNED_BYTE, WIDTH, HEIGHT));
}

static void close_surface(const uint8_t *rgba) {
    (void)rgba;
    OSMesaDestroyContext(OSMesaGetCurrentContext());
}
