/* Written by `cargo xtask generate`. Do not edit. */
#ifdef __GNUC__
#pragma GCC system_header
#endif

#ifdef __has_include_next
#if __has_include_next(<GLES/gl.h>)
#define FERROGL_GLES_GL_H
#include_next <GLES/gl.h>
#endif
#endif

#ifndef FERROGL_GLES_GL_H
#define FERROGL_GLES_GL_H

#include <stddef.h>
#include <stdint.h>

#ifndef GLAPI
#define GLAPI extern
#endif
#ifndef GLAPIENTRY
#ifdef _WIN32
#define GLAPIENTRY __stdcall
#else
#define GLAPIENTRY
#endif
#endif
#ifndef APIENTRY
#define APIENTRY GLAPIENTRY
#endif
#ifndef APIENTRYP
#define APIENTRYP APIENTRY *
#endif
#ifndef GLAPIENTRYP
#define GLAPIENTRYP GLAPIENTRY *
#endif

typedef void GLvoid;
typedef char GLchar, GLcharARB;
typedef signed char GLbyte;
typedef unsigned char GLubyte, GLboolean;
typedef short GLshort;
typedef unsigned short GLushort, GLhalf, GLhalfARB;
typedef int GLint, GLsizei;
typedef unsigned int GLuint, GLenum, GLbitfield, GLhandleARB;
typedef int64_t GLint64;
typedef uint64_t GLuint64;
typedef struct __GLsync *GLsync;
typedef ptrdiff_t GLintptr, GLsizeiptr, GLintptrARB, GLsizeiptrARB;
typedef float GLfloat, GLclampf;
typedef double GLdouble, GLclampd;
typedef void (APIENTRYP GLDEBUGPROC)(GLenum, GLenum, GLuint, GLenum, GLsizei, const GLchar *, const void *);
typedef GLDEBUGPROC GLDEBUGPROCARB;
#define GL_APICALL GLAPI
#define GL_API GLAPI
#define GL_APIENTRY GLAPIENTRY
#define GL_APIENTRYP GLAPIENTRY *
typedef int32_t GLfixed, GLclampx;
typedef GLDEBUGPROC GLDEBUGPROCKHR;

#define GL_EXT_blend_minmax 1
#define GL_EXT_discard_framebuffer 1
#define GL_EXT_read_format_bgra 1
#define GL_EXT_texture_filter_anisotropic 1
#define GL_EXT_texture_format_BGRA8888 1
#define GL_KHR_debug 1
#define GL_OES_blend_equation_separate 1
#define GL_OES_blend_func_separate 1
#define GL_OES_blend_subtract 1
#define GL_OES_compressed_ETC1_RGB8_texture 1
#define GL_OES_compressed_paletted_texture 1
#define GL_OES_depth24 1
#define GL_OES_draw_texture 1
#define GL_OES_element_index_uint 1
#define GL_OES_fixed_point 1
#define GL_OES_framebuffer_object 1
#define GL_OES_mapbuffer 1
#define GL_OES_packed_depth_stencil 1
#define GL_OES_point_size_array 1
#define GL_OES_point_sprite 1
#define GL_OES_query_matrix 1
#define GL_OES_read_format 1
#define GL_OES_rgb8_rgba8 1
#define GL_OES_stencil8 1
#define GL_OES_surfaceless_context 1
#define GL_OES_texture_cube_map 1
#define GL_OES_texture_env_crossbar 1
#define GL_OES_texture_npot 1
#define GL_OES_vertex_array_object 1
#define GL_VERSION_ES_CM_1_0 1
#define GL_VERSION_ES_CL_1_0 0x0001
#define GL_VERSION_ES_CM_1_1 0x0001
#define GL_VERSION_ES_CL_1_1 0x0001
#define GL_DEPTH_BUFFER_BIT 0x0100
#define GL_STENCIL_BUFFER_BIT 0x0400
#define GL_COLOR_BUFFER_BIT 0x4000
#define GL_FALSE 0x0000
#define GL_TRUE 0x0001
#define GL_POINTS 0x0000
#define GL_LINES 0x0001
#define GL_LINE_LOOP 0x0002
#define GL_LINE_STRIP 0x0003
#define GL_TRIANGLES 0x0004
#define GL_TRIANGLE_STRIP 0x0005
#define GL_TRIANGLE_FAN 0x0006
#define GL_NEVER 0x0200
#define GL_LESS 0x0201
#define GL_EQUAL 0x0202
#define GL_LEQUAL 0x0203
#define GL_GREATER 0x0204
#define GL_NOTEQUAL 0x0205
#define GL_GEQUAL 0x0206
#define GL_ALWAYS 0x0207
#define GL_ZERO 0x0000
#define GL_ONE 0x0001
#define GL_SRC_COLOR 0x0300
#define GL_ONE_MINUS_SRC_COLOR 0x0301
#define GL_SRC_ALPHA 0x0302
#define GL_ONE_MINUS_SRC_ALPHA 0x0303
#define GL_DST_ALPHA 0x0304
#define GL_ONE_MINUS_DST_ALPHA 0x0305
#define GL_DST_COLOR 0x0306
#define GL_ONE_MINUS_DST_COLOR 0x0307
#define GL_SRC_ALPHA_SATURATE 0x0308
#define GL_CLIP_PLANE0 0x3000
#define GL_CLIP_PLANE1 0x3001
#define GL_CLIP_PLANE2 0x3002
#define GL_CLIP_PLANE3 0x3003
#define GL_CLIP_PLANE4 0x3004
#define GL_CLIP_PLANE5 0x3005
#define GL_FRONT 0x0404
#define GL_BACK 0x0405
#define GL_FRONT_AND_BACK 0x0408
#define GL_FOG 0x0B60
#define GL_LIGHTING 0x0B50
#define GL_TEXTURE_2D 0x0DE1
#define GL_CULL_FACE 0x0B44
#define GL_ALPHA_TEST 0x0BC0
#define GL_BLEND 0x0BE2
#define GL_COLOR_LOGIC_OP 0x0BF2
#define GL_DITHER 0x0BD0
#define GL_STENCIL_TEST 0x0B90
#define GL_DEPTH_TEST 0x0B71
#define GL_POINT_SMOOTH 0x0B10
#define GL_LINE_SMOOTH 0x0B20
#define GL_SCISSOR_TEST 0x0C11
#define GL_COLOR_MATERIAL 0x0B57
#define GL_NORMALIZE 0x0BA1
#define GL_RESCALE_NORMAL 0x803A
#define GL_VERTEX_ARRAY 0x8074
#define GL_NORMAL_ARRAY 0x8075
#define GL_COLOR_ARRAY 0x8076
#define GL_TEXTURE_COORD_ARRAY 0x8078
#define GL_MULTISAMPLE 0x809D
#define GL_SAMPLE_ALPHA_TO_COVERAGE 0x809E
#define GL_SAMPLE_ALPHA_TO_ONE 0x809F
#define GL_SAMPLE_COVERAGE 0x80A0
#define GL_NO_ERROR 0x0000
#define GL_INVALID_ENUM 0x0500
#define GL_INVALID_VALUE 0x0501
#define GL_INVALID_OPERATION 0x0502
#define GL_STACK_OVERFLOW 0x0503
#define GL_STACK_UNDERFLOW 0x0504
#define GL_OUT_OF_MEMORY 0x0505
#define GL_EXP 0x0800
#define GL_EXP2 0x0801
#define GL_FOG_DENSITY 0x0B62
#define GL_FOG_START 0x0B63
#define GL_FOG_END 0x0B64
#define GL_FOG_MODE 0x0B65
#define GL_FOG_COLOR 0x0B66
#define GL_CW 0x0900
#define GL_CCW 0x0901
#define GL_CURRENT_COLOR 0x0B00
#define GL_CURRENT_NORMAL 0x0B02
#define GL_CURRENT_TEXTURE_COORDS 0x0B03
#define GL_POINT_SIZE 0x0B11
#define GL_POINT_SIZE_MIN 0x8126
#define GL_POINT_SIZE_MAX 0x8127
#define GL_POINT_FADE_THRESHOLD_SIZE 0x8128
#define GL_POINT_DISTANCE_ATTENUATION 0x8129
#define GL_SMOOTH_POINT_SIZE_RANGE 0x0B12
#define GL_LINE_WIDTH 0x0B21
#define GL_SMOOTH_LINE_WIDTH_RANGE 0x0B22
#define GL_ALIASED_POINT_SIZE_RANGE 0x846D
#define GL_ALIASED_LINE_WIDTH_RANGE 0x846E
#define GL_CULL_FACE_MODE 0x0B45
#define GL_FRONT_FACE 0x0B46
#define GL_SHADE_MODEL 0x0B54
#define GL_DEPTH_RANGE 0x0B70
#define GL_DEPTH_WRITEMASK 0x0B72
#define GL_DEPTH_CLEAR_VALUE 0x0B73
#define GL_DEPTH_FUNC 0x0B74
#define GL_STENCIL_CLEAR_VALUE 0x0B91
#define GL_STENCIL_FUNC 0x0B92
#define GL_STENCIL_VALUE_MASK 0x0B93
#define GL_STENCIL_FAIL 0x0B94
#define GL_STENCIL_PASS_DEPTH_FAIL 0x0B95
#define GL_STENCIL_PASS_DEPTH_PASS 0x0B96
#define GL_STENCIL_REF 0x0B97
#define GL_STENCIL_WRITEMASK 0x0B98
#define GL_MATRIX_MODE 0x0BA0
#define GL_VIEWPORT 0x0BA2
#define GL_MODELVIEW_STACK_DEPTH 0x0BA3
#define GL_PROJECTION_STACK_DEPTH 0x0BA4
#define GL_TEXTURE_STACK_DEPTH 0x0BA5
#define GL_MODELVIEW_MATRIX 0x0BA6
#define GL_PROJECTION_MATRIX 0x0BA7
#define GL_TEXTURE_MATRIX 0x0BA8
#define GL_ALPHA_TEST_FUNC 0x0BC1
#define GL_ALPHA_TEST_REF 0x0BC2
#define GL_BLEND_DST 0x0BE0
#define GL_BLEND_SRC 0x0BE1
#define GL_LOGIC_OP_MODE 0x0BF0
#define GL_SCISSOR_BOX 0x0C10
#define GL_COLOR_CLEAR_VALUE 0x0C22
#define GL_COLOR_WRITEMASK 0x0C23
#define GL_MAX_LIGHTS 0x0D31
#define GL_MAX_CLIP_PLANES 0x0D32
#define GL_MAX_TEXTURE_SIZE 0x0D33
#define GL_MAX_MODELVIEW_STACK_DEPTH 0x0D36
#define GL_MAX_PROJECTION_STACK_DEPTH 0x0D38
#define GL_MAX_TEXTURE_STACK_DEPTH 0x0D39
#define GL_MAX_VIEWPORT_DIMS 0x0D3A
#define GL_MAX_TEXTURE_UNITS 0x84E2
#define GL_SUBPIXEL_BITS 0x0D50
#define GL_RED_BITS 0x0D52
#define GL_GREEN_BITS 0x0D53
#define GL_BLUE_BITS 0x0D54
#define GL_ALPHA_BITS 0x0D55
#define GL_DEPTH_BITS 0x0D56
#define GL_STENCIL_BITS 0x0D57
#define GL_POLYGON_OFFSET_UNITS 0x2A00
#define GL_POLYGON_OFFSET_FILL 0x8037
#define GL_POLYGON_OFFSET_FACTOR 0x8038
#define GL_TEXTURE_BINDING_2D 0x8069
#define GL_VERTEX_ARRAY_SIZE 0x807A
#define GL_VERTEX_ARRAY_TYPE 0x807B
#define GL_VERTEX_ARRAY_STRIDE 0x807C
#define GL_NORMAL_ARRAY_TYPE 0x807E
#define GL_NORMAL_ARRAY_STRIDE 0x807F
#define GL_COLOR_ARRAY_SIZE 0x8081
#define GL_COLOR_ARRAY_TYPE 0x8082
#define GL_COLOR_ARRAY_STRIDE 0x8083
#define GL_TEXTURE_COORD_ARRAY_SIZE 0x8088
#define GL_TEXTURE_COORD_ARRAY_TYPE 0x8089
#define GL_TEXTURE_COORD_ARRAY_STRIDE 0x808A
#define GL_VERTEX_ARRAY_POINTER 0x808E
#define GL_NORMAL_ARRAY_POINTER 0x808F
#define GL_COLOR_ARRAY_POINTER 0x8090
#define GL_TEXTURE_COORD_ARRAY_POINTER 0x8092
#define GL_SAMPLE_BUFFERS 0x80A8
#define GL_SAMPLES 0x80A9
#define GL_SAMPLE_COVERAGE_VALUE 0x80AA
#define GL_SAMPLE_COVERAGE_INVERT 0x80AB
#define GL_NUM_COMPRESSED_TEXTURE_FORMATS 0x86A2
#define GL_COMPRESSED_TEXTURE_FORMATS 0x86A3
#define GL_DONT_CARE 0x1100
#define GL_FASTEST 0x1101
#define GL_NICEST 0x1102
#define GL_PERSPECTIVE_CORRECTION_HINT 0x0C50
#define GL_POINT_SMOOTH_HINT 0x0C51
#define GL_LINE_SMOOTH_HINT 0x0C52
#define GL_FOG_HINT 0x0C54
#define GL_GENERATE_MIPMAP_HINT 0x8192
#define GL_LIGHT_MODEL_AMBIENT 0x0B53
#define GL_LIGHT_MODEL_TWO_SIDE 0x0B52
#define GL_AMBIENT 0x1200
#define GL_DIFFUSE 0x1201
#define GL_SPECULAR 0x1202
#define GL_POSITION 0x1203
#define GL_SPOT_DIRECTION 0x1204
#define GL_SPOT_EXPONENT 0x1205
#define GL_SPOT_CUTOFF 0x1206
#define GL_CONSTANT_ATTENUATION 0x1207
#define GL_LINEAR_ATTENUATION 0x1208
#define GL_QUADRATIC_ATTENUATION 0x1209
#define GL_BYTE 0x1400
#define GL_UNSIGNED_BYTE 0x1401
#define GL_SHORT 0x1402
#define GL_UNSIGNED_SHORT 0x1403
#define GL_FLOAT 0x1406
#define GL_FIXED 0x140C
#define GL_CLEAR 0x1500
#define GL_AND 0x1501
#define GL_AND_REVERSE 0x1502
#define GL_COPY 0x1503
#define GL_AND_INVERTED 0x1504
#define GL_NOOP 0x1505
#define GL_XOR 0x1506
#define GL_OR 0x1507
#define GL_NOR 0x1508
#define GL_EQUIV 0x1509
#define GL_INVERT 0x150A
#define GL_OR_REVERSE 0x150B
#define GL_COPY_INVERTED 0x150C
#define GL_OR_INVERTED 0x150D
#define GL_NAND 0x150E
#define GL_SET 0x150F
#define GL_EMISSION 0x1600
#define GL_SHININESS 0x1601
#define GL_AMBIENT_AND_DIFFUSE 0x1602
#define GL_MODELVIEW 0x1700
#define GL_PROJECTION 0x1701
#define GL_TEXTURE 0x1702
#define GL_ALPHA 0x1906
#define GL_RGB 0x1907
#define GL_RGBA 0x1908
#define GL_LUMINANCE 0x1909
#define GL_LUMINANCE_ALPHA 0x190A
#define GL_UNPACK_ALIGNMENT 0x0CF5
#define GL_PACK_ALIGNMENT 0x0D05
#define GL_UNSIGNED_SHORT_4_4_4_4 0x8033
#define GL_UNSIGNED_SHORT_5_5_5_1 0x8034
#define GL_UNSIGNED_SHORT_5_6_5 0x8363
#define GL_FLAT 0x1D00
#define GL_SMOOTH 0x1D01
#define GL_KEEP 0x1E00
#define GL_REPLACE 0x1E01
#define GL_INCR 0x1E02
#define GL_DECR 0x1E03
#define GL_VENDOR 0x1F00
#define GL_RENDERER 0x1F01
#define GL_VERSION 0x1F02
#define GL_EXTENSIONS 0x1F03
#define GL_MODULATE 0x2100
#define GL_DECAL 0x2101
#define GL_ADD 0x0104
#define GL_TEXTURE_ENV_MODE 0x2200
#define GL_TEXTURE_ENV_COLOR 0x2201
#define GL_TEXTURE_ENV 0x2300
#define GL_NEAREST 0x2600
#define GL_LINEAR 0x2601
#define GL_NEAREST_MIPMAP_NEAREST 0x2700
#define GL_LINEAR_MIPMAP_NEAREST 0x2701
#define GL_NEAREST_MIPMAP_LINEAR 0x2702
#define GL_LINEAR_MIPMAP_LINEAR 0x2703
#define GL_TEXTURE_MAG_FILTER 0x2800
#define GL_TEXTURE_MIN_FILTER 0x2801
#define GL_TEXTURE_WRAP_S 0x2802
#define GL_TEXTURE_WRAP_T 0x2803
#define GL_GENERATE_MIPMAP 0x8191
#define GL_TEXTURE0 0x84C0
#define GL_TEXTURE1 0x84C1
#define GL_TEXTURE2 0x84C2
#define GL_TEXTURE3 0x84C3
#define GL_TEXTURE4 0x84C4
#define GL_TEXTURE5 0x84C5
#define GL_TEXTURE6 0x84C6
#define GL_TEXTURE7 0x84C7
#define GL_TEXTURE8 0x84C8
#define GL_TEXTURE9 0x84C9
#define GL_TEXTURE10 0x84CA
#define GL_TEXTURE11 0x84CB
#define GL_TEXTURE12 0x84CC
#define GL_TEXTURE13 0x84CD
#define GL_TEXTURE14 0x84CE
#define GL_TEXTURE15 0x84CF
#define GL_TEXTURE16 0x84D0
#define GL_TEXTURE17 0x84D1
#define GL_TEXTURE18 0x84D2
#define GL_TEXTURE19 0x84D3
#define GL_TEXTURE20 0x84D4
#define GL_TEXTURE21 0x84D5
#define GL_TEXTURE22 0x84D6
#define GL_TEXTURE23 0x84D7
#define GL_TEXTURE24 0x84D8
#define GL_TEXTURE25 0x84D9
#define GL_TEXTURE26 0x84DA
#define GL_TEXTURE27 0x84DB
#define GL_TEXTURE28 0x84DC
#define GL_TEXTURE29 0x84DD
#define GL_TEXTURE30 0x84DE
#define GL_TEXTURE31 0x84DF
#define GL_ACTIVE_TEXTURE 0x84E0
#define GL_CLIENT_ACTIVE_TEXTURE 0x84E1
#define GL_REPEAT 0x2901
#define GL_CLAMP_TO_EDGE 0x812F
#define GL_LIGHT0 0x4000
#define GL_LIGHT1 0x4001
#define GL_LIGHT2 0x4002
#define GL_LIGHT3 0x4003
#define GL_LIGHT4 0x4004
#define GL_LIGHT5 0x4005
#define GL_LIGHT6 0x4006
#define GL_LIGHT7 0x4007
#define GL_ARRAY_BUFFER 0x8892
#define GL_ELEMENT_ARRAY_BUFFER 0x8893
#define GL_ARRAY_BUFFER_BINDING 0x8894
#define GL_ELEMENT_ARRAY_BUFFER_BINDING 0x8895
#define GL_VERTEX_ARRAY_BUFFER_BINDING 0x8896
#define GL_NORMAL_ARRAY_BUFFER_BINDING 0x8897
#define GL_COLOR_ARRAY_BUFFER_BINDING 0x8898
#define GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING 0x889A
#define GL_STATIC_DRAW 0x88E4
#define GL_DYNAMIC_DRAW 0x88E8
#define GL_BUFFER_SIZE 0x8764
#define GL_BUFFER_USAGE 0x8765
#define GL_SUBTRACT 0x84E7
#define GL_COMBINE 0x8570
#define GL_COMBINE_RGB 0x8571
#define GL_COMBINE_ALPHA 0x8572
#define GL_RGB_SCALE 0x8573
#define GL_ADD_SIGNED 0x8574
#define GL_INTERPOLATE 0x8575
#define GL_CONSTANT 0x8576
#define GL_PRIMARY_COLOR 0x8577
#define GL_PREVIOUS 0x8578
#define GL_OPERAND0_RGB 0x8590
#define GL_OPERAND1_RGB 0x8591
#define GL_OPERAND2_RGB 0x8592
#define GL_OPERAND0_ALPHA 0x8598
#define GL_OPERAND1_ALPHA 0x8599
#define GL_OPERAND2_ALPHA 0x859A
#define GL_ALPHA_SCALE 0x0D1C
#define GL_SRC0_RGB 0x8580
#define GL_SRC1_RGB 0x8581
#define GL_SRC2_RGB 0x8582
#define GL_SRC0_ALPHA 0x8588
#define GL_SRC1_ALPHA 0x8589
#define GL_SRC2_ALPHA 0x858A
#define GL_DOT3_RGB 0x86AE
#define GL_DOT3_RGBA 0x86AF
#define GL_MIN_EXT 0x8007
#define GL_MAX_EXT 0x8008
#define GL_TEXTURE_MAX_ANISOTROPY_EXT 0x84FE
#define GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT 0x84FF
#define GL_DEBUG_OUTPUT_SYNCHRONOUS_KHR 0x8242
#define GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH_KHR 0x8243
#define GL_DEBUG_CALLBACK_FUNCTION_KHR 0x8244
#define GL_DEBUG_CALLBACK_USER_PARAM_KHR 0x8245
#define GL_DEBUG_SOURCE_API_KHR 0x8246
#define GL_DEBUG_SOURCE_WINDOW_SYSTEM_KHR 0x8247
#define GL_DEBUG_SOURCE_SHADER_COMPILER_KHR 0x8248
#define GL_DEBUG_SOURCE_THIRD_PARTY_KHR 0x8249
#define GL_DEBUG_SOURCE_APPLICATION_KHR 0x824A
#define GL_DEBUG_SOURCE_OTHER_KHR 0x824B
#define GL_DEBUG_TYPE_ERROR_KHR 0x824C
#define GL_DEBUG_TYPE_DEPRECATED_BEHAVIOR_KHR 0x824D
#define GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR_KHR 0x824E
#define GL_DEBUG_TYPE_PORTABILITY_KHR 0x824F
#define GL_DEBUG_TYPE_PERFORMANCE_KHR 0x8250
#define GL_DEBUG_TYPE_OTHER_KHR 0x8251
#define GL_DEBUG_TYPE_MARKER_KHR 0x8268
#define GL_DEBUG_TYPE_PUSH_GROUP_KHR 0x8269
#define GL_DEBUG_TYPE_POP_GROUP_KHR 0x826A
#define GL_DEBUG_SEVERITY_NOTIFICATION_KHR 0x826B
#define GL_MAX_DEBUG_GROUP_STACK_DEPTH_KHR 0x826C
#define GL_DEBUG_GROUP_STACK_DEPTH_KHR 0x826D
#define GL_BUFFER_KHR 0x82E0
#define GL_SHADER_KHR 0x82E1
#define GL_PROGRAM_KHR 0x82E2
#define GL_VERTEX_ARRAY_KHR 0x8074
#define GL_QUERY_KHR 0x82E3
#define GL_PROGRAM_PIPELINE_KHR 0x82E4
#define GL_SAMPLER_KHR 0x82E6
#define GL_MAX_LABEL_LENGTH_KHR 0x82E8
#define GL_MAX_DEBUG_MESSAGE_LENGTH_KHR 0x9143
#define GL_MAX_DEBUG_LOGGED_MESSAGES_KHR 0x9144
#define GL_DEBUG_LOGGED_MESSAGES_KHR 0x9145
#define GL_DEBUG_SEVERITY_HIGH_KHR 0x9146
#define GL_DEBUG_SEVERITY_MEDIUM_KHR 0x9147
#define GL_DEBUG_SEVERITY_LOW_KHR 0x9148
#define GL_DEBUG_OUTPUT_KHR 0x92E0
#define GL_CONTEXT_FLAG_DEBUG_BIT_KHR 0x0002
#define GL_STACK_OVERFLOW_KHR 0x0503
#define GL_STACK_UNDERFLOW_KHR 0x0504
#define GL_COLOR_EXT 0x1800
#define GL_DEPTH_EXT 0x1801
#define GL_STENCIL_EXT 0x1802
#define GL_BGRA_EXT 0x80E1
#define GL_UNSIGNED_SHORT_4_4_4_4_REV_EXT 0x8365
#define GL_UNSIGNED_SHORT_1_5_5_5_REV_EXT 0x8366
#define GL_BLEND_EQUATION_RGB_OES 0x8009
#define GL_BLEND_EQUATION_ALPHA_OES 0x883D
#define GL_BLEND_DST_RGB_OES 0x80C8
#define GL_BLEND_SRC_RGB_OES 0x80C9
#define GL_BLEND_DST_ALPHA_OES 0x80CA
#define GL_BLEND_SRC_ALPHA_OES 0x80CB
#define GL_BLEND_EQUATION_OES 0x8009
#define GL_FUNC_ADD_OES 0x8006
#define GL_FUNC_SUBTRACT_OES 0x800A
#define GL_FUNC_REVERSE_SUBTRACT_OES 0x800B
#define GL_ETC1_RGB8_OES 0x8D64
#define GL_PALETTE4_RGB8_OES 0x8B90
#define GL_PALETTE4_RGBA8_OES 0x8B91
#define GL_PALETTE4_R5_G6_B5_OES 0x8B92
#define GL_PALETTE4_RGBA4_OES 0x8B93
#define GL_PALETTE4_RGB5_A1_OES 0x8B94
#define GL_PALETTE8_RGB8_OES 0x8B95
#define GL_PALETTE8_RGBA8_OES 0x8B96
#define GL_PALETTE8_R5_G6_B5_OES 0x8B97
#define GL_PALETTE8_RGBA4_OES 0x8B98
#define GL_PALETTE8_RGB5_A1_OES 0x8B99
#define GL_DEPTH_COMPONENT24_OES 0x81A6
#define GL_TEXTURE_CROP_RECT_OES 0x8B9D
#define GL_UNSIGNED_INT 0x1405
#define GL_FIXED_OES 0x140C
#define GL_NONE_OES 0x0000
#define GL_FRAMEBUFFER_OES 0x8D40
#define GL_RENDERBUFFER_OES 0x8D41
#define GL_RGBA4_OES 0x8056
#define GL_RGB5_A1_OES 0x8057
#define GL_RGB565_OES 0x8D62
#define GL_DEPTH_COMPONENT16_OES 0x81A5
#define GL_RENDERBUFFER_WIDTH_OES 0x8D42
#define GL_RENDERBUFFER_HEIGHT_OES 0x8D43
#define GL_RENDERBUFFER_INTERNAL_FORMAT_OES 0x8D44
#define GL_RENDERBUFFER_RED_SIZE_OES 0x8D50
#define GL_RENDERBUFFER_GREEN_SIZE_OES 0x8D51
#define GL_RENDERBUFFER_BLUE_SIZE_OES 0x8D52
#define GL_RENDERBUFFER_ALPHA_SIZE_OES 0x8D53
#define GL_RENDERBUFFER_DEPTH_SIZE_OES 0x8D54
#define GL_RENDERBUFFER_STENCIL_SIZE_OES 0x8D55
#define GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES 0x8CD0
#define GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME_OES 0x8CD1
#define GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL_OES 0x8CD2
#define GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE_OES 0x8CD3
#define GL_COLOR_ATTACHMENT0_OES 0x8CE0
#define GL_DEPTH_ATTACHMENT_OES 0x8D00
#define GL_STENCIL_ATTACHMENT_OES 0x8D20
#define GL_FRAMEBUFFER_COMPLETE_OES 0x8CD5
#define GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT_OES 0x8CD6
#define GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT_OES 0x8CD7
#define GL_FRAMEBUFFER_INCOMPLETE_DIMENSIONS_OES 0x8CD9
#define GL_FRAMEBUFFER_INCOMPLETE_FORMATS_OES 0x8CDA
#define GL_FRAMEBUFFER_UNSUPPORTED_OES 0x8CDD
#define GL_FRAMEBUFFER_BINDING_OES 0x8CA6
#define GL_RENDERBUFFER_BINDING_OES 0x8CA7
#define GL_MAX_RENDERBUFFER_SIZE_OES 0x84E8
#define GL_INVALID_FRAMEBUFFER_OPERATION_OES 0x0506
#define GL_WRITE_ONLY_OES 0x88B9
#define GL_BUFFER_ACCESS_OES 0x88BB
#define GL_BUFFER_MAPPED_OES 0x88BC
#define GL_BUFFER_MAP_POINTER_OES 0x88BD
#define GL_DEPTH_STENCIL_OES 0x84F9
#define GL_UNSIGNED_INT_24_8_OES 0x84FA
#define GL_DEPTH24_STENCIL8_OES 0x88F0
#define GL_POINT_SIZE_ARRAY_OES 0x8B9C
#define GL_POINT_SIZE_ARRAY_TYPE_OES 0x898A
#define GL_POINT_SIZE_ARRAY_STRIDE_OES 0x898B
#define GL_POINT_SIZE_ARRAY_POINTER_OES 0x898C
#define GL_POINT_SIZE_ARRAY_BUFFER_BINDING_OES 0x8B9F
#define GL_POINT_SPRITE_OES 0x8861
#define GL_COORD_REPLACE_OES 0x8862
#define GL_IMPLEMENTATION_COLOR_READ_TYPE_OES 0x8B9A
#define GL_IMPLEMENTATION_COLOR_READ_FORMAT_OES 0x8B9B
#define GL_RGB8_OES 0x8051
#define GL_RGBA8_OES 0x8058
#define GL_STENCIL_INDEX8_OES 0x8D48
#define GL_FRAMEBUFFER_UNDEFINED_OES 0x8219
#define GL_NORMAL_MAP_OES 0x8511
#define GL_REFLECTION_MAP_OES 0x8512
#define GL_TEXTURE_CUBE_MAP_OES 0x8513
#define GL_TEXTURE_BINDING_CUBE_MAP_OES 0x8514
#define GL_TEXTURE_CUBE_MAP_POSITIVE_X_OES 0x8515
#define GL_TEXTURE_CUBE_MAP_NEGATIVE_X_OES 0x8516
#define GL_TEXTURE_CUBE_MAP_POSITIVE_Y_OES 0x8517
#define GL_TEXTURE_CUBE_MAP_NEGATIVE_Y_OES 0x8518
#define GL_TEXTURE_CUBE_MAP_POSITIVE_Z_OES 0x8519
#define GL_TEXTURE_CUBE_MAP_NEGATIVE_Z_OES 0x851A
#define GL_MAX_CUBE_MAP_TEXTURE_SIZE_OES 0x851C
#define GL_TEXTURE_GEN_MODE_OES 0x2500
#define GL_TEXTURE_GEN_STR_OES 0x8D60
#define GL_VERTEX_ARRAY_BINDING_OES 0x85B5
#define GL_CLIP_PLANE6 0x3006
#define GL_CLIP_PLANE7 0x3007

#ifdef __cplusplus
extern "C" {
#endif

GLAPI void GLAPIENTRY glActiveTexture(GLenum);
GLAPI void GLAPIENTRY glAlphaFunc(GLenum, GLfloat);
GLAPI void GLAPIENTRY glAlphaFuncx(GLenum, GLfixed);
GLAPI void GLAPIENTRY glBindBuffer(GLenum, GLuint);
GLAPI void GLAPIENTRY glBindTexture(GLenum, GLuint);
GLAPI void GLAPIENTRY glBlendFunc(GLenum, GLenum);
GLAPI void GLAPIENTRY glBufferData(GLenum, GLsizeiptr, const void *, GLenum);
GLAPI void GLAPIENTRY glBufferSubData(GLenum, GLintptr, GLsizeiptr, const void *);
GLAPI void GLAPIENTRY glClear(GLbitfield);
GLAPI void GLAPIENTRY glClearColor(GLfloat, GLfloat, GLfloat, GLfloat);
GLAPI void GLAPIENTRY glClearColorx(GLfixed, GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glClearDepthf(GLfloat);
GLAPI void GLAPIENTRY glClearDepthx(GLfixed);
GLAPI void GLAPIENTRY glClearStencil(GLint);
GLAPI void GLAPIENTRY glClientActiveTexture(GLenum);
GLAPI void GLAPIENTRY glClipPlanef(GLenum, const GLfloat *);
GLAPI void GLAPIENTRY glClipPlanex(GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glColor4f(GLfloat, GLfloat, GLfloat, GLfloat);
GLAPI void GLAPIENTRY glColor4ub(GLubyte, GLubyte, GLubyte, GLubyte);
GLAPI void GLAPIENTRY glColor4x(GLfixed, GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glColorMask(GLboolean, GLboolean, GLboolean, GLboolean);
GLAPI void GLAPIENTRY glColorPointer(GLint, GLenum, GLsizei, const void *);
GLAPI void GLAPIENTRY glCompressedTexImage2D(GLenum, GLint, GLenum, GLsizei, GLsizei, GLint, GLsizei, const void *);
GLAPI void GLAPIENTRY glCompressedTexSubImage2D(GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLsizei, const void *);
GLAPI void GLAPIENTRY glCopyTexImage2D(GLenum, GLint, GLenum, GLint, GLint, GLsizei, GLsizei, GLint);
GLAPI void GLAPIENTRY glCopyTexSubImage2D(GLenum, GLint, GLint, GLint, GLint, GLint, GLsizei, GLsizei);
GLAPI void GLAPIENTRY glCullFace(GLenum);
GLAPI void GLAPIENTRY glDeleteBuffers(GLsizei, const GLuint *);
GLAPI void GLAPIENTRY glDeleteTextures(GLsizei, const GLuint *);
GLAPI void GLAPIENTRY glDepthFunc(GLenum);
GLAPI void GLAPIENTRY glDepthMask(GLboolean);
GLAPI void GLAPIENTRY glDepthRangef(GLfloat, GLfloat);
GLAPI void GLAPIENTRY glDepthRangex(GLfixed, GLfixed);
GLAPI void GLAPIENTRY glDisable(GLenum);
GLAPI void GLAPIENTRY glDisableClientState(GLenum);
GLAPI void GLAPIENTRY glDrawArrays(GLenum, GLint, GLsizei);
GLAPI void GLAPIENTRY glDrawElements(GLenum, GLsizei, GLenum, const void *);
GLAPI void GLAPIENTRY glEnable(GLenum);
GLAPI void GLAPIENTRY glEnableClientState(GLenum);
GLAPI void GLAPIENTRY glFinish(void);
GLAPI void GLAPIENTRY glFlush(void);
GLAPI void GLAPIENTRY glFogf(GLenum, GLfloat);
GLAPI void GLAPIENTRY glFogfv(GLenum, const GLfloat *);
GLAPI void GLAPIENTRY glFogx(GLenum, GLfixed);
GLAPI void GLAPIENTRY glFogxv(GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glFrontFace(GLenum);
GLAPI void GLAPIENTRY glFrustumf(GLfloat, GLfloat, GLfloat, GLfloat, GLfloat, GLfloat);
GLAPI void GLAPIENTRY glFrustumx(GLfixed, GLfixed, GLfixed, GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glGenBuffers(GLsizei, GLuint *);
GLAPI void GLAPIENTRY glGenTextures(GLsizei, GLuint *);
GLAPI void GLAPIENTRY glGetBooleanv(GLenum, GLboolean *);
GLAPI void GLAPIENTRY glGetBufferParameteriv(GLenum, GLenum, GLint *);
GLAPI void GLAPIENTRY glGetClipPlanef(GLenum, GLfloat *);
GLAPI void GLAPIENTRY glGetClipPlanex(GLenum, GLfixed *);
GLAPI GLenum GLAPIENTRY glGetError(void);
GLAPI void GLAPIENTRY glGetFixedv(GLenum, GLfixed *);
GLAPI void GLAPIENTRY glGetFloatv(GLenum, GLfloat *);
GLAPI void GLAPIENTRY glGetIntegerv(GLenum, GLint *);
GLAPI void GLAPIENTRY glGetLightfv(GLenum, GLenum, GLfloat *);
GLAPI void GLAPIENTRY glGetLightxv(GLenum, GLenum, GLfixed *);
GLAPI void GLAPIENTRY glGetMaterialfv(GLenum, GLenum, GLfloat *);
GLAPI void GLAPIENTRY glGetMaterialxv(GLenum, GLenum, GLfixed *);
GLAPI void GLAPIENTRY glGetPointerv(GLenum, void **);
GLAPI const GLubyte * GLAPIENTRY glGetString(GLenum);
GLAPI void GLAPIENTRY glGetTexEnvfv(GLenum, GLenum, GLfloat *);
GLAPI void GLAPIENTRY glGetTexEnviv(GLenum, GLenum, GLint *);
GLAPI void GLAPIENTRY glGetTexEnvxv(GLenum, GLenum, GLfixed *);
GLAPI void GLAPIENTRY glGetTexParameterfv(GLenum, GLenum, GLfloat *);
GLAPI void GLAPIENTRY glGetTexParameteriv(GLenum, GLenum, GLint *);
GLAPI void GLAPIENTRY glGetTexParameterxv(GLenum, GLenum, GLfixed *);
GLAPI void GLAPIENTRY glHint(GLenum, GLenum);
GLAPI GLboolean GLAPIENTRY glIsBuffer(GLuint);
GLAPI GLboolean GLAPIENTRY glIsEnabled(GLenum);
GLAPI GLboolean GLAPIENTRY glIsTexture(GLuint);
GLAPI void GLAPIENTRY glLightModelf(GLenum, GLfloat);
GLAPI void GLAPIENTRY glLightModelfv(GLenum, const GLfloat *);
GLAPI void GLAPIENTRY glLightModelx(GLenum, GLfixed);
GLAPI void GLAPIENTRY glLightModelxv(GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glLightf(GLenum, GLenum, GLfloat);
GLAPI void GLAPIENTRY glLightfv(GLenum, GLenum, const GLfloat *);
GLAPI void GLAPIENTRY glLightx(GLenum, GLenum, GLfixed);
GLAPI void GLAPIENTRY glLightxv(GLenum, GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glLineWidth(GLfloat);
GLAPI void GLAPIENTRY glLineWidthx(GLfixed);
GLAPI void GLAPIENTRY glLoadIdentity(void);
GLAPI void GLAPIENTRY glLoadMatrixf(const GLfloat *);
GLAPI void GLAPIENTRY glLoadMatrixx(const GLfixed *);
GLAPI void GLAPIENTRY glLogicOp(GLenum);
GLAPI void GLAPIENTRY glMaterialf(GLenum, GLenum, GLfloat);
GLAPI void GLAPIENTRY glMaterialfv(GLenum, GLenum, const GLfloat *);
GLAPI void GLAPIENTRY glMaterialx(GLenum, GLenum, GLfixed);
GLAPI void GLAPIENTRY glMaterialxv(GLenum, GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glMatrixMode(GLenum);
GLAPI void GLAPIENTRY glMultMatrixf(const GLfloat *);
GLAPI void GLAPIENTRY glMultMatrixx(const GLfixed *);
GLAPI void GLAPIENTRY glMultiTexCoord4f(GLenum, GLfloat, GLfloat, GLfloat, GLfloat);
GLAPI void GLAPIENTRY glMultiTexCoord4x(GLenum, GLfixed, GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glNormal3f(GLfloat, GLfloat, GLfloat);
GLAPI void GLAPIENTRY glNormal3x(GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glNormalPointer(GLenum, GLsizei, const void *);
GLAPI void GLAPIENTRY glOrthof(GLfloat, GLfloat, GLfloat, GLfloat, GLfloat, GLfloat);
GLAPI void GLAPIENTRY glOrthox(GLfixed, GLfixed, GLfixed, GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glPixelStorei(GLenum, GLint);
GLAPI void GLAPIENTRY glPointParameterf(GLenum, GLfloat);
GLAPI void GLAPIENTRY glPointParameterfv(GLenum, const GLfloat *);
GLAPI void GLAPIENTRY glPointParameterx(GLenum, GLfixed);
GLAPI void GLAPIENTRY glPointParameterxv(GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glPointSize(GLfloat);
GLAPI void GLAPIENTRY glPointSizex(GLfixed);
GLAPI void GLAPIENTRY glPolygonOffset(GLfloat, GLfloat);
GLAPI void GLAPIENTRY glPolygonOffsetx(GLfixed, GLfixed);
GLAPI void GLAPIENTRY glPopMatrix(void);
GLAPI void GLAPIENTRY glPushMatrix(void);
GLAPI void GLAPIENTRY glReadPixels(GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *);
GLAPI void GLAPIENTRY glRotatef(GLfloat, GLfloat, GLfloat, GLfloat);
GLAPI void GLAPIENTRY glRotatex(GLfixed, GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glSampleCoverage(GLfloat, GLboolean);
GLAPI void GLAPIENTRY glSampleCoveragex(GLclampx, GLboolean);
GLAPI void GLAPIENTRY glScalef(GLfloat, GLfloat, GLfloat);
GLAPI void GLAPIENTRY glScalex(GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glScissor(GLint, GLint, GLsizei, GLsizei);
GLAPI void GLAPIENTRY glShadeModel(GLenum);
GLAPI void GLAPIENTRY glStencilFunc(GLenum, GLint, GLuint);
GLAPI void GLAPIENTRY glStencilMask(GLuint);
GLAPI void GLAPIENTRY glStencilOp(GLenum, GLenum, GLenum);
GLAPI void GLAPIENTRY glTexCoordPointer(GLint, GLenum, GLsizei, const void *);
GLAPI void GLAPIENTRY glTexEnvf(GLenum, GLenum, GLfloat);
GLAPI void GLAPIENTRY glTexEnvfv(GLenum, GLenum, const GLfloat *);
GLAPI void GLAPIENTRY glTexEnvi(GLenum, GLenum, GLint);
GLAPI void GLAPIENTRY glTexEnviv(GLenum, GLenum, const GLint *);
GLAPI void GLAPIENTRY glTexEnvx(GLenum, GLenum, GLfixed);
GLAPI void GLAPIENTRY glTexEnvxv(GLenum, GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glTexImage2D(GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, const void *);
GLAPI void GLAPIENTRY glTexParameterf(GLenum, GLenum, GLfloat);
GLAPI void GLAPIENTRY glTexParameterfv(GLenum, GLenum, const GLfloat *);
GLAPI void GLAPIENTRY glTexParameteri(GLenum, GLenum, GLint);
GLAPI void GLAPIENTRY glTexParameteriv(GLenum, GLenum, const GLint *);
GLAPI void GLAPIENTRY glTexParameterx(GLenum, GLenum, GLfixed);
GLAPI void GLAPIENTRY glTexParameterxv(GLenum, GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glTexSubImage2D(GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, const void *);
GLAPI void GLAPIENTRY glTranslatef(GLfloat, GLfloat, GLfloat);
GLAPI void GLAPIENTRY glTranslatex(GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glVertexPointer(GLint, GLenum, GLsizei, const void *);
GLAPI void GLAPIENTRY glViewport(GLint, GLint, GLsizei, GLsizei);

#ifdef GL_GLEXT_PROTOTYPES
GLAPI void GLAPIENTRY glAlphaFuncxOES(GLenum, GLfixed);
GLAPI void GLAPIENTRY glBindFramebufferOES(GLenum, GLuint);
GLAPI void GLAPIENTRY glBindRenderbufferOES(GLenum, GLuint);
GLAPI void GLAPIENTRY glBindVertexArrayOES(GLuint);
GLAPI void GLAPIENTRY glBlendEquationOES(GLenum);
GLAPI void GLAPIENTRY glBlendEquationSeparateOES(GLenum, GLenum);
GLAPI void GLAPIENTRY glBlendFuncSeparateOES(GLenum, GLenum, GLenum, GLenum);
GLAPI GLenum GLAPIENTRY glCheckFramebufferStatusOES(GLenum);
GLAPI void GLAPIENTRY glClearColorxOES(GLfixed, GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glClearDepthxOES(GLfixed);
GLAPI void GLAPIENTRY glClipPlanexOES(GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glColor4xOES(GLfixed, GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glDebugMessageCallbackKHR(GLDEBUGPROCKHR, const void *);
GLAPI void GLAPIENTRY glDebugMessageControlKHR(GLenum, GLenum, GLenum, GLsizei, const GLuint *, GLboolean);
GLAPI void GLAPIENTRY glDebugMessageInsertKHR(GLenum, GLenum, GLuint, GLenum, GLsizei, const GLchar *);
GLAPI void GLAPIENTRY glDeleteFramebuffersOES(GLsizei, const GLuint *);
GLAPI void GLAPIENTRY glDeleteRenderbuffersOES(GLsizei, const GLuint *);
GLAPI void GLAPIENTRY glDeleteVertexArraysOES(GLsizei, const GLuint *);
GLAPI void GLAPIENTRY glDepthRangexOES(GLfixed, GLfixed);
GLAPI void GLAPIENTRY glDiscardFramebufferEXT(GLenum, GLsizei, const GLenum *);
GLAPI void GLAPIENTRY glDrawTexfOES(GLfloat, GLfloat, GLfloat, GLfloat, GLfloat);
GLAPI void GLAPIENTRY glDrawTexfvOES(const GLfloat *);
GLAPI void GLAPIENTRY glDrawTexiOES(GLint, GLint, GLint, GLint, GLint);
GLAPI void GLAPIENTRY glDrawTexivOES(const GLint *);
GLAPI void GLAPIENTRY glDrawTexsOES(GLshort, GLshort, GLshort, GLshort, GLshort);
GLAPI void GLAPIENTRY glDrawTexsvOES(const GLshort *);
GLAPI void GLAPIENTRY glDrawTexxOES(GLfixed, GLfixed, GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glDrawTexxvOES(const GLfixed *);
GLAPI void GLAPIENTRY glFogxOES(GLenum, GLfixed);
GLAPI void GLAPIENTRY glFogxvOES(GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glFramebufferRenderbufferOES(GLenum, GLenum, GLenum, GLuint);
GLAPI void GLAPIENTRY glFramebufferTexture2DOES(GLenum, GLenum, GLenum, GLuint, GLint);
GLAPI void GLAPIENTRY glFrustumxOES(GLfixed, GLfixed, GLfixed, GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glGenFramebuffersOES(GLsizei, GLuint *);
GLAPI void GLAPIENTRY glGenRenderbuffersOES(GLsizei, GLuint *);
GLAPI void GLAPIENTRY glGenVertexArraysOES(GLsizei, GLuint *);
GLAPI void GLAPIENTRY glGenerateMipmapOES(GLenum);
GLAPI void GLAPIENTRY glGetBufferPointervOES(GLenum, GLenum, void **);
GLAPI void GLAPIENTRY glGetClipPlanexOES(GLenum, GLfixed *);
GLAPI GLuint GLAPIENTRY glGetDebugMessageLogKHR(GLuint, GLsizei, GLenum *, GLenum *, GLuint *, GLenum *, GLsizei *, GLchar *);
GLAPI void GLAPIENTRY glGetFixedvOES(GLenum, GLfixed *);
GLAPI void GLAPIENTRY glGetFramebufferAttachmentParameterivOES(GLenum, GLenum, GLenum, GLint *);
GLAPI void GLAPIENTRY glGetLightxvOES(GLenum, GLenum, GLfixed *);
GLAPI void GLAPIENTRY glGetMaterialxvOES(GLenum, GLenum, GLfixed *);
GLAPI void GLAPIENTRY glGetObjectLabelKHR(GLenum, GLuint, GLsizei, GLsizei *, GLchar *);
GLAPI void GLAPIENTRY glGetObjectPtrLabelKHR(const void *, GLsizei, GLsizei *, GLchar *);
GLAPI void GLAPIENTRY glGetPointervKHR(GLenum, void **);
GLAPI void GLAPIENTRY glGetRenderbufferParameterivOES(GLenum, GLenum, GLint *);
GLAPI void GLAPIENTRY glGetTexEnvxvOES(GLenum, GLenum, GLfixed *);
GLAPI void GLAPIENTRY glGetTexGenfvOES(GLenum, GLenum, GLfloat *);
GLAPI void GLAPIENTRY glGetTexGenivOES(GLenum, GLenum, GLint *);
GLAPI void GLAPIENTRY glGetTexGenxvOES(GLenum, GLenum, GLfixed *);
GLAPI void GLAPIENTRY glGetTexParameterxvOES(GLenum, GLenum, GLfixed *);
GLAPI GLboolean GLAPIENTRY glIsFramebufferOES(GLuint);
GLAPI GLboolean GLAPIENTRY glIsRenderbufferOES(GLuint);
GLAPI GLboolean GLAPIENTRY glIsVertexArrayOES(GLuint);
GLAPI void GLAPIENTRY glLightModelxOES(GLenum, GLfixed);
GLAPI void GLAPIENTRY glLightModelxvOES(GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glLightxOES(GLenum, GLenum, GLfixed);
GLAPI void GLAPIENTRY glLightxvOES(GLenum, GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glLineWidthxOES(GLfixed);
GLAPI void GLAPIENTRY glLoadMatrixxOES(const GLfixed *);
GLAPI void * GLAPIENTRY glMapBufferOES(GLenum, GLenum);
GLAPI void GLAPIENTRY glMaterialxOES(GLenum, GLenum, GLfixed);
GLAPI void GLAPIENTRY glMaterialxvOES(GLenum, GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glMultMatrixxOES(const GLfixed *);
GLAPI void GLAPIENTRY glMultiTexCoord4xOES(GLenum, GLfixed, GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glNormal3xOES(GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glObjectLabelKHR(GLenum, GLuint, GLsizei, const GLchar *);
GLAPI void GLAPIENTRY glObjectPtrLabelKHR(const void *, GLsizei, const GLchar *);
GLAPI void GLAPIENTRY glOrthoxOES(GLfixed, GLfixed, GLfixed, GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glPointParameterxOES(GLenum, GLfixed);
GLAPI void GLAPIENTRY glPointParameterxvOES(GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glPointSizePointerOES(GLenum, GLsizei, const void *);
GLAPI void GLAPIENTRY glPointSizexOES(GLfixed);
GLAPI void GLAPIENTRY glPolygonOffsetxOES(GLfixed, GLfixed);
GLAPI void GLAPIENTRY glPopDebugGroupKHR(void);
GLAPI void GLAPIENTRY glPushDebugGroupKHR(GLenum, GLuint, GLsizei, const GLchar *);
GLAPI GLbitfield GLAPIENTRY glQueryMatrixxOES(GLfixed *, GLint *);
GLAPI void GLAPIENTRY glRenderbufferStorageOES(GLenum, GLenum, GLsizei, GLsizei);
GLAPI void GLAPIENTRY glRotatexOES(GLfixed, GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glSampleCoveragexOES(GLclampx, GLboolean);
GLAPI void GLAPIENTRY glScalexOES(GLfixed, GLfixed, GLfixed);
GLAPI void GLAPIENTRY glTexEnvxOES(GLenum, GLenum, GLfixed);
GLAPI void GLAPIENTRY glTexEnvxvOES(GLenum, GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glTexGenfOES(GLenum, GLenum, GLfloat);
GLAPI void GLAPIENTRY glTexGenfvOES(GLenum, GLenum, const GLfloat *);
GLAPI void GLAPIENTRY glTexGeniOES(GLenum, GLenum, GLint);
GLAPI void GLAPIENTRY glTexGenivOES(GLenum, GLenum, const GLint *);
GLAPI void GLAPIENTRY glTexGenxOES(GLenum, GLenum, GLfixed);
GLAPI void GLAPIENTRY glTexGenxvOES(GLenum, GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glTexParameterxOES(GLenum, GLenum, GLfixed);
GLAPI void GLAPIENTRY glTexParameterxvOES(GLenum, GLenum, const GLfixed *);
GLAPI void GLAPIENTRY glTranslatexOES(GLfixed, GLfixed, GLfixed);
GLAPI GLboolean GLAPIENTRY glUnmapBufferOES(GLenum);
#endif

typedef void (APIENTRYP PFNGLACTIVETEXTUREPROC)(GLenum);
typedef void (APIENTRYP PFNGLALPHAFUNCPROC)(GLenum, GLfloat);
typedef void (APIENTRYP PFNGLALPHAFUNCXPROC)(GLenum, GLfixed);
typedef void (APIENTRYP PFNGLALPHAFUNCXOESPROC)(GLenum, GLfixed);
typedef void (APIENTRYP PFNGLBINDBUFFERPROC)(GLenum, GLuint);
typedef void (APIENTRYP PFNGLBINDFRAMEBUFFEROESPROC)(GLenum, GLuint);
typedef void (APIENTRYP PFNGLBINDRENDERBUFFEROESPROC)(GLenum, GLuint);
typedef void (APIENTRYP PFNGLBINDTEXTUREPROC)(GLenum, GLuint);
typedef void (APIENTRYP PFNGLBINDVERTEXARRAYOESPROC)(GLuint);
typedef void (APIENTRYP PFNGLBLENDEQUATIONOESPROC)(GLenum);
typedef void (APIENTRYP PFNGLBLENDEQUATIONSEPARATEOESPROC)(GLenum, GLenum);
typedef void (APIENTRYP PFNGLBLENDFUNCPROC)(GLenum, GLenum);
typedef void (APIENTRYP PFNGLBLENDFUNCSEPARATEOESPROC)(GLenum, GLenum, GLenum, GLenum);
typedef void (APIENTRYP PFNGLBUFFERDATAPROC)(GLenum, GLsizeiptr, const void *, GLenum);
typedef void (APIENTRYP PFNGLBUFFERSUBDATAPROC)(GLenum, GLintptr, GLsizeiptr, const void *);
typedef GLenum (APIENTRYP PFNGLCHECKFRAMEBUFFERSTATUSOESPROC)(GLenum);
typedef void (APIENTRYP PFNGLCLEARPROC)(GLbitfield);
typedef void (APIENTRYP PFNGLCLEARCOLORPROC)(GLfloat, GLfloat, GLfloat, GLfloat);
typedef void (APIENTRYP PFNGLCLEARCOLORXPROC)(GLfixed, GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLCLEARCOLORXOESPROC)(GLfixed, GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLCLEARDEPTHFPROC)(GLfloat);
typedef void (APIENTRYP PFNGLCLEARDEPTHXPROC)(GLfixed);
typedef void (APIENTRYP PFNGLCLEARDEPTHXOESPROC)(GLfixed);
typedef void (APIENTRYP PFNGLCLEARSTENCILPROC)(GLint);
typedef void (APIENTRYP PFNGLCLIENTACTIVETEXTUREPROC)(GLenum);
typedef void (APIENTRYP PFNGLCLIPPLANEFPROC)(GLenum, const GLfloat *);
typedef void (APIENTRYP PFNGLCLIPPLANEXPROC)(GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLCLIPPLANEXOESPROC)(GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLCOLOR4FPROC)(GLfloat, GLfloat, GLfloat, GLfloat);
typedef void (APIENTRYP PFNGLCOLOR4UBPROC)(GLubyte, GLubyte, GLubyte, GLubyte);
typedef void (APIENTRYP PFNGLCOLOR4XPROC)(GLfixed, GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLCOLOR4XOESPROC)(GLfixed, GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLCOLORMASKPROC)(GLboolean, GLboolean, GLboolean, GLboolean);
typedef void (APIENTRYP PFNGLCOLORPOINTERPROC)(GLint, GLenum, GLsizei, const void *);
typedef void (APIENTRYP PFNGLCOMPRESSEDTEXIMAGE2DPROC)(GLenum, GLint, GLenum, GLsizei, GLsizei, GLint, GLsizei, const void *);
typedef void (APIENTRYP PFNGLCOMPRESSEDTEXSUBIMAGE2DPROC)(GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLsizei, const void *);
typedef void (APIENTRYP PFNGLCOPYTEXIMAGE2DPROC)(GLenum, GLint, GLenum, GLint, GLint, GLsizei, GLsizei, GLint);
typedef void (APIENTRYP PFNGLCOPYTEXSUBIMAGE2DPROC)(GLenum, GLint, GLint, GLint, GLint, GLint, GLsizei, GLsizei);
typedef void (APIENTRYP PFNGLCULLFACEPROC)(GLenum);
typedef void (APIENTRYP PFNGLDEBUGMESSAGECALLBACKKHRPROC)(GLDEBUGPROCKHR, const void *);
typedef void (APIENTRYP PFNGLDEBUGMESSAGECONTROLKHRPROC)(GLenum, GLenum, GLenum, GLsizei, const GLuint *, GLboolean);
typedef void (APIENTRYP PFNGLDEBUGMESSAGEINSERTKHRPROC)(GLenum, GLenum, GLuint, GLenum, GLsizei, const GLchar *);
typedef void (APIENTRYP PFNGLDELETEBUFFERSPROC)(GLsizei, const GLuint *);
typedef void (APIENTRYP PFNGLDELETEFRAMEBUFFERSOESPROC)(GLsizei, const GLuint *);
typedef void (APIENTRYP PFNGLDELETERENDERBUFFERSOESPROC)(GLsizei, const GLuint *);
typedef void (APIENTRYP PFNGLDELETETEXTURESPROC)(GLsizei, const GLuint *);
typedef void (APIENTRYP PFNGLDELETEVERTEXARRAYSOESPROC)(GLsizei, const GLuint *);
typedef void (APIENTRYP PFNGLDEPTHFUNCPROC)(GLenum);
typedef void (APIENTRYP PFNGLDEPTHMASKPROC)(GLboolean);
typedef void (APIENTRYP PFNGLDEPTHRANGEFPROC)(GLfloat, GLfloat);
typedef void (APIENTRYP PFNGLDEPTHRANGEXPROC)(GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLDEPTHRANGEXOESPROC)(GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLDISABLEPROC)(GLenum);
typedef void (APIENTRYP PFNGLDISABLECLIENTSTATEPROC)(GLenum);
typedef void (APIENTRYP PFNGLDISCARDFRAMEBUFFEREXTPROC)(GLenum, GLsizei, const GLenum *);
typedef void (APIENTRYP PFNGLDRAWARRAYSPROC)(GLenum, GLint, GLsizei);
typedef void (APIENTRYP PFNGLDRAWELEMENTSPROC)(GLenum, GLsizei, GLenum, const void *);
typedef void (APIENTRYP PFNGLDRAWTEXFOESPROC)(GLfloat, GLfloat, GLfloat, GLfloat, GLfloat);
typedef void (APIENTRYP PFNGLDRAWTEXFVOESPROC)(const GLfloat *);
typedef void (APIENTRYP PFNGLDRAWTEXIOESPROC)(GLint, GLint, GLint, GLint, GLint);
typedef void (APIENTRYP PFNGLDRAWTEXIVOESPROC)(const GLint *);
typedef void (APIENTRYP PFNGLDRAWTEXSOESPROC)(GLshort, GLshort, GLshort, GLshort, GLshort);
typedef void (APIENTRYP PFNGLDRAWTEXSVOESPROC)(const GLshort *);
typedef void (APIENTRYP PFNGLDRAWTEXXOESPROC)(GLfixed, GLfixed, GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLDRAWTEXXVOESPROC)(const GLfixed *);
typedef void (APIENTRYP PFNGLENABLEPROC)(GLenum);
typedef void (APIENTRYP PFNGLENABLECLIENTSTATEPROC)(GLenum);
typedef void (APIENTRYP PFNGLFINISHPROC)(void);
typedef void (APIENTRYP PFNGLFLUSHPROC)(void);
typedef void (APIENTRYP PFNGLFOGFPROC)(GLenum, GLfloat);
typedef void (APIENTRYP PFNGLFOGFVPROC)(GLenum, const GLfloat *);
typedef void (APIENTRYP PFNGLFOGXPROC)(GLenum, GLfixed);
typedef void (APIENTRYP PFNGLFOGXOESPROC)(GLenum, GLfixed);
typedef void (APIENTRYP PFNGLFOGXVPROC)(GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLFOGXVOESPROC)(GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLFRAMEBUFFERRENDERBUFFEROESPROC)(GLenum, GLenum, GLenum, GLuint);
typedef void (APIENTRYP PFNGLFRAMEBUFFERTEXTURE2DOESPROC)(GLenum, GLenum, GLenum, GLuint, GLint);
typedef void (APIENTRYP PFNGLFRONTFACEPROC)(GLenum);
typedef void (APIENTRYP PFNGLFRUSTUMFPROC)(GLfloat, GLfloat, GLfloat, GLfloat, GLfloat, GLfloat);
typedef void (APIENTRYP PFNGLFRUSTUMXPROC)(GLfixed, GLfixed, GLfixed, GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLFRUSTUMXOESPROC)(GLfixed, GLfixed, GLfixed, GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLGENBUFFERSPROC)(GLsizei, GLuint *);
typedef void (APIENTRYP PFNGLGENFRAMEBUFFERSOESPROC)(GLsizei, GLuint *);
typedef void (APIENTRYP PFNGLGENRENDERBUFFERSOESPROC)(GLsizei, GLuint *);
typedef void (APIENTRYP PFNGLGENTEXTURESPROC)(GLsizei, GLuint *);
typedef void (APIENTRYP PFNGLGENVERTEXARRAYSOESPROC)(GLsizei, GLuint *);
typedef void (APIENTRYP PFNGLGENERATEMIPMAPOESPROC)(GLenum);
typedef void (APIENTRYP PFNGLGETBOOLEANVPROC)(GLenum, GLboolean *);
typedef void (APIENTRYP PFNGLGETBUFFERPARAMETERIVPROC)(GLenum, GLenum, GLint *);
typedef void (APIENTRYP PFNGLGETBUFFERPOINTERVOESPROC)(GLenum, GLenum, void **);
typedef void (APIENTRYP PFNGLGETCLIPPLANEFPROC)(GLenum, GLfloat *);
typedef void (APIENTRYP PFNGLGETCLIPPLANEXPROC)(GLenum, GLfixed *);
typedef void (APIENTRYP PFNGLGETCLIPPLANEXOESPROC)(GLenum, GLfixed *);
typedef GLuint (APIENTRYP PFNGLGETDEBUGMESSAGELOGKHRPROC)(GLuint, GLsizei, GLenum *, GLenum *, GLuint *, GLenum *, GLsizei *, GLchar *);
typedef GLenum (APIENTRYP PFNGLGETERRORPROC)(void);
typedef void (APIENTRYP PFNGLGETFIXEDVPROC)(GLenum, GLfixed *);
typedef void (APIENTRYP PFNGLGETFIXEDVOESPROC)(GLenum, GLfixed *);
typedef void (APIENTRYP PFNGLGETFLOATVPROC)(GLenum, GLfloat *);
typedef void (APIENTRYP PFNGLGETFRAMEBUFFERATTACHMENTPARAMETERIVOESPROC)(GLenum, GLenum, GLenum, GLint *);
typedef void (APIENTRYP PFNGLGETINTEGERVPROC)(GLenum, GLint *);
typedef void (APIENTRYP PFNGLGETLIGHTFVPROC)(GLenum, GLenum, GLfloat *);
typedef void (APIENTRYP PFNGLGETLIGHTXVPROC)(GLenum, GLenum, GLfixed *);
typedef void (APIENTRYP PFNGLGETLIGHTXVOESPROC)(GLenum, GLenum, GLfixed *);
typedef void (APIENTRYP PFNGLGETMATERIALFVPROC)(GLenum, GLenum, GLfloat *);
typedef void (APIENTRYP PFNGLGETMATERIALXVPROC)(GLenum, GLenum, GLfixed *);
typedef void (APIENTRYP PFNGLGETMATERIALXVOESPROC)(GLenum, GLenum, GLfixed *);
typedef void (APIENTRYP PFNGLGETOBJECTLABELKHRPROC)(GLenum, GLuint, GLsizei, GLsizei *, GLchar *);
typedef void (APIENTRYP PFNGLGETOBJECTPTRLABELKHRPROC)(const void *, GLsizei, GLsizei *, GLchar *);
typedef void (APIENTRYP PFNGLGETPOINTERVPROC)(GLenum, void **);
typedef void (APIENTRYP PFNGLGETPOINTERVKHRPROC)(GLenum, void **);
typedef void (APIENTRYP PFNGLGETRENDERBUFFERPARAMETERIVOESPROC)(GLenum, GLenum, GLint *);
typedef const GLubyte * (APIENTRYP PFNGLGETSTRINGPROC)(GLenum);
typedef void (APIENTRYP PFNGLGETTEXENVFVPROC)(GLenum, GLenum, GLfloat *);
typedef void (APIENTRYP PFNGLGETTEXENVIVPROC)(GLenum, GLenum, GLint *);
typedef void (APIENTRYP PFNGLGETTEXENVXVPROC)(GLenum, GLenum, GLfixed *);
typedef void (APIENTRYP PFNGLGETTEXENVXVOESPROC)(GLenum, GLenum, GLfixed *);
typedef void (APIENTRYP PFNGLGETTEXGENFVOESPROC)(GLenum, GLenum, GLfloat *);
typedef void (APIENTRYP PFNGLGETTEXGENIVOESPROC)(GLenum, GLenum, GLint *);
typedef void (APIENTRYP PFNGLGETTEXGENXVOESPROC)(GLenum, GLenum, GLfixed *);
typedef void (APIENTRYP PFNGLGETTEXPARAMETERFVPROC)(GLenum, GLenum, GLfloat *);
typedef void (APIENTRYP PFNGLGETTEXPARAMETERIVPROC)(GLenum, GLenum, GLint *);
typedef void (APIENTRYP PFNGLGETTEXPARAMETERXVPROC)(GLenum, GLenum, GLfixed *);
typedef void (APIENTRYP PFNGLGETTEXPARAMETERXVOESPROC)(GLenum, GLenum, GLfixed *);
typedef void (APIENTRYP PFNGLHINTPROC)(GLenum, GLenum);
typedef GLboolean (APIENTRYP PFNGLISBUFFERPROC)(GLuint);
typedef GLboolean (APIENTRYP PFNGLISENABLEDPROC)(GLenum);
typedef GLboolean (APIENTRYP PFNGLISFRAMEBUFFEROESPROC)(GLuint);
typedef GLboolean (APIENTRYP PFNGLISRENDERBUFFEROESPROC)(GLuint);
typedef GLboolean (APIENTRYP PFNGLISTEXTUREPROC)(GLuint);
typedef GLboolean (APIENTRYP PFNGLISVERTEXARRAYOESPROC)(GLuint);
typedef void (APIENTRYP PFNGLLIGHTMODELFPROC)(GLenum, GLfloat);
typedef void (APIENTRYP PFNGLLIGHTMODELFVPROC)(GLenum, const GLfloat *);
typedef void (APIENTRYP PFNGLLIGHTMODELXPROC)(GLenum, GLfixed);
typedef void (APIENTRYP PFNGLLIGHTMODELXOESPROC)(GLenum, GLfixed);
typedef void (APIENTRYP PFNGLLIGHTMODELXVPROC)(GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLLIGHTMODELXVOESPROC)(GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLLIGHTFPROC)(GLenum, GLenum, GLfloat);
typedef void (APIENTRYP PFNGLLIGHTFVPROC)(GLenum, GLenum, const GLfloat *);
typedef void (APIENTRYP PFNGLLIGHTXPROC)(GLenum, GLenum, GLfixed);
typedef void (APIENTRYP PFNGLLIGHTXOESPROC)(GLenum, GLenum, GLfixed);
typedef void (APIENTRYP PFNGLLIGHTXVPROC)(GLenum, GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLLIGHTXVOESPROC)(GLenum, GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLLINEWIDTHPROC)(GLfloat);
typedef void (APIENTRYP PFNGLLINEWIDTHXPROC)(GLfixed);
typedef void (APIENTRYP PFNGLLINEWIDTHXOESPROC)(GLfixed);
typedef void (APIENTRYP PFNGLLOADIDENTITYPROC)(void);
typedef void (APIENTRYP PFNGLLOADMATRIXFPROC)(const GLfloat *);
typedef void (APIENTRYP PFNGLLOADMATRIXXPROC)(const GLfixed *);
typedef void (APIENTRYP PFNGLLOADMATRIXXOESPROC)(const GLfixed *);
typedef void (APIENTRYP PFNGLLOGICOPPROC)(GLenum);
typedef void * (APIENTRYP PFNGLMAPBUFFEROESPROC)(GLenum, GLenum);
typedef void (APIENTRYP PFNGLMATERIALFPROC)(GLenum, GLenum, GLfloat);
typedef void (APIENTRYP PFNGLMATERIALFVPROC)(GLenum, GLenum, const GLfloat *);
typedef void (APIENTRYP PFNGLMATERIALXPROC)(GLenum, GLenum, GLfixed);
typedef void (APIENTRYP PFNGLMATERIALXOESPROC)(GLenum, GLenum, GLfixed);
typedef void (APIENTRYP PFNGLMATERIALXVPROC)(GLenum, GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLMATERIALXVOESPROC)(GLenum, GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLMATRIXMODEPROC)(GLenum);
typedef void (APIENTRYP PFNGLMULTMATRIXFPROC)(const GLfloat *);
typedef void (APIENTRYP PFNGLMULTMATRIXXPROC)(const GLfixed *);
typedef void (APIENTRYP PFNGLMULTMATRIXXOESPROC)(const GLfixed *);
typedef void (APIENTRYP PFNGLMULTITEXCOORD4FPROC)(GLenum, GLfloat, GLfloat, GLfloat, GLfloat);
typedef void (APIENTRYP PFNGLMULTITEXCOORD4XPROC)(GLenum, GLfixed, GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLMULTITEXCOORD4XOESPROC)(GLenum, GLfixed, GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLNORMAL3FPROC)(GLfloat, GLfloat, GLfloat);
typedef void (APIENTRYP PFNGLNORMAL3XPROC)(GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLNORMAL3XOESPROC)(GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLNORMALPOINTERPROC)(GLenum, GLsizei, const void *);
typedef void (APIENTRYP PFNGLOBJECTLABELKHRPROC)(GLenum, GLuint, GLsizei, const GLchar *);
typedef void (APIENTRYP PFNGLOBJECTPTRLABELKHRPROC)(const void *, GLsizei, const GLchar *);
typedef void (APIENTRYP PFNGLORTHOFPROC)(GLfloat, GLfloat, GLfloat, GLfloat, GLfloat, GLfloat);
typedef void (APIENTRYP PFNGLORTHOXPROC)(GLfixed, GLfixed, GLfixed, GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLORTHOXOESPROC)(GLfixed, GLfixed, GLfixed, GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLPIXELSTOREIPROC)(GLenum, GLint);
typedef void (APIENTRYP PFNGLPOINTPARAMETERFPROC)(GLenum, GLfloat);
typedef void (APIENTRYP PFNGLPOINTPARAMETERFVPROC)(GLenum, const GLfloat *);
typedef void (APIENTRYP PFNGLPOINTPARAMETERXPROC)(GLenum, GLfixed);
typedef void (APIENTRYP PFNGLPOINTPARAMETERXOESPROC)(GLenum, GLfixed);
typedef void (APIENTRYP PFNGLPOINTPARAMETERXVPROC)(GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLPOINTPARAMETERXVOESPROC)(GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLPOINTSIZEPROC)(GLfloat);
typedef void (APIENTRYP PFNGLPOINTSIZEPOINTEROESPROC)(GLenum, GLsizei, const void *);
typedef void (APIENTRYP PFNGLPOINTSIZEXPROC)(GLfixed);
typedef void (APIENTRYP PFNGLPOINTSIZEXOESPROC)(GLfixed);
typedef void (APIENTRYP PFNGLPOLYGONOFFSETPROC)(GLfloat, GLfloat);
typedef void (APIENTRYP PFNGLPOLYGONOFFSETXPROC)(GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLPOLYGONOFFSETXOESPROC)(GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLPOPDEBUGGROUPKHRPROC)(void);
typedef void (APIENTRYP PFNGLPOPMATRIXPROC)(void);
typedef void (APIENTRYP PFNGLPUSHDEBUGGROUPKHRPROC)(GLenum, GLuint, GLsizei, const GLchar *);
typedef void (APIENTRYP PFNGLPUSHMATRIXPROC)(void);
typedef GLbitfield (APIENTRYP PFNGLQUERYMATRIXXOESPROC)(GLfixed *, GLint *);
typedef void (APIENTRYP PFNGLREADPIXELSPROC)(GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *);
typedef void (APIENTRYP PFNGLRENDERBUFFERSTORAGEOESPROC)(GLenum, GLenum, GLsizei, GLsizei);
typedef void (APIENTRYP PFNGLROTATEFPROC)(GLfloat, GLfloat, GLfloat, GLfloat);
typedef void (APIENTRYP PFNGLROTATEXPROC)(GLfixed, GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLROTATEXOESPROC)(GLfixed, GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLSAMPLECOVERAGEPROC)(GLfloat, GLboolean);
typedef void (APIENTRYP PFNGLSAMPLECOVERAGEXPROC)(GLclampx, GLboolean);
typedef void (APIENTRYP PFNGLSAMPLECOVERAGEXOESPROC)(GLclampx, GLboolean);
typedef void (APIENTRYP PFNGLSCALEFPROC)(GLfloat, GLfloat, GLfloat);
typedef void (APIENTRYP PFNGLSCALEXPROC)(GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLSCALEXOESPROC)(GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLSCISSORPROC)(GLint, GLint, GLsizei, GLsizei);
typedef void (APIENTRYP PFNGLSHADEMODELPROC)(GLenum);
typedef void (APIENTRYP PFNGLSTENCILFUNCPROC)(GLenum, GLint, GLuint);
typedef void (APIENTRYP PFNGLSTENCILMASKPROC)(GLuint);
typedef void (APIENTRYP PFNGLSTENCILOPPROC)(GLenum, GLenum, GLenum);
typedef void (APIENTRYP PFNGLTEXCOORDPOINTERPROC)(GLint, GLenum, GLsizei, const void *);
typedef void (APIENTRYP PFNGLTEXENVFPROC)(GLenum, GLenum, GLfloat);
typedef void (APIENTRYP PFNGLTEXENVFVPROC)(GLenum, GLenum, const GLfloat *);
typedef void (APIENTRYP PFNGLTEXENVIPROC)(GLenum, GLenum, GLint);
typedef void (APIENTRYP PFNGLTEXENVIVPROC)(GLenum, GLenum, const GLint *);
typedef void (APIENTRYP PFNGLTEXENVXPROC)(GLenum, GLenum, GLfixed);
typedef void (APIENTRYP PFNGLTEXENVXOESPROC)(GLenum, GLenum, GLfixed);
typedef void (APIENTRYP PFNGLTEXENVXVPROC)(GLenum, GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLTEXENVXVOESPROC)(GLenum, GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLTEXGENFOESPROC)(GLenum, GLenum, GLfloat);
typedef void (APIENTRYP PFNGLTEXGENFVOESPROC)(GLenum, GLenum, const GLfloat *);
typedef void (APIENTRYP PFNGLTEXGENIOESPROC)(GLenum, GLenum, GLint);
typedef void (APIENTRYP PFNGLTEXGENIVOESPROC)(GLenum, GLenum, const GLint *);
typedef void (APIENTRYP PFNGLTEXGENXOESPROC)(GLenum, GLenum, GLfixed);
typedef void (APIENTRYP PFNGLTEXGENXVOESPROC)(GLenum, GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLTEXIMAGE2DPROC)(GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, const void *);
typedef void (APIENTRYP PFNGLTEXPARAMETERFPROC)(GLenum, GLenum, GLfloat);
typedef void (APIENTRYP PFNGLTEXPARAMETERFVPROC)(GLenum, GLenum, const GLfloat *);
typedef void (APIENTRYP PFNGLTEXPARAMETERIPROC)(GLenum, GLenum, GLint);
typedef void (APIENTRYP PFNGLTEXPARAMETERIVPROC)(GLenum, GLenum, const GLint *);
typedef void (APIENTRYP PFNGLTEXPARAMETERXPROC)(GLenum, GLenum, GLfixed);
typedef void (APIENTRYP PFNGLTEXPARAMETERXOESPROC)(GLenum, GLenum, GLfixed);
typedef void (APIENTRYP PFNGLTEXPARAMETERXVPROC)(GLenum, GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLTEXPARAMETERXVOESPROC)(GLenum, GLenum, const GLfixed *);
typedef void (APIENTRYP PFNGLTEXSUBIMAGE2DPROC)(GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, const void *);
typedef void (APIENTRYP PFNGLTRANSLATEFPROC)(GLfloat, GLfloat, GLfloat);
typedef void (APIENTRYP PFNGLTRANSLATEXPROC)(GLfixed, GLfixed, GLfixed);
typedef void (APIENTRYP PFNGLTRANSLATEXOESPROC)(GLfixed, GLfixed, GLfixed);
typedef GLboolean (APIENTRYP PFNGLUNMAPBUFFEROESPROC)(GLenum);
typedef void (APIENTRYP PFNGLVERTEXPOINTERPROC)(GLint, GLenum, GLsizei, const void *);
typedef void (APIENTRYP PFNGLVIEWPORTPROC)(GLint, GLint, GLsizei, GLsizei);

#ifdef __cplusplus
}
#endif

#endif
