/* How frames and drawables get on with the X server, its other connections, and the program's own requests. */
#include "window.h"
#include <X11/Xlib-xcb.h>
#include <signal.h>

/* So slow that a frame is still being drawn when the swap returns. */
static void swap_slow_frame(uint32_t top) {
    for (int layer = 0; layer < 40; layer++) glEnable(GL_BLEND), glRectf(-1, -1, 1, 1), glDisable(GL_BLEND);
    set_color(top), glRectf(-1, 0, 1, 1);
    if (egl) CHECK(eglSwapBuffers(egl, surface));
    else glXSwapBuffers(x, window);
}

/* After some frames in which the program sends nothing, a swap returns early. */
static void swap_after_silence(uint32_t top) {
    for (int frame = 0; frame < 3; frame++) swap_slow_frame(BLACK);
    swap_slow_frame(top);
}

static void enlarge(void) {
    XResizeWindow(x, window, 800, 600);
    if (egl) CHECK(eglSwapBuffers(egl, surface));
    else glXSwapBuffers(x, window);
    glViewport(0, 0, 800, 600);
}

static void check_order(void) {
    enlarge();
    for (uint32_t round = 1; round <= 8; round++) {
        swap_after_silence(round);
        EQUAL(server_pixel(window, 0, 0), round);
        swap_slow_frame(round << 8);
        EQUAL(server_pixel(window, 0, 0), round << 8);
        swap_after_silence(RED);
        fill(window, BLUE, 1);
        XFlush(x);
        glFinish();
        CHECK(server_pixel(window, 0, 0) == BLUE && server_pixel(window, 0, 1) == RED);
    }
}

static void glx_order(void) { OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER), check_order(); }

static void egl_order(void) { open_egl(), check_order(); }

static void egl_default_display_order(void) {
    connect_to_server();
    open_egl_on(eglGetDisplay(EGL_DEFAULT_DISPLAY));
    XResizeWindow(x, window, 800, 600), XSync(x, False);
    check_order();
}

static void grab_before_binding(void) {
    connect_to_server();
    XGrabServer(x);
    open_glx_on_connection((int[]){GLX_RGBA, GLX_DOUBLEBUFFER, None});
    check_order();
    XUngrabServer(x);
    check_order();
}

static void grab_between_frames(void) {
    OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER);
    enlarge();
    swap_after_silence(GREEN);
    XGrabServer(x);
    check_order();
}

static void second_connection(void) {
    OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER);
    GLXFBConfig config = choose_config();
    GLXPbuffer pbuffer = glXCreatePbuffer(x, config, (int[]){GLX_PBUFFER_WIDTH, W, GLX_PBUFFER_HEIGHT, H, None});
    GLXWindow glx_window = glXCreateWindow(x, config, window, NULL);
    CHECK(glXMakeCurrent(x, pbuffer, context));
    draw_halves(RED, GREEN);
    XSync(x, False);
    connect_to_server();
    CHECK(glXMakeContextCurrent(x, glx_window, pbuffer, glXCreateNewContext(x, config, GLX_RGBA_TYPE, NULL, True)));
    for (int frame = 0; frame < 4; frame++) clear_to(BLUE), glCopyPixels(0, 0, W, H, GL_COLOR), glXSwapBuffers(x, glx_window);
    SHOWS(window, W, H, RED, GREEN);
    glXDestroyPbuffer(x, pbuffer);
    EQUAL(take_error(), 0);
    glXDestroyPbuffer(x, pbuffer);
    CHECK(take_error());
}

static void copied_visual(void) {
    connect_to_server();
    XVisualInfo whole = *glXChooseVisual(x, 0, (int[]){GLX_RGBA, GLX_DOUBLEBUFFER, GLX_DEPTH_SIZE, 16, None});
    CHECK(glXChooseVisual(x, 0, (int[]){GLX_RGBA, None}));
    int count;
    XVisualInfo *copies[] = {&whole, XGetVisualInfo(x, VisualIDMask, &whole, &count)};
    for (size_t i = 0; i < COUNT(copies); i++) {
        visual = copies[i];
        make_window();
        CHECK(glXMakeCurrent(x, window, glXCreateContext(x, visual, NULL, True)));
        CHECK_RENDERER();
        CHECK(get_integer(GL_DOUBLEBUFFER) && get_integer(GL_DEPTH_BITS) >= 16);
    }
}

static int config_attribute(GLXFBConfig config, int name) {
    int value = -1;
    CHECK(!glXGetFBConfigAttrib(x, config, name, &value));
    return value;
}

static void lenient_configs(void) {
    connect_to_server();
    int count, translucent = 0, wanted[] = {GLX_SCREEN, 0, GLX_PBUFFER_WIDTH, 9, GLX_DEPTH_SIZE, 32, None};
    GLXFBConfig *configs = glXChooseFBConfig(x, 0, wanted, &count);
    CHECK(configs && config_attribute(configs[0], GLX_DEPTH_SIZE) == 32);
    for (int i = 0; i < count; i++) translucent += glXGetVisualFromFBConfig(x, configs[i])->depth == 32;
    CHECK(translucent > 0 && translucent < count && glXGetVisualFromFBConfig(x, configs[0])->depth == 24);
}

static int has_windows(EGLDisplay display) {
    EGLint count = 0;
    CHECK(eglInitialize(display, NULL, NULL) && eglChooseConfig(display, NULL, NULL, 0, &count) && eglTerminate(display));
    return count > 0;
}

static void default_display_afresh(void) {
    char *name = strdup(getenv("DISPLAY"));
    EGLDisplay x11 = eglGetPlatformDisplay(EGL_PLATFORM_X11_KHR, NULL, NULL), either = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    /* More rounds than the server takes connections. */
    for (int round = 0; round < 150; round++) {
        unsetenv("DISPLAY");
        CHECK(!eglInitialize(x11, NULL, NULL) && !has_windows(either));
        setenv("DISPLAY", name, 1);
        CHECK(has_windows(x11) && has_windows(either));
    }
    setenv("EGL_PLATFORM", "surfaceless", 1);
    CHECK(!has_windows(either));
}

static int end_well(Display *display) { _exit(0); }

/* The test ends the server once it has read the line. */
static void lost_server(void) {
    OPEN_GLX(GLX_RGBA);
    XSetIOErrorHandler(end_well);
    signal(SIGPIPE, SIG_IGN);
    puts("drawing"), fflush(stdout);
    for (int frame = 0; frame < 20000; frame++) draw_halves(RED, GREEN), glFlush(), usleep(1000);
    FAIL("the handler never ran\n");
}

/* A program that can reach XCB at all is treated differently, so this case is a program of its own. */
#ifdef WITH_XCB
static void xcb_order(void) {
    OPEN_GLX(GLX_RGBA, GLX_DOUBLEBUFFER);
    enlarge();
    xcb_connection_t *xcb = XGetXCBConnection(x);
    for (uint32_t round = 1; round <= 8; round++) {
        swap_after_silence(round);
        xcb_get_image_cookie_t asked = xcb_get_image(xcb, XCB_IMAGE_FORMAT_Z_PIXMAP, window, 0, 0, 1, 1, WHITE);
        EQUAL(*(uint32_t *)xcb_get_image_data(xcb_get_image_reply(xcb, asked, NULL)), round);
    }
}

MAIN(CASE(xcb_order))
#else
MAIN(CASE(glx_order), CASE(egl_order), CASE(egl_default_display_order), CASE(grab_before_binding),
     CASE(grab_between_frames), CASE(second_connection), CASE(copied_visual), CASE(lenient_configs),
     CASE(default_display_afresh), CASE(lost_server))
#endif
