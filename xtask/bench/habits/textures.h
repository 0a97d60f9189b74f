/* Changing textures between draws. */
#include "tools.h"

static void upload_and_draw(int size, int side, GLenum format) {
    int x = below(size - side), y = below(size - side);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, side, side, format, GL_UNSIGNED_BYTE, noise + below(4096) * 4);
    patch(side, (float)x / size, (float)y / size, (float)side / size);
}

/* A font atlas: a glyph is added to a large texture, and drawn. */
static void atlas_large(int frame) {
    if (!frame) texture(2048, 2048, GL_RGBA, noise), glEnable(GL_TEXTURE_2D);
    REPEAT(1000) upload_and_draw(2048, 16, GL_RGBA);
}

/* The same with a 256 x 256 texture, as light maps and older font atlases are. */
static void atlas_small(int frame) {
    if (!frame) texture(256, 256, GL_LUMINANCE, noise), glEnable(GL_TEXTURE_2D);
    REPEAT(1000) upload_and_draw(256, 16, GL_LUMINANCE);
}

/* An atlas with GL_GENERATE_MIPMAP. */
static void atlas_mipmapped(int frame) {
    if (!frame) {
        texture(1024, 1024, GL_RGBA, noise), glEnable(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, 1);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
    REPEAT(10) upload_and_draw(1024, 16, GL_RGBA);
}

/* Labels: each gets a texture of its own, which is drawn once and deleted. */
static void texture_a_label(int frame) {
    glEnable(GL_TEXTURE_2D);
    REPEAT(1000) {
        GLuint name = texture(32, 32, GL_RGBA, noise + below(4096) * 4);
        patch(32, 0, 0, 1), glDeleteTextures(1, &name);
    }
}

/* A sprite library that sets the filter and wrap mode of a large sheet before each draw. */
static void texture_parameters(int frame) {
    if (!frame) texture(2048, 2048, GL_RGBA, noise), glEnable(GL_TEXTURE_2D);
    REPEAT(10000) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, i & 1 ? GL_LINEAR : GL_NEAREST);
        patch(8, i % 256 / 256.f, 0, 1 / 256.f);
    }
}

/* Refraction: a small part of the picture is copied into a large texture, and drawn elsewhere. */
static void copy_patches(int frame) {
    if (!frame) texture(2048, 2048, GL_RGB, NULL);
    glDisable(GL_TEXTURE_2D);
    for (int i = 0; i < 300; i++) speck(100);
    glEnable(GL_TEXTURE_2D), glColor3f(1, 1, 1);
    REPEAT(500) {
        int x = below(W - 32), y = below(H - 32);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, x, y, x, y, 32, 32), patch(32, x / 2048.f, y / 2048.f, 32 / 2048.f);
    }
}

/* Motion blur: the whole picture is copied, and drawn a little larger. */
static void copy_screen(int frame) {
    if (!frame) texture(W, H, GL_RGB, NULL);
    REPEAT(3) {
        glDisable(GL_TEXTURE_2D);
        for (int k = 0; k < 50; k++) speck(100);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, W, H);
        glEnable(GL_TEXTURE_2D), glColor3f(1, 1, 1), quad(0, 0, W, H, .01f, .01f, .98f);
    }
}

/* A wall of videos: one texture is replaced whole before each small draw. */
static void video_wall(int frame) {
    if (!frame) texture(1024, 1024, GL_RGBA, NULL), glEnable(GL_TEXTURE_2D);
    REPEAT(40) glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1024, 1024, GL_RGBA, GL_UNSIGNED_BYTE, noise + below(4096) * 4), patch(128, 0, 0, .125f);
}
