/* Succeeds if ferrogl draws the left half of an OSMesa buffer red. */
#include <GL/osmesa.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    unsigned char pixels[2][4] = {{0}};
    if (!OSMesaMakeCurrent(OSMesaCreateContext(OSMESA_RGBA, NULL), pixels, GL_UNSIGNED_BYTE, 2, 1))
        return 1;
    glColor3f(1, 0, 0);
    glRectf(-1, -1, 0, 1);
    glFinish();
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    if (strstr(renderer, "ferrogl") && pixels[0][0] == 255 && pixels[1][0] == 0)
        return 0;
    printf("%s drew %d and %d\n", renderer, pixels[0][0], pixels[1][0]);
    return 1;
}
