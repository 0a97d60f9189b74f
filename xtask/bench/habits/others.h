/* Selection, feedback and the rest. */
#include "tools.h"

static void pick(int frame) {
    static GLuint hits[4000];
    if (!frame) soup(1000000, 8);
    glSelectBuffer(4000, hits), glRenderMode(GL_SELECT), glInitNames(), glPushName(0);
    glLoadIdentity(), glOrtho(900 + frame, 905 + frame, 500, 505, -1, 1);
    REPEAT(1000) glLoadName(i), glDrawArrays(GL_TRIANGLES, i % 1000 * 3000, 3000);
    int count = glRenderMode(GL_RENDER);
    pixel_space(W, H), show(count);
}

/* Picking among many small objects, each with its name. */
static void pick_objects(int frame) {
    static GLuint hits[4 * 50000];
    glSelectBuffer(sizeof hits / sizeof *hits, hits), glRenderMode(GL_SELECT), glInitNames(), glPushName(0);
    glLoadIdentity(), glOrtho(900, 950, 500, 550, -1, 1);
    REPEAT(50000) glLoadName(i), speck(8);
    int count = glRenderMode(GL_RENDER);
    pixel_space(W, H), show(count);
}

/* Vector output, as gl2ps does it. */
static void feedback(int frame) {
    static float values[400000 * 23 + 1];
    if (!frame) soup(200000 + 999, 8);
    glFeedbackBuffer(sizeof values / sizeof *values, GL_3D_COLOR, values), glRenderMode(GL_FEEDBACK);
    REPEAT(2) glDrawArrays(GL_TRIANGLES, frame % 999 * 3, 600000);
    show(glRenderMode(GL_RENDER) + (int)values[2]);
}

static void overdraw(int frame) {
    glEnable(GL_BLEND), glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    REPEAT(20) any_color(), glRecti(0, 0, W, H);
}

/* A graph with long, slanting edges. */
static void long_lines(int frame) {
    glBegin(GL_LINES);
    REPEAT(2000) any_color(), glVertex2f(0, below(H)), glVertex2f(W, below(H));
    glEnd();
}

/* Contours of a polygon, cut into long, thin triangles. */
static void slivers(int frame) {
    glBegin(GL_TRIANGLES);
    REPEAT(2000) {
        float from = below(H), to = below(H);
        any_color(), glVertex2f(0, from), glVertex2f(W, to), glVertex2f(W, to + 1);
    }
    glEnd();
}

/* Six clip planes, which cut most of the triangles. */
static void clip_planes(int frame) {
    if (!frame) soup(20000, 60);
    for (int k = 0; k < 6; k++) {
        double a = cos(k * 1.0472 + frame * .1), b = sin(k * 1.0472 + frame * .1);
        glClipPlane(GL_CLIP_PLANE0 + k, (double[]){a, b, 0, 20 - a * W / 2 - b * H / 2}), glEnable(GL_CLIP_PLANE0 + k);
    }
    glTranslatef(W / 2, H / 2, 0), glScalef(.03f, .05f, 1), glTranslatef(-W / 2, -H / 2, 0);
    REPEAT(5) glDrawArrays(GL_TRIANGLES, 0, 60000);
}

/* A service that makes a context for each picture. */
static void context_a_frame(int frame) {
    REPEAT(1) {
        EGLContext fresh = eglCreateContext(display, config, EGL_NO_CONTEXT, NULL);
        eglMakeCurrent(display, surface, surface, fresh), pixel_space(W, H);
        for (int k = 0; k < 100; k++) speck(100);
        glFinish(), eglMakeCurrent(display, surface, surface, context), eglDestroyContext(display, fresh);
    }
}

/* A program with two views, each with its own context. */
static void switch_contexts(int frame) {
    static EGLContext other;
    if (!frame) other = eglCreateContext(display, config, context, NULL);
    REPEAT(500) eglMakeCurrent(display, surface, surface, i & 1 ? context : other), pixel_space(W, H), speck(16), glFinish();
}
