#include "check.h"
#include <GL/osmesa.h>
#include <dlfcn.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>

enum { W = 8, H = 4 };

static OSMesaContext open_on(GLenum format, void *buffer, GLenum type) {
    OSMesaContext context = OSMesaCreateContext(format, NULL);
    CHECK(OSMesaMakeCurrent(context, buffer, type, W, H));
    CHECK_RENDERER();
    return context;
}

static void formats(void) {
    struct { GLenum format, type; int size; uint8_t pixel[4]; } all[] = {
        {OSMESA_RGBA, GL_UNSIGNED_BYTE, 4, {255, 0, 51, 102}}, {OSMESA_BGRA, GL_UNSIGNED_BYTE, 4, {51, 0, 255, 102}},
        {OSMESA_ARGB, GL_UNSIGNED_BYTE, 4, {102, 255, 0, 51}}, {OSMESA_RGB, GL_UNSIGNED_BYTE, 3, {255, 0, 51}},
        {OSMESA_BGR, GL_UNSIGNED_BYTE, 3, {51, 0, 255}},       {OSMESA_RGB_565, GL_UNSIGNED_SHORT_5_6_5, 2, {6, 0xf8}},
    };
    for (size_t i = 0; i < COUNT(all); i++) {
        uint8_t buffer[W * H * 4 + 1] = {0};
        int size = all[i].size, half = W * H / 2 * size;
        memcpy(buffer + half, all[i].pixel, size);
        OSMesaContext context = open_on(all[i].format, buffer, all[i].type);
        glDisable(GL_DITHER);
        glColor4ub(255, 0, 51, 102);
        glRectf(-1, -1, 1, 0);
        glFinish();
        CHECK(!memcmp(buffer, all[i].pixel, size) && !memcmp(buffer + half - size, all[i].pixel, size));
        /* The upper half went through ferrogl and back. */
        CHECK(!memcmp(buffer + half, all[i].pixel, size) && !buffer[half + size] && !buffer[2 * half]);
        EQUAL(read_pixel(0, H / 2) >> 8, 0xff00);
        OSMesaDestroyContext(context);
    }
}

static void deep_types(void) {
    float floats[W * H][4] = {{0}};
    OSMesaContext context = open_on(OSMESA_ARGB, floats, GL_FLOAT);
    glClearColor(.3f, 0, 1, .501f);
    glClear(GL_COLOR_BUFFER_BIT);
    glFlush();
    CHECK(floats[5][0] > .5009f && floats[5][0] < .5011f && floats[5][1] > .2999f && floats[5][1] < .3001f && floats[5][3] == 1);
    uint16_t shorts[W * H][4] = {{0}};
    CHECK(OSMesaMakeCurrent(context, shorts, GL_UNSIGNED_SHORT, W, H));
    glClear(GL_COLOR_BUFFER_BIT);
    glFlush();
    CHECK(abs(shorts[5][0] - 32833) <= 4 && shorts[5][2] == 0 && shorts[5][3] == 65535);
}

static void floats(void) {
    float pixels[W * H][3] = {{0}};
    open_on(OSMESA_RGB, pixels, GL_FLOAT);
    EQUAL(get_integer(GL_ALPHA_BITS), 0);
    glEnable(GL_BLEND);
    glBlendFunc(GL_DST_ALPHA, GL_ONE);
    glColor4f(1, 5e-6f, .1f, 0);
    for (int i = 0; i < 3; i++) glRectf(-1, -1, 1, 1);
    glFinish();
    CHECK(pixels[0][0] == 3 && pixels[0][1] == 5e-6f + 5e-6f + 5e-6f && pixels[0][2] == .1f + .1f + .1f);
}

/* A new layout changes how the picture is copied, and never the picture. */
static void late_layout(void) {
    uint32_t wide[H][2 * W] = {{0}};
    OSMesaContext context = open_on(OSMESA_BGRA, wide, GL_UNSIGNED_BYTE);
    draw_halves(RED, GREEN);
    glFinish();
    OSMesaPixelStore(OSMESA_Y_UP, 0);
    CHECK(read_pixel(0, 0) == GREEN && read_pixel(0, H - 1) == RED);
    CHECK(OSMesaMakeCurrent(context, wide, GL_UNSIGNED_BYTE, W, H));
    OSMesaPixelStore(OSMESA_ROW_LENGTH, 2 * W);
    CHECK(read_pixel(0, 0) == GREEN && read_pixel(0, H - 1) == RED);
    set_color(BLUE);
    glRectf(0, 0, 1, 1);
    glFinish();
    CHECK(wide[0][0] == 0xffff0000 && wide[0][W - 1] == 0xff0000ff && wide[H - 1][0] == 0xff00ff00);
}

/* Only what has changed is copied, which must add up to the whole picture. */
static void partial_updates(void) {
    enum { SIDE = 200 };
    static uint32_t buffers[2][SIDE * SIDE], wanted[SIDE * SIDE];
    GLenum formats[] = {OSMESA_BGRA, OSMESA_ARGB}, types[] = {GL_UNSIGNED_BYTE, GL_UNSIGNED_INT_8_8_8_8};
    for (int kind = 0; kind < 2; kind++) {
        OSMesaContext context = OSMesaCreateContext(formats[kind], NULL);
        uint32_t *buffer = NULL;
        for (int step = 0; step < 300; step++) {
            if (!buffer || rand() % 4 == 0) {
                buffer = buffers[rand() % 4 == 0];
                buffer[rand() % COUNT(wanted)] = rand();
                CHECK(OSMesaMakeCurrent(context, buffer, GL_UNSIGNED_BYTE, SIDE, SIDE));
            }
            glEnable(GL_SCISSOR_TEST);
            glScissor(rand() % SIDE, rand() % SIDE, 1 + rand() % 70, 1 + rand() % 70);
            clear_to(rand() & WHITE);
            if (rand() % 3 == 0) continue;
            glReadPixels(0, 0, SIDE, SIDE, GL_BGRA, types[kind], wanted);
            CHECK(!memcmp(buffer, wanted, sizeof wanted));
        }
        /* A frame that is drawn afresh replaces what the program made of the last one. */
        glDisable(GL_SCISSOR_TEST);
        for (int frame = 0; frame < 3; frame++) memset(buffer, 0, sizeof wanted), clear_to(WHITE), glFinish();
        EQUAL(buffer[SIDE * SIDE - 1], 0xffffffff);
    }
}

static void color_index(void) {
    uint8_t buffer[W * H] = {[W * H - 1] = 9};
    open_on(OSMESA_COLOR_INDEX, buffer, GL_UNSIGNED_BYTE);
    EQUAL(get_integer(GL_INDEX_MODE), 1);
    glIndexi(200);
    glRectf(-1, -1, 1, 0);
    glFinish();
    CHECK(buffer[0] == 200 && buffer[W * H / 2] == 0 && buffer[W * H - 1] == 9);
}

static void rows(void) {
    uint32_t wide[H][W + 3];
    memset(wide, 7, sizeof wide);
    OSMesaContext context = open_on(OSMESA_BGRA, wide, GL_UNSIGNED_BYTE);
    OSMesaPixelStore(OSMESA_ROW_LENGTH, W + 3);
    OSMesaPixelStore(OSMESA_Y_UP, 0);
    draw_halves(RED, GREEN);
    glFinish();
    CHECK(wide[0][W - 1] == 0xffff0000 && wide[H - 1][0] == 0xff00ff00 && wide[0][W] == 0x07070707 && wide[H - 1][W] == 0x07070707);
    /* The old row length must not be applied to a smaller buffer, here one that ends at a guard page. */
    long page = sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(!mprotect(pages + page, page, PROT_NONE));
    uint32_t *tight = (uint32_t *)(pages + page) - W * H;
    CHECK(OSMesaMakeCurrent(context, tight, GL_UNSIGNED_BYTE, W, H));
    OSMesaPixelStore(OSMESA_ROW_LENGTH, 0);
    draw_halves(RED, BLUE);
    glFinish();
    EQUAL(tight[W * H - 1], 0xff0000ff);
}

static void initial_picture(void) {
    uint32_t buffer[W * H] = {[W] = 0xff123456};
    OSMesaContext context = open_on(OSMESA_BGRA, buffer, GL_UNSIGNED_BYTE);
    EQUAL(read_pixel(0, 1), 0x123456);
    buffer[W] = 0xff654321;
    CHECK(OSMesaMakeCurrent(context, buffer, GL_UNSIGNED_BYTE, W, H));
    EQUAL(read_pixel(0, 1), 0x654321);
}

static void rebinding(void) {
    uint32_t first[W * H] = {0}, second[W * H] = {0};
    OSMesaContext context = open_on(OSMESA_BGRA, first, GL_UNSIGNED_BYTE);
    glEnable(GL_DEPTH_TEST);
    draw_halves(RED, GREEN);
    glFinish();
    CHECK(OSMesaMakeCurrent(context, second, GL_UNSIGNED_BYTE, W, H));
    EQUAL(first[0], 0xff00ff00);
    /* The depth buffer is still that of the first picture. */
    glRectf(-1, -1, 1, 1);
    CHECK(OSMesaMakeCurrent(NULL, NULL, 0, 0, 0) && !OSMesaGetCurrentContext() && !glGetString(GL_RENDERER));
    CHECK(second[0] == 0 && second[W * H - 1] == 0xff00ff00 && first[W * H - 1] == 0xffff0000);
}

static void freed_buffer(void) {
    void *buffer = mmap(NULL, W * H * 4, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    OSMesaContext context = open_on(OSMESA_RGBA, buffer, GL_UNSIGNED_BYTE);
    draw_halves(RED, GREEN);
    CHECK(!mprotect(buffer, W * H * 4, PROT_NONE));
    /* The next buffer has the same size, and the one after it has not. */
    for (int height = H; height >= H - 1; height--) {
        buffer = mmap(NULL, W * H * 4, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        CHECK(OSMesaMakeCurrent(context, buffer, GL_UNSIGNED_BYTE, W, height));
        clear_to(GREEN);
        glFinish();
        EQUAL(*(uint32_t *)buffer, 0xff00ff00);
        clear_to(RED);
        CHECK(!mprotect(buffer, W * H * 4, PROT_NONE));
    }
    OSMesaDestroyContext(context);
    glFinish();
    CHECK(!OSMesaGetCurrentContext());
}

static GLint osmesa_integer(GLint name) {
    GLint value = -1;
    OSMesaGetIntegerv(name, &value);
    return value;
}

static void getters(void) {
    for (int bits = 16; bits <= 24; bits += 8) {
        uint32_t buffer[W * H] = {0};
        OSMesaContext context = OSMesaCreateContextExt(OSMESA_BGRA, bits, 0, 0, NULL);
        CHECK(OSMesaMakeCurrent(context, buffer, GL_UNSIGNED_BYTE, W, H));
        CHECK_RENDERER();
        CHECK(osmesa_integer(OSMESA_WIDTH) == W && osmesa_integer(OSMESA_HEIGHT) == H && osmesa_integer(OSMESA_Y_UP) == 1);
        CHECK(osmesa_integer(OSMESA_FORMAT) == OSMESA_BGRA && osmesa_integer(OSMESA_TYPE) == GL_UNSIGNED_BYTE);
        glEnable(GL_DEPTH_TEST);
        draw_halves(RED, GREEN);
        GLint width, height, detail;
        void *address;
        CHECK(OSMesaGetColorBuffer(context, &width, &height, &detail, &address));
        CHECK(width == W && height == H && detail == OSMESA_BGRA && address == buffer && buffer[0] == 0xff00ff00);
        CHECK(OSMesaGetDepthBuffer(context, &width, &height, &detail, &address));
        EQUAL(detail, bits == 16 ? 2 : 4);
        long near = bits == 16 ? *(uint16_t *)address : *(uint32_t *)address;
        CHECK(labs(near - (1 << (bits - 1))) <= 1);
        EQUAL(bits == 16 ? ((uint16_t *)address)[W * H - 1] : ((uint32_t *)address)[W * H - 1], (1 << bits) - 1);
        OSMesaDestroyContext(context);
    }
    CHECK(OSMesaGetProcAddress("glBindBuffer") && OSMesaGetProcAddress("OSMesaPixelStore") && !OSMesaGetProcAddress("glNothing"));
}

static void sharing(void) {
    uint32_t buffer[W * H];
    OSMesaContext first = open_on(OSMESA_RGBA, buffer, GL_UNSIGNED_BYTE);
    glNewList(1, GL_COMPILE);
    draw_halves(RED, BLUE);
    glEndList();
    OSMesaContext second = OSMesaCreateContext(OSMESA_RGBA, first);
    OSMesaDestroyContext(first);
    CHECK(OSMesaMakeCurrent(second, buffer, GL_UNSIGNED_BYTE, W, H));
    glCallList(1);
    EQUAL(read_pixel(0, 0), BLUE);
    open_on(OSMESA_RGBA, buffer, GL_UNSIGNED_BYTE);
    CHECK(!glIsList(1));
}

static void attributes(void) {
    uint8_t buffer[W * H * 3];
    int wanted[] = {OSMESA_FORMAT, OSMESA_RGB, OSMESA_DEPTH_BITS, 32, OSMESA_STENCIL_BITS, 8, OSMESA_ACCUM_BITS, 16,
                    OSMESA_PROFILE, OSMESA_COMPAT_PROFILE, OSMESA_CONTEXT_MINOR_VERSION, 5, 0};
    CHECK(OSMesaMakeCurrent(OSMesaCreateContextAttribs(wanted, NULL), buffer, GL_UNSIGNED_BYTE, W, H));
    CHECK_RENDERER();
    CHECK(get_integer(GL_DEPTH_BITS) == 32 && get_integer(GL_STENCIL_BITS) == 8 && get_integer(GL_ACCUM_RED_BITS) == 16);
    CHECK(!OSMesaCreateContextAttribs((int[]){OSMESA_CONTEXT_MAJOR_VERSION, 4, 0}, NULL));
    OSMesaContext core = OSMesaCreateContextAttribs((int[]){OSMESA_FORMAT, OSMESA_RGB, OSMESA_PROFILE, OSMESA_CORE_PROFILE, 0}, NULL);
    CHECK(OSMesaMakeCurrent(core, buffer, GL_UNSIGNED_BYTE, W, H) && is_version("3.3 (Core"));
    CHECK(!OSMesaCreateContextAttribs((int[]){0x999, 1, 0}, NULL));
}

static void *steal(void *context) {
    uint32_t buffer[W * H];
    CHECK(!OSMesaMakeCurrent(context, buffer, GL_UNSIGNED_BYTE, W, H));
    return NULL;
}

static void refusals(void) {
    uint32_t buffer[W * H];
    OSMesaContext stale = OSMesaCreateContext(OSMESA_RGBA, NULL), context = open_on(OSMESA_RGBA, buffer, GL_UNSIGNED_BYTE);
    OSMesaDestroyContext(stale);
    OSMesaDestroyContext(stale);
    CHECK(!OSMesaCreateContext(0x999, NULL) && !OSMesaCreateContext(OSMESA_RGBA, stale));
    CHECK(!OSMesaMakeCurrent(stale, buffer, GL_UNSIGNED_BYTE, W, H) && !OSMesaMakeCurrent(context, NULL, GL_UNSIGNED_BYTE, W, H));
    CHECK(!OSMesaMakeCurrent(context, buffer, GL_INT, W, H) && !OSMesaMakeCurrent(context, buffer, GL_UNSIGNED_BYTE, 0, H));
    CHECK(!OSMesaMakeCurrent(context, buffer, GL_UNSIGNED_BYTE, 16385, 1));
    on_new_thread(steal, context);
    OSMesaPixelStore(OSMESA_ROW_LENGTH, -1);
    EQUAL(glGetError(), GL_INVALID_VALUE);
    draw_halves(RED, GREEN);
    CHECK(OSMesaGetCurrentContext() == context && read_pixel(0, 0) == GREEN);
}

static void three_triangles(void) {
    static uint32_t buffer[W * H];
    open_on(OSMESA_RGBA, buffer, GL_UNSIGNED_BYTE);
    for (int frame = 0; frame < 3; frame++) {
        glBegin(GL_TRIANGLES);
        glVertex2f(-1, -1), glVertex2f(1, -1), glVertex2f(0, 1);
        glEnd();
        glFinish();
    }
}

static void killed(void) { three_triangles(), read_pixel(0, 0), raise(SIGKILL); }

static void idle_children(void) {
    three_triangles();
    for (int child = 0; child < 2; child++) fork() ? wait(NULL) : (exit(0), 0);
}

static void compute(void) {
    uint32_t buffer[W * H];
    open_on(OSMESA_RGBA, buffer, GL_UNSIGNED_BYTE);
    CHECK(!OSMesaGetProcAddress("glDispatchCompute"));
    for (int call = 0; call < 2; call++) {
        ((PFNGLDISPATCHCOMPUTEPROC)dlsym(RTLD_DEFAULT, "glDispatchCompute"))(1, 1, 1);
        EQUAL(glGetError(), GL_INVALID_OPERATION);
    }
}

MAIN(CASE(formats), CASE(deep_types), CASE(floats), CASE(late_layout), CASE(partial_updates), CASE(color_index), CASE(rows), CASE(initial_picture), CASE(rebinding),
     CASE(freed_buffer), CASE(getters), CASE(sharing), CASE(attributes), CASE(refusals), CASE(three_triangles),
     CASE(killed), CASE(idle_children), CASE(compute))
