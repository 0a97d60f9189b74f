/* Shaders in the pipeline: beside fixed function, as assembly programs, with geometry shaders, and in OpenGL ES. */

static const char LIGHTING_SHADER[] =
    "void main() {"
    "    gl_Position = ftransform(); gl_ClipVertex = gl_ModelViewMatrix * gl_Vertex;"
    "    float light = dot(normalize(gl_NormalMatrix * gl_Normal), gl_LightSource[0].halfVector.xyz);"
    "    gl_FrontColor = gl_Color * light + gl_FrontLightModelProduct.sceneColor; gl_BackColor = gl_Color.bgra;"
    "    gl_FrontSecondaryColor = gl_SecondaryColor; gl_FogFragCoord = gl_FogCoord; gl_PointSize = 2.0 + 9.0 * light;"
    "    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0; gl_TexCoord[1] = gl_MultiTexCoord1;"
    "    gl_TexCoord[2] = gl_MultiTexCoord2 + texture2DLod(image, gl_Vertex.xy, 1.0);"
    "}";
static const char CUTTING_SHADER[] =
    "void main() {"
    "    vec4 at = gl_TexCoord[0];"
    "    if (length(fract(at.xy * 2.0) - 0.5) < 0.2) discard;"
    "    gl_FragColor = gl_Color * texture2DProj(image, at) + gl_SecondaryColor + fwidth(at) * float(gl_FrontFacing);"
    "    gl_FragColor = mix(gl_Fog.color, gl_FragColor, exp2(-0.1 * gl_FogFragCoord));"
    "    gl_FragDepth = gl_FragCoord.z + 0.1 * sin(gl_FragCoord.x) * gl_FragCoord.w;"
    "}";

static void vary_stages(void) {
    int stages = BELOW(3);
    vary_some();
    use_shaders(stages == 0 ? NULL : FORMATTED("uniform sampler2D image; %s", LIGHTING_SHADER),
                stages == 1 ? NULL : FORMATTED("uniform sampler2D image; %s", CUTTING_SHADER));
    SOMETIMES(GL_VERTEX_PROGRAM_TWO_SIDE), SOMETIMES(GL_VERTEX_PROGRAM_POINT_SIZE);
}

static void vary_interpolation(void) {
    static const char varyings[] = "%s vec4 smooth_color; noperspective %s float linear; flat %s ivec2 number; centroid %s vec2 inner;";
    char outputs[256], inputs[256];
    snprintf(outputs, sizeof outputs, varyings, "out", "out", "out", "out");
    snprintf(inputs, sizeof inputs, varyings, "in", "in", "in", "in");
    use_shaders(FORMATTED("#version 150 compatibility\n%s void main() { gl_Position = ftransform(); smooth_color = gl_Color;"
                          "linear = gl_Normal.x; number = ivec2(gl_Color.xy * 99.0); inner = gl_MultiTexCoord0.xy;"
                          "gl_ClipDistance[0] = gl_Normal.y + 0.7; }", outputs),
                FORMATTED("#version 150 compatibility\n%s void main() { gl_FragColor = smooth_color * vec4(fract(inner), 1, 1)"
                          "+ vec4(number & 3, fract(3.0 * linear), gl_PrimitiveID & 1) / 5.0 + gl_PointCoord.x / 4.0; }", inputs));
    vary_polygons(), vary_lines_and_points();
    SOMETIMES(GL_CLIP_DISTANCE0), SOMETIMES(GL_POINT_SPRITE);
    LATE(glProvokingVertex)(ONE_OF(GL_FIRST_VERTEX_CONVENTION, GL_LAST_VERTEX_CONVENTION));
}

/* Draws into a multisample texture and a second target, and resolves them in a shader. */
static void interpolation(void) {
    LATE(glBindFramebufferEXT)(GL_FRAMEBUFFER, 1);
    for (int i = 0; i < 2; i++) {
        LATE(glActiveTexture)(GL_TEXTURE0 + i), glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, 100 + i);
        LATE(glTexImage2DMultisample)(GL_TEXTURE_2D_MULTISAMPLE, 4, i ? GL_RGBA16F : GL_RGBA8, WIDTH, HEIGHT, GL_TRUE);
        LATE(glFramebufferTexture)(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + i, 100 + i, 0);
    }
    LATE(glDrawBuffers)(2, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
    clear(), in_cells(6, vary_interpolation, draw_anything);
    LATE(glBindFramebuffer)(GL_FRAMEBUFFER, 0);
    use_cover("uniform sampler2DMS first, second; out vec4 color;",
              "ivec2 pixel = ivec2(gl_FragCoord.xy); color = vec4(0);"
              "for (int i = 0; i < 4; i++) color += (texelFetch(first, pixel, i) + texelFetch(second, pixel, i)) / 8.0;");
    LATE(glUniform1i)(location_of("second"), 1), cover();
}

static void load_assembly(GLenum target, const char *text) {
    LATE(glProgramStringARB)(target, GL_PROGRAM_FORMAT_ASCII_ARB, strlen(text), text);
    for (int i = 0; i < 4; i++) LATE(glProgramEnvParameter4fvARB)(target, i, VECTOR(-1, 1));
    glEnable(target);
}

static void vary_assembly(void) {
    static const char *const both[] = {"ABS t, a", "ADD t, a, b", "DP3 t, a, b", "DP4 t, a, b", "DPH t, a, b", "DST t, a, b",
                                       "EX2 t, a.x", "FLR t, a", "FRC t, a", "LG2 t, a.y", "LIT t, a", "MAD t, a, b, a",
                                       "MAX t, a, b", "MIN t, a, b", "POW t, a.x, b.y", "RCP t, a.z", "RSQ t, a.x", "SGE t, a, b",
                                       "SLT t, a, b", "SUB t, a, b", "SWZ t, a, -y, 1, x, 0", "XPD t.xyz, a, b"};
    static const char *const vertex[] = {"EXP t, a.x", "LOG t, a.y", "ARL A.x, a.x; MOV t, all[A.x + 1]"};
    static const char *const fragment[] = {"CMP t, a, b, -b", "COS t, a.x", "SIN t, a.y", "SCS t.xy, a.x", "LRP_SAT t, a, b, a",
                                           "KIL a", "TEX t, a, texture[0], 2D", "TXP t, a, texture[0], 2D", "TXB t, a, texture[0], 2D"};
    vary_sampling(), vary_fog();
    if (!ONE_IN(4))
        load_assembly(GL_VERTEX_PROGRAM_ARB,
                      FORMATTED("!!ARBvp1.0 OPTION ARB_position_invariant; ATTRIB a = vertex.texcoord[1]; PARAM b = program.local[0];"
                                "PARAM all[] = { program.env[0..3] }; ADDRESS A; TEMP t; %s; MAD result.color, t, 0.3, vertex.color;"
                                "MOV result.texcoord, vertex.texcoord; MOV result.fogcoord, vertex.fogcoord; END",
                                ONE_IN(4) ? vertex[BELOW(COUNT(vertex))] : both[BELOW(COUNT(both))]));
    if (!ONE_IN(4))
        load_assembly(GL_FRAGMENT_PROGRAM_ARB,
                      FORMATTED("!!ARBfp1.0 OPTION ARB_fog_%s; ATTRIB a = fragment.texcoord; PARAM b = program.env[1]; TEMP t; %s;"
                                "MAD result.color, t, 0.4, fragment.color; END", ONE_IN(2) ? "linear" : "exp2",
                                ONE_IN(2) ? fragment[BELOW(COUNT(fragment))] : both[BELOW(COUNT(both))]));
}

/* Thousands of instances go through a geometry shader to the layers of an array, and into a buffer. */
static void geometry_shaders(void) {
    enum { INSTANCES = 3000, LAYERS = 3 };
    static GLfloat recorded[INSTANCES * 2 * 2 * 3][8];
    GLuint program = attach_all(
        "#version 330\nlayout(std140) uniform Tints { vec4 tints[16]; }; layout(location = 1) in vec4 place; out vec4 tint;"
        "void main() { gl_Position = vec4(place.xy + place.zw * 0.03 * float(gl_VertexID), 0, 1); tint = tints[gl_InstanceID & 15]; }",
        "#version 330\nlayout(lines) in; layout(triangle_strip, max_vertices = 4) out; in vec4 tint[]; out vec4 shade;"
        "void main() { vec2 along = gl_in[1].gl_Position.xy - gl_in[0].gl_Position.xy;"
        "for (int i = 0; i < 3 + int(tint[0].a > 0.5); i++) { gl_Layer = int(tint[0].r * 3.0); shade = tint[0] * sqrt(float(i + gl_PrimitiveIDIn));"
        "gl_Position = gl_in[i >> 1].gl_Position + vec4(normalize(along).yx * vec2(1, -1) * 0.02 * float(i & 1), 0, 0); EmitVertex(); } }",
        "#version 330\nin vec4 shade; layout(location = 0) out vec4 color; layout(location = 0, index = 1) out vec4 cover;"
        "void main() { color = shade; cover = shade.abgr; }");
    LATE(glTransformFeedbackVaryings)(program, 2, (const char *[]){"gl_Position", "shade"}, GL_INTERLEAVED_ATTRIBS);
    link_and_use(program);
    LATE(glBindBufferBase)(GL_UNIFORM_BUFFER, 0, 1), LATE(glBufferData)(GL_UNIFORM_BUFFER, 256, random_floats(0, 1), GL_STATIC_DRAW);
    LATE(glBindBufferBase)(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 2);
    LATE(glBufferData)(GL_TRANSFORM_FEEDBACK_BUFFER, sizeof recorded, NULL, GL_STREAM_READ);
    LATE(glVertexAttribPointer)(1, 4, GL_SHORT, GL_TRUE, 0, noise()), LATE(glVertexAttribDivisor)(1, 1);
    glBindTexture(GL_TEXTURE_2D_ARRAY, 1), LATE(glTexStorage3D)(GL_TEXTURE_2D_ARRAY, 1, GL_RGBA8, WIDTH, HEIGHT, LAYERS);
    LATE(glBindFramebufferEXT)(GL_FRAMEBUFFER, 1), LATE(glFramebufferTexture)(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, 1, 0);
    clear(), glEnable(GL_BLEND), glBlendFunc(GL_SRC1_ALPHA, GL_ONE_MINUS_SRC1_COLOR);
    LATE(glEnableVertexAttribArray)(1), LATE(glBeginTransformFeedback)(GL_TRIANGLES);
    LATE(glDrawArraysInstanced)(GL_LINE_STRIP, 0, 3, INSTANCES);
    LATE(glEndTransformFeedback)(), LATE(glDisableVertexAttribArray)(1);
    LATE(glGetBufferSubData)(GL_TRANSFORM_FEEDBACK_BUFFER, 0, sizeof recorded, recorded), add_to_hash(recorded, sizeof recorded);
    glDisable(GL_BLEND), LATE(glBindFramebuffer)(GL_FRAMEBUFFER, 0);
    use_cover("uniform sampler2DArray layers; out vec4 color;", "color = texture(layers, vec3(at, 3.0 * at.x - 0.5));");
    cover();
}

/* Both languages of ES, on each of its compressed formats. */
static void es(void) {
    static const struct { GLenum format; int block_bytes; } formats[] = {
        {GL_COMPRESSED_R11_EAC, 8}, {GL_COMPRESSED_SIGNED_R11_EAC, 8}, {GL_COMPRESSED_RG11_EAC, 16},
        {GL_COMPRESSED_SIGNED_RG11_EAC, 16}, {GL_COMPRESSED_RGB8_ETC2, 8}, {GL_COMPRESSED_SRGB8_ETC2, 8},
        {GL_COMPRESSED_RGB8_PUNCHTHROUGH_ALPHA1_ETC2, 8}, {GL_COMPRESSED_SRGB8_PUNCHTHROUGH_ALPHA1_ETC2, 8},
        {GL_COMPRESSED_RGBA8_ETC2_EAC, 16}, {GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC, 16},
    };
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glEnable(GL_DEPTH_TEST), glEnable(GL_PRIMITIVE_RESTART_FIXED_INDEX), LATE(glEnableVertexAttribArray)(0);
    for (int cell = 0; cell < 25; cell++) {
        int kind = cell % COUNT(formats);
        LATE(glCompressedTexImage2D)(GL_TEXTURE_2D, 0, formats[kind].format, 32, 32, 0, 64 * formats[kind].block_bytes, noise());
        if (ONE_IN(2))
            use_shaders("attribute vec3 place; varying mediump vec2 at;"
                        "void main() { gl_Position = vec4(place, 1.0 + 0.3 * place.z); at = place.xy; gl_PointSize = 19.0; }",
                        "precision lowp float; uniform sampler2D image; varying vec2 at;"
                        "void main() { gl_FragColor = texture2D(image, at + gl_PointCoord) + 0.2 * sin(9.0 * at.x); }");
        else
            use_shaders("#version 300 es\nin vec3 place; out vec2 at; flat out uint number; void main() {"
                        "gl_Position = vec4(place, 1); at = place.xy; number = packSnorm2x16(at); gl_PointSize = float(gl_VertexID); }",
                        "#version 300 es\nprecision mediump float; uniform sampler2D image; in vec2 at; flat in highp uint number;"
                        "out vec4 color; void main() { color = texture(image, at) + 0.3 * unpackUnorm2x16(number).xyxy; }");
        LATE(glVertexAttribPointer)(0, 3, ONE_OF(GL_BYTE, GL_SHORT), GL_TRUE, 0, noise());
        choose_cell(cell, 5);
        glDrawElements(ONE_OF(GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN, GL_LINE_LOOP, GL_POINTS), 12, GL_UNSIGNED_BYTE,
                       (GLubyte[]){0, 1, 2, 3, 4, 255, 9, 8, 7, 6, 5, 20});
    }
}
