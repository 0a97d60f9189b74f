/* What the habits draw with. */
#pragma once
#define GL_GLEXT_PROTOTYPES
#include "../timing.h"
#include <math.h>

enum { W = 1920, H = 1080 };
#define REPEAT(count) for (int i = 0; i < (count); i++)

/* Random bytes, enough for a 2048 x 2048 image. */
static uint8_t noise[2048 * 2048 * 4];

static uint32_t seed = 1;
static float rnd(void) { return ((seed = seed * 1664525u + 1013904223u) >> 8) / 16777216.f; }
static int below(int limit) { return rnd() * limit; }

static void pixel_space(int width, int height) {
    glViewport(0, 0, width, height), glLoadIdentity(), glOrtho(0, width, 0, height, -1, 1);
}

static void any_color(void) { glColor4ubv(noise + below(4096) * 4); }

/* A rectangle that shows the part of the texture from (s, t), `span` wide and high. */
static void quad(float x, float y, float width, float height, float s, float t, float span) {
    glBegin(GL_QUADS);
    for (int k = 0; k < 4; k++) {
        float a = k == 1 || k == 2, b = k > 1;
        glTexCoord2f(s + a * span, t + b * span), glVertex2f(x + a * width, y + b * height);
    }
    glEnd();
}

/* A square somewhere in the picture. */
static void patch(int side, float s, float t, float span) {
    int x = below(W - side), y = below(H - side);
    quad(x, y, side, side, s, t, span);
}
static void speck(int side) { any_color(), patch(side, 0, 0, 1); }

static GLuint texture(int width, int height, GLenum format, const void *texels) {
    GLuint name;
    glGenTextures(1, &name), glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, format, GL_UNSIGNED_BYTE, texels);
    return name;
}

typedef struct { GLuint framebuffer, texture; int width, height; } Canvas;

static void draw_on(Canvas canvas) {
    glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer), pixel_space(canvas.width, canvas.height);
}
static const Canvas screen = {0, 0, W, H};

static Canvas canvas(int width, int height) {
    Canvas made = {0, texture(width, height, GL_RGBA, NULL), width, height};
    glGenFramebuffers(1, &made.framebuffer), draw_on(made);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, made.texture, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    return made;
}

static void sample(Canvas canvas) { glBindTexture(GL_TEXTURE_2D, canvas.texture), glEnable(GL_TEXTURE_2D), glColor3f(1, 1, 1); }

typedef struct { uint8_t color[4]; float x, y; } Vertex; /* GL_C4UB_V2F */

static void scatter(Vertex *vertices, int triangles, float side, int width, int height) {
    for (int i = 0; i < triangles; i++) {
        float x = rnd() * (width - side), y = rnd() * (height - side);
        for (int k = 0; k < 3; k++)
            vertices[i * 3 + k] = (Vertex){{x, y, i, 255}, x + side * (k == 1), y + side * (k == 2)};
    }
}

/* Makes small triangles all over the picture, as the client array. */
static Vertex *soup(int triangles, float side) {
    Vertex *vertices = allocated(sizeof *vertices * 3 * triangles);
    scatter(vertices, triangles, side, W, H);
    glInterleavedArrays(GL_C4UB_V2F, 0, vertices);
    return vertices;
}

static void soup_in_buffer(int triangles, float side) {
    Vertex *vertices = soup(triangles, side);
    GLuint name;
    glGenBuffers(1, &name), glBindBuffer(GL_ARRAY_BUFFER, name);
    glBufferData(GL_ARRAY_BUFFER, sizeof *vertices * 3 * triangles, vertices, GL_DYNAMIC_DRAW);
    glInterleavedArrays(GL_C4UB_V2F, 0, NULL), free(vertices);
}

/* Puts a number that GL returned into the picture. */
static void show(unsigned number) {
    glPushAttrib(GL_ENABLE_BIT), glDisable(GL_TEXTURE_2D), glDisable(GL_DEPTH_TEST);
    glColor3ub(number, number >> 8, number >> 16), glRecti(0, 0, 16, 16), glPopAttrib();
}
