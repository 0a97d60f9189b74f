/* What the workloads draw with: a camera, lights, textures and meshes. */
#pragma once
#define GL_GLEXT_PROTOTYPES
#include "timing.h"
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define TAU 6.2831853f
#define VEC(...) ((const float[]){__VA_ARGS__})

static uint32_t seed = 1;
static float rnd(void) { return ((seed = seed * 1664525u + 1013904223u) >> 8) / 16777216.f; }

static void camera(float distance, int frame) {
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glFrustum(-.08, .08, -.045, .045, .1, 200);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glTranslatef(0, 0, -distance);
    glRotatef(25, 1, 0, 0);
    glRotatef(17 + frame * 1.5f, 0, 1, 0);
}

static void lights(void) {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_LIGHT1);
    glLightfv(GL_LIGHT0, GL_POSITION, VEC(1, 2, 3, 0));
    glLightfv(GL_LIGHT1, GL_POSITION, VEC(-3, 1, 0, 1));
    glLightfv(GL_LIGHT1, GL_DIFFUSE, VEC(.3f, .3f, .5f, 1));
    glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, VEC(.6f, .6f, .6f, 1));
    glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 40);
}

/* A smooth random RGBA picture; `round` fades its alpha towards the edge. */
static GLuint texture(int size, GLenum filter, int round) {
    uint8_t *texels = allocated(size * size * 4);
    float phase = rnd() * TAU, waves = 2 + (int)(rnd() * 6);
    for (int i = 0; i < size * size; i++) {
        float u = (i % size + .5f) / size, v = (i / size + .5f) / size;
        for (int c = 0; c < 3; c++)
            texels[i * 4 + c] = 150 + 80 * sinf(u * TAU * waves + phase * c) * cosf(v * TAU * (c + 1)) + 20 * rnd();
        texels[i * 4 + 3] = round ? 255 * fmaxf(0, 1 - 2 * hypotf(u - .5f, v - .5f)) : 255;
    }
    GLuint name;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, filter != GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    free(texels);
    return name;
}

typedef struct { float normal[3], at[3]; } Vertex;
typedef void Surface(float u, float v, float at[3]);

static void hills(float u, float v, float at[3]) {
    at[0] = u * 4 - 2, at[2] = 2 - v * 4;
    at[1] = .25f * sinf(u * 11) * cosf(v * 8) + .06f * sinf(u * 43 + v * 31);
}

static Vertex *vertices;
static GLuint *indices;
static int index_count;

static void tessellate(Surface *surface, int nu, int nv) {
    vertices = allocated(sizeof *vertices * (nu + 1) * (nv + 1));
    indices = allocated(sizeof *indices * nu * nv * 6);
    for (int j = 0; j <= nv; j++)
        for (int i = 0; i <= nu; i++) {
            GLuint k = j * (nu + 1) + i;
            float u = (float)i / nu, v = (j + .02f) / (nv + .04f), a[3], b[3], *p = vertices[k].at, *n = vertices[k].normal;
            surface(u, v, p), surface(u + 1e-3f, v, a), surface(u, v + 1e-3f, b);
            for (int c = 0; c < 3; c++) a[c] -= p[c], b[c] -= p[c];
            for (int c = 0; c < 3; c++) n[c] = a[(c + 1) % 3] * b[(c + 2) % 3] - a[(c + 2) % 3] * b[(c + 1) % 3];
            float length = sqrtf(n[0] * n[0] + n[1] * n[1] + n[2] * n[2]);
            for (int c = 0; c < 3; c++) n[c] /= length;
            if (i == nu || j == nv) continue;
            GLuint quad[] = {k, k + 1, k + nu + 2, k, k + nu + 2, k + nu + 1};
            memcpy(indices + index_count, quad, sizeof quad);
            index_count += 6;
        }
    glInterleavedArrays(GL_N3F_V3F, 0, vertices);
}
static void draw_mesh(void) { glDrawElements(GL_TRIANGLES, index_count, GL_UNSIGNED_INT, indices); }

static void generate(GLenum coord, GLenum mode, const float *plane) {
    glTexGeni(coord, GL_TEXTURE_GEN_MODE, mode);
    if (plane) glTexGenfv(coord, mode == GL_EYE_LINEAR ? GL_EYE_PLANE : GL_OBJECT_PLANE, plane);
    glEnable(GL_TEXTURE_GEN_S + coord - GL_S);
}
