/* Where the scenes are drawn on Windows: in a window, which is read back through GDI. */
#include "../windows/window.h"

/* Borland's programs turn on the x87 traps, and Direct3D's lower its precision. */
static const uint16_t single_precision_with_traps = 0x1072;

/* Takes the place of the current context. */
static void switch_to_es(void) {
    enum { MAJOR_VERSION = 0x2091, PROFILE_MASK = 0x9126, ES_PROFILE = 4 };
    HGLRC(WINAPI * create)(HDC, HGLRC, const int *) = (void *)wglGetProcAddress("wglCreateContextAttribsARB");
    HGLRC first = wglGetCurrentContext();
    HDC dc = wglGetCurrentDC();
    CHECK(wglMakeCurrent(dc, create(dc, NULL, (int[]){MAJOR_VERSION, 3, PROFILE_MASK, ES_PROFILE, 0})));
    CHECK(wglDeleteContext(first));
}

static void open_surface(enum Surface surface) {
    int is_index = surface == INDICES;
    PIXELFORMATDESCRIPTOR wish = {.dwFlags = PFD_DOUBLEBUFFER, .iPixelType = is_index, .cDepthBits = 24, .cStencilBits = 8};
    if (!is_index) wish.cAlphaBits = 8, wish.cAccumBits = 64;
    make_current(with_format(new_window(WIDTH, HEIGHT), wish));
    if (surface == ES) switch_to_es();
    __asm__ volatile("fnclex; fldcw %0" : : "m"(single_precision_with_traps));
}

/* `rgba` is what the window must show, or null. */
static void close_surface(const uint8_t *rgba) {
    uint16_t mode;
    /* The waiting form, so that an exception left pending traps here. */
    __asm__ volatile("fstcw %0; fninit" : "=m"(mode));
    EQUAL(mode, single_precision_with_traps);
    HDC dc = wglGetCurrentDC();
    CHECK(SwapBuffers(dc));
    uint32_t *shown;
    HDC copy = new_bitmap(WIDTH, HEIGHT, 32, (void **)&shown);
    CHECK(BitBlt(copy, 0, 0, WIDTH, HEIGHT, dc, 0, 0, SRCCOPY) && GdiFlush());
    for (int i = 0; rgba && i < WIDTH * HEIGHT; i++, rgba += 4) EQUAL(shown[i] & WHITE, rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
    CHECK(wglDeleteContext(wglGetCurrentContext()));
}
