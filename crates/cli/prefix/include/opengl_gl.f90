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
  integer(GLenum), parameter :: GL_BLEND_EQUATION_RGB = 32777
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_ENABLED = 34338
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_SIZE = 34339
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_STRIDE = 34340
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_TYPE = 34341
  integer(GLenum), parameter :: GL_CURRENT_VERTEX_ATTRIB = 34342
  integer(GLenum), parameter :: GL_VERTEX_PROGRAM_POINT_SIZE = 34370
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_POINTER = 34373
  integer(GLenum), parameter :: GL_STENCIL_BACK_FUNC = 34816
  integer(GLenum), parameter :: GL_STENCIL_BACK_FAIL = 34817
  integer(GLenum), parameter :: GL_STENCIL_BACK_PASS_DEPTH_FAIL = 34818
  integer(GLenum), parameter :: GL_STENCIL_BACK_PASS_DEPTH_PASS = 34819
  integer(GLenum), parameter :: GL_MAX_DRAW_BUFFERS = 34852
  integer(GLenum), parameter :: GL_DRAW_BUFFER0 = 34853
  integer(GLenum), parameter :: GL_DRAW_BUFFER1 = 34854
  integer(GLenum), parameter :: GL_DRAW_BUFFER2 = 34855
  integer(GLenum), parameter :: GL_DRAW_BUFFER3 = 34856
  integer(GLenum), parameter :: GL_DRAW_BUFFER4 = 34857
  integer(GLenum), parameter :: GL_DRAW_BUFFER5 = 34858
  integer(GLenum), parameter :: GL_DRAW_BUFFER6 = 34859
  integer(GLenum), parameter :: GL_DRAW_BUFFER7 = 34860
  integer(GLenum), parameter :: GL_DRAW_BUFFER8 = 34861
  integer(GLenum), parameter :: GL_DRAW_BUFFER9 = 34862
  integer(GLenum), parameter :: GL_DRAW_BUFFER10 = 34863
  integer(GLenum), parameter :: GL_DRAW_BUFFER11 = 34864
  integer(GLenum), parameter :: GL_DRAW_BUFFER12 = 34865
  integer(GLenum), parameter :: GL_DRAW_BUFFER13 = 34866
  integer(GLenum), parameter :: GL_DRAW_BUFFER14 = 34867
  integer(GLenum), parameter :: GL_DRAW_BUFFER15 = 34868
  integer(GLenum), parameter :: GL_BLEND_EQUATION_ALPHA = 34877
  integer(GLenum), parameter :: GL_MAX_VERTEX_ATTRIBS = 34921
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_NORMALIZED = 34922
  integer(GLenum), parameter :: GL_MAX_TEXTURE_IMAGE_UNITS = 34930
  integer(GLenum), parameter :: GL_FRAGMENT_SHADER = 35632
  integer(GLenum), parameter :: GL_VERTEX_SHADER = 35633
  integer(GLenum), parameter :: GL_MAX_FRAGMENT_UNIFORM_COMPONENTS = 35657
  integer(GLenum), parameter :: GL_MAX_VERTEX_UNIFORM_COMPONENTS = 35658
  integer(GLenum), parameter :: GL_MAX_VARYING_FLOATS = 35659
  integer(GLenum), parameter :: GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS = 35660
  integer(GLenum), parameter :: GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS = 35661
  integer(GLenum), parameter :: GL_SHADER_TYPE = 35663
  integer(GLenum), parameter :: GL_FLOAT_VEC2 = 35664
  integer(GLenum), parameter :: GL_FLOAT_VEC3 = 35665
  integer(GLenum), parameter :: GL_FLOAT_VEC4 = 35666
  integer(GLenum), parameter :: GL_INT_VEC2 = 35667
  integer(GLenum), parameter :: GL_INT_VEC3 = 35668
  integer(GLenum), parameter :: GL_INT_VEC4 = 35669
  integer(GLenum), parameter :: GL_BOOL = 35670
  integer(GLenum), parameter :: GL_BOOL_VEC2 = 35671
  integer(GLenum), parameter :: GL_BOOL_VEC3 = 35672
  integer(GLenum), parameter :: GL_BOOL_VEC4 = 35673
  integer(GLenum), parameter :: GL_FLOAT_MAT2 = 35674
  integer(GLenum), parameter :: GL_FLOAT_MAT3 = 35675
  integer(GLenum), parameter :: GL_FLOAT_MAT4 = 35676
  integer(GLenum), parameter :: GL_SAMPLER_1D = 35677
  integer(GLenum), parameter :: GL_SAMPLER_2D = 35678
  integer(GLenum), parameter :: GL_SAMPLER_3D = 35679
  integer(GLenum), parameter :: GL_SAMPLER_CUBE = 35680
  integer(GLenum), parameter :: GL_SAMPLER_1D_SHADOW = 35681
  integer(GLenum), parameter :: GL_SAMPLER_2D_SHADOW = 35682
  integer(GLenum), parameter :: GL_DELETE_STATUS = 35712
  integer(GLenum), parameter :: GL_COMPILE_STATUS = 35713
  integer(GLenum), parameter :: GL_LINK_STATUS = 35714
  integer(GLenum), parameter :: GL_VALIDATE_STATUS = 35715
  integer(GLenum), parameter :: GL_INFO_LOG_LENGTH = 35716
  integer(GLenum), parameter :: GL_ATTACHED_SHADERS = 35717
  integer(GLenum), parameter :: GL_ACTIVE_UNIFORMS = 35718
  integer(GLenum), parameter :: GL_ACTIVE_UNIFORM_MAX_LENGTH = 35719
  integer(GLenum), parameter :: GL_SHADER_SOURCE_LENGTH = 35720
  integer(GLenum), parameter :: GL_ACTIVE_ATTRIBUTES = 35721
  integer(GLenum), parameter :: GL_ACTIVE_ATTRIBUTE_MAX_LENGTH = 35722
  integer(GLenum), parameter :: GL_FRAGMENT_SHADER_DERIVATIVE_HINT = 35723
  integer(GLenum), parameter :: GL_SHADING_LANGUAGE_VERSION = 35724
  integer(GLenum), parameter :: GL_CURRENT_PROGRAM = 35725
  integer(GLenum), parameter :: GL_POINT_SPRITE_COORD_ORIGIN = 36000
  integer(GLenum), parameter :: GL_STENCIL_BACK_REF = 36003
  integer(GLenum), parameter :: GL_STENCIL_BACK_VALUE_MASK = 36004
  integer(GLenum), parameter :: GL_STENCIL_BACK_WRITEMASK = 36005
  integer(GLenum), parameter :: GL_VERTEX_PROGRAM_TWO_SIDE = 34371
  integer(GLenum), parameter :: GL_POINT_SPRITE = 34913
  integer(GLenum), parameter :: GL_COORD_REPLACE = 34914
  integer(GLenum), parameter :: GL_MAX_TEXTURE_COORDS = 34929
  integer(GLenum), parameter :: GL_FIXED = 5132
  integer(GLenum), parameter :: GL_IMPLEMENTATION_COLOR_READ_TYPE = 35738
  integer(GLenum), parameter :: GL_IMPLEMENTATION_COLOR_READ_FORMAT = 35739
  integer(GLenum), parameter :: GL_LOW_FLOAT = 36336
  integer(GLenum), parameter :: GL_MEDIUM_FLOAT = 36337
  integer(GLenum), parameter :: GL_HIGH_FLOAT = 36338
  integer(GLenum), parameter :: GL_LOW_INT = 36339
  integer(GLenum), parameter :: GL_MEDIUM_INT = 36340
  integer(GLenum), parameter :: GL_HIGH_INT = 36341
  integer(GLenum), parameter :: GL_SHADER_COMPILER = 36346
  integer(GLenum), parameter :: GL_SHADER_BINARY_FORMATS = 36344
  integer(GLenum), parameter :: GL_NUM_SHADER_BINARY_FORMATS = 36345
  integer(GLenum), parameter :: GL_MAX_VERTEX_UNIFORM_VECTORS = 36347
  integer(GLenum), parameter :: GL_MAX_VARYING_VECTORS = 36348
  integer(GLenum), parameter :: GL_MAX_FRAGMENT_UNIFORM_VECTORS = 36349
  integer(GLenum), parameter :: GL_RGB565 = 36194
  integer(GLenum), parameter :: GL_RGBA_FLOAT_MODE_ARB = 34848
  integer(GLenum), parameter :: GL_CLAMP_VERTEX_COLOR_ARB = 35098
  integer(GLenum), parameter :: GL_CLAMP_FRAGMENT_COLOR_ARB = 35099
  integer(GLenum), parameter :: GL_CLAMP_READ_COLOR_ARB = 35100
  integer(GLenum), parameter :: GL_FIXED_ONLY_ARB = 35101
  integer(GLenum), parameter :: GL_DEBUG_OUTPUT_SYNCHRONOUS_ARB = 33346
  integer(GLenum), parameter :: GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH_ARB = 33347
  integer(GLenum), parameter :: GL_DEBUG_CALLBACK_FUNCTION_ARB = 33348
  integer(GLenum), parameter :: GL_DEBUG_CALLBACK_USER_PARAM_ARB = 33349
  integer(GLenum), parameter :: GL_DEBUG_SOURCE_API_ARB = 33350
  integer(GLenum), parameter :: GL_DEBUG_SOURCE_WINDOW_SYSTEM_ARB = 33351
  integer(GLenum), parameter :: GL_DEBUG_SOURCE_SHADER_COMPILER_ARB = 33352
  integer(GLenum), parameter :: GL_DEBUG_SOURCE_THIRD_PARTY_ARB = 33353
  integer(GLenum), parameter :: GL_DEBUG_SOURCE_APPLICATION_ARB = 33354
  integer(GLenum), parameter :: GL_DEBUG_SOURCE_OTHER_ARB = 33355
  integer(GLenum), parameter :: GL_DEBUG_TYPE_ERROR_ARB = 33356
  integer(GLenum), parameter :: GL_DEBUG_TYPE_DEPRECATED_BEHAVIOR_ARB = 33357
  integer(GLenum), parameter :: GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR_ARB = 33358
  integer(GLenum), parameter :: GL_DEBUG_TYPE_PORTABILITY_ARB = 33359
  integer(GLenum), parameter :: GL_DEBUG_TYPE_PERFORMANCE_ARB = 33360
  integer(GLenum), parameter :: GL_DEBUG_TYPE_OTHER_ARB = 33361
  integer(GLenum), parameter :: GL_MAX_DEBUG_MESSAGE_LENGTH_ARB = 37187
  integer(GLenum), parameter :: GL_MAX_DEBUG_LOGGED_MESSAGES_ARB = 37188
  integer(GLenum), parameter :: GL_DEBUG_LOGGED_MESSAGES_ARB = 37189
  integer(GLenum), parameter :: GL_DEBUG_SEVERITY_HIGH_ARB = 37190
  integer(GLenum), parameter :: GL_DEBUG_SEVERITY_MEDIUM_ARB = 37191
  integer(GLenum), parameter :: GL_DEBUG_SEVERITY_LOW_ARB = 37192
  integer(GLenum), parameter :: GL_MAX_DRAW_BUFFERS_ARB = 34852
  integer(GLenum), parameter :: GL_DRAW_BUFFER0_ARB = 34853
  integer(GLenum), parameter :: GL_DRAW_BUFFER1_ARB = 34854
  integer(GLenum), parameter :: GL_DRAW_BUFFER2_ARB = 34855
  integer(GLenum), parameter :: GL_DRAW_BUFFER3_ARB = 34856
  integer(GLenum), parameter :: GL_DRAW_BUFFER4_ARB = 34857
  integer(GLenum), parameter :: GL_DRAW_BUFFER5_ARB = 34858
  integer(GLenum), parameter :: GL_DRAW_BUFFER6_ARB = 34859
  integer(GLenum), parameter :: GL_DRAW_BUFFER7_ARB = 34860
  integer(GLenum), parameter :: GL_DRAW_BUFFER8_ARB = 34861
  integer(GLenum), parameter :: GL_DRAW_BUFFER9_ARB = 34862
  integer(GLenum), parameter :: GL_DRAW_BUFFER10_ARB = 34863
  integer(GLenum), parameter :: GL_DRAW_BUFFER11_ARB = 34864
  integer(GLenum), parameter :: GL_DRAW_BUFFER12_ARB = 34865
  integer(GLenum), parameter :: GL_DRAW_BUFFER13_ARB = 34866
  integer(GLenum), parameter :: GL_DRAW_BUFFER14_ARB = 34867
  integer(GLenum), parameter :: GL_DRAW_BUFFER15_ARB = 34868
  integer(GLenum), parameter :: GL_FRAGMENT_PROGRAM_ARB = 34820
  integer(GLenum), parameter :: GL_PROGRAM_FORMAT_ASCII_ARB = 34933
  integer(GLenum), parameter :: GL_PROGRAM_LENGTH_ARB = 34343
  integer(GLenum), parameter :: GL_PROGRAM_FORMAT_ARB = 34934
  integer(GLenum), parameter :: GL_PROGRAM_BINDING_ARB = 34423
  integer(GLenum), parameter :: GL_PROGRAM_INSTRUCTIONS_ARB = 34976
  integer(GLenum), parameter :: GL_MAX_PROGRAM_INSTRUCTIONS_ARB = 34977
  integer(GLenum), parameter :: GL_PROGRAM_NATIVE_INSTRUCTIONS_ARB = 34978
  integer(GLenum), parameter :: GL_MAX_PROGRAM_NATIVE_INSTRUCTIONS_ARB = 34979
  integer(GLenum), parameter :: GL_PROGRAM_TEMPORARIES_ARB = 34980
  integer(GLenum), parameter :: GL_MAX_PROGRAM_TEMPORARIES_ARB = 34981
  integer(GLenum), parameter :: GL_PROGRAM_NATIVE_TEMPORARIES_ARB = 34982
  integer(GLenum), parameter :: GL_MAX_PROGRAM_NATIVE_TEMPORARIES_ARB = 34983
  integer(GLenum), parameter :: GL_PROGRAM_PARAMETERS_ARB = 34984
  integer(GLenum), parameter :: GL_MAX_PROGRAM_PARAMETERS_ARB = 34985
  integer(GLenum), parameter :: GL_PROGRAM_NATIVE_PARAMETERS_ARB = 34986
  integer(GLenum), parameter :: GL_MAX_PROGRAM_NATIVE_PARAMETERS_ARB = 34987
  integer(GLenum), parameter :: GL_PROGRAM_ATTRIBS_ARB = 34988
  integer(GLenum), parameter :: GL_MAX_PROGRAM_ATTRIBS_ARB = 34989
  integer(GLenum), parameter :: GL_PROGRAM_NATIVE_ATTRIBS_ARB = 34990
  integer(GLenum), parameter :: GL_MAX_PROGRAM_NATIVE_ATTRIBS_ARB = 34991
  integer(GLenum), parameter :: GL_MAX_PROGRAM_LOCAL_PARAMETERS_ARB = 34996
  integer(GLenum), parameter :: GL_MAX_PROGRAM_ENV_PARAMETERS_ARB = 34997
  integer(GLenum), parameter :: GL_PROGRAM_UNDER_NATIVE_LIMITS_ARB = 34998
  integer(GLenum), parameter :: GL_PROGRAM_ALU_INSTRUCTIONS_ARB = 34821
  integer(GLenum), parameter :: GL_PROGRAM_TEX_INSTRUCTIONS_ARB = 34822
  integer(GLenum), parameter :: GL_PROGRAM_TEX_INDIRECTIONS_ARB = 34823
  integer(GLenum), parameter :: GL_PROGRAM_NATIVE_ALU_INSTRUCTIONS_ARB = 34824
  integer(GLenum), parameter :: GL_PROGRAM_NATIVE_TEX_INSTRUCTIONS_ARB = 34825
  integer(GLenum), parameter :: GL_PROGRAM_NATIVE_TEX_INDIRECTIONS_ARB = 34826
  integer(GLenum), parameter :: GL_MAX_PROGRAM_ALU_INSTRUCTIONS_ARB = 34827
  integer(GLenum), parameter :: GL_MAX_PROGRAM_TEX_INSTRUCTIONS_ARB = 34828
  integer(GLenum), parameter :: GL_MAX_PROGRAM_TEX_INDIRECTIONS_ARB = 34829
  integer(GLenum), parameter :: GL_MAX_PROGRAM_NATIVE_ALU_INSTRUCTIONS_ARB = 34830
  integer(GLenum), parameter :: GL_MAX_PROGRAM_NATIVE_TEX_INSTRUCTIONS_ARB = 34831
  integer(GLenum), parameter :: GL_MAX_PROGRAM_NATIVE_TEX_INDIRECTIONS_ARB = 34832
  integer(GLenum), parameter :: GL_PROGRAM_STRING_ARB = 34344
  integer(GLenum), parameter :: GL_PROGRAM_ERROR_POSITION_ARB = 34379
  integer(GLenum), parameter :: GL_CURRENT_MATRIX_ARB = 34369
  integer(GLenum), parameter :: GL_TRANSPOSE_CURRENT_MATRIX_ARB = 34999
  integer(GLenum), parameter :: GL_CURRENT_MATRIX_STACK_DEPTH_ARB = 34368
  integer(GLenum), parameter :: GL_MAX_PROGRAM_MATRICES_ARB = 34351
  integer(GLenum), parameter :: GL_MAX_PROGRAM_MATRIX_STACK_DEPTH_ARB = 34350
  integer(GLenum), parameter :: GL_MAX_TEXTURE_COORDS_ARB = 34929
  integer(GLenum), parameter :: GL_MAX_TEXTURE_IMAGE_UNITS_ARB = 34930
  integer(GLenum), parameter :: GL_PROGRAM_ERROR_STRING_ARB = 34932
  integer(GLenum), parameter :: GL_MATRIX0_ARB = 35008
  integer(GLenum), parameter :: GL_MATRIX1_ARB = 35009
  integer(GLenum), parameter :: GL_MATRIX2_ARB = 35010
  integer(GLenum), parameter :: GL_MATRIX3_ARB = 35011
  integer(GLenum), parameter :: GL_MATRIX4_ARB = 35012
  integer(GLenum), parameter :: GL_MATRIX5_ARB = 35013
  integer(GLenum), parameter :: GL_MATRIX6_ARB = 35014
  integer(GLenum), parameter :: GL_MATRIX7_ARB = 35015
  integer(GLenum), parameter :: GL_MATRIX8_ARB = 35016
  integer(GLenum), parameter :: GL_MATRIX9_ARB = 35017
  integer(GLenum), parameter :: GL_MATRIX10_ARB = 35018
  integer(GLenum), parameter :: GL_MATRIX11_ARB = 35019
  integer(GLenum), parameter :: GL_MATRIX12_ARB = 35020
  integer(GLenum), parameter :: GL_MATRIX13_ARB = 35021
  integer(GLenum), parameter :: GL_MATRIX14_ARB = 35022
  integer(GLenum), parameter :: GL_MATRIX15_ARB = 35023
  integer(GLenum), parameter :: GL_MATRIX16_ARB = 35024
  integer(GLenum), parameter :: GL_MATRIX17_ARB = 35025
  integer(GLenum), parameter :: GL_MATRIX18_ARB = 35026
  integer(GLenum), parameter :: GL_MATRIX19_ARB = 35027
  integer(GLenum), parameter :: GL_MATRIX20_ARB = 35028
  integer(GLenum), parameter :: GL_MATRIX21_ARB = 35029
  integer(GLenum), parameter :: GL_MATRIX22_ARB = 35030
  integer(GLenum), parameter :: GL_MATRIX23_ARB = 35031
  integer(GLenum), parameter :: GL_MATRIX24_ARB = 35032
  integer(GLenum), parameter :: GL_MATRIX25_ARB = 35033
  integer(GLenum), parameter :: GL_MATRIX26_ARB = 35034
  integer(GLenum), parameter :: GL_MATRIX27_ARB = 35035
  integer(GLenum), parameter :: GL_MATRIX28_ARB = 35036
  integer(GLenum), parameter :: GL_MATRIX29_ARB = 35037
  integer(GLenum), parameter :: GL_MATRIX30_ARB = 35038
  integer(GLenum), parameter :: GL_MATRIX31_ARB = 35039
  integer(GLenum), parameter :: GL_FRAGMENT_SHADER_ARB = 35632
  integer(GLenum), parameter :: GL_MAX_FRAGMENT_UNIFORM_COMPONENTS_ARB = 35657
  integer(GLenum), parameter :: GL_FRAGMENT_SHADER_DERIVATIVE_HINT_ARB = 35723
  integer(GLenum), parameter :: GL_FRAMEBUFFER_SRGB = 36281
  integer(GLenum), parameter :: GL_HALF_FLOAT_ARB = 5131
  integer(GLenum), parameter :: GL_PROGRAM_OBJECT_ARB = 35648
  integer(GLenum), parameter :: GL_SHADER_OBJECT_ARB = 35656
  integer(GLenum), parameter :: GL_OBJECT_TYPE_ARB = 35662
  integer(GLenum), parameter :: GL_OBJECT_SUBTYPE_ARB = 35663
  integer(GLenum), parameter :: GL_FLOAT_VEC2_ARB = 35664
  integer(GLenum), parameter :: GL_FLOAT_VEC3_ARB = 35665
  integer(GLenum), parameter :: GL_FLOAT_VEC4_ARB = 35666
  integer(GLenum), parameter :: GL_INT_VEC2_ARB = 35667
  integer(GLenum), parameter :: GL_INT_VEC3_ARB = 35668
  integer(GLenum), parameter :: GL_INT_VEC4_ARB = 35669
  integer(GLenum), parameter :: GL_BOOL_ARB = 35670
  integer(GLenum), parameter :: GL_BOOL_VEC2_ARB = 35671
  integer(GLenum), parameter :: GL_BOOL_VEC3_ARB = 35672
  integer(GLenum), parameter :: GL_BOOL_VEC4_ARB = 35673
  integer(GLenum), parameter :: GL_FLOAT_MAT2_ARB = 35674
  integer(GLenum), parameter :: GL_FLOAT_MAT3_ARB = 35675
  integer(GLenum), parameter :: GL_FLOAT_MAT4_ARB = 35676
  integer(GLenum), parameter :: GL_SAMPLER_1D_ARB = 35677
  integer(GLenum), parameter :: GL_SAMPLER_2D_ARB = 35678
  integer(GLenum), parameter :: GL_SAMPLER_3D_ARB = 35679
  integer(GLenum), parameter :: GL_SAMPLER_CUBE_ARB = 35680
  integer(GLenum), parameter :: GL_SAMPLER_1D_SHADOW_ARB = 35681
  integer(GLenum), parameter :: GL_SAMPLER_2D_SHADOW_ARB = 35682
  integer(GLenum), parameter :: GL_SAMPLER_2D_RECT_ARB = 35683
  integer(GLenum), parameter :: GL_SAMPLER_2D_RECT_SHADOW_ARB = 35684
  integer(GLenum), parameter :: GL_OBJECT_DELETE_STATUS_ARB = 35712
  integer(GLenum), parameter :: GL_OBJECT_COMPILE_STATUS_ARB = 35713
  integer(GLenum), parameter :: GL_OBJECT_LINK_STATUS_ARB = 35714
  integer(GLenum), parameter :: GL_OBJECT_VALIDATE_STATUS_ARB = 35715
  integer(GLenum), parameter :: GL_OBJECT_INFO_LOG_LENGTH_ARB = 35716
  integer(GLenum), parameter :: GL_OBJECT_ATTACHED_OBJECTS_ARB = 35717
  integer(GLenum), parameter :: GL_OBJECT_ACTIVE_UNIFORMS_ARB = 35718
  integer(GLenum), parameter :: GL_OBJECT_ACTIVE_UNIFORM_MAX_LENGTH_ARB = 35719
  integer(GLenum), parameter :: GL_OBJECT_SHADER_SOURCE_LENGTH_ARB = 35720
  integer(GLenum), parameter :: GL_SHADING_LANGUAGE_VERSION_ARB = 35724
  integer(GLenum), parameter :: GL_TEXTURE_RED_TYPE_ARB = 35856
  integer(GLenum), parameter :: GL_TEXTURE_GREEN_TYPE_ARB = 35857
  integer(GLenum), parameter :: GL_TEXTURE_BLUE_TYPE_ARB = 35858
  integer(GLenum), parameter :: GL_TEXTURE_ALPHA_TYPE_ARB = 35859
  integer(GLenum), parameter :: GL_TEXTURE_LUMINANCE_TYPE_ARB = 35860
  integer(GLenum), parameter :: GL_TEXTURE_INTENSITY_TYPE_ARB = 35861
  integer(GLenum), parameter :: GL_TEXTURE_DEPTH_TYPE_ARB = 35862
  integer(GLenum), parameter :: GL_UNSIGNED_NORMALIZED_ARB = 35863
  integer(GLenum), parameter :: GL_RGBA32F_ARB = 34836
  integer(GLenum), parameter :: GL_RGB32F_ARB = 34837
  integer(GLenum), parameter :: GL_ALPHA32F_ARB = 34838
  integer(GLenum), parameter :: GL_INTENSITY32F_ARB = 34839
  integer(GLenum), parameter :: GL_LUMINANCE32F_ARB = 34840
  integer(GLenum), parameter :: GL_LUMINANCE_ALPHA32F_ARB = 34841
  integer(GLenum), parameter :: GL_RGBA16F_ARB = 34842
  integer(GLenum), parameter :: GL_RGB16F_ARB = 34843
  integer(GLenum), parameter :: GL_ALPHA16F_ARB = 34844
  integer(GLenum), parameter :: GL_INTENSITY16F_ARB = 34845
  integer(GLenum), parameter :: GL_LUMINANCE16F_ARB = 34846
  integer(GLenum), parameter :: GL_LUMINANCE_ALPHA16F_ARB = 34847
  integer(GLenum), parameter :: GL_RG = 33319
  integer(GLenum), parameter :: GL_RG_INTEGER = 33320
  integer(GLenum), parameter :: GL_R8 = 33321
  integer(GLenum), parameter :: GL_R16 = 33322
  integer(GLenum), parameter :: GL_RG8 = 33323
  integer(GLenum), parameter :: GL_RG16 = 33324
  integer(GLenum), parameter :: GL_R16F = 33325
  integer(GLenum), parameter :: GL_R32F = 33326
  integer(GLenum), parameter :: GL_RG16F = 33327
  integer(GLenum), parameter :: GL_RG32F = 33328
  integer(GLenum), parameter :: GL_R8I = 33329
  integer(GLenum), parameter :: GL_R8UI = 33330
  integer(GLenum), parameter :: GL_R16I = 33331
  integer(GLenum), parameter :: GL_R16UI = 33332
  integer(GLenum), parameter :: GL_R32I = 33333
  integer(GLenum), parameter :: GL_R32UI = 33334
  integer(GLenum), parameter :: GL_RG8I = 33335
  integer(GLenum), parameter :: GL_RG8UI = 33336
  integer(GLenum), parameter :: GL_RG16I = 33337
  integer(GLenum), parameter :: GL_RG16UI = 33338
  integer(GLenum), parameter :: GL_RG32I = 33339
  integer(GLenum), parameter :: GL_RG32UI = 33340
  integer(GLenum), parameter :: GL_COLOR_SUM_ARB = 33880
  integer(GLenum), parameter :: GL_VERTEX_PROGRAM_ARB = 34336
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_ENABLED_ARB = 34338
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_SIZE_ARB = 34339
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_STRIDE_ARB = 34340
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_TYPE_ARB = 34341
  integer(GLenum), parameter :: GL_CURRENT_VERTEX_ATTRIB_ARB = 34342
  integer(GLenum), parameter :: GL_VERTEX_PROGRAM_POINT_SIZE_ARB = 34370
  integer(GLenum), parameter :: GL_VERTEX_PROGRAM_TWO_SIDE_ARB = 34371
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_POINTER_ARB = 34373
  integer(GLenum), parameter :: GL_MAX_VERTEX_ATTRIBS_ARB = 34921
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_NORMALIZED_ARB = 34922
  integer(GLenum), parameter :: GL_PROGRAM_ADDRESS_REGISTERS_ARB = 34992
  integer(GLenum), parameter :: GL_MAX_PROGRAM_ADDRESS_REGISTERS_ARB = 34993
  integer(GLenum), parameter :: GL_PROGRAM_NATIVE_ADDRESS_REGISTERS_ARB = 34994
  integer(GLenum), parameter :: GL_MAX_PROGRAM_NATIVE_ADDRESS_REGISTERS_ARB = 34995
  integer(GLenum), parameter :: GL_VERTEX_SHADER_ARB = 35633
  integer(GLenum), parameter :: GL_MAX_VERTEX_UNIFORM_COMPONENTS_ARB = 35658
  integer(GLenum), parameter :: GL_MAX_VARYING_FLOATS_ARB = 35659
  integer(GLenum), parameter :: GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS_ARB = 35660
  integer(GLenum), parameter :: GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS_ARB = 35661
  integer(GLenum), parameter :: GL_OBJECT_ACTIVE_ATTRIBUTES_ARB = 35721
  integer(GLenum), parameter :: GL_OBJECT_ACTIVE_ATTRIBUTE_MAX_LENGTH_ARB = 35722
  integer(GLenum), parameter :: GL_FRAMEBUFFER_SRGB_EXT = 36281
  integer(GLenum), parameter :: GL_FRAMEBUFFER_SRGB_CAPABLE_EXT = 36282
  integer(GLenum), parameter :: GL_PIXEL_PACK_BUFFER_EXT = 35051
  integer(GLenum), parameter :: GL_PIXEL_UNPACK_BUFFER_EXT = 35052
  integer(GLenum), parameter :: GL_PIXEL_PACK_BUFFER_BINDING_EXT = 35053
  integer(GLenum), parameter :: GL_PIXEL_UNPACK_BUFFER_BINDING_EXT = 35055
  integer(GLenum), parameter :: GL_MAX_SERVER_WAIT_TIMEOUT = 37137
  integer(GLenum), parameter :: GL_OBJECT_TYPE = 37138
  integer(GLenum), parameter :: GL_SYNC_CONDITION = 37139
  integer(GLenum), parameter :: GL_SYNC_STATUS = 37140
  integer(GLenum), parameter :: GL_SYNC_FLAGS = 37141
  integer(GLenum), parameter :: GL_SYNC_FENCE = 37142
  integer(GLenum), parameter :: GL_SYNC_GPU_COMMANDS_COMPLETE = 37143
  integer(GLenum), parameter :: GL_UNSIGNALED = 37144
  integer(GLenum), parameter :: GL_SIGNALED = 37145
  integer(GLenum), parameter :: GL_ALREADY_SIGNALED = 37146
  integer(GLenum), parameter :: GL_TIMEOUT_EXPIRED = 37147
  integer(GLenum), parameter :: GL_CONDITION_SATISFIED = 37148
  integer(GLenum), parameter :: GL_WAIT_FAILED = 37149
  integer(GLenum), parameter :: GL_SYNC_FLUSH_COMMANDS_BIT = 1
  integer(GLenum), parameter :: GL_PIXEL_PACK_BUFFER = 35051
  integer(GLenum), parameter :: GL_PIXEL_UNPACK_BUFFER = 35052
  integer(GLenum), parameter :: GL_PIXEL_PACK_BUFFER_BINDING = 35053
  integer(GLenum), parameter :: GL_PIXEL_UNPACK_BUFFER_BINDING = 35055
  integer(GLenum), parameter :: GL_FLOAT_MAT2x3 = 35685
  integer(GLenum), parameter :: GL_FLOAT_MAT2x4 = 35686
  integer(GLenum), parameter :: GL_FLOAT_MAT3x2 = 35687
  integer(GLenum), parameter :: GL_FLOAT_MAT3x4 = 35688
  integer(GLenum), parameter :: GL_FLOAT_MAT4x2 = 35689
  integer(GLenum), parameter :: GL_FLOAT_MAT4x3 = 35690
  integer(GLenum), parameter :: GL_SRGB = 35904
  integer(GLenum), parameter :: GL_SRGB8 = 35905
  integer(GLenum), parameter :: GL_SRGB_ALPHA = 35906
  integer(GLenum), parameter :: GL_SRGB8_ALPHA8 = 35907
  integer(GLenum), parameter :: GL_COMPRESSED_SRGB = 35912
  integer(GLenum), parameter :: GL_COMPRESSED_SRGB_ALPHA = 35913
  integer(GLenum), parameter :: GL_CURRENT_RASTER_SECONDARY_COLOR = 33887
  integer(GLenum), parameter :: GL_SLUMINANCE_ALPHA = 35908
  integer(GLenum), parameter :: GL_SLUMINANCE8_ALPHA8 = 35909
  integer(GLenum), parameter :: GL_SLUMINANCE = 35910
  integer(GLenum), parameter :: GL_SLUMINANCE8 = 35911
  integer(GLenum), parameter :: GL_COMPRESSED_SLUMINANCE = 35914
  integer(GLenum), parameter :: GL_COMPRESSED_SLUMINANCE_ALPHA = 35915
  integer(GLenum), parameter :: GL_COMPARE_REF_TO_TEXTURE = 34894
  integer(GLenum), parameter :: GL_CLIP_DISTANCE0 = 12288
  integer(GLenum), parameter :: GL_CLIP_DISTANCE1 = 12289
  integer(GLenum), parameter :: GL_CLIP_DISTANCE2 = 12290
  integer(GLenum), parameter :: GL_CLIP_DISTANCE3 = 12291
  integer(GLenum), parameter :: GL_CLIP_DISTANCE4 = 12292
  integer(GLenum), parameter :: GL_CLIP_DISTANCE5 = 12293
  integer(GLenum), parameter :: GL_CLIP_DISTANCE6 = 12294
  integer(GLenum), parameter :: GL_CLIP_DISTANCE7 = 12295
  integer(GLenum), parameter :: GL_MAX_CLIP_DISTANCES = 3378
  integer(GLenum), parameter :: GL_MAJOR_VERSION = 33307
  integer(GLenum), parameter :: GL_MINOR_VERSION = 33308
  integer(GLenum), parameter :: GL_NUM_EXTENSIONS = 33309
  integer(GLenum), parameter :: GL_CONTEXT_FLAGS = 33310
  integer(GLenum), parameter :: GL_COMPRESSED_RED = 33317
  integer(GLenum), parameter :: GL_COMPRESSED_RG = 33318
  integer(GLenum), parameter :: GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT = 1
  integer(GLenum), parameter :: GL_RGBA32F = 34836
  integer(GLenum), parameter :: GL_RGB32F = 34837
  integer(GLenum), parameter :: GL_RGBA16F = 34842
  integer(GLenum), parameter :: GL_RGB16F = 34843
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_INTEGER = 35069
  integer(GLenum), parameter :: GL_MAX_ARRAY_TEXTURE_LAYERS = 35071
  integer(GLenum), parameter :: GL_MIN_PROGRAM_TEXEL_OFFSET = 35076
  integer(GLenum), parameter :: GL_MAX_PROGRAM_TEXEL_OFFSET = 35077
  integer(GLenum), parameter :: GL_CLAMP_READ_COLOR = 35100
  integer(GLenum), parameter :: GL_FIXED_ONLY = 35101
  integer(GLenum), parameter :: GL_MAX_VARYING_COMPONENTS = 35659
  integer(GLenum), parameter :: GL_TEXTURE_1D_ARRAY = 35864
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_1D_ARRAY = 35865
  integer(GLenum), parameter :: GL_TEXTURE_2D_ARRAY = 35866
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_2D_ARRAY = 35867
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_1D_ARRAY = 35868
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_2D_ARRAY = 35869
  integer(GLenum), parameter :: GL_R11F_G11F_B10F = 35898
  integer(GLenum), parameter :: GL_UNSIGNED_INT_10F_11F_11F_REV = 35899
  integer(GLenum), parameter :: GL_RGB9_E5 = 35901
  integer(GLenum), parameter :: GL_UNSIGNED_INT_5_9_9_9_REV = 35902
  integer(GLenum), parameter :: GL_TEXTURE_SHARED_SIZE = 35903
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_VARYING_MAX_LENGTH = 35958
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_BUFFER_MODE = 35967
  integer(GLenum), parameter :: GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_COMPONENTS = 35968
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_VARYINGS = 35971
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_BUFFER_START = 35972
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_BUFFER_SIZE = 35973
  integer(GLenum), parameter :: GL_PRIMITIVES_GENERATED = 35975
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN = 35976
  integer(GLenum), parameter :: GL_RASTERIZER_DISCARD = 35977
  integer(GLenum), parameter :: GL_MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS = 35978
  integer(GLenum), parameter :: GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS = 35979
  integer(GLenum), parameter :: GL_INTERLEAVED_ATTRIBS = 35980
  integer(GLenum), parameter :: GL_SEPARATE_ATTRIBS = 35981
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_BUFFER = 35982
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_BUFFER_BINDING = 35983
  integer(GLenum), parameter :: GL_RGBA32UI = 36208
  integer(GLenum), parameter :: GL_RGB32UI = 36209
  integer(GLenum), parameter :: GL_RGBA16UI = 36214
  integer(GLenum), parameter :: GL_RGB16UI = 36215
  integer(GLenum), parameter :: GL_RGBA8UI = 36220
  integer(GLenum), parameter :: GL_RGB8UI = 36221
  integer(GLenum), parameter :: GL_RGBA32I = 36226
  integer(GLenum), parameter :: GL_RGB32I = 36227
  integer(GLenum), parameter :: GL_RGBA16I = 36232
  integer(GLenum), parameter :: GL_RGB16I = 36233
  integer(GLenum), parameter :: GL_RGBA8I = 36238
  integer(GLenum), parameter :: GL_RGB8I = 36239
  integer(GLenum), parameter :: GL_RED_INTEGER = 36244
  integer(GLenum), parameter :: GL_GREEN_INTEGER = 36245
  integer(GLenum), parameter :: GL_BLUE_INTEGER = 36246
  integer(GLenum), parameter :: GL_RGB_INTEGER = 36248
  integer(GLenum), parameter :: GL_RGBA_INTEGER = 36249
  integer(GLenum), parameter :: GL_BGR_INTEGER = 36250
  integer(GLenum), parameter :: GL_BGRA_INTEGER = 36251
  integer(GLenum), parameter :: GL_SAMPLER_1D_ARRAY = 36288
  integer(GLenum), parameter :: GL_SAMPLER_2D_ARRAY = 36289
  integer(GLenum), parameter :: GL_SAMPLER_1D_ARRAY_SHADOW = 36291
  integer(GLenum), parameter :: GL_SAMPLER_2D_ARRAY_SHADOW = 36292
  integer(GLenum), parameter :: GL_SAMPLER_CUBE_SHADOW = 36293
  integer(GLenum), parameter :: GL_UNSIGNED_INT_VEC2 = 36294
  integer(GLenum), parameter :: GL_UNSIGNED_INT_VEC3 = 36295
  integer(GLenum), parameter :: GL_UNSIGNED_INT_VEC4 = 36296
  integer(GLenum), parameter :: GL_INT_SAMPLER_1D = 36297
  integer(GLenum), parameter :: GL_INT_SAMPLER_2D = 36298
  integer(GLenum), parameter :: GL_INT_SAMPLER_3D = 36299
  integer(GLenum), parameter :: GL_INT_SAMPLER_CUBE = 36300
  integer(GLenum), parameter :: GL_INT_SAMPLER_1D_ARRAY = 36302
  integer(GLenum), parameter :: GL_INT_SAMPLER_2D_ARRAY = 36303
  integer(GLenum), parameter :: GL_UNSIGNED_INT_SAMPLER_1D = 36305
  integer(GLenum), parameter :: GL_UNSIGNED_INT_SAMPLER_2D = 36306
  integer(GLenum), parameter :: GL_UNSIGNED_INT_SAMPLER_3D = 36307
  integer(GLenum), parameter :: GL_UNSIGNED_INT_SAMPLER_CUBE = 36308
  integer(GLenum), parameter :: GL_UNSIGNED_INT_SAMPLER_1D_ARRAY = 36310
  integer(GLenum), parameter :: GL_UNSIGNED_INT_SAMPLER_2D_ARRAY = 36311
  integer(GLenum), parameter :: GL_QUERY_WAIT = 36371
  integer(GLenum), parameter :: GL_QUERY_NO_WAIT = 36372
  integer(GLenum), parameter :: GL_QUERY_BY_REGION_WAIT = 36373
  integer(GLenum), parameter :: GL_QUERY_BY_REGION_NO_WAIT = 36374
  integer(GLenum), parameter :: GL_BUFFER_ACCESS_FLAGS = 37151
  integer(GLenum), parameter :: GL_BUFFER_MAP_LENGTH = 37152
  integer(GLenum), parameter :: GL_BUFFER_MAP_OFFSET = 37153
  integer(GLenum), parameter :: GL_TEXTURE_RED_TYPE = 35856
  integer(GLenum), parameter :: GL_TEXTURE_GREEN_TYPE = 35857
  integer(GLenum), parameter :: GL_TEXTURE_BLUE_TYPE = 35858
  integer(GLenum), parameter :: GL_TEXTURE_ALPHA_TYPE = 35859
  integer(GLenum), parameter :: GL_TEXTURE_DEPTH_TYPE = 35862
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT16 = 36080
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT17 = 36081
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT18 = 36082
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT19 = 36083
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT20 = 36084
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT21 = 36085
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT22 = 36086
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT23 = 36087
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT24 = 36088
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT25 = 36089
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT26 = 36090
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT27 = 36091
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT28 = 36092
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT29 = 36093
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT30 = 36094
  integer(GLenum), parameter :: GL_COLOR_ATTACHMENT31 = 36095
  integer(GLenum), parameter :: GL_TEXTURE_LUMINANCE_TYPE = 35860
  integer(GLenum), parameter :: GL_TEXTURE_INTENSITY_TYPE = 35861
  integer(GLenum), parameter :: GL_HALF_FLOAT = 5131
  integer(GLenum), parameter :: GL_COMPRESSED_RED_RGTC1 = 36283
  integer(GLenum), parameter :: GL_COMPRESSED_SIGNED_RED_RGTC1 = 36284
  integer(GLenum), parameter :: GL_COMPRESSED_RG_RGTC2 = 36285
  integer(GLenum), parameter :: GL_COMPRESSED_SIGNED_RG_RGTC2 = 36286
  integer(GLenum), parameter :: GL_CLAMP_VERTEX_COLOR = 35098
  integer(GLenum), parameter :: GL_CLAMP_FRAGMENT_COLOR = 35099
  integer(GLenum), parameter :: GL_ALPHA_INTEGER = 36247
  integer(GLenum), parameter :: GL_SRC1_COLOR = 35065
  integer(GLenum), parameter :: GL_ONE_MINUS_SRC1_COLOR = 35066
  integer(GLenum), parameter :: GL_ONE_MINUS_SRC1_ALPHA = 35067
  integer(GLenum), parameter :: GL_MAX_DUAL_SOURCE_DRAW_BUFFERS = 35068
  integer(GLenum), parameter :: GL_COPY_READ_BUFFER = 36662
  integer(GLenum), parameter :: GL_COPY_WRITE_BUFFER = 36663
  integer(GLenum), parameter :: GL_PROGRAM_BINARY_RETRIEVABLE_HINT = 33367
  integer(GLenum), parameter :: GL_PROGRAM_BINARY_LENGTH = 34625
  integer(GLenum), parameter :: GL_NUM_PROGRAM_BINARY_FORMATS = 34814
  integer(GLenum), parameter :: GL_PROGRAM_BINARY_FORMATS = 34815
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_DIVISOR_ARB = 35070
  integer(GLenum), parameter :: GL_NUM_SAMPLE_COUNTS = 37760
  integer(GLenum), parameter :: GL_MIN_MAP_BUFFER_ALIGNMENT = 37052
  integer(GLenum), parameter :: GL_ANY_SAMPLES_PASSED = 35887
  integer(GLenum), parameter :: GL_QUADS_FOLLOW_PROVOKING_VERTEX_CONVENTION = 36428
  integer(GLenum), parameter :: GL_FIRST_VERTEX_CONVENTION = 36429
  integer(GLenum), parameter :: GL_LAST_VERTEX_CONVENTION = 36430
  integer(GLenum), parameter :: GL_PROVOKING_VERTEX = 36431
  integer(GLenum), parameter :: GL_SAMPLER_BINDING = 35097
  integer(GLenum), parameter :: GL_TEXTURE_BUFFER_ARB = 35882
  integer(GLenum), parameter :: GL_MAX_TEXTURE_BUFFER_SIZE_ARB = 35883
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_BUFFER_ARB = 35884
  integer(GLenum), parameter :: GL_TEXTURE_BUFFER_DATA_STORE_BINDING_ARB = 35885
  integer(GLenum), parameter :: GL_TEXTURE_BUFFER_FORMAT_ARB = 35886
  integer(GLenum), parameter :: GL_SAMPLE_POSITION = 36432
  integer(GLenum), parameter :: GL_SAMPLE_MASK = 36433
  integer(GLenum), parameter :: GL_SAMPLE_MASK_VALUE = 36434
  integer(GLenum), parameter :: GL_MAX_SAMPLE_MASK_WORDS = 36441
  integer(GLenum), parameter :: GL_TEXTURE_2D_MULTISAMPLE = 37120
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_2D_MULTISAMPLE = 37121
  integer(GLenum), parameter :: GL_TEXTURE_2D_MULTISAMPLE_ARRAY = 37122
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_2D_MULTISAMPLE_ARRAY = 37123
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_2D_MULTISAMPLE = 37124
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY = 37125
  integer(GLenum), parameter :: GL_TEXTURE_SAMPLES = 37126
  integer(GLenum), parameter :: GL_TEXTURE_FIXED_SAMPLE_LOCATIONS = 37127
  integer(GLenum), parameter :: GL_SAMPLER_2D_MULTISAMPLE = 37128
  integer(GLenum), parameter :: GL_INT_SAMPLER_2D_MULTISAMPLE = 37129
  integer(GLenum), parameter :: GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE = 37130
  integer(GLenum), parameter :: GL_SAMPLER_2D_MULTISAMPLE_ARRAY = 37131
  integer(GLenum), parameter :: GL_INT_SAMPLER_2D_MULTISAMPLE_ARRAY = 37132
  integer(GLenum), parameter :: GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY = 37133
  integer(GLenum), parameter :: GL_MAX_COLOR_TEXTURE_SAMPLES = 37134
  integer(GLenum), parameter :: GL_MAX_DEPTH_TEXTURE_SAMPLES = 37135
  integer(GLenum), parameter :: GL_MAX_INTEGER_SAMPLES = 37136
  integer(GLenum), parameter :: GL_RGB10_A2UI = 36975
  integer(GLenum), parameter :: GL_TEXTURE_IMMUTABLE_FORMAT = 37167
  integer(GLenum), parameter :: GL_TEXTURE_SWIZZLE_R = 36418
  integer(GLenum), parameter :: GL_TEXTURE_SWIZZLE_G = 36419
  integer(GLenum), parameter :: GL_TEXTURE_SWIZZLE_B = 36420
  integer(GLenum), parameter :: GL_TEXTURE_SWIZZLE_A = 36421
  integer(GLenum), parameter :: GL_TEXTURE_SWIZZLE_RGBA = 36422
  integer(GLenum), parameter :: GL_TIME_ELAPSED = 35007
  integer(GLenum), parameter :: GL_TIMESTAMP = 36392
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK = 36386
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_BUFFER_PAUSED = 36387
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_BUFFER_ACTIVE = 36388
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_BINDING = 36389
  integer(GLenum), parameter :: GL_UNIFORM_BUFFER = 35345
  integer(GLenum), parameter :: GL_UNIFORM_BUFFER_BINDING = 35368
  integer(GLenum), parameter :: GL_UNIFORM_BUFFER_START = 35369
  integer(GLenum), parameter :: GL_UNIFORM_BUFFER_SIZE = 35370
  integer(GLenum), parameter :: GL_MAX_VERTEX_UNIFORM_BLOCKS = 35371
  integer(GLenum), parameter :: GL_MAX_GEOMETRY_UNIFORM_BLOCKS = 35372
  integer(GLenum), parameter :: GL_MAX_FRAGMENT_UNIFORM_BLOCKS = 35373
  integer(GLenum), parameter :: GL_MAX_COMBINED_UNIFORM_BLOCKS = 35374
  integer(GLenum), parameter :: GL_MAX_UNIFORM_BUFFER_BINDINGS = 35375
  integer(GLenum), parameter :: GL_MAX_UNIFORM_BLOCK_SIZE = 35376
  integer(GLenum), parameter :: GL_MAX_COMBINED_VERTEX_UNIFORM_COMPONENTS = 35377
  integer(GLenum), parameter :: GL_MAX_COMBINED_GEOMETRY_UNIFORM_COMPONENTS = 35378
  integer(GLenum), parameter :: GL_MAX_COMBINED_FRAGMENT_UNIFORM_COMPONENTS = 35379
  integer(GLenum), parameter :: GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT = 35380
  integer(GLenum), parameter :: GL_ACTIVE_UNIFORM_BLOCK_MAX_NAME_LENGTH = 35381
  integer(GLenum), parameter :: GL_ACTIVE_UNIFORM_BLOCKS = 35382
  integer(GLenum), parameter :: GL_UNIFORM_TYPE = 35383
  integer(GLenum), parameter :: GL_UNIFORM_SIZE = 35384
  integer(GLenum), parameter :: GL_UNIFORM_NAME_LENGTH = 35385
  integer(GLenum), parameter :: GL_UNIFORM_BLOCK_INDEX = 35386
  integer(GLenum), parameter :: GL_UNIFORM_OFFSET = 35387
  integer(GLenum), parameter :: GL_UNIFORM_ARRAY_STRIDE = 35388
  integer(GLenum), parameter :: GL_UNIFORM_MATRIX_STRIDE = 35389
  integer(GLenum), parameter :: GL_UNIFORM_IS_ROW_MAJOR = 35390
  integer(GLenum), parameter :: GL_UNIFORM_BLOCK_BINDING = 35391
  integer(GLenum), parameter :: GL_UNIFORM_BLOCK_DATA_SIZE = 35392
  integer(GLenum), parameter :: GL_UNIFORM_BLOCK_NAME_LENGTH = 35393
  integer(GLenum), parameter :: GL_UNIFORM_BLOCK_ACTIVE_UNIFORMS = 35394
  integer(GLenum), parameter :: GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES = 35395
  integer(GLenum), parameter :: GL_UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER = 35396
  integer(GLenum), parameter :: GL_UNIFORM_BLOCK_REFERENCED_BY_GEOMETRY_SHADER = 35397
  integer(GLenum), parameter :: GL_UNIFORM_BLOCK_REFERENCED_BY_FRAGMENT_SHADER = 35398
  integer(GLenum), parameter :: GL_INVALID_INDEX = -1
  integer(GLenum), parameter :: GL_INT_2_10_10_10_REV = 36255
  integer(GLenum), parameter :: GL_R11F_G11F_B10F_EXT = 35898
  integer(GLenum), parameter :: GL_UNSIGNED_INT_10F_11F_11F_REV_EXT = 35899
  integer(GLenum), parameter :: GL_RGBA_SIGNED_COMPONENTS_EXT = 35900
  integer(GLenum), parameter :: GL_QUADS_FOLLOW_PROVOKING_VERTEX_CONVENTION_EXT = 36428
  integer(GLenum), parameter :: GL_FIRST_VERTEX_CONVENTION_EXT = 36429
  integer(GLenum), parameter :: GL_LAST_VERTEX_CONVENTION_EXT = 36430
  integer(GLenum), parameter :: GL_PROVOKING_VERTEX_EXT = 36431
  integer(GLenum), parameter :: GL_TEXTURE_1D_ARRAY_EXT = 35864
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_1D_ARRAY_EXT = 35865
  integer(GLenum), parameter :: GL_TEXTURE_2D_ARRAY_EXT = 35866
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_2D_ARRAY_EXT = 35867
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_1D_ARRAY_EXT = 35868
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_2D_ARRAY_EXT = 35869
  integer(GLenum), parameter :: GL_MAX_ARRAY_TEXTURE_LAYERS_EXT = 35071
  integer(GLenum), parameter :: GL_COMPARE_REF_DEPTH_TO_TEXTURE_EXT = 34894
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER_EXT = 36052
  integer(GLenum), parameter :: GL_COMPRESSED_RED_RGTC1_EXT = 36283
  integer(GLenum), parameter :: GL_COMPRESSED_SIGNED_RED_RGTC1_EXT = 36284
  integer(GLenum), parameter :: GL_COMPRESSED_RED_GREEN_RGTC2_EXT = 36285
  integer(GLenum), parameter :: GL_COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT = 36286
  integer(GLenum), parameter :: GL_RGBA32UI_EXT = 36208
  integer(GLenum), parameter :: GL_RGB32UI_EXT = 36209
  integer(GLenum), parameter :: GL_ALPHA32UI_EXT = 36210
  integer(GLenum), parameter :: GL_INTENSITY32UI_EXT = 36211
  integer(GLenum), parameter :: GL_LUMINANCE32UI_EXT = 36212
  integer(GLenum), parameter :: GL_LUMINANCE_ALPHA32UI_EXT = 36213
  integer(GLenum), parameter :: GL_RGBA16UI_EXT = 36214
  integer(GLenum), parameter :: GL_RGB16UI_EXT = 36215
  integer(GLenum), parameter :: GL_ALPHA16UI_EXT = 36216
  integer(GLenum), parameter :: GL_INTENSITY16UI_EXT = 36217
  integer(GLenum), parameter :: GL_LUMINANCE16UI_EXT = 36218
  integer(GLenum), parameter :: GL_LUMINANCE_ALPHA16UI_EXT = 36219
  integer(GLenum), parameter :: GL_RGBA8UI_EXT = 36220
  integer(GLenum), parameter :: GL_RGB8UI_EXT = 36221
  integer(GLenum), parameter :: GL_ALPHA8UI_EXT = 36222
  integer(GLenum), parameter :: GL_INTENSITY8UI_EXT = 36223
  integer(GLenum), parameter :: GL_LUMINANCE8UI_EXT = 36224
  integer(GLenum), parameter :: GL_LUMINANCE_ALPHA8UI_EXT = 36225
  integer(GLenum), parameter :: GL_RGBA32I_EXT = 36226
  integer(GLenum), parameter :: GL_RGB32I_EXT = 36227
  integer(GLenum), parameter :: GL_ALPHA32I_EXT = 36228
  integer(GLenum), parameter :: GL_INTENSITY32I_EXT = 36229
  integer(GLenum), parameter :: GL_LUMINANCE32I_EXT = 36230
  integer(GLenum), parameter :: GL_LUMINANCE_ALPHA32I_EXT = 36231
  integer(GLenum), parameter :: GL_RGBA16I_EXT = 36232
  integer(GLenum), parameter :: GL_RGB16I_EXT = 36233
  integer(GLenum), parameter :: GL_ALPHA16I_EXT = 36234
  integer(GLenum), parameter :: GL_INTENSITY16I_EXT = 36235
  integer(GLenum), parameter :: GL_LUMINANCE16I_EXT = 36236
  integer(GLenum), parameter :: GL_LUMINANCE_ALPHA16I_EXT = 36237
  integer(GLenum), parameter :: GL_RGBA8I_EXT = 36238
  integer(GLenum), parameter :: GL_RGB8I_EXT = 36239
  integer(GLenum), parameter :: GL_ALPHA8I_EXT = 36240
  integer(GLenum), parameter :: GL_INTENSITY8I_EXT = 36241
  integer(GLenum), parameter :: GL_LUMINANCE8I_EXT = 36242
  integer(GLenum), parameter :: GL_LUMINANCE_ALPHA8I_EXT = 36243
  integer(GLenum), parameter :: GL_RED_INTEGER_EXT = 36244
  integer(GLenum), parameter :: GL_GREEN_INTEGER_EXT = 36245
  integer(GLenum), parameter :: GL_BLUE_INTEGER_EXT = 36246
  integer(GLenum), parameter :: GL_ALPHA_INTEGER_EXT = 36247
  integer(GLenum), parameter :: GL_RGB_INTEGER_EXT = 36248
  integer(GLenum), parameter :: GL_RGBA_INTEGER_EXT = 36249
  integer(GLenum), parameter :: GL_BGR_INTEGER_EXT = 36250
  integer(GLenum), parameter :: GL_BGRA_INTEGER_EXT = 36251
  integer(GLenum), parameter :: GL_LUMINANCE_INTEGER_EXT = 36252
  integer(GLenum), parameter :: GL_LUMINANCE_ALPHA_INTEGER_EXT = 36253
  integer(GLenum), parameter :: GL_RGBA_INTEGER_MODE_EXT = 36254
  integer(GLenum), parameter :: GL_TEXTURE_SRGB_DECODE_EXT = 35400
  integer(GLenum), parameter :: GL_DECODE_EXT = 35401
  integer(GLenum), parameter :: GL_SKIP_DECODE_EXT = 35402
  integer(GLenum), parameter :: GL_RGB9_E5_EXT = 35901
  integer(GLenum), parameter :: GL_UNSIGNED_INT_5_9_9_9_REV_EXT = 35902
  integer(GLenum), parameter :: GL_TEXTURE_SHARED_SIZE_EXT = 35903
  integer(GLenum), parameter :: GL_ALPHA_SNORM = 36880
  integer(GLenum), parameter :: GL_LUMINANCE_SNORM = 36881
  integer(GLenum), parameter :: GL_LUMINANCE_ALPHA_SNORM = 36882
  integer(GLenum), parameter :: GL_INTENSITY_SNORM = 36883
  integer(GLenum), parameter :: GL_ALPHA8_SNORM = 36884
  integer(GLenum), parameter :: GL_LUMINANCE8_SNORM = 36885
  integer(GLenum), parameter :: GL_LUMINANCE8_ALPHA8_SNORM = 36886
  integer(GLenum), parameter :: GL_INTENSITY8_SNORM = 36887
  integer(GLenum), parameter :: GL_ALPHA16_SNORM = 36888
  integer(GLenum), parameter :: GL_LUMINANCE16_SNORM = 36889
  integer(GLenum), parameter :: GL_LUMINANCE16_ALPHA16_SNORM = 36890
  integer(GLenum), parameter :: GL_INTENSITY16_SNORM = 36891
  integer(GLenum), parameter :: GL_RED_SNORM = 36752
  integer(GLenum), parameter :: GL_RG_SNORM = 36753
  integer(GLenum), parameter :: GL_RGB_SNORM = 36754
  integer(GLenum), parameter :: GL_RGBA_SNORM = 36755
  integer(GLenum), parameter :: GL_R8_SNORM = 36756
  integer(GLenum), parameter :: GL_RG8_SNORM = 36757
  integer(GLenum), parameter :: GL_RGB8_SNORM = 36758
  integer(GLenum), parameter :: GL_RGBA8_SNORM = 36759
  integer(GLenum), parameter :: GL_R16_SNORM = 36760
  integer(GLenum), parameter :: GL_RG16_SNORM = 36761
  integer(GLenum), parameter :: GL_RGB16_SNORM = 36762
  integer(GLenum), parameter :: GL_RGBA16_SNORM = 36763
  integer(GLenum), parameter :: GL_SIGNED_NORMALIZED = 36764
  integer(GLenum), parameter :: GL_TEXTURE_SWIZZLE_R_EXT = 36418
  integer(GLenum), parameter :: GL_TEXTURE_SWIZZLE_G_EXT = 36419
  integer(GLenum), parameter :: GL_TEXTURE_SWIZZLE_B_EXT = 36420
  integer(GLenum), parameter :: GL_TEXTURE_SWIZZLE_A_EXT = 36421
  integer(GLenum), parameter :: GL_TEXTURE_SWIZZLE_RGBA_EXT = 36422
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_BUFFER_EXT = 35982
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_BUFFER_START_EXT = 35972
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_BUFFER_SIZE_EXT = 35973
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_BUFFER_BINDING_EXT = 35983
  integer(GLenum), parameter :: GL_INTERLEAVED_ATTRIBS_EXT = 35980
  integer(GLenum), parameter :: GL_SEPARATE_ATTRIBS_EXT = 35981
  integer(GLenum), parameter :: GL_PRIMITIVES_GENERATED_EXT = 35975
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN_EXT = 35976
  integer(GLenum), parameter :: GL_RASTERIZER_DISCARD_EXT = 35977
  integer(GLenum), parameter :: GL_MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS_EXT = 35978
  integer(GLenum), parameter :: GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS_EXT = 35979
  integer(GLenum), parameter :: GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_COMPONENTS_EXT = 35968
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_VARYINGS_EXT = 35971
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_BUFFER_MODE_EXT = 35967
  integer(GLenum), parameter :: GL_TRANSFORM_FEEDBACK_VARYING_MAX_LENGTH_EXT = 35958
  integer(GLenum), parameter :: GL_QUERY_WAIT_NV = 36371
  integer(GLenum), parameter :: GL_QUERY_NO_WAIT_NV = 36372
  integer(GLenum), parameter :: GL_QUERY_BY_REGION_WAIT_NV = 36373
  integer(GLenum), parameter :: GL_QUERY_BY_REGION_NO_WAIT_NV = 36374
  integer(GLenum), parameter :: GL_PRIMITIVE_RESTART_NV = 34136
  integer(GLenum), parameter :: GL_PRIMITIVE_RESTART_INDEX_NV = 34137
  integer(GLenum), parameter :: GL_SAMPLER_2D_RECT = 35683
  integer(GLenum), parameter :: GL_SAMPLER_2D_RECT_SHADOW = 35684
  integer(GLenum), parameter :: GL_SAMPLER_BUFFER = 36290
  integer(GLenum), parameter :: GL_INT_SAMPLER_2D_RECT = 36301
  integer(GLenum), parameter :: GL_INT_SAMPLER_BUFFER = 36304
  integer(GLenum), parameter :: GL_UNSIGNED_INT_SAMPLER_2D_RECT = 36309
  integer(GLenum), parameter :: GL_UNSIGNED_INT_SAMPLER_BUFFER = 36312
  integer(GLenum), parameter :: GL_TEXTURE_BUFFER = 35882
  integer(GLenum), parameter :: GL_MAX_TEXTURE_BUFFER_SIZE = 35883
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_BUFFER = 35884
  integer(GLenum), parameter :: GL_TEXTURE_BUFFER_DATA_STORE_BINDING = 35885
  integer(GLenum), parameter :: GL_TEXTURE_RECTANGLE = 34037
  integer(GLenum), parameter :: GL_TEXTURE_BINDING_RECTANGLE = 34038
  integer(GLenum), parameter :: GL_PROXY_TEXTURE_RECTANGLE = 34039
  integer(GLenum), parameter :: GL_MAX_RECTANGLE_TEXTURE_SIZE = 34040
  integer(GLenum), parameter :: GL_PRIMITIVE_RESTART = 36765
  integer(GLenum), parameter :: GL_PRIMITIVE_RESTART_INDEX = 36766
  integer(GLenum), parameter :: GL_CONTEXT_CORE_PROFILE_BIT = 1
  integer(GLenum), parameter :: GL_CONTEXT_COMPATIBILITY_PROFILE_BIT = 2
  integer(GLenum), parameter :: GL_LINES_ADJACENCY = 10
  integer(GLenum), parameter :: GL_LINE_STRIP_ADJACENCY = 11
  integer(GLenum), parameter :: GL_TRIANGLES_ADJACENCY = 12
  integer(GLenum), parameter :: GL_TRIANGLE_STRIP_ADJACENCY = 13
  integer(GLenum), parameter :: GL_PROGRAM_POINT_SIZE = 34370
  integer(GLenum), parameter :: GL_MAX_GEOMETRY_TEXTURE_IMAGE_UNITS = 35881
  integer(GLenum), parameter :: GL_FRAMEBUFFER_ATTACHMENT_LAYERED = 36263
  integer(GLenum), parameter :: GL_FRAMEBUFFER_INCOMPLETE_LAYER_TARGETS = 36264
  integer(GLenum), parameter :: GL_GEOMETRY_SHADER = 36313
  integer(GLenum), parameter :: GL_GEOMETRY_VERTICES_OUT = 35094
  integer(GLenum), parameter :: GL_GEOMETRY_INPUT_TYPE = 35095
  integer(GLenum), parameter :: GL_GEOMETRY_OUTPUT_TYPE = 35096
  integer(GLenum), parameter :: GL_MAX_GEOMETRY_UNIFORM_COMPONENTS = 36319
  integer(GLenum), parameter :: GL_MAX_GEOMETRY_OUTPUT_VERTICES = 36320
  integer(GLenum), parameter :: GL_MAX_GEOMETRY_TOTAL_OUTPUT_COMPONENTS = 36321
  integer(GLenum), parameter :: GL_MAX_VERTEX_OUTPUT_COMPONENTS = 37154
  integer(GLenum), parameter :: GL_MAX_GEOMETRY_INPUT_COMPONENTS = 37155
  integer(GLenum), parameter :: GL_MAX_GEOMETRY_OUTPUT_COMPONENTS = 37156
  integer(GLenum), parameter :: GL_MAX_FRAGMENT_INPUT_COMPONENTS = 37157
  integer(GLenum), parameter :: GL_CONTEXT_PROFILE_MASK = 37158
  integer(GLenum), parameter :: GL_VERTEX_ATTRIB_ARRAY_DIVISOR = 35070
  integer(GLenum), parameter :: GL_COMPRESSED_RGB8_ETC2 = 37492
  integer(GLenum), parameter :: GL_COMPRESSED_SRGB8_ETC2 = 37493
  integer(GLenum), parameter :: GL_COMPRESSED_RGB8_PUNCHTHROUGH_ALPHA1_ETC2 = 37494
  integer(GLenum), parameter :: GL_COMPRESSED_SRGB8_PUNCHTHROUGH_ALPHA1_ETC2 = 37495
  integer(GLenum), parameter :: GL_COMPRESSED_RGBA8_ETC2_EAC = 37496
  integer(GLenum), parameter :: GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC = 37497
  integer(GLenum), parameter :: GL_COMPRESSED_R11_EAC = 37488
  integer(GLenum), parameter :: GL_COMPRESSED_SIGNED_R11_EAC = 37489
  integer(GLenum), parameter :: GL_COMPRESSED_RG11_EAC = 37490
  integer(GLenum), parameter :: GL_COMPRESSED_SIGNED_RG11_EAC = 37491
  integer(GLenum), parameter :: GL_PRIMITIVE_RESTART_FIXED_INDEX = 36201
  integer(GLenum), parameter :: GL_ANY_SAMPLES_PASSED_CONSERVATIVE = 36202
  integer(GLenum), parameter :: GL_MAX_ELEMENT_INDEX = 36203
  integer(GLenum), parameter :: GL_CLIP_PLANE6 = 12294
  integer(GLenum), parameter :: GL_CLIP_PLANE7 = 12295

  integer(GLuint64), parameter :: GL_TIMEOUT_IGNORED = -1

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
    subroutine glAttachObjectARB(containerObj, obj) &
        bind(c, name='glAttachObjectARB')
      import
      integer(GLhandle), value :: containerObj
      integer(GLhandle), value :: obj
    end subroutine
  end interface
  interface
    subroutine glAttachShader(program, shader) &
        bind(c, name='glAttachShader')
      import
      integer(GLuint), value :: program
      integer(GLuint), value :: shader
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
    subroutine glBeginConditionalRender(id, mode) &
        bind(c, name='glBeginConditionalRender')
      import
      integer(GLuint), value :: id
      integer(GLenum), value :: mode
    end subroutine
  end interface
  interface
    subroutine glBeginConditionalRenderNV(id, mode) &
        bind(c, name='glBeginConditionalRenderNV')
      import
      integer(GLuint), value :: id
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
    subroutine glBeginTransformFeedback(primitiveMode) &
        bind(c, name='glBeginTransformFeedback')
      import
      integer(GLenum), value :: primitiveMode
    end subroutine
  end interface
  interface
    subroutine glBeginTransformFeedbackEXT(primitiveMode) &
        bind(c, name='glBeginTransformFeedbackEXT')
      import
      integer(GLenum), value :: primitiveMode
    end subroutine
  end interface
  interface
    subroutine glBindAttribLocation(program, index, name) &
        bind(c, name='glBindAttribLocation')
      import
      integer(GLuint), value :: program
      integer(GLuint), value :: index
      character(kind=GLchar), intent(in) :: name(*)
    end subroutine
  end interface
  interface
    subroutine glBindAttribLocationARB(programObj, index, name) &
        bind(c, name='glBindAttribLocationARB')
      import
      integer(GLhandle), value :: programObj
      integer(GLuint), value :: index
      character(kind=GLchar), intent(in) :: name(*)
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
    subroutine glBindBufferBase(target, index, buffer) &
        bind(c, name='glBindBufferBase')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      integer(GLuint), value :: buffer
    end subroutine
  end interface
  interface
    subroutine glBindBufferBaseEXT(target, index, buffer) &
        bind(c, name='glBindBufferBaseEXT')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      integer(GLuint), value :: buffer
    end subroutine
  end interface
  interface
    subroutine glBindBufferOffsetEXT(target, index, buffer, offset) &
        bind(c, name='glBindBufferOffsetEXT')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      integer(GLuint), value :: buffer
      integer(GLintptr), value :: offset
    end subroutine
  end interface
  interface
    subroutine glBindBufferRange(target, index, buffer, offset, size) &
        bind(c, name='glBindBufferRange')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      integer(GLuint), value :: buffer
      integer(GLintptr), value :: offset
      integer(GLsizeiptr), value :: size
    end subroutine
  end interface
  interface
    subroutine glBindBufferRangeEXT(target, index, buffer, offset, size) &
        bind(c, name='glBindBufferRangeEXT')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      integer(GLuint), value :: buffer
      integer(GLintptr), value :: offset
      integer(GLsizeiptr), value :: size
    end subroutine
  end interface
  interface
    subroutine glBindFragDataLocation(program, color, name) &
        bind(c, name='glBindFragDataLocation')
      import
      integer(GLuint), value :: program
      integer(GLuint), value :: color
      character(kind=GLchar), intent(in) :: name(*)
    end subroutine
  end interface
  interface
    subroutine glBindFragDataLocationIndexed(program, colorNumber, index, name) &
        bind(c, name='glBindFragDataLocationIndexed')
      import
      integer(GLuint), value :: program
      integer(GLuint), value :: colorNumber
      integer(GLuint), value :: index
      character(kind=GLchar), intent(in) :: name(*)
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
    subroutine glBindProgramARB(target, program) &
        bind(c, name='glBindProgramARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: program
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
    subroutine glBindSampler(unit, sampler) &
        bind(c, name='glBindSampler')
      import
      integer(GLuint), value :: unit
      integer(GLuint), value :: sampler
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
    subroutine glBindTransformFeedback(target, id) &
        bind(c, name='glBindTransformFeedback')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: id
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
    subroutine glBlendEquationSeparate(modeRGB, modeAlpha) &
        bind(c, name='glBlendEquationSeparate')
      import
      integer(GLenum), value :: modeRGB
      integer(GLenum), value :: modeAlpha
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
    subroutine glClampColor(target, clamp) &
        bind(c, name='glClampColor')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: clamp
    end subroutine
  end interface
  interface
    subroutine glClampColorARB(target, clamp) &
        bind(c, name='glClampColorARB')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: clamp
    end subroutine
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
    subroutine glClearBufferfi(buffer, drawbuffer, depth, stencil) &
        bind(c, name='glClearBufferfi')
      import
      integer(GLenum), value :: buffer
      integer(GLint), value :: drawbuffer
      real(GLfloat), value :: depth
      integer(GLint), value :: stencil
    end subroutine
  end interface
  interface
    subroutine glClearBufferfv(buffer, drawbuffer, value) &
        bind(c, name='glClearBufferfv')
      import
      integer(GLenum), value :: buffer
      integer(GLint), value :: drawbuffer
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glClearBufferiv(buffer, drawbuffer, value) &
        bind(c, name='glClearBufferiv')
      import
      integer(GLenum), value :: buffer
      integer(GLint), value :: drawbuffer
      integer(GLint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glClearBufferuiv(buffer, drawbuffer, value) &
        bind(c, name='glClearBufferuiv')
      import
      integer(GLenum), value :: buffer
      integer(GLint), value :: drawbuffer
      integer(GLuint), intent(in) :: value(*)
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
    subroutine glClearColorIiEXT(red, green, blue, alpha) &
        bind(c, name='glClearColorIiEXT')
      import
      integer(GLint), value :: red
      integer(GLint), value :: green
      integer(GLint), value :: blue
      integer(GLint), value :: alpha
    end subroutine
  end interface
  interface
    subroutine glClearColorIuiEXT(red, green, blue, alpha) &
        bind(c, name='glClearColorIuiEXT')
      import
      integer(GLuint), value :: red
      integer(GLuint), value :: green
      integer(GLuint), value :: blue
      integer(GLuint), value :: alpha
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
    subroutine glClearDepthf(d) &
        bind(c, name='glClearDepthf')
      import
      real(GLfloat), value :: d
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
    function glClientWaitSync(sync, flags, timeout) &
        bind(c, name='glClientWaitSync')
      import
      type(c_ptr), value :: sync
      integer(GLbitfield), value :: flags
      integer(GLuint64), value :: timeout
      integer(GLenum) :: glClientWaitSync
    end function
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
  interface glColorMaskIndexedEXT
    subroutine glColorMaskIndexedEXT_GLboolean(index, r, g, b, a) &
        bind(c, name='glColorMaskIndexedEXT')
      import
      integer(GLuint), value :: index
      integer(GLboolean), value :: r
      integer(GLboolean), value :: g
      integer(GLboolean), value :: b
      integer(GLboolean), value :: a
    end subroutine
    subroutine glColorMaskIndexedEXT_GLenum(index, r, g, b, a) &
        bind(c, name='glColorMaskIndexedEXT')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: r
      integer(GLenum), value :: g
      integer(GLenum), value :: b
      integer(GLenum), value :: a
    end subroutine
  end interface
  interface glColorMaski
    subroutine glColorMaski_GLboolean(index, r, g, b, a) &
        bind(c, name='glColorMaski')
      import
      integer(GLuint), value :: index
      integer(GLboolean), value :: r
      integer(GLboolean), value :: g
      integer(GLboolean), value :: b
      integer(GLboolean), value :: a
    end subroutine
    subroutine glColorMaski_GLenum(index, r, g, b, a) &
        bind(c, name='glColorMaski')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: r
      integer(GLenum), value :: g
      integer(GLenum), value :: b
      integer(GLenum), value :: a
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
    subroutine glColorP3ui(type, color) &
        bind(c, name='glColorP3ui')
      import
      integer(GLenum), value :: type
      integer(GLuint), value :: color
    end subroutine
  end interface
  interface
    subroutine glColorP3uiv(type, color) &
        bind(c, name='glColorP3uiv')
      import
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: color(*)
    end subroutine
  end interface
  interface
    subroutine glColorP4ui(type, color) &
        bind(c, name='glColorP4ui')
      import
      integer(GLenum), value :: type
      integer(GLuint), value :: color
    end subroutine
  end interface
  interface
    subroutine glColorP4uiv(type, color) &
        bind(c, name='glColorP4uiv')
      import
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: color(*)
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
    subroutine glCompileShader(shader) &
        bind(c, name='glCompileShader')
      import
      integer(GLuint), value :: shader
    end subroutine
  end interface
  interface
    subroutine glCompileShaderARB(shaderObj) &
        bind(c, name='glCompileShaderARB')
      import
      integer(GLhandle), value :: shaderObj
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
    subroutine glCopyBufferSubData(readTarget, writeTarget, readOffset, writeOffset, size) &
        bind(c, name='glCopyBufferSubData')
      import
      integer(GLenum), value :: readTarget
      integer(GLenum), value :: writeTarget
      integer(GLintptr), value :: readOffset
      integer(GLintptr), value :: writeOffset
      integer(GLsizeiptr), value :: size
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
    function glCreateProgram() &
        bind(c, name='glCreateProgram')
      import
      integer(GLuint) :: glCreateProgram
    end function
  end interface
  interface
    function glCreateProgramObjectARB() &
        bind(c, name='glCreateProgramObjectARB')
      import
      integer(GLhandle) :: glCreateProgramObjectARB
    end function
  end interface
  interface
    function glCreateShader(type) &
        bind(c, name='glCreateShader')
      import
      integer(GLenum), value :: type
      integer(GLuint) :: glCreateShader
    end function
  end interface
  interface
    function glCreateShaderObjectARB(shaderType) &
        bind(c, name='glCreateShaderObjectARB')
      import
      integer(GLenum), value :: shaderType
      integer(GLhandle) :: glCreateShaderObjectARB
    end function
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
  interface
    subroutine glDebugMessageCallbackARB(callback, userParam) &
        bind(c, name='glDebugMessageCallbackARB')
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
  interface glDebugMessageControlARB
    subroutine glDebugMessageControlARB_GLboolean(source, type, severity, count, ids, enabled) &
        bind(c, name='glDebugMessageControlARB')
      import
      integer(GLenum), value :: source
      integer(GLenum), value :: type
      integer(GLenum), value :: severity
      integer(GLsizei), value :: count
      integer(GLuint), intent(in) :: ids(*)
      integer(GLboolean), value :: enabled
    end subroutine
    subroutine glDebugMessageControlARB_GLenum(source, type, severity, count, ids, enabled) &
        bind(c, name='glDebugMessageControlARB')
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
    subroutine glDebugMessageInsertARB(source, type, id, severity, length, buf) &
        bind(c, name='glDebugMessageInsertARB')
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
    subroutine glDeleteObjectARB(obj) &
        bind(c, name='glDeleteObjectARB')
      import
      integer(GLhandle), value :: obj
    end subroutine
  end interface
  interface
    subroutine glDeleteProgram(program) &
        bind(c, name='glDeleteProgram')
      import
      integer(GLuint), value :: program
    end subroutine
  end interface
  interface
    subroutine glDeleteProgramsARB(n, programs) &
        bind(c, name='glDeleteProgramsARB')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: programs(*)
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
    subroutine glDeleteSamplers(count, samplers) &
        bind(c, name='glDeleteSamplers')
      import
      integer(GLsizei), value :: count
      integer(GLuint), intent(in) :: samplers(*)
    end subroutine
  end interface
  interface
    subroutine glDeleteShader(shader) &
        bind(c, name='glDeleteShader')
      import
      integer(GLuint), value :: shader
    end subroutine
  end interface
  interface
    subroutine glDeleteSync(sync) &
        bind(c, name='glDeleteSync')
      import
      type(c_ptr), value :: sync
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
    subroutine glDeleteTransformFeedbacks(n, ids) &
        bind(c, name='glDeleteTransformFeedbacks')
      import
      integer(GLsizei), value :: n
      integer(GLuint), intent(in) :: ids(*)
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
    subroutine glDepthRangef(n, f) &
        bind(c, name='glDepthRangef')
      import
      real(GLfloat), value :: n
      real(GLfloat), value :: f
    end subroutine
  end interface
  interface
    subroutine glDetachObjectARB(containerObj, attachedObj) &
        bind(c, name='glDetachObjectARB')
      import
      integer(GLhandle), value :: containerObj
      integer(GLhandle), value :: attachedObj
    end subroutine
  end interface
  interface
    subroutine glDetachShader(program, shader) &
        bind(c, name='glDetachShader')
      import
      integer(GLuint), value :: program
      integer(GLuint), value :: shader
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
    subroutine glDisableIndexedEXT(target, index) &
        bind(c, name='glDisableIndexedEXT')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
    end subroutine
  end interface
  interface
    subroutine glDisableVertexAttribArray(index) &
        bind(c, name='glDisableVertexAttribArray')
      import
      integer(GLuint), value :: index
    end subroutine
  end interface
  interface
    subroutine glDisableVertexAttribArrayARB(index) &
        bind(c, name='glDisableVertexAttribArrayARB')
      import
      integer(GLuint), value :: index
    end subroutine
  end interface
  interface
    subroutine glDisablei(target, index) &
        bind(c, name='glDisablei')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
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
    subroutine glDrawArraysInstanced(mode, first, count, instancecount) &
        bind(c, name='glDrawArraysInstanced')
      import
      integer(GLenum), value :: mode
      integer(GLint), value :: first
      integer(GLsizei), value :: count
      integer(GLsizei), value :: instancecount
    end subroutine
  end interface
  interface
    subroutine glDrawArraysInstancedARB(mode, first, count, primcount) &
        bind(c, name='glDrawArraysInstancedARB')
      import
      integer(GLenum), value :: mode
      integer(GLint), value :: first
      integer(GLsizei), value :: count
      integer(GLsizei), value :: primcount
    end subroutine
  end interface
  interface
    subroutine glDrawArraysInstancedEXT(mode, start, count, primcount) &
        bind(c, name='glDrawArraysInstancedEXT')
      import
      integer(GLenum), value :: mode
      integer(GLint), value :: start
      integer(GLsizei), value :: count
      integer(GLsizei), value :: primcount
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
    subroutine glDrawBuffers(n, bufs) &
        bind(c, name='glDrawBuffers')
      import
      integer(GLsizei), value :: n
      integer(GLenum), intent(in) :: bufs(*)
    end subroutine
  end interface
  interface
    subroutine glDrawBuffersARB(n, bufs) &
        bind(c, name='glDrawBuffersARB')
      import
      integer(GLsizei), value :: n
      integer(GLenum), intent(in) :: bufs(*)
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
    subroutine glDrawElementsBaseVertex(mode, count, type, indices, basevertex) &
        bind(c, name='glDrawElementsBaseVertex')
      import
      integer(GLenum), value :: mode
      integer(GLsizei), value :: count
      integer(GLenum), value :: type
      type(c_ptr), value :: indices
      integer(GLint), value :: basevertex
    end subroutine
  end interface
  interface
    subroutine glDrawElementsInstanced(mode, count, type, indices, instancecount) &
        bind(c, name='glDrawElementsInstanced')
      import
      integer(GLenum), value :: mode
      integer(GLsizei), value :: count
      integer(GLenum), value :: type
      type(c_ptr), value :: indices
      integer(GLsizei), value :: instancecount
    end subroutine
  end interface
  interface
    subroutine glDrawElementsInstancedARB(mode, count, type, indices, primcount) &
        bind(c, name='glDrawElementsInstancedARB')
      import
      integer(GLenum), value :: mode
      integer(GLsizei), value :: count
      integer(GLenum), value :: type
      type(c_ptr), value :: indices
      integer(GLsizei), value :: primcount
    end subroutine
  end interface
  interface
    subroutine glDrawElementsInstancedBaseVertex(mode, count, type, indices, instancecount, basevertex) &
        bind(c, name='glDrawElementsInstancedBaseVertex')
      import
      integer(GLenum), value :: mode
      integer(GLsizei), value :: count
      integer(GLenum), value :: type
      type(c_ptr), value :: indices
      integer(GLsizei), value :: instancecount
      integer(GLint), value :: basevertex
    end subroutine
  end interface
  interface
    subroutine glDrawElementsInstancedEXT(mode, count, type, indices, primcount) &
        bind(c, name='glDrawElementsInstancedEXT')
      import
      integer(GLenum), value :: mode
      integer(GLsizei), value :: count
      integer(GLenum), value :: type
      type(c_ptr), value :: indices
      integer(GLsizei), value :: primcount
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
    subroutine glDrawRangeElementsBaseVertex(mode, start, end, count, type, indices, basevertex) &
        bind(c, name='glDrawRangeElementsBaseVertex')
      import
      integer(GLenum), value :: mode
      integer(GLuint), value :: start
      integer(GLuint), value :: end
      integer(GLsizei), value :: count
      integer(GLenum), value :: type
      type(c_ptr), value :: indices
      integer(GLint), value :: basevertex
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
  interface
    subroutine glDrawTransformFeedback(mode, id) &
        bind(c, name='glDrawTransformFeedback')
      import
      integer(GLenum), value :: mode
      integer(GLuint), value :: id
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
    subroutine glEnableIndexedEXT(target, index) &
        bind(c, name='glEnableIndexedEXT')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
    end subroutine
  end interface
  interface
    subroutine glEnableVertexAttribArray(index) &
        bind(c, name='glEnableVertexAttribArray')
      import
      integer(GLuint), value :: index
    end subroutine
  end interface
  interface
    subroutine glEnableVertexAttribArrayARB(index) &
        bind(c, name='glEnableVertexAttribArrayARB')
      import
      integer(GLuint), value :: index
    end subroutine
  end interface
  interface
    subroutine glEnablei(target, index) &
        bind(c, name='glEnablei')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
    end subroutine
  end interface
  interface
    subroutine glEnd() &
        bind(c, name='glEnd')
      import
    end subroutine
  end interface
  interface
    subroutine glEndConditionalRender() &
        bind(c, name='glEndConditionalRender')
      import
    end subroutine
  end interface
  interface
    subroutine glEndConditionalRenderNV() &
        bind(c, name='glEndConditionalRenderNV')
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
    subroutine glEndTransformFeedback() &
        bind(c, name='glEndTransformFeedback')
      import
    end subroutine
  end interface
  interface
    subroutine glEndTransformFeedbackEXT() &
        bind(c, name='glEndTransformFeedbackEXT')
      import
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
    function glFenceSync(condition, flags) &
        bind(c, name='glFenceSync')
      import
      integer(GLenum), value :: condition
      integer(GLbitfield), value :: flags
      type(c_ptr) :: glFenceSync
    end function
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
    subroutine glFramebufferTexture(target, attachment, texture, level) &
        bind(c, name='glFramebufferTexture')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: attachment
      integer(GLuint), value :: texture
      integer(GLint), value :: level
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
    subroutine glFramebufferTextureLayerEXT(target, attachment, texture, level, layer) &
        bind(c, name='glFramebufferTextureLayerEXT')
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
    subroutine glGenProgramsARB(n, programs) &
        bind(c, name='glGenProgramsARB')
      import
      integer(GLsizei), value :: n
      integer(GLuint) :: programs(*)
    end subroutine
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
    subroutine glGenSamplers(count, samplers) &
        bind(c, name='glGenSamplers')
      import
      integer(GLsizei), value :: count
      integer(GLuint) :: samplers(*)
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
    subroutine glGenTransformFeedbacks(n, ids) &
        bind(c, name='glGenTransformFeedbacks')
      import
      integer(GLsizei), value :: n
      integer(GLuint) :: ids(*)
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
    subroutine glGetActiveAttrib(program, index, bufSize, length, size, type, name) &
        bind(c, name='glGetActiveAttrib')
      import
      integer(GLuint), value :: program
      integer(GLuint), value :: index
      integer(GLsizei), value :: bufSize
      integer(GLsizei) :: length(*)
      integer(GLint) :: size(*)
      integer(GLenum) :: type(*)
      character(kind=GLchar) :: name(*)
    end subroutine
  end interface
  interface
    subroutine glGetActiveAttribARB(programObj, index, maxLength, length, size, type, name) &
        bind(c, name='glGetActiveAttribARB')
      import
      integer(GLhandle), value :: programObj
      integer(GLuint), value :: index
      integer(GLsizei), value :: maxLength
      integer(GLsizei) :: length(*)
      integer(GLint) :: size(*)
      integer(GLenum) :: type(*)
      character(kind=GLchar) :: name(*)
    end subroutine
  end interface
  interface
    subroutine glGetActiveUniform(program, index, bufSize, length, size, type, name) &
        bind(c, name='glGetActiveUniform')
      import
      integer(GLuint), value :: program
      integer(GLuint), value :: index
      integer(GLsizei), value :: bufSize
      integer(GLsizei) :: length(*)
      integer(GLint) :: size(*)
      integer(GLenum) :: type(*)
      character(kind=GLchar) :: name(*)
    end subroutine
  end interface
  interface
    subroutine glGetActiveUniformARB(programObj, index, maxLength, length, size, type, name) &
        bind(c, name='glGetActiveUniformARB')
      import
      integer(GLhandle), value :: programObj
      integer(GLuint), value :: index
      integer(GLsizei), value :: maxLength
      integer(GLsizei) :: length(*)
      integer(GLint) :: size(*)
      integer(GLenum) :: type(*)
      character(kind=GLchar) :: name(*)
    end subroutine
  end interface
  interface
    subroutine glGetActiveUniformBlockName(program, uniformBlockIndex, bufSize, length, uniformBlockName) &
        bind(c, name='glGetActiveUniformBlockName')
      import
      integer(GLuint), value :: program
      integer(GLuint), value :: uniformBlockIndex
      integer(GLsizei), value :: bufSize
      integer(GLsizei) :: length(*)
      character(kind=GLchar) :: uniformBlockName(*)
    end subroutine
  end interface
  interface
    subroutine glGetActiveUniformBlockiv(program, uniformBlockIndex, pname, params) &
        bind(c, name='glGetActiveUniformBlockiv')
      import
      integer(GLuint), value :: program
      integer(GLuint), value :: uniformBlockIndex
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetActiveUniformName(program, uniformIndex, bufSize, length, uniformName) &
        bind(c, name='glGetActiveUniformName')
      import
      integer(GLuint), value :: program
      integer(GLuint), value :: uniformIndex
      integer(GLsizei), value :: bufSize
      integer(GLsizei) :: length(*)
      character(kind=GLchar) :: uniformName(*)
    end subroutine
  end interface
  interface
    subroutine glGetActiveUniformsiv(program, uniformCount, uniformIndices, pname, params) &
        bind(c, name='glGetActiveUniformsiv')
      import
      integer(GLuint), value :: program
      integer(GLsizei), value :: uniformCount
      integer(GLuint), intent(in) :: uniformIndices(*)
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetAttachedObjectsARB(containerObj, maxCount, count, obj) &
        bind(c, name='glGetAttachedObjectsARB')
      import
      integer(GLhandle), value :: containerObj
      integer(GLsizei), value :: maxCount
      integer(GLsizei) :: count(*)
      integer(GLhandle) :: obj(*)
    end subroutine
  end interface
  interface
    subroutine glGetAttachedShaders(program, maxCount, count, shaders) &
        bind(c, name='glGetAttachedShaders')
      import
      integer(GLuint), value :: program
      integer(GLsizei), value :: maxCount
      integer(GLsizei) :: count(*)
      integer(GLuint) :: shaders(*)
    end subroutine
  end interface
  interface
    function glGetAttribLocation(program, name) &
        bind(c, name='glGetAttribLocation')
      import
      integer(GLuint), value :: program
      character(kind=GLchar), intent(in) :: name(*)
      integer(GLint) :: glGetAttribLocation
    end function
  end interface
  interface
    function glGetAttribLocationARB(programObj, name) &
        bind(c, name='glGetAttribLocationARB')
      import
      integer(GLhandle), value :: programObj
      character(kind=GLchar), intent(in) :: name(*)
      integer(GLint) :: glGetAttribLocationARB
    end function
  end interface
  interface
    subroutine glGetBooleanIndexedvEXT(target, index, data) &
        bind(c, name='glGetBooleanIndexedvEXT')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      integer(GLboolean) :: data(*)
    end subroutine
  end interface
  interface
    subroutine glGetBooleani_v(target, index, data) &
        bind(c, name='glGetBooleani_v')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      integer(GLboolean) :: data(*)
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
    subroutine glGetBufferParameteri64v(target, pname, params) &
        bind(c, name='glGetBufferParameteri64v')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint64) :: params(*)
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
    function glGetDebugMessageLogARB(count, bufSize, sources, types, ids, severities, lengths, messageLog) &
        bind(c, name='glGetDebugMessageLogARB')
      import
      integer(GLuint), value :: count
      integer(GLsizei), value :: bufSize
      integer(GLenum) :: sources(*)
      integer(GLenum) :: types(*)
      integer(GLuint) :: ids(*)
      integer(GLenum) :: severities(*)
      integer(GLsizei) :: lengths(*)
      character(kind=GLchar) :: messageLog(*)
      integer(GLuint) :: glGetDebugMessageLogARB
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
    function glGetFragDataIndex(program, name) &
        bind(c, name='glGetFragDataIndex')
      import
      integer(GLuint), value :: program
      character(kind=GLchar), intent(in) :: name(*)
      integer(GLint) :: glGetFragDataIndex
    end function
  end interface
  interface
    function glGetFragDataLocation(program, name) &
        bind(c, name='glGetFragDataLocation')
      import
      integer(GLuint), value :: program
      character(kind=GLchar), intent(in) :: name(*)
      integer(GLint) :: glGetFragDataLocation
    end function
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
  interface
    function glGetHandleARB(pname) &
        bind(c, name='glGetHandleARB')
      import
      integer(GLenum), value :: pname
      integer(GLhandle) :: glGetHandleARB
    end function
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
    subroutine glGetInfoLogARB(obj, maxLength, length, infoLog) &
        bind(c, name='glGetInfoLogARB')
      import
      integer(GLhandle), value :: obj
      integer(GLsizei), value :: maxLength
      integer(GLsizei) :: length(*)
      character(kind=GLchar) :: infoLog(*)
    end subroutine
  end interface
  interface
    subroutine glGetInteger64i_v(target, index, data) &
        bind(c, name='glGetInteger64i_v')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      integer(GLint64) :: data(*)
    end subroutine
  end interface
  interface
    subroutine glGetInteger64v(pname, data) &
        bind(c, name='glGetInteger64v')
      import
      integer(GLenum), value :: pname
      integer(GLint64) :: data(*)
    end subroutine
  end interface
  interface
    subroutine glGetIntegerIndexedvEXT(target, index, data) &
        bind(c, name='glGetIntegerIndexedvEXT')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      integer(GLint) :: data(*)
    end subroutine
  end interface
  interface
    subroutine glGetIntegeri_v(target, index, data) &
        bind(c, name='glGetIntegeri_v')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      integer(GLint) :: data(*)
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
    subroutine glGetInternalformativ(target, internalformat, pname, bufSize, params) &
        bind(c, name='glGetInternalformativ')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalformat
      integer(GLenum), value :: pname
      integer(GLsizei), value :: bufSize
      integer(GLint) :: params(*)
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
    subroutine glGetMultisamplefv(pname, index, val) &
        bind(c, name='glGetMultisamplefv')
      import
      integer(GLenum), value :: pname
      integer(GLuint), value :: index
      real(GLfloat) :: val(*)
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
    subroutine glGetObjectParameterfvARB(obj, pname, params) &
        bind(c, name='glGetObjectParameterfvARB')
      import
      integer(GLhandle), value :: obj
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetObjectParameterivARB(obj, pname, params) &
        bind(c, name='glGetObjectParameterivARB')
      import
      integer(GLhandle), value :: obj
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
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
    subroutine glGetProgramBinary(program, bufSize, length, binaryFormat, binary) &
        bind(c, name='glGetProgramBinary')
      import
      integer(GLuint), value :: program
      integer(GLsizei), value :: bufSize
      integer(GLsizei) :: length(*)
      integer(GLenum) :: binaryFormat(*)
      type(c_ptr), value :: binary
    end subroutine
  end interface
  interface
    subroutine glGetProgramEnvParameterdvARB(target, index, params) &
        bind(c, name='glGetProgramEnvParameterdvARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      real(GLdouble) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetProgramEnvParameterfvARB(target, index, params) &
        bind(c, name='glGetProgramEnvParameterfvARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetProgramInfoLog(program, bufSize, length, infoLog) &
        bind(c, name='glGetProgramInfoLog')
      import
      integer(GLuint), value :: program
      integer(GLsizei), value :: bufSize
      integer(GLsizei) :: length(*)
      character(kind=GLchar) :: infoLog(*)
    end subroutine
  end interface
  interface
    subroutine glGetProgramLocalParameterdvARB(target, index, params) &
        bind(c, name='glGetProgramLocalParameterdvARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      real(GLdouble) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetProgramLocalParameterfvARB(target, index, params) &
        bind(c, name='glGetProgramLocalParameterfvARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetProgramStringARB(target, pname, string) &
        bind(c, name='glGetProgramStringARB')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      type(c_ptr), value :: string
    end subroutine
  end interface
  interface
    subroutine glGetProgramiv(program, pname, params) &
        bind(c, name='glGetProgramiv')
      import
      integer(GLuint), value :: program
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetProgramivARB(target, pname, params) &
        bind(c, name='glGetProgramivARB')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetQueryObjecti64v(id, pname, params) &
        bind(c, name='glGetQueryObjecti64v')
      import
      integer(GLuint), value :: id
      integer(GLenum), value :: pname
      integer(GLint64) :: params(*)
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
    subroutine glGetQueryObjectui64v(id, pname, params) &
        bind(c, name='glGetQueryObjectui64v')
      import
      integer(GLuint), value :: id
      integer(GLenum), value :: pname
      integer(GLuint64) :: params(*)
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
    subroutine glGetSamplerParameterIiv(sampler, pname, params) &
        bind(c, name='glGetSamplerParameterIiv')
      import
      integer(GLuint), value :: sampler
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetSamplerParameterIuiv(sampler, pname, params) &
        bind(c, name='glGetSamplerParameterIuiv')
      import
      integer(GLuint), value :: sampler
      integer(GLenum), value :: pname
      integer(GLuint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetSamplerParameterfv(sampler, pname, params) &
        bind(c, name='glGetSamplerParameterfv')
      import
      integer(GLuint), value :: sampler
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetSamplerParameteriv(sampler, pname, params) &
        bind(c, name='glGetSamplerParameteriv')
      import
      integer(GLuint), value :: sampler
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
    subroutine glGetShaderInfoLog(shader, bufSize, length, infoLog) &
        bind(c, name='glGetShaderInfoLog')
      import
      integer(GLuint), value :: shader
      integer(GLsizei), value :: bufSize
      integer(GLsizei) :: length(*)
      character(kind=GLchar) :: infoLog(*)
    end subroutine
  end interface
  interface
    subroutine glGetShaderPrecisionFormat(shadertype, precisiontype, range, precision) &
        bind(c, name='glGetShaderPrecisionFormat')
      import
      integer(GLenum), value :: shadertype
      integer(GLenum), value :: precisiontype
      integer(GLint) :: range(*)
      integer(GLint) :: precision(*)
    end subroutine
  end interface
  interface
    subroutine glGetShaderSource(shader, bufSize, length, source) &
        bind(c, name='glGetShaderSource')
      import
      integer(GLuint), value :: shader
      integer(GLsizei), value :: bufSize
      integer(GLsizei) :: length(*)
      character(kind=GLchar) :: source(*)
    end subroutine
  end interface
  interface
    subroutine glGetShaderSourceARB(obj, maxLength, length, source) &
        bind(c, name='glGetShaderSourceARB')
      import
      integer(GLhandle), value :: obj
      integer(GLsizei), value :: maxLength
      integer(GLsizei) :: length(*)
      character(kind=GLchar) :: source(*)
    end subroutine
  end interface
  interface
    subroutine glGetShaderiv(shader, pname, params) &
        bind(c, name='glGetShaderiv')
      import
      integer(GLuint), value :: shader
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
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
    function glGetStringi(name, index) &
        bind(c, name='glGetStringi')
      import
      integer(GLenum), value :: name
      integer(GLuint), value :: index
      type(c_ptr) :: glGetStringi
    end function
  end interface
  interface
    subroutine glGetSynciv(sync, pname, bufSize, length, values) &
        bind(c, name='glGetSynciv')
      import
      type(c_ptr), value :: sync
      integer(GLenum), value :: pname
      integer(GLsizei), value :: bufSize
      integer(GLsizei) :: length(*)
      integer(GLint) :: values(*)
    end subroutine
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
    subroutine glGetTexParameterIiv(target, pname, params) &
        bind(c, name='glGetTexParameterIiv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetTexParameterIivEXT(target, pname, params) &
        bind(c, name='glGetTexParameterIivEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetTexParameterIuiv(target, pname, params) &
        bind(c, name='glGetTexParameterIuiv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLuint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetTexParameterIuivEXT(target, pname, params) &
        bind(c, name='glGetTexParameterIuivEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLuint) :: params(*)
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
    subroutine glGetTransformFeedbackVarying(program, index, bufSize, length, size, type, name) &
        bind(c, name='glGetTransformFeedbackVarying')
      import
      integer(GLuint), value :: program
      integer(GLuint), value :: index
      integer(GLsizei), value :: bufSize
      integer(GLsizei) :: length(*)
      integer(GLsizei) :: size(*)
      integer(GLenum) :: type(*)
      character(kind=GLchar) :: name(*)
    end subroutine
  end interface
  interface
    subroutine glGetTransformFeedbackVaryingEXT(program, index, bufSize, length, size, type, name) &
        bind(c, name='glGetTransformFeedbackVaryingEXT')
      import
      integer(GLuint), value :: program
      integer(GLuint), value :: index
      integer(GLsizei), value :: bufSize
      integer(GLsizei) :: length(*)
      integer(GLsizei) :: size(*)
      integer(GLenum) :: type(*)
      character(kind=GLchar) :: name(*)
    end subroutine
  end interface
  interface
    function glGetUniformBlockIndex(program, uniformBlockName) &
        bind(c, name='glGetUniformBlockIndex')
      import
      integer(GLuint), value :: program
      character(kind=GLchar), intent(in) :: uniformBlockName(*)
      integer(GLuint) :: glGetUniformBlockIndex
    end function
  end interface
  interface
    subroutine glGetUniformIndices(program, uniformCount, uniformNames, uniformIndices) &
        bind(c, name='glGetUniformIndices')
      import
      integer(GLuint), value :: program
      integer(GLsizei), value :: uniformCount
      type(c_ptr), intent(in) :: uniformNames(*)
      integer(GLuint) :: uniformIndices(*)
    end subroutine
  end interface
  interface
    function glGetUniformLocation(program, name) &
        bind(c, name='glGetUniformLocation')
      import
      integer(GLuint), value :: program
      character(kind=GLchar), intent(in) :: name(*)
      integer(GLint) :: glGetUniformLocation
    end function
  end interface
  interface
    function glGetUniformLocationARB(programObj, name) &
        bind(c, name='glGetUniformLocationARB')
      import
      integer(GLhandle), value :: programObj
      character(kind=GLchar), intent(in) :: name(*)
      integer(GLint) :: glGetUniformLocationARB
    end function
  end interface
  interface
    subroutine glGetUniformfv(program, location, params) &
        bind(c, name='glGetUniformfv')
      import
      integer(GLuint), value :: program
      integer(GLint), value :: location
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetUniformfvARB(programObj, location, params) &
        bind(c, name='glGetUniformfvARB')
      import
      integer(GLhandle), value :: programObj
      integer(GLint), value :: location
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetUniformiv(program, location, params) &
        bind(c, name='glGetUniformiv')
      import
      integer(GLuint), value :: program
      integer(GLint), value :: location
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetUniformivARB(programObj, location, params) &
        bind(c, name='glGetUniformivARB')
      import
      integer(GLhandle), value :: programObj
      integer(GLint), value :: location
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetUniformuiv(program, location, params) &
        bind(c, name='glGetUniformuiv')
      import
      integer(GLuint), value :: program
      integer(GLint), value :: location
      integer(GLuint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetVertexAttribIiv(index, pname, params) &
        bind(c, name='glGetVertexAttribIiv')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetVertexAttribIuiv(index, pname, params) &
        bind(c, name='glGetVertexAttribIuiv')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: pname
      integer(GLuint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetVertexAttribPointerv(index, pname, pointer) &
        bind(c, name='glGetVertexAttribPointerv')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: pname
      type(c_ptr) :: pointer
    end subroutine
  end interface
  interface
    subroutine glGetVertexAttribPointervARB(index, pname, pointer) &
        bind(c, name='glGetVertexAttribPointervARB')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: pname
      type(c_ptr) :: pointer
    end subroutine
  end interface
  interface
    subroutine glGetVertexAttribdv(index, pname, params) &
        bind(c, name='glGetVertexAttribdv')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: pname
      real(GLdouble) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetVertexAttribdvARB(index, pname, params) &
        bind(c, name='glGetVertexAttribdvARB')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: pname
      real(GLdouble) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetVertexAttribfv(index, pname, params) &
        bind(c, name='glGetVertexAttribfv')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetVertexAttribfvARB(index, pname, params) &
        bind(c, name='glGetVertexAttribfvARB')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: pname
      real(GLfloat) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetVertexAttribiv(index, pname, params) &
        bind(c, name='glGetVertexAttribiv')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: pname
      integer(GLint) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glGetVertexAttribivARB(index, pname, params) &
        bind(c, name='glGetVertexAttribivARB')
      import
      integer(GLuint), value :: index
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
    subroutine glInvalidateBufferData(buffer) &
        bind(c, name='glInvalidateBufferData')
      import
      integer(GLuint), value :: buffer
    end subroutine
  end interface
  interface
    subroutine glInvalidateBufferSubData(buffer, offset, length) &
        bind(c, name='glInvalidateBufferSubData')
      import
      integer(GLuint), value :: buffer
      integer(GLintptr), value :: offset
      integer(GLsizeiptr), value :: length
    end subroutine
  end interface
  interface
    subroutine glInvalidateFramebuffer(target, numAttachments, attachments) &
        bind(c, name='glInvalidateFramebuffer')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: numAttachments
      integer(GLenum), intent(in) :: attachments(*)
    end subroutine
  end interface
  interface
    subroutine glInvalidateSubFramebuffer(target, numAttachments, attachments, x, y, width, height) &
        bind(c, name='glInvalidateSubFramebuffer')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: numAttachments
      integer(GLenum), intent(in) :: attachments(*)
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
    end subroutine
  end interface
  interface
    subroutine glInvalidateTexImage(texture, level) &
        bind(c, name='glInvalidateTexImage')
      import
      integer(GLuint), value :: texture
      integer(GLint), value :: level
    end subroutine
  end interface
  interface
    subroutine glInvalidateTexSubImage(texture, level, xoffset, yoffset, zoffset, width, height, depth) &
        bind(c, name='glInvalidateTexSubImage')
      import
      integer(GLuint), value :: texture
      integer(GLint), value :: level
      integer(GLint), value :: xoffset
      integer(GLint), value :: yoffset
      integer(GLint), value :: zoffset
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLsizei), value :: depth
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
    function glIsEnabledIndexedEXT(target, index) &
        bind(c, name='glIsEnabledIndexedEXT')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      integer(GLboolean) :: glIsEnabledIndexedEXT
    end function
  end interface
  interface
    function glIsEnabledi(target, index) &
        bind(c, name='glIsEnabledi')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      integer(GLboolean) :: glIsEnabledi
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
    function glIsProgram(program) &
        bind(c, name='glIsProgram')
      import
      integer(GLuint), value :: program
      integer(GLboolean) :: glIsProgram
    end function
  end interface
  interface
    function glIsProgramARB(program) &
        bind(c, name='glIsProgramARB')
      import
      integer(GLuint), value :: program
      integer(GLboolean) :: glIsProgramARB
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
    function glIsSampler(sampler) &
        bind(c, name='glIsSampler')
      import
      integer(GLuint), value :: sampler
      integer(GLboolean) :: glIsSampler
    end function
  end interface
  interface
    function glIsShader(shader) &
        bind(c, name='glIsShader')
      import
      integer(GLuint), value :: shader
      integer(GLboolean) :: glIsShader
    end function
  end interface
  interface
    function glIsSync(sync) &
        bind(c, name='glIsSync')
      import
      type(c_ptr), value :: sync
      integer(GLboolean) :: glIsSync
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
    function glIsTransformFeedback(id) &
        bind(c, name='glIsTransformFeedback')
      import
      integer(GLuint), value :: id
      integer(GLboolean) :: glIsTransformFeedback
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
    subroutine glLinkProgram(program) &
        bind(c, name='glLinkProgram')
      import
      integer(GLuint), value :: program
    end subroutine
  end interface
  interface
    subroutine glLinkProgramARB(programObj) &
        bind(c, name='glLinkProgramARB')
      import
      integer(GLhandle), value :: programObj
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
    subroutine glMultiDrawElementsBaseVertex(mode, count, type, indices, drawcount, basevertex) &
        bind(c, name='glMultiDrawElementsBaseVertex')
      import
      integer(GLenum), value :: mode
      integer(GLsizei), intent(in) :: count(*)
      integer(GLenum), value :: type
      type(c_ptr), intent(in) :: indices(*)
      integer(GLsizei), value :: drawcount
      integer(GLint), intent(in) :: basevertex(*)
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
    subroutine glMultiTexCoordP1ui(texture, type, coords) &
        bind(c, name='glMultiTexCoordP1ui')
      import
      integer(GLenum), value :: texture
      integer(GLenum), value :: type
      integer(GLuint), value :: coords
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoordP1uiv(texture, type, coords) &
        bind(c, name='glMultiTexCoordP1uiv')
      import
      integer(GLenum), value :: texture
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: coords(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoordP2ui(texture, type, coords) &
        bind(c, name='glMultiTexCoordP2ui')
      import
      integer(GLenum), value :: texture
      integer(GLenum), value :: type
      integer(GLuint), value :: coords
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoordP2uiv(texture, type, coords) &
        bind(c, name='glMultiTexCoordP2uiv')
      import
      integer(GLenum), value :: texture
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: coords(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoordP3ui(texture, type, coords) &
        bind(c, name='glMultiTexCoordP3ui')
      import
      integer(GLenum), value :: texture
      integer(GLenum), value :: type
      integer(GLuint), value :: coords
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoordP3uiv(texture, type, coords) &
        bind(c, name='glMultiTexCoordP3uiv')
      import
      integer(GLenum), value :: texture
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: coords(*)
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoordP4ui(texture, type, coords) &
        bind(c, name='glMultiTexCoordP4ui')
      import
      integer(GLenum), value :: texture
      integer(GLenum), value :: type
      integer(GLuint), value :: coords
    end subroutine
  end interface
  interface
    subroutine glMultiTexCoordP4uiv(texture, type, coords) &
        bind(c, name='glMultiTexCoordP4uiv')
      import
      integer(GLenum), value :: texture
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: coords(*)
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
    subroutine glNormalP3ui(type, coords) &
        bind(c, name='glNormalP3ui')
      import
      integer(GLenum), value :: type
      integer(GLuint), value :: coords
    end subroutine
  end interface
  interface
    subroutine glNormalP3uiv(type, coords) &
        bind(c, name='glNormalP3uiv')
      import
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: coords(*)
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
    subroutine glPauseTransformFeedback() &
        bind(c, name='glPauseTransformFeedback')
      import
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
    subroutine glPrimitiveRestartIndex(index) &
        bind(c, name='glPrimitiveRestartIndex')
      import
      integer(GLuint), value :: index
    end subroutine
  end interface
  interface
    subroutine glPrimitiveRestartIndexNV(index) &
        bind(c, name='glPrimitiveRestartIndexNV')
      import
      integer(GLuint), value :: index
    end subroutine
  end interface
  interface
    subroutine glPrimitiveRestartNV() &
        bind(c, name='glPrimitiveRestartNV')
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
    subroutine glProgramBinary(program, binaryFormat, binary, length) &
        bind(c, name='glProgramBinary')
      import
      integer(GLuint), value :: program
      integer(GLenum), value :: binaryFormat
      type(c_ptr), value :: binary
      integer(GLsizei), value :: length
    end subroutine
  end interface
  interface
    subroutine glProgramEnvParameter4dARB(target, index, x, y, z, w) &
        bind(c, name='glProgramEnvParameter4dARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
      real(GLdouble), value :: w
    end subroutine
  end interface
  interface
    subroutine glProgramEnvParameter4dvARB(target, index, params) &
        bind(c, name='glProgramEnvParameter4dvARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      real(GLdouble), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glProgramEnvParameter4fARB(target, index, x, y, z, w) &
        bind(c, name='glProgramEnvParameter4fARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
      real(GLfloat), value :: w
    end subroutine
  end interface
  interface
    subroutine glProgramEnvParameter4fvARB(target, index, params) &
        bind(c, name='glProgramEnvParameter4fvARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glProgramEnvParameters4fvEXT(target, index, count, params) &
        bind(c, name='glProgramEnvParameters4fvEXT')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      integer(GLsizei), value :: count
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glProgramLocalParameter4dARB(target, index, x, y, z, w) &
        bind(c, name='glProgramLocalParameter4dARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
      real(GLdouble), value :: w
    end subroutine
  end interface
  interface
    subroutine glProgramLocalParameter4dvARB(target, index, params) &
        bind(c, name='glProgramLocalParameter4dvARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      real(GLdouble), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glProgramLocalParameter4fARB(target, index, x, y, z, w) &
        bind(c, name='glProgramLocalParameter4fARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
      real(GLfloat), value :: w
    end subroutine
  end interface
  interface
    subroutine glProgramLocalParameter4fvARB(target, index, params) &
        bind(c, name='glProgramLocalParameter4fvARB')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glProgramLocalParameters4fvEXT(target, index, count, params) &
        bind(c, name='glProgramLocalParameters4fvEXT')
      import
      integer(GLenum), value :: target
      integer(GLuint), value :: index
      integer(GLsizei), value :: count
      real(GLfloat), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glProgramParameteri(program, pname, value) &
        bind(c, name='glProgramParameteri')
      import
      integer(GLuint), value :: program
      integer(GLenum), value :: pname
      integer(GLint), value :: value
    end subroutine
  end interface
  interface
    subroutine glProgramStringARB(target, format, len, string) &
        bind(c, name='glProgramStringARB')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: format
      integer(GLsizei), value :: len
      type(c_ptr), value :: string
    end subroutine
  end interface
  interface
    subroutine glProvokingVertex(mode) &
        bind(c, name='glProvokingVertex')
      import
      integer(GLenum), value :: mode
    end subroutine
  end interface
  interface
    subroutine glProvokingVertexEXT(mode) &
        bind(c, name='glProvokingVertexEXT')
      import
      integer(GLenum), value :: mode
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
    subroutine glQueryCounter(id, target) &
        bind(c, name='glQueryCounter')
      import
      integer(GLuint), value :: id
      integer(GLenum), value :: target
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
    subroutine glReleaseShaderCompiler() &
        bind(c, name='glReleaseShaderCompiler')
      import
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
    subroutine glResumeTransformFeedback() &
        bind(c, name='glResumeTransformFeedback')
      import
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
    subroutine glSampleMaski(maskNumber, mask) &
        bind(c, name='glSampleMaski')
      import
      integer(GLuint), value :: maskNumber
      integer(GLbitfield), value :: mask
    end subroutine
  end interface
  interface
    subroutine glSamplerParameterIiv(sampler, pname, param) &
        bind(c, name='glSamplerParameterIiv')
      import
      integer(GLuint), value :: sampler
      integer(GLenum), value :: pname
      integer(GLint), intent(in) :: param(*)
    end subroutine
  end interface
  interface
    subroutine glSamplerParameterIuiv(sampler, pname, param) &
        bind(c, name='glSamplerParameterIuiv')
      import
      integer(GLuint), value :: sampler
      integer(GLenum), value :: pname
      integer(GLuint), intent(in) :: param(*)
    end subroutine
  end interface
  interface
    subroutine glSamplerParameterf(sampler, pname, param) &
        bind(c, name='glSamplerParameterf')
      import
      integer(GLuint), value :: sampler
      integer(GLenum), value :: pname
      real(GLfloat), value :: param
    end subroutine
  end interface
  interface
    subroutine glSamplerParameterfv(sampler, pname, param) &
        bind(c, name='glSamplerParameterfv')
      import
      integer(GLuint), value :: sampler
      integer(GLenum), value :: pname
      real(GLfloat), intent(in) :: param(*)
    end subroutine
  end interface
  interface
    subroutine glSamplerParameteri(sampler, pname, param) &
        bind(c, name='glSamplerParameteri')
      import
      integer(GLuint), value :: sampler
      integer(GLenum), value :: pname
      integer(GLint), value :: param
    end subroutine
  end interface
  interface
    subroutine glSamplerParameteriv(sampler, pname, param) &
        bind(c, name='glSamplerParameteriv')
      import
      integer(GLuint), value :: sampler
      integer(GLenum), value :: pname
      integer(GLint), intent(in) :: param(*)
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
    subroutine glSecondaryColorP3ui(type, color) &
        bind(c, name='glSecondaryColorP3ui')
      import
      integer(GLenum), value :: type
      integer(GLuint), value :: color
    end subroutine
  end interface
  interface
    subroutine glSecondaryColorP3uiv(type, color) &
        bind(c, name='glSecondaryColorP3uiv')
      import
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: color(*)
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
    subroutine glShaderBinary(count, shaders, binaryformat, binary, length) &
        bind(c, name='glShaderBinary')
      import
      integer(GLsizei), value :: count
      integer(GLuint), intent(in) :: shaders(*)
      integer(GLenum), value :: binaryformat
      type(c_ptr), value :: binary
      integer(GLsizei), value :: length
    end subroutine
  end interface
  interface
    subroutine glShaderSource(shader, count, string, length) &
        bind(c, name='glShaderSource')
      import
      integer(GLuint), value :: shader
      integer(GLsizei), value :: count
      type(c_ptr), intent(in) :: string(*)
      integer(GLint), intent(in) :: length(*)
    end subroutine
  end interface
  interface
    subroutine glShaderSourceARB(shaderObj, count, string, length) &
        bind(c, name='glShaderSourceARB')
      import
      integer(GLhandle), value :: shaderObj
      integer(GLsizei), value :: count
      type(c_ptr), intent(in) :: string(*)
      integer(GLint), intent(in) :: length(*)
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
    subroutine glStencilFuncSeparate(face, func, ref, mask) &
        bind(c, name='glStencilFuncSeparate')
      import
      integer(GLenum), value :: face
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
    subroutine glStencilMaskSeparate(face, mask) &
        bind(c, name='glStencilMaskSeparate')
      import
      integer(GLenum), value :: face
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
    subroutine glStencilOpSeparate(face, sfail, dpfail, dppass) &
        bind(c, name='glStencilOpSeparate')
      import
      integer(GLenum), value :: face
      integer(GLenum), value :: sfail
      integer(GLenum), value :: dpfail
      integer(GLenum), value :: dppass
    end subroutine
  end interface
  interface
    subroutine glTexBuffer(target, internalformat, buffer) &
        bind(c, name='glTexBuffer')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalformat
      integer(GLuint), value :: buffer
    end subroutine
  end interface
  interface
    subroutine glTexBufferARB(target, internalformat, buffer) &
        bind(c, name='glTexBufferARB')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: internalformat
      integer(GLuint), value :: buffer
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
    subroutine glTexCoordP1ui(type, coords) &
        bind(c, name='glTexCoordP1ui')
      import
      integer(GLenum), value :: type
      integer(GLuint), value :: coords
    end subroutine
  end interface
  interface
    subroutine glTexCoordP1uiv(type, coords) &
        bind(c, name='glTexCoordP1uiv')
      import
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: coords(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoordP2ui(type, coords) &
        bind(c, name='glTexCoordP2ui')
      import
      integer(GLenum), value :: type
      integer(GLuint), value :: coords
    end subroutine
  end interface
  interface
    subroutine glTexCoordP2uiv(type, coords) &
        bind(c, name='glTexCoordP2uiv')
      import
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: coords(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoordP3ui(type, coords) &
        bind(c, name='glTexCoordP3ui')
      import
      integer(GLenum), value :: type
      integer(GLuint), value :: coords
    end subroutine
  end interface
  interface
    subroutine glTexCoordP3uiv(type, coords) &
        bind(c, name='glTexCoordP3uiv')
      import
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: coords(*)
    end subroutine
  end interface
  interface
    subroutine glTexCoordP4ui(type, coords) &
        bind(c, name='glTexCoordP4ui')
      import
      integer(GLenum), value :: type
      integer(GLuint), value :: coords
    end subroutine
  end interface
  interface
    subroutine glTexCoordP4uiv(type, coords) &
        bind(c, name='glTexCoordP4uiv')
      import
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: coords(*)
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
  interface glTexImage2DMultisample
    subroutine glTexImage2DMultisample_GLboolean(target, samples, internalformat, width, height, fixedsamplelocations) &
        bind(c, name='glTexImage2DMultisample')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: samples
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLboolean), value :: fixedsamplelocations
    end subroutine
    subroutine glTexImage2DMultisample_GLenum(target, samples, internalformat, width, height, fixedsamplelocations) &
        bind(c, name='glTexImage2DMultisample')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: samples
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLenum), value :: fixedsamplelocations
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
  interface glTexImage3DMultisample
    subroutine glTexImage3DMultisample_GLboolean(target, samples, internalformat, width, height, depth, fixedsamplelocations) &
        bind(c, name='glTexImage3DMultisample')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: samples
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLsizei), value :: depth
      integer(GLboolean), value :: fixedsamplelocations
    end subroutine
    subroutine glTexImage3DMultisample_GLenum(target, samples, internalformat, width, height, depth, fixedsamplelocations) &
        bind(c, name='glTexImage3DMultisample')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: samples
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLsizei), value :: depth
      integer(GLenum), value :: fixedsamplelocations
    end subroutine
  end interface
  interface
    subroutine glTexParameterIiv(target, pname, params) &
        bind(c, name='glTexParameterIiv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glTexParameterIivEXT(target, pname, params) &
        bind(c, name='glTexParameterIivEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLint), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glTexParameterIuiv(target, pname, params) &
        bind(c, name='glTexParameterIuiv')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLuint), intent(in) :: params(*)
    end subroutine
  end interface
  interface
    subroutine glTexParameterIuivEXT(target, pname, params) &
        bind(c, name='glTexParameterIuivEXT')
      import
      integer(GLenum), value :: target
      integer(GLenum), value :: pname
      integer(GLuint), intent(in) :: params(*)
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
    subroutine glTexStorage1D(target, levels, internalformat, width) &
        bind(c, name='glTexStorage1D')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: levels
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
    end subroutine
  end interface
  interface
    subroutine glTexStorage2D(target, levels, internalformat, width, height) &
        bind(c, name='glTexStorage2D')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: levels
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
    end subroutine
  end interface
  interface
    subroutine glTexStorage3D(target, levels, internalformat, width, height, depth) &
        bind(c, name='glTexStorage3D')
      import
      integer(GLenum), value :: target
      integer(GLsizei), value :: levels
      integer(GLenum), value :: internalformat
      integer(GLsizei), value :: width
      integer(GLsizei), value :: height
      integer(GLsizei), value :: depth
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
    subroutine glTransformFeedbackVaryings(program, count, varyings, bufferMode) &
        bind(c, name='glTransformFeedbackVaryings')
      import
      integer(GLuint), value :: program
      integer(GLsizei), value :: count
      type(c_ptr), intent(in) :: varyings(*)
      integer(GLenum), value :: bufferMode
    end subroutine
  end interface
  interface
    subroutine glTransformFeedbackVaryingsEXT(program, count, varyings, bufferMode) &
        bind(c, name='glTransformFeedbackVaryingsEXT')
      import
      integer(GLuint), value :: program
      integer(GLsizei), value :: count
      type(c_ptr), intent(in) :: varyings(*)
      integer(GLenum), value :: bufferMode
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
    subroutine glUniform1f(location, v0) &
        bind(c, name='glUniform1f')
      import
      integer(GLint), value :: location
      real(GLfloat), value :: v0
    end subroutine
  end interface
  interface
    subroutine glUniform1fARB(location, v0) &
        bind(c, name='glUniform1fARB')
      import
      integer(GLint), value :: location
      real(GLfloat), value :: v0
    end subroutine
  end interface
  interface
    subroutine glUniform1fv(location, count, value) &
        bind(c, name='glUniform1fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform1fvARB(location, count, value) &
        bind(c, name='glUniform1fvARB')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform1i(location, v0) &
        bind(c, name='glUniform1i')
      import
      integer(GLint), value :: location
      integer(GLint), value :: v0
    end subroutine
  end interface
  interface
    subroutine glUniform1iARB(location, v0) &
        bind(c, name='glUniform1iARB')
      import
      integer(GLint), value :: location
      integer(GLint), value :: v0
    end subroutine
  end interface
  interface
    subroutine glUniform1iv(location, count, value) &
        bind(c, name='glUniform1iv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform1ivARB(location, count, value) &
        bind(c, name='glUniform1ivARB')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform1ui(location, v0) &
        bind(c, name='glUniform1ui')
      import
      integer(GLint), value :: location
      integer(GLuint), value :: v0
    end subroutine
  end interface
  interface
    subroutine glUniform1uiv(location, count, value) &
        bind(c, name='glUniform1uiv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLuint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform2f(location, v0, v1) &
        bind(c, name='glUniform2f')
      import
      integer(GLint), value :: location
      real(GLfloat), value :: v0
      real(GLfloat), value :: v1
    end subroutine
  end interface
  interface
    subroutine glUniform2fARB(location, v0, v1) &
        bind(c, name='glUniform2fARB')
      import
      integer(GLint), value :: location
      real(GLfloat), value :: v0
      real(GLfloat), value :: v1
    end subroutine
  end interface
  interface
    subroutine glUniform2fv(location, count, value) &
        bind(c, name='glUniform2fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform2fvARB(location, count, value) &
        bind(c, name='glUniform2fvARB')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform2i(location, v0, v1) &
        bind(c, name='glUniform2i')
      import
      integer(GLint), value :: location
      integer(GLint), value :: v0
      integer(GLint), value :: v1
    end subroutine
  end interface
  interface
    subroutine glUniform2iARB(location, v0, v1) &
        bind(c, name='glUniform2iARB')
      import
      integer(GLint), value :: location
      integer(GLint), value :: v0
      integer(GLint), value :: v1
    end subroutine
  end interface
  interface
    subroutine glUniform2iv(location, count, value) &
        bind(c, name='glUniform2iv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform2ivARB(location, count, value) &
        bind(c, name='glUniform2ivARB')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform2ui(location, v0, v1) &
        bind(c, name='glUniform2ui')
      import
      integer(GLint), value :: location
      integer(GLuint), value :: v0
      integer(GLuint), value :: v1
    end subroutine
  end interface
  interface
    subroutine glUniform2uiv(location, count, value) &
        bind(c, name='glUniform2uiv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLuint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform3f(location, v0, v1, v2) &
        bind(c, name='glUniform3f')
      import
      integer(GLint), value :: location
      real(GLfloat), value :: v0
      real(GLfloat), value :: v1
      real(GLfloat), value :: v2
    end subroutine
  end interface
  interface
    subroutine glUniform3fARB(location, v0, v1, v2) &
        bind(c, name='glUniform3fARB')
      import
      integer(GLint), value :: location
      real(GLfloat), value :: v0
      real(GLfloat), value :: v1
      real(GLfloat), value :: v2
    end subroutine
  end interface
  interface
    subroutine glUniform3fv(location, count, value) &
        bind(c, name='glUniform3fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform3fvARB(location, count, value) &
        bind(c, name='glUniform3fvARB')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform3i(location, v0, v1, v2) &
        bind(c, name='glUniform3i')
      import
      integer(GLint), value :: location
      integer(GLint), value :: v0
      integer(GLint), value :: v1
      integer(GLint), value :: v2
    end subroutine
  end interface
  interface
    subroutine glUniform3iARB(location, v0, v1, v2) &
        bind(c, name='glUniform3iARB')
      import
      integer(GLint), value :: location
      integer(GLint), value :: v0
      integer(GLint), value :: v1
      integer(GLint), value :: v2
    end subroutine
  end interface
  interface
    subroutine glUniform3iv(location, count, value) &
        bind(c, name='glUniform3iv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform3ivARB(location, count, value) &
        bind(c, name='glUniform3ivARB')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform3ui(location, v0, v1, v2) &
        bind(c, name='glUniform3ui')
      import
      integer(GLint), value :: location
      integer(GLuint), value :: v0
      integer(GLuint), value :: v1
      integer(GLuint), value :: v2
    end subroutine
  end interface
  interface
    subroutine glUniform3uiv(location, count, value) &
        bind(c, name='glUniform3uiv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLuint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform4f(location, v0, v1, v2, v3) &
        bind(c, name='glUniform4f')
      import
      integer(GLint), value :: location
      real(GLfloat), value :: v0
      real(GLfloat), value :: v1
      real(GLfloat), value :: v2
      real(GLfloat), value :: v3
    end subroutine
  end interface
  interface
    subroutine glUniform4fARB(location, v0, v1, v2, v3) &
        bind(c, name='glUniform4fARB')
      import
      integer(GLint), value :: location
      real(GLfloat), value :: v0
      real(GLfloat), value :: v1
      real(GLfloat), value :: v2
      real(GLfloat), value :: v3
    end subroutine
  end interface
  interface
    subroutine glUniform4fv(location, count, value) &
        bind(c, name='glUniform4fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform4fvARB(location, count, value) &
        bind(c, name='glUniform4fvARB')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform4i(location, v0, v1, v2, v3) &
        bind(c, name='glUniform4i')
      import
      integer(GLint), value :: location
      integer(GLint), value :: v0
      integer(GLint), value :: v1
      integer(GLint), value :: v2
      integer(GLint), value :: v3
    end subroutine
  end interface
  interface
    subroutine glUniform4iARB(location, v0, v1, v2, v3) &
        bind(c, name='glUniform4iARB')
      import
      integer(GLint), value :: location
      integer(GLint), value :: v0
      integer(GLint), value :: v1
      integer(GLint), value :: v2
      integer(GLint), value :: v3
    end subroutine
  end interface
  interface
    subroutine glUniform4iv(location, count, value) &
        bind(c, name='glUniform4iv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform4ivARB(location, count, value) &
        bind(c, name='glUniform4ivARB')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniform4ui(location, v0, v1, v2, v3) &
        bind(c, name='glUniform4ui')
      import
      integer(GLint), value :: location
      integer(GLuint), value :: v0
      integer(GLuint), value :: v1
      integer(GLuint), value :: v2
      integer(GLuint), value :: v3
    end subroutine
  end interface
  interface
    subroutine glUniform4uiv(location, count, value) &
        bind(c, name='glUniform4uiv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLuint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glUniformBlockBinding(program, uniformBlockIndex, uniformBlockBinding) &
        bind(c, name='glUniformBlockBinding')
      import
      integer(GLuint), value :: program
      integer(GLuint), value :: uniformBlockIndex
      integer(GLuint), value :: uniformBlockBinding
    end subroutine
  end interface
  interface glUniformMatrix2fv
    subroutine glUniformMatrix2fv_GLboolean(location, count, transpose, value) &
        bind(c, name='glUniformMatrix2fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLboolean), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
    subroutine glUniformMatrix2fv_GLenum(location, count, transpose, value) &
        bind(c, name='glUniformMatrix2fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLenum), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface glUniformMatrix2fvARB
    subroutine glUniformMatrix2fvARB_GLboolean(location, count, transpose, value) &
        bind(c, name='glUniformMatrix2fvARB')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLboolean), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
    subroutine glUniformMatrix2fvARB_GLenum(location, count, transpose, value) &
        bind(c, name='glUniformMatrix2fvARB')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLenum), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface glUniformMatrix2x3fv
    subroutine glUniformMatrix2x3fv_GLboolean(location, count, transpose, value) &
        bind(c, name='glUniformMatrix2x3fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLboolean), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
    subroutine glUniformMatrix2x3fv_GLenum(location, count, transpose, value) &
        bind(c, name='glUniformMatrix2x3fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLenum), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface glUniformMatrix2x4fv
    subroutine glUniformMatrix2x4fv_GLboolean(location, count, transpose, value) &
        bind(c, name='glUniformMatrix2x4fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLboolean), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
    subroutine glUniformMatrix2x4fv_GLenum(location, count, transpose, value) &
        bind(c, name='glUniformMatrix2x4fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLenum), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface glUniformMatrix3fv
    subroutine glUniformMatrix3fv_GLboolean(location, count, transpose, value) &
        bind(c, name='glUniformMatrix3fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLboolean), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
    subroutine glUniformMatrix3fv_GLenum(location, count, transpose, value) &
        bind(c, name='glUniformMatrix3fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLenum), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface glUniformMatrix3fvARB
    subroutine glUniformMatrix3fvARB_GLboolean(location, count, transpose, value) &
        bind(c, name='glUniformMatrix3fvARB')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLboolean), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
    subroutine glUniformMatrix3fvARB_GLenum(location, count, transpose, value) &
        bind(c, name='glUniformMatrix3fvARB')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLenum), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface glUniformMatrix3x2fv
    subroutine glUniformMatrix3x2fv_GLboolean(location, count, transpose, value) &
        bind(c, name='glUniformMatrix3x2fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLboolean), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
    subroutine glUniformMatrix3x2fv_GLenum(location, count, transpose, value) &
        bind(c, name='glUniformMatrix3x2fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLenum), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface glUniformMatrix3x4fv
    subroutine glUniformMatrix3x4fv_GLboolean(location, count, transpose, value) &
        bind(c, name='glUniformMatrix3x4fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLboolean), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
    subroutine glUniformMatrix3x4fv_GLenum(location, count, transpose, value) &
        bind(c, name='glUniformMatrix3x4fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLenum), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface glUniformMatrix4fv
    subroutine glUniformMatrix4fv_GLboolean(location, count, transpose, value) &
        bind(c, name='glUniformMatrix4fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLboolean), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
    subroutine glUniformMatrix4fv_GLenum(location, count, transpose, value) &
        bind(c, name='glUniformMatrix4fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLenum), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface glUniformMatrix4fvARB
    subroutine glUniformMatrix4fvARB_GLboolean(location, count, transpose, value) &
        bind(c, name='glUniformMatrix4fvARB')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLboolean), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
    subroutine glUniformMatrix4fvARB_GLenum(location, count, transpose, value) &
        bind(c, name='glUniformMatrix4fvARB')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLenum), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface glUniformMatrix4x2fv
    subroutine glUniformMatrix4x2fv_GLboolean(location, count, transpose, value) &
        bind(c, name='glUniformMatrix4x2fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLboolean), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
    subroutine glUniformMatrix4x2fv_GLenum(location, count, transpose, value) &
        bind(c, name='glUniformMatrix4x2fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLenum), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
  end interface
  interface glUniformMatrix4x3fv
    subroutine glUniformMatrix4x3fv_GLboolean(location, count, transpose, value) &
        bind(c, name='glUniformMatrix4x3fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLboolean), value :: transpose
      real(GLfloat), intent(in) :: value(*)
    end subroutine
    subroutine glUniformMatrix4x3fv_GLenum(location, count, transpose, value) &
        bind(c, name='glUniformMatrix4x3fv')
      import
      integer(GLint), value :: location
      integer(GLsizei), value :: count
      integer(GLenum), value :: transpose
      real(GLfloat), intent(in) :: value(*)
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
    subroutine glUseProgram(program) &
        bind(c, name='glUseProgram')
      import
      integer(GLuint), value :: program
    end subroutine
  end interface
  interface
    subroutine glUseProgramObjectARB(programObj) &
        bind(c, name='glUseProgramObjectARB')
      import
      integer(GLhandle), value :: programObj
    end subroutine
  end interface
  interface
    subroutine glValidateProgram(program) &
        bind(c, name='glValidateProgram')
      import
      integer(GLuint), value :: program
    end subroutine
  end interface
  interface
    subroutine glValidateProgramARB(programObj) &
        bind(c, name='glValidateProgramARB')
      import
      integer(GLhandle), value :: programObj
    end subroutine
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
    subroutine glVertexAttrib1d(index, x) &
        bind(c, name='glVertexAttrib1d')
      import
      integer(GLuint), value :: index
      real(GLdouble), value :: x
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib1dARB(index, x) &
        bind(c, name='glVertexAttrib1dARB')
      import
      integer(GLuint), value :: index
      real(GLdouble), value :: x
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib1dv(index, v) &
        bind(c, name='glVertexAttrib1dv')
      import
      integer(GLuint), value :: index
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib1dvARB(index, v) &
        bind(c, name='glVertexAttrib1dvARB')
      import
      integer(GLuint), value :: index
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib1f(index, x) &
        bind(c, name='glVertexAttrib1f')
      import
      integer(GLuint), value :: index
      real(GLfloat), value :: x
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib1fARB(index, x) &
        bind(c, name='glVertexAttrib1fARB')
      import
      integer(GLuint), value :: index
      real(GLfloat), value :: x
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib1fv(index, v) &
        bind(c, name='glVertexAttrib1fv')
      import
      integer(GLuint), value :: index
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib1fvARB(index, v) &
        bind(c, name='glVertexAttrib1fvARB')
      import
      integer(GLuint), value :: index
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib1s(index, x) &
        bind(c, name='glVertexAttrib1s')
      import
      integer(GLuint), value :: index
      integer(GLshort), value :: x
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib1sARB(index, x) &
        bind(c, name='glVertexAttrib1sARB')
      import
      integer(GLuint), value :: index
      integer(GLshort), value :: x
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib1sv(index, v) &
        bind(c, name='glVertexAttrib1sv')
      import
      integer(GLuint), value :: index
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib1svARB(index, v) &
        bind(c, name='glVertexAttrib1svARB')
      import
      integer(GLuint), value :: index
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib2d(index, x, y) &
        bind(c, name='glVertexAttrib2d')
      import
      integer(GLuint), value :: index
      real(GLdouble), value :: x
      real(GLdouble), value :: y
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib2dARB(index, x, y) &
        bind(c, name='glVertexAttrib2dARB')
      import
      integer(GLuint), value :: index
      real(GLdouble), value :: x
      real(GLdouble), value :: y
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib2dv(index, v) &
        bind(c, name='glVertexAttrib2dv')
      import
      integer(GLuint), value :: index
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib2dvARB(index, v) &
        bind(c, name='glVertexAttrib2dvARB')
      import
      integer(GLuint), value :: index
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib2f(index, x, y) &
        bind(c, name='glVertexAttrib2f')
      import
      integer(GLuint), value :: index
      real(GLfloat), value :: x
      real(GLfloat), value :: y
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib2fARB(index, x, y) &
        bind(c, name='glVertexAttrib2fARB')
      import
      integer(GLuint), value :: index
      real(GLfloat), value :: x
      real(GLfloat), value :: y
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib2fv(index, v) &
        bind(c, name='glVertexAttrib2fv')
      import
      integer(GLuint), value :: index
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib2fvARB(index, v) &
        bind(c, name='glVertexAttrib2fvARB')
      import
      integer(GLuint), value :: index
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib2s(index, x, y) &
        bind(c, name='glVertexAttrib2s')
      import
      integer(GLuint), value :: index
      integer(GLshort), value :: x
      integer(GLshort), value :: y
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib2sARB(index, x, y) &
        bind(c, name='glVertexAttrib2sARB')
      import
      integer(GLuint), value :: index
      integer(GLshort), value :: x
      integer(GLshort), value :: y
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib2sv(index, v) &
        bind(c, name='glVertexAttrib2sv')
      import
      integer(GLuint), value :: index
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib2svARB(index, v) &
        bind(c, name='glVertexAttrib2svARB')
      import
      integer(GLuint), value :: index
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib3d(index, x, y, z) &
        bind(c, name='glVertexAttrib3d')
      import
      integer(GLuint), value :: index
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib3dARB(index, x, y, z) &
        bind(c, name='glVertexAttrib3dARB')
      import
      integer(GLuint), value :: index
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib3dv(index, v) &
        bind(c, name='glVertexAttrib3dv')
      import
      integer(GLuint), value :: index
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib3dvARB(index, v) &
        bind(c, name='glVertexAttrib3dvARB')
      import
      integer(GLuint), value :: index
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib3f(index, x, y, z) &
        bind(c, name='glVertexAttrib3f')
      import
      integer(GLuint), value :: index
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib3fARB(index, x, y, z) &
        bind(c, name='glVertexAttrib3fARB')
      import
      integer(GLuint), value :: index
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib3fv(index, v) &
        bind(c, name='glVertexAttrib3fv')
      import
      integer(GLuint), value :: index
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib3fvARB(index, v) &
        bind(c, name='glVertexAttrib3fvARB')
      import
      integer(GLuint), value :: index
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib3s(index, x, y, z) &
        bind(c, name='glVertexAttrib3s')
      import
      integer(GLuint), value :: index
      integer(GLshort), value :: x
      integer(GLshort), value :: y
      integer(GLshort), value :: z
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib3sARB(index, x, y, z) &
        bind(c, name='glVertexAttrib3sARB')
      import
      integer(GLuint), value :: index
      integer(GLshort), value :: x
      integer(GLshort), value :: y
      integer(GLshort), value :: z
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib3sv(index, v) &
        bind(c, name='glVertexAttrib3sv')
      import
      integer(GLuint), value :: index
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib3svARB(index, v) &
        bind(c, name='glVertexAttrib3svARB')
      import
      integer(GLuint), value :: index
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4Nbv(index, v) &
        bind(c, name='glVertexAttrib4Nbv')
      import
      integer(GLuint), value :: index
      integer(GLbyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4NbvARB(index, v) &
        bind(c, name='glVertexAttrib4NbvARB')
      import
      integer(GLuint), value :: index
      integer(GLbyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4Niv(index, v) &
        bind(c, name='glVertexAttrib4Niv')
      import
      integer(GLuint), value :: index
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4NivARB(index, v) &
        bind(c, name='glVertexAttrib4NivARB')
      import
      integer(GLuint), value :: index
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4Nsv(index, v) &
        bind(c, name='glVertexAttrib4Nsv')
      import
      integer(GLuint), value :: index
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4NsvARB(index, v) &
        bind(c, name='glVertexAttrib4NsvARB')
      import
      integer(GLuint), value :: index
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4Nub(index, x, y, z, w) &
        bind(c, name='glVertexAttrib4Nub')
      import
      integer(GLuint), value :: index
      integer(GLubyte), value :: x
      integer(GLubyte), value :: y
      integer(GLubyte), value :: z
      integer(GLubyte), value :: w
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4NubARB(index, x, y, z, w) &
        bind(c, name='glVertexAttrib4NubARB')
      import
      integer(GLuint), value :: index
      integer(GLubyte), value :: x
      integer(GLubyte), value :: y
      integer(GLubyte), value :: z
      integer(GLubyte), value :: w
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4Nubv(index, v) &
        bind(c, name='glVertexAttrib4Nubv')
      import
      integer(GLuint), value :: index
      integer(GLubyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4NubvARB(index, v) &
        bind(c, name='glVertexAttrib4NubvARB')
      import
      integer(GLuint), value :: index
      integer(GLubyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4Nuiv(index, v) &
        bind(c, name='glVertexAttrib4Nuiv')
      import
      integer(GLuint), value :: index
      integer(GLuint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4NuivARB(index, v) &
        bind(c, name='glVertexAttrib4NuivARB')
      import
      integer(GLuint), value :: index
      integer(GLuint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4Nusv(index, v) &
        bind(c, name='glVertexAttrib4Nusv')
      import
      integer(GLuint), value :: index
      integer(GLushort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4NusvARB(index, v) &
        bind(c, name='glVertexAttrib4NusvARB')
      import
      integer(GLuint), value :: index
      integer(GLushort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4bv(index, v) &
        bind(c, name='glVertexAttrib4bv')
      import
      integer(GLuint), value :: index
      integer(GLbyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4bvARB(index, v) &
        bind(c, name='glVertexAttrib4bvARB')
      import
      integer(GLuint), value :: index
      integer(GLbyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4d(index, x, y, z, w) &
        bind(c, name='glVertexAttrib4d')
      import
      integer(GLuint), value :: index
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
      real(GLdouble), value :: w
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4dARB(index, x, y, z, w) &
        bind(c, name='glVertexAttrib4dARB')
      import
      integer(GLuint), value :: index
      real(GLdouble), value :: x
      real(GLdouble), value :: y
      real(GLdouble), value :: z
      real(GLdouble), value :: w
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4dv(index, v) &
        bind(c, name='glVertexAttrib4dv')
      import
      integer(GLuint), value :: index
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4dvARB(index, v) &
        bind(c, name='glVertexAttrib4dvARB')
      import
      integer(GLuint), value :: index
      real(GLdouble), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4f(index, x, y, z, w) &
        bind(c, name='glVertexAttrib4f')
      import
      integer(GLuint), value :: index
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
      real(GLfloat), value :: w
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4fARB(index, x, y, z, w) &
        bind(c, name='glVertexAttrib4fARB')
      import
      integer(GLuint), value :: index
      real(GLfloat), value :: x
      real(GLfloat), value :: y
      real(GLfloat), value :: z
      real(GLfloat), value :: w
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4fv(index, v) &
        bind(c, name='glVertexAttrib4fv')
      import
      integer(GLuint), value :: index
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4fvARB(index, v) &
        bind(c, name='glVertexAttrib4fvARB')
      import
      integer(GLuint), value :: index
      real(GLfloat), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4iv(index, v) &
        bind(c, name='glVertexAttrib4iv')
      import
      integer(GLuint), value :: index
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4ivARB(index, v) &
        bind(c, name='glVertexAttrib4ivARB')
      import
      integer(GLuint), value :: index
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4s(index, x, y, z, w) &
        bind(c, name='glVertexAttrib4s')
      import
      integer(GLuint), value :: index
      integer(GLshort), value :: x
      integer(GLshort), value :: y
      integer(GLshort), value :: z
      integer(GLshort), value :: w
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4sARB(index, x, y, z, w) &
        bind(c, name='glVertexAttrib4sARB')
      import
      integer(GLuint), value :: index
      integer(GLshort), value :: x
      integer(GLshort), value :: y
      integer(GLshort), value :: z
      integer(GLshort), value :: w
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4sv(index, v) &
        bind(c, name='glVertexAttrib4sv')
      import
      integer(GLuint), value :: index
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4svARB(index, v) &
        bind(c, name='glVertexAttrib4svARB')
      import
      integer(GLuint), value :: index
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4ubv(index, v) &
        bind(c, name='glVertexAttrib4ubv')
      import
      integer(GLuint), value :: index
      integer(GLubyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4ubvARB(index, v) &
        bind(c, name='glVertexAttrib4ubvARB')
      import
      integer(GLuint), value :: index
      integer(GLubyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4uiv(index, v) &
        bind(c, name='glVertexAttrib4uiv')
      import
      integer(GLuint), value :: index
      integer(GLuint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4uivARB(index, v) &
        bind(c, name='glVertexAttrib4uivARB')
      import
      integer(GLuint), value :: index
      integer(GLuint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4usv(index, v) &
        bind(c, name='glVertexAttrib4usv')
      import
      integer(GLuint), value :: index
      integer(GLushort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttrib4usvARB(index, v) &
        bind(c, name='glVertexAttrib4usvARB')
      import
      integer(GLuint), value :: index
      integer(GLushort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttribDivisor(index, divisor) &
        bind(c, name='glVertexAttribDivisor')
      import
      integer(GLuint), value :: index
      integer(GLuint), value :: divisor
    end subroutine
  end interface
  interface
    subroutine glVertexAttribDivisorARB(index, divisor) &
        bind(c, name='glVertexAttribDivisorARB')
      import
      integer(GLuint), value :: index
      integer(GLuint), value :: divisor
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI1i(index, x) &
        bind(c, name='glVertexAttribI1i')
      import
      integer(GLuint), value :: index
      integer(GLint), value :: x
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI1iv(index, v) &
        bind(c, name='glVertexAttribI1iv')
      import
      integer(GLuint), value :: index
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI1ui(index, x) &
        bind(c, name='glVertexAttribI1ui')
      import
      integer(GLuint), value :: index
      integer(GLuint), value :: x
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI1uiv(index, v) &
        bind(c, name='glVertexAttribI1uiv')
      import
      integer(GLuint), value :: index
      integer(GLuint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI2i(index, x, y) &
        bind(c, name='glVertexAttribI2i')
      import
      integer(GLuint), value :: index
      integer(GLint), value :: x
      integer(GLint), value :: y
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI2iv(index, v) &
        bind(c, name='glVertexAttribI2iv')
      import
      integer(GLuint), value :: index
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI2ui(index, x, y) &
        bind(c, name='glVertexAttribI2ui')
      import
      integer(GLuint), value :: index
      integer(GLuint), value :: x
      integer(GLuint), value :: y
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI2uiv(index, v) &
        bind(c, name='glVertexAttribI2uiv')
      import
      integer(GLuint), value :: index
      integer(GLuint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI3i(index, x, y, z) &
        bind(c, name='glVertexAttribI3i')
      import
      integer(GLuint), value :: index
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLint), value :: z
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI3iv(index, v) &
        bind(c, name='glVertexAttribI3iv')
      import
      integer(GLuint), value :: index
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI3ui(index, x, y, z) &
        bind(c, name='glVertexAttribI3ui')
      import
      integer(GLuint), value :: index
      integer(GLuint), value :: x
      integer(GLuint), value :: y
      integer(GLuint), value :: z
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI3uiv(index, v) &
        bind(c, name='glVertexAttribI3uiv')
      import
      integer(GLuint), value :: index
      integer(GLuint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI4bv(index, v) &
        bind(c, name='glVertexAttribI4bv')
      import
      integer(GLuint), value :: index
      integer(GLbyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI4i(index, x, y, z, w) &
        bind(c, name='glVertexAttribI4i')
      import
      integer(GLuint), value :: index
      integer(GLint), value :: x
      integer(GLint), value :: y
      integer(GLint), value :: z
      integer(GLint), value :: w
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI4iv(index, v) &
        bind(c, name='glVertexAttribI4iv')
      import
      integer(GLuint), value :: index
      integer(GLint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI4sv(index, v) &
        bind(c, name='glVertexAttribI4sv')
      import
      integer(GLuint), value :: index
      integer(GLshort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI4ubv(index, v) &
        bind(c, name='glVertexAttribI4ubv')
      import
      integer(GLuint), value :: index
      integer(GLubyte), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI4ui(index, x, y, z, w) &
        bind(c, name='glVertexAttribI4ui')
      import
      integer(GLuint), value :: index
      integer(GLuint), value :: x
      integer(GLuint), value :: y
      integer(GLuint), value :: z
      integer(GLuint), value :: w
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI4uiv(index, v) &
        bind(c, name='glVertexAttribI4uiv')
      import
      integer(GLuint), value :: index
      integer(GLuint), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttribI4usv(index, v) &
        bind(c, name='glVertexAttribI4usv')
      import
      integer(GLuint), value :: index
      integer(GLushort), intent(in) :: v(*)
    end subroutine
  end interface
  interface
    subroutine glVertexAttribIPointer(index, size, type, stride, pointer) &
        bind(c, name='glVertexAttribIPointer')
      import
      integer(GLuint), value :: index
      integer(GLint), value :: size
      integer(GLenum), value :: type
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface glVertexAttribP1ui
    subroutine glVertexAttribP1ui_GLboolean(index, type, normalized, value) &
        bind(c, name='glVertexAttribP1ui')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLboolean), value :: normalized
      integer(GLuint), value :: value
    end subroutine
    subroutine glVertexAttribP1ui_GLenum(index, type, normalized, value) &
        bind(c, name='glVertexAttribP1ui')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLenum), value :: normalized
      integer(GLuint), value :: value
    end subroutine
  end interface
  interface glVertexAttribP1uiv
    subroutine glVertexAttribP1uiv_GLboolean(index, type, normalized, value) &
        bind(c, name='glVertexAttribP1uiv')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLboolean), value :: normalized
      integer(GLuint), intent(in) :: value(*)
    end subroutine
    subroutine glVertexAttribP1uiv_GLenum(index, type, normalized, value) &
        bind(c, name='glVertexAttribP1uiv')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLenum), value :: normalized
      integer(GLuint), intent(in) :: value(*)
    end subroutine
  end interface
  interface glVertexAttribP2ui
    subroutine glVertexAttribP2ui_GLboolean(index, type, normalized, value) &
        bind(c, name='glVertexAttribP2ui')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLboolean), value :: normalized
      integer(GLuint), value :: value
    end subroutine
    subroutine glVertexAttribP2ui_GLenum(index, type, normalized, value) &
        bind(c, name='glVertexAttribP2ui')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLenum), value :: normalized
      integer(GLuint), value :: value
    end subroutine
  end interface
  interface glVertexAttribP2uiv
    subroutine glVertexAttribP2uiv_GLboolean(index, type, normalized, value) &
        bind(c, name='glVertexAttribP2uiv')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLboolean), value :: normalized
      integer(GLuint), intent(in) :: value(*)
    end subroutine
    subroutine glVertexAttribP2uiv_GLenum(index, type, normalized, value) &
        bind(c, name='glVertexAttribP2uiv')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLenum), value :: normalized
      integer(GLuint), intent(in) :: value(*)
    end subroutine
  end interface
  interface glVertexAttribP3ui
    subroutine glVertexAttribP3ui_GLboolean(index, type, normalized, value) &
        bind(c, name='glVertexAttribP3ui')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLboolean), value :: normalized
      integer(GLuint), value :: value
    end subroutine
    subroutine glVertexAttribP3ui_GLenum(index, type, normalized, value) &
        bind(c, name='glVertexAttribP3ui')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLenum), value :: normalized
      integer(GLuint), value :: value
    end subroutine
  end interface
  interface glVertexAttribP3uiv
    subroutine glVertexAttribP3uiv_GLboolean(index, type, normalized, value) &
        bind(c, name='glVertexAttribP3uiv')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLboolean), value :: normalized
      integer(GLuint), intent(in) :: value(*)
    end subroutine
    subroutine glVertexAttribP3uiv_GLenum(index, type, normalized, value) &
        bind(c, name='glVertexAttribP3uiv')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLenum), value :: normalized
      integer(GLuint), intent(in) :: value(*)
    end subroutine
  end interface
  interface glVertexAttribP4ui
    subroutine glVertexAttribP4ui_GLboolean(index, type, normalized, value) &
        bind(c, name='glVertexAttribP4ui')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLboolean), value :: normalized
      integer(GLuint), value :: value
    end subroutine
    subroutine glVertexAttribP4ui_GLenum(index, type, normalized, value) &
        bind(c, name='glVertexAttribP4ui')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLenum), value :: normalized
      integer(GLuint), value :: value
    end subroutine
  end interface
  interface glVertexAttribP4uiv
    subroutine glVertexAttribP4uiv_GLboolean(index, type, normalized, value) &
        bind(c, name='glVertexAttribP4uiv')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLboolean), value :: normalized
      integer(GLuint), intent(in) :: value(*)
    end subroutine
    subroutine glVertexAttribP4uiv_GLenum(index, type, normalized, value) &
        bind(c, name='glVertexAttribP4uiv')
      import
      integer(GLuint), value :: index
      integer(GLenum), value :: type
      integer(GLenum), value :: normalized
      integer(GLuint), intent(in) :: value(*)
    end subroutine
  end interface
  interface glVertexAttribPointer
    subroutine glVertexAttribPointer_GLboolean(index, size, type, normalized, stride, pointer) &
        bind(c, name='glVertexAttribPointer')
      import
      integer(GLuint), value :: index
      integer(GLint), value :: size
      integer(GLenum), value :: type
      integer(GLboolean), value :: normalized
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
    subroutine glVertexAttribPointer_GLenum(index, size, type, normalized, stride, pointer) &
        bind(c, name='glVertexAttribPointer')
      import
      integer(GLuint), value :: index
      integer(GLint), value :: size
      integer(GLenum), value :: type
      integer(GLenum), value :: normalized
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface glVertexAttribPointerARB
    subroutine glVertexAttribPointerARB_GLboolean(index, size, type, normalized, stride, pointer) &
        bind(c, name='glVertexAttribPointerARB')
      import
      integer(GLuint), value :: index
      integer(GLint), value :: size
      integer(GLenum), value :: type
      integer(GLboolean), value :: normalized
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
    subroutine glVertexAttribPointerARB_GLenum(index, size, type, normalized, stride, pointer) &
        bind(c, name='glVertexAttribPointerARB')
      import
      integer(GLuint), value :: index
      integer(GLint), value :: size
      integer(GLenum), value :: type
      integer(GLenum), value :: normalized
      integer(GLsizei), value :: stride
      type(c_ptr), value :: pointer
    end subroutine
  end interface
  interface
    subroutine glVertexP2ui(type, value) &
        bind(c, name='glVertexP2ui')
      import
      integer(GLenum), value :: type
      integer(GLuint), value :: value
    end subroutine
  end interface
  interface
    subroutine glVertexP2uiv(type, value) &
        bind(c, name='glVertexP2uiv')
      import
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glVertexP3ui(type, value) &
        bind(c, name='glVertexP3ui')
      import
      integer(GLenum), value :: type
      integer(GLuint), value :: value
    end subroutine
  end interface
  interface
    subroutine glVertexP3uiv(type, value) &
        bind(c, name='glVertexP3uiv')
      import
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: value(*)
    end subroutine
  end interface
  interface
    subroutine glVertexP4ui(type, value) &
        bind(c, name='glVertexP4ui')
      import
      integer(GLenum), value :: type
      integer(GLuint), value :: value
    end subroutine
  end interface
  interface
    subroutine glVertexP4uiv(type, value) &
        bind(c, name='glVertexP4uiv')
      import
      integer(GLenum), value :: type
      integer(GLuint), intent(in) :: value(*)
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
    subroutine glWaitSync(sync, flags, timeout) &
        bind(c, name='glWaitSync')
      import
      type(c_ptr), value :: sync
      integer(GLbitfield), value :: flags
      integer(GLuint64), value :: timeout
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
