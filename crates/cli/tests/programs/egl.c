/* EGL with no display. */
#include "check.h"
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <sys/mman.h>

enum { SIDE = 64 };
#define LIST(...) (EGLint[]){__VA_ARGS__, EGL_NONE}
#define REFUSED(call, error) do { CHECK(!(call)); EQUAL(eglGetError(), error); } while (0)

static EGLDisplay display;
static EGLConfig config;
static EGLContext context;
static EGLSurface surface;

static void start(EGLDisplay chosen) {
    EGLint major, minor, count;
    CHECK(eglInitialize(display = chosen, &major, &minor) && major == 1 && minor == 5 && eglBindAPI(EGL_OPENGL_API));
    CHECK(eglChooseConfig(display, LIST(EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_DEPTH_SIZE, 1), &config, 1, &count) && count);
    CHECK(context = eglCreateContext(display, config, NULL, NULL));
}

static EGLSurface new_pbuffer(void) { return eglCreatePbufferSurface(display, config, LIST(EGL_WIDTH, SIDE, EGL_HEIGHT, SIDE)); }

static void open_pbuffer(void) {
    start(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL));
    surface = new_pbuffer();
    CHECK(eglMakeCurrent(display, surface, surface, context));
    CHECK_RENDERER();
}

static void pbuffer(void) {
    open_pbuffer();
    draw_halves(RED, GREEN);
    CHECK(eglSwapBuffers(display, surface));
    CHECK(read_pixel(0, 0) == GREEN && read_pixel(SIDE - 1, SIDE - 1) == RED);
    /* It has one colour buffer, under both names. */
    draw_halves(BLUE, RED);
    glReadBuffer(GL_FRONT);
    CHECK(read_pixel(0, 0) == RED && !glGetError());
    draw_halves(RED, GREEN);
    EGLint value;
    CHECK(eglQuerySurface(display, surface, EGL_RENDER_BUFFER, &value) && value == EGL_BACK_BUFFER);
    CHECK(eglGetCurrentContext() == context && eglGetCurrentDisplay() == display && eglGetCurrentSurface(EGL_READ) == surface);
    EGLSync fence = eglCreateSync(display, EGL_SYNC_FENCE, NULL);
    EQUAL(eglClientWaitSync(display, fence, 0, 0), EGL_CONDITION_SATISFIED);
    /* What is current outlives its display. */
    CHECK(eglTerminate(display));
    EQUAL(read_pixel(0, 0), GREEN);
    CHECK(eglMakeCurrent(display, NULL, NULL, NULL) && !eglGetCurrentContext());
}

static void srgb(void) {
    open_pbuffer();
    surface = eglCreatePbufferSurface(display, config, LIST(EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_GL_COLORSPACE, EGL_GL_COLORSPACE_SRGB));
    CHECK(eglMakeCurrent(display, surface, surface, context));
    check_srgb();
}

static void texture(void) {
    open_pbuffer();
    EGLSurface source = eglCreatePbufferSurface(display, config,
        LIST(EGL_WIDTH, 2, EGL_HEIGHT, 2, EGL_TEXTURE_FORMAT, EGL_TEXTURE_RGB, EGL_TEXTURE_TARGET, EGL_TEXTURE_2D));
    CHECK(eglMakeCurrent(display, source, source, context));
    glViewport(0, 0, 2, 2);
    draw_halves(RED, GREEN);
    CHECK(eglMakeCurrent(display, surface, surface, context));
    clear_to(BLUE);
    REFUSED(eglBindTexImage(display, surface, EGL_BACK_BUFFER), EGL_BAD_MATCH);
    CHECK(eglBindTexImage(display, source, EGL_BACK_BUFFER));
    REFUSED(eglBindTexImage(display, source, EGL_BACK_BUFFER), EGL_BAD_ACCESS);
    uint32_t texels[4];
    glGetTexImage(GL_TEXTURE_2D, 0, GL_BGRA, GL_UNSIGNED_BYTE, texels);
    CHECK(texels[0] == 0xff00ff00 && texels[3] == 0xffff0000 && read_pixel(0, 0) == BLUE);
    CHECK(eglMakeCurrent(display, source, source, context));
    clear_to(WHITE);
    CHECK(eglMakeCurrent(display, surface, surface, context));
    glGetTexImage(GL_TEXTURE_2D, 0, GL_BGRA, GL_UNSIGNED_BYTE, texels);
    EQUAL(texels[0], 0xffffffff);
    CHECK(eglReleaseTexImage(display, source, EGL_BACK_BUFFER) && eglBindTexImage(display, source, EGL_BACK_BUFFER));
}

static void devices(void) {
    EGLDeviceEXT device[4];
    EGLint count;
    CHECK(((PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT"))(4, device, &count) && count == 1);
    PFNEGLQUERYDEVICESTRINGEXTPROC string = (void *)eglGetProcAddress("eglQueryDeviceStringEXT");
    CHECK(strstr(string(device[0], EGL_EXTENSIONS), "EGL_MESA_device_software"));
    REFUSED(string(device, EGL_EXTENSIONS), EGL_BAD_DEVICE_EXT);
    start(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device[0], NULL));
    CHECK(display == eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device[0], NULL));
    CHECK(eglMakeCurrent(display, NULL, NULL, context));
    CHECK_RENDERER();
}

static GLuint new_framebuffer(int samples) {
    GLuint framebuffer, buffers[2];
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glGenRenderbuffers(2, buffers);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, i ? GL_DEPTH_COMPONENT24 : GL_RGBA8, SIDE, SIDE);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, i ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, buffers[i]);
    }
    glViewport(0, 0, SIDE, SIDE);
    return framebuffer;
}

static void no_surface(void) {
    start(eglGetDisplay(EGL_DEFAULT_DISPLAY));
    CHECK(eglMakeCurrent(display, NULL, NULL, eglCreateContext(display, EGL_NO_CONFIG_KHR, NULL, NULL)));
    CHECK_RENDERER();
    EQUAL(glCheckFramebufferStatus(GL_FRAMEBUFFER), GL_FRAMEBUFFER_UNDEFINED);
    new_framebuffer(0);
    draw_halves(RED, GREEN);
    CHECK(read_pixel(0, 0) == GREEN && read_pixel(0, SIDE - 1) == RED && !glGetError());
}

static EGLint first_choice(const EGLint *list, EGLint name) {
    EGLint count, value = -1;
    CHECK(eglChooseConfig(display, list, &config, 1, &count));
    CHECK(!count || eglGetConfigAttrib(display, config, name, &value));
    return value;
}

static void configs(void) {
    open_pbuffer();
#define PBUFFER(...) LIST(EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, __VA_ARGS__)
    EQUAL(first_choice(PBUFFER(EGL_RED_SIZE, 1), EGL_ALPHA_SIZE), 0);
    EQUAL(first_choice(PBUFFER(EGL_RED_SIZE, 1), EGL_SAMPLES), 0);
    EQUAL(first_choice(PBUFFER(EGL_ALPHA_SIZE, 1), EGL_BUFFER_SIZE), 32);
    EQUAL(first_choice(PBUFFER(EGL_DEPTH_SIZE, 1), EGL_DEPTH_SIZE), 16);
    EQUAL(first_choice(PBUFFER(EGL_SAMPLES, 2), EGL_SAMPLES), 4);
    EQUAL(first_choice(PBUFFER(EGL_SAMPLES, 8), EGL_SAMPLES), -1);
    EQUAL(first_choice(PBUFFER(EGL_RENDERABLE_TYPE, EGL_OPENVG_BIT), EGL_CONFIG_ID), -1);
    EQUAL(first_choice(LIST(EGL_CONFIG_ID, 3, EGL_SAMPLES, 8), EGL_CONFIG_ID), 3);
    EQUAL(first_choice(NULL, EGL_CONFIG_ID), -1);
}

static void versions(void) {
    open_pbuffer();
    REFUSED(eglBindAPI(EGL_OPENVG_API), EGL_BAD_PARAMETER);
    REFUSED(eglCreateContext(display, config, NULL, LIST(EGL_CONTEXT_MAJOR_VERSION, 4)), EGL_BAD_MATCH);
    REFUSED(eglCreateContext(display, config, NULL, LIST(EGL_CONTEXT_MINOR_VERSION, 6)), EGL_BAD_MATCH);
    context = eglCreateContext(display, config, NULL, LIST(EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_DEBUG, 1));
    CHECK(eglMakeCurrent(display, surface, surface, context) && glIsEnabled(GL_DEBUG_OUTPUT));
    CHECK(is_version("3.3 (Compat"));
    context = eglCreateContext(display, config, NULL, LIST(EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 2));
    CHECK(eglMakeCurrent(display, surface, surface, context) && is_version("3.3 (Core"));
    CHECK(eglReleaseThread() && eglQueryAPI() == EGL_OPENGL_ES_API);
    CHECK(eglMakeCurrent(display, surface, surface, eglCreateContext(display, config, NULL, NULL)) && is_version("OpenGL ES-CM 1.1"));
    context = eglCreateContext(display, config, NULL, LIST(EGL_CONTEXT_CLIENT_VERSION, 2));
    CHECK(eglMakeCurrent(display, surface, surface, context) && is_version("OpenGL ES 3.0"));
}

static void errors(void) {
    EGLint value;
    CHECK(eglGetProcAddress("glCreateShader") && eglGetProcAddress("glOrthox") && !eglGetProcAddress("glDispatchCompute"));
    REFUSED(eglInitialize(&value, NULL, NULL), EGL_BAD_DISPLAY);
    REFUSED(eglQueryString(eglGetDisplay(NULL), EGL_VENDOR), EGL_NOT_INITIALIZED);
    REFUSED(eglGetPlatformDisplay(EGL_PLATFORM_GBM_KHR, NULL, NULL), EGL_BAD_PARAMETER);
    open_pbuffer();
    REFUSED(eglChooseConfig(display, LIST(0x1234, 1), NULL, 0, &value), EGL_BAD_ATTRIBUTE);
    REFUSED(eglChooseConfig(display, LIST(EGL_COLOR_BUFFER_TYPE, 7), NULL, 0, &value), EGL_BAD_ATTRIBUTE);
    REFUSED(eglChooseConfig(display, LIST(EGL_RED_SIZE, -2), NULL, 0, &value), EGL_BAD_ATTRIBUTE);
    /* Nothing is read after a name that is not EGL's. */
    long page = sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(!mprotect(pages + page, page, PROT_NONE));
    REFUSED(eglCreateContext(display, config, NULL, (EGLint *)(pages + page) - 1), EGL_BAD_ATTRIBUTE);
    REFUSED(eglGetConfigs(display, NULL, 0, NULL), EGL_BAD_PARAMETER);
    REFUSED(eglGetConfigAttrib(display, &value, EGL_RED_SIZE, &value), EGL_BAD_CONFIG);
    REFUSED(eglCreatePbufferSurface(display, config, LIST(EGL_WIDTH, -1)), EGL_BAD_PARAMETER);
    REFUSED(eglCreatePbufferSurface(display, config, LIST(EGL_WIDTH, 1 << 30, EGL_HEIGHT, 1)), EGL_BAD_ALLOC);
    REFUSED(eglCreateWindowSurface(display, config, 1, NULL), EGL_BAD_NATIVE_WINDOW);
    REFUSED(eglCreateWindowSurface(display, NULL, 1, NULL), EGL_BAD_NATIVE_WINDOW);
    REFUSED(eglMakeCurrent(display, surface, NULL, context), EGL_BAD_MATCH);
    REFUSED(eglMakeCurrent(display, surface, surface, surface), EGL_BAD_CONTEXT);
    EGLSurface other = eglCreatePbufferSurface(display, config, LIST(EGL_WIDTH, 1 << 30, EGL_HEIGHT, 1, EGL_LARGEST_PBUFFER, 1));
    CHECK(eglQuerySurface(display, other, EGL_WIDTH, &value) && value == 16384);
    REFUSED(eglSwapBuffers(display, other), EGL_BAD_SURFACE);
    CHECK(eglDestroySurface(display, other));
    REFUSED(eglMakeCurrent(display, other, other, context), EGL_BAD_SURFACE);
    draw_halves(RED, GREEN);
    EQUAL(read_pixel(0, 0), GREEN);
    other = eglCreatePbufferSurface(display, config, NULL);
    CHECK(eglMakeCurrent(display, other, other, context));
    draw_halves(RED, GREEN);
    CHECK(eglSwapBuffers(display, other) && !glGetError());
}

static void *find_both_taken(void *unused) {
    CHECK(eglBindAPI(EGL_OPENGL_API) && !eglGetCurrentContext());
    REFUSED(eglMakeCurrent(display, NULL, NULL, context), EGL_BAD_ACCESS);
    REFUSED(eglMakeCurrent(display, surface, surface, eglCreateContext(display, config, NULL, NULL)), EGL_BAD_ACCESS);
    return NULL;
}

static void *take_over(void *unused) {
    CHECK(eglBindAPI(EGL_OPENGL_API) && eglMakeCurrent(display, surface, surface, context));
    EQUAL(read_pixel(0, 0), GREEN);
    return NULL;
}

static void threads(void) {
    open_pbuffer();
    draw_halves(RED, GREEN);
    on_new_thread(find_both_taken, NULL);
    CHECK(eglReleaseThread());
    on_new_thread(take_over, NULL);
}

static void separate_read(void) {
    open_pbuffer();
    draw_halves(RED, GREEN);
    EGLSurface copy = new_pbuffer();
    CHECK(eglMakeCurrent(display, copy, surface, context));
    clear_to(BLUE);
    glCopyPixels(0, 0, 4, 4, GL_COLOR);
    EQUAL(read_pixel(9, 9), GREEN);
    CHECK(eglMakeCurrent(display, copy, copy, context));
    CHECK(read_pixel(0, 0) == GREEN && read_pixel(9, 9) == BLUE);
}

/* A bit for each quarter of white that the resolved picture has. */
static int levels_in(GLuint multisampled) {
    new_framebuffer(0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled);
    glBlitFramebuffer(0, 0, SIDE, SIDE, 0, 0, SIDE, SIDE, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, get_integer(GL_DRAW_FRAMEBUFFER_BINDING));
    uint8_t red[SIDE * SIDE];
    glReadPixels(0, 0, SIDE, SIDE, GL_RED, GL_UNSIGNED_BYTE, red);
    int levels = 0;
    for (size_t i = 0; i < sizeof red; i++) {
        int quarters = (red[i] + 32) / 64;
        CHECK(abs(red[i] * 4 - quarters * 255) <= 4);
        levels |= 1 << quarters;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled);
    return levels;
}

static void coverage_levels(void) {
    open_pbuffer();
    GLuint multisampled = new_framebuffer(4);
    clear_to(BLACK);
    glBegin(GL_TRIANGLES);
    glVertex2f(-3, -.3f), glVertex2f(3, .3f), glVertex2f(0, 9);
    glEnd();
    EQUAL(levels_in(multisampled), 0x1f);
    /* Both triangles cover the picture, so the only edge is where they cut through each other. */
    clear_to(BLACK);
    glEnable(GL_DEPTH_TEST);
    glBegin(GL_TRIANGLES);
    glVertex3f(-1, -1, 0), glVertex3f(3, -1, 0), glVertex3f(-1, 3, 0);
    set_color(BLACK);
    glVertex3f(-1, -1, -.22f), glVertex3f(3, -1, -.14f), glVertex3f(-1, 3, .58f);
    glEnd();
    EQUAL(levels_in(multisampled), 0x1f);
}

MAIN(CASE(pbuffer), CASE(srgb), CASE(texture), CASE(devices), CASE(no_surface), CASE(configs), CASE(versions), CASE(errors), CASE(threads),
     CASE(separate_read), CASE(coverage_levels))
