/* ferrogl as a guest in a process. A hang shows as the caller's time limit running out. */
#include "check.h"
#include <GL/osmesa.h>
#include <dirent.h>
#include <errno.h>
#include <fenv.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <malloc.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

enum { SIDE = 384, FORKS = 25, SCENE = 1 };

typedef struct { OSMesaContext context; uint32_t *pixels; } Canvas;

static Canvas open_canvas(OSMesaContext sharer) {
    Canvas canvas = {OSMesaCreateContext(OSMESA_RGBA, sharer), calloc(SIDE * SIDE, 4)};
    CHECK(OSMesaMakeCurrent(canvas.context, canvas.pixels, GL_UNSIGNED_BYTE, SIDE, SIDE));
    CHECK_RENDERER();
    return canvas;
}

/* Enough work to wake the workers. It takes integers only, so the caller's floating-point mode cannot change it. */
static void draw_scene(void) {
    static const GLubyte texels[] = {255, 0, 0, 255, 0, 255, 0, 128, 0, 0, 255, 255, 255, 255, 255, 64};
    static const GLenum features[] = {GL_DEPTH_TEST, GL_LIGHTING, GL_LIGHT0, GL_NORMALIZE, GL_COLOR_MATERIAL, GL_TEXTURE_2D, GL_FOG, GL_BLEND};
    for (size_t i = 0; i < COUNT(features); i++) glEnable(features[i]);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    glRotatef(17, 1, 2, 3);
    uint32_t seed = 1;
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 1800; i++) {
        seed = seed * 1664525 + 1013904223;
        int x = i / 3 % 25 * 80 - 1000, y = i / 75 * 80 - 1000;
        glColor3ub(seed >> 8, seed >> 16, seed >> 24);
        /* Some normals and some w are zero, which divides by zero inside. */
        glNormal3b(i % 7, i % 7 * 3, i % 7 * 9);
        glTexCoord2i(seed >> 30, seed >> 28 & 3);
        glVertex4i(x + (seed >> 24), y + (seed >> 16 & 255), seed >> 8 & 255, i % 901 == 900 ? 0 : 999);
    }
    glEnd();
}

static uint64_t finish(Canvas canvas) {
    glFinish();
    uint64_t sum = 0, lit = 0;
    for (int i = 0; i < SIDE * SIDE; i++) sum = sum * 1099511628211u + canvas.pixels[i], lit += !!canvas.pixels[i];
    CHECK(lit > SIDE * SIDE / 4 && !glGetError());
    return sum;
}

static uint64_t render_anew(void) {
    Canvas canvas = open_canvas(NULL);
    draw_scene();
    uint64_t sum = finish(canvas);
    OSMesaDestroyContext(canvas.context);
    free(canvas.pixels);
    return sum;
}

static void await(pid_t child) {
    int status;
    CHECK(child > 0 && waitpid(child, &status, 0) == child);
    EQUAL(status, 0);
}

/* Forks with drawing under way, at a different point each time. Both processes must end up with the right picture. */
static void fork_and_check(Canvas own, int forks) {
    draw_scene();
    uint64_t expected = finish(own);
    glNewList(SCENE, GL_COMPILE), draw_scene(), glEndList();
    for (int i = 0; i < forks; i++) {
        glCallList(SCENE);
        if (i % 3 == 1) glFlush();
        usleep(i * 137 % 900);
        pid_t child = fork();
        if (!child) alarm(120);
        EQUAL(finish(own), expected);
        if (!child) {
            glDeleteTextures(1, (GLuint[]){77});
            glCallList(SCENE);
            EQUAL(finish(own), expected);
            EQUAL(render_anew(), expected);
            exit(0);
        }
        await(child);
    }
}

static void fork_when_idle(void) { fork_and_check(open_canvas(NULL), 3); }

static atomic_int frames;

static void *render_for_ever(void *unused) {
    for (;;) render_anew(), frames++;
    return NULL;
}

static void start_threads(void *(*work)(void *), void *argument) {
    pthread_t thread;
    for (int i = 0; i < 2; i++) CHECK(!pthread_create(&thread, NULL, work, argument));
    while (frames < 2) usleep(1000);
}

static void fork_while_rendering(void) {
    start_threads(render_for_ever, NULL);
    fork_and_check(open_canvas(NULL), FORKS);
}

/* Spends its time in the share group's locks. */
static void *share_for_ever(void *sharer) {
    open_canvas(sharer);
    for (frames++;;) {
        GLuint texture, list = glGenLists(1);
        glGenTextures(1, &texture);
        glBindTexture(GL_TEXTURE_2D, texture);
        glDeleteTextures(1, &texture);
        glDeleteLists(list, 1);
    }
    return NULL;
}

static void fork_while_sharing(void) {
    Canvas own = open_canvas(NULL);
    EQUAL(glGenLists(1), SCENE);
    start_threads(share_for_ever, own.context);
    fork_and_check(own, FORKS);
}

static void draw_at_exit(void) { CHECK(OSMesaGetCurrentContext()), draw_scene(), glFinish(); }

static void exit_while_rendering(void) {
    start_threads(render_for_ever, NULL);
    open_canvas(NULL);
    atexit(draw_at_exit);
    draw_scene();
    exit(0);
}

/* Calls `each` with the signals that every thread but ours blocks, and returns their number. */
static int other_threads(void (*each)(uint64_t blocked)) {
    int count = 0;
    DIR *tasks = opendir("/proc/self/task");
    for (struct dirent *task; (task = readdir(tasks));) {
        if (!atoi(task->d_name) || atoi(task->d_name) == getpid()) continue;
        char line[300];
        unsigned long long blocked = 0;
        snprintf(line, sizeof line, "/proc/self/task/%s/status", task->d_name);
        FILE *status = fopen(line, "r");
        while (fgets(line, sizeof line, status)) sscanf(line, "SigBlk: %llx", &blocked);
        fclose(status);
        if (count++, each) each(blocked);
    }
    closedir(tasks);
    return count;
}

/* Has this process's own attempts to start a thread fail as they do at a limit. RLIMIT_NPROC does not bind root. */
static void forbid_threads(void) {
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone, 2, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone3, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EAGAIN),
    };
    CHECK(!prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
    CHECK(!prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT(rules), rules}));
}

static void no_threads(void) {
    uint64_t expected = render_anew();
    pid_t child = fork();
    if (!child) {
        forbid_threads();
        EQUAL(render_anew(), expected);
        EQUAL(other_threads(NULL), 0);
        exit(0);
    }
    await(child);
}

static void check_blocked(uint64_t blocked) {
    int signals[] = {SIGHUP, SIGINT, SIGTERM, SIGUSR1, SIGALRM, SIGCHLD, SIGPIPE, SIGPROF, SIGRTMIN + 1};
    for (size_t i = 0; i < COUNT(signals); i++) CHECK(blocked >> (signals[i] - 1) & 1);
}

static void workers_block_signals(void) {
    render_anew();
    CHECK(other_threads(check_blocked) > 0);
    sigset_t own;
    CHECK(!pthread_sigmask(SIG_BLOCK, NULL, &own) && !sigismember(&own, SIGUSR1));
}

static uint64_t control_word(void) {
#ifdef __x86_64__
    return __builtin_ia32_stmxcsr() & ~0x3f;
#else
    return __builtin_aarch64_get_fpcr();
#endif
}

static void flush_to_zero(void) {
#ifdef __x86_64__
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040);
#else
    __builtin_aarch64_set_fpcr(__builtin_aarch64_get_fpcr() | 1 << 24);
#endif
}

/* The odd modes come first, so that the workers are started under them. */
static void float_modes(void) {
    int roundings[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    uint64_t sums[COUNT(roundings)];
    for (size_t i = 0; i < COUNT(roundings); i++) {
        fesetround(roundings[i]);
        feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW | FE_UNDERFLOW);
        flush_to_zero();
        uint64_t mode = control_word();
        sums[i] = render_anew();
        EQUAL(control_word(), mode);
    }
    fesetenv(FE_DFL_ENV);
    for (size_t i = 0; i < COUNT(roundings); i++) EQUAL(render_anew(), sums[i]);
}

static void *render_nested(void *sum) {
    Canvas canvas = open_canvas(NULL);
    glNewList(1, GL_COMPILE), draw_scene(), glEndList();
    for (int list = 2; list <= 64; list++) glNewList(list, GL_COMPILE), glCallList(list - 1), glEndList();
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glCallList(64);
    glPopAttrib();
    *(uint64_t *)sum = finish(canvas);
    return NULL;
}

static void small_stack(void) {
    pthread_attr_t small;
    pthread_t thread;
    uint64_t sum;
    CHECK(!pthread_attr_init(&small) && !pthread_attr_setstacksize(&small, 128 * 1024));
    CHECK(!pthread_create(&thread, &small, render_nested, &sum) && !pthread_join(thread, NULL));
    EQUAL(sum, render_anew());
}

static void *leave_current(void *canvas) {
    *(Canvas *)canvas = open_canvas(NULL);
    return NULL;
}

static void thread_exit(void) {
    Canvas canvas;
    on_new_thread(leave_current, &canvas);
    CHECK(OSMesaMakeCurrent(canvas.context, canvas.pixels, GL_UNSIGNED_BYTE, SIDE, SIDE));
}

static size_t heap_after(int contexts) {
    for (int i = 0; i < contexts; i++) {
        uint32_t pixels[16] = {0};
        OSMesaContext context = OSMesaCreateContext(OSMESA_BGRA, NULL);
        CHECK(OSMesaMakeCurrent(context, pixels, GL_UNSIGNED_BYTE, 4, 4));
        glNewList(1, GL_COMPILE_AND_EXECUTE), draw_halves(RED, GREEN), glEndList();
        EQUAL(read_pixel(0, 0), GREEN);
        OSMesaDestroyContext(context);
    }
    return mallinfo2().uordblks + mallinfo2().hblkhd;
}

/* The smallest block, leaked each time, would come to 320 kB. */
static void many_contexts(void) {
    CHECK(render_anew());
    size_t before = heap_after(100);
    CHECK(heap_after(10000) < before + 100000);
}

MAIN(CASE(fork_when_idle), CASE(fork_while_rendering), CASE(fork_while_sharing), CASE(exit_while_rendering),
     CASE(no_threads), CASE(workers_block_signals), CASE(float_modes), CASE(small_stack), CASE(thread_exit),
     CASE(many_contexts))
