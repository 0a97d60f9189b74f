/* Both families of wglUseFont, compared with what GDI draws for the same text. */
#include <windows.h>
#include "check.h"
#include "window.h"

enum { WIDTH = 400, HEIGHT = 128, BASE_LINE = 32 };

static uint32_t *by_gl, *by_gdi;

/* Leaves OpenGL ready to draw white on `by_gl`, and has GDI print on `by_gdi`. Returns a DC with the font. */
static HDC print_with_gdi(const char *face, int size, const wchar_t *text) {
    HDC dc = new_bitmap(WIDTH, HEIGHT, 32, (void **)&by_gdi);
    SelectObject(dc, CreateFontA(-size, 0, 0, 0, FW_NORMAL, 0, 0, 0, ANSI_CHARSET, 0, 0, NONANTIALIASED_QUALITY, 0, face));
    SetTextColor(dc, WHITE), SetBkMode(dc, TRANSPARENT), SetTextAlign(dc, TA_BASELINE);
    for (int x = 8, advance; *text; text++, x += advance)
        CHECK(TextOutW(dc, x, HEIGHT - BASE_LINE, text, 1) && GetCharWidth32W(dc, *text, *text, &advance) && GdiFlush());
    make_current(with_format(new_bitmap(WIDTH, HEIGHT, 32, (void **)&by_gl), (PIXELFORMATDESCRIPTOR){.dwFlags = PFD_DRAW_TO_BITMAP, .cColorBits = 24}));
    glMatrixMode(GL_PROJECTION), glOrtho(0, WIDTH, 0, HEIGHT, -999, 999), glMatrixMode(GL_MODELVIEW);
    glTranslatef(8, BASE_LINE, 0), glListBase(1000);
    return dc;
}

static int count_ink(const uint32_t *pixels) {
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) count += (pixels[i] & WHITE) != 0;
    return count;
}

static void check_agreement(int percent) {
    glFinish();
    int differing = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) differing += ((by_gl[i] ^ by_gdi[i]) & WHITE) != 0;
    if (count_ink(by_gdi) < 50 || 100 * differing > (100 - percent) * count_ink(by_gdi))
        FAIL("%d of %d pixels differ\n", differing, count_ink(by_gdi));
}

static void font_bitmaps(void) {
    const char *faces[] = {"Tahoma", "System"};
    for (int i = 0; i < 4; i++) {
        HDC dc = print_with_gdi(faces[i / 2], 16, L"Wg j_\xe9");
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 99);
        CHECK((i % 2 ? wglUseFontBitmapsW : wglUseFontBitmapsA)(dc, 32, 224, 1032));
        glRasterPos2f(0.25f, 0.25f), glCallLists(6, GL_UNSIGNED_BYTE, "Wg j_\xe9");
        check_agreement(100);
    }
}

/* GDI moves the outlines onto its grid, so edges differ by up to a pixel. */
static void font_outlines(void) {
    for (int is_wide = 0; is_wide < 2; is_wide++) {
        HDC dc = print_with_gdi("Tahoma", 112, L"B g\xe9");
        GLYPHMETRICSFLOAT metrics[256];
        CHECK((is_wide ? wglUseFontOutlinesW : wglUseFontOutlinesA)(dc, 0, 256, 1000, 0, 0.2f, WGL_FONT_POLYGONS, metrics));
        glEnable(GL_CULL_FACE), glScalef(112, 112, 112), glCallLists(4, GL_UNSIGNED_BYTE, "B g\xe9");
        check_agreement(85);
        INT advance;
        CHECK(GetCharWidth32A(dc, 'B', 'B', &advance) && abs((int)(metrics['B'].gmfCellIncX * 112) - advance) <= 1);
    }
}

/* Seen from the side, a letter is as wide as the extrusion, and its walls face outwards. */
static void font_extrusion(void) {
    HDC dc = print_with_gdi("Tahoma", 16, L"");
    CHECK(wglUseFontOutlinesA(dc, 'H', 1, 1, 0, 0.5f, WGL_FONT_POLYGONS, NULL));
    glEnable(GL_CULL_FACE), glEnable(GL_LIGHTING), glEnable(GL_LIGHT0), glEnable(GL_NORMALIZE);
    glScalef(100, 100, 100), glRotatef(-90, 0, 1, 0), glCallList(1);
    CHECK(abs((int)(read_pixel(8 + 49, BASE_LINE + 30) & 255) - 214) <= 2 && read_pixel(8 + 50, BASE_LINE + 30) == BLACK);
}

static void font_lines(void) {
    HDC dc = print_with_gdi("Tahoma", 112, L"O");
    CHECK(wglUseFontOutlinesA(dc, 'O', 1, 1, 0.001f, 0, WGL_FONT_LINES, NULL) && !wglUseFontOutlinesA(dc, 'O', 1, 1, 0, 0, 2, NULL));
    glScalef(112, 112, 112), glCallList(1), glFinish();
    int crossings = 0;
    for (int x = 1; x < WIDTH; x++) crossings += (by_gl[(BASE_LINE + 40) * WIDTH + x] & ~by_gl[(BASE_LINE + 40) * WIDTH + x - 1] & WHITE) != 0;
    CHECK(crossings == 4 && count_ink(by_gl) < count_ink(by_gdi) / 3);
}

MAIN(CASE(font_bitmaps), CASE(font_outlines), CASE(font_extrusion), CASE(font_lines))
