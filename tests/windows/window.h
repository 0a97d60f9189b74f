/* What the Windows programs share. They include <windows.h> and check.h first. */

/* A function that the DLL does not export. */
#define LATE(name) ((__typeof__(&name))(void *)wglGetProcAddress(#name))

static inline void handle_messages(void) {
    for (MSG message; PeekMessageA(&message, NULL, 0, 0, PM_REMOVE);) DispatchMessageA(&message);
}

/* Returns its DC. Few tests destroy one: with no window manager, Wine takes two seconds over that. */
static inline HDC new_window(int width, int height) {
    RegisterClassA(&(WNDCLASSA){.lpfnWndProc = DefWindowProcA, .lpszClassName = "test"});
    HWND window = CreateWindowA("test", "", WS_POPUP | WS_VISIBLE, 0, 0, width, height, NULL, NULL, NULL, NULL);
    CHECK(window);
    UpdateWindow(window);
    handle_messages();
    return GetDC(window);
}

/* Returns a memory DC that draws on it. */
static inline HDC new_bitmap(int width, int height, int bits, void **pixels) {
    struct {
        BITMAPINFOHEADER header;
        uint32_t colors[256];
    } info = {{sizeof info.header, width, height, 1, bits}, {BLACK, RED, GREEN, BLUE}};
    HDC dc = CreateCompatibleDC(NULL);
    CHECK(SelectObject(dc, CreateDIBSection(dc, (BITMAPINFO *)&info, DIB_RGB_COLORS, pixels, NULL, 0)));
    return dc;
}

static inline HDC with_format(HDC dc, PIXELFORMATDESCRIPTOR wish) {
    wish.nSize = sizeof wish, wish.nVersion = 1, wish.dwFlags |= PFD_SUPPORT_OPENGL;
    CHECK(SetPixelFormat(dc, ChoosePixelFormat(dc, &wish), &wish));
    return dc;
}

static inline HGLRC make_current(HDC dc) {
    HGLRC context = wglCreateContext(dc);
    CHECK(wglMakeCurrent(dc, context));
    CHECK_RENDERER();
    return context;
}

/* What GDI sees, counted from the top left. */
static inline uint32_t shown_at(HDC dc, int x, int y) {
    COLORREF color = GetPixel(dc, x, y);
    return GetRValue(color) << 16 | GetGValue(color) << 8 | GetBValue(color);
}
