/* Nine kinds of fixed-function program. Every frame differs. See timing.h for the arguments. */
#define STENCIL_BITS 0
#include "stage.h"
#include "timing.h"

enum { W = 1920, H = 1080 };

static void ball(float u, float v, float at[3]) {
    at[0] = cosf(u * TAU) * sinf(v * TAU / 2), at[1] = cosf(v * TAU / 2), at[2] = sinf(u * TAU) * sinf(v * TAU / 2);
}
static void ring(float u, float v, float at[3]) {
    float tube = .38f + .05f * sinf(u * TAU * 9) * cosf(v * TAU * 5), r = 1 + tube * cosf(v * TAU);
    at[0] = r * cosf(u * TAU), at[1] = -tube * sinf(v * TAU), at[2] = r * sinf(u * TAU);
}

/* CAD: a million lit triangles from buffer objects, two-sided, local viewer. */
static void mesh(int frame) {
    if (!frame) {
        int around = 1000 * sqrtf(detail), across = around / 2;
        tessellate(ring, around, across);
        GLuint buffers[2];
        glGenBuffers(2, buffers);
        glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
        glBufferData(GL_ARRAY_BUFFER, sizeof *vertices * (around + 1) * (across + 1), vertices, GL_STATIC_DRAW);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof *indices * index_count, indices, GL_STATIC_DRAW);
        free(vertices), free(indices), indices = NULL;
        glInterleavedArrays(GL_N3F_V3F, 0, NULL);
        lights();
        glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, 1);
        glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, 1);
        glMaterialfv(GL_BACK, GL_DIFFUSE, VEC(.8f, .2f, .1f, 1));
    }
    camera(2.8f, frame);
    draw_mesh();
}

/* A plotting code: 180,000 triangles between glBegin and glEnd, a colour a vertex. */
static void immediate(int frame) {
    int side = 300 * sqrtf(detail);
    if (!frame) tessellate(hills, side, side), lights(), glEnable(GL_COLOR_MATERIAL);
    camera(3.4f, frame);
    for (int j = 0; j < side; j++) {
        glBegin(GL_TRIANGLE_STRIP);
        for (int i = 0; i < 2 * side + 2; i++) {
            Vertex *v = &vertices[(j + 1 - i % 2) * (side + 1) + i / 2];
            glColor3f(.5f + v->at[1], .6f, .5f - v->at[1]);
            glNormal3fv(v->normal);
            glVertex3fv(v->at);
        }
        glEnd();
    }
}

/* A molecule viewer: 3,000 calls of one display list, each with its own material. */
static void molecule(int frame) {
    if (!frame) {
        tessellate(ball, 16, 10), lights(), glEnable(GL_CULL_FACE), glEnable(GL_NORMALIZE);
        glNewList(1, GL_COMPILE), draw_mesh(), glEndList();
    }
    camera(22, frame);
    seed = 7;
    for (int i = 0; i < 3000 * detail; i++) {
        float r[7];
        for (int c = 0; c < 7; c++) r[c] = rnd();
        glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, VEC(r[0], r[1], r[2], 1));
        glPushMatrix();
        glTranslatef(r[3] * 22 - 11, r[4] * 12 - 6, r[5] * 14 - 7);
        glScalef(.3f + r[6] * .3f, .3f + r[6] * .3f, .3f + r[6] * .3f);
        glCallList(1);
        glPopMatrix();
    }
}

/* A sphere map over an object-linear texture, mixed by GL_COMBINE. */
static void chrome(int frame) {
    if (!frame) {
        tessellate(ring, 120, 48), lights(), glEnable(GL_CULL_FACE);
        glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL, GL_SEPARATE_SPECULAR_COLOR);
        texture(512, GL_LINEAR_MIPMAP_LINEAR, 0), glEnable(GL_TEXTURE_2D);
        generate(GL_S, GL_OBJECT_LINEAR, VEC(1, .3f, 0, 0)), generate(GL_T, GL_OBJECT_LINEAR, VEC(0, .3f, 1, 0));
        glActiveTexture(GL_TEXTURE1);
        texture(256, GL_LINEAR, 0), glEnable(GL_TEXTURE_2D);
        generate(GL_S, GL_SPHERE_MAP, NULL), generate(GL_T, GL_SPHERE_MAP, NULL);
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
        glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, GL_INTERPOLATE);
        glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, VEC(0, 0, 0, .4f));
    }
    camera(2.7f, frame);
    for (int i = 0; i < 3; i++) draw_mesh(), glRotatef(60, 1, 0, .2f);
}

/* Terrain coloured by height through a 1D texture, in fog. */
static void terrain(int frame) {
    if (!frame) {
        tessellate(hills, 256, 256), lights(), glEnable(GL_FOG), glFogf(GL_FOG_DENSITY, .15f);
        uint8_t ramp[64][3];
        for (int i = 0; i < 64; i++) ramp[i][0] = i * 4, ramp[i][1] = i % 8 ? 128 + i * 2 : 40, ramp[i][2] = i * i / 16;
        glTexParameteri(GL_TEXTURE_1D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexImage1D(GL_TEXTURE_1D, 0, GL_RGB8, 64, 0, GL_RGB, GL_UNSIGNED_BYTE, ramp);
        glEnable(GL_TEXTURE_1D);
        generate(GL_S, GL_OBJECT_LINEAR, VEC(0, 1.5f, 0, .5f));
    }
    camera(1.9f, frame);
    draw_mesh();
}

/* Volume rendering: 48 blended slices through a 128-cubed texture, eye-linear texgen. */
static void volume(int frame) {
    if (!frame) {
        static uint8_t voxels[128][128][128][4];
        for (int i = 0; i < 1 << 21; i++) {
            int x = i & 127, y = i >> 7 & 127, z = i >> 14, r2 = (x - 64) * (x - 64) + (y - 64) * (y - 64) + (z - 64) * (z - 64);
            memcpy(voxels[z][y][x], (uint8_t[]){x * 2, y * 2, z * 2, r2 < 3800 && r2 / 300 % 2 ? 40 : 0}, 4);
        }
        glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
        glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, 128, 128, 128, 0, GL_RGBA, GL_UNSIGNED_BYTE, voxels);
        glEnable(GL_TEXTURE_3D), glEnable(GL_BLEND), glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    }
    camera(4, frame);
    for (int c = 0; c < 3; c++) generate(GL_S + c, GL_EYE_LINEAR, VEC(.5f * (c == 0), .5f * (c == 1), .5f * (c == 2), .5f));
    glLoadIdentity();
    for (int i = 0; i < 48; i++) {
        glPushMatrix(), glTranslatef(0, 0, -5 + i / 24.f), glRectf(-1, -1, 1, 1), glPopMatrix();
    }
}

/* A game level: 16 trilinear textures times a light map, unsorted, from inside. */
static void lightmap(int frame) {
    static GLuint walls[16];
    if (!frame) {
        for (int i = 0; i < 16; i++) walls[i] = texture(256, GL_LINEAR_MIPMAP_LINEAR, 0);
        glEnable(GL_TEXTURE_2D), glEnable(GL_DEPTH_TEST);
        glActiveTexture(GL_TEXTURE1), texture(128, GL_LINEAR, 0), glEnable(GL_TEXTURE_2D), glActiveTexture(GL_TEXTURE0);
    }
    camera(0, frame);
    seed = 11;
    for (int i = 0; i < 1200; i++) {
        int floor = i < 800, along_x = rnd() < .5f;
        float x = i % 20 * 2 - 20, z = i / 20 % 20 * 2 - 20, y = i < 400 ? -1.5f : 2.5f;
        if (!floor && hypotf(x, z) < 5) continue;
        glBindTexture(GL_TEXTURE_2D, walls[i / 5 % 16]);
        glBegin(GL_QUADS);
        for (int k = 0; k < 4; k++) {
            float a = k == 1 || k == 2, b = k > 1;
            glTexCoord2f(a, b * (2 - floor));
            glMultiTexCoord2f(GL_TEXTURE1, (x + a * 2) / 16, (z + b * 2) / 16);
            if (floor) glVertex3f(x + a * 2, y, z + b * 2);
            else glVertex3f(x + a * 2 * along_x, b * 4 - 1.5f, z + a * 2 * !along_x);
        }
        glEnd();
    }
}

static void pixel_space(void) { glLoadIdentity(), glOrtho(0, W, 0, H, -1, 1); }

/* A 2D game: 2,000 turning, tinted, alpha-blended sprites. */
static void sprites(int frame) {
    static GLuint sheets[8];
    if (!frame) {
        for (int i = 0; i < 8; i++) sheets[i] = texture(64, GL_LINEAR, 1);
        glEnable(GL_TEXTURE_2D), glEnable(GL_BLEND), glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    }
    pixel_space();
    seed = 13;
    for (int i = 0; i < 2000; i++) {
        float x = rnd() * W, y = rnd() * H, size = 16 + rnd() * 32, tint = .5f + rnd() / 2;
        glBindTexture(GL_TEXTURE_2D, sheets[i / 25 % 8]);
        glColor4f(tint, 1, 1.5f - tint, .9f);
        glPushMatrix(), glTranslatef(x, y, 0), glRotatef(i + frame * 3, 0, 0, 1);
        glBegin(GL_QUADS);
        for (int k = 0; k < 4; k++) {
            float a = k == 1 || k == 2, b = k > 1;
            glTexCoord2f(a, b), glVertex2f((2 * a - 1) * size, (2 * b - 1) * size);
        }
        glEnd(), glPopMatrix();
    }
}

/* A finite-element view: a wireframe over offset faces, 100,000 points, 2,000 bitmap glyphs. */
static void wireframe(int frame) {
    static float cloud[100000][3];
    if (!frame) {
        tessellate(hills, 160, 160), glEnable(GL_DEPTH_TEST), glEnable(GL_POLYGON_OFFSET_FILL), glPolygonOffset(1, 1);
        for (int i = 0; i < 300000; i++) cloud[i / 3][i % 3] = i % 3 == 1 ? .4f + rnd() * .3f : rnd() * 4 - 2;
        glPointSize(2), glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    }
    camera(3.4f, frame);
    glInterleavedArrays(GL_N3F_V3F, 0, vertices);
    glColor3f(.2f, .3f, .4f), draw_mesh();
    glColor3f(1, 1, 1), glPolygonMode(GL_FRONT_AND_BACK, GL_LINE), draw_mesh(), glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glInterleavedArrays(GL_V3F, 0, cloud);
    glColor3f(1, .6f, .1f), glDrawArrays(GL_POINTS, 0, 100000);
    for (int i = 0; i < 2000; i++) {
        if (i % 100 == 0) glWindowPos2i(20, H - 20 - i / 100 * 14);
        glBitmap(8, 10, 0, 0, 9, 0, (const GLubyte *)"0123456789abcdefghijklmnopqrstuvwxyz" + (i + frame) % 26);
    }
}

static const Case cases[] = {
    {"mesh", mesh}, {"immediate", immediate}, {"molecule", molecule}, {"chrome", chrome}, {"terrain", terrain},
    {"volume", volume}, {"lightmap", lightmap}, {"sprites", sprites}, {"wireframe", wireframe}, {NULL},
};

int main(int argc, char **argv) { return run(argc, argv, cases, W, H); }
