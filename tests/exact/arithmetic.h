/* Every built-in function that needs no texture, and everything that GLSL leaves undefined. */

/* Each pixel has its own floats a, b and c, integers i and j, unsigned u, booleans p and q, and matrices m and n. */
static const char *const FUNCTIONS[] = {
    "a + b * c", "a / b - c", "radians(a)", "degrees(a)", "sin(a)", "cos(a)", "tan(a)", "sin(a * 1e4)", "cos(a * 1e7)",
    "asin(a / 3.0)", "acos(a / 3.0)", "atan(a)", "atan(a, b)", "sinh(a)", "cosh(a)", "tanh(a)", "asinh(a)", "acosh(a)",
    "atanh(a / 3.0)", "pow(abs(a), b)", "pow(a, b)", "exp(a * 40.0)", "log(a)", "exp2(a * 60.0)", "log2(a)", "sqrt(a)",
    "inversesqrt(a)", "abs(a)", "sign(a)", "floor(a)", "trunc(a)", "round(floor(a * 4.0) / 2.0)",
    "roundEven(floor(a * 4.0) / 2.0)", "ceil(a)", "fract(a)", "mod(a, b)", "modf(a, b) + b * 0.1", "min(a, b)", "max(a, b)",
    "clamp(a, b, c)", "mix(a, b, c)", "mix(a, b, p)", "step(a, b)", "smoothstep(a, b, c)", "isnan(a)", "isinf(a)",
    "show(floatBitsToInt(a * b))", "show(ivec4(floatBitsToUint(a - b)))", "intBitsToFloat(j)", "uintBitsToFloat(u)",
    "length(a), distance(a.xyz, b.xyz), dot(a, b), length(a.x)", "cross(a.xyz, b.xyz), 1", "normalize(a)",
    "faceforward(a, b, c)", "reflect(a, b)", "refract(normalize(a), normalize(b), c.x)", "matrixCompMult(m, n)[1]",
    "outerProduct(a, b)[2]", "transpose(m) * a", "a * (m * n)", "determinant(m), determinant(mat3(m)), determinant(mat2(m)), 1",
    "inverse(m) * a", "inverse(mat3(m))[1], inverse(mat2(m))[0].y", "lessThan(a, b)", "lessThanEqual(i, j >> 28)",
    "greaterThan(u, uvec4(j))", "greaterThanEqual(a, b)", "equal(i, j >> 28)", "notEqual(a, a)", "any(p), all(q), not(p).xy",
    "dFdx(a)", "dFdy(a * at.x)", "fwidth(sin(at.xyxy * 9.0))", "noise1(a), noise2(a), noise3(a).x + noise4(a).x",
    "show(ivec4(packHalf2x16(a.xy * 3e4), packHalf2x16(a.zw * 1e-5), packSnorm2x16(b.xy), packUnorm2x16(b.zw)))",
    "unpackHalf2x16(u.x), unpackSnorm2x16(u.y)", "unpackUnorm2x16(u.x), show(ivec4(packSnorm4x8(a), packUnorm4x8(b), 0, 0)).xy",
    "unpackSnorm4x8(u.x) + unpackUnorm4x8(u.y)", "show(abs(j) + sign(i))", "show(min(i, j) ^ max(i, j))",
    "show(clamp(j, i, i.yzwx))", "show(ivec4(min(u, u.yzwx) - max(u, 9u)))", "show(j * j.yzwx + ~i)", "vec4(j) + vec4(u)",
};

/* The small integers i are often zero, negative or past an array's end. */
static const char *const UNDEFINED[] = {
    "color = show(j / i);",
    "color = show(j % i);",
    "color = show(ivec4(u / uvec4(i)));",
    "color = show(ivec4(u % uvec4(i)));",
    "color = show(ivec4(1 << 31) / i + ivec4(1 << 31) % i + abs(i << 31));",
    "color = show(j << i * 7);",
    "color = show(j >> i * 7);",
    "color = show(ivec4(u >> j));",
    "color = show(ivec4(a * 1e9));",
    "color = show(ivec4(uvec4(a * 2e9)));",
    "color = vec4(bvec4(a));",
    "color = a / vec4(i) + mod(b, vec4(i));",
    "color = pow(vec4(i), vec4(i.yzwx)) + atan(vec4(i), vec4(i.yzwx));",
    "color = normalize(vec4(i.x & 1)) + asin(a) + acos(b);",
    "color = inverse(mat4(a, a, b, c))[0];",
    "color = vec4(a[i.x], m[i.y][i.z], b[j.x], 1);",
    "a[i.x] = 0.5; m[i.y] = a; color = m[1] + a;",
    "vec4 local[3] = vec4[](a, b, c); local[i.x] = c * c; color = local[i.y] + local[j.y];",
    "color = loose[i.x] + loose[j.x];",
    "color = rows[i.x] + rows[j.x];",
    "color = vec4(gl_FragCoord[i.x]);",
    "vec4 unset; float part[4]; if (p.x) unset = a; part[i.x & 3] = b.x; color = unset + part[i.y & 3];",
    "if (p.x) color.xz = a.xz;",
    "color = unreturned(a);",
    "color = a; if (p.x) color = dFdx(a * b) + textureLod(numbers, at, 0.0);",
    "if (p.x && q.x) discard; color = fwidth(a);",
    "color = texelFetch(numbers, i.xy * 20, i.z & 1) + vec4(textureSize(numbers, i.w), 0, 0);",
    "color = texture(numbers, a.xy * 1e9) + textureLod(numbers, at, b.x * 1e9);",
    "color = texelFetch(texels, j.x) + texelFetch(texels, i.x);",
    "color = texture(missing, a.xyz);",
};

static const char OPERANDS[] =
    "uniform sampler2D numbers; uniform samplerBuffer texels; uniform samplerCube missing; uniform vec4 loose[3];"
    "layout(std140) uniform Rows { vec4 rows[3]; }; out vec4 color;"
    "vec4 number(int part) { return texelFetch(numbers, ivec2(gl_FragCoord.xy) + part * ivec2(7, 11) & 63, 0); }"
    "vec4 show(ivec4 bits) { return vec4((bits ^ bits >> 16) & 0xffff) / 65536.0; }"
    "vec4 unreturned(vec4 value) { if (value.x > 0.0) return value; }";

static void draw_statements(int cell, int cells, const char *statements) {
    use_cover(OPERANDS, FORMATTED("vec4 a = number(0), b = number(1), c = number(2); mat4 m = mat4(a, b, c, number(3)), n = m - 0.3;"
                                  "uvec4 u = floatBitsToUint(number(4)) * 0x9e3779b9u; ivec4 j = ivec4(u), i = j.wzyx >> 29;"
                                  "bvec4 p = lessThan(a, b), q = lessThan(b, c); %s", statements));
    LATE(glUniform1i)(location_of("texels"), 1), LATE(glUniform1i)(location_of("missing"), 2);
    LATE(glUniform4fv)(location_of("loose"), 3, random_floats(0, 1));
    choose_cell(cell, cells), cover();
}

static void make_operands(void) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, 64, 64, 0, GL_RGBA, GL_FLOAT, random_floats(-3, 3));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    LATE(glBindBufferBase)(GL_UNIFORM_BUFFER, 0, 1);
    LATE(glBufferData)(GL_UNIFORM_BUFFER, 48, random_floats(0, 1), GL_STATIC_DRAW);
    LATE(glActiveTexture)(GL_TEXTURE1), LATE(glTexBuffer)(GL_TEXTURE_BUFFER, GL_RGBA32F, 1);
}

static void built_in_functions(void) {
    make_operands(), begin_floats();
    for (size_t i = 0; i < COUNT(FUNCTIONS); i++) draw_statements(i, 10, FORMATTED("color = vec4(%s);", FUNCTIONS[i]));
    end_floats();
}

static void extreme_arguments(void) { is_extreme = 1, built_in_functions(), is_extreme = 0; }

static void undefined_cases(void) {
    is_extreme = 1, make_operands(), is_extreme = 0;
    begin_floats();
    for (size_t i = 0; i < COUNT(UNDEFINED); i++) draw_statements(i, 6, UNDEFINED[i]);
    end_floats();
}
