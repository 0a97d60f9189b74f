/* One lit, textured, blended draw, with one more state or call in each case. See timing.h for the arguments.
 *
 * A case that adds calls makes enough of them to outweigh the draw.
 */
#define STENCIL_BITS 8
#include "stage.h"
#include "timing.h"

enum { CELLS = 64, SIDE = 256, LAYERS = 2 };

/* Room for SIDE by SIDE pixels of any format, as bytes and as floats. */
static uint8_t bytes[SIDE * SIDE * 8];
static float floats[SIDE * SIDE * 4], coords[(CELLS + 1) * (CELLS + 1)][3];

static void set_up(void) {
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = 150 + 80 * sinf(i / 4 % SIDE * .1f + i % 4) + 20 * rnd();
    for (int i = 0; i < SIDE * SIDE * 4; i++) floats[i] = bytes[i] / 255.f;
    tessellate(hills, CELLS, CELLS), lights(), glDisable(GL_DEPTH_TEST);
    for (int i = 0; i < (CELLS + 1) * (CELLS + 1); i++)
        for (int c = 0; c < 3; c++) coords[i][c] = vertices[i].at[c * 2 % 3] * .75f + .5f;
    glTexCoordPointer(3, GL_FLOAT, 0, coords), glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glMaterialfv(GL_FRONT_AND_BACK, GL_DIFFUSE, VEC(.9f, .9f, .9f, .7f));
    texture(SIDE, GL_LINEAR_MIPMAP_LINEAR, 0), glEnable(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glEnable(GL_BLEND), glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

static void layers(int frame, int count, void (*draw)(void)) {
    camera(1.8f, 0);
    glRotatef(40, 1, 0, 0), glRotatef(frame, 0, 1, 0);
    for (int i = 0; i < count; i++) draw(), glRotatef(40, 0, 1, 0);
}

/* A case that changes the state once. */
#define STATE(name, ...)                    \
    static void name(int frame) {           \
        if (!frame) set_up(), __VA_ARGS__;  \
        layers(frame, LAYERS, draw_mesh);   \
    }

/* A case that follows one layer with some calls. */
#define CALLS(name, count, ...)                                                \
    static void name(int frame) {                                              \
        if (!frame) set_up();                                                  \
        layers(frame, 1, draw_mesh);                                           \
        for (int i = 0; i < count; i++) {                                      \
            int x = i * 97 % (width - SIDE), y = i * 61 % (height - SIDE);     \
            glWindowPos2i(x, y), __VA_ARGS__;                                  \
        }                                                                      \
    }

/* A case that hands the mesh over in another way. */
#define SUBMITS(name, draw)        \
    static void name(int frame) {  \
        if (!frame) set_up();      \
        layers(frame, 4, draw);    \
    }

static void parameter(GLenum name, GLint value) { glTexParameteri(GL_TEXTURE_2D, name, value); }
static void env(GLenum name, GLint value) { glTexEnvi(GL_TEXTURE_ENV, name, value); }

static void image(GLenum target, GLint format, int side, int border) {
    GLenum given = format == GL_DEPTH_COMPONENT24 ? GL_DEPTH_COMPONENT : GL_RGBA;
    glTexImage2D(target, 0, format, side, side, border, given, GL_UNSIGNED_BYTE, bytes);
}

static void other_target(GLenum target) {
    glDisable(GL_TEXTURE_2D), glEnable(target), glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    if (target == GL_TEXTURE_1D) glTexImage1D(target, 0, GL_RGBA8, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    if (target == GL_TEXTURE_3D) glTexImage3D(target, 0, GL_RGBA8, 64, 64, 16, 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    if (target == GL_TEXTURE_CUBE_MAP)
        for (int face = 0; face < 6; face++) image(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, GL_RGBA8, SIDE, 0);
    if (target != GL_TEXTURE_RECTANGLE) return;
    image(target, GL_RGBA8, SIDE, 0);
    glMatrixMode(GL_TEXTURE), glScalef(SIDE, SIDE, 1);
}

static void more_units(int count) {
    for (int unit = 1; unit < count; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit), texture(SIDE, GL_LINEAR, 0), glEnable(GL_TEXTURE_2D);
        generate(GL_S, GL_OBJECT_LINEAR, VEC(.3f, 0, 0, 0)), generate(GL_T, GL_OBJECT_LINEAR, VEC(0, 0, .3f, 0));
    }
}

static void spots(void) {
    for (GLenum light = GL_LIGHT2; light <= GL_LIGHT7; light++) {
        glEnable(light), glLightfv(light, GL_POSITION, VEC(rnd() - .5f, rnd() - .5f, 0, 1));
        glLightfv(light, GL_DIFFUSE, VEC(.2f, .1f, .1f, 1)), glLightf(light, GL_SPOT_CUTOFF, 30);
        glLightf(light, GL_SPOT_EXPONENT, 4), glLightf(light, GL_LINEAR_ATTENUATION, .2f);
    }
}

static void clip(int count) {
    for (int i = 0; i < count; i++)
        glClipPlane(GL_CLIP_PLANE0 + i, (double[]){cos(i), sin(i), 0, .9}), glEnable(GL_CLIP_PLANE0 + i);
}

/* Shrinks the texture, so that its smaller levels are used. */
static void minify(GLenum filter) {
    parameter(GL_TEXTURE_MIN_FILTER, filter), glMatrixMode(GL_TEXTURE), glScalef(4, 4, 1);
}

static void outline(GLenum mode, float size) {
    glPolygonMode(GL_FRONT_AND_BACK, mode), glLineWidth(size), glPointSize(size);
}

STATE(base, (void)0)
STATE(enable, glEnable(variant))
STATE(format, image(GL_TEXTURE_2D, variant, SIDE, 0))
STATE(odd_size, image(GL_TEXTURE_2D, GL_RGBA8, SIDE - 19, 0))
STATE(border, image(GL_TEXTURE_2D, GL_RGBA8, SIDE + 2, 1), parameter(GL_TEXTURE_WRAP_S, GL_CLAMP))
STATE(shadow, image(GL_TEXTURE_2D, GL_DEPTH_COMPONENT24, SIDE, 0), parameter(GL_TEXTURE_COMPARE_MODE, variant))
STATE(target, other_target(variant))
STATE(wrap, parameter(GL_TEXTURE_WRAP_S, variant), parameter(GL_TEXTURE_WRAP_T, variant))
STATE(nearest, parameter(GL_TEXTURE_MIN_FILTER, GL_NEAREST), parameter(GL_TEXTURE_MAG_FILTER, GL_NEAREST))
STATE(mipmap, minify(variant))
STATE(anisotropy, minify(GL_LINEAR_MIPMAP_LINEAR), glScalef(1, 4, 1), parameter(GL_TEXTURE_MAX_ANISOTROPY_EXT, 8))
STATE(projective, generate(GL_Q, GL_OBJECT_LINEAR, VEC(.2f, 0, .1f, 1)))
STATE(sphere_map, generate(GL_S, GL_SPHERE_MAP, NULL), generate(GL_T, GL_SPHERE_MAP, NULL))
STATE(units, more_units(variant))
STATE(mode, env(GL_TEXTURE_ENV_MODE, variant))
STATE(combine, env(GL_TEXTURE_ENV_MODE, GL_COMBINE), env(GL_COMBINE_RGB, variant), env(GL_RGB_SCALE, 2))
STATE(specular, glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL, GL_SEPARATE_SPECULAR_COLOR))
STATE(eight_lights, spots())
STATE(flat, glShadeModel(GL_FLAT))
STATE(fog, glEnable(GL_FOG), glFogi(GL_FOG_MODE, variant), glFogf(GL_FOG_DENSITY, .3f), glFogf(GL_FOG_END, 5))
STATE(alpha_test, glEnable(GL_ALPHA_TEST), glAlphaFunc(GL_GREATER, .5f), glEnable(GL_DEPTH_TEST))
STATE(stencil, glEnable(GL_STENCIL_TEST), glStencilFunc(GL_GEQUAL, 2, 255), glStencilOp(GL_KEEP, GL_KEEP, GL_INCR))
STATE(clip_planes, clip(6))
STATE(stipple, glEnable(GL_POLYGON_STIPPLE), glPolygonStipple(bytes))
STATE(logic_op, glEnable(GL_COLOR_LOGIC_OP), glLogicOp(GL_XOR))
STATE(color_mask, glColorMask(1, 0, 1, 0))
STATE(equation, glBlendEquation(variant))
STATE(separate, glBlendFuncSeparate(GL_SRC_ALPHA, GL_DST_COLOR, GL_ONE, GL_ZERO))
STATE(lines, outline(GL_LINE, variant))
STATE(fancy_lines, outline(GL_LINE, 2), glLineStipple(2, 0x3f07), glEnable(variant))
STATE(points, outline(GL_POINT, variant))
STATE(fancy_points, outline(GL_POINT, 6), glEnable(variant), glTexEnvi(GL_POINT_SPRITE, GL_COORD_REPLACE, 1))

static void draw_image(GLenum format, GLenum type, float zoom) {
    glDisable(GL_TEXTURE_2D), glPixelZoom(zoom, zoom);
    glDrawPixels(SIDE, SIDE, format, type, type == GL_FLOAT ? (void *)floats : bytes);
    glEnable(GL_TEXTURE_2D);
}

/* Draws with the texture, so that a change to it has to take effect. */
static void use_texture(void) { glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_INT, indices + index_count / 2 + 3 * CELLS); }

static void upload(GLenum format, GLenum type, int side, int mipmaps) {
    parameter(GL_GENERATE_MIPMAP, mipmaps);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, side, side, format, type, type == GL_FLOAT ? (void *)floats : bytes);
    use_texture();
}

static void copy_to_texture(int x, int y) {
    parameter(GL_GENERATE_MIPMAP, 0), glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, x, y, SIDE, SIDE), use_texture();
}

static void copy_pixels(int x, int y) {
    glDisable(GL_TEXTURE_2D), glCopyPixels(x / 2, y / 2, SIDE, SIDE, GL_COLOR), glEnable(GL_TEXTURE_2D);
}

static void glyph(int number) {
    glDisable(GL_TEXTURE_2D), glBitmap(12, 16, 0, 0, 0, 0, bytes + number % 99), glEnable(GL_TEXTURE_2D);
}

static void read_square(int x, int y, GLenum format, GLenum type) {
    static float room[SIDE * SIDE * 4];
    glReadPixels(x, y, SIDE, SIDE, format, type, room);
}

CALLS(draw_pixels, 24, draw_image(variant, GL_UNSIGNED_BYTE, 1))
CALLS(draw_floats, 24, draw_image(GL_RGBA, GL_FLOAT, 1))
CALLS(draw_zoomed, 12, draw_image(GL_RGBA, GL_UNSIGNED_BYTE, 1.5f))
CALLS(copy_pixel_rects, 24, copy_pixels(x, y))
CALLS(bitmaps, 2000, glyph(i))
CALLS(read_pixels, 64, read_square(x, y, variant, variant == GL_RGB ? GL_UNSIGNED_BYTE : GL_FLOAT))
CALLS(copy_texture, 64, copy_to_texture(x, y))
CALLS(upload_bytes, 64, upload(variant, GL_UNSIGNED_BYTE, SIDE, 0))
CALLS(upload_565, 64, upload(GL_RGB, GL_UNSIGNED_SHORT_5_6_5, SIDE, 0))
CALLS(upload_floats, 32, upload(GL_RGBA, GL_FLOAT, SIDE, 0))
CALLS(upload_patches, 500, upload(GL_RGBA, GL_UNSIGNED_BYTE, 16, 0))
CALLS(upload_mipmaps, 32, upload(GL_RGBA, GL_UNSIGNED_BYTE, SIDE, 1))
CALLS(upload_images, 64, parameter(GL_GENERATE_MIPMAP, 0), image(GL_TEXTURE_2D, variant, SIDE, 0), use_texture())

static void between_begin_and_end(void) {
    for (int i = 0; i < index_count; i++) {
        if (i % 6 == 0) glBegin(GL_TRIANGLES);
        glTexCoord2fv(coords[indices[i]]), glNormal3fv(vertices[indices[i]].normal);
        glVertex3fv(vertices[indices[i]].at);
        if (i % 6 == 5) glEnd();
    }
}

static void by_elements(void) {
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < index_count; i++) glArrayElement(indices[i]);
    glEnd();
}

static void from_list(void) {
    if (!glIsList(1)) glNewList(1, GL_COMPILE), between_begin_and_end(), glEndList();
    glCallList(1);
}

static void from_new_list(void) { glNewList(1, GL_COMPILE), between_begin_and_end(), glEndList(), glCallList(1); }

static void in_small_draws(void) {
    for (int i = 0; i < index_count; i += 12) {
        if (variant) glBlendFunc(GL_SRC_ALPHA, i % 24 ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
        glDrawElements(GL_TRIANGLES, 12, GL_UNSIGNED_INT, indices + i);
    }
}

SUBMITS(immediate, between_begin_and_end)
SUBMITS(array_elements, by_elements)
SUBMITS(list, from_list)
SUBMITS(new_list, from_new_list)
SUBMITS(small_draws, in_small_draws)

static const Case cases[] = {
    {"base", base},
    {"format-rgb", format, GL_RGB8},
    {"format-alpha", format, GL_ALPHA8},
    {"format-luminance", format, GL_LUMINANCE8},
    {"format-luminance-alpha", format, GL_LUMINANCE8_ALPHA8},
    {"format-intensity", format, GL_INTENSITY8},
    {"format-rgba4", format, GL_RGBA4},
    {"format-rgba16", format, GL_RGBA16},
    {"format-srgb", format, GL_SRGB8_ALPHA8},
    {"format-dxt1", format, GL_COMPRESSED_RGB_S3TC_DXT1_EXT},
    {"format-dxt5", format, GL_COMPRESSED_RGBA_S3TC_DXT5_EXT},
    {"format-depth", shadow, GL_NONE},
    {"shadow-compare", shadow, GL_COMPARE_R_TO_TEXTURE},
    {"texture-odd-size", odd_size},
    {"texture-border", border},
    {"texture-1d", target, GL_TEXTURE_1D},
    {"texture-3d", target, GL_TEXTURE_3D},
    {"texture-cube", target, GL_TEXTURE_CUBE_MAP},
    {"texture-rectangle", target, GL_TEXTURE_RECTANGLE},
    {"wrap-clamp", wrap, GL_CLAMP},
    {"wrap-edge", wrap, GL_CLAMP_TO_EDGE},
    {"wrap-border", wrap, GL_CLAMP_TO_BORDER},
    {"wrap-mirror", wrap, GL_MIRRORED_REPEAT},
    {"filter-nearest", nearest},
    {"filter-nearest-level", mipmap, GL_LINEAR_MIPMAP_NEAREST},
    {"filter-two-nearest", mipmap, GL_NEAREST_MIPMAP_LINEAR},
    {"filter-trilinear", mipmap, GL_LINEAR_MIPMAP_LINEAR},
    {"filter-anisotropic", anisotropy},
    {"texgen-projective", projective},
    {"texgen-sphere", sphere_map},
    {"units-2", units, 2},
    {"units-4", units, 4},
    {"env-replace", mode, GL_REPLACE},
    {"env-decal", mode, GL_DECAL},
    {"env-blend", mode, GL_BLEND},
    {"env-add", mode, GL_ADD},
    {"combine-modulate", combine, GL_MODULATE},
    {"combine-add-signed", combine, GL_ADD_SIGNED},
    {"combine-subtract", combine, GL_SUBTRACT},
    {"combine-interpolate", combine, GL_INTERPOLATE},
    {"combine-dot3", combine, GL_DOT3_RGB},
    {"separate-specular", specular},
    {"eight-lights", eight_lights},
    {"flat-shading", flat},
    {"fog-linear", fog, GL_LINEAR},
    {"fog-exp", fog, GL_EXP},
    {"fog-exp2", fog, GL_EXP2},
    {"depth-test", enable, GL_DEPTH_TEST},
    {"alpha-test", alpha_test},
    {"stencil", stencil},
    {"clip-planes", clip_planes},
    {"polygon-stipple", stipple},
    {"polygon-smooth", enable, GL_POLYGON_SMOOTH},
    {"logic-op", logic_op},
    {"color-mask", color_mask},
    {"blend-subtract", equation, GL_FUNC_SUBTRACT},
    {"blend-max", equation, GL_MAX},
    {"blend-separate", separate},
    {"lines", lines, 1},
    {"lines-wide", lines, 4},
    {"lines-smooth", fancy_lines, GL_LINE_SMOOTH},
    {"lines-stippled", fancy_lines, GL_LINE_STIPPLE},
    {"points", points, 1},
    {"points-wide", points, 6},
    {"points-smooth", fancy_points, GL_POINT_SMOOTH},
    {"points-sprites", fancy_points, GL_POINT_SPRITE},
    {"draw-pixels-rgba", draw_pixels, GL_RGBA},
    {"draw-pixels-rgb", draw_pixels, GL_RGB},
    {"draw-pixels-luminance", draw_pixels, GL_LUMINANCE},
    {"draw-pixels-float", draw_floats},
    {"draw-pixels-zoomed", draw_zoomed},
    {"copy-pixels", copy_pixel_rects},
    {"bitmaps", bitmaps},
    {"read-rgb", read_pixels, GL_RGB},
    {"read-float", read_pixels, GL_RGBA},
    {"read-depth", read_pixels, GL_DEPTH_COMPONENT},
    {"copy-tex-sub-image", copy_texture},
    {"upload-rgba", upload_bytes, GL_RGBA},
    {"upload-bgra", upload_bytes, GL_BGRA},
    {"upload-rgb", upload_bytes, GL_RGB},
    {"upload-luminance", upload_bytes, GL_LUMINANCE},
    {"upload-565", upload_565},
    {"upload-float", upload_floats},
    {"upload-patches", upload_patches},
    {"upload-mipmaps", upload_mipmaps},
    {"upload-new-rgba", upload_images, GL_RGBA8},
    {"upload-new-rgb", upload_images, GL_RGB8},
    {"immediate", immediate},
    {"array-elements", array_elements},
    {"list", list},
    {"list-compiled-anew", new_list},
    {"small-draws", small_draws, 0},
    {"small-draws-with-state", small_draws, 1},
    {NULL},
};

int main(int argc, char **argv) { return run(argc, argv, cases, 960, 540); }
