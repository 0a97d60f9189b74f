/* What the test programs share. Each is run as `PROGRAM CASE`, and exits with 0 if the case holds. */
#define _GNU_SOURCE
#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FAIL(...) (fprintf(stderr, "%s:%d: ", __FILE__, __LINE__), fprintf(stderr, __VA_ARGS__), _exit(1))
#define CHECK(holds) ((holds) ? (void)0 : FAIL("%s\n", #holds))
#define EQUAL(found, wanted) \
    do { \
        long a_ = (long)(found), b_ = (long)(wanted); \
        if (a_ != b_) FAIL("%s is %#lx, not %#lx\n", #found, a_, b_); \
    } while (0)
#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Without this, a fall-back to the system's driver would pass every test. */
#define CHECK_RENDERER() CHECK(glGetString(GL_RENDERER) && strstr((const char *)glGetString(GL_RENDERER), "ferrogl"))

#define CASE(name) {#name, name}
#define MAIN(...) \
    int main(int argc, char **argv) { \
        struct { const char *name; void (*run)(void); } cases[] = {__VA_ARGS__}; \
        for (size_t i = 0; argc == 2 && i < COUNT(cases); i++) \
            if (!strcmp(argv[1], cases[i].name)) return cases[i].run(), 0; \
        FAIL("no such case\n"); \
    }

enum { BLACK = 0, RED = 0xff0000, GREEN = 0xff00, BLUE = 0xff, WHITE = 0xffffff };

static inline void set_color(uint32_t rgb) { glColor3ub(rgb >> 16, rgb >> 8, rgb); }

static inline void clear_to(uint32_t rgb) {
    glClearColor((rgb >> 16) / 255.f, (rgb >> 8 & 255) / 255.f, (rgb & 255) / 255.f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

/* Two colours, so that a picture upside down shows. */
static inline void draw_halves(uint32_t top, uint32_t bottom) {
    clear_to(top);
    set_color(bottom);
    glRectf(-1, -1, 1, 0);
}

static inline uint32_t read_pixel(int x, int y) {
    uint8_t rgba[4] = {1, 2, 3, 4};
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    return rgba[0] << 16 | rgba[1] << 8 | rgba[2];
}

static inline GLint get_integer(GLenum name) {
    GLint values[16] = {-1};
    glGetIntegerv(name, values);
    return values[0];
}

static inline void check_srgb(void) {
    glEnable(GL_FRAMEBUFFER_SRGB);
    glClearColor(0, 0, .25f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    EQUAL(read_pixel(0, 0), 137);
}

static inline int is_version(const char *start) { return !strncmp((const char *)glGetString(GL_VERSION), start, strlen(start)); }

static inline void on_new_thread(void *(*work)(void *), void *argument) {
    pthread_t thread;
    CHECK(!pthread_create(&thread, NULL, work, argument) && !pthread_join(thread, NULL));
}
