/* Many tiny draws. */
#include "tools.h"

static void state_changes(int frame) {
    glEnable(GL_BLEND);
    REPEAT(20000) glBlendFunc(GL_SRC_ALPHA, i & 1 ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA), speck(4);
}

static void texture_binds(int frame) {
    static GLuint names[64];
    if (!frame) for (int i = 0; i < 64; i++) names[i] = texture(16, 16, GL_RGBA, noise + i * 1024);
    glEnable(GL_TEXTURE_2D);
    REPEAT(20000) glBindTexture(GL_TEXTURE_2D, names[i % 64]), speck(4);
}

/* A scene graph that saves all state around each node. */
static void push_attrib(int frame) {
    REPEAT(10000) glPushAttrib(GL_ALL_ATTRIB_BITS), glEnable(GL_BLEND), speck(4), glPopAttrib();
}

/* A widget set: each widget clears its own box. */
static void scissored_clears(int frame) {
    glEnable(GL_SCISSOR_TEST);
    REPEAT(5000) {
        int x = below(W - 40), y = below(H - 20);
        glScissor(x, y, 40, 20), glClearColor(x / 1920.f, y / 1080.f, 0, 1), glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        any_color(), glRecti(x + 4, y + 4, x + 12, y + 12);
    }
    glDisable(GL_SCISSOR_TEST), glClearColor(.1f, .1f, .15f, 1);
}

/* Overlays: the whole depth buffer is cleared before each small object. */
static void depth_clears(int frame) {
    glEnable(GL_DEPTH_TEST);
    REPEAT(20) glClear(GL_DEPTH_BUFFER_BIT), speck(100);
}

static void bitmap_text(int frame) {
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    REPEAT(10000) {
        if (i % 10 == 0) any_color(), glWindowPos2i(i / 10 % 20 * 95, below(H - 13));
        glBitmap(8, 13, 0, 0, 9, 0, noise + below(96) * 13);
    }
}

/* Icons through glDrawPixels. */
static void draw_icons(int frame) {
    REPEAT(2000) {
        int x = below(W - 16), y = below(H - 16);
        glWindowPos2i(x, y), glDrawPixels(16, 16, GL_RGBA, GL_UNSIGNED_BYTE, noise + below(4096) * 4);
    }
}

/* An image viewer: a blended picture through glDrawPixels. */
static void draw_image(int frame) {
    glEnable(GL_BLEND), glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA), glWindowPos2i(0, 0);
    REPEAT(3) glDrawPixels(W, H, GL_RGBA, GL_UNSIGNED_BYTE, noise + below(4096) * 4);
}

/* A terminal that scrolls with glCopyPixels. */
static void scroll(int frame) {
    REPEAT(4) {
        for (int k = 0; k < 100; k++) speck(40);
        glWindowPos2i(0, 16), glCopyPixels(0, 0, W, H - 16, GL_COLOR);
    }
}

static void small_lists(int frame) {
    if (!frame) REPEAT(20000) glNewList(i + 1, GL_COMPILE), speck(4), glEndList();
    glTranslatef(frame, 0, 0);
    REPEAT(20000) glCallList(i + 1);
}

/* A viewer that compiles its lists anew for each frame. */
static void rebuild_lists(int frame) {
    REPEAT(10000) glNewList(i + 1, GL_COMPILE), speck(4), glEndList(), glCallList(i + 1);
}

/* The same with one large list. */
static void rebuild_large_list(int frame) {
    glNewList(1, GL_COMPILE);
    REPEAT(15000) speck(4);
    glEndList(), glCallList(1);
}

/* Pairs of list names are asked for, after every other one of many lists was deleted. */
static void list_names(int frame) {
    GLuint first = glGenLists(20000), last = 0;
    REPEAT(20000) glNewList(first + i, GL_COMPILE), glEndList();
    REPEAT(10000) glDeleteLists(first + 2 * i, 1);
    REPEAT(10000) last = glGenLists(2);
    glDeleteLists(first, last + 2 - first), speck(100);
}
