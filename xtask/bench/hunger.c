/* Programs that meet a limit on memory. See timing.h for the arguments.
 *
 * Most allocate until they are refused, draw on, and free it all. The picture that they draw then must be right.
 */
#define STENCIL_BITS 0
#include "stage.h"
#include "programs.h"
#include <sys/mman.h>
#include <sys/resource.h>

enum { TEXTURES, BUFFERS, LISTS, ONE_LIST, PROGRAMS, OWN_BLOCKS };
/* So that a high limit is reached as quickly as a low one, all but this much is mapped first. */
#define LEFT ((size_t)96 << 20)

static void rectangles(int count) {
    for (int i = 0; i < count; i++) {
        float x = i % 200 / 100.f - 1, y = i / 200 % 100 / 50.f - 1;
        glColor3ub(i, i >> 4, 200), glRectf(x, y, x + .05f, y + .05f);
    }
}

static void render_to_texture(int frame) {
    static GLuint framebuffer, texture;
    if (!frame) glGenFramebuffers(1, &framebuffer), glGenTextures(1, &texture), glBindTexture(GL_TEXTURE_2D, texture);
    if (!frame) glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4096, 4096, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    check_errors();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (int i = 0; i < 3; i++) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        glClearColor(i / 4.f, frame / 4.f, .5f, 1), glClear(GL_COLOR_BUFFER_BIT);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glEnable(GL_TEXTURE_2D), glRectf(i * .6f - 1, -1, i * .6f - .5f, 1);
    }
}

/* False if it was refused. */
static int allocate(GLuint name, void ***blocks) {
    if (variant == TEXTURES) {
        glBindTexture(GL_TEXTURE_2D, name);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4 << name % 7, 64, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    } else if (variant == BUFFERS) {
        glBindBuffer(GL_ARRAY_BUFFER, name), glBufferData(GL_ARRAY_BUFFER, 64 << name % 13, NULL, GL_STATIC_DRAW);
    } else if (variant == LISTS) {
        glNewList(name, GL_COMPILE), rectangles(20), glTranslatef(1, 0, 0), glEndList();
    } else if (variant == ONE_LIST) {
        glNewList(name, GL_COMPILE);
        for (int i = 0; i < 100000 << name; i++) glTranslatef(1, 0, 0), rectangles(1);
        glEndList();
    } else if (variant == PROGRAMS) {
        GLuint program = try_program("void main() { gl_Position = ftransform(); }", NULL,
                                     "uniform vec4 tints[200]; void main() { gl_FragColor = tints[int(gl_FragCoord.x)]; }", NULL);
        glUseProgram(program), rectangles(1), glUseProgram(0);
        if (!program) return 0;
    } else {
        void **block = malloc(64 << name % 10);
        while (!block && name % 10) block = malloc(64 << --name % 10);
        if (!block) return 0;
        *block = *blocks, *blocks = block;
    }
    return glGetError() == GL_NO_ERROR;
}

static void hoard(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) || limit.rlim_cur == RLIM_INFINITY) return;
    size_t mapped = status_kib("VmSize: %ld") << 10, spare = limit.rlim_cur > mapped + LEFT ? limit.rlim_cur - mapped - LEFT : 0;
    void *ballast = mmap(NULL, spare, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), **blocks = NULL;
    GLuint last = 1;
    while (allocate(last, &blocks)) last++;

    rectangles(20000), glFinish();
    GLenum error = glGetError();
    require(error == GL_NO_ERROR || error == GL_OUT_OF_MEMORY, "drawing with a full heap");

    for (GLuint name = 1; name <= last; name++) glDeleteTextures(1, &name), glDeleteBuffers(1, &name);
    glDeleteLists(1, last);
    for (GLuint name = 1; variant == PROGRAMS && name <= 3 * last; name++)
        if (glIsProgram(name)) glDeleteProgram(name);
    for (void **next; blocks; blocks = next) next = *blocks, free(blocks);
    if (ballast != MAP_FAILED) munmap(ballast, spare);
    while (glGetError() != GL_NO_ERROR) {}
}

static void until_refused(int frame) {
    if (!frame) glFinish(), check_errors(), hoard();
    rectangles(20000);
}

static const Case cases[] = {
    {"render-to-texture", render_to_texture}, {"textures", until_refused, TEXTURES}, {"buffers", until_refused, BUFFERS},
    {"lists", until_refused, LISTS}, {"one-list", until_refused, ONE_LIST}, {"programs", until_refused, PROGRAMS},
    {"own-blocks", until_refused, OWN_BLOCKS}, {NULL},
};

int main(int argc, char **argv) { return run(argc, argv, cases, 640, 480); }
