/* A host that loads the library by name, as interpreters do. */
#include "check.h"
#include <GL/osmesa.h>
#include <dlfcn.h>
#include <stdatomic.h>

enum { SIDE = 512 };

static void *library;
static atomic_int frames;
#define CALL(function) ((__typeof__(function) *)dlsym(library, #function))

static void *render(void *for_ever) {
    uint32_t *pixels = calloc(SIDE * SIDE, 4);
    CHECK(CALL(OSMesaMakeCurrent)(CALL(OSMesaCreateContext)(OSMESA_RGBA, NULL), pixels, GL_UNSIGNED_BYTE, SIDE, SIDE));
    CHECK(strstr((const char *)CALL(glGetString)(GL_RENDERER), "ferrogl"));
    __typeof__(glRecti) *rectangle = CALL(glRecti);
    __typeof__(glFinish) *finish = CALL(glFinish);
    do {
        pixels[0] = 0;
        for (int i = 0; i < 8; i++) rectangle(-1, -1, 1, 1);
        finish();
        EQUAL(pixels[0], 0xffffffff);
        frames++;
    } while (for_ever);
    return NULL;
}

static void dlclose_while_rendering(void) {
    pthread_t thread;
    CHECK(library = dlopen("libOSMesa.so.6", RTLD_NOW));
    CHECK(!pthread_create(&thread, NULL, render, "for ever"));
    while (!frames) usleep(1000);
    CHECK(!dlclose(library));
    for (int seen = frames; frames < seen + 3;) usleep(1000);
    CHECK(library = dlopen("libOSMesa.so.8", RTLD_NOW));
    render(NULL);
}

static void no_x_libraries(void) {
    CHECK(library = dlopen("libGL.so.1", RTLD_NOW));
    render(NULL);
    CHECK(!dlopen("libX11.so.6", RTLD_NOW | RTLD_NOLOAD) && !dlopen("libxcb.so.1", RTLD_NOW | RTLD_NOLOAD));
}

MAIN(CASE(dlclose_while_rendering), CASE(no_x_libraries))
