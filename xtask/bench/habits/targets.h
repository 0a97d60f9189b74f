/* Framebuffer objects. */
#include "tools.h"

/* A blur: two textures are drawn into each other. */
static void ping_pong(int frame) {
    static Canvas pair[2];
    if (!frame) pair[0] = canvas(512, 512), pair[1] = canvas(512, 512);
    draw_on(pair[1]), glDisable(GL_TEXTURE_2D);
    for (int i = 0; i < 200; i++) speck(100);
    REPEAT(20) draw_on(pair[i & 1]), sample(pair[~i & 1]), quad(0, 0, 512, 512, .002f, .002f, .996f);
    draw_on(screen), sample(pair[1]), quad(0, 0, 512, 512, 0, 0, 1);
}

/* An impostor or glyph cache: a cell of a large texture is drawn, and then used. */
static void render_to_atlas(int frame) {
    static Canvas atlas;
    if (!frame) atlas = canvas(2048, 2048);
    REPEAT(100) {
        int x = below(64) * 32, y = below(64) * 32;
        draw_on(atlas), glDisable(GL_TEXTURE_2D), any_color(), glRecti(x, y, x + 32, y + 32);
        draw_on(screen), sample(atlas), patch(32, x / 2048.f, y / 2048.f, 1 / 64.f);
    }
}

/* A paint program: stamps are uploaded into the texture that strokes are drawn on. */
static void upload_to_target(int frame) {
    static Canvas paper;
    if (!frame) paper = canvas(W, H);
    draw_on(paper), glDisable(GL_TEXTURE_2D);
    REPEAT(40) {
        int x = below(W - 32), y = below(H - 32);
        glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, 32, 32, GL_RGBA, GL_UNSIGNED_BYTE, noise), speck(32);
    }
    draw_on(screen), sample(paper), quad(0, 0, W, H, 0, 0, 1);
}

/* A layer that stays attached for reading, while it is drawn onto the picture between other sprites. */
static void sample_read_target(int frame) {
    static Canvas layer;
    static GLuint sheet;
    if (!frame) sheet = texture(64, 64, GL_RGBA, noise), layer = canvas(1024, 1024);
    draw_on(layer), glDisable(GL_TEXTURE_2D), speck(300);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0), pixel_space(W, H);
    REPEAT(500) sample(layer), patch(32, 0, 0, 1), glBindTexture(GL_TEXTURE_2D, sheet), patch(32, 0, 0, 1);
    draw_on(screen);
}

/* Thumbnails: 500 small textures are each drawn on, and then shown. */
static void small_targets(int frame) {
    static Canvas thumbs[500];
    if (!frame) REPEAT(500) thumbs[i] = canvas(64, 64);
    glDisable(GL_TEXTURE_2D);
    REPEAT(500) draw_on(thumbs[i]), glClear(GL_COLOR_BUFFER_BIT), any_color(), glRecti(8, 8, 56, 9 + below(48));
    draw_on(screen);
    REPEAT(500) sample(thumbs[i]), patch(64, 0, 0, 1);
}

/* Shadows: a small region of a large depth texture is drawn, and then used, light after light. */
static void shadow_atlas(int frame) {
    static Canvas map = {0, 0, 4096, 4096};
    if (!frame) {
        map.texture = texture(4096, 4096, GL_DEPTH_COMPONENT, NULL);
        glGenFramebuffers(1, &map.framebuffer), draw_on(map), glDrawBuffer(GL_NONE), glReadBuffer(GL_NONE);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map.texture, 0);
        glClear(GL_DEPTH_BUFFER_BIT), glDepthFunc(GL_ALWAYS);
    }
    REPEAT(64) {
        int x = i % 8 * 512, y = i / 8 % 8 * 512;
        draw_on(map), glDisable(GL_TEXTURE_2D), glEnable(GL_DEPTH_TEST), glRecti(x + 9, y + 9, x + 500, y + 500);
        draw_on(screen), glDisable(GL_DEPTH_TEST), sample(map), patch(64, x / 4096.f, y / 4096.f, 1 / 8.f);
    }
}

static Canvas poster(void) {
    Canvas made = {0, 0, 8192, 8192};
    GLuint storage;
    glGenRenderbuffers(1, &storage), glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 8192, 8192);
    glGenFramebuffers(1, &made.framebuffer), draw_on(made);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
    return made;
}
static void show_corner(void) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0), glBlitFramebuffer(0, 0, W, H, 0, 0, W, H, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    draw_on(screen);
}

/* A poster of 8192 x 8192: a scatter plot, with a line across it now and then. */
static void poster_plot(int frame) {
    static Canvas sheet;
    static Vertex marks[5000 * 3];
    if (!frame) sheet = poster(), glInterleavedArrays(GL_C4UB_V2F, 0, marks);
    draw_on(sheet), glClear(GL_COLOR_BUFFER_BIT);
    REPEAT(10) {
        any_color(), glBegin(GL_LINES), glVertex2f(0, below(999)), glVertex2f(8192, 8192 - below(999)), glEnd();
        scatter(marks, 5000, 6, 8192, 8192), glDrawArrays(GL_TRIANGLES, 0, 5000 * 3);
    }
    show_corner();
}

/* The same at the picture's size: ten long lines for each 5,000 marks. */
static void lines_and_marks(int frame) {
    if (!frame) soup(5000, 4);
    REPEAT(20) {
        any_color(), glBegin(GL_LINES);
        for (int k = 0; k < 10; k++) glVertex2f(0, below(99)), glVertex2f(W, H - below(99));
        glEnd(), glTranslatef(1, 0, 0), glDrawArrays(GL_TRIANGLES, 0, 5000 * 3);
    }
}
