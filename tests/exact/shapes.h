/* Each function draws something random that fills the view. */

static void draw_vertices(GLenum mode, int count) {
    glBegin(mode);
    while (count--) {
        glColor4fv(COLOR), LATE(glSecondaryColor3fv)(VECTOR(0, 0.3f)), glIndexf(BETWEEN(0, 255));
        glNormal3fv(VECTOR(-1, 1)), LATE(glFogCoordf)(BETWEEN(0, 5)), glEdgeFlag(!ONE_IN(4));
        for (int unit = 0; unit < UNITS; unit++)
            LATE(glMultiTexCoord4f)(GL_TEXTURE0 + unit, BETWEEN(-1, 2), BETWEEN(-1, 2), BETWEEN(-1, 2), BETWEEN(0.8f, 1.2f));
        glVertex3fv(VECTOR(-1.4f, 1.4f));
    }
    glEnd();
}

static void draw_polygons(void) {
    draw_vertices(GL_TRIANGLES, 9);
    draw_vertices(GL_TRIANGLE_STRIP + BELOW(5), 6);
}

static void draw_lines(void) { draw_vertices(GL_LINES + BELOW(3), 12); }

static void draw_points(void) { draw_vertices(GL_POINTS, 16); }

static void draw_images(void) {
    glColor4fv(COLOR), glIndexf(BETWEEN(0, 255)), glRasterPos3f(BETWEEN(-1, 0), BETWEEN(-1, -0.5f), BETWEEN(0, 0.5f));
    GLenum format = ONE_OF(GL_RGBA, GL_BGR, GL_LUMINANCE_ALPHA, GL_COLOR_INDEX, GL_DEPTH_COMPONENT, GL_STENCIL_INDEX);
    if (format == GL_RGBA && ONE_IN(2))
        glDrawPixels(17, 13, format, ONE_OF(GL_UNSIGNED_SHORT_4_4_4_4, GL_UNSIGNED_INT_2_10_10_10_REV), noise());
    else
        glDrawPixels(17, 13, format, ONE_OF(GL_UNSIGNED_BYTE, GL_BYTE, GL_UNSIGNED_SHORT, GL_UNSIGNED_INT), noise());
    GLint cell[4];
    glGetIntegerv(GL_VIEWPORT, cell);
    glBitmap(13, 9, BETWEEN(-3, 3), BETWEEN(-3, 3), 9.5f, 7.25f, noise());
    glCopyPixels(cell[0], cell[1], 20, 14, ONE_OF(GL_COLOR, GL_COLOR, GL_DEPTH, GL_STENCIL));
}

static void draw_patch(void) {
    GLfloat points[4][4][3], colors[2][2][4];
    for (int i = 0; i < 16; i++)
        memcpy(points[i / 4][i % 4], (GLfloat[]){i / 4 - 1.5f + BETWEEN(-1, 1), i % 4 - 1.5f, BETWEEN(-2, 1)}, sizeof **points);
    for (int i = 0; i < 4; i++) memcpy(colors[i / 2][i % 2], COLOR, sizeof **colors);
    glMap2f(GL_MAP2_VERTEX_3, 0, 1, 12, 4, 0, 1, 3, 4, **points), glMap2f(GL_MAP2_COLOR_4, 0, 1, 8, 2, 0, 1, 4, 2, **colors);
    glEnable(GL_MAP2_VERTEX_3), glEnable(GL_MAP2_COLOR_4), glEnable(GL_AUTO_NORMAL);
    glMapGrid2f(7, 0, 1, 7, 0, 1), glEvalMesh2(ONE_OF(GL_FILL, GL_FILL, GL_LINE), 0, 7, 0, 7);
}

/* Triangles of a few pixels, which take paths of their own: from arrays, a buffer object or a list. */
static void draw_mesh(void) {
    enum { SIDE = 24 };
    static GLfloat positions[SIDE * SIDE][3];
    static GLushort indices[SIDE - 1][SIDE - 1][6];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        memcpy(positions[i], (GLfloat[]){x / 8.f - 1.5f + BETWEEN(0, 0.1f), y / 8.f - 1.5f, BETWEEN(-0.3f, 0.3f)}, sizeof *positions);
        if (x && y) memcpy(indices[y - 1][x - 1], (GLushort[]){i, i - 1, i - SIDE, i - SIDE, i - 1, i - SIDE - 1}, sizeof **indices);
    }
    glPushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS);
    glColorPointer(3 + BELOW(2), ONE_OF(GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_INT), 0, noise());
    glNormalPointer(ONE_OF(GL_BYTE, GL_SHORT), 0, noise()), glTexCoordPointer(2, GL_FLOAT, sizeof *positions, positions);
    int way = BELOW(3);
    if (way == 0) {
        LATE(glBindBuffer)(GL_ARRAY_BUFFER, 1);
        LATE(glBufferData)(GL_ARRAY_BUFFER, sizeof positions, positions, GL_STATIC_DRAW);
    }
    glVertexPointer(3, GL_FLOAT, 0, way == 0 ? NULL : positions);
    GLenum arrays[] = {GL_VERTEX_ARRAY, GL_COLOR_ARRAY, GL_NORMAL_ARRAY, GL_TEXTURE_COORD_ARRAY};
    for (size_t i = 0; i < COUNT(arrays); i++) glEnableClientState(arrays[i]);
    if (way == 1) glNewList(1, GL_COMPILE);
    glDrawElements(GL_TRIANGLES, sizeof indices / 2, GL_UNSIGNED_SHORT, indices);
    if (way == 1) glEndList(), glCallList(1), glRotatef(40, 0, 1, 1), glCallList(1);
    glPopClientAttrib();
}

static void draw_anything(void) {
    void (*shapes[])(void) = {draw_polygons, draw_polygons, draw_polygons, draw_lines, draw_points, draw_mesh};
    shapes[BELOW(COUNT(shapes))]();
}
