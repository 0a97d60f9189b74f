/* WGL, as a program that knows nothing of ferrogl uses it. `cargo xtask windows` runs each case. */
#include <windows.h>
#include "check.h"
#include "window.h"
#include <GL/glu.h>
#define WGL_WGLEXT_PROTOTYPES
#include <GL/wglext.h>

typedef PIXELFORMATDESCRIPTOR Wish;

#define FAILS(call, code) \
    do { \
        SetLastError(0); \
        CHECK(!(call)); \
        EQUAL(GetLastError() & 0xffff, code); \
    } while (0)

static HDC double_buffered(void) { return with_format(new_window(64, 48), (Wish){.dwFlags = PFD_DOUBLEBUFFER}); }

static void swap(void) {
    HDC dc = double_buffered();
    HGLRC context = make_current(dc);
    CHECK(wglGetCurrentContext() == context && wglGetCurrentDC() == dc);
    draw_halves(RED, GREEN);
    CHECK(SwapBuffers(dc));
    draw_halves(BLUE, WHITE), glFinish();
    EQUAL(shown_at(dc, 0, 0), RED);
    EQUAL(shown_at(dc, 63, 47), GREEN);
    CHECK(wglSwapLayerBuffers(dc, WGL_SWAP_MAIN_PLANE));
    EQUAL(shown_at(dc, 0, 0), BLUE);
    clear_to(GREEN);
    EQUAL(wglSwapMultipleBuffers(1, &(WGLSWAP){dc, WGL_SWAP_MAIN_PLANE}), 1);
    EQUAL(shown_at(dc, 0, 0), GREEN);
}

static void single_buffer(void) {
    HDC dc = with_format(new_window(64, 48), (Wish){0});
    make_current(dc);
    EQUAL(get_integer(GL_DOUBLEBUFFER), 0);
    draw_halves(RED, GREEN), glFlush();
    EQUAL(shown_at(dc, 5, 40), GREEN);
}

static void resize(void) {
    HDC dc = double_buffered();
    make_current(dc);
    MoveWindow(WindowFromDC(dc), 0, 0, 0, 0, FALSE);
    CHECK(SwapBuffers(dc));
    MoveWindow(WindowFromDC(dc), 0, 0, 301, 200, TRUE), handle_messages();
    glViewport(0, 0, 301, 200), draw_halves(RED, GREEN);
    CHECK(SwapBuffers(dc));
    EQUAL(shown_at(dc, 300, 99), RED);
    EQUAL(shown_at(dc, 300, 100), GREEN);
}

static void formats(void) {
    HDC dc = new_window(64, 48);
    FAILS(GetPixelFormat(dc), ERROR_INVALID_PIXEL_FORMAT);
    FAILS(wglCreateContext(dc), ERROR_INVALID_PIXEL_FORMAT);
    Wish found;
    int count = DescribePixelFormat(dc, 1, 0, NULL);
    CHECK(count > 1 && !DescribePixelFormat(dc, count + 1, sizeof found, &found) && !SetPixelFormat(dc, count + 1, &found));
    for (int format = 1; format <= count; format++) {
        HDC dc = new_window(8, 8);
        CHECK(DescribePixelFormat(dc, format, sizeof found, &found) == count && SetPixelFormat(dc, format, &found));
        CHECK(!SetPixelFormat(dc, format % count + 1, &found) && GetPixelFormat(GetDC(WindowFromDC(dc))) == format);
        HGLRC context = make_current(dc);
        EQUAL(get_integer(GL_INDEX_MODE), found.iPixelType == PFD_TYPE_COLORINDEX);
        EQUAL(get_integer(GL_DOUBLEBUFFER), found.dwFlags & PFD_DOUBLEBUFFER);
        EQUAL(get_integer(GL_GREEN_BITS), found.cGreenBits);
        EQUAL(get_integer(GL_ALPHA_BITS), found.cAlphaBits);
        EQUAL(get_integer(GL_DEPTH_BITS), found.cDepthBits);
        EQUAL(get_integer(GL_STENCIL_BITS), found.cStencilBits);
        EQUAL(get_integer(GL_ACCUM_RED_BITS), found.cAccumRedBits);
        CHECK(wglDeleteContext(context));
    }
    /* Old programs ask for more depth than anyone has. */
    make_current(with_format(dc, (Wish){.cColorBits = 16, .cDepthBits = 64, .cStencilBits = 1}));
    CHECK(get_integer(GL_RED_BITS) == 8 && get_integer(GL_DEPTH_BITS) == 32 && get_integer(GL_STENCIL_BITS) == 8);
    /* A short descriptor gets its first fields. */
    memset(&found, 7, sizeof found);
    CHECK(DescribePixelFormat(dc, 1, 8, &found) == count && found.nVersion == 1 && found.iPixelType == 7);
}

static void bitmaps(void) {
    for (int bits = 16; bits <= 32; bits += 8) {
        void *pixels;
        HDC dc = new_bitmap(33, 20, bits, &pixels);
        PatBlt(dc, 0, 0, 33, 20, WHITENESS);
        make_current(with_format(dc, (Wish){.dwFlags = PFD_DRAW_TO_BITMAP | PFD_SUPPORT_GDI, .cColorBits = bits}));
        set_color(GREEN), glRectf(-1, -1, 1, 0), glFinish();
        EQUAL(shown_at(dc, 32, 9), WHITE);
        EQUAL(shown_at(dc, 32, 10), GREEN);
        /* GDI and OpenGL take turns. */
        SetPixel(dc, 1, 1, RGB(0, 0, 255)), GdiFlush();
        set_color(RED), glRectf(0, 0, 1, 1), glFinish();
        EQUAL(shown_at(dc, 1, 1), BLUE);
        EQUAL(shown_at(dc, 32, 0), RED);
    }
}

static void color_index(void) {
    uint8_t *pixels;
    HDC dc = new_bitmap(8, 8, 8, (void **)&pixels);
    make_current(with_format(dc, (Wish){.dwFlags = PFD_DRAW_TO_BITMAP, .iPixelType = PFD_TYPE_COLORINDEX, .cColorBits = 8}));
    glFinish(), pixels[63] = 200;
    glIndexi(2), glRectf(-1, -1, 1, 0), glFinish();
    CHECK(pixels[0] == 2 && pixels[63] == 200);

    dc = with_format(new_window(64, 48), (Wish){.dwFlags = PFD_DOUBLEBUFFER, .iPixelType = PFD_TYPE_COLORINDEX});
    struct {
        WORD version, count;
        PALETTEENTRY entries[2];
    } palette = {0x300, 2, {{0}, {0x12, 0x34, 0x56}}};
    SelectPalette(dc, CreatePalette((LOGPALETTE *)&palette), FALSE), RealizePalette(dc);
    make_current(dc);
    glClearIndex(1), glClear(GL_COLOR_BUFFER_BIT);
    CHECK(SwapBuffers(dc));
    EQUAL(shown_at(dc, 5, 5), 0x123456);
}

static void sharing(void) {
    HDC dc = double_buffered();
    HGLRC late = make_current(dc);
    glBindTexture(GL_TEXTURE_2D, 7);
    HGLRC owner = make_current(dc), joiner = wglCreateContext(dc);
    glNewList(3, GL_COMPILE), clear_to(BLUE), glEndList();
    FAILS(wglShareLists(owner, late), ERROR_INVALID_OPERATION);
    CHECK(wglShareLists(owner, joiner) && wglDeleteContext(owner) && !wglGetCurrentContext());
    HGLRC third = LATE(wglCreateContextAttribsARB)(dc, joiner, NULL);
    CHECK(wglMakeCurrent(dc, third));
    glCallList(3);
    EQUAL(read_pixel(0, 0), BLUE);
    CHECK(wglMakeCurrent(dc, late) && glIsTexture(7) && !glIsList(3));
}

static void copying(void) {
    HDC dc = double_buffered();
    HGLRC source = make_current(dc), target = wglCreateContext(dc);
    glLineWidth(3), glPointSize(5);
    CHECK(wglCopyContext(source, target, GL_LINE_BIT) && !wglCopyContext(target, source, GL_LINE_BIT) && wglMakeCurrent(dc, target));
    CHECK(get_integer(GL_LINE_WIDTH) == 3 && get_integer(GL_POINT_SIZE) == 1);
}

static void extensions(void) {
    HDC dc = double_buffered();
    make_current(dc);
    CHECK(strstr(LATE(wglGetExtensionsStringARB)(dc), "WGL_ARB_multisample") && strstr(LATE(wglGetExtensionsStringEXT)(), "WGL_EXT_swap_control"));
    CHECK(LATE(glBindBuffer) && !GetProcAddress(GetModuleHandleA("opengl32"), "glBindBuffer") && !wglGetProcAddress("glDispatchCompute"));
    CHECK(strstr((const char *)glGetString(GL_EXTENSIONS), "WGL_EXT_swap_control"));

    CHECK(LATE(wglSwapIntervalEXT)(6) && LATE(wglGetSwapIntervalEXT)() == 6);
    FAILS(LATE(wglSwapIntervalEXT)(-1), ERROR_INVALID_DATA);

    HDC other = double_buffered();
    CHECK(wglMakeCurrent(other, wglGetCurrentContext()));
    clear_to(RED);
    CHECK(LATE(wglMakeContextCurrentARB)(dc, other, wglGetCurrentContext()) && LATE(wglGetCurrentReadDCARB)() == other);
    clear_to(GREEN);
    EQUAL(read_pixel(0, 0), RED);
}

static void multisample(void) {
    HDC dc = new_window(64, 48);
    int wishes[] = {WGL_DRAW_TO_WINDOW_ARB, 1, WGL_DOUBLE_BUFFER_ARB, 1, WGL_PIXEL_TYPE_ARB, WGL_TYPE_RGBA_ARB, WGL_COLOR_BITS_ARB, 24, 0};
    int format, samples, name = WGL_SAMPLES_ARB;
    UINT count;
    CHECK(LATE(wglChoosePixelFormatARB)(dc, wishes, (float[]){WGL_SAMPLES_ARB, 8, 0}, 1, &format, &count) && count == 0);
    CHECK(LATE(wglChoosePixelFormatARB)(dc, wishes, (float[]){WGL_SAMPLES_ARB, 2, 0}, 1, &format, &count) && count == 1);
    CHECK(LATE(wglGetPixelFormatAttribivARB)(dc, format, 0, 1, &name, &samples) && samples == 4);
    FAILS(LATE(wglGetPixelFormatAttribfvARB)(dc, format, 0, 1, (int[]){1}, (float[]){0}), ERROR_INVALID_PARAMETER);
    CHECK(SetPixelFormat(dc, format, NULL));
    make_current(dc);
    /* The edge halves the first column. */
    clear_to(BLACK), set_color(RED), glRectf(-1 + 1 / 64.f, -1, 1, 1);
    CHECK(SwapBuffers(dc) && abs((int)(shown_at(dc, 0, 9) >> 16) - 128) <= 1);
}

static void attributes(void) {
    HDC dc = new_window(8, 8);
    int wishes[] = {WGL_COLOR_BITS_ARB, 32, WGL_TRANSPARENT_ARB, 1, WGL_FRAMEBUFFER_SRGB_CAPABLE_ARB, 1, 0}, format, found[2];
    UINT count;
    CHECK(LATE(wglChoosePixelFormatARB)(dc, wishes, NULL, 1, &format, &count) && count == 1);
    CHECK(LATE(wglGetPixelFormatAttribivARB)(dc, format, 0, 2, (int[]){WGL_COLOR_BITS_ARB, WGL_ALPHA_BITS_ARB}, found));
    CHECK(found[0] == 24 && found[1] == 8 && SetPixelFormat(dc, format, NULL));
    make_current(dc);
    check_srgb();
}

static void versions(void) {
    HDC dc = double_buffered();
#define CREATE(...) LATE(wglCreateContextAttribsARB)(dc, NULL, (int[]){__VA_ARGS__, 0})
    FAILS(CREATE(WGL_CONTEXT_MAJOR_VERSION_ARB, 4), ERROR_INVALID_VERSION_ARB);
    FAILS(CREATE(WGL_CONTEXT_PROFILE_MASK_ARB, 8), ERROR_INVALID_PROFILE_ARB);
    FAILS(CREATE(77, 1), ERROR_INVALID_PARAMETER);
    CHECK(wglMakeCurrent(dc, CREATE(WGL_CONTEXT_MINOR_VERSION_ARB, 5, WGL_CONTEXT_FLAGS_ARB, WGL_CONTEXT_DEBUG_BIT_ARB)));
    CHECK(glIsEnabled(GL_DEBUG_OUTPUT) && is_version("3.3 (Compat"));
    CHECK(wglMakeCurrent(dc, CREATE(WGL_CONTEXT_MAJOR_VERSION_ARB, 3, WGL_CONTEXT_MINOR_VERSION_ARB, 2)) && is_version("3.3 (Core"));
    CHECK(wglMakeCurrent(dc, CREATE(WGL_CONTEXT_MAJOR_VERSION_ARB, 2, WGL_CONTEXT_PROFILE_MASK_ARB, WGL_CONTEXT_ES_PROFILE_BIT_EXT)));
    CHECK(is_version("OpenGL ES 3.0"));
}

static void stale_handles(void) {
    HDC dc = double_buffered();
    HGLRC stale = make_current(dc);
    CHECK(wglDeleteContext(stale));
    FAILS(wglDeleteContext(stale), ERROR_INVALID_HANDLE);
    make_current(dc);
    FAILS(wglMakeCurrent(dc, stale), ERROR_INVALID_HANDLE);
    CHECK(!wglGetCurrentContext() && !glGetString(GL_RENDERER) && !wglCreateContext(NULL));
    HGLRC context = make_current(dc);
    CHECK(DestroyWindow(WindowFromDC(dc)));
    draw_halves(RED, GREEN), glFinish();
    CHECK(!SwapBuffers(dc) && wglMakeCurrent(double_buffered(), context));
    CHECK(!wglDescribeLayerPlane(wglGetCurrentDC(), 1, 1, 0, NULL) && !wglCreateLayerContext(wglGetCurrentDC(), 1));
}

static HDC shared_dc;

static DWORD WINAPI draw_and_end(void *context) {
    if (!wglMakeCurrent(shared_dc, context)) return GetLastError();
    return draw_halves(RED, GREEN), 0;
}

static DWORD on_thread(HGLRC context) {
    HANDLE thread = CreateThread(NULL, 0, draw_and_end, context, 0, NULL);
    DWORD result;
    CHECK(!WaitForSingleObject(thread, INFINITE) && GetExitCodeThread(thread, &result));
    return result;
}

static void threads(void) {
    HGLRC context = make_current(shared_dc = double_buffered());
    EQUAL(on_thread(context), ERROR_BUSY);
    CHECK(wglMakeCurrent(NULL, NULL));
    EQUAL(on_thread(context), 0);
    CHECK(wglMakeCurrent(shared_dc, context));
    EQUAL(read_pixel(0, 0), GREEN);
}

static DWORD WINAPI draw_for_ever(void *frames) {
    void *pixels;
    make_current(with_format(new_bitmap(900, 900, 32, &pixels), (Wish){.dwFlags = PFD_DRAW_TO_BITMAP, .cColorBits = 32}));
    for (glEnable(GL_BLEND);; InterlockedIncrement(frames), glFlush())
        for (int i = 0; i < 20; i++) glRectf(-1, -1, 1, 1);
    return 0;
}

/* It passes by ending at all. */
static void exit_while_rendering(void) {
    static volatile LONG frames;
    make_current(double_buffered()), draw_halves(RED, GREEN);
    CHECK(CreateThread(NULL, 0, draw_for_ever, (void *)&frames, 0, NULL));
    while (frames < 3) Sleep(1);
}

/* Like a DLL's clean-up, this runs after ExitProcess has killed the other threads. */
static void NTAPI clean_up(void *context) {
    glFinish(), wglDeleteContext(context);
    TerminateProcess(GetCurrentProcess(), 0);
}

static void deleting_after_exit(void) {
    FlsSetValue(FlsAlloc(clean_up), make_current(with_format(new_window(900, 700), (Wish){.dwFlags = PFD_DOUBLEBUFFER})));
    glEnable(GL_BLEND);
    for (int i = 0; i < 300; i++) glRectf(-1, -1, 1, 1);
    glFlush();
    ExitProcess(1);
}

static void glu(void) {
    make_current(double_buffered());
    clear_to(BLACK), gluOrtho2D(-32, 32, -24, 24);
    CHECK(!gluBuild2DMipmaps(GL_TEXTURE_2D, GL_RGB, 1, 3, GL_RGBA, GL_UNSIGNED_BYTE, (uint32_t[]){0xff00, 0xff00, 0xff00}));
    glEnable(GL_TEXTURE_2D), gluDisk(gluNewQuadric(), 10, 20, 32, 1);
    CHECK(read_pixel(32, 24) == BLACK && read_pixel(47, 24) == GREEN && read_pixel(54, 24) == BLACK);
}

MAIN(CASE(swap), CASE(single_buffer), CASE(resize), CASE(formats), CASE(bitmaps), CASE(color_index), CASE(sharing),
     CASE(copying), CASE(extensions), CASE(multisample), CASE(versions), CASE(stale_handles), CASE(threads),
     CASE(exit_while_rendering), CASE(deleting_after_exit), CASE(attributes), CASE(glu))
