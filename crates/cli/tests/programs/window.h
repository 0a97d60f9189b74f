/* What the programs with a window share. What counts is the pixels that the X server holds. */
#include "check.h"
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glx.h>
#include <X11/Xutil.h>

enum { W = 64, H = 48, BAD_CONTEXT = 0, BAD_DRAWABLE = 2, BAD_FBCONFIG = 9 };

static Display *x;
static XVisualInfo *visual;
static Window window;
static GLXContext context;
static int last_error, first_glx_error;

static inline int note_error(Display *display, XErrorEvent *error) { return last_error = error->error_code, 0; }

static inline int take_error(void) {
    XSync(x, False);
    int error = last_error;
    return last_error = 0, error;
}

static inline void connect_to_server(void) {
    CHECK(x = XOpenDisplay(NULL));
    XSetErrorHandler(note_error);
}

static inline void make_window(void) {
    XSetWindowAttributes attributes = {.colormap = XCreateColormap(x, DefaultRootWindow(x), visual->visual, AllocNone)};
    window = XCreateWindow(x, DefaultRootWindow(x), 0, 0, W, H, 0, visual->depth, InputOutput, visual->visual,
                           CWColormap | CWBorderPixel, &attributes);
    XMapWindow(x, window);
}

static inline void open_glx_on_connection(int *wanted) {
    CHECK(glXQueryExtension(x, &first_glx_error, NULL));
    CHECK(visual = glXChooseVisual(x, DefaultScreen(x), wanted));
    make_window();
    CHECK(glXMakeCurrent(x, window, context = glXCreateContext(x, visual, NULL, True)));
    CHECK_RENDERER();
}
#define OPEN_GLX(...) (connect_to_server(), open_glx_on_connection((int[]){__VA_ARGS__, None}))

static inline unsigned long raw_pixel(Drawable drawable, int column, int row) {
    XImage *image = XGetImage(x, drawable, column, row, 1, 1, AllPlanes, ZPixmap);
    CHECK(image);
    unsigned long pixel = XGetPixel(image, 0, 0);
    XDestroyImage(image);
    return pixel;
}

static inline uint32_t server_pixel(Drawable drawable, int column, int row) {
    unsigned long pixel = raw_pixel(drawable, column, row), masks[] = {visual->red_mask, visual->green_mask, visual->blue_mask};
    uint32_t rgb = 0;
    for (int i = 0; i < 3; i++) rgb = rgb << 8 | (pixel & masks[i]) * 255 / masks[i];
    return rgb;
}

#define SHOWS(drawable, width, height, top, bottom) \
    do { \
        EQUAL(server_pixel(drawable, 0, 0), top); \
        EQUAL(server_pixel(drawable, width - 1, height / 2 - 1), top); \
        EQUAL(server_pixel(drawable, 0, height / 2), bottom); \
        EQUAL(server_pixel(drawable, width - 1, height - 1), bottom); \
        EQUAL(take_error(), 0); \
    } while (0)

static inline void fill(Drawable drawable, unsigned long pixel, int height) {
    XFillRectangle(x, drawable, XCreateGC(x, drawable, GCForeground, &(XGCValues){.foreground = pixel}), 0, 0, W, height);
}

static inline GLXFBConfig choose_config(void) {
    int count;
    GLXFBConfig *configs = glXChooseFBConfig(x, DefaultScreen(x), (int[]){GLX_DOUBLEBUFFER, True, None}, &count);
    CHECK(configs && count);
    return configs[0];
}

static EGLDisplay egl;
static EGLConfig egl_config;
static EGLSurface surface;

static inline void open_egl_on(EGLDisplay display) {
    EGLint count, id;
    CHECK(eglInitialize(egl = display, NULL, NULL) && eglBindAPI(EGL_OPENGL_API));
    CHECK(eglChooseConfig(egl, NULL, &egl_config, 1, &count) && count && eglGetConfigAttrib(egl, egl_config, EGL_NATIVE_VISUAL_ID, &id));
    CHECK(visual = XGetVisualInfo(x, VisualIDMask, &(XVisualInfo){.visualid = id}, &count));
    make_window();
    XSync(x, False);
    surface = eglCreateWindowSurface(egl, egl_config, window, NULL);
    CHECK(eglMakeCurrent(egl, surface, surface, eglCreateContext(egl, egl_config, NULL, NULL)));
    CHECK_RENDERER();
}

static inline void open_egl(void) { connect_to_server(), open_egl_on(eglGetDisplay(x)); }
