/* GLX and EGL on X11. */
#include "window.h"

static void glx_swap(void) {
    OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER, GLX_DEPTH_SIZE, 16);
    ((PFNGLXSWAPINTERVALEXTPROC)glXGetProcAddress((GLubyte *)"glXSwapIntervalEXT"))(x, window, 1);
    EQUAL(((PFNGLXGETSWAPINTERVALMESAPROC)glXGetProcAddress((GLubyte *)"glXGetSwapIntervalMESA"))(), 1);
    for (int frame = 0; frame < 20; frame++) draw_halves(frame < 19 ? BLUE : RED, GREEN), glXSwapBuffers(x, window);
    draw_halves(BLUE, WHITE);
    glFinish();
    SHOWS(window, W, H, RED, GREEN);
    glXSwapBuffers(x, window);
    glXWaitGL();
    SHOWS(window, W, H, BLUE, WHITE);
}

static void glx_front(void) {
    OPEN_GLX(GLX_RGBA);
    EQUAL(get_integer(GL_DOUBLEBUFFER), 0);
    draw_halves(RED, GREEN);
    glFlush();
    SHOWS(window, W, H, RED, GREEN);
    OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER);
    draw_halves(BLUE, RED);
    glXSwapBuffers(x, window);
    glDrawBuffer(GL_FRONT);
    set_color(WHITE);
    glRectf(-1, -1, 1, 0);
    glFlush();
    SHOWS(window, W, H, BLUE, WHITE);
}

static void glx_resize(void) {
    OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER);
    /* The second size needs more than one PutImage request. */
    int sizes[][2] = {{W, H}, {2399, 1800}, {33, 10}};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        XResizeWindow(x, window, sizes[i][0], sizes[i][1]);
        glViewport(0, 0, sizes[i][0], sizes[i][1]);
        draw_halves(RED + i, GREEN);
        glXSwapBuffers(x, window);
        glXWaitGL();
        SHOWS(window, sizes[i][0], sizes[i][1], RED + i, GREEN);
    }
}

static int take_exposures(void) {
    int count = 0;
    XSync(x, False);
    for (XEvent event; XCheckTypedEvent(x, Expose, &event);) count++;
    return count;
}

static void grow(int width) {
    XResizeWindow(x, window, width, H);
    take_exposures();
    glViewport(0, 0, width, H);
}

static void swap(void) { glXSwapBuffers(x, window), glXWaitGL(); }

/* A frame keeps the size with which it began, and the program is then asked for another. */
static void glx_resize_in_frame(void) {
    OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER);
    XSelectInput(x, window, ExposureMask);
    draw_halves(RED, GREEN);
    grow(2 * W);
    glXWaitX();
    unsigned width;
    glXQueryDrawable(x, window, GLX_WIDTH, &width);
    EQUAL(width, 2 * W);
    swap();
    SHOWS(window, W, H, RED, GREEN);
    EQUAL(take_exposures(), 1);
    draw_halves(BLUE, RED);
    swap();
    SHOWS(window, 2 * W, H, BLUE, RED);
    grow(3 * W);
    draw_halves(GREEN, BLUE);
    swap();
    SHOWS(window, 3 * W, H, GREEN, BLUE);
    EQUAL(take_exposures(), 0);
}

static void glx_resize_front(void) {
    OPEN_GLX(GLX_RGBA);
    grow(2 * W), grow(3 * W);
    draw_halves(RED, GREEN);
    glFlush();
    SHOWS(window, 3 * W, H, RED, GREEN);
    OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER);
    XSelectInput(x, window, ExposureMask);
    glDrawBuffer(GL_FRONT);
    grow(2 * W);
    for (int frame = 0; frame < 2; frame++) {
        draw_halves(BLUE, RED);
        glFlush();
        EQUAL(take_exposures(), frame == 0);
    }
    SHOWS(window, 2 * W, H, BLUE, RED);
}

static void glx_multisample(void) {
    OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER, GLX_SAMPLES, 2);
    EQUAL(get_integer(GL_SAMPLES), 4);
    clear_to(BLACK);
    set_color(BLUE);
    glRectf(-1, -1, -1 + 1.f / W, 1);
    glXSwapBuffers(x, window);
    glXWaitGL();
    CHECK(abs((int)server_pixel(window, 0, 5) - 128) <= 1);
}

static void glx_srgb(void) { OPEN_GLX(GLX_RGBA, GLX_FRAMEBUFFER_SRGB_CAPABLE_ARB, True), check_srgb(); }

static void glx_color_index(void) {
    OPEN_GLX(GLX_BUFFER_SIZE, 8, GLX_DOUBLEBUFFER);
    glClearIndex(3);
    glClear(GL_COLOR_BUFFER_BIT);
    glIndexi(200);
    glRectf(-1, -1, 1, 0);
    glXSwapBuffers(x, window);
    glXWaitGL();
    CHECK(raw_pixel(window, 0, 0) == 3 && raw_pixel(window, W - 1, H - 1) == 200);
}

static void glx_pixmap(void) {
    OPEN_GLX(GLX_RGBA);
    Pixmap pixmap = XCreatePixmap(x, window, W, H, visual->depth);
    fill(pixmap, visual->red_mask, H);
    CHECK(glXMakeCurrent(x, glXCreateGLXPixmap(x, visual, pixmap), context));
    set_color(GREEN);
    glRectf(-1, -1, 1, 0);
    glXWaitGL();
    SHOWS(pixmap, W, H, RED, GREEN);
    fill(pixmap, visual->blue_mask, H / 2);
    glXWaitX();
    CHECK(read_pixel(0, H - 1) == BLUE && read_pixel(0, 0) == GREEN);
}

static void glx_pbuffer(void) {
    OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER);
    GLXFBConfig config = choose_config();
    GLXPbuffer pbuffer = glXCreatePbuffer(x, config, (int[]){GLX_PBUFFER_WIDTH, W, GLX_PBUFFER_HEIGHT, H, None});
    GLXWindow glx_window = glXCreateWindow(x, config, window, NULL);
    CHECK(glXMakeContextCurrent(x, pbuffer, pbuffer, context = glXCreateNewContext(x, config, GLX_RGBA_TYPE, context, True)));
    draw_halves(BLUE, RED);
    CHECK(glXMakeContextCurrent(x, glx_window, pbuffer, context) && glXGetCurrentReadDrawable() == pbuffer);
    glCopyPixels(0, 0, W, H, GL_COLOR);
    glXSwapBuffers(x, glx_window);
    glXWaitGL();
    SHOWS(window, W, H, BLUE, RED);
}

/* The same text by Xlib and by OpenGL must set the same pixels. */
static void glx_font(void) {
    OPEN_GLX(GLX_RGBA);
    const char *text = "gJ _%Q";
    Font font = XLoadFont(x, "fixed");
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 99);
    glXUseXFont(font, 0, 300, 1000);
    CHECK(get_integer(GL_UNPACK_ROW_LENGTH) == 99 && glIsList(1299));
    clear_to(BLACK);
    glWindowPos2i(5, H - 20);
    glListBase(1000);
    glCallLists(strlen(text), GL_UNSIGNED_BYTE, text);
    glFinish();
    Pixmap expected = XCreatePixmap(x, window, W, H, visual->depth);
    fill(expected, 0, H);
    XDrawString(x, expected, XCreateGC(x, expected, GCForeground | GCFont, &(XGCValues){.foreground = WHITE, .font = font}), 5, 20, text, strlen(text));
    int set = 0;
    for (int i = 0; i < W * H; i++) {
        EQUAL(server_pixel(window, i % W, i / W), server_pixel(expected, i % W, i / W));
        set += server_pixel(window, i % W, i / W) == WHITE;
    }
    CHECK(set > 30);
    glXUseXFont(font + 99, 0, 1, 1);
    EQUAL(take_error(), BadFont);
}

static void glx_copy(void) {
    OPEN_GLX(GLX_RGBA);
    GLXContext other = glXCreateContext(x, visual, NULL, True);
    glLineWidth(3);
    glPointSize(5);
    glXCopyContext(x, context, other, GL_LINE_BIT);
    CHECK(glXMakeCurrent(x, window, other) && get_integer(GL_LINE_WIDTH) == 3 && get_integer(GL_POINT_SIZE) == 1);
    glXCopyContext(x, context, other, GL_LINE_BIT);
    EQUAL(take_error(), BadAccess);
}

static void glx_versions(void) {
    OPEN_GLX(GLX_RGBA);
    PFNGLXCREATECONTEXTATTRIBSARBPROC create = (void *)glXGetProcAddress((GLubyte *)"glXCreateContextAttribsARB");
#define VERSION(major, minor) create(x, choose_config(), NULL, True, (int[]){GLX_CONTEXT_MAJOR_VERSION_ARB, major, GLX_CONTEXT_MINOR_VERSION_ARB, minor, None})
    CHECK(!VERSION(4, 1) && take_error() == first_glx_error + BAD_FBCONFIG);
    CHECK(!VERSION(1, 6) && take_error() == BadMatch);
    CHECK(VERSION(1, 5) && !take_error());
#define PROFILE(bit, major, minor) create(x, choose_config(), NULL, True, (int[]){GLX_CONTEXT_PROFILE_MASK_ARB, bit, GLX_CONTEXT_MAJOR_VERSION_ARB, major, GLX_CONTEXT_MINOR_VERSION_ARB, minor, None})
    CHECK(glXMakeCurrent(x, window, PROFILE(GLX_CONTEXT_CORE_PROFILE_BIT_ARB, 3, 2)) && is_version("3.3 (Core"));
    CHECK(glXMakeCurrent(x, window, PROFILE(GLX_CONTEXT_COMPATIBILITY_PROFILE_BIT_ARB, 3, 3)) && is_version("3.3 (Compat"));
    CHECK(glXMakeCurrent(x, window, PROFILE(GLX_CONTEXT_ES_PROFILE_BIT_EXT, 1, 0)) && is_version("OpenGL ES-CM 1.1"));
    CHECK(glXMakeCurrent(x, window, PROFILE(GLX_CONTEXT_ES_PROFILE_BIT_EXT, 2, 0)) && is_version("OpenGL ES 3.0"));
    CHECK(!PROFILE(GLX_CONTEXT_ES_PROFILE_BIT_EXT, 3, 1) && take_error() == first_glx_error + BAD_FBCONFIG);
}

static void glx_destroyed_window(void) {
    OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER);
    draw_halves(RED, GREEN);
    glXSwapBuffers(x, window);
    XDestroyWindow(x, window);
    glViewport(0, 0, 5, 5);
    glDrawBuffer(GL_FRONT_AND_BACK);
    draw_halves(RED, GREEN);
    glFinish();
    EQUAL(take_error(), 0);
    glXSwapBuffers(x, window);
    EQUAL(take_error(), first_glx_error + BAD_DRAWABLE);
    make_window();
    CHECK(glXMakeCurrent(x, window, context));
    glViewport(0, 0, W, H);
    draw_halves(BLUE, GREEN);
    glFinish();
    SHOWS(window, W, H, BLUE, GREEN);
    CHECK(!glXMakeCurrent(x, window, (GLXContext)&x) && take_error() == first_glx_error + BAD_CONTEXT);
}

static void glx_closed_display(void) {
    for (int round = 0; round < 3; round++) {
        OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER);
        draw_halves(RED + round, GREEN);
        glXSwapBuffers(x, window);
        glXWaitGL();
        SHOWS(window, W, H, RED + round, GREEN);
        glXSwapBuffers(x, window);
        XCloseDisplay(x);
        glDrawBuffer(GL_FRONT);
        draw_halves(RED, GREEN);
        glFinish();
    }
}

static void glx_grabbed_server(void) {
    OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER);
    XGrabServer(x);
    for (int frame = 0; frame < 4; frame++) draw_halves(RED, GREEN), glXSwapBuffers(x, window), glXWaitGL();
    SHOWS(window, W, H, RED, GREEN);
}

static void endless(void) {
    OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER);
    for (int frame = 1;; frame++) draw_halves((frame & 255) << 16, GREEN), glXSwapBuffers(x, window);
}

static void egl_swap(void) {
    open_egl();
    draw_halves(RED, GREEN);
    CHECK(eglSwapBuffers(egl, surface) && eglWaitClient());
    SHOWS(window, W, H, RED, GREEN);
    EGLint width;
    XResizeWindow(x, window, 100, 80);
    CHECK(eglQuerySurface(egl, surface, EGL_WIDTH, &width) && width == 100);
    CHECK(!eglCreateWindowSurface(egl, egl_config, window, NULL) && eglGetError() == EGL_BAD_ALLOC);
}

static void egl_destroyed_window(void) {
    open_egl();
    XDestroyWindow(x, window);
    draw_halves(RED, GREEN);
    CHECK(!eglSwapBuffers(egl, surface) && eglGetError() == EGL_BAD_NATIVE_WINDOW && !take_error());
    CHECK(eglMakeCurrent(egl, NULL, NULL, NULL) && eglTerminate(egl) && !take_error());
}

static void egl_pixmap(void) {
    open_egl();
    Pixmap pixmap = XCreatePixmap(x, window, W, H, visual->depth);
    draw_halves(RED, GREEN);
    CHECK(eglCopyBuffers(egl, surface, pixmap));
    SHOWS(pixmap, W, H, RED, GREEN);
    surface = eglCreatePixmapSurface(egl, egl_config, pixmap, NULL);
    CHECK(eglMakeCurrent(egl, surface, surface, eglCreateContext(egl, egl_config, NULL, NULL)));
    glRectf(-1, -1, 1, 0);
    CHECK(eglWaitClient());
    SHOWS(pixmap, W, H, RED, WHITE);
}

MAIN(CASE(glx_swap), CASE(glx_srgb), CASE(glx_front), CASE(glx_resize), CASE(glx_multisample), CASE(glx_color_index), CASE(glx_pixmap),
     CASE(glx_pbuffer), CASE(glx_font), CASE(glx_copy), CASE(glx_versions), CASE(glx_destroyed_window),
     CASE(glx_closed_display), CASE(glx_grabbed_server), CASE(endless), CASE(egl_swap), CASE(egl_destroyed_window),
     CASE(egl_pixmap), CASE(glx_resize_in_frame), CASE(glx_resize_front))
