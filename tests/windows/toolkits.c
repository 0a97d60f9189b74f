/* Libraries that others built make the window, choose the format and create the context. */
#include <windows.h>
#include "check.h"
#include "window.h"

static HMODULE library;

/* All the functions that we need take and return integers or pointers. */
#define CALL(name, ...) ((void *(*)())(void *)GetProcAddress(library, #name))(__VA_ARGS__)

static void draw(void) {
    CHECK_RENDERER();
    EQUAL(get_integer(GL_SAMPLES), 4);
    draw_halves(RED, GREEN);
}

static void check_window(void) {
    EQUAL(shown_at(wglGetCurrentDC(), 0, 0), RED);
    EQUAL(shown_at(wglGetCurrentDC(), 199, 149), GREEN);
}

static void glfw(void) {
    enum { GLFW_SAMPLES = 0x2100d };
    CHECK((library = LoadLibraryA("glfw3.dll")) && CALL(glfwInit));
    CALL(glfwWindowHint, GLFW_SAMPLES, 4);
    void *window = CALL(glfwCreateWindow, 200, 150, "test", NULL, NULL);
    CHECK(window);
    CALL(glfwMakeContextCurrent, window), CALL(glfwSwapInterval, 1), CALL(glfwPollEvents);
    draw(), CALL(glfwSwapBuffers, window), check_window();
    CALL(glfwTerminate);
}

static void sdl(void) {
    enum { SDL_INIT_VIDEO = 0x20, SDL_WINDOW_OPENGL = 2, SDL_GL_MULTISAMPLEBUFFERS = 13, SDL_GL_MULTISAMPLESAMPLES };
    CHECK((library = LoadLibraryA("SDL2.dll")) && !(int)(intptr_t)CALL(SDL_Init, SDL_INIT_VIDEO));
    CALL(SDL_GL_SetAttribute, SDL_GL_MULTISAMPLEBUFFERS, 1), CALL(SDL_GL_SetAttribute, SDL_GL_MULTISAMPLESAMPLES, 4);
    void *window = CALL(SDL_CreateWindow, "test", 50, 50, 200, 150, SDL_WINDOW_OPENGL);
    if (!window || !CALL(SDL_GL_CreateContext, window)) FAIL("%s\n", (char *)CALL(SDL_GetError));
    CALL(SDL_PumpEvents);
    draw(), CALL(SDL_GL_SwapWindow, window), check_window();
    CALL(SDL_Quit);
}

MAIN(CASE(glfw), CASE(sdl))
