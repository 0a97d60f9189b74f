/* The system's GLU draws a disc in a window that a toolkit opened. */
#include "check.h"
#include <GL/glu.h>
#include <X11/Xutil.h>

/* The window is larger than half the screen, so it covers the middle wherever it is put. */
enum { W = 2000, H = 1600 };

static void draw(void) {
    CHECK_RENDERER();
    clear_to(RED);
    set_color(GREEN);
    gluDisk(gluNewQuadric(), 0, 1, 32, 1);
}

static int check_screen(void) {
    glFinish();
    Display *x = XOpenDisplay(NULL);
    XImage *middle = XGetImage(x, DefaultRootWindow(x), DisplayWidth(x, 0) / 2, DisplayHeight(x, 0) / 2, 1, 1, AllPlanes, ZPixmap);
    EQUAL(XGetPixel(middle, 0, 0) & WHITE, GREEN);
    return 0;
}

#if defined WITH_GLUT
#include <GL/glut.h>
static void display(void) { draw(), glutSwapBuffers(), exit(check_screen()); }

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGBA | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(W, H);
    glutCreateWindow("test");
    glutDisplayFunc(display);
    glutMainLoop();
    return 1;
}
#elif defined WITH_GLFW
#include <GLFW/glfw3.h>
int main(void) {
    CHECK(glfwInit());
    GLFWwindow *window = glfwCreateWindow(W, H, "test", NULL, NULL);
    CHECK(window);
    glfwMakeContextCurrent(window);
    draw(), glfwSwapBuffers(window);
    return check_screen();
}
#elif defined WITH_SDL1
#include <SDL/SDL.h>
int main(void) {
    CHECK(!SDL_Init(SDL_INIT_VIDEO) && SDL_SetVideoMode(W, H, 0, SDL_OPENGL));
    draw(), SDL_GL_SwapBuffers();
    return check_screen();
}
#else
#include <SDL2/SDL.h>
int main(void) {
    CHECK(!SDL_Init(SDL_INIT_VIDEO));
    SDL_Window *window = SDL_CreateWindow("test", 0, 0, W, H, SDL_WINDOW_OPENGL);
    CHECK(window && SDL_GL_CreateContext(window));
    draw(), SDL_GL_SwapWindow(window);
    return check_screen();
}
#endif
