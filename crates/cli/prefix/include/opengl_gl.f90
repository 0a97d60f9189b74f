! Written by `cargo xtask generate`. Do not edit.
module opengl_gl
  use opengl_kinds
  implicit none

  integer(GLenum), parameter :: GL_DEPTH_BUFFER_BIT = 256
  integer(GLenum), parameter :: GL_STENCIL_BUFFER_BIT = 1024
  integer(GLenum), parameter :: GL_COLOR_BUFFER_BIT = 16384
  integer(GLenum), parameter :: GL_FALSE = 0
  integer(GLenum), parameter :: GL_TRUE = 1
  integer(GLenum), parameter :: GL_POINTS = 0
  integer(GLenum), parameter :: GL_LINES = 1
  integer(GLenum), parameter :: GL_LINE_LOOP = 2
  integer(GLenum), parameter :: GL_LINE_STRIP = 3
  integer(GLenum), parameter :: GL_TRIANGLES = 4
  integer(GLenum), parameter :: GL_TRIANGLE_STRIP = 5
  integer(GLenum), parameter :: GL_TRIANGLE_FAN = 6
  integer(GLenum), parameter :: GL_QUADS = 7
  integer(GLenum), parameter :: GL_NEVER = 512
  integer(GLenum), parameter :: GL_LESS = 513
  integer(GLenum), parameter :: GL_EQUAL = 514
  integer(GLenum), parameter :: GL_LEQUAL = 515
  integer(GLenum), parameter :: GL_GREATER = 516
  integer(GLenum), parameter :: GL_NOTEQUAL = 517
  integer(GLenum), parameter :: GL_GEQUAL = 518
  integer(GLenum), parameter :: GL_ALWAYS = 519
  integer(GLenum), parameter :: GL_ZERO = 0
  integer(GLenum), parameter :: GL_ONE = 1
  integer(GLenum), parameter :: GL_SRC_COLOR = 768
  integer(GLenum), parameter :: GL_ONE_MINUS_SRC_COLOR = 769
  integer(GLenum), parameter :: GL_SRC_ALPHA = 770
  integer(GLenum), parameter :: GL_ONE_MINUS_SRC_ALPHA = 771
  integer(GLenum), parameter :: GL_DST_ALPHA = 772
  integer(GLenum), parameter :: GL_ONE_MINUS_DST_ALPHA = 773
  integer(GLenum), parameter :: GL_DST_COLOR = 774
  integer(GLenum), parameter :: GL_ONE_MINUS_DST_COLOR = 775
  integer(GLenum), parameter :: GL_SRC_ALPHA_SATURATE = 776
  integer(GLenum), parameter :: GL_NONE = 0
  integer(GLenum), parameter :: GL_FRONT_LEFT = 1024
  integer(GLenum), parameter :: GL_FRONT_RIGHT = 1025
  integer(GLenum), parameter :: GL_BACK_LEFT = 1026
  integer(GLenum), parameter :: GL_BACK_RIGHT = 1027
  integer(GLenum), parameter :: GL_FRONT = 1028
  integer(GLenum), parameter :: GL_BACK = 1029
  integer(GLenum), parameter :: GL_LEFT = 1030
  integer(GLenum), parameter :: GL_RIGHT = 1031
  integer(GLenum), parameter :: GL_FRONT_AND_BACK = 1032
  integer(GLenum), parameter :: GL_NO_ERROR = 0
  integer(GLenum), parameter :: GL_INVALID_ENUM = 1280
  integer(GLenum), parameter :: GL_INVALID_VALUE = 1281
  integer(GLenum), parameter :: GL_INVALID_OPERATION = 1282
  integer(GLenum), parameter :: GL_OUT_OF_MEMORY = 1285
  integer(GLenum), parameter :: GL_CW = 2304
  integer(GLenum), parameter :: GL_CCW = 2305
  integer(GLenum), parameter :: GL_POINT_SIZE = 2833
  integer(GLenum), parameter :: GL_POINT_SIZE_RANGE = 2834
  integer(GLenum), parameter :: GL_POINT_SIZE_GRANULARITY = 2835
  integer(GLenum), parameter :: GL_LINE_SMOOTH = 2848
  integer(GLenum), parameter :: GL_LINE_WIDTH = 2849
  integer(GLenum), parameter :: GL_LINE_WIDTH_RANGE = 2850
  integer(GLenum), parameter :: GL_LINE_WIDTH_GRANULARITY = 2851
  integer(GLenum), parameter :: GL_POLYGON_MODE = 2880
  integer(GLenum), parameter :: GL_POLYGON_SMOOTH = 2881
  integer(GLenum), parameter :: GL_CULL_FACE = 2884
  integer(GLenum), parameter :: GL_CULL_FACE_MODE = 2885
  integer(GLenum), parameter :: GL_FRONT_FACE = 2886
  integer(GLenum), parameter :: GL_DEPTH_RANGE = 2928
  integer(GLenum), parameter :: GL_DEPTH_TEST = 2929
  integer(GLenum), parameter :: GL_DEPTH_WRITEMASK = 2930
  integer(GLenum), parameter :: GL_DEPTH_CLEAR_VALUE = 2931
  integer(GLenum), parameter :: GL_DEPTH_FUNC = 2932
  integer(GLenum), parameter :: GL_STENCIL_TEST = 2960
  integer(GLenum), parameter :: GL_STENCIL_CLEAR_VALUE = 2961
  integer(GLenum), parameter :: GL_STENCIL_FUNC = 2962
  integer(GLenum), parameter :: GL_STENCIL_VALUE_MASK = 2963
  integer(GLenum), parameter :: GL_STENCIL_FAIL = 2964
  integer(GLenum), parameter :: GL_STENCIL_PASS_DEPTH_FAIL = 2965
  integer(GLenum), parameter :: GL_STENCIL_PASS_DEPTH_PASS = 2966
  integer(GLenum), parameter :: GL_STENCIL_REF = 2967
  integer(GLenum), parameter :: GL_STENCIL_WRITEMASK = 2968
  integer(GLenum), parameter :: GL_VIEWPORT = 2978
  integer(GLenum), parameter :: GL_DITHER = 3024
  integer(GLenum), parameter :: GL_BLEND_DST = 3040
  integer(GLenum), parameter :: GL_BLEND_SRC = 3041
  integer(GLenum), parameter :: GL_BLEND = 3042
  integer(GLenum), parameter :: GL_LOGIC_OP_MODE = 3056
  integer(GLenum), parameter :: GL_DRAW_BUFFER = 3073
  integer(GLenum), parameter :: GL_READ_BUFFER = 3074
  integer(GLenum), parameter :: GL_SCISSOR_BOX = 3088
  integer(GLenum), parameter :: GL_SCISSOR_TEST = 3089
  integer(GLenum), parameter :: GL_COLOR_CLEAR_VALUE = 3106
  integer(GLenum), parameter :: GL_COLOR_WRITEMASK = 3107
  integer(GLenum), parameter :: GL_DOUBLEBUFFER = 3122
  integer(GLenum), parameter :: GL_STEREO = 3123
  integer(GLenum), parameter :: GL_LINE_SMOOTH_HINT = 3154
  integer(GLenum), parameter :: GL_POLYGON_SMOOTH_HINT = 3155
  integer(GLenum), parameter :: GL_UNPACK_SWAP_BYTES = 3312
  integer(GLenum), parameter :: GL_UNPACK_LSB_FIRST = 3313
  integer(GLenum), parameter :: GL_UNPACK_ROW_LENGTH = 3314
  integer(GLenum), parameter :: GL_UNPACK_SKIP_ROWS = 3315
  integer(GLenum), parameter :: GL_UNPACK_SKIP_PIXELS = 3316
  integer(GLenum), parameter :: GL_UNPACK_ALIGNMENT = 3317
  integer(GLenum), parameter :: GL_PACK_SWAP_BYTES = 3328
  integer(GLenum), parameter :: GL_PACK_LSB_FIRST = 3329
  integer(GLenum), parameter :: GL_PACK_ROW_LENGTH = 3330
  integer(GLenum), parameter :: GL_PACK_SKIP_ROWS = 3331
  integer(GLenum), parameter :: GL_PACK_SKIP_PIXELS = 3332
  integer(GLenum), parameter :: GL_PACK_ALIGNMENT = 3333
  integer(GLenum), parameter :: GL_MAX_TEXTURE_SIZE = 3379
  integer(GLenum), parameter :: GL_MAX_VIEWPORT_DIMS = 3386
  integer(GLenum), parameter :: GL_SUBPIXEL_BITS = 3408
  integer(GLenum), parameter :: GL_TEXTURE_1D = 3552
  integer(GLenum), parameter :: GL_TEXTURE_2D = 3553
  integer(GLenum), parameter :: GL_TEXTURE_WIDTH = 4096
  integer(GLenum), parameter :: GL_TEXTURE_HEIGHT = 4097
  integer(GLenum), parameter :: GL_TEXTURE_BORDER_COLOR = 4100
  integer(GLenum), parameter :: GL_DONT_CARE = 4352
  integer(GLenum), parameter :: GL_FASTEST = 4353
  integer(GLenum), parameter :: GL_NICEST = 4354
  integer(GLenum), parameter :: GL_BYTE = 5120
  integer(GLenum), parameter :: GL_UNSIGNED_BYTE = 5121
  integer(GLenum), parameter :: GL_SHORT = 5122
  integer(GLenum), parameter :: GL_UNSIGNED_SHORT = 5123
  integer(GLenum), parameter :: GL_INT = 5124
  integer(GLenum), parameter :: GL_UNSIGNED_INT = 5125
  integer(GLenum), parameter :: GL_FLOAT = 5126
  integer(GLenum), parameter :: GL_STACK_OVERFLOW = 1283
  integer(GLenum), parameter :: GL_STACK_UNDERFLOW = 1284
  integer(GLenum), parameter :: GL_CLEAR = 5376
  integer(GLenum), parameter :: GL_AND = 5377
  integer(GLenum), parameter :: GL_AND_REVERSE = 5378
  integer(GLenum), parameter :: GL_COPY = 5379
  integer(GLenum), parameter :: GL_AND_INVERTED = 5380
  integer(GLenum), parameter :: GL_NOOP = 5381
  integer(GLenum), parameter :: GL_XOR = 5382
  integer(GLenum), parameter :: GL_OR = 5383
  integer(GLenum), parameter :: GL_NOR = 5384
  integer(GLenum), parameter :: GL_EQUIV = 5385
  integer(GLenum), parameter :: GL_INVERT = 5386
  integer(GLenum), parameter :: GL_OR_REVERSE = 5387
  integer(GLenum), parameter :: GL_COPY_INVERTED = 5388
  integer(GLenum), parameter :: GL_OR_INVERTED = 5389
  integer(GLenum), parameter :: GL_NAND = 5390
  integer(GLenum), parameter :: GL_SET = 5391
  integer(GLenum), parameter :: GL_TEXTURE = 5890
  integer(GLenum), parameter :: GL_COLOR = 6144
  integer(GLenum), parameter :: GL_DEPTH = 6145
  integer(GLenum), parameter :: GL_STENCIL = 6146
  integer(GLenum), parameter :: GL_STENCIL_INDEX = 6401
  integer(GLenum), parameter :: GL_DEPTH_COMPONENT = 6402
  integer(GLenum), parameter :: GL_RED = 6403
  integer(GLenum), parameter :: GL_GREEN = 6404
  integer(GLenum), parameter :: GL_BLUE = 6405
  integer(GLenum), parameter :: GL_ALPHA = 6406
  integer(GLenum), parameter :: GL_RGB = 6407
  integer(GLenum), parameter :: GL_RGBA = 6408
  integer(GLenum), parameter :: GL_POINT = 6912
  integer(GLenum), parameter :: GL_LINE = 6913
  integer(GLenum), parameter :: GL_FILL = 6914
  integer(GLenum), parameter :: GL_KEEP = 7680
  integer(GLenum), parameter :: GL_REPLACE = 7681
  integer(GLenum), parameter :: GL_INCR = 7682
  integer(GLenum), parameter :: GL_DECR = 7683
  integer(GLenum), parameter :: GL_VENDOR = 7936
  integer(GLenum), parameter :: GL_RENDERER = 7937
  integer(GLenum), parameter :: GL_VERSION = 7938
  integer(GLenum), parameter :: GL_EXTENSIONS = 7939
  integer(GLenum), parameter :: GL_NEAREST = 9728
  integer(GLenum), parameter :: GL_LINEAR = 9729
  integer(GLenum), parameter :: GL_NEAREST_MIPMAP_NEAREST = 9984
  integer(GLenum), parameter :: GL_LINEAR_MIPMAP_NEAREST = 9985
  integer(GLenum), parameter :: GL_NEAREST_MIPMAP_LINEAR = 9986
  integer(GLenum), parameter :: GL_LINEAR_MIPMAP_LINEAR = 9987
  integer(GLenum), parameter :: GL_TEXTURE_MAG_FILTER = 10240
  integer(GLenum), parameter :: GL_TEXTURE_MIN_FILTER = 10241
  integer(GLenum), parameter :: GL_TEXTURE_WRAP_S = 10242
  integer(GLenum), parameter :: GL_TEXTURE_WRAP_T = 10243
  integer(GLenum), parameter :: GL_REPEAT = 10497
  integer(GLenum), parameter :: GL_CURRENT_BIT = 1
  integer(GLenum), parameter :: GL_POINT_BIT = 2
  integer(GLenum), parameter :: GL_LINE_BIT = 4
  integer(GLenum), parameter :: GL_POLYGON_BIT = 8
  integer(GLenum), parameter :: GL_POLYGON_STIPPLE_BIT = 16
  integer(GLenum), parameter :: GL_PIXEL_MODE_BIT = 32
  integer(GLenum), parameter :: GL_LIGHTING_BIT = 64
  integer(GLenum), parameter :: GL_FOG_BIT = 128
  integer(GLenum), parameter :: GL_ACCUM_BUFFER_BIT = 512
  integer(GLenum), parameter :: GL_VIEWPORT_BIT = 2048
  integer(GLenum), parameter :: GL_TRANSFORM_BIT = 4096
  integer(GLenum), parameter :: GL_ENABLE_BIT = 8192
  integer(GLenum), parameter :: GL_HINT_BIT = 32768
  integer(GLenum), parameter :: GL_EVAL_BIT = 65536
  integer(GLenum), parameter :: GL_LIST_BIT = 131072
  integer(GLenum), parameter :: GL_TEXTURE_BIT = 262144
  integer(GLenum), parameter :: GL_SCISSOR_BIT = 524288
  integer(GLenum), parameter :: GL_ALL_ATTRIB_BITS = -1
  integer(GLenum), parameter :: GL_QUAD_STRIP = 8
  integer(GLenum), parameter :: GL_POLYGON = 9
  integer(GLenum), parameter :: GL_ACCUM = 256
  integer(GLenum), parameter :: GL_LOAD = 257
  integer(GLenum), parameter :: GL_RETURN = 258
  integer(GLenum), parameter :: GL_MULT = 259
  integer(GLenum), parameter :: GL_ADD = 260
  integer(GLenum), parameter :: GL_AUX0 = 1033
  integer(GLenum), parameter :: GL_AUX1 = 1034
  integer(GLenum), parameter :: GL_AUX2 = 1035
  integer(GLenum), parameter :: GL_AUX3 = 1036
  integer(GLenum), parameter :: GL_2D = 1536
  integer(GLenum), parameter :: GL_3D = 1537
  integer(GLenum), parameter :: GL_3D_COLOR = 1538
  integer(GLenum), parameter :: GL_3D_COLOR_TEXTURE = 1539
  integer(GLenum), parameter :: GL_4D_COLOR_TEXTURE = 1540
  integer(GLenum), parameter :: GL_PASS_THROUGH_TOKEN = 1792
  integer(GLenum), parameter :: GL_POINT_TOKEN = 1793
  integer(GLenum), parameter :: GL_LINE_TOKEN = 1794
  integer(GLenum), parameter :: GL_POLYGON_TOKEN = 1795
  integer(GLenum), parameter :: GL_BITMAP_TOKEN = 1796
  integer(GLenum), parameter :: GL_DRAW_PIXEL_TOKEN = 1797
  integer(GLenum), parameter :: GL_COPY_PIXEL_TOKEN = 1798
  integer(GLenum), parameter :: GL_LINE_RESET_TOKEN = 1799
  integer(GLenum), parameter :: GL_EXP = 2048
  integer(GLenum), parameter :: GL_EXP2 = 2049
  integer(GLenum), parameter :: GL_COEFF = 2560
  integer(GLenum), parameter :: GL_ORDER = 2561
  integer(GLenum), parameter :: GL_DOMAIN = 2562
  integer(GLenum), parameter :: GL_PIXEL_MAP_I_TO_I = 3184
  integer(GLenum), parameter :: GL_PIXEL_MAP_S_TO_S = 3185
  integer(GLenum), parameter :: GL_PIXEL_MAP_I_TO_R = 3186
  integer(GLenum), parameter :: GL_PIXEL_MAP_I_TO_G = 3187
  integer(GLenum), parameter :: GL_PIXEL_MAP_I_TO_B = 3188
  integer(GLenum), parameter :: GL_PIXEL_MAP_I_TO_A = 3189
  integer(GLenum), parameter :: GL_PIXEL_MAP_R_TO_R = 3190
  integer(GLenum), parameter :: GL_PIXEL_MAP_G_TO_G = 3191
  integer(GLenum), parameter :: GL_PIXEL_MAP_B_TO_B = 3192
  integer(GLenum), parameter :: GL_PIXEL_MAP_A_TO_A = 3193
  integer(GLenum), parameter :: GL_CURRENT_COLOR = 2816
  integer(GLenum), parameter :: GL_CURRENT_INDEX = 2817
  integer(GLenum), parameter :: GL_CURRENT_NORMAL = 2818
  integer(GLenum), parameter :: GL_CURRENT_TEXTURE_COORDS = 2819
  integer(GLenum), parameter :: GL_CURRENT_RASTER_COLOR = 2820
  integer(GLenum), parameter :: GL_CURRENT_RASTER_INDEX = 2821
  integer(GLenum), parameter :: GL_CURRENT_RASTER_TEXTURE_COORDS = 2822
  integer(GLenum), parameter :: GL_CURRENT_RASTER_POSITION = 2823
  integer(GLenum), parameter :: GL_CURRENT_RASTER_POSITION_VALID = 2824
  integer(GLenum), parameter :: GL_CURRENT_RASTER_DISTANCE = 2825
  integer(GLenum), parameter :: GL_POINT_SMOOTH = 2832
  integer(GLenum), parameter :: GL_LINE_STIPPLE = 2852
  integer(GLenum), parameter :: GL_LINE_STIPPLE_PATTERN = 2853
  integer(GLenum), parameter :: GL_LINE_STIPPLE_REPEAT = 2854
  integer(GLenum), parameter :: GL_LIST_MODE = 2864
  integer(GLenum), parameter :: GL_MAX_LIST_NESTING = 2865
  integer(GLenum), parameter :: GL_LIST_BASE = 2866
  integer(GLenum), parameter :: GL_LIST_INDEX = 2867
  integer(GLenum), parameter :: GL_POLYGON_STIPPLE = 2882
  integer(GLenum), parameter :: GL_EDGE_FLAG = 2883
  integer(GLenum), parameter :: GL_LIGHTING = 2896
  integer(GLenum), parameter :: GL_LIGHT_MODEL_LOCAL_VIEWER = 2897
  integer(GLenum), parameter :: GL_LIGHT_MODEL_TWO_SIDE = 2898
  integer(GLenum), parameter :: GL_LIGHT_MODEL_AMBIENT = 2899
  integer(GLenum), parameter :: GL_SHADE_MODEL = 2900
  integer(GLenum), parameter :: GL_COLOR_MATERIAL_FACE = 2901
  integer(GLenum), parameter :: GL_COLOR_MATERIAL_PARAMETER = 2902
  integer(GLenum), parameter :: GL_COLOR_MATERIAL = 2903
  integer(GLenum), parameter :: GL_FOG = 2912
  integer(GLenum), parameter :: GL_FOG_INDEX = 2913
  integer(GLenum), parameter :: GL_FOG_DENSITY = 2914
  integer(GLenum), parameter :: GL_FOG_START = 2915
  integer(GLenum), parameter :: GL_FOG_END = 2916
  integer(GLenum), parameter :: GL_FOG_MODE = 2917
  integer(GLenum), parameter :: GL_FOG_COLOR = 2918
  integer(GLenum), parameter :: GL_ACCUM_CLEAR_VALUE = 2944
  integer(GLenum), parameter :: GL_MATRIX_MODE = 2976
  integer(GLenum), parameter :: GL_NORMALIZE = 2977
  integer(GLenum), parameter :: GL_MODELVIEW_STACK_DEPTH = 2979
  integer(GLenum), parameter :: GL_PROJECTION_STACK_DEPTH = 2980
  integer(GLenum), parameter :: GL_TEXTURE_STACK_DEPTH = 2981
  integer(GLenum), parameter :: GL_MODELVIEW_MATRIX = 2982
  integer(GLenum), parameter :: GL_PROJECTION_MATRIX = 2983
  integer(GLenum), parameter :: GL_TEXTURE_MATRIX = 2984
  integer(GLenum), parameter :: GL_ATTRIB_STACK_DEPTH = 2992
  integer(GLenum), parameter :: GL_ALPHA_TEST = 3008
  integer(GLenum), parameter :: GL_ALPHA_TEST_FUNC = 3009
  integer(GLenum), parameter :: GL_ALPHA_TEST_REF = 3010
  integer(GLenum), parameter :: GL_LOGIC_OP = 3057
  integer(GLenum), parameter :: GL_AUX_BUFFERS = 3072
  integer(GLenum), parameter :: GL_INDEX_CLEAR_VALUE = 3104
  integer(GLenum), parameter :: GL_INDEX_WRITEMASK = 3105
  integer(GLenum), parameter :: GL_INDEX_MODE = 3120
  integer(GLenum), parameter :: GL_RGBA_MODE = 3121
  integer(GLenum), parameter :: GL_RENDER_MODE = 3136
  integer(GLenum), parameter :: GL_PERSPECTIVE_CORRECTION_HINT = 3152
  integer(GLenum), parameter :: GL_POINT_SMOOTH_HINT = 3153
  integer(GLenum), parameter :: GL_FOG_HINT = 3156
  integer(GLenum), parameter :: GL_TEXTURE_GEN_S = 3168
  integer(GLenum), parameter :: GL_TEXTURE_GEN_T = 3169
  integer(GLenum), parameter :: GL_TEXTURE_GEN_R = 3170
  integer(GLenum), parameter :: GL_TEXTURE_GEN_Q = 3171
  integer(GLenum), parameter :: GL_PIXEL_MAP_I_TO_I_SIZE = 3248
  integer(GLenum), parameter :: GL_PIXEL_MAP_S_TO_S_SIZE = 3249
  integer(GLenum), parameter :: GL_PIXEL_MAP_I_TO_R_SIZE = 3250
  integer(GLenum), parameter :: GL_PIXEL_MAP_I_TO_G_SIZE = 3251
  integer(GLenum), parameter :: GL_PIXEL_MAP_I_TO_B_SIZE = 3252
  integer(GLenum), parameter :: GL_PIXEL_MAP_I_TO_A_SIZE = 3253
  integer(GLenum), parameter :: GL_PIXEL_MAP_R_TO_R_SIZE = 3254
  integer(GLenum), parameter :: GL_PIXEL_MAP_G_TO_G_SIZE = 3255
  integer(GLenum), parameter :: GL_PIXEL_MAP_B_TO_B_SIZE = 3256
  integer(GLenum), parameter :: GL_PIXEL_MAP_A_TO_A_SIZE = 3257
  integer(GLenum), parameter :: GL_MAP_COLOR = 3344
  integer(GLenum), parameter :: GL_MAP_STENCIL = 3345
  integer(GLenum), parameter :: GL_INDEX_SHIFT = 3346
  integer(GLenum), parameter :: GL_INDEX_OFFSET = 3347
  integer(GLenum), parameter :: GL_RED_SCALE = 3348
  integer(GLenum), parameter :: GL_RED_BIAS = 3349
  integer(GLenum), parameter :: GL_ZOOM_X = 3350
  integer(GLenum), parameter :: GL_ZOOM_Y = 3351
  integer(GLenum), parameter :: GL_GREEN_SCALE = 3352
  integer(GLenum), parameter :: GL_GREEN_BIAS = 3353
  integer(GLenum), parameter :: GL_BLUE_SCALE = 3354
  integer(GLenum), parameter :: GL_BLUE_BIAS = 3355
  integer(GLenum), parameter :: GL_ALPHA_SCALE = 3356
  integer(GLenum), parameter :: GL_ALPHA_BIAS = 3357
  integer(GLenum), parameter :: GL_DEPTH_SCALE = 3358
  integer(GLenum), parameter :: GL_DEPTH_BIAS = 3359
  integer(GLenum), parameter :: GL_MAX_EVAL_ORDER = 3376
  integer(GLenum), parameter :: GL_MAX_LIGHTS = 3377
  integer(GLenum), parameter :: GL_MAX_CLIP_PLANES = 3378
  integer(GLenum), parameter :: GL_MAX_PIXEL_MAP_TABLE = 3380
  integer(GLenum), parameter :: GL_MAX_ATTRIB_STACK_DEPTH = 3381
  integer(GLenum), parameter :: GL_MAX_MODELVIEW_STACK_DEPTH = 3382
  integer(GLenum), parameter :: GL_MAX_NAME_STACK_DEPTH = 3383
  integer(GLenum), parameter :: GL_MAX_PROJECTION_STACK_DEPTH = 3384
  integer(GLenum), parameter :: GL_MAX_TEXTURE_STACK_DEPTH = 3385
  integer(GLenum), parameter :: GL_INDEX_BITS = 3409
  integer(GLenum), parameter :: GL_RED_BITS = 3410
  integer(GLenum), parameter :: GL_GREEN_BITS = 3411
  integer(GLenum), parameter :: GL_BLUE_BITS = 3412
  integer(GLenum), parameter :: GL_ALPHA_BITS = 3413
  integer(GLenum), parameter :: GL_DEPTH_BITS = 3414
  integer(GLenum), parameter :: GL_STENCIL_BITS = 3415
  integer(GLenum), parameter :: GL_ACCUM_RED_BITS = 3416
  integer(GLenum), parameter :: GL_ACCUM_GREEN_BITS = 3417
  integer(GLenum), parameter :: GL_ACCUM_BLUE_BITS = 3418
  integer(GLenum), parameter :: GL_ACCUM_ALPHA_BITS = 3419
  integer(GLenum), parameter :: GL_NAME_STACK_DEPTH = 3440
  integer(GLenum), parameter :: GL_AUTO_NORMAL = 3456
  integer(GLenum), parameter :: GL_MAP1_COLOR_4 = 3472
  integer(GLenum), parameter :: GL_MAP1_INDEX = 3473
  integer(GLenum), parameter :: GL_MAP1_NORMAL = 3474
  integer(GLenum), parameter :: GL_MAP1_TEXTURE_COORD_1 = 3475
  integer(GLenum), parameter :: GL_MAP1_TEXTURE_COORD_2 = 3476
  integer(GLenum), parameter :: GL_MAP1_TEXTURE_COORD_3 = 3477
  integer(GLenum), parameter :: GL_MAP1_TEXTURE_COORD_4 = 3478
  integer(GLenum), parameter :: GL_MAP1_VERTEX_3 = 3479
  integer(GLenum), parameter :: GL_MAP1_VERTEX_4 = 3480
  integer(GLenum), parameter :: GL_MAP2_COLOR_4 = 3504
  integer(GLenum), parameter :: GL_MAP2_INDEX = 3505
  integer(GLenum), parameter :: GL_MAP2_NORMAL = 3506
  integer(GLenum), parameter :: GL_MAP2_TEXTURE_COORD_1 = 3507
  integer(GLenum), parameter :: GL_MAP2_TEXTURE_COORD_2 = 3508
  integer(GLenum), parameter :: GL_MAP2_TEXTURE_COORD_3 = 3509
  integer(GLenum), parameter :: GL_MAP2_TEXTURE_COORD_4 = 3510
  integer(GLenum), parameter :: GL_MAP2_VERTEX_3 = 3511
  integer(GLenum), parameter :: GL_MAP2_VERTEX_4 = 3512
  integer(GLenum), parameter :: GL_MAP1_GRID_DOMAIN = 3536
  integer(GLenum), parameter :: GL_MAP1_GRID_SEGMENTS = 3537
  integer(GLenum), parameter :: GL_MAP2_GRID_DOMAIN = 3538
  integer(GLenum), parameter :: GL_MAP2_GRID_SEGMENTS = 3539
  integer(GLenum), parameter :: GL_TEXTURE_COMPONENTS = 4099
  integer(GLenum), parameter :: GL_TEXTURE_BORDER = 4101
  integer(GLenum), parameter :: GL_AMBIENT = 4608
  integer(GLenum), parameter :: GL_DIFFUSE = 4609
  integer(GLenum), parameter :: GL_SPECULAR = 4610
  integer(GLenum), parameter :: GL_POSITION = 4611
  integer(GLenum), parameter :: GL_SPOT_DIRECTION = 4612
  integer(GLenum), parameter :: GL_SPOT_EXPONENT = 4613
  integer(GLenum), parameter :: GL_SPOT_CUTOFF = 4614
  integer(GLenum), parameter :: GL_CONSTANT_ATTENUATION = 4615
  integer(GLenum), parameter :: GL_LINEAR_ATTENUATION = 4616
  integer(GLenum), parameter :: GL_QUADRATIC_ATTENUATION = 4617
  integer(GLenum), parameter :: GL_COMPILE = 4864
  integer(GLenum), parameter :: GL_COMPILE_AND_EXECUTE = 4865
  integer(GLenum), parameter :: GL_2_BYTES = 5127
  integer(GLenum), parameter :: GL_3_BYTES = 5128
  integer(GLenum), parameter :: GL_4_BYTES = 5129
  integer(GLenum), parameter :: GL_EMISSION = 5632
  integer(GLenum), parameter :: GL_SHININESS = 5633
  integer(GLenum), parameter :: GL_AMBIENT_AND_DIFFUSE = 5634
  integer(GLenum), parameter :: GL_COLOR_INDEXES = 5635
  integer(GLenum), parameter :: GL_MODELVIEW = 5888
  integer(GLenum), parameter :: GL_PROJECTION = 5889
  integer(GLenum), parameter :: GL_COLOR_INDEX = 6400
  integer(GLenum), parameter :: GL_LUMINANCE = 6409
  integer(GLenum), parameter :: GL_LUMINANCE_ALPHA = 6410
  integer(GLenum), parameter :: GL_BITMAP = 6656
  integer(GLenum), parameter :: GL_RENDER = 7168
  integer(GLenum), parameter :: GL_FEEDBACK = 7169
  integer(GLenum), parameter :: GL_SELECT = 7170
  integer(GLenum), parameter :: GL_FLAT = 7424
  integer(GLenum), parameter :: GL_SMOOTH = 7425
  integer(GLenum), parameter :: GL_S = 8192
  integer(GLenum), parameter :: GL_T = 8193
  integer(GLenum), parameter :: GL_R = 8194
  integer(GLenum), parameter :: GL_Q = 8195
  integer(GLenum), parameter :: GL_MODULATE = 8448
  integer(GLenum), parameter :: GL_DECAL = 8449
  integer(GLenum), parameter :: GL_TEXTURE_ENV_MODE = 8704
  integer(GLenum), parameter :: GL_TEXTURE_ENV_COLOR = 8705
  integer(GLenum), parameter :: GL_TEXTURE_ENV = 8960
  integer(GLenum), parameter :: GL_EYE_LINEAR = 9216
  integer(GLenum), parameter :: GL_OBJECT_LINEAR = 9217
  integer(GLenum), parameter :: GL_SPHERE_MAP = 9218
  integer(GLenum), parameter :: GL_TEXTURE_GEN_MODE = 9472
  integer(GLenum), parameter :: GL_OBJECT_PLANE = 9473
  integer(GLenum), parameter :: GL_EYE_PLANE = 9474
  integer(GLenum), parameter :: GL_CLAMP = 10496
  integer(GLenum), parameter :: GL_CLIP_PLANE0 = 12288
  integer(GLenum), parameter :: GL_CLIP_PLANE1 = 12289
  integer(GLenum), parameter :: GL_CLIP_PLANE2 = 12290
  integer(GLenum), parameter :: GL_CLIP_PLANE3 = 12291
  integer(GLenum), parameter :: GL_CLIP_PLANE4 = 12292
  integer(GLenum), parameter :: GL_CLIP_PLANE5 = 12293
  integer(GLenum), parameter :: GL_LIGHT0 = 16384
  integer(GLenum), parameter :: GL_LIGHT1 = 16385
  integer(GLenum), parameter :: GL_LIGHT2 = 16386
  integer(GLenum), parameter :: GL_LIGHT3 = 16387
  integer(GLenum), parameter :: GL_LIGHT4 = 16388
  integer(GLenum), parameter :: GL_LIGHT5 = 16389
  integer(GLenum), parameter :: GL_LIGHT6 = 16390
  integer(GLenum), parameter :: GL_LIGHT7 = 16391
  integer(GLenum), parameter :: GL_COLOR_LOGIC_OP = 3058
  integer(GLenum), parameter :: GL_POLYGON_OFFSET_UNITS = 10752
  integer(GLenum), parameter :: GL_POLYGON_OFFSET_POINT = 10753
  integer(GLenum), parameter :: GL_POLYGON_OFFSET_LINE = 10754
  integer(GLenum), parameter :: GL_POLYGON_OFFSET_FILL = 32823
  integer(GLenum), parameter :: GL_POLYGON_OFFSET_FACTOR = 32824
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_1D = 32872
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_2D = 32873
  integer(GLenum), parameter :: GL_TEXTURE_INTERNAL_FORMAT = 4099
  integer(GLenum), parameter :: GL_TEXTURE_RED_SIZE = 32860
  integer(GLenum), parameter :: GL_TEXTURE_GREEN_SIZE = 32861
  integer(GLenum), parameter :: GL_TEXTURE_BLUE_SIZE = 32862
  integer(GLenum), parameter :: GL_TEXTURE_ALPHA_SIZE = 32863
  integer(GLenum), parameter :: GL_DOUBLE = 5130
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_1D = 32867
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_2D = 32868
  integer(GLenum), parameter :: GL_R3_G3_B2 = 10768
  integer(GLenum), parameter :: GL_RGB4 = 32847
  integer(GLenum), parameter :: GL_RGB5 = 32848
  integer(GLenum), parameter :: GL_RGB8 = 32849
  integer(GLenum), parameter :: GL_RGB10 = 32850
  integer(GLenum), parameter :: GL_RGB12 = 32851
  integer(GLenum), parameter :: GL_RGB16 = 32852
  integer(GLenum), parameter :: GL_RGBA2 = 32853
  integer(GLenum), parameter :: GL_RGBA4 = 32854
  integer(GLenum), parameter :: GL_RGB5_A1 = 32855
  integer(GLenum), parameter :: GL_RGBA8 = 32856
  integer(GLenum), parameter :: GL_RGB10_A2 = 32857
  integer(GLenum), parameter :: GL_RGBA12 = 32858
  integer(GLenum), parameter :: GL_RGBA16 = 32859
  integer(GLenum), parameter :: GL_CLIENT_PIXEL_STORE_BIT = 1
  integer(GLenum), parameter :: GL_CLIENT_VERTEX_ARRAY_BIT = 2
  integer(GLenum), parameter :: GL_CLIENT_ALL_ATTRIB_BITS = -1
  integer(GLenum), parameter :: GL_VERTEX_ARRAY_POINTER = 32910
  integer(GLenum), parameter :: GL_NORMAL_ARRAY_POINTER = 32911
  integer(GLenum), parameter :: GL_COLOR_ARRAY_POINTER = 32912
  integer(GLenum), parameter :: GL_INDEX_ARRAY_POINTER = 32913
  integer(GLenum), parameter :: GL_TEXTURE_COORD_ARRAY_POINTER = 32914
  integer(GLenum), parameter :: GL_EDGE_FLAG_ARRAY_POINTER = 32915
  integer(GLenum), parameter :: GL_FEEDBACK_BUFFER_POINTER = 3568
  integer(GLenum), parameter :: GL_SELECTION_BUFFER_POINTER = 3571
  integer(GLenum), parameter :: GL_CLIENT_ATTRIB_STACK_DEPTH = 2993
  integer(GLenum), parameter :: GL_INDEX_LOGIC_OP = 3057
  integer(GLenum), parameter :: GL_MAX_CLIENT_ATTRIB_STACK_DEPTH = 3387
  integer(GLenum), parameter :: GL_FEEDBACK_BUFFER_SIZE = 3569
  integer(GLenum), parameter :: GL_FEEDBACK_BUFFER_TYPE = 3570
  integer(GLenum), parameter :: GL_SELECTION_BUFFER_SIZE = 3572
  integer(GLenum), parameter :: GL_VERTEX_ARRAY = 32884
  integer(GLenum), parameter :: GL_NORMAL_ARRAY = 32885
  integer(GLenum), parameter :: GL_COLOR_ARRAY = 32886
  integer(GLenum), parameter :: GL_INDEX_ARRAY = 32887
  integer(GLenum), parameter :: GL_TEXTURE_COORD_ARRAY = 32888
  integer(GLenum), parameter :: GL_EDGE_FLAG_ARRAY = 32889
  integer(GLenum), parameter :: GL_VERTEX_ARRAY_SIZE = 32890
  integer(GLenum), parameter :: GL_VERTEX_ARRAY_TYPE = 32891
  integer(GLenum), parameter :: GL_VERTEX_ARRAY_STRIDE = 32892
  integer(GLenum), parameter :: GL_NORMAL_ARRAY_TYPE = 32894
  integer(GLenum), parameter :: GL_NORMAL_ARRAY_STRIDE = 32895
  integer(GLenum), parameter :: GL_COLOR_ARRAY_SIZE = 32897
  integer(GLenum), parameter :: GL_COLOR_ARRAY_TYPE = 32898
  integer(GLenum), parameter :: GL_COLOR_ARRAY_STRIDE = 32899
  integer(GLenum), parameter :: GL_INDEX_ARRAY_TYPE = 32901
  integer(GLenum), parameter :: GL_INDEX_ARRAY_STRIDE = 32902
  integer(GLenum), parameter :: GL_TEXTURE_COORD_ARRAY_SIZE = 32904
  integer(GLenum), parameter :: GL_TEXTURE_COORD_ARRAY_TYPE = 32905
  integer(GLenum), parameter :: GL_TEXTURE_COORD_ARRAY_STRIDE = 32906
  integer(GLenum), parameter :: GL_EDGE_FLAG_ARRAY_STRIDE = 32908
  integer(GLenum), parameter :: GL_TEXTURE_LUMINANCE_SIZE = 32864
  integer(GLenum), parameter :: GL_TEXTURE_INTENSITY_SIZE = 32865
  integer(GLenum), parameter :: GL_TEXTURE_PRIORITY = 32870
  integer(GLenum), parameter :: GL_TEXTURE_RESIDENT = 32871
  integer(GLenum), parameter :: GL_ALPHA4 = 32827
  integer(GLenum), parameter :: GL_ALPHA8 = 32828
  integer(GLenum), parameter :: GL_ALPHA12 = 32829
  integer(GLenum), parameter :: GL_ALPHA16 = 32830
  integer(GLenum), parameter :: GL_LUMINANCE4 = 32831
  integer(GLenum), parameter :: GL_LUMINANCE8 = 32832
  integer(GLenum), parameter :: GL_LUMINANCE12 = 32833
  integer(GLenum), parameter :: GL_LUMINANCE16 = 32834
  integer(GLenum), parameter :: GL_LUMINANCE4_ALPHA4 = 32835
  integer(GLenum), parameter :: GL_LUMINANCE6_ALPHA2 = 32836
  integer(GLenum), parameter :: GL_LUMINANCE8_ALPHA8 = 32837
  integer(GLenum), parameter :: GL_LUMINANCE12_ALPHA4 = 32838
  integer(GLenum), parameter :: GL_LUMINANCE12_ALPHA12 = 32839
  integer(GLenum), parameter :: GL_LUMINANCE16_ALPHA16 = 32840
  integer(GLenum), parameter :: GL_INTENSITY = 32841
  integer(GLenum), parameter :: GL_INTENSITY4 = 32842
  integer(GLenum), parameter :: GL_INTENSITY8 = 32843
  integer(GLenum), parameter :: GL_INTENSITY12 = 32844
  integer(GLenum), parameter :: GL_INTENSITY16 = 32845
  integer(GLenum), parameter :: GL_V2F = 10784
  integer(GLenum), parameter :: GL_V3F = 10785
  integer(GLenum), parameter :: GL_C4UB_V2F = 10786
  integer(GLenum), parameter :: GL_C4UB_V3F = 10787
  integer(GLenum), parameter :: GL_C3F_V3F = 10788
  integer(GLenum), parameter :: GL_N3F_V3F = 10789
  integer(GLenum), parameter :: GL_C4F_N3F_V3F = 10790
  integer(GLenum), parameter :: GL_T2F_V3F = 10791
  integer(GLenum), parameter :: GL_T4F_V4F = 10792
  integer(GLenum), parameter :: GL_T2F_C4UB_V3F = 10793
  integer(GLenum), parameter :: GL_T2F_C3F_V3F = 10794
  integer(GLenum), parameter :: GL_T2F_N3F_V3F = 10795
  integer(GLenum), parameter :: GL_T2F_C4F_N3F_V3F = 10796
  integer(GLenum), parameter :: GL_T4F_C4F_N3F_V4F = 10797
  integer(GLenum), parameter :: GL_UNSIGNED_BYTE_3_3_2 = 32818
  integer(GLenum), parameter :: GL_UNSIGNED_SHORT_4_4_4_4 = 32819
  integer(GLenum), parameter :: GL_UNSIGNED_SHORT_5_5_5_1 = 32820
  integer(GLenum), parameter :: GL_UNSIGNED_INT_8_8_8_8 = 32821
  integer(GLenum), parameter :: GL_UNSIGNED_INT_10_10_10_2 = 32822
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_3D = 32874
  integer(GLenum), parameter :: GL_PACK_SKIP_IMAGES = 32875
  integer(GLenum), parameter :: GL_PACK_IMAGE_HEIGHT = 32876
  integer(GLenum), parameter :: GL_UNPACK_SKIP_IMAGES = 32877
  integer(GLenum), parameter :: GL_UNPACK_IMAGE_HEIGHT = 32878
  integer(GLenum), parameter :: GL_TEXTURE_3D = 32879
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_3D = 32880
  integer(GLenum), parameter :: GL_TEXTURE_DEPTH = 32881
  integer(GLenum), parameter :: GL_TEXTURE_WRAP_R = 32882
  integer(GLenum), parameter :: GL_MAX_3D_TEXTURE_SIZE = 32883
  integer(GLenum), parameter :: GL_UNSIGNED_BYTE_2_3_3_REV = 33634
  integer(GLenum), parameter :: GL_UNSIGNED_SHORT_5_6_5 = 33635
  integer(GLenum), parameter :: GL_UNSIGNED_SHORT_5_6_5_REV = 33636
  integer(GLenum), parameter :: GL_UNSIGNED_SHORT_4_4_4_4_REV = 33637
  integer(GLenum), parameter :: GL_UNSIGNED_SHORT_1_5_5_5_REV = 33638
  integer(GLenum), parameter :: GL_UNSIGNED_INT_8_8_8_8_REV = 33639
  integer(GLenum), parameter :: GL_UNSIGNED_INT_2_10_10_10_REV = 33640
  integer(GLenum), parameter :: GL_BGR = 32992
  integer(GLenum), parameter :: GL_BGRA = 32993
  integer(GLenum), parameter :: GL_MAX_ELEMENTS_VERTICES = 33000
  integer(GLenum), parameter :: GL_MAX_ELEMENTS_INDICES = 33001
  integer(GLenum), parameter :: GL_CLAMP_TO_EDGE = 33071
  integer(GLenum), parameter :: GL_TEXTURE_MIN_LOD = 33082
  integer(GLenum), parameter :: GL_TEXTURE_MAX_LOD = 33083
  integer(GLenum), parameter :: GL_TEXTURE_BASE_LEVEL = 33084
  integer(GLenum), parameter :: GL_TEXTURE_MAX_LEVEL = 33085
  integer(GLenum), parameter :: GL_SMOOTH_POINT_SIZE_RANGE = 2834
  integer(GLenum), parameter :: GL_SMOOTH_POINT_SIZE_GRANULARITY = 2835
  integer(GLenum), parameter :: GL_SMOOTH_LINE_WIDTH_RANGE = 2850
  integer(GLenum), parameter :: GL_SMOOTH_LINE_WIDTH_GRANULARITY = 2851
  integer(GLenum), parameter :: GL_ALIASED_LINE_WIDTH_RANGE = 33902
  integer(GLenum), parameter :: GL_RESCALE_NORMAL = 32826
  integer(GLenum), parameter :: GL_LIGHT_MODEL_COLOR_CONTROL = 33272
  integer(GLenum), parameter :: GL_SINGLE_COLOR = 33273
  integer(GLenum), parameter :: GL_SEPARATE_SPECULAR_COLOR = 33274
  integer(GLenum), parameter :: GL_ALIASED_POINT_SIZE_RANGE = 33901
  integer(GLenum), parameter :: GL_TEXTURE0 = 33984
  integer(GLenum), parameter :: GL_TEXTURE1 = 33985
  integer(GLenum), parameter :: GL_TEXTURE2 = 33986
  integer(GLenum), parameter :: GL_TEXTURE3 = 33987
  integer(GLenum), parameter :: GL_TEXTURE4 = 33988
  integer(GLenum), parameter :: GL_TEXTURE5 = 33989
  integer(GLenum), parameter :: GL_TEXTURE6 = 33990
  integer(GLenum), parameter :: GL_TEXTURE7 = 33991
  integer(GLenum), parameter :: GL_TEXTURE8 = 33992
  integer(GLenum), parameter :: GL_TEXTURE9 = 33993
  integer(GLenum), parameter :: GL_TEXTURE10 = 33994
  integer(GLenum), parameter :: GL_TEXTURE11 = 33995
  integer(GLenum), parameter :: GL_TEXTURE12 = 33996
  integer(GLenum), parameter :: GL_TEXTURE13 = 33997
  integer(GLenum), parameter :: GL_TEXTURE14 = 33998
  integer(GLenum), parameter :: GL_TEXTURE15 = 33999
  integer(GLenum), parameter :: GL_TEXTURE16 = 34000
  integer(GLenum), parameter :: GL_TEXTURE17 = 34001
  integer(GLenum), parameter :: GL_TEXTURE18 = 34002
  integer(GLenum), parameter :: GL_TEXTURE19 = 34003
  integer(GLenum), parameter :: GL_TEXTURE20 = 34004
  integer(GLenum), parameter :: GL_TEXTURE21 = 34005
  integer(GLenum), parameter :: GL_TEXTURE22 = 34006
  integer(GLenum), parameter :: GL_TEXTURE23 = 34007
  integer(GLenum), parameter :: GL_TEXTURE24 = 34008
  integer(GLenum), parameter :: GL_TEXTURE25 = 34009
  integer(GLenum), parameter :: GL_TEXTURE26 = 34010
  integer(GLenum), parameter :: GL_TEXTURE27 = 34011
  integer(GLenum), parameter :: GL_TEXTURE28 = 34012
  integer(GLenum), parameter :: GL_TEXTURE29 = 34013
  integer(GLenum), parameter :: GL_TEXTURE30 = 34014
  integer(GLenum), parameter :: GL_TEXTURE31 = 34015
  integer(GLenum), parameter :: GL_ACTIVE_TEXTURE = 34016
  integer(GLenum), parameter :: GL_MULTISAMPLE = 32925
  integer(GLenum), parameter :: GL_SAMPLE_ALPHA_TO_COVERAGE = 32926
  integer(GLenum), parameter :: GL_SAMPLE_ALPHA_TO_ONE = 32927
  integer(GLenum), parameter :: GL_SAMPLE_COVERAGE = 32928
  integer(GLenum), parameter :: GL_SAMPLE_BUFFERS = 32936
  integer(GLenum), parameter :: GL_SAMPLES = 32937
  integer(GLenum), parameter :: GL_SAMPLE_COVERAGE_VALUE = 32938
  integer(GLenum), parameter :: GL_SAMPLE_COVERAGE_INVERT = 32939
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP = 34067
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_CUBE_MAP = 34068
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP_POSITIVE_X = 34069
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP_NEGATIVE_X = 34070
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP_POSITIVE_Y = 34071
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP_NEGATIVE_Y = 34072
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP_POSITIVE_Z = 34073
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP_NEGATIVE_Z = 34074
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_CUBE_MAP = 34075
  integer(GLenum), parameter :: GL_MAX_CUBE_MAP_TEXTURE_SIZE = 34076
  integer(GLenum), parameter :: GL_COMPRESSED_RGB = 34029
  integer(GLenum), parameter :: GL_COMPRESSED_RGBA = 34030
  integer(GLenum), parameter :: GL_TEXTURE_COMPRESSION_HINT = 34031
  integer(GLenum), parameter :: GL_TEXTURE_COMPRESSED_IMAGE_SIZE = 34464
  integer(GLenum), parameter :: GL_TEXTURE_COMPRESSED = 34465
  integer(GLenum), parameter :: GL_NUM_COMPRESSED_TEXTURE_FORMATS = 34466
  integer(GLenum), parameter :: GL_COMPRESSED_TEXTURE_FORMATS = 34467
  integer(GLenum), parameter :: GL_CLAMP_TO_BORDER = 33069
  integer(GLenum), parameter :: GL_CLIENT_ACTIVE_TEXTURE = 34017
  integer(GLenum), parameter :: GL_MAX_TEXTURE_UNITS = 34018
  integer(GLenum), parameter :: GL_TRANSPOSE_MODELVIEW_MATRIX = 34019
  integer(GLenum), parameter :: GL_TRANSPOSE_PROJECTION_MATRIX = 34020
  integer(GLenum), parameter :: GL_TRANSPOSE_TEXTURE_MATRIX = 34021
  integer(GLenum), parameter :: GL_TRANSPOSE_COLOR_MATRIX = 34022
  integer(GLenum), parameter :: GL_MULTISAMPLE_BIT = 536870912
  integer(GLenum), parameter :: GL_NORMAL_MAP = 34065
  integer(GLenum), parameter :: GL_REFLECTION_MAP = 34066
  integer(GLenum), parameter :: GL_COMPRESSED_ALPHA = 34025
  integer(GLenum), parameter :: GL_COMPRESSED_LUMINANCE = 34026
  integer(GLenum), parameter :: GL_COMPRESSED_LUMINANCE_ALPHA = 34027
  integer(GLenum), parameter :: GL_COMPRESSED_INTENSITY = 34028
  integer(GLenum), parameter :: GL_COMBINE = 34160
  integer(GLenum), parameter :: GL_COMBINE_RGB = 34161
  integer(GLenum), parameter :: GL_COMBINE_ALPHA = 34162
  integer(GLenum), parameter :: GL_SOURCE0_RGB = 34176
  integer(GLenum), parameter :: GL_SOURCE1_RGB = 34177
  integer(GLenum), parameter :: GL_SOURCE2_RGB = 34178
  integer(GLenum), parameter :: GL_SOURCE0_ALPHA = 34184
  integer(GLenum), parameter :: GL_SOURCE1_ALPHA = 34185
  integer(GLenum), parameter :: GL_SOURCE2_ALPHA = 34186
  integer(GLenum), parameter :: GL_OPERAND0_RGB = 34192
  integer(GLenum), parameter :: GL_OPERAND1_RGB = 34193
  integer(GLenum), parameter :: GL_OPERAND2_RGB = 34194
  integer(GLenum), parameter :: GL_OPERAND0_ALPHA = 34200
  integer(GLenum), parameter :: GL_OPERAND1_ALPHA = 34201
  integer(GLenum), parameter :: GL_OPERAND2_ALPHA = 34202
  integer(GLenum), parameter :: GL_RGB_SCALE = 34163
  integer(GLenum), parameter :: GL_ADD_SIGNED = 34164
  integer(GLenum), parameter :: GL_INTERPOLATE = 34165
  integer(GLenum), parameter :: GL_SUBTRACT = 34023
  integer(GLenum), parameter :: GL_CONSTANT = 34166
  integer(GLenum), parameter :: GL_PRIMARY_COLOR = 34167
  integer(GLenum), parameter :: GL_PREVIOUS = 34168
  integer(GLenum), parameter :: GL_DOT3_RGB = 34478
  integer(GLenum), parameter :: GL_DOT3_RGBA = 34479
  integer(GLenum), parameter :: GL_BLEND_DST_RGB = 32968
  integer(GLenum), parameter :: GL_BLEND_SRC_RGB = 32969
  integer(GLenum), parameter :: GL_BLEND_DST_ALPHA = 32970
  integer(GLenum), parameter :: GL_BLEND_SRC_ALPHA = 32971
  integer(GLenum), parameter :: GL_POINT_FADE_THRESHOLD_SIZE = 33064
  integer(GLenum), parameter :: GL_DEPTH_COMPONENT16 = 33189
  integer(GLenum), parameter :: GL_DEPTH_COMPONENT24 = 33190
  integer(GLenum), parameter :: GL_DEPTH_COMPONENT32 = 33191
  integer(GLenum), parameter :: GL_MIRRORED_REPEAT = 33648
  integer(GLenum), parameter :: GL_MAX_TEXTURE_LOD_BIAS = 34045
  integer(GLenum), parameter :: GL_TEXTURE_LOD_BIAS = 34049
  integer(GLenum), parameter :: GL_INCR_WRAP = 34055
  integer(GLenum), parameter :: GL_DECR_WRAP = 34056
  integer(GLenum), parameter :: GL_TEXTURE_DEPTH_SIZE = 34890
  integer(GLenum), parameter :: GL_TEXTURE_COMPARE_MODE = 34892
  integer(GLenum), parameter :: GL_TEXTURE_COMPARE_FUNC = 34893
  integer(GLenum), parameter :: GL_POINT_SIZE_MIN = 33062
  integer(GLenum), parameter :: GL_POINT_SIZE_MAX = 33063
  integer(GLenum), parameter :: GL_POINT_DISTANCE_ATTENUATION = 33065
  integer(GLenum), parameter :: GL_GENERATE_MIPMAP = 33169
  integer(GLenum), parameter :: GL_GENERATE_MIPMAP_HINT = 33170
  integer(GLenum), parameter :: GL_FOG_COORDINATE_SOURCE = 33872
  integer(GLenum), parameter :: GL_FOG_COORDINATE = 33873
  integer(GLenum), parameter :: GL_FRAGMENT_DEPTH = 33874
  integer(GLenum), parameter :: GL_CURRENT_FOG_COORDINATE = 33875
  integer(GLenum), parameter :: GL_FOG_COORDINATE_ARRAY_TYPE = 33876
  integer(GLenum), parameter :: GL_FOG_COORDINATE_ARRAY_STRIDE = 33877
  integer(GLenum), parameter :: GL_FOG_COORDINATE_ARRAY_POINTER = 33878
  integer(GLenum), parameter :: GL_FOG_COORDINATE_ARRAY = 33879
  integer(GLenum), parameter :: GL_COLOR_SUM = 33880
  integer(GLenum), parameter :: GL_CURRENT_SECONDARY_COLOR = 33881
  integer(GLenum), parameter :: GL_SECONDARY_COLOR_ARRAY_SIZE = 33882
  integer(GLenum), parameter :: GL_SECONDARY_COLOR_ARRAY_TYPE = 33883
  integer(GLenum), parameter :: GL_SECONDARY_COLOR_ARRAY_STRIDE = 33884
  integer(GLenum), parameter :: GL_SECONDARY_COLOR_ARRAY_POINTER = 33885
  integer(GLenum), parameter :: GL_SECONDARY_COLOR_ARRAY = 33886
  integer(GLenum), parameter :: GL_TEXTURE_FILTER_CONTROL = 34048
  integer(GLenum), parameter :: GL_DEPTH_TEXTURE_MODE = 34891
  integer(GLenum), parameter :: GL_COMPARE_R_TO_TEXTURE = 34894
  integer(GLenum), parameter :: GL_BLEND_COLOR = 32773
  integer(GLenum), parameter :: GL_BLEND_EQUATION = 32777
  integer(GLenum), parameter :: GL_CONSTANT_COLOR = 32769
  integer(GLenum), parameter :: GL_ONE_MINUS_CONSTANT_COLOR = 32770
  integer(GLenum), parameter :: GL_CONSTANT_ALPHA = 32771
  integer(GLenum), parameter :: GL_ONE_MINUS_CONSTANT_ALPHA = 32772
  integer(GLenum), parameter :: GL_FUNC_ADD = 32774
  integer(GLenum), parameter :: GL_FUNC_REVERSE_SUBTRACT = 32779
  integer(GLenum), parameter :: GL_FUNC_SUBTRACT = 32778
  integer(GLenum), parameter :: GL_MIN = 32775
  integer(GLenum), parameter :: GL_MAX = 32776
  integer(GLenum), parameter :: GL_BUFFER_SIZE = 34660
  integer(GLenum), parameter :: GL_BUFFER_USAGE = 34661
  integer(GLenum), parameter :: GL_QUERY_COUNTER_BITS = 34916
  integer(GLenum), parameter :: GL_CURRENT_QUERY = 34917
  integer(GLenum), parameter :: GL_QUERY_RESULT = 34918
  integer(GLenum), parameter :: GL_QUERY_RESULT_AVAILABLE = 34919
  integer(GLenum), parameter :: GL_ARRAY_BUFFER = 34962
  integer(GLenum), parameter :: GL_ELEMENT_ARRAY_BUFFER = 34963
  integer(GLenum), parameter :: GL_ARRAY_BUFFER_BINDING = 34964
  integer(GLenum), parameter :: GL_ELEMENT_ARRAY_BUFFER_BINDING = 34965
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING = 34975
  integer(GLenum), parameter :: GL_READ_ONLY = 35000
  integer(GLenum), parameter :: GL_WRITE_ONLY = 35001
  integer(GLenum), parameter :: GL_READ_WRITE = 35002
  integer(GLenum), parameter :: GL_BUFFER_ACCESS = 35003
  integer(GLenum), parameter :: GL_BUFFER_MAPPED = 35004
  integer(GLenum), parameter :: GL_BUFFER_MAP_POINTER = 35005
  integer(GLenum), parameter :: GL_STREAM_DRAW = 35040
  integer(GLenum), parameter :: GL_STREAM_READ = 35041
  integer(GLenum), parameter :: GL_STREAM_COPY = 35042
  integer(GLenum), parameter :: GL_STATIC_DRAW = 35044
  integer(GLenum), parameter :: GL_STATIC_READ = 35045
  integer(GLenum), parameter :: GL_STATIC_COPY = 35046
  integer(GLenum), parameter :: GL_DYNAMIC_DRAW = 35048
  integer(GLenum), parameter :: GL_DYNAMIC_READ = 35049
  integer(GLenum), parameter :: GL_DYNAMIC_COPY = 35050
  integer(GLenum), parameter :: GL_SAMPLES_PASSED = 35092
  integer(GLenum), parameter :: GL_SRC1_ALPHA = 34185
  integer(GLenum), parameter :: GL_VERTEX_ARRAY_BUFFER_BINDING = 34966
  integer(GLenum), parameter :: GL_NORMAL_ARRAY_BUFFER_BINDING = 34967
  integer(GLenum), parameter :: GL_COLOR_ARRAY_BUFFER_BINDING = 34968
  integer(GLenum), parameter :: GL_INDEX_ARRAY_BUFFER_BINDING = 34969
  integer(GLenum), parameter :: GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING = 34970
  integer(GLenum), parameter :: GL_EDGE_FLAG_ARRAY_BUFFER_BINDING = 34971
  integer(GLenum), parameter :: GL_SECONDARY_COLOR_ARRAY_BUFFER_BINDING = 34972
  integer(GLenum), parameter :: GL_FOG_COORDINATE_ARRAY_BUFFER_BINDING = 34973
  integer(GLenum), parameter :: GL_WEIGHT_ARRAY_BUFFER_BINDING = 34974
  integer(GLenum), parameter :: GL_FOG_COORD_SRC = 33872
  integer(GLenum), parameter :: GL_FOG_COORD = 33873
  integer(GLenum), parameter :: GL_CURRENT_FOG_COORD = 33875
  integer(GLenum), parameter :: GL_FOG_COORD_ARRAY_TYPE = 33876
  integer(GLenum), parameter :: GL_FOG_COORD_ARRAY_STRIDE = 33877
  integer(GLenum), parameter :: GL_FOG_COORD_ARRAY_POINTER = 33878
  integer(GLenum), parameter :: GL_FOG_COORD_ARRAY = 33879
  integer(GLenum), parameter :: GL_FOG_COORD_ARRAY_BUFFER_BINDING = 34973
  integer(GLenum), parameter :: GL_SRC0_RGB = 34176
  integer(GLenum), parameter :: GL_SRC1_RGB = 34177
  integer(GLenum), parameter :: GL_SRC2_RGB = 34178
  integer(GLenum), parameter :: GL_SRC0_ALPHA = 34184
  integer(GLenum), parameter :: GL_SRC2_ALPHA = 34186
  integer(GLenum), parameter :: GL_ABGR_EXT = 32768
  integer(GLenum), parameter :: GL_CONSTANT_COLOR_EXT = 32769
  integer(GLenum), parameter :: GL_ONE_MINUS_CONSTANT_COLOR_EXT = 32770
  integer(GLenum), parameter :: GL_CONSTANT_ALPHA_EXT = 32771
  integer(GLenum), parameter :: GL_ONE_MINUS_CONSTANT_ALPHA_EXT = 32772
  integer(GLenum), parameter :: GL_BLEND_COLOR_EXT = 32773
  integer(GLenum), parameter :: GL_POLYGON_OFFSET_EXT = 32823
  integer(GLenum), parameter :: GL_POLYGON_OFFSET_FACTOR_EXT = 32824
  integer(GLenum), parameter :: GL_POLYGON_OFFSET_BIAS_EXT = 32825
  integer(GLenum), parameter :: GL_ALPHA4_EXT = 32827
  integer(GLenum), parameter :: GL_ALPHA8_EXT = 32828
  integer(GLenum), parameter :: GL_ALPHA12_EXT = 32829
  integer(GLenum), parameter :: GL_ALPHA16_EXT = 32830
  integer(GLenum), parameter :: GL_LUMINANCE4_EXT = 32831
  integer(GLenum), parameter :: GL_LUMINANCE8_EXT = 32832
  integer(GLenum), parameter :: GL_LUMINANCE12_EXT = 32833
  integer(GLenum), parameter :: GL_LUMINANCE16_EXT = 32834
  integer(GLenum), parameter :: GL_LUMINANCE4_ALPHA4_EXT = 32835
  integer(GLenum), parameter :: GL_LUMINANCE6_ALPHA2_EXT = 32836
  integer(GLenum), parameter :: GL_LUMINANCE8_ALPHA8_EXT = 32837
  integer(GLenum), parameter :: GL_LUMINANCE12_ALPHA4_EXT = 32838
  integer(GLenum), parameter :: GL_LUMINANCE12_ALPHA12_EXT = 32839
  integer(GLenum), parameter :: GL_LUMINANCE16_ALPHA16_EXT = 32840
  integer(GLenum), parameter :: GL_INTENSITY_EXT = 32841
  integer(GLenum), parameter :: GL_INTENSITY4_EXT = 32842
  integer(GLenum), parameter :: GL_INTENSITY8_EXT = 32843
  integer(GLenum), parameter :: GL_INTENSITY12_EXT = 32844
  integer(GLenum), parameter :: GL_INTENSITY16_EXT = 32845
  integer(GLenum), parameter :: GL_RGB2_EXT = 32846
  integer(GLenum), parameter :: GL_RGB4_EXT = 32847
  integer(GLenum), parameter :: GL_RGB5_EXT = 32848
  integer(GLenum), parameter :: GL_RGB8_EXT = 32849
  integer(GLenum), parameter :: GL_RGB10_EXT = 32850
  integer(GLenum), parameter :: GL_RGB12_EXT = 32851
  integer(GLenum), parameter :: GL_RGB16_EXT = 32852
  integer(GLenum), parameter :: GL_RGBA2_EXT = 32853
  integer(GLenum), parameter :: GL_RGBA4_EXT = 32854
  integer(GLenum), parameter :: GL_RGB5_A1_EXT = 32855
  integer(GLenum), parameter :: GL_RGBA8_EXT = 32856
  integer(GLenum), parameter :: GL_RGB10_A2_EXT = 32857
  integer(GLenum), parameter :: GL_RGBA12_EXT = 32858
  integer(GLenum), parameter :: GL_RGBA16_EXT = 32859
  integer(GLenum), parameter :: GL_TEXTURE_RED_SIZE_EXT = 32860
  integer(GLenum), parameter :: GL_TEXTURE_GREEN_SIZE_EXT = 32861
  integer(GLenum), parameter :: GL_TEXTURE_BLUE_SIZE_EXT = 32862
  integer(GLenum), parameter :: GL_TEXTURE_ALPHA_SIZE_EXT = 32863
  integer(GLenum), parameter :: GL_TEXTURE_LUMINANCE_SIZE_EXT = 32864
  integer(GLenum), parameter :: GL_TEXTURE_INTENSITY_SIZE_EXT = 32865
  integer(GLenum), parameter :: GL_REPLACE_EXT = 32866
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_1D_EXT = 32867
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_2D_EXT = 32868
  integer(GLenum), parameter :: GL_TEXTURE_TOO_LARGE_EXT = 32869
  integer(GLenum), parameter :: GL_PACK_SKIP_IMAGES_EXT = 32875
  integer(GLenum), parameter :: GL_PACK_IMAGE_HEIGHT_EXT = 32876
  integer(GLenum), parameter :: GL_UNPACK_SKIP_IMAGES_EXT = 32877
  integer(GLenum), parameter :: GL_UNPACK_IMAGE_HEIGHT_EXT = 32878
  integer(GLenum), parameter :: GL_TEXTURE_3D_EXT = 32879
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_3D_EXT = 32880
  integer(GLenum), parameter :: GL_TEXTURE_DEPTH_EXT = 32881
  integer(GLenum), parameter :: GL_TEXTURE_WRAP_R_EXT = 32882
  integer(GLenum), parameter :: GL_MAX_3D_TEXTURE_SIZE_EXT = 32883
  integer(GLenum), parameter :: GL_TEXTURE_PRIORITY_EXT = 32870
  integer(GLenum), parameter :: GL_TEXTURE_RESIDENT_EXT = 32871
  integer(GLenum), parameter :: GL_TEXTURE_1D_BINDING_EXT = 32872
  integer(GLenum), parameter :: GL_TEXTURE_2D_BINDING_EXT = 32873
  integer(GLenum), parameter :: GL_TEXTURE_3D_BINDING_EXT = 32874
  integer(GLenum), parameter :: GL_UNSIGNED_BYTE_3_3_2_EXT = 32818
  integer(GLenum), parameter :: GL_UNSIGNED_SHORT_4_4_4_4_EXT = 32819
  integer(GLenum), parameter :: GL_UNSIGNED_SHORT_5_5_5_1_EXT = 32820
  integer(GLenum), parameter :: GL_UNSIGNED_INT_8_8_8_8_EXT = 32821
  integer(GLenum), parameter :: GL_UNSIGNED_INT_10_10_10_2_EXT = 32822
  integer(GLenum), parameter :: GL_TEXTURE_MIN_LOD_SGIS = 33082
  integer(GLenum), parameter :: GL_TEXTURE_MAX_LOD_SGIS = 33083
  integer(GLenum), parameter :: GL_TEXTURE_BASE_LEVEL_SGIS = 33084
  integer(GLenum), parameter :: GL_TEXTURE_MAX_LEVEL_SGIS = 33085
  integer(GLenum), parameter :: GL_RESCALE_NORMAL_EXT = 32826
  integer(GLenum), parameter :: GL_VERTEX_ARRAY_EXT = 32884
  integer(GLenum), parameter :: GL_NORMAL_ARRAY_EXT = 32885
  integer(GLenum), parameter :: GL_COLOR_ARRAY_EXT = 32886
  integer(GLenum), parameter :: GL_INDEX_ARRAY_EXT = 32887
  integer(GLenum), parameter :: GL_TEXTURE_COORD_ARRAY_EXT = 32888
  integer(GLenum), parameter :: GL_EDGE_FLAG_ARRAY_EXT = 32889
  integer(GLenum), parameter :: GL_VERTEX_ARRAY_SIZE_EXT = 32890
  integer(GLenum), parameter :: GL_VERTEX_ARRAY_TYPE_EXT = 32891
  integer(GLenum), parameter :: GL_VERTEX_ARRAY_STRIDE_EXT = 32892
  integer(GLenum), parameter :: GL_VERTEX_ARRAY_COUNT_EXT = 32893
  integer(GLenum), parameter :: GL_NORMAL_ARRAY_TYPE_EXT = 32894
  integer(GLenum), parameter :: GL_NORMAL_ARRAY_STRIDE_EXT = 32895
  integer(GLenum), parameter :: GL_NORMAL_ARRAY_COUNT_EXT = 32896
  integer(GLenum), parameter :: GL_COLOR_ARRAY_SIZE_EXT = 32897
  integer(GLenum), parameter :: GL_COLOR_ARRAY_TYPE_EXT = 32898
  integer(GLenum), parameter :: GL_COLOR_ARRAY_STRIDE_EXT = 32899
  integer(GLenum), parameter :: GL_COLOR_ARRAY_COUNT_EXT = 32900
  integer(GLenum), parameter :: GL_INDEX_ARRAY_TYPE_EXT = 32901
  integer(GLenum), parameter :: GL_INDEX_ARRAY_STRIDE_EXT = 32902
  integer(GLenum), parameter :: GL_INDEX_ARRAY_COUNT_EXT = 32903
  integer(GLenum), parameter :: GL_TEXTURE_COORD_ARRAY_SIZE_EXT = 32904
  integer(GLenum), parameter :: GL_TEXTURE_COORD_ARRAY_TYPE_EXT = 32905
  integer(GLenum), parameter :: GL_TEXTURE_COORD_ARRAY_STRIDE_EXT = 32906
  integer(GLenum), parameter :: GL_TEXTURE_COORD_ARRAY_COUNT_EXT = 32907
  integer(GLenum), parameter :: GL_EDGE_FLAG_ARRAY_STRIDE_EXT = 32908
  integer(GLenum), parameter :: GL_EDGE_FLAG_ARRAY_COUNT_EXT = 32909
  integer(GLenum), parameter :: GL_VERTEX_ARRAY_POINTER_EXT = 32910
  integer(GLenum), parameter :: GL_NORMAL_ARRAY_POINTER_EXT = 32911
  integer(GLenum), parameter :: GL_COLOR_ARRAY_POINTER_EXT = 32912
  integer(GLenum), parameter :: GL_INDEX_ARRAY_POINTER_EXT = 32913
  integer(GLenum), parameter :: GL_TEXTURE_COORD_ARRAY_POINTER_EXT = 32914
  integer(GLenum), parameter :: GL_EDGE_FLAG_ARRAY_POINTER_EXT = 32915
  integer(GLenum), parameter :: GL_GENERATE_MIPMAP_SGIS = 33169
  integer(GLenum), parameter :: GL_GENERATE_MIPMAP_HINT_SGIS = 33170
  integer(GLenum), parameter :: GL_CLAMP_TO_EDGE_SGIS = 33071
  integer(GLenum), parameter :: GL_MIN_EXT = 32775
  integer(GLenum), parameter :: GL_MAX_EXT = 32776
  integer(GLenum), parameter :: GL_FUNC_ADD_EXT = 32774
  integer(GLenum), parameter :: GL_BLEND_EQUATION_EXT = 32777
  integer(GLenum), parameter :: GL_FUNC_SUBTRACT_EXT = 32778
  integer(GLenum), parameter :: GL_FUNC_REVERSE_SUBTRACT_EXT = 32779
  integer(GLenum), parameter :: GL_POINT_SIZE_MIN_EXT = 33062
  integer(GLenum), parameter :: GL_POINT_SIZE_MAX_EXT = 33063
  integer(GLenum), parameter :: GL_POINT_FADE_THRESHOLD_SIZE_EXT = 33064
  integer(GLenum), parameter :: GL_DISTANCE_ATTENUATION_EXT = 33065
  integer(GLenum), parameter :: GL_COLOR_INDEX1_EXT = 32994
  integer(GLenum), parameter :: GL_COLOR_INDEX2_EXT = 32995
  integer(GLenum), parameter :: GL_COLOR_INDEX4_EXT = 32996
  integer(GLenum), parameter :: GL_COLOR_INDEX8_EXT = 32997
  integer(GLenum), parameter :: GL_COLOR_INDEX12_EXT = 32998
  integer(GLenum), parameter :: GL_COLOR_INDEX16_EXT = 32999
  integer(GLenum), parameter :: GL_TEXTURE_INDEX_SIZE_EXT = 33005
  integer(GLenum), parameter :: GL_ARRAY_ELEMENT_LOCK_FIRST_EXT = 33192
  integer(GLenum), parameter :: GL_ARRAY_ELEMENT_LOCK_COUNT_EXT = 33193
  integer(GLenum), parameter :: GL_MAX_ELEMENTS_VERTICES_EXT = 33000
  integer(GLenum), parameter :: GL_MAX_ELEMENTS_INDICES_EXT = 33001
  integer(GLenum), parameter :: GL_BGR_EXT = 32992
  integer(GLenum), parameter :: GL_BGRA_EXT = 32993
  integer(GLenum), parameter :: GL_CONVOLUTION_1D = 32784
  integer(GLenum), parameter :: GL_CONVOLUTION_2D = 32785
  integer(GLenum), parameter :: GL_SEPARABLE_2D = 32786
  integer(GLenum), parameter :: GL_CONVOLUTION_BORDER_MODE = 32787
  integer(GLenum), parameter :: GL_CONVOLUTION_FILTER_SCALE = 32788
  integer(GLenum), parameter :: GL_CONVOLUTION_FILTER_BIAS = 32789
  integer(GLenum), parameter :: GL_REDUCE = 32790
  integer(GLenum), parameter :: GL_CONVOLUTION_FORMAT = 32791
  integer(GLenum), parameter :: GL_CONVOLUTION_WIDTH = 32792
  integer(GLenum), parameter :: GL_CONVOLUTION_HEIGHT = 32793
  integer(GLenum), parameter :: GL_MAX_CONVOLUTION_WIDTH = 32794
  integer(GLenum), parameter :: GL_MAX_CONVOLUTION_HEIGHT = 32795
  integer(GLenum), parameter :: GL_POST_CONVOLUTION_RED_SCALE = 32796
  integer(GLenum), parameter :: GL_POST_CONVOLUTION_GREEN_SCALE = 32797
  integer(GLenum), parameter :: GL_POST_CONVOLUTION_BLUE_SCALE = 32798
  integer(GLenum), parameter :: GL_POST_CONVOLUTION_ALPHA_SCALE = 32799
  integer(GLenum), parameter :: GL_POST_CONVOLUTION_RED_BIAS = 32800
  integer(GLenum), parameter :: GL_POST_CONVOLUTION_GREEN_BIAS = 32801
  integer(GLenum), parameter :: GL_POST_CONVOLUTION_BLUE_BIAS = 32802
  integer(GLenum), parameter :: GL_POST_CONVOLUTION_ALPHA_BIAS = 32803
  integer(GLenum), parameter :: GL_HISTOGRAM = 32804
  integer(GLenum), parameter :: GL_PROXY_HISTOGRAM = 32805
  integer(GLenum), parameter :: GL_HISTOGRAM_WIDTH = 32806
  integer(GLenum), parameter :: GL_HISTOGRAM_FORMAT = 32807
  integer(GLenum), parameter :: GL_HISTOGRAM_RED_SIZE = 32808
  integer(GLenum), parameter :: GL_HISTOGRAM_GREEN_SIZE = 32809
  integer(GLenum), parameter :: GL_HISTOGRAM_BLUE_SIZE = 32810
  integer(GLenum), parameter :: GL_HISTOGRAM_ALPHA_SIZE = 32811
  integer(GLenum), parameter :: GL_HISTOGRAM_LUMINANCE_SIZE = 32812
  integer(GLenum), parameter :: GL_HISTOGRAM_SINK = 32813
  integer(GLenum), parameter :: GL_MINMAX = 32814
  integer(GLenum), parameter :: GL_MINMAX_FORMAT = 32815
  integer(GLenum), parameter :: GL_MINMAX_SINK = 32816
  integer(GLenum), parameter :: GL_TABLE_TOO_LARGE = 32817
  integer(GLenum), parameter :: GL_COLOR_MATRIX = 32945
  integer(GLenum), parameter :: GL_COLOR_MATRIX_STACK_DEPTH = 32946
  integer(GLenum), parameter :: GL_MAX_COLOR_MATRIX_STACK_DEPTH = 32947
  integer(GLenum), parameter :: GL_POST_COLOR_MATRIX_RED_SCALE = 32948
  integer(GLenum), parameter :: GL_POST_COLOR_MATRIX_GREEN_SCALE = 32949
  integer(GLenum), parameter :: GL_POST_COLOR_MATRIX_BLUE_SCALE = 32950
  integer(GLenum), parameter :: GL_POST_COLOR_MATRIX_ALPHA_SCALE = 32951
  integer(GLenum), parameter :: GL_POST_COLOR_MATRIX_RED_BIAS = 32952
  integer(GLenum), parameter :: GL_POST_COLOR_MATRIX_GREEN_BIAS = 32953
  integer(GLenum), parameter :: GL_POST_COLOR_MATRIX_BLUE_BIAS = 32954
  integer(GLenum), parameter :: GL_POST_COLOR_MATRIX_ALPHA_BIAS = 32955
  integer(GLenum), parameter :: GL_COLOR_TABLE = 32976
  integer(GLenum), parameter :: GL_POST_CONVOLUTION_COLOR_TABLE = 32977
  integer(GLenum), parameter :: GL_POST_COLOR_MATRIX_COLOR_TABLE = 32978
  integer(GLenum), parameter :: GL_PROXY_COLOR_TABLE = 32979
  integer(GLenum), parameter :: GL_PROXY_POST_CONVOLUTION_COLOR_TABLE = 32980
  integer(GLenum), parameter :: GL_PROXY_POST_COLOR_MATRIX_COLOR_TABLE = 32981
  integer(GLenum), parameter :: GL_COLOR_TABLE_SCALE = 32982
  integer(GLenum), parameter :: GL_COLOR_TABLE_BIAS = 32983
  integer(GLenum), parameter :: GL_COLOR_TABLE_FORMAT = 32984
  integer(GLenum), parameter :: GL_COLOR_TABLE_WIDTH = 32985
  integer(GLenum), parameter :: GL_COLOR_TABLE_RED_SIZE = 32986
  integer(GLenum), parameter :: GL_COLOR_TABLE_GREEN_SIZE = 32987
  integer(GLenum), parameter :: GL_COLOR_TABLE_BLUE_SIZE = 32988
  integer(GLenum), parameter :: GL_COLOR_TABLE_ALPHA_SIZE = 32989
  integer(GLenum), parameter :: GL_COLOR_TABLE_LUMINANCE_SIZE = 32990
  integer(GLenum), parameter :: GL_COLOR_TABLE_INTENSITY_SIZE = 32991
  integer(GLenum), parameter :: GL_CONSTANT_BORDER = 33105
  integer(GLenum), parameter :: GL_REPLICATE_BORDER = 33107
  integer(GLenum), parameter :: GL_CONVOLUTION_BORDER_COLOR = 33108
  integer(GLenum), parameter :: GL_TEXTURE0_ARB = 33984
  integer(GLenum), parameter :: GL_TEXTURE1_ARB = 33985
  integer(GLenum), parameter :: GL_TEXTURE2_ARB = 33986
  integer(GLenum), parameter :: GL_TEXTURE3_ARB = 33987
  integer(GLenum), parameter :: GL_TEXTURE4_ARB = 33988
  integer(GLenum), parameter :: GL_TEXTURE5_ARB = 33989
  integer(GLenum), parameter :: GL_TEXTURE6_ARB = 33990
  integer(GLenum), parameter :: GL_TEXTURE7_ARB = 33991
  integer(GLenum), parameter :: GL_TEXTURE8_ARB = 33992
  integer(GLenum), parameter :: GL_TEXTURE9_ARB = 33993
  integer(GLenum), parameter :: GL_TEXTURE10_ARB = 33994
  integer(GLenum), parameter :: GL_TEXTURE11_ARB = 33995
  integer(GLenum), parameter :: GL_TEXTURE12_ARB = 33996
  integer(GLenum), parameter :: GL_TEXTURE13_ARB = 33997
  integer(GLenum), parameter :: GL_TEXTURE14_ARB = 33998
  integer(GLenum), parameter :: GL_TEXTURE15_ARB = 33999
  integer(GLenum), parameter :: GL_TEXTURE16_ARB = 34000
  integer(GLenum), parameter :: GL_TEXTURE17_ARB = 34001
  integer(GLenum), parameter :: GL_TEXTURE18_ARB = 34002
  integer(GLenum), parameter :: GL_TEXTURE19_ARB = 34003
  integer(GLenum), parameter :: GL_TEXTURE20_ARB = 34004
  integer(GLenum), parameter :: GL_TEXTURE21_ARB = 34005
  integer(GLenum), parameter :: GL_TEXTURE22_ARB = 34006
  integer(GLenum), parameter :: GL_TEXTURE23_ARB = 34007
  integer(GLenum), parameter :: GL_TEXTURE24_ARB = 34008
  integer(GLenum), parameter :: GL_TEXTURE25_ARB = 34009
  integer(GLenum), parameter :: GL_TEXTURE26_ARB = 34010
  integer(GLenum), parameter :: GL_TEXTURE27_ARB = 34011
  integer(GLenum), parameter :: GL_TEXTURE28_ARB = 34012
  integer(GLenum), parameter :: GL_TEXTURE29_ARB = 34013
  integer(GLenum), parameter :: GL_TEXTURE30_ARB = 34014
  integer(GLenum), parameter :: GL_TEXTURE31_ARB = 34015
  integer(GLenum), parameter :: GL_ACTIVE_TEXTURE_ARB = 34016
  integer(GLenum), parameter :: GL_CLIENT_ACTIVE_TEXTURE_ARB = 34017
  integer(GLenum), parameter :: GL_MAX_TEXTURE_UNITS_ARB = 34018
  integer(GLenum), parameter :: GL_SHARED_TEXTURE_PALETTE_EXT = 33275
  integer(GLenum), parameter :: GL_LIGHT_MODEL_COLOR_CONTROL_EXT = 33272
  integer(GLenum), parameter :: GL_SINGLE_COLOR_EXT = 33273
  integer(GLenum), parameter :: GL_SEPARATE_SPECULAR_COLOR_EXT = 33274
  integer(GLenum), parameter :: GL_COLOR_SUM_EXT = 33880
  integer(GLenum), parameter :: GL_CURRENT_SECONDARY_COLOR_EXT = 33881
  integer(GLenum), parameter :: GL_SECONDARY_COLOR_ARRAY_SIZE_EXT = 33882
  integer(GLenum), parameter :: GL_SECONDARY_COLOR_ARRAY_TYPE_EXT = 33883
  integer(GLenum), parameter :: GL_SECONDARY_COLOR_ARRAY_STRIDE_EXT = 33884
  integer(GLenum), parameter :: GL_SECONDARY_COLOR_ARRAY_POINTER_EXT = 33885
  integer(GLenum), parameter :: GL_SECONDARY_COLOR_ARRAY_EXT = 33886
  integer(GLenum), parameter :: GL_FOG_COORDINATE_SOURCE_EXT = 33872
  integer(GLenum), parameter :: GL_FOG_COORDINATE_EXT = 33873
  integer(GLenum), parameter :: GL_FRAGMENT_DEPTH_EXT = 33874
  integer(GLenum), parameter :: GL_CURRENT_FOG_COORDINATE_EXT = 33875
  integer(GLenum), parameter :: GL_FOG_COORDINATE_ARRAY_TYPE_EXT = 33876
  integer(GLenum), parameter :: GL_FOG_COORDINATE_ARRAY_STRIDE_EXT = 33877
  integer(GLenum), parameter :: GL_FOG_COORDINATE_ARRAY_POINTER_EXT = 33878
  integer(GLenum), parameter :: GL_FOG_COORDINATE_ARRAY_EXT = 33879
  integer(GLenum), parameter :: GL_COMBINE_EXT = 34160
  integer(GLenum), parameter :: GL_COMBINE_RGB_EXT = 34161
  integer(GLenum), parameter :: GL_COMBINE_ALPHA_EXT = 34162
  integer(GLenum), parameter :: GL_RGB_SCALE_EXT = 34163
  integer(GLenum), parameter :: GL_ADD_SIGNED_EXT = 34164
  integer(GLenum), parameter :: GL_INTERPOLATE_EXT = 34165
  integer(GLenum), parameter :: GL_CONSTANT_EXT = 34166
  integer(GLenum), parameter :: GL_PRIMARY_COLOR_EXT = 34167
  integer(GLenum), parameter :: GL_PREVIOUS_EXT = 34168
  integer(GLenum), parameter :: GL_SOURCE0_RGB_EXT = 34176
  integer(GLenum), parameter :: GL_SOURCE1_RGB_EXT = 34177
  integer(GLenum), parameter :: GL_SOURCE2_RGB_EXT = 34178
  integer(GLenum), parameter :: GL_SOURCE0_ALPHA_EXT = 34184
  integer(GLenum), parameter :: GL_SOURCE1_ALPHA_EXT = 34185
  integer(GLenum), parameter :: GL_SOURCE2_ALPHA_EXT = 34186
  integer(GLenum), parameter :: GL_OPERAND0_RGB_EXT = 34192
  integer(GLenum), parameter :: GL_OPERAND1_RGB_EXT = 34193
  integer(GLenum), parameter :: GL_OPERAND2_RGB_EXT = 34194
  integer(GLenum), parameter :: GL_OPERAND0_ALPHA_EXT = 34200
  integer(GLenum), parameter :: GL_OPERAND1_ALPHA_EXT = 34201
  integer(GLenum), parameter :: GL_OPERAND2_ALPHA_EXT = 34202
  integer(GLenum), parameter :: GL_BLEND_DST_RGB_EXT = 32968
  integer(GLenum), parameter :: GL_BLEND_SRC_RGB_EXT = 32969
  integer(GLenum), parameter :: GL_BLEND_DST_ALPHA_EXT = 32970
  integer(GLenum), parameter :: GL_BLEND_SRC_ALPHA_EXT = 32971
  integer(GLenum), parameter :: GL_INCR_WRAP_EXT = 34055
  integer(GLenum), parameter :: GL_DECR_WRAP_EXT = 34056
  integer(GLenum), parameter :: GL_NORMAL_MAP_NV = 34065
  integer(GLenum), parameter :: GL_REFLECTION_MAP_NV = 34066
  integer(GLenum), parameter :: GL_MAX_TEXTURE_LOD_BIAS_EXT = 34045
  integer(GLenum), parameter :: GL_TEXTURE_FILTER_CONTROL_EXT = 34048
  integer(GLenum), parameter :: GL_TEXTURE_LOD_BIAS_EXT = 34049
  integer(GLenum), parameter :: GL_TEXTURE_MAX_ANISOTROPY_EXT = 34046
  integer(GLenum), parameter :: GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT = 34047
  integer(GLenum), parameter :: GL_MAX_SHININESS_NV = 34052
  integer(GLenum), parameter :: GL_MAX_SPOT_EXPONENT_NV = 34053
  integer(GLenum), parameter :: GL_FOG_DISTANCE_MODE_NV = 34138
  integer(GLenum), parameter :: GL_EYE_RADIAL_NV = 34139
  integer(GLenum), parameter :: GL_EYE_PLANE_ABSOLUTE_NV = 34140
  integer(GLenum), parameter :: GL_COMBINE4_NV = 34051
  integer(GLenum), parameter :: GL_SOURCE3_RGB_NV = 34179
  integer(GLenum), parameter :: GL_SOURCE3_ALPHA_NV = 34187
  integer(GLenum), parameter :: GL_OPERAND3_RGB_NV = 34195
  integer(GLenum), parameter :: GL_OPERAND3_ALPHA_NV = 34203
  integer(GLenum), parameter :: GL_TRANSPOSE_MODELVIEW_MATRIX_ARB = 34019
  integer(GLenum), parameter :: GL_TRANSPOSE_PROJECTION_MATRIX_ARB = 34020
  integer(GLenum), parameter :: GL_TRANSPOSE_TEXTURE_MATRIX_ARB = 34021
  integer(GLenum), parameter :: GL_TRANSPOSE_COLOR_MATRIX_ARB = 34022
  integer(GLenum), parameter :: GL_MULTISAMPLE_ARB = 32925
  integer(GLenum), parameter :: GL_SAMPLE_ALPHA_TO_COVERAGE_ARB = 32926
  integer(GLenum), parameter :: GL_SAMPLE_ALPHA_TO_ONE_ARB = 32927
  integer(GLenum), parameter :: GL_SAMPLE_COVERAGE_ARB = 32928
  integer(GLenum), parameter :: GL_SAMPLE_BUFFERS_ARB = 32936
  integer(GLenum), parameter :: GL_SAMPLES_ARB = 32937
  integer(GLenum), parameter :: GL_SAMPLE_COVERAGE_VALUE_ARB = 32938
  integer(GLenum), parameter :: GL_SAMPLE_COVERAGE_INVERT_ARB = 32939
  integer(GLenum), parameter :: GL_MULTISAMPLE_BIT_ARB = 536870912
  integer(GLenum), parameter :: GL_NORMAL_MAP_ARB = 34065
  integer(GLenum), parameter :: GL_REFLECTION_MAP_ARB = 34066
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP_ARB = 34067
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_CUBE_MAP_ARB = 34068
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP_POSITIVE_X_ARB = 34069
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP_NEGATIVE_X_ARB = 34070
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP_POSITIVE_Y_ARB = 34071
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP_NEGATIVE_Y_ARB = 34072
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP_POSITIVE_Z_ARB = 34073
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP_NEGATIVE_Z_ARB = 34074
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_CUBE_MAP_ARB = 34075
  integer(GLenum), parameter :: GL_MAX_CUBE_MAP_TEXTURE_SIZE_ARB = 34076
  integer(GLenum), parameter :: GL_COMPRESSED_ALPHA_ARB = 34025
  integer(GLenum), parameter :: GL_COMPRESSED_LUMINANCE_ARB = 34026
  integer(GLenum), parameter :: GL_COMPRESSED_LUMINANCE_ALPHA_ARB = 34027
  integer(GLenum), parameter :: GL_COMPRESSED_INTENSITY_ARB = 34028
  integer(GLenum), parameter :: GL_COMPRESSED_RGB_ARB = 34029
  integer(GLenum), parameter :: GL_COMPRESSED_RGBA_ARB = 34030
  integer(GLenum), parameter :: GL_TEXTURE_COMPRESSION_HINT_ARB = 34031
  integer(GLenum), parameter :: GL_TEXTURE_COMPRESSED_IMAGE_SIZE_ARB = 34464
  integer(GLenum), parameter :: GL_TEXTURE_COMPRESSED_ARB = 34465
  integer(GLenum), parameter :: GL_NUM_COMPRESSED_TEXTURE_FORMATS_ARB = 34466
  integer(GLenum), parameter :: GL_COMPRESSED_TEXTURE_FORMATS_ARB = 34467
  integer(GLenum), parameter :: GL_COMPRESSED_RGB_S3TC_DXT1_EXT = 33776
  integer(GLenum), parameter :: GL_COMPRESSED_RGBA_S3TC_DXT1_EXT = 33777
  integer(GLenum), parameter :: GL_COMPRESSED_RGBA_S3TC_DXT3_EXT = 33778
  integer(GLenum), parameter :: GL_COMPRESSED_RGBA_S3TC_DXT5_EXT = 33779
  integer(GLenum), parameter :: GL_CLAMP_TO_BORDER_ARB = 33069
  integer(GLenum), parameter :: GL_POINT_SIZE_MIN_ARB = 33062
  integer(GLenum), parameter :: GL_POINT_SIZE_MAX_ARB = 33063
  integer(GLenum), parameter :: GL_POINT_FADE_THRESHOLD_SIZE_ARB = 33064
  integer(GLenum), parameter :: GL_POINT_DISTANCE_ATTENUATION_ARB = 33065
  integer(GLenum), parameter :: GL_DOT3_RGB_EXT = 34624
  integer(GLenum), parameter :: GL_DOT3_RGBA_EXT = 34625
  integer(GLenum), parameter :: GL_TEXTURE_RECTANGLE_NV = 34037
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_RECTANGLE_NV = 34038
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_RECTANGLE_NV = 34039
  integer(GLenum), parameter :: GL_MAX_RECTANGLE_TEXTURE_SIZE_NV = 34040
  integer(GLenum), parameter :: GL_COMBINE_ARB = 34160
  integer(GLenum), parameter :: GL_COMBINE_RGB_ARB = 34161
  integer(GLenum), parameter :: GL_COMBINE_ALPHA_ARB = 34162
  integer(GLenum), parameter :: GL_SOURCE0_RGB_ARB = 34176
  integer(GLenum), parameter :: GL_SOURCE1_RGB_ARB = 34177
  integer(GLenum), parameter :: GL_SOURCE2_RGB_ARB = 34178
  integer(GLenum), parameter :: GL_SOURCE0_ALPHA_ARB = 34184
  integer(GLenum), parameter :: GL_SOURCE1_ALPHA_ARB = 34185
  integer(GLenum), parameter :: GL_SOURCE2_ALPHA_ARB = 34186
  integer(GLenum), parameter :: GL_OPERAND0_RGB_ARB = 34192
  integer(GLenum), parameter :: GL_OPERAND1_RGB_ARB = 34193
  integer(GLenum), parameter :: GL_OPERAND2_RGB_ARB = 34194
  integer(GLenum), parameter :: GL_OPERAND0_ALPHA_ARB = 34200
  integer(GLenum), parameter :: GL_OPERAND1_ALPHA_ARB = 34201
  integer(GLenum), parameter :: GL_OPERAND2_ALPHA_ARB = 34202
  integer(GLenum), parameter :: GL_RGB_SCALE_ARB = 34163
  integer(GLenum), parameter :: GL_ADD_SIGNED_ARB = 34164
  integer(GLenum), parameter :: GL_INTERPOLATE_ARB = 34165
  integer(GLenum), parameter :: GL_SUBTRACT_ARB = 34023
  integer(GLenum), parameter :: GL_CONSTANT_ARB = 34166
  integer(GLenum), parameter :: GL_PRIMARY_COLOR_ARB = 34167
  integer(GLenum), parameter :: GL_PREVIOUS_ARB = 34168
  integer(GLenum), parameter :: GL_DOT3_RGB_ARB = 34478
  integer(GLenum), parameter :: GL_DOT3_RGBA_ARB = 34479
  integer(GLenum), parameter :: GL_MIRRORED_REPEAT_ARB = 33648
  integer(GLenum), parameter :: GL_DEPTH_COMPONENT16_ARB = 33189
  integer(GLenum), parameter :: GL_DEPTH_COMPONENT24_ARB = 33190
  integer(GLenum), parameter :: GL_DEPTH_COMPONENT32_ARB = 33191
  integer(GLenum), parameter :: GL_TEXTURE_DEPTH_SIZE_ARB = 34890
  integer(GLenum), parameter :: GL_DEPTH_TEXTURE_MODE_ARB = 34891
  integer(GLenum), parameter :: GL_TEXTURE_COMPARE_MODE_ARB = 34892
  integer(GLenum), parameter :: GL_TEXTURE_COMPARE_FUNC_ARB = 34893
  integer(GLenum), parameter :: GL_COMPARE_R_TO_TEXTURE_ARB = 34894
  integer(GLenum), parameter :: GL_TEXTURE_COMPARE_FAIL_VALUE_ARB = 32959
  integer(GLenum), parameter :: GL_STENCIL_TEST_TWO_SIDE_EXT = 35088
  integer(GLenum), parameter :: GL_ACTIVE_STENCIL_FACE_EXT = 35089
  integer(GLenum), parameter :: GL_MODULATE_ADD_ATI = 34628
  integer(GLenum), parameter :: GL_MODULATE_SIGNED_ADD_ATI = 34629
  integer(GLenum), parameter :: GL_MODULATE_SUBTRACT_ATI = 34630
  integer(GLenum), parameter :: GL_PACK_INVERT_MESA = 34648
  integer(GLenum), parameter :: GL_BUFFER_SIZE_ARB = 34660
  integer(GLenum), parameter :: GL_BUFFER_USAGE_ARB = 34661
  integer(GLenum), parameter :: GL_ARRAY_BUFFER_ARB = 34962
  integer(GLenum), parameter :: GL_ELEMENT_ARRAY_BUFFER_ARB = 34963
  integer(GLenum), parameter :: GL_ARRAY_BUFFER_BINDING_ARB = 34964
  integer(GLenum), parameter :: GL_ELEMENT_ARRAY_BUFFER_BINDING_ARB = 34965
  integer(GLenum), parameter :: GL_VERTEX_ARRAY_BUFFER_BINDING_ARB = 34966
  integer(GLenum), parameter :: GL_NORMAL_ARRAY_BUFFER_BINDING_ARB = 34967
  integer(GLenum), parameter :: GL_COLOR_ARRAY_BUFFER_BINDING_ARB = 34968
  integer(GLenum), parameter :: GL_INDEX_ARRAY_BUFFER_BINDING_ARB = 34969
  integer(GLenum), parameter :: GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING_ARB = 34970
  integer(GLenum), parameter :: GL_EDGE_FLAG_ARRAY_BUFFER_BINDING_ARB = 34971
  integer(GLenum), parameter :: GL_SECONDARY_COLOR_ARRAY_BUFFER_BINDING_ARB = 34972
  integer(GLenum), parameter :: GL_FOG_COORDINATE_ARRAY_BUFFER_BINDING_ARB = 34973
  integer(GLenum), parameter :: GL_WEIGHT_ARRAY_BUFFER_BINDING_ARB = 34974
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING_ARB = 34975
  integer(GLenum), parameter :: GL_READ_ONLY_ARB = 35000
  integer(GLenum), parameter :: GL_WRITE_ONLY_ARB = 35001
  integer(GLenum), parameter :: GL_READ_WRITE_ARB = 35002
  integer(GLenum), parameter :: GL_BUFFER_ACCESS_ARB = 35003
  integer(GLenum), parameter :: GL_BUFFER_MAPPED_ARB = 35004
  integer(GLenum), parameter :: GL_BUFFER_MAP_POINTER_ARB = 35005
  integer(GLenum), parameter :: GL_STREAM_DRAW_ARB = 35040
  integer(GLenum), parameter :: GL_STREAM_READ_ARB = 35041
  integer(GLenum), parameter :: GL_STREAM_COPY_ARB = 35042
  integer(GLenum), parameter :: GL_STATIC_DRAW_ARB = 35044
  integer(GLenum), parameter :: GL_STATIC_READ_ARB = 35045
  integer(GLenum), parameter :: GL_STATIC_COPY_ARB = 35046
  integer(GLenum), parameter :: GL_DYNAMIC_DRAW_ARB = 35048
  integer(GLenum), parameter :: GL_DYNAMIC_READ_ARB = 35049
  integer(GLenum), parameter :: GL_DYNAMIC_COPY_ARB = 35050
  integer(GLenum), parameter :: GL_QUERY_COUNTER_BITS_ARB = 34916
  integer(GLenum), parameter :: GL_CURRENT_QUERY_ARB = 34917
  integer(GLenum), parameter :: GL_QUERY_RESULT_ARB = 34918
  integer(GLenum), parameter :: GL_QUERY_RESULT_AVAILABLE_ARB = 34919
  integer(GLenum), parameter :: GL_SAMPLES_PASSED_ARB = 35092
  integer(GLenum), parameter :: GL_POINT_SPRITE_ARB = 34913
  integer(GLenum), parameter :: GL_COORD_REPLACE_ARB = 34914
  integer(GLenum), parameter :: GL_BLEND_EQUATION_RGB_EXT = 32777
  integer(GLenum), parameter :: GL_BLEND_EQUATION_ALPHA_EXT = 34877
  integer(GLenum), parameter :: GL_TEXTURE_RECTANGLE_ARB = 34037
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_RECTANGLE_ARB = 34038
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_RECTANGLE_ARB = 34039
  integer(GLenum), parameter :: GL_MAX_RECTANGLE_TEXTURE_SIZE_ARB = 34040
  integer(GLenum), parameter :: GL_PIXEL_PACK_BUFFER_ARB = 35051
  integer(GLenum), parameter :: GL_PIXEL_UNPACK_BUFFER_ARB = 35052
  integer(GLenum), parameter :: GL_PIXEL_PACK_BUFFER_BINDING_ARB = 35053
  integer(GLenum), parameter :: GL_PIXEL_UNPACK_BUFFER_BINDING_ARB = 35055
  integer(GLenum), parameter :: GL_INVALID_FRAMEBUFFER_OPERATION_EXT = 1286
  integer(GLenum), parameter :: GL_MAX_RENDERBUFFER_SIZE_EXT = 34024
  integer(GLenum), parameter :: GL_FRAMEBUFFER_BINDING_EXT = 36006
  integer(GLenum), parameter :: GL_RENDERBUFFER_BINDING_EXT = 36007
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_EXT = 36048
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME_EXT = 36049
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL_EXT = 36050
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE_EXT = 36051
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_3D_ZOFFSET_EXT = 36052
  integer(GLenum), parameter :: GL_FRAMEBUFFER_COMPLETE_EXT = 36053
  integer(GLenum), parameter :: GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT_EXT = 36054
  integer(GLenum), parameter :: GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT_EXT = 36055
  integer(GLenum), parameter :: GL_FRAMEBUFFER_INCOMPLETE_DIMENSIONS_EXT = 36057
  integer(GLenum), parameter :: GL_FRAMEBUFFER_INCOMPLETE_FORMATS_EXT = 36058
  integer(GLenum), parameter :: GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER_EXT = 36059
  integer(GLenum), parameter :: GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER_EXT = 36060
  integer(GLenum), parameter :: GL_FRAMEBUFFER_UNSUPPORTED_EXT = 36061
  integer(GLenum), parameter :: GL_MAX_COLOR_ATTACHMENTS_EXT = 36063
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT0_EXT = 36064
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT1_EXT = 36065
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT2_EXT = 36066
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT3_EXT = 36067
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT4_EXT = 36068
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT5_EXT = 36069
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT6_EXT = 36070
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT7_EXT = 36071
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT8_EXT = 36072
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT9_EXT = 36073
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT10_EXT = 36074
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT11_EXT = 36075
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT12_EXT = 36076
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT13_EXT = 36077
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT14_EXT = 36078
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT15_EXT = 36079
  integer(GLenum), parameter :: GL_DEPTH_ATTACHMENT_EXT = 36096
  integer(GLenum), parameter :: GL_STENCIL_ATTACHMENT_EXT = 36128
  integer(GLenum), parameter :: GL_FRAMEBUFFER_EXT = 36160
  integer(GLenum), parameter :: GL_RENDERBUFFER_EXT = 36161
  integer(GLenum), parameter :: GL_RENDERBUFFER_WIDTH_EXT = 36162
  integer(GLenum), parameter :: GL_RENDERBUFFER_HEIGHT_EXT = 36163
  integer(GLenum), parameter :: GL_RENDERBUFFER_INTERNAL_FORMAT_EXT = 36164
  integer(GLenum), parameter :: GL_STENCIL_INDEX1_EXT = 36166
  integer(GLenum), parameter :: GL_STENCIL_INDEX4_EXT = 36167
  integer(GLenum), parameter :: GL_STENCIL_INDEX8_EXT = 36168
  integer(GLenum), parameter :: GL_STENCIL_INDEX16_EXT = 36169
  integer(GLenum), parameter :: GL_RENDERBUFFER_RED_SIZE_EXT = 36176
  integer(GLenum), parameter :: GL_RENDERBUFFER_GREEN_SIZE_EXT = 36177
  integer(GLenum), parameter :: GL_RENDERBUFFER_BLUE_SIZE_EXT = 36178
  integer(GLenum), parameter :: GL_RENDERBUFFER_ALPHA_SIZE_EXT = 36179
  integer(GLenum), parameter :: GL_RENDERBUFFER_DEPTH_SIZE_EXT = 36180
  integer(GLenum), parameter :: GL_RENDERBUFFER_STENCIL_SIZE_EXT = 36181
  integer(GLenum), parameter :: GL_DEPTH_STENCIL_EXT = 34041
  integer(GLenum), parameter :: GL_UNSIGNED_INT_24_8_EXT = 34042
  integer(GLenum), parameter :: GL_DEPTH24_STENCIL8_EXT = 35056
  integer(GLenum), parameter :: GL_TEXTURE_STENCIL_SIZE_EXT = 35057
  integer(GLenum), parameter :: GL_SRGB_EXT = 35904
  integer(GLenum), parameter :: GL_SRGB8_EXT = 35905
  integer(GLenum), parameter :: GL_SRGB_ALPHA_EXT = 35906
  integer(GLenum), parameter :: GL_SRGB8_ALPHA8_EXT = 35907
  integer(GLenum), parameter :: GL_SLUMINANCE_ALPHA_EXT = 35908
  integer(GLenum), parameter :: GL_SLUMINANCE8_ALPHA8_EXT = 35909
  integer(GLenum), parameter :: GL_SLUMINANCE_EXT = 35910
  integer(GLenum), parameter :: GL_SLUMINANCE8_EXT = 35911
  integer(GLenum), parameter :: GL_COMPRESSED_SRGB_EXT = 35912
  integer(GLenum), parameter :: GL_COMPRESSED_SRGB_ALPHA_EXT = 35913
  integer(GLenum), parameter :: GL_COMPRESSED_SLUMINANCE_EXT = 35914
  integer(GLenum), parameter :: GL_COMPRESSED_SLUMINANCE_ALPHA_EXT = 35915
  integer(GLenum), parameter :: GL_COMPRESSED_SRGB_S3TC_DXT1_EXT = 35916
  integer(GLenum), parameter :: GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT = 35917
  integer(GLenum), parameter :: GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT = 35918
  integer(GLenum), parameter :: GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT = 35919
  integer(GLenum), parameter :: GL_READ_FRAMEBUFFER_EXT = 36008
  integer(GLenum), parameter :: GL_DRAW_FRAMEBUFFER_EXT = 36009
  integer(GLenum), parameter :: GL_DRAW_FRAMEBUFFER_BINDING_EXT = 36006
  integer(GLenum), parameter :: GL_READ_FRAMEBUFFER_BINDING_EXT = 36010
  integer(GLenum), parameter :: GL_RENDERBUFFER_SAMPLES_EXT = 36011
  integer(GLenum), parameter :: GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE_EXT = 36182
  integer(GLenum), parameter :: GL_MAX_SAMPLES_EXT = 36183
  integer(GLenum), parameter :: GL_DEPTH_COMPONENT32F = 36012
  integer(GLenum), parameter :: GL_DEPTH32F_STENCIL8 = 36013
  integer(GLenum), parameter :: GL_FLOAT_32_UNSIGNED_INT_24_8_REV = 36269
  integer(GLenum), parameter :: GL_INVALID_FRAMEBUFFER_OPERATION = 1286
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING = 33296
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE = 33297
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE = 33298
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_GREEN_SIZE = 33299
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_BLUE_SIZE = 33300
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE = 33301
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE = 33302
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE = 33303
  integer(GLenum), parameter :: GL_FRAMEBUFFER_DEFAULT = 33304
  integer(GLenum), parameter :: GL_FRAMEBUFFER_UNDEFINED = 33305
  integer(GLenum), parameter :: GL_DEPTH_STENCIL_ATTACHMENT = 33306
  integer(GLenum), parameter :: GL_MAX_RENDERBUFFER_SIZE = 34024
  integer(GLenum), parameter :: GL_DEPTH_STENCIL = 34041
  integer(GLenum), parameter :: GL_UNSIGNED_INT_24_8 = 34042
  integer(GLenum), parameter :: GL_DEPTH24_STENCIL8 = 35056
  integer(GLenum), parameter :: GL_TEXTURE_STENCIL_SIZE = 35057
  integer(GLenum), parameter :: GL_UNSIGNED_NORMALIZED = 35863
  integer(GLenum), parameter :: GL_FRAMEBUFFER_BINDING = 36006
  integer(GLenum), parameter :: GL_DRAW_FRAMEBUFFER_BINDING = 36006
  integer(GLenum), parameter :: GL_RENDERBUFFER_BINDING = 36007
  integer(GLenum), parameter :: GL_READ_FRAMEBUFFER = 36008
  integer(GLenum), parameter :: GL_DRAW_FRAMEBUFFER = 36009
  integer(GLenum), parameter :: GL_READ_FRAMEBUFFER_BINDING = 36010
  integer(GLenum), parameter :: GL_RENDERBUFFER_SAMPLES = 36011
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE = 36048
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME = 36049
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL = 36050
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE = 36051
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER = 36052
  integer(GLenum), parameter :: GL_FRAMEBUFFER_COMPLETE = 36053
  integer(GLenum), parameter :: GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT = 36054
  integer(GLenum), parameter :: GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT = 36055
  integer(GLenum), parameter :: GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER = 36059
  integer(GLenum), parameter :: GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER = 36060
  integer(GLenum), parameter :: GL_FRAMEBUFFER_UNSUPPORTED = 36061
  integer(GLenum), parameter :: GL_MAX_COLOR_ATTACHMENTS = 36063
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT0 = 36064
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT1 = 36065
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT2 = 36066
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT3 = 36067
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT4 = 36068
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT5 = 36069
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT6 = 36070
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT7 = 36071
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT8 = 36072
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT9 = 36073
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT10 = 36074
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT11 = 36075
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT12 = 36076
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT13 = 36077
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT14 = 36078
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT15 = 36079
  integer(GLenum), parameter :: GL_DEPTH_ATTACHMENT = 36096
  integer(GLenum), parameter :: GL_STENCIL_ATTACHMENT = 36128
  integer(GLenum), parameter :: GL_FRAMEBUFFER = 36160
  integer(GLenum), parameter :: GL_RENDERBUFFER = 36161
  integer(GLenum), parameter :: GL_RENDERBUFFER_WIDTH = 36162
  integer(GLenum), parameter :: GL_RENDERBUFFER_HEIGHT = 36163
  integer(GLenum), parameter :: GL_RENDERBUFFER_INTERNAL_FORMAT = 36164
  integer(GLenum), parameter :: GL_STENCIL_INDEX1 = 36166
  integer(GLenum), parameter :: GL_STENCIL_INDEX4 = 36167
  integer(GLenum), parameter :: GL_STENCIL_INDEX8 = 36168
  integer(GLenum), parameter :: GL_STENCIL_INDEX16 = 36169
  integer(GLenum), parameter :: GL_RENDERBUFFER_RED_SIZE = 36176
  integer(GLenum), parameter :: GL_RENDERBUFFER_GREEN_SIZE = 36177
  integer(GLenum), parameter :: GL_RENDERBUFFER_BLUE_SIZE = 36178
  integer(GLenum), parameter :: GL_RENDERBUFFER_ALPHA_SIZE = 36179
  integer(GLenum), parameter :: GL_RENDERBUFFER_DEPTH_SIZE = 36180
  integer(GLenum), parameter :: GL_RENDERBUFFER_STENCIL_SIZE = 36181
  integer(GLenum), parameter :: GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE = 36182
  integer(GLenum), parameter :: GL_MAX_SAMPLES = 36183
  integer(GLenum), parameter :: GL_INDEX = 33314
  integer(GLenum), parameter :: GL_MAP_READ_BIT = 1
  integer(GLenum), parameter :: GL_MAP_WRITE_BIT = 2
  integer(GLenum), parameter :: GL_MAP_INVALIDATE_RANGE_BIT = 4
  integer(GLenum), parameter :: GL_MAP_INVALIDATE_BUFFER_BIT = 8
  integer(GLenum), parameter :: GL_MAP_FLUSH_EXPLICIT_BIT = 16
  integer(GLenum), parameter :: GL_MAP_UNSYNCHRONIZED_BIT = 32
  integer(GLenum), parameter :: GL_VERTEX_ARRAY_BINDING = 34229
  integer(GLenum), parameter :: GL_DEPTH_CLAMP = 34383
  integer(GLenum), parameter :: GL_TEXTURE_CUBE_MAP_SEAMLESS = 34895
  integer(GLenum), parameter :: GL_DEBUG_OUTPUT_SYNCHRONOUS = 33346
  integer(GLenum), parameter :: GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH = 33347
  integer(GLenum), parameter :: GL_DEBUG_CALLBACK_FUNCTION = 33348
  integer(GLenum), parameter :: GL_DEBUG_CALLBACK_USER_PARAM = 33349
  integer(GLenum), parameter :: GL_DEBUG_SOURCE_API = 33350
  integer(GLenum), parameter :: GL_DEBUG_SOURCE_WINDOW_SYSTEM = 33351
  integer(GLenum), parameter :: GL_DEBUG_SOURCE_SHADER_COMPILER = 33352
  integer(GLenum), parameter :: GL_DEBUG_SOURCE_THIRD_PARTY = 33353
  integer(GLenum), parameter :: GL_DEBUG_SOURCE_APPLICATION = 33354
  integer(GLenum), parameter :: GL_DEBUG_SOURCE_OTHER = 33355
  integer(GLenum), parameter :: GL_DEBUG_TYPE_ERROR = 33356
  integer(GLenum), parameter :: GL_DEBUG_TYPE_DEPRECATED_BEHAVIOR = 33357
  integer(GLenum), parameter :: GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR = 33358
  integer(GLenum), parameter :: GL_DEBUG_TYPE_PORTABILITY = 33359
  integer(GLenum), parameter :: GL_DEBUG_TYPE_PERFORMANCE = 33360
  integer(GLenum), parameter :: GL_DEBUG_TYPE_OTHER = 33361
  integer(GLenum), parameter :: GL_DEBUG_TYPE_MARKER = 33384
  integer(GLenum), parameter :: GL_DEBUG_TYPE_PUSH_GROUP = 33385
  integer(GLenum), parameter :: GL_DEBUG_TYPE_POP_GROUP = 33386
  integer(GLenum), parameter :: GL_DEBUG_SEVERITY_NOTIFICATION = 33387
  integer(GLenum), parameter :: GL_MAX_DEBUG_GROUP_STACK_DEPTH = 33388
  integer(GLenum), parameter :: GL_DEBUG_GROUP_STACK_DEPTH = 33389
  integer(GLenum), parameter :: GL_BUFFER = 33504
  integer(GLenum), parameter :: GL_SHADER = 33505
  integer(GLenum), parameter :: GL_PROGRAM = 33506
  integer(GLenum), parameter :: GL_QUERY = 33507
  integer(GLenum), parameter :: GL_PROGRAM_PIPELINE = 33508
  integer(GLenum), parameter :: GL_SAMPLER = 33510
  integer(GLenum), parameter :: GL_MAX_LABEL_LENGTH = 33512
  integer(GLenum), parameter :: GL_MAX_DEBUG_MESSAGE_LENGTH = 37187
  integer(GLenum), parameter :: GL_MAX_DEBUG_LOGGED_MESSAGES = 37188
  integer(GLenum), parameter :: GL_DEBUG_LOGGED_MESSAGES = 37189
  integer(GLenum), parameter :: GL_DEBUG_SEVERITY_HIGH = 37190
  integer(GLenum), parameter :: GL_DEBUG_SEVERITY_MEDIUM = 37191
  integer(GLenum), parameter :: GL_DEBUG_SEVERITY_LOW = 37192
  integer(GLenum), parameter :: GL_DEBUG_OUTPUT = 37600
  integer(GLenum), parameter :: GL_CONTEXT_FLAG_DEBUG_BIT = 2
  integer(GLenum), parameter :: GL_DISPLAY_LIST = 33511
  integer(GLenum), parameter :: GL_LOWER_LEFT = 36001
  integer(GLenum), parameter :: GL_UPPER_LEFT = 36002
  integer(GLenum), parameter :: GL_NEGATIVE_ONE_TO_ONE = 37726
  integer(GLenum), parameter :: GL_ZERO_TO_ONE = 37727
  integer(GLenum), parameter :: GL_CLIP_ORIGIN = 37724
  integer(GLenum), parameter :: GL_CLIP_DEPTH_MODE = 37725
  integer(GLenum), parameter :: GL_CLIP_PLANE6 = 12294
  integer(GLenum), parameter :: GL_CLIP_PLANE7 = 12295

  interface
    subroutine glAccum(op, value) &
        bind(c, name='glAccum')
      import
      integer(GLenum), value :: op
      real(GLfloat), value :: value
    end subroutine
  end interface
  interface
    subroutine glActiveStencilFaceEXT(face) &
        bind(c, name='glActiveStencilFaceEXT')
      import
      integer(GLenum), value :: face
    end subroutine
  end interface
  interface
    subroutine glActiveTexture(texture) &
        bind(c, name='glActiveTexture')
      import
      integer(GLenum), value :: texture
    end subroutine
  end interface
  interface
    subroutine glActiveTextureARB(texture) &
        bind(c, name='glActiveTextureARB')
      import
      integer(GLenum), value :: texture
    end subroutine
  end interface
  interface
    subroutine glAlphaFunc(func, ref) &
        bind(c, name='glAlphaFunc')
      import
      integer(GLenum), value :: func
      real(GLfloat), value :: ref
    end subroutine
  end interface
  interface
    function glAreTexturesResident(n, textures, residences) &
        bind(c, name='glAreTexturesResident')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: textures(*)
      integer(GLboolean) :: residences(*)
      integer(GLboolean) :: glAreTexturesResident
    end function
  end interface
  interface
    function glAreTexturesResidentEXT(n, textures, residences) &
        bind(c, name='glAreTexturesResidentEXT')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: textures(*)
      integer(GLboolean) :: residences(*)
      integer(GLboolean) :: glAreTexturesResidentEXT
    end function
  end interface
  interface
    subroutine glArrayElement(i) &
        bind(c, name='glArrayElement')
      import
      integer(GLint), value :: i
    end subroutine
  end interface
  interface
    subroutine glArrayElementEXT(i) &
        bind(c, name='glArrayElementEXT')
      import
      integer(GLint), value :: i
    end subroutine
  end interface
  interface
    subroutine glBegin(mode) &
        bind(c, name='glBegin')
      import
      integer(GLenum), value :: mode
    end subroutine
  end interface
  interface
    subroutine glBeginQuery(target, id) &
        bind(c, name='glBeginQuery')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: id
    end subroutine
  end interface
  interface
    subroutine glBeginQueryARB(target, id) &
        bind(c, name='glBeginQueryARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: id
    end subroutine
  end interface
  interface
    subroutine glBindBuffer(target, buffer) &
        bind(c, name='glBindBuffer')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: buffer
    end subroutine
  end interface
  interface
    subroutine glBindBufferARB(target, buffer) &
        bind(c, name='glBindBufferARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: buffer
    end subroutine
  end interface
  interface
    subroutine glBindFramebuffer(target, framebuffer) &
        bind(c, name='glBindFramebuffer')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: framebuffer
    end subroutine
  end interface
  interface
    subroutine glBindFramebufferEXT(target, framebuffer) &
        bind(c, name='glBindFramebufferEXT')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: framebuffer
    end subroutine
  end interface
  interface
    subroutine glBindRenderbuffer(target, renderbuffer) &
        bind(c, name='glBindRenderbuffer')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: renderbuffer
    end subroutine
  end interface
  interface
    subroutine glBindRenderbufferEXT(target, renderbuffer) &
        bind(c, name='glBindRenderbufferEXT')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: renderbuffer
    end subroutine
  end interface
  interface
    subroutine glBindTexture(target, texture) &
        bind(c, name='glBindTexture')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: texture
    end subroutine
  end interface
  interface
    subroutine glBindTextureEXT(target, texture) &
        bind(c, name='glBindTextureEXT')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: texture
    end subroutine
  end interface
  interface
    subroutine glBindVertexArray(array) &
        bind(c, name='glBindVertexArray')
      import
      integer(GLuint), value :: array
    end subroutine
  end interface
  interface
    subroutine glBitmap(width, height, xorig, yorig, xmove, ymove, bitmap) &
        bind(c, name='glBitmap')
      import
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      real(GLfloat), value :: xorig
      real(GLfloat), value :: yorig
      real(GLfloat), value :: xmove
      real(GLfloat), value :: ymove
      integer(GLubyte), intent(in) :: bitmap(*)
    end subroutine
  end interface
  interface
    subroutine glBlendColor(red, green, blue, alpha) &
        bind(c, name='glBlendColor')
      import
      real(GLfloat), value :: red
      real(GLfloat), value :: green
      real(GLfloat), value :: blue
      real(GLfloat), value :: alpha
    end subroutine
  end interface
  interface
    subroutine glBlendColorEXT(red, green, blue, alpha) &
        bind(c, name='glBlendColorEXT')
      import
      real(GLfloat), value :: red
      real(GLfloat), value :: green
      real(GLfloat), value :: blue
      real(GLfloat), value :: alpha
    end subroutine
  end interface
  interface
    subroutine glBlendEquation(mode) &
        bind(c, name='glBlendEquation')
      import
      integer(GLenum), value :: mode
    end subroutine
  end interface
  interface
    subroutine glBlendEquationEXT(mode) &
        bind(c, name='glBlendEquationEXT')
      import
      integer(GLenum), value :: mode
    end subroutine
  end interface
  interface
    subroutine glBlendEquationSeparateEXT(modeRGB, modeAlpha) &
        bind(c, name='glBlendEquationSeparateEXT')
      import
      integer(GLenum), value :: modeRGB
      integer(GLenum), value :: modeAlpha
    end subroutine
  end interface
  interface
    subroutine glBlendFunc(sfactor, dfactor) &
        bind(c, name='glBlendFunc')
      import
      integer(GLenum), value :: sfactor
      integer(GLenum), value :: dfactor
    end subroutine
  end interface
  interface
    subroutine glBlendFuncSeparate(sfactorRGB, dfactorRGB, sfactorAlpha, dfactorAlpha) &
        bind(c, name='glBlendFuncSeparate')
      import
      integer(GLenum), value :: sfactorRGB
      integer(GLenum), value :: dfactorRGB
      integer(GLenum), value :: sfactorAlpha
      integer(GLenum), value :: dfactorAlpha
    end subroutine
  end interface
  interface
    subroutine glBlendFuncSeparateEXT(sfactorRGB, dfactorRGB, sfactorAlpha, dfactorAlpha) &
        bind(c, name='glBlendFuncSeparateEXT')
      import
      integer(GLenum), value :: sfactorRGB
      integer(GLenum), value :: dfactorRGB
      integer(GLenum), value :: sfactorAlpha
      integer(GLenum), value :: dfactorAlpha
    end subroutine
  end interface
  interface
    subroutine glBlitFramebuffer(srcX0, srcY0, srcX1, srcY1, dstX0, dstY0, dstX1, dstY1, &
        mask, filter) &
        bind(c, name='glBlitFramebuffer')
      import
      integer(GLint), value :: srcX0
      integer(GLint), value :: srcY0
      integer(GLint), value :: srcX1
      integer(GLint), value :: srcY1
      integer(GLint), value :: dstX0
      integer(GLint), value :: dstY0
      integer(GLint), value :: dstX1
      integer(GLint), value :: dstY1
      integer(GLbitfield), value :: mask
      integer(GLenum), value :: filter
    end subroutine
  end interface
  interface
    subroutine glBlitFramebufferEXT(srcX0, srcY0, srcX1, srcY1, dstX0, dstY0, dstX1, dstY1, &
        mask, filter) &
        bind(c, name='glBlitFramebufferEXT')
      import
      integer(GLint), value :: srcX0
      integer(GLint), value :: srcY0
      integer(GLint), value :: srcX1
      integer(GLint), value :: srcY1
      integer(GLint), value :: dstX0
      integer(GLint), value :: dstY0
      integer(GLint), value :: dstX1
      integer(GLint), value :: dstY1
      integer(GLbitfield), value :: mask
      integer(GLenum), value :: filter
    end subroutine
  end interface
  interface
    subroutine glBufferData(target, size, data, usage) &
        bind(c, name='glBufferData')
      import
      integer(GLenum), value :: target
      integer(GLsizeiptr), value :: size
      type(c_ptr), value :: data
      integer(GLenum), value :: usage
    end subroutine
  end interface
  interface
    subroutine glBufferDataARB(target, size, data, usage) &
        bind(c, name='glBufferDataARB')
      import
      integer(GLenum), value :: target
      integer(GLsizeiptr), value :: size
      type(c_ptr), value :: data
      integer(GLenum), value :: usage
    end subroutine
  end interface
  interface
    subroutine glBufferSubData(target, offset, size, data) &
        bind(c, name='glBufferSubData')
      import
      integer(GLenum), value :: target
      integer(GLintptr), value :: offset
      integer(GLsizeiptr), value :: size
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glBufferSubDataARB(target, offset, size, data) &
        bind(c, name='glBufferSubDataARB')
      import
      integer(GLenum), value :: target
      integer(GLintptr), value :: offset
      integer(GLsizeiptr), value :: size
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glCallList(list) &
        bind(c, name='glCallList')
      import
      integer(GLuint), value :: list
    end subroutine
  end interface
  interface
    subroutine glCallLists(n, type, lists) &
        bind(c, name='glCallLists')
      import
      integer(GLsizei), value :: n
      integer(GLenum), value :: type
      type(c_ptr), value :: lists
    end subroutine
  end interface
  interface
    function glCheckFramebufferStatus(target) &
        bind(c, name='glCheckFramebufferStatus')
      import
      integer(GLenum), value :: target
      integer(GLenum) :: glCheckFramebufferStatus
    end function
  end interface
  interface
    function glCheckFramebufferStatusEXT(target) &
        bind(c, name='glCheckFramebufferStatusEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum) :: glCheckFramebufferStatusEXT
    end function
  end interface
  interface
    subroutine glClear(mask) &
        bind(c, name='glClear')
      import
      integer(GLbitfield), value :: mask
    end subroutine
  end interface
  interface
    subroutine glClearAccum(red, green, blue, alpha) &
        bind(c, name='glClearAccum')
      import
      real(GLfloat), value :: red
      real(GLfloat), value :: green
      real(GLfloat), value :: blue
      real(GLfloat), value :: alpha
    end subroutine
  end interface
  interface
    subroutine glClearColor(red, green, blue, alpha) &
        bind(c, name='glClearColor')
      import
      real(GLfloat), value :: red
      real(GLfloat), value :: green
      real(GLfloat), value :: blue
      real(GLfloat), value :: alpha
    end subroutine
  end interface
  interface
    subroutine glClearDepth(depth) &
        bind(c, name='glClearDepth')
      import
      real(GLdouble), value :: depth
    end subroutine
  end interface
  interface
    subroutine glClearIndex(c) &
        bind(c, name='glClearIndex')
      import
      real(GLfloat), value :: c
    end subroutine
  end interface
  interface
    subroutine glClearStencil(s) &
        bind(c, name='glClearStencil')
      import
      integer(GLint), value :: s
    end subroutine
  end interface
  interface
    subroutine glClientActiveTexture(texture) &
        bind(c, name='glClientActiveTexture')
      import
      integer(GLenum), value :: texture
    end subroutine
  end interface
  interface
    subroutine glClientActiveTextureARB(texture) &
        bind(c, name='glClientActiveTextureARB')
      import
      integer(GLenum), value :: texture
    end subroutine
  end interface
  interface
    subroutine glClipControl(origin, depth) &
        bind(c, name='glClipControl')
      import
      integer(GLenum), value :: origin
      integer(GLenum), value :: depth
    end subroutine
  end interface
  interface
    subroutine glClipPlane(plane, equation) &
        bind(c, name='glClipPlane')
      import
      integer(GLenum), value :: plane
      real(GLdouble), intent(in) :: equation(*)
    end subroutine
  end interface
  interface
    subroutine glColor3b(red, green, blue) &
        bind(c, name='glColor3b')
      import
      integer(GLbyte), value :: red
      integer(GLbyte), value :: green
      integer(GLbyte), value :: blue
    end subroutine
  end interface
  interface
    subroutine glColor3bv(v) &
        bind(c, name='glColor3bv')
      import
      integer(GLbyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor3d(red, green, blue) &
        bind(c, name='glColor3d')
      import
      real(GLdouble), value :: red
      real(GLdouble), value :: green
      real(GLdouble), value :: blue
    end subroutine
  end interface
  interface
    subroutine glColor3dv(v) &
        bind(c, name='glColor3dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor3f(red, green, blue) &
        bind(c, name='glColor3f')
      import
      real(GLfloat), value :: red
      real(GLfloat), value :: green
      real(GLfloat), value :: blue
    end subroutine
  end interface
  interface
    subroutine glColor3fv(v) &
        bind(c, name='glColor3fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor3i(red, green, blue) &
        bind(c, name='glColor3i')
      import
      integer(GLint), value :: red
      integer(GLint), value :: green
      integer(GLint), value :: blue
    end subroutine
  end interface
  interface
    subroutine glColor3iv(v) &
        bind(c, name='glColor3iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor3s(red, green, blue) &
        bind(c, name='glColor3s')
      import
      integer(GLshort), value :: red
      integer(GLshort), value :: green
      integer(GLshort), value :: blue
    end subroutine
  end interface
  interface
    subroutine glColor3sv(v) &
        bind(c, name='glColor3sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor3ub(red, green, blue) &
        bind(c, name='glColor3ub')
      import
      integer(GLubyte), value :: red
      integer(GLubyte), value :: green
      integer(GLubyte), value :: blue
    end subroutine
  end interface
  interface
    subroutine glColor3ubv(v) &
        bind(c, name='glColor3ubv')
      import
      integer(GLubyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor3ui(red, green, blue) &
        bind(c, name='glColor3ui')
      import
      integer(GLuint), value :: red
      integer(GLuint), value :: green
      integer(GLuint), value :: blue
    end subroutine
  end interface
  interface
    subroutine glColor3uiv(v) &
        bind(c, name='glColor3uiv')
      import
      integer(GLuint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor3us(red, green, blue) &
        bind(c, name='glColor3us')
      import
      integer(GLushort), value :: red
      integer(GLushort), value :: green
      integer(GLushort), value :: blue
    end subroutine
  end interface
  interface
    subroutine glColor3usv(v) &
        bind(c, name='glColor3usv')
      import
      integer(GLushort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor4b(red, green, blue, alpha) &
        bind(c, name='glColor4b')
      import
      integer(GLbyte), value :: red
      integer(GLbyte), value :: green
      integer(GLbyte), value :: blue
      integer(GLbyte), value :: alpha
    end subroutine
  end interface
  interface
    subroutine glColor4bv(v) &
        bind(c, name='glColor4bv')
      import
      integer(GLbyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor4d(red, green, blue, alpha) &
        bind(c, name='glColor4d')
      import
      real(GLdouble), value :: red
      real(GLdouble), value :: green
      real(GLdouble), value :: blue
      real(GLdouble), value :: alpha
    end subroutine
  end interface
  interface
    subroutine glColor4dv(v) &
        bind(c, name='glColor4dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor4f(red, green, blue, alpha) &
        bind(c, name='glColor4f')
      import
      real(GLfloat), value :: red
      real(GLfloat), value :: green
      real(GLfloat), value :: blue
      real(GLfloat), value :: alpha
    end subroutine
  end interface
  interface
    subroutine glColor4fv(v) &
        bind(c, name='glColor4fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor4i(red, green, blue, alpha) &
        bind(c, name='glColor4i')
      import
      integer(GLint), value :: red
      integer(GLint), value :: green
      integer(GLint), value :: blue
      integer(GLint), value :: alpha
    end subroutine
  end interface
  interface
    subroutine glColor4iv(v) &
        bind(c, name='glColor4iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor4s(red, green, blue, alpha) &
        bind(c, name='glColor4s')
      import
      integer(GLshort), value :: red
      integer(GLshort), value :: green
      integer(GLshort), value :: blue
      integer(GLshort), value :: alpha
    end subroutine
  end interface
  interface
    subroutine glColor4sv(v) &
        bind(c, name='glColor4sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor4ub(red, green, blue, alpha) &
        bind(c, name='glColor4ub')
      import
      integer(GLubyte), value :: red
      integer(GLubyte), value :: green
      integer(GLubyte), value :: blue
      integer(GLubyte), value :: alpha
    end subroutine
  end interface
  interface
    subroutine glColor4ubv(v) &
        bind(c, name='glColor4ubv')
      import
      integer(GLubyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor4ui(red, green, blue, alpha) &
        bind(c, name='glColor4ui')
      import
      integer(GLuint), value :: red
      integer(GLuint), value :: green
      integer(GLuint), value :: blue
      integer(GLuint), value :: alpha
    end subroutine
  end interface
  interface
    subroutine glColor4uiv(v) &
        bind(c, name='glColor4uiv')
      import
      integer(GLuint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glColor4us(red, green, blue, alpha) &
        bind(c, name='glColor4us')
      import
      integer(GLushort), value :: red
      integer(GLushort), value :: green
      integer(GLushort), value :: blue
      integer(GLushort), value :: alpha
    end subroutine
  end interface
  interface
    subroutine glColor4usv(v) &
        bind(c, name='glColor4usv')
      import
      integer(GLushort), intent(in) :: v(*)
    end subroutine
  end interface
  interface glColorMask
    subroutine glColorMask_GLboolean(red, green, blue, alpha) &
        bind(c, name='glColorMask')
      import
      integer(GLboolean), value :: red
      integer(GLboolean), value :: green
      integer(GLboolean), value :: blue
      integer(GLboolean), value :: alpha
    end subroutine
    subroutine glColorMask_GLenum(red, green, blue, alpha) &
        bind(c, name='glColorMask')
      import
      integer(GLenum), value :: red
      integer(GLenum), value :: green
      integer(GLenum), value :: blue
      integer(GLenum), value :: alpha
    end subroutine
  end interface
  interface
    subroutine glColorMaterial(face, mode) &
        bind(c, name='glColorMaterial')
      import
      integer(GLenum), value :: face
      integer(GLenum), value :: mode
    end subroutine
  end interface
  interface
    subroutine glColorPointer(size, type, stride, pointer) &
        bind(c, name='glColorPointer')
      import
      integer(GLint), value :: size
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glColorPointerEXT(size, type, stride, count, pointer) &
        bind(c, name='glColorPointerEXT')
      import
      integer(GLint), value :: size
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      integer(GLsizei), value :: count
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glColorSubTable(target, start, count, format, type, data) &
        bind(c, name='glColorSubTable')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: start
      integer(GLsizei), value :: count
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glColorTable(target, internalformat, width, format, type, table) &
        bind(c, name='glColorTable')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: table
    end subroutine
  end interface
  interface
    subroutine glColorTableEXT(target, internalFormat, width, format, type, table) &
        bind(c, name='glColorTableEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalFormat
      integer(GLsizei), value :: width
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: table
    end subroutine
  end interface
  interface
    subroutine glColorTableParameterfv(target, pname, params) &
        bind(c, name='glColorTableParameterfv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glColorTableParameteriv(target, pname, params) &
        bind(c, name='glColorTableParameteriv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glCompressedTexImage1D(target, level, internalformat, width, border, imageSize, data) &
        bind(c, name='glCompressedTexImage1D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLint), value :: border
      integer(GLsizei), value :: imageSize
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glCompressedTexImage1DARB(target, level, internalformat, width, border, imageSize, data) &
        bind(c, name='glCompressedTexImage1DARB')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLint), value :: border
      integer(GLsizei), value :: imageSize
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glCompressedTexImage2D(target, level, internalformat, width, height, border, imageSize, data) &
        bind(c, name='glCompressedTexImage2D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLint), value :: border
      integer(GLsizei), value :: imageSize
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glCompressedTexImage2DARB(target, level, internalformat, width, height, border, imageSize, data) &
        bind(c, name='glCompressedTexImage2DARB')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLint), value :: border
      integer(GLsizei), value :: imageSize
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glCompressedTexImage3D(target, level, internalformat, width, height, depth, border, imageSize, &
        data) &
        bind(c, name='glCompressedTexImage3D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLsizei), value :: depth
      integer(GLint), value :: border
      integer(GLsizei), value :: imageSize
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glCompressedTexImage3DARB(target, level, internalformat, width, height, depth, border, imageSize, &
        data) &
        bind(c, name='glCompressedTexImage3DARB')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLsizei), value :: depth
      integer(GLint), value :: border
      integer(GLsizei), value :: imageSize
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glCompressedTexSubImage1D(target, level, xoffset, width, format, imageSize, data) &
        bind(c, name='glCompressedTexSubImage1D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLsizei), value :: width
      integer(GLenum), value :: format
      integer(GLsizei), value :: imageSize
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glCompressedTexSubImage1DARB(target, level, xoffset, width, format, imageSize, data) &
        bind(c, name='glCompressedTexSubImage1DARB')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLsizei), value :: width
      integer(GLenum), value :: format
      integer(GLsizei), value :: imageSize
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glCompressedTexSubImage2D(target, level, xoffset, yoffset, width, height, format, imageSize, &
        data) &
        bind(c, name='glCompressedTexSubImage2D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: yoffset
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLenum), value :: format
      integer(GLsizei), value :: imageSize
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glCompressedTexSubImage2DARB(target, level, xoffset, yoffset, width, height, format, imageSize, &
        data) &
        bind(c, name='glCompressedTexSubImage2DARB')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: yoffset
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLenum), value :: format
      integer(GLsizei), value :: imageSize
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glCompressedTexSubImage3D(target, level, xoffset, yoffset, zoffset, width, height, depth, &
        format, imageSize, data) &
        bind(c, name='glCompressedTexSubImage3D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: yoffset
      integer(GLint), value :: zoffset
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLsizei), value :: depth
      integer(GLenum), value :: format
      integer(GLsizei), value :: imageSize
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glCompressedTexSubImage3DARB(target, level, xoffset, yoffset, zoffset, width, height, depth, &
        format, imageSize, data) &
        bind(c, name='glCompressedTexSubImage3DARB')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: yoffset
      integer(GLint), value :: zoffset
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLsizei), value :: depth
      integer(GLenum), value :: format
      integer(GLsizei), value :: imageSize
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glConvolutionFilter1D(target, internalformat, width, format, type, image) &
        bind(c, name='glConvolutionFilter1D')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: image
    end subroutine
  end interface
  interface
    subroutine glConvolutionFilter2D(target, internalformat, width, height, format, type, image) &
        bind(c, name='glConvolutionFilter2D')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: image
    end subroutine
  end interface
  interface
    subroutine glConvolutionParameterf(target, pname, params) &
        bind(c, name='glConvolutionParameterf')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      real(GLfloat), value :: params
    end subroutine
  end interface
  interface
    subroutine glConvolutionParameterfv(target, pname, params) &
        bind(c, name='glConvolutionParameterfv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glConvolutionParameteri(target, pname, params) &
        bind(c, name='glConvolutionParameteri')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint), value :: params
    end subroutine
  end interface
  interface
    subroutine glConvolutionParameteriv(target, pname, params) &
        bind(c, name='glConvolutionParameteriv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glCopyColorSubTable(target, start, x, y, width) &
        bind(c, name='glCopyColorSubTable')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: start
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
    end subroutine
  end interface
  interface
    subroutine glCopyColorTable(target, internalformat, x, y, width) &
        bind(c, name='glCopyColorTable')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalformat
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
    end subroutine
  end interface
  interface
    subroutine glCopyConvolutionFilter1D(target, internalformat, x, y, width) &
        bind(c, name='glCopyConvolutionFilter1D')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalformat
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
    end subroutine
  end interface
  interface
    subroutine glCopyConvolutionFilter2D(target, internalformat, x, y, width, height) &
        bind(c, name='glCopyConvolutionFilter2D')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalformat
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
    end subroutine
  end interface
  interface
    subroutine glCopyPixels(x, y, width, height, type) &
        bind(c, name='glCopyPixels')
      import
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLenum), value :: type
    end subroutine
  end interface
  interface
    subroutine glCopyTexImage1D(target, level, internalformat, x, y, width, border) &
        bind(c, name='glCopyTexImage1D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLenum), value :: internalformat
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
      integer(GLint), value :: border
    end subroutine
  end interface
  interface
    subroutine glCopyTexImage1DEXT(target, level, internalformat, x, y, width, border) &
        bind(c, name='glCopyTexImage1DEXT')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLenum), value :: internalformat
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
      integer(GLint), value :: border
    end subroutine
  end interface
  interface
    subroutine glCopyTexImage2D(target, level, internalformat, x, y, width, height, border) &
        bind(c, name='glCopyTexImage2D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLenum), value :: internalformat
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLint), value :: border
    end subroutine
  end interface
  interface
    subroutine glCopyTexImage2DEXT(target, level, internalformat, x, y, width, height, border) &
        bind(c, name='glCopyTexImage2DEXT')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLenum), value :: internalformat
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLint), value :: border
    end subroutine
  end interface
  interface
    subroutine glCopyTexSubImage1D(target, level, xoffset, x, y, width) &
        bind(c, name='glCopyTexSubImage1D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
    end subroutine
  end interface
  interface
    subroutine glCopyTexSubImage1DEXT(target, level, xoffset, x, y, width) &
        bind(c, name='glCopyTexSubImage1DEXT')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
    end subroutine
  end interface
  interface
    subroutine glCopyTexSubImage2D(target, level, xoffset, yoffset, x, y, width, height) &
        bind(c, name='glCopyTexSubImage2D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: yoffset
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
    end subroutine
  end interface
  interface
    subroutine glCopyTexSubImage2DEXT(target, level, xoffset, yoffset, x, y, width, height) &
        bind(c, name='glCopyTexSubImage2DEXT')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: yoffset
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
    end subroutine
  end interface
  interface
    subroutine glCopyTexSubImage3D(target, level, xoffset, yoffset, zoffset, x, y, width, &
        height) &
        bind(c, name='glCopyTexSubImage3D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: yoffset
      integer(GLint), value :: zoffset
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
    end subroutine
  end interface
  interface
    subroutine glCopyTexSubImage3DEXT(target, level, xoffset, yoffset, zoffset, x, y, width, &
        height) &
        bind(c, name='glCopyTexSubImage3DEXT')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: yoffset
      integer(GLint), value :: zoffset
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
    end subroutine
  end interface
  interface
    subroutine glCullFace(mode) &
        bind(c, name='glCullFace')
      import
      integer(GLenum), value :: mode
    end subroutine
  end interface
  interface
    subroutine glDebugMessageCallback(callback, userParam) &
        bind(c, name='glDebugMessageCallback')
      import
      type(c_funptr), value :: callback
      type(c_ptr), value :: userParam
    end subroutine
  end interface
  interface glDebugMessageControl
    subroutine glDebugMessageControl_GLboolean(source, type, severity, count, ids, enabled) &
        bind(c, name='glDebugMessageControl')
      import
      integer(GLenum), value :: source
      integer(GLenum), value :: type
      integer(GLenum), value :: severity
      integer(GLsizei), value :: count
      integer(GLuint), intent(in) :: ids(*)
      integer(GLboolean), value :: enabled
    end subroutine
    subroutine glDebugMessageControl_GLenum(source, type, severity, count, ids, enabled) &
        bind(c, name='glDebugMessageControl')
      import
      integer(GLenum), value :: source
      integer(GLenum), value :: type
      integer(GLenum), value :: severity
      integer(GLsizei), value :: count
      integer(GLuint), intent(in) :: ids(*)
      integer(GLenum), value :: enabled
    end subroutine
  end interface
  interface
    subroutine glDebugMessageInsert(source, type, id, severity, length, buf) &
        bind(c, name='glDebugMessageInsert')
      import
      integer(GLenum), value :: source
      integer(GLenum), value :: type
      integer(GLuint), value :: id
      integer(GLenum), value :: severity
      integer(GLsizei), value :: length
      character(kind=GLchar), intent(in) :: buf(*)
    end subroutine
  end interface
  interface
    subroutine glDeleteBuffers(n, buffers) &
        bind(c, name='glDeleteBuffers')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: buffers(*)
    end subroutine
  end interface
  interface
    subroutine glDeleteBuffersARB(n, buffers) &
        bind(c, name='glDeleteBuffersARB')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: buffers(*)
    end subroutine
  end interface
  interface
    subroutine glDeleteFramebuffers(n, framebuffers) &
        bind(c, name='glDeleteFramebuffers')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: framebuffers(*)
    end subroutine
  end interface
  interface
    subroutine glDeleteFramebuffersEXT(n, framebuffers) &
        bind(c, name='glDeleteFramebuffersEXT')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: framebuffers(*)
    end subroutine
  end interface
  interface
    subroutine glDeleteLists(list, range) &
        bind(c, name='glDeleteLists')
      import
      integer(GLuint), value :: list
      integer(GLsizei), value :: range
    end subroutine
  end interface
  interface
    subroutine glDeleteQueries(n, ids) &
        bind(c, name='glDeleteQueries')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: ids(*)
    end subroutine
  end interface
  interface
    subroutine glDeleteQueriesARB(n, ids) &
        bind(c, name='glDeleteQueriesARB')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: ids(*)
    end subroutine
  end interface
  interface
    subroutine glDeleteRenderbuffers(n, renderbuffers) &
        bind(c, name='glDeleteRenderbuffers')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: renderbuffers(*)
    end subroutine
  end interface
  interface
    subroutine glDeleteRenderbuffersEXT(n, renderbuffers) &
        bind(c, name='glDeleteRenderbuffersEXT')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: renderbuffers(*)
    end subroutine
  end interface
  interface
    subroutine glDeleteTextures(n, textures) &
        bind(c, name='glDeleteTextures')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: textures(*)
    end subroutine
  end interface
  interface
    subroutine glDeleteTexturesEXT(n, textures) &
        bind(c, name='glDeleteTexturesEXT')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: textures(*)
    end subroutine
  end interface
  interface
    subroutine glDeleteVertexArrays(n, arrays) &
        bind(c, name='glDeleteVertexArrays')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: arrays(*)
    end subroutine
  end interface
  interface
    subroutine glDepthFunc(func) &
        bind(c, name='glDepthFunc')
      import
      integer(GLenum), value :: func
    end subroutine
  end interface
  interface glDepthMask
    subroutine glDepthMask_GLboolean(flag) &
        bind(c, name='glDepthMask')
      import
      integer(GLboolean), value :: flag
    end subroutine
    subroutine glDepthMask_GLenum(flag) &
        bind(c, name='glDepthMask')
      import
      integer(GLenum), value :: flag
    end subroutine
  end interface
  interface
    subroutine glDepthRange(n, f) &
        bind(c, name='glDepthRange')
      import
      real(GLdouble), value :: n
      real(GLdouble), value :: f
    end subroutine
  end interface
  interface
    subroutine glDisable(cap) &
        bind(c, name='glDisable')
      import
      integer(GLenum), value :: cap
    end subroutine
  end interface
  interface
    subroutine glDisableClientState(array) &
        bind(c, name='glDisableClientState')
      import
      integer(GLenum), value :: array
    end subroutine
  end interface
  interface
    subroutine glDrawArrays(mode, first, count) &
        bind(c, name='glDrawArrays')
      import
      integer(GLenum), value :: mode
      integer(GLint), value :: first
      integer(GLsizei), value :: count
    end subroutine
  end interface
  interface
    subroutine glDrawArraysEXT(mode, first, count) &
        bind(c, name='glDrawArraysEXT')
      import
      integer(GLenum), value :: mode
      integer(GLint), value :: first
      integer(GLsizei), value :: count
    end subroutine
  end interface
  interface
    subroutine glDrawBuffer(buf) &
        bind(c, name='glDrawBuffer')
      import
      integer(GLenum), value :: buf
    end subroutine
  end interface
  interface
    subroutine glDrawElements(mode, count, type, indices) &
        bind(c, name='glDrawElements')
      import
      integer(GLenum), value :: mode
      integer(GLsizei), value :: count
      integer(GLenum), value :: type
      type(c_ptr), value :: indices
    end subroutine
  end interface
  interface
    subroutine glDrawPixels(width, height, format, type, pixels) &
        bind(c, name='glDrawPixels')
      import
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: pixels
    end subroutine
  end interface
  interface
    subroutine glDrawRangeElements(mode, start, end, count, type, indices) &
        bind(c, name='glDrawRangeElements')
      import
      integer(GLenum), value :: mode
      integer(GLuint), value :: start
      integer(GLuint), value :: end
      integer(GLsizei), value :: count
      integer(GLenum), value :: type
      type(c_ptr), value :: indices
    end subroutine
  end interface
  interface
    subroutine glDrawRangeElementsEXT(mode, start, end, count, type, indices) &
        bind(c, name='glDrawRangeElementsEXT')
      import
      integer(GLenum), value :: mode
      integer(GLuint), value :: start
      integer(GLuint), value :: end
      integer(GLsizei), value :: count
      integer(GLenum), value :: type
      type(c_ptr), value :: indices
    end subroutine
  end interface
  interface glEdgeFlag
    subroutine glEdgeFlag_GLboolean(flag) &
        bind(c, name='glEdgeFlag')
      import
      integer(GLboolean), value :: flag
    end subroutine
    subroutine glEdgeFlag_GLenum(flag) &
        bind(c, name='glEdgeFlag')
      import
      integer(GLenum), value :: flag
    end subroutine
  end interface
  interface
    subroutine glEdgeFlagPointer(stride, pointer) &
        bind(c, name='glEdgeFlagPointer')
      import
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glEdgeFlagPointerEXT(stride, count, pointer) &
        bind(c, name='glEdgeFlagPointerEXT')
      import
      integer(GLsizei), value :: stride
      integer(GLsizei), value :: count
      integer(GLboolean), intent(in) :: pointer(*)
    end subroutine
  end interface
  interface
    subroutine glEdgeFlagv(flag) &
        bind(c, name='glEdgeFlagv')
      import
      integer(GLboolean), intent(in) :: flag(*)
    end subroutine
  end interface
  interface
    subroutine glEnable(cap) &
        bind(c, name='glEnable')
      import
      integer(GLenum), value :: cap
    end subroutine
  end interface
  interface
    subroutine glEnableClientState(array) &
        bind(c, name='glEnableClientState')
      import
      integer(GLenum), value :: array
    end subroutine
  end interface
  interface
    subroutine glEnd() &
        bind(c, name='glEnd')
      import
    end subroutine
  end interface
  interface
    subroutine glEndList() &
        bind(c, name='glEndList')
      import
    end subroutine
  end interface
  interface
    subroutine glEndQuery(target) &
        bind(c, name='glEndQuery')
      import
      integer(GLenum), value :: target
    end subroutine
  end interface
  interface
    subroutine glEndQueryARB(target) &
        bind(c, name='glEndQueryARB')
      import
      integer(GLenum), value :: target
    end subroutine
  end interface
  interface
    subroutine glEvalCoord1d(u) &
        bind(c, name='glEvalCoord1d')
      import
      real(GLdouble), value :: u
    end subroutine
  end interface
  interface
    subroutine glEvalCoord1dv(u) &
        bind(c, name='glEvalCoord1dv')
      import
      real(GLdouble), intent(in) :: u(*)
    end subroutine
  end interface
  interface
    subroutine glEvalCoord1f(u) &
        bind(c, name='glEvalCoord1f')
      import
      real(GLfloat), value :: u
    end subroutine
  end interface
  interface
    subroutine glEvalCoord1fv(u) &
        bind(c, name='glEvalCoord1fv')
      import
      real(GLfloat), intent(in) :: u(*)
    end subroutine
  end interface
  interface
    subroutine glEvalCoord2d(u, v) &
        bind(c, name='glEvalCoord2d')
      import
      real(GLdouble), value :: u
      real(GLdouble), value :: v
    end subroutine
  end interface
  interface
    subroutine glEvalCoord2dv(u) &
        bind(c, name='glEvalCoord2dv')
      import
      real(GLdouble), intent(in) :: u(*)
    end subroutine
  end interface
  interface
    subroutine glEvalCoord2f(u, v) &
        bind(c, name='glEvalCoord2f')
      import
      real(GLfloat), value :: u
      real(GLfloat), value :: v
    end subroutine
  end interface
  interface
    subroutine glEvalCoord2fv(u) &
        bind(c, name='glEvalCoord2fv')
      import
      real(GLfloat), intent(in) :: u(*)
    end subroutine
  end interface
  interface
    subroutine glEvalMesh1(mode, i1, i2) &
        bind(c, name='glEvalMesh1')
      import
      integer(GLenum), value :: mode
      integer(GLint), value :: i1
      integer(GLint), value :: i2
    end subroutine
  end interface
  interface
    subroutine glEvalMesh2(mode, i1, i2, j1, j2) &
        bind(c, name='glEvalMesh2')
      import
      integer(GLenum), value :: mode
      integer(GLint), value :: i1
      integer(GLint), value :: i2
      integer(GLint), value :: j1
      integer(GLint), value :: j2
    end subroutine
  end interface
  interface
    subroutine glEvalPoint1(i) &
        bind(c, name='glEvalPoint1')
      import
      integer(GLint), value :: i
    end subroutine
  end interface
  interface
    subroutine glEvalPoint2(i, j) &
        bind(c, name='glEvalPoint2')
      import
      integer(GLint), value :: i
      integer(GLint), value :: j
    end subroutine
  end interface
  interface
    subroutine glFeedbackBuffer(size, type, buffer) &
        bind(c, name='glFeedbackBuffer')
      import
      integer(GLsizei), value :: size
      integer(GLenum), value :: type
      real(GLfloat) :: buffer(*)
    end subroutine
  end interface
  interface
    subroutine glFinish() &
        bind(c, name='glFinish')
      import
    end subroutine
  end interface
  interface
    subroutine glFlush() &
        bind(c, name='glFlush')
      import
    end subroutine
  end interface
  interface
    subroutine glFlushMappedBufferRange(target, offset, length) &
        bind(c, name='glFlushMappedBufferRange')
      import
      integer(GLenum), value :: target
      integer(GLintptr), value :: offset
      integer(GLsizeiptr), value :: length
    end subroutine
  end interface
  interface
    subroutine glFogCoordPointer(type, stride, pointer) &
        bind(c, name='glFogCoordPointer')
      import
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glFogCoordPointerEXT(type, stride, pointer) &
        bind(c, name='glFogCoordPointerEXT')
      import
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glFogCoordd(coord) &
        bind(c, name='glFogCoordd')
      import
      real(GLdouble), value :: coord
    end subroutine
  end interface
  interface
    subroutine glFogCoorddEXT(coord) &
        bind(c, name='glFogCoorddEXT')
      import
      real(GLdouble), value :: coord
    end subroutine
  end interface
  interface
    subroutine glFogCoorddv(coord) &
        bind(c, name='glFogCoorddv')
      import
      real(GLdouble), intent(in) :: coord(*)
    end subroutine
  end interface
  interface
    subroutine glFogCoorddvEXT(coord) &
        bind(c, name='glFogCoorddvEXT')
      import
      real(GLdouble), intent(in) :: coord(*)
    end subroutine
  end interface
  interface
    subroutine glFogCoordf(coord) &
        bind(c, name='glFogCoordf')
      import
      real(GLfloat), value :: coord
    end subroutine
  end interface
  interface
    subroutine glFogCoordfEXT(coord) &
        bind(c, name='glFogCoordfEXT')
      import
      real(GLfloat), value :: coord
    end subroutine
  end interface
  interface
    subroutine glFogCoordfv(coord) &
        bind(c, name='glFogCoordfv')
      import
      real(GLfloat), intent(in) :: coord(*)
    end subroutine
  end interface
  interface
    subroutine glFogCoordfvEXT(coord) &
        bind(c, name='glFogCoordfvEXT')
      import
      real(GLfloat), intent(in) :: coord(*)
    end subroutine
  end interface
  interface
    subroutine glFogf(pname, param) &
        bind(c, name='glFogf')
      import
      integer(GLenum), value :: pname
      real(GLfloat), value :: param
    end subroutine
  end interface
  interface
    subroutine glFogfv(pname, params) &
        bind(c, name='glFogfv')
      import
      integer(GLenum), value :: pname
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glFogi(pname, param) &
        bind(c, name='glFogi')
      import
      integer(GLenum), value :: pname
      integer(GLint), value :: param
    end subroutine
  end interface
  interface
    subroutine glFogiv(pname, params) &
        bind(c, name='glFogiv')
      import
      integer(GLenum), value :: pname
      integer(GLint), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glFramebufferRenderbuffer(target, attachment, renderbuffertarget, renderbuffer) &
        bind(c, name='glFramebufferRenderbuffer')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: attachment
      integer(GLenum), value :: renderbuffertarget
      integer(GLuint), value :: renderbuffer
    end subroutine
  end interface
  interface
    subroutine glFramebufferRenderbufferEXT(target, attachment, renderbuffertarget, renderbuffer) &
        bind(c, name='glFramebufferRenderbufferEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: attachment
      integer(GLenum), value :: renderbuffertarget
      integer(GLuint), value :: renderbuffer
    end subroutine
  end interface
  interface
    subroutine glFramebufferTexture1D(target, attachment, textarget, texture, level) &
        bind(c, name='glFramebufferTexture1D')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: attachment
      integer(GLenum), value :: textarget
      integer(GLuint), value :: texture
      integer(GLint), value :: level
    end subroutine
  end interface
  interface
    subroutine glFramebufferTexture1DEXT(target, attachment, textarget, texture, level) &
        bind(c, name='glFramebufferTexture1DEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: attachment
      integer(GLenum), value :: textarget
      integer(GLuint), value :: texture
      integer(GLint), value :: level
    end subroutine
  end interface
  interface
    subroutine glFramebufferTexture2D(target, attachment, textarget, texture, level) &
        bind(c, name='glFramebufferTexture2D')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: attachment
      integer(GLenum), value :: textarget
      integer(GLuint), value :: texture
      integer(GLint), value :: level
    end subroutine
  end interface
  interface
    subroutine glFramebufferTexture2DEXT(target, attachment, textarget, texture, level) &
        bind(c, name='glFramebufferTexture2DEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: attachment
      integer(GLenum), value :: textarget
      integer(GLuint), value :: texture
      integer(GLint), value :: level
    end subroutine
  end interface
  interface
    subroutine glFramebufferTexture3D(target, attachment, textarget, texture, level, zoffset) &
        bind(c, name='glFramebufferTexture3D')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: attachment
      integer(GLenum), value :: textarget
      integer(GLuint), value :: texture
      integer(GLint), value :: level
      integer(GLint), value :: zoffset
    end subroutine
  end interface
  interface
    subroutine glFramebufferTexture3DEXT(target, attachment, textarget, texture, level, zoffset) &
        bind(c, name='glFramebufferTexture3DEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: attachment
      integer(GLenum), value :: textarget
      integer(GLuint), value :: texture
      integer(GLint), value :: level
      integer(GLint), value :: zoffset
    end subroutine
  end interface
  interface
    subroutine glFramebufferTextureLayer(target, attachment, texture, level, layer) &
        bind(c, name='glFramebufferTextureLayer')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: attachment
      integer(GLuint), value :: texture
      integer(GLint), value :: level
      integer(GLint), value :: layer
    end subroutine
  end interface
  interface
    subroutine glFrontFace(mode) &
        bind(c, name='glFrontFace')
      import
      integer(GLenum), value :: mode
    end subroutine
  end interface
  interface
    subroutine glFrustum(left, right, bottom, top, zNear, zFar) &
        bind(c, name='glFrustum')
      import
      real(GLdouble), value :: left
      real(GLdouble), value :: right
      real(GLdouble), value :: bottom
      real(GLdouble), value :: top
      real(GLdouble), value :: zNear
      real(GLdouble), value :: zFar
    end subroutine
  end interface
  interface
    subroutine glGenBuffers(n, buffers) &
        bind(c, name='glGenBuffers')
      import
      integer(GLsizei), value :: n
      integer(GLuint) :: buffers(*)
    end subroutine
  end interface
  interface
    subroutine glGenBuffersARB(n, buffers) &
        bind(c, name='glGenBuffersARB')
      import
      integer(GLsizei), value :: n
      integer(GLuint) :: buffers(*)
    end subroutine
  end interface
  interface
    subroutine glGenFramebuffers(n, framebuffers) &
        bind(c, name='glGenFramebuffers')
      import
      integer(GLsizei), value :: n
      integer(GLuint) :: framebuffers(*)
    end subroutine
  end interface
  interface
    subroutine glGenFramebuffersEXT(n, framebuffers) &
        bind(c, name='glGenFramebuffersEXT')
      import
      integer(GLsizei), value :: n
      integer(GLuint) :: framebuffers(*)
    end subroutine
  end interface
  interface
    function glGenLists(range) &
        bind(c, name='glGenLists')
      import
      integer(GLsizei), value :: range
      integer(GLuint) :: glGenLists
    end function
  end interface
  interface
    subroutine glGenQueries(n, ids) &
        bind(c, name='glGenQueries')
      import
      integer(GLsizei), value :: n
      integer(GLuint) :: ids(*)
    end subroutine
  end interface
  interface
    subroutine glGenQueriesARB(n, ids) &
        bind(c, name='glGenQueriesARB')
      import
      integer(GLsizei), value :: n
      integer(GLuint) :: ids(*)
    end subroutine
  end interface
  interface
    subroutine glGenRenderbuffers(n, renderbuffers) &
        bind(c, name='glGenRenderbuffers')
      import
      integer(GLsizei), value :: n
      integer(GLuint) :: renderbuffers(*)
    end subroutine
  end interface
  interface
    subroutine glGenRenderbuffersEXT(n, renderbuffers) &
        bind(c, name='glGenRenderbuffersEXT')
      import
      integer(GLsizei), value :: n
      integer(GLuint) :: renderbuffers(*)
    end subroutine
  end interface
  interface
    subroutine glGenTextures(n, textures) &
        bind(c, name='glGenTextures')
      import
      integer(GLsizei), value :: n
      integer(GLuint) :: textures(*)
    end subroutine
  end interface
  interface
    subroutine glGenTexturesEXT(n, textures) &
        bind(c, name='glGenTexturesEXT')
      import
      integer(GLsizei), value :: n
      integer(GLuint) :: textures(*)
    end subroutine
  end interface
  interface
    subroutine glGenVertexArrays(n, arrays) &
        bind(c, name='glGenVertexArrays')
      import
      integer(GLsizei), value :: n
      integer(GLuint) :: arrays(*)
    end subroutine
  end interface
  interface
    subroutine glGenerateMipmap(target) &
        bind(c, name='glGenerateMipmap')
      import
      integer(GLenum), value :: target
    end subroutine
  end interface
  interface
    subroutine glGenerateMipmapEXT(target) &
        bind(c, name='glGenerateMipmapEXT')
      import
      integer(GLenum), value :: target
    end subroutine
  end interface
  interface
    subroutine glGetBooleanv(pname, data) &
        bind(c, name='glGetBooleanv')
      import
      integer(GLenum), value :: pname
      integer(GLboolean) :: data(*)
    end subroutine
  end interface
  interface
    subroutine glGetBufferParameteriv(target, pname, params) &
        bind(c, name='glGetBufferParameteriv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetBufferParameterivARB(target, pname, params) &
        bind(c, name='glGetBufferParameterivARB')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetBufferPointerv(target, pname, params) &
        bind(c, name='glGetBufferPointerv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      type(c_ptr) :: params
    end subroutine
  end interface
  interface
    subroutine glGetBufferPointervARB(target, pname, params) &
        bind(c, name='glGetBufferPointervARB')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      type(c_ptr) :: params
    end subroutine
  end interface
  interface
    subroutine glGetBufferSubData(target, offset, size, data) &
        bind(c, name='glGetBufferSubData')
      import
      integer(GLenum), value :: target
      integer(GLintptr), value :: offset
      integer(GLsizeiptr), value :: size
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glGetBufferSubDataARB(target, offset, size, data) &
        bind(c, name='glGetBufferSubDataARB')
      import
      integer(GLenum), value :: target
      integer(GLintptr), value :: offset
      integer(GLsizeiptr), value :: size
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glGetClipPlane(plane, equation) &
        bind(c, name='glGetClipPlane')
      import
      integer(GLenum), value :: plane
      real(GLdouble) :: equation(*)
    end subroutine
  end interface
  interface
    subroutine glGetColorTable(target, format, type, table) &
        bind(c, name='glGetColorTable')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: table
    end subroutine
  end interface
  interface
    subroutine glGetColorTableEXT(target, format, type, data) &
        bind(c, name='glGetColorTableEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: data
    end subroutine
  end interface
  interface
    subroutine glGetColorTableParameterfv(target, pname, params) &
        bind(c, name='glGetColorTableParameterfv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetColorTableParameterfvEXT(target, pname, params) &
        bind(c, name='glGetColorTableParameterfvEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetColorTableParameteriv(target, pname, params) &
        bind(c, name='glGetColorTableParameteriv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetColorTableParameterivEXT(target, pname, params) &
        bind(c, name='glGetColorTableParameterivEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetCompressedTexImage(target, level, img) &
        bind(c, name='glGetCompressedTexImage')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      type(c_ptr), value :: img
    end subroutine
  end interface
  interface
    subroutine glGetCompressedTexImageARB(target, level, img) &
        bind(c, name='glGetCompressedTexImageARB')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      type(c_ptr), value :: img
    end subroutine
  end interface
  interface
    subroutine glGetConvolutionFilter(target, format, type, image) &
        bind(c, name='glGetConvolutionFilter')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: image
    end subroutine
  end interface
  interface
    subroutine glGetConvolutionParameterfv(target, pname, params) &
        bind(c, name='glGetConvolutionParameterfv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetConvolutionParameteriv(target, pname, params) &
        bind(c, name='glGetConvolutionParameteriv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    function glGetDebugMessageLog(count, bufSize, sources, types, ids, severities, lengths, messageLog) &
        bind(c, name='glGetDebugMessageLog')
      import
      integer(GLuint), value :: count
      integer(GLsizei), value :: bufSize
      integer(GLenum) :: sources(*)
      integer(GLenum) :: types(*)
      integer(GLuint) :: ids(*)
      integer(GLenum) :: severities(*)
      integer(GLsizei) :: lengths(*)
      character(kind=GLchar) :: messageLog(*)
      integer(GLuint) :: glGetDebugMessageLog
    end function
  end interface
  interface
    subroutine glGetDoublev(pname, data) &
        bind(c, name='glGetDoublev')
      import
      integer(GLenum), value :: pname
      real(GLdouble) :: data(*)
    end subroutine
  end interface
  interface
    function glGetError() &
        bind(c, name='glGetError')
      import
      integer(GLenum) :: glGetError
    end function
  end interface
  interface
    subroutine glGetFloatv(pname, data) &
        bind(c, name='glGetFloatv')
      import
      integer(GLenum), value :: pname
      real(GLfloat) :: data(*)
    end subroutine
  end interface
  interface
    subroutine glGetFramebufferAttachmentParameteriv(target, attachment, pname, params) &
        bind(c, name='glGetFramebufferAttachmentParameteriv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: attachment
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetFramebufferAttachmentParameterivEXT(target, attachment, pname, params) &
        bind(c, name='glGetFramebufferAttachmentParameterivEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: attachment
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface glGetHistogram
    subroutine glGetHistogram_GLboolean(target, reset, format, type, values) &
        bind(c, name='glGetHistogram')
      import
      integer(GLenum), value :: target
      integer(GLboolean), value :: reset
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: values
    end subroutine
    subroutine glGetHistogram_GLenum(target, reset, format, type, values) &
        bind(c, name='glGetHistogram')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: reset
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: values
    end subroutine
  end interface
  interface
    subroutine glGetHistogramParameterfv(target, pname, params) &
        bind(c, name='glGetHistogramParameterfv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetHistogramParameteriv(target, pname, params) &
        bind(c, name='glGetHistogramParameteriv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetIntegerv(pname, data) &
        bind(c, name='glGetIntegerv')
      import
      integer(GLenum), value :: pname
      integer(GLint) :: data(*)
    end subroutine
  end interface
  interface
    subroutine glGetLightfv(light, pname, params) &
        bind(c, name='glGetLightfv')
      import
      integer(GLenum), value :: light
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetLightiv(light, pname, params) &
        bind(c, name='glGetLightiv')
      import
      integer(GLenum), value :: light
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetMapdv(target, query, v) &
        bind(c, name='glGetMapdv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: query
      real(GLdouble) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glGetMapfv(target, query, v) &
        bind(c, name='glGetMapfv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: query
      real(GLfloat) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glGetMapiv(target, query, v) &
        bind(c, name='glGetMapiv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: query
      integer(GLint) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glGetMaterialfv(face, pname, params) &
        bind(c, name='glGetMaterialfv')
      import
      integer(GLenum), value :: face
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetMaterialiv(face, pname, params) &
        bind(c, name='glGetMaterialiv')
      import
      integer(GLenum), value :: face
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface glGetMinmax
    subroutine glGetMinmax_GLboolean(target, reset, format, type, values) &
        bind(c, name='glGetMinmax')
      import
      integer(GLenum), value :: target
      integer(GLboolean), value :: reset
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: values
    end subroutine
    subroutine glGetMinmax_GLenum(target, reset, format, type, values) &
        bind(c, name='glGetMinmax')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: reset
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: values
    end subroutine
  end interface
  interface
    subroutine glGetMinmaxParameterfv(target, pname, params) &
        bind(c, name='glGetMinmaxParameterfv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetMinmaxParameteriv(target, pname, params) &
        bind(c, name='glGetMinmaxParameteriv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetObjectLabel(identifier, name, bufSize, length, label) &
        bind(c, name='glGetObjectLabel')
      import
      integer(GLenum), value :: identifier
      integer(GLuint), value :: name
      integer(GLsizei), value :: bufSize
      integer(GLsizei) :: length(*)
      character(kind=GLchar) :: label(*)
    end subroutine
  end interface
  interface
    subroutine glGetObjectPtrLabel(ptr, bufSize, length, label) &
        bind(c, name='glGetObjectPtrLabel')
      import
      type(c_ptr), value :: ptr
      integer(GLsizei), value :: bufSize
      integer(GLsizei) :: length(*)
      character(kind=GLchar) :: label(*)
    end subroutine
  end interface
  interface
    subroutine glGetPixelMapfv(map, values) &
        bind(c, name='glGetPixelMapfv')
      import
      integer(GLenum), value :: map
      real(GLfloat) :: values(*)
    end subroutine
  end interface
  interface
    subroutine glGetPixelMapuiv(map, values) &
        bind(c, name='glGetPixelMapuiv')
      import
      integer(GLenum), value :: map
      integer(GLuint) :: values(*)
    end subroutine
  end interface
  interface
    subroutine glGetPixelMapusv(map, values) &
        bind(c, name='glGetPixelMapusv')
      import
      integer(GLenum), value :: map
      integer(GLushort) :: values(*)
    end subroutine
  end interface
  interface
    subroutine glGetPointerv(pname, params) &
        bind(c, name='glGetPointerv')
      import
      integer(GLenum), value :: pname
      type(c_ptr) :: params
    end subroutine
  end interface
  interface
    subroutine glGetPointervEXT(pname, params) &
        bind(c, name='glGetPointervEXT')
      import
      integer(GLenum), value :: pname
      type(c_ptr) :: params
    end subroutine
  end interface
  interface
    subroutine glGetPolygonStipple(mask) &
        bind(c, name='glGetPolygonStipple')
      import
      integer(GLubyte) :: mask(*)
    end subroutine
  end interface
  interface
    subroutine glGetQueryObjectiv(id, pname, params) &
        bind(c, name='glGetQueryObjectiv')
      import
      integer(GLuint), value :: id
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetQueryObjectivARB(id, pname, params) &
        bind(c, name='glGetQueryObjectivARB')
      import
      integer(GLuint), value :: id
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetQueryObjectuiv(id, pname, params) &
        bind(c, name='glGetQueryObjectuiv')
      import
      integer(GLuint), value :: id
      integer(GLenum), value :: pname
      integer(GLuint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetQueryObjectuivARB(id, pname, params) &
        bind(c, name='glGetQueryObjectuivARB')
      import
      integer(GLuint), value :: id
      integer(GLenum), value :: pname
      integer(GLuint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetQueryiv(target, pname, params) &
        bind(c, name='glGetQueryiv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetQueryivARB(target, pname, params) &
        bind(c, name='glGetQueryivARB')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetRenderbufferParameteriv(target, pname, params) &
        bind(c, name='glGetRenderbufferParameteriv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetRenderbufferParameterivEXT(target, pname, params) &
        bind(c, name='glGetRenderbufferParameterivEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetSeparableFilter(target, format, type, row, column, span) &
        bind(c, name='glGetSeparableFilter')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: row
      type(c_ptr), value :: column
      type(c_ptr), value :: span
    end subroutine
  end interface
  interface
    function glGetString(name) &
        bind(c, name='glGetString')
      import
      integer(GLenum), value :: name
      type(c_ptr) :: glGetString
    end function
  end interface
  interface
    subroutine glGetTexEnvfv(target, pname, params) &
        bind(c, name='glGetTexEnvfv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetTexEnviv(target, pname, params) &
        bind(c, name='glGetTexEnviv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetTexGendv(coord, pname, params) &
        bind(c, name='glGetTexGendv')
      import
      integer(GLenum), value :: coord
      integer(GLenum), value :: pname
      real(GLdouble) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetTexGenfv(coord, pname, params) &
        bind(c, name='glGetTexGenfv')
      import
      integer(GLenum), value :: coord
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetTexGeniv(coord, pname, params) &
        bind(c, name='glGetTexGeniv')
      import
      integer(GLenum), value :: coord
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetTexImage(target, level, format, type, pixels) &
        bind(c, name='glGetTexImage')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: pixels
    end subroutine
  end interface
  interface
    subroutine glGetTexLevelParameterfv(target, level, pname, params) &
        bind(c, name='glGetTexLevelParameterfv')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetTexLevelParameteriv(target, level, pname, params) &
        bind(c, name='glGetTexLevelParameteriv')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetTexParameterfv(target, pname, params) &
        bind(c, name='glGetTexParameterfv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetTexParameteriv(target, pname, params) &
        bind(c, name='glGetTexParameteriv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glHint(target, mode) &
        bind(c, name='glHint')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: mode
    end subroutine
  end interface
  interface glHistogram
    subroutine glHistogram_GLboolean(target, width, internalformat, sink) &
        bind(c, name='glHistogram')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: width
      integer(GLenum), value :: internalformat
      integer(GLboolean), value :: sink
    end subroutine
    subroutine glHistogram_GLenum(target, width, internalformat, sink) &
        bind(c, name='glHistogram')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: width
      integer(GLenum), value :: internalformat
      integer(GLenum), value :: sink
    end subroutine
  end interface
  interface
    subroutine glIndexMask(mask) &
        bind(c, name='glIndexMask')
      import
      integer(GLuint), value :: mask
    end subroutine
  end interface
  interface
    subroutine glIndexPointer(type, stride, pointer) &
        bind(c, name='glIndexPointer')
      import
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glIndexPointerEXT(type, stride, count, pointer) &
        bind(c, name='glIndexPointerEXT')
      import
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      integer(GLsizei), value :: count
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glIndexd(c) &
        bind(c, name='glIndexd')
      import
      real(GLdouble), value :: c
    end subroutine
  end interface
  interface
    subroutine glIndexdv(c) &
        bind(c, name='glIndexdv')
      import
      real(GLdouble), intent(in) :: c(*)
    end subroutine
  end interface
  interface
    subroutine glIndexf(c) &
        bind(c, name='glIndexf')
      import
      real(GLfloat), value :: c
    end subroutine
  end interface
  interface
    subroutine glIndexfv(c) &
        bind(c, name='glIndexfv')
      import
      real(GLfloat), intent(in) :: c(*)
    end subroutine
  end interface
  interface
    subroutine glIndexi(c) &
        bind(c, name='glIndexi')
      import
      integer(GLint), value :: c
    end subroutine
  end interface
  interface
    subroutine glIndexiv(c) &
        bind(c, name='glIndexiv')
      import
      integer(GLint), intent(in) :: c(*)
    end subroutine
  end interface
  interface
    subroutine glIndexs(c) &
        bind(c, name='glIndexs')
      import
      integer(GLshort), value :: c
    end subroutine
  end interface
  interface
    subroutine glIndexsv(c) &
        bind(c, name='glIndexsv')
      import
      integer(GLshort), intent(in) :: c(*)
    end subroutine
  end interface
  interface
    subroutine glIndexub(c) &
        bind(c, name='glIndexub')
      import
      integer(GLubyte), value :: c
    end subroutine
  end interface
  interface
    subroutine glIndexubv(c) &
        bind(c, name='glIndexubv')
      import
      integer(GLubyte), intent(in) :: c(*)
    end subroutine
  end interface
  interface
    subroutine glInitNames() &
        bind(c, name='glInitNames')
      import
    end subroutine
  end interface
  interface
    subroutine glInterleavedArrays(format, stride, pointer) &
        bind(c, name='glInterleavedArrays')
      import
      integer(GLenum), value :: format
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    function glIsBuffer(buffer) &
        bind(c, name='glIsBuffer')
      import
      integer(GLuint), value :: buffer
      integer(GLboolean) :: glIsBuffer
    end function
  end interface
  interface
    function glIsBufferARB(buffer) &
        bind(c, name='glIsBufferARB')
      import
      integer(GLuint), value :: buffer
      integer(GLboolean) :: glIsBufferARB
    end function
  end interface
  interface
    function glIsEnabled(cap) &
        bind(c, name='glIsEnabled')
      import
      integer(GLenum), value :: cap
      integer(GLboolean) :: glIsEnabled
    end function
  end interface
  interface
    function glIsFramebuffer(framebuffer) &
        bind(c, name='glIsFramebuffer')
      import
      integer(GLuint), value :: framebuffer
      integer(GLboolean) :: glIsFramebuffer
    end function
  end interface
  interface
    function glIsFramebufferEXT(framebuffer) &
        bind(c, name='glIsFramebufferEXT')
      import
      integer(GLuint), value :: framebuffer
      integer(GLboolean) :: glIsFramebufferEXT
    end function
  end interface
  interface
    function glIsList(list) &
        bind(c, name='glIsList')
      import
      integer(GLuint), value :: list
      integer(GLboolean) :: glIsList
    end function
  end interface
  interface
    function glIsQuery(id) &
        bind(c, name='glIsQuery')
      import
      integer(GLuint), value :: id
      integer(GLboolean) :: glIsQuery
    end function
  end interface
  interface
    function glIsQueryARB(id) &
        bind(c, name='glIsQueryARB')
      import
      integer(GLuint), value :: id
      integer(GLboolean) :: glIsQueryARB
    end function
  end interface
  interface
    function glIsRenderbuffer(renderbuffer) &
        bind(c, name='glIsRenderbuffer')
      import
      integer(GLuint), value :: renderbuffer
      integer(GLboolean) :: glIsRenderbuffer
    end function
  end interface
  interface
    function glIsRenderbufferEXT(renderbuffer) &
        bind(c, name='glIsRenderbufferEXT')
      import
      integer(GLuint), value :: renderbuffer
      integer(GLboolean) :: glIsRenderbufferEXT
    end function
  end interface
  interface
    function glIsTexture(texture) &
        bind(c, name='glIsTexture')
      import
      integer(GLuint), value :: texture
      integer(GLboolean) :: glIsTexture
    end function
  end interface
  interface
    function glIsTextureEXT(texture) &
        bind(c, name='glIsTextureEXT')
      import
      integer(GLuint), value :: texture
      integer(GLboolean) :: glIsTextureEXT
    end function
  end interface
  interface
    function glIsVertexArray(array) &
        bind(c, name='glIsVertexArray')
      import
      integer(GLuint), value :: array
      integer(GLboolean) :: glIsVertexArray
    end function
  end interface
  interface
    subroutine glLightModelf(pname, param) &
        bind(c, name='glLightModelf')
      import
      integer(GLenum), value :: pname
      real(GLfloat), value :: param
    end subroutine
  end interface
  interface
    subroutine glLightModelfv(pname, params) &
        bind(c, name='glLightModelfv')
      import
      integer(GLenum), value :: pname
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glLightModeli(pname, param) &
        bind(c, name='glLightModeli')
      import
      integer(GLenum), value :: pname
      integer(GLint), value :: param
    end subroutine
  end interface
  interface
    subroutine glLightModeliv(pname, params) &
        bind(c, name='glLightModeliv')
      import
      integer(GLenum), value :: pname
      integer(GLint), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glLightf(light, pname, param) &
        bind(c, name='glLightf')
      import
      integer(GLenum), value :: light
      integer(GLenum), value :: pname
      real(GLfloat), value :: param
    end subroutine
  end interface
  interface
    subroutine glLightfv(light, pname, params) &
        bind(c, name='glLightfv')
      import
      integer(GLenum), value :: light
      integer(GLenum), value :: pname
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glLighti(light, pname, param) &
        bind(c, name='glLighti')
      import
      integer(GLenum), value :: light
      integer(GLenum), value :: pname
      integer(GLint), value :: param
    end subroutine
  end interface
  interface
    subroutine glLightiv(light, pname, params) &
        bind(c, name='glLightiv')
      import
      integer(GLenum), value :: light
      integer(GLenum), value :: pname
      integer(GLint), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glLineStipple(factor, pattern) &
        bind(c, name='glLineStipple')
      import
      integer(GLint), value :: factor
      integer(GLushort), value :: pattern
    end subroutine
  end interface
  interface
    subroutine glLineWidth(width) &
        bind(c, name='glLineWidth')
      import
      real(GLfloat), value :: width
    end subroutine
  end interface
  interface
    subroutine glListBase(base) &
        bind(c, name='glListBase')
      import
      integer(GLuint), value :: base
    end subroutine
  end interface
  interface
    subroutine glLoadIdentity() &
        bind(c, name='glLoadIdentity')
      import
    end subroutine
  end interface
  interface
    subroutine glLoadMatrixd(m) &
        bind(c, name='glLoadMatrixd')
      import
      real(GLdouble), intent(in) :: m(*)
    end subroutine
  end interface
  interface
    subroutine glLoadMatrixf(m) &
        bind(c, name='glLoadMatrixf')
      import
      real(GLfloat), intent(in) :: m(*)
    end subroutine
  end interface
  interface
    subroutine glLoadName(name) &
        bind(c, name='glLoadName')
      import
      integer(GLuint), value :: name
    end subroutine
  end interface
  interface
    subroutine glLoadTransposeMatrixd(m) &
        bind(c, name='glLoadTransposeMatrixd')
      import
      real(GLdouble), intent(in) :: m(*)
    end subroutine
  end interface
  interface
    subroutine glLoadTransposeMatrixdARB(m) &
        bind(c, name='glLoadTransposeMatrixdARB')
      import
      real(GLdouble), intent(in) :: m(*)
    end subroutine
  end interface
  interface
    subroutine glLoadTransposeMatrixf(m) &
        bind(c, name='glLoadTransposeMatrixf')
      import
      real(GLfloat), intent(in) :: m(*)
    end subroutine
  end interface
  interface
    subroutine glLoadTransposeMatrixfARB(m) &
        bind(c, name='glLoadTransposeMatrixfARB')
      import
      real(GLfloat), intent(in) :: m(*)
    end subroutine
  end interface
  interface
    subroutine glLockArraysEXT(first, count) &
        bind(c, name='glLockArraysEXT')
      import
      integer(GLint), value :: first
      integer(GLsizei), value :: count
    end subroutine
  end interface
  interface
    subroutine glLogicOp(opcode) &
        bind(c, name='glLogicOp')
      import
      integer(GLenum), value :: opcode
    end subroutine
  end interface
  interface
    subroutine glMap1d(target, u1, u2, stride, order, points) &
        bind(c, name='glMap1d')
      import
      integer(GLenum), value :: target
      real(GLdouble), value :: u1
      real(GLdouble), value :: u2
      integer(GLint), value :: stride
      integer(GLint), value :: order
      real(GLdouble), intent(in) :: points(*)
    end subroutine
  end interface
  interface
    subroutine glMap1f(target, u1, u2, stride, order, points) &
        bind(c, name='glMap1f')
      import
      integer(GLenum), value :: target
      real(GLfloat), value :: u1
      real(GLfloat), value :: u2
      integer(GLint), value :: stride
      integer(GLint), value :: order
      real(GLfloat), intent(in) :: points(*)
    end subroutine
  end interface
  interface
    subroutine glMap2d(target, u1, u2, ustride, uorder, v1, v2, vstride, &
        vorder, points) &
        bind(c, name='glMap2d')
      import
      integer(GLenum), value :: target
      real(GLdouble), value :: u1
      real(GLdouble), value :: u2
      integer(GLint), value :: ustride
      integer(GLint), value :: uorder
      real(GLdouble), value :: v1
      real(GLdouble), value :: v2
      integer(GLint), value :: vstride
      integer(GLint), value :: vorder
      real(GLdouble), intent(in) :: points(*)
    end subroutine
  end interface
  interface
    subroutine glMap2f(target, u1, u2, ustride, uorder, v1, v2, vstride, &
        vorder, points) &
        bind(c, name='glMap2f')
      import
      integer(GLenum), value :: target
      real(GLfloat), value :: u1
      real(GLfloat), value :: u2
      integer(GLint), value :: ustride
      integer(GLint), value :: uorder
      real(GLfloat), value :: v1
      real(GLfloat), value :: v2
      integer(GLint), value :: vstride
      integer(GLint), value :: vorder
      real(GLfloat), intent(in) :: points(*)
    end subroutine
  end interface
  interface
    function glMapBuffer(target, access) &
        bind(c, name='glMapBuffer')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: access
      type(c_ptr) :: glMapBuffer
    end function
  end interface
  interface
    function glMapBufferARB(target, access) &
        bind(c, name='glMapBufferARB')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: access
      type(c_ptr) :: glMapBufferARB
    end function
  end interface
  interface
    function glMapBufferRange(target, offset, length, access) &
        bind(c, name='glMapBufferRange')
      import
      integer(GLenum), value :: target
      integer(GLintptr), value :: offset
      integer(GLsizeiptr), value :: length
      integer(GLbitfield), value :: access
      type(c_ptr) :: glMapBufferRange
    end function
  end interface
  interface
    subroutine glMapGrid1d(un, u1, u2) &
        bind(c, name='glMapGrid1d')
      import
      integer(GLint), value :: un
      real(GLdouble), value :: u1
      real(GLdouble), value :: u2
    end subroutine
  end interface
  interface
    subroutine glMapGrid1f(un, u1, u2) &
        bind(c, name='glMapGrid1f')
      import
      integer(GLint), value :: un
      real(GLfloat), value :: u1
      real(GLfloat), value :: u2
    end subroutine
  end interface
  interface
    subroutine glMapGrid2d(un, u1, u2, vn, v1, v2) &
        bind(c, name='glMapGrid2d')
      import
      integer(GLint), value :: un
      real(GLdouble), value :: u1
      real(GLdouble), value :: u2
      integer(GLint), value :: vn
      real(GLdouble), value :: v1
      real(GLdouble), value :: v2
    end subroutine
  end interface
  interface
    subroutine glMapGrid2f(un, u1, u2, vn, v1, v2) &
        bind(c, name='glMapGrid2f')
      import
      integer(GLint), value :: un
      real(GLfloat), value :: u1
      real(GLfloat), value :: u2
      integer(GLint), value :: vn
      real(GLfloat), value :: v1
      real(GLfloat), value :: v2
    end subroutine
  end interface
  interface
    subroutine glMaterialf(face, pname, param) &
        bind(c, name='glMaterialf')
      import
      integer(GLenum), value :: face
      integer(GLenum), value :: pname
      real(GLfloat), value :: param
    end subroutine
  end interface
  interface
    subroutine glMaterialfv(face, pname, params) &
        bind(c, name='glMaterialfv')
      import
      integer(GLenum), value :: face
      integer(GLenum), value :: pname
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glMateriali(face, pname, param) &
        bind(c, name='glMateriali')
      import
      integer(GLenum), value :: face
      integer(GLenum), value :: pname
      integer(GLint), value :: param
    end subroutine
  end interface
  interface
    subroutine glMaterialiv(face, pname, params) &
        bind(c, name='glMaterialiv')
      import
      integer(GLenum), value :: face
      integer(GLenum), value :: pname
      integer(GLint), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glMatrixMode(mode) &
        bind(c, name='glMatrixMode')
      import
      integer(GLenum), value :: mode
    end subroutine
  end interface
  interface glMinmax
    subroutine glMinmax_GLboolean(target, internalformat, sink) &
        bind(c, name='glMinmax')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalformat
      integer(GLboolean), value :: sink
    end subroutine
    subroutine glMinmax_GLenum(target, internalformat, sink) &
        bind(c, name='glMinmax')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalformat
      integer(GLenum), value :: sink
    end subroutine
  end interface
  interface
    subroutine glMultMatrixd(m) &
        bind(c, name='glMultMatrixd')
      import
      real(GLdouble), intent(in) :: m(*)
    end subroutine
  end interface
  interface
    subroutine glMultMatrixf(m) &
        bind(c, name='glMultMatrixf')
      import
      real(GLfloat), intent(in) :: m(*)
    end subroutine
  end interface
  interface
    subroutine glMultTransposeMatrixd(m) &
        bind(c, name='glMultTransposeMatrixd')
      import
      real(GLdouble), intent(in) :: m(*)
    end subroutine
  end interface
  interface
    subroutine glMultTransposeMatrixdARB(m) &
        bind(c, name='glMultTransposeMatrixdARB')
      import
      real(GLdouble), intent(in) :: m(*)
    end subroutine
  end interface
  interface
    subroutine glMultTransposeMatrixf(m) &
        bind(c, name='glMultTransposeMatrixf')
      import
      real(GLfloat), intent(in) :: m(*)
    end subroutine
  end interface
  interface
    subroutine glMultTransposeMatrixfARB(m) &
        bind(c, name='glMultTransposeMatrixfARB')
      import
      real(GLfloat), intent(in) :: m(*)
    end subroutine
  end interface
  interface
    subroutine glMultiDrawArrays(mode, first, count, drawcount) &
        bind(c, name='glMultiDrawArrays')
      import
      integer(GLenum), value :: mode
      integer(GLint), intent(in) :: first(*)
      integer(GLsizei), intent(in) :: count(*)
      integer(GLsizei), value :: drawcount
    end subroutine
  end interface
  interface
    subroutine glMultiDrawArraysEXT(mode, first, count, primcount) &
        bind(c, name='glMultiDrawArraysEXT')
      import
      integer(GLenum), value :: mode
      integer(GLint), intent(in) :: first(*)
      integer(GLsizei), intent(in) :: count(*)
      integer(GLsizei), value :: primcount
    end subroutine
  end interface
  interface
    subroutine glMultiDrawElements(mode, count, type, indices, drawcount) &
        bind(c, name='glMultiDrawElements')
      import
      integer(GLenum), value :: mode
      integer(GLsizei), intent(in) :: count(*)
      integer(GLenum), value :: type
      type(c_ptr), intent(in) :: indices(*)
      integer(GLsizei), value :: drawcount
    end subroutine
  end interface
  interface
    subroutine glMultiDrawElementsEXT(mode, count, type, indices, primcount) &
        bind(c, name='glMultiDrawElementsEXT')
      import
      integer(GLenum), value :: mode
      integer(GLsizei), intent(in) :: count(*)
      integer(GLenum), value :: type
      type(c_ptr), intent(in) :: indices(*)
      integer(GLsizei), value :: primcount
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1d(target, s) &
        bind(c, name='glMultiTexCoord1d')
      import
      integer(GLenum), value :: target
      real(GLdouble), value :: s
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1dARB(target, s) &
        bind(c, name='glMultiTexCoord1dARB')
      import
      integer(GLenum), value :: target
      real(GLdouble), value :: s
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1dv(target, v) &
        bind(c, name='glMultiTexCoord1dv')
      import
      integer(GLenum), value :: target
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1dvARB(target, v) &
        bind(c, name='glMultiTexCoord1dvARB')
      import
      integer(GLenum), value :: target
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1f(target, s) &
        bind(c, name='glMultiTexCoord1f')
      import
      integer(GLenum), value :: target
      real(GLfloat), value :: s
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1fARB(target, s) &
        bind(c, name='glMultiTexCoord1fARB')
      import
      integer(GLenum), value :: target
      real(GLfloat), value :: s
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1fv(target, v) &
        bind(c, name='glMultiTexCoord1fv')
      import
      integer(GLenum), value :: target
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1fvARB(target, v) &
        bind(c, name='glMultiTexCoord1fvARB')
      import
      integer(GLenum), value :: target
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1i(target, s) &
        bind(c, name='glMultiTexCoord1i')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: s
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1iARB(target, s) &
        bind(c, name='glMultiTexCoord1iARB')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: s
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1iv(target, v) &
        bind(c, name='glMultiTexCoord1iv')
      import
      integer(GLenum), value :: target
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1ivARB(target, v) &
        bind(c, name='glMultiTexCoord1ivARB')
      import
      integer(GLenum), value :: target
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1s(target, s) &
        bind(c, name='glMultiTexCoord1s')
      import
      integer(GLenum), value :: target
      integer(GLshort), value :: s
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1sARB(target, s) &
        bind(c, name='glMultiTexCoord1sARB')
      import
      integer(GLenum), value :: target
      integer(GLshort), value :: s
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1sv(target, v) &
        bind(c, name='glMultiTexCoord1sv')
      import
      integer(GLenum), value :: target
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord1svARB(target, v) &
        bind(c, name='glMultiTexCoord1svARB')
      import
      integer(GLenum), value :: target
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2d(target, s, t) &
        bind(c, name='glMultiTexCoord2d')
      import
      integer(GLenum), value :: target
      real(GLdouble), value :: s
      real(GLdouble), value :: t
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2dARB(target, s, t) &
        bind(c, name='glMultiTexCoord2dARB')
      import
      integer(GLenum), value :: target
      real(GLdouble), value :: s
      real(GLdouble), value :: t
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2dv(target, v) &
        bind(c, name='glMultiTexCoord2dv')
      import
      integer(GLenum), value :: target
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2dvARB(target, v) &
        bind(c, name='glMultiTexCoord2dvARB')
      import
      integer(GLenum), value :: target
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2f(target, s, t) &
        bind(c, name='glMultiTexCoord2f')
      import
      integer(GLenum), value :: target
      real(GLfloat), value :: s
      real(GLfloat), value :: t
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2fARB(target, s, t) &
        bind(c, name='glMultiTexCoord2fARB')
      import
      integer(GLenum), value :: target
      real(GLfloat), value :: s
      real(GLfloat), value :: t
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2fv(target, v) &
        bind(c, name='glMultiTexCoord2fv')
      import
      integer(GLenum), value :: target
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2fvARB(target, v) &
        bind(c, name='glMultiTexCoord2fvARB')
      import
      integer(GLenum), value :: target
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2i(target, s, t) &
        bind(c, name='glMultiTexCoord2i')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: s
      integer(GLint), value :: t
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2iARB(target, s, t) &
        bind(c, name='glMultiTexCoord2iARB')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: s
      integer(GLint), value :: t
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2iv(target, v) &
        bind(c, name='glMultiTexCoord2iv')
      import
      integer(GLenum), value :: target
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2ivARB(target, v) &
        bind(c, name='glMultiTexCoord2ivARB')
      import
      integer(GLenum), value :: target
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2s(target, s, t) &
        bind(c, name='glMultiTexCoord2s')
      import
      integer(GLenum), value :: target
      integer(GLshort), value :: s
      integer(GLshort), value :: t
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2sARB(target, s, t) &
        bind(c, name='glMultiTexCoord2sARB')
      import
      integer(GLenum), value :: target
      integer(GLshort), value :: s
      integer(GLshort), value :: t
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2sv(target, v) &
        bind(c, name='glMultiTexCoord2sv')
      import
      integer(GLenum), value :: target
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord2svARB(target, v) &
        bind(c, name='glMultiTexCoord2svARB')
      import
      integer(GLenum), value :: target
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3d(target, s, t, r) &
        bind(c, name='glMultiTexCoord3d')
      import
      integer(GLenum), value :: target
      real(GLdouble), value :: s
      real(GLdouble), value :: t
      real(GLdouble), value :: r
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3dARB(target, s, t, r) &
        bind(c, name='glMultiTexCoord3dARB')
      import
      integer(GLenum), value :: target
      real(GLdouble), value :: s
      real(GLdouble), value :: t
      real(GLdouble), value :: r
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3dv(target, v) &
        bind(c, name='glMultiTexCoord3dv')
      import
      integer(GLenum), value :: target
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3dvARB(target, v) &
        bind(c, name='glMultiTexCoord3dvARB')
      import
      integer(GLenum), value :: target
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3f(target, s, t, r) &
        bind(c, name='glMultiTexCoord3f')
      import
      integer(GLenum), value :: target
      real(GLfloat), value :: s
      real(GLfloat), value :: t
      real(GLfloat), value :: r
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3fARB(target, s, t, r) &
        bind(c, name='glMultiTexCoord3fARB')
      import
      integer(GLenum), value :: target
      real(GLfloat), value :: s
      real(GLfloat), value :: t
      real(GLfloat), value :: r
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3fv(target, v) &
        bind(c, name='glMultiTexCoord3fv')
      import
      integer(GLenum), value :: target
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3fvARB(target, v) &
        bind(c, name='glMultiTexCoord3fvARB')
      import
      integer(GLenum), value :: target
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3i(target, s, t, r) &
        bind(c, name='glMultiTexCoord3i')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: s
      integer(GLint), value :: t
      integer(GLint), value :: r
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3iARB(target, s, t, r) &
        bind(c, name='glMultiTexCoord3iARB')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: s
      integer(GLint), value :: t
      integer(GLint), value :: r
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3iv(target, v) &
        bind(c, name='glMultiTexCoord3iv')
      import
      integer(GLenum), value :: target
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3ivARB(target, v) &
        bind(c, name='glMultiTexCoord3ivARB')
      import
      integer(GLenum), value :: target
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3s(target, s, t, r) &
        bind(c, name='glMultiTexCoord3s')
      import
      integer(GLenum), value :: target
      integer(GLshort), value :: s
      integer(GLshort), value :: t
      integer(GLshort), value :: r
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3sARB(target, s, t, r) &
        bind(c, name='glMultiTexCoord3sARB')
      import
      integer(GLenum), value :: target
      integer(GLshort), value :: s
      integer(GLshort), value :: t
      integer(GLshort), value :: r
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3sv(target, v) &
        bind(c, name='glMultiTexCoord3sv')
      import
      integer(GLenum), value :: target
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord3svARB(target, v) &
        bind(c, name='glMultiTexCoord3svARB')
      import
      integer(GLenum), value :: target
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4d(target, s, t, r, q) &
        bind(c, name='glMultiTexCoord4d')
      import
      integer(GLenum), value :: target
      real(GLdouble), value :: s
      real(GLdouble), value :: t
      real(GLdouble), value :: r
      real(GLdouble), value :: q
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4dARB(target, s, t, r, q) &
        bind(c, name='glMultiTexCoord4dARB')
      import
      integer(GLenum), value :: target
      real(GLdouble), value :: s
      real(GLdouble), value :: t
      real(GLdouble), value :: r
      real(GLdouble), value :: q
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4dv(target, v) &
        bind(c, name='glMultiTexCoord4dv')
      import
      integer(GLenum), value :: target
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4dvARB(target, v) &
        bind(c, name='glMultiTexCoord4dvARB')
      import
      integer(GLenum), value :: target
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4f(target, s, t, r, q) &
        bind(c, name='glMultiTexCoord4f')
      import
      integer(GLenum), value :: target
      real(GLfloat), value :: s
      real(GLfloat), value :: t
      real(GLfloat), value :: r
      real(GLfloat), value :: q
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4fARB(target, s, t, r, q) &
        bind(c, name='glMultiTexCoord4fARB')
      import
      integer(GLenum), value :: target
      real(GLfloat), value :: s
      real(GLfloat), value :: t
      real(GLfloat), value :: r
      real(GLfloat), value :: q
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4fv(target, v) &
        bind(c, name='glMultiTexCoord4fv')
      import
      integer(GLenum), value :: target
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4fvARB(target, v) &
        bind(c, name='glMultiTexCoord4fvARB')
      import
      integer(GLenum), value :: target
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4i(target, s, t, r, q) &
        bind(c, name='glMultiTexCoord4i')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: s
      integer(GLint), value :: t
      integer(GLint), value :: r
      integer(GLint), value :: q
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4iARB(target, s, t, r, q) &
        bind(c, name='glMultiTexCoord4iARB')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: s
      integer(GLint), value :: t
      integer(GLint), value :: r
      integer(GLint), value :: q
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4iv(target, v) &
        bind(c, name='glMultiTexCoord4iv')
      import
      integer(GLenum), value :: target
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4ivARB(target, v) &
        bind(c, name='glMultiTexCoord4ivARB')
      import
      integer(GLenum), value :: target
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4s(target, s, t, r, q) &
        bind(c, name='glMultiTexCoord4s')
      import
      integer(GLenum), value :: target
      integer(GLshort), value :: s
      integer(GLshort), value :: t
      integer(GLshort), value :: r
      integer(GLshort), value :: q
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4sARB(target, s, t, r, q) &
        bind(c, name='glMultiTexCoord4sARB')
      import
      integer(GLenum), value :: target
      integer(GLshort), value :: s
      integer(GLshort), value :: t
      integer(GLshort), value :: r
      integer(GLshort), value :: q
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4sv(target, v) &
        bind(c, name='glMultiTexCoord4sv')
      import
      integer(GLenum), value :: target
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoord4svARB(target, v) &
        bind(c, name='glMultiTexCoord4svARB')
      import
      integer(GLenum), value :: target
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glNewList(list, mode) &
        bind(c, name='glNewList')
      import
      integer(GLuint), value :: list
      integer(GLenum), value :: mode
    end subroutine
  end interface
  interface
    subroutine glNormal3b(nx, ny, nz) &
        bind(c, name='glNormal3b')
      import
      integer(GLbyte), value :: nx
      integer(GLbyte), value :: ny
      integer(GLbyte), value :: nz
    end subroutine
  end interface
  interface
    subroutine glNormal3bv(v) &
        bind(c, name='glNormal3bv')
      import
      integer(GLbyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glNormal3d(nx, ny, nz) &
        bind(c, name='glNormal3d')
      import
      real(GLdouble), value :: nx
      real(GLdouble), value :: ny
      real(GLdouble), value :: nz
    end subroutine
  end interface
  interface
    subroutine glNormal3dv(v) &
        bind(c, name='glNormal3dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glNormal3f(nx, ny, nz) &
        bind(c, name='glNormal3f')
      import
      real(GLfloat), value :: nx
      real(GLfloat), value :: ny
      real(GLfloat), value :: nz
    end subroutine
  end interface
  interface
    subroutine glNormal3fv(v) &
        bind(c, name='glNormal3fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glNormal3i(nx, ny, nz) &
        bind(c, name='glNormal3i')
      import
      integer(GLint), value :: nx
      integer(GLint), value :: ny
      integer(GLint), value :: nz
    end subroutine
  end interface
  interface
    subroutine glNormal3iv(v) &
        bind(c, name='glNormal3iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glNormal3s(nx, ny, nz) &
        bind(c, name='glNormal3s')
      import
      integer(GLshort), value :: nx
      integer(GLshort), value :: ny
      integer(GLshort), value :: nz
    end subroutine
  end interface
  interface
    subroutine glNormal3sv(v) &
        bind(c, name='glNormal3sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glNormalPointer(type, stride, pointer) &
        bind(c, name='glNormalPointer')
      import
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glNormalPointerEXT(type, stride, count, pointer) &
        bind(c, name='glNormalPointerEXT')
      import
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      integer(GLsizei), value :: count
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glObjectLabel(identifier, name, length, label) &
        bind(c, name='glObjectLabel')
      import
      integer(GLenum), value :: identifier
      integer(GLuint), value :: name
      integer(GLsizei), value :: length
      character(kind=GLchar), intent(in) :: label(*)
    end subroutine
  end interface
  interface
    subroutine glObjectPtrLabel(ptr, length, label) &
        bind(c, name='glObjectPtrLabel')
      import
      type(c_ptr), value :: ptr
      integer(GLsizei), value :: length
      character(kind=GLchar), intent(in) :: label(*)
    end subroutine
  end interface
  interface
    subroutine glOrtho(left, right, bottom, top, zNear, zFar) &
        bind(c, name='glOrtho')
      import
      real(GLdouble), value :: left
      real(GLdouble), value :: right
      real(GLdouble), value :: bottom
      real(GLdouble), value :: top
      real(GLdouble), value :: zNear
      real(GLdouble), value :: zFar
    end subroutine
  end interface
  interface
    subroutine glPassThrough(token) &
        bind(c, name='glPassThrough')
      import
      real(GLfloat), value :: token
    end subroutine
  end interface
  interface
    subroutine glPixelMapfv(map, mapsize, values) &
        bind(c, name='glPixelMapfv')
      import
      integer(GLenum), value :: map
      integer(GLsizei), value :: mapsize
      real(GLfloat), intent(in) :: values(*)
    end subroutine
  end interface
  interface
    subroutine glPixelMapuiv(map, mapsize, values) &
        bind(c, name='glPixelMapuiv')
      import
      integer(GLenum), value :: map
      integer(GLsizei), value :: mapsize
      integer(GLuint), intent(in) :: values(*)
    end subroutine
  end interface
  interface
    subroutine glPixelMapusv(map, mapsize, values) &
        bind(c, name='glPixelMapusv')
      import
      integer(GLenum), value :: map
      integer(GLsizei), value :: mapsize
      integer(GLushort), intent(in) :: values(*)
    end subroutine
  end interface
  interface
    subroutine glPixelStoref(pname, param) &
        bind(c, name='glPixelStoref')
      import
      integer(GLenum), value :: pname
      real(GLfloat), value :: param
    end subroutine
  end interface
  interface
    subroutine glPixelStorei(pname, param) &
        bind(c, name='glPixelStorei')
      import
      integer(GLenum), value :: pname
      integer(GLint), value :: param
    end subroutine
  end interface
  interface
    subroutine glPixelTransferf(pname, param) &
        bind(c, name='glPixelTransferf')
      import
      integer(GLenum), value :: pname
      real(GLfloat), value :: param
    end subroutine
  end interface
  interface
    subroutine glPixelTransferi(pname, param) &
        bind(c, name='glPixelTransferi')
      import
      integer(GLenum), value :: pname
      integer(GLint), value :: param
    end subroutine
  end interface
  interface
    subroutine glPixelZoom(xfactor, yfactor) &
        bind(c, name='glPixelZoom')
      import
      real(GLfloat), value :: xfactor
      real(GLfloat), value :: yfactor
    end subroutine
  end interface
  interface
    subroutine glPointParameterf(pname, param) &
        bind(c, name='glPointParameterf')
      import
      integer(GLenum), value :: pname
      real(GLfloat), value :: param
    end subroutine
  end interface
  interface
    subroutine glPointParameterfARB(pname, param) &
        bind(c, name='glPointParameterfARB')
      import
      integer(GLenum), value :: pname
      real(GLfloat), value :: param
    end subroutine
  end interface
  interface
    subroutine glPointParameterfEXT(pname, param) &
        bind(c, name='glPointParameterfEXT')
      import
      integer(GLenum), value :: pname
      real(GLfloat), value :: param
    end subroutine
  end interface
  interface
    subroutine glPointParameterfv(pname, params) &
        bind(c, name='glPointParameterfv')
      import
      integer(GLenum), value :: pname
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glPointParameterfvARB(pname, params) &
        bind(c, name='glPointParameterfvARB')
      import
      integer(GLenum), value :: pname
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glPointParameterfvEXT(pname, params) &
        bind(c, name='glPointParameterfvEXT')
      import
      integer(GLenum), value :: pname
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glPointParameteri(pname, param) &
        bind(c, name='glPointParameteri')
      import
      integer(GLenum), value :: pname
      integer(GLint), value :: param
    end subroutine
  end interface
  interface
    subroutine glPointParameteriv(pname, params) &
        bind(c, name='glPointParameteriv')
      import
      integer(GLenum), value :: pname
      integer(GLint), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glPointSize(size) &
        bind(c, name='glPointSize')
      import
      real(GLfloat), value :: size
    end subroutine
  end interface
  interface
    subroutine glPolygonMode(face, mode) &
        bind(c, name='glPolygonMode')
      import
      integer(GLenum), value :: face
      integer(GLenum), value :: mode
    end subroutine
  end interface
  interface
    subroutine glPolygonOffset(factor, units) &
        bind(c, name='glPolygonOffset')
      import
      real(GLfloat), value :: factor
      real(GLfloat), value :: units
    end subroutine
  end interface
  interface
    subroutine glPolygonOffsetEXT(factor, bias) &
        bind(c, name='glPolygonOffsetEXT')
      import
      real(GLfloat), value :: factor
      real(GLfloat), value :: bias
    end subroutine
  end interface
  interface
    subroutine glPolygonStipple(mask) &
        bind(c, name='glPolygonStipple')
      import
      integer(GLubyte), intent(in) :: mask(*)
    end subroutine
  end interface
  interface
    subroutine glPopAttrib() &
        bind(c, name='glPopAttrib')
      import
    end subroutine
  end interface
  interface
    subroutine glPopClientAttrib() &
        bind(c, name='glPopClientAttrib')
      import
    end subroutine
  end interface
  interface
    subroutine glPopDebugGroup() &
        bind(c, name='glPopDebugGroup')
      import
    end subroutine
  end interface
  interface
    subroutine glPopMatrix() &
        bind(c, name='glPopMatrix')
      import
    end subroutine
  end interface
  interface
    subroutine glPopName() &
        bind(c, name='glPopName')
      import
    end subroutine
  end interface
  interface
    subroutine glPrioritizeTextures(n, textures, priorities) &
        bind(c, name='glPrioritizeTextures')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: textures(*)
      real(GLfloat), intent(in) :: priorities(*)
    end subroutine
  end interface
  interface
    subroutine glPrioritizeTexturesEXT(n, textures, priorities) &
        bind(c, name='glPrioritizeTexturesEXT')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: textures(*)
      real(GLclampf), intent(in) :: priorities(*)
    end subroutine
  end interface
  interface
    subroutine glPushAttrib(mask) &
        bind(c, name='glPushAttrib')
      import
      integer(GLbitfield), value :: mask
    end subroutine
  end interface
  interface
    subroutine glPushClientAttrib(mask) &
        bind(c, name='glPushClientAttrib')
      import
      integer(GLbitfield), value :: mask
    end subroutine
  end interface
  interface
    subroutine glPushDebugGroup(source, id, length, message) &
        bind(c, name='glPushDebugGroup')
      import
      integer(GLenum), value :: source
      integer(GLuint), value :: id
      integer(GLsizei), value :: length
      character(kind=GLchar), intent(in) :: message(*)
    end subroutine
  end interface
  interface
    subroutine glPushMatrix() &
        bind(c, name='glPushMatrix')
      import
    end subroutine
  end interface
  interface
    subroutine glPushName(name) &
        bind(c, name='glPushName')
      import
      integer(GLuint), value :: name
    end subroutine
  end interface
  interface
    subroutine glRasterPos2d(x, y) &
        bind(c, name='glRasterPos2d')
      import
      real(GLdouble), value :: x
      real(GLdouble), value :: y
    end subroutine
  end interface
  interface
    subroutine glRasterPos2dv(v) &
        bind(c, name='glRasterPos2dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glRasterPos2f(x, y) &
        bind(c, name='glRasterPos2f')
      import
      real(GLfloat), value :: x
      real(GLfloat), value :: y
    end subroutine
  end interface
  interface
    subroutine glRasterPos2fv(v) &
        bind(c, name='glRasterPos2fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glRasterPos2i(x, y) &
        bind(c, name='glRasterPos2i')
      import
      integer(GLint), value :: x
      integer(GLint), value :: y
    end subroutine
  end interface
  interface
    subroutine glRasterPos2iv(v) &
        bind(c, name='glRasterPos2iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glRasterPos2s(x, y) &
        bind(c, name='glRasterPos2s')
      import
      integer(GLshort), value :: x
      integer(GLshort), value :: y
    end subroutine
  end interface
  interface
    subroutine glRasterPos2sv(v) &
        bind(c, name='glRasterPos2sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glRasterPos3d(x, y, z) &
        bind(c, name='glRasterPos3d')
      import
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
    end subroutine
  end interface
  interface
    subroutine glRasterPos3dv(v) &
        bind(c, name='glRasterPos3dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glRasterPos3f(x, y, z) &
        bind(c, name='glRasterPos3f')
      import
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
    end subroutine
  end interface
  interface
    subroutine glRasterPos3fv(v) &
        bind(c, name='glRasterPos3fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glRasterPos3i(x, y, z) &
        bind(c, name='glRasterPos3i')
      import
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLint), value :: z
    end subroutine
  end interface
  interface
    subroutine glRasterPos3iv(v) &
        bind(c, name='glRasterPos3iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glRasterPos3s(x, y, z) &
        bind(c, name='glRasterPos3s')
      import
      integer(GLshort), value :: x
      integer(GLshort), value :: y
      integer(GLshort), value :: z
    end subroutine
  end interface
  interface
    subroutine glRasterPos3sv(v) &
        bind(c, name='glRasterPos3sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glRasterPos4d(x, y, z, w) &
        bind(c, name='glRasterPos4d')
      import
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
      real(GLdouble), value :: w
    end subroutine
  end interface
  interface
    subroutine glRasterPos4dv(v) &
        bind(c, name='glRasterPos4dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glRasterPos4f(x, y, z, w) &
        bind(c, name='glRasterPos4f')
      import
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
      real(GLfloat), value :: w
    end subroutine
  end interface
  interface
    subroutine glRasterPos4fv(v) &
        bind(c, name='glRasterPos4fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glRasterPos4i(x, y, z, w) &
        bind(c, name='glRasterPos4i')
      import
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLint), value :: z
      integer(GLint), value :: w
    end subroutine
  end interface
  interface
    subroutine glRasterPos4iv(v) &
        bind(c, name='glRasterPos4iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glRasterPos4s(x, y, z, w) &
        bind(c, name='glRasterPos4s')
      import
      integer(GLshort), value :: x
      integer(GLshort), value :: y
      integer(GLshort), value :: z
      integer(GLshort), value :: w
    end subroutine
  end interface
  interface
    subroutine glRasterPos4sv(v) &
        bind(c, name='glRasterPos4sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glReadBuffer(src) &
        bind(c, name='glReadBuffer')
      import
      integer(GLenum), value :: src
    end subroutine
  end interface
  interface
    subroutine glReadPixels(x, y, width, height, format, type, pixels) &
        bind(c, name='glReadPixels')
      import
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: pixels
    end subroutine
  end interface
  interface
    subroutine glRectd(x1, y1, x2, y2) &
        bind(c, name='glRectd')
      import
      real(GLdouble), value :: x1
      real(GLdouble), value :: y1
      real(GLdouble), value :: x2
      real(GLdouble), value :: y2
    end subroutine
  end interface
  interface
    subroutine glRectdv(v1, v2) &
        bind(c, name='glRectdv')
      import
      real(GLdouble), intent(in) :: v1(*)
      real(GLdouble), intent(in) :: v2(*)
    end subroutine
  end interface
  interface
    subroutine glRectf(x1, y1, x2, y2) &
        bind(c, name='glRectf')
      import
      real(GLfloat), value :: x1
      real(GLfloat), value :: y1
      real(GLfloat), value :: x2
      real(GLfloat), value :: y2
    end subroutine
  end interface
  interface
    subroutine glRectfv(v1, v2) &
        bind(c, name='glRectfv')
      import
      real(GLfloat), intent(in) :: v1(*)
      real(GLfloat), intent(in) :: v2(*)
    end subroutine
  end interface
  interface
    subroutine glRecti(x1, y1, x2, y2) &
        bind(c, name='glRecti')
      import
      integer(GLint), value :: x1
      integer(GLint), value :: y1
      integer(GLint), value :: x2
      integer(GLint), value :: y2
    end subroutine
  end interface
  interface
    subroutine glRectiv(v1, v2) &
        bind(c, name='glRectiv')
      import
      integer(GLint), intent(in) :: v1(*)
      integer(GLint), intent(in) :: v2(*)
    end subroutine
  end interface
  interface
    subroutine glRects(x1, y1, x2, y2) &
        bind(c, name='glRects')
      import
      integer(GLshort), value :: x1
      integer(GLshort), value :: y1
      integer(GLshort), value :: x2
      integer(GLshort), value :: y2
    end subroutine
  end interface
  interface
    subroutine glRectsv(v1, v2) &
        bind(c, name='glRectsv')
      import
      integer(GLshort), intent(in) :: v1(*)
      integer(GLshort), intent(in) :: v2(*)
    end subroutine
  end interface
  interface
    function glRenderMode(mode) &
        bind(c, name='glRenderMode')
      import
      integer(GLenum), value :: mode
      integer(GLint) :: glRenderMode
    end function
  end interface
  interface
    subroutine glRenderbufferStorage(target, internalformat, width, height) &
        bind(c, name='glRenderbufferStorage')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
    end subroutine
  end interface
  interface
    subroutine glRenderbufferStorageEXT(target, internalformat, width, height) &
        bind(c, name='glRenderbufferStorageEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
    end subroutine
  end interface
  interface
    subroutine glRenderbufferStorageMultisample(target, samples, internalformat, width, height) &
        bind(c, name='glRenderbufferStorageMultisample')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: samples
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
    end subroutine
  end interface
  interface
    subroutine glRenderbufferStorageMultisampleEXT(target, samples, internalformat, width, height) &
        bind(c, name='glRenderbufferStorageMultisampleEXT')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: samples
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
    end subroutine
  end interface
  interface
    subroutine glResetHistogram(target) &
        bind(c, name='glResetHistogram')
      import
      integer(GLenum), value :: target
    end subroutine
  end interface
  interface
    subroutine glResetMinmax(target) &
        bind(c, name='glResetMinmax')
      import
      integer(GLenum), value :: target
    end subroutine
  end interface
  interface
    subroutine glRotated(angle, x, y, z) &
        bind(c, name='glRotated')
      import
      real(GLdouble), value :: angle
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
    end subroutine
  end interface
  interface
    subroutine glRotatef(angle, x, y, z) &
        bind(c, name='glRotatef')
      import
      real(GLfloat), value :: angle
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
    end subroutine
  end interface
  interface glSampleCoverage
    subroutine glSampleCoverage_GLboolean(value, invert) &
        bind(c, name='glSampleCoverage')
      import
      real(GLfloat), value :: value
      integer(GLboolean), value :: invert
    end subroutine
    subroutine glSampleCoverage_GLenum(value, invert) &
        bind(c, name='glSampleCoverage')
      import
      real(GLfloat), value :: value
      integer(GLenum), value :: invert
    end subroutine
  end interface
  interface glSampleCoverageARB
    subroutine glSampleCoverageARB_GLboolean(value, invert) &
        bind(c, name='glSampleCoverageARB')
      import
      real(GLfloat), value :: value
      integer(GLboolean), value :: invert
    end subroutine
    subroutine glSampleCoverageARB_GLenum(value, invert) &
        bind(c, name='glSampleCoverageARB')
      import
      real(GLfloat), value :: value
      integer(GLenum), value :: invert
    end subroutine
  end interface
  interface
    subroutine glScaled(x, y, z) &
        bind(c, name='glScaled')
      import
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
    end subroutine
  end interface
  interface
    subroutine glScalef(x, y, z) &
        bind(c, name='glScalef')
      import
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
    end subroutine
  end interface
  interface
    subroutine glScissor(x, y, width, height) &
        bind(c, name='glScissor')
      import
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3b(red, green, blue) &
        bind(c, name='glSecondaryColor3b')
      import
      integer(GLbyte), value :: red
      integer(GLbyte), value :: green
      integer(GLbyte), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3bEXT(red, green, blue) &
        bind(c, name='glSecondaryColor3bEXT')
      import
      integer(GLbyte), value :: red
      integer(GLbyte), value :: green
      integer(GLbyte), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3bv(v) &
        bind(c, name='glSecondaryColor3bv')
      import
      integer(GLbyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3bvEXT(v) &
        bind(c, name='glSecondaryColor3bvEXT')
      import
      integer(GLbyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3d(red, green, blue) &
        bind(c, name='glSecondaryColor3d')
      import
      real(GLdouble), value :: red
      real(GLdouble), value :: green
      real(GLdouble), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3dEXT(red, green, blue) &
        bind(c, name='glSecondaryColor3dEXT')
      import
      real(GLdouble), value :: red
      real(GLdouble), value :: green
      real(GLdouble), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3dv(v) &
        bind(c, name='glSecondaryColor3dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3dvEXT(v) &
        bind(c, name='glSecondaryColor3dvEXT')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3f(red, green, blue) &
        bind(c, name='glSecondaryColor3f')
      import
      real(GLfloat), value :: red
      real(GLfloat), value :: green
      real(GLfloat), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3fEXT(red, green, blue) &
        bind(c, name='glSecondaryColor3fEXT')
      import
      real(GLfloat), value :: red
      real(GLfloat), value :: green
      real(GLfloat), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3fv(v) &
        bind(c, name='glSecondaryColor3fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3fvEXT(v) &
        bind(c, name='glSecondaryColor3fvEXT')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3i(red, green, blue) &
        bind(c, name='glSecondaryColor3i')
      import
      integer(GLint), value :: red
      integer(GLint), value :: green
      integer(GLint), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3iEXT(red, green, blue) &
        bind(c, name='glSecondaryColor3iEXT')
      import
      integer(GLint), value :: red
      integer(GLint), value :: green
      integer(GLint), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3iv(v) &
        bind(c, name='glSecondaryColor3iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3ivEXT(v) &
        bind(c, name='glSecondaryColor3ivEXT')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3s(red, green, blue) &
        bind(c, name='glSecondaryColor3s')
      import
      integer(GLshort), value :: red
      integer(GLshort), value :: green
      integer(GLshort), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3sEXT(red, green, blue) &
        bind(c, name='glSecondaryColor3sEXT')
      import
      integer(GLshort), value :: red
      integer(GLshort), value :: green
      integer(GLshort), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3sv(v) &
        bind(c, name='glSecondaryColor3sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3svEXT(v) &
        bind(c, name='glSecondaryColor3svEXT')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3ub(red, green, blue) &
        bind(c, name='glSecondaryColor3ub')
      import
      integer(GLubyte), value :: red
      integer(GLubyte), value :: green
      integer(GLubyte), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3ubEXT(red, green, blue) &
        bind(c, name='glSecondaryColor3ubEXT')
      import
      integer(GLubyte), value :: red
      integer(GLubyte), value :: green
      integer(GLubyte), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3ubv(v) &
        bind(c, name='glSecondaryColor3ubv')
      import
      integer(GLubyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3ubvEXT(v) &
        bind(c, name='glSecondaryColor3ubvEXT')
      import
      integer(GLubyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3ui(red, green, blue) &
        bind(c, name='glSecondaryColor3ui')
      import
      integer(GLuint), value :: red
      integer(GLuint), value :: green
      integer(GLuint), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3uiEXT(red, green, blue) &
        bind(c, name='glSecondaryColor3uiEXT')
      import
      integer(GLuint), value :: red
      integer(GLuint), value :: green
      integer(GLuint), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3uiv(v) &
        bind(c, name='glSecondaryColor3uiv')
      import
      integer(GLuint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3uivEXT(v) &
        bind(c, name='glSecondaryColor3uivEXT')
      import
      integer(GLuint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3us(red, green, blue) &
        bind(c, name='glSecondaryColor3us')
      import
      integer(GLushort), value :: red
      integer(GLushort), value :: green
      integer(GLushort), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3usEXT(red, green, blue) &
        bind(c, name='glSecondaryColor3usEXT')
      import
      integer(GLushort), value :: red
      integer(GLushort), value :: green
      integer(GLushort), value :: blue
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3usv(v) &
        bind(c, name='glSecondaryColor3usv')
      import
      integer(GLushort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColor3usvEXT(v) &
        bind(c, name='glSecondaryColor3usvEXT')
      import
      integer(GLushort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glSecondaryColorPointer(size, type, stride, pointer) &
        bind(c, name='glSecondaryColorPointer')
      import
      integer(GLint), value :: size
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glSecondaryColorPointerEXT(size, type, stride, pointer) &
        bind(c, name='glSecondaryColorPointerEXT')
      import
      integer(GLint), value :: size
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glSelectBuffer(size, buffer) &
        bind(c, name='glSelectBuffer')
      import
      integer(GLsizei), value :: size
      integer(GLuint) :: buffer(*)
    end subroutine
  end interface
  interface
    subroutine glSeparableFilter2D(target, internalformat, width, height, format, type, row, column) &
        bind(c, name='glSeparableFilter2D')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: row
      type(c_ptr), value :: column
    end subroutine
  end interface
  interface
    subroutine glShadeModel(mode) &
        bind(c, name='glShadeModel')
      import
      integer(GLenum), value :: mode
    end subroutine
  end interface
  interface
    subroutine glStencilFunc(func, ref, mask) &
        bind(c, name='glStencilFunc')
      import
      integer(GLenum), value :: func
      integer(GLint), value :: ref
      integer(GLuint), value :: mask
    end subroutine
  end interface
  interface
    subroutine glStencilMask(mask) &
        bind(c, name='glStencilMask')
      import
      integer(GLuint), value :: mask
    end subroutine
  end interface
  interface
    subroutine glStencilOp(fail, zfail, zpass) &
        bind(c, name='glStencilOp')
      import
      integer(GLenum), value :: fail
      integer(GLenum), value :: zfail
      integer(GLenum), value :: zpass
    end subroutine
  end interface
  interface
    subroutine glTexCoord1d(s) &
        bind(c, name='glTexCoord1d')
      import
      real(GLdouble), value :: s
    end subroutine
  end interface
  interface
    subroutine glTexCoord1dv(v) &
        bind(c, name='glTexCoord1dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord1f(s) &
        bind(c, name='glTexCoord1f')
      import
      real(GLfloat), value :: s
    end subroutine
  end interface
  interface
    subroutine glTexCoord1fv(v) &
        bind(c, name='glTexCoord1fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord1i(s) &
        bind(c, name='glTexCoord1i')
      import
      integer(GLint), value :: s
    end subroutine
  end interface
  interface
    subroutine glTexCoord1iv(v) &
        bind(c, name='glTexCoord1iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord1s(s) &
        bind(c, name='glTexCoord1s')
      import
      integer(GLshort), value :: s
    end subroutine
  end interface
  interface
    subroutine glTexCoord1sv(v) &
        bind(c, name='glTexCoord1sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord2d(s, t) &
        bind(c, name='glTexCoord2d')
      import
      real(GLdouble), value :: s
      real(GLdouble), value :: t
    end subroutine
  end interface
  interface
    subroutine glTexCoord2dv(v) &
        bind(c, name='glTexCoord2dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord2f(s, t) &
        bind(c, name='glTexCoord2f')
      import
      real(GLfloat), value :: s
      real(GLfloat), value :: t
    end subroutine
  end interface
  interface
    subroutine glTexCoord2fv(v) &
        bind(c, name='glTexCoord2fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord2i(s, t) &
        bind(c, name='glTexCoord2i')
      import
      integer(GLint), value :: s
      integer(GLint), value :: t
    end subroutine
  end interface
  interface
    subroutine glTexCoord2iv(v) &
        bind(c, name='glTexCoord2iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord2s(s, t) &
        bind(c, name='glTexCoord2s')
      import
      integer(GLshort), value :: s
      integer(GLshort), value :: t
    end subroutine
  end interface
  interface
    subroutine glTexCoord2sv(v) &
        bind(c, name='glTexCoord2sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord3d(s, t, r) &
        bind(c, name='glTexCoord3d')
      import
      real(GLdouble), value :: s
      real(GLdouble), value :: t
      real(GLdouble), value :: r
    end subroutine
  end interface
  interface
    subroutine glTexCoord3dv(v) &
        bind(c, name='glTexCoord3dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord3f(s, t, r) &
        bind(c, name='glTexCoord3f')
      import
      real(GLfloat), value :: s
      real(GLfloat), value :: t
      real(GLfloat), value :: r
    end subroutine
  end interface
  interface
    subroutine glTexCoord3fv(v) &
        bind(c, name='glTexCoord3fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord3i(s, t, r) &
        bind(c, name='glTexCoord3i')
      import
      integer(GLint), value :: s
      integer(GLint), value :: t
      integer(GLint), value :: r
    end subroutine
  end interface
  interface
    subroutine glTexCoord3iv(v) &
        bind(c, name='glTexCoord3iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord3s(s, t, r) &
        bind(c, name='glTexCoord3s')
      import
      integer(GLshort), value :: s
      integer(GLshort), value :: t
      integer(GLshort), value :: r
    end subroutine
  end interface
  interface
    subroutine glTexCoord3sv(v) &
        bind(c, name='glTexCoord3sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord4d(s, t, r, q) &
        bind(c, name='glTexCoord4d')
      import
      real(GLdouble), value :: s
      real(GLdouble), value :: t
      real(GLdouble), value :: r
      real(GLdouble), value :: q
    end subroutine
  end interface
  interface
    subroutine glTexCoord4dv(v) &
        bind(c, name='glTexCoord4dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord4f(s, t, r, q) &
        bind(c, name='glTexCoord4f')
      import
      real(GLfloat), value :: s
      real(GLfloat), value :: t
      real(GLfloat), value :: r
      real(GLfloat), value :: q
    end subroutine
  end interface
  interface
    subroutine glTexCoord4fv(v) &
        bind(c, name='glTexCoord4fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord4i(s, t, r, q) &
        bind(c, name='glTexCoord4i')
      import
      integer(GLint), value :: s
      integer(GLint), value :: t
      integer(GLint), value :: r
      integer(GLint), value :: q
    end subroutine
  end interface
  interface
    subroutine glTexCoord4iv(v) &
        bind(c, name='glTexCoord4iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoord4s(s, t, r, q) &
        bind(c, name='glTexCoord4s')
      import
      integer(GLshort), value :: s
      integer(GLshort), value :: t
      integer(GLshort), value :: r
      integer(GLshort), value :: q
    end subroutine
  end interface
  interface
    subroutine glTexCoord4sv(v) &
        bind(c, name='glTexCoord4sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoordPointer(size, type, stride, pointer) &
        bind(c, name='glTexCoordPointer')
      import
      integer(GLint), value :: size
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glTexCoordPointerEXT(size, type, stride, count, pointer) &
        bind(c, name='glTexCoordPointerEXT')
      import
      integer(GLint), value :: size
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      integer(GLsizei), value :: count
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glTexEnvf(target, pname, param) &
        bind(c, name='glTexEnvf')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      real(GLfloat), value :: param
    end subroutine
  end interface
  interface
    subroutine glTexEnvfv(target, pname, params) &
        bind(c, name='glTexEnvfv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glTexEnvi(target, pname, param) &
        bind(c, name='glTexEnvi')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint), value :: param
    end subroutine
  end interface
  interface
    subroutine glTexEnviv(target, pname, params) &
        bind(c, name='glTexEnviv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glTexGend(coord, pname, param) &
        bind(c, name='glTexGend')
      import
      integer(GLenum), value :: coord
      integer(GLenum), value :: pname
      real(GLdouble), value :: param
    end subroutine
  end interface
  interface
    subroutine glTexGendv(coord, pname, params) &
        bind(c, name='glTexGendv')
      import
      integer(GLenum), value :: coord
      integer(GLenum), value :: pname
      real(GLdouble), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glTexGenf(coord, pname, param) &
        bind(c, name='glTexGenf')
      import
      integer(GLenum), value :: coord
      integer(GLenum), value :: pname
      real(GLfloat), value :: param
    end subroutine
  end interface
  interface
    subroutine glTexGenfv(coord, pname, params) &
        bind(c, name='glTexGenfv')
      import
      integer(GLenum), value :: coord
      integer(GLenum), value :: pname
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glTexGeni(coord, pname, param) &
        bind(c, name='glTexGeni')
      import
      integer(GLenum), value :: coord
      integer(GLenum), value :: pname
      integer(GLint), value :: param
    end subroutine
  end interface
  interface
    subroutine glTexGeniv(coord, pname, params) &
        bind(c, name='glTexGeniv')
      import
      integer(GLenum), value :: coord
      integer(GLenum), value :: pname
      integer(GLint), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glTexImage1D(target, level, internalformat, width, border, format, type, pixels) &
        bind(c, name='glTexImage1D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLint), value :: border
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: pixels
    end subroutine
  end interface
  interface
    subroutine glTexImage2D(target, level, internalformat, width, height, border, format, type, &
        pixels) &
        bind(c, name='glTexImage2D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLint), value :: border
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: pixels
    end subroutine
  end interface
  interface
    subroutine glTexImage3D(target, level, internalformat, width, height, depth, border, format, &
        type, pixels) &
        bind(c, name='glTexImage3D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLsizei), value :: depth
      integer(GLint), value :: border
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: pixels
    end subroutine
  end interface
  interface
    subroutine glTexImage3DEXT(target, level, internalformat, width, height, depth, border, format, &
        type, pixels) &
        bind(c, name='glTexImage3DEXT')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLsizei), value :: depth
      integer(GLint), value :: border
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: pixels
    end subroutine
  end interface
  interface
    subroutine glTexParameterf(target, pname, param) &
        bind(c, name='glTexParameterf')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      real(GLfloat), value :: param
    end subroutine
  end interface
  interface
    subroutine glTexParameterfv(target, pname, params) &
        bind(c, name='glTexParameterfv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glTexParameteri(target, pname, param) &
        bind(c, name='glTexParameteri')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint), value :: param
    end subroutine
  end interface
  interface
    subroutine glTexParameteriv(target, pname, params) &
        bind(c, name='glTexParameteriv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glTexSubImage1D(target, level, xoffset, width, format, type, pixels) &
        bind(c, name='glTexSubImage1D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLsizei), value :: width
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: pixels
    end subroutine
  end interface
  interface
    subroutine glTexSubImage1DEXT(target, level, xoffset, width, format, type, pixels) &
        bind(c, name='glTexSubImage1DEXT')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLsizei), value :: width
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: pixels
    end subroutine
  end interface
  interface
    subroutine glTexSubImage2D(target, level, xoffset, yoffset, width, height, format, type, &
        pixels) &
        bind(c, name='glTexSubImage2D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: yoffset
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: pixels
    end subroutine
  end interface
  interface
    subroutine glTexSubImage2DEXT(target, level, xoffset, yoffset, width, height, format, type, &
        pixels) &
        bind(c, name='glTexSubImage2DEXT')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: yoffset
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: pixels
    end subroutine
  end interface
  interface
    subroutine glTexSubImage3D(target, level, xoffset, yoffset, zoffset, width, height, depth, &
        format, type, pixels) &
        bind(c, name='glTexSubImage3D')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: yoffset
      integer(GLint), value :: zoffset
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLsizei), value :: depth
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: pixels
    end subroutine
  end interface
  interface
    subroutine glTexSubImage3DEXT(target, level, xoffset, yoffset, zoffset, width, height, depth, &
        format, type, pixels) &
        bind(c, name='glTexSubImage3DEXT')
      import
      integer(GLenum), value :: target
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: yoffset
      integer(GLint), value :: zoffset
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLsizei), value :: depth
      integer(GLenum), value :: format
      integer(GLenum), value :: type
      type(c_ptr), value :: pixels
    end subroutine
  end interface
  interface
    subroutine glTranslated(x, y, z) &
        bind(c, name='glTranslated')
      import
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
    end subroutine
  end interface
  interface
    subroutine glTranslatef(x, y, z) &
        bind(c, name='glTranslatef')
      import
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
    end subroutine
  end interface
  interface
    subroutine glUnlockArraysEXT() &
        bind(c, name='glUnlockArraysEXT')
      import
    end subroutine
  end interface
  interface
    function glUnmapBuffer(target) &
        bind(c, name='glUnmapBuffer')
      import
      integer(GLenum), value :: target
      integer(GLboolean) :: glUnmapBuffer
    end function
  end interface
  interface
    function glUnmapBufferARB(target) &
        bind(c, name='glUnmapBufferARB')
      import
      integer(GLenum), value :: target
      integer(GLboolean) :: glUnmapBufferARB
    end function
  end interface
  interface
    subroutine glVertex2d(x, y) &
        bind(c, name='glVertex2d')
      import
      real(GLdouble), value :: x
      real(GLdouble), value :: y
    end subroutine
  end interface
  interface
    subroutine glVertex2dv(v) &
        bind(c, name='glVertex2dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertex2f(x, y) &
        bind(c, name='glVertex2f')
      import
      real(GLfloat), value :: x
      real(GLfloat), value :: y
    end subroutine
  end interface
  interface
    subroutine glVertex2fv(v) &
        bind(c, name='glVertex2fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertex2i(x, y) &
        bind(c, name='glVertex2i')
      import
      integer(GLint), value :: x
      integer(GLint), value :: y
    end subroutine
  end interface
  interface
    subroutine glVertex2iv(v) &
        bind(c, name='glVertex2iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertex2s(x, y) &
        bind(c, name='glVertex2s')
      import
      integer(GLshort), value :: x
      integer(GLshort), value :: y
    end subroutine
  end interface
  interface
    subroutine glVertex2sv(v) &
        bind(c, name='glVertex2sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertex3d(x, y, z) &
        bind(c, name='glVertex3d')
      import
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
    end subroutine
  end interface
  interface
    subroutine glVertex3dv(v) &
        bind(c, name='glVertex3dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertex3f(x, y, z) &
        bind(c, name='glVertex3f')
      import
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
    end subroutine
  end interface
  interface
    subroutine glVertex3fv(v) &
        bind(c, name='glVertex3fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertex3i(x, y, z) &
        bind(c, name='glVertex3i')
      import
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLint), value :: z
    end subroutine
  end interface
  interface
    subroutine glVertex3iv(v) &
        bind(c, name='glVertex3iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertex3s(x, y, z) &
        bind(c, name='glVertex3s')
      import
      integer(GLshort), value :: x
      integer(GLshort), value :: y
      integer(GLshort), value :: z
    end subroutine
  end interface
  interface
    subroutine glVertex3sv(v) &
        bind(c, name='glVertex3sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertex4d(x, y, z, w) &
        bind(c, name='glVertex4d')
      import
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
      real(GLdouble), value :: w
    end subroutine
  end interface
  interface
    subroutine glVertex4dv(v) &
        bind(c, name='glVertex4dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertex4f(x, y, z, w) &
        bind(c, name='glVertex4f')
      import
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
      real(GLfloat), value :: w
    end subroutine
  end interface
  interface
    subroutine glVertex4fv(v) &
        bind(c, name='glVertex4fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertex4i(x, y, z, w) &
        bind(c, name='glVertex4i')
      import
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLint), value :: z
      integer(GLint), value :: w
    end subroutine
  end interface
  interface
    subroutine glVertex4iv(v) &
        bind(c, name='glVertex4iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertex4s(x, y, z, w) &
        bind(c, name='glVertex4s')
      import
      integer(GLshort), value :: x
      integer(GLshort), value :: y
      integer(GLshort), value :: z
      integer(GLshort), value :: w
    end subroutine
  end interface
  interface
    subroutine glVertex4sv(v) &
        bind(c, name='glVertex4sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexPointer(size, type, stride, pointer) &
        bind(c, name='glVertexPointer')
      import
      integer(GLint), value :: size
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glVertexPointerEXT(size, type, stride, count, pointer) &
        bind(c, name='glVertexPointerEXT')
      import
      integer(GLint), value :: size
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      integer(GLsizei), value :: count
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glViewport(x, y, width, height) &
        bind(c, name='glViewport')
      import
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
    end subroutine
  end interface
  interface
    subroutine glWindowPos2d(x, y) &
        bind(c, name='glWindowPos2d')
      import
      real(GLdouble), value :: x
      real(GLdouble), value :: y
    end subroutine
  end interface
  interface
    subroutine glWindowPos2dARB(x, y) &
        bind(c, name='glWindowPos2dARB')
      import
      real(GLdouble), value :: x
      real(GLdouble), value :: y
    end subroutine
  end interface
  interface
    subroutine glWindowPos2dv(v) &
        bind(c, name='glWindowPos2dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos2dvARB(v) &
        bind(c, name='glWindowPos2dvARB')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos2f(x, y) &
        bind(c, name='glWindowPos2f')
      import
      real(GLfloat), value :: x
      real(GLfloat), value :: y
    end subroutine
  end interface
  interface
    subroutine glWindowPos2fARB(x, y) &
        bind(c, name='glWindowPos2fARB')
      import
      real(GLfloat), value :: x
      real(GLfloat), value :: y
    end subroutine
  end interface
  interface
    subroutine glWindowPos2fv(v) &
        bind(c, name='glWindowPos2fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos2fvARB(v) &
        bind(c, name='glWindowPos2fvARB')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos2i(x, y) &
        bind(c, name='glWindowPos2i')
      import
      integer(GLint), value :: x
      integer(GLint), value :: y
    end subroutine
  end interface
  interface
    subroutine glWindowPos2iARB(x, y) &
        bind(c, name='glWindowPos2iARB')
      import
      integer(GLint), value :: x
      integer(GLint), value :: y
    end subroutine
  end interface
  interface
    subroutine glWindowPos2iv(v) &
        bind(c, name='glWindowPos2iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos2ivARB(v) &
        bind(c, name='glWindowPos2ivARB')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos2s(x, y) &
        bind(c, name='glWindowPos2s')
      import
      integer(GLshort), value :: x
      integer(GLshort), value :: y
    end subroutine
  end interface
  interface
    subroutine glWindowPos2sARB(x, y) &
        bind(c, name='glWindowPos2sARB')
      import
      integer(GLshort), value :: x
      integer(GLshort), value :: y
    end subroutine
  end interface
  interface
    subroutine glWindowPos2sv(v) &
        bind(c, name='glWindowPos2sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos2svARB(v) &
        bind(c, name='glWindowPos2svARB')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos3d(x, y, z) &
        bind(c, name='glWindowPos3d')
      import
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
    end subroutine
  end interface
  interface
    subroutine glWindowPos3dARB(x, y, z) &
        bind(c, name='glWindowPos3dARB')
      import
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
    end subroutine
  end interface
  interface
    subroutine glWindowPos3dv(v) &
        bind(c, name='glWindowPos3dv')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos3dvARB(v) &
        bind(c, name='glWindowPos3dvARB')
      import
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos3f(x, y, z) &
        bind(c, name='glWindowPos3f')
      import
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
    end subroutine
  end interface
  interface
    subroutine glWindowPos3fARB(x, y, z) &
        bind(c, name='glWindowPos3fARB')
      import
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
    end subroutine
  end interface
  interface
    subroutine glWindowPos3fv(v) &
        bind(c, name='glWindowPos3fv')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos3fvARB(v) &
        bind(c, name='glWindowPos3fvARB')
      import
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos3i(x, y, z) &
        bind(c, name='glWindowPos3i')
      import
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLint), value :: z
    end subroutine
  end interface
  interface
    subroutine glWindowPos3iARB(x, y, z) &
        bind(c, name='glWindowPos3iARB')
      import
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLint), value :: z
    end subroutine
  end interface
  interface
    subroutine glWindowPos3iv(v) &
        bind(c, name='glWindowPos3iv')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos3ivARB(v) &
        bind(c, name='glWindowPos3ivARB')
      import
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos3s(x, y, z) &
        bind(c, name='glWindowPos3s')
      import
      integer(GLshort), value :: x
      integer(GLshort), value :: y
      integer(GLshort), value :: z
    end subroutine
  end interface
  interface
    subroutine glWindowPos3sARB(x, y, z) &
        bind(c, name='glWindowPos3sARB')
      import
      integer(GLshort), value :: x
      integer(GLshort), value :: y
      integer(GLshort), value :: z
    end subroutine
  end interface
  interface
    subroutine glWindowPos3sv(v) &
        bind(c, name='glWindowPos3sv')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glWindowPos3svARB(v) &
        bind(c, name='glWindowPos3svARB')
      import
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
end module opengl_gl
