/* Each function gives one stage of the pipeline a random state. */

#define COMPARISON (GL_NEVER + 1 + BELOW(7))
#define FACE ONE_OF(GL_FRONT, GL_BACK, GL_FRONT_AND_BACK)

static void vary_polygons(void) {
    glShadeModel(ONE_OF(GL_FLAT, GL_SMOOTH, GL_SMOOTH));
    glFrontFace(ONE_OF(GL_CW, GL_CCW));
    glPolygonMode(FACE, ONE_OF(GL_FILL, GL_FILL, GL_LINE, GL_POINT));
    glPolygonOffset(BETWEEN(-2, 2), BETWEEN(-99, 99));
    glPolygonStipple(noise());
    glEnable(ONE_OF(GL_CULL_FACE, GL_POLYGON_STIPPLE, GL_POLYGON_SMOOTH, GL_POLYGON_OFFSET_FILL, GL_POLYGON_OFFSET_LINE));
}

static void vary_lines_and_points(void) {
    glLineWidth(ONE_IN(2) ? 1 : 0.5f + BELOW(40) / 8.f);
    glLineStipple(1 + BELOW(3), BITS);
    glPointSize(ONE_IN(4) ? 1 : 0.5f + BELOW(90) / 8.f);
    if (ONE_IN(2)) LATE(glPointParameterfv)(GL_POINT_DISTANCE_ATTENUATION, VECTOR(0, 0.7f));
    LATE(glPointParameterf)(GL_POINT_FADE_THRESHOLD_SIZE, BELOW(5));
    SOMETIMES(GL_LINE_STIPPLE), SOMETIMES(GL_LINE_SMOOTH), SOMETIMES(GL_POINT_SMOOTH), SOMETIMES(GL_POINT_SPRITE_ARB);
    glTexEnvi(GL_POINT_SPRITE_ARB, GL_COORD_REPLACE_ARB, ONE_IN(2));
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA), glEnable(GL_BLEND);
}

static void vary_clipping(void) {
    glRotatef(BETWEEN(-180, 180), BETWEEN(-1, 1), BETWEEN(-1, 1), 1);
    float scale = ONE_OF(1, 2, 3, 500);
    glScalef(scale, scale, 1.5f);
    for (int count = BELOW(4); count--;) {
        GLenum plane = GL_CLIP_PLANE0 + BELOW(8);
        glClipPlane(plane, (GLdouble[]){BETWEEN(-1, 1), BETWEEN(-1, 1), BETWEEN(-1, 1), 0.4}), glEnable(plane);
    }
    glDepthRange(BETWEEN(0, 0.6f), BETWEEN(0.4f, 1));
    LATE(glClipControl)(ONE_OF(GL_LOWER_LEFT, GL_UPPER_LEFT), ONE_OF(GL_NEGATIVE_ONE_TO_ONE, GL_ZERO_TO_ONE));
    SOMETIMES(GL_DEPTH_CLAMP);
}

static void vary_lighting(void) {
    for (int count = 1 + BELOW(3); count--;) {
        GLenum light = GL_LIGHT0 + BELOW(8);
        glLightfv(light, GL_POSITION, (GLfloat[]){BETWEEN(-2, 2), BETWEEN(-2, 2), BETWEEN(-3, 2), BELOW(2)});
        glLightfv(light, GL_AMBIENT, VECTOR(0, 0.2f)), glLightfv(light, GL_DIFFUSE, COLOR), glLightfv(light, GL_SPECULAR, COLOR);
        glLightfv(light, GL_SPOT_DIRECTION, (GLfloat[]){BETWEEN(-0.5f, 0.5f), BETWEEN(-0.5f, 0.5f), -1});
        glLightf(light, GL_SPOT_CUTOFF, ONE_OF(180, 180, 80, 35)), glLightf(light, GL_SPOT_EXPONENT, BELOW(40) / 4.f);
        glLightf(light, GL_CONSTANT_ATTENUATION + BELOW(3), BELOW(10) / 16.f + 0.0625f);
        glEnable(light);
    }
    glMaterialfv(FACE, GL_AMBIENT_AND_DIFFUSE, COLOR), glMaterialfv(FACE, GL_SPECULAR, COLOR);
    glMaterialfv(FACE, GL_EMISSION, VECTOR(0, 0.3f)), glMaterialf(FACE, GL_SHININESS, BELOW(200) / 4.f);
    glMaterialfv(FACE, GL_COLOR_INDEXES, (GLfloat[]){BETWEEN(0, 30), BETWEEN(80, 160), BETWEEN(200, 255)});
    glColorMaterial(FACE, ONE_OF(GL_AMBIENT_AND_DIFFUSE, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION));
    glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, ONE_IN(2)), glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, ONE_IN(2));
    glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL, ONE_OF(GL_SINGLE_COLOR, GL_SEPARATE_SPECULAR_COLOR));
    SOMETIMES(GL_COLOR_MATERIAL), SOMETIMES(GL_NORMALIZE), SOMETIMES(GL_RESCALE_NORMAL), glEnable(GL_LIGHTING);
}

/* Enables `target` with a new image of noise and its mipmaps. */
static void use_texture(GLenum target, GLenum internal) {
    int is_depth = internal == GL_DEPTH_COMPONENT16 || internal == GL_DEPTH_COMPONENT24 || internal == GL_DEPTH_COMPONENT32F;
    GLenum format = is_depth ? GL_DEPTH_COMPONENT : GL_RGBA, type = ONE_OF(GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT);
    int border = target != GL_TEXTURE_RECTANGLE_ARB && internal == GL_RGBA8 && ONE_IN(6);
    int width = ONE_OF(4, 8, 16, 12) + 2 * border, height = ONE_OF(4, 16, 7) + 2 * border;
    GLuint name;
    glGenTextures(1, &name), glBindTexture(target, name), glEnable(target);
    if (target != GL_TEXTURE_RECTANGLE_ARB) glTexParameteri(target, GL_GENERATE_MIPMAP, GL_TRUE);
    if (target == GL_TEXTURE_1D) glTexImage1D(target, 0, internal, width, border, format, type, noise());
    else if (target == GL_TEXTURE_3D) LATE(glTexImage3D)(target, 0, internal, width, height, 4 + 2 * border, border, format, type, noise());
    else if (target != GL_TEXTURE_CUBE_MAP) glTexImage2D(target, 0, internal, width, height, border, format, type, noise());
    else
        for (int face = 0; face < 6; face++)
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, internal, width, width, border, format, type, noise());
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, ONE_OF(GL_NEAREST, GL_LINEAR, GL_LINEAR));
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, target == GL_TEXTURE_RECTANGLE_ARB || ONE_IN(3) ? GL_NEAREST + BELOW(2) : GL_NEAREST_MIPMAP_NEAREST + BELOW(4));
}

static void vary_sampling(void) {
    GLenum target = ONE_OF(GL_TEXTURE_1D, GL_TEXTURE_2D, GL_TEXTURE_2D, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_RECTANGLE_ARB);
    use_texture(target, GL_RGBA8);
    for (int axis = 0; axis < 3; axis++) {
        GLenum wraps[] = {GL_CLAMP, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_BORDER, GL_REPEAT, GL_REPEAT, GL_MIRRORED_REPEAT};
        GLenum names[] = {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R};
        glTexParameteri(target, names[axis], wraps[BELOW(target == GL_TEXTURE_RECTANGLE_ARB ? 3 : 6)]);
    }
    glTexParameterfv(target, GL_TEXTURE_BORDER_COLOR, COLOR);
    glTexParameterf(target, GL_TEXTURE_LOD_BIAS, BETWEEN(-1, 2));
    if (ONE_IN(4)) glTexParameterf(target, GL_TEXTURE_MIN_LOD + BELOW(2), BETWEEN(0, 2));
    glTexParameterf(target, GL_TEXTURE_MAX_ANISOTROPY_EXT, ONE_OF(1, 1, 1, 4, 16));
    SOMETIMES(GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

static void vary_texel_format(void) {
    use_texture(GL_TEXTURE_2D, ONE_OF(GL_ALPHA8, GL_LUMINANCE8, GL_LUMINANCE_ALPHA, GL_INTENSITY16, GL_RGB8, GL_RGB5, GL_RGBA4,
        GL_RGBA16, GL_RGB10_A2, GL_SRGB8_EXT, GL_SRGB8_ALPHA8_EXT, GL_COMPRESSED_RGB_S3TC_DXT1_EXT, GL_COMPRESSED_RGBA_S3TC_DXT3_EXT,
        GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT32F));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, ONE_OF(GL_NONE, GL_COMPARE_R_TO_TEXTURE));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, COMPARISON);
    glTexParameteri(GL_TEXTURE_2D, GL_DEPTH_TEXTURE_MODE, ONE_OF(GL_LUMINANCE, GL_INTENSITY, GL_ALPHA));
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, ONE_OF(GL_REPLACE, GL_MODULATE, GL_DECAL, GL_BLEND, GL_ADD));
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, COLOR);
}

static void vary_palette(void) {
    glEnable(GL_TEXTURE_2D), glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, ONE_OF(GL_NEAREST, GL_LINEAR));
    LATE(glColorTableEXT)(GL_TEXTURE_2D, ONE_OF(GL_RGB, GL_RGBA, GL_LUMINANCE), 256, GL_RGBA, GL_UNSIGNED_BYTE, noise());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_COLOR_INDEX8_EXT, 8, 8, 0, GL_COLOR_INDEX, GL_UNSIGNED_BYTE, noise());
}

/* The few states that games use, which have the fastest paths. */
static void vary_like_a_game(void) {
    for (int unit = BELOW(2); unit >= 0; unit--) {
        LATE(glActiveTexture)(GL_TEXTURE0 + unit);
        use_texture(GL_TEXTURE_2D, ONE_OF(GL_RGB8, GL_RGBA));
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, ONE_OF(GL_MODULATE, GL_MODULATE, GL_REPLACE));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, ONE_OF(GL_REPEAT, GL_REPEAT, GL_CLAMP_TO_EDGE));
    }
    float scale = ONE_OF(1, 2, 5, 30);
    glMatrixMode(GL_TEXTURE), glScalef(scale, scale, 1), glMatrixMode(GL_MODELVIEW), glScalef(2, 2, 1);
    glBlendFunc(GL_SRC_ALPHA, ONE_OF(GL_ONE_MINUS_SRC_ALPHA, GL_ONE)), SOMETIMES(GL_BLEND);
    glAlphaFunc(GL_GREATER, 0.2f), SOMETIMES(GL_ALPHA_TEST);
}

static void vary_texgen(void) {
    use_texture(ONE_OF(GL_TEXTURE_2D, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP), GL_RGB8);
    for (int axis = 0; axis < 4; axis++) {
        GLenum modes[] = {GL_OBJECT_LINEAR, GL_EYE_LINEAR, GL_NORMAL_MAP, GL_REFLECTION_MAP, GL_SPHERE_MAP};
        glTexGeni(GL_S + axis, GL_TEXTURE_GEN_MODE, modes[BELOW(axis == 3 ? 2 : axis == 2 ? 4 : 5)]);
        glTexGenfv(GL_S + axis, GL_OBJECT_PLANE, VECTOR(-1, 1)), glTexGenfv(GL_S + axis, GL_EYE_PLANE, VECTOR(-1, 1));
        if (axis < 3 || ONE_IN(4)) glEnable(GL_TEXTURE_GEN_S + axis);
    }
    glMatrixMode(GL_TEXTURE), glRotatef(BETWEEN(0, 360), 1, 2, 3), glMatrixMode(GL_MODELVIEW);
}

static void vary_combiners(void) {
    for (int unit = UNITS - 1; unit >= 0; unit--) {
        LATE(glActiveTexture)(GL_TEXTURE0 + unit);
        use_texture(GL_TEXTURE_2D, ONE_OF(GL_RGBA8, GL_RGB8));
        GLenum mode = ONE_OF(GL_COMBINE, GL_COMBINE, GL_COMBINE, GL_MODULATE, GL_COMBINE4_NV);
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, mode);
        glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, COLOR);
        GLenum functions[] = {GL_ADD, GL_ADD_SIGNED, GL_REPLACE, GL_MODULATE, GL_INTERPOLATE, GL_SUBTRACT, GL_MODULATE_ADD_ATI,
            GL_MODULATE_SIGNED_ADD_ATI, GL_MODULATE_SUBTRACT_ATI, GL_DOT3_RGB, GL_DOT3_RGBA};
        glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, functions[BELOW(mode == GL_COMBINE4_NV ? 2 : 11)]);
        glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_ALPHA, functions[BELOW(mode == GL_COMBINE4_NV ? 2 : 9)]);
        glTexEnvi(GL_TEXTURE_ENV, ONE_OF(GL_RGB_SCALE, GL_ALPHA_SCALE), ONE_OF(1, 1, 2, 4));
        for (int i = 0; i < 4; i++) {
            glTexEnvi(GL_TEXTURE_ENV, ONE_OF(GL_SOURCE0_RGB, GL_SOURCE0_ALPHA) + i, ONE_OF(GL_TEXTURE, GL_PREVIOUS, GL_CONSTANT, GL_PRIMARY_COLOR, GL_TEXTURE1));
            glTexEnvi(GL_TEXTURE_ENV, GL_OPERAND0_RGB + i, GL_SRC_COLOR + ONE_OF(0, 0, 1, 2, 3));
            glTexEnvi(GL_TEXTURE_ENV, GL_OPERAND0_ALPHA + i, GL_SRC_ALPHA + BELOW(2));
        }
    }
}

static void vary_fog(void) {
    glFogi(GL_FOG_MODE, ONE_OF(GL_LINEAR, GL_EXP, GL_EXP2));
    glFogi(GL_FOG_COORD_SRC, ONE_OF(GL_FOG_COORD, GL_FRAGMENT_DEPTH));
    glFogi(GL_FOG_DISTANCE_MODE_NV, ONE_OF(GL_EYE_RADIAL_NV, GL_EYE_PLANE_ABSOLUTE_NV));
    glFogf(GL_FOG_DENSITY, BELOW(50) / 100.f), glFogf(GL_FOG_START, BETWEEN(0, 2)), glFogf(GL_FOG_END, BETWEEN(3, 6));
    glFogfv(GL_FOG_COLOR, COLOR), glFogf(GL_FOG_INDEX, BETWEEN(0, 99));
    glEnable(GL_FOG), SOMETIMES(GL_COLOR_SUM);
}

static void vary_tests(void) {
#define OPERATION ONE_OF(GL_KEEP, GL_ZERO, GL_REPLACE, GL_INCR, GL_DECR, GL_INVERT, GL_INCR_WRAP, GL_DECR_WRAP)
    for (int side = 0; side < 2; side++) {
        LATE(glActiveStencilFaceEXT)(side ? GL_FRONT : GL_BACK);
        glStencilFunc(COMPARISON, BELOW(4), BITS | 3), glStencilMask(BITS | 1), glStencilOp(OPERATION, OPERATION, OPERATION);
    }
    glAlphaFunc(COMPARISON, BETWEEN(0.2f, 0.8f));
    glDepthFunc(COMPARISON), glDepthMask(!ONE_IN(4));
    GLint cell[4];
    glGetIntegerv(GL_VIEWPORT, cell), glScissor(cell[0] + BELOW(9), cell[1] + BELOW(9), 37, 27), glEnable(GL_SCISSOR_TEST);
    glClearColor(0.2f, BETWEEN(0, 0.5f), 0.3f, 1), glClearDepth(BETWEEN(0.3f, 1)), glClearStencil(BELOW(4));
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    SOMETIMES(GL_ALPHA_TEST), SOMETIMES(GL_STENCIL_TEST), SOMETIMES(GL_STENCIL_TEST_TWO_SIDE_EXT);
}

static void vary_blending(void) {
#define FACTOR ONE_OF(GL_ZERO, GL_ONE, GL_SRC_COLOR + BELOW(8), GL_SRC_COLOR + BELOW(8), GL_CONSTANT_COLOR + BELOW(4))
#define EQUATION ONE_OF(GL_FUNC_ADD, GL_FUNC_ADD, GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX)
    if (ONE_IN(3)) {
        glBlendFunc(ONE_OF(GL_SRC_ALPHA, GL_ONE, GL_DST_COLOR), ONE_OF(GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ZERO));
    } else {
        LATE(glBlendFuncSeparate)(ONE_IN(9) ? GL_SRC_ALPHA_SATURATE : FACTOR, FACTOR, FACTOR, FACTOR);
        LATE(glBlendEquationSeparateEXT)(EQUATION, EQUATION);
    }
    LATE(glBlendColor)(BETWEEN(0, 1), BETWEEN(0, 1), BETWEEN(0, 1), BETWEEN(0, 1));
    glLogicOp(GL_CLEAR + BELOW(16));
    glEnable(ONE_OF(GL_BLEND, GL_BLEND, GL_BLEND, GL_COLOR_LOGIC_OP, GL_INDEX_LOGIC_OP));
    if (ONE_IN(5)) glColorMask(ONE_IN(2), ONE_IN(2), 1, ONE_IN(2)), glIndexMask(BITS);
    if (ONE_IN(2)) glDisable(GL_DEPTH_TEST);
}

static void vary_coverage(void) {
    LATE(glSampleCoverage)(BETWEEN(0, 1), ONE_IN(2));
    glEnable(ONE_OF(GL_SAMPLE_COVERAGE, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE));
}

static void vary_transfer(void) {
    glPixelZoom(BETWEEN(-1, 2.5f), BETWEEN(0.5f, 2));
    if (ONE_IN(3)) return;
    glPixelTransferf(ONE_OF(GL_RED_SCALE, GL_GREEN_BIAS, GL_DEPTH_SCALE, GL_POST_COLOR_MATRIX_BLUE_SCALE), BETWEEN(0, 1));
    glPixelMapusv(GL_PIXEL_MAP_R_TO_R + BELOW(4), 8, noise()), glPixelMapusv(GL_PIXEL_MAP_I_TO_R + BELOW(4), 8, noise());
    glPixelTransferi(GL_MAP_COLOR, ONE_IN(6));
    LATE(glColorTable)(GL_COLOR_TABLE, GL_RGB, 16, GL_RGB, GL_UNSIGNED_BYTE, noise());
    LATE(glConvolutionParameterfv)(GL_CONVOLUTION_2D, GL_CONVOLUTION_FILTER_SCALE, VECTOR(0.1f, 0.3f));
    LATE(glConvolutionFilter2D)(GL_CONVOLUTION_2D, GL_RGB, 3, 3, GL_RGBA, GL_UNSIGNED_BYTE, noise());
    LATE(glConvolutionParameteri)(GL_CONVOLUTION_2D, GL_CONVOLUTION_BORDER_MODE, ONE_OF(GL_REDUCE, GL_CONSTANT_BORDER, GL_REPLICATE_BORDER));
    SOMETIMES(GL_COLOR_TABLE), SOMETIMES(GL_CONVOLUTION_2D);
    glMatrixMode(GL_COLOR), glRotatef(BETWEEN(-40, 40), 1, 1, 1), glMatrixMode(GL_MODELVIEW);
}

/* A few stages at once. */
static void vary_some(void) {
    void (*stages[])(void) = {vary_polygons, vary_lines_and_points, vary_clipping, vary_lighting, vary_sampling, vary_texel_format,
        vary_texgen, vary_combiners, vary_fog, vary_tests, vary_blending, vary_coverage};
    for (size_t i = 0; i < COUNT(stages); i++)
        if (ONE_IN(5)) stages[i]();
}
