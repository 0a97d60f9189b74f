/* Every way for a shader to read a texture, and the formats of OpenGL 3.3 as textures and as targets. */

/* A look-up in the sampler s, at the coordinates c. */
static const struct { GLenum target, format; const char *sampler, *look_up; } LOOK_UPS[] = {
    {GL_TEXTURE_1D, GL_RGBA8, "sampler1D", "texture(s, c.x) + textureProjOffset(s, c.xw, 3, 1.5)"},
    {GL_TEXTURE_1D, GL_RGBA16F, "sampler1D", "textureGrad(s, c.x, c.y, c.z) + texelFetchOffset(s, int(c.x * 9.0), 1, -2)"},
    {GL_TEXTURE_1D, GL_DEPTH_COMPONENT16, "sampler1DShadow", "texture(s, c.xyz) + textureProjLod(s, c, c.y)"},
    {GL_TEXTURE_1D_ARRAY, GL_RG16, "sampler1DArray", "texture(s, c.xy * vec2(1, 9))"},
    {GL_TEXTURE_1D_ARRAY, GL_DEPTH_COMPONENT24, "sampler1DArrayShadow", "textureOffset(s, c.xyz, -8)"},
    {GL_TEXTURE_2D, GL_RGBA8, "sampler2D", "texture(s, c.xy)"},
    {GL_TEXTURE_2D, GL_RGBA8, "sampler2D", "texture(s, c.xy, c.z * 3.0)"},
    {GL_TEXTURE_2D, GL_SRGB8_ALPHA8, "sampler2D", "textureProj(s, c)"},
    {GL_TEXTURE_2D, GL_RGBA32F, "sampler2D", "textureLod(s, c.xy, c.z * 4.0)"},
    {GL_TEXTURE_2D, GL_RGBA16, "sampler2D", "textureOffset(s, c.xy, ivec2(7, -8))"},
    {GL_TEXTURE_2D, GL_RGBA8, "sampler2D", "textureLodOffset(s, c.xy, c.z, ivec2(1, 2))"},
    {GL_TEXTURE_2D, GL_RGBA8, "sampler2D", "textureProjLodOffset(s, c.xyw, c.z, ivec2(-3, 2))"},
    {GL_TEXTURE_2D, GL_RGBA8, "sampler2D", "textureGradOffset(s, c.xy, c.zx / 9.0, c.yz / 30.0, ivec2(1, 0))"},
    {GL_TEXTURE_2D, GL_RGBA16F, "sampler2D", "textureProjGrad(s, c, c.zx / 9.0, c.yz / 30.0)"},
    {GL_TEXTURE_2D, GL_RGBA8, "sampler2D", "textureProjGradOffset(s, c, c.zx, c.yz, ivec2(0, 5))"},
    {GL_TEXTURE_2D, GL_RGBA8, "sampler2D", "texelFetch(s, ivec2(c.xy * 9.0), 1) + 1.0 / vec2(textureSize(s, 2)).xyxy"},
    {GL_TEXTURE_2D, GL_DEPTH_COMPONENT24, "sampler2DShadow", "textureProj(s, c)"},
    {GL_TEXTURE_2D, GL_DEPTH_COMPONENT32F, "sampler2DShadow", "textureLodOffset(s, c.xyz, 0.5, ivec2(1))"},
    {GL_TEXTURE_RECTANGLE, GL_RGBA8, "sampler2DRect", "texture(s, c.xy * 16.0) + texelFetch(s, ivec2(c.yz * 9.0))"},
    {GL_TEXTURE_RECTANGLE, GL_DEPTH_COMPONENT16, "sampler2DRectShadow", "texture(s, c.xyz * vec3(16, 16, 1))"},
    {GL_TEXTURE_2D_ARRAY, GL_RGBA8, "sampler2DArray", "texture(s, c.xyz * vec3(1, 1, 9))"},
    {GL_TEXTURE_2D_ARRAY, GL_DEPTH_COMPONENT24, "sampler2DArrayShadow", "texture(s, c.xyzx)"},
    {GL_TEXTURE_3D, GL_RGBA8, "sampler3D", "texture(s, c.xyz)"},
    {GL_TEXTURE_3D, GL_R32F, "sampler3D", "textureGradOffset(s, c.xyz, c.zxy / 9.0, c.yzx / 9.0, ivec3(1, 2, 3))"},
    {GL_TEXTURE_CUBE_MAP, GL_RGBA8, "samplerCube", "texture(s, c.xyz - 0.5)"},
    {GL_TEXTURE_CUBE_MAP, GL_RGB16F, "samplerCube", "textureGrad(s, c.xyz - 0.5, c.zxy / 9.0, c.yzx / 9.0)"},
    {GL_TEXTURE_CUBE_MAP, GL_DEPTH_COMPONENT24, "samplerCubeShadow", "texture(s, vec4(c.xyz - 0.5, at.x))"},
};

/* Gives the target a new texture with all its levels, and random parameters. */
static void make_texture(GLenum target, GLenum format) {
    int is_depth = format == GL_DEPTH_COMPONENT16 || format == GL_DEPTH_COMPONENT24 || format == GL_DEPTH_COMPONENT32F;
    int is_rectangle = target == GL_TEXTURE_RECTANGLE;
    GLenum given = is_depth ? GL_DEPTH_COMPONENT : GL_RGBA, type = GL_UNSIGNED_SHORT;
    GLuint name;
    glGenTextures(1, &name), glBindTexture(target, name);
    for (int level = 0, side = 16; side && !(level && is_rectangle); level++, side /= 2) {
        if (target == GL_TEXTURE_1D)
            glTexImage1D(target, level, format, side, 0, given, type, noise());
        else if (target == GL_TEXTURE_3D || target == GL_TEXTURE_2D_ARRAY)
            LATE(glTexImage3D)(target, level, format, side, side, target == GL_TEXTURE_3D ? side : 5, 0, given, type, noise());
        else if (target == GL_TEXTURE_CUBE_MAP)
            for (int face = 0; face < 6; face++)
                glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, format, side, side, 0, given, type, noise());
        else
            glTexImage2D(target, level, format, side, target == GL_TEXTURE_1D_ARRAY ? 5 : side, 0, given, type, noise());
    }
    glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, is_depth ? GL_COMPARE_R_TO_TEXTURE : GL_NONE);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, ONE_OF(GL_NEAREST, GL_LINEAR, GL_LINEAR));
    glTexParameterfv(target, GL_TEXTURE_BORDER_COLOR, COLOR);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, ONE_OF(GL_CLAMP_TO_EDGE, GL_CLAMP_TO_BORDER));
    if (is_rectangle) return;
    glTexParameteri(target, GL_TEXTURE_WRAP_S, ONE_OF(GL_REPEAT, GL_MIRRORED_REPEAT, GL_CLAMP));
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST + BELOW(4));
    glTexParameteri(target, GL_TEXTURE_MAX_ANISOTROPY_EXT, ONE_OF(1, 1, 8));
    glTexParameteri(target, GL_TEXTURE_SWIZZLE_G, ONE_OF(GL_GREEN, GL_GREEN, GL_ALPHA, GL_ONE));
}

static void shader_sampling(void) {
    begin_floats();
    for (size_t i = 0; i < COUNT(LOOK_UPS); i++) {
        use_cover(FORMATTED("uniform %s s; out vec4 color;", LOOK_UPS[i].sampler),
                  FORMATTED("vec4 c = vec4(vec2(at.x - 0.3, 0.2) / (1.1 - at.y), at.x * at.y, 1.2 - at.x / 2.0);"
                            "color = vec4(%s);", LOOK_UPS[i].look_up));
        for (int turn = 0; turn < 3; turn++) {
            (turn ? glEnable : glDisable)(GL_TEXTURE_CUBE_MAP_SEAMLESS);
            make_texture(LOOK_UPS[i].target, LOOK_UPS[i].format), choose_cell(3 * i + turn, 9), cover();
        }
    }
    end_floats();
}

static const GLenum FLOAT_FORMATS[] = {
    GL_R8, GL_RG8, GL_R16, GL_RG16, GL_RGB10_A2, GL_RGB565, GL_SRGB8_ALPHA8, GL_R8_SNORM, GL_RG8_SNORM, GL_RGB8_SNORM,
    GL_RGBA8_SNORM, GL_R16_SNORM, GL_RG16_SNORM, GL_RGB16_SNORM, GL_RGBA16_SNORM, GL_R16F, GL_RG16F, GL_RGB16F, GL_RGBA16F,
    GL_R32F, GL_RG32F, GL_RGB32F, GL_RGBA32F, GL_ALPHA16F_ARB, GL_LUMINANCE32F_ARB, GL_LUMINANCE_ALPHA16F_ARB,
    GL_INTENSITY32F_ARB, GL_R11F_G11F_B10F, GL_RGB9_E5, GL_COMPRESSED_RED_RGTC1, GL_COMPRESSED_SIGNED_RED_RGTC1,
    GL_COMPRESSED_RG_RGTC2, GL_COMPRESSED_SIGNED_RG_RGTC2,
};
static const GLenum INT_FORMATS[] = {GL_R8I,   GL_RG8I,   GL_RGB8I,   GL_RGBA8I, GL_R16I,  GL_RG16I,
                                     GL_RGB16I, GL_RGBA16I, GL_R32I,  GL_RG32I,  GL_RGB32I, GL_RGBA32I};
static const GLenum UINT_FORMATS[] = {GL_R8UI,     GL_RG8UI, GL_RGB8UI, GL_RGBA8UI, GL_R16UI,    GL_RG16UI,    GL_RGB16UI,
                                      GL_RGBA16UI, GL_R32UI, GL_RG32UI, GL_RGB32UI, GL_RGBA32UI, GL_RGB10_A2UI};

/* Fills a texture of each format, draws over a half of it where the format allows, and samples it. `prefix` is that of
   GLSL's types. */
static int draw_formats(int cell, const GLenum *formats, size_t count, const char *prefix) {
    GLenum given = *prefix ? GL_RGBA_INTEGER : GL_RGBA, type = *prefix == 'i' ? GL_INT : *prefix ? GL_UNSIGNED_INT : GL_FLOAT;
    for (size_t i = 0; i < count; i++) {
        static GLuint texels[16 * 16 * 4];
        glTexImage2D(GL_TEXTURE_2D, 0, formats[i], 16, 16, 0, given, type, *prefix ? noise() : random_floats(-0.5f, 1.5f));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, *prefix ? GL_NEAREST : GL_LINEAR);
        LATE(glBindFramebufferEXT)(GL_FRAMEBUFFER, 2);
        LATE(glFramebufferTexture2D)(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 1, 0);
        if (LATE(glCheckFramebufferStatus)(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
            use_cover(FORMATTED("out %svec4 color;", prefix),
                      FORMATTED("color = %svec4(tan(at.xyxy * vec4(3, 5, 7, 2)) * %s);", prefix, *prefix ? "900.0" : "0.3"));
            glViewport(0, 0, 16, 8), glEnable(GL_BLEND), cover(), glDisable(GL_BLEND);
        }
        glGetTexImage(GL_TEXTURE_2D, 0, given, type, texels), add_to_hash(texels, sizeof texels);
        LATE(glBindFramebuffer)(GL_FRAMEBUFFER, 1);
        use_cover(FORMATTED("uniform %ssampler2D s; out vec4 color;", prefix),
                  *prefix ? "color = vec4(ivec4(texture(s, at)) % 65521) / 256.0;" : "color = texture(s, at);");
        choose_cell(cell++, 8), cover();
    }
    return cell;
}

static void shader_formats(void) {
    begin_floats();
    glBindTexture(GL_TEXTURE_2D, 1), glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_DST_COLOR), glEnable(GL_FRAMEBUFFER_SRGB);
    int cell = draw_formats(0, FLOAT_FORMATS, COUNT(FLOAT_FORMATS), "");
    cell = draw_formats(cell, INT_FORMATS, COUNT(INT_FORMATS), "i");
    draw_formats(cell, UINT_FORMATS, COUNT(UINT_FORMATS), "u");
    end_floats();
}

static void extreme_formats(void) { is_extreme = 1, shader_formats(), is_extreme = 0; }
