/* Buffers and arrays. */
#include "tools.h"

/* A ring buffer: a few triangles are written into 4 MiB, and drawn. */
static void buffer_sub_data(int frame) {
    Vertex few[30];
    if (!frame) soup_in_buffer(120000, 8);
    REPEAT(10000) {
        int first = i * 30 % 360000;
        scatter(few, 10, 8, W, H), glBufferSubData(GL_ARRAY_BUFFER, first * sizeof *few, sizeof few, few);
        glDrawArrays(GL_TRIANGLES, first, 30);
    }
}

/* The same through glMapBuffer, which is the only mapping that OpenGL 1.5 has. */
static void map_buffer(int frame) {
    if (!frame) soup_in_buffer(120000, 8);
    REPEAT(1500) {
        int first = i * 30 % 360000;
        scatter((Vertex *)glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY) + first, 10, 8, W, H), glUnmapBuffer(GL_ARRAY_BUFFER);
        glDrawArrays(GL_TRIANGLES, first, 30);
    }
}

/* A streaming buffer of 1 MiB that is orphaned before each small draw. */
static void orphan_buffer(int frame) {
    Vertex few[30];
    if (!frame) soup_in_buffer(10, 8);
    REPEAT(1000) {
        glBufferData(GL_ARRAY_BUFFER, 1 << 20, NULL, GL_STREAM_DRAW);
        scatter(few, 10, 8, W, H), glBufferSubData(GL_ARRAY_BUFFER, 0, sizeof few, few);
        glDrawArrays(GL_TRIANGLES, 0, 30);
    }
}

/* An editor: one vertex of a large indexed mesh moves, and the mesh's parts are drawn. */
static void edit_mesh(int frame) {
    if (!frame) {
        static GLuint indices[60000], name;
        soup_in_buffer(100000, 8);
        for (int i = 0; i < 60000; i++) indices[i] = i % 3 ? indices[i - 1] + 1 : below(100000) * 3;
        glGenBuffers(1, &name), glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, name);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    }
    REPEAT(10000) {
        if (i % 1000 == 1) glBufferSubData(GL_ARRAY_BUFFER, below(300000) * sizeof(Vertex), 4, noise + frame);
        glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_INT, (GLuint *)NULL + i % 10000 * 6);
    }
}

/* Faces of a model, each drawn by a few indices into a client array of three million vertices. */
static void sparse_elements(int frame) {
    if (!frame) soup(1000000, 8);
    REPEAT(20000) {
        GLuint a = below(1000000) * 3, b = below(1000000) * 3;
        glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_INT, (GLuint[]){a, a + 1, a + 2, b, b + 1, b + 2});
    }
}

static void array_element(int frame) {
    if (!frame) soup(100000 + 999, 4);
    glBegin(GL_TRIANGLES);
    REPEAT(300000) glArrayElement(i + frame % 999 * 3);
    glEnd();
}
