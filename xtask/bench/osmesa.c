/* Habits of programs that draw into an OSMesa buffer. See timing.h for the arguments. */
#define WITH_OSMESA
#define STENCIL_BITS 8
#include "timing.h"

static void clear(void) { glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT); }
static void speck(int side) {
    int x = rand() % (width - side), y = rand() % (height - side);
    glColor3ub(x, y, 128), glRecti(x, y, x + side, y + side);
}

/* Picking by colour. */
static void read_one(int frame) {
    uint32_t pixel;
    for (int i = 0; i < 300; i++) speck(16), glReadPixels(5, 5, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
}
/* A toolkit that binds before it draws anything. */
static void rebind(int frame) { for (int i = 0; i < 10; i++) bind_buffer(), speck(16), glFinish(); }
static void rebind_and_clear(int frame) { for (int i = 0; i < 5; i++) bind_buffer(), clear(), speck(100), glFinish(); }
static void flush_often(int frame) { for (int i = 0; i < 20; i++) speck(16), glFlush(); }
/* Colour and depth images, as a simulated camera takes them. */
static void depth_buffer(int frame) {
    GLint width, height, bytes;
    void *depths;
    glEnable(GL_DEPTH_TEST);
    for (int i = 0; i < 5; i++) clear(), speck(300), glFinish(), OSMesaGetDepthBuffer(context, &width, &height, &bytes, &depths);
}
/* Anti-aliasing in the accumulation buffer. */
static void accumulate(int frame) {
    for (int pass = 0; pass < 4; pass++) {
        clear();
        for (int i = 0; i < 50; i++) speck(100);
        glAccum(pass ? GL_ACCUM : GL_LOAD, .25f);
    }
    glAccum(GL_RETURN, 1);
}

static const Case cases[] = {
    {"read-one", read_one}, {"rebind", rebind}, {"rebind-and-clear", rebind_and_clear},
    {"flush-often", flush_often}, {"depth-buffer", depth_buffer}, {"accumulate", accumulate, 16}, {NULL},
};

static void count_in_pixels(int frame) { glLoadIdentity(), glOrtho(0, width, 0, height, -1, 1); }

int main(int argc, char **argv) {
    before_each_frame = count_in_pixels;
    return run(argc, argv, cases, 1920, 1080);
}
