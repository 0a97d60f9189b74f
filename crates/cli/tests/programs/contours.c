/* The twin of examples/fortran/contours.f. Its own arithmetic is exact, so the compilers cannot differ. */
#include <GL/osmesa.h>
#include <stdio.h>

enum { SIDE = 512 };

int main(void) {
    static unsigned char pixels[SIDE][SIDE][3];
    if (!OSMesaMakeCurrent(OSMesaCreateContext(OSMESA_RGB, NULL), pixels, GL_UNSIGNED_BYTE, SIDE, SIDE)) return 1;
    OSMesaPixelStore(OSMESA_Y_UP, 0);
    puts((const char *)glGetString(GL_RENDERER));

    GLfloat texels[16] = {0.125, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    glTexImage1D(GL_TEXTURE_1D, 0, GL_LUMINANCE, 16, 0, GL_LUMINANCE, GL_FLOAT, texels);
    glTexParameteri(GL_TEXTURE_1D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexGeni(GL_S, GL_TEXTURE_GEN_MODE, GL_OBJECT_LINEAR);
    glTexGenfv(GL_S, GL_OBJECT_PLANE, (GLfloat[]){0, 0, 12, 0.5});
    glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, 1);
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, (GLfloat[]){1, 0.75, 0.25, 1});
    glMaterialfv(GL_BACK, GL_AMBIENT_AND_DIFFUSE, (GLfloat[]){0.25, 0.5, 1, 1});
    GLenum enabled[] = {GL_TEXTURE_GEN_S, GL_TEXTURE_1D, GL_NORMALIZE, GL_LIGHTING, GL_LIGHT0, GL_DEPTH_TEST};
    for (int i = 0; i < 6; i++) glEnable(enabled[i]);

    glMatrixMode(GL_PROJECTION);
    glOrtho(-1.5, 1.5, -1.5, 1.5, -2, 2);
    glMatrixMode(GL_MODELVIEW);
    glRotatef(-65, 1, 0, 0);
    glRotatef(25, 0, 0, 1);
    glClearColor(1, 1, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (int row = -32; row < 32; row++) {
        glBegin(GL_QUAD_STRIP);
        for (int corner = 0; corner < 2 * 65; corner++) {
            float x = (corner / 2 - 32) / 32.f, y = (row + 1 - corner % 2) / 32.f;
            glNormal3f(0.75f * (y * y - x * x), 1.5f * x * y, 1);
            glVertex3f(x, y, 0.25f * x * (x * x - 3 * y * y));
        }
        glEnd();
    }
    glFinish();

    FILE *file = fopen("contours.ppm", "wb");
    return !file || fputs("P6 512 512 255\n", file) < 0 || !fwrite(pixels, sizeof pixels, 1, file) || fclose(file);
}
