/* Waiting for small results. */
#include "tools.h"

/* Picking by colour: one pixel is read after each small draw. */
static void read_pixel(int frame) {
    unsigned sum = 0, pixel;
    REPEAT(1000) {
        int x = below(W - 16), y = below(H - 16);
        any_color(), glRecti(x, y, x + 16, y + 16);
        glReadPixels(x + 8, y + 8, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel), sum += pixel;
    }
    show(sum);
}

/* Hiding labels: many depths are read, one by one, from a finished picture. */
static void read_depths(int frame) {
    float sum = 0, depth;
    glEnable(GL_DEPTH_TEST);
    for (int i = 0; i < 200; i++) speck(64);
    REPEAT(20000) {
        int x = below(W), y = below(H);
        glReadPixels(x, y, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth), sum += depth > .75f;
    }
    show(sum);
}

/* A picture that is saved a row at a time. */
static void read_rows(int frame) {
    static uint8_t row[W][3];
    for (int i = 0; i < 500; i++) speck(100);
    REPEAT(3 * H) glReadPixels(0, i % H, W, 1, GL_RGB, GL_UNSIGNED_BYTE, row);
    show(row[W / 2][0]);
}

/* Occlusion culling that waits for each answer. */
static void query_each(int frame) {
    GLuint sum = 0, count, query;
    glGenQueries(1, &query);
    REPEAT(1000) {
        glBeginQuery(GL_SAMPLES_PASSED, query), speck(16), glEndQuery(GL_SAMPLES_PASSED);
        glGetQueryObjectuiv(query, GL_QUERY_RESULT, &count), sum += count;
    }
    glDeleteQueries(1, &query), show(sum);
}

/* A plotting library that flushes after each primitive. */
static void flush_each(int frame) { REPEAT(1000) speck(16), glFlush(); }

/* The same with long lines. */
static void flush_lines(int frame) {
    REPEAT(100) {
        any_color(), glBegin(GL_LINES), glVertex2f(0, below(H)), glVertex2f(W, below(H)), glEnd();
        glFlush();
    }
}
